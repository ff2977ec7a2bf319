import type { Square } from '../../../../shared/geometry.ts';
import type { Preview } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { entryOf } from '../../../content/lookup.ts';
import { type Action, type SquareChoice, squareAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { has } from '../keywords.ts';
import { cellsOf } from '../position.ts';
import { inSight, lineRefusal, rangeOf, rayOf } from '../sight.ts';
import { cardOf, type Exodus, type Gear, isGrappled, nextId, type Survivor } from '../state.ts';
import { cellAt, pointOf, shapeOf, siteOf, squareIn, terrainOf } from '../terrain.ts';
import { blastAt, blastRefusal, caughtIn, explode, previewBlast } from './blast.ts';
import { type Blow, oddsOf } from './blows.ts';
import { pay, termsOf } from './costs.ts';
import { discardGear } from './gear.ts';
import { previewStride, type Stride, strideOf, withStride } from './steps.ts';
import { activeOfKind } from './weapons.ts';

const THROWING_RANGE = 6;

interface Lob extends Stride {
  from: Cell;
  cell: Cell;
}

interface Missile {
  name: string;
  range: number;
  refusal(lob: Lob): string | undefined;
  preview(lob: Lob): Preview;
  land(lob: Lob): Rule;
}

function among(battle: Exodus, cells: () => Cell[]): { squares(): Square[]; areas(): Area[] } {
  return {
    squares: () => cells().map((cell) => squareIn(battle, cell)),
    areas: () => [{ id: 'range', tone: 'info', shape: shapeOf(battle, cells()) }],
  };
}

/** A throw is a quick fire action that no figure blocks. */
function throwAction(
  battle: Exodus,
  hero: Survivor,
  view: { id: string; counts: string; group?: string; hint: string },
  missile: Missile,
  declared: Cell | undefined,
): Action {
  function plan({ square, via }: SquareChoice): Lob | string {
    const stride = strideOf(battle, hero, via, declared);
    const cell = cellAt(battle, square);
    if (typeof stride === 'string') return stride;
    if (cell === undefined) return 'That is off the board.';
    const after = stride.step ?? hero.at;
    const from = lineRefusal(battle, after, cell, missile.range) ? hero.at : after;
    const lob = { ...stride, from, cell };
    return lineRefusal(battle, from, cell, missile.range) ?? missile.refusal(lob) ?? lob;
  }
  const from = declared ?? hero.at;
  const inRange = (cell: Cell): boolean =>
    rangeOf(battle, from, cell) <= missile.range &&
    inSight(battle, from, cell) &&
    !missile.refusal({ step: declared, from, cell });
  function* fly(lob: Lob): Rule {
    const text = `${hero.name} throws the ${missile.name}.`;
    battle.log({
      kind: 'attack',
      style: 'lob',
      text,
      piece: hero.id,
      at: pointOf(battle, lob.cell),
    });
    yield* missile.land(lob);
  }
  return squareAction({
    ...view,
    label: `Throw ${missile.name}`,
    ...termsOf(battle, hero, 'throw'),
    ...among(battle, () => siteOf(battle).grid.cells.filter(inRange)),
    plan,
    preview: (lob) => ({
      ...previewStride(battle, hero, lob),
      ...missile.preview(lob),
      rays: [rayOf(battle, lob.from, lob.cell)],
    }),
    *run(lob) {
      pay(battle, hero, 'throw');
      hero.turn.aim = null;
      yield* withStride(battle, hero, lob, fly(lob));
    },
  });
}

export function bombOf(
  battle: Exodus,
  gear: Gear,
): { blow: Blow; range: number; area: (cell: Cell) => Cell[] } {
  const card = cardOf(battle, gear);
  return {
    blow: {
      name: card.name,
      chart: card.quick ?? { kill: 8 },
      modifiers: [],
      flame: has(card, 'Flame'),
    },
    range: card.range ?? THROWING_RANGE,
    area: (cell) => (has(card, 'Area Effect') ? blastAt(battle, cell) : [cell]),
  };
}

function bombMissile(battle: Exodus, hero: Survivor, gear: Gear): Missile {
  const { blow, range, area } = bombOf(battle, gear);
  return {
    name: blow.name,
    range,
    refusal: ({ cell, step }) => blastRefusal(battle, area(cell), hero, step),
    preview({ cell }) {
      const caught = caughtIn(battle, area(cell));
      return {
        ...previewBlast(battle, area(cell)),
        lines: [`${caught.length} infected in the blast, with a roll against each.`],
        odds: caught[0] && oddsOf(battle, hero, [blow], caught[0]),
      };
    },
    *land({ cell }) {
      discardGear(hero, gear);
      battle.used(blow.name);
      yield* explode(battle, hero, area(cell), blow);
    },
  };
}

function catcherAt(battle: Exodus, thrower: Survivor, cell: Cell): Survivor | undefined {
  return battle.state.survivors.find(
    (other) =>
      other !== thrower &&
      other.item === null &&
      !isGrappled(battle, other) &&
      cellsOf(battle, other).includes(cell),
  );
}

/** A hero on the square takes the item, if it has a hand free. */
function release(battle: Exodus, hero: Survivor, item: string, cell: Cell): void {
  const catcher = catcherAt(battle, hero, cell);
  hero.item = null;
  if (!catcher) {
    battle.state.tokens.push({ id: nextId(battle.state, 'item'), item, at: cell });
    return;
  }
  catcher.item = item;
  battle.log({ kind: 'note', text: `${catcher.name} takes it.`, piece: catcher.id });
}

function itemMissile(battle: Exodus, hero: Survivor, item: string): Missile {
  return {
    name: entryOf(battle.content.items, item).name,
    range: THROWING_RANGE,
    refusal({ cell }) {
      if (cell === hero.at) return 'Throw it to another square.';
      return siteOf(battle).land[cell] || catcherAt(battle, hero, cell)
        ? undefined
        : 'It would sink.';
    },
    preview({ cell }) {
      const catcher = catcherAt(battle, hero, cell);
      return { lines: catcher && [`${catcher.name} would catch it.`] };
    },
    *land({ cell }) {
      release(battle, hero, item, cell);
    },
  };
}

export function throwActions(battle: Exodus, hero: Survivor, declared?: Cell): Action[] {
  const bomb = { id: 'throw', counts: 'Throw', hint: 'Single use. Figures do not block it.' };
  const actions = activeOfKind(battle, hero, 'thrown').map((gear) =>
    throwAction(battle, hero, bomb, bombMissile(battle, hero, gear), declared),
  );
  if (hero.item === null) return actions;
  const hint = 'Up to 6 squares. A hero with a free hand catches it.';
  const view = { id: 'throw-item', counts: 'Throw Item', group: 'Gear', hint };
  return [
    ...actions,
    throwAction(battle, hero, view, itemMissile(battle, hero, hero.item), declared),
  ];
}

export function placeActions(battle: Exodus, hero: Survivor): Action[] {
  const { item } = hero;
  if (item === null) return [];
  const { name } = entryOf(battle.content.items, item);
  const beside = (): Cell[] => neighbours(terrainOf(battle).ways('walk'), hero.at);
  const place = squareAction({
    id: 'place',
    counts: 'Place Item',
    label: `Place ${name}`,
    group: hero.npc ? undefined : 'Gear',
    hint: 'Put it down on an adjacent square.',
    ...termsOf(battle, hero, 'place'),
    ...among(battle, beside),
    plan({ square }) {
      const cell = beside().find((each) => each === cellAt(battle, square));
      return cell === undefined ? 'Choose an adjacent square.' : { cell };
    },
    *run({ cell }) {
      battle.log({ kind: 'note', text: `${hero.name} puts down the ${name}.`, piece: hero.id });
      release(battle, hero, item, cell);
    },
  });
  return [place];
}
