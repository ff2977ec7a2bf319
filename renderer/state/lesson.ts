import { create } from 'zustand';
import type { TutorialStep } from '../../shared/game-info.ts';
import type { Preview } from '../../shared/preview.ts';
import type { BattleState } from './battle.ts';
import { ringAt } from './places.ts';

const MOST_POINTED = 6;

/** The step of the guided first battle that is on show. */
export const useLesson = create<{ step?: TutorialStep }>(() => ({}));

/** Whether the player has done what a step waits for, between two states of the battle. */
export function isDone(step: TutorialStep, start: BattleState, now: BattleState): boolean {
  const fresh = now.lastAnswer !== start.lastAnswer ? now.lastAnswer : undefined;
  switch (step.until) {
    case undefined:
      return false;
    case 'select':
      return now.actor !== undefined && (now.actor !== start.actor || fresh !== undefined);
    case 'answer':
      return fresh !== undefined;
    case 'move':
    case 'attack':
      return fresh?.caused.includes(step.until) ?? false;
    case 'round':
      return (now.view?.scene.round ?? 0) > Math.max(1, start.view?.scene.round ?? 0);
  }
}

/** What a step points at on the board. */
export function lessonPreview(step: TutorialStep | undefined, state: BattleState): Preview {
  const { view, actor } = state;
  if (!step || !view) return {};
  const own = view.prompt?.seat ?? view.viewer;
  const { pieces, markers } = view.scene;
  if (step.show === 'marker') {
    const shown = markers.slice(0, MOST_POINTED);
    return { areas: shown.map(({ at, name }) => ringAt(at, 'warn', name, 1)) };
  }
  const friends = pieces.filter(({ side }) => side === own);
  const ready = view.prompt?.kind === 'action' ? view.prompt.actors : [];
  const friend =
    friends.find(({ id }) => (actor ? id === actor : ready.includes(id))) ?? friends[0];
  if (friend && (step.show === 'own-piece' || (step.show === 'reach' && !actor))) {
    return {
      marks: [{ piece: friend.id, tone: 'warn', label: actor ? 'Yours' : 'Click this one' }],
    };
  }
  if (step.show !== 'enemy' || !friend) return {};
  const away = ({ at }: typeof friend): number =>
    Math.hypot(at.x - friend.at.x, at.y - friend.at.y);
  const enemies = pieces.filter(({ side }) => side !== own && side !== null);
  const nearest = enemies.toSorted((a, b) => away(a) - away(b)).slice(0, 1);
  return { marks: nearest.map(({ id }) => ({ piece: id, tone: 'warn', label: 'An enemy' })) };
}
