import type { Paint } from '../../../../shared/figure.ts';
import type { Fighter, Roster } from '../../../../shared/roster.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Campaign } from '../../../engine/campaign.ts';
import type { Content, Unit } from '../content.ts';
import { pointsOf, STANDARD_LIMIT } from '../recruitment.ts';
import type { Effect } from '../state.ts';

export type War = Campaign<WarState, Content>;

export const COMPANY_POINTS = 400;
/** What each advance adds to a Company's rating. */
const ADVANCE_RATING = 5;
const LEADER_DIE = 'red';

export interface Veteran {
  id: string;
  unit: string;
  name: string;
  items: string[];
  palette?: Paint;
  spells: string[];
  /** Skills and lasting injuries. */
  traits: Effect[];
  xp: number;
  advances: number;
  battles: number;
  kills: number;
  status: 'ready' | 'recovering' | 'dead' | 'dismissed';
}

export interface Company {
  id: string;
  name: string;
  faction: string;
  palette?: Paint;
  veterans: Veteran[];
  leader?: string;
  /** Who fights the next battle. */
  fielded: string[];
  gold: number;
  glory: number;
  victoryPoints: number;
  stash: string[];
  /** What its battles have earned for linked games of Kings of War. */
  hooks: string[];
}

export type Chore =
  | { kind: 'injury' | 'advance'; member: number; fighter: string }
  | { kind: 'explore'; member: number; won: boolean }
  | { kind: 'leader' | 'market' | 'muster'; member: number }
  | { kind: 'draw' };

export interface WarState {
  round: number;
  companies: Company[];
  fixtures: { id: string; scenario: string; members: number[] }[];
  chores: Chore[];
}

export function companyOf({ state }: War, member: number): Company {
  const company = state.companies[member];
  if (!company) throw new Error(`There is no Company ${member}.`);
  return company;
}

export function serving({ veterans }: Company): Veteran[] {
  return veterans.filter(({ status }) => status === 'ready' || status === 'recovering');
}

export function unitOf({ content }: War, { unit }: Veteran): Unit {
  return entryOf(content.units, unit);
}

export function fighterOf(
  company: Company,
  { id, unit, name, items, palette, spells, traits }: Veteran,
): Fighter {
  const powerDice = company.leader === id ? [LEADER_DIE] : [];
  const growth = traits.map(({ name: title, text, keywords, changes }) => ({
    name: title,
    text,
    keywords,
    changes,
  }));
  return { id, unit, name, items, palette, state: { spells, powerDice, traits: growth } };
}

export function warbandOf(company: Company, veterans: Veteran[]): Roster {
  const { id, name, faction, palette } = company;
  const fighters = veterans.map((veteran) => fighterOf(company, veteran));
  return {
    id,
    game: 'vanguard',
    name,
    faction,
    palette,
    limit: STANDARD_LIMIT,
    fighters,
    state: { campaign: true },
  };
}

export function costOf({ content }: War, veterans: Veteran[]): number {
  return pointsOf(
    content,
    veterans.map(({ id, unit, items }) => ({ id, unit, items })),
  );
}

export function ratingOf(war: War, company: Company): number {
  const veterans = serving(company);
  return veterans.reduce(
    (total, { advances }) => total + advances * ADVANCE_RATING,
    costOf(war, veterans),
  );
}

/** Adds a fighter. One without a name is numbered, so that its story can be told apart. */
export function enlist(
  content: Content,
  company: Company,
  { id, unit, name, items, palette }: Fighter,
): Veteran {
  const number = company.veterans.filter((each) => each.unit === unit).length + 1;
  const title =
    name?.trim() || `${entryOf(content.units, unit).name}${number > 1 ? ` ${number}` : ''}`;
  const veteran: Veteran = {
    id,
    unit,
    name: title,
    items: [...items],
    palette,
    spells: [],
    traits: [],
    xp: 0,
    advances: 0,
    battles: 0,
    kills: 0,
    status: 'ready',
  };
  company.veterans.push(veteran);
  return veteran;
}

/** Whatever the roster leaves of the 400 points is its gold. */
export function foundCompany(
  content: Content,
  { id, name, faction, palette, fighters }: Roster,
): Company {
  const gold = Math.max(0, COMPANY_POINTS - pointsOf(content, fighters));
  const company: Company = {
    id,
    name,
    faction,
    palette,
    veterans: [],
    fielded: [],
    gold,
    glory: 0,
    victoryPoints: 0,
    stash: [],
    hooks: [],
  };
  for (const fighter of fighters) enlist(content, company, fighter);
  return company;
}
