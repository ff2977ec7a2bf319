import { Archive, Film, Play, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { BattleSummary } from '../../../shared/battle.ts';
import { accentOf, useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf, type Route } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Empty, Muted, Page, Row, variables } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { timeAgo } from '../../ui/wording.ts';
import { ExportMenu } from '../files/ExportMenu.tsx';
import { ImportButton } from '../files/Importer.tsx';
import { Bin } from './Bin.tsx';
import { BoardPicture } from './BoardPicture.tsx';
import { discard } from './discard.ts';
import styles from './Library.module.css';

const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'open', label: 'In progress' },
  { value: 'over', label: 'Finished' },
] as const;

function SavedBattle({ battle }: { battle: BattleSummary }): ReactElement {
  const { id, name, outcome } = battle;
  const game = useGames(({ games }) => games.find((each) => each.id === battle.game));
  return (
    <li className={styles.battle} style={game && variables({ '--accent': accentOf(game) })}>
      <BoardPicture picture={battle.picture} />
      <div>
        <h2>{name}</h2>
        <Muted>
          {game?.name} · {timeAgo(battle.updatedAt)}
        </Muted>
        <Muted>{battle.sides.join(' against ')}</Muted>
        <p>{outcome ?? (battle.round > 0 ? `Round ${battle.round}` : 'Setting up')}</p>
      </div>
      <Row spread>
        <Row>
          <LinkButton
            variant={outcome ? 'plain' : 'primary'}
            icon={outcome ? undefined : Play}
            href={hrefOf('battle', id)}
          >
            {outcome ? 'Result' : 'Continue'}
          </LinkButton>
          <LinkButton icon={Film} href={hrefOf('replay', id)}>
            Replay
          </LinkButton>
        </Row>
        <Row>
          <ExportMenu kind="battle" id={id} compact />
          <IconButton
            icon={Trash2}
            label="Move to the bin"
            onClick={() => attempt(discard(battle))}
          />
        </Row>
      </Row>
    </li>
  );
}

function SavedBattles(): ReactElement {
  const query = useCall('battle.list', {});
  const [filter, setFilter] = useState<(typeof FILTERS)[number]['value']>('all');
  const wanted = ({ outcome }: BattleSummary): boolean =>
    filter === 'all' || (filter === 'over') === (outcome !== undefined);
  return (
    <Page
      title="Battles"
      actions={
        <>
          <Segmented label="Show" hideLabel value={filter} choices={FILTERS} onChange={setFilter} />
          <ImportButton />
          <LinkButton icon={Trash2} href={hrefOf('battles', 'bin')}>
            Bin
          </LinkButton>
        </>
      }
    >
      <Await query={query}>
        {(battles) =>
          battles.some(wanted) ? (
            <ul className={styles.battles}>
              {battles.filter(wanted).map((battle) => (
                <SavedBattle key={battle.id} battle={battle} />
              ))}
            </ul>
          ) : (
            <Empty
              icon={Archive}
              title="No battles here yet"
              text="Every battle is kept here as you play it, with its replay."
            >
              <LinkButton variant="primary" href="#/">
                Choose a game
              </LinkButton>
            </Empty>
          )
        }
      </Await>
    </Page>
  );
}

export function Library({ args, query }: Route): ReactElement {
  return args[0] === 'bin' ? <Bin from={query.get('from') ?? 'battles'} /> : <SavedBattles />;
}
