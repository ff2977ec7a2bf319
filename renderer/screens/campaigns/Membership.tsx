import { type ReactElement, useState } from 'react';
import { PLAYERS } from '../../panels/Seats.tsx';
import { call } from '../../transport.ts';
import { Select, TextField, Toggle } from '../../ui/fields.tsx';
import { memberName } from './desk.ts';
import { type DeskDialogProps, FormDialog } from './FormDialog.tsx';
import { type Applicant, MemberFields, NAME_LIMIT } from './MemberFields.tsx';

export function JoinDialog(props: DeskDialogProps): ReactElement {
  const { info, overview } = props.desk.view;
  const [member, setMember] = useState<Applicant>({ player: 'person' });
  return (
    <FormDialog
      {...props}
      title="Join late"
      verb="Join"
      request={(campaign) => call('campaign.join', { ...campaign, member })}
    >
      <MemberFields
        info={info}
        index={overview.members.length}
        member={member}
        onChange={setMember}
      />
    </FormDialog>
  );
}

export function SettingsDialog(props: DeskDialogProps): ReactElement {
  const { view } = props.desk;
  const [name, setName] = useState(view.name);
  const [realDice, setRealDice] = useState(view.realDice);
  const [players, setPlayers] = useState(
    view.overview.members.map(
      (_, index) => view.standings.find(({ member }) => member === index)?.player ?? 'normal',
    ),
  );
  return (
    <FormDialog
      {...props}
      title="Campaign settings"
      verb="Save"
      ruledOut={name.trim() ? undefined : 'The campaign needs a name.'}
      request={(campaign) =>
        call('campaign.settings', { ...campaign, name: name.trim(), realDice, players })
      }
    >
      <TextField label="Name" maxLength={NAME_LIMIT} value={name} onChange={setName} />
      {players.map((player, member) => (
        <Select
          key={member}
          label={`${memberName(view, member)} is played by`}
          value={player}
          choices={PLAYERS}
          onChange={(chosen) => setPlayers(players.with(member, chosen))}
        />
      ))}
      <Toggle
        label="Real dice"
        hint="Type in your own rolls between battles."
        checked={realDice}
        onChange={setRealDice}
      />
    </FormDialog>
  );
}
