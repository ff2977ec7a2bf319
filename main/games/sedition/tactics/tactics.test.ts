import { expect, test } from 'vitest';
import { SCENARIOS } from '../scenarios/list.ts';
import { best, give } from '../state.ts';
import { position, rows } from '../testing/position.ts';
import { attackIdeas } from './ideas.ts';
import { planOf, STRAIN_PLANS, VANGUARD_PLANS } from './plans.ts';
import { threatTo } from './threat.ts';

/** The Strain has lost every model, and lives on in one Nano that a trooper could be reached by. */
function lastNano(drawing, arrange) {
  const play = position(rows(drawing), {
    arrange(stage) {
      const { state } = stage;
      state.models = state.models.filter(({ id }) => !id.startsWith('idle'));
      state.nano = [];
      stage.nano(1, drawing.length - 1);
      arrange(stage);
    },
  });
  while (!play.result && play.state.round < 7) {
    play.playUntil(({ state }) => state.turn === 1);
    if (!play.result) play.skipManagement();
    if (!play.result && play.state.turn === 1) play.endTurn();
  }
  return play.result?.winner;
}

test('the Vanguard walks to a terminal to purge the last Nano', () => {
  const winner = lastNano('s..................', (stage) => {
    stage.token('life-support', 9).secured = true;
    stage.model('samaritan').tactics = 1;
  });
  expect(winner).toBe(0);
});

test('a Grenadier goes after the last Nano', () => {
  const winner = lastNano('g..................', (stage) => {
    stage.model('grenadier').tactics = 1;
  });
  expect(winner).toBe(0);
});

test('every plan is for a scenario that exists', () => {
  const planned = Object.keys({ ...VANGUARD_PLANS, ...STRAIN_PLANS });
  expect(SCENARIOS.map(({ id }) => id)).toEqual(expect.arrayContaining(planned));
});

test('`hard` follows its side’s plan for the scenario, and `normal` has none', () => {
  const battle = (shrewd) => ({ shrewd, state: { scenario: 'critical-mass' } });
  expect(planOf(battle(true), 0)).toMatchObject({ rearFirst: true, hangsBack: false });
  expect(planOf(battle(true), 1)).toMatchObject({ rearFirst: false, hangsBack: true });
  expect(planOf(battle(false), 0)).toMatchObject({ rearFirst: false, caution: 1 });
});

test('`hard` sees that a friend blocks a gun’s vector, where `normal` goes by distance', () => {
  const relief = (play) => {
    const [screened, exposed] = ['samaritan-1', 'samaritan-2'].map((id) =>
      play.state.models.find((model) => model.id === id),
    );
    const threat = threatTo(play.battle, screened);
    return threat(screened) / threat(exposed);
  };
  const drawing = rows('s..e.q', '......', 's.....');
  expect(relief(position(drawing))).toBe(1);
  expect(relief(position(drawing).shrewd())).toBeLessThan(1);
});

test('`hard` shoots the nearer of two like enemies, even if the other is marked', () => {
  const marked = () =>
    position(rows('r.s.....r'), {
      arrange(stage) {
        give(stage.model('revenant-2'), 'marked');
      },
    });
  const worthiest = ({ battle, state }) => {
    const trooper = state.models.find(({ id }) => id === 'samaritan-1');
    return best(attackIdeas(battle, trooper, [])(trooper, false), ({ worth }) => worth).answer
      .target;
  };
  expect([worthiest(marked()), worthiest(marked().shrewd())]).toEqual(['revenant-2', 'revenant-1']);
});
