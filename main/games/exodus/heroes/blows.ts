import type { Die, Modifier } from '../../../../shared/events.ts';
import type { Odds } from '../../../../shared/preview.ts';
import { percent } from '../../../../shared/words.ts';
import { roll } from '../../../engine/dice.ts';
import { atLeast, certainly, chance, sum } from '../../../engine/distribution.ts';
import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { chanceOf, ORDERS } from '../choices.ts';
import { type Chart, D8 } from '../content.ts';
import { removeInfected } from '../infected/roster.ts';
import { has } from '../keywords.ts';
import { hasPerk } from '../perks.ts';
import {
  cardOf,
  classOf,
  type Exodus,
  type Gear,
  HEROES,
  type Infected,
  type Survivor,
} from '../state.ts';

/** One die of an attack. */
export interface Blow {
  name: string;
  chart: Chart;
  modifiers: Modifier[];
  /** The gun that spends a round on it. */
  gun?: Gear;
  flame?: boolean;
}

function describeChart({ knockdown, kill }: Chart): string {
  return knockdown === undefined ? `kill ${kill}+` : `knockdown ${knockdown}+, kill ${kill}+`;
}

/** Without a unit, the target is a thing, which has no use for a knockdown. */
function canFall(battle: Exodus, unit: Infected | undefined): boolean {
  return (
    unit !== undefined && !unit.prone && !unit.holding && !has(classOf(battle, unit), 'Unshakeable')
  );
}

/** `spare` is how many rounds the gun must still hold. */
function canDoubleTap(battle: Exodus, hero: Survivor, { gun }: Blow, spare: number): boolean {
  const loaded = gun !== undefined && gun.rounds >= spare;
  return loaded && has(cardOf(battle, gun), 'Semi Auto') && hasPerk(battle, hero, 'Double Tap');
}

/** The chances that one die scores a kill, and that it only knocks down. */
export function chancesOf(
  battle: Exodus,
  hero: Survivor,
  blow: Blow,
  unit?: Infected,
): { kill: number; fall: number } {
  const kill = chanceOf(blow.chart.kill, blow.modifiers);
  const hit = chanceOf(blow.chart.knockdown ?? blow.chart.kill, blow.modifiers);
  if (unit && canDoubleTap(battle, hero, blow, 2)) return { kill: hit, fall: 0 };
  return { kill, fall: canFall(battle, unit) ? hit - kill : 0 };
}

export function oddsOf(battle: Exodus, hero: Survivor, blows: Blow[], unit?: Infected): Odds {
  const each = blows.map((blow) => chancesOf(battle, hero, blow, unit));
  const distribution = each.reduce((total, { kill }) => sum(total, chance(kill)), certainly(0));
  const unhurt = each.reduce((total, { kill, fall }) => total * (1 - kill - fall), 1);
  const falls = (distribution[0] ?? 0) - unhurt;
  const tough = unit && classOf(battle, unit).killPoints - unit.wounds > 1;
  const verb = unit ? (tough ? 'score a kill point' : 'kill') : 'set it off';
  const extra = falls > 1e-9 ? `, ${percent(falls)} knockdown` : '';
  const taps = unit && blows.some((blow) => canDoubleTap(battle, hero, blow, 2));
  return {
    headline: `${percent(atLeast(distribution, 1))} to ${verb}${extra}`,
    unit: 'kill points',
    distribution,
    rolls: blows.map(({ name, chart, modifiers }) => ({
      label: name,
      target: describeChart(chart),
      modifiers,
    })),
    assumes: taps ? 'Double Tap turns each knockdown into a kill.' : undefined,
  };
}

type Outcome = 'miss' | 'knockdown' | 'kill';

function outcomeOf({ chart, modifiers }: Blow, face: number): Outcome {
  const score = face + totalOf(modifiers);
  if (score >= chart.kill) return 'kill';
  return score >= (chart.knockdown ?? chart.kill) ? 'knockdown' : 'miss';
}

