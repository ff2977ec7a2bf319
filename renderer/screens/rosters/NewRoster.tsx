import { type ReactElement, useState } from 'react';
import { Portrait } from '../../miniatures/Portrait.tsx';
import { useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { go, hrefOf } from '../../state/route.ts';
import { call } from '../../transport.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { Stack } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import styles from './rosters.module.css';

const PORTRAIT_SIZE = 56;

function Factions({ game }: { game: string }): ReactElement {
  const factions = useCall('rosters.factions', { game }).data ?? [];
  async function create(faction: string): Promise<void> {
    const { id } = await call('rosters.create', { game, faction });
    go(hrefOf('rosters', id));
  }
  return (
    <ul className={styles.factions} aria-label="Factions">
      {factions.map(({ id, name, text, figures }) => (
        <li key={id}>
          <button type="button" onClick={() => attempt(create(id))}>
            <span className={styles.faces}>
              {figures.map((figure, index) => (
                <Portrait key={index} figure={figure} size={PORTRAIT_SIZE} />
              ))}
            </span>
            <span>
              <b>{name}</b> <small>{text}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function NewRoster({
  initial,
  onClose,
}: {
  initial: string;
  onClose: () => void;
}): ReactElement {
  const games = useGames((state) => state.games);
  const [wanted, setWanted] = useState(initial);
  const game = games.find(({ id }) => id === wanted) ?? games[0];
  const choices = games.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog title={`New ${game?.rosterNoun ?? 'roster'}`} wide onClose={onClose}>
      {game && (
        <Stack>
          <Select label="Game" value={game.id} choices={choices} onChange={setWanted} />
          <Factions key={game.id} game={game.id} />
        </Stack>
      )}
    </Dialog>
  );
}
