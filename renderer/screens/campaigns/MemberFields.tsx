import type { ReactElement } from 'react';
import type { Player } from '../../../shared/battle.ts';
import type { CampaignInfo } from '../../../shared/campaign.ts';
import { capitalised } from '../../../shared/words.ts';
import { PLAYERS } from '../../panels/Seats.tsx';
import { useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { Select, TextField } from '../../ui/fields.tsx';
import { mayField, rosterChoice, warningAbout } from '../setup/SeatFields.tsx';

export interface Applicant {
  player: Player;
  rosterId?: string;
  name?: string;
}

export const NAME_LIMIT = 80;

/** What the member at this place in a campaign is like. */
export function placeAt(info: CampaignInfo, index: number): CampaignInfo['members'][number] {
  return info.members[index] ?? info.members.at(-1) ?? { name: 'Member' };
}

interface MemberFieldsProps {
  info: CampaignInfo;
  index: number;
  member: Applicant;
  onChange: (member: Applicant) => void;
}

export function MemberFields({ info, index, member, onChange }: MemberFieldsProps): ReactElement {
  const place = placeAt(info, index);
  const { rosterNoun = 'roster', currency = '' } = useGames(({ current }) => current) ?? {};
  const all = useCall('rosters.list', { game: info.game }).data ?? [];
  const rosters = all.filter((roster) => mayField(place, roster));
  const chosen = rosters.find(({ id }) => id === member.rosterId);
  return (
    <>
      <Select
        label="Played by"
        value={member.player}
        choices={PLAYERS}
        onChange={(player) => onChange({ ...member, player })}
      />
      {rosters.length > 0 && (
        <>
          <Select
            label={capitalised(rosterNoun)}
            problem={chosen && warningAbout(chosen, place, currency)}
            value={member.rosterId ?? ''}
            choices={[
              { value: '', label: `A starter ${rosterNoun}` },
              ...rosters.map((roster) => rosterChoice(roster, currency)),
            ]}
            onChange={(id) => onChange({ ...member, rosterId: id || undefined })}
          />
          <TextField
            label="Goes by"
            placeholder={chosen?.name ?? 'Its own name'}
            maxLength={NAME_LIMIT}
            value={member.name ?? ''}
            onChange={(name) => onChange({ ...member, name })}
          />
        </>
      )}
    </>
  );
}
