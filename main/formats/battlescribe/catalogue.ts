import { Refusal } from '../../../shared/refusal.ts';
import { keywordKey } from '../../content/keywords.ts';
import type {
  SourceCatalogue,
  SourceEntry,
  SourceProfile,
  SourceRule,
} from '../../engine/catalogue.ts';
import { checkNesting } from '../limits.ts';
import type { XmlElement } from '../xml.ts';
import {
  attribute,
  costsOf,
  listed,
  nameOf,
  numberOf,
  priceIn,
  profileOf,
  ruleOf,
} from './elements.ts';

/** Links can multiply without end. A real house comes to a few thousand entries. */
const MOST_ENTRIES = 300_000;
const CHOICES = ['selectionEntries', 'selectionEntryGroups', 'entryLinks'];
const CONDITIONS = ['conditions', 'conditionGroups', 'repeats'];

/** An entry, and then the link that led to it, whose word comes last. */
type Layers = [XmlElement, ...XmlElement[]];

function isFixed(modifier: XmlElement): boolean {
  return listed(modifier, ...CONDITIONS).length === 0;
}

/** Conditional modifiers express recruitment rules, and those stay Sightline's own. */
function fixedModifiers(element: XmlElement): XmlElement[] {
  const groups = listed(element, 'modifierGroups').filter(isFixed);
  return [...listed(element, 'modifiers').filter(isFixed), ...groups.flatMap(fixedModifiers)];
}

function modified(layers: Layers, field: string, initial: string): string {
  let value = initial;
  for (const modifier of layers.flatMap(fixedModifiers)) {
    if (attribute(modifier, 'field') !== field) continue;
    const type = attribute(modifier, 'type');
    const sign = Number(type === 'increment') - Number(type === 'decrement');
    if (type === 'set') value = attribute(modifier, 'value');
    if (type === 'append') value = `${value} ${attribute(modifier, 'value')}`;
    if (sign !== 0)
      value = value.replace(/-?\d+(\.\d+)?/, (old) =>
        String(Number(old) + sign * numberOf(modifier)),
      );
  }
  return value;
}

function limits(layers: Layers, type: 'min' | 'max'): { value: number; scope: string }[] {
  const governed = layers
    .flatMap((layer) => listed(layer, 'modifiers'))
    .filter((each) => !isFixed(each));
  return layers
    .flatMap((layer) => listed(layer, 'constraints'))
    .filter((each) => attribute(each, 'type') === type && attribute(each, 'field') === 'selections')
    .filter(
      (each) =>
        type === 'min' || !governed.some((by) => attribute(by, 'field') === attribute(each, 'id')),
    )
    .map((each) => ({
      value: Number(modified(layers, attribute(each, 'id'), attribute(each, 'value'))),
      scope: attribute(each, 'scope'),
    }));
}

function fewest(layers: Layers): number {
  const local = limits(layers, 'min').filter(({ scope }) => scope === 'parent');
  return local.reduce((most, { value }) => Math.max(most, value), 0);
}

/** Follows the links of a catalogue, its libraries and its game system. */
class Resolver {
  readonly broken = new Set<string>();
  readonly #byId = new Map<string, XmlElement>();
  readonly #costTypes: XmlElement[];
  readonly #open = new Set<XmlElement>();
  #entries = 0;

  constructor(roots: XmlElement[]) {
    const index = (element: XmlElement): void => {
      if (element.attributes.id !== undefined) this.#byId.set(element.attributes.id, element);
      element.children.forEach(index);
    };
    roots.forEach(index);
    this.#costTypes = roots.flatMap((root) => listed(root, 'costTypes'));
  }

