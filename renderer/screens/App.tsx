import { MapPinOff, TriangleAlert } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { loadGames } from '../state/games.ts';
import { useRoute } from '../state/route.ts';
import { loadSettings } from '../state/settings.ts';
import { onConnection, onPush } from '../transport.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Empty, Loading, Spinner } from '../ui/layout.tsx';
import styles from '../ui/overlays.module.css';
import { messageOf, Toasts, toast } from '../ui/toasts.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Importer } from './files/Importer.tsx';
import { Home } from './home/Home.tsx';
import { RulesDialog } from './reference/Reference.tsx';
import { PLACES, SCREENS } from './routes.ts';
import { RecoveryOffer } from './settings/Backups.tsx';

function ConnectionBanner(): ReactNode {
  const [connected, setConnected] = useState(true);
  useEffect(() => onConnection(setConnected), []);
  if (connected) return null;
  return (
    <div className={styles.banner} role="alert">
      <Spinner />
      The connection to Sightline is lost, and every move so far is saved. If it does not come back,
      start Sightline again and choose Continue.
    </div>
  );
}

function CurrentScreen(): ReactElement {
  const route = useRoute();
  const Screen = Object.hasOwn(SCREENS, route.name) ? SCREENS[route.name] : undefined;
  return (
    <ErrorBoundary key={route.name}>
      {Screen && <Screen {...route} />}
      {route.name === '' && <Home places={PLACES} />}
      {!Screen && route.name !== '' && (
        <Empty icon={MapPinOff} title="There is no such screen" text="The link may be out of date.">
          <LinkButton href="#/">Home</LinkButton>
        </Empty>
      )}
      <RulesDialog />
    </ErrorBoundary>
  );
}

/** Loads what every screen needs, and again when a lost connection comes back. */
function useStart(): { ready?: boolean; error?: string } {
  const [start, setStart] = useState<{ ready?: boolean; error?: string }>({});
  useEffect(() => {
    const load = (): void => {
      Promise.all([loadSettings(), loadGames()]).then(
        () => setStart({ ready: true }),
        (error: unknown) => setStart(({ ready }) => ({ ready, error: messageOf(error) })),
      );
    };
    load();
    return onConnection((connected) => (connected ? load() : undefined));
  }, []);
  return start;
}

export function App(): ReactElement {
  const { ready, error } = useStart();
  useEffect(() => onPush((push) => (push.kind === 'notice' ? toast(push.text) : undefined)), []);
  return (
    <Tooltip.Provider delayDuration={350}>
      {ready && <CurrentScreen />}
      {!ready && !error && <Loading text="Setting the table" />}
      {!ready && error && (
        <Empty icon={TriangleAlert} title="Sightline could not start" text={error} />
      )}
      {ready && <RecoveryOffer />}
      {ready && <Importer />}
      <ConnectionBanner />
      <Toasts />
    </Tooltip.Provider>
  );
}
