import { parseArgs } from 'node:util';
import { Refusal } from '../../../shared/refusal.ts';

/** A command's arguments, with a plain refusal for each way of getting them wrong. */
export class Flags {
  readonly positionals: string[] = [];
  readonly #values = new Map<string, string>();

  /** `names` take a value, as in `--seed 4`; `switches` take none. */
  constructor(args: string[], names: readonly string[], switches: readonly string[] = []) {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
    // Strict parsing would refuse the negative number in `--attack -1`.
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      if (switches.includes(token.name)) {
        this.#values.set(token.name, '');
      } else if (!names.includes(token.name)) {
        throw new Refusal(`Unknown option ${token.rawName}. See --help.`);
      } else if (!token.value || token.value.startsWith('--')) {
        throw new Refusal(`${token.rawName} needs a value.`);
      } else {
        this.#values.set(token.name, token.value);
      }
    }
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  optional(name: string): string | undefined {
    return this.#values.get(name);
  }

  text(name: string): string {
    const value = this.optional(name);
    if (value === undefined) throw new Refusal(`--${name} is required. See --help.`);
    return value;
  }

  list(name: string): string[] | undefined {
    const items = this.optional(name)?.split(',');
    return items?.map((item) => item.trim());
  }

  /** A target may be written as it is on a card: `4+`. */
  integer(name: string, { min = -Infinity, max = Infinity } = {}): number {
    const text = this.text(name);
    const value = /^[+-]?\d+\+?$/.test(text) ? Number.parseInt(text, 10) : Number.NaN;
    if (!Number.isSafeInteger(value)) {
      throw new Refusal(`--${name} must be a whole number, not "${text}".`);
    }
    if (value < min) throw new Refusal(`--${name} must be at least ${min}, not ${value}.`);
    if (value > max) throw new Refusal(`--${name} must be at most ${max}, not ${value}.`);
    return value;
  }
}
