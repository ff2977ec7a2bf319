import { createHash } from 'node:crypto';
import { BOARD_LIMIT, type Board } from '../../../shared/board.ts';
import type { OptionValue, SetupOption } from '../../../shared/game-info.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { counted } from '../../../shared/words.ts';
import type { Game } from '../../engine/game.ts';
import { gridBoardOf, type Raising, tableBoardOf } from '../../formats/uvtt/boards.ts';
import { type FloorPlan, isUniversalVtt, readFloorPlan } from '../../formats/uvtt/read.ts';
import { gameOf } from '../../games/registry.ts';
import type { Reader } from '../files/kinds.ts';
import { emptyPack, savePack } from '../workshop/pack-shelf.ts';
import { usualBoard } from './kit.ts';

/** Inches to a square. */
const SCALES = [1, 1.5, 2, 2.5, 3, 4];
/** At less than this, a base does not fit through a doorway one square wide. */
const SMALLEST_USUAL_SCALE = 1.5;
const LARGEST_PREVIEW = 8 * 1024 * 1024;

function chosenGame(games: Game[], options: Record<string, OptionValue>): Game {
  if (options.game !== undefined) return gameOf(String(options.game), games);
  const game = games.find(({ maps }) => maps.kind === 'grid') ?? games[0];
  if (!game) throw new Refusal('There is no game to make this map for.');
  return game;
}

/** The scales that fit on a table, starting from the one that comes nearest its usual size. */
function scaleOption(plan: FloorPlan, usualSide: number): SetupOption & { initial: number } {
  const side = Math.max(plan.width, plan.height);
  const scales = SCALES.filter((scale) => scale * side <= BOARD_LIMIT);
  const wanted = Math.max(SMALLEST_USUAL_SCALE, usualSide / side);
  return {
    id: 'scale',
    label: 'Inches to a square',
    initial: scales.find((scale) => scale >= wanted) ?? scales.at(-1) ?? 1,
    choices: scales.map((value) => ({
      value,
      label: `${value} (${plan.width * value} by ${plan.height * value} inches)`,
    })),
  };
}

const UNCLOSED_OPTION: SetupOption = {
  id: 'unclosed',
  label: 'Openings that are not marked closed',
  hint: 'Some tools mean an open door by this, and others a window.',
  initial: 'door',
  choices: [
    { value: 'door', label: 'Doors' },
    { value: 'window', label: 'Windows' },
  ],
};

function countsOf(board: Board): { walls: number; doors: number } {
  const parts = board.kind === 'grid' ? board.edges : board.terrain;
  const doors = new Set(parts.filter(({ kind }) => kind === 'door').map(({ id }) => id));
  const walls = parts.filter(({ kind }) => kind === 'wall' || kind === 'impassable');
  return { walls: walls.length, doors: doors.size };
}

function notesOn(plan: FloorPlan, board: Board): string[] {
  const bare = plan.walls.length + plan.objects.length === 0;
  return [
    board.kind === 'grid' && !bare && 'Walls and doors were moved to the nearest edges of squares.',
    plan.cropped && 'Walls and doors beyond the picture were left out.',
    bare && 'It has no walls.',
    !plan.picture && 'It has no picture, so its floor is plain.',
    'Mark its zones in the Workshop before playing on it.',
  ].filter((note) => note !== false);
}

/** A Universal VTT file becomes a pack that holds one map. */
export const uvttReader: Reader = {
  recognises: ({ json }) => isUniversalVtt(json),
  read({ json, name: fileName }, services, options) {
    const plan = readFloorPlan(json);
    const game = chosenGame(services.games, options);
    const usual = usualBoard(game, services.contents.of(game));
    const unclosed = options.unclosed === 'window' ? 'window' : 'door';
    const raising: Raising = { theme: usual.theme, unclosed };
    const scales = scaleOption(plan, usual.width);
    const scale = SCALES.find((each) => each === Number(options.scale)) ?? scales.initial;
    const measured = usual.kind === 'table';
    const board = measured ? tableBoardOf(plan, raising, scale) : gridBoardOf(plan, raising);

    const { picture } = plan;
    const { walls, doors } = countsOf(board);
    const size = `${board.width} by ${board.height} ${measured ? 'inches' : 'squares'}`;
    const digest = createHash('sha256').update(JSON.stringify([plan.walls, plan.portals]));
    const stem = fileName.replace(/^.*[\\/]/, '').replace(/\.\w+$/, '');
    const shown = picture && picture.bytes.length <= LARGEST_PREVIEW ? picture : undefined;
    const games = services.games.map(({ info }) => ({ value: info.id, label: info.name }));
    return [
      {
        kind: 'map',
        id: `map-${game.info.id}-${digest
          .update(picture?.bytes ?? stem)
          .digest('hex')
          .slice(0, 16)}`,
        name: stem.slice(0, 100).trim() || 'Imported map',
        game: game.info.id,
        summary: `${size}, ${counted(walls, 'wall')}, ${counted(doors, 'door')}`,
        facts: { width: plan.width, height: plan.height, walls, doors, ...(measured && { scale }) },
        notes: notesOn(plan, board),
        options: [
          { id: 'game', label: 'Game', initial: game.info.id, choices: games },
          ...(measured ? [scales] : []),
          ...(plan.portals.every(({ closed }) => closed) ? [] : [UNCLOSED_OPTION]),
        ],
        sketch: {
          board,
          picture: shown && `data:${shown.mediaType};base64,${shown.bytes.toString('base64')}`,
        },
        save({ id, name, revision }) {
          const floor = picture && services.store.blobs.put(picture.bytes);
          const map = { id, name, board: { ...board, picture: floor }, features: [], tags: [] };
          const pack = { ...emptyPack(id, name, game), tables: { maps: [map] } };
          savePack(services, game, pack, { revision });
        },
      },
    ];
  },
};
