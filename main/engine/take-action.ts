import type { Answer } from '../../shared/prompt.ts';
import type { Battle } from './battle.ts';
import type { Question } from './prompts.ts';
import type { Random } from './random.ts';
import { type Action, type Candidate, type Planned, type Rule, request } from './rule.ts';

export interface ActionQuestion extends Question {
  /** The pieces that can act. */
  actors: string[];
  /** An actor's actions or, without one, the seat's own. Include those that are ruled out. */
  actions(actor: string | undefined): Action[];
  /** What a computer player would consider. At least one must be legal. It changes nothing. */
  advise(random: Random): Candidate[];
  /** The answer of the standing order `never`. */
  declined?: Answer;
}

interface Taken {
  action: Action;
  planned: Planned;
}

/** How often random play ends a turn while it could still do something. */
const EARLY_END_CHANCE = 0.15;

function randomToggles(action: Action, random: Random): string[] {
  const open = action.view.toggles?.filter((toggle) => !toggle.ruledOut) ?? [];
  return open.filter(() => random.float() < 0.3).map((toggle) => toggle.id);
}

function randomUse(action: Action, random: Random): Answer | undefined {
  const aims = action.aims(random);
  const toggles = randomToggles(action, random);
  const facing = action.view.turns ? { facing: random.int(0, 7) * 45 } : {};
  const start = random.int(0, Math.max(0, aims.length - 1));
  for (const extras of [{ toggles, ...facing }, {}]) {
    for (const aim of [...aims.slice(start), ...aims.slice(0, start)]) {
      const answer = { action: action.view.id, ...aim, ...extras };
      if (typeof action.plan(answer) !== 'string') return answer;
    }
    if (toggles.length === 0 && !action.view.turns) break;
  }
  return undefined;
}

/** Asks a seat to choose an actor, an action and its aim, and then plays that action. */
export function* takeAction(battle: Battle, question: ActionQuestion): Rule {
  const { seat, topic, text, piece, order, actors } = question;
  const selected = actors.length === 1 ? actors[0] : undefined;
  const menus = new Map<string | undefined, Action[]>();
  const plans = new WeakMap<Answer, Taken | string>();

  function actions(actor: string | undefined): Action[] {
    if (actor !== undefined && !actors.includes(actor)) return [];
    const menu = menus.get(actor) ?? question.actions(actor);
    menus.set(actor, menu);
    return menu;
  }

  function resolve(answer: Answer): Taken | string {
    if (answer.actor !== undefined && !actors.includes(answer.actor)) {
      return 'That model cannot act now.';
    }
    const action = actions(answer.actor).find(({ view }) => view.id === answer.action);
    if (!action) return 'That action is not on offer.';
    const planned = action.plan(answer);
    return typeof planned === 'string' ? planned : { action, planned };
  }

  function planOf(answer: Answer): Taken | string {
    const taken = plans.get(answer) ?? resolve(answer);
    plans.set(answer, taken);
    return taken;
  }

  function open(actor: string | undefined): Action[] {
    return actions(actor).filter(({ view }) => !view.ruledOut);
  }

  function only(): Answer | undefined {
    if (actors.length > 1) return undefined;
    const [first, second] = [undefined, ...actors].flatMap((actor) =>
      open(actor).map(({ view }) => ({ actor, view })),
    );
    if (!first || second || first.view.aim !== 'none' || first.view.toggles?.length) {
      return undefined;
    }
    return { actor: first.actor, action: first.view.id };
  }

  function anyAnswer(random: Random): Answer | undefined {
    const passes = random.float() < EARLY_END_CHANCE ? [true, false] : [false, true];
    for (const ending of passes) {
      for (const actor of random.shuffle([undefined, ...actors])) {
        const choices = open(actor).filter(({ view }) => (view.ends ?? false) === ending);
        for (const action of random.shuffle(choices)) {
          const answer = randomUse(action, random);
          if (answer) return { actor, ...answer };
        }
      }
    }
    return undefined;
  }

  const taken = yield* request<Taken>((accept) => ({
    kind: 'ask',
    prompt: { kind: 'action', seat, topic, text, piece, order, actors, selected },
    declined: question.declined,
    actions,
    only,
    anyAnswer,
    advise: (random) => question.advise(random),
    refusal(answer) {
      const plan = planOf(answer);
      return typeof plan === 'string' ? plan : undefined;
    },
    accept(answer) {
      const plan = planOf(answer);
      if (typeof plan !== 'string') accept(plan);
    },
  }));
  battle.used(taken.action.counts);
  yield* taken.planned.run();
}
