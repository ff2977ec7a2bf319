import type { FighterOutcome } from '../../../shared/battle.ts';
import type { CampaignFighter, Overview, Standing } from '../../../shared/campaign.ts';
import type { Stat } from '../../../shared/scene.ts';
import { counted } from '../../../shared/words.ts';
import type { Cell } from '../csv.ts';
import type { Drawing } from './drawing.ts';

export interface ReportFighter extends CampaignFighter {
  battles: number;
  kills: number;
}

export interface ReportMember extends Standing {
  colour: string;
  fighters: ReportFighter[];
  holdings: Stat[];
}

export interface ReportSide {
  name: string;
  colour: string;
  won: boolean;
  /** Scores and rewards. */
  lines: Stat[];
  fighters: FighterOutcome[];
}

export interface ReportBattle {
  number: number;
  name: string;
  at: string;
  headline: string;
  /** Left out for a battle on a real table. */
  rounds?: number;
  sides: ReportSide[];
  /** Lines of the result that belong to neither side. */
  lines: Stat[];
  /** What the ledger holds between this battle and the next. */
  aftermath: string[];
  map?: Drawing;
}

/** All that the HTML, PDF and CSV exports say, so that they cannot disagree. */
export interface CampaignReport {
  name: string;
  game: string;
  stage: string;
  ending: Overview['ending'];
  madeAt: string;
  measures: { id: string; label: string }[];
  /** From the leader down. */
  members: ReportMember[];
  /** The members that have fighters or holdings to show. */
  forces: ReportMember[];
  charts: Drawing[];
  battles: ReportBattle[];
}

export const MAP_KEY =
  'On each map, lines are moves, crosses are casualties, bases are those left at the end, and gold dots are objectives.';

const FATE_WORDS: Record<FighterOutcome['fate'], string | undefined> = {
  standing: undefined,
  hurt: undefined,
  fled: 'Fled',
  casualty: 'Casualties',
  dead: 'Dead',
  captured: 'Captured',
};

function dateOf(at: string): string {
  return new Date(at).toLocaleDateString('en-GB', { dateStyle: 'long' });
}

export function subtitleOf({ game, stage, battles, madeAt }: CampaignReport): string {
  return [game, stage, counted(battles.length, 'battle'), dateOf(madeAt)].join(' · ');
}

export function settingOf({ at, rounds }: ReportBattle): string {
  const length = rounds === undefined ? 'Reported result' : counted(rounds, 'round');
  return `${dateOf(at)} · ${length}`;
}

export function lossesOf({ fighters }: ReportSide): number {
  return fighters.filter(({ fate }) => ['casualty', 'dead', 'captured'].includes(fate)).length;
}

export function killsOf({ fighters }: ReportSide): number {
  return fighters.reduce((sum, { kills }) => sum + kills, 0);
}

/** `Ada, Shambler ×4` */
function namesOf(fighters: FighterOutcome[]): string {
  const groups = [...Map.groupBy(fighters, ({ name }) => name)];
  return groups.map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name)).join(', ');
}

/** A side's scores, its best fighter and its losses. */
export function factsOf({ lines, fighters }: ReportSide): Stat[] {
  const [best] = fighters.toSorted((a, b) => b.kills - a.kills);
  const deadliest = best?.kills
    ? [{ label: 'Most kills', value: `${best.name} (${best.kills})` }]
    : [];
  const fates = [...Map.groupBy(fighters, ({ fate }) => FATE_WORDS[fate])];
  const lost = fates.flatMap(([label, same]) => (label ? [{ label, value: namesOf(same) }] : []));
  return [...lines, ...deadliest, ...lost];
}

/** The first row is the headings. */
export function standingsTable({ measures, members }: CampaignReport): Cell[][] {
  return [
    ['Name', 'Won', 'Drawn', 'Lost', ...measures.map(({ label }) => label)],
    ...members.map(({ name, won, drawn, lost, totals }) => [
      name,
      won,
      drawn,
      lost,
      ...measures.map(({ id }) => totals[id]),
    ]),
  ];
}

/** `WS 4+ · BS 3+` */
export function statLine(stats: Stat[]): string {
  return stats.map(({ label, value }) => `${label}\u00a0${value}`).join(' · ');
}

export function equipmentOf({ card }: ReportFighter): string {
  return (card.parts ?? []).map(({ name }) => name).join(', ');
}
