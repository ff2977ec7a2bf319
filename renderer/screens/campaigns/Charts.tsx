import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CampaignView } from '../../../shared/campaign.ts';
import { Columns, Empty, Panel } from '../../ui/layout.tsx';
import styles from './campaigns.module.css';
import { ticksOver } from './ticks.ts';

/** Okabe and Ito's colours. Lines also differ by their dashes. */
const COLOURS = ['#56b4e9', '#e69f00', '#2fbf94', '#cc79a7', '#f0e442', '#e8690b', '#d8d8d8'];
const DASHES = ['', '7 3', '2 3', '9 3 2 3'];
const PLOT = { left: 44, right: 468, top: 10, bottom: 180 };
const MOST_DOTS = 30;

function strokeOf(member: number): { stroke?: string; strokeDasharray?: string } {
  return {
    stroke: COLOURS[member % COLOURS.length],
    strokeDasharray: DASHES[member % DASHES.length],
  };
}

function scale(ticks: number[], from: number, to: number): (value: number) => number {
  const [low = 0] = ticks;
  const high = ticks.at(-1) ?? 1;
  return (value) => from + ((value - low) / (high - low)) * (to - from);
}

function Chart({
  view,
  id,
  label,
}: {
  view: CampaignView;
  id: string;
  label: string;
}): ReactElement {
  // A late joiner's line starts where it joined.
  const lines = view.overview.members.map(({ name }, member) => ({
    name,
    points: view.history.flatMap((totals, battle) => {
      const value = totals[member]?.[id];
      return value === undefined ? [] : { battle, value };
    }),
  }));
  const values = lines.flatMap(({ points }) => points.map(({ value }) => value));
  const up = values.length > 0 ? ticksOver(Math.min(...values), Math.max(...values)) : [0, 1];
  const across = ticksOver(0, view.history.length - 1);
  const x = scale(across, PLOT.left, PLOT.right);
  const y = scale(up, PLOT.bottom, PLOT.top);
  const spoken = lines.map(({ name, points }) => `${name} ${points.at(-1)?.value ?? 'none'}`);
  return (
    <Panel title={label}>
      <svg
        className={styles.chart}
        viewBox="0 0 480 216"
        role="img"
        aria-label={`${label} by battle. Now: ${spoken.join(', ')}`}
      >
        {up.map((tick) => (
          <g key={tick}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
            <text x={PLOT.left - 8} y={y(tick) + 4} textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        {across.map((tick) => (
          <text key={tick} x={x(tick)} y={PLOT.bottom + 16} textAnchor="middle">
            {tick}
          </text>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={PLOT.bottom + 32} textAnchor="middle">
          Battles fought
        </text>
        {lines.map(({ name, points }, member) => (
          <g key={member} fill={strokeOf(member).stroke}>
            <polyline
              {...strokeOf(member)}
              points={points.map(({ battle, value }) => `${x(battle)},${y(value)}`).join(' ')}
            />
            {points.slice(points.length > MOST_DOTS ? -1 : 0).map(({ battle, value }) => (
              <circle key={battle} cx={x(battle)} cy={y(value)} r={3}>
                <title>{`${name}: ${value}`}</title>
              </circle>
            ))}
          </g>
        ))}
      </svg>
    </Panel>
  );
}

export function Charts({ view }: { view: CampaignView }): ReactElement {
  if (view.battles === 0) {
    return (
      <Empty
        icon={ChartLine}
        title="Nothing to chart yet"
        text="Fight a battle, and the lines begin."
      />
    );
  }
  return (
    <>
      <ul className={styles.legend} aria-label="Key">
        {view.overview.members.map(({ name }, member) => (
          <li key={member}>
            <svg width={32} height={8} aria-hidden>
              <line x2={32} y1={4} y2={4} strokeWidth={3} {...strokeOf(member)} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
      <Columns least={26}>
        {view.info.measures.map(({ id, label }) => (
          <Chart key={id} view={view} id={id} label={label} />
        ))}
      </Columns>
    </>
  );
}
