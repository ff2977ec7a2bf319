import type { Entry } from '../../../../shared/pack.ts';
import type { Card, Keyword, Stat } from '../../../../shared/scene.ts';
import { describeKeyword } from '../../../content/keywords.ts';
import { entryOf } from '../../../content/lookup.ts';
import {
  type Chart,
  type Content,
  D8,
  type DirectorCard,
  type HeroCard,
  type InfectedCard,
  type ItemCard,
  PERK_CLASSES,
  type PerkCard,
} from '../content.ts';
import { KEYWORDS } from '../keywords.ts';
import { recipesOf } from '../kit.ts';

function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function stat(
  entry: Entry,
  field: string,
  label: string,
  value: string | number,
  hint?: string,
): Stat {
  return {
    label,
    value: `${value}`,
    hint,
    house: entry.house.includes('all') || entry.house.includes(field),
  };
}

function keywordsOf(entry: { keywords: string[] }, known: Keyword[]): Keyword[] {
  return entry.keywords.map((text) => describeKeyword(text, known));
}

function faces(from: number, to: number): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

/** `5 / 6+`, spelt out in the tooltip. */
function chartStat(entry: Entry, field: string, label: string, { knockdown, kill }: Chart): Stat {
  const hit = Math.min(knockdown ?? kill, kill);
  const bands = [
    hit > 1 && `${faces(1, hit - 1)} miss`,
    hit < kill && `${faces(hit, kill - 1)} knockdown`,
    `${faces(kill, D8)} kill`,
  ];
  const value = hit < kill ? `${hit} / ${kill}+` : `${kill}+`;
  return stat(entry, field, label, value, `On a D8: ${bands.filter(Boolean).join(', ')}.`);
}

const KINDS = {
  ballistic: 'Gun',
  melee: 'Melee weapon',
  thrown: 'Thrown, single use',
  gear: 'Gear',
};

export function equipmentView(content: Content, id: string, rounds?: number): Card {
  const card = entryOf(content.equipment, id);
  const stats: Stat[] = [];
  if (card.quick) stats.push(chartStat(card, 'quick', card.aimed ? 'Quick' : 'Attack', card.quick));
  if (card.aimed) stats.push(chartStat(card, 'aimed', 'Aimed', card.aimed));
  if (card.range) stats.push(stat(card, 'range', 'Range', card.range));
  if (card.rounds > 0)
    stats.push(stat(card, 'rounds', 'Rounds', `${rounds ?? card.rounds}/${card.rounds}`));
  const keywords = keywordsOf(card, KEYWORDS.equipment);
  return { id, name: card.name, subtitle: KINDS[card.kind], stats, keywords, text: card.text };
}

export function searchCardView(content: Content, id: string): Card {
  const { name, ammunition, text } = entryOf(content.search, id);
  if (ammunition) {
    const use = `Reloads a ${entryOf(content.equipment, ammunition.weapon).name} with ${ammunition.rounds} rounds.`;
    return { id, name, subtitle: 'Ammunition', text: text ?? use };
  }
  const uses = recipesOf(content)
    .filter(({ recipe }) => recipe.includes(id))
    .map((made) => {
      const others = made.recipe
        .filter((part) => part !== id)
        .map((part) => entryOf(content.search, part).name);
      return `With ${others.join(' and ') || 'nothing else'}, makes a ${made.name}.`;
    });
  return { id, name, subtitle: 'Material', text: text ?? uses.join(' ') };
}

export function itemView(item: ItemCard): Card {
  const uses = [
    item.opens && `Unlocks ${item.opens} doors.`,
    item.blast && 'A ballistic kill result makes it explode.',
    'Walk over it to pick it up. A hero carries one item at a time.',
  ];
  return {
    id: item.id,
    name: item.name,
    subtitle: 'Item',
    stats: item.blast && [chartStat(item, 'blast', 'Blast', item.blast)],
    keywords: keywordsOf(item, KEYWORDS.items),
    text: item.text ?? uses.filter(Boolean).join(' '),
  };
}

/** A card that is one keyword shows its rule as its text. */
function ruleCard(entry: PerkCard | DirectorCard, known: Keyword[], subtitle: string): Card {
  const keywords = keywordsOf(entry, known);
  const rules = keywords.filter(({ manual }) => !manual).map(({ text }) => text);
  const text = [entry.text, ...rules].filter(Boolean).join(' ');
  return {
    id: entry.id,
    name: entry.name,
    subtitle,
    text,
    keywords: keywords.filter(({ manual }) => manual),
  };
}

export function perkView(perk: PerkCard): Card {
  const subtitle = `${titled(perk.class)}, ${perk.rating}${perk.power ? ', power perk' : ''}`;
  return ruleCard(perk, KEYWORDS.perks, subtitle);
}

export function directorCardView(card: DirectorCard): Card {
  return ruleCard(card, KEYWORDS.director, 'Director card');
}

export function heroView(hero: HeroCard, parts: Card[]): Card {
  const ratings = PERK_CLASSES.map((kind) => {
    const hint = `Can take ${kind} perks rated up to ${hero.ratings[kind]}.`;
    return stat(hero, `ratings.${kind}`, titled(kind), titled(hero.ratings[kind]), hint);
  });
  const stats = [...ratings, chartStat(hero, 'unarmed', 'Unarmed', hero.unarmed)];
  return {
    id: hero.id,
    name: hero.name,
    subtitle: 'Hero',
    figure: hero.figure,
    stats,
    text: hero.text,
    parts,
  };
}

export function infectedView(kind: InfectedCard): Card {
  const swim =
    kind.swim === undefined
      ? []
      : [stat(kind, 'swim', 'Swim', kind.swim, 'Its speed in open water.')];
  const bites = kind.bites > 1 ? ` It makes ${kind.bites} tests a round.` : '';
  return {
    id: kind.id,
    name: kind.name,
    subtitle: 'Infected',
    figure: kind.figure,
    text: kind.text,
    keywords: keywordsOf(kind, KEYWORDS.infected),
    stats: [
      stat(kind, 'walk', 'Walk', kind.walk, 'Its move while it senses nobody.'),
      stat(kind, 'charge', 'Charge', kind.charge, 'Its move once it sees or smells a hero.'),
      ...swim,
      stat(
        kind,
        'smell',
        'Smell',
        kind.smell,
        'Squares, round corners. Walls and closed doors stop it.',
      ),
      stat(kind, 'grab', 'Grab', faces(1, kind.grab), 'The rolls on which a hero is taken down.'),
      stat(
        kind,
        'bite',
        'Bite',
        faces(1, kind.bite),
        `The rolls on which a hero is bitten.${bites}`,
      ),
      stat(kind, 'killPoints', 'Kill points', kind.killPoints, 'The kill results that it takes.'),
    ],
  };
}
