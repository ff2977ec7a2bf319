import { MathUtils, Vector3 } from 'three';
import type { AttackStyle, EffectStyle } from '../../../shared/events.ts';
import { circle } from '../kit/outline.ts';
import { offset, type Pen, raised } from './pen.ts';

/** Draws one moment of something that flashes past. `share` runs from 0 to 1. */
export type Effect = (pen: Pen, share: number) => void;

const GOLDEN_ANGLE = 2.39996;

function light(pen: Pen, at: Vector3, radius: number, colour: string, core?: string): void {
  const pixel = pen.find(at);
  if (pixel) pen.glow(pixel, radius * pen.rig.scaleAt(at), colour, core);
}

/** Evenly scattered directions, with lengths from a half to one. */
function scatter(count: number): Vector3[] {
  return Array.from({ length: count }, (_, i) =>
    new Vector3(Math.cos(i * GOLDEN_ANGLE), (i % 5) / 4, Math.sin(i * GOLDEN_ANGLE)).setLength(
      0.5 + ((i * 7) % count) / count / 2,
    ),
  );
}

export function sparks(at: Vector3, colour: string, reach: number): Effect {
  return (pen, share) => {
    pen.context.globalAlpha = 1 - share * share;
    light(pen, at, reach * 0.6 * (1 - share), colour, '#ffffff');
    for (const way of scatter(12)) {
      const streak = [share * 0.6, share].map((far) =>
        at.clone().addScaledVector(way, reach * Math.sqrt(far)),
      );
      pen.stroke(pen.findAll(streak), colour, 2);
    }
  };
}

function ripple(at: Vector3, radius: number, colour: string): Effect {
  return (pen, share) => {
    for (const lag of [0, 0.25]) {
      const spread = radius * Math.sqrt(Math.max(0, share - lag) / (1 - lag));
      const ring = circle(spread, 40).map(({ x, y }) => new Vector3(x, 0.05, y).add(at));
      pen.context.globalAlpha = 1 - share ** 2;
      pen.stroke(pen.findAll([...ring, ...ring.slice(0, 1)]), colour, 3 - lag * 6);
    }
  };
}

function motes(at: Vector3, radius: number, colour: string, size: number): Effect {
  return (pen, share) => {
    pen.context.globalAlpha = Math.sin(share * Math.PI);
    for (const way of scatter(16)) {
      const place = at.clone().addScaledVector(way, radius * 0.8);
      light(pen, place.setY(at.y + way.y + share * 1.3), size, colour, '#fff6d8');
    }
  };
}

function together(...effects: Effect[]): Effect {
  return (pen, share) => {
    for (const effect of effects) effect(pen, share);
  };
}

function fireball(at: Vector3, radius: number): Effect {
  return (pen, share) => {
    const spread = radius * share ** 0.35;
    for (const way of scatter(12)) {
      const puff = raised(at.clone().addScaledVector(way, spread * 0.7), share * 0.6);
      pen.context.globalAlpha = Math.sin(share * Math.PI) * 0.6;
      light(pen, raised(puff, 0.3), spread * 0.6, '#2c2826');
      pen.context.globalAlpha = Math.max(0, 1 - share * 1.4);
      light(pen, puff, spread * 0.55, '#ff7a1e', '#fff0b0');
    }
  };
}

export function burst(style: EffectStyle, at: Vector3, radius: number): Effect {
  const effects: Record<EffectStyle, Effect> = {
    blast: together(
      ripple(at, radius, '#ffd9a0'),
      fireball(at, radius),
      sparks(at, '#ffc860', radius),
    ),
    fire: motes(at, radius, '#ff6a1a', 0.42),
    heal: motes(at, radius, '#6af09a', 0.14),
    spell: together(ripple(at, radius, '#c9a0ff'), motes(at, radius, '#a870ff', 0.18)),
    alarm: ripple(at, Math.max(2, radius), '#ff5a4d'),
    noise: ripple(at, Math.max(2, radius), '#f1ead8'),
    status: ripple(at, radius, '#ffe2a0'),
  };
  return effects[style];
}

export function shot(style: Exclude<AttackStyle, 'melee'>, from: Vector3, to: Vector3): Effect {
  const length = from.distanceTo(to);
  const flight = (share: number, arc: number): Vector3 => {
    const along = MathUtils.clamp(share, 0, 1);
    return raised(from.clone().lerp(to, along), along * (1 - along) * arc * length);
  };
  const streak = (pen: Pen, head: number, tail: number, arc: number): ReturnType<Pen['findAll']> =>
    pen.findAll([flight(head - tail / length, arc), flight(head, arc)]);
  const shots: Record<typeof style, Effect> = {
    arrow(pen, share) {
      pen.stroke(streak(pen, share, 2, 0.5), '#ffffff50', 1.5);
      pen.line(streak(pen, share, 0.7, 0.5), '#f0dcb0', 1.8);
    },
    bullet(pen, share) {
      light(pen, from, 0.5 * Math.abs(Math.cos(share * 8)) * (1 - share), '#ffb040', '#ffffff');
      for (const lag of [0, 0.3, 0.6]) {
        const head = share * 1.6 - lag;
        if (head > 0 && head < 1) pen.stroke(streak(pen, head, 1.2, 0), '#ffe9a8', 2.2);
      }
    },
    beam(pen, share) {
      const line = pen.findAll([from, flight(share * 4, 0)]);
      pen.context.globalAlpha = 1 - share ** 3;
      pen.stroke(line, '#3fc8ff60', 9);
      pen.stroke(line, '#e6fbff', 2.5);
      light(pen, from, 0.4, '#3fc8ff', '#ffffff');
    },
    flame(pen, share) {
      pen.context.globalAlpha = 1 - share ** 4;
      for (const [i, way] of scatter(22).entries()) {
        const along = (i / 22) * Math.min(1, share * 2);
        const lick = flight(along, 0).addScaledVector(way, along * 0.5 * Math.sin(share * 9 + i));
        light(pen, lick, 0.15 + along * 0.6, '#ff6a14', '#ffe890');
      }
    },
    lob(pen, share) {
      pen.stroke(streak(pen, share, 0.8, 1.6), '#ffffff50', 2);
      const pixel = pen.find(flight(share, 1.6));
      if (pixel) pen.disc(pixel, 4, '#8a9a62');
    },
    spell(pen, share) {
      for (let trail = 5; trail >= 0; trail--) {
        light(pen, flight(share - trail * 0.04, 0.3), 0.45 - trail * 0.06, '#a870ff', '#ffffff');
      }
    },
  };
  return shots[style];
}

export function floating(words: string, at: Vector3, colour: string, size: number): Effect {
  return (pen, share) => {
    const pixel = pen.find(at);
    pen.context.globalAlpha = Math.min(1, (1 - share) * 3);
    if (pixel) pen.text(words, offset(pixel, 0, -14 - Math.sqrt(share) * 30), size, colour, true);
  };
}
