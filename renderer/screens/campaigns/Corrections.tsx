import { type ReactElement, useState } from 'react';
import type { CampaignDial, TimelineEntry } from '../../../shared/campaign.ts';
import { useCall } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { Select, TextField } from '../../ui/fields.tsx';
import { memberName } from './desk.ts';
import { type DeskDialogProps, FormDialog } from './FormDialog.tsx';

const REASON_LIMIT = 200;

function ReasonField(props: { value: string; onChange: (text: string) => void }): ReactElement {
  return <TextField label="Reason" placeholder="Optional" maxLength={REASON_LIMIT} {...props} />;
}

export function VoidDialog({
  entry,
  ...props
}: DeskDialogProps & { entry: TimelineEntry }): ReactElement {
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      {...props}
      title="Void from here?"
      description={`The campaign goes back to how it stood before “${entry.text}”, and any battle in progress is given up. The voided entries stay in the timeline, struck out.`}
      verb="Void"
      request={(campaign) =>
        call('campaign.void', { ...campaign, position: entry.position, reason })
      }
    >
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function ownerOf({ member, fighter }: CampaignDial): string {
  return `${member} ${fighter ?? ''}`;
}

function problemWith(text: string, { label, min, max }: CampaignDial): string | undefined {
  const fits = /^\s*-?\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max;
  return fits ? undefined : `${label} is a whole number from ${min} to ${max}.`;
}

export function CorrectDialog(props: DeskDialogProps): ReactElement {
  const { view } = props.desk;
  const dials = useCall('campaign.dials', { id: view.id }).data ?? [];
  const [dialId, setDialId] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const [reason, setReason] = useState('');
  const dial = dials.find(({ id }) => id === dialId) ?? dials[0];
  const text = typed ?? String(dial?.value ?? '');
  const problem = dial && problemWith(text, dial);
  const byOwner = Map.groupBy(dials, ownerOf);

  function choose(id: string | undefined): void {
    setDialId(id);
    setTyped(undefined);
  }
  function ownerName(first: CampaignDial | undefined): string {
    const fighters = view.overview.members[first?.member ?? -1]?.fighters;
    const fighter = fighters?.find(({ id }) => id === first?.fighter);
    return memberName(view, first?.member) + (fighter ? `: ${fighter.card.name}` : '');
  }

  return (
    <FormDialog
      {...props}
      title="Correct a figure"
      description="The correction is one more entry in the timeline. To take back a roll or a battle, void it there."
      verb="Correct"
      ruledOut={
        problem ?? (!dial || Number(text) === dial.value ? 'Nothing has changed.' : undefined)
      }
      request={(campaign) =>
        call('campaign.correct', { ...campaign, dial: dial?.id ?? '', value: Number(text), reason })
      }
    >
      {dial && (
        <>
          <Select
            label="Whose"
            value={ownerOf(dial)}
            choices={[...byOwner].map(([value, [first]]) => ({ value, label: ownerName(first) }))}
            onChange={(owner) => choose(byOwner.get(owner)?.[0]?.id)}
          />
          <Select
            label="Figure"
            value={dial.id}
            choices={(byOwner.get(ownerOf(dial)) ?? []).map(({ id, label }) => ({
              value: id,
              label,
            }))}
            onChange={choose}
          />
          <TextField
            label="New value"
            hint={`It is ${dial.value} now.`}
            problem={problem}
            inputMode="numeric"
            value={text}
            onChange={setTyped}
          />
          <ReasonField value={reason} onChange={setReason} />
        </>
      )}
    </FormDialog>
  );
}
