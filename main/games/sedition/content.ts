import layouts from '../../../assets/sedition/layouts.json' with { type: 'json' };
import tiles from '../../../assets/sedition/tiles.json' with { type: 'json' };
import units from '../../../assets/sedition/units.json' with { type: 'json' };
import { findEntry } from '../../content/lookup.ts';
import type { ContentSpec } from '../../engine/game.ts';
import { type Content, contentSchema } from './cards.ts';
import { KEYWORDS } from './keywords.ts';

function faults(content: Content): string[] {
  const lost = content.units.filter(
    ({ evolution }) => evolution && !findEntry(content.units, evolution.into),
  );
  const flat = [...content.tiles, ...content.maps].filter(({ board }) => board.kind !== 'grid');
  return [
    ...lost.map(
      ({ name, evolution }) => `${name} evolves into "${evolution?.into}", which is not a unit.`,
    ),
    ...flat.map(({ name }) => `${name} is not a board of squares.`),
    ...content.layouts.flatMap((layout) =>
      layout.tiles
        .filter(({ tile }) => !findEntry(content.tiles, tile))
        .map(({ tile }) => `${layout.name} uses "${tile}", which is not a tile.`),
    ),
  ];
}

export const CONTENT: ContentSpec<Content> = {
  schema: contentSchema,
  packs: [units, tiles, layouts],
  faults,
  keywords: { units: KEYWORDS },
};
