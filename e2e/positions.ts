import type { BattleView, Player, Update } from '../shared/battle.ts';
import type { Answer } from '../shared/prompt.ts';
import type { App } from './harness/app.ts';

/** An answer that the first seat gave, with the prompt's view before it and what it led to. */
export interface Step {
  before: BattleView;
  answer: Answer;
  update: Update;
}

const MOST_STEPS = 400;
const SEEDS = [1, 2, 3, 4];

function cite({ id, revision }: BattleView) {
  return { id, revision };
}

/** The game's first scenario, deployed, with free undo. */
export async function createBattle(
  app: App,
  game: string,
  seed: number,
  players: Player[],
): Promise<BattleView> {
  const { firstScenario } = (await app.call('games.list', {})).find(({ id }) => id === game)!;
  const seats = players.map((player) => ({ player, orders: { setup: 'auto' as const } }));
  const setup = { game, scenario: firstScenario, seed, seats, freeUndo: true };
  return (await app.call('battle.create', setup)).view;
}

/**
 * Plays on the computer's advice, away from the screen, until `wanted` holds for the latest steps.
 * That battle is then the one that Continue opens. Returns its steps.
 */
export async function playUntil(
  app: App,
  game: string,
  wanted: (steps: Step[]) => boolean,
): Promise<Step[]> {
  for (const seed of SEEDS) {
    let view = await createBattle(app, game, seed, ['person', 'normal']);
    const steps: Step[] = [];
    while (!view.result && steps.length < MOST_STEPS) {
      if (view.thinking !== undefined) {
        view = (await app.call('battle.think', cite(view))).view;
        continue;
      }
      const { answer } = await app.call('battle.hint', { id: view.id });
      const update = await app.call('battle.answer', { ...cite(view), answer });
      steps.push({ before: view, answer, update });
      if (wanted(steps)) return steps;
      view = update.view;
    }
  }
  throw new Error(`No battle of ${game} came to the wanted position.`);
}

/** Takes back the last few of these steps. */
export async function takeBack(app: App, steps: Step[], count: number): Promise<void> {
  let { view } = steps.at(-1)!.update;
  for (let undone = 0; undone < count; undone++)
    view = (await app.call('battle.undo', cite(view))).view;
}

/** Whether the step's actor did this. */
export function did(step: Step | undefined, kind: 'move' | 'attack'): boolean {
  const events = step?.update.frames.flatMap((frame) => frame.events) ?? [];
  return events.some((event) => event.kind === kind && event.piece === step?.answer.actor);
}
