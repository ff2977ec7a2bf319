import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { corridor } from '../../engine/sample/corridor.ts';
import { ticksFor } from '../../formats/report/chart.ts';
import { pdfText } from '../../formats/test-pdf.ts';
import { testApi } from '../test-bench.ts';
import { simulateCampaign } from './simulate.ts';

const NAMES = ['<script>alert(1)</script>', '=1+1', 'O\'Brien, "Red"', 'Łucja'];

/** The sample campaign, with awkward names for its members and fighters. */
function named(fighterNames) {
  const fighters = fighterNames.map((name, index) => ({
    id: `f${index}`,
    card: { id: 'duellist', name },
    status: 'Ready',
    tone: 'good',
    stats: [
      { label: 'XP', value: '-3' },
      { label: 'Ammo', value: '8/8' },
    ],
  }));
  const members = [
    { name: NAMES[0], fighters, holdings: [] },
    { name: NAMES[1], fighters: [], holdings: [] },
  ];
  const overview = () => ({ stage: 'Duel', members, ranking: [0, 1] });
  return { ...corridor, campaign: { ...corridor.campaign, overview } };
}

async function campaign(fighterNames = NAMES) {
  const api = testApi({ games: [named(fighterNames)] });
  const { id } = await simulateCampaign(api, { game: 'corridor', battles: 2, seed: 1 });
  const { revision } = await api.ask('campaign.open', { id });
  const view = await api.ask('campaign.settings', { id, revision, name: NAMES.join(' ') });
  const write = async (format, more = {}) =>
    Buffer.from((await api.ask('files.export', { id, format, ...more })).base64, 'base64');
  const rows = async (format) => parse(await write(format), { bom: true, columns: true });
  return { api, view, write, rows };
}

describe('awkward names come through as text', () => {
  test('in the web page, which fetches and runs nothing', async () => {
    const portraits = { f0: '"><script>', f1: 'data:image/png;base64,AAAA' };
    const page = (await (await campaign()).write('html', { portraits })).toString();
    for (const text of [
      '&lt;script&gt;alert(1)',
      '=1+1',
      'O&#39;Brien, &quot;Red&quot;',
      'Łucja',
    ]) {
      expect(page).toContain(`<h4>${text}`);
    }
    expect(page).not.toMatch(/<script|<link|https?:|url\(/);
    expect(page.match(/<img [^>]*>/g)).toEqual([`<img alt="" src="${portraits.f1}">`]);
  });

  test('in both spreadsheets, where no name runs as a formula', async () => {
    const { rows } = await campaign();
    const fighters = await rows('csv');
    expect(fighters.map(({ Name }) => Name)).toEqual(NAMES.with(1, "'=1+1"));
    expect(fighters[0]).toMatchObject({ Member: NAMES[0], XP: '-3', Ammo: '8 of 8' });
    expect((await rows('battles-csv'))[0]).toMatchObject({ 'Side 1': NAMES[0], 'Side 2': "'=1+1" });
  });

  test('in the campaign file', async () => {
    const { name, summary } = JSON.parse(await (await campaign()).write('json'));
    expect([name, ...summary.members]).toEqual([NAMES.join(' '), NAMES[0], NAMES[1]]);
  });

  test('in the PDF, whose font has their letters', async () => {
    const text = pdfText(await (await campaign()).write('pdf'));
    for (const name of NAMES) expect(text).toContain(name);
  });
});

test('the exports agree with the dashboard, and leave out what was voided', async () => {
  const { api, view, write, rows } = await campaign();
  const wins = (await rows('battles-csv')).filter(({ Winner }) => Winner === NAMES[0]);
  expect(wins).toHaveLength(view.standings[0].won);
  const page = (await write('html')).toString();
  const { won, drawn, lost, totals } = view.standings[0];
  expect(page).toContain(
    [won, drawn, lost, totals.purse].map((cell) => `<td>${cell}</td>`).join(''),
  );
  expect(page.match(/<svg[^>]*aria-label="[^"]*/g).map((tag) => tag.split('"').at(-1))).toEqual([
    'Purse',
    'Map of Duel',
    'Map of Duel',
  ]);

  await api.ask('campaign.void', { id: view.id, revision: view.revision, position: 1 });
  expect(await rows('battles-csv')).toEqual([]);
  expect((await write('html')).toString()).toContain('None has been fought yet');
});

test('a long roster runs over the pages of the PDF, and nobody is dropped', async () => {
  const many = Array.from({ length: 90 }, (_, index) => `Fighter number ${index}.`);
  const text = pdfText(await (await campaign(many)).write('pdf', { paper: 'LETTER' }));
  for (const name of many) expect(text).toContain(name);
});

test.each([
  [0, 0, [0, 1]],
  [0, 73, [0, 20, 40, 60, 80]],
  [-3, 4, [-4, -2, 0, 2, 4]],
  [995, 1210, [950, 1000, 1050, 1100, 1150, 1200, 1250]],
])('a chart from %d to %d has round ticks that cover it', (least, most, ticks) => {
  expect(ticksFor(least, most)).toEqual(ticks);
});
