import type { Candidate } from '../../../engine/rule.ts';
import type { DirectorCard } from '../content.ts';
import { doorwaysAt } from '../doors.ts';
import { miniaturesLeft } from '../infected/roster.ts';
import { distanceToHeroes, quarryOf } from '../infected/senses.ts';
import { DEATH } from '../infection.ts';
import { type DirectorEffect, has } from '../keywords.ts';
import { leastBy } from '../position.ts';
import { classOf, type Exodus, type Infected, isStanding } from '../state.ts';
import { terrainOf } from '../terrain.ts';

/** A card is kept until it would be worth more than this, which falls as the mission goes on. */
const PATIENCE = 2.2;
const STRAGGLER_DISTANCE = 12;

/** Roughly how many more infected each card would bring to bear. */
function worthOfEffects(battle: Exodus): Record<DirectorEffect, number> {
  const { infected, survivors } = battle.state;
  const spare = (unit: Infected): number =>
    classOf(battle, unit).charge + 1 - distanceToHeroes(battle, unit);
  const standing = infected.filter(isStanding);
  const arriving = standing.filter((unit) => spare(unit) >= 0).length;
  const grappling = infected.filter(({ holding }) => holding !== null).length;
  const near = standing.filter((unit) => spare(unit) >= -3).length;
  const atDoor = survivors.some(({ at }) =>
    doorwaysAt(battle, at).some(({ beyond }) => !terrainOf(battle).isActive(beyond)),
  );
  return {
    'Damp Powder': 0.5 * near,
    Blackout: 0.4 * near,
    'Full House': atDoor ? 2 : 0,
    Fever: survivors.reduce((total, { infection }) => total + (4 * infection) / DEATH, 0),
    'Direct Control': near > 0 ? 1.6 : 0,
    'Blood Scent': 0.4 * standing.filter((unit) => !quarryOf(battle, unit).charging).length,
    Surge: 1.3 * standing.filter((unit) => spare(unit) === -1).length,
    'Not Dead Yet': 1.5 * infected.filter((unit) => unit.prone && spare(unit) >= 0).length,
    Ravenous: grappling + 0.4 * arriving,
    'Iron Grip': 0.8 * arriving,
    Horde: 1.9,
    'Stage Direction': 1.6,
    'Fresh Blood': 1.5,
    Lurker: 1.2 + 0.2 * near,
  };
}

export function adviseDirector(battle: Exodus, hand: DirectorCard[]): Candidate[] {
  const { infected, round } = battle.state;
  const worths = worthOfEffects(battle);
  const worthOf = (card: DirectorCard): number =>
    Object.entries(worths).find(([effect]) => card.keywords.includes(effect))?.[1] ?? 0;
  const free = infected.filter((unit) => isStanding(unit) && !unit.controlled);
  const [champion] = leastBy(
    free,
    (unit) => distanceToHeroes(battle, unit) - 3 * classOf(battle, unit).killPoints,
  );
  const plays = hand.map((card) => ({
    answer: {
      action: `card:${card.id}`,
      target: has(card, 'Direct Control') ? champion?.id : undefined,
    },
    score: worthOf(card) - Math.max(0.3, PATIENCE - round / 6),
    why: `plays ${card.name}`,
  }));
  const stragglers = free.filter(
    (unit) =>
      classOf(battle, unit).killPoints === 1 &&
      miniaturesLeft(battle, unit.unit) < 3 &&
      distanceToHeroes(battle, unit) > STRAGGLER_DISTANCE,
  );
  const drops = stragglers.map(({ id, name }) => ({
    answer: { action: 'drop-off', target: id },
    score: 5,
    why: `drops off ${name}, to spawn it nearer`,
  }));
  return [...plays, ...drops, { answer: { action: 'continue' }, score: 0, why: '' }];
}
