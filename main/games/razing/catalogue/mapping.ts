import type { CatalogueMapping } from '../../../engine/catalogue.ts';
import type { Content } from '../content/schema.ts';
import { gangFrom } from './gang.ts';
import { houseFrom } from './house.ts';

export const catalogue: CatalogueMapping<Content> = {
  system: /necromunda/i,
  faction: houseFrom,
  roster: gangFrom,
};
