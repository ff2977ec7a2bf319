import { openInBrowser } from '../../browser/open.ts';
import { startBrowserHost } from '../../browser/server.ts';
import { type Command, withRecovery } from '../command.ts';

const HIGHEST_PORT = 65_535;

/** `disconnect` means that the launcher was killed, and nobody is left to stop us. */
function toldToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
      process.on(event, () => resolve());
    }
    process.channel?.unref();
  });
}

export const serve: Command = {
  name: 'serve',
  usage: ['[--port N] [--open]'],
  summary: 'Run the app for a browser on this computer, and print its address.',
  options: ['port'],
  switches: ['open'],
  run(flags, locations) {
    const port = flags.has('port')
      ? flags.integer('port', { min: 0, max: HIGHEST_PORT })
      : undefined;
    return withRecovery(flags, locations, async (api) => {
      const stopped = toldToStop();
      const { damage } = await api.ask('saves.status', {});
      if (damage) console.error(`The database was damaged, and is kept as ${damage.keptAs}.`);
      const host = await startBrowserHost(api, locations.rendererDir, port);
      console.log(flags.has('json') ? JSON.stringify({ url: host.url }) : host.url);
      if (flags.has('open')) openInBrowser(host.url);
      if (process.stderr.isTTY) console.error('Press Ctrl+C to stop. Play is saved as you go.');
      await stopped;
      await host.close();
      return undefined;
    });
  },
};
