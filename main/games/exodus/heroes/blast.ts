import type { Preview } from '../../../../shared/preview.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { isAlive } from '../infected/roster.ts';
import { has } from '../keywords.ts';
import { cellsOf } from '../position.ts';
import type { Exodus, Infected, Survivor, Token } from '../state.ts';
import { pointOf, shapeOf, terrainOf } from '../terrain.ts';
import { type Blow, landBlows } from './blows.ts';

/** Three squares by three, round corners and doorways as a shot goes, and up or down stairs. */
export function blastAt(battle: Exodus, centre: Cell): Cell[] {
  return [centre, ...neighbours(terrainOf(battle).ways('sight'), centre)];
}

export function caughtIn({ state }: Exodus, area: Cell[]): Infected[] {
  return state.infected.filter((unit) => area.includes(unit.at) && !unit.submerged);
}

export function blastRefusal(
  battle: Exodus,
  area: Cell[],
  hero: Survivor,
  step?: Cell,
): string | undefined {
  const endangered = battle.state.survivors.find((each) => {
    const cells = each === hero && step !== undefined ? [step] : cellsOf(battle, each);
    return cells.some((cell) => area.includes(cell));
  });
  return endangered && `${endangered.name} would be caught in the blast.`;
}

/** Nothing, for an item that does not explode. */
export function explosionOf({ content }: Exodus, token: Token): Blow | undefined {
  const card = entryOf(content.items, token.item);
  return (
    card.blast && { name: card.name, chart: card.blast, modifiers: [], flame: has(card, 'Flame') }
  );
}

export function previewBlast(battle: Exodus, area: Cell[]): Preview {
  return {
    areas: [{ id: 'blast', tone: 'bad', shape: shapeOf(battle, area) }],
    marks: caughtIn(battle, area).map(({ id }) => ({ piece: id, tone: 'bad' })),
  };
}

/** One roll against each infected in the area, whose first square is its centre. */
export function* explode(battle: Exodus, hero: Survivor, area: Cell[], blow: Blow): Rule {
  const at = pointOf(battle, area[0] ?? hero.at);
  const text = `The ${blow.name} goes off.`;
  battle.log({ kind: 'effect', style: blow.flame ? 'fire' : 'blast', at, radius: 1.5, text });
  for (const unit of caughtIn(battle, area)) {
    if (isAlive(battle, unit)) yield* landBlows(battle, hero, [blow], unit);
  }
}
