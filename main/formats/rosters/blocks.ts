import type { FighterView, RosterView } from '../../../shared/contract/rosters.ts';
import type { Card, Keyword } from '../../../shared/scene.ts';
import { Block, INK, RULE, SOFT_INK, type Style, WASH } from './block.ts';
import { keywordLine, MANUAL_NOTE, purchases, statLine, strapline } from './listings.ts';

const TITLE: Style = { font: 'display', size: 17, colour: INK };
const NAME: Style = { font: 'display', size: 11, colour: INK };
const VALUE: Style = { font: 'bold', size: 9, colour: INK };
const STRONG: Style = { font: 'bold', size: 7.5, colour: INK };
const BODY: Style = { font: 'body', size: 7.5, colour: INK };
const SMALL: Style = { font: 'body', size: 7, colour: SOFT_INK };
const ASIDE: Style = { font: 'italic', size: 7, colour: SOFT_INK };
const WARNING: Style = { font: 'body', size: 8, colour: '#9c2f20' };

const PADDING = 8;
const INSET = { left: PADDING, right: PADDING };
const PORTRAIT = 46;
const PNG = 'data:image/png;base64,';

function hairline(block: Block, inset: number): void {
  const y = block.height + 1.5;
  block.paint((pdf) =>
    pdf
      .moveTo(inset, y)
      .lineTo(block.width - inset, y)
      .lineWidth(0.4)
      .stroke(RULE),
  );
  block.height += 4;
}

function kindOf({ card, unitName }: FighterView): string {
  const named = card.name !== unitName && !card.subtitle?.includes(unitName);
  return [named && unitName, card.subtitle].filter(Boolean).join(' · ');
}

function nameAndCost(
  block: Block,
  fighter: FighterView,
  style: Style,
  left: number,
  right: number,
): void {
  const cost = String(fighter.cost);
  block.put(cost, style, block.height, { right, align: 'right' });
  block.text(fighter.card.name, style, {
    left,
    right: right + block.widthOf(cost, style) + PADDING,
  });
}

/** A keyword that only repeats its card's name, or only marks it, leaves just its dagger. */
function withoutEcho(part: Card): Card {
  const { name, keywords = [] } = part;
  const echoes = keywords.filter((each) =>
    [name.toLowerCase(), 'not automated'].includes(each.name.toLowerCase()),
  );
  return {
    ...part,
    name: echoes.some(({ manual }) => manual) ? `${name}†` : name,
    keywords: keywords.filter((each) => !echoes.includes(each)),
  };
}

function isProfiled({ stats = [] }: Card): boolean {
  return stats.length > 1;
}

function details(part: Card): string {
  return [statLine(part), keywordLine(part)].filter(Boolean).join('; ');
}

function inBrief(part: Card): string {
  return details(part) ? `${part.name} (${details(part)})` : part.name;
}

export function heading(block: Block, view: RosterView): void {
  block.text(view.name, TITLE);
  block.text(strapline(view), { ...SMALL, size: 9 });
  const broken = view.problems.map(({ text }) => text).join(' ');
  block.text(broken && `Not legal: ${broken}`, WARNING);
  block.height += PADDING;
}

/** The frame is left to the page, which makes the cards of a row equally tall. */
export function fighterCard(
  block: Block,
  fighter: FighterView,
  portrait: string | undefined,
): void {
  const { card } = fighter;
  const pictured = portrait?.startsWith(PNG);
  const left = pictured ? PORTRAIT + 2 * PADDING : PADDING;
  if (portrait && pictured) {
    block.paint((pdf) => pdf.roundedRect(PADDING, PADDING, PORTRAIT, PORTRAIT, 3).fill(WASH));
    block.paint((pdf) => pdf.image(portrait, PADDING, PADDING, { fit: [PORTRAIT, PORTRAIT] }));
  }
  block.height = PADDING;
  nameAndCost(block, fighter, NAME, left, PADDING);
  block.text(kindOf(fighter), SMALL, { left, right: PADDING });
  block.text(purchases(fighter), ASIDE, { left, right: PADDING });
  block.height = Math.max(block.height, pictured ? PADDING + PORTRAIT : 0) + 4;
  block.stats(card.stats ?? [], VALUE, INSET);
  block.text(keywordLine(card), STRONG, INSET);
  block.text(card.text, SMALL, INSET);
  const parts = (card.parts ?? []).map(withoutEcho);
  const brief = parts.filter((part) => !isProfiled(part) && !part.text);
  for (const part of parts.filter((each) => !brief.includes(each))) {
    hairline(block, PADDING);
    block.text([part.name, part.subtitle].filter(Boolean).join(' · '), STRONG, INSET);
    block.stats(part.stats ?? [], STRONG, INSET);
    block.text(keywordLine(part), BODY, INSET);
    block.text(part.text, SMALL, INSET);
  }
  if (brief.length > 0) hairline(block, PADDING);
  block.text(brief.map(inBrief).join(', '), BODY, INSET);
  block.height += PADDING - 2;
}

/** A model in a few lines, without the text of its rules. */
export function fighterEntry(block: Block, fighter: FighterView): void {
  const { card } = fighter;
  hairline(block, 0);
  nameAndCost(block, fighter, VALUE, 0, 0);
  block.text(kindOf(fighter), SMALL);
  block.stats(card.stats ?? [], STRONG);
  block.text(keywordLine(card), STRONG);
  const parts = (card.parts ?? []).map(withoutEcho);
  for (const part of parts.filter(isProfiled)) block.text(`${part.name}: ${details(part)}`, BODY);
  block.text(
    parts
      .filter((part) => !isProfiled(part))
      .map(inBrief)
      .join(', '),
    BODY,
  );
}

function keywordsOn({ keywords = [], parts = [] }: Card): Keyword[] {
  return [...keywords, ...parts.flatMap(keywordsOn)];
}

export type Composer = (block: Block) => void;

/** What each automated keyword on the cards does. */
export function glossary({ fighters }: RosterView): Composer[] {
  const keywords = fighters.flatMap(({ card }) => keywordsOn(card)).filter(({ manual }) => !manual);
  const texts = new Map(keywords.map(({ name, text }) => [name.replace(/\s*\(.*/, ''), text]));
  return [...texts]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, text]) => (block) => {
      block.text(name, STRONG);
      block.text(text, SMALL);
    });
}

/** The player's notes a paragraph at a time, and the key to the dagger. */
export function footnotes({ fighters, roster }: RosterView): Composer[] {
  const daggered = fighters.some(({ card }) => keywordsOn(card).some(({ manual }) => manual));
  const paragraphs = [daggered ? MANUAL_NOTE : '', ...(roster.notes ?? '').split('\n')];
  return paragraphs.filter(Boolean).map((text) => (block) => block.text(text, ASIDE));
}
