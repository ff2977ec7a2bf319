import { Refusal } from '../../../shared/refusal.ts';
import type { FieldSchema } from '../../../shared/workshop.ts';
import { keywordKey } from '../../content/keywords.ts';
import { parseJson } from '../json.ts';
import { isSize } from './columns.ts';

/** Turns the name of another card into its id. */
export type Resolve = (text: string) => string;

const YES = ['yes', 'y', 'true', '1', 'x'];
const NO = ['no', 'n', 'false', '0'];
/** A number as a card prints it: `5+`, `6"`, `+1`, `2D8`, `25mm`, `1,5`. */
const PRINTED_NUMBER = /^([+-]?\d+(?:[.,]\d+)?)\s*(?:\+|["”″]|d\d+|mm|in|pts?|cr)?$/i;

function readNumber(
  text: string,
  { type, minimum = -Infinity, maximum = Infinity }: FieldSchema,
): number {
  const digits = PRINTED_NUMBER.exec(text.replace('−', '-').replace(/,(?=\d{3}\b)/, ''))?.[1];
  if (digits === undefined) throw new Refusal(`"${text}" is not a number`);
  const value = Number(digits.replace(',', '.'));
  if (type === 'integer' && !Number.isInteger(value))
    throw new Refusal(`"${text}" is not a whole number`);
  if (value < minimum) throw new Refusal(`${value} is under the least, ${minimum}`);
  if (value > maximum) throw new Refusal(`${value} is over the most, ${maximum}`);
  return value;
}

function readSize(text: string, { properties }: FieldSchema): unknown {
  const [width = '', depth = width] = text.split(/\s*[x×]\s*/i);
  return {
    width: readNumber(width, properties?.width ?? {}),
    depth: readNumber(depth, properties?.depth ?? {}),
  };
}

function readSwitch(text: string): boolean {
  const word = text.toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) throw new Refusal(`"${text}" is not yes or no`);
  return YES.includes(word);
}

function readChoice(text: string, choices: string[]): string {
  const choice = choices.find((each) => keywordKey(each) === keywordKey(text));
  if (choice === undefined) throw new Refusal(`"${text}" is not one of ${choices.join(', ')}`);
  return choice;
}

/** Throws a `Refusal` that says what is wrong with the cell. */
export function readCell(text: string, schema: FieldSchema, resolve: Resolve): unknown {
  if (schema.enum) return readChoice(text, schema.enum);
  if (schema.type === 'string') return resolve(text);
  if (schema.type === 'integer' || schema.type === 'number') return readNumber(text, schema);
  if (schema.type === 'boolean') return readSwitch(text);
  if (/^[[{]/.test(text)) return parseJson(text);
  if (isSize(schema)) return readSize(text, schema);
  if (schema.type !== 'array' || schema.items?.type === 'object') {
    throw new Refusal('this field is written as JSON, as in an exported sheet');
  }
  const parts = text.split(/[,;\n](?![^(]*\))/).map((part) => part.trim());
  return parts.filter(Boolean).map((part) => readCell(part, schema.items ?? {}, resolve));
}
