import { expect, test } from 'vitest';
import { Script } from '../../engine/testing/script.ts';
import { exodus } from './game.ts';
import { CONTENT, open, Table, wield } from './testing/table.ts';

function expectSound({ state }) {
  const ashore = state.survivors.filter(({ id }) => !state.rib?.crew.includes(id));
  const cells = [...ashore, ...state.infected.filter(({ holding }) => !holding)].map(
    ({ at }) => at,
  );
  expect(new Set(cells).size).toBe(cells.length);
  for (const unit of state.infected.filter(({ holding }) => holding)) {
    expect(state.survivors.find(({ id }) => id === unit.holding)).toMatchObject({
      at: unit.at,
      prone: true,
    });
  }
  const { fresh, under, discards } = state.deck;
  const held = [...state.survivors, ...state.fallen].flatMap(({ cards }) => cards);
  expect([...fresh, ...under, ...discards, ...held]).toHaveLength(40);
}

test.each(CONTENT.missions.map(({ id }) => id))(
  '%s ends, with no square shared and no card lost',
  (scenario) => {
    const script = new Script(exodus, {
      content: CONTENT,
      setup: { scenario, options: { director: true } },
    });
    script.playUntil(() => {
      if (script.prompt?.topic === 'hero-move') expectSound(script);
      return false;
    });
    expect(script.result).toBeDefined();
    expect(script.state.director.played.length).toBeGreaterThan(0);
  },
);

test('the computer throws a molotov into a crowd, and not at a lone zombie', () => {
  const advice = (...rows) =>
    new Table(open(...rows), { arrange: ({ kira }) => wield(kira, 'molotov') }).script.advice();
  expect(advice('###zzz', 'K..zzz').action).toBe('throw');
  expect(advice('K.........z').action).not.toBe('throw');
});
