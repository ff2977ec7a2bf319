import { expect, test } from 'vitest';
import type { Client } from '../harness/client.ts';
import { playBattle } from '../harness/play.ts';

export interface Door extends Client {
  /** Fetches a path as the page would. */
  fetch(path: string): Promise<Response>;
}

/** What the renderer relies on, whichever host it runs in. */
export function testContract(door: () => Door): void {
  test('serves the page under a strict content security policy', async () => {
    const response = await door().fetch('/');
    const policy = response.headers.get('content-security-policy');
    expect(await response.text()).toContain('<title>Sightline</title>');
    expect(policy).toContain("default-src 'none'");
    expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(policy).not.toMatch(/https?:|\*/);
  });

  test('serves everything that the page names, with its media type', async () => {
    const page = await (await door().fetch('/')).text();
    const paths = page.match(/\/assets\/[^"]+/g) ?? [];
    expect(paths.length).toBeGreaterThan(0);
    for (const path of paths) {
      const response = await door().fetch(path);
      expect(response.status, path).toBe(200);
      expect(response.headers.get('content-type'), path).toMatch(/javascript|css|svg/);
    }
  });

  test.each(['/.stamp', '/assets/..%2f..%2fmain%2fcli.js', '/assets/..%5c.stamp', '/assets/no.js'])(
    'does not serve %s',
    async (path) => {
      expect((await door().fetch(path)).status).toBe(404);
    },
  );

  test('carries text and files there and back unchanged', async () => {
    const values = { name: 'Žofie’s "band" <b>\u2028🎲' };
    await door().call('settings.set', { values });
    expect(await door().call('settings.get', {})).toMatchObject(values);
    const base64 = Buffer.alloc(300_000, 'mesh').toString('base64');
    const { hash } = await door().call('blob.put', { base64 });
    expect(await door().call('blob.get', { hash })).toEqual({ base64 });
  });

  test('returns a refusal as a value', async () => {
    for (const method of ['no.such', 'constructor', '__proto__']) {
      expect(await door().request(method, {})).toEqual({ ok: false, error: expect.any(String) });
    }
    const reply = await door().request('battle.open', { id: 7 });
    expect(reply).toEqual({ ok: false, error: expect.stringContaining('id') });
  });

  test('plays a battle against the computer, which thinks in the built worker', async () => {
    const [game] = await door().call('games.list', {});
    const opening = await door().call('battle.quick', { game: game!.id, seed: 1 });
    const { thoughts, update } = await playBattle(door(), opening, 20);
    expect(thoughts).toBeGreaterThan(0);
    expect(update.view.revision).toBeGreaterThan(opening.view.revision);
  });
}
