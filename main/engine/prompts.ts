import type { Answer, Bin, Option } from '../../shared/prompt.ts';
import type { Random } from './random.ts';
import { type Candidate, type Rule, request } from './rule.ts';

export { SETUP_ORDER } from '../../shared/prompt.ts';

export interface Question {
  seat: number;
  /** A stable name, for tests. */
  topic: string;
  text: string;
  piece?: string;
  /** One of the game's standing orders, which may answer in the player's place. */
  order?: string;
}

/** An option, with what it stands for. */
export interface Choice<T> extends Option {
  value: T;
}

interface Picking<T> extends Question {
  options: Choice<T>[];
}

interface PickingMany<T> extends Picking<T> {
  min: number;
  max: number;
  /** Why this combination is not allowed. */
  refusal?(values: T[]): string | undefined;
  advise(random: Random): T[];
}

const RANDOM_TRIES = 20;

function* askOptions<T>(
  question: Omit<PickingMany<T>, 'advise'>,
  advise: (random: Random) => Candidate[],
  declined?: Answer,
): Rule<T[]> {
  const { seat, topic, text, piece, order, options } = question;
  const open = options.filter((option) => !option.ruledOut);
  const max = Math.min(question.max, open.length);
  const min = Math.min(question.min, max);
  const valuesOf = (picks: string[] = []): T[] =>
    picks.flatMap((id) => open.filter((option) => option.id === id).map(({ value }) => value));

  function refusal({ picks }: Answer): string | undefined {
    if (!picks) return 'Choose from the options.';
    if (new Set(picks).size < picks.length) return 'An option is chosen twice.';
    for (const id of picks) {
      const option = options.find((each) => each.id === id);
      if (!option) return 'That option is not on offer.';
      if (option.ruledOut) return option.ruledOut;
    }
    if (picks.length < min) return `Choose at least ${min}.`;
    if (picks.length > max) return `Choose at most ${max}.`;
    return question.refusal?.(valuesOf(picks));
  }

  function anyAnswer(random: Random): Answer | undefined {
    for (let attempt = 0; attempt < RANDOM_TRIES; attempt++) {
      const chosen = random.shuffle(open).slice(0, random.int(min, max));
      const answer = { picks: chosen.map(({ id }) => id) };
      if (!refusal(answer)) return answer;
    }
    return advise(random).find(({ answer }) => !refusal(answer))?.answer;
  }

  if (new Set(options.map(({ id }) => id)).size < options.length) {
    throw new Error(`Two options of "${topic}" share an id.`);
  }
  const shown = options.map(({ value: _, ...option }) => option);
  return yield* request<T[]>((accept) => ({
    kind: 'ask',
    prompt: { kind: 'options', seat, topic, text, piece, order, options: shown, min, max },
    declined,
    refusal,
    anyAnswer,
    advise,
    only: () =>
      max === 0 || min === open.length
        ? { picks: open.slice(0, max).map(({ id }) => id) }
        : undefined,
    accept: (answer) => accept(valuesOf(answer.picks)),
  }));
}

/** One option. The computer takes the highest `score`. `declined` is the id that `never` picks. */
export function* pickOne<T>(
  question: Picking<T> & { score(value: T, random: Random): number; declined?: string },
): Rule<T> {
  const open = question.options.filter((option) => !option.ruledOut);
  const advise = (random: Random): Candidate[] =>
    open.map(({ id, label, value }) => ({
      answer: { picks: [id] },
      score: question.score(value, random),
      why: label,
    }));
  const declined = question.declined === undefined ? undefined : { picks: [question.declined] };
  const boxed = question.options.map((option) => ({ ...option, value: option }));
  const [picked] = yield* askOptions(
    { ...question, options: boxed, min: 1, max: 1 },
    advise,
    declined,
  );
  if (!picked) throw new Error(`"${question.topic}" has no option that can be picked.`);
  return picked.value;
}

/** From `min` to `max` options, in the order in which they were picked. */
export function pickMany<T>(question: PickingMany<T>): Rule<T[]> {
  function advise(random: Random): Candidate[] {
    const left = question.options.filter((option) => !option.ruledOut);
    const chosen = question.advise(random).flatMap((value) => {
      const index = left.findIndex((option) => option.value === value);
      return index < 0 ? [] : left.splice(index, 1);
    });
    const why = chosen.map(({ label }) => label).join(', ') || 'None';
    return [{ answer: { picks: chosen.map(({ id }) => id) }, score: 0, why }];
  }
  return askOptions(question, advise, question.min === 0 ? { picks: [] } : undefined);
}

/** Yes or no. `wise` is the answer of the computer and of the standing order `auto`. */
export function offer(
  question: Question & { yes: string; no?: string; hint?: string; wise(): boolean },
): Rule<boolean> {
  return pickOne({
    ...question,
    options: [
      { id: 'yes', label: question.yes, hint: question.hint, value: true },
      { id: 'no', label: question.no ?? 'No', value: false },
    ],
    declined: 'no',
    score: (value) => (value ? (question.wise() ? 1 : -1) : 0),
  });
}

type Amounts = Record<string, number>;

/** Shares out from `min` to `max` counters. A bin that gets none may be absent from the result. */
export function* distribute(
  question: Question & {
    bins: Bin[];
    min: number;
    max: number;
    /** What is shared out: `Nano`. */
    unit: string;
    advise(random: Random): Amounts;
  },
): Rule<Amounts> {
  const { seat, topic, text, piece, order, bins, unit } = question;
  const room = bins.reduce((total, bin) => total + bin.max, 0);
  const max = Math.min(question.max, room);
  const min = Math.min(question.min, max);

  function refusal({ amounts }: Answer): string | undefined {
    if (!amounts) return `Share out the ${unit}.`;
    let total = 0;
    for (const [id, amount] of Object.entries(amounts)) {
      const bin = bins.find((each) => each.id === id);
      if (!bin) return `That cannot take ${unit}.`;
      if (!Number.isInteger(amount) || amount < 0) return 'An amount must be a whole number.';
      if (amount > bin.max) return `${bin.label} can take at most ${bin.max}.`;
      total += amount;
    }
    if (total < min) return `Place at least ${min} ${unit}.`;
    return total > max ? `Place at most ${max} ${unit}.` : undefined;
  }

  function filled(total: number, next: (open: Bin[]) => Bin | undefined): Answer {
    const amounts: Amounts = {};
    for (let placed = 0; placed < total; placed++) {
      const bin = next(bins.filter(({ id, max: most }) => (amounts[id] ?? 0) < most));
      if (bin) amounts[bin.id] = (amounts[bin.id] ?? 0) + 1;
    }
    return { amounts };
  }

  const forced = max === 0 || min === room || (min === max && bins.length === 1);
  return yield* request<Amounts>((accept) => ({
    kind: 'ask',
    prompt: { kind: 'distribute', seat, topic, text, piece, order, bins, min, max, unit },
    declined: min === 0 ? { amounts: {} } : undefined,
    refusal,
    only: () => (forced ? filled(min, ([bin]) => bin) : undefined),
    anyAnswer: (random) => filled(random.int(min, max), (open) => random.pick(open)),
    advise: (random) => [
      { answer: { amounts: question.advise(random) }, score: 0, why: `Shares out the ${unit}` },
    ],
    accept: (answer) => accept({ ...answer.amounts }),
  }));
}
