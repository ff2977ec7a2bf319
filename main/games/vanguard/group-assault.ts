import { inches } from '../../../shared/words.ts';
import { type Action, pieceAction } from '../../engine/actions.ts';
import { pickOne } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { approach, idsOf, previewOfApproach, targetOf } from './actions/fighting.ts';
import type { Blow } from './attacks.ts';
import { type Body, bodyOf, isWithin, targetsOf } from './bodies.ts';
import { type Approach, planCharge, planEngage } from './charge.ts';
import { canTradeBlows, isPinned, opponentsOf } from './engagement.ts';
import { eachInTurn, stayAction } from './group-moves.ts';
import { GROUP_RANGE } from './group-rules.ts';
import { fight, followUp, previewOfBlow } from './melee.ts';
import { RUN_RATE } from './movement.ts';
import { BUY_DIE, dieToggle } from './power.ts';
import { sightBetween } from './sight.ts';
import type { Model, Vanguard } from './state.ts';
import { bestBlow, valueOfFight } from './tactics/blows.ts';
import { approachCandidate, candidate, meleeOptions } from './tactics/options.ts';

/** One member's part. It has no blow if its Run was not a Charge. */
interface Part {
  model: Model;
  target: Model;
  blow?: Blow;
}

interface Assault {
  battle: Vanguard;
  members: Model[];
  parts: Part[];
}

/** The first target must be in the leader's sight, and each other near one that is Engaged. */
function offTarget({ battle, members, parts }: Assault, target: Body): string | undefined {
  const bodies = members
    .filter(({ where }) => where === 'table')
    .map((model) => bodyOf(battle, model));
  const [leader] = bodies;
  if (parts.length === 0 && leader) {
    const seen =
      canTradeBlows(battle, leader, target) ||
      sightBetween(battle, leader, target).verdict !== 'blocked';
    return seen ? undefined : `${leader.model.name}, who leads, cannot see it.`;
  }
  const near = bodies
    .flatMap((body) => opponentsOf(battle, body))
    .some((each) => isWithin(target, each, GROUP_RANGE));
  return near
    ? undefined
    : `It is not within ${inches(GROUP_RANGE)} of a model that the group has Engaged.`;
}

function planPart(
  assault: Assault,
  body: Body,
  target: Body,
): { target: Body; move?: Approach } | string {
  const { battle, parts } = assault;
  if (canTradeBlows(battle, body, target)) return { target };
  if (isPinned(battle, body)) return 'It is Engaged, so it fights where it stands.';
  const refusal = offTarget(assault, target);
  if (refusal) return refusal;
  const mates = parts
    .filter((part) => part.target === target.model && part.blow?.charge)
    .map(({ model }) => bodyOf(battle, model));
  const charge = planCharge(battle, body, target, mates);
  const move =
    typeof charge === 'string'
      ? planEngage(battle, body, target, body.profile.speed * RUN_RATE, [], mates)
      : charge;
  return typeof move === 'string' ? move : { target, move };
}

/** Counted before each attack, so that a Retaliation can thin the mob. */
function mobOn({ battle, parts }: Assault, target: Model, joining?: Body): number {
  const attackers = parts.filter(
    (part) => part.target === target && part.blow && part.model.where === 'table',
  );
  const bodies = [
    ...attackers.map(({ model }) => bodyOf(battle, model)),
    ...(joining ? [joining] : []),
  ];
  return bodies.filter(({ profile }) => profile.rules['Mob Assault']).length;
}

function assaultActions(assault: Assault, body: Body, done: () => void): Action[] {
  const { battle, parts } = assault;
  const { model } = body;
  const targets = targetsOf(battle, body);
  const able = targets.some((target) => typeof planPart(assault, body, target) !== 'string');
  const action = pieceAction({
    id: 'assault',
    label: 'Assault',
    hint: 'Run into contact with this target, or attack it from where the model stands.',
    primary: true,
    toggles: [dieToggle(battle, model.side)],
    targets: () => idsOf(targets),
    plan(choice) {
      const part = planPart(assault, body, targetOf(battle, choice));
      if (typeof part === 'string') return part;
      const mob = mobOn(assault, part.target.model, body);
      return {
        ...part,
        blow: { ...part.move?.blow, mob, boughtDie: choice.toggles.includes(BUY_DIE) },
      };
    },
    preview: ({ target, move, blow }) =>
      move
        ? previewOfApproach(battle, { ...move, blow })
        : previewOfBlow(battle, body, target, blow),
    *run({ target, move, blow }) {
      done();
      const strikes = !move || ((yield* approach(battle, move)) && move.blow.charge !== undefined);
      parts.push({ model, target: target.model, blow: strikes ? blow : undefined });
    },
  });
  return [
    action,
    stayAction('Hold', done, able ? 'It must Engage an enemy if it can.' : undefined),
  ];
}

function* nextToStrike(assault: Assault, side: number, waiting: Part[]): Rule<Part> {
  const { battle } = assault;
  return yield* pickOne({
    seat: side,
    topic: 'assault-order',
    order: 'assault-order',
    text: 'Group Assault: who attacks next?',
    options: waiting.map((part) => ({
      id: part.model.id,
      label: `${part.model.name} on ${part.target.name}`,
      piece: part.model.id,
      value: part,
    })),
    score: ({ model, target, blow = {} }) =>
      valueOfFight(battle, bestBlow(battle, bodyOf(battle, model), bodyOf(battle, target), blow)),
  });
}

/** Everybody moves, then each attack is fought out, and then the victors follow up. */
export function* groupAssault(battle: Vanguard, side: number, members: Model[]): Rule {
  const assault: Assault = { battle, members, parts: [] };
  yield* eachInTurn(battle, side, members, {
    topic: 'group-assault',
    text: 'Group Assault: pick each member, and then its target.',
    actions: (body, done) => assaultActions(assault, body, done),
    advise(outlook) {
      const moves = targetsOf(battle, outlook.body).flatMap((target) => {
        const part = planPart(assault, outlook.body, target);
        return typeof part !== 'string' && part.move
          ? [approachCandidate(outlook, 'assault', part.move)]
          : [];
      });
      return [
        ...moves,
        ...meleeOptions(outlook, 'assault'),
        candidate(outlook, 'stay', -100, 'has nobody to Engage'),
      ];
    },
  });
  const victors: Model[] = [];
  let waiting = assault.parts.filter(({ blow }) => blow);
  while (waiting.length > 0) {
    const part = yield* nextToStrike(assault, side, waiting);
    const blow = { ...part.blow, mob: mobOn(assault, part.target) };
    if (yield* fight(battle, part.model, part.target, blow)) victors.push(part.model);
    waiting = waiting.filter(
      (each) => each !== part && each.model.where === 'table' && each.target.where === 'table',
    );
  }
  for (const model of victors) yield* followUp(battle, model);
}
