import { createHash } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../../shared/refusal.ts';
import { LONGEST_NOTES, rosterSchema } from '../../../shared/roster.ts';
import { counted } from '../../../shared/words.ts';
import { slugOf } from '../../content/mint.ts';
import type { CatalogueMapping } from '../../engine/catalogue.ts';
import type { Game } from '../../engine/game.ts';
import { readCatalogue } from '../../formats/battlescribe/catalogue.ts';
import {
  attribute,
  checkFormat,
  elementFromJson,
  listed,
  nameOf,
  numberOf,
} from '../../formats/battlescribe/elements.ts';
import { factionId, readRoster } from '../../formats/battlescribe/roster.ts';
import type { ForeignRoster } from '../../formats/foreign-roster.ts';
import type { IncomingFile } from '../../formats/incoming.ts';
import { checked, isRecord } from '../../formats/json.ts';
import { parseXml, type XmlElement } from '../../formats/xml.ts';
import { isYakTribeGang, readYakTribeGang } from '../../formats/yaktribe.ts';
import type { Arrival, Reader } from '../files/kinds.ts';
import { contentWith } from '../roster-shelf.ts';
import type { Services } from '../services.ts';
import { emptyPack, savePack } from '../workshop/pack-shelf.ts';
import { manualKeywords, rosterArrival } from './files.ts';

const SYSTEM_VERSION = 1;
const HASH_LENGTH = 10;
const keptSystemSchema = z.object({ xml: z.string() });

function gameFor(
  { games }: Services,
  system: string,
  what: string,
): { game: Game; mapping: CatalogueMapping<unknown> } {
  const game = games.find(({ catalogue }) => catalogue?.system.test(system));
  if (game?.catalogue) return { game, mapping: game.catalogue };
  if (!system) throw new Refusal(`This ${what} does not say which game it is for.`);
  throw new Refusal(`This ${what} is for ${system}, which Sightline does not play.`);
}

function systemKey(id: string): string {
  return `bs-system-${slugOf(id)}`;
}

function keptFile({ store }: Services, id: string): XmlElement | undefined {
  const kept = store.items.find(systemKey(id));
  return kept && parseXml(keptSystemSchema.parse(kept.body).xml);
}

function systemOf(services: Services, catalogue: XmlElement): XmlElement {
  const system = keptFile(services, attribute(catalogue, 'gameSystemId'));
  if (system) return system;
  throw new Refusal(
    `The catalogue ${nameOf(catalogue)} needs its game system file (.gst): import the two together.`,
  );
}

/** A system file or a library is kept as it came, for the catalogues that link into it. */
function supportReader(recognises: (root: XmlElement) => boolean): Reader {
  return {
    recognises: ({ xml }) => !!xml && recognises(xml),
    read({ xml, text }, services) {
      if (!xml) return [];
      checkFormat(xml);
      const system = xml.tag === 'gameSystem' ? xml : systemOf(services, xml);
      const game = gameFor(services, nameOf(system), 'game system file').game.info.id;
      const save: Arrival['save'] = ({ id, name, revision }) => {
        services.store.items.save(
          { kind: 'system', id, name, game, version: SYSTEM_VERSION, body: { xml: text } },
          revision,
        );
      };
      const summary = `Revision ${numberOf(xml, 'revision')}. It is kept for the catalogues that need it.`;
      const id = systemKey(attribute(xml, 'id'));
      return [{ kind: 'system', id, name: nameOf(xml), game, summary, alwaysReplaces: true, save }];
    },
  };
}

export const systemReader = supportReader(({ tag }) => tag === 'gameSystem');
export const libraryReader = supportReader(
  ({ tag, attributes }) => tag === 'catalogue' && attributes.library === 'true',
);

