import { type ReactElement, useState } from 'react';
import { FATES } from '../../../shared/battle.ts';
import type { CampaignFighter, Fixture, Report } from '../../../shared/campaign.ts';
import { capitalised } from '../../../shared/words.ts';
import { useCall } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { type Choice, Select, Stepper, Toggle } from '../../ui/fields.tsx';
import { Columns, Muted, Stack, Table } from '../../ui/layout.tsx';
import { OptionFields } from '../setup/OptionField.tsx';
import { memberName } from './desk.ts';
import { type DeskDialogProps, FormDialog } from './FormDialog.tsx';

type Fate = (typeof FATES)[number] | 'absent';

interface Part {
  fate: Fate;
  kills: number;
}

const MOST_KILLS = 99;
const FATE_CHOICES: Choice<Fate>[] = [
  { value: 'absent', label: 'Did not play' },
  ...FATES.map((fate) => ({ value: fate, label: capitalised(fate) })),
];

/** Those who are dead, captive or recovering start out as absent. */
function usualPart({ tone }: CampaignFighter): Part {
  return { fate: tone === 'bad' || tone === 'warn' ? 'absent' : 'standing', kills: 0 };
}

interface FighterRowProps {
  fighter: CampaignFighter;
  part: Part;
  onChange: (part: Part) => void;
}

function FighterRow({ fighter: { card, status }, part, onChange }: FighterRowProps): ReactElement {
  return (
    <tr>
      <td>
        {card.name}
        {part.fate === 'absent' && <Muted>{status}</Muted>}
      </td>
      <td>
        <Select
          label={`Fate of ${card.name}`}
          hideLabel
          value={part.fate}
          choices={FATE_CHOICES}
          onChange={(fate) => onChange({ ...part, fate })}
        />
      </td>
      <td>
        {part.fate !== 'absent' && (
          <Stepper
            label={`Kills by ${card.name}`}
            value={part.kills}
            max={MOST_KILLS}
            onChange={(kills) => onChange({ ...part, kills })}
          />
        )}
      </td>
    </tr>
  );
}

/** A battle that was played on a real table, to go through the same sequence as any other. */
export function ReportDialog({
  fixture,
  ...props
}: DeskDialogProps & { fixture: Fixture }): ReactElement {
  const { view } = props.desk;
  const asked = { id: view.id, revision: view.revision, fixture: fixture.id };
  const questions = useCall('campaign.questions', asked).data ?? [];
  const [winner, setWinner] = useState('');
  const [parts, setParts] = useState<Record<string, Part>>({});
  const [answers, setAnswers] = useState<Report['answers']>({});
  const [realDice, setRealDice] = useState(view.realDice);
  const fightersOf = (member: number): CampaignFighter[] =>
    view.overview.members[member]?.fighters ?? [];
  const partOf = (fighter: CampaignFighter): Part => parts[fighter.id] ?? usualPart(fighter);

  const fighters = fixture.members.flatMap(fightersOf).flatMap((fighter) => {
    const { fate, kills } = partOf(fighter);
    return fate === 'absent' ? [] : { id: fighter.id, fate, kills };
  });
  const report = { winner: winner === 'draw' ? null : Number(winner), fighters, answers };
  const sides = fixture.members.map((member, seat) => ({
    value: String(seat),
    label: memberName(view, member),
  }));
  return (
    <FormDialog
      {...props}
      title="Report a battle on a real table"
      description={fixture.name}
      wide
      verb="Record the battle"
      ruledOut={winner ? undefined : 'Say who won.'}
      request={async (campaign) => {
        const changed = realDice !== view.realDice;
        const { id, revision } = changed
          ? await call('campaign.settings', { ...campaign, realDice })
          : campaign;
        return call('campaign.report', { id, revision, fixture: fixture.id, report });
      }}
    >
      <Columns least={15}>
        <Select
          label="Winner"
          value={winner}
          choices={[
            { value: '', label: 'Choose', disabled: true },
            ...sides,
            { value: 'draw', label: 'A draw' },
          ]}
          onChange={setWinner}
        />

        <Toggle
          label="Real dice"
          hint="Type in your own rolls from here on."
          checked={realDice}
          onChange={setRealDice}
        />
      </Columns>
      <Columns least={22}>
        {fixture.members
          .filter((member) => fightersOf(member).length > 0)
          .map((member) => (
            <Stack key={member}>
              <Table headings={[memberName(view, member), 'Fate', 'Kills']}>
                {fightersOf(member).map((fighter) => (
                  <FighterRow
                    key={fighter.id}
                    fighter={fighter}
                    part={partOf(fighter)}
                    onChange={(part) => setParts({ ...parts, [fighter.id]: part })}
                  />
                ))}
              </Table>
            </Stack>
          ))}
      </Columns>
      <Columns least={11}>
        <OptionFields options={questions} values={answers} onChange={setAnswers} />
      </Columns>
    </FormDialog>
  );
}
