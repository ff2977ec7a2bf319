import { entryOf } from '../../../content/lookup.ts';
import type { Cell } from '../../../grid/grid.ts';
import { has } from '../keywords.ts';
import { classOf, type Exodus, type Infected, nextId, type Survivor, takeOut } from '../state.ts';

export function addInfected(battle: Exodus, unit: string, at: Cell): Infected {
  const { state } = battle;
  const kind = entryOf(battle.content.infected, unit).name;
  // Numbered like the miniatures in a box: the lowest number that is not on the board.
  let number = 1;
  while (state.infected.some(({ name }) => name === `${kind} ${number}`)) number++;
  const added = {
    id: nextId(state, 'infected'),
    unit,
    name: `${kind} ${number}`,
    at,
    facing: 2,
    prone: false,
    wounds: 0,
    holding: null,
  };
  state.infected.push(added);
  return added;
}

export function miniaturesLeft({ state, content }: Exodus, unit: string): number {
  const inPlay = state.infected.filter((each) => each.unit === unit && !each.risen).length;
  return entryOf(content.infected, unit).miniatures - inPlay;
}

export function sirensOf(battle: Exodus): Infected[] {
  return battle.state.infected.filter((unit) => has(classOf(battle, unit), 'Brood Mother'));
}

export function seekersOf(battle: Exodus): Infected[] {
  return battle.state.infected.filter((unit) => has(classOf(battle, unit), 'Drag'));
}

/** Seekers do not outlive the last siren. */
export function removeInfected(battle: Exodus, unit: Infected, text: string, by?: Survivor): void {
  takeOut(battle.state.infected, unit);
  battle.log({ kind: 'fall', text, piece: unit.id, by: by?.id });
  if (!has(classOf(battle, unit), 'Brood Mother') || sirensOf(battle).length > 0) return;
  for (const seeker of seekersOf(battle)) {
    removeInfected(battle, seeker, `${seeker.name} dies with its mother.`);
  }
}

export function isAlive({ state }: Exodus, unit: Infected): boolean {
  return state.infected.includes(unit);
}
