import type { LedgerEntry } from '../../../shared/campaign.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { type KeptEntry, stateOf } from '../../campaigns/ledger.ts';
import { extendContent } from '../../content/packs.ts';
import { automaticInput, chanceInput, dice, mood } from '../../engine/automatic.ts';
import { Battle, Cache, type Context } from '../../engine/battle.ts';
import type { CampaignRules } from '../../engine/campaign.ts';
import type { Game } from '../../engine/game.ts';
import { diff } from '../../engine/patch.ts';
import { seeded } from '../../engine/random.ts';
import { type Input, Runner, Stall } from '../../engine/runner.ts';
import { decideAtOnce } from '../../opponent/levels.ts';
import type { Store } from '../../store/store.ts';
import { CAMPAIGN_VERSION, type CampaignHeader, ledgerIn, type readCampaign } from './archive.ts';

const MAX_AUTOMATIC_INPUTS = 20_000;
const AT_REST = { winner: null, headline: '', lines: [], fighters: [] };

type Kept = ReturnType<typeof readCampaign>;
type Heading = Pick<LedgerEntry, 'kind' | 'text' | 'battle' | 'voidsFrom'>;
type TailInput = CampaignHeader['tail'][number];

export function campaignRules(game: Game): CampaignRules<unknown, unknown> {
  if (!game.campaign) throw new Refusal(`${game.info.name} has no campaign.`);
  return game.campaign;
}

/** An open campaign: its ledger, and the step in progress. Nothing is kept until `commit`. */
export class Book {
  readonly id: string;
  readonly game: Game;
  readonly rules: CampaignRules<unknown, unknown>;
  readonly header: CampaignHeader;
  readonly entries: KeptEntry[];
  readonly context: Context;
  name: string;
  revision: number;
  runner: Runner;
  notice: string | undefined;
  readonly #store: Store;
  #savedEntries: number;
  /** The state and totals as of the last entry. */
  #state: unknown;
  #totals: string;

  constructor(store: Store, game: Game, content: unknown, kept: Kept) {
    this.id = kept.id;
    this.name = kept.name;
    this.revision = kept.revision;
    this.header = kept.header;
    this.entries = kept.entries;
    this.game = game;
    this.rules = campaignRules(game);
    this.context = { content, setup: kept.header.setup, cache: new Cache() };
    this.#store = store;
    this.#savedEntries = kept.entries.length;
    this.#state = stateOf(kept.entries);
    this.#totals = JSON.stringify(kept.entries.findLast(({ totals }) => totals)?.totals);
    this.runner = this.#newRunner();
    if (kept.entries.length > 0) this.#resume();
  }

  get campaign(): Battle {
    return this.runner.battle;
  }

  /** An entry that needs no dice and no choice. `change` works on a copy, and may refuse. */
  enter(heading: Heading, change: (campaign: Battle) => void): void {
    const campaign = new Battle(structuredClone(this.#state), this.context);
    change(campaign);
    this.enterState(heading, campaign);
  }

  /** An entry that leaves the campaign in this state. A step in progress is given up. */
  enterState(heading: Heading, campaign: Battle): void {
    this.#write(heading, campaign);
    this.header.inputs += this.header.tail.splice(0).length;
    this.runner = this.#newRunner().start();
    this.#playAutomatic();
  }

  /** Adds the entries of today's content that the campaign's own copy lacks. */
  adoptContent(current: unknown): void {
    this.context.content = extendContent(this.game.content, this.context.content, current);
    this.header.content = this.#store.blobs.putJson(this.context.content);
  }

  answer(input: TailInput): void {
    this.#feed(input);
    this.#playAutomatic();
  }

  /** What the computer would do with the open request. */
  computerInput(): TailInput {
    const { runner } = this;
    const { request } = runner;
    if (!request) throw new Refusal('Nothing is being asked.');
    if (request.kind !== 'ask') return tailInput(chanceInput(request, dice(runner)));
    const { answer } = decideAtOnce(runner.game, request, 'normal', seeded(mood(runner)));
    return { kind: 'answer', by: 'computer', answer };
  }

  /** Writes the new entries and the header as one, after playing on until a person is needed. */
  commit(): void {
    this.#playAutomatic();
    const { id, name, header } = this;
    const { stage, members, ending } = this.rules.overview(this.campaign);
    const summary = { stage: ending?.headline ?? stage, members: members.map((each) => each.name) };
    const document = { id, name, game: header.setup.game, version: CAMPAIGN_VERSION, summary };
    this.#store.transaction(() => {
      const { items } = this.#store;
      this.revision = items.save({ kind: 'campaign', ...document, body: header }, this.revision);
      ledgerIn(this.#store).write(id, this.#savedEntries, this.entries.slice(this.#savedEntries));
    });
    this.#savedEntries = this.entries.length;
  }

  #newRunner(): Runner {
    const { rules } = this;
    const steps: Game = {
      ...this.game,
      step: (campaign) => rules.step(campaign),
      result: (campaign) => (rules.busy(campaign) ? undefined : AT_REST),
    };
    const checkpoint = { state: JSON.stringify(this.#state), inputs: this.header.inputs };
    const runner = new Runner(steps, this.context, checkpoint);
    runner.onStep = () => {
      const [first] = runner.battle.events;
      this.#write({ kind: 'step', text: first?.text ?? '' }, runner.battle);
      this.header.inputs = runner.inputs;
      this.header.tail.length = 0;
    };
    return runner;
  }

  #resume(): void {
    try {
      this.runner.start();
      for (const input of this.header.tail.splice(0)) this.#feed(input);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notice = 'A rule has been corrected, so the last step must be played again.';
      this.header.tail.length = 0;
      this.runner = this.#newRunner().start();
    }
  }

  #feed(input: TailInput): void {
    this.header.tail.push(input);
    this.runner.feed(input);
  }

  #playAutomatic(): void {
    for (let count = 0; count < MAX_AUTOMATIC_INPUTS; count++) {
      const { request } = this.runner;
      const automatic = automaticInput(this.runner);
      const seat =
        request?.kind === 'ask' ? this.header.setup.seats[request.prompt.seat] : undefined;
      if (automatic) this.#feed(tailInput(automatic));
      else if (seat && seat.player !== 'person') this.#feed(this.computerInput());
      else return;
    }
    throw new Stall('The campaign’s sequence goes round without end.');
  }

  #write(heading: Heading, campaign: Battle): void {
    const state: unknown = JSON.parse(JSON.stringify(campaign.state));
    const changes = diff(this.#state, state);
    const events = campaign.events.splice(0);
    if (heading.kind === 'step' && changes.length + events.length === 0) return;
    const totals = this.rules.totals(campaign);
    const changed = JSON.stringify(totals) !== this.#totals;
    const at = new Date().toISOString();
    this.entries.push({ ...heading, at, events, changes, totals: changed ? totals : undefined });
    this.#state = state;
    this.#totals = JSON.stringify(totals);
  }
}

function tailInput(input: Input): TailInput {
  if (input.kind === 'override') throw new Error('A campaign is corrected by entries.');
  return input;
}
