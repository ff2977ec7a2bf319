#!/usr/bin/env node
// The installed command. Its package is already built, so only the Node check remains.
import { findNode } from './launcher/node.js';
import { exitWith, runCommandLine } from './launcher/run.js';

await exitWith(() => runCommandLine(findNode(), process.argv.slice(2), process.cwd()));
