import { slugOf } from '../../content/mint.ts';
import { fullCost } from '../../content/source-entries.ts';
import type { SourceEntry } from '../../engine/catalogue.ts';
import type { ForeignRoster } from '../foreign-roster.ts';
import type { XmlElement } from '../xml.ts';
import {
  attribute,
  checkFormat,
  costsOf,
  listed,
  nameOf,
  numberOf,
  priceIn,
  profileOf,
  ruleOf,
  textOf,
} from './elements.ts';

/** The id that the pack and the faction made from a catalogue have. */
export function factionId(catalogueId: string): string {
  return `bs-${slugOf(catalogueId)}`;
}

/** A selection's costs are for all of its `number`. */
function selectionOf(element: XmlElement): SourceEntry {
  const count = Math.max(1, Math.round(numberOf(element, 'number')));
  const costs = new Map([...costsOf(element)].map(([type, value]) => [type, value / count]));
  return {
    name: nameOf(element),
    customName: nameOf(element, 'customName') || undefined,
    count,
    cost: priceIn(costs) ?? 0,
    costs,
    categories: listed(element, 'categories').map((category) => nameOf(category)),
    profiles: listed(element, 'profiles').map(profileOf),
    rules: listed(element, 'rules').map(ruleOf),
    groups: attribute(element, 'group')
      .split('::')
      .map((group) => group.trim())
      .filter(Boolean),
    options: listed(element, 'selections').map(selectionOf),
  };
}

function forcesIn(element: XmlElement): XmlElement[] {
  return listed(element, 'forces').flatMap((force) => [force, ...forcesIn(force)]);
}

function remarksIn(element: XmlElement): string[] {
  const remark = textOf(element, 'customNotes');
  const owner = nameOf(element, 'customName') || nameOf(element);
  const own = element.tag === 'roster' ? remark : `${owner}: ${remark}`;
  return [...(remark ? [own] : []), ...listed(element, 'forces', 'selections').flatMap(remarksIn)];
}

/** A BattleScribe or New Recruit roster. It holds the profiles of all that is in it. */
export function readRoster(root: XmlElement): ForeignRoster {
  checkFormat(root);
  const forces = forcesIn(root);
  const first = forces[0] ?? root;
  const entries = forces.flatMap((force) => listed(force, 'selections')).map(selectionOf);
  const factions = [...new Set(forces.map((force) => nameOf(force, 'catalogueName')))];
  const limit = priceIn(costsOf(root, 'costLimits')) ?? 0;
  const name = nameOf(root, 'customName') || nameOf(root) || 'Imported roster';
  return {
    id: `bs-roster-${slugOf(attribute(root, 'id') || name)}`,
    name,
    system: nameOf(root, 'gameSystemName'),
    faction: {
      id: factionId(attribute(first, 'catalogueId')),
      name: factions[0] || 'Imported faction',
      rules: listed(first, 'rules').map(ruleOf),
    },
    entries,
    total:
      priceIn(costsOf(root)) ??
      (entries.reduce((total, entry) => total + fullCost(entry), 0) || undefined),
    limit: limit > 0 ? limit : undefined,
    remarks: remarksIn(root),
    notes: factions.length > 1 ? [`Its forces (${factions.join(', ')}) are joined as one.`] : [],
  };
}
