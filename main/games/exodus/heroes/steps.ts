import type { Point } from '../../../../shared/geometry.ts';
import { squareAt } from '../../../../shared/geometry.ts';
import type { Preview } from '../../../../shared/preview.ts';
import { percent } from '../../../../shared/words.ts';
import { entryOf } from '../../../content/lookup.ts';
import { draw } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { stepCost } from '../../../grid/passages.ts';
import { chanceOfTakeDown, grab, grabZoneOf } from '../infected/grapple.ts';
import { isAlive } from '../infected/roster.ts';
import { inForwardSight } from '../infected/senses.ts';
import { hasPerk } from '../perks.ts';
import { angleTo, occupancy, seatOf } from '../position.ts';
import { rangeOf } from '../sight.ts';
import {
  type Exodus,
  type Infected,
  isGrappled,
  isStanding,
  type Survivor,
  takeOut,
} from '../state.ts';
import { cellAt, pointOf, siteOf, terrainOf } from '../terrain.ts';
import { searchCardView } from '../view/cards.ts';
import { barred } from './costs.ts';

/** When the face-up pile is reached it is shuffled. When that is gone too, so are the discards. */
export function* drawSearchCard(battle: Exodus, hero: Survivor, where: string): Rule {
  const { deck } = battle.state;
  if (deck.fresh.length === 0) {
    deck.fresh = (deck.under.length > 0 ? deck.under : deck.discards).splice(0);
    if (deck.fresh.length > 0) battle.log({ kind: 'note', text: 'The search deck is shuffled.' });
  }
  const id = yield* draw(deck.fresh);
  if (id === undefined) return battle.log({ kind: 'note', text: `There is nothing ${where}.` });
  const card = searchCardView(battle.content, id);
  hero.cards.push(id);
  battle.used(card.name);
  battle.log({
    kind: 'card',
    card,
    piece: hero.id,
    text: `${hero.name} finds ${card.name} ${where}.`,
  });
}

/** Remembers who has had the hero in front of them, which rules out an assassination. */
export function noteWitnesses(battle: Exodus, hero: Survivor): void {
  const { seenBy } = hero.turn;
  for (const unit of battle.state.infected) {
    if (!seenBy.includes(unit.id) && inForwardSight(battle, unit, hero.at)) seenBy.push(unit.id);
  }
}

function zonesCrossed(battle: Exodus, from: Cell, to: Cell): Infected[] {
  return battle.state.infected.filter((unit) => {
    if (rangeOf(battle, unit.at, from) > 1) return false;
    const zone = grabZoneOf(battle, unit);
    return zone.includes(from) && zone.includes(to);
  });
}

/** Those in whose grab zone a step both starts and ends. */
export function grabbersOf(battle: Exodus, hero: Survivor, from: Cell, to: Cell): Infected[] {
  return hasPerk(battle, hero, 'Slip Past') ? [] : zonesCrossed(battle, from, to);
}

/** A take-down in the hero move brings no bite until the infected move. */
export function* takeGrabTests(battle: Exodus, hero: Survivor, grabbers: Infected[]): Rule {
  for (const unit of grabbers) {
    if (isAlive(battle, unit) && isStanding(unit)) yield* grab(battle, unit, hero, true);
    if (isGrappled(battle, hero)) return;
  }
}

export function hasFinds({ state }: Exodus, hero: Survivor, cell: Cell): boolean {
  const item = hero.item === null && state.tokens.some(({ at }) => at === cell);
  return item || (!hero.npc && state.crates.includes(cell));
}

export function* collect(battle: Exodus, hero: Survivor): Rule {
  const { tokens, crates } = battle.state;
  const token = tokens.find(({ at }) => at === hero.at);
  if (token && hero.item === null) {
    takeOut(tokens, token);
    hero.item = token.item;
    const { name } = entryOf(battle.content.items, token.item);
    battle.log({
      kind: 'note',
      tone: 'good',
      piece: hero.id,
      text: `${hero.name} picks up the ${name}.`,
    });
  }
  if (hero.npc || !crates.includes(hero.at)) return;
  takeOut(crates, hero.at);
  battle.used('Crate');
  yield* drawSearchCard(battle, hero, 'in a crate');
}

