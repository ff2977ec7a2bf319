import type { Bout, Contender } from './bouts.ts';

const Z_95 = 1.96;

/** `62% (55–68, n = 200)`: a share with its 95% Wilson interval. */
function share(bouts: Bout[], counts: (bout: Bout) => boolean): string {
  const n = bouts.length;
  if (n === 0) return 'not run';
  const p = bouts.filter(counts).length / n;
  const centre = (p + Z_95 ** 2 / (2 * n)) / (1 + Z_95 ** 2 / n);
  const half =
    (Z_95 * Math.sqrt((p * (1 - p)) / n + Z_95 ** 2 / (4 * n * n))) / (1 + Z_95 ** 2 / n);
  const [mid, low, high] = [p, centre - half, centre + half].map((each) => Math.round(each * 100));
  return `${mid}% (${low}–${high}, n = ${n})`;
}

function effortOf(bouts: Bout[], level: Contender): string {
  const clocks = bouts.flatMap(({ seats, effort }) =>
    effort.filter((_, seat) => seats[seat] === level),
  );
  const activations = clocks.reduce((total, each) => total + each.activations, 0);
  if (activations === 0) return 'not run';
  const mean = clocks.reduce((total, { ms }) => total + ms, 0) / activations;
  const slowest = clocks.reduce((most, { slowestMs }) => Math.max(most, slowestMs), 0);
  return `${mean.toFixed(1)} ms, slowest ${Math.round(slowest)} ms`;
}

/** A game's figures, as Markdown. A draw counts as no win. */
export function reportOn(bouts: Bout[], solo: boolean): string[] {
  const series = (name: string): Bout[] => bouts.filter((bout) => bout.series === name);
  const firstWins = ({ winner, firstSeat }: Bout): boolean => winner === firstSeat;
  const drawn = (name: string): number =>
    series(name).filter(({ winner }) => winner === null).length;
  const strength = solo
    ? (['random', 'easy', 'normal', 'hard'] as const).map((level) => {
        const played = bouts.filter(({ seats }) => seats[0] === level);
        return `| \`${level}\` wins | ${share(played, ({ winner }) => winner === 0)} |`;
      })
    : ['normal-random', 'normal-easy', 'hard-normal', 'normal-idle'].map(
        (name) =>
          `| \`${name.replace('-', '` beats `')}\` | ${share(series(name), firstWins)}, ${drawn(name)} drawn |`,
      );
  const mixed = bouts.filter(({ seats }) =>
    seats.every((each) => each === 'normal' || each === 'random'),
  );
  const faults = bouts.filter(({ fault }) => fault !== undefined);
  const unmet = series('normal-idle').filter((bout) => !solo && !firstWins(bout));
  const balance = [...Map.groupBy(series('normal-normal'), ({ scenario }) => scenario)].map(
    ([scenario, played]) => {
      const wins = [0, 1, null].map(
        (side) => played.filter(({ winner }) => winner === side).length,
      );
      return `${scenario} ${wins.join('/')}`;
    },
  );
  return [
    '| Measure | Result |',
    '|---|---|',
    ...strength,
    `| A \`normal\` activation | ${effortOf(bouts, 'normal')} |`,
    `| A \`hard\` activation | ${effortOf(bouts, 'hard')} |`,
    `| Stalls and crashes | ${faults.length} in ${bouts.length} games, ${mixed.length} of them \`random\` and \`normal\` |`,
    '',
    `Wins of the first seat, of the second, and draws, between \`normal\` players: ${balance.join(', ')}.`,
    ...unmet.map(
      ({ scenario, firstSeat }) => `Not won against \`idle\`: ${scenario}, seat ${firstSeat + 1}.`,
    ),
    ...faults
      .slice(0, 5)
      .map((bout) => `Fault in ${bout.series} ${bout.number}, ${bout.scenario}: ${bout.fault}`),
  ];
}
