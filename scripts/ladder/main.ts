/**
 * Measures the computer players against each other. Each game's result is appended to a file as
 * it ends, so the script can be stopped at any time and goes on where it left off.
 *
 *   node scripts/ladder/main.ts [GAME...] [--series hard-normal] [--out FOLDER] [--report]
 */
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadContent } from '../../main/content/packs.ts';
import { GAMES, gameOf } from '../../main/games/registry.ts';
import { type Bout, nameOf, playBout, SERIES } from './bouts.ts';
import { reportOn } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    series: { type: 'string', multiple: true },
    out: { type: 'string', default: '.ladder' },
    report: { type: 'boolean', default: false },
  },
});

mkdirSync(values.out, { recursive: true });
for (const game of positionals.length > 0 ? positionals.map((id) => gameOf(id)) : GAMES) {
  const file = join(values.out, `${game.info.id}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const bouts = lines.map((line): Bout => JSON.parse(line));
  const done = new Set(bouts.map(({ series, number }) => `${series} ${number}`));
  const content = loadContent(game.content);
  const scenarios = game.scenarios(content);
  // Where the second seat takes no decisions, only the first is measured.
  const solo = scenarios.every(({ seats }) => seats[1]?.needs !== undefined);

  const wanted = SERIES.filter(
    (series) => values.series?.includes(nameOf(series)) ?? !values.report,
  );
  const due = wanted
    .filter(({ second }) => !solo || second !== 'idle')
    .flatMap((series) => {
      const count = series.games(scenarios.length);
      // In a solo game, a level plays only the half in which it has the first seat.
      const halved = solo && (series.first === 'hard' || series.second === 'easy');
      const length = halved ? count * 2 : count;
      const numbers = Array.from({ length }, (_, number) => number);
      return numbers.map((number) => ({ series, number, along: number / length }));
    })
    .filter(({ series, number }) => !done.has(`${nameOf(series)} ${number}`))
    // The series advance together, so that a run cut short still measures them all.
    .sort((a, b) => a.along - b.along);
  for (const { series, number } of due) {
    const bout = playBout(game, content, series, number);
    appendFileSync(file, `${JSON.stringify(bout)}\n`);
    bouts.push(bout);
  }
  console.log([`### ${game.info.name}`, '', ...reportOn(bouts, solo), ''].join('\n'));
}
