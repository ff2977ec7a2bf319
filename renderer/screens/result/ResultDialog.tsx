import { Film, House, RotateCcw, Tent } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { BattleView, FighterOutcome, Result } from '../../../shared/battle.ts';
import type { Tone } from '../../../shared/scene.ts';
import { Swatch } from '../../panels/TopBar.tsx';
import { hrefOf } from '../../state/route.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Badge, Columns, Muted, Panel, Row, Table } from '../../ui/layout.tsx';
import { capitalised } from '../../ui/wording.ts';
import styles from './Result.module.css';

const FATE_TONES: Record<FighterOutcome['fate'], Tone> = {
  standing: 'good',
  hurt: 'warn',
  fled: 'neutral',
  casualty: 'bad',
  dead: 'bad',
  captured: 'info',
};

/** A lone player has won or lost. Otherwise the winner is named. */
function verdictOf({ seats, scene }: BattleView, { winner }: Result): string {
  if (winner === null) return 'A draw';
  const people = seats.filter(({ player, idle }) => player === 'person' && !idle);
  if (people.length !== 1) return `Victory: ${scene.sides[winner]?.name}`;
  return seats[winner] === people[0] ? 'Victory' : 'Defeat';
}

function Lines({ lines }: { lines: { label: string; value: string }[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <dl>
      {lines.map(({ label, value }, index) => (
        <div key={index} className={styles.line}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Fighters({ fighters }: { fighters: FighterOutcome[] }): ReactNode {
  if (fighters.length === 0) return null;
  const earned = fighters.some(({ xp }) => xp !== undefined);
  return (
    <Table headings={['Fighter', 'Fate', 'Kills', ...(earned ? ['XP'] : [])]}>
      {fighters.map(({ name, fate, kills, xp, notes }, index) => (
        <tr key={index}>
          <td>
            {name}
            {notes.length > 0 && <Muted>{notes.join(' · ')}</Muted>}
          </td>
          <td>
            <Badge tone={FATE_TONES[fate]}>{capitalised(fate)}</Badge>
          </td>
          <td>{kills}</td>
          {earned && <td>{xp ?? 0}</td>}
        </tr>
      ))}
    </Table>
  );
}

interface ResultProps {
  view: BattleView;
  result: Result;
  onClose: () => void;
}

export function ResultDialog({ view, result, onClose }: ResultProps): ReactElement {
  const again = `${hrefOf('setup', view.game)}?scenario=${encodeURIComponent(view.scenario)}`;
  const footer = (
    <>
      <Button variant="quiet" onClick={onClose}>
        Look at the table
      </Button>
      <LinkButton icon={Film} href={hrefOf('replay', view.id)}>
        Replay
      </LinkButton>
      <LinkButton icon={House} href="#/">
        Home
      </LinkButton>
      {view.campaign ? (
        <LinkButton variant="primary" icon={Tent} href={hrefOf('campaigns', view.campaign)}>
          Back to the campaign
        </LinkButton>
      ) : (
        <LinkButton variant="primary" icon={RotateCcw} href={again}>
          Play again
        </LinkButton>
      )}
    </>
  );
  return (
    <Dialog title="Result" wide footer={footer} onClose={onClose}>
      <div className={styles.verdict}>
        <strong>{verdictOf(view, result)}</strong>
        <p>{result.headline}</p>
        <Lines lines={result.lines.filter(({ side }) => side === undefined)} />
      </div>
      <Columns>
        {view.scene.sides.map(({ name }, index) => {
          const lines = result.lines.filter(({ side }) => side === index);
          const fighters = result.fighters.filter(({ side }) => side === index);
          if (lines.length + fighters.length === 0) return null;
          return (
            <Panel key={index}>
              <Row>
                <Swatch side={index} />
                <h3>{name}</h3>
                {result.winner === index && <Badge tone="good">Winner</Badge>}
              </Row>
              <Lines lines={lines} />
              <Fighters fighters={fighters} />
            </Panel>
          );
        })}
      </Columns>
    </Dialog>
  );
}
