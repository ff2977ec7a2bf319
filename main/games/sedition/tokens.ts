import type { Cell } from '../../grid/grid.ts';
import { cellsWithin } from './site.ts';
import {
  type Fight,
  nextSerial,
  STRAIN_POINTS,
  type Token,
  type TokenKind,
  VANGUARD_POINTS,
} from './state.ts';

export const TOKENS: Record<TokenKind, { name: string; text: string }> = {
  'auto-doc': {
    name: 'Auto-Doc',
    text: 'A Vanguard model on it can spend an action to lose all its damage and Infection.',
  },
  'life-support': {
    name: 'Life-Support Terminal',
    text: 'For an action and 1 Tactic, an adjacent Vanguard model clears the Nano from a 4x4 area of any one room.',
  },
  havok: {
    name: 'HAVOK Defense Gun',
    text: 'Gives adjacent Vanguard models cover. One that stands on it can fire it three times: Short, 6|3.',
  },
  'security-terminal': {
    name: 'Security Terminal',
    text: 'For an action and 1 Tactic, an adjacent Vanguard model gives every Vanguard model a Tactic.',
  },
  teleporter: {
    name: 'Teleportation Control',
    text: 'A Vanguard model on the 3x3 pad can send models on it elsewhere on the tile, for 1 Tactic each.',
  },
  necrocyst: { name: 'Necrocyst', text: 'Spawns a Necro-form for 1 Nano, once a turn.' },
  exocyst: { name: 'Exocyst', text: 'Spawns a phase 2 Exo-Form for 3 Nano, once a turn.' },
  'gestation-vent': {
    name: 'Gestation Vent',
    text: 'A Strain model on it can spend an action and 3 Nano to evolve.',
  },
  macrophage: {
    name: 'Macrophage',
    text: 'A Necro-form on or next to it can spend an action to become 3 Nano.',
  },
  'spore-engine': {
    name: 'Spore Engine',
    text: 'An adjacent Strain model can spend an action to turn 1 Nano into 4.',
  },
  corpse: { name: 'Corpse', text: 'The Strain can raise it as a Revenant for 1 Nano.' },
  objective: { name: 'Objective', text: 'The mission turns on this counter.' },
  exit: { name: 'Extraction point', text: 'Its side brings what it came for to this square.' },
  quarantine: {
    name: 'Quarantine',
    text: 'The Strain can spawn here as at either cyst. Each model spawned is an escaped civilian.',
  },
};

export function isPoint({ kind }: Pick<Token, 'kind'>): boolean {
  return [...VANGUARD_POINTS, ...STRAIN_POINTS].some((each) => each === kind);
}

/** For the middle of a sentence: `the Necrocyst`, but `Objective 2`. */
export function mention({ kind, name }: Token): string {
  return kind === 'objective' ? name : `the ${name}`;
}

export function tokensOf(battle: Fight, kind: TokenKind, side?: number): Token[] {
  return battle.state.tokens.filter(
    (token) => token.kind === kind && (side === undefined || token.side === side),
  );
}

export function addToken(
  battle: Fight,
  kind: TokenKind,
  cell: Cell,
  side: number | null,
  name?: string,
): Token {
  const serial = nextSerial(battle.state, kind);
  const usual = kind === 'objective' ? `Objective ${serial}` : TOKENS[kind].name;
  const secured = kind !== 'objective';
  const token = {
    id: `${kind}-${serial}`,
    kind,
    name: name ?? usual,
    cell,
    side,
    secured,
    used: false,
  };
  battle.state.tokens.push(token);
  return token;
}

export function removeToken(battle: Fight, token: Token): void {
  battle.state.tokens = battle.state.tokens.filter((each) => each !== token);
}

/** The squares that count as on a token. A teleporter is 3x3. */
export function padOf(battle: Fight, token: Token): Cell[] {
  return token.kind === 'teleporter' ? cellsWithin(battle, token.cell, 1) : [token.cell];
}
