import {
  BookOpen,
  GraduationCap,
  type LucideIcon,
  Play,
  Settings,
  SlidersHorizontal,
  Swords,
} from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { GameSummary } from '../../../shared/game-info.ts';
import { accentOf, useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf, useRoute } from '../../state/route.ts';
import { enterBattle } from '../../state/session.ts';
import { call } from '../../transport.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Row, Stack, variables } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { timeAgo } from '../../ui/wording.ts';
import { ImportButton } from '../files/Importer.tsx';
import { BoardPicture } from '../library/BoardPicture.tsx';
import { readSeed } from '../setup/SeedField.tsx';
import { GameFigures } from './GameFigures.tsx';
import styles from './Home.module.css';

export interface Place {
  route: string;
  label: string;
  text: string;
  icon: LucideIcon;
}

function Continue(): ReactNode {
  const battle = useCall('battle.list', {}).data?.find(({ outcome }) => !outcome);
  const game = useGames(({ games }) => games.find(({ id }) => id === battle?.game));
  if (!battle || !game) return null;
  return (
    <a
      className={styles.resume}
      href={hrefOf('battle', battle.id)}
      style={variables({ '--accent': accentOf(game) })}
    >
      <BoardPicture picture={battle.picture} />
      <div>
        <h2>Continue</h2>
        <p>{battle.name}</p>
        <p>{game.name}</p>
        <p>
          {battle.round > 0 ? `Round ${battle.round}` : 'Setting up'} · {timeAgo(battle.updatedAt)}
        </p>
      </div>
      <Play aria-hidden />
    </a>
  );
}

function GameCard({ game }: { game: GameSummary }): ReactElement {
  const [starting, setStarting] = useState(false);
  const { seed } = readSeed(useRoute().query.get('seed') ?? '');
  const start = (guided: boolean): void => {
    setStarting(true);
    const made = call('battle.quick', { game: game.id, seed });
    attempt(made.then((update) => enterBattle(update, guided)).finally(() => setStarting(false)));
  };
  return (
    <section
      className={styles.game}
      aria-label={game.name}
      data-game={game.id}
      style={variables({ '--accent': accentOf(game) })}
    >
      <GameFigures game={game} />
      <div className={styles.about}>
        <h2>{game.name}</h2>
        <p>{game.tagline}</p>
      </div>
      <div className={styles.start}>
        <Button
          variant="primary"
          size="large"
          icon={Swords}
          disabled={starting}
          onClick={() => start(false)}
        >
          Quick battle
        </Button>
        <Button
          icon={GraduationCap}
          disabled={starting}
          tip="A first battle, with a guide"
          ruledOut={game.tutorial.length === 0 ? 'This game has no guide.' : undefined}
          onClick={() => start(true)}
        >
          Learn
        </Button>
        <LinkButton icon={SlidersHorizontal} href={hrefOf('setup', game.id)}>
          Custom
        </LinkButton>
      </div>
    </section>
  );
}

export function Home({ places }: { places: Place[] }): ReactElement {
  const games = useGames((state) => state.games);
  return (
    <main className={styles.home}>
      <div className={styles.column}>
        <div className={styles.masthead}>
          <Stack>
            <div>
              <h1>Sightline</h1>
              <p>A tabletop that knows the rules.</p>
            </div>
            <Row>
              <LinkButton size="small" icon={BookOpen} href={hrefOf('rules')}>
                Rules
              </LinkButton>
              <ImportButton size="small" />
              <LinkButton size="small" icon={Settings} href={hrefOf('settings')}>
                Settings
              </LinkButton>
            </Row>
          </Stack>
          <Continue />
        </div>
        <div className={styles.games}>
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
        <nav className={styles.places} aria-label="More">
          {places.map(({ route, label, text, icon: Icon }) => (
            <a key={route} className={styles.place} href={hrefOf(route)}>
              <Icon aria-hidden />
              <span>
                <b>{label}</b> <small>{text}</small>
              </span>
            </a>
          ))}
        </nav>
      </div>
    </main>
  );
}
