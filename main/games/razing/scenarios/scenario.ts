import type { ScenarioInfo, SetupOption } from '../../../../shared/game-info.ts';
import type { Counter, Scene } from '../../../../shared/scene.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Fight, Side } from '../state.ts';

export interface Scenario {
  info: ScenarioInfo;
  lastRound?: number;
  /** Set-up, a step at a time. */
  stages: ((battle: Fight) => Rule)[];
  /** After the last Ready marker is spent. */
  afterActions?: (battle: Fight) => Rule;
  /** After the End phase. It ends the battle by calling `decide`. */
  endOfRound(battle: Fight): Rule;
  /** Adds the scenario's own experience and rewards, once there is a winner. */
  reward(battle: Fight): Rule;
  objective(battle: Fight, seat: number | null): string;
  goals?(battle: Fight): Scene['goals'];
  counters?(battle: Fight): Counter[];
}

export function decide({ state }: Fight, winner: Side | null, headline: string): void {
  state.winner = winner;
  state.headline = headline;
  state.phase = 'rewards';
}

const BATTLEFIELDS = [
  { value: 'zone-mortalis', label: 'Zone Mortalis' },
  { value: 'sector-mechanicus', label: 'Sector Mechanicus' },
  { value: 'hybrid', label: 'Hybrid' },
];

export const FIELD_OPTIONS: SetupOption[] = [
  {
    id: 'battlefield',
    label: 'Battlefield',
    hint: 'Zone Mortalis has corridors and doors. Sector Mechanicus has gantries and ladders.',
    initial: 'roll',
    choices: [{ value: 'roll', label: 'Roll for it' }, ...BATTLEFIELDS],
  },
  {
    id: 'low-light',
    label: 'Low light',
    hint: 'A die decides how far fighters can see.',
    initial: false,
  },
];
