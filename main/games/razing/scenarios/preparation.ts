import { drawFrom } from '../../../engine/dice.ts';
import { type Choice, pickMany, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { tacticCard } from '../content/tactics.ts';
import { cardAppeal } from '../opponent/cards.ts';
import { rollAndRead } from '../rules/checks.ts';
import { hangDoors } from '../rules/doors.ts';
import { mapOf } from '../rules/field.ts';
import { kitOf, note } from '../rules/fighters.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { fighterCard } from '../views/cards.ts';

const SECTOR_MECHANICUS_ON = 4;
/** How far fighters see in low light, by the face of a D6. */
const VISIBILITY = [3, 6, 6, 12, 12, 24];

export function* chooseBattlefield(battle: Fight): Rule {
  const { setup, state, content } = battle;
  if (setup.map === undefined) {
    let kind = setup.options.battlefield;
    if (kind === 'roll') {
      const read = ([face = 0]: number[]): string =>
        face >= SECTOR_MECHANICUS_ON ? 'Sector Mechanicus' : 'Zone Mortalis';
      const [face = 0] = yield* rollAndRead(battle, 'Type of battlefield', 1, read);
      kind = face >= SECTOR_MECHANICUS_ON ? 'sector-mechanicus' : 'zone-mortalis';
    }
    const suitable = content.maps.filter(({ tags }) => tags.includes(String(kind)));
    if (suitable.length > 0) state.map = yield* drawFrom(suitable.map(({ id }) => id));
  }
  hangDoors(battle);
  note(battle, `The battlefield is ${mapOf(battle).name}.`);
  if (setup.options['low-light'] !== true) return;
  const range = ([face = 1]: number[]): number => VISIBILITY[face - 1] ?? 0;
  state.visibility = range(
    yield* rollAndRead(battle, 'Low light', 1, (faces) => `fighters see ${range(faces)}"`),
  );
}

export function isHangerOn(battle: Fight, fighter: Fighter): boolean {
  return kitOf(battle, fighter).rank === 'hanger-on';
}

export function unchosen(battle: Fight, side: Side): Fighter[] {
  return battle.state.fighters.filter(
    (each) => each.side === side && each.place === 'unused' && !kitOf(battle, each).record.captured,
  );
}

/** Those who can be picked for a crew: not Captured, not in Recovery, and no Hanger-on. */
export function eligible(battle: Fight, side: Side): Fighter[] {
  return unchosen(battle, side).filter(
    (each) => !kitOf(battle, each).record.recovery && !isHangerOn(battle, each),
  );
}

export function crewOf({ state }: Fight, side: Side, ...places: Fighter['place'][]): Fighter[] {
  return state.fighters.filter((each) => each.side === side && places.includes(each.place));
}

export function ratingOf(battle: Fight, fighters: Fighter[]): number {
  return fighters.reduce((sum, each) => sum + kitOf(battle, each).cost, 0);
}

export function fighterChoices(battle: Fight, fighters: Fighter[]): Choice<Fighter>[] {
  return fighters.map((value) => ({
    id: value.id,
    label: value.name,
    card: fighterCard(battle, value),
    value,
  }));
}

export interface Selection {
  side: Side;
  topic: string;
  text: string;
  from: Fighter[];
  min: number;
  max: number;
}

/** The computer takes as many as it may, the costliest first. */
export function selectFighters(
  battle: Fight,
  { side, topic, text, from, min, max }: Selection,
): Rule<Fighter[]> {
  return pickMany({
    seat: side,
    topic,
    text,
    order: SETUP_ORDER,
    options: fighterChoices(battle, from),
    min,
    max,
    advise: () =>
      from.toSorted((a, b) => kitOf(battle, b).cost - kitOf(battle, a).cost).slice(0, max),
  });
}

export function tacticChoices(battle: Fight, side: Side): Choice<string>[] {
  return battle.state.gangs[side].deck.map((id) => {
    const card = tacticCard(battle.content, id);
    return { id, label: card.name, card, value: id };
  });
}

export function* chooseTactics(battle: Fight, side: Side, count: number): Rule {
  const gang = battle.state.gangs[side];
  const chosen = yield* pickMany({
    seat: side,
    topic: 'tactics',
    text: `Choose ${count} Tactics Cards for your hand.`,
    order: SETUP_ORDER,
    options: tacticChoices(battle, side),
    min: count,
    max: count,
    advise: (random) =>
      gang.deck
        .map((id) => ({ id, appeal: cardAppeal(battle, side, id) + random.float() }))
        .sort((a, b) => b.appeal - a.appeal)
        .slice(0, count)
        .map(({ id }) => id),
  });
  gang.hand.push(...chosen);
  gang.deck = gang.deck.filter((id) => !chosen.includes(id));
  note(battle, `${gang.name} choose ${chosen.length} Tactics Cards.`);
}
