import { findEntry } from '../../../content/lookup.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { declare, type Objective, score, tally } from '../mission.ts';
import { flash, forceOf, livingOf, modelOf, note, unitOf } from '../models.ts';
import {
  type Fight,
  give,
  has,
  type Model,
  SIDES,
  STRAIN,
  sideName,
  type Token,
  VANGUARD,
} from '../state.ts';
import { patience } from '../tactics/worth.ts';
import { removeToken, tokensOf } from '../tokens.ts';
import { compare, isVanguard, progress } from './common.ts';

/** Objectives that are won by killing, infecting or raising the dead. */

function scoreToWin(battle: Fight, side: number): number {
  return Math.ceil(tally(battle, `budget-${side}`) / 2);
}

/** Deathmatch: a kill scores the model's cost, and a mutation that of the new form. */
export const bodyCount: Objective = {
  hear(battle, news) {
    if (news.kind !== 'lost') return;
    const { model, by, into } = news;
    if (model.side === null && !into) return;
    const side = into ? STRAIN : by?.side;
    const unit = findEntry(battle.content.units, into ?? model.unit);
    if (side === undefined || side === model.side || !unit) return;
    const total = score(battle, `score-${side}`, unit.cost);
    if (total >= scoreToWin(battle, side))
      declare(battle, side, `The ${sideName(side)} has scored ${total}.`);
  },
  counters: (battle, side) =>
    progress('Score', tally(battle, `score-${side}`), scoreToWin(battle, side)),
};

const NEMESIS_SCORE = 30;

/** Kill-Count: a killer takes its victim's cost, and whatever score the victim had. */
export const nemesis: Objective = {
  hear(battle, news) {
    if (news.kind !== 'lost') return;
    const killer = modelOf(battle, news.by?.id);
    const { model } = news;
    if (!killer || model.side === null || killer.side === model.side) return;
    killer.nemesis += unitOf(battle, model).cost + model.nemesis;
    flash(
      battle,
      killer,
      `Nemesis ${killer.nemesis}`,
      `${killer.name} is a nemesis, with a score of ${killer.nemesis}.`,
    );
    if (killer.nemesis >= NEMESIS_SCORE)
      declare(battle, killer.side, `${killer.name} has a score of ${killer.nemesis}.`);
  },
  counters: (battle, side) =>
    progress(
      'Best nemesis',
      Math.max(0, ...forceOf(battle, side).map((model) => model.nemesis)),
      NEMESIS_SCORE,
    ),
};

export const PRIZE_COST = 15;

/** Hitman: each side names an enemy worth 15 points or, in a force that has none, its dearest. */
export function* chooseTargets(battle: Fight): Rule {
  for (const seat of SIDES) {
    const enemies = forceOf(battle, opponentOf(seat));
    const cost = (model: Model): number => unitOf(battle, model).cost;
    const least = Math.min(PRIZE_COST, Math.max(...enemies.map(cost)));
    if (enemies.length === 0) continue;
    const target = yield* pickOne({
      seat,
      topic: 'priority-target',
      order: SETUP_ORDER,
      text: 'Choose your priority target.',
      options: enemies
        .filter((model) => cost(model) >= least)
        .map((value) => ({ id: value.id, label: value.name, piece: value.id, value })),
      score: (model) => -model.wounds,
    });
    give(target, 'target');
    note(battle, `The ${sideName(seat)} must destroy ${target.name}.`, target);
  }
}

export const hunt: Objective = {
  goals: (battle, side) =>
    forceOf(battle, opponentOf(side))
      .filter((model) => has(model, 'target'))
      .map(({ cells, name }) => ({
        cells,
        name,
        worth: 8,
        crew: 99,
        suits: (model) => !has(model, 'target'),
      })),
};

const CORPSES_TO_RAISE = 8;

const CORPSE_WORTH = 12;

function isCorpse(thing: Token | Model): boolean {
  return 'kind' in thing && thing.kind === 'corpse';
}

const raising: Objective = {
  hear(battle, news) {
    if (news.kind === 'spawned' && news.from === 'corpse') score(battle, `corpses-${STRAIN}`);
  },
  craving: (_, thing) => (isCorpse(thing) ? CORPSE_WORTH : 0),
};

/** Breach: the eighth corpse raised wins it for the Strain. */
export const raiseTheDead: Objective = {
  ...raising,
  watch(battle) {
    if (tally(battle, `corpses-${STRAIN}`) >= CORPSES_TO_RAISE)
      declare(battle, STRAIN, 'Eight of the dead are walking.');
  },
  counters: (battle, side) =>
    side === STRAIN ? progress('Raised', tally(battle, `corpses-${STRAIN}`), CORPSES_TO_RAISE) : [],
};

/** Taking the last corpse ends the battle, so the computer leaves it while that would not win. */
function wouldConcede(battle: Fight, side: number): boolean {
  const behind = tally(battle, `corpses-${side}`) < tally(battle, `corpses-${opponentOf(side)}`);
  return behind && tokensOf(battle, 'corpse').length === 1 && patience(battle) > 0.5;
}

/** Hazard Duty: when the last corpse has gone, the side that removed more of them wins. */
export const corpseRace: Objective = {
  ...raising,
  craving: (battle, thing) =>
    isCorpse(thing) ? (wouldConcede(battle, STRAIN) ? -99 : CORPSE_WORTH) : 0,
  tasks: (battle) =>
    tokensOf(battle, 'corpse').map((token) => ({
      kind: 'neutralize',
      label: 'Neutralize',
      hint: 'Spend its attack to destroy the corpse.',
      token,
      reach: 'beside',
      cost: { kind: 'attack' },
      suits: isVanguard,
      crew: 1,
      worth: () => (wouldConcede(battle, VANGUARD) ? 0 : 14),
      *run(model) {
        removeToken(battle, token);
        score(battle, `corpses-${VANGUARD}`);
        flash(battle, model, 'Neutralized', `${model.name} neutralizes a corpse.`);
      },
    })),
  watch(battle) {
    if (tokensOf(battle, 'corpse').length > 0) return;
    compare(
      battle,
      SIDES.map((side) => tally(battle, `corpses-${side}`)),
      'Corpses removed',
    );
  },
  counters: (battle, side) => progress('Corpses', tally(battle, `corpses-${side}`)),
};

/** Steel Beach-Head: the Strain wins once no Vanguard model is both alive and clean. */
export const killOrInfect: Objective = {
  watch(battle) {
    if (livingOf(battle, VANGUARD).every(({ infection }) => infection > 0)) {
      declare(battle, STRAIN, 'Every Vanguard model is dead or infected.');
    }
  },
  craving: (_, thing) => ('infection' in thing && thing.infection === 0 ? 5 : 0),
  counters: (battle, side) =>
    side === STRAIN
      ? [
          {
            id: 'clean',
            label: 'Still clean',
            value: livingOf(battle, VANGUARD).filter(({ infection }) => infection === 0).length,
          },
        ]
      : [],
};

const MEALS_TO_WIN = 3;

/** Tactical Retreat: the Grendlr absorbs a model by metabolizing it. */
export const absorption: Objective = {
  watch(battle) {
    battle.state.tally.absorbed ??= 0;
  },
  hear(battle, news) {
    if (news.kind !== 'lost' || news.how !== 'absorbed') return;
    if (score(battle, 'absorbed') >= MEALS_TO_WIN)
      declare(battle, STRAIN, 'The Grendlr has absorbed three of the Vanguard.');
  },
  counters: (battle, side) =>
    side === STRAIN ? progress('Absorbed', tally(battle, 'absorbed'), MEALS_TO_WIN) : [],
};
