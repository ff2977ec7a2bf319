import { describe, expect, test } from 'vitest';
import { Battle, Cache } from '../../../engine/battle.ts';
import { CONTENT, deployed } from '../testing/position.ts';
import { outbreak } from './outbreak.ts';

function begun(options = {}) {
  const setup = {
    seats: [{ player: 'person' }, { player: 'normal' }],
    options: { interludes: 0, special: true, ...options },
  };
  return new Battle(outbreak.start(setup, CONTENT), {
    content: CONTENT,
    setup,
    cache: new Cache(),
  });
}

const next = (arc) => outbreak.fixtures(arc)[0];

function fight(arc, winner, fighters = []) {
  outbreak.record(
    arc,
    next(arc),
    outbreak.resultOf(arc, next(arc), { winner, fighters, answers: {} }),
  );
  return arc;
}

/** Runs one step: numbers are dice, and strings are options. Returns the refusals met. */
function step(arc, ...inputs) {
  const rule = outbreak.step(arc);
  const refusals = [];
  for (let { value: request } = rule.next(); request; { value: request } = rule.next()) {
    if (request.kind === 'roll') {
      request.accept([inputs.shift()]);
      continue;
    }
    while (request.refusal({ picks: [inputs[0]] }) && inputs.length > 0)
      refusals.push(request.refusal({ picks: [inputs.shift()] }));
    request.accept({ picks: [inputs.shift()] });
  }
  return refusals;
}

function perform(arc, id, ...inputs) {
  outbreak.begin(
    arc,
    outbreak.activities(arc).find((activity) => activity.id === id),
  );
  return step(arc, ...inputs);
}

describe('the Outbreak campaign', () => {
  test('runs its nine scenarios in order whatever the results, and closes with a summary', () => {
    const arc = begun();
    const played = [0, 1, 1, 0, null, 0, 1, 0, 1].map((winner) => {
      const { scenario } = next(arc);
      expect(outbreak.overview(arc).story.figures).toHaveLength(3);
      fight(arc, winner);
      return scenario;
    });
    expect(played.join(' ')).toBe(
      'breach steel-beach-head terminal-station ticket-to-die halfway-home tactical-retreat three-trigger-monte critical-mass into-the-void',
    );
    const { ending, ranking } = outbreak.overview(arc);
    // Four chapters each, so the last decides.
    expect([outbreak.fixtures(arc), ending.winner, ranking]).toEqual([[], 1, [1, 0]]);
    expect(ending.text).toMatch(/Vanguard won 4 chapters \(Breach, Ticket to Die.*was 1 stalemate/);
  });

  test('tells how the last chapter ended before the next begins', () => {
    const story = (winner) => outbreak.overview(fight(begun(), winner)).story.text;
    expect(new Set([0, 1, null].map(story)).size).toBe(3);
    expect(story(null)).toMatch(/^Neither side/);
  });

  test('rolls a strategic scenario between chapters when asked to, which wins no chapter', () => {
    expect(outbreak.busy(fight(begun({ interludes: 3 }), 0))).toBe(false);
    const arc = fight(begun({ interludes: 1 }), 0);
    step(arc, 6, 5);
    expect(next(arc).scenario).toBe('hitman');
    fight(arc, 1);
    expect([outbreak.busy(arc), next(arc).scenario]).toEqual([false, 'steel-beach-head']);
    expect(outbreak.totals(arc)[1]).toMatchObject({ chapters: 0, interludes: 1 });
  });

  test('slots in a chosen scenario, which can be skipped again', () => {
    const arc = begun();
    perform(arc, 'choose', 'vip');
    expect(outbreak.overview(arc).stage).toBe('Interlude: VIP');
    perform(arc, 'skip');
    expect(next(arc).scenario).toBe('breach');
  });

  test('lets a side recruit a legal force for one battle', () => {
    const arc = begun();
    const refusals = perform(
      arc,
      'recruit-0',
      'kara',
      'vade',
      'done',
      'lancer',
      'back',
      'samaritan',
      'samaritan',
      'done',
    );
    expect(refusals).toEqual([
      'The force is 5 points over its 30.',
      'A force of 30 points needs at least 3 models.',
    ]);
    const { rosters } = outbreak.muster(arc, next(arc));
    const play = deployed('breach', {
      seats: rosters.map((roster) => ({ player: 'person', roster })),
    });
    expect(
      play.state.models.filter(({ side }) => side === 0).map(({ fighter }) => fighter),
    ).toEqual(['kara-1', 'samaritan-1', 'samaritan-2']);
    expect(fight(arc, 0).state.forces).toEqual([null, null]);
  });

  test('keeps the record of each named character, who returns after a death', () => {
    const arc = fight(begun(), 1, [
      { id: 'kara-1', fate: 'dead', kills: 3 },
      { id: 'revenant-1', fate: 'standing', kills: 1 },
    ]);
    const kara = outbreak.overview(arc).members[0].fighters.find(({ id }) => id === 'kara-1');
    expect(kara.stats.map(({ value }) => value)).toEqual(['1', '3', '1']);
    expect(outbreak.totals(arc)).toMatchObject([
      { kills: 3, losses: 1 },
      { kills: 1, losses: 0, chapters: 1 },
    ]);
  });
});
