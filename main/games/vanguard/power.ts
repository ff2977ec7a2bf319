import type { Option } from '../../../shared/prompt.ts';
import { counted } from '../../../shared/words.ts';
import { entryOf } from '../../content/lookup.ts';
import { roll } from '../../engine/dice.ts';
import { pickMany } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { opponentOf } from '../../engine/vocabulary.ts';
import { hasClass, profileOf } from './profile.ts';
import { inPlay, type Vanguard, warbandOf } from './state.ts';

const STANDARD_POOL = ['red', 'red', 'red'];
const POWER_DIE_SIDES = 6;

export const POWER_COSTS = { die: 1, activation: 1, forcedFatigue: 1, clearFatigue: 1, group: 2 };

/** The id of the toggle that buys a die. */
export const BUY_DIE = 'die';

export function powerOf(battle: Vanguard, side: number | null): number {
  return side === null ? 0 : warbandOf(battle, side).power;
}

export function shortOfPower(
  battle: Vanguard,
  side: number | null,
  cost: number,
): string | undefined {
  const power = powerOf(battle, side);
  return power < cost ? `It costs ${cost} Power, and you have ${power}.` : undefined;
}

export function spendPower(battle: Vanguard, side: number | null, cost: number, on: string): void {
  if (side === null || cost === 0) return;
  const warband = warbandOf(battle, side);
  warband.power -= cost;
  battle.log({
    kind: 'note',
    tone: 'info',
    text: `${cost} Power spent by ${warband.name}: ${on}.`,
  });
}

/** `committed` is Power that the action itself needs. */
export function dieToggle(battle: Vanguard, side: number | null, committed = 0): Option {
  return {
    id: BUY_DIE,
    label: `+1 die (${POWER_COSTS.die} Power)`,
    hint: 'Adds one die to this roll.',
    ruledOut: shortOfPower(battle, side, POWER_COSTS.die + committed),
  };
}

/** False if the Power has gone since the die was asked for. */
export function buyDie(battle: Vanguard, side: number | null): boolean {
  if (shortOfPower(battle, side, POWER_COSTS.die)) return false;
  spendPower(battle, side, POWER_COSTS.die, '+1 die');
  battle.used('+1 Die');
  return true;
}

interface PowerDie {
  colour: string;
  name: string;
  faces: number[];
  swords: number;
}

function* throwPower(
  battle: Vanguard,
  side: number,
  pool: PowerDie[],
  dice: PowerDie[],
  verb: string,
): Rule {
  if (dice.length === 0) return;
  const warband = warbandOf(battle, side);
  const colours = dice.map(({ colour }) => colour).join(', ');
  const faces = yield* roll(
    dice.length,
    POWER_DIE_SIDES,
    `Power for ${warband.name} (${colours}), as plain dice`,
  );
  const shown = dice.map((die, index) => {
    const face = faces[index] ?? 1;
    die.swords = die.faces[face - 1] ?? 0;
    const outcome = die.swords > 0 ? 'success' : 'failure';
    return { face, colour: die.colour, label: String(die.swords), outcome } as const;
  });
  warband.power = pool.reduce((total, { swords }) => total + swords, 0);
  const text = `${verb} for ${warband.name}: ${warband.power} Power.`;
  battle.log({ kind: 'roll', text, sides: POWER_DIE_SIDES, dice: shown, side });
}

function poolOf(battle: Vanguard, side: number): PowerDie[] {
  const extra = inPlay(battle, side).flatMap((model) => [
    ...profileOf(battle, model).unit.powerDice,
    ...(model.powerDice ?? []),
  ]);
  return [...STANDARD_POOL, ...extra].map((colour) => {
    const { name, faces } = entryOf(battle.content.powerDice, colour);
    return { colour, name, faces, swords: 0 };
  });
}

function gainFromReroll({ faces, swords }: PowerDie): number {
  return faces.reduce((total, face) => total + face, 0) / faces.length - swords;
}

/** Both sides roll, and then each may roll one die again for each Command model it has. */
export function* rollForPower(battle: Vanguard, first: number): Rule {
  const pools = [first, opponentOf(first)].map((side) => ({ side, pool: poolOf(battle, side) }));
  for (const { side, pool } of pools) yield* throwPower(battle, side, pool, pool, 'Power Dice');
  for (const { side, pool } of pools) {
    const commanders = inPlay(battle, side).filter((model) =>
      hasClass(profileOf(battle, model), 'command'),
    );
    if (commanders.length === 0) continue;
    const again = yield* pickMany({
      seat: side,
      topic: 'power-reroll',
      order: 'power-reroll',
      text: `Re-roll up to ${commanders.length} of your Power Dice.`,
      options: pool.map((die, index) => ({
        id: String(index),
        label: `${die.name}: ${counted(die.swords, 'sword')}`,
        hint: `Its faces: ${die.faces.join(', ')}`,
        value: die,
      })),
      min: 0,
      max: commanders.length,
      advise: () =>
        pool
          .filter((die) => gainFromReroll(die) > 0)
          .sort((a, b) => gainFromReroll(b) - gainFromReroll(a))
          .slice(0, commanders.length),
    });
    yield* throwPower(battle, side, pool, again, 'Re-roll');
  }
}

export function* clearFatigue(battle: Vanguard, side: number): Rule {
  const tired = inPlay(battle, side).filter(({ fatigued }) => fatigued);
  const most = Math.min(tired.length, Math.floor(powerOf(battle, side) / POWER_COSTS.clearFatigue));
  if (most === 0) return;
  const rested = yield* pickMany({
    seat: side,
    topic: 'clear-fatigue',
    order: 'clear-fatigue',
    text: `Clear Fatigue from up to ${counted(most, 'model')}, at 1 Power each. Unspent Power is lost.`,
    options: tired.map((model) => ({
      id: model.id,
      label: model.name,
      piece: model.id,
      value: model,
    })),
    min: 0,
    max: most,
    advise: () =>
      tired
        .toSorted((a, b) => profileOf(battle, b).cost - profileOf(battle, a).cost)
        .slice(0, most),
  });
  for (const model of rested) {
    model.fatigued = false;
    spendPower(battle, side, POWER_COSTS.clearFatigue, `clearing Fatigue from ${model.name}`);
    battle.used('Clear Fatigue');
  }
}
