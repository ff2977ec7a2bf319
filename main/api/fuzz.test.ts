/**
 * Every method of the contract, given inputs made from its own schema: well-formed ones that mix
 * real ids with odd values, and those same ones broken. `SIGHTLINE_SOAK=N` runs N times as many.
 */
import { expect, test } from 'vitest';
import { z } from 'zod';
import { METHODS } from '../../shared/contract/index.ts';
import { seeded } from '../engine/random.ts';
import { corridor } from '../engine/sample/corridor.ts';
import { GAMES } from '../games/registry.ts';
import { testApi } from './test-bench.ts';

const CALLS = 30 * Number(process.env.SIGHTLINE_SOAK ?? 1);
/** Some methods play a whole battle when they accept. Refusals are what is being tested. */
const MOST_ACCEPTED = CALLS / 10;
const DEEPEST = 6;
const STRINGS = ['', ' ', '__proto__', 'constructor', "'); --", '../x', '\0', '\ud800', 'AAAA'];
const NUMBERS = [0, 1, 2, 3, 10, -1, 0.5, 1e4, -1e9, 2 ** 53 - 1, 1e308];
const JUNK = [null, true, 7, 'x', 'x'.repeat(100_000), [], [[null]], {}, { length: 1e9 }];

/** Values that the API itself has given out, by the key that they came under. */
function harvest(value, seen, key = '') {
  if (Array.isArray(value)) for (const item of value.slice(0, 12)) harvest(item, seen, key);
  else if (value && typeof value === 'object') {
    for (const [name, item] of Object.entries(value)) harvest(item, seen, name);
  } else if (typeof value === 'string' && value.length < 100) {
    seen.set(key, (seen.get(key) ?? new Set()).add(value));
  }
  return seen;
}

function generator(random, root, seen) {
  const often = () => random.float() < 0.8;
  const several = (least, make) => Array.from({ length: least + random.int(0, 2) }, make);
  const text = (key) => random.pick(often() ? [...(seen.get(key) ?? seen.get('id'))] : STRINGS);

  function object(schema, depth) {
    if (!schema.properties) {
      const entry = () => [text('id'), make(schema.additionalProperties ?? {}, '', depth + 1)];
      return Object.fromEntries(several(0, entry));
    }
    const wanted = Object.entries(schema.properties).filter(
      ([key]) => schema.required?.includes(key) || !often(),
    );
    return Object.fromEntries(wanted.map(([key, part]) => [key, make(part, key, depth + 1)]));
  }

  function make(schema, key, depth) {
    const choices = schema.anyOf ?? schema.oneOf;
    if (depth > DEEPEST) return null;
    if (schema.$ref) return make(root.$defs?.[schema.$ref.split('/').pop()] ?? {}, key, depth + 1);
    if (choices) return make(random.pick(choices), key, depth);
    if ('const' in schema) return schema.const;
    if (schema.enum) return random.pick(schema.enum);
    if (schema.type === 'object') return object(schema, depth);
    if (schema.type === 'string') return text(key);
    if (schema.type === 'boolean') return often();
    if (schema.type === 'number' || schema.type === 'integer') return random.pick(NUMBERS);
    if (schema.prefixItems) return schema.prefixItems.map((part) => make(part, key, depth + 1));
    if (schema.items)
      return several(schema.minItems ?? 0, () => make(schema.items, key, depth + 1));
    return random.pick(JUNK);
  }
  return () => make(root, '', 0);
}

function broken(value, random) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (keys.length === 0 || random.float() < 0.15) return random.pick(JUNK);
  const key = random.pick(keys);
  return Object.assign(structuredClone(value), { [key]: broken(value[key], random) });
}

/** A real battle or campaign for the method to act on, so that inputs get past the first check. */
async function subjectFor(api, method, game) {
  if (method.startsWith('campaign.')) {
    const kinds = await api.ask('campaign.kinds', {});
    if (!kinds.some((kind) => kind.game === game)) return {};
    for (const count of [2, 1, 3, 4]) {
      const members = Array.from({ length: count }, () => ({ player: 'person' }));
      const reply = await api.call('campaign.create', { game, name: 'Fuzz', members, seed: 1 });
      if (reply.ok) return reply.value;
    }
  }
  return (await api.ask('battle.quick', { game, seed: 1 })).view;
}

test.each(Object.keys(METHODS).map((method, index) => [method, index]))(
  '%s answers or refuses, and never faults',
  async (method, index) => {
    const random = seeded(index, CALLS);
    const games = [corridor, ...GAMES];
    const api = testApi({ games });
    const game = random.pick(games).info.id;
    let subject = await subjectFor(api, method, game);
    const { scenarios } = (await api.ask('games.list', {})).find(({ id }) => id === game);
    const rosters = await api.ask('rosters.list', { game });
    const seen = harvest([subject, rosters, { game, id: game }], new Map());
    seen.set('scenario', new Set(scenarios.map(({ id }) => id)));

    const schema = z.toJSONSchema(METHODS[method].input, { io: 'input', unrepresentable: 'any' });
    const generate = generator(random, schema, seen);
    for (let calls = 0, accepted = 0; calls < CALLS; calls++) {
      let input = generate();
      for (const key of ['id', 'revision']) {
        if (schema.properties?.[key] && random.float() < 0.85) input[key] = subject[key];
      }
      if (calls % 3 === 0 || accepted >= MOST_ACCEPTED) input = broken(input, random);
      const reply = await api.call(method, input);
      const shown = JSON.stringify(input).slice(0, 600);
      if (!reply.ok) {
        expect(reply.error, shown).toMatch(/^(?!Sightline hit a fault)\S/);
        continue;
      }
      accepted++;
      const now = reply.value?.view ?? reply.value;
      if (now?.id === subject.id && now?.revision) subject = now;
    }

    // Nothing that was accepted may have left the store unreadable.
    for (const list of Object.keys(METHODS).filter((name) => name.endsWith('.list'))) {
      expect((await api.call(list, {})).error ?? '', list).not.toContain('hit a fault');
    }
    for (const { id } of await api.ask('battle.list', {})) await api.ask('battle.open', { id });
  },
);
