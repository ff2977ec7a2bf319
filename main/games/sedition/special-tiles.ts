import type { SetupOption } from '../../../shared/game-info.ts';
import type { Cell } from '../../grid/grid.ts';
import { forceOf, modelsIn, note } from './models.ts';
import { purgeNano, reactorRange } from './nano.ts';
import { featuresOf, specialTiles } from './site.ts';
import type { Fight } from './state.ts';
import { irradiate } from './statuses.ts';
import { remove } from './wounds.ts';

export const SPECIAL_TILES: SetupOption = {
  id: 'special',
  label: 'Special tile rules',
  hint: 'The Gantry’s chasm, the Reactor and its vents, and the Station’s train.',
  initial: true,
};

export const TRAIN_ARRIVES = 4;
export const TRAIN_LEAVES = 6;

export function trackOf(battle: Fight): Cell[] {
  return featuresOf(battle, 'track').flat();
}

export function keepsTimetable(battle: Fight): boolean {
  const { train = specialTiles(battle) ? 'timetable' : undefined } = battle.state.rules;
  return train === 'timetable' && trackOf(battle).length > 0;
}

/** Objectives and strategic points are left, so that no mission becomes impossible. */
function clearTrack(battle: Fight, fate: string): void {
  const track = trackOf(battle);
  for (const model of modelsIn(battle, track))
    remove(battle, model, 'removed', `${model.name} ${fate}.`);
  purgeNano(battle, track);
  battle.state.tokens = battle.state.tokens.filter(
    ({ kind, cell }) => kind !== 'corpse' || !track.includes(cell),
  );
}

export function runTrain(battle: Fight): void {
  const { state } = battle;
  if (!keepsTimetable(battle)) return;
  if (state.round === TRAIN_ARRIVES) {
    note(battle, 'The train pulls in.', undefined, 'warn');
    clearTrack(battle, 'is struck by the train');
    state.train = true;
  } else if (state.round === TRAIN_LEAVES) {
    note(battle, 'The train pulls out.', undefined, 'warn');
    clearTrack(battle, 'is carried away on the train');
    state.train = false;
  }
}

/** As a side's Reflex mode ends, its models next to the reactor gain a Rad counter. */
export function bakeByReactor(battle: Fight, side: number): void {
  for (const model of forceOf(battle, side)) {
    if (reactorRange(battle, model.cells) <= 1) irradiate(battle, model);
  }
}
