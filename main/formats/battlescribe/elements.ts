import { Refusal } from '../../../shared/refusal.ts';
import { LONGEST_NAME } from '../../../shared/roster.ts';
import { keywordKey } from '../../content/keywords.ts';
import type { SourceProfile, SourceRule } from '../../engine/catalogue.ts';
import { isRecord } from '../json.ts';
import { oneLine } from '../text.ts';
import type { XmlElement } from '../xml.ts';

const NEWEST_FORMAT = 2.03;
const CURRENCIES = ['points', 'pts', 'credits', 'cr'];

/** The members of these lists, such as `costs` or `entryLinks`. */
export function listed(element: XmlElement, ...lists: string[]): XmlElement[] {
  return element.children
    .filter(({ tag }) => lists.includes(tag))
    .flatMap(({ children }) => children);
}

/** Files often pad a name with spaces, to sort it first. */
export function attribute({ attributes }: XmlElement, name: string): string {
  return oneLine(attributes[name] ?? '');
}

export function nameOf(element: XmlElement, name = 'name'): string {
  return attribute(element, name).slice(0, LONGEST_NAME);
}

export function numberOf(element: XmlElement, name = 'value'): number {
  const value = Number(attribute(element, name));
  return Number.isFinite(value) ? value : 0;
}

/** An element in XML, and a plain field in JSON. */
export function textOf(element: XmlElement, name: string): string {
  return (
    element.children.find(({ tag }) => tag === name)?.text ??
    element.attributes[name] ??
    ''
  ).trim();
}

export function checkFormat(root: XmlElement): void {
  const version = attribute(root, 'battleScribeVersion');
  if (Number.parseFloat(version) > NEWEST_FORMAT) {
    throw new Refusal(
      `It is in BattleScribe format ${version}, which is newer than the ${NEWEST_FORMAT} that Sightline reads.`,
    );
  }
}

export function ruleOf(element: XmlElement): SourceRule {
  return { name: nameOf(element), text: textOf(element, 'description') };
}

/** A characteristic is an attribute in format 2.01, and text from 2.02. */
export function profileOf(element: XmlElement): SourceProfile {
  const values = listed(element, 'characteristics').map((each): [string, string] => [
    keywordKey(nameOf(each)),
    attribute(each, 'value') || each.text.trim(),
  ]);
  const type = attribute(element, 'typeName') || attribute(element, 'profileTypeName');
  return { type, name: nameOf(element), values: new Map(values) };
}

export function costsOf(element: XmlElement, list = 'costs'): Map<string, number> {
  return new Map(listed(element, list).map((cost) => [keywordKey(nameOf(cost)), numberOf(cost)]));
}

/** The cost in points or credits, as against weapon slots or experience. */
export function priceIn(costs: Map<string, number>): number | undefined {
  return CURRENCIES.map((currency) => costs.get(currency)).find((cost) => cost !== undefined);
}

/** New Recruit's JSON has the shape of the XML, with `$text` for an element's text. */
export function elementFromJson(tag: string, json: unknown): XmlElement {
  const element: XmlElement = { tag, attributes: {}, children: [], text: '' };
  for (const [key, value] of Object.entries(isRecord(json) ? json : {})) {
    if (Array.isArray(value)) {
      const members = value.map((member) => elementFromJson(key, member));
      const list = { tag: key, attributes: {}, children: members, text: '' };
      element.children = element.children.concat(key.endsWith('s') ? list : members);
    } else if (isRecord(value)) {
      element.children.push(elementFromJson(key, value));
    } else if (
      typeof value === 'string' ||
      typeof value === 'number' ||
      typeof value === 'boolean'
    ) {
      if (key === '$text') element.text = String(value);
      else element.attributes[key] = String(value);
    }
  }
  return element;
}
