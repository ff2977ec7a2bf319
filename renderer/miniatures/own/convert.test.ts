import { Box3, ConeGeometry, Mesh, TorusKnotGeometry, Vector3 } from 'three';
import { STLExporter } from 'three/addons/exporters/STLExporter.js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { paletteSchema } from '../../../shared/figure.ts';
import { convertMesh } from './convert.ts';
import { importMesh } from './import-mesh.ts';
import { meshGeometry } from './mesh-geometry.ts';
import { decodeShape } from './shape.ts';

const encode = (text) => new TextEncoder().encode(text);
const convert = (bytes) => convertMesh(bytes, () => {});
const cone = () => new ConeGeometry(10, 40, 16).translate(100, 50, -7);
const textStl = (geometry) => new STLExporter().parse(new Mesh(geometry));
const binaryStl = (geometry) =>
  new Uint8Array(new STLExporter().parse(new Mesh(geometry), { binary: true }).buffer);

function glb(geometry, changes = {}) {
  const { array, count } = geometry.toNonIndexed().getAttribute('position');
  const manifest = JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{}],
    accessors: [
      { bufferView: 0, componentType: 5126, type: 'VEC3', count, min: [0, 0, 0], max: [1, 1, 1] },
    ],
    bufferViews: [{ buffer: 0, byteLength: array.byteLength }],
    buffers: [{ byteLength: array.byteLength }],
    ...changes,
  });
  const json = encode(manifest.padEnd(Math.ceil(manifest.length / 4) * 4));
  const words = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
  return Buffer.concat([
    words(0x46546c67, 2, 28 + json.length + array.byteLength, json.length, 0x4e4f534a),
    json,
    words(array.byteLength, 0x004e4942),
    new Uint8Array(array.buffer),
  ]);
}

async function expectUprightCone(file) {
  const { positions } = decodeShape(await convert(file));
  const { min, max } = new Box3().setFromArray(positions);
  expect(min.distanceTo(new Vector3(-0.25, 0, -0.25))).toBeLessThan(0.001);
  expect(max.distanceTo(new Vector3(0.25, 1, 0.25))).toBeLessThan(0.001);
  expect(positions.filter((value, at) => at % 3 === 1 && value > 0.5)).toHaveLength(1);
}

afterEach(() => vi.unstubAllGlobals());

describe('STL', () => {
  it('stands up a print file with z up', () =>
    expectUprightCone(binaryStl(cone().rotateX(Math.PI / 2))));

  it('leaves alone a file whose base shows that y is up', () =>
    expectUprightCone(binaryStl(cone())));

  it('reads text with a byte order mark, capitals and Windows line ends', () =>
    expectUprightCone(encode(`\ufeff${textStl(cone()).toUpperCase().replaceAll('\n', '\r\n')}`)));

  it('reads a padded binary file whose header says "solid"', () => {
    const file = Buffer.concat([binaryStl(cone()), new Uint8Array(2)]);
    file.set(encode('solid part'));
    return expectUprightCone(file);
  });

  it('simplifies a dense mesh, with progress', async () => {
    const shares = [];
    const file = binaryStl(new TorusKnotGeometry(10, 3, 400, 50));
    const stored = await convertMesh(file, (share) => shares.push(share));
    const triangles = decodeShape(stored).indices.length / 3;
    expect(triangles).toBeGreaterThan(5000);
    expect(triangles).toBeLessThanOrEqual(6000);
    expect(stored.length).toBeLessThan(60_000);
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });

  it.each([
    ['an empty file', () => new Uint8Array(), /not an STL or GLB/],
    ['another kind of file', () => encode('name,points\n'.repeat(20)), /not an STL or GLB/],
    ['half a binary file', () => binaryStl(cone()).subarray(0, 500), /cut short/],
    ['half a text file', () => encode(textStl(cone()).slice(0, 900)), /cut short/],
    ['no triangles', () => encode('solid a\nendsolid a'), /no triangles/],
    ['bad numbers', () => encode(textStl(cone()).replace(/vertex \S+/, 'vertex x')), /not numbers/],
    ['a flat shape', () => binaryStl(cone().scale(1, 1, 0)), /flat/],
  ])('refuses %s', (_, file, reason) => expect(convert(file())).rejects.toThrow(reason));
});

describe('GLB', () => {
  it('places parts as the scene does', () => {
    const nodes = [{ mesh: 0, scale: [1, 2, 1] }];
    return expectUprightCone(glb(cone().scale(1, 0.5, 1), { nodes }));
  });

  it('loads nothing from outside the file', async () => {
    const fetch = vi.fn();
    vi.stubGlobal('fetch', fetch);
    const outside = glb(cone(), { buffers: [{ uri: 'shape.bin', byteLength: 1 }] });
    await expect(convert(outside)).rejects.toThrow(/another file/);
    await expectUprightCone(
      glb(cone(), {
        images: [{ uri: 'skin.png' }],
        textures: [{ source: 0 }],
        materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      }),
    );
    expect(fetch).not.toHaveBeenCalled();
  });

  it.each([
    [{ accessors: [{ count: 12e6 }] }, /4,000,000 triangles. The limit is 3,000,000/],
    [{ extensionsUsed: ['KHR_draco_mesh_compression'] }, /Draco/],
    [{ meshes: [] }, /damaged/],
  ])('refuses %j', (changes, reason) =>
    expect(convert(glb(cone(), changes))).rejects.toThrow(reason),
  );
});

describe('stored miniatures', () => {
  const palette = paletteSchema.parse({ primary: '#cc0000', secondary: '#0000cc' });

  it('are painted in the main colour', async () => {
    const colours = meshGeometry(await convert(binaryStl(cone())), palette).getAttribute('color');
    expect(colours.getX(1)).toBeGreaterThan(2 * colours.getZ(1));
  });

  it('are refused when damaged', async () => {
    const stored = await convert(binaryStl(cone()));
    for (const bytes of [stored.slice(0, -2), stored.slice(1), stored.slice().fill(255, -2)]) {
      expect(() => meshGeometry(bytes, palette)).toThrow(/damaged/);
    }
  });
});

describe('importMesh', () => {
  it('refuses an oversized file without starting a worker', () =>
    expect(importMesh(new Uint8Array(151e6), () => {})).rejects.toThrow(/151 MB.*150 MB/));

  it('stops the worker when cancelled', async () => {
    const terminate = vi.fn();
    class IdleWorker extends EventTarget {
      terminate = terminate;
      postMessage() {}
    }
    vi.stubGlobal('Worker', IdleWorker);
    const controller = new AbortController();
    const importing = importMesh(binaryStl(cone()), () => {}, controller.signal);
    controller.abort();
    await expect(importing).rejects.toThrow(/abort/i);
    expect(terminate).toHaveBeenCalledOnce();
  });
});
