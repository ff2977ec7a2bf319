import { type Point, squareAt } from '../../../shared/geometry.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { findEntry } from '../../content/lookup.ts';
import type { Dial, Referee } from '../../engine/game.ts';
import { dial } from '../../engine/vocabulary.ts';
import type { Cell } from '../../grid/grid.ts';
import type { Content } from './content.ts';
import { RIB } from './heroes/rib.ts';
import { addInfected, removeInfected } from './infected/roster.ts';
import { faceClosestHero, swims } from './infected/senses.ts';
import { DEATH, removeSurvivor } from './infection.ts';
import { achieve, checkObjectives, isAchieved } from './objectives.ts';
import { POWER_USES } from './perks.ts';
import { hullOf, occupancy, putSurvivor, straighten } from './position.ts';
import {
  cardOf,
  classOf,
  type Exodus,
  type Infected,
  isGrappled,
  missionOf,
  nextId,
  type Rib,
  type State,
  type Survivor,
  takeOut,
} from './state.ts';
import { cellAt, siteOf } from './terrain.ts';
import { crateId } from './view/pieces.ts';

const MOST_AP = 12;
const CRATE = 'crate';

function freeCell(battle: Exodus, at: Point, afloat: boolean, own?: Cell): Cell {
  const { land, water } = siteOf(battle);
  const cell = cellAt(battle, squareAt(at));
  if (cell === undefined || !(land[cell] || (afloat && water[cell])))
    throw new Refusal('It cannot stand there.');
  if (cell !== own && occupancy(battle)[cell]) throw new Refusal('That square is taken.');
  return cell;
}

function moveRib(battle: Exodus, rib: Rib, at: Point, facing: number | undefined): void {
  const berth = {
    at: cellAt(battle, squareAt(at)) ?? 0,
    heading: facing === undefined ? rib.heading : straighten(facing + 360),
  };
  const blocked = (cell: Cell): boolean =>
    !siteOf(battle).water[cell] ||
    battle.state.infected.some((unit) => unit.at === cell && !unit.holding);
  if (hullOf(battle, berth).some(blocked))
    throw new Refusal('The rib needs three clear squares of water.');
  Object.assign(rib, berth);
  for (const hero of battle.state.survivors)
    if (rib.crew.includes(hero.id)) putSurvivor(battle, hero, rib.at);
}

function move(battle: Exodus, piece: string, at: Point, facing?: number): void {
  const { survivors, infected, tokens, crates, rib } = battle.state;
  const hero = survivors.find(({ id }) => id === piece);
  const unit = infected.find(({ id }) => id === piece);
  const token = tokens.find(({ id }) => id === piece);
  const crate = crates.findIndex((cell) => crateId(cell) === piece);
  if (hero) {
    putSurvivor(
      battle,
      hero,
      freeCell(battle, at, false, rib?.crew.includes(piece) ? undefined : hero.at),
    );
    takeOut(rib?.crew ?? [], piece);
    hero.facing = facing ?? hero.facing;
  } else if (unit) {
    unit.at = freeCell(battle, at, swims(battle, unit), unit.holding ? undefined : unit.at);
    unit.holding = null;
    if (facing !== undefined) unit.facing = straighten(facing + 360);
  } else if (token) token.at = freeCell(battle, at, false);
  else if (crate >= 0) crates[crate] = freeCell(battle, at, false);
  else if (rib) moveRib(battle, rib, at, facing);
  checkObjectives(battle);
}

function remove(battle: Exodus, piece: string): void {
  const { state } = battle;
  if (piece === RIB) throw new Refusal('The rib can be moved, but not removed.');
  const hero = state.survivors.find(({ id }) => id === piece);
  const unit = state.infected.find(({ id }) => id === piece);
  if (hero) removeSurvivor(battle, hero, '');
  if (unit) removeInfected(battle, unit, '');
  state.tokens = state.tokens.filter(({ id }) => id !== piece);
  state.crates = state.crates.filter((cell) => crateId(cell) !== piece);
  checkObjectives(battle);
}

function add(battle: Exodus, id: string, _side: number, at: Point): void {
  const { state, content } = battle;
  const kind = findEntry(content.infected, id);
  const cell = freeCell(battle, at, kind?.swim !== undefined);
  if (kind) faceClosestHero(battle, addInfected(battle, id, cell));
  else if (id !== CRATE) state.tokens.push({ id: nextId(state, 'item'), item: id, at: cell });
  else if (!state.crates.includes(cell)) state.crates.push(cell);
}

function heroDials(battle: Exodus, hero: Survivor): Dial[] {
  const guns = hero.gear.filter((gear) => cardOf(battle, gear).kind === 'ballistic');
  const dials = [
    dial('ap', 'Action points', hero.turn.ap, [0, MOST_AP], (ap) =>
      Object.assign(hero.turn, { ap, over: false }),
    ),
    dial(
      'prone',
      'Prone',
      Number(hero.prone),
      [0, 1],
      (on) => (hero.prone = on === 1 || isGrappled(battle, hero)),
    ),
  ];
  if (hero.npc) return dials;
  return [
    ...dials,
    dial('infection', 'Infection', hero.infection, [0, DEATH], (to) => (hero.infection = to)),
    dial('powers', 'Power uses', hero.powersLeft, [0, POWER_USES], (to) => (hero.powersLeft = to)),
    ...guns.map((gun) => {
      const { name, rounds } = cardOf(battle, gun);
      return dial(gun.id, `${name} rounds`, gun.rounds, [0, rounds], (to) => (gun.rounds = to));
    }),
  ];
}

function infectedDials(battle: Exodus, unit: Infected): Dial[] {
  return [
    dial(
      'wounds',
      'Kill points taken',
      unit.wounds,
      [0, classOf(battle, unit).killPoints - 1],
      (to) => (unit.wounds = to),
    ),
    dial(
      'prone',
      'Knocked down',
      Number(unit.prone),
      [0, 1],
      (on) => (unit.prone = on === 1 && !unit.holding),
    ),
    dial('burnt', 'Burnt', Number(unit.burnt === true), [0, 1], (on) => (unit.burnt = on === 1)),
  ].filter(({ max }) => max > 0);
}

function missionDials(battle: Exodus): Dial[] {
  return missionOf(battle).objectives.map((objective) =>
    dial(objective.id, objective.text, Number(isAchieved(battle, objective.id)), [0, 1], (on) => {
      if (on === 1) achieve(battle, objective);
      else delete battle.state.achieved[objective.id];
    }),
  );
}

export const referee: Referee<State, Content> = {
  move,
  remove,
  add,
  units: ({ content }) => [
    ...[...content.infected, ...content.items].map(({ id, name }) => ({ id, name })),
    { id: CRATE, name: 'Crate' },
  ],
  dials(battle, piece) {
    if (piece === undefined) return missionDials(battle);
    const hero = battle.state.survivors.find(({ id }) => id === piece);
    const unit = battle.state.infected.find(({ id }) => id === piece);
    return hero ? heroDials(battle, hero) : unit ? infectedDials(battle, unit) : [];
  },
};
