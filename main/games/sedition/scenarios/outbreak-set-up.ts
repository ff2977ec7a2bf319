import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { isUnique } from '../cards.ts';
import { rollD6 } from '../choices.ts';
import { connectionsOf } from '../maps.ts';
import type { Objective, SetUpStep } from '../mission.ts';
import { unitOf } from '../models.ts';
import { windowSeats } from '../movement.ts';
import { addNano, holdsNano } from '../nano.ts';
import { choosePoints, placePoints, scatter, turnAbout } from '../set-up/counters.ts';
import { type DeployRule, summon } from '../set-up/deployment.ts';
import { fromHome, onTiles, placer, type Test, zonesOf } from '../set-up/placing.ts';
import { rangeOf, siteOf } from '../site.ts';
import { type Fight, give, STRAIN, VANGUARD } from '../state.ts';
import { setDoor } from '../travel.ts';
import { around } from '../ways.ts';

/** The parts of set-up that only the Outbreak scenarios have. */

export function tiles(...numbers: number[]): (battle: Fight) => Test[] {
  return (battle) => [onTiles(battle, numbers)];
}

const BEACH_HEAD_CLEARANCE = 8;

export function clearOfBeachHead(battle: Fight): Test[] {
  const zones = zonesOf(battle, VANGUARD).flat();
  return [
    onTiles(battle, [3, 4]),
    (cell: Cell) => rangeOf(battle, [cell], zones) >= BEACH_HEAD_CLEARANCE,
  ];
}

export function graveCircumstances(battle: Fight): Rule {
  return scatter(battle, 'corpse', turnAbout(6), [onTiles(battle, [2, 3])]);
}

export function* amongTheDead(battle: Fight): Rule {
  const count = yield* rollD6(battle, 'Corpses in the station');
  yield* scatter(
    battle,
    'corpse',
    Array.from({ length: count }, () => STRAIN),
    [onTiles(battle, [1])],
  );
}

export function* twoCorpsesATile(battle: Fight): Rule {
  for (const index of siteOf(battle).tiles.keys()) {
    yield* scatter(battle, 'corpse', [STRAIN, STRAIN], [onTiles(battle, [index + 1])]);
  }
}

export function* secondCarWindows(battle: Fight): Rule {
  battle.state.deployment.push({
    side: STRAIN,
    cells: windowSeats(battle).filter(onTiles(battle, [2])),
  });
}

export function* carDoorsOpen(battle: Fight): Rule {
  for (const door of connectionsOf(siteOf(battle))) setDoor(battle, door, true);
}

const NANO_A_ZONE = 3;

export function* nanoAtEachZone(battle: Fight): Rule {
  const place = placer(battle);
  const away = fromHome(battle, VANGUARD);
  for (const zone of zonesOf(battle, STRAIN)) {
    const cell = yield* place({
      seat: STRAIN,
      topic: 'place-nano',
      text: `Place ${NANO_A_ZONE} Nano next to this deployment zone.`,
      label: 'Place Nano',
      cells: around(battle, zone).filter((each) => !zone.includes(each) && holdsNano(battle, each)),
      score: (each) => -away(each),
    });
    if (cell !== undefined) addNano(battle, cell, NANO_A_ZONE);
  }
}

export function* trainWaits(battle: Fight): Rule {
  battle.state.train = true;
}

export function grendlrIn(role: 'cell' | 'lair'): SetUpStep {
  return function* (battle) {
    const grendlr = summon(battle, 'grendlr', role);
    if (grendlr && role === 'cell') give(grendlr, 'confined');
  };
}

export function* karaMustLive(battle: Fight): Rule {
  const kara = battle.state.reserves.find(({ unit }) => unit === 'kara');
  if (kara) give(kara, 'target');
}

const VOID_POINTS = 5;

export function* anyFivePoints(battle: Fight): Rule {
  yield* placePoints(...(yield* choosePoints(battle, STRAIN, VOID_POINTS, VOID_POINTS)))(battle);
}

export const FOUR_A_ZONE: DeployRule = { admits: (_, __, ___, there) => there.length < 4 };

/** Halfway Home: a zone takes a phase 3, a phase 2 and two Necro-forms. */
export const ONE_BROOD_A_ZONE: DeployRule = {
  admits(battle, model, _, there) {
    const { phase } = unitOf(battle, model);
    const most = [0, 2, 1, 1][phase] ?? 0;
    return there.filter((other) => unitOf(battle, other).phase === phase).length < most;
  },
};

export const HEROES_IN_ZONE_ONE: DeployRule = {
  admits: (battle, model, zone) => zone === 0 || !isUnique(unitOf(battle, model)),
};

/** The Cthonian is no part of the deployment: it comes on in the Strain's second turn. */
export function* cthonianWaits(battle: Fight): Rule {
  battle.state.reserves = battle.state.reserves.filter(({ unit }) => unit !== 'cthonian');
  delete battle.state.serials.cthonian;
}

export const cthonianArrives: Objective = {
  *turnBegins(battle) {
    if (battle.state.turn === STRAIN && battle.state.round === 2)
      summon(battle, 'cthonian', 'lair');
  },
  reinforces: (battle, side) => side === STRAIN && !battle.state.serials.cthonian,
};
