import type { Api } from '../main/api/api.ts';
import { simulatedBattle } from '../main/api/commands.ts';
import { loadContent } from '../main/content/packs.ts';
import type { Game } from '../main/engine/game.ts';
import { SETUP_ORDER } from '../main/engine/prompts.ts';
import { scenarioOf } from '../main/engine/setup.ts';
import { sceneFor } from '../main/engine/views.ts';
import { selfPlay } from '../main/opponent/self-play.ts';
import type { BattleView } from '../shared/battle.ts';

const LOOK_EVERY = 25;
const busiest = new Map<Game, string>();

/** The most models that were on the board at once, in one battle between `easy` players. */
function crowdOf(game: Game, content: unknown, scenario: string): number {
  const context = simulatedBattle(game, content, { scenario, seed: 1, players: ['easy'] }, 0);
  let most = 0;
  selfPlay(game, context, (runner) => {
    if (runner.inputs % LOOK_EVERY === 0)
      most = Math.max(most, sceneFor(runner, null).pieces.length);
  });
  return most;
}

export function busiestScenario(game: Game): string {
  const known = busiest.get(game);
  if (known !== undefined) return known;
  const content = loadContent(game.content);
  const crowds = game
    .scenarios(content)
    .map(({ id }) => ({ id, crowd: crowdOf(game, content, id) }));
  const found = crowds.sort((a, b) => b.crowd - a.crowd)[0]?.id ?? game.info.firstScenario;
  busiest.set(game, found);
  return found;
}

/** Deployed, with a person in every seat, so that every prompt can be hovered and answered. */
export async function openBattle(
  api: Api,
  game: Game,
  {
    seed = 1,
    scenario = game.info.firstScenario,
    map,
  }: { seed?: number; scenario?: string; map?: string },
): Promise<BattleView> {
  const seats = scenarioOf(game, loadContent(game.content), scenario).seats.map(() => ({
    player: 'person' as const,
    orders: { [SETUP_ORDER]: 'auto' as const },
  }));
  return (await api.ask('battle.create', { game: game.info.id, scenario, seed, seats, map })).view;
}

export async function playOn(api: Api, { id, revision }: BattleView): Promise<BattleView> {
  return (await api.ask('battle.auto', { id, revision })).view;
}

/** Plays on to a prompt for an action, between two steps, where the referee may step in. */
export async function nextAction(api: Api, from: BattleView): Promise<BattleView> {
  let view = from;
  while (!view.result && (view.prompt?.kind !== 'action' || view.noOverride))
    view = await playOn(api, view);
  return view;
}
