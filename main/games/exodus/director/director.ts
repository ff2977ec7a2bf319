import { entryOf } from '../../../content/lookup.ts';
import { type Action, pieceAction, plainAction } from '../../../engine/actions.ts';
import { draw } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import type { DirectorCard } from '../content.ts';
import { removeInfected } from '../infected/roster.ts';
import { faceClosestHero } from '../infected/senses.ts';
import { advanceInfection } from '../infection.ts';
import { type DirectorEffect, has } from '../keywords.ts';
import { type Exodus, hasDirector, INFECTED, type Infected, missionOf, takeOut } from '../state.ts';
import { adviseDirector } from '../tactics/director.ts';
import { directorCardView } from '../view/cards.ts';

const FEVER_SQUARES = 2;

/** What can be played before the hero move, the infected move and the spawn roll. */
const TIMINGS = {
  opening: ['Damp Powder', 'Blackout', 'Full House', 'Fever'],
  stirring: ['Direct Control', 'Blood Scent', 'Surge', 'Not Dead Yet', 'Ravenous', 'Iron Grip'],
  spawn: ['Horde', 'Stage Direction', 'Fresh Blood', 'Lurker'],
} satisfies Record<string, DirectorEffect[]>;
type Timing = keyof typeof TIMINGS;

const NEXT_UP = {
  opening: 'the hero move',
  stirring: 'the infected move',
  spawn: 'the spawn roll',
};

export function directorDeck({ content }: Exodus): string[] {
  return content.director.flatMap(({ id, count }) => Array.from({ length: count }, () => id));
}

export function* dealDirector(battle: Exodus): Rule {
  if (!hasDirector(battle)) return;
  const deck = directorDeck(battle);
  const { hand } = battle.state.director;
  for (let dealt = 0; dealt < missionOf(battle).directorCards; dealt++) {
    const card = yield* draw(deck);
    if (card !== undefined) hand.push(card);
  }
  battle.log({ kind: 'note', text: `The Director is dealt ${hand.length} cards.` });
}

function effectsOf(card: DirectorCard): DirectorEffect[] {
  return Object.values(TIMINGS)
    .flat()
    .filter((effect) => has(card, effect));
}

/** A card with no code can be played at any of the three moments, for the referee to apply. */
function fits(card: DirectorCard, timing: Timing): boolean {
  return effectsOf(card).length === 0 || TIMINGS[timing].some((effect) => has(card, effect));
}

function play(battle: Exodus, card: DirectorCard, chosen?: Infected): void {
  const { director, survivors, infected } = battle.state;
  takeOut(director.hand, card.id);
  director.played.push(card.id);
  director.spent = true;
  director.effects.push(...effectsOf(card));
  battle.reveal();
  const text = `The Director plays ${card.name}${chosen ? ` on ${chosen.name}` : ''}.`;
  battle.log({ kind: 'card', card: directorCardView(card), text, piece: chosen?.id });
  if (chosen) chosen.controlled = true;
  if (has(card, 'Fever')) {
    for (const hero of survivors)
      if (hero.infection > 0) advanceInfection(battle, hero, FEVER_SQUARES);
  }
  if (has(card, 'Not Dead Yet')) standInfectedUp(battle, infected);
}

export function standInfectedUp(battle: Exodus, units: Infected[]): void {
  for (const unit of units.filter(({ prone }) => prone)) {
    unit.prone = false;
    faceClosestHero(battle, unit);
    battle.log({ kind: 'note', text: `${unit.name} gets back up.`, piece: unit.id });
  }
}

function cardAction(battle: Exodus, card: DirectorCard, timing: Timing): Action {
  const { director, infected } = battle.state;
  const late = fits(card, timing) ? undefined : `It is not played before ${NEXT_UP[timing]}.`;
  const view = {
    id: `card:${card.id}`,
    counts: card.name,
    label: card.name,
    hint: directorCardView(card).text,
    ruledOut: director.spent ? 'Only one card can be played in a round.' : late,
  };
  if (!has(card, 'Direct Control')) {
    return plainAction({
      ...view,
      *run() {
        play(battle, card);
      },
    });
  }
  return pieceAction({
    ...view,
    targets: () => infected.map(({ id }) => id),
    plan: ({ target }) =>
      infected.find(({ id, controlled }) => id === target && !controlled) ?? 'It is already yours.',
    *run(unit) {
      play(battle, card, unit);
    },
  });
}

function dropOffAction(battle: Exodus): Action {
  const loose = battle.state.infected.filter(({ holding }) => holding === null);

  return pieceAction({
    id: 'drop-off',
    counts: 'Drop Off',
    label: 'Drop off',
    hint: 'Take an infected off the board, so that its miniature can spawn again.',
    ruledOut: loose.length === 0 ? 'No infected are on the board.' : undefined,
    targets: () => loose.map(({ id }) => id),
    plan({ target }) {
      const unit = loose.find(({ id }) => id === target);
      const hunted = missionOf(battle).objectives.some(
        (objective) => objective.kind === 'kill' && objective.unit === unit?.unit,
      );
      return hunted ? 'The mission is to kill it, so it stays.' : (unit ?? 'It is gone.');
    },
    *run(unit) {
      removeInfected(battle, unit, `The Director drops off ${unit.name}.`);
    },
  });
}

/** Lets the Director act once. Returns whether it is done: only a drop-off leaves it more to do. */
export function* direct(battle: Exodus, timing: Timing): Rule<boolean> {
  const { director } = battle.state;
  const holding = !director.spent && director.hand.length > 0;
  if (!hasDirector(battle) || (!holding && timing !== 'spawn')) return true;
  const hand = [...new Set(director.hand)].flatMap((id) =>
    id === null ? [] : entryOf(battle.content.director, id),
  );
  const dropOffs = timing === 'spawn' ? [dropOffAction(battle)] : [];
  const before = battle.state.infected.length;
  const go = plainAction({ id: 'continue', label: 'Continue', ends: true, *run() {} });
  yield* takeAction(battle, {
    seat: INFECTED,
    topic: 'director',
    text: `Act now, or continue to ${NEXT_UP[timing]}.`,
    actors: [],
    actions: () => [...hand.map((card) => cardAction(battle, card, timing)), ...dropOffs, go],
    advise: () => adviseDirector(battle, hand),
  });
  return battle.state.infected.length === before;
}
