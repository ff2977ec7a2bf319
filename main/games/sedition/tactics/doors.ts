import { distanceAt } from '../../../grid/distance.ts';
import { activationOf } from '../activation.ts';
import { RANGES } from '../cards.ts';
import { forceOf } from '../models.ts';
import { doorsBeside, isJammed, mobilityLeft } from '../movement.ts';
import { NANO_MOVE } from '../nano.ts';
import { rangeOf } from '../site.ts';
import { type Fight, has, type Model, VANGUARD } from '../state.ts';
import { canBeInfected } from '../statuses.ts';
import { doorName } from '../travel.ts';
import { air, fieldOver } from '../ways.ts';
import type { Idea } from './ideas.ts';

/** What it is worth to put one trooper out of the Nano's reach for a turn. */
const SHELTER_WORTH = 1;

/** How many of the Vanguard the Nano could drift onto next turn, with these doors open. */
function exposed(battle: Fight, openDoors: string[]): number {
  const stacks = battle.state.nano.map(({ cell }) => cell);
  const drift = fieldOver(air(battle, openDoors), stacks);
  return forceOf(battle, VANGUARD).filter(
    (model) => canBeInfected(battle, model) && distanceAt(drift, model.cell) <= NANO_MOVE,
  ).length;
}

/** The last trooper to go near a door closes it against Nano, once it has moved or attacked. */
export function doorIdeas(battle: Fight, model: Model): Idea[] {
  const { openDoors } = battle.state;
  const { moving, kinds } = activationOf(battle, model);
  if (model.side !== VANGUARD || (!moving && !kinds.includes('attack'))) return [];
  if (mobilityLeft(battle, model) === 0) return [];
  const waiting = forceOf(battle, VANGUARD).filter(
    (each) => each !== model && !has(each, 'activated'),
  );
  return doorsBeside(battle, model).flatMap((door): Idea[] => {
    if (!openDoors.includes(door.id) || isJammed(battle, door)) return [];
    if (waiting.some(({ cells }) => rangeOf(battle, cells, door.beside) <= RANGES.medium))
      return [];
    const others = openDoors.filter((id) => id !== door.id);
    const sheltered = exposed(battle, openDoors) - exposed(battle, others);
    return [
      {
        answer: { action: `door:${door.id}` },
        worth: SHELTER_WORTH * sheltered,
        why: `closes the ${doorName(door)} against the Nano`,
        kind: 'move',
        // Counted as an action even in the middle of a move, so that it never comes before a shot.
        actions: 1,
      },
    ];
  });
}
