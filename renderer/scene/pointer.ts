import { Vector2 } from 'three';
import { bearing } from '../../shared/geometry.ts';
import type { Gesture, Hit } from './contract.ts';
import { listenToKeys } from './keys.ts';
import type { Stage } from './stage.ts';

type Mode = 'pan' | 'orbit' | 'face' | 'measure' | 'drag';

interface Press {
  mode: Mode;
  hit: Hit | null;
  start: Vector2;
  last: Vector2;
  dragged: boolean;
  facing?: number;
}

/** Pixels that a press may wander and still be a click. */
const SLOP = 6;
const RADIANS_PER_PIXEL = 0.006;
const TURN_STEP = 15;
const LINE_PIXELS = 33;

function gestureOf(event: PointerEvent): Gesture {
  return { button: event.button, shift: event.shiftKey };
}

/** Turns the mouse, the trackpad and the keys into camera moves and reported gestures. */
export function listen(canvas: HTMLCanvasElement, stage: Stage): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const held = listenToKeys(stage, signal);
  let press: Press | undefined;

  function pixelOf({ clientX, clientY }: MouseEvent): Vector2 {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return new Vector2((clientX - left) / width, (clientY - top) / height).multiply(stage.rig.size);
  }

  function modeFor(event: PointerEvent, hit: Hit | null): Mode {
    const { drag, ruler, turning } = stage.props;
    if (event.button === 2 || event.altKey) return 'orbit';
    if (event.button !== 0 || !hit) return 'pan';
    if (ruler || held.has('KeyM')) return 'measure';
    if (drag?.start(hit, gestureOf(event))) return 'drag';
    return turning ? 'face' : 'pan';
  }

  function hover(hit: Hit | null): void {
    stage.setHovered(hit?.target);
    const pointing = hit?.target !== undefined;
    canvas.style.cursor = stage.props.ruler ? 'crosshair' : pointing ? 'pointer' : '';
    stage.props.onHover?.(hit);
  }

  function down(event: PointerEvent): void {
    const start = pixelOf(event);
    const hit = stage.hitAt(start);
    stage.setMeasure(undefined);
    press = { mode: modeFor(event, hit), hit, start, last: start, dragged: false };
    canvas.setPointerCapture(event.pointerId);
  }

  function dragTo(current: Press, pixel: Vector2): void {
    const { mode, hit, last } = current;
    if (mode === 'pan') stage.viewpoint.steer((rig) => rig.pan(last, pixel));
    if (mode === 'orbit') {
      const { x, y } = pixel.clone().sub(last).multiplyScalar(RADIANS_PER_PIXEL);
      stage.viewpoint.steer((rig) => rig.orbit(-x, y));
    }
    if (mode === 'face' && hit) {
      const towards = stage.rig.onPlane(pixel, hit.at.z);
      if (towards) current.facing = bearing(hit.at, { x: towards.x, y: towards.z });
      if (current.facing !== undefined) stage.props.onFacing?.(current.facing);
    }
    const now = mode === 'measure' || mode === 'drag' ? stage.hitAt(pixel) : null;
    if (now && hit && mode === 'measure') stage.setMeasure({ from: hit.at, to: now.at });
    if (now && mode === 'drag') stage.props.drag?.move(now);
    current.last = pixel;
  }

  function move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    if (!press) {
      hover(stage.hitAt(pixel));
      return;
    }
    press.dragged ||= pixel.distanceTo(press.start) > SLOP;
    if (press.dragged) dragTo(press, pixel);
  }

  function up(event: PointerEvent): void {
    if (!press) return;
    const { mode, hit, dragged, facing } = press;
    press = undefined;
    if (mode === 'drag') stage.props.drag?.end(stage.hitAt(pixelOf(event)), false);
    else if (hit && mode !== 'measure' && (mode === 'face' || !dragged)) {
      stage.props.onPick?.(hit, { ...gestureOf(event), facing });
    }
  }

  function cancel(): void {
    if (press?.mode === 'drag') stage.props.drag?.end(null, true);
    press = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixel = pixelOf(event);
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const delta = new Vector2(event.deltaX, event.deltaY).multiplyScalar(unit);
    if (event.shiftKey && stage.props.turning) {
      // With Shift down, most systems report the wheel as sideways.
      stage.props.onTurn?.(Math.sign(delta.x + delta.y) * TURN_STEP);
    } else if (Math.abs(delta.x) > Math.abs(delta.y)) {
      stage.viewpoint.steer((rig) => rig.pan(pixel, pixel.clone().sub(delta)));
    } else {
      // A pinch arrives as a wheel with Ctrl, in much smaller steps.
      const rate = event.ctrlKey && Math.abs(delta.y) < 50 ? 0.01 : 0.0014;
      stage.viewpoint.steer((rig) => rig.zoom(Math.exp(delta.y * rate), pixel));
    }
  }

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', up, { signal });
  canvas.addEventListener('pointercancel', cancel, { signal });
  canvas.addEventListener('pointerleave', () => hover(null), { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => controller.abort();
}