/** Puts the hero on the next square, stepping onto or off the rib if need be. */
export function enter(battle: Exodus, hero: Survivor, cell: Cell): void {
  const { rib } = battle.state;
  noteWitnesses(battle, hero);
  if (hasPerk(battle, hero, 'Slip Past') && zonesCrossed(battle, hero.at, cell).length > 0) {
    battle.used('Slip Past');
  }
  hero.facing = angleTo(battle, hero.at, cell);
  hero.at = cell;
  takeOut(rib?.crew ?? [], hero.id);
  if (rib?.at === cell) rib.crew.push(hero.id);
}

export function stopRefusal(battle: Exodus, cell: Cell): string | undefined {
  return siteOf(battle).spawns.includes(cell) ? 'A hero may not stop on a spawn point.' : undefined;
}

/** Why the hero cannot go to a square that should be next to the last. */
export function stepRefusal(battle: Exodus, from: Cell, to: Cell): string | undefined {
  if (stepCost(terrainOf(battle).ways('walk'), from, to) === undefined) {
    return 'That is not one step away: walls, corners and doorways cannot be cut.';
  }
  return occupancy(battle)[to] ? 'That square is taken.' : undefined;
}

/** The one square of movement that comes free with a quick attack or a reload. */
export interface Stride {
  step?: Cell;
}

/** Reads the free step from an answer's waypoint, unless it has been declared beforehand. */
export function strideOf(
  battle: Exodus,
  hero: Survivor,
  via: Point[],
  declared?: Cell,
): Stride | string {
  const [waypoint] = via;
  if (declared !== undefined || !waypoint) return { step: declared };
  const step = cellAt(battle, squareAt(waypoint));
  if (step === undefined || via.length > 1) return 'Only one square of movement comes with this.';
  const refusal = barred(battle, hero, 'combine') ?? stepRefusal(battle, hero.at, step);
  return refusal ?? stopRefusal(battle, step) ?? { step };
}

/** The piece moves first, whatever the dice will say. Grab tests wait for the outcome. */
export function* withStride(battle: Exodus, hero: Survivor, { step }: Stride, deed: Rule): Rule {
  if (step === undefined) return yield* deed;
  const grabbers = grabbersOf(battle, hero, hero.at, step);
  const path = [pointOf(battle, hero.at), pointOf(battle, step)];
  enter(battle, hero, step);
  battle.log({ kind: 'move', text: '', piece: hero.id, path, facing: hero.facing });
  yield* collect(battle, hero);
  yield* deed;
  yield* takeGrabTests(battle, hero, grabbers);
}

/** A route with a flag wherever a grab test would be taken. */
export function previewWalk(
  battle: Exodus,
  hero: Survivor,
  cells: Cell[],
  label?: string,
): Preview {
  const end = cells.at(-1);
  if (end === undefined) return {};
  const flags = cells.flatMap((cell, index) =>
    grabbersOf(battle, hero, cells[index - 1] ?? hero.at, cell).map((unit) => ({
      at: pointOf(battle, cell),
      label: `Grab test: ${percent(chanceOfTakeDown(battle, hero, unit))} taken down`,
    })),
  );
  const path = [seatOf(battle, hero), ...cells.map((cell) => pointOf(battle, cell))];
  const facing = angleTo(battle, cells.at(-2) ?? hero.at, end);
  return {
    routes: [{ path, tone: flags.length > 0 ? 'warn' : 'good', label, flags }],
    ghosts: [{ piece: hero.id, at: pointOf(battle, end), facing }],
  };
}

export function previewStride(battle: Exodus, hero: Survivor, { step }: Stride): Preview {
  return step === undefined ? {} : previewWalk(battle, hero, [step]);
}
