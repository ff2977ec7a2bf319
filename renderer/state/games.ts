import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { GameSummary } from '../../shared/game-info.ts';
import { call } from '../transport.ts';

interface Games {
  games: GameSummary[];
  /** The game that the screen is about. Its accent and its rules reference are in use. */
  current?: GameSummary;
}

export const useGames = create<Games>(() => ({ games: [] }));

/** Reads the games again. A pack that adds scenarios calls for this. */
export async function loadGames(): Promise<void> {
  useGames.setState({ games: await call('games.list', {}) });
}

/** A game's accent, lightened where it would be too dark to read on our panels. */
export function accentOf(game: GameSummary): string {
  return `oklch(from ${game.accent} max(l, 0.76) min(c, 0.15) h)`;
}

/** Makes this the current game for as long as the calling screen is shown. */
export function useGameTheme(id: string | undefined): GameSummary | undefined {
  const game = useGames(({ games }) => games.find((each) => each.id === id));
  useLayoutEffect(() => {
    if (!game) return undefined;
    const { style } = document.documentElement;
    style.setProperty('--accent', accentOf(game));
    useGames.setState({ current: game });
    return () => {
      style.removeProperty('--accent');
      useGames.setState({ current: undefined });
    };
  }, [game]);
  return game;
}
