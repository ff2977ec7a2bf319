import { distanceAt, type Field, UNREACHED } from '../../../grid/distance.ts';
import { isAttackAbility, RANGES } from '../cards.ts';
import { ratingOf } from '../keywords.ts';
import { adjacentTo, enemiesOf, forceOf, knows, unitOf } from '../models.ts';
import { BASE_DICE } from '../open-roll.ts';
import { type Fight, has, type Model, type Place, STRAIN } from '../state.ts';
import { isPinned } from '../statuses.ts';
import { type Viewpoint, vectorTo, viewpoint } from '../vectors.ts';
import { walkField } from '../ways.ts';
import { styleOf } from './style.ts';
import { infectionWorth, prospectFor, standingOf, woundWorth } from './worth.ts';

/** A shot needs a vector, which the distance on foot does not promise. */
const CHANCE_OF_A_VECTOR = 0.7;
const STRAIN_LOOMING = 0.35;
/** What a gun's threat is multiplied by, once its vector has been looked at. */
const BY_VECTOR = { clear: 2, covered: 1.2, outOfRange: 1.3, none: 0.6 };

export function distanceOf(field: Field, { cells }: Pick<Place, 'cells'>): number {
  let least = UNREACHED;
  for (const cell of cells) least = Math.min(least, distanceAt(field, cell));
  return least;
}

/** What each of an enemy's plain attacks would cost a model, with how far it reaches. */
function blowsOf(battle: Fight, enemy: Model, model: Model): { reach: number; harm: number }[] {
  const { defense } = unitOf(battle, model);
  const plain = unitOf(battle, enemy).attacks.filter((weapon) => !isAttackAbility(weapon));
  return plain.map(({ modifier: attack, damage, staging, range, effects }) => {
    const prospect = prospectFor(
      { dice: BASE_DICE, attack, defense, damage, staging },
      model.wounds,
    );
    const infection = infectionWorth(battle, model, ratingOf(effects, 'Infect'));
    const fatal = prospect.kill * standingOf(battle, model) * 0.4;
    const harm = prospect.damage * woundWorth(battle, model) + prospect.hit * infection + fatal;
    return { reach: RANGES[range], harm: range === 'close' ? harm : harm * CHANCE_OF_A_VECTOR };
  });
}

/** An enemy's view, in which the model that is thinking of moving blocks nothing. */
function viewPast(battle: Fight, enemy: Model, model: Model): Viewpoint {
  const view = viewpoint(battle, enemy);
  for (const cell of model.cells) view.blockers[cell] = 0;
  return view;
}

function exposureTo(view: Viewpoint, model: Model, reach: number): number {
  const vector = vectorTo(view, model, reach);
  if (vector) return vector.cover ? BY_VECTOR.covered : BY_VECTOR.clear;
  return vectorTo(view, model) ? BY_VECTOR.outOfRange : BY_VECTOR.none;
}

/** What a model can expect to lose in the enemy's next turn, if it stands at a place. */
export function threatTo(battle: Fight, model: Model): (place: Place) => number {
  const friends = forceOf(battle, model.side).filter((friend) => friend !== model);
  const { readsVectors, looming } = styleOf(battle);
  const dread = model.side === STRAIN ? STRAIN_LOOMING : looming;
  const menaces = enemiesOf(battle, model).map((enemy) => {
    const field = walkField(battle, enemy.cells);
    const stride = isPinned(enemy) || has(enemy, 'prone') ? 0 : unitOf(battle, enemy).mobility;
    const blows = blowsOf(battle, enemy, model);
    const reach = stride + Math.max(0, ...blows.map((blow) => blow.reach));
    // An enemy that has others to choose from is less likely to choose this one.
    const rivals = friends.filter((friend) => distanceOf(field, friend) <= reach).length;
    const armed = readsVectors && blows.some((blow) => blow.reach > RANGES.close);
    const view = armed ? viewPast(battle, enemy, model) : undefined;
    return { field, stride, blows, view, share: 1 / Math.sqrt(1 + rivals) };
  });
  const most = 1.2 * standingOf(battle, model);
  return (place) => {
    let total = 0;
    for (const { field, stride, blows, view, share } of menaces) {
      const distance = distanceOf(field, place);
      let worst = 0;
      for (const { reach, harm } of blows) {
        if (distance > stride + reach) continue;
        // One that need not move can focus.
        const byDistance = distance <= reach ? 1.3 : 1;
        const aimed = view && reach > RANGES.close;
        const factor = aimed ? exposureTo(view, { ...model, ...place }, reach) : byDistance;
        worst = Math.max(worst, factor * harm);
      }
      // One that is a run away will be on top of it a turn later.
      if (worst === 0 && distance <= 2 * stride + 1) worst = dread * (blows[0]?.harm ?? 0);
      total += worst * share;
    }
    return Math.min(most, total);
  };
}

/** What the reflexes of adjacent enemies would cost a model that moved away. */
export function partingCost(battle: Fight, model: Model): number {
  return adjacentTo(battle, model.cells, enemiesOf(battle, model))
    .filter((enemy) => knows(battle, enemy, 'Clutch') && !has(enemy, 'reflexed'))
    .reduce((sum, enemy) => sum + (blowsOf(battle, enemy, model)[0]?.harm ?? 0), 0);
}
