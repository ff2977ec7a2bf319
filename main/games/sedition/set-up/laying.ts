import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Content, LaidTile } from '../cards.ts';
import { note } from '../models.ts';
import type { Fight } from '../state.ts';
import { assemble, turnedTile } from '../tiles.ts';

const TURN_NAMES = ['As it is', 'A quarter turn right', 'A half turn', 'A quarter turn left'];

interface Spot {
  id: string;
  label: string;
  laid: LaidTile;
}

function boundsOf(
  content: Content,
  { tile, x, y, turns }: LaidTile,
): { x: number; y: number; width: number; height: number } {
  const { width, height } = turnedTile(content, tile, turns).board;
  return { x, y, width, height };
}

function sectionDoors(content: Content, laid: LaidTile[]): number {
  return assemble(content, laid).board.edges.filter(({ variant }) => variant === 'section').length;
}

/** Where a tile can go: against the middle of another's side, overlapping nothing. */
function spotsFor(content: Content, laid: LaidTile[], tile: string, turns: number): Spot[] {
  const own = boundsOf(content, { tile, x: 0, y: 0, turns });
  const others = laid.map((each) => boundsOf(content, each));
  const spots = laid.flatMap((neighbour, index) => {
    const { x, y, width, height } = boundsOf(content, neighbour);
    const [across, down] = [
      x + Math.floor((width - own.width) / 2),
      y + Math.floor((height - own.height) / 2),
    ];
    const sides = [
      { side: 'North', x: across, y: y - own.height },
      { side: 'East', x: x + width, y: down },
      { side: 'South', x: across, y: y + height },
      { side: 'West', x: x - own.width, y: down },
    ];
    const { name } = turnedTile(content, neighbour.tile, 0);
    return sides.map(({ side, ...at }) => ({
      id: `${index + 1}-${side.toLowerCase()}`,
      label: `${side} of ${name}`,
      laid: { tile, turns, ...at },
    }));
  });
  return spots.filter(({ laid: { x, y } }) =>
    others.every(
      (other) =>
        x >= other.x + other.width ||
        x + own.width <= other.x ||
        y >= other.y + other.height ||
        y + own.height <= other.y,
    ),
  );
}

/** One player lays one tile, which must join the board by a section door. */
export function* layTile(battle: Fight): Rule {
  const { content, state } = battle;
  const { laid } = state;
  const question = { seat: laid.length % 2, order: SETUP_ORDER };
  const unused = content.tiles.filter(
    ({ id, tags }) => !tags.includes('train') && !laid.some((each) => each.tile === id),
  );
  const tile = yield* pickOne({
    ...question,
    topic: 'tile',
    text: `Choose tile ${laid.length + 1}.`,
    options: unused.map((value) => ({ id: value.id, label: value.name, value })),
    score: (_, random) => random.float(),
  });
  const turns = yield* pickOne({
    ...question,
    topic: 'tile-turn',
    text: `Which way round does ${tile.name} go?`,
    options: TURN_NAMES.map((label, value) => ({ id: String(value), label, value })),
    score: (_, random) => random.float(),
  });
  let placed: LaidTile = { tile: tile.id, x: 0, y: 0, turns };
  if (laid.length > 0) {
    const before = sectionDoors(content, laid);
    const spots = spotsFor(content, laid, tile.id, turns);
    const joined = spots.filter((spot) => sectionDoors(content, [...laid, spot.laid]) > before);
    placed = yield* pickOne({
      ...question,
      topic: 'tile-spot',
      text: `Where does ${tile.name} go?`,
      options: (joined.length > 0 ? joined : spots).map(({ id, label, laid: value }) => ({
        id,
        label,
        value,
      })),
      score: (_, random) => random.float(),
    });
  }
  laid.push(placed);
  note(battle, `${tile.name} is laid.`);
}
