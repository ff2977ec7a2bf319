import type { ReactElement } from 'react';
import type { GameSummary } from '../../../shared/game-info.ts';
import { OrderField } from '../../panels/Seats.tsx';
import { useGames } from '../../state/games.ts';
import { changeSettings, qualityOf, speedOf, useSettings } from '../../state/settings.ts';
import { Segmented, Toggle } from '../../ui/fields.tsx';
import { Columns, Muted, Page, Panel, Stack } from '../../ui/layout.tsx';
import { BackupsPanel } from './Backups.tsx';

const QUALITIES = [
  { value: 'auto', label: 'Automatic' },
  { value: 'low', label: 'Low' },
  { value: 'high', label: 'High' },
] as const;
const SPEEDS = [
  { value: 'slow', label: 'Slow' },
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
  { value: 'instant', label: 'Instant' },
] as const;
const SCALES = [0.9, 1, 1.1, 1.25].map((scale) => ({
  value: String(scale),
  label: `${Math.round(scale * 100)}%`,
}));

/** The settings that can also be changed in the middle of a battle. */
export function TableSettings(): ReactElement {
  const settings = useSettings();
  const automatic = qualityOf({ ...settings, quality: 'auto' });
  return (
    <Columns>
      <Stack>
        <Segmented
          label="Quality"
          hint={`High adds soft shadows. Automatic is ${automatic} on this computer.`}
          value={settings.quality}
          choices={QUALITIES}
          onChange={(quality) => changeSettings({ quality })}
        />
        <Segmented
          label="Speed"
          hint="How fast moves and dice play out. A click on the table skips them."
          value={speedOf(settings)}
          choices={SPEEDS}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Segmented
          label="Interface scale"
          value={String(settings.scale)}
          choices={SCALES}
          onChange={(scale) => changeSettings({ scale: Number(scale) })}
        />
      </Stack>
      <Stack>
        <Toggle
          label="Sound"
          hint="Quiet dice, steps and shots."
          checked={settings.sound}
          onChange={(sound) => changeSettings({ sound })}
        />
        <Toggle
          label="Camera follows the action"
          hint="It turns to whatever happens out of view."
          checked={settings.follow}
          onChange={(follow) => changeSettings({ follow })}
        />
        <Toggle
          label="Colour-blind palette"
          hint="Blue and orange in place of green and red."
          checked={settings.colourBlind}
          onChange={(colourBlind) => changeSettings({ colourBlind })}
        />
      </Stack>
    </Columns>
  );
}

function GameOrders({ game }: { game: GameSummary }): ReactElement {
  const all = useSettings((settings) => settings.orders);
  const orders = all[game.id] ?? {};
  return (
    <Stack>
      <h3>{game.name}</h3>
      {game.orders.map((order) => (
        <OrderField
          key={order.id}
          order={order}
          setting={orders[order.id] ?? order.initial}
          onChange={(setting) =>
            changeSettings({ orders: { ...all, [game.id]: { ...orders, [order.id]: setting } } })
          }
        />
      ))}
    </Stack>
  );
}

export function SettingsScreen(): ReactElement {
  const games = useGames((state) => state.games).filter(({ orders }) => orders.length > 0);
  return (
    <Page title="Settings">
      <Panel title="The table">
        <TableSettings />
      </Panel>
      <Panel title="Standing orders">
        <Muted>
          How routine questions are answered for you in new battles. A battle in progress keeps its
          own, under Players and standing orders.
        </Muted>
        <Columns least={15}>
          {games.map((game) => (
            <GameOrders key={game.id} game={game} />
          ))}
        </Columns>
      </Panel>
      <BackupsPanel />
    </Page>
  );
}
