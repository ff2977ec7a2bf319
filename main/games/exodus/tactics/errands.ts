import { entryOf } from '../../../content/lookup.ts';
import { distanceAt, pathTo, UNREACHED } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { Objective } from '../content.ts';
import { doorwaysAt } from '../doors.ts';
import type { Berth } from '../heroes/rib.ts';
import { isAchieved, openObjectives } from '../objectives.ts';
import { landingsOf, leastBy, survivorsInPlay } from '../position.ts';
import { placeOf } from '../site.ts';
import { type Exodus, isAboard, missionOf, type Survivor } from '../state.ts';
import { siteOf } from '../terrain.ts';
import { ANY_KEY, trekField, trekOf, voyageTo } from './routes.ts';
import { supplyOf } from './sharing.ts';
import { styleOf } from './style.ts';

/** A hero covers about this many squares for an action point. */
export const SQUARES_AN_AP = 1.5;
const ESCORT_GAP = 2;
const HUNTING_GAP = 5;
const LEASH = 3;
/** Stands in for the distance to a goal that cannot be reached. */
const LOST = 80;

interface Job {
  cells: Cell[];
  why: string;
  /** Only this survivor can do it. */
  owner?: Survivor;
  /** It needs a free hand. */
  fetch?: boolean;
  /** Everyone must go, and not just the nearest. */
  together?: boolean;
  /** How near is near enough. */
  gap?: number;
}

function keyOf({ content }: Exodus, hero: Survivor): string | undefined {
  return hero.item === null ? undefined : entryOf(content.items, hero.item).opens;
}

export function isNeeded(battle: Exodus, item: string): boolean {
  const wanted = missionOf(battle).objectives.some(
    (each) => each.item === item && !isAchieved(battle, each.id),
  );
  return wanted || entryOf(battle.content.items, item).opens !== undefined;
}

function withItem(battle: Exodus, item: string, then: Job): Job {
  const owner = battle.state.survivors.find((hero) => hero.item === item);
  if (owner) return { ...then, owner, together: false };
  const cells = battle.state.tokens.filter((token) => token.item === item).map(({ at }) => at);
  return { cells, fetch: true, why: `the ${entryOf(battle.content.items, item).name}` };
}

function jobFor(battle: Exodus, objective: Objective): Job {
  const { kind, at, item, unit } = objective;
  const { survivors, infected } = battle.state;
  const where = (all: { unit: string; at: Cell }[]): Cell[] =>
    all.filter((each) => each.unit === unit).map((each) => each.at);
  if (kind === 'rescue') return { cells: where(survivors), why: 'the rescue' };
  if (kind === 'kill')
    return { cells: where(infected), why: `the ${unit}`, together: true, gap: HUNTING_GAP };
  const exit = missionOf(battle).objectives.find((each) => each.kind === 'escape');
  const leaving = kind === 'escape' || kind === 'survive';
  const cells = placeOf(siteOf(battle), kind === 'survive' ? exit?.at : at);
  const job = { cells, why: leaving ? 'the way out' : 'the objective', together: leaving };
  return item === undefined ? job : withItem(battle, item, job);
}

/** A job behind a locked door is first a job for the key. */
function behindLocks(battle: Exodus, hero: Survivor, job: Job): Job {
  if (distanceAt(trekField(battle, job.cells), hero.at) !== UNREACHED) return job;
  const path = pathTo(trekOf(battle, ANY_KEY), trekField(battle, job.cells, ANY_KEY), hero.at);
  const lock = path
    .flatMap((cell) => doorwaysAt(battle, cell))
    .findLast(({ state, beyond }) => state === 'locked' && path.includes(beyond));
  const key = lock && battle.content.items.find(({ opens }) => opens === lock.door.lock);
  return key ? withItem(battle, key.id, { cells: job.cells, why: 'the locked door' }) : job;
}

function canDo(battle: Exodus, hero: Survivor, job: Job): boolean {
  if (job.owner) return job.owner.id === hero.id;
  if (hero.npc) return job.together === true && job.gap === undefined;
  return !job.fetch || hero.item === null || !isNeeded(battle, hero.item);
}

