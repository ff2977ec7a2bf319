import type { Preview } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { type Action, plainAction, squareAction } from '../../../engine/actions.ts';
import type { Cell } from '../../../grid/grid.ts';
import { canStep } from '../../../grid/passages.ts';
import { DEGREES, hullOf, landingsOf, putSurvivor, seatOf } from '../position.ts';
import type { Exodus, Rib, Survivor } from '../state.ts';
import { cellAt, pointOf, shapeOf, siteOf, squareIn, terrainOf } from '../terrain.ts';
import { apRefusal, barred, spend } from './costs.ts';

export const RIB = 'rib';
const THROTTLE_SQUARES = 3;

export type Berth = Pick<Rib, 'at' | 'heading'>;

export interface Manoeuvre extends Berth {
  name: 'Rib Move' | 'Full Throttle' | 'Reverse' | 'Turn' | 'Reverse Turn';
  ap: number;
  /** The squares that its centre passes through. */
  wake: Cell[];
  /** Set on a turn: -1 swings the bow to the left. */
  swing?: number;
}

/** Every way to drive the rib with one action. `isClear` says where nothing is in its way. */
export function manoeuvresFrom(
  battle: Exodus,
  from: Berth,
  isClear: (cell: Cell) => boolean,
): Manoeuvre[] {
  const boat = terrainOf(battle).ways('boat');
  const { offsets } = boat.grid;
  const { heading } = from;
  const slide = (at: Cell, direction: number): Cell[] => {
    const offset = offsets[direction % 8] ?? 0;
    const free = hullOf(battle, { at, heading }).every(
      (cell) => canStep(boat, cell, direction % 8) && isClear(cell + offset),
    );
    return free && floats({ at: at + offset, heading }) ? [at + offset] : [];
  };
  const floats = (berth: Berth): boolean =>
    canStep(boat, berth.at, berth.heading) &&
    canStep(boat, berth.at, (berth.heading + 4) % 8) &&
    hullOf(battle, berth).every(isClear);
  const fan = (at: Cell, middle: number): Cell[] =>
    [0, 7, 1].flatMap((veer) => slide(at, middle + veer));

  const found: Manoeuvre[] = [];
  let wakes: Cell[][] = [[]];
  for (let squares = 1; squares <= THROTTLE_SQUARES; squares++) {
    const longer = wakes.flatMap((wake) =>
      fan(wake.at(-1) ?? from.at, heading).map((at) => [...wake, at]),
    );
    wakes = longer.filter(
      (wake, index) => longer.findIndex((other) => other.at(-1) === wake.at(-1)) === index,
    );
    const name = squares === THROTTLE_SQUARES ? 'Full Throttle' : 'Rib Move';
    for (const wake of wakes)
      found.push({ name, ap: Math.min(2, squares), wake, at: wake.at(-1) ?? from.at, heading });
  }
  for (const at of fan(from.at, heading + 4))
    found.push({ name: 'Reverse', ap: 2, wake: [at], at, heading });
  for (const swing of [-1, 1]) {
    const turned = (heading + 8 + 2 * swing) % 8;
    const turns: Manoeuvre[] = [
      { name: 'Turn', ap: 1, wake: [], at: from.at, heading: turned, swing },
      ...slide(from.at, heading + 4).map(
        (at): Manoeuvre => ({
          name: 'Reverse Turn',
          ap: 2,
          wake: [at],
          at,
          heading: turned,
          swing,
        }),
      ),
    ];
    found.push(...turns.filter(floats));
  }
  return found;
}

export function clearOfInfected({ state }: Exodus): (cell: Cell) => boolean {
  const taken = new Set(
    state.infected.filter(({ holding }) => holding === null).map(({ at }) => at),
  );
  return (cell) => !taken.has(cell);
}

/** The square that is clicked: where the bow goes or, in reverse, the stern. */
export function handleOf(battle: Exodus, manoeuvre: Manoeuvre): Cell {
  return hullOf(battle, manoeuvre)[manoeuvre.name === 'Reverse' ? 0 : 2] ?? manoeuvre.at;
}

export function turnId({ name, swing }: Pick<Manoeuvre, 'name' | 'swing'>): string {
  return `${name === 'Turn' ? 'turn' : 'reverse'}-${swing === -1 ? 'left' : 'right'}`;
}

