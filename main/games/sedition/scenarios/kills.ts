import { findEntry } from '../../../content/lookup.ts';
import { roll } from '../../../engine/dice.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Unit } from '../cards.ts';
import { pickCell, towardsEnemy } from '../choices.ts';
import { declare, type Objective, score, tally } from '../mission.ts';
import {
  anchorsOver,
  enter,
  flash,
  forceOf,
  livingOf,
  modelOf,
  newModel,
  note,
  placeAt,
  unitOf,
} from '../models.ts';
import { windowSeats } from '../movement.ts';
import { SIX } from '../open-roll.ts';
import { onTiles } from '../set-up/placing.ts';
import {
  type Fight,
  give,
  has,
  type Model,
  opponentOf,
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
    if (news.kind !== 'lost' || news.model.side === null) return;
    const { model, by, into } = news;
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

const WAVES = 3;
const WAVE_BASE = 6;

/** 6, and a die for each wave so far, with every 1 rolled again. */
function* wavePoints(battle: Fight, dice: number): Rule<number> {
  const faces: number[] = [];
  while (faces.length < dice) {
    faces.push(
      ...(yield* roll(dice - faces.length, SIX, 'Points for the wave')).filter((face) => face > 1),
    );
  }
  const points = faces.reduce((sum, face) => sum + face, WAVE_BASE);
  const text = `Wave ${dice} has ${points} points.`;
  battle.log({
    kind: 'roll',
    text,
    sides: SIX,
    dice: faces.map((face) => ({ face })),
    modifiers: [{ name: 'Base', value: WAVE_BASE }],
  });
  return points;
}

/** Ticket to Die: the Strain buys a wave, which comes in at the windows of the second car. */
export function* wave(battle: Fight): Rule {
  const order = battle.state.round === 0 ? SETUP_ORDER : undefined;
  const seats = windowSeats(battle).filter(onTiles(battle, [2]));
  const forms = battle.content.units.filter(
    ({ faction, phase, cost }) => faction === 'strain' && phase <= 3 && cost > 0,
  );
  for (let points = yield* wavePoints(battle, score(battle, 'waves')); ; ) {
    const unit = yield* pickOne<Unit | null>({
      seat: STRAIN,
      topic: 'wave',
      order,
      text: `Spawn from the tunnels: ${points} points left.`,
      options: [
        ...forms
          .filter(({ cost }) => cost <= points)
          .map((value) => ({ id: value.id, label: `${value.name} (${value.cost})`, value })),
        { id: 'done', label: 'No more', value: null },
      ],
      score: (each) => (each ? each.cost - (each.size === 'large' ? 10 : 0) : 0),
    });
    if (!unit) return;
    const model = newModel(battle, unit, STRAIN);
    const anchors = seats.flatMap((cell) =>
      unit.size === 'large' ? anchorsOver(battle, cell) : [cell],
    );
    const cell = yield* pickCell(battle, {
      seat: STRAIN,
      topic: 'wave-spot',
      order,
      text: `Choose a window for the ${unit.name}.`,
      label: 'Climb in here',
      cells: [...new Set(anchors)].filter((each) => placeAt(battle, model, each)),
      score: towardsEnemy(battle, STRAIN),
    });
    const place = cell === undefined ? undefined : placeAt(battle, model, cell);
    if (!place) return;
    points -= unit.cost;
    enter(battle, model, place, `${model.name} climbs in at a window.`);
  }
}

export const infectedTunnels: Objective = {
  *turnBegins(battle) {
    const due = battle.state.turn === STRAIN && forceOf(battle, STRAIN).length === 0;
    if (due && tally(battle, 'waves') < WAVES) yield* wave(battle);
  },
  reinforces: (battle, side) => side === STRAIN && tally(battle, 'waves') < WAVES,
  counters: (battle, side) =>
    side === STRAIN
      ? [{ id: 'waves', label: 'Wave', value: tally(battle, 'waves'), max: WAVES }]
      : [],
};
