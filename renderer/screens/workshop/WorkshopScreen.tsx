import type { ReactElement } from 'react';
import { type Workshop, wordsOf } from '../../../shared/workshop.ts';
import { useGames, useGameTheme } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { go, hrefOf, type Route } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { Select } from '../../ui/fields.tsx';
import { Page, Row } from '../../ui/layout.tsx';
import { ImportButton } from '../files/Importer.tsx';
import { CardTable } from './cards/CardTable.tsx';
import { MapTable } from './MapTable.tsx';
import { Packs } from './Packs.tsx';
import styles from './Workshop.module.css';

const PACKS = 'packs';

function Bench(props: {
  game: string;
  workshop: Workshop;
  tab: string;
  id?: string;
}): ReactElement {
  const { game, workshop, tab, id } = props;
  const table = workshop.tables.find((each) => each.id === tab);
  const tabs = [
    ...workshop.tables
      .toSorted((a, b) => Number(b.id === 'maps') - Number(a.id === 'maps'))
      .map((each) => ({ id: each.id, count: each.entries.length })),
    { id: PACKS, count: workshop.packs.length },
  ];
  return (
    <div className={styles.bench}>
      <nav className={styles.list} aria-label="Tables">
        {tabs.map((each) => (
          <a
            key={each.id}
            href={hrefOf('workshop', game, each.id)}
            aria-current={each.id === tab ? 'page' : undefined}
          >
            <span>{each.id === 'npcs' ? 'NPCs' : wordsOf(each.id)}</span>
            <small>{each.count}</small>
          </a>
        ))}
      </nav>
      {!table && <Packs packs={workshop.packs} />}
      {table?.boards && <MapTable key={tab} game={game} table={tab} />}
      {table && !table.boards && <CardTable key={tab} {...{ game, workshop, table, id }} />}
    </div>
  );
}

function GameBench(props: { game: string; tab: string; id?: string }): ReactElement {
  const query = useCall('workshop.open', { game: props.game });
  return <Await query={query}>{(workshop) => <Bench {...props} workshop={workshop} />}</Await>;
}

/** `#/workshop/GAME/TABLE/ENTRY` */
export function WorkshopScreen({ args }: Route): ReactElement {
  const games = useGames((state) => state.games);
  const [game = games[0]?.id ?? '', tab = 'maps', id] = args;
  useGameTheme(game);
  const actions = (
    <Row>
      <Select
        label="Game"
        hideLabel
        value={game}
        choices={games.map((each) => ({ value: each.id, label: each.name }))}
        onChange={(picked) => go(hrefOf('workshop', picked))}
      />
      <ImportButton />
    </Row>
  );
  return (
    <Page title="Workshop" full actions={actions}>
      <GameBench key={game} {...{ game, tab, id }} />
    </Page>
  );
}
