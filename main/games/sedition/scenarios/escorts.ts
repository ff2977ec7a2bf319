import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { distanceAt } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { isUnique } from '../cards.ts';
import { bear, formsOf, NECRO_FORM } from '../forms.ts';
import { declare, type Objective, score, tally } from '../mission.ts';
import { flash, forceOf, isFree, modelOf, modelsIn, note, single, unitOf } from '../models.ts';
import { cellsWithin, rangeOf } from '../site.ts';
import { trackOf } from '../special-tiles.ts';
import { best, type Fight, give, has, type Model, SIDES, STRAIN, VANGUARD } from '../state.ts';
import { behindFirewall, MAX_INFECTION } from '../statuses.ts';
import { addToken, padOf, tokensOf } from '../tokens.ts';
import { around, walkField } from '../ways.ts';
import { lift } from '../wounds.ts';
import { compare, progress } from './common.ts';

/** Objectives that are won by bringing somebody somewhere. */

function exitOf(battle: Fight, side: number): Cell[] {
  return tokensOf(battle, 'exit', side).map(({ cell }) => cell);
}

/** Takes a model off the board unharmed. */
function withdraw(battle: Fight, model: Model, label: string, text: string): void {
  flash(battle, model, label, text);
  lift(battle, model);
}

/** A Hero or the Commander or, in a force that has neither, any model. */
export function* chooseVip(battle: Fight): Rule {
  const force = forceOf(battle, VANGUARD);
  const heroes = force.filter((model) => isUnique(unitOf(battle, model)));
  if (force.length === 0) return;
  const vip = yield* pickOne({
    seat: VANGUARD,
    topic: 'vip',
    order: SETUP_ORDER,
    text: 'Choose the VIP.',
    options: (heroes.length > 0 ? heroes : force).map((value) => ({
      id: value.id,
      label: value.name,
      piece: value.id,
      value,
    })),
    score: (model) => model.wounds + 3 * unitOf(battle, model).mobility,
  });
  give(vip, 'vip');
  note(battle, `${vip.name} is the VIP.`, vip);
}

export const escortVip: Objective = {
  watch(battle) {
    const vip = battle.state.models.find((model) => has(model, 'vip'));
    if (!vip) return;
    if (vip.infection === MAX_INFECTION && !has(vip, 'override') && !behindFirewall(battle, vip)) {
      give(vip, 'override');
      flash(battle, vip, 'Override', `The Strain has taken hold of ${vip.name}.`);
    }
    for (const side of SIDES) {
      if (modelsIn(battle, exitOf(battle, side)).includes(vip))
        declare(battle, side, `${vip.name} has reached the extraction point.`);
    }
  },
  haven: exitOf,
  goals(battle, side) {
    const cells = exitOf(battle, VANGUARD);
    if (side === STRAIN) return [{ cells, name: 'the extraction point', worth: 10, crew: 1 }];
    const escort = around(battle, cells).filter((cell) => !cells.includes(cell));
    return [
      {
        cells,
        name: 'the extraction point',
        worth: 30,
        crew: 1,
        suits: (model) => has(model, 'vip'),
      },
      { cells: escort, name: 'the extraction point', worth: 7, crew: 99 },
    ];
  },
};

const QUARANTINED = 10;
const ESCAPES_TO_WIN = 2;
const KILLS_TO_CONTAIN = 4;

/** Quarantine: each model spawned at the quarantine point is an escapee, which makes for the exit. */
export const breakout: Objective = {
  hear(battle, news) {
    if (news.kind === 'spawned' && news.from === 'quarantine') {
      const model = modelOf(battle, news.model);
      if (model) give(model, 'escapee');
      score(battle, 'released');
    }
    if (news.kind !== 'lost' || news.how !== 'killed' || !has(news.model, 'escapee')) return;
    if (score(battle, 'contained') >= KILLS_TO_CONTAIN)
      declare(battle, VANGUARD, 'Four escapees have been put down.');
  },
  watch(battle) {
    for (const model of modelsIn(battle, exitOf(battle, STRAIN)).filter((each) =>
      has(each, 'escapee'),
    )) {
      withdraw(battle, model, 'Escaped', `${model.name} escapes.`);
      if (score(battle, 'escaped') >= ESCAPES_TO_WIN)
        declare(battle, STRAIN, 'Two of the infected have escaped.');
    }
  },
  haven: (battle, side) => (side === STRAIN ? exitOf(battle, STRAIN) : []),
  craving: (_, thing) => ('kind' in thing && thing.kind === 'quarantine' ? 60 : 0),
  goals: (battle, side) =>
    side === STRAIN
      ? [
          {
            cells: exitOf(battle, STRAIN),
            name: 'the way out',
            worth: 60,
            crew: 99,
            suits: (model) => has(model, 'escapee'),
          },
        ]
      : [],
  counters: (battle, side) =>
    side === STRAIN
      ? progress('Escaped', tally(battle, 'escaped'), ESCAPES_TO_WIN)
      : [
          ...progress('Escapees killed', tally(battle, 'contained'), KILLS_TO_CONTAIN),
          { id: 'stack', label: 'In quarantine', value: QUARANTINED - tally(battle, 'released') },
        ],
};

function taken(battle: Fight, side: number): number {
  return tally(battle, `civilians-${side}`);
}

