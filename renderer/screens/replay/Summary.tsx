import type { ReactElement } from 'react';
import type { Replay, SideSummary } from '../../../shared/battle.ts';
import { signed } from '../../../shared/words.ts';
import { Swatch } from '../../panels/TopBar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Muted, Table } from '../../ui/layout.tsx';

function luckOf({ successes, expected }: SideSummary): string {
  if (expected === 0) return 'No dice to judge';
  const surplus = signed(Math.round((successes - expected) * 10) / 10);
  return `${surplus} (${successes} successes, ${expected.toFixed(1)} expected)`;
}

/** Kills, damage and luck over the whole battle. */
export function Summary({
  replay,
  onClose,
}: {
  replay: Replay;
  onClose: () => void;
}): ReactElement {
  const scorers = replay.fighters
    .filter(({ kills, damage }) => kills + damage > 0)
    .toSorted((a, b) => b.kills - a.kills || b.damage - a.damage);
  return (
    <Dialog
      title="Summary"
      description={replay.battle.outcome ?? 'The battle is not over yet.'}
      wide
      onClose={onClose}
    >
      <Table headings={['Side', 'Kills', 'Damage', 'Luck']}>
        {replay.sides.map((side, index) => (
          <tr key={index}>
            <td>
              <Swatch side={index} /> {side.name}
            </td>
            <td>{side.kills}</td>
            <td>{side.damage}</td>
            <td>{luckOf(side)}</td>
          </tr>
        ))}
      </Table>
      {scorers.length === 0 ? (
        <Muted>Nobody has drawn blood.</Muted>
      ) : (
        <Table headings={['Fighter', 'Kills', 'Damage']}>
          {scorers.map(({ name, side, kills, damage }, index) => (
            <tr key={index}>
              <td>
                <Swatch side={side} /> {name}
              </td>
              <td>{kills}</td>
              <td>{damage}</td>
            </tr>
          ))}
        </Table>
      )}
    </Dialog>
  );
}
