import type { ReactElement } from 'react';
import type { Player } from '../../../shared/battle.ts';
import type { GameSummary, SeatInfo } from '../../../shared/game-info.ts';
import type { RosterSummary } from '../../../shared/roster.ts';
import { capitalised } from '../../../shared/words.ts';
import { PLAYERS } from '../../panels/Seats.tsx';
import { type Choice, Select, Toggle } from '../../ui/fields.tsx';
import { Muted, Panel } from '../../ui/layout.tsx';

export interface SeatChoice {
  player: Player;
  rosterId?: string;
  deployForMe: boolean;
}

export function mayField(seat: SeatInfo, roster: RosterSummary): boolean {
  return seat.factions?.includes(roster.faction) ?? true;
}

interface SeatFieldsProps {
  game: GameSummary;
  seat: SeatInfo;
  /** The seat takes no decisions with the options as they are. */
  idle: boolean;
  rosters: RosterSummary[];
  choice: SeatChoice;
  onChange: (choice: SeatChoice) => void;
}

/** An illegal roster may be played among friends, so this is a warning and no bar. */
export function warningAbout(
  roster: RosterSummary,
  seat: SeatInfo,
  currency: string,
): string | undefined {
  const over = seat.limit !== undefined && roster.points > seat.limit;
  return over ? `The limit here is ${seat.limit} ${currency}.` : roster.problems[0]?.text;
}

export function rosterChoice(roster: RosterSummary, currency: string): Choice<string> {
  const { id, name, factionName, points } = roster;
  return {
    value: id,
    label: `${name} (${factionName}${points > 0 ? `, ${points} ${currency}` : ''})`,
  };
}

export function SeatFields(props: SeatFieldsProps): ReactElement {
  const { game, seat, idle, choice, onChange } = props;
  const rosters = props.rosters.filter((roster) => mayField(seat, roster));
  const chosen = rosters.find(({ id }) => id === choice.rosterId);
  const choices = rosters.map((roster) => rosterChoice(roster, game.currency));
  return (
    <Panel title={seat.name}>
      {idle ? (
        <Muted>The rules play this side by themselves.</Muted>
      ) : (
        <Select
          label="Played by"
          value={choice.player}
          choices={PLAYERS}
          onChange={(player) => onChange({ ...choice, player })}
        />
      )}
      {rosters.length > 0 && (
        <Select
          label={capitalised(game.rosterNoun)}
          problem={chosen && warningAbout(chosen, seat, game.currency)}
          value={chosen?.id ?? ''}
          choices={[{ value: '', label: "The scenario's own" }, ...choices]}
          onChange={(id) => onChange({ ...choice, rosterId: id || undefined })}
        />
      )}
      {!idle && choice.player === 'person' && (
        <Toggle
          label="Deploy for me"
          checked={choice.deployForMe}
          onChange={(deployForMe) => onChange({ ...choice, deployForMe })}
        />
      )}
    </Panel>
  );
}
