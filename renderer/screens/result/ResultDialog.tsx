import { Film, House, RotateCcw, Tent } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BattleView, Result } from '../../../shared/battle.ts';
import { hrefOf } from '../../state/route.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import styles from './Result.module.css';
import { Lines, ResultSides } from './ResultSides.tsx';

/** A lone player has won or lost. Otherwise the winner is named. */
function verdictOf({ seats, scene }: BattleView, { winner }: Result): string {
  if (winner === null) return 'A draw';
  const people = seats.filter(({ player, idle }) => player === 'person' && !idle);
  if (people.length !== 1) return `Victory: ${scene.sides[winner]?.name}`;
  return seats[winner] === people[0] ? 'Victory' : 'Defeat';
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
      <ResultSides result={result} sides={view.scene.sides.map(({ name }) => name)} />
    </Dialog>
  );
}
