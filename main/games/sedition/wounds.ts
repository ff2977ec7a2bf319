import { counted } from '../../../shared/words.ts';
import { enter, flash, inPlay, middleOf, nearestPlace, traitOf, unitOf } from './models.ts';
import { addNano } from './nano.ts';
import { clear, type Fight, has, type Loss, type Model, STRAIN } from './state.ts';
import { addToken } from './tokens.ts';

export const DISGORGE_DAMAGE = 10;
const NANO_LEFT_BY_THE_DEAD = 1;

interface Cause {
  by?: Model;
  /** The unit that it has become. */
  into?: string;
}

/** Notes that a model is out of the battle, for the result and for the scenario. */
export function recordLoss(battle: Fight, model: Model, how: Loss, { by, into }: Cause): void {
  const { id, name, side, kills, fighter } = model;
  const killer = by && by.side !== null ? { id: by.id, side: by.side } : undefined;
  if (by && side !== null && by.side !== side) by.kills++;
  if (fighter !== undefined) battle.state.fallen.push({ id, name, side, kills, fighter, how });
  battle.state.news.push({ kind: 'lost', model, how, by: killer, into });
}

/** Puts a swallowed model back beside the one that held it. */
function disgorge(battle: Fight, eater: Model): void {
  const held = eater.engulfed?.model;
  if (!held) return;
  delete eater.engulfed;
  const place = nearestPlace(battle, held, eater.cells);
  if (place) enter(battle, held, place, `${held.name} is free of ${eater.name}.`);
  else recordLoss(battle, held, 'removed', {});
}

export function lift(battle: Fight, model: Model): void {
  const { state } = battle;
  state.models = state.models.filter((each) => each !== model);
  if (state.activation?.model === model.id) state.activation = null;
}

export function remove(
  battle: Fight,
  model: Model,
  how: Loss,
  text: string,
  cause: Cause = {},
): void {
  battle.log({
    kind: 'fall',
    text,
    piece: model.id,
    by: cause.by?.id,
    at: middleOf(battle, model),
  });
  disgorge(battle, model);
  lift(battle, model);
  recordLoss(battle, model, how, cause);
}

function kill(battle: Fight, model: Model, by: Model | undefined): void {
  const [cell = model.cell] = model.cells;
  remove(battle, model, 'killed', `${model.name} is killed.`, { by });
  if (model.side === STRAIN) addNano(battle, cell, NANO_LEFT_BY_THE_DEAD);
  else if (!has(model, 'corrosion') && !traitOf(battle, model, 'Machine')) {
    addToken(battle, 'corpse', cell, null);
  }
}

/** `source` names what did it, where that is not the attack just logged. */
export function wound(
  battle: Fight,
  model: Model,
  amount: number,
  { by, source }: { by?: Model; source?: string } = {},
): void {
  const sheltered = model.side === null && battle.state.rules.safeCivilians;
  if (amount <= 0 || sheltered || !inPlay(battle, model)) return;
  model.wounds = Math.max(0, model.wounds - amount);
  const left = model.wounds > 0 ? `, and has ${counted(model.wounds, 'Wound')} left` : '';
  const text = `${model.name} takes ${amount} damage${source ? ` from ${source}` : ''}${left}.`;
  battle.log({ kind: 'damage', text, piece: model.id, amount, by: by?.id });
  if (model.wounds === 0) return kill(battle, model, by);
  if (!model.engulfed) return;
  model.engulfed.damage += amount;
  if (model.engulfed.damage >= DISGORGE_DAMAGE) disgorge(battle, model);
}

export function damageOn(battle: Fight, model: Model): number {
  return unitOf(battle, model).wounds - model.wounds;
}

/** Any healing also stops Bleeding. */
export function heal(battle: Fight, model: Model, most: number): void {
  const amount = Math.min(most, damageOn(battle, model));
  if (amount <= 0) return;
  model.wounds += amount;
  const text = `${model.name} regains ${counted(amount, 'Wound')}.`;
  const at = middleOf(battle, model);
  battle.log({ kind: 'effect', style: 'heal', at, label: `+${amount}`, text, piece: model.id });
  if (has(model, 'bleeding')) flash(battle, model, 'Staunched', `${model.name} stops Bleeding.`);
  clear(model, 'bleeding');
}
