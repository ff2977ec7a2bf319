import { declare, type Objective, score, type Task, tally } from '../mission.ts';
import { flash, forceOf, note, unitOf } from '../models.ts';
import { pointRefusal, secureTask } from '../points.ts';
import { rangeOf } from '../site.ts';
import { type Fight, STRAIN, type Token, VANGUARD } from '../state.ts';
import { tokensOf } from '../tokens.ts';
import { guard, isVanguard, progress, WINNING } from './common.ts';

/** Objectives that are won at the facility's consoles. */

/** Breach: the Vanguard wins by securing the Life-Support Terminal and then using it. */
export const powerUp: Objective = {
  tasks: (battle) =>
    tokensOf(battle, 'life-support').flatMap((token): Task[] => [
      {
        ...secureTask(battle, token),
        crew: 6,
        worth: (model) => (isVanguard(model) ? WINNING - 8 : 40),
      },
      {
        kind: 'use',
        label: 'Power up',
        hint: 'Bring the facility’s control centre back to life, and win.',
        token,
        reach: 'beside',
        cost: { kind: 'use' },
        crew: 6,
        suits: isVanguard,
        refusal: () => pointRefusal(token),
        worth: () => (token.secured ? 2 * WINNING : 0),
        *run(model) {
          declare(battle, VANGUARD, `${model.name} has powered up the life support.`);
        },
      },
    ]),
  goals: (battle, side) =>
    side === STRAIN
      ? tokensOf(battle, 'life-support').map((token) => guard(battle, token, 12, 2))
      : [],
  counters: (battle, side) =>
    side === VANGUARD
      ? progress(
          'Secured',
          Number(tokensOf(battle, 'life-support').some(({ secured }) => secured)),
          1,
          'Secure the Life-Support Terminal, then power it up.',
        )
      : [],
};

const SCAN_COUNT = 4;
const SCAN_HOLDS = 3;
const SCAN_RESUMES = 2;

/** Steel Beach-Head: the scan counts down as each round ends with a model near the terminal. */
export const firewallScan: Objective = {
  tasks: (battle) =>
    tokensOf(battle, 'security-terminal')
      .filter(() => !tally(battle, 'scanning'))
      .map((token) => ({
        kind: 'interface',
        label: 'Start scan',
        hint: 'Begin a count of 4, which drops each round that ends with a model within 3 squares.',
        token,
        reach: 'beside',
        cost: { kind: 'interface' },
        crew: 6,
        suits: isVanguard,
        worth: () => WINNING,
        *run(model) {
          Object.assign(battle.state.tally, { scanning: 1, linked: 1 });
          flash(
            battle,
            model,
            'Scanning',
            `${model.name} starts the scan: the count is ${SCAN_COUNT}.`,
          );
        },
      })),
  watch(battle) {
    if (!tally(battle, 'scanning')) return;
    const terminal = tokensOf(battle, 'security-terminal').map(({ cell }) => cell);
    const nearest = rangeOf(
      battle,
      terminal,
      forceOf(battle, VANGUARD).flatMap(({ cells }) => cells),
    );
    const was = tally(battle, 'linked') === 1;
    const linked = nearest <= (was ? SCAN_HOLDS : SCAN_RESUMES);
    if (linked !== was)
      note(
        battle,
        linked ? 'The uplink is restored.' : 'The uplink is broken, and the count stops.',
      );
    battle.state.tally.linked = Number(linked);
  },
  roundEnds(battle) {
    if (!tally(battle, 'linked')) return;
    const left = SCAN_COUNT - score(battle, 'scanned');
    note(battle, `The scan counts down to ${left}.`, undefined, 'good');
    if (left === 0) declare(battle, VANGUARD, 'The scan is complete.');
  },
  goals: (battle, side) =>
    side === VANGUARD
      ? tokensOf(battle, 'security-terminal').map((token) => guard(battle, token, 12, 6))
      : [],
  counters: (battle, side) =>
    side === VANGUARD ? progress('Scan', tally(battle, 'scanned'), SCAN_COUNT) : [],
};

function keyTask(battle: Fight, token: Token): Task {
  const on = token.secured;
  return {
    kind: 'key',
    label: on ? 'Turn key off' : 'Turn key on',
    hint: 'All three keys must be on as a round ends. They then reset.',
    token,
    reach: 'beside',
    cost: { kind: 'key' },
    crew: 3,
    suits: (model) => (on ? [2, 3, 4].includes(unitOf(battle, model).phase) : isVanguard(model)),
    worth: () =>
      on && tokensOf(battle, 'objective').some(({ secured }) => !secured)
        ? 0
        : on
          ? 2 * WINNING
          : 16,
    *run(model) {
      token.secured = !on;
      flash(
        battle,
        model,
        on ? 'Key off' : 'Key on',
        `${model.name} turns ${token.name} ${on ? 'off' : 'on'}.`,
      );
    },
  };
}

/** Three Trigger Monte: all three keys, turned in one round and still on when it ends. */
export const reactorKeys: Objective = {
  tasks: (battle) => tokensOf(battle, 'objective').map((token) => keyTask(battle, token)),
  roundEnds(battle) {
    const keys = tokensOf(battle, 'objective');
    if (keys.every(({ secured }) => secured))
      return declare(battle, VANGUARD, 'All three keys are turned, and the reactor overloads.');
    if (keys.some(({ secured }) => secured)) note(battle, 'The keys reset.');
    for (const key of keys) key.secured = false;
  },
  goals: (battle, side) =>
    side === VANGUARD
      ? tokensOf(battle, 'objective').map((token) => guard(battle, token, 8, 4))
      : [],
  counters: (battle, side) =>
    side === VANGUARD
      ? progress(
          'Keys on',
          tokensOf(battle, 'objective').filter(({ secured }) => secured).length,
          3,
        )
      : [],
};
