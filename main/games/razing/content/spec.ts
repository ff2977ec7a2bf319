import armoury from '../../../../assets/razing/armoury.json' with { type: 'json' };
import gangs from '../../../../assets/razing/gangs.json' with { type: 'json' };
import hybrid from '../../../../assets/razing/maps-hybrid.json' with { type: 'json' };
import mechanicus from '../../../../assets/razing/maps-sector-mechanicus.json' with {
  type: 'json',
};
import mortalis from '../../../../assets/razing/maps-zone-mortalis.json' with { type: 'json' };
import { findEntry } from '../../../content/lookup.ts';
import type { ContentSpec } from '../../../engine/game.ts';
import { ABILITY_KEYWORDS } from './abilities.ts';
import { type Content, contentSchema } from './schema.ts';
import { TACTIC_KEYWORDS } from './tactics.ts';
import { TRAIT_KEYWORDS } from './traits.ts';

function faults(content: Content): string[] {
  const missing = (
    owner: string,
    table: readonly { id: string }[],
    ids: (string | undefined)[],
    what: string,
  ): string[] =>
    ids
      .filter((id) => id !== undefined && !findEntry(table, id))
      .map((id) => `${owner} names the ${what} "${id}", which is missing.`);
  const items = [...content.weapons, ...content.wargear, ...content.skills];
  return [
    ...content.fighters.flatMap(({ name, gang, items: own }) => [
      ...missing(name, content.gangs, [gang], 'gang'),
      ...missing(name, items, own, 'item'),
    ]),
    ...content.starters.flatMap(({ name, gang, fighters }) => [
      ...missing(name, content.gangs, [gang], 'gang'),
      ...missing(
        name,
        content.fighters,
        fighters.map(({ unit }) => unit),
        'fighter',
      ),
      ...missing(
        name,
        items,
        fighters.flatMap((fighter) => fighter.items),
        'item',
      ),
    ]),
    ...content.maps
      .filter(({ board }) => board.kind !== 'table')
      .map(({ name }) => `${name} has squares, and this game is played on a measured table.`),
  ];
}

export const contentSpec: ContentSpec<Content> = {
  schema: contentSchema,
  packs: [armoury, gangs, mechanicus, mortalis, hybrid],
  faults,
  keywords: {
    fighters: ABILITY_KEYWORDS,
    weapons: TRAIT_KEYWORDS,
    wargear: ABILITY_KEYWORDS,
    skills: ABILITY_KEYWORDS,
    tactics: TACTIC_KEYWORDS,
  },
};
