import { counted } from '../../../../shared/words.ts';
import { entryOf } from '../../../content/lookup.ts';
import { rollOne } from '../../../engine/dice.ts';
import { pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { distanceAt, distances, pathTo, UNREACHED } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { D8, type TurnSpawn } from '../content.ts';
import { has } from '../keywords.ts';
import { freeCellsNear, leastBy, ribCells } from '../position.ts';
import { placeOf } from '../site.ts';
import { type Exodus, INFECTED, type Infected, inEffect, missionOf } from '../state.ts';
import { pointOf, siteOf } from '../terrain.ts';
import { moveInfected } from './move.ts';
import { placeRoamer, placeSeeker } from './placing.ts';
import { addInfected, miniaturesLeft } from './roster.ts';
import { obstaclesFor, rangeOfMove, speedOf } from './route.ts';
import { distanceToHeroes, faceClosestHero, quarryOf, waysOf } from './senses.ts';

export function describeSpawn({ content }: Exodus, row: TurnSpawn): string {
  if (row.kind === 'nothing') return 'nothing';
  if (row.kind === 'point') {
    const name = entryOf(content.infected, row.unit).name.toLowerCase();
    return `${counted(row.count, name)} at ${row.point}`;
  }
  return row.kind === 'roamer' ? 'a roamer' : 'a seeker, or else a roamer';
}

/** Roughly how much a result would trouble the heroes. */
function menaceOf(battle: Exodus, row: TurnSpawn): number {
  if (row.kind !== 'point') return row.kind === 'nothing' ? 0 : 1;
  const { charge, killPoints } = entryOf(battle.content.infected, row.unit);
  const [at = 0] = placeOf(siteOf(battle), row.point);
  const scout = { id: '', name: '', facing: 0, prone: false, wounds: 0, holding: null };
  const away = distanceToHeroes(battle, { ...scout, unit: row.unit, at });
  return (Math.min(row.count, miniaturesLeft(battle, row.unit)) * charge * killPoints) / (away + 1);
}

function* spawnResult(battle: Exodus): Rule<TurnSpawn | undefined> {
  const chart = missionOf(battle).turnSpawn;
  if (inEffect(battle, 'Stage Direction')) {
    const row = yield* pickOne({
      seat: INFECTED,
      topic: 'spawn-result',
      text: 'Choose the result of the spawn roll.',
      options: chart.map((value, index) => ({
        id: `${index + 1}`,
        label: `${index + 1}: ${describeSpawn(battle, value)}`,
        value,
      })),
      score: (each) => menaceOf(battle, each),
    });
    battle.log({ kind: 'note', text: `The Director chooses ${describeSpawn(battle, row)}.` });
    return row;
  }
  const face = yield* rollOne(D8, 'Turn spawn');
  const row = chart[face - 1];
  const text = `Turn spawn: ${row ? describeSpawn(battle, row) : 'nothing'}.`;
  battle.log({ kind: 'roll', text, sides: D8, dice: [{ face }] });
  return row;
}

function freshenFirstArrival(battle: Exodus): void {
  const site = siteOf(battle);
  const fresh = battle.content.infected.find((each) => has(each, 'Fresh'));
  const first = battle.state.arrivals.find(({ point }) => site.land[placeOf(site, point)[0] ?? 0]);
  if (fresh && first && miniaturesLeft(battle, fresh.id) > 0) first.unit = fresh.id;
}

/** Roamers and seekers are placed now. The rest queue up to step onto the board one by one. */
export function* rollTurnSpawn(battle: Exodus): Rule {
  for (let rolls = inEffect(battle, 'Horde') ? 2 : 1; rolls > 0; rolls--) {
    const row = yield* spawnResult(battle);
    if (!row || row.kind === 'nothing') continue;
    const { kind, unit, count, point = '' } = row;
    if (kind === 'point') {
      battle.state.arrivals.push(...Array.from({ length: count }, () => ({ unit, point })));
    } else if (kind === 'roamer' || !placeSeeker(battle)) yield* placeRoamer(battle, unit);
  }
  if (inEffect(battle, 'Lurker')) {
    const usual = missionOf(battle).turnSpawn.find(({ kind }) => kind === 'roamer');
    yield* placeRoamer(battle, usual?.unit ?? 'zombie');
  }
  if (inEffect(battle, 'Fresh Blood')) freshenFirstArrival(battle);
}

/** Shoves the queue on the spawn point along by one, towards the nearest free square. */
function pushForward(battle: Exodus, newcomer: Infected): boolean {
  const { grid } = siteOf(battle);
  const ways = waysOf(battle, newcomer);
  const blocked = new Uint8Array(grid.size);
  const fixed = [...battle.state.survivors.map(({ at }) => at), ...battle.state.crates];
  for (const cell of [...fixed, ...ribCells(battle)]) blocked[cell] = 1;
  const costs = distances(ways, [newcomer.at], { blocked });
  const taken = obstaclesFor(battle, newcomer);
  const free = grid.cells.filter((cell) => !taken[cell] && costs[cell] !== UNREACHED);
  const nearest = leastBy(free, (cell) => distanceAt(costs, cell));
  const [gap] = leastBy(nearest, (at) => distanceToHeroes(battle, { ...newcomer, at }));
  if (gap === undefined) return false;
  let ahead = gap;
  for (const cell of pathTo(ways, costs, gap).reverse().slice(1)) {
    const unit = battle.state.infected.find((each) => each !== newcomer && each.at === cell);
    if (unit) {
      unit.at = ahead;
      const path = [pointOf(battle, cell), pointOf(battle, ahead)];
      battle.log({ kind: 'move', text: `${unit.name} is pushed forward.`, piece: unit.id, path });
    }
    ahead = cell;
  }
  return true;
}

/** A charging newcomer passes through the unit on the spawn point, if it can get clear. */
function canPassThrough(battle: Exodus, unit: Infected): boolean {
  if (!quarryOf(battle, unit).charging) return false;
  const speed = speedOf(battle, unit, true, siteOf(battle).water[unit.at] === 1);
  return rangeOfMove(battle, unit, speed - 1, true).stops.length > 0;
}

function entranceAt(battle: Exodus, point: string): Cell | undefined {
  const [cell] = placeOf(siteOf(battle), point);
  if (cell === undefined) return undefined;
  const held = [...battle.state.survivors.map(({ at }) => at), ...ribCells(battle)];
  return held.includes(cell) ? freeCellsNear(battle, cell)[0] : cell;
}

/** One spawned unit steps onto the board, moves and attacks. */
export function* arrive(
  battle: Exodus,
  { unit: kind, point }: { unit: string; point: string },
): Rule {
  const at = entranceAt(battle, point);
  if (at === undefined || miniaturesLeft(battle, kind) <= 0) return;
  const unit = addInfected(battle, kind, at);
  const crowded = obstaclesFor(battle, unit)[at] === 1 && !canPassThrough(battle, unit);
  if (crowded && !pushForward(battle, unit)) {
    battle.state.infected.pop();
    return;
  }
  faceClosestHero(battle, unit);
  const text = `${unit.name} steps onto the board at ${point}.`;
  battle.log({ kind: 'appear', text, piece: unit.id, at: pointOf(battle, at) });
  yield* moveInfected(battle, unit, true);
}
