import { counted, percent } from '../../../shared/words.ts';
import type { Distribution } from '../../engine/distribution.ts';
import { offer } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { type Body, bodyOf, woundsLeft } from './bodies.ts';
import { unsavedChances } from './chances.ts';
import { nerveChances, nerveTest } from './nerve.ts';
import { buyDie, POWER_COSTS, powerOf } from './power.ts';
import { hasClass } from './profile.ts';
import { addDice, check, type Test, throwDice } from './rolls.ts';
import type { Model, Vanguard } from './state.ts';
import { costOfFate, type Fate, priceOfPower } from './tactics/worth.ts';

const STEADY_ON = 5;

/** Where wounds come from. */
export interface Harm {
  by?: Model;
  melee: boolean;
}

function diesOutright({ model, profile }: Body, melee: boolean): boolean {
  return model.inert || hasClass(profile, 'grunt') || (melee && model.down);
}

export function fateOf(battle: Vanguard, body: Body, chances: Distribution, melee: boolean): Fate {
  const left = woundsLeft(body);
  const holdsOn = diesOutright(body, melee) ? () => 0 : nerveChances(battle, body);
  const fate = { killed: 0, downed: 0, wounds: 0 };
  for (const [wounds, chance] of chances.entries()) {
    fate.wounds += chance * Math.min(wounds, left);
    if (wounds < left) continue;
    fate.downed += chance * holdsOn(wounds - left);
    fate.killed += chance * (1 - holdsOn(wounds - left));
  }
  return fate;
}

function* offerArmourDie(
  battle: Vanguard,
  body: Body,
  hits: number,
  armour: Test,
  harm: Harm,
): Rule<boolean> {
  const { side, name, id, inert } = body.model;
  if (side === null || inert || powerOf(battle, side) < POWER_COSTS.die) return false;
  const fateWith = (dice: number): Fate =>
    fateOf(battle, body, unsavedChances(hits, { ...armour, dice }), harm.melee);
  const [without, bought] = [fateWith(0), fateWith(1)];
  const lethal = hits >= woundsLeft(body);
  const gain = lethal
    ? `The chance that it dies falls from ${percent(without.killed)} to ${percent(bought.killed)}.`
    : `Expected wounds fall from ${without.wounds.toFixed(1)} to ${bought.wounds.toFixed(1)}.`;
  return yield* offer({
    seat: side,
    topic: 'armour-die',
    order: lethal ? 'saving-die' : 'armour-die',
    piece: id,
    text: `${name} has ${counted(hits, 'hit')} to save. Buy an Armour die? ${gain}`,
    yes: `+1 die (${POWER_COSTS.die} Power)`,
    no: 'Keep the Power',
    wise: () =>
      costOfFate(battle, body, without) - costOfFate(battle, body, bought) >
      priceOfPower(battle, side),
  });
}

/** Rolls a die for each hit, and returns the hits that are not saved. */
export function* armourRoll(
  battle: Vanguard,
  body: Body,
  hits: number,
  armour: Test,
  harm: Harm,
): Rule<number> {
  if (hits === 0) return 0;
  const test = { ...armour, dice: hits, reasons: [...armour.reasons] };
  if (
    (yield* offerArmourDie(battle, body, hits, armour, harm)) &&
    buyDie(battle, body.model.side)
  ) {
    addDice(test, 'Power');
  }
  const saved = (saves: number): string => `${Math.min(saves, hits)} of ${hits} saved`;
  const saves = yield* throwDice(
    battle,
    body.model,
    test,
    `Armour roll for ${body.model.name}`,
    saved,
  );
  return Math.max(0, hits - saves);
}

export function announce(battle: Vanguard, model: Model, label: string, text: string): void {
  battle.log({ kind: 'effect', style: 'status', at: model.at, piece: model.id, label, text });
}

export function* knockDown(battle: Vanguard, model: Model): Rule {
  if (model.down || model.inert || model.where !== 'table') return;
  const steady = {
    text: `${model.name} is Steady`,
    target: STEADY_ON,
    passed: 'it stays standing',
    failed: 'it falls',
  };
  if (bodyOf(battle, model).profile.rules.Steady && (yield* check(battle, model, steady))) return;
  model.down = true;
  model.braced = false;
  model.deeds.knockedDown++;
  announce(battle, model, 'Knocked-down', `${model.name} is Knocked-down.`);
}

function removeCasualty(battle: Vanguard, model: Model, by?: Model): void {
  model.where = 'casualty';
  if (by && by.side !== model.side) by.deeds.kills.push(model.id);
  battle.log({
    kind: 'fall',
    text: `${model.name} is removed as a casualty.`,
    piece: model.id,
    by: by?.id,
    at: model.at,
  });
}

export function* sufferWounds(
  battle: Vanguard,
  model: Model,
  wounds: number,
  { by, melee }: Harm,
): Rule {
  const body = bodyOf(battle, model);
  const left = woundsLeft(body);
  const lost = Math.min(wounds, left);
  if (lost === 0) return;
  const amount = model.inert ? lost : wounds;
  const text = `${model.name} suffers ${counted(amount, 'wound')}.`;
  battle.log({ kind: 'damage', text, piece: model.id, amount, by: by?.id, at: model.at });
  model.damage += lost;
  const scorer = by?.side === model.side ? undefined : by;
  if (scorer) {
    scorer.deeds.wounds += lost;
    scorer.deeds.bounty += lost * model.bounty;
  }
  if (wounds < left) return;
  if (model.inert) return announce(battle, model, 'Destroyed', `${model.name} is destroyed.`);
  if (diesOutright(body, melee) || !(yield* nerveTest(battle, body, 'Nerve test', wounds - left))) {
    return removeCasualty(battle, model, by);
  }
  model.damage--;
  if (scorer) scorer.deeds.bounty -= model.bounty;
  model.fatigued = true;
  battle.log({
    kind: 'note',
    tone: 'warn',
    piece: model.id,
    text: `${model.name} is Down But Not Out, with 1 wound left.`,
  });
  yield* knockDown(battle, model);
}

export function heal(battle: Vanguard, model: Model, wounds: number): void {
  const healed = Math.min(wounds, model.damage);
  if (healed === 0) return;
  model.damage -= healed;
  const text = `${model.name} recovers ${counted(healed, 'wound')}.`;
  battle.log({
    kind: 'effect',
    style: 'heal',
    at: model.at,
    piece: model.id,
    label: `+${healed}`,
    text,
  });
}
