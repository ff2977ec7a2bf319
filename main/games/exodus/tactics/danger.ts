import { distanceAt, type Field } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { chanceOfTakeDown } from '../infected/grapple.ts';
import { speedOf } from '../infected/route.ts';
import { waysOf } from '../infected/senses.ts';
import { has } from '../keywords.ts';
import { openObjectives } from '../objectives.ts';
import { cellsOf, survivorsInPlay } from '../position.ts';
import { inSight } from '../sight.ts';
import { classOf, type Exodus, type Infected, isAboard, type Survivor } from '../state.ts';
import { fieldOf, siteOf } from '../terrain.ts';
import type { Errand } from './errands.ts';
import { styleOf } from './style.ts';

/** Everything is priced in squares of progress. A turn's sprinting is worth about six. */
const TAKE_DOWN = 9;
const BITE = 11;
const LIFE = 70;
const QUARRY_POINT = 9;
const MOST_THREATS = 10;
const NOTICE = 14;

export interface Threat {
  unit: Infected;
  field: Field;
  speed: number;
  /** Kill points left. */
  points: number;
  /** What it costs the team while it lives, wherever the hero goes. */
  nuisance: number;
  /** What its arrival would cost this hero, ashore and afloat. */
  harm: [number, number];
  /** The closest other survivor that it can reach: how far, and at what cost. */
  rival: { away: number; harm: number } | undefined;
}

function harmTo(battle: Exodus, hero: Survivor, unit: Infected, afloat: boolean): number {
  const kind = classOf(battle, unit);
  const grabs = chanceOfTakeDown(battle, hero, unit);
  if (afloat && kind.swim !== undefined) return grabs * LIFE * styleOf(battle).drowning;
  const bite = hero.npc ? 2 * LIFE : BITE + 2 * hero.infection;
  const bites = has(kind, 'Drag') ? 0 : (kind.bites * kind.bite) / 8;
  return grabs * (TAKE_DOWN + bites * bite) * Math.sqrt(kind.killPoints - unit.wounds);
}

function awayFrom(battle: Exodus, unit: Infected, field: Field, cells: Cell[]): number {
  const { water, transitions, grid } = siteOf(battle);
  const landbound = classOf(battle, unit).swim === undefined && water[cells[0] ?? 0];
  if (!landbound) return Math.min(...cells.map((cell) => distanceAt(field, cell)));
  const alongside = transitions.filter((at) =>
    cells.some((cell) => grid.offsets.includes(cell - at)),
  );
  return 1 + Math.min(99, ...alongside.map((cell) => distanceAt(field, cell)));
}

function arrives(
  battle: Exodus,
  { unit, speed }: Pick<Threat, 'unit' | 'speed'>,
  away: number,
  cell: Cell,
): boolean {
  if (away > speed + 1 || unit.prone) return false;
  const { walk, smell, swim } = classOf(battle, unit);
  const { water, land, transitions } = siteOf(battle);
  // A swimmer stops as it comes ashore.
  if (swim !== undefined && water[unit.at])
    return (
      !land[cell] ||
      transitions.some((at) => at === cell || siteOf(battle).grid.offsets.includes(cell - at))
    );
  return away <= walk + Math.max(1, smell) || inSight(battle, unit.at, cell);
}

function threatOf(battle: Exodus, hero: Survivor, unit: Infected, errand: Errand): Threat {
  const kind = classOf(battle, unit);
  const field = fieldOf(waysOf(battle, unit), unit.at);
  const speed = speedOf(battle, unit, true, siteOf(battle).water[unit.at] === 1);
  const points = kind.killPoints - unit.wounds;
  const rivals = survivorsInPlay(battle).flatMap((other) => {
    const away = awayFrom(battle, unit, field, cellsOf(battle, other));
    if (
      other.id === hero.id ||
      (other.id !== unit.holding && !arrives(battle, { unit, speed }, away, other.at))
    )
      return [];
    const ready = other.alert !== null || (!other.turn.over && other.turn.ap > 0);
    const helpless = ready && !other.npc ? 0.4 : 1;
    const held = other.id === unit.holding ? 1.8 : helpless;
    return [{ away, harm: held * harmTo(battle, other, unit, isAboard(battle, other)) }];
  });
  const quarry = openObjectives(battle).some(
    (each) => each.kind === 'kill' && each.unit === unit.unit,
  );
  const away = awayFrom(battle, unit, field, cellsOf(battle, hero));
  const ahead = errand.toGo(unit.at) < errand.toGo(hero.at) + 2;
  const style = styleOf(battle);
  const bother = ahead ? 3 * style.ahead : (speed > 5 ? 3 : 0.8) * style.behind;
  const nuisance = quarry
    ? QUARRY_POINT * points
    : bother * Math.min(1, 6 / (away + 1)) * Math.min(2, points);
  return {
    unit,
    field,
    speed,
    points,
    nuisance,
    harm: [harmTo(battle, hero, unit, false), harmTo(battle, hero, unit, true)],
    rival: rivals.sort((a, b) => a.away - b.away)[0],
  };
}

/** The infected that matter to this hero's turn, the nearest first. */
export function threatsTo(battle: Exodus, hero: Survivor, errand: Errand): Threat[] {
  const cells = cellsOf(battle, hero);
  return battle.state.infected
    .map((unit) => ({
      unit,
      away: awayFrom(battle, unit, fieldOf(waysOf(battle, unit), unit.at), cells),
    }))
    .filter(
      ({ unit, away }) => away <= NOTICE || (errand.voyage && inSight(battle, hero.at, unit.at)),
    )
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_THREATS)
    .map(({ unit }) => threatOf(battle, hero, unit, errand));
}

export interface Exposure {
  /** What the threat costs if the hero ends its turn here. */
  cost: number;
  /** The part of that which an alert could prevent, and the squares that it would move under one. */
  incoming: number;
  squares: number;
  /** It would come for this hero, and not for another. */
  mine: boolean;
}

/** `cells` is the hero's square, or the three of the rib with its centre first. */
export function exposureTo(battle: Exodus, threat: Threat, cells: Cell[]): Exposure {
  const { unit, rival, nuisance, speed } = threat;
  const away = awayFrom(battle, unit, threat.field, cells);
  const harm = threat.harm[cells.length > 1 ? 1 : 0];
  const mine =
    unit.holding === null &&
    arrives(battle, threat, away, cells[0] ?? 0) &&
    away <= (rival?.away ?? away);
  const incoming = mine ? harm : (rival?.harm ?? 0);
  const squares =
    unit.holding || unit.prone ? 0 : Math.min(speed, (mine ? away : (rival?.away ?? away)) - 1);
  return { cost: nuisance + incoming, incoming, squares, mine };
}
