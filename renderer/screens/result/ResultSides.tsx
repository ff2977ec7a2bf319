import type { ReactElement, ReactNode } from 'react';
import type { FighterOutcome, Result } from '../../../shared/battle.ts';
import type { Tone } from '../../../shared/scene.ts';
import { capitalised } from '../../../shared/words.ts';
import { Swatch } from '../../panels/TopBar.tsx';
import { Badge, Columns, Muted, Panel, Row, Table } from '../../ui/layout.tsx';
import styles from './Result.module.css';

const FATE_TONES: Record<FighterOutcome['fate'], Tone> = {
  standing: 'good',
  hurt: 'warn',
  fled: 'neutral',
  casualty: 'bad',
  dead: 'bad',
  captured: 'info',
};

export function Lines({ lines }: { lines: { label: string; value: string }[] }): ReactNode {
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

/** Each side's scores and the fates of its fighters. */
export function ResultSides({ result, sides }: { result: Result; sides: string[] }): ReactElement {
  return (
    <Columns>
      {sides.map((name, index) => {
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
  );
}
