import { MapPinOff, Swords } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import type {
  GameSummary,
  OptionValue,
  ScenarioInfo,
  SetupOption,
} from '../../../shared/game-info.ts';
import { SETUP_ORDER } from '../../../shared/prompt.ts';
import { useGameTheme } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import type { Route } from '../../state/route.ts';
import { enterBattle } from '../../state/session.ts';
import { call } from '../../transport.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, Toggle } from '../../ui/fields.tsx';
import { Columns, Empty, Page, Panel, Stack } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { OptionFields } from './OptionField.tsx';
import { mayField, type SeatChoice, SeatFields } from './SeatFields.tsx';
import { readSeed, SeedField } from './SeedField.tsx';
import styles from './Setup.module.css';

interface ScenarioListProps {
  scenarios: ScenarioInfo[];
  chosen: ScenarioInfo;
  onChoose: (id: string) => void;
}

function ScenarioList({ scenarios, chosen, onChoose }: ScenarioListProps): ReactElement {
  return (
    <Panel title="Scenario">
      <div className={styles.scenarios}>
        {[...Map.groupBy(scenarios, ({ group }) => group)].map(([group, members]) => (
          <Fragment key={group ?? ''}>
            {group && <h3>{group}</h3>}
            {members.map(({ id, name }) => (
              <Button
                key={id}
                variant="quiet"
                data-scenario={id}
                aria-pressed={id === chosen.id}
                onClick={() => onChoose(id)}
              >
                {name}
              </Button>
            ))}
          </Fragment>
        ))}
      </div>
    </Panel>
  );
}

/** The player's choice of an option, for as long as the scenario still offers it. */
function valueOf(option: SetupOption, chosen: OptionValue | undefined): OptionValue {
  const offered = option.choices?.map(({ value }) => value) ?? [true, false];
  return chosen !== undefined && offered.includes(chosen) ? chosen : option.initial;
}

interface SetupProps {
  game: GameSummary;
  first: ScenarioInfo;
  query: URLSearchParams;
}

function Setup({ game, first, query }: SetupProps): ReactElement {
  const [scenarioId, setScenarioId] = useState(query.get('scenario') ?? game.firstScenario);
  const scenario = game.scenarios.find(({ id }) => id === scenarioId) ?? first;
  const rosters = useCall('rosters.list', { game: game.id }).data ?? [];
  const maps = useCall('games.maps', { game: game.id, scenario: scenario.id }).data ?? [];
  const [seatChoices, setSeatChoices] = useState<Record<number, SeatChoice>>({});
  const [chosen, setChosen] = useState<Record<string, OptionValue>>({});
  const [mapId, setMapId] = useState(query.get('map') ?? '');
  const [seed, setSeed] = useState('');
  const [freeUndo, setFreeUndo] = useState(false);
  const [realDice, setRealDice] = useState(false);
  const [starting, setStarting] = useState(false);

  const options = Object.fromEntries(
    scenario.options.map((option) => [option.id, valueOf(option, chosen[option.id])]),
  );
  const map = maps.find(({ id }) => id === mapId)?.id;
  const seats = scenario.seats.map((seat, index) => {
    const usual: SeatChoice =
      index === 0
        ? { player: 'person', rosterId: query.get('roster') ?? undefined, deployForMe: false }
        : { player: 'normal', deployForMe: false };
    const choice = seatChoices[index] ?? usual;
    const roster = rosters.find((each) => each.id === choice.rosterId && mayField(seat, each));
    const idle = seat.needs !== undefined && !options[seat.needs];
    return { seat, idle, choice: { ...choice, rosterId: roster?.id } };
  });

  function start(): void {
    setStarting(true);
    const made = call('battle.create', {
      game: game.id,
      scenario: scenario.id,
      seed: readSeed(seed).seed,
      seats: seats.map(({ idle, choice }) => ({
        player: idle ? 'normal' : choice.player,
        rosterId: choice.rosterId,
        orders: { [SETUP_ORDER]: choice.deployForMe ? 'auto' : 'ask' },
      })),
      map,
      options,
      freeUndo,
      realDice,
    });
    attempt(made.then(enterBattle).finally(() => setStarting(false)));
  }

  return (
    <Page
      title={game.name}
      actions={
        <Button
          variant="primary"
          size="large"
          icon={Swords}
          disabled={starting}
          ruledOut={readSeed(seed).problem}
          onClick={start}
        >
          Start the battle
        </Button>
      }
    >
      <div className={styles.setup}>
        <ScenarioList scenarios={game.scenarios} chosen={scenario} onChoose={setScenarioId} />
        <Stack>
          <Panel title={scenario.name}>
            <p className={styles.briefing}>{scenario.briefing}</p>
          </Panel>
          <Columns>
            {seats.map((seat, index) => (
              <SeatFields
                key={index}
                {...seat}
                game={game}
                rosters={rosters}
                onChange={(choice) => setSeatChoices({ ...seatChoices, [index]: choice })}
              />
            ))}
          </Columns>
          <Panel title="Options">
            <Columns>
              {maps.length > 0 && (
                <Select
                  label="Map"
                  value={map ?? ''}
                  choices={[
                    { value: '', label: "The scenario's own" },
                    ...maps.map(({ id, name }) => ({ value: id, label: name })),
                  ]}
                  onChange={setMapId}
                />
              )}
              <SeedField value={seed} onChange={setSeed} />
              <OptionFields options={scenario.options} values={options} onChange={setChosen} />
              <Toggle
                label="Free undo"
                hint="Undo may go back past rolls and reveals."
                checked={freeUndo}
                onChange={setFreeUndo}
              />
              <Toggle
                label="Real dice"
                hint="Roll your own dice and type in the faces."
                checked={realDice}
                onChange={setRealDice}
              />
            </Columns>
          </Panel>
        </Stack>
      </div>
    </Page>
  );
}

/** `#/setup/GAME`. The query may name a `scenario`, a `map` and the first seat's `roster`. */
export function SetupScreen({ args, query }: Route): ReactElement {
  const game = useGameTheme(args[0]);
  const first = game?.scenarios[0];
  if (game && first) return <Setup key={game.id} game={game} first={first} query={query} />;
  return (
    <Page title="Custom battle">
      <Empty icon={MapPinOff} title="There is no such game" text="Choose one on Home." />
    </Page>
  );
}
