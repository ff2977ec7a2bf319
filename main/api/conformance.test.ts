/**
 * What must hold for every game, on seeded random battles. A game joins by being in the registry.
 * `SIGHTLINE_SOAK=N` plays N battles of every scenario, to the end, where this plays a sample.
 */
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadContent } from '../content/packs.ts';
import { mood } from '../engine/automatic.ts';
import { Battle } from '../engine/battle.ts';
import { aimsOf, menuOf, point } from '../engine/pointing.ts';
import { seeded } from '../engine/random.ts';
import { Runner } from '../engine/runner.ts';
import { corridor } from '../engine/sample/corridor.ts';
import { eventsFor, inspectFor, sceneFor } from '../engine/views.ts';
import { GAMES } from '../games/registry.ts';
import { briefOf } from '../opponent/brief.ts';
import { anyMove, decide } from '../opponent/levels.ts';
import { selfPlay } from '../opponent/self-play.ts';
import { Store } from '../store/store.ts';
import { Archive } from './battles/archive.ts';
import { Session } from './battles/session.ts';
import { simulatedBattle } from './commands.ts';
import { testApi } from './test-bench.ts';

const SOAK = Number(process.env.SIGHTLINE_SOAK ?? 0);
const SAMPLED_SCENARIOS = 3;
const STORED_DECISIONS = SOAK ? 2_000 : 70;
const json = JSON.stringify;

/** Key order is no part of the state. */
function expectSame(actual, expected) {
  if (json(actual) !== json(expected)) {
    expect(JSON.parse(json(actual) ?? 'null')).toEqual(JSON.parse(json(expected) ?? 'null'));
  }
}

function snapshot({ battle }) {
  return json([battle.state, battle.events, battle.uses]);
}

function position(runner) {
  const { request, battle, result, inputs } = runner;
  return { state: battle.state, prompt: request?.prompt ?? request?.kind, result, inputs };
}

