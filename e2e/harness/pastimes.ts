import assert from 'node:assert/strict';
import type { Random } from '../../main/engine/random.ts';
import type { Update } from '../../shared/battle.ts';
import type { CampaignView } from '../../shared/campaign.ts';
import type { Client } from './client.ts';
import { playOnce } from './play.ts';

/** Something that a player does, which remembers what the server has acknowledged. */
export interface Pastime {
  /** Makes one write, or returns false if there is none to make. */
  step(client: Client): Promise<boolean>;
  /** After a restart: asserts that all that was acknowledged is there. */
  check(client: Client): Promise<void>;
}

const DECISIONS_PER_BATTLE = 60;

/** A write that was in flight at the kill may have landed too, and then the item is ahead. */
function assertKept<View extends { revision: number }>(now: View, acknowledged: View): void {
  assert.ok(now.revision >= acknowledged.revision, 'An acknowledged write was lost');
  if (now.revision === acknowledged.revision) assert.deepEqual(now, acknowledged);
}

function playing(random: Random): Pastime {
  let last: Update | undefined;
  let decisions = 0;
  return {
    async step(client) {
      if (last && !last.view.result && ++decisions % DECISIONS_PER_BATTLE !== 0) {
        last = await playOnce(client, last);
        return true;
      }
      const game = random.pick(await client.call('games.list', {})).id;
      last = await client.call('battle.quick', { game, seed: random.int(0, 1e6) });
      return true;
    },
    async check(client) {
      if (!last) return;
      const now = await client.call('battle.open', { id: last.view.id });
      assertKept(now.view, last.view);
      last = now;
    },
  };
}

/** Reports battles as fought on a real table, and answers the steps that follow them. */
function campaigning(random: Random): Pastime {
  let last: CampaignView | undefined;
  async function advance(client: Client, view: CampaignView | undefined) {
    const current = view && { id: view.id, revision: view.revision };
    if (current && view.prompt) return client.call('campaign.answer', current);
    const fixture = view?.fixtures[0]?.id;
    if (current && fixture) {
      const report = { winner: 0, fighters: [] };
      return client.call('campaign.report', { ...current, fixture, report });
    }
    const kinds = await client.call('campaign.kinds', {});
    if (kinds.length === 0) return undefined;
    const kind = random.pick(kinds);
    const members = Array.from({ length: kind.least }, () => ({ player: 'person' as const }));
    const seed = random.int(0, 1e6);
    return client.call('campaign.create', { game: kind.game, name: 'Soak', members, seed });
  }
  return {
    async step(client) {
      last = await advance(client, last);
      return last !== undefined;
    },
    async check(client) {
      if (!last) return;
      const now = await client.call('campaign.open', { id: last.id });
      const facts = ({ revision, standings, prompt }: CampaignView) => ({
        revision,
        standings,
        prompt,
      });
      assertKept(facts(now), facts(last));
      last = now;
    },
  };
}

function storingPictures(random: Random): Pastime {
  const stored = new Map<string, string>();
  return {
    async step(client) {
      const bytes = Array.from({ length: 6000 }, () => random.int(0, 255));
      const base64 = Buffer.from(bytes).toString('base64');
      stored.set((await client.call('blob.put', { base64 })).hash, base64);
      return true;
    },
    async check(client) {
      for (const [hash, base64] of stored) {
        assert.deepEqual(await client.call('blob.get', { hash }), { base64 });
      }
      stored.clear();
    },
  };
}

export const PASTIMES = [playing, campaigning, storingPictures];
