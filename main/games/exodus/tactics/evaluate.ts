import type { SearchBudget } from '../../../engine/game.ts';
import { cureOf } from '../heroes/gear.ts';
import { survivorsInPlay } from '../position.ts';
import { type Exodus, grapplersOf, HEROES, type Survivor } from '../state.ts';
import { threatsTo } from './danger.ts';
import { errandOf, SQUARES_AN_AP } from './errands.ts';
import { supplyOf } from './sharing.ts';

export const SEARCH: SearchBudget = { width: 3, samples: 2, depth: 6, trust: 0.3 };

const OBJECTIVE = 40;
const KEY_ITEM = 20;
const LIFE = 70;
const ROUND = 6;

function standingOf(battle: Exodus, hero: Survivor): number {
  const errand = errandOf(battle, hero);
  const spare =
    battle.state.phase === 'heroes' && !hero.turn.over ? hero.turn.ap * SQUARES_AN_AP : 0;
  const sickness =
    hero.infection === 0 ? 0 : (6 + 1.5 * hero.infection) * (cureOf(battle, hero) ? 0.4 : 1);
  const held = 10 * grapplersOf(battle, hero).length + (hero.prone ? 3 : 0);
  const crowd = threatsTo(battle, hero, errand).reduce(
    (total, { nuisance }) => total + nuisance,
    0,
  );
  const stock =
    4 * Math.sqrt(supplyOf(battle.content, hero)) + hero.cards.length + (hero.item ? KEY_ITEM : 0);
  return (
    spare + stock - errand.toGo(hero.at) - sickness - held - crowd / 2 - ROUND * battle.state.round
  );
}

/** In squares of progress, as the heroes' plans are. */
export function evaluate(battle: Exodus, side: number): number {
  const { achieved, fallen } = battle.state;
  const team = survivorsInPlay(battle).reduce((total, hero) => total + standingOf(battle, hero), 0);
  const value =
    team +
    OBJECTIVE * Object.keys(achieved).length -
    (LIFE + ROUND * battle.state.round) * fallen.length;
  return side === HEROES ? value : -value;
}
