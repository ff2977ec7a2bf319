import { listScenarios } from '../../../api/commands.ts';
import { type Command, columns } from '../command.ts';

export const scenarios: Command = {
  name: 'scenarios',
  usage: [''],
  summary: 'List the scenarios of every game, with their seats.',
  options: [],
  run() {
    const found = listScenarios();
    const rows = found.map(({ game, id, name, seats }) => [game, id, name, seats.join(', ')]);
    return { json: found, text: columns([['GAME', 'ID', 'NAME', 'SEATS'], ...rows]) };
  },
};
