import type { Modifier } from '../../../shared/events.ts';
import type { Odds } from '../../../shared/preview.ts';
import { percent } from '../../../shared/words.ts';
import { atLeast, trimmed } from '../../engine/distribution.ts';
import { totalOf } from '../../engine/vocabulary.ts';
import { type Attack, RANGES } from './cards.ts';
import { ratingOf } from './keywords.ts';
import { traitOf, unitOf } from './models.ts';
import { BASE_DICE, damageDistribution, prospectOf, type Strike } from './open-roll.ts';
import { rangeOf } from './site.ts';
import { type Fight, has, type Model, VANGUARD } from './state.ts';
import { rayTo, type Vector, type Viewpoint, vectorTo } from './vectors.ts';
import { touches } from './ways.ts';

const COVER = 3;
const FIRING_CLOSE = 3;
const PRONE_AT_RANGE = 3;
const TARGET_MARK = 3;
const TURNED_INFECTION = 2;

/** An attack that is lined up, with everything that bears on its roll. */
export interface Shot extends Strike {
  attacker: Model;
  target: Model;
  weapon: Attack;
  vector: Vector;
  usesMark: boolean;
  /** What is added to the roll, to the target's Defense, and to the number of dice. */
  bonuses: Modifier[];
  defenses: Modifier[];
  extraDice: string[];
}

export interface AimOptions {
  focus?: boolean;
  /** Leaves a Target Mark for someone else. */
  saveMark?: boolean;
}

export function isRanged(weapon: Attack): boolean {
  return weapon.range !== 'close';
}

/** Enemies, civilians, and those of the Vanguard's own who are overridden or far gone. */
export function targetsOf(battle: Fight, attacker: Model): Model[] {
  return battle.state.models.filter((model) => {
    if (model.side === null) return !battle.state.rules.safeCivilians;
    if (model.side !== attacker.side || has(model, 'override')) return true;
    return model !== attacker && model.infection >= TURNED_INFECTION;
  });
}

/** Cover, the HAVOK's shield and firing into close combat are one and the same +3. */
function shelterOf(
  battle: Fight,
  view: Viewpoint,
  target: Model,
  vector: Vector,
): string | undefined {
  if (vector.cover) return `Cover (${vector.cover})`;
  const { models, tokens } = battle.state;
  const emplaced = (kind: string, cell: number): boolean =>
    kind === 'havok' && touches(battle, target.cells, [cell]);
  if (target.side === VANGUARD && tokens.some(({ kind, cell }) => emplaced(kind, cell))) {
    return 'Cover (HAVOK emplacement)';
  }
  const engaged = models.some(
    (friend) =>
      friend.side === view.model.side &&
      friend !== view.model &&
      friend !== target &&
      touches(battle, friend.cells, target.cells),
  );
  return engaged ? 'Firing into close combat' : undefined;
}

function rangedDefenses(
  battle: Fight,
  view: Viewpoint,
  { target, weapon, vector }: Pick<Shot, 'target' | 'weapon' | 'vector'>,
): Modifier[] {
  const defenses: Modifier[] = [];
  const precise = ratingOf(weapon.effects, 'Precise') > 0;
  const shelter = precise ? undefined : shelterOf(battle, view, target, vector);
  if (shelter) defenses.push({ name: shelter, value: COVER });
  const pressed = battle.state.models.some(
    (other) =>
      other.side !== null &&
      other.side !== view.model.side &&
      touches(battle, view.cells, other.cells),
  );
  if (pressed) defenses.push({ name: 'Firing close', value: FIRING_CLOSE });
  if (has(target, 'prone')) defenses.push({ name: 'Prone target', value: PRONE_AT_RANGE });
  return defenses;
}

/** Nothing, if the target is out of range or vector, or the attacker cannot use the weapon. */
export function aim(
  battle: Fight,
  view: Viewpoint,
  target: Model,
  weapon: Attack,
  options: AimOptions = {},
): Shot | undefined {
  const attacker = view.model;
  const ranged = isRanged(weapon);
  if (!ranged && has(attacker, 'prone')) return undefined;
  const vector = vectorTo(view, target, RANGES[weapon.range]);
  if (!vector) return undefined;

  const usesMark = has(target, 'marked') && attacker.side === VANGUARD && !options.saveMark;
  const bonuses = [{ name: weapon.name, value: weapon.modifier }];
  if (usesMark) bonuses.push({ name: 'Target Mark', value: TARGET_MARK });
  const afar = ranged && target !== attacker;
  const defenses = afar ? rangedDefenses(battle, view, { target, weapon, vector }) : [];
  const extraDice: string[] = [];
  if (options.focus && !weapon.focused) extraDice.push('Focused');
  if (usesMark && traitOf(battle, attacker, 'Target Lock')) extraDice.push('Target Lock');
  if (!ranged && has(target, 'prone')) extraDice.push('Prone target');
  if (target.stuck) extraDice.push('Stuck target');
  const armour = Number(has(target, 'field')) + (ranged ? traitOf(battle, target, 'Carapace') : 0);
  return {
    attacker,
    target,
    weapon,
    vector,
    usesMark,
    bonuses,
    defenses,
    extraDice,
    dice: BASE_DICE + extraDice.length,
    attack: totalOf(bonuses),
    // A civilian is always hit.
    defense: target.side === null ? -Infinity : unitOf(battle, target).defense + totalOf(defenses),
    damage: weapon.damage,
    staging: Math.max(0, weapon.staging - armour),
  };
}

/** Why `aim` gave nothing. */
export function whyNoShot(battle: Fight, view: Viewpoint, target: Model, weapon: Attack): string {
  if (!isRanged(weapon) && has(view.model, 'prone')) {
    return 'A prone model cannot make close combat attacks.';
  }
  const range = rangeOf(battle, view.cells, target.cells);
  const reach = RANGES[weapon.range];
  const blocked = rayTo(battle, view, target);
  if (range <= reach && blocked.verdict === 'blocked') return `${blocked.label ?? 'Blocked'}.`;
  return reach === 1
    ? 'It is not adjacent.'
    : `Out of range: ${range} squares, and it reaches ${reach}.`;
}

/** The modifiers as a roll shows them: whatever raises Defense counts against the attacker. */
function modifiersOf(shot: Shot): Modifier[] {
  return [...shot.bonuses, ...shot.defenses.map(({ name, value }) => ({ name, value: -value }))];
}

export function oddsOf(battle: Fight, shot: Shot): Odds {
  const { target, dice, extraDice, weapon } = shot;
  const distribution = trimmed(damageDistribution(shot));
  const { hit } = prospectOf(shot, target.wounds);
  const extra = extraDice.length > 0 ? ` (${extraDice.join(', ')})` : '';
  const assumed = [
    has(target, 'field') && 'the Displacement Field is not spent',
    ratingOf(weapon.effects, 'Sustained Fire') > 0 && 'only the first attack is counted',
  ].filter(Boolean);
  return {
    headline: `${percent(hit)} to hit, ${percent(atLeast(distribution, target.wounds))} to kill`,
    unit: 'damage',
    distribution,
    rolls: [
      {
        label: `${dice}d6, open${extra}`,
        target: target.side === null ? 'Always hits' : `Defense ${unitOf(battle, target).defense}`,
        modifiers: modifiersOf(shot),
      },
    ],
    assumes: assumed.length > 0 ? `Assumes that ${assumed.join(' and ')}.` : undefined,
  };
}
