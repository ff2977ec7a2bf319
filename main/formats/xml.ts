import { SaxesParser } from 'saxes';
import { Refusal } from '../../shared/refusal.ts';
import { checkNesting, LIMITS } from './limits.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** Only the five standard entities and numbered characters are ever expanded. */
export function parseXml(source: string): XmlElement {
  const parser = new SaxesParser();
  const document: XmlElement = { tag: '', attributes: {}, children: [], text: '' };
  const open = [document];
  let elements = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) {
      throw new Refusal('It declares XML entities, which Sightline does not expand.');
    }
  });
  parser.on('opentag', ({ name, attributes }) => {
    checkNesting(open.length);
    if (++elements > LIMITS.xmlElements) {
      throw new Refusal(`It has more than ${LIMITS.xmlElements.toLocaleString('en')} elements.`);
    }
    const element = { tag: name.replace(/.*:/, ''), attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    open.pop();
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', () => {
    throw new Refusal(`Its XML is cut short or damaged, at line ${parser.line}.`);
  });
  parser.write(source.trimStart()).close();
  return document.children[0] ?? document;
}
