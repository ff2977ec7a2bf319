import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import type { Figure } from '../../shared/figure.ts';
import { bestTurn, onPlinth } from './studio.ts';
import { useMesh } from './use-mesh.ts';

const SPIN_MS = 6000;
const DEGREES_PER_PIXEL = 0.9;
const KEY_TURNS: Record<string, number> = {
  ArrowLeft: -15,
  ArrowDown: -15,
  ArrowRight: 15,
  ArrowUp: 15,
};

interface TurntableProps {
  figure: Figure;
  /** Width and height in CSS pixels. */
  size?: number;
  className?: string;
}

/** Turns once and comes to rest, so an idle screen draws nothing. Drag or arrow keys turn it. */
export function Turntable({ figure, size = 240, className }: TurntableProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [turn, setTurn] = useState(0);
  const [touched, setTouched] = useState(false);
  const mesh = useMesh(figure);
  const draw = useMemo(() => onPlinth(mesh), [mesh]);
  const facing = bestTurn(figure);
  const pixels = Math.round(size * Math.min(2, devicePixelRatio));

  useEffect(() => {
    const picture = new ImageData(draw(facing + turn, pixels), pixels);
    canvas.current?.getContext('2d')?.putImageData(picture, 0, 0);
  }, [draw, facing, turn, pixels]);

  useEffect(() => {
    if (touched || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function spin(): void {
      const share = Math.min(1, (performance.now() - start) / SPIN_MS);
      setTurn(180 * (1 - Math.cos(share * Math.PI)));
      if (share < 1) frame = requestAnimationFrame(spin);
    });
    return () => cancelAnimationFrame(frame);
  }, [touched]);

  function turnBy(degrees: number): void {
    setTouched(true);
    setTurn((current) => (((current + degrees) % 360) + 360) % 360);
  }

  return (
    <canvas
      ref={canvas}
      className={className}
      width={pixels}
      height={pixels}
      style={{ width: size, maxWidth: '100%', cursor: 'grab', touchAction: 'pan-y' }}
      tabIndex={0}
      role="slider"
      aria-label="Turn the miniature"
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={Math.round(turn % 360)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        if (event.buttons) turnBy(event.movementX * DEGREES_PER_PIXEL);
      }}
      onKeyDown={(event) => {
        const degrees = KEY_TURNS[event.key];
        if (degrees === undefined) return;
        event.preventDefault();
        turnBy(degrees);
      }}
    />
  );
}
