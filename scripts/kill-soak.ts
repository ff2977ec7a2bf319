// Kills the built app at random moments of play: `npm run kill-soak -- [--kills N] [--seed K]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killRepeatedly } from '../e2e/harness/kills.ts';
import { Flags } from '../main/hosts/cli/flags.ts';

const flags = new Flags(process.argv.slice(2), ['kills', 'seed']);
const kills = flags.has('kills') ? flags.integer('kills', { min: 1 }) : 200;
const seed = flags.has('seed') ? flags.integer('seed') : 1;

const dataDir = mkdtempSync(join(tmpdir(), 'sightline-kills-'));
console.log(`Working in ${dataDir}, which is kept if anything is lost.`);
const acknowledged = await killRepeatedly(dataDir, kills, seed);
console.log(`${kills} kills among ${acknowledged} acknowledged writes: nothing lost or damaged.`);
rmSync(dataDir, { recursive: true });
