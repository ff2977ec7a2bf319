import type { FighterOutcome, Result } from '../../../shared/battle.ts';
import { counted } from '../../../shared/words.ts';
import { profileOf } from './profile.ts';
import { wagonsDestroyed } from './scenarios/baggage-train.ts';
import { scenarioOf, totalsOf } from './scenarios/index.ts';
import { type Model, modelOf, type Vanguard, warbandOf } from './state.ts';

function fateOf({ where, damage }: Model): FighterOutcome['fate'] {
  if (where === 'casualty' || where === 'fled') return where;
  return damage > 0 ? 'hurt' : 'standing';
}

function outcomesOf(battle: Vanguard): FighterOutcome[] {
  return battle.state.models.flatMap((model) => {
    const { fighter, side, name, deeds } = model;
    if (fighter === undefined || side === null) return [];
    const victims = deeds.kills.map((id) => modelOf(battle, id));
    const notes = [
      victims.length > 0 && `Killed ${victims.map((victim) => victim.name).join(', ')}`,
      deeds.wounds > 0 && `Dealt ${counted(deeds.wounds, 'wound')}`,
      deeds.bounty > 0 && `Scored ${deeds.bounty} VP`,
      deeds.knockedDown > 0 &&
        `Knocked down ${deeds.knockedDown === 1 ? 'once' : `${deeds.knockedDown} times`}`,
    ].filter((note) => note !== false);
    const pointsKilled = victims.reduce(
      (total, victim) => total + profileOf(battle, victim).cost,
      0,
    );
    const state = { wounds: deeds.wounds, pointsKilled, consumed: [...model.consumed] };
    return [{ id: fighter, side, name, fate: fateOf(model), kills: victims.length, notes, state }];
  });
}

/** What a campaign reads from a result. */
export function carryOf(totals: number[], hooks: Result['lines']): Result['carry'] {
  return {
    totals,
    hooks: hooks.map(({ side = null, label, value }) => ({ side, text: `${label}: ${value}` })),
  };
}

export function resultOf(battle: Vanguard): Result | undefined {
  const { state, setup } = battle;
  if (state.phase !== 'over') return undefined;
  const scenario = scenarioOf(battle);
  const scores = scenario.scores(battle).filter(({ points }) => points > 0);
  const totals = totalsOf(scores);
  const [first = 0, second = 0] = totals;
  const winner = first === second ? null : Number(second > first);
  const tally = `${Math.max(first, second)} VP to ${Math.min(first, second)}`;
  const outcome = {
    totals,
    winner,
    army: Number(setup.options.army ?? 0),
    attacker: state.attacker,
    wagonsDestroyed: wagonsDestroyed(battle),
  };
  const hooks = scenario.hooks?.(outcome) ?? [];
  return {
    winner,
    headline:
      winner === null
        ? `Honours even, ${tally}`
        : `Victory for ${warbandOf(battle, winner).name}, ${tally}`,
    lines: [
      ...scores.map(({ side, label, points }) => ({ side, label, value: `${points} VP` })),
      ...totals.map((points, side) => ({ side, label: 'Victory Points', value: `${points}` })),
      ...hooks,
    ],
    fighters: outcomesOf(battle),
    carry: carryOf(totals, hooks),
  };
}
