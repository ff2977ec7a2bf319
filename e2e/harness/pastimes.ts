import assert from 'node:assert/strict';
import type { Random } from '../../main/engine/random.ts';
import type { Update } from '../../shared/battle.ts';
import type { CampaignView } from '../../shared/campaign.ts';
import type { OpenRoster } from '../../shared/contract/rosters.ts';
import type { Client } from './client.ts';
import { playOnce } from './play.ts';

/** Something that a player does, which remembers what the server has acknowledged. */
export interface Pastime {
  /** Makes one write. */
  step(client: Client): Promise<void>;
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
        return;
      }
      const game = random.pick(await client.call('games.list', {})).id;
      last = await client.call('battle.quick', { game, seed: random.int(0, 1e6) });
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
    const kind = random.pick(kinds);
    const members = Array.from({ length: kind.least }, () => ({ player: 'person' as const }));
    const seed = random.int(0, 1e6);
    return client.call('campaign.create', { game: kind.game, name: 'Soak', members, seed });
  }
  return {
    async step(client) {
      last = await advance(client, last);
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
    },
    async check(client) {
      for (const [hash, base64] of stored) {
        assert.deepEqual(await client.call('blob.get', { hash }), { base64 });
      }
      stored.clear();
    },
  };
}

async function anyStarter(client: Client, random: Random): Promise<string> {
  return random.pick((await client.call('rosters.list', {})).filter(({ starter }) => starter)).id;
}

function editingRosters(random: Random): Pastime {
  let last: OpenRoster | undefined;
  return {
    async step(client) {
      if (!last) {
        last = await client.call('rosters.duplicate', { id: await anyStarter(client, random) });
        return;
      }
      const fighters = random.shuffle(last.roster.fighters);
      const roster = { ...last.roster, name: `Edit ${last.revision}`, fighters };
      last = await client.call('rosters.save', { roster, revision: last.revision });
    },
    async check(client) {
      if (!last) return;
      const now = await client.call('rosters.open', { id: last.id });
      assertKept(now, last);
      last = now;
    },
  };
}

/** Imports two files at a time, so that a kill between them would show. */
function importing(random: Random): Pastime {
  let acknowledged: string[] = [];
  let batch = 0;
  return {
    async step(client) {
      const id = await anyStarter(client, random);
      const { base64 } = await client.call('files.export', { id, format: 'json' });
      const file = JSON.parse(Buffer.from(base64, 'base64').toString());
      batch++;
      const files = ['a', 'b'].map((half) => {
        const name = `Import ${batch}${half}`;
        const roster = { ...file.roster, id: `import-${batch}${half}`, name };
        const text = JSON.stringify({ ...file, roster });
        return { name, base64: Buffer.from(text).toString('base64') };
      });
      acknowledged.push(...(await client.call('files.import', { files })).map((each) => each.id));
    },
    async check(client) {
      const items = await client.call('files.list', {});
      const kept = items.filter(({ name }) => name.startsWith('Import ')).map(({ id }) => id);
      assert.equal(kept.length % 2, 0, 'Half of an import was kept');
      assert.deepEqual(
        acknowledged.filter((id) => !kept.includes(id)),
        [],
      );
      acknowledged = [];
      for (const id of kept) await client.call('bin.put', { id });
    },
  };
}

export const PASTIMES = [playing, campaigning, editingRosters, importing, storingPictures];