/** Takes off every civilian that stands in these squares, for a side's count. */
function collect(battle: Fight, side: number, cells: Cell[]): Model[] {
  const civilians = modelsIn(battle, cells).filter((model) => model.side === null);
  for (const civilian of civilians) {
    const fate = side === VANGUARD ? 'Rescued' : 'Assimilated';
    withdraw(battle, civilian, fate, `${civilian.name} is ${fate.toLowerCase()}.`);
    score(battle, `civilians-${side}`);
  }
  return civilians;
}

/** Extraction: when no civilian is left, the side that took more of them wins. */
export const extraction: Objective = {
  watch(battle) {
    collect(battle, VANGUARD, exitOf(battle, VANGUARD));
    const [form] = formsOf(battle, NECRO_FORM);
    for (const { cell } of collect(battle, STRAIN, exitOf(battle, STRAIN))) {
      if (form) bear(battle, form, single(cell), 'rises in its place');
    }
    if (forceOf(battle, null).length === 0)
      compare(
        battle,
        SIDES.map((side) => taken(battle, side)),
        'Civilians taken',
      );
  },
  haven: exitOf,
  counters: (battle, side) =>
    progress(side === VANGUARD ? 'Rescued' : 'Assimilated', taken(battle, side)),
};

const SCIENTISTS_NEEDED = 3;
const CORPSE_DROP = 2;

function teleportPad(battle: Fight): Cell[] {
  return tokensOf(battle, 'teleporter').flatMap((token) => padOf(battle, token));
}

/** Halfway Home: three rescued, or three locks opened. With every civilian gone it is a stalemate. */
export const scientists: Objective = {
  watch(battle) {
    collect(battle, VANGUARD, teleportPad(battle));
    for (const { cell } of collect(battle, STRAIN, exitOf(battle, STRAIN))) {
      const field = walkField(battle, [cell]);
      const spots = cellsWithin(battle, cell, CORPSE_DROP).filter(
        (each) => isFree(battle, each) && distanceAt(field, each) === CORPSE_DROP,
      );
      addToken(battle, 'corpse', spots[taken(battle, STRAIN) % spots.length] ?? cell, null);
      note(battle, 'A containment lock opens.', undefined, 'bad');
    }
    if (taken(battle, VANGUARD) >= SCIENTISTS_NEEDED)
      declare(battle, VANGUARD, 'Three scientists are safe.');
    if (taken(battle, STRAIN) >= SCIENTISTS_NEEDED)
      declare(battle, STRAIN, 'The last lock opens, and the Grendlr is loose.');
    if (forceOf(battle, null).length === 0)
      declare(battle, null, 'No scientist is left, and neither side has three.');
  },
  haven: (battle, side) => (side === VANGUARD ? teleportPad(battle) : exitOf(battle, STRAIN)),
  counters: (battle, side) =>
    progress(side === VANGUARD ? 'Rescued' : 'Locks open', taken(battle, side), SCIENTISTS_NEEDED),
};

const PASSENGERS = 4;
const CRITICAL_MASS = 6;
const HUDDLE = 2;

/** The largest group of infected civilians in which each is within 2 squares of another. */
function largestHuddle(battle: Fight): number {
  const infected = forceOf(battle, null).filter(({ infection }) => infection > 0);
  const sizes = infected.map((seed) => {
    const group = [seed];
    for (const member of group) {
      group.push(
        ...infected.filter(
          (other) => !group.includes(other) && rangeOf(battle, member.cells, other.cells) <= HUDDLE,
        ),
      );
    }
    return group.length;
  });
  return Math.max(0, ...sizes);
}

/** The computer gathers civilians round the one that the furthest six could reach most easily. */
function gatheringPlace(battle: Fight): Cell[] {
  const fromTrain = walkField(battle, trackOf(battle));
  const cells = forceOf(battle, null).map(({ cell }) => cell);
  const furthest = cells
    .toSorted((a, b) => distanceAt(fromTrain, b) - distanceAt(fromTrain, a))
    .slice(0, CRITICAL_MASS);
  const centre = best(
    furthest,
    (cell) => -furthest.reduce((sum, other) => sum + rangeOf(battle, [cell], [other]), 0),
  );
  return centre === undefined ? [] : cellsWithin(battle, centre, 1);
}

/** Critical Mass: four civilians aboard, or six infected in one huddle. If neither can be, a draw. */
export const survivors: Objective = {
  watch(battle) {
    collect(battle, VANGUARD, trackOf(battle));
    const left = forceOf(battle, null).length;
    if (taken(battle, VANGUARD) >= PASSENGERS)
      declare(battle, VANGUARD, 'Four civilians are aboard the train.');
    if (largestHuddle(battle) >= CRITICAL_MASS)
      declare(battle, STRAIN, 'Six infected civilians have reached critical mass.');
    if (left < CRITICAL_MASS && left + taken(battle, VANGUARD) < PASSENGERS)
      declare(battle, null, 'Too few civilians are left for either side.');
  },
  haven: (battle, side) => (side === VANGUARD ? trackOf(battle) : gatheringPlace(battle)),
  craving: (_, thing) =>
    'infection' in thing && thing.side === null && thing.infection === 0 ? 14 : 0,
  counters: (battle, side) =>
    side === VANGUARD
      ? progress('Aboard', taken(battle, side), PASSENGERS)
      : progress('Infected huddle', largestHuddle(battle), CRITICAL_MASS),
};
