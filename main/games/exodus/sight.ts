import type { Ray } from '../../../shared/preview.ts';
import { type Cell, rangeBetween } from '../../grid/grid.ts';
import { type Blocker, type Screen, sees, trace } from '../../grid/sight.ts';
import { has } from './keywords.ts';
import { classOf, type Exodus, isAboard, isStanding, type Survivor } from './state.ts';
import { pointOf, siteOf, terrainOf } from './terrain.ts';

/** The squares whose figures block a hero's shots, with their names. */
export type Figures = ReadonlyMap<Cell, string>;

/** Prone figures, seekers and the crew of the rib block nothing. */
export function figuresAround(battle: Exodus, viewer: Survivor): Figures {
  const figures = new Map<Cell, string>();
  for (const each of battle.state.survivors) {
    if (each.id !== viewer.id && !each.prone && !isAboard(battle, each))
      figures.set(each.at, each.name);
  }
  for (const unit of battle.state.infected) {
    if (isStanding(unit) && !has(classOf(battle, unit), 'Low')) figures.set(unit.at, unit.name);
  }
  return figures;
}

/** Land stands above the water, so it blocks any line that has an end down there. */
function screenOf(battle: Exodus, from: Cell, to: Cell, figures?: Figures): Screen | undefined {
  const { land, water } = siteOf(battle);
  if (water[from] || water[to]) return (cell) => land[cell] === 1 || figures?.has(cell) === true;
  return figures && ((cell) => figures.has(cell));
}

function onStairs(battle: Exodus, from: Cell, to: Cell): boolean {
  return siteOf(battle).grid.links[from]?.includes(to) ?? false;
}

/** Without `figures`, this is the sight of the infected and of throws, which no figure blocks. */
export function inSight(battle: Exodus, from: Cell, to: Cell, figures?: Figures): boolean {
  const sight = terrainOf(battle).ways('sight');
  return onStairs(battle, from, to) || sees(sight, from, to, screenOf(battle, from, to, figures));
}

export function rangeOf(battle: Exodus, from: Cell, to: Cell): number {
  return onStairs(battle, from, to) ? 1 : rangeBetween(siteOf(battle).grid, from, to);
}

function nameOf(blocker: Blocker, figures: Figures | undefined): string {
  switch (blocker.kind) {
    case 'edge':
      return blocker.edge.kind === 'door' ? 'a closed door' : 'a wall';
    case 'square':
      return 'a solid obstacle';
    case 'floor':
      return 'the floor';
    case 'screen':
      return figures?.get(blocker.cell) ?? 'higher ground';
  }
}

export function rayOf(battle: Exodus, from: Cell, to: Cell, figures?: Figures): Ray {
  const ends = { from: pointOf(battle, from), to: pointOf(battle, to) };
  const sight = terrainOf(battle).ways('sight');
  const { blocker } = trace(sight, from, to, screenOf(battle, from, to, figures));
  if (!blocker || onStairs(battle, from, to)) return { ...ends, verdict: 'clear' };
  const label = `Blocked by ${nameOf(blocker, figures)}`;
  return { ...ends, verdict: 'blocked', stop: blocker.at, label };
}

/** Why one square cannot be shot or thrown at from another. */
export function lineRefusal(
  battle: Exodus,
  from: Cell,
  to: Cell,
  range: number | undefined,
  figures?: Figures,
): string | undefined {
  if (!inSight(battle, from, to, figures)) return `${rayOf(battle, from, to, figures).label}.`;
  const squares = rangeOf(battle, from, to);
  if (range !== undefined && squares > range)
    return `${squares} squares away: the range is ${range}.`;
  return undefined;
}
