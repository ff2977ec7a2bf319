import { type Figure, painted } from '../../../../shared/figure.ts';
import type { Point } from '../../../../shared/geometry.ts';
import type { PropLook } from '../../../../shared/looks.ts';
import type { Piece, Status } from '../../../../shared/scene.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Cell } from '../../../grid/grid.ts';
import { COMPASS } from '../content.ts';
import { explosionOf } from '../heroes/blast.ts';
import { RIB } from '../heroes/rib.ts';
import { allowanceOf, DEATH, stageOf } from '../infection.ts';
import { DEGREES, seatOf } from '../position.ts';
import {
  activeGear,
  cardOf,
  classOf,
  type Exodus,
  grapplersOf,
  HEROES,
  INFECTED,
  type Infected,
  isGrappled,
  type Survivor,
} from '../state.ts';
import { pointOf, terrainOf } from '../terrain.ts';
import {} from './cards.ts';

const BASE = { shape: 'circle', diameter: 0.8 } as const;
const HEIGHT = 1.3;
const FIN_HEIGHT = 0.6;
/** Grapplers stand round their victim, inside its square. */
const HUDDLE = { radius: 0.36, base: { shape: 'circle', diameter: 0.5 }, scale: 0.8 } as const;

export function figureOf(battle: Exodus, hero: Survivor): Figure {
  if (hero.npc) return entryOf(battle.content.npcs, hero.unit).figure;
  const [right = 'none', left = 'none'] = activeGear(hero).map((gear) => cardOf(battle, gear).held);
  return {
    ...painted(entryOf(battle.content.heroes, hero.unit).figure, hero.palette),
    right,
    left,
  };
}

function statusesOf(battle: Exodus, hero: Survivor): Status[] {
  const statuses: Status[] = [];
  const add = (name: string, tone: Status['tone'], text: string): number =>
    statuses.push({ name, tone, text });
  if (isGrappled(battle, hero))
    add('Grapple', 'bad', 'A bite test for each grappler, as the infected move begins.');
  else if (hero.prone) add('Prone', 'warn', 'Blocks no shots, and gets no grab test.');
  if (hero.infection > 0) {
    const text = `${allowanceOf(hero)} AP a turn. Dies in ${DEATH - hero.infection} rounds, or sooner if bitten.`;
    add(`Infected ${stageOf(hero)}`, 'bad', text);
  }
  if (hero.alert !== null)
    add('Alert', 'info', `Attacks whatever moves to the ${COMPASS[hero.alert / 2]}.`);
  if (hero.item !== null)
    add(entryOf(battle.content.items, hero.item).name, 'good', 'The item that it carries.');
  if (!terrainOf(battle).isActive(hero.at))
    add('Shut in', 'info', 'Waits until this room is activated.');
  return statuses;
}

function survivorPiece(battle: Exodus, hero: Survivor): Piece {
  const { phase, acting } = battle.state;
  return {
    id: hero.id,
    name: hero.name,
    side: HEROES,
    at: seatOf(battle, hero),
    facing: hero.facing,
    base: BASE,
    height: HEIGHT,
    figure: figureOf(battle, hero),
    prone: hero.prone,
    spent: phase === 'heroes' && (hero.turn.over || hero.turn.ap === 0),
    active: acting === hero.id && !hero.turn.over,
    statuses: statusesOf(battle, hero),
  };
}

function marksOn(unit: Infected): Status[] {
  const all: [unknown, Status][] = [
    [
      unit.prone,
      {
        name: 'Knocked down',
        tone: 'good',
        text: 'Does nothing until it stands in the end phase.',
      },
    ],
    [
      unit.submerged,
      { name: 'Dived', tone: 'warn', text: 'Cannot be attacked until it surfaces.' },
    ],
    [unit.burnt, { name: 'Burnt', tone: 'good', text: 'Cannot regenerate.' }],
    [
      unit.controlled,
      { name: 'Direct control', tone: 'bad', text: 'The Director moves it freely.' },
    ],
  ];
  return all.filter(([applies]) => applies).map(([, status]) => status);
}

function huddled(
  battle: Exodus,
  unit: Infected,
  victim: Survivor,
): Pick<Piece, 'at' | 'facing' | 'base'> {
  const pack = grapplersOf(battle, victim);
  const degrees = victim.facing + 90 + (360 * pack.indexOf(unit)) / pack.length;
  const { x, y, z } = seatOf(battle, victim);
  const angle = (degrees * Math.PI) / 180;
  const at: Point = {
    x: x + HUDDLE.radius * Math.cos(angle),
    y: y + HUDDLE.radius * Math.sin(angle),
    z,
  };
  return { at, facing: (degrees + 180) % 360, base: HUDDLE.base };
}

export function infectedFigure(battle: Exodus, unit: Infected): Figure {
  const { figure } = classOf(battle, unit);
  if (unit.risen === undefined) return figure;
  const { head, armour, build, palette } = entryOf(battle.content.heroes, unit.risen).figure;
  return { ...figure, head, armour, build, palette: { ...palette, skin: figure.palette.skin } };
}

function infectedPiece(battle: Exodus, unit: Infected): Piece {
  const { height, killPoints } = classOf(battle, unit);
  const victim = battle.state.survivors.find(({ id }) => id === unit.holding);
  const standing = { at: pointOf(battle, unit.at), facing: unit.facing * DEGREES, base: BASE };
  return {
    id: unit.id,
    name: unit.name,
    side: INFECTED,
    ...(victim ? huddled(battle, unit, victim) : standing),
    height: unit.submerged ? FIN_HEIGHT : height * (victim ? HUDDLE.scale : 1),
    figure: infectedFigure(battle, unit),
    wounds: killPoints > 1 ? { left: killPoints - unit.wounds, max: killPoints } : undefined,
    prone: unit.prone || unit.submerged,
    statuses: marksOn(unit),
  };
}

export function crateId(cell: Cell): string {
  return `crate-${cell}`;
}

function thing(battle: Exodus, id: string, name: string, prop: PropLook, cell: Cell): Piece {
  const base = { shape: 'rectangle', width: 0.6, depth: 0.6 } as const;
  return {
    id,
    name,
    prop,
    side: null,
    at: pointOf(battle, cell),
    facing: 90,
    base,
    height: 0.55,
    statuses: [],
  };
}

export function piecesOf(battle: Exodus): Piece[] {
  const { survivors, infected, crates, tokens, rib } = battle.state;
  const cans = tokens.filter((token) => explosionOf(battle, token));
  const pieces = [
    ...survivors.map((hero) => survivorPiece(battle, hero)),
    ...infected.map((unit) => infectedPiece(battle, unit)),
    ...crates.map((cell) => thing(battle, crateId(cell), 'Crate', 'crate', cell)),
    ...cans.map(({ id, item, at }) =>
      thing(battle, id, entryOf(battle.content.items, item).name, 'fuel-can', at),
    ),
  ];
  if (!rib) return pieces;
  const base = { shape: 'rectangle', width: 0.95, depth: 2.95 } as const;
  return [
    ...pieces,
    {
      ...thing(battle, RIB, 'The rib', 'boat', rib.at),
      base,
      height: 0.35,
      facing: rib.heading * DEGREES,
    },
  ];
}
