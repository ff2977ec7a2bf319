import type { Page } from '@playwright/test';
import type { Hit } from '../renderer/scene/contract.ts';
import type { BattleView } from '../shared/battle.ts';
import { centreOf, type Point, type Square, STOREY, sameSquare } from '../shared/geometry.ts';

/** The id of a piece, a marker or a door; a square; or a point, which may only give a direction. */
export type Place = string | Square | (Point & { anyFloor?: boolean });

/** How far from a point the pointer may land, in board units. */
const POINT_TOLERANCE = 0.2;
const FLOOR_TOLERANCE = 2;
const HIT_WAIT_MS = 5000;

/** Where to try the pointer, since one model may stand in front of another. */
async function spotsOf(page: Page, { scene }: BattleView, place: Place): Promise<Point[]> {
  if (typeof place !== 'string') {
    if (!('floor' in place)) return [place];
    const middle = centreOf(place);
    const offsets = [
      [0, 0],
      [-0.35, -0.35],
      [0.35, 0.35],
      [0.35, -0.35],
      [-0.35, 0.35],
    ];
    return offsets.map(([x, y]) => ({ ...middle, x: middle.x + x, y: middle.y + y }));
  }
  const piece = scene.pieces.find(({ id }) => id === place);
  const at =
    (piece ?? scene.markers.find(({ id }) => id === place))?.at ?? (await doorOf(page, place));
  return [0.4, 0.1, 0.8].map((share) => ({ ...at, z: at.z + share * (piece?.height ?? 0.6) }));
}

async function doorOf(page: Page, id: string): Promise<Point> {
  const board = await page.evaluate(() => window.sightlineProbe.board());
  const edge = board?.kind === 'grid' && board.edges.find((each) => each.id === id);
  if (edge) {
    const north = edge.side === 'north';
    return { x: edge.x + (north ? 0.5 : 0), y: edge.y + (north ? 0 : 0.5), z: edge.floor * STOREY };
  }
  const terrain = board?.kind === 'table' && board.terrain.find((each) => each.id === id);
  if (!terrain) throw new Error(`Nothing on the table has the id ${id}.`);
  const mean = (axis: 'x' | 'y') =>
    terrain.outline.reduce((sum, corner) => sum + corner[axis], 0) / terrain.outline.length;
  return { x: mean('x'), y: mean('y'), z: terrain.base };
}

function isOn(hit: Hit, place: Place): boolean {
  if (typeof place === 'string') return hit.target === place;
  if ('floor' in place) return hit.square !== undefined && sameSquare(hit.square, place);
  const sameFloor = place.anyFloor === true || Math.abs(hit.at.z - place.z) < FLOOR_TOLERANCE;
  return sameFloor && Math.hypot(hit.at.x - place.x, hit.at.y - place.y) < POINT_TOLERANCE;
}

/** Moves the mouse to a spot, unless a panel covers it, and returns what the table finds there. */
async function moveTo(page: Page, spot: Point): Promise<Hit | undefined> {
  const client = await page.evaluate((point) => {
    const seen = window.sightlineProbe.project(point);
    const top = seen && document.elementFromPoint(seen.x, seen.y);
    return top instanceof HTMLCanvasElement ? seen : undefined;
  }, spot);
  if (!client) return undefined;
  await page.mouse.move(client.x, client.y);
  const arrived = ({ x, y }: typeof client) => {
    const hit = window.sightlineProbe.hit();
    return hit && Math.hypot(hit.client.x - x, hit.client.y - y) < 2 ? hit : undefined;
  };
  const found = page.waitForFunction(arrived, client, { polling: 20, timeout: HIT_WAIT_MS });
  return found.then(
    (handle) => handle.jsonValue(),
    () => undefined,
  );
}

/** Waits until the camera has come to rest. */
async function cameraAtRest(page: Page, spot: Point): Promise<void> {
  await page.evaluate(async (point) => {
    const look = () => JSON.stringify(window.sightlineProbe.project(point));
    for (let last = ''; !last || last !== look(); ) {
      last = look();
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    }
  }, spot);
}

/** Puts the mouse on a place. If it is hidden, the camera is moved as a player would move it. */
export async function pointAt(page: Page, view: BattleView, place: Place): Promise<void> {
  await page.waitForFunction(() => window.sightlineTable?.stats().ready, null, { polling: 25 });
  const spots = await spotsOf(page, view, place);
  const focus = () => page.evaluate((point) => window.sightlineProbe.focus(point), spots[0]);
  const fromAbove = () => page.getByRole('button', { name: /^Look from above/ }).click();
  const [down, up] = ['PageDown', 'PageUp'].map((key) => () => page.keyboard.press(key));
  const floors = [down, down, down, up, up, up];
  for (const moveCamera of [
    undefined,
    () => Promise.resolve(),
    focus,
    fromAbove,
    fromAbove,
    ...floors,
  ]) {
    await moveCamera?.();
    if (moveCamera) await cameraAtRest(page, spots[0]);
    for (const spot of spots) {
      const hit = await moveTo(page, spot);
      if (hit && isOn(hit, place)) return;
    }
  }
  throw new Error(`The pointer cannot reach ${JSON.stringify(place)}.`);
}
