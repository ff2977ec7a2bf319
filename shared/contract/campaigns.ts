import { z } from 'zod';
import { playerSchema } from '../battle.ts';
import {
  type CampaignDial,
  type CampaignInfo,
  type CampaignSummary,
  type CampaignView,
  optionValuesSchema,
  reportSchema,
  type TimelineEntry,
} from '../campaign.ts';
import type { SetupOption } from '../game-info.ts';
import { answerSchema } from '../prompt.ts';
import { idSchema, nameSchema } from '../roster.ts';
import { returning } from './method.ts';

const campaign = z.object({ id: idSchema });
const current = campaign.extend({ revision: z.int() });
const fixture = current.extend({ fixture: idSchema });
/** Without a roster, the member gets a starter. */
const member = z.object({
  player: playerSchema,
  rosterId: idSchema.optional(),
  name: nameSchema.optional(),
});
const view = returning<CampaignView>();

export const CAMPAIGN_METHODS = {
  'campaign.kinds': returning<CampaignInfo[]>()(z.object({})),
  'campaign.list': returning<CampaignSummary[]>()(z.object({})),
  'campaign.create': view(
    z.object({
      game: idSchema,
      name: nameSchema.min(1),
      members: z.array(member).max(64),
      options: optionValuesSchema.default({}),
      seed: z.int().optional(),
      realDice: z.boolean().default(false),
    }),
  ),
  /** Also takes in the result of any of its battles that has ended. */
  'campaign.open': view(campaign),
  /** The newest first: so many before a position, about one fighter if one is named. */
  'campaign.timeline': returning<TimelineEntry[]>()(
    campaign.extend({
      before: z.int().min(0).optional(),
      count: z.int().min(1).default(60),
      fighter: idSchema.optional(),
    }),
  ),
  /** Without an answer, the computer gives one. */
  'campaign.answer': view(current.extend({ answer: answerSchema.optional() })),
  'campaign.activity': view(current.extend({ activity: idSchema })),
  'campaign.join': view(current.extend({ member })),
  /** Begins a fixture's battle, or begins it again. */
  'campaign.fight': returning<{ battle: string }>()(
    fixture.extend({ deploy: z.boolean().default(true) }),
  ),
  /** The computer plays a fixture for all its seats, with progress. */
  'campaign.resolve': view(fixture),
  /** What the game asks about a battle on a real table, beyond the winner and the fates. */
  'campaign.questions': returning<SetupOption[]>()(fixture),
  'campaign.report': view(fixture.extend({ report: reportSchema })),
  'campaign.dials': returning<CampaignDial[]>()(campaign),
  'campaign.correct': view(
    current.extend({ dial: idSchema, value: z.int(), reason: nameSchema.default('') }),
  ),
  /** Voids this entry and all since, by a further entry. */
  'campaign.void': view(
    current.extend({ position: z.int().min(1), reason: nameSchema.default('') }),
  ),
  'campaign.settings': view(
    current.extend({
      name: nameSchema.min(1).optional(),
      realDice: z.boolean().optional(),
      players: z.array(playerSchema).optional(),
    }),
  ),
};
