import {
  Bot,
  ClipboardPen,
  Ellipsis,
  FastForward,
  Hand,
  Play,
  RotateCcw,
  Swords,
} from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { CampaignView } from '../../../shared/campaign.ts';
import { go, hrefOf } from '../../state/route.ts';
import { call, onPush } from '../../transport.ts';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { DropMenu, type DropMenuItem } from '../../ui/DropMenu.tsx';
import { Muted, Panel, Row, Spinner } from '../../ui/layout.tsx';
import styles from './campaigns.module.css';
import { type DeskProps, memberName } from './desk.ts';
import { ReportDialog } from './ReportDialog.tsx';

type Fixture = CampaignView['fixtures'][number];

interface FixtureRowProps extends DeskProps {
  fixture: Fixture;
  onResolve: () => void;
}

function FixtureRow({ desk, fixture, onResolve }: FixtureRowProps): ReactElement {
  const [reporting, setReporting] = useState(false);
  const { battle, automatic, final } = fixture;
  const fight = (deploy: boolean): void =>
    desk.change(async (campaign) => {
      const begun = await call('campaign.fight', { ...campaign, fixture: fixture.id, deploy });
      go(hrefOf('battle', begun.battle));
      return undefined;
    });
  const again: DropMenuItem = {
    label: 'Start the battle again',
    icon: RotateCcw,
    ruledOut: final ? 'This campaign gives no second tries.' : undefined,
    onSelect: () => fight(true),
  };
  const items: DropMenuItem[] = [
    battle
      ? again
      : {
          label: automatic ? 'Watch it' : 'Fight, deploying by hand',
          icon: automatic ? Play : Hand,
          onSelect: () => fight(false),
        },
    { label: 'Let the computer play it', icon: Bot, onSelect: onResolve },
    {
      label: 'Report a battle on a real table',
      icon: ClipboardPen,
      onSelect: () => setReporting(true),
    },
  ];
  return (
    <li className={styles.row}>
      <div>
        <h3>{fixture.name}</h3>
        <Muted>
          {fixture.members.map((member) => memberName(desk.view, member)).join(' against ')}
        </Muted>
        <Muted>{fixture.text}</Muted>
      </div>
      {battle && (
        <LinkButton variant="primary" icon={Play} href={hrefOf('battle', battle)}>
          Continue
        </LinkButton>
      )}
      {!battle && (
        <Button
          variant={automatic ? 'plain' : 'primary'}
          icon={automatic ? Bot : Swords}
          disabled={desk.busy}
          onClick={automatic ? onResolve : () => fight(true)}
        >
          {automatic ? 'Resolve' : 'Fight'}
        </Button>
      )}
      <DropMenu items={items}>
        <IconButton icon={Ellipsis} label="Other ways to play it" tip={null} disabled={desk.busy} />
      </DropMenu>
      {reporting && (
        <ReportDialog desk={desk} fixture={fixture} onClose={() => setReporting(false)} />
      )}
    </li>
  );
}

function Progress(props: { task: string; text: string; onStop?: () => void }): ReactElement {
  const { task, text, onStop } = props;
  const [round, setRound] = useState(0);
  useEffect(
    () =>
      onPush((push) =>
        push.kind === 'progress' && push.task === task ? setRound(push.done) : undefined,
      ),
    [task],
  );
  return (
    <Row>
      <Spinner />
      <p role="status">
        {text}: {round > 0 ? `round ${round}` : 'setting up'}
      </p>
      {onStop && (
        <Button size="small" onClick={onStop}>
          Stop after this one
        </Button>
      )}
    </Row>
  );
}

export function Fixtures({ desk }: DeskProps): ReactNode {
  const { view } = desk;
  const [resolving, setResolving] = useState<Fixture[]>([]);
  const stopped = useRef(false);
  const automatic = view.fixtures.filter((fixture) => fixture.automatic);

  function resolve(wanted: Fixture[]): void {
    stopped.current = false;
    desk.change(async () => {
      let now = view;
      for (const [index, { id: fixture }] of wanted.entries()) {
        if (stopped.current || !now.fixtures.some(({ id }) => id === fixture)) continue;
        setResolving(wanted.slice(index));
        now = await call('campaign.resolve', {
          id: now.id,
          revision: now.revision,
          fixture,
        }).finally(() => setResolving([]));
      }
      return now;
    });
  }
  function stop(): void {
    stopped.current = true;
    setResolving(resolving.slice(0, 1));
  }

  if (view.fixtures.length === 0) return null;
  const all = automatic.length > 1 && (
    <Button icon={FastForward} disabled={desk.busy} onClick={() => resolve(automatic)}>
      Resolve the computer's {automatic.length} battles
    </Button>
  );
  const [current, next] = resolving;
  return (
    <Panel title={view.fixtures.length === 1 ? 'Next battle' : 'Battles to fight'} actions={all}>
      {current && (
        <Progress key={current.id} task={view.id} text={current.name} onStop={next && stop} />
      )}
      <ul className={styles.list}>
        {view.fixtures.map((fixture) => (
          <FixtureRow
            key={fixture.id}
            desk={desk}
            fixture={fixture}
            onResolve={() => resolve([fixture])}
          />
        ))}
      </ul>
    </Panel>
  );
}
