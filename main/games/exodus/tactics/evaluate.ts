import type { SearchBudget } from '../../../engine/game.ts';
import { cureOf } from '../heroes/gear.ts';
import { distanceToHeroes } from '../infected/senses.ts';
import { cellsOf, survivorsInPlay } from '../position.ts';
import { classOf, type Exodus, grapplersOf, HEROES, type Survivor } from '../state.ts';
import { exposureTo, threatsTo } from './danger.ts';
import { errandOf, isNeeded, SQUARES_AN_AP } from './errands.ts';
import { supplyOf } from './sharing.ts';
import { styleOf } from './style.ts';

const SEARCH: SearchBudget = { width: 3, samples: 3, depth: 3, trust: 0.15 };
const NO_SEARCH: SearchBudget = { ...SEARCH, width: 1 };

/** Playing ahead tells the plans nothing new while no infected is within a charge. */
export function searchAt(battle: Exodus): SearchBudget {
  const { phase, infected } = battle.state;
  const close = infected.some(
    (unit) => distanceToHeroes(battle, unit) <= classOf(battle, unit).charge + 1,
  );
  return phase === 'heroes' && close ? SEARCH : NO_SEARCH;
}

const OBJECTIVE = 120;
const KEY_ITEM = 50;
const LIFE = 150;
const ROUND = 6;

function roundsSpent({ state }: Exodus): number {
  return state.phase === 'opening' ? state.round - 1 : state.round;
}

function standingOf(battle: Exodus, hero: Survivor): number {
  const errand = errandOf(battle, hero);
  const spare =
    battle.state.phase === 'heroes' && !hero.turn.over ? hero.turn.ap * SQUARES_AN_AP : 0;
  const sickness =
    hero.infection === 0 ? 0 : (6 + 1.5 * hero.infection) * (cureOf(battle, hero) ? 0.4 : 1);
  const held = 10 * grapplersOf(battle, hero).length + (hero.prone ? 3 : 0);
  const cells = cellsOf(battle, hero);
  const crowd = threatsTo(battle, hero, errand).reduce(
    (total, threat) => total + exposureTo(battle, threat, cells).cost,
    0,
  );
  const stock =
    4 * Math.sqrt(supplyOf(battle.content, hero)) +
    hero.cards.length +
    (hero.item !== null && isNeeded(battle, hero.item) ? KEY_ITEM : 0);
  const left = errand.toGo(hero.at) - spare + ROUND * roundsSpent(battle);
  return stock - styleOf(battle).pace * left - sickness - held - crowd / 2;
}

/** On the scale of the heroes' plans. */
export function evaluate(battle: Exodus, side: number): number {
  const { achieved, fallen } = battle.state;
  const team = survivorsInPlay(battle).reduce((total, hero) => total + standingOf(battle, hero), 0);
  const value =
    team +
    OBJECTIVE * Object.keys(achieved).length -
    (LIFE + styleOf(battle).pace * ROUND * battle.state.round) * fallen.length;
  return side === HEROES ? value : -value;
}
