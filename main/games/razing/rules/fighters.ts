import type { Roster, Fighter as RosterFighter } from '../../../../shared/roster.ts';
import type { Tone } from '../../../../shared/scene.ts';
import { findEntry } from '../../../content/lookup.ts';
import type { Ability } from '../content/abilities.ts';
import { equip, type Kit, type Profile } from '../content/kit.ts';
import type { Mark } from '../content/marks.ts';
import type { Content } from '../content/schema.ts';
import { rostersFor } from '../content/starters.ts';
import type { Fight, Fighter, Side, Target } from '../state.ts';

export function rosterOf(battle: Fight, side: Side): Roster {
  return battle.cached('rosters', () => rostersFor(battle.content, battle.setup))[side];
}

export function kitOf(battle: Fight, fighter: Fighter): Kit {
  return battle.cached(fighter.id, () => {
    const roster = rosterOf(battle, fighter.side);
    const hired = { id: fighter.id, unit: fighter.unit, name: fighter.name, items: [] };
    const member = roster.fighters.find(({ id }) => id === fighter.member);
    return equip(battle.content, roster.faction, member ?? hired);
  });
}

export function enlist(content: Content, side: Side, gang: string, member: RosterFighter): Fighter {
  const kit = equip(content, gang, member);
  return {
    kind: 'fighter',
    id: `${side}-${member.id}`,
    name: kit.name,
    side,
    unit: member.unit,
    member: member.id,
    place: 'unused',
    at: { x: 0, y: 0, z: 0 },
    facing: 0,
    radius: kit.radius,
    posture: 'standing',
    wounds: kit.stats.wounds,
    fleshWounds: 0,
    ready: false,
    marks: [],
    empty: [],
    ruined: [],
    deeds: [],
    kills: 0,
    lasting: 0,
  };
}

/** Adds a fighter who is on no roster, and leaves when the battle ends. */
export function hire(battle: Fight, side: Side, unit: string): Fighter {
  const { content, state } = battle;
  const number = state.fighters.filter((each) => each.unit === unit && !each.member).length + 1;
  const name = `${findEntry(content.fighters, unit)?.name ?? unit} ${number}`;
  const member = { id: `hired-${unit}-${number}`, unit, name, items: [] };
  const fighter = enlist(content, side, rosterOf(battle, side).faction, member);
  delete fighter.member;
  state.fighters.push(fighter);
  return fighter;
}

export function has(battle: Fight, fighter: Fighter, ability: Ability): boolean {
  return kitOf(battle, fighter).abilities.has(ability);
}

/** As `has`, for a rule that is being played rather than previewed: it counts the use. */
export function uses(battle: Fight, fighter: Fighter, ability: Ability): boolean {
  const able = has(battle, fighter, ability);
  if (able) battle.used(ability);
  return able;
}

export function is(fighter: Fighter, name: Mark): boolean {
  return fighter.marks.includes(name);
}

export function mark(fighter: Fighter, name: Mark): void {
  if (!is(fighter, name)) fighter.marks.push(name);
}

export function unmark(fighter: Fighter, ...names: Mark[]): void {
  fighter.marks = fighter.marks.filter((each) => !names.includes(each));
}

export function isSightless(fighter: Fighter): boolean {
  return is(fighter, 'Blind') || is(fighter, 'Blinded');
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.place === 'table' && fighter.posture === 'standing';
}

/** Seriously Injured or gone. */
export function isDown(fighter: Fighter): boolean {
  return fighter.place !== 'table' || fighter.posture === 'injured';
}

/** Those who take part in the battle, which a captive in chains does not. */
export function onTable(battle: Fight, side?: Side): Fighter[] {
  return battle.state.fighters.filter(
    (each) => each.place === 'table' && each.side === (side ?? each.side) && !is(each, 'Captive'),
  );
}

export function enemiesOf(battle: Fight, fighter: Fighter): Fighter[] {
  return onTable(battle, fighter.side === 0 ? 1 : 0);
}

export function friendsOf(battle: Fight, fighter: Fighter): Fighter[] {
  return onTable(battle, fighter.side).filter(({ id }) => id !== fighter.id);
}

export function fighterById(battle: Fight, id: string | undefined): Fighter | undefined {
  return battle.state.fighters.find((each) => each.id === id);
}

/** Enemies who are not Hidden, and whatever structures this fighter would want to wreck. */
export function targetsOf(battle: Fight, fighter: Fighter): Target[] {
  const { structures, attacker, doors } = battle.state;
  const wreckable = structures.filter(({ kind, id, wounds }) =>
    kind === 'hvt' ? wounds > 0 && fighter.side === attacker : doors[id] === 'locked',
  );
  return [...enemiesOf(battle, fighter).filter((enemy) => !is(enemy, 'Hidden')), ...wreckable];
}

export function movementOf(battle: Fight, fighter: Fighter): number {
  return kitOf(battle, fighter).stats.movement + (is(fighter, 'Fleet of Foot') ? 2 : 0);
}

export function toughnessOf(battle: Fight, fighter: Fighter): number {
  return kitOf(battle, fighter).stats.toughness - fighter.fleshWounds;
}

export function gunsOf(battle: Fight, fighter: Fighter): Profile[] {
  return is(fighter, 'Freed') ? [] : kitOf(battle, fighter).guns;
}

export function isLoaded(fighter: Fighter, { key, weapon }: Profile): boolean {
  const holds = (list: string[]): boolean => list.includes(key) || list.includes(weapon);
  return !holds(fighter.empty) && !holds(fighter.ruined);
}

export function note(battle: Fight, text: string, piece?: string, tone?: Tone): void {
  battle.log({ kind: 'note', text, piece, tone });
}

/** Logs a sentence, and floats a word over the piece. */
export function announce(battle: Fight, target: Target, label: string, text: string): void {
  battle.log({ kind: 'effect', style: 'status', at: target.at, piece: target.id, label, text });
}
