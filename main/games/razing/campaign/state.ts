import type { Result } from '../../../../shared/battle.ts';
import type { Fixture, Report } from '../../../../shared/campaign.ts';
import type { Fighter, Roster } from '../../../../shared/roster.ts';
import type { Tone } from '../../../../shared/scene.ts';
import type { Campaign } from '../../../engine/campaign.ts';
import { equip, type Kit, priceOf } from '../content/kit.ts';
import type { Content, Stats } from '../content/schema.ts';

/** A fighter, with all that the campaign has done to it. */
export interface Veteran extends Omit<Fighter, 'state' | 'name'> {
  name: string;
  stats: Partial<Stats>;
  skills: string[];
  value: number;
  xp: number;
  /** All the XP that it has ever earned. */
  earned: number;
  kills: number;
  rank?: 'leader' | 'champion' | 'ganger';
  /** A Ganger who chooses its advancements. */
  specialist?: boolean;
  raises: Partial<Stats>;
  injuries: string[];
  /** The members against whose gangs it has Berserker. */
  grudges: number[];
  recovery: boolean;
  convalescent: boolean;
  /** It dies unless it gets a medical escort. */
  critical: boolean;
  captor?: number;
  captures: number;
  /** Its gang has had its chance to rescue it. */
  forsaken?: boolean;
  gone?: 'Dead' | 'Sold' | 'Dismissed';
}

export interface Outfit {
  /** Its name, faction and colours. */
  roster: Omit<Roster, 'fighters' | 'state'>;
  fighters: Veteran[];
  credits: number;
  reputation: number;
  territories: string[];
  /** Equipment that nobody carries. */
  stash: string[];
  fought: string[];
  wins: number;
  /** The rarest goods that it has found since its last battle. */
  rarity: number;
}

/** How a battle went for a gang, as far as its wounded are concerned. */
export interface Aftermath {
  member: number;
  enemy: number;
  outcome: 'won' | 'drew' | 'lost';
  /** Someone stayed on the table to gather up the dead. */
  heldOn: boolean;
}

export type Task =
  | { kind: 'settle'; fixture: Fixture; answers: Report['answers']; result: Result }
  | {
      kind: 'injury';
      after: Aftermath;
      fighter: string;
      rolls: number;
      hurt: boolean;
      webbed: boolean;
      by?: string;
    }
  | { kind: 'stake'; winner: number; loser: number }
  | { kind: 'income' | 'shop'; member: number }
  | { kind: 'action' | 'advance'; member: number; fighter: string }
  | { kind: 'toll'; after: Aftermath };

export interface League {
  round: number;
  outfits: Outfit[];
  fixtures: Fixture[];
  tasks: Task[];
  /** Makes the ids of fixtures and recruits unique. */
  serial: number;
}

export type Season = Campaign<League, Content>;

export function outfitOf({ state }: Season, member: number): Outfit {
  const outfit = state.outfits[member];
  if (!outfit) throw new Error(`The campaign has no gang ${member + 1}.`);
  return outfit;
}

export function serving({ fighters }: Outfit): Veteran[] {
  return fighters.filter(({ gone }) => !gone);
}

export function isFree({ gone, captor }: Veteran): boolean {
  return !gone && captor === undefined;
}

/** As a roster holds it. Against a gang that it hates, it has Berserker. */
export function asFighter(veteran: Veteran, against?: number): Fighter {
  const { id, unit, name, items, palette, stats, value, xp, rank, recovery, captor } = veteran;
  const hates = against !== undefined && veteran.grudges.includes(against);
  const skills = [...veteran.skills, ...(hates ? ['Berserker'] : [])];
  const state = {
    stats: { ...stats },
    skills,
    value,
    xp,
    recovery,
    captured: captor !== undefined,
    ...(rank && { rank }),
  };
  return { id, unit, name, items: [...items], ...(palette && { palette: { ...palette } }), state };
}

export function kitFor({ content }: Season, outfit: Outfit, veteran: Veteran): Kit {
  return equip(content, outfit.roster.faction, asFighter(veteran));
}

export function ratingOf(season: Season, outfit: Outfit): number {
  return serving(outfit).reduce((sum, each) => sum + kitFor(season, outfit, each).cost, 0);
}

export function wealthOf(season: Season, outfit: Outfit): number {
  const stashed = outfit.stash.reduce(
    (sum, item) => sum + priceOf(season.content, outfit.roster.faction, item),
    0,
  );
  return ratingOf(season, outfit) + outfit.credits + stashed;
}

export function usesTerritory({ setup }: Season): boolean {
  return setup.options.territory === true;
}

/** Reputation never falls below 1. */
export function changeReputation(outfit: Outfit, change: number): void {
  outfit.reputation = Math.max(1, outfit.reputation + change);
}

export function gainXp(veteran: Veteran, xp: number): void {
  veteran.xp += xp;
  veteran.earned += xp;
}

export function tell(season: Season, text: string, veteran?: Veteran, tone?: Tone): void {
  season.log({ kind: 'note', text, piece: veteran?.id, tone });
}
