import { Refusal } from '../../shared/refusal.ts';
import type { Game } from '../engine/game.ts';
import { exodus } from './exodus/game.ts';
import { razing } from './razing/game.ts';
import { sedition } from './sedition/game.ts';
import { vanguard } from './vanguard/game.ts';

/** In the order of the home screen: vanguard, exodus, sedition, razing. */
export const GAMES: Game[] = [vanguard, exodus, sedition, razing];

export function gameOf(id: string, games: Game[] = GAMES): Game {
  const game = games.find(({ info }) => info.id === id);
  if (game) return game;
  const known = games.map(({ info }) => info.id).join(', ');
  throw new Refusal(`There is no game "${id}". The games are: ${known}.`);
}
