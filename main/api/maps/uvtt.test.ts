import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { testApi } from '../test-bench.ts';
import { probeSight } from './sight.ts';

const CORPUS = process.env.SIGHTLINE_CORPUS;
const line = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

function pngHeader(width, height) {
  const bytes = Buffer.alloc(24, '\x89PNG\r\n\x1a\n', 'latin1');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes.toString('base64');
}

/** Six squares by four, cut from a larger map, with a wall at x = 3 that runs through its door. */
function sample(changes = {}) {
  return JSON.stringify({
    resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 6, y: 4 } },
    line_of_sight: [line([13, 0], [13, 0], [13, 90]), line([40, 40], [41, 40])],
    portals: [
      { bounds: line([13, 21.1], [13, 21.9]), closed: false },
      { bounds: line([50, 50], [51, 50]), closed: true },
    ],
    image: pngHeader(600, 400),
    ...changes,
  });
}

async function imported(content, options = {}, api = testApi()) {
  const files = [{ name: 'maps/Old keep.dd2vtt', base64: Buffer.from(content).toString('base64') }];
  const [found] = await api.ask('files.import', { files, options });
  const { entry } = await api.ask('workshop.entry', {
    game: found.game,
    table: 'maps',
    id: found.id,
  });
  const scale = found.facts.scale ?? 1;
  const sight = (from, to, open = []) => {
    const [start, end] = [from, to].map(([x, y]) => ({ x: x * scale, y: y * scale, z: 0 }));
    return probeSight(entry.board, start, end, open).verdict;
  };
  const parts = entry.board.edges ?? entry.board.terrain;
  const doors = parts.filter(({ kind }) => kind === 'door').map(({ id }) => id);
  return { found, board: entry.board, sight, doors, api };
}

describe.each(['exodus', 'razing'])('a Universal VTT file, for %s', (game) => {
  test('is cropped to its picture, and its walls block sight until the door is open', async () => {
    const { found, board, sight, doors, api } = await imported(sample(), { game });
    expect(found).toMatchObject({ kind: 'map', name: 'Old keep', game });
    expect(found.facts).toMatchObject({ width: 6, height: 4, doors: 1 });
    expect(found.notes).toContain('Walls and doors beyond the picture were left out.');
    expect(sight([0.5, 1.5], [5.5, 1.5])).toBe('blocked');
    expect(sight([0.5, 1.5], [5.5, 1.5], doors)).toBe('clear');
    expect(sight([0.5, 3.5], [5.5, 3.5], doors)).toBe('blocked');
    expect(await api.ask('blob.get', { hash: board.picture })).toEqual({
      base64: pngHeader(600, 400),
    });
  });

  test('can have its unclosed openings as windows', async () => {
    const { found, sight } = await imported(sample(), { game, unclosed: 'window' });
    expect(found.facts.doors).toBe(0);
    expect(sight([0.5, 1.5], [5.5, 1.5])).toBe('cover');
  });

  test('keeps a slanting room sealed, though its outline misses closing', async () => {
    const diamond = line([4.5, 1.5], [7.5, 4.5], [4.5, 7.5], [1.5, 4.5], [4.49, 1.51]);
    const resolution = { map_size: { x: 9, y: 9 } };
    const content = sample({ resolution, line_of_sight: [diamond], portals: [] });
    const { sight } = await imported(content, { game });
    for (let along = 0.5; along < 9; along++) {
      for (const outside of [
        [along, 0.5],
        [along, 8.5],
        [0.5, along],
        [8.5, along],
      ]) {
        expect(sight([4.5, 4.5], outside)).toBe('blocked');
      }
    }
    expect(sight([4.5, 4.5], [5.5, 4.5])).toBe('clear');
  });
});

test.each([
  [{ resolution: { map_size: { x: 500, y: 4 } } }, 'a side must be from 1 to 160'],
  [{ resolution: { map_size: { x: 'wide', y: 4 } } }, 'damaged at resolution.map_size.x'],
  [{ image: pngHeader(30_000, 30_000) }, '30000 by 30000 pixels: the limit is 16384'],
  [{ image: btoa('GIF89a, and so on') }, 'not a PNG, JPEG or WebP'],
  [{ image: btoa('\xff\xd8\xff') }, 'cut short'],
])('a map that cannot be taken is refused with the cause (%#)', async (changes, cause) => {
  const api = testApi();
  await expect(imported(sample(changes), {}, api)).rejects.toThrow(cause);
  expect((await api.ask('files.list', {})).filter(({ kind }) => kind === 'pack')).toEqual([]);
});

describe.skipIf(!CORPUS).each(['exodus', 'razing'])(
  'real maps (needs SIGHTLINE_CORPUS), for %s',
  (game) => {
    const real = (name) => imported(readFileSync(join(CORPUS, 'maps', `${name}.dd2vtt`)), { game });

    test('a map with an offset origin has its room, its divider and two doors', async () => {
      const { found, sight, doors } = await real('offset-origin');
      expect(found.facts).toMatchObject({ width: 10, height: 10, doors: 2 });
      expect(sight([0.5, 4.5], [2.5, 4.5], doors)).toBe('blocked');
      expect(sight([4.5, 4.5], [6.5, 4.5], doors)).toBe('blocked');
      expect(sight([4.5, 1.8], [6.5, 1.8])).toBe('blocked');
      expect(sight([4.5, 1.8], [6.5, 1.8], doors)).toBe('clear');
    });

    test('a cropped map keeps only its own walls and doors', async () => {
      const { found, sight, doors } = await real('cropped-tower');
      expect(found.facts).toMatchObject({ width: 10, height: 12 });
      expect(found.facts.doors).toBeLessThan(10);
      expect(sight([1.5, 3.5], [2.5, 3.5], doors)).toBe('blocked');
      expect(sight([1.5, 4.5], [2.5, 4.5])).toBe('blocked');
      expect(sight([1.5, 4.5], [2.5, 4.5], doors)).toBe('clear');
    });

    test('a map with no walls is open ground', async () => {
      const { found, sight } = await real('no-walls');
      expect(found.facts).toMatchObject({ width: 8, height: 8, walls: 0, doors: 0 });
      expect(sight([0.5, 0.5], [7.5, 7.5])).toBe('clear');
    });
  },
);
