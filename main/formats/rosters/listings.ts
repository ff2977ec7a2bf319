import type { FighterView, RosterView } from '../../../shared/contract/rosters.ts';
import type { Card } from '../../../shared/scene.ts';
import { counted } from '../../../shared/words.ts';
import { writeCsv } from '../csv.ts';
import { html, Markup } from '../html.ts';

/** `Vanguard · Goblins · 12 models · 198 of 200 points` */
export function strapline(view: RosterView): string {
  const { gameName, factionName, models, points, roster, currency } = view;
  const size = `${points} of ${roster.limit} ${currency}`;
  return [gameName, factionName, counted(models, 'model'), size].join(' · ');
}

export function keywordLine({ keywords = [] }: Card): string {
  return keywords.map(({ name, manual }) => (manual ? `${name}†` : name)).join(', ');
}

export function statLine({ stats = [] }: Card): string {
  return stats.map(({ label, value }) => `${label}\u00a0${value}`).join(', ');
}

export const MANUAL_NOTE = '† Not automated.';

/** The lines of a receipt after the model's own price. */
export function purchases({ receipt }: FighterView): string {
  return receipt
    .slice(1)
    .map(({ label, cost }) => (cost === 0 ? label : `${label} (${cost})`))
    .join(', ');
}

function titleOf({ card, unitName }: FighterView): string {
  return card.name === unitName ? unitName : `${card.name}, ${unitName}`;
}

export function rosterText(view: RosterView): string {
  const lines = view.fighters.map((fighter) =>
    [`- ${titleOf(fighter)} [${fighter.cost}]`, purchases(fighter)].filter(Boolean).join(': '),
  );
  const problems = view.problems.map(({ text }) => `! ${text}`);
  const paragraphs = [[view.name, strapline(view)], lines, problems, [view.roster.notes ?? '']];
  return `${paragraphs
    .map((each) => each.join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

/** A row for each model and no row of totals, so that the Cost column sums to the roster's. */
export function rosterCsv({ fighters, name, factionName }: RosterView): string {
  const labels = [
    ...new Set(fighters.flatMap(({ card }) => card.stats?.map(({ label }) => label) ?? [])),
  ];
  const rows = fighters.map((fighter) => {
    const { card, unitName, cost } = fighter;
    return [
      card.name,
      unitName,
      cost,
      purchases(fighter),
      ...labels.map((wanted) => card.stats?.find(({ label }) => label === wanted)?.value),
      card.parts?.map((part) => part.name).join(', '),
      card.keywords?.map((keyword) => keyword.name).join(', '),
      name,
      factionName,
    ];
  });
  return writeCsv([
    ['Name', 'Type', 'Cost', 'Bought', ...labels, 'Carries', 'Rules', 'Roster', 'Faction'],
    ...rows,
  ]);
}

const STYLE = `
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.4 system-ui, sans-serif; color: #222; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr)); gap: 1rem; }
article { padding: 0 1rem .5rem; border: 1px solid #bbb; border-radius: .5rem; break-inside: avoid; }
h1, h2, p { overflow-wrap: anywhere; white-space: pre-line; }
h2 { font-size: 1.1rem; } h2 span { float: right; }
p { margin: .4rem 0; } table { width: 100%; background: #f1eee8; text-align: center; }
th { font-size: .75rem; font-weight: normal; }`;

function paragraph(text: string | undefined): Markup | false {
  return !!text && html`<p>${text}</p>`;
}

function fighterHtml(fighter: FighterView): Markup {
  const { stats = [], parts = [], subtitle } = fighter.card;
  const part = (card: Card): Markup => {
    const details = [statLine(card), keywordLine(card), card.text].filter(Boolean).join('. ');
    return html`<p><b>${card.name}</b> ${details}</p>`;
  };
  return html`
<article>
  <h2><span>${fighter.cost}</span>${titleOf(fighter)}</h2>
  ${paragraph(subtitle)}
  <table>
    <tr>${stats.map(({ label }) => html`<th>${label}</th>`)}</tr>
    <tr>${stats.map(({ value }) => html`<td>${value}</td>`)}</tr>
  </table>
  ${paragraph(keywordLine(fighter.card))}${parts.map(part)}${paragraph(purchases(fighter))}
</article>`;
}

export function rosterHtml(view: RosterView): string {
  const cards = html`${view.fighters.map(fighterHtml)}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${view.name}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<h1>${view.name}</h1>
${paragraph(strapline(view))}
${view.problems.map(({ text }) => paragraph(`Breaks a rule: ${text}`))}
<main>${cards}</main>
${paragraph(view.roster.notes)}${cards.text.includes('†') && paragraph(MANUAL_NOTE)}
</body>
</html>
`.text;
}
