import { Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { GameSummary } from '../../../shared/game-info.ts';
import type { RosterSummary } from '../../../shared/roster.ts';
import { Portrait } from '../../miniatures/Portrait.tsx';
import { accentOf, useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { go, hrefOf, type Route } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Badge, Empty, Muted, Page, Row, Stack, variables } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { ImportButton } from '../files/Importer.tsx';
import { discard, duplicate, PlayButton, RosterExport } from './actions.tsx';
import { Builder } from './Builder.tsx';
import { NewRoster } from './NewRoster.tsx';
import styles from './rosters.module.css';

const PORTRAIT_SIZE = 84;

function newRosterHref(game = ''): string {
  return `${hrefOf('rosters')}?new=${encodeURIComponent(game)}`;
}

function RosterTile({ roster, game }: { roster: RosterSummary; game: GameSummary }): ReactElement {
  const { id, name, factionName, models, points, problems, starter, figures } = roster;
  const facts = [factionName, `${points} ${game.currency}`];
  if (points !== models) facts.push(`${models} ${models === 1 ? 'model' : 'models'}`);
  return (
    <li className={styles.tile} aria-label={name} style={variables({ '--accent': accentOf(game) })}>
      <a href={hrefOf('rosters', id)}>
        <span className={styles.banner}>
          {figures.map((figure, index) => (
            <Portrait key={index} figure={figure} size={PORTRAIT_SIZE} />
          ))}
        </span>
        <h3>{name || 'Unnamed'}</h3>
        <Muted>{starter ? facts.join(' · ') : [game.name, ...facts].join(' · ')}</Muted>
      </a>
      <Row spread>
        <Row>
          <PlayButton roster={roster} />
          {problems.length > 0 && <Badge tone="warn">Not legal</Badge>}
        </Row>
        <div className={styles.tools}>
          <RosterExport id={id} compact />
          <IconButton icon={Copy} label="Duplicate" onClick={() => attempt(duplicate(id))} />
          {!starter && (
            <IconButton
              icon={Trash2}
              label="Move to the bin"
              onClick={() => attempt(discard(roster))}
            />
          )}
        </div>
      </Row>
    </li>
  );
}

function Shelves({ rosters }: { rosters: RosterSummary[] }): ReactElement {
  const games = useGames((state) => state.games);
  const tiles = (game: GameSummary, starter: boolean): ReactElement[] =>
    rosters
      .filter((roster) => roster.game === game.id && roster.starter === starter)
      .map((roster) => <RosterTile key={roster.id} roster={roster} game={game} />);
  const own = games.flatMap((game) => tiles(game, false));
  return (
    <>
      {own.length > 0 ? (
        <Stack>
          <h2>Yours</h2>
          <ul className={styles.tiles}>{own}</ul>
        </Stack>
      ) : (
        <div className={styles.welcome}>
          <Empty
            icon={Plus}
            title="No rosters of your own yet"
            text="Build one, copy a starter below, or import one from BattleScribe, New Recruit or YakTribe."
          />
        </div>
      )}
      {games.map((game) => (
        <Stack key={game.id}>
          <Row spread>
            <h2>{game.name}: starters</h2>
            <LinkButton size="small" icon={Plus} href={newRosterHref(game.id)}>
              New {game.rosterNoun}
            </LinkButton>
          </Row>
          <ul className={styles.tiles}>{tiles(game, true)}</ul>
        </Stack>
      ))}
    </>
  );
}

function RosterList({ creating }: { creating: string | null }): ReactElement {
  const actions = (
    <>
      <LinkButton icon={Trash2} href={`${hrefOf('battles', 'bin')}?from=rosters`}>
        Bin
      </LinkButton>
      <ImportButton />
      <LinkButton variant="primary" icon={Plus} href={newRosterHref()}>
        New roster
      </LinkButton>
    </>
  );
  return (
    <Page title="Rosters" actions={actions}>
      <Await query={useCall('rosters.list', {})}>
        {(rosters) => <Shelves rosters={rosters} />}
      </Await>
      {creating !== null && <NewRoster initial={creating} onClose={() => go(hrefOf('rosters'))} />}
    </Page>
  );
}

function OpenBuilder({ id }: { id: string }): ReactElement {
  return (
    <Await query={useCall('rosters.open', { id })}>
      {(opened) => <Builder key={opened.revision} opened={opened} />}
    </Await>
  );
}

/** `#/rosters`, `#/rosters?new=GAME` and `#/rosters/ID`. */
export function RostersScreen({ args: [id], query }: Route): ReactElement {
  return id ? <OpenBuilder key={id} id={id} /> : <RosterList creating={query.get('new')} />;
}
