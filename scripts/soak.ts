/**
 * Plays every scenario of a game, or those named, and prints its balance, its faults and whatever
 * was never used.
 *
 *   node scripts/soak.ts GAME [SCENARIO...] [--games N] [--players P[,P]] [--seed K]
 *                        [--option NAME=VALUE]... [--map ID] [--rosters ID,ID]
 */
import { parseArgs } from 'node:util';
import { listScenarios, simulate } from '../main/api/commands.ts';
import type { OptionValue } from '../shared/game-info.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '10' },
    players: { type: 'string', default: 'normal' },
    seed: { type: 'string', default: '1' },
    option: { type: 'string', multiple: true, default: [] },
    map: { type: 'string' },
    rosters: { type: 'string' },
  },
});

function optionOf(text: string): [string, OptionValue] {
  const [name = '', value = 'true'] = text.split('=');
  if (value === 'true' || value === 'false') return [name, value === 'true'];
  return [name, Number.isNaN(Number(value)) ? value : Number(value)];
}

const [game = '', ...named] = positionals;
const all = listScenarios().filter((scenario) => scenario.game === game);
const used = new Map<string, number>();
for (const scenario of named.length > 0 ? named : all.map(({ id }) => id)) {
  const started = process.cpuUsage();
  const report = simulate({
    game,
    scenario,
    games: Number(values.games),
    seed: Number(values.seed),
    players: values.players.split(','),
    options: Object.fromEntries(values.option.map(optionOf)),
    map: values.map,
    rosters: values.rosters?.split(','),
  });
  const cpuMs = Math.round(process.cpuUsage(started).user / 1000 / report.games);
  console.log(
    `${scenario}: wins ${report.wins.join('/')}, draws ${report.draws}, capped ${report.capped},`,
    `stalled ${report.stalled}, crashed ${report.crashed}; a game: ${report.meanRounds} rounds,`,
    `${Math.round(report.decisions / report.games)} decisions, ${cpuMs} ms of CPU`,
  );
  for (const { seed, cause } of report.faults.slice(0, 2)) {
    console.log(`  seed ${seed}: ${cause.split('\n').slice(0, 6).join('\n')}`);
  }
  for (const [name, count] of Object.entries(report.used)) {
    used.set(name, (used.get(name) ?? 0) + count);
  }
  if (report.stalled + report.crashed > 0) process.exitCode = 1;
}
const unused = [...used].filter(([, count]) => count === 0).map(([name]) => name);
console.log(`Never used: ${unused.join(', ') || 'nothing'}`);