export function* rollBlows(
  battle: Exodus,
  hero: Survivor,
  blows: Blow[],
  target: string,
): Rule<Outcome[]> {
  const names = blows.map(({ name }) => name).join(' and ');
  const faces = yield* roll(blows.length, D8, `${names} against ${target}`);
  const outcomes = blows.map((blow, index) => outcomeOf(blow, faces[index] ?? 1));
  const [stronger] = blows.toSorted((a, b) => a.chart.kill - b.chart.kill);
  const mixed = blows.some(({ name }) => name !== stronger?.name);
  const dice = faces.map(
    (face, index): Die => ({
      face,
      outcome:
        outcomes[index] === 'miss'
          ? 'failure'
          : outcomes[index] === 'kill'
            ? 'critical'
            : 'success',
      colour: mixed && blows[index] === stronger ? 'blue' : undefined,
    }),
  );
  const modifiers = blows[0]?.modifiers ?? [];
  for (const { name } of modifiers) battle.used(name);
  battle.log({
    kind: 'roll',
    text: `${names} against ${target}: ${outcomes.join(' and ')}.`,
    piece: hero.id,
    sides: D8,
    dice,
    target: [...new Set(blows.map(({ chart }) => describeChart(chart)))].join('; '),
    modifiers,
    side: HEROES,
    successes: outcomes.filter((outcome) => outcome === 'kill').length,
    expected: blows.reduce((total, blow) => total + chanceOf(blow.chart.kill, blow.modifiers), 0),
  });
  return outcomes;
}

export function wound(battle: Exodus, hero: Survivor, unit: Infected, points: number): void {
  const left = classOf(battle, unit).killPoints - unit.wounds;
  const amount = Math.min(left, points);
  unit.wounds += amount;
  const text = amount < left ? `${unit.name} is wounded: ${left - amount} more to kill it.` : '';
  battle.log({ kind: 'damage', text, piece: unit.id, amount, by: hero.id });
  if (amount < left) return;
  hero.kills++;
  removeInfected(battle, unit, `${unit.name} is killed.`, hero);
}

function* doubleTap(battle: Exodus, hero: Survivor, blow: Blow, unit: Infected): Rule<boolean> {
  if (!blow.gun || !canDoubleTap(battle, hero, blow, 1)) return false;
  const text = `Spend another round to turn the knockdown of ${unit.name} into a kill?`;
  const question = { seat: HEROES, topic: 'double-tap', order: ORDERS.doubleTap, piece: hero.id };
  if (!(yield* offer({ ...question, text, yes: 'Double tap', wise: () => true }))) return false;
  blow.gun.rounds--;
  battle.used('Double Tap');
  battle.log({ kind: 'note', text: `${hero.name} double taps.`, piece: hero.id });
  return true;
}

/** Rolls an attack's dice against one infected, and applies what they show. */
export function* landBlows(battle: Exodus, hero: Survivor, blows: Blow[], unit: Infected): Rule {
  const outcomes = yield* rollBlows(battle, hero, blows, unit.name);
  const needed = classOf(battle, unit).killPoints - unit.wounds;
  let points = outcomes.filter((outcome) => outcome === 'kill').length;
  for (const [index, blow] of blows.entries()) {
    if (outcomes[index] !== 'knockdown' || points >= needed) continue;
    if (yield* doubleTap(battle, hero, blow, unit)) points++;
  }
  if (points > 0 && blows.some(({ flame }) => flame)) unit.burnt = true;
  if (points > 0) wound(battle, hero, unit, points);
  if (points >= needed || !outcomes.includes('knockdown')) return;
  const falls = canFall(battle, unit);
  unit.prone ||= falls;
  const text = falls
    ? `${unit.name} is knocked down.`
    : `A knockdown does nothing to ${unit.name}.`;
  if (falls || points === 0) battle.log({ kind: 'note', text, piece: unit.id });
}
