import { counted } from '../../../../shared/words.ts';
import { simulateCampaign } from '../../../api/campaigns/simulate.ts';
import { type Command, showProgress, withApi } from '../command.ts';
import { readOptions } from './simulate.ts';

export const campaignSimulate: Command = {
  name: 'campaign simulate',
  usage: ['--game G --battles N [--seed K] [--options NAME=VALUE,...]'],
  summary: 'Have computer players play up to N battles of a new campaign, and save it.',
  options: ['game', 'battles', 'seed', 'options'],
  run(flags, locations) {
    const wanted = {
      game: flags.text('game'),
      battles: flags.integer('battles', { min: 0 }),
      seed: flags.has('seed') ? flags.integer('seed') : 1,
      options: readOptions(flags.list('options') ?? []),
    };
    return withApi(flags, locations, async (api) => {
      const { id, battles } = await simulateCampaign(api, wanted, showProgress);
      showProgress(battles, battles);
      const text = `Played ${counted(battles, 'battle')} of the campaign ${id}.`;
      return { json: { id, battles }, text };
    });
  },
};
