import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT, say } from './run.js';

const LOCK = join(ROOT, '.setup.lock');
const POLL_MS = 100;
const POLLS_BEFORE_NOTICE = 20;

/** False only if another process holds it. A read-only checkout has no set-up to protect. */
function tryLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    return error.code !== 'EEXIST';
  }
}

function isAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, 'utf8'));
    // Signal 0 only asks whether the process exists.
    if (holder) process.kill(holder, 0);
    return holder === process.pid;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Keeps two commands that start together from installing or building over each other. */
export async function alone(work) {
  for (let polls = 0; !tryLock(); polls++) {
    if (isAbandoned()) rmSync(LOCK, { force: true });
    if (polls === POLLS_BEFORE_NOTICE) say(`Waiting for another set-up, which holds ${LOCK}...`);
    await setTimeout(POLL_MS);
  }
  try {
    return work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}
