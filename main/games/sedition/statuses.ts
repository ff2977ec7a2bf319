import { roll } from '../../engine/dice.ts';
import type { Rule } from '../../engine/rule.ts';
import { flash, forceOf, inPlay, note, traitOf } from './models.ts';
import { SIX } from './open-roll.ts';
import { rangeOf } from './site.ts';
import { clear, type Fight, give, has, type Model, STRAIN, VANGUARD } from './state.ts';
import { heal, wound } from './wounds.ts';

export const MAX_INFECTION = 4;
const STATUS_PASS = 4;
const CRUSH_DAMAGE = 1;

/** The statuses that cost Wounds as an activation starts, until a status roll ends them. */
export const AILMENTS = [
  { flag: 'bleeding', name: 'Bleeding', damage: 1 },
  { flag: 'burning', name: 'Burning', damage: 2 },
  { flag: 'corrosion', name: 'Corrosion', damage: 3 },
] as const;

export function canBeInfected(battle: Fight, model: Model): boolean {
  return model.side !== STRAIN && !traitOf(battle, model, 'Machine');
}

export function infect(battle: Fight, model: Model, counters = 1): void {
  if (!canBeInfected(battle, model) || model.infection === MAX_INFECTION) return;
  model.infection = Math.min(MAX_INFECTION, model.infection + counters);
  const label = `Infection ${model.infection}`;
  flash(battle, model, label, `${model.name} is at ${label}.`);
}

/** An Override counter goes with the last of the Infection. */
export function cure(battle: Fight, model: Model, counters: number): void {
  if (model.infection === 0) return;
  model.infection = Math.max(0, model.infection - counters);
  if (model.infection === 0) clear(model, 'override');
  const label = model.infection === 0 ? 'Cured' : `Infection ${model.infection}`;
  const outcome = model.infection === 0 ? 'is free of Infection' : `drops to ${label}`;
  flash(battle, model, label, `${model.name} ${outcome}.`);
}

export function knockDown(battle: Fight, model: Model): void {
  if (has(model, 'prone')) return;
  give(model, 'prone');
  flash(battle, model, 'Prone', `${model.name} is knocked prone.`);
}

export function irradiate(battle: Fight, model: Model): void {
  model.rads++;
  flash(battle, model, 'Rad', `${model.name} gains a Rad counter.`);
}

/** Brings Crush and Inversion into line with the zones that a model stands in. */
export function feelGravity(battle: Fight, model: Model, by?: Model): void {
  const within = (effect: string): boolean =>
    battle.state.zones.some(
      (zone) => zone.effect === effect && model.cells.some((cell) => zone.cells.includes(cell)),
    );
  if (!within('inversion')) clear(model, 'inversion');
  else if (!has(model, 'inversion')) {
    give(model, 'inversion');
    flash(battle, model, 'Inversion', `${model.name} floats, helpless.`);
  }
  if (!within('crush') && model.crushedBy === undefined) clear(model, 'crush');
  else if (!has(model, 'crush')) {
    give(model, 'crush');
    give(model, 'prone');
    flash(battle, model, 'Crush', `${model.name} is crushed to the floor.`);
    wound(battle, model, CRUSH_DAMAGE, { by, source: 'Crush' });
  }
}

export function isPinned(model: Model): boolean {
  return has(model, 'crush') || has(model, 'inversion');
}

export function behindFirewall(battle: Fight, model: Model): boolean {
  return forceOf(battle, VANGUARD).some((friend) => {
    const reach = traitOf(battle, friend, 'Firewall');
    return reach > 0 && rangeOf(battle, friend.cells, model.cells) <= reach;
  });
}

export function applyFirewalls(battle: Fight): void {
  for (const model of battle.state.models) {
    if (!has(model, 'override') || !behindFirewall(battle, model)) continue;
    clear(model, 'override');
    battle.used('Firewall');
    flash(battle, model, 'Firewall', `The Firewall strips ${model.name} of its Override counter.`);
  }
}

/** The Wounds that a model will lose as its next activation starts. */
export function impendingDamage(model: Model): number {
  return AILMENTS.reduce(
    (sum, { flag, damage }) => sum + (has(model, flag) ? damage : 0),
    model.rads,
  );
}

export function sufferStatuses(battle: Fight, model: Model): void {
  for (const { flag, name, damage } of AILMENTS) {
    if (has(model, flag)) wound(battle, model, damage, { source: name });
  }
  wound(battle, model, model.rads, { source: 'radiation' });
  if (inPlay(battle, model)) heal(battle, model, traitOf(battle, model, 'Regenerate'));
}

function* statusRoll(battle: Fight, model: Model, status: string): Rule<boolean> {
  const count = traitOf(battle, model, 'Dauntless') ? 2 : 1;
  const faces = yield* roll(count, SIX, `${model.name}: status roll against ${status}`);
  const passed = faces.some((face) => face >= STATUS_PASS);
  const verb = status === 'Infection' ? 'hold off' : 'shake off';
  battle.log({
    kind: 'roll',
    text: `${model.name} ${passed ? 'manages' : 'fails'} to ${verb} ${status}.`,
    piece: model.id,
    sides: SIX,
    dice: faces.map((face) => ({ face, outcome: face >= STATUS_PASS ? 'success' : 'failure' })),
    target: `${STATUS_PASS}+`,
    side: model.side ?? undefined,
    successes: Number(passed),
    expected: 1 - ((STATUS_PASS - 1) / SIX) ** count,
  });
  return passed;
}

/** One roll for each effect. A pass never removes Infection: it only holds it. */
export function* statusRolls(battle: Fight, model: Model): Rule {
  for (const { flag, name } of AILMENTS) {
    if (has(model, flag) && (yield* statusRoll(battle, model, name))) clear(model, flag);
  }
  if (model.rads > 0 && (yield* statusRoll(battle, model, 'radiation'))) model.rads--;
  const sealed = has(model, 'sealed');
  clear(model, 'sealed');
  if (model.infection === 0 || model.infection === MAX_INFECTION) return;
  if (sealed) note(battle, `Bio-Protocols hold the Infection of ${model.name}.`, model);
  else if (!(yield* statusRoll(battle, model, 'Infection'))) infect(battle, model);
}