function drive(battle: Exodus, hero: Survivor, rib: Rib, manoeuvre: Manoeuvre): void {
  const { at, heading, wake, name, ap, swing } = manoeuvre;
  spend(battle, hero, ap);
  battle.used(name);
  const crew = battle.state.survivors.filter(({ id }) => rib.crew.includes(id));
  const seats = crew.map((each) => seatOf(battle, each));
  const path = [rib.at, ...wake].map((cell) => pointOf(battle, cell));
  // The driver sits by the motor.
  const order = [hero.id, ...rib.crew.filter((id) => id !== hero.id)];
  Object.assign(rib, { at, heading, driver: hero.id, crew: order });
  const ahead = name === 'Full Throttle' ? 'opens the throttle' : 'drives the rib';
  const going = name === 'Reverse' ? 'backs the rib' : ahead;
  const text = `${hero.name} ${swing ? `turns the rib ${swing < 0 ? 'left' : 'right'}` : going}.`;
  const facing = heading * DEGREES;
  const riders = crew.map((each, index) => {
    putSurvivor(battle, each, at);
    if (each.alert === null) each.facing = facing;
    return { piece: each.id, path: [seats[index] ?? seatOf(battle, each), seatOf(battle, each)] };
  });
  battle.log({ kind: 'move', text, piece: RIB, path, facing });
  for (const rider of riders)
    battle.log({ kind: 'move', text: '', ...rider, facing, together: true });
}

function previewOf(battle: Exodus, rib: Rib, manoeuvre: Manoeuvre): Preview {
  const path = [rib.at, ...manoeuvre.wake].map((cell) => pointOf(battle, cell));
  const docks = landingsOf(battle, hullOf(battle, manoeuvre)).length > 0;
  return {
    title: manoeuvre.name === 'Rib Move' ? 'Drive' : manoeuvre.name,
    lines: docks ? ['Comes alongside a transition square.'] : [],
    routes: [{ path, tone: 'good', label: `${manoeuvre.ap} AP` }],
    ghosts: [
      { piece: RIB, at: pointOf(battle, manoeuvre.at), facing: manoeuvre.heading * DEGREES },
    ],
  };
}

/** The first hero to drive in a hero move has the helm for the rest of it. */
export function helmRefusal(battle: Exodus, hero: Survivor, rib: Rib): string | undefined {
  const driver = battle.state.survivors.find(({ id }) => id === rib.driver && id !== hero.id);
  return barred(battle, hero, 'drive') ?? (driver && `${driver.name} has the helm this round.`);
}

const TURNS = [
  { name: 'Turn', swing: -1, label: 'Turn left', ap: 1 },
  { name: 'Turn', swing: 1, label: 'Turn right', ap: 1 },
  { name: 'Reverse Turn', swing: -1, label: 'Back, bow left', ap: 2 },
  { name: 'Reverse Turn', swing: 1, label: 'Back, bow right', ap: 2 },
] as const;

export function ribActions(battle: Exodus, hero: Survivor): Action[] {
  const { rib } = battle.state;
  if (!rib?.crew.includes(hero.id)) return [];
  const ruledOut = helmRefusal(battle, hero, rib);
  const all = ruledOut ? [] : manoeuvresFrom(battle, rib, clearOfInfected(battle));
  const runs = all.filter(({ swing }) => swing === undefined);
  const handles = (ap: number): Cell[] =>
    runs.filter((run) => run.ap === ap && ap <= hero.turn.ap).map((run) => handleOf(battle, run));
  const band = (ap: number, tone: Area['tone']): Area => ({
    id: `rib-${ap}`,
    tone,
    shape: shapeOf(battle, handles(ap)),
  });
  const steer = squareAction({
    id: 'drive',
    counts: 'Drive',
    label: 'Drive',
    cost: '1-2 AP',
    hint: 'Click where the bow should go: 1 square for 1 AP, or 3 for 2. Behind the stern reverses, for 2.',
    ruledOut,
    primary: true,
    squares: () => [...handles(1), ...handles(2)].map((cell) => squareIn(battle, cell)),
    areas: () => [band(1, 'good'), band(2, 'info')],
    plan({ square }) {
      const cell = cellAt(battle, square);
      const run = runs.find((each) => handleOf(battle, each) === cell);
      if (run) return apRefusal(hero, run.ap) ?? run;
      return siteOf(battle).water[cell ?? 0]
        ? 'The rib cannot get there in one action.'
        : 'The rib needs water.';
    },
    preview: (run) => previewOf(battle, rib, run),
    *run(run) {
      drive(battle, hero, rib, run);
    },
  });
  const turns = TURNS.map((turn) => {
    const found = all.find(({ name, swing }) => name === turn.name && swing === turn.swing);
    return plainAction({
      id: turnId(turn),
      counts: 'Drive',
      label: turn.label,
      cost: `${turn.ap} AP`,
      group: turn.name === 'Turn' ? undefined : 'Reverse',
      hint:
        turn.name === 'Turn'
          ? 'A quarter turn on its centre.'
          : 'Backs one square, and then turns.',
      ruledOut:
        ruledOut ?? apRefusal(hero, turn.ap) ?? (found ? undefined : 'There is no room to turn.'),
      preview: () => (found ? previewOf(battle, rib, found) : {}),
      *run() {
        if (found) drive(battle, hero, rib, found);
      },
    });
  });
  return [steer, ...turns];
}