  /** What can be chosen within these elements. Groups are flattened. */
  choices(parents: XmlElement[], groups: string[] = []): SourceEntry[] {
    return parents
      .flatMap((parent) => listed(parent, ...CHOICES))
      .flatMap((each) => this.#choice(each, groups));
  }

  info(parents: XmlElement[]): { profiles: SourceProfile[]; rules: SourceRule[] } {
    const found = parents.flatMap((parent) => this.#infoLayers(parent));
    const tagged = (tag: string): Layers[] => found.filter(([target]) => target.tag === tag);
    return {
      profiles: tagged('profile').map((layers) => this.#profile(layers)),
      rules: tagged('rule').map((layers) => ({
        ...ruleOf(layers[0]),
        name: modified(layers, 'name', nameOf(layers[0])),
      })),
    };
  }

  #follow(element: XmlElement): Layers[] {
    if (++this.#entries > MOST_ENTRIES) {
      throw new Refusal(
        `Its links lead to more than ${MOST_ENTRIES.toLocaleString('en')} entries.`,
      );
    }
    const { targetId } = element.attributes;
    const target = targetId === undefined ? element : this.#byId.get(targetId);
    if (!target) this.broken.add(nameOf(element) || `link ${nameOf(element, 'targetId')}`);
    if (!target || this.#open.has(target)) return [];
    return [target === element ? [element] : [target, element]];
  }

  #within<T>(element: XmlElement, work: () => T): T {
    checkNesting(this.#open.add(element).size);
    const result = work();
    this.#open.delete(element);
    return result;
  }

  #infoLayers(parent: XmlElement): Layers[] {
    const hidden = (layers: Layers): boolean =>
      modified(
        layers,
        'hidden',
        String(layers.some((layer) => layer.attributes.hidden === 'true')),
      ) === 'true';
    return listed(parent, 'profiles', 'rules', 'infoGroups', 'infoLinks')
      .flatMap((each) => this.#follow(each))
      .filter((layers) => !hidden(layers))
      .flatMap((layers) => {
        const [target] = layers;
        return target.tag === 'infoGroup'
          ? this.#within(target, () => this.#infoLayers(target))
          : [layers];
      });
  }

  #profile(layers: Layers): SourceProfile {
    const profile = profileOf(layers[0]);
    for (const each of listed(layers[0], 'characteristics')) {
      const key = keywordKey(nameOf(each));
      const field = attribute(each, 'typeId') || attribute(each, 'characteristicTypeId');
      profile.values.set(key, modified(layers, field, profile.values.get(key) ?? ''));
    }
    return { ...profile, type: profile.type || this.#nameAt(layers[0], 'profileTypeId') };
  }

  #nameAt(link: XmlElement, field: string): string {
    return nameOf(this.#byId.get(attribute(link, field)) ?? link);
  }

  #costs(layers: Layers): Map<string, number> {
    const stated = layers.flatMap((layer) => [...costsOf(layer)]);
    const costs = new Map(stated.filter(([, value]) => value !== 0));
    for (const type of this.#costTypes) {
      const key = keywordKey(nameOf(type));
      costs.set(
        key,
        Number(modified(layers, attribute(type, 'id'), String(costs.get(key) ?? 0))) || 0,
      );
    }
    return costs;
  }

  /** Members are built in if the group demands them all, or demands one and names its default. */
  #group(layers: Layers, groups: string[]): SourceEntry[] {
    const members = this.choices(layers, [...groups, nameOf(layers[0])]);
    const demanded = fewest(layers);
    const usual = this.#byId.get(attribute(layers[0], 'defaultSelectionEntryId'));
    const isUsual = ({ name, cost }: SourceEntry): boolean =>
      !!usual && cost === 0 && name === this.#nameAt(usual, 'targetId');
    return members.map((member) => ({
      ...member,
      builtIn: member.builtIn || demanded >= members.length || (demanded > 0 && isUsual(member)),
    }));
  }

  #entry(layers: Layers, groups: string[]): SourceEntry {
    const costs = this.#costs(layers);
    const categories = layers.flatMap((layer) => listed(layer, 'categoryLinks'));
    const overall = limits(layers, 'max').filter(
      ({ scope, value }) => scope !== 'parent' && value > 0,
    );
    return {
      name: modified(layers, 'name', nameOf(layers[0])),
      cost: priceIn(costs) ?? 0,
      costs,
      categories: categories.map((link) => this.#nameAt(link, 'targetId')),
      ...this.info(layers),
      groups,
      options: this.choices(layers),
      builtIn: fewest(layers) > 0,
      most: overall[0]?.value,
      count: 1,
    };
  }

  #choice(element: XmlElement, groups: string[]): SourceEntry[] {
    return this.#follow(element).flatMap((layers) =>
      this.#within(layers[0], () =>
        layers[0].tag === 'selectionEntryGroup'
          ? this.#group(layers, groups)
          : [this.#entry(layers, groups)],
      ),
    );
  }
}

/** `broken` names the links whose targets are in none of the files. */
export function readCatalogue(
  root: XmlElement,
  system: XmlElement,
  libraries: XmlElement[],
): Omit<SourceCatalogue, 'id'> & { broken: string[] } {
  const resolver = new Resolver([system, ...libraries, root]);
  const adopted = listed(root, 'catalogueLinks')
    .filter((link) => link.attributes.importRootEntries === 'true')
    .flatMap((link) =>
      libraries.filter(({ attributes }) => attributes.id === link.attributes.targetId),
    );
  return {
    name: nameOf(root),
    rules: resolver.info([root]).rules,
    entries: resolver.choices([root]),
    shared: resolver.choices([system, ...adopted]),
    broken: [...resolver.broken],
  };
}
