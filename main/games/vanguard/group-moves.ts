import { inches } from '../../../shared/words.ts';
import { type Action, plainAction } from '../../engine/actions.ts';
import { pickOne } from '../../engine/prompts.ts';
import type { Candidate, Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import { brace } from './actions/menu.ts';
import { walkAction } from './actions/moves.ts';
import { shotAction } from './actions/shooting.ts';
import { FREE, type Terms } from './activation.ts';
import { type Body, bodyOf, isWithin } from './bodies.ts';
import { GROUP_RANGE } from './group-rules.ts';
import { type Move, placesAround, planMove } from './movement.ts';
import { fire, isAttack, type Volley } from './ranged.ts';
import type { Model, Vanguard } from './state.ts';
import { candidate, moveOptions, shotOptions } from './tactics/options.ts';
import { type Outlook, outlookOf } from './tactics/places.ts';

interface Round {
  topic: string;
  text: string;
  /** `done` must be called by whichever action is taken. */
  actions(body: Body, done: () => void): Action[];
  advise(outlook: Outlook): Candidate[];
}

/** Each member acts once, in the order that the player likes. */
export function* eachInTurn(battle: Vanguard, seat: number, members: Model[], round: Round): Rule {
  const waiting = new Set(members.filter(({ where, down }) => where === 'table' && !down));
  while (waiting.size > 0) {
    const bodies = [...waiting].map((model) => bodyOf(battle, model));
    yield* takeAction(battle, {
      seat,
      topic: round.topic,
      text: round.text,
      actors: bodies.map(({ model }) => model.id),
      actions(actor) {
        const body = bodies.find(({ model }) => model.id === actor);
        if (!body) return [];
        return round.actions(body, () => {
          waiting.delete(body.model);
        });
      },
      advise: () => bodies.flatMap((body) => round.advise(outlookOf(battle, body))),
    });
  }
}

export function stayAction(label: string, done: () => void, ruledOut?: string): Action {
  return plainAction({
    id: 'stay',
    label,
    ruledOut,
    *run() {
      done();
    },
  });
}

export function* groupDefence(battle: Vanguard, side: number, members: Model[]): Rule {
  const settled: Model[] = [];
  function strays(end: Body): string | undefined {
    for (const model of members) {
      if (model === end.model || model.where !== 'table') continue;
      const other = bodyOf(battle, model);
      const catchesUp = settled.includes(model) ? 0 : other.profile.speed;
      if (!isWithin(end, other, GROUP_RANGE + catchesUp))
        return `It must end within ${inches(GROUP_RANGE)} of ${model.name}.`;
    }
    return undefined;
  }
  function waysToKeepUp(body: Body): Move[] {
    const allowance = { inches: body.profile.speed };
    return placesAround(battle, body, allowance.inches)
      .map((at) => planMove(battle, body, { at }, allowance))
      .filter((move) => typeof move !== 'string')
      .filter((move) => !strays(move.end));
  }
  yield* eachInTurn(battle, side, members, {
    topic: 'group-defence',
    text: `Group Defence: Walk each member, to end within ${inches(GROUP_RANGE)} of the others.`,
    actions(body, done) {
      function pay(): void {
        settled.push(body.model);
        done();
      }
      // A member that cannot keep up with the others Braces where it is.
      const mustMove = strays(body) && waysToKeepUp(body).length > 0 ? strays(body) : undefined;
      return [
        walkAction(battle, body, { pay }, ({ end }) => strays(end)),
        stayAction('Brace here', pay, mustMove),
      ];
    },
    advise(outlook) {
      const { body } = outlook;
      const catchUps = strays(body) ? waysToKeepUp(body) : [];
      return [
        ...moveOptions(outlook, 'walk', { inches: body.profile.speed }),
        ...catchUps.map(({ end }) =>
          candidate(outlook, 'walk', -50, 'keeps up', { at: end.at, facing: end.facing }),
        ),
        candidate(outlook, 'stay', 0, 'Braces where it is'),
      ];
    },
  });
  for (const model of members) {
    if (model.where === 'table' && !model.down) brace(battle, bodyOf(battle, model));
  }
}

/** Returns those that moved. */
function* walkTogether(
  battle: Vanguard,
  side: number,
  members: Model[],
  thenShoot: boolean,
): Rule<Model[]> {
  const moved: Model[] = [];
  yield* eachInTurn(battle, side, members, {
    topic: 'group-walk',
    text: 'Group Shoot: each member may Walk.',
    actions(body, done) {
      function pay(): void {
        moved.push(body.model);
        done();
      }
      return [walkAction(battle, body, { pay }), stayAction('Stay put', done)];
    },
    advise(outlook) {
      const { speed, shots } = outlook.body.profile;
      const then = thenShoot ? shots.filter(isAttack) : [];
      const standing = Math.max(
        0,
        ...then.flatMap((shot) => shotOptions(outlook, shot)).map(({ score }) => score),
      );
      const quick = then.filter(({ length }) => length === 'short');
      return [
        ...moveOptions(outlook, 'walk', { inches: speed }, quick),
        candidate(outlook, 'stay', standing, 'stays put'),
      ];
    },
  });
  return moved;
}

/** Every target is declared before any die is rolled. */
function* shootTogether(
  battle: Vanguard,
  side: number,
  members: Model[],
  moved: Model[],
): Rule<Volley[]> {
  const volleys: Volley[] = [];
  function refusal(target: Body): string | undefined {
    const far = volleys.find((volley) => !isWithin(target, volley.target, GROUP_RANGE));
    return far && `It is not within ${inches(GROUP_RANGE)} of ${far.target.model.name}.`;
  }
  yield* eachInTurn(battle, side, members, {
    topic: 'group-targets',
    text: `Group Shoot: declare each member’s target, all within ${inches(GROUP_RANGE)} of each other.`,
    actions(body, done) {
      function declare(volley: Volley): void {
        volleys.push(volley);
        done();
      }
      const offers = body.profile.shots.filter(isAttack).map((shot) => {
        const slow = shot.length === 'long' && moved.includes(body.model);
        const terms: Terms = slow
          ? { ...FREE, ruledOut: 'It has Walked, and this is a long action.' }
          : FREE;
        return { shot, terms };
      });
      const usual = offers.find(({ terms }) => !terms.ruledOut);
      return [
        ...offers.map((offer) =>
          shotAction(battle, body, offer.shot, {
            terms: offer.terms,
            primary: offer === usual,
            group: { refusal, declare },
          }),
        ),
        stayAction('Hold fire', done),
      ];
    },
    advise: (outlook) => [
      ...outlook.body.profile.shots
        .filter(isAttack)
        .flatMap((shot) => shotOptions(outlook, shot, outlook.body, Infinity)),
      candidate(outlook, 'stay', 0, 'holds its fire'),
    ],
  });
  for (const volley of volleys) yield* fire(battle, volley);
  return volleys;
}

export function* groupShoot(battle: Vanguard, side: number, members: Model[]): Rule {
  const walkFirst = yield* pickOne({
    seat: side,
    topic: 'group-order',
    text: 'Group Shoot: which comes first?',
    options: [
      { id: 'shoot', label: 'Shoot, then Walk', value: false },
      { id: 'walk', label: 'Walk, then Shoot', value: true },
    ],
    score: (walk) => (walk ? 0 : 1),
  });
  if (walkFirst) {
    const moved = yield* walkTogether(battle, side, members, true);
    yield* shootTogether(battle, side, members, moved);
    return;
  }
  const volleys = yield* shootTogether(battle, side, members, []);
  const busy = volleys
    .filter(({ shot }) => shot.length === 'long')
    .map(({ shooter }) => shooter.model);
  yield* walkTogether(
    battle,
    side,
    members.filter((model) => !busy.includes(model)),
    false,
  );
}
