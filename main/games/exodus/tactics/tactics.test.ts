import { describe, expect, test } from 'vitest';
import { seeded } from '../../../engine/random.ts';
import { CONTENT, open, Table } from '../testing/table.ts';
import { errandOf } from './errands.ts';
import { wisePerks } from './perks.ts';
import { wiseGifts } from './sharing.ts';

const mission = (kind, at) => ({ objectives: [{ id: 'goal', kind, at, text: 'Goal', after: [] }] });

describe('the computer', () => {
  test('crawls when one square wins the mission, and otherwise stands up', () => {
    const advice = (row) =>
      new Table(open(row), {
        mission: mission('escape', 'e'),
        arrange({ kira }) {
          kira.prone = true;
          kira.turn.ap = 2;
        },
      }).script.advice().action;
    expect(advice('Ke')).toBe('crawl');
    expect(advice('K....e')).toBe('stand');
  });

  test('knocks on a locked door with its last point, unless an NPC is inside', () => {
    const advice = (inside, ap) =>
      new Table(`+\n KL. ${inside} . e\n+`, {
        mission: mission('task', 'e'),
        arrange({ kira }) {
          kira.item = 'red-key';
          kira.turn.ap = ap;
        },
      }).script.advice().action;
    expect(advice('.', 1)).toMatch(/^knock/);
    expect(advice('.', 4)).toMatch(/^open/);
    expect(advice('N', 1)).not.toMatch(/^knock/);
  });

  test('drops prone to clear a friend’s shot at its attacker, when a bite would be dear', () => {
    const corridor = (infection, rounds) =>
      new Table(open('KM..n'), {
        arrange({ kira, mike, state }) {
          state.acting = mike.id;
          mike.infection = infection;
          mike.turn.ap = 0;
          for (const gear of kira.gear) gear.rounds = rounds;
        },
      }).script;
    const script = corridor(7, 8);
    expect(script.advice()).toMatchObject({ actor: 'mike', action: 'drop' });
    expect(script.answer(script.advice()).advice().actor).toBe('kira');
    expect(corridor(0, 8).advice().action).not.toBe('drop');
    expect(corridor(7, 0).advice().action).not.toBe('drop');
  });

  test('hands off ammunition that only the hero it passes can use', () => {
    const play = new Table(open('K........e', '##M#######'), {
      mission: mission('task', 'e'),
      arrange({ kira, state }) {
        state.acting = kira.id;
        kira.cards = ['shells', 'fifty-magazine'];
      },
    });
    play.script.answer(play.script.advice()).answer(play.script.advice());
    expect([play.kira.cards, play.mike.cards]).toEqual([['fifty-magazine'], ['shells']]);
    expect(play.where(play.kira)[0]).toBeGreaterThan(2);
  });

  test('gives ammunition only to a hero who is short of it, or would still have less', () => {
    const gives = (ours, theirs) => {
      const hero = (id, rounds, cards) => ({ id, gear: [{ card: 'pistol', rounds }], cards });
      const from = hero('kira', ours, ['pistol-magazine']);
      const offer = { from, to: hero('mike', theirs, []), card: 'pistol-magazine' };
      return wiseGifts({ content: CONTENT }, [offer]).length === 1;
    };
    expect([gives(10, 4), gives(10, 8), gives(30, 8)]).toEqual([true, false, true]);
  });

  test('`hard` presses on when `normal` would turn back for ammunition', () => {
    const heading = (shrewd) => {
      const play = new Table(open('......K........e'), {
        mission: mission('task', 'e'),
        arrange({ kira, state }) {
          state.crates = [kira.at - 6];
          kira.cards = [];
          for (const gear of kira.gear) gear.rounds = 1;
        },
      });
      const script = shrewd ? play.script.shrewd() : play.script;
      return errandOf(script.battle, play.kira).why;
    };
    expect(heading(false)).toBe('ammunition');
    expect(heading(true)).not.toBe('ammunition');
  });

  test('prefers Slip Past and Resistant to perks that seldom help', () => {
    const hard = { content: CONTENT, setup: { seats: [{ player: 'hard' }] } };
    const open = CONTENT.perks.filter(({ id }) =>
      ['snap', 'tinkerer', 'slip-past', 'resistant'].includes(id),
    );
    const chosen = wisePerks(hard, open, [], 2, seeded(1));
    expect(chosen.map(({ id }) => id)).toEqual(['slip-past', 'resistant']);
  });
});
