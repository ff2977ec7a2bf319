import { Refusal } from '../../../../shared/refusal.ts';
import { odds as workOutOdds } from '../../../api/commands.ts';
import { type Command, columns } from '../command.ts';

const USAGE = [
  'vanguard --dice N --hit T --armour T [--piercing N]',
  'sedition --dice N --attack MOD --defense N --damage N --staging N',
  'razing --hit T --strength N --toughness N [--save T] [--ap N]',
];
const OPTIONS = [...new Set(USAGE.join(' ').match(/(?<=--)\w+/g))];

/** An exploding die has a long tail that would print as rows of zeros. */
const SMALLEST_SHOWN = 0.00005;

function percent(chance: number): string {
  return `${(chance * 100).toFixed(2)}%`.padStart('100.00%'.length);
}

function describe(distribution: number[]): string {
  const rows = [['RESULT', 'EXACTLY', 'AT LEAST']];
  let atLeast = 1;
  let mean = 0;
  distribution.forEach((chance, result) => {
    if (chance >= SMALLEST_SHOWN) rows.push([String(result), percent(chance), percent(atLeast)]);
    atLeast -= chance;
    mean += chance * result;
  });
  return `${columns(rows)}\nAverage ${mean.toFixed(3)}`;
}

export const odds: Command = {
  name: 'odds',
  usage: USAGE,
  summary: 'Work out the exact chance of each amount of harm from one attack.',
  options: OPTIONS,
  maxPositionals: 1,
  run(flags) {
    const [game] = flags.positionals;
    if (game === undefined) throw new Refusal('Name a game, as in "odds vanguard". See --help.');
    const given = OPTIONS.filter((name) => flags.has(name));
    const values = Object.fromEntries(given.map((name) => [name, flags.integer(name)]));
    const report = workOutOdds(game, values);
    return { json: report, text: describe(report.distribution) };
  },
};
