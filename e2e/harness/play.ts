import type { Update } from '../../shared/battle.ts';
import type { Client } from './client.ts';

/** Has the computer take the next decision, whoever's it is. */
export function playOnce(client: Pick<Client, 'call'>, { view }: Update): Promise<Update> {
  const method = view.thinking === undefined ? 'battle.auto' : 'battle.think';
  return client.call(method, { id: view.id, revision: view.revision });
}

/** Plays on to the result, or for so many decisions. `thoughts` were the computer seat's own. */
export async function playBattle(client: Pick<Client, 'call'>, from: Update, limit: number) {
  let update = from;
  let thoughts = 0;
  for (let decisions = 0; decisions < limit && !update.view.result; decisions++) {
    if (update.view.thinking !== undefined) thoughts++;
    update = await playOnce(client, update);
  }
  return { update, thoughts };
}
