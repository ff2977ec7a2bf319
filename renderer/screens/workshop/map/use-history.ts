import { useState } from 'react';

const DEPTH = 200;

export interface History<T> {
  present: T;
  change: (next: T) => void;
  /** Absent when there is nothing to go back or forward to. */
  undo?: () => void;
  redo?: () => void;
}

/** A value with undo and redo. `onChange` hears of every new present, however it came about. */
export function useHistory<T>(initial: T, onChange: (present: T) => void): History<T> {
  const [{ states, place }, setHistory] = useState({ states: [initial], place: 0 });
  const present = states[place] ?? initial;

  function stepTo(to: number): (() => void) | undefined {
    const state = states[to];
    if (state === undefined) return undefined;
    return () => {
      setHistory({ states, place: to });
      onChange(state);
    };
  }

  return {
    present,
    change(next) {
      if (JSON.stringify(next) === JSON.stringify(present)) return;
      const kept = [...states.slice(0, place + 1), next].slice(-DEPTH);
      setHistory({ states: kept, place: kept.length - 1 });
      onChange(next);
    },
    undo: stepTo(place - 1),
    redo: stepTo(place + 1),
  };
}
