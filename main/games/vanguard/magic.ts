import type { Odds } from '../../../shared/preview.ts';
import { percent } from '../../../shared/words.ts';
import { roll } from '../../engine/dice.ts';
import { chance, type Distribution, mean, repeated } from '../../engine/distribution.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Body } from './bodies.ts';
import { SIDES, testChance } from './chances.ts';
import { heal } from './damage.ts';
import { buyDie } from './power.ts';
import type { Shot } from './profile.ts';
import { applyPushes, type Push, SHOCKWAVE_RADIUS, shockwave } from './pushes.ts';
import { outOfRange } from './ranged.ts';
import { type Sight, sightBetween } from './sight.ts';
import type { Effect, Model, Vanguard } from './state.ts';

const HEALS_ON = 6;
const SHOCKWAVE_HEIGHT = 2;

export function addEffect(model: Model, effect: Effect): void {
  const others = model.effects.filter(({ name }) => name !== effect.name);
  model.effects = [...others, structuredClone(effect)];
}

function logCasting(battle: Vanguard, { model }: Body, { name }: Shot, radius?: number): void {
  const text = `${model.name} casts ${name}.`;
  battle.log({
    kind: 'effect',
    style: 'spell',
    text,
    piece: model.id,
    at: model.at,
    radius,
    label: name,
  });
}

export interface Healing {
  caster: Body;
  shot: Shot;
  target: Body;
  sight: Sight;
  boughtDie: boolean;
}

export function planHealing(
  battle: Vanguard,
  caster: Body,
  shot: Shot,
  target: Body,
  boughtDie = false,
): Healing | string {
  if (target.model.damage === 0) return 'It is not wounded.';
  const tooFar = outOfRange(caster, shot, target);
  if (tooFar) return tooFar;
  const sight = sightBetween(battle, caster, target);
  if (shot.needsSight && sight.verdict === 'blocked') return `${sight.reason}.`;
  return { caster, shot, target, sight, boughtDie };
}

function healsOn({ spell }: Shot): number {
  return spell?.target ?? HEALS_ON;
}

export function healingChances({ shot, boughtDie }: Healing): Distribution {
  return repeated(chance(testChance(healsOn(shot), false)), shot.dice + Number(boughtDie));
}

export function oddsOfHealing(healing: Healing): Odds {
  const distribution = healingChances(healing);
  return {
    headline: `${percent(1 - (distribution[0] ?? 0))} to heal`,
    unit: 'wounds healed',
    distribution,
    rolls: [
      {
        label: `${distribution.length - 1}D8 to heal`,
        target: `${healsOn(healing.shot)}+`,
        modifiers: [],
      },
    ],
  };
}

export function* castHeal(battle: Vanguard, healing: Healing): Rule {
  const {
    caster: { model },
    shot,
    target,
  } = healing;
  const boughtDie = healing.boughtDie && buyDie(battle, model.side);
  const text = `${model.name} casts ${shot.name} on ${target.model.name}.`;
  battle.log({
    kind: 'attack',
    style: 'spell',
    text,
    piece: model.id,
    target: target.model.id,
    at: target.at,
  });
  const faces = yield* roll(shot.dice + Number(boughtDie), SIDES, shot.name);
  const successes = faces.filter((face) => face >= healsOn(shot)).length;
  battle.log({
    kind: 'roll',
    text: `${shot.name}: ${successes} of ${faces.length} dice succeed.`,
    piece: model.id,
    sides: SIDES,
    dice: faces.map((face) => ({ face, outcome: face >= healsOn(shot) ? 'success' : 'failure' })),
    target: `${healsOn(shot)}+`,
    side: model.side ?? undefined,
    successes,
    expected: mean(healingChances({ ...healing, boughtDie })),
  });
  heal(battle, target.model, successes);
}

export function shockwaveOf(battle: Vanguard, caster: Body, { spell }: Shot): Push[] {
  return shockwave(battle, caster, spell?.height ?? SHOCKWAVE_HEIGHT);
}

/** A spell that has no target. */
export function* castOnTheSpot(battle: Vanguard, caster: Body, shot: Shot): Rule {
  logCasting(battle, caster, shot, shot.effect === 'shockwave' ? SHOCKWAVE_RADIUS : undefined);
  if (shot.effect === 'shield') {
    addEffect(caster.model, {
      name: shot.name,
      text: shot.text,
      keywords: ['Stealthy'],
      changes: { armour: -1 },
    });
  } else if (shot.effect === 'shockwave') {
    yield* applyPushes(battle, shockwaveOf(battle, caster, shot), caster.model);
  } else {
    battle.log({
      kind: 'note',
      tone: 'warn',
      text: `${shot.name} is not automated: play it with the referee’s tools.`,
    });
  }
}
