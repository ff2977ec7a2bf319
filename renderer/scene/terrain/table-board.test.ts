import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { Kit } from '../kit/kit.ts';
import { circle, rectangle } from '../kit/outline.ts';
import { modelTable } from './table-board.ts';

const middle = { x: 10, y: 10 };
const strip = rectangle(6, 0.8, middle);
const block = rectangle(5, 4, middle);
const round = circle(2.5, 12, middle);
const corner = [
  [7, 7],
  [13, 7],
  [13, 7.6],
  [7.6, 7.6],
  [7.6, 12],
  [7, 12],
].map(([x, y]) => ({ x, y }));

function modelled(look, kind, outline, top, fine) {
  const kit = new Kit('test', fine);
  const terrain = [{ id: 'it', name: look, look, kind, outline, base: 0, top }];
  modelTable(kit, { kind: 'table', theme: 'meadow', width: 20, height: 20, terrain });
  const parts = [...kit.parts.values()].filter(({ key }) => key.startsWith('it'));
  return parts.reduce((box, part) => box.union(part.box), new Box3());
}

test.each([
  ['hill', 'hill', round, 1],
  ['wood', 'difficult', block, 4],
  ['hedge', 'obstacle', strip, 1],
  ['hedge', 'obstacle', corner, 2],
  ['fence', 'obstacle', strip, 1],
  ['stone-wall', 'obstacle', strip, 1],
  ['ruin', 'impassable', corner, 3],
  ['ruin', 'block', block, 2],
  ['house', 'impassable', block, 5],
  ['house', 'block', block, 3],
  ['rock', 'impassable', round, 2],
  ['window', 'obstacle', strip, 3],
  ['stairs', 'stairs', block, 3],
  ['bulkhead', 'impassable', corner, 3],
  ['pillar', 'impassable', round, 4],
  ['railing', 'obstacle', strip, 1],
  ['pipe', 'obstacle', strip, 1.5],
  ['tank', 'impassable', round, 4],
  ['container', 'block', block, 2.5],
  ['crates', 'obstacle', block, 2],
  ['barricade', 'obstacle', strip, 1],
  ['plain', 'impassable', corner, 2],
])('a %s (%s) is drawn as high and as long as the rules have it', (look, kind, outline, top) => {
  for (const fine of [true, false]) {
    for (const wound of [outline, outline.toReversed()]) {
      const { min, max } = modelled(look, kind, wound, top, fine);
      const xs = outline.map(({ x }) => x);
      expect(Math.abs(max.y - top)).toBeLessThan(0.2);
      expect(Math.abs(min.x - Math.min(...xs))).toBeLessThan(1.2);
      expect(Math.abs(max.x - Math.max(...xs))).toBeLessThan(1.2);
    }
  }
});
