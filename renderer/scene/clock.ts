interface Tween {
  start: number;
  duration: number;
  step: (share: number) => void;
  finish: () => void;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Runs animations by the time of day, so that a slow display drops frames and never drags. */
export class Clock {
  private readonly tweens = new Set<Tween>();
  private readonly wake: () => void;

  constructor(wake: () => void) {
    this.wake = wake;
  }

  get running(): boolean {
    return this.tweens.size > 0;
  }

  /** Calls `step` with a share from 0 to 1, ending with exactly 1, and then `done`. */
  start(duration: number, step: (share: number) => void, done?: () => void): void {
    const finish = (): void => {
      clearTimeout(timer);
      this.tweens.delete(tween);
      step(1);
      done?.();
      this.wake();
    };
    const tween = { start: performance.now(), duration, step, finish };
    // A hidden window gets no frames, and the battle must go on there too.
    const timer = setTimeout(finish, duration);
    this.tweens.add(tween);
    if (duration > 0) this.wake();
    else finish();
  }

  run(duration: number, step: (share: number) => void): Promise<void> {
    return new Promise((resolve) => this.start(duration, step, resolve));
  }

  tick(): void {
    const now = performance.now();
    for (const { start, duration, step } of this.tweens)
      step(Math.min(1, (now - start) / duration));
  }

  skip(): void {
    for (const tween of this.tweens) tween.finish();
  }
}
