import { z } from 'zod';
import { overrideSchema } from '../../../shared/battle.ts';
import { boardSchema } from '../../../shared/board.ts';
import { answerSchema } from '../../../shared/prompt.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { idSchema, nameSchema } from '../../../shared/roster.ts';
import { patch } from '../../engine/patch.ts';
import { eventSchema, sceneSchema } from '../../formats/battle-record.ts';
import { checked, Envelope, parseJson } from '../../formats/json.ts';
import { gameOf } from '../../games/registry.ts';
import { blobsSchema, packBlobs, unpackBlobs } from '../files/blobs.ts';
import type { Exporter, Reader, Target } from '../files/kinds.ts';
import type { Services } from '../services.ts';
import { headerSchema, summarySchema } from './archive.ts';
import { Session } from './session.ts';
import { updateOf } from './view.ts';

const inputSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('answer'),
    by: z.enum(['person', 'computer', 'rule']),
    answer: answerSchema,
  }),
  z.object({ kind: z.literal('faces'), faces: z.array(z.int()), typed: z.boolean().optional() }),
  z.object({ kind: z.literal('card'), card: z.string() }),
  z.object({ kind: z.literal('override'), override: overrideSchema }),
]);

const frameSchema = z.object({
  inputs: z.int().min(0),
  round: z.number(),
  events: z.array(eventSchema),
  board: z.string(),
  scene: sceneSchema.optional(),
  changes: z.array(z.tuple([z.array(z.string()), z.unknown().optional()])).optional(),
});

export const battleSchema = z.object({
  id: idSchema,
  name: nameSchema,
  summary: summarySchema,
  header: headerSchema,
  inputs: z.array(inputSchema),
  frames: z.array(frameSchema).min(1),
  checkpoints: z.array(headerSchema.shape.checkpoint).min(1),
  picture: z
    .string()
    .regex(/^data:image\/(png|jpeg|webp);base64,/)
    .optional(),
  blobs: blobsSchema,
});
type BattleFile = z.infer<typeof battleSchema>;

const BATTLE_FILE = new Envelope('battle', 1, battleSchema);

/** Every moment of the replay must be one that can be drawn. */
function checkReplay({ frames }: BattleFile, { store }: Services): void {
  let scene: unknown;
  for (const frame of frames) {
    if (frame.scene) scene = structuredClone(frame.scene);
    else patch(scene, frame.changes ?? []);
    checked(sceneSchema, scene, 'battle’s replay');
  }
  for (const hash of new Set(frames.map(({ board }) => board))) {
    checked(boardSchema, parseJson(store.blobs.get(hash).toString()), 'battle’s board');
  }
}

/** Only its own game can judge a state, and does so by running on it. */
function checkResumes(id: string, { games, desk }: Services): void {
  try {
    updateOf(Session.open(desk.archive, id, (game) => gameOf(game, games)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This battle is damaged: its game cannot take it up.', { cause: error });
  }
}

export function saveRecord(
  battle: BattleFile,
  { id, name, revision }: Target,
  services: Services,
  campaign?: string,
): void {
  const {
    store,
    desk: { archive },
  } = services;
  const { header, inputs, checkpoints } = battle;
  if ([header.checkpoint, ...checkpoints].some((each) => each.inputs > inputs.length)) {
    throw new Refusal('This battle is damaged: some of its moves are missing.');
  }
  for (const { state } of checkpoints) parseJson(state);
  unpackBlobs(store, battle.blobs);
  checkReplay(battle, services);
  if (revision > 0 && campaign === undefined && archive.header(id).header.campaign !== undefined) {
    throw new Refusal('The battle that it would replace belongs to a campaign. Keep both.');
  }
  archive.save(id, name, { ...header, campaign }, battle.summary, revision);
  archive.inputs.write(id, 0, inputs);
  archive.frames.write(id, 0, battle.frames);
  archive.checkpoints.write(id, 0, checkpoints);
  if (battle.picture) store.items.setPicture(id, battle.picture);
  checkResumes(id, services);
}

export const battleReader: Reader = {
  recognises: ({ json }) => BATTLE_FILE.holds(json),
  read({ json }, services) {
    const battle = BATTLE_FILE.open(json);
    const { sides, round, outcome } = battle.summary;
    return [
      {
        kind: 'battle',
        id: battle.id,
        name: battle.name,
        game: gameOf(battle.header.setup.game, services.games).info.id,
        summary: `${sides.join(' against ')}. ${outcome ?? `In progress, round ${round}.`}`,
        facts: { rounds: round, moves: battle.inputs.length },
        save: (target) => saveRecord(battle, target, services),
      },
    ];
  },
};

/** A whole battle, with its content, boards and meshes, and free of its campaign. */
export function recordOf({ store, desk: { archive } }: Services, id: string): BattleFile {
  const battle = store.snapshot(() => {
    const { header, name } = archive.header(id);
    return {
      id,
      name,
      summary: summarySchema.parse(store.items.get('battle', id).summary),
      header: { ...header, campaign: undefined },
      inputs: archive.inputs.read(id),
      frames: archive.frames.read(id),
      checkpoints: archive.checkpoints.read(id),
      picture: store.items.picture(id),
    };
  });
  return { ...battle, blobs: packBlobs(store, battle) };
}

export const battleExporter: Exporter = {
  kind: 'battle',
  format: 'json',
  label: 'Battle file',
  hint: 'To replay or play on elsewhere. It holds both sides’ secrets.',
  extension: 'battle.json',
  mediaType: 'application/json',
  write: ({ id }, services) => BATTLE_FILE.seal(recordOf(services, id), { indent: 0 }),
};
