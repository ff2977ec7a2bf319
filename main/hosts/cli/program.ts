import manifest from '../../../package.json' with { type: 'json' };
import { Refusal } from '../../../shared/refusal.ts';
import type { Command, Locations } from './command.ts';
import { backups, restore } from './commands/backups.ts';
import { campaignSimulate } from './commands/campaign.ts';
import { exportItem, importFiles, list } from './commands/files.ts';
import { odds } from './commands/odds.ts';
import { scenarios } from './commands/scenarios.ts';
import { serve } from './commands/serve.ts';
import { simulate } from './commands/simulate.ts';
import { Flags } from './flags.ts';

const COMMANDS: Command[] = [
  serve,
  scenarios,
  simulate,
  odds,
  importFiles,
  list,
  exportItem,
  campaignSimulate,
  backups,
  restore,
];

const COMMON_HELP = `Options for every command:
  --json        Print one JSON value and nothing else.
  --data DIR    Keep saves in DIR instead of the usual data folder.
  --help        Describe a command.
  --version     Print the version.`;

function describe({ name, usage, summary }: Command): string {
  const forms = usage.map((form) => `  sightline ${name} ${form}`.trimEnd());
  return [...forms, `      ${summary}`].join('\n');
}

function help(command: Command | undefined): string {
  if (command) return `${describe(command)}\n\n${COMMON_HELP}`;
  return [
    `Sightline ${manifest.version}. ${manifest.description}.`,
    '  sightline\n      Open the app.',
    ...COMMANDS.map(describe),
    COMMON_HELP,
  ].join('\n\n');
}

function findCommand(args: string[]): Command | undefined {
  return COMMANDS.find(({ name }) => name.split(' ').every((word, index) => args[index] === word));
}

/** Moves common options that were typed before the command to after it. */
function commandFirst(args: string[]): string[] {
  const start = args.findIndex((arg, index) => {
    const isValue = args[index - 1] === '--data' || args[index - 1] === '--port';
    return !arg.startsWith('-') && !isValue;
  });
  if (start === -1) return ['serve', '--open', ...args];
  return [...args.slice(start), ...args.slice(0, start)];
}

async function run(typed: string[], locations: Locations): Promise<string | undefined> {
  if (typed.includes('--version') || typed.includes('-v')) return manifest.version;
  if (typed[0] === 'help') return help(findCommand(typed.slice(1)));
  if (typed.includes('--help') || typed.includes('-h')) return help(findCommand(typed));

  const args = commandFirst(typed);
  const command = findCommand(args);
  if (!command) {
    const names = COMMANDS.map(({ name }) => name).join(', ');
    throw new Refusal(`Unknown command "${args[0]}". The commands are: ${names}.`);
  }
  const flags = new Flags(
    args.slice(command.name.split(' ').length),
    [...command.options, 'data'],
    [...(command.switches ?? []), 'json'],
  );
  const extra = flags.positionals[command.maxPositionals ?? 0];
  if (extra !== undefined) throw new Refusal(`Unexpected argument "${extra}". See --help.`);
  const printout = await command.run(flags, locations);
  return printout && (flags.has('json') ? JSON.stringify(printout.json) : printout.text);
}

/** Runs one command line and returns its exit code. */
export async function runProgram(args: string[], locations: Locations): Promise<number> {
  try {
    const output = await run(args, locations);
    if (output !== undefined) console.log(output);
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message.replace(/\s*\n\s*/g, ' '));
    return 1;
  }
}
