import type { Stat } from '../../../shared/scene.ts';
import { counted } from '../../../shared/words.ts';
import { html, type Markup } from '../html.ts';
import { svgOf } from './drawing.ts';
import { PAGE_STYLE } from './page-style.ts';
import {
  type CampaignReport,
  equipmentOf,
  factsOf,
  MAP_KEY,
  type ReportBattle,
  type ReportFighter,
  type ReportMember,
  settingOf,
  standingsTable,
  statLine,
  subtitleOf,
} from './report.ts';

type Portraits = Map<string, string>;

const PORTRAIT = /^data:image\/(png|webp|jpeg);base64,[\w+/=]+$/;
/** A second line of defence: even markup that got in could run and fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function named({ name, colour }: { name: string; colour: string }): Markup {
  return html`<span class="dot" style="background:${colour}"></span>${name}`;
}

function facts(stats: Stat[]): Markup | false {
  const rows = stats.map(({ label, value }) => html`<dt>${label}</dt><dd>${value}</dd>`);
  return rows.length > 0 && html`<dl>${rows}</dl>`;
}

function standings(report: CampaignReport): Markup {
  const [headings = [], ...rows] = standingsTable(report);
  const body = report.members.map((member, place) => {
    const cells = rows[place]?.slice(1).map((cell) => html`<td>${cell?.toLocaleString('en')}</td>`);
    return html`<tr><th scope="row">${named(member)}</th>${cells}</tr>`;
  });
  return html`<h2 id="standings">Standings</h2>
<div class="card scroll"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}

function charts({ charts: drawings, members }: CampaignReport): Markup | false {
  const figures = drawings.map(
    (chart) =>
      html`<figure class="card"><figcaption>${chart.title}</figcaption>${svgOf(chart)}</figure>`,
  );
  const legend = members.map((member) => html`<span>${named(member)}</span>`);
  return (
    figures.length > 0 &&
    html`<h2>Progress</h2><p class="legend">${legend}</p><div class="grid charts">${figures}</div>`
  );
}

function fighterCard(fighter: ReportFighter, portraits: Portraits): Markup {
  const { card, status, tone, battles, kills } = fighter;
  const portrait = portraits.get(fighter.id);
  const record = [card.subtitle, counted(battles, 'battle'), counted(kills, 'kill')];
  return html`<div class="fighter">${portrait && html`<img alt="" src="${portrait}">`}<div>
<h4>${card.name}<span class="badge ${tone}">${status}</span></h4>
<p class="muted">${record.filter(Boolean).join(' · ')}</p>
<p>${statLine(fighter.stats)}</p>
<p class="muted">${equipmentOf(fighter)}</p></div></div>`;
}

function force(member: ReportMember, portraits: Portraits): Markup {
  const fighters = member.fighters.map((fighter) => fighterCard(fighter, portraits));
  return html`<section class="card"><h3>${named(member)}</h3>${facts(member.holdings)}
<div class="grid">${fighters}</div></section>`;
}

function battleCard(battle: ReportBattle): Markup {
  const sides = battle.sides.map((side) => {
    const badge = side.won && html`<span class="badge good">Winner</span>`;
    return html`<h4>${named(side)}${badge}</h4>${facts(factsOf(side))}`;
  });
  const entries = battle.aftermath.map((text) => html`<li>${text}</li>`);
  const aftermath =
    entries.length > 0 &&
    html`<details><summary>Afterwards (${entries.length})</summary><ul>${entries}</ul></details>`;
  return html`<article class="card battle"><div>
<h3>${battle.number}. ${battle.name}</h3><p class="muted">${settingOf(battle)}</p>
<p class="headline">${battle.headline}</p>${facts(battle.lines)}${sides}${aftermath}
</div>${battle.map && svgOf(battle.map)}</article>`;
}

/** One file that needs nothing else: no script, font or picture is fetched. */
export function reportPage(report: CampaignReport, pictures: Record<string, string>): string {
  const { name, ending, forces, battles } = report;
  const portraits = new Map(Object.entries(pictures).filter(([, url]) => PORTRAIT.test(url)));
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title><style>${PAGE_STYLE}</style></head><body>
<header><div><h1>${name}</h1><p>${subtitleOf(report)}</p>
${ending && html`<p class="ending"><strong>${ending.headline}</strong>${ending.text}</p>`}
<nav><a href="#standings">Standings</a>${forces.length > 0 && html`<a href="#forces">Forces</a>`}<a href="#battles">Battles</a></nav>
</div></header><main>
${standings(report)}
${charts(report)}
${forces.length > 0 && html`<h2 id="forces">Forces</h2>`}
${forces.map((member) => force(member, portraits))}
<h2 id="battles">Battles</h2>
${battles.length === 0 && html`<p class="muted">None has been fought yet.</p>`}
${battles.some(({ map }) => map) && html`<p class="legend muted">${MAP_KEY}</p>`}
${battles.map(battleCard)}
</main><footer>Made with Sightline.</footer></body></html>
`.text;
}
