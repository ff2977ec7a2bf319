import type { Rule } from '../../engine/rule.ts';
import { moveControlled } from './director/control.ts';
import { dealDirector, direct, standInfectedUp } from './director/director.ts';
import { freshTurn } from './heroes/costs.ts';
import { heroAction } from './heroes/turn.ts';
import { bite } from './infected/grapple.ts';
import { moveInfected, react } from './infected/move.ts';
import { distanceToHeroes, faceClosestHero } from './infected/senses.ts';
import { arrive, rollTurnSpawn } from './infected/spawn.ts';
import { advanceInfection, allowanceOf, DEATH, riseAgain } from './infection.ts';
import { checkObjectives, isWon } from './objectives.ts';
import { hasPerk } from './perks.ts';
import { choosePerks, deployInfected } from './setup.ts';
import { type Exodus, missionOf, type Phase } from './state.ts';

function beginRound(battle: Exodus): void {
  const { state } = battle;
  state.round++;
  state.phase = 'opening';
  state.acting = null;
  state.director.spent = false;
  state.director.effects = [];
  if (state.rib) state.rib.driver = null;
  for (const hero of state.survivors) hero.turn = freshTurn(allowanceOf(hero));
  battle.log({ kind: 'phase', text: `Round ${state.round}` });
}

function* setUp(battle: Exodus): Rule {
  yield* choosePerks(battle);
  yield* dealDirector(battle);
  deployInfected(battle);
  beginRound(battle);
}

function* opening(battle: Exodus): Rule {
  if (!(yield* direct(battle, 'opening'))) return;
  // A card may have worsened an infection.
  for (const hero of battle.state.survivors) hero.turn.ap = allowanceOf(hero);
  battle.state.phase = 'heroes';
}

/** The infected move opens with the bites of every grappler. The rest then move, closest first. */
function* stirring(battle: Exodus): Rule {
  const { state } = battle;
  if (!(yield* direct(battle, 'stirring'))) return;
  state.acting = null;
  battle.log({ kind: 'phase', text: 'The infected move' });
  for (const unit of state.infected.filter(({ holding }) => holding !== null)) {
    const victim = state.survivors.find(({ id }) => id === unit.holding);
    if (!victim) continue;
    react(battle, unit);
    yield* bite(battle, unit, victim);
  }
  state.queue = state.infected
    .filter(({ prone, holding }) => !prone && holding === null)
    .map((unit) => ({ id: unit.id, away: distanceToHeroes(battle, unit) }))
    .sort((a, b) => a.away - b.away)
    .map(({ id }) => id);
  state.phase = 'infected';
}

function* nextInfected(battle: Exodus): Rule {
  const { state } = battle;
  const id = state.queue.shift();
  if (id === undefined) state.phase = 'spawn';
  const unit = state.infected.find((each) => each.id === id);
  if (!unit || unit.prone || unit.holding !== null) return;
  react(battle, unit);
  if (unit.controlled) yield* moveControlled(battle, unit);
  else yield* moveInfected(battle, unit);
}

function* spawn(battle: Exodus): Rule {
  if (!(yield* direct(battle, 'spawn'))) return;
  yield* rollTurnSpawn(battle);
  battle.state.phase = 'arrivals';
}

function* nextArrival(battle: Exodus): Rule {
  const arrival = battle.state.arrivals.shift();
  if (arrival) yield* arrive(battle, arrival);
  else battle.state.phase = 'end';
}

function* endPhase(battle: Exodus): Rule {
  const { state } = battle;
  for (const hero of state.survivors.filter(({ infection }) => infection > 0)) {
    if (state.round % 2 === 1 && hasPerk(battle, hero, 'Resistant')) battle.used('Resistant');
    else advanceInfection(battle, hero, 1);
    if (hero.infection < DEATH) continue;
    const risen = riseAgain(battle, hero);
    if (risen) faceClosestHero(battle, risen);
  }
  for (const hero of state.survivors) hero.alert = null;
  standInfectedUp(battle, state.infected);
  checkObjectives(battle);
  if (isWon(battle) || state.failure !== null) return;
  if (state.round < missionOf(battle).lastRound) beginRound(battle);
  else state.failure = 'Time has run out.';
}

const STEPS: Record<Phase, (battle: Exodus) => Rule> = {
  setup: setUp,
  opening,
  heroes: heroAction,
  stirring,
  infected: nextInfected,
  spawn,
  arrivals: nextArrival,
  end: endPhase,
};

export function* step(battle: Exodus): Rule {
  yield* STEPS[battle.state.phase](battle);
  checkObjectives(battle);
}