describe.each([corridor, ...GAMES].map((game) => [game.info.id, game]))('%s', (id, game) => {
  const content = loadContent(game.content);
  const scenarios = game.scenarios(content);
  const stride = SOAK ? 1 : Math.ceil(scenarios.length / SAMPLED_SCENARIOS);
  const sampled = scenarios.filter((_, index) => index % stride === 0);

  /** Calls `watch` after every input. The last sampled scenario has all its switches on. */
  function watchBattles(seed, watch, battles = sampled) {
    for (const scenario of battles) {
      const switches =
        scenario === sampled.at(-1) ? scenario.options.filter((o) => !o.choices) : [];
      const options = Object.fromEntries(switches.map((option) => [option.id, true]));
      const simulation = { scenario: scenario.id, seed, players: ['random'], options };
      for (let number = 0; number < (SOAK || 1); number++) {
        const context = simulatedBattle(game, content, simulation, number);
        const { fault } = selfPlay(game, context, watch());
        if (fault) throw fault;
      }
    }
  }

  /** Looks at one input in so many, and only at a battle's first few hundred unless soaking. */
  function sometimes(every, look) {
    return () => (runner) => {
      if (runner.inputs % every === 0 && (SOAK || runner.inputs < 500)) look(runner);
    };
  }

  test('a twin restored from its checkpoint after every input stays equal', () => {
    watchBattles(1, () => {
      const inputs = [];
      let checkpoint;
      return (runner, input) => {
        inputs.push(input);
        if (checkpoint && (SOAK || inputs.length < 700)) {
          const twin = new Runner(game, runner.context, checkpoint).start();
          for (const each of inputs.slice(checkpoint.inputs)) twin.feed(JSON.parse(json(each)));
          expectSame(position(twin), position(runner));
        }
        checkpoint = runner.checkpoint;
      };
    });
  });

  test('every offered option is accepted, and looking changes nothing', () => {
    watchBattles(
      2,
      sometimes(23, (runner) => {
        const ask = runner.request;
        if (ask?.kind !== 'ask') return;
        const before = snapshot(runner);
        const { prompt } = ask;
        const scene = sceneFor(runner, prompt.seat);
        const ids = [...scene.pieces, ...scene.markers].map((thing) => thing.id);
        expect(new Set(ids).size).toBe(ids.length);
        expect(prompt.text).not.toBe('');
        if (prompt.kind === 'options' && prompt.min === 1 && prompt.max === 1) {
          for (const { id: pick, ruledOut } of prompt.options) {
            expect(ask.refusal({ picks: [pick] })).toBe(ruledOut);
          }
        }
        if (prompt.kind === 'action') {
          const actor = prompt.actors[runner.inputs % prompt.actors.length];
          const menu = menuOf(ask, { actor });
          const offered = menu.actions.map((action) => action.id);
          expect(new Set(offered).size).toBe(offered.length);
          for (const target of menu.targets) {
            const { answer } = point(ask, { actor, target }, () => scene);
            expect(ask.refusal(answer)).toBeUndefined();
          }
          for (const { id: action, aim, ruledOut } of menu.actions) {
            const [choice] = aimsOf(ask, { actor, action }, scene);
            if (ruledOut) expect(choice).toBeUndefined();
            else if (aim === 'none') expect(choice).toBeDefined();
            if (choice) expect(point(ask, choice.answer, () => scene).answer).toBeDefined();
          }
          if (actor) inspectFor(runner, actor, prompt.seat);
        }
        ask.advise(seeded(1));
        expect(snapshot(runner)).toBe(before);
      }),
    );
  });

  test.runIf(game.secrets)('no seat’s view, and no computer player, depends on a secret', () => {
    watchBattles(
      3,
      sometimes(id === 'corridor' ? 1 : 17, (runner) => {
        const ask = runner.request;
        if (ask?.kind !== 'ask' || !runner.atCheckpoint) return;
        const { context, inputs } = runner;
        const { seat } = ask.prompt;
        const brief = briefOf(runner, seat, 'normal');
        const other = new Battle(JSON.parse(brief.state), context);
        game.secrets.imagine(other, seat, seeded(mood(runner)));
        const twin = new Runner(game, context, { state: json(other.state), inputs }).start();
        expectSame(sceneFor(twin, seat), sceneFor(runner, seat));
        expectSame(twin.request.prompt, ask.prompt);
        expectSame(JSON.parse(briefOf(twin, seat, 'normal').state), JSON.parse(brief.state));
        for (const event of eventsFor(runner.battle.events, seat)) {
          expect(event.seenBy ?? [seat]).toContain(seat);
        }
      }),
    );
  });

  test('the computer’s choice does not depend on the dice to come', () => {
    let tried = 0;
    const look = (runner) => {
      if (runner.request?.kind !== 'ask' || !runner.atCheckpoint || tried >= 2) return;
      if (game.round(runner.battle.state) === 0) return;
      tried++;
      const { context } = runner;
      const brief = briefOf(runner, runner.request.prompt.seat, 'hard');
      const reseeded = { ...context, setup: { ...context.setup, seed: context.setup.seed + 1 } };
      expect(decide(game, reseeded, brief)).toEqual(decide(game, context, brief));
    };
    watchBattles(4, sometimes(id === 'corridor' ? 1 : 5, look), sampled.slice(0, 1));
    expect(tried).toBe(2);
  });

  test('through the API: the store’s twin is equal, undo is exact, bad answers change nothing', async () => {
    const api = testApi({ games: [game] });
    const store = new Store(api.dataDir);
    onTestFinished(() => store.close());
    const archive = new Archive(store);
    const scenario = scenarios.find((each) => each.id === game.info.firstScenario);
    const seats = scenario.seats.map(() => ({ player: 'person', orders: { setup: 'auto' } }));
    const setup = { game: id, scenario: scenario.id, seed: 5, seats, freeUndo: true };
    let { view } = await api.ask('battle.create', setup);
    const restored = () => Session.open(archive, view.id, () => game).runner;
    const random = seeded(5);

    for (let turn = 0; turn < STORED_DECISIONS && !view.result; turn++) {
      const twin = restored();
      expectSame(twin.request.prompt, view.prompt);
      expectSame(sceneFor(twin, view.viewer), view.scene);
      const { answer } = anyMove(twin.request, random);
      const at = () => ({ id: view.id, revision: view.revision });

      if (turn % 10 === 0) {
        const wrong = [
          { ...at(), answer: {} },
          { ...at(), answer: { picks: ['?'], action: '?', amounts: { '?': 1 } } },
          { ...at(), answer: { ...answer, square: 'a1' } },
          { ...at(), revision: view.revision - 1, answer },
        ];
        for (const input of wrong) {
          const reply = await api.call('battle.answer', input);
          expect(reply).toEqual({ ok: false, error: expect.not.stringContaining('fault') });
        }
        const { seat } = view.prompt;
        ({ view } = await api.ask('battle.seat', { id: view.id, seat, player: 'normal' }));
        await expect(api.ask('battle.answer', { ...at(), answer })).rejects.toThrow(/not your/);
        ({ view } = await api.ask('battle.seat', { id: view.id, seat, player: 'person' }));

        ({ view } = await api.ask('battle.answer', { ...at(), answer }));
        ({ view } = await api.ask('battle.undo', at()));
        expectSame(position(restored()), position(twin));
      }
      ({ view } = await api.ask('battle.answer', { ...at(), answer }));
    }

    const { frames } = await api.ask('replay.open', { id: view.id });
    const last = await api.ask('replay.frame', { id: view.id, frame: frames.length - 1 });
    expectSame(last.scene, sceneFor(restored(), null));
  });

  test.runIf(id !== 'corridor')('the starter rosters are legal', () => {
    const starters = game.recruitment.starters(content);
    expect(starters.length).toBeGreaterThan(0);
    for (const roster of starters) expect(game.recruitment.problems(content, roster)).toEqual([]);
  });
});
