import type { Cell } from '../../../grid/grid.ts';
import { connectionsOf } from '../maps.ts';
import { declare, type Objective, score, tally } from '../mission.ts';
import { adjacentTo, flash, forceOf, note } from '../models.ts';
import { siteOf } from '../site.ts';
import { type Fight, type Model, STRAIN, sideName, type Token, VANGUARD } from '../state.ts';
import { addToken, removeToken, tokensOf } from '../tokens.ts';
import { walkField } from '../ways.ts';
import { guard, isVanguard, progress, WINNING } from './common.ts';

/** Objectives that are won by reaching or holding places. */

/** Trigger Happy: the objectives are triggered in order, each by a model that stands on it. */
export const triggersInOrder: Objective = {
  tasks: (battle) =>
    tokensOf(battle, 'objective').map((token, index) => ({
      kind: 'trigger',
      label: 'Trigger',
      hint: 'Trigger this part of the self-destruct sequence.',
      token,
      reach: 'on',
      cost: { kind: 'trigger' },
      crew: index === 0 ? 3 : 2,
      suits: isVanguard,
      refusal: () => (index > 0 ? 'The objectives must be triggered in order.' : undefined),
      worth: () => (index === 0 ? WINNING : 12) + 4 * battle.state.round,
      *run(model) {
        removeToken(battle, token);
        flash(battle, model, 'Triggered', `${model.name} triggers ${token.name}.`);
        if (score(battle, 'triggered') === 3)
          declare(battle, VANGUARD, 'The self-destruct sequence is running.');
      },
    })),
  goals: (battle, side) =>
    side === STRAIN
      ? tokensOf(battle, 'objective').map(({ cell, name }) => ({
          cells: [cell],
          name,
          worth: 14,
          crew: 1,
        }))
      : [],
  counters: (battle, side) =>
    side === VANGUARD ? progress('Triggered', tally(battle, 'triggered'), 3) : [],
};

/** Overrun: a strong-point with no Vanguard model next to it as a round ends is lost. */
export const strongPoints: Objective = {
  roundEnds(battle) {
    for (const token of tokensOf(battle, 'objective')) {
      if (adjacentTo(battle, [token.cell], forceOf(battle, VANGUARD)).length > 0) continue;
      removeToken(battle, token);
      score(battle, 'overrun');
      note(battle, `${token.name} is overrun.`, undefined, 'bad');
    }
    if (tokensOf(battle, 'objective').length === 0)
      declare(battle, STRAIN, 'Every strong-point has been overrun.');
  },
  goals: (battle, side) =>
    side === VANGUARD
      ? tokensOf(battle, 'objective').map((token) => guard(battle, token, 28, 12))
      : [],
  counters: (battle, side) =>
    side === STRAIN ? progress('Overrun', tally(battle, 'overrun'), 3) : [],
};

const DOORS_TO_CONTROL = 3;

function claimsOf(battle: Fight, side: number): Token[] {
  return tokensOf(battle, 'objective', side);
}

/** Doorcrasher: a section door belongs to the last side that moved through it. */
export const doorControl: Objective = {
  hear(battle, news) {
    if (news.kind !== 'crossed') return;
    const [cell] = connectionsOf(siteOf(battle)).find(({ id }) => id === news.door)?.beside ?? [];
    const claim = tokensOf(battle, 'objective').find((token) => token.cell === cell);
    if (cell === undefined || claim?.side === news.side) return;
    if (claim) removeToken(battle, claim);
    addToken(battle, 'objective', cell, news.side, `${sideName(news.side)} door`);
    note(battle, `The ${sideName(news.side)} takes control of a section door.`);
    if (claimsOf(battle, news.side).length >= DOORS_TO_CONTROL)
      declare(battle, news.side, 'Three section doors are under control.');
  },
  goals(battle, side) {
    const site = siteOf(battle);
    const held = claimsOf(battle, side).map(({ cell }) => cell);
    const wanted = connectionsOf(site).filter(({ beside }) => !held.includes(beside[0] ?? 0));
    // Each side of a door is a goal for the models that would have to go through it to get there.
    return wanted.flatMap(({ beside }) => {
      const sides = [...Map.groupBy(beside, (cell) => site.tileAt[cell]).values()];
      const steps = (cells: Cell[], { cell }: Model): number => walkField(battle, cells)[cell] ?? 0;
      return sides.map((cells) => ({
        cells,
        name: 'a section door',
        worth: 18,
        crew: 2,
        suits: (model: Model) => sides.some((other) => steps(other, model) < steps(cells, model)),
      }));
    });
  },
  counters: (battle, side) => progress('Doors', claimsOf(battle, side).length, DOORS_TO_CONTROL),
};
