import { bestCandidates } from './advice.ts';
import { type Random, seeded } from './random.ts';
import type { Ask, Draw, Roll } from './rule.ts';
import type { Input, Runner } from './runner.ts';
import { orderSetting } from './setup.ts';

const DICE_STREAM = 1;
const THOUGHT_STREAM = 2;

export function chanceInput(request: Roll | Draw, random: Random): Input {
  if (request.kind === 'draw') return { kind: 'card', card: random.pick(request.from) };
  const faces = Array.from({ length: request.count }, () => random.int(1, request.sides));
  return { kind: 'faces', faces };
}

/** The dice follow from the seed and the number of inputs so far, so a reload never re-rolls. */
export function dice({ context, inputs }: Runner): Random {
  return seeded(context.setup.seed, DICE_STREAM, inputs);
}

/** Seeds a computer player's whims. It says nothing about the dice to come. */
export function mood({ context, inputs }: Runner): number {
  return seeded(context.setup.seed, THOUGHT_STREAM, inputs).int(0, 2 ** 30);
}

function standingAnswer(runner: Runner, ask: Ask): Input | undefined {
  const { seat, order } = ask.prompt;
  const { setup } = runner.context;
  if (order === undefined || setup.seats[seat]?.player !== 'person') return undefined;
  const setting = orderSetting(runner.game, setup, seat, order);
  if (setting === 'ask') return undefined;
  const declined = setting === 'never' ? ask.declined : undefined;
  const answer = declined ?? bestCandidates(ask, seeded(mood(runner)), 1)[0]?.answer;
  return answer && ask.refusal(answer) === undefined
    ? { kind: 'answer', by: 'rule', answer }
    : undefined;
}

/** The next input, if it needs nobody: dice, a card, a lone answer or a standing order. */
export function automaticInput(runner: Runner): Input | undefined {
  const { request } = runner;
  if (!request) return undefined;
  if (request.kind !== 'ask') {
    const typed = request.kind === 'roll' && !request.secret && runner.context.setup.realDice;
    return typed ? undefined : chanceInput(request, dice(runner));
  }
  const answer = request.only();
  return answer ? { kind: 'answer', by: 'rule', answer } : standingAnswer(runner, request);
}
