import { Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Option } from '../../../shared/prompt.ts';
import { flipToggle } from '../../state/aiming.ts';
import { togglesOf, useBattle } from '../../state/battle.ts';
import { Button } from '../../ui/Button.tsx';

/** The toggles of the actions in reach, each with its number key and whether it is on. */
export function useToggles(): (Option & { key: number; on: boolean })[] {
  const chosen = useBattle((state) => state.toggles);
  return useBattle(useShallow(togglesOf)).map((toggle, index) => ({
    ...toggle,
    key: index + 1,
    on: chosen.includes(toggle.id) && !toggle.ruledOut,
  }));
}

export function Toggles(): ReactNode {
  return useToggles().map(({ id, label, hint, ruledOut, key, on }) => (
    <Button
      key={id}
      variant="quiet"
      size="small"
      icon={on ? SquareCheck : Square}
      aria-pressed={on}
      aria-keyshortcuts={String(key)}
      data-toggle={id}
      tip={`${hint ?? label} (key ${key})`}
      ruledOut={ruledOut}
      onClick={() => flipToggle(id)}
    >
      {label}
    </Button>
  ));
}
