import type { Point } from '../../../../shared/geometry.ts';
import type { Preview } from '../../../../shared/preview.ts';
import { distanceTo, type Footprint } from '../../../table/footprint.ts';
import { distanceToSegment } from '../../../table/plane.ts';
import type { Profile } from '../content/kit.ts';
import type { Trait } from '../content/traits.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { type Disc, rangeBetween, within } from './field.ts';
import { friendsOf, is, isDown, mark, onTable } from './fighters.ts';
import { alert, isSneaking, unhide, unwarySentries } from './stealth.ts';

const ISOLATION = 3;
const LOUD = 6;
const ORDINARY = 3;
const FAINT = 1;

/** An attack, as far as those who might hear it are concerned. */
export interface Noise {
  attacker: Fighter;
  profiles: Profile[];
  target?: Target;
  /** Where the target stood before the attack, or the point aimed at. */
  at: Point;
  hit: boolean;
  isolated: boolean;
  /** The Blast marker or the Template. */
  marker?: Footprint;
}

/** Call before the attack, which may move or remove its target, and fill in the rest after. */
export function noiseOf(
  battle: Fight,
  attacker: Fighter,
  profiles: Profile[],
  at: Point,
  target?: Target,
): Noise {
  const isolated =
    target?.kind === 'fighter' &&
    friendsOf(battle, target).every((friend) => rangeBetween(friend, target) >= ISOLATION);
  return { attacker, profiles, target, at: { ...at }, hit: false, isolated };
}

function carries({ profiles }: Noise, ...traits: Trait[]): boolean {
  return profiles.some((profile) => traits.some((trait) => profile.traits.has(trait)));
}

function isSilent({ attacker, profiles }: Noise): boolean {
  return is(attacker, 'Muffled Shots') || profiles.every(({ traits }) => traits.has('Silent'));
}

interface Row {
  name: string;
  hears: (sentry: Fighter) => boolean;
}

/** The first row of the Noise Discipline chart that applies. */
function chartRow(battle: Fight, noise: Noise): Row {
  const { target, marker } = noise;
  const origin: Disc = { at: noise.at, radius: target?.radius ?? 0 };
  const around = (name: string, range: number): Row => ({
    name: `${name}: heard within ${range}" of the target`,
    hears: (sentry) => within(sentry, origin, range),
  });
  if (isSilent(noise))
    return {
      name: 'Silent: only a target that is hit notices',
      hears: (sentry) => sentry === target,
    };
  if (marker) {
    const name = `${carries(noise, 'Template') ? 'Template' : 'Blast'}: heard within ${LOUD}" of the marker`;
    return { name, hears: ({ at, radius }) => distanceTo(marker, at) - radius <= LOUD };
  }
  const fires = onTable(battle).filter((each) => is(each, 'Ablaze'));
  if (carries(noise, 'Blaze') && fires.length > 0) {
    const name = `Blaze: seen within ${LOUD}" of each fire`;
    return { name, hears: (sentry) => fires.some((fire) => within(sentry, fire, LOUD)) };
  }
  if (carries(noise, 'Blinding', 'Demolition')) return around('Loud', LOUD);
  if (carries(noise, 'Drag', 'Knockback') && target) {
    return {
      name: `Heard within ${ORDINARY}" of the target’s path`,
      hears: ({ at, radius }) =>
        distanceToSegment(at, noise.at, target.at) - radius - target.radius <= ORDINARY,
    };
  }
  const bare = noise.profiles.every(({ traits }) => traits.has('Unarmed'));
  return bare ? around('Unarmed', FAINT) : around('Noise', ORDINARY);
}

function isNoisy(noise: Noise): boolean {
  return carries(noise, 'Noisy') && !isSilent(noise);
}

function rowFor(battle: Fight, noise: Noise): Row | undefined {
  if (isSilent(noise) && !noise.hit) return undefined;
  if (isNoisy(noise))
    return { name: 'Noisy: ends Hidden and alerts every sentry', hears: () => true };
  const { target } = noise;
  if (noise.isolated && target?.kind === 'fighter' && isDown(target)) return undefined;
  return chartRow(battle, noise);
}

/** The sentries that an attack would alert if it hit and its target stayed up. */
export function listeners(battle: Fight, noise: Noise): Fighter[] {
  if (!isSneaking(battle)) return [];
  const row = rowFor(battle, { ...noise, hit: true });
  return unwarySentries(battle).filter((sentry) => row?.hears(sentry));
}

export function noisePreview(
  battle: Fight,
  noise: Noise,
): Required<Pick<Preview, 'lines' | 'marks'>> {
  if (!isSneaking(battle)) {
    return { lines: is(noise.attacker, 'Hidden') ? ['Attacking ends Hidden.'] : [], marks: [] };
  }
  const hearing = listeners(battle, noise);
  const names = hearing.map(({ name }) => name).join(', ') || 'nobody';
  const lines = [
    `${rowFor(battle, { ...noise, hit: true })?.name ?? 'Quiet'}. Would alert ${names}.`,
  ];
  if (noise.isolated && !isNoisy(noise))
    lines.push('The target is isolated: put it down and nobody hears.');
  return {
    lines,
    marks: hearing.map(({ id }) => ({ piece: id, tone: 'warn', label: 'Would hear' })),
  };
}

/** What an attack gives away: to sentries, and in the dark. */
export function makeNoise(battle: Fight, noise: Noise, { shot = false } = {}): void {
  const { attacker } = noise;
  const { raid, round, visibility } = battle.state;
  if (raid && noise.target?.kind === 'hvt') raid.attacked = round;
  if (shot && visibility !== undefined && !isSilent(noise)) mark(attacker, 'Revealed');
  if (!isSneaking(battle) || isNoisy(noise)) unhide(battle, attacker);
  if (!isSneaking(battle) || attacker.side !== battle.state.attacker) return;
  const row = rowFor(battle, noise);
  for (const sentry of unwarySentries(battle)) {
    if (row?.hears(sentry)) alert(battle, sentry, 'notices the attack');
  }
}
