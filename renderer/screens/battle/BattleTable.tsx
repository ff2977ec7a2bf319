import { type ReactElement, useState } from 'react';
import { setFacing, turnBy } from '../../state/aiming.ts';
import { liveActions, promptOf, useBattle } from '../../state/battle.ts';
import { useChoices } from '../../state/choosing.ts';
import { clickTable, hoverTable } from '../../state/gestures.ts';
import { lessonPreview, useLesson } from '../../state/lesson.ts';
import { useStage } from '../../state/stage.ts';
import { attempt } from '../../ui/toasts.tsx';
import { draftPreview, merged, targetsOf } from './overlay.ts';
import { StageTable } from './Stage.tsx';

/** The same object for as long as its content is the same, so that the table is not redrawn. */
function useSteady<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const [kept, setKept] = useState({ text, value });
  if (kept.text === text) return kept.value;
  setKept({ text, value });
  return value;
}

export function BattleTable(): ReactElement {
  const state = useBattle();
  const choices = useChoices();
  const spot = useStage((stage) => stage.spot);
  const step = useLesson((lesson) => lesson.step);
  const { view, actor, inspected, pointed, hint, referee, busy } = state;
  const prompt = referee ? undefined : promptOf(state);
  const [viewSide] = useState(() =>
    Math.max(0, view?.seats.findIndex(({ player }) => player === 'person') ?? 0),
  );

  const studied = actor ? state.inspection : (state.glance?.inspection ?? state.inspection);
  const previews = [
    hint?.preview ?? pointed?.preview,
    studied?.preview,
    draftPreview(state, choices),
    lessonPreview(step, state),
  ];
  const preview = useSteady(merged(busy ? [] : [...previews, spot]));
  const targets = useSteady(targetsOf(prompt, state));
  const turns = prompt !== undefined && liveActions(state).some((action) => action.turns);
  return (
    <StageTable
      areas={prompt && state.menu?.areas}
      preview={preview}
      selected={referee ? inspected : (hint?.answer.actor ?? actor ?? inspected)}
      targets={targets}
      turning={turns || referee?.kind === 'move'}
      viewSide={viewSide}
      onHover={(hit) => attempt(hoverTable(hit))}
      onPick={(hit, gesture) => attempt(clickTable(hit, gesture))}
      onTurn={turnBy}
      onFacing={setFacing}
    />
  );
}
