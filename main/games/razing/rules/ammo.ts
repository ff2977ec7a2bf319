import type { Modifier } from '../../../../shared/events.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import type { Profile } from '../content/kit.ts';
import type { Fight, Fighter } from '../state.ts';
import { modifiersOf, rollAgainst, rollAndRead, succeeds } from './checks.ts';
import { announce, has, kitOf } from './fighters.ts';
import { takeOut } from './injury.ts';
import { FIREPOWER } from './odds.ts';

const AMMO_FACE = 1;
const STABLE = 4;

export function ammoNeed(
  battle: Fight,
  fighter: Fighter,
  profile: Profile,
): { need: number; modifiers: Modifier[] } {
  const supplied = battle.state.fighters.some(
    (each) =>
      each.side === fighter.side &&
      has(battle, each, 'Munitioneer') &&
      !kitOf(battle, each).record.captured,
  );
  const modifiers = modifiersOf(['Munitioneer', 1, supplied]);
  return { need: Math.max(2, (profile.ammo ?? 0) - totalOf(modifiers)), modifiers };
}

export function* testAmmo(battle: Fight, fighter: Fighter, profile: Profile): Rule<boolean> {
  // A grenade with no Ammo value is thrown once. Any other such weapon never runs out.
  if (profile.ammo === null) return !profile.traits.has('Grenade');
  const { need, modifiers } = ammoNeed(battle, fighter, profile);
  const count = profile.traits.has('Combi') ? 2 : 1;
  const test = { text: `Ammo test for ${profile.name}`, need, modifiers, count };
  const faces = yield* rollAgainst(battle, { ...test, side: fighter.side, piece: fighter.id });
  return faces.every((face) => face >= need);
}

export function runOut(battle: Fight, fighter: Fighter, profile: Profile, jammed = false): void {
  const { traits } = profile;
  const key = traits.has('Combi') || traits.has('Limited') ? profile.key : profile.weapon;
  const list = jammed || traits.has('Limited') ? fighter.ruined : fighter.empty;
  if (!list.includes(key)) list.push(key);
  const state = jammed ? 'Jammed' : 'Out of Ammo';
  announce(
    battle,
    fighter,
    state,
    `${fighter.name}’s ${profile.name} is ${jammed ? 'jammed for good' : state}.`,
  );
}

export interface Firepower {
  hits: number;
  /** The Ammo faces, each of which calls for a test. */
  symbols: number;
}

export function* rollFirepower(
  battle: Fight,
  profile: Profile,
  dice = profile.rapid,
): Rule<Firepower> {
  if (profile.traits.has('Grenade')) return { hits: 1, symbols: 1 };
  const read = (faces: number[]): Firepower => ({
    hits: dice > 0 ? faces.reduce((sum, face) => sum + (FIREPOWER[face - 1] ?? 0), 0) : 1,
    symbols: faces.filter((face) => face === AMMO_FACE).length,
  });
  const words = (faces: number[]): string => {
    const { hits, symbols } = read(faces);
    return `${hits} ${hits === 1 ? 'shot' : 'shots'}${symbols > 0 ? ', and an Ammo test' : ''}`;
  };
  const label = (face: number): { label: string; colour: string } => ({
    label: face === AMMO_FACE ? 'Ammo' : `${FIREPOWER[face - 1]}`,
    colour: 'red',
  });
  return read(yield* rollAndRead(battle, 'Firepower', Math.max(1, dice), words, label));
}

/** After the attack: one test for each Ammo face, of which two failures jam the weapon. */
export function* checkAmmo(
  battle: Fight,
  fighter: Fighter,
  profile: Profile,
  symbols: number,
): Rule {
  let failures = 0;
  for (let count = 0; count < symbols; count++) {
    if (!(yield* testAmmo(battle, fighter, profile))) failures++;
  }
  if (failures > 0) runOut(battle, fighter, profile, failures > 1);
  if (symbols === 0 || !profile.traits.has('Unstable')) return;
  const words: [string, string] = ['it holds', 'it blows up'];
  const test = { text: `${profile.name} overheats`, need: STABLE, words, piece: fighter.id };
  if (!(yield* succeeds(battle, test))) takeOut(battle, fighter);
}
