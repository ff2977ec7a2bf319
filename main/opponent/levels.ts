import type { Level } from '../../shared/battle.ts';
import { bestCandidates } from '../engine/advice.ts';
import type { Context } from '../engine/battle.ts';
import type { Game, Slips } from '../engine/game.ts';
import { SETUP_ORDER } from '../engine/prompts.ts';
import { type Random, seeded } from '../engine/random.ts';
import type { Ask, Candidate } from '../engine/rule.ts';
import { Stall } from '../engine/runner.ts';
import { type Brief, imagine } from './brief.ts';
import { search } from './search.ts';

const USUAL_SLIPS: Slips = { chance: 0.5, width: 12 };

export function anyMove(ask: Ask, random: Random): Candidate {
  const answer = ask.anyAnswer(random) ?? bestCandidates(ask, random, 1)[0]?.answer;
  if (!answer) throw new Stall(`"${ask.prompt.topic}" has no legal answer.`);
  return { answer, score: 0, why: '' };
}

/** A decision without search, as every prompt inside a step gets. */
export function decideAtOnce(game: Game, ask: Ask, level: Level, random: Random): Candidate {
  if (level === 'random') return anyMove(ask, random);
  const careless = level === 'easy' && ask.prompt.order !== SETUP_ORDER;
  const slips = game.slips ?? USUAL_SLIPS;
  const width = careless && random.float() < slips.chance ? slips.width : 1;
  const candidates = bestCandidates(ask, random, width);
  if (candidates.length === 0) throw new Error(`"${ask.prompt.topic}" has no legal candidate.`);
  return random.pick(candidates);
}

/** A decision at a checkpoint. Nothing, if the secrets that it guessed lead to another prompt. */
export function decide(game: Game, context: Context, brief: Brief): Candidate | undefined {
  const { request } = imagine(game, context, brief, seeded(brief.mood, 1));
  if (request?.kind !== 'ask' || request.prompt.seat !== brief.seat) return undefined;
  const searches = brief.level === 'hard' && request.prompt.order !== SETUP_ORDER;
  const found = searches ? search(game, context, brief, request) : undefined;
  return found ?? decideAtOnce(game, request, brief.level, seeded(brief.mood));
}
