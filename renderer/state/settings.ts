import { z } from 'zod';
import { create } from 'zustand';
import { ordersSchema } from '../../shared/battle.ts';
import type { Quality } from '../scene/contract.ts';
import { coloursFor, sideColour } from '../scene/palette.ts';
import { detectQuality } from '../scene/quality.ts';
import { setMuted } from '../scene/sound.ts';
import { call } from '../transport.ts';
import { attempt } from '../ui/toasts.tsx';

const SPEEDS = { slow: 0.6, normal: 1, fast: 2.2, instant: Infinity };

/** A value that is missing or damaged falls back by itself, and leaves the others alone. */
const settingsSchema = z.object({
  quality: z.enum(['auto', 'low', 'high']).catch('auto'),
  speed: z.enum(['auto', 'slow', 'normal', 'fast', 'instant']).catch('auto'),
  sound: z.boolean().catch(true),
  scale: z.number().min(0.75).max(1.5).catch(1),
  colourBlind: z.boolean().catch(false),
  follow: z.boolean().catch(true),
  folded: z.array(z.string()).catch([]),
  orders: z.record(z.string(), ordersSchema).catch({}),
});
export type Settings = z.infer<typeof settingsSchema>;

export const useSettings = create<Settings>(() => settingsSchema.parse({}));

let detected: Quality | undefined;

export function qualityOf({ quality }: Settings): Quality {
  if (quality !== 'auto') return quality;
  detected ??= detectQuality();
  return detected;
}

/** Until the player picks a speed, the system's wish for reduced motion decides. */
export function speedOf({ speed }: Settings): keyof typeof SPEEDS {
  if (speed !== 'auto') return speed;
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'normal';
}

/** How many times faster than normal events play out. */
export function playSpeed(): number {
  return SPEEDS[speedOf(useSettings.getState())];
}

function applySettings(settings: Settings): void {
  useSettings.setState(settings);
  const { style, dataset } = document.documentElement;
  style.setProperty('--scale', String(settings.scale));
  style.setProperty('--speed', String(Math.min(playSpeed(), 100)));
  dataset.palette = settings.colourBlind ? 'colour-blind' : 'standard';
  dataset.motion = speedOf(settings) === 'instant' ? 'off' : 'on';
  setMuted(!settings.sound);
}

export async function loadSettings(): Promise<void> {
  applySettings(settingsSchema.parse(await call('settings.get', {})));
}

export function changeSettings(values: Partial<Settings>): void {
  applySettings({ ...useSettings.getState(), ...values });
  attempt(call('settings.set', { values: useSettings.getState() }));
}

/** Gives each side's colour, as on the rims of its bases. */
export function useSideColour(): (side: number | null | undefined) => string {
  const colours = coloursFor(useSettings((settings) => settings.colourBlind));
  return (side) => sideColour(colours, side);
}
