import type { Pack } from '../../shared/pack.ts';
import type { Fighter, GameData } from '../../shared/roster.ts';

// Other programs' catalogues and rosters, in one shape, for a game to turn into its own cards.

export interface SourceRule {
  name: string;
  text: string;
}

export interface SourceProfile {
  type: string;
  name: string;
  /** By the `keywordKey` of each characteristic's name. */
  values: Map<string, string>;
}

/** A model, a weapon or an option, with its links followed and its fixed modifiers applied. */
export interface SourceEntry {
  name: string;
  /** In the game's currency, for one of it, without its options. */
  cost: number;
  /** Every cost, by the `keywordKey` of its type. */
  costs: Map<string, number>;
  categories: string[];
  profiles: SourceProfile[];
  rules: SourceRule[];
  /** The names of the groups that it is listed under, outermost first. */
  groups: string[];
  /** In a catalogue, what it may take. In a roster, what it has. */
  options: SourceEntry[];
  /** Its parent always has it. */
  builtIn?: boolean;
  /** The most that a roster may hold. */
  most?: number;
  /** How many a roster has of it: 1 in a catalogue. */
  count: number;
  customName?: string;
}

export interface SourceCatalogue {
  /** The id that the faction is to have. The ids of its cards start with it. */
  id: string;
  name: string;
  rules: SourceRule[];
  entries: SourceEntry[];
  /** What the game system offers to every faction. */
  shared: SourceEntry[];
}

export interface SourceRoster {
  /** The faction's id is the one that its catalogue has, or would have, once imported. */
  faction: { id: string; name: string; rules: SourceRule[] };
  /** Ids that start with this belong to no other roster's cards. */
  prefix: string;
  entries: SourceEntry[];
  reputation?: number;
}

export interface Mapped {
  tables: Pack['tables'];
  /** Rules that no code plays, beyond the keywords that the cards mark. */
  manual?: string[];
  unmatched: string[];
  notes: string[];
}

export interface MappedCatalogue extends Mapped {
  /** The faction's own, without mercenaries. */
  units: number;
  mercenaries: number;
}

export interface MappedRoster extends Mapped {
  faction: string;
  fighters: Fighter[];
  state?: GameData;
  /** What no card has a place for. It goes into the roster's notes. */
  remarks?: string[];
}

export interface CatalogueMapping<Content> {
  /** Matches the names under which other programs know this game. */
  system: RegExp;
  faction(source: SourceCatalogue, content: Content): MappedCatalogue;
  /** Uses the faction's cards where they are imported and agree, and else makes its own. */
  roster(source: SourceRoster, content: Content): MappedRoster;
}
