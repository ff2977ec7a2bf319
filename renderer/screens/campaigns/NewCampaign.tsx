import { Flag, MapPinOff, Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CampaignInfo } from '../../../shared/campaign.ts';
import type { OptionValue } from '../../../shared/game-info.ts';
import { useGameTheme } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf } from '../../state/route.ts';
import { call } from '../../transport.ts';
import { Await } from '../../ui/Await.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { TextField, Toggle } from '../../ui/fields.tsx';
import { Columns, Empty, Muted, Page, Panel, Row } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { OptionFields } from '../setup/OptionField.tsx';
import { readSeed, SeedField } from '../setup/SeedField.tsx';
import { type Applicant, MemberFields, NAME_LIMIT, placeAt } from './MemberFields.tsx';

export const TO_CAMPAIGNS = { href: hrefOf('campaigns'), label: 'Campaigns' };

function CampaignForm({ info }: { info: CampaignInfo }): ReactElement {
  const [name, setName] = useState('');
  const [members, setMembers] = useState(
    Array.from(
      { length: info.least },
      (_, index): Applicant => ({ player: index === 0 ? 'person' : 'normal' }),
    ),
  );
  const [options, setOptions] = useState<Record<string, OptionValue>>(
    Object.fromEntries(info.options.map(({ id, initial }) => [id, initial])),
  );
  const [seedText, setSeedText] = useState('');
  const [realDice, setRealDice] = useState(false);
  const [starting, setStarting] = useState(false);
  const { seed, problem } = readSeed(seedText);

  async function begin(): Promise<void> {
    setStarting(true);
    const wanted = {
      game: info.game,
      name: name.trim() || info.name,
      members,
      options,
      seed,
      realDice,
    };
    const { id } = await call('campaign.create', wanted).finally(() => setStarting(false));
    location.replace(hrefOf('campaigns', id));
  }

  function memberPanel(member: Applicant, index: number): ReactElement {
    const place = placeAt(info, index);
    const numbered = info.members.length < info.most;
    const remove = members.length > info.least && (
      <IconButton
        size="small"
        icon={X}
        label="Remove"
        onClick={() => setMembers(members.toSpliced(index, 1))}
      />
    );
    return (
      <Panel
        key={index}
        title={numbered ? `${place.name} ${index + 1}` : place.name}
        actions={remove}
      >
        {place.needs !== undefined && !options[place.needs] ? (
          <Muted>The rules play this side by themselves.</Muted>
        ) : (
          <MemberFields
            info={info}
            index={index}
            member={member}
            onChange={(changed) => setMembers(members.with(index, changed))}
          />
        )}
      </Panel>
    );
  }

  const start = (
    <Button
      variant="primary"
      size="large"
      icon={Flag}
      disabled={starting}
      ruledOut={problem}
      onClick={() => attempt(begin)}
    >
      Begin the campaign
    </Button>
  );
  return (
    <Page title="New campaign" back={TO_CAMPAIGNS} actions={start}>
      <Panel title={info.name}>
        <p>{info.text}</p>
        <Columns>
          <TextField
            label="Name"
            placeholder={info.name}
            maxLength={NAME_LIMIT}
            value={name}
            onChange={setName}
          />
          <SeedField value={seedText} onChange={setSeedText} />
          <OptionFields options={info.options} values={options} onChange={setOptions} />
          <Toggle
            label="Real dice"
            hint="Type in your own rolls between battles."
            checked={realDice}
            onChange={setRealDice}
          />
        </Columns>
      </Panel>
      <Columns>{members.map(memberPanel)}</Columns>
      {members.length < info.most && (
        <Row>
          <Button icon={Plus} onClick={() => setMembers([...members, { player: 'normal' }])}>
            Add a side
          </Button>
        </Row>
      )}
    </Page>
  );
}

export function NewCampaign({ game }: { game: string }): ReactElement {
  useGameTheme(game);
  const form = (kinds: CampaignInfo[]): ReactElement => {
    const info = kinds.find((kind) => kind.game === game);
    if (info) return <CampaignForm key={game} info={info} />;
    return (
      <Page title="New campaign" back={TO_CAMPAIGNS}>
        <Empty
          icon={MapPinOff}
          title="There is no such campaign"
          text="Choose one from the list."
        />
      </Page>
    );
  };
  return <Await query={useCall('campaign.kinds', {})}>{form}</Await>;
}
