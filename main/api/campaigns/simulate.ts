import type { OptionValue } from '../../../shared/game-info.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Api } from '../api.ts';

const USUAL_MEMBERS = 4;

/** Computer players play up to so many battles of a new campaign, into the store. */
export async function simulateCampaign(
  api: Api,
  wanted: { game: string; battles: number; seed: number; options?: Record<string, OptionValue> },
  onProgress?: (done: number, total: number) => void,
): Promise<{ id: string; battles: number }> {
  const { game, battles, seed, options } = wanted;
  const kinds = await api.ask('campaign.kinds', {});
  const info = kinds.find((kind) => kind.game === game);
  if (!info) {
    const known = kinds.map((kind) => kind.game).join(', ');
    throw new Refusal(`There is no game "${game}". The games are: ${known}.`);
  }
  const count = Math.min(info.most, Math.max(info.least, USUAL_MEMBERS));
  const members = Array.from({ length: count }, () => ({ player: 'normal' as const }));
  const name = `${info.name}, seed ${seed}`;
  let view = await api.ask('campaign.create', { game, name, members, seed, options });
  while (view.battles < battles && view.fixtures[0]) {
    const { id, revision } = view;
    view = await api.ask('campaign.resolve', { id, revision, fixture: view.fixtures[0].id });
    onProgress?.(view.battles, battles);
  }
  return { id: view.id, battles: view.battles };
}
