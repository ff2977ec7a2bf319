import { describe, expect, test } from 'vitest';
import { Script } from '../testing/script.ts';
import { corridor } from './corridor.ts';

const square = (x) => ({ square: { x, y: 0, floor: 0 } });
const duel = (arrange) => new Script(corridor, { content: {}, arrange });

describe('a snare', () => {
  test('stops a move where it is sprung', () => {
    const play = duel().deal('bluff', 'snare').act('west', 'move', square(3));
    expect(play.prompt).toMatchObject({ seat: 1, topic: 'snare' });
    play.pick('no').pick('yes');
    expect(play.state.duellists[0].x).toBe(2);
  });

  test('cannot be sprung without the card', () => {
    const play = duel().deal('snare', 'bluff').act('west', 'move', square(3));
    expect(play.state.duellists[0].x).toBe(3);
  });

  test('is seen only by its holder', () => {
    const play = duel().deal('bluff', 'snare');
    expect(JSON.stringify(play.scene(1))).toContain('snare');
    expect(JSON.stringify(play.scene(0))).not.toContain('snare');
  });
});

describe('pointing', () => {
  const adjacent = () =>
    duel(({ state }) => {
      state.duellists[1].x = 1;
    }).deal('bluff', 'bluff');

  test('at an enemy means a strike, with its odds', () => {
    const play = adjacent();
    const { answer, preview } = play.point({ actor: 'west', target: 'east', ...square(1) });
    expect(preview.odds.distribution).toEqual([0.5, 0.5]);
    play.answer(answer).roll(4);
    expect(play.state.duellists[1].wounds).toBe(1);
  });

  test('at a square out of reach gives the reason and no answer', () => {
    const pointed = adjacent().point({ actor: 'west', ...square(2) });
    expect(pointed).toEqual({ preview: { refusal: 'An enemy is in the way.' } });
  });
});

describe('the referee', () => {
  test('changes the state at a checkpoint, and is logged', () => {
    const play = duel().deal('bluff', 'bluff');
    play.override({ kind: 'dial', piece: 'east', dial: 'wounds', value: 1 });
    expect(play.state.duellists[1].wounds).toBe(1);
    expect(play.events.at(-1)).toMatchObject({ referee: true });
  });

  test('waits for an action to finish', () => {
    const play = duel().deal('bluff', 'snare').act('west', 'move', square(3));
    expect(() => play.override({ kind: 'remove', piece: 'east' })).toThrow(/Finish this action/);
  });
});
