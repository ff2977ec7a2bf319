import { SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { GameSummary } from '../../../shared/game-info.ts';
import { useGames, useGameTheme } from '../../state/games.ts';
import { go, hrefOf, type Route } from '../../state/route.ts';
import { searchRules, useRules } from '../../state/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Empty, Page } from '../../ui/layout.tsx';
import styles from './Reference.module.css';

function Reference({ game, initial = '' }: { game: GameSummary; initial?: string }): ReactElement {
  const [search, setSearch] = useState(initial);
  const [section, setSection] = useState<string>();
  const sections = [undefined, ...new Set(game.reference.map((entry) => entry.section))];
  const found = searchRules(game.reference, search).filter(
    (entry) => !section || entry.section === section,
  );
  const type = (text: string): void => {
    setSearch(text);
    setSection(undefined);
  };
  const browse = (chosen?: string): void => {
    setSearch('');
    setSection(chosen);
  };
  return (
    <div className={styles.reference}>
      <TextField
        label="Search the rules"
        hideLabel
        type="search"
        placeholder="Search the rules"
        value={search}
        onChange={type}
      />
      <nav className={styles.sections} aria-label="Sections">
        {sections.map((name) => (
          <Button
            key={name ?? ''}
            variant="quiet"
            aria-pressed={name === section}
            onClick={() => browse(name)}
          >
            {name ?? 'Everything'}
          </Button>
        ))}
      </nav>
      <div
        key={`${section} ${search}`}
        className={styles.entries}
        role="region"
        aria-label="Entries"
        tabIndex={0}
      >
        {found.map((entry, index) => (
          <article key={index}>
            <h3>
              {entry.title} <small>{entry.section}</small>
            </h3>
            <p>{entry.text}</p>
          </article>
        ))}
        {found.length === 0 && (
          <Empty
            icon={SearchX}
            title="No rule matches"
            text="Try fewer words, or pick a section."
          />
        )}
      </div>
    </div>
  );
}

/** The current game's reference, over whatever screen asked for it. */
export function RulesDialog(): ReactNode {
  const game = useGames((state) => state.current);
  const search = useRules((state) => state.search);
  if (!game || search === undefined) return null;
  return (
    <Dialog
      title={`${game.name}: rules`}
      wide
      onClose={() => useRules.setState({ search: undefined })}
    >
      <Reference game={game} initial={search} />
    </Dialog>
  );
}

export function ReferenceScreen({ args }: Route): ReactElement {
  const games = useGames((state) => state.games);
  const game = useGameTheme((games.find(({ id }) => id === args[0]) ?? games[0])?.id);
  const chooser = (
    <Select
      label="Game"
      hideLabel
      value={game?.id ?? ''}
      choices={games.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => go(hrefOf('rules', id))}
    />
  );
  return (
    <Page title="Rules" actions={chooser}>
      {game && <Reference key={game.id} game={game} />}
    </Page>
  );
}
