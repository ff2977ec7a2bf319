import type { Fighter, Roster } from '../../../../shared/roster.ts';
import { entryOf } from '../../../content/lookup.ts';
import { equip } from '../content/kit.ts';
import { fighterRecord } from '../content/records.ts';
import type { Content } from '../content/schema.ts';
import type { Outfit, Veteran } from './state.ts';

const NAMES =
  'Ash Brindle Cog Dregs Ember Flint Gaff Hob Ink Jink Kettle Lug Mote Nail Ochre Pitch Quill Rust Soot Tallow Umber Vent Wick Yarrow Zinc'.split(
    ' ',
  );

export function freshName({ fighters }: Outfit): string {
  return (
    NAMES.find((name) => !fighters.some((each) => each.name === name)) ??
    `Recruit ${fighters.length + 1}`
  );
}

export function veteranOf(content: Content, fighter: Fighter): Veteran {
  const { id, unit, items, palette } = fighter;
  const { stats, skills, value, xp, rank } = fighterRecord(fighter);
  return {
    id,
    unit,
    name: fighter.name || entryOf(content.fighters, unit).name,
    items: [...items],
    ...(palette && { palette: { ...palette } }),
    ...(rank && { rank }),
    stats,
    skills,
    value,
    xp,
    earned: xp,
    kills: 0,
    captures: 0,
    raises: {},
    injuries: [],
    grudges: [],
    recovery: false,
    convalescent: false,
    critical: false,
  };
}

/** What a gang has not spent of its budget starts its Stash. */
export function foundOutfit(
  content: Content,
  roster: Roster,
  member: number,
  territory: boolean,
): Outfit {
  const { game, name, faction, limit, palette } = roster;
  const spent = roster.fighters.reduce((sum, each) => sum + equip(content, faction, each).cost, 0);
  return {
    roster: {
      id: `gang-${member}`,
      game,
      name,
      faction,
      limit,
      ...(palette && { palette: { ...palette } }),
    },
    fighters: roster.fighters.map((each) => veteranOf(content, each)),
    credits: Math.max(0, limit - spent),
    reputation: 1,
    territories: territory ? ['Settlement', 'Turf'] : [],
    stash: [],
    fought: [],
    wins: 0,
    rarity: 0,
  };
}
