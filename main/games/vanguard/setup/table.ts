import type { Point } from '../../../../shared/geometry.ts';
import { inches, percent } from '../../../../shared/words.ts';
import { type Action, plainAction, pointAction } from '../../../engine/actions.ts';
import { SETUP_ORDER } from '../../../engine/prompts.ts';
import { type Random, seeded } from '../../../engine/random.ts';
import type { Candidate, Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { circle } from '../../../table/footprint.ts';
import { distance, raised } from '../../../table/plane.ts';
import { misfit, settle } from '../../../table/table.ts';
import { boardOf, doorwaysOf, fieldOf, terrainOf } from '../battlefield.ts';
import { OBJECTIVE_RADIUS } from '../objectives.ts';
import { scenarioOf } from '../scenarios/index.ts';
import { enter, type Placement, type Vanguard, warbandOf } from '../state.ts';
import { coverageOf, LEAST_COVERAGE, type Placed, randomPlacement, surveyor } from './scenery.ts';
import { DEPLOYMENT_DEPTH } from './zones.ts';

const SAMPLES = 60;

function sceneryActions(
  battle: Vanguard,
  layout: Placed,
  refusalOf: (placement: Placement) => string | undefined,
): Action[] {
  const { content, state } = battle;
  const outlines = (placement: Placement, tone: 'good' | 'bad') => ({
    areas: terrainOf(content, placement, 0).map(({ id, outline }) => ({
      id,
      tone,
      shape: { kind: 'polygon', outline } as const,
    })),
  });
  return content.scenery
    .filter(({ landmark }) => !landmark)
    .map(({ id, name }) => {
      const placementOf = (at: Point, facing = 0): Placement => ({
        scenery: id,
        x: at.x,
        y: at.y,
        facing,
      });
      return pointAction({
        id: `scenery:${id}`,
        counts: 'scenery',
        label: name,
        group: 'Scenery',
        turns: true,
        samples: (random) =>
          Array.from({ length: SAMPLES }, () =>
            raised(randomPlacement(content, layout, random), 0),
          ),
        plan: ({ at, facing }) => refusalOf(placementOf(at, facing)) ?? placementOf(at, facing),
        preview: (placement) => outlines(placement, 'good'),
        explain: ({ at, facing }) => outlines(placementOf(at, facing), 'bad'),
        *run(placement) {
          state.layout = { ...layout, placed: [...layout.placed, placement] };
          battle.log({
            kind: 'note',
            text: `${name} is placed by ${warbandOf(battle, state.turn).name}.`,
            at: raised(placement, 0),
          });
          state.turn = opponentOf(state.turn);
        },
      });
    });
}

function openPlacements(
  battle: Vanguard,
  layout: Placed,
  refusalOf: (placement: Placement) => string | undefined,
  random: Random,
  tries: number,
): Placement[] {
  return Array.from({ length: tries }, () =>
    randomPlacement(battle.content, layout, random),
  ).filter((each) => !refusalOf(each));
}

/** The players place scenery in turn until a quarter of the table is covered and one calls it done. */
export function* placeTerrain(battle: Vanguard): Rule {
  const { state, setup, content } = battle;
  const { layout } = state;
  const scenario = scenarioOf(battle);
  const finish = (): void => enter(battle, scenario.prepare(battle), 0);
  if (setup.options.terrain !== 'placed' || !('placed' in layout)) return finish();
  const coverage = coverageOf(boardOf(battle));
  const refusalOf = surveyor(content, scenario, layout);
  const open = openPlacements(battle, layout, refusalOf, seeded(layout.placed.length), 5 * SAMPLES);
  const thin = coverage < LEAST_COVERAGE && open.length > 0;
  const done = plainAction({
    id: 'table-ready',
    label: 'Table is ready',
    ends: true,
    ruledOut: thin ? `Terrain must cover ${percent(LEAST_COVERAGE)} of the table.` : undefined,
    *run() {
      finish();
    },
  });
  const areaOf = (placement: Placement): number =>
    coverageOf({ ...boardOf(battle), terrain: terrainOf(content, placement, 0) });
  yield* takeAction(battle, {
    seat: state.turn,
    topic: 'terrain',
    order: SETUP_ORDER,
    text: `Choose a piece of scenery and place it. ${percent(coverage)} of the table is covered.`,
    actors: [],
    actions: () => [...sceneryActions(battle, layout, refusalOf), done],
    advise: (random) => [
      { answer: { action: 'table-ready' }, score: 1, why: 'The table is ready' },
      ...open.slice(0, 12).map(
        (placement): Candidate => ({
          answer: {
            action: `scenery:${placement.scenery}`,
            at: raised(placement, 0),
            facing: placement.facing,
          },
          score: areaOf(placement) * random.float(),
          why: 'Places scenery',
        }),
      ),
    ],
  });
}

const OBJECTIVES = 5;
const OBJECTIVE_SPACING = 6;

function objectiveRefusal(battle: Vanguard, at: Point): string | undefined {
  const table = fieldOf(battle);
  const { north, south } = circle(at, OBJECTIVE_RADIUS);
  if (Math.min(north, table.height - south) < DEPLOYMENT_DEPTH)
    return 'That is in a deployment area.';
  const close = battle.state.objectives.find(
    (other) => distance(at, other.at) - 2 * OBJECTIVE_RADIUS <= OBJECTIVE_SPACING,
  );
  if (close) return `That is within ${inches(OBJECTIVE_SPACING)} of ${close.name}.`;
  const base = { shape: 'circle', diameter: 2 * OBJECTIVE_RADIUS } as const;
  const reason = misfit(table, { at, facing: 0, base }, doorwaysOf(table))?.reason;
  return reason && `${reason}.`;
}

export function* placeObjective(battle: Vanguard): Rule {
  const { state } = battle;
  const table = fieldOf(battle);
  const places: Point[] = [];
  for (let x = 2; x < table.width; x += 2) {
    for (let y = 5; y < table.height; y += 2) places.push(settle(table, { x, y, z: 0 }));
  }
  const open = places.filter((at) => !objectiveRefusal(battle, at));
  if (state.objectives.length === OBJECTIVES || open.length === 0) return enter(battle, 'edges');
  const action = pointAction({
    id: 'objective',
    label: 'Place supplies',
    primary: true,
    samples: () => open,
    plan: ({ at }) => objectiveRefusal(battle, settle(table, at)) ?? settle(table, at),
    preview: (at) => ({
      areas: [
        { id: 'counter', tone: 'good', shape: { kind: 'circle', at, radius: OBJECTIVE_RADIUS } },
      ],
    }),
    areas: () =>
      state.objectives.map(({ id, at }) => ({
        id,
        tone: 'bad',
        shape: { kind: 'circle', at, radius: OBJECTIVE_SPACING + 2 * OBJECTIVE_RADIUS },
      })),
    *run(at) {
      const number = state.objectives.length;
      state.objectives.push({
        id: `supplies-${number}`,
        name: `Supplies ${number}`,
        at,
        points: 1,
      });
      battle.log({
        kind: 'note',
        text: `Supplies are placed by ${warbandOf(battle, state.turn).name}.`,
        at,
      });
      state.turn = opponentOf(state.turn);
    },
  });
  yield* takeAction(battle, {
    seat: state.turn,
    topic: 'objective',
    order: SETUP_ORDER,
    text: `Place supplies outside the deployment areas, over ${inches(OBJECTIVE_SPACING)} from the others.`,
    actors: [],
    actions: () => [action],
    // The edges are chosen later, so a counter near the middle line favours nobody.
    advise: (random) =>
      open.map((at) => ({
        answer: { action: 'objective', at },
        score: 3 * random.float() - Math.abs(at.y - table.height / 2),
        why: 'Places supplies',
      })),
  });
}
