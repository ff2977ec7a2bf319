import { expect, test } from 'vitest';
import { position, rows } from '../testing/position.ts';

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
