import { useEffect, useEffectEvent, useState } from 'react';
import { create } from 'zustand';
import type { Input, MethodName, Output } from '../../shared/contract/index.ts';
import { call } from '../transport.ts';
import { messageOf } from '../ui/toasts.tsx';

export interface Query<Data> {
  /** While a new answer is on its way, this is still the last one. */
  data?: Data;
  error?: string;
  reload: () => void;
}

const useRefreshes = create(() => 0);

/** Asks every query on screen again, after a change that none of them made. */
export function refreshQueries(): void {
  useRefreshes.setState((count) => count + 1);
}

/** Calls a method, and again whenever the input's content or `version` changes. */
export function useCall<M extends MethodName>(
  method: M,
  input: Input<M>,
  version?: number | string,
): Query<Output<M>> {
  const [outcome, setOutcome] = useState<{ data?: Output<M>; error?: string }>({});
  const [reloads, setReloads] = useState(0);
  const ask = useEffectEvent(() => call(method, input));
  const key = JSON.stringify([method, input, version, reloads, useRefreshes()]);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (data) => wanted && setOutcome({ data }),
      (error: unknown) => wanted && setOutcome({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...outcome, reload: () => setReloads((count) => count + 1) };
}
