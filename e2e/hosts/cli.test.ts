import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import build from '../harness/build.ts';
import { runCli } from '../harness/server.ts';

function json(line: string) {
  const { status, stdout, stderr } = runCli(...line.split(' '), '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('the built command line', () => {
  beforeAll(build);

  test('--version and --help', () => {
    expect(runCli('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
    const { stdout } = runCli('--help');
    for (const name of ['serve', 'scenarios', 'simulate', 'odds']) {
      expect(stdout).toContain(`sightline ${name}`);
    }
  });

  test('simulate plays a listed scenario, and the same seed gives the same games', () => {
    const [{ game, id, seats }] = json('scenarios');
    const line = `simulate --game ${game} --scenario ${id} --games 2 --seed -5 --players random`;
    const report = json(line);
    expect(report).toMatchObject({ games: 2, stalled: 0, crashed: 0 });
    expect(report.wins).toHaveLength(seats.length);
    const clocks = { slowestDecisionMs: expect.any(Number), meanDecisionMs: expect.any(Array) };
    expect(json(line)).toEqual({ ...report, ...clocks });
  });

  test('odds prints a distribution that adds up to one', () => {
    const attack = '--dice 3 --attack -1 --defense 10 --damage 1 --staging 3';
    const { distribution } = json(`odds sedition ${attack}`);
    expect(distribution.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 6);
  });

  test.each([
    ['frobnicate', 'Unknown command "frobnicate"'],
    ['simulate --game chess --scenario opening', 'chess'],
    ['odds sedition --dice 3', 'needs --'],
    ['scenarios extra', 'Unexpected argument "extra"'],
  ])('refuses "%s" in one line', (line, cause) => {
    const { status, stdout, stderr } = runCli(...line.split(' '), '--json');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