function forage(battle: Exodus, hero: Survivor): Job[] {
  const { lowSupply, foragingRange } = styleOf(battle);
  if (hero.npc || supplyOf(battle.content, hero) > lowSupply) return [];
  const { crates, searched } = battle.state;
  const rooms = siteOf(battle).regions.filter(
    ({ corridor, index }) => !corridor && !searched.includes(index),
  );
  const cells = [...crates, ...rooms.flatMap((room) => room.cells)];
  const close = distanceAt(trekField(battle, cells), hero.at) <= foragingRange;
  return close ? [{ cells, why: 'ammunition', owner: hero }] : [];
}

export interface Errand {
  why: string;
  /** It has to put down what it carries first. */
  fetch: boolean;
  /** Squares still to go from a square, or from the rib's centre. */
  toGo: (cell: Cell) => number;
  /** Set while the rib should be driven: squares still to go from a berth. */
  voyage?: (berth: Berth) => number;
}

function byBoat(battle: Exodus, job: Job): Errand {
  const { rib } = battle.state;
  const quay = trekField(battle, landingsOf(battle));
  const ready = survivorsInPlay(battle).every(
    (each) => isAboard(battle, each) || distanceAt(quay, each.at) === UNREACHED,
  );
  const costs = voyageTo(battle, job.cells);
  const voyage = (berth: Berth): number => Math.min(LOST, SQUARES_AN_AP * costs(berth));
  const rest = rib ? voyage(rib) : 0;
  const toGo = (cell: Cell): number =>
    rest + (cell === rib?.at ? 0 : 2 + Math.min(LOST, distanceAt(quay, cell)));
  return { why: job.why, fetch: false, toGo, voyage: ready ? voyage : undefined };
}

function onFoot(battle: Exodus, hero: Survivor, job: Job, leads: boolean): Errand {
  const field = trekField(battle, job.cells, leads ? keyOf(battle, hero) : ANY_KEY);
  const wards = hero.npc ? [] : survivorsInPlay(battle).filter(({ npc }) => npc);
  // Nobody runs far ahead of an NPC.
  const leash = wards.map(
    ({ at, turn }) => Math.min(LOST, distanceAt(field, at)) - (turn.over ? LEASH : 2 * LEASH),
  );
  const gap = Math.max(job.gap ?? (leads ? 0 : ESCORT_GAP), ...leash);
  const ashore = (cell: Cell): number => {
    const left = Math.min(LOST, distanceAt(field, cell));
    // An escort keeps off the goal and out of doorways.
    const blocks = !leads && (left === 0 || doorwaysAt(battle, cell).length > 0);
    return Math.max(gap, left) + (blocks ? 1.5 : 0);
  };
  const fromRib = 2 + Math.min(LOST, ...landingsOf(battle).map(ashore));
  const toGo = (cell: Cell): number => (cell === battle.state.rib?.at ? fromRib : ashore(cell));
  return { why: job.why, fetch: leads && job.fetch === true, toGo };
}

function walkTo(battle: Exodus, hero: Survivor, job: Job): number {
  const field = trekField(battle, job.cells, ANY_KEY);
  const starts = isAboard(battle, hero) ? landingsOf(battle) : [hero.at];
  return Math.min(UNREACHED, ...starts.map((cell) => distanceAt(field, cell)));
}

/** The nearest job that the survivor can do. With none, it escorts whoever has one. */
export function errandOf(battle: Exodus, hero: Survivor): Errand {
  const jobs = openObjectives(battle).map((each) =>
    behindLocks(battle, hero, jobFor(battle, each)),
  );
  const leaving = jobs.every(({ together }) => together);
  const own = [
    ...jobs.filter((job) => canDo(battle, hero, job)),
    ...(leaving ? [] : forage(battle, hero)),
  ];
  const [job] = leastBy(own.length > 0 ? own : jobs, (each) => walkTo(battle, hero, each));
  if (!job) return { why: 'safety', fetch: false, toGo: () => 0 };
  const away = walkTo(battle, hero, job);
  if (away === UNREACHED && battle.state.rib) return byBoat(battle, job);
  const [nearest] = leastBy(
    survivorsInPlay(battle).filter((each) => canDo(battle, each, job)),
    (each) => walkTo(battle, each, job),
  );
  const leads = own.includes(job) && (job.together === true || nearest?.id === hero.id);
  return onFoot(battle, hero, hero.npc && job.gap ? { ...job, gap: 2 * job.gap } : job, leads);
}
