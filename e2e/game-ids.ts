import { GAMES } from '../main/games/registry.ts';

export const GAME_IDS = GAMES.map(({ info }) => info.id);

/** A game in which each seat keeps secrets from the other. */
export const SECRETIVE_GAME = GAMES.findLast(({ secrets }) => secrets)!.info.id;
