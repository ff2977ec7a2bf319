import { z } from 'zod';
import { Refusal } from '../../shared/refusal.ts';
import { checkNesting } from './limits.ts';

function checkDepth(text: string): void {
  let depth = 0;
  let quoted = false;
  for (let place = 0; place < text.length; place++) {
    const character = text[place];
    if (character === '"') quoted = !quoted;
    else if (quoted) place += Number(character === '\\');
    else if (character === '[' || character === '{') checkNesting(++depth);
    else if (character === ']' || character === '}') depth--;
  }
}

export function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('Its JSON is cut short or damaged.');
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks part of a file, and names the first thing that is wrong with it. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, noun: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? ` at ${issue.path.map(String).join('.')}` : '';
  throw new Refusal(`This ${noun} is damaged${place} (${issue?.message}).`);
}

/** One of our own JSON files: `{ "format": "sightline-roster", "version": 1, ... }`. */
export class Envelope<Body extends object> {
  readonly #noun: string;
  readonly #version: number;
  readonly #schema: z.ZodType<Body>;

  /** `schema` must read every version up to `version`. */
  constructor(noun: string, version: number, schema: z.ZodType<Body>) {
    this.#noun = noun;
    this.#version = version;
    this.#schema = schema;
  }

  get #format(): string {
    return `sightline-${this.#noun}`;
  }

  holds(json: unknown): boolean {
    return isRecord(json) && json.format === this.#format;
  }

  open(json: unknown): Body {
    const { version } = checked(z.object({ version: z.int().min(1) }), json, this.#noun);
    if (version > this.#version) {
      const versions = `it is version ${version}, and this one reads up to ${this.#version}`;
      throw new Refusal(`This ${this.#noun} is from a newer Sightline: ${versions}.`);
    }
    return checked(this.#schema, json, this.#noun);
  }

  seal(body: Body, { indent = 2 } = {}): string {
    const whole = { format: this.#format, version: this.#version, ...body };
    return `${JSON.stringify(whole, null, indent)}\n`;
  }
}
