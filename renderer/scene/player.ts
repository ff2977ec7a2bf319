import { MathUtils, type Vector3 } from 'three';
import type { BattleEvent, EffectStyle } from '../../shared/events.ts';
import { bearing, type Point } from '../../shared/geometry.ts';
import type { Piece } from '../../shared/scene.ts';
import { type Clock, easeInOut } from './clock.ts';
import { distance } from './kit/outline.ts';
import { toWorld } from './landscape.ts';
import { burst, type Effect, floating, shot, sparks } from './overlay/effects.ts';
import { PAPER, raised } from './overlay/pen.ts';
import { type Posed, statureOf } from './pieces.ts';
import { playSound, type SoundName } from './sound.ts';

type EventOf<Kind> = Extract<BattleEvent, { kind: Kind }>;

/** Milliseconds at normal speed. Thirty two-square walks must take under ten seconds. */
const TIMES = {
  setOff: 60,
  perUnit: 75,
  longestWalk: 900,
  lunge: 320,
  shot: 380,
  flinch: 260,
  fall: 560,
  appear: 260,
  effect: 700,
  label: 1200,
};

const EFFECT_SOUNDS: Partial<Record<EffectStyle, SoundName>> = {
  blast: 'blast',
  fire: 'flame',
  heal: 'heal',
  spell: 'spell',
  alarm: 'alarm',
};

function chestOf(piece: Piece): Vector3 {
  return raised(toWorld(piece.at), statureOf(piece) * 0.62);
}

function lengthsOf(path: Point[]): number[] {
  return path.slice(1).map((point, i) => toWorld(point).distanceTo(toWorld(path[i] ?? point)));
}

/** The place and heading at a distance along a path. Straight up or down has no heading. */
function alongPath(path: Point[], travelled: number): { at: Point; facing?: number } | undefined {
  let left = travelled;
  for (const [i, length] of lengthsOf(path).entries()) {
    const [from, to] = [path[i], path[i + 1]];
    if (from && to && left < length) {
      const { x, y, z } = toWorld(from).lerp(toWorld(to), left / length);
      return {
        at: { x, y: z, z: y },
        facing: distance(from, to) > 0 ? bearing(from, to) : undefined,
      };
    }
    left -= length;
  }
  return undefined;
}

/** Acts out events on the pieces of the last scene. What it changes stays until the next one. */
export class Player {
  readonly effects = new Map<Effect, number>();
  private cast = new Map<string, Posed>();
  private readonly clock: Clock;
  private readonly moved: () => void;
  /** Milliseconds taken for each at normal speed. At zero, nothing is animated or heard. */
  private pace = 0;

  constructor(clock: Clock, moved: () => void) {
    this.clock = clock;
    this.moved = moved;
  }

  get pieces(): Posed[] {
    return [...this.cast.values()];
  }

  timeFor(milliseconds: number): number {
    return milliseconds * this.pace;
  }

  setSpeed(speed: number): void {
    const still = speed <= 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.pace = still ? 0 : 1 / speed;
  }

  setPieces(pieces: Piece[]): void {
    const before = this.cast;
    this.cast = new Map(pieces.map((piece) => [piece.id, { ...piece }]));
    for (const piece of this.cast.values()) {
      if (before.has(piece.id) || this.pace === 0) continue;
      piece.scale = 0.01;
      this.clock.start(this.timeFor(TIMES.appear), (share) =>
        this.pose(piece, { scale: Math.max(0.01, easeInOut(share)) }),
      );
    }
  }

  /** Where an event happens, for the camera to follow. */
  placeOf(event: BattleEvent): Point | undefined {
    if (event.kind === 'move') return event.path.at(-1);
    if (event.kind === 'note' || event.kind === 'roll') return undefined;
    return event.at ?? this.cast.get(event.piece ?? '')?.at;
  }

  async play(event: BattleEvent): Promise<void> {
    const piece = this.cast.get(event.piece ?? '');
    if (event.kind === 'effect') await this.effect(event);
    else if (event.kind === 'appear' && event.at) this.show(burst('status', toWorld(event.at), 1));
    else if (!piece) return;
    else if (event.kind === 'move') await this.walk(piece, event);
    else if (event.kind === 'attack') await this.attack(piece, event);
    else if (event.kind === 'damage') await this.flinch(piece, event.amount);
    else if (event.kind === 'fall') await this.fall(piece);
  }

