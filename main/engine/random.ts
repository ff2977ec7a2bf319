import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** From `least` to `most`, both included. */
  int(least: number, most: number): number;
  /** From 0 up to 1. */
  float(): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Neighbouring seeds give xoroshiro related first outputs, so each word of its state is hashed. */
function stateWord(keys: number[], word: number): number {
  let hash = scramble(0x9e3779b9 + word);
  for (const key of keys) hash = scramble(scramble(hash ^ key) + Math.floor(key / 2 ** 32));
  return hash;
}

/** The same keys always give the same stream, and different keys give unrelated ones. */
export function seeded(...keys: number[]): Random {
  const source = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => stateWord(keys, word)));
  const int = (least: number, most: number): number => uniformInt(source, least, most);
  return {
    int,
    float: () => uniformFloat64(source),
    pick(items) {
      const item = items.length > 0 ? items[int(0, items.length - 1)] : undefined;
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
    shuffle(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
  };
}
