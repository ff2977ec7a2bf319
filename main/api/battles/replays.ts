import { randomUUID } from 'node:crypto';
import type { Replay, SideSummary } from '../../../shared/battle.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Scene } from '../../../shared/scene.ts';
import { patch } from '../../engine/patch.ts';
import { eventsFor } from '../../engine/views.ts';
import type { Handlers } from '../services.ts';
import type { KeptFrame } from './archive.ts';
import { freshSeed } from './start.ts';
import { updateOf } from './view.ts';

type Deeds = Replay['fighters'][number];

/** Kills, damage and luck, from the stored events alone. */
function tally(frames: KeptFrame[], names: string[]): Pick<Replay, 'sides' | 'fighters'> {
  const sides = names.map(
    (name): SideSummary => ({ name, kills: 0, damage: 0, successes: 0, expected: 0 }),
  );
  const fighters = new Map<string, Deeds>();
  let scene: Scene | undefined;
  for (const frame of frames) {
    if (frame.scene) scene = frame.scene;
    else patch(scene, frame.changes ?? []);
    for (const { id, name, side } of scene?.pieces ?? []) {
      if (!fighters.has(id)) fighters.set(id, { name, side, kills: 0, damage: 0 });
    }
    for (const event of frame.events) {
      if (event.kind === 'roll' && event.expected !== undefined) {
        const side = sides[event.side ?? -1];
        if (side) side.successes += event.successes ?? 0;
        if (side) side.expected += event.expected;
      }
      if (event.kind !== 'damage' && event.kind !== 'fall') continue;
      const doer = fighters.get(event.by ?? '');
      for (const credited of [doer, sides[doer?.side ?? -1]]) {
        if (credited && event.kind === 'fall') credited.kills++;
        if (credited && event.kind === 'damage') credited.damage += event.amount;
      }
    }
  }
  const busy = [...fighters.values()].filter(({ kills, damage }) => kills + damage > 0);
  return { sides, fighters: busy.sort((a, b) => b.kills - a.kills || b.damage - a.damage) };
}

export const replayHandlers: Handlers<'replay.open' | 'replay.frame' | 'replay.branch'> = {
  'replay.open'({ id }, { store, desk: { archive } }) {
    const battle = archive.summary(store.items.get('battle', id));
    const kept = archive.frames.read(id);
    const frames = kept.map(({ round, events }) => ({ round, events: eventsFor(events, null) }));
    return { battle, frames, ...tally(kept, battle.sides) };
  },

  'replay.frame'({ id, frame }, { desk }) {
    const { events, scene, board } = desk.archive.frame(id, frame);
    return { events: eventsFor(events, null), scene, board };
  },

  'replay.branch'({ id, frame }, { store, desk }) {
    const { archive } = desk;
    const { inputs } = archive.frame(id, frame);
    const { header, name } = archive.header(id);
    const summary = archive.summary(store.items.get('battle', id));
    const copy = randomUUID();
    return store.transaction(() => {
      const setup = { ...header.setup, seed: freshSeed() };
      archive.save(
        copy,
        `${name}, replayed`,
        { ...header, setup, campaign: undefined },
        summary,
        0,
      );
      archive.inputs.write(copy, 0, archive.inputs.read(id));
      archive.frames.write(copy, 0, archive.frames.read(id));
      archive.checkpoints.write(copy, 0, archive.checkpoints.read(id));
      const session = desk.open(copy);
      session.change(() => {
        session.rewind(inputs);
        if (session.runner.result)
          throw new Refusal('The battle is over by then. Step back first.');
      });
      return { ...updateOf(session), rewound: true };
    });
  },
};
