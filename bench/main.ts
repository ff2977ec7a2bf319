// `npm run bench -- [PART...] [--game G] [--cpu]`. docs/performance.md describes the method.
import { cpus } from 'node:os';
import { GAMES, gameOf } from '../main/games/registry.ts';
import { Flags } from '../main/hosts/cli/flags.ts';
import { benchAnswers } from './answers.ts';
import { benchApp } from './app.ts';
import { benchCampaign } from './campaign.ts';
import { benchGeometry } from './geometry.ts';
import { benchHover } from './hover.ts';
import { type Bench, cpuTime, wallTime } from './measure.ts';
import { benchReplay } from './replay.ts';

const PARTS: Record<string, (bench: Bench) => Promise<void> | void> = {
  geometry: benchGeometry,
  replay: benchReplay,
  hover: benchHover,
  answers: benchAnswers,
  campaign: benchCampaign,
  app: benchApp,
};

const flags = new Flags(process.argv.slice(2), ['game'], ['cpu']);
const bench: Bench = {
  games: flags.has('game') ? [gameOf(flags.text('game'))] : GAMES,
  now: flags.has('cpu') ? cpuTime : wallTime,
  report({ work, result, target, met }) {
    console.log(`| ${work} | ${result} | ${target} | ${met ? 'met' : '**missed**'} |`);
    if (!met) process.exitCode = 1;
  },
};

const clock = flags.has('cpu') ? 'CPU time' : 'wall time';
console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, ${clock}\n`);
console.log('| Work | Result | Target | |\n|---|---|---|---|');
for (const name of flags.positionals.length > 0 ? flags.positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`"${name}" is not one of: ${Object.keys(PARTS).join(', ')}.`);
  await part(bench);
}
