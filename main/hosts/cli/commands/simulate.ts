import { LEVELS } from '../../../../shared/battle.ts';
import type { OptionValue } from '../../../../shared/game-info.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { simulate as playGames } from '../../../api/commands.ts';
import { type Command, columns, showProgress } from '../command.ts';

function readOptionValue(text: string): OptionValue {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

export function readOptions(pairs: string[]): Record<string, OptionValue> {
  const entries = pairs.map((pair): [string, OptionValue] => {
    const [name, value] = pair.split('=');
    if (!name || !value) throw new Refusal(`--options takes NAME=VALUE pairs, not "${pair}".`);
    return [name, readOptionValue(value)];
  });
  return Object.fromEntries(entries);
}

export const simulate: Command = {
  name: 'simulate',
  usage: [
    '--game G --scenario ID [--games N] [--seed K] [--players P[,P]]',
    '--game G --scenario ID ... [--options NAME=VALUE,...] [--map ID] [--rosters ID,ID]',
  ],
  summary: `Have computer players fight it out. P is one of ${LEVELS.join(', ')}.`,
  options: ['game', 'scenario', 'games', 'seed', 'players', 'options', 'map', 'rosters'],
  run(flags) {
    const games = flags.has('games') ? flags.integer('games', { min: 1 }) : 1;
    const report = playGames({
      game: flags.text('game'),
      scenario: flags.text('scenario'),
      games,
      seed: flags.has('seed') ? flags.integer('seed') : 1,
      players: flags.list('players') ?? ['normal'],
      rosters: flags.list('rosters'),
      map: flags.optional('map'),
      options: readOptions(flags.list('options') ?? []),
      onProgress: showProgress,
    });
    const used = Object.entries(report.used).sort(([, a], [, b]) => b - a);
    const totals = columns([
      ['Games', report.games],
      ['Finished', report.finished],
      ['Capped', report.capped],
      ['Stalled', report.stalled],
      ['Crashed', report.crashed],
      ['Wins by seat', report.wins.join(', ')],
      ['Draws', report.draws],
      ['Average rounds', report.meanRounds],
      ['Decisions', report.decisions],
      ['Slowest decision', `${Math.round(report.slowestDecisionMs)} ms`],
    ]);
    const faults = report.faults.map(({ seed, cause }) => `Battle with seed ${seed}: ${cause}`);
    const sections = [totals, columns([['USED', 'TIMES'], ...used]), ...faults];
    return { json: report, text: sections.join('\n\n') };
  },
};