function catalogueArrival(root: XmlElement, services: Services): Arrival {
  checkFormat(root);
  const system = systemOf(services, root);
  const { game, mapping } = gameFor(services, nameOf(system), 'catalogue');
  const libraries = listed(root, 'catalogueLinks').flatMap(
    (link) => keptFile(services, attribute(link, 'targetId')) ?? [],
  );
  const { broken, ...source } = readCatalogue(root, system, libraries);
  const content = services.contents.of(game);
  const id = factionId(attribute(root, 'id'));
  const {
    units,
    mercenaries,
    tables,
    manual = [],
    unmatched,
    notes,
  } = mapping.faction({ ...source, id }, content);
  if (units === 0) throw new Refusal(`The catalogue ${source.name} has no models with a profile.`);
  const cards = game.recruitment.units(contentWith(services, game, tables), id);
  const stale = numberOf(root, 'gameSystemRevision') > numberOf(system, 'revision');
  return {
    kind: 'catalogue',
    id,
    name: source.name,
    game: game.info.id,
    summary: `A faction of ${counted(units, 'unit')}${mercenaries > 0 ? `, and ${mercenaries} for hire` : ''}.`,
    facts: { units, mercenaries },
    manual: [...new Set([...manualKeywords(cards), ...manual])].sort(),
    unmatched: [...unmatched, ...broken],
    notes: stale ? ['It was written for a later revision of its system file.', ...notes] : notes,
    save(target) {
      // A second copy needs ids of its own.
      const own = mapping.faction({ ...source, id: target.id, name: target.name }, content);
      savePack(
        services,
        game,
        { ...emptyPack(target.id, target.name, game), tables: own.tables },
        target,
      );
    },
  };
}

export const catalogueReader: Reader = {
  recognises: ({ xml }) => xml?.tag === 'catalogue',
  read: ({ xml }, services) => (xml ? [catalogueArrival(xml, services)] : []),
};

function foreignArrival(foreign: ForeignRoster, file: IncomingFile, services: Services): Arrival {
  const { game, mapping } = gameFor(services, foreign.system, 'roster');
  const prefix = `in-${createHash('sha256').update(file.text).digest('hex').slice(0, HASH_LENGTH)}`;
  const {
    tables: cards,
    unmatched,
    notes,
    faction,
    fighters,
    state,
    remarks: more = [],
  } = mapping.roster({ ...foreign, prefix }, services.contents.of(game));
  if (fighters.length === 0)
    throw new Refusal(
      'No model in this roster has a profile or matches a card: import its catalogue first.',
    );
  const usual =
    game.recruitment.factions(contentWith(services, game, cards)).find(({ id }) => id === faction)
      ?.limit ?? 0;
  const { id, name, total, limit = Math.max(usual, total ?? 0) } = foreign;
  const remarks = [...foreign.remarks, ...more].join('\n');
  const kept = {
    id,
    game: game.info.id,
    name,
    faction,
    limit,
    fighters,
    state,
    notes: remarks.slice(0, LONGEST_NOTES) || undefined,
  };
  const cut =
    remarks.length > LONGEST_NOTES ? ['Its notes are too long, and have been cut short.'] : [];
  const roster = checked(rosterSchema, kept, 'roster');
  return rosterArrival(services, {
    roster,
    cards,
    unmatched,
    notes: [...foreign.notes, ...notes, ...cut],
    total,
  });
}

function rosterElement({ xml, json }: IncomingFile): XmlElement | undefined {
  if (xml) return xml.tag === 'roster' ? xml : undefined;
  const roster = isRecord(json) && isRecord(json.roster) ? json.roster : json;
  const known = isRecord(roster) && ('forces' in roster || 'gameSystemId' in roster);
  return known ? elementFromJson('roster', roster) : undefined;
}

export const battleScribeRosterReader: Reader = {
  recognises: (file) => rosterElement(file) !== undefined,
  read(file, services) {
    const root = rosterElement(file);
    return root ? [foreignArrival(readRoster(root), file, services)] : [];
  },
};

export const yakTribeReader: Reader = {
  recognises: ({ json }) => isYakTribeGang(json),
  read: (file, services) => [foreignArrival(readYakTribeGang(file.json), file, services)],
};