  private pose(piece: Posed, change: Partial<Posed>): void {
    Object.assign(piece, change);
    this.moved();
  }

  private sound(name: SoundName | undefined): void {
    if (name && this.pace > 0) playSound(name);
  }

  /** Starts an effect, which plays on while later events do. */
  private show(effect: Effect, milliseconds = TIMES.effect): void {
    this.clock.start(this.timeFor(milliseconds), (share) => {
      if (share < 1) this.effects.set(effect, share);
      else this.effects.delete(effect);
    });
  }

  private act(milliseconds: number, step: (share: number) => void = () => {}): Promise<void> {
    return this.clock.run(this.timeFor(milliseconds), step);
  }

  private async walk(piece: Posed, { path, facing }: EventOf<'move'>): Promise<void> {
    const length = lengthsOf(path).reduce((sum, part) => sum + part, 0);
    const strides = Math.max(1, Math.round(length / 1.2));
    const time = Math.min(TIMES.longestWalk, TIMES.setOff + length * TIMES.perUnit);
    const end = { at: path.at(-1) ?? piece.at, facing: facing ?? piece.facing };
    await this.act(time, (share) => {
      const now = (share < 1 ? alongPath(path, length * share) : undefined) ?? end;
      const stride = length > 0 && share < 1 ? Math.abs(Math.sin(share * strides * Math.PI)) : 0;
      this.pose(piece, {
        at: now.at,
        facing: now.facing ?? piece.facing,
        shift: { x: 0, y: 0, z: piece.figure ? stride * 0.13 : 0 },
        lean: stride * 0.12,
      });
    });
    this.sound('step');
  }

  private async attack(piece: Posed, { style, target, at }: EventOf<'attack'>): Promise<void> {
    const victim = this.cast.get(target ?? '');
    const aim = victim ? chestOf(victim) : raised(toWorld(at), 0.3);
    const from = chestOf(piece);
    const way = aim.clone().sub(from).setY(0).normalize();
    const { facing } = piece;
    const melee = style === 'melee';
    this.sound(style);
    if (!melee) this.show(shot(style, from.addScaledVector(way, 0.4), aim), TIMES.shot);
    await this.act(melee ? TIMES.lunge : TIMES.shot, (share) => {
      const thrust = share < 1 ? Math.sin(share ** 0.7 * Math.PI) * (melee ? 0.4 : -0.08) : 0;
      this.pose(piece, {
        facing: share < 1 && piece.figure ? bearing(piece.at, { x: aim.x, y: aim.z }) : facing,
        shift: { x: way.x * thrust, y: way.z * thrust, z: 0 },
        lean: thrust * 0.8,
      });
    });
    this.show(sparks(aim, '#ffe2a0', 0.7), TIMES.flinch);
  }

  private async flinch(piece: Posed, amount: number): Promise<void> {
    if (amount <= 0) return;
    const { wounds } = piece;
    if (wounds) piece.wounds = { ...wounds, left: Math.max(0, wounds.left - amount) };
    this.sound('hit');
    const head = raised(toWorld(piece.at), statureOf(piece));
    this.show(floating(`−${amount}`, head, '#ff7a68', 22), TIMES.label);
    await this.act(TIMES.flinch, (share) =>
      this.pose(piece, { hurt: 1 - share, lean: -Math.sin(share * Math.PI) * 0.3 }),
    );
  }

  private async fall(piece: Posed): Promise<void> {
    this.sound('fall');
    await this.act(TIMES.fall, (share) =>
      this.pose(piece, {
        toppled: Math.min(1, share * 1.9) ** 2,
        scale: Math.max(0.01, 1 - MathUtils.smoothstep(share, 0.75, 1)),
      }),
    );
    if (this.cast.get(piece.id) === piece) this.cast.delete(piece.id);
  }

  private async effect({ style, at, radius = 0.9, label }: EventOf<'effect'>): Promise<void> {
    this.sound(EFFECT_SOUNDS[style]);
    this.show(burst(style, toWorld(at), radius));
    if (label) this.show(floating(label, raised(toWorld(at), 1.5), PAPER, 15), TIMES.label);
    await this.act(style === 'blast' ? TIMES.effect * 0.7 : TIMES.flinch);
  }
}
