import { bearing } from '../../../../shared/geometry.ts';
import type { Preview } from '../../../../shared/preview.ts';
import { inches, percent } from '../../../../shared/words.ts';
import { type Action, pieceAction, plainAction, pointAction } from '../../../engine/actions.ts';
import { certainly, chain, chance } from '../../../engine/distribution.ts';
import type { Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { ahead, raised } from '../../../table/plane.ts';
import { findRoute, type Route } from '../../../table/routes.ts';
import { settle } from '../../../table/table.ts';
import { activationOf, spend, terms, turnTo } from '../rules/activation.ts';
import {
  BARE_HANDS,
  type Bout,
  bestBlows,
  blowHit,
  blowNeed,
  blowWounds,
  canStrike,
  describeBlows,
} from '../rules/blows.ts';
import { type Charge, helplessNear, planCharge } from '../rules/charges.ts';
import {
  chanceOnD6,
  initiativeNeed,
  mindChance,
  rollD3,
  rollTotal,
  testInitiative,
  testMind,
} from '../rules/checks.ts';
import { engagedWith, inArc, isActive, tableIn, touching } from '../rules/field.ts';
import {
  enemiesOf,
  has,
  isDown,
  isStanding,
  movementOf,
  note,
  targetsOf,
  uses,
} from '../rules/fighters.ts';
import { haulUp } from '../rules/hits.ts';
import { coupDeGrace, partingBlows, reactionAttacks, strike } from '../rules/melee.ts';
import { asFarAs, cannotStop, journeyOf } from '../rules/moves.ts';
import { noiseOf, noisePreview } from '../rules/noise.ts';
import { oddsOf, woundRolls } from '../rules/odds.ts';
import { overwatch } from '../rules/overwatch.ts';
import { drawRoute, travel } from '../rules/travel.ts';
import { isThere } from '../rules/wounds.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { moveAction } from './moving.ts';

const CONSOLIDATION = 2;
const LONGEST_RETREAT = 6;

function coup(battle: Fight, fighter: Fighter, free: boolean): Action {
  const victims = helplessNear(battle, fighter);
  return pieceAction<Fighter>({
    id: 'coup-de-grace',
    label: 'Coup de Grace',
    hint: 'Take a Seriously Injured enemy within 1" Out of Action.',
    primary: true,
    ...(free ? { cost: 'Free' } : terms(battle, fighter, 'Coup de Grace', 'Simple')),
    targets: () => victims.map(({ id }) => id),
    plan({ target }) {
      const victim = victims.find(({ id }) => id === target);
      const faces =
        victim && (free || activationOf(battle, fighter).mayTurn || inArc(fighter, victim));
      return faces ? victim : 'That enemy is outside the vision arc.';
    },
    preview(victim) {
      const noise = noiseOf(battle, fighter, [BARE_HANDS], victim.at, victim);
      const { lines, marks } = noisePreview(battle, noise);
      return { lines: [`${victim.name} goes Out of Action.`, ...lines], marks };
    },
    *run(victim) {
      if (!free) spend(battle, fighter, 'Coup de Grace', 'Simple');
      coupDeGrace(battle, fighter, victim);
    },
  });
}

export function coups(battle: Fight, fighter: Fighter): Action[] {
  return helplessNear(battle, fighter).length > 0 ? [coup(battle, fighter, false)] : [];
}

/** With every opponent down, the victor may finish one off or move 2". */
function* pressOn(battle: Fight, fighter: Fighter): Rule {
  const [victim] = helplessNear(battle, fighter);
  const actor = fighter.id;
  const consolidate = moveAction(battle, fighter, {
    id: 'consolidate',
    label: 'Consolidate',
    hint: `Move up to ${CONSOLIDATION}".`,
    limit: CONSOLIDATION,
    primary: true,
    *run({ route, facing }) {
      yield* travel(battle, fighter, route, facing, `${fighter.name} consolidates.`);
    },
  });
  const stay = plainAction({ id: 'stay', label: 'Stay', ends: true, *run() {} });
  const finish = { actor, action: 'coup-de-grace', target: victim?.id };
  yield* takeAction(battle, {
    seat: fighter.side,
    topic: 'press-on',
    order: 'press-on',
    text: `${fighter.name} has won the fight: ${victim ? 'deliver a Coup de Grace, or ' : ''}move ${CONSOLIDATION}".`,
    piece: actor,
    actors: [actor],
    actions: (id) =>
      id ? [...(victim ? [coup(battle, fighter, true)] : []), consolidate, stay] : [],
    declined: { actor, action: 'stay' },
    advise: () => [
      { answer: finish, score: 5, why: `finishes off ${victim?.name}` },
      { answer: { actor, action: 'stay' }, score: 0, why: 'holds its ground' },
    ],
  });
}

function* fight(battle: Fight, fighter: Fighter, target: Target, bout: Bout): Rule {
  for (const enemy of enemiesOf(battle, fighter))
    if (touching(battle, fighter, enemy)) haulUp(enemy);
  yield* strike(battle, fighter, target, bout);
  yield* reactionAttacks(battle, fighter);
  if (target.kind === 'fighter' && isDown(target) && isActive(battle, fighter))
    yield* pressOn(battle, fighter);
}

function previewBout(
  battle: Fight,
  fighter: Fighter,
  target: Target,
  bout: Bout,
  reaches = 1,
): Preview {
  const { blows } = bestBlows(battle, fighter, target, bout);
  const rolls = blows.flatMap(({ profile }, index) => {
    const { need, modifiers } = blowNeed(battle, fighter, profile, target, bout);
    const toHit = {
      label: `${profile.name} to hit`,
      target: need === 1 ? 'automatic' : `${need}+`,
      modifiers,
    };
    return [
      toHit,
      ...(index === 0
        ? woundRolls(battle, blowHit(battle, fighter, profile, target, bout), target)
        : []),
    ];
  });
  const struck = blowWounds(battle, fighter, blows, target, bout);
  const wounds = chain(chance(reaches), (arrives) => (arrives === 1 ? struck : certainly(0)));
  const profiles = blows.map(({ profile }) => profile);
  const noise = noisePreview(battle, noiseOf(battle, fighter, profiles, target.at, target));
  const odds = oddsOf(
    wounds,
    rolls,
    target.kind === 'fighter' ? 'Before any parry or side-step.' : undefined,
  );
  return { lines: [describeBlows(blows), ...noise.lines], marks: noise.marks, odds };
}

function targetOf(battle: Fight, fighter: Fighter, id: string): Target | undefined {
  return targetsOf(battle, fighter).find((each) => each.id === id);
}

export function strikeable(battle: Fight, fighter: Fighter): Target[] {
  return targetsOf(battle, fighter).filter(
    (each) => (each.kind !== 'fighter' || !isDown(each)) && canStrike(battle, fighter, each),
  );
}

export function fights(battle: Fight, fighter: Fighter): Action[] {
  const targets = strikeable(battle, fighter);
  if (targets.length === 0) return [];
  const { mayTurn } = activationOf(battle, fighter);
  const action = pieceAction<Target>({
    id: 'fight',
    label: 'Fight',
    hint: 'Attack in close combat. An enemy that stays standing strikes back.',
    primary: true,
    ...terms(battle, fighter, 'Fight', 'Basic'),
    targets: () => targets.map(({ id }) => id),
    plan: ({ target }) => targetOf(battle, fighter, target) ?? 'That is not a target.',
    preview: (target) =>
      previewBout(battle, fighter, target, { turned: !mayTurn && !inArc(fighter, target) }),
    *run(target) {
      if (mayTurn) turnTo(battle, fighter, bearing(fighter.at, target.at));
      spend(battle, fighter, 'Fight', 'Basic');
      yield* fight(battle, fighter, target, {});
    },
  });
  return [action];
}

function* runCharge(battle: Fight, fighter: Fighter, { target, route, bout }: Charge): Rule {
  spend(battle, fighter, 'Charge', 'Double');
  const fearsome = target.kind === 'fighter' && !isDown(target) && uses(battle, target, 'Fearsome');
  if (fearsome && !(yield* testMind(battle, fighter, 'willpower', `to charge ${target.name}`)))
    return;
  const length = movementOf(battle, fighter) + (yield* rollD3(battle, `${fighter.name}’s charge`));
  const arrives = route.cost <= length + 1e-4;
  const run = arrives ? route : asFarAs(battle, fighter, route, length);
  const facing = bearing(run.legs.at(-1)?.to ?? fighter.at, target.at);
  const text = `${fighter.name} charges ${target.name}${arrives ? '' : ', and falls short'}.`;
  if (!(yield* travel(battle, fighter, run, facing, text))) return;
  if (!arrives) yield* overwatch(battle, fighter);
  if (!isStanding(fighter) || !isThere(target)) return;
  if (target.kind === 'fighter' && isDown(target)) {
    const [other] = engagedWith(battle, fighter);
    if (other) yield* fight(battle, fighter, other, bout);
    else if (helplessNear(battle, fighter).includes(target)) coupDeGrace(battle, fighter, target);
  } else if (canStrike(battle, fighter, target)) yield* fight(battle, fighter, target, bout);
}

function previewCharge(
  battle: Fight,
  fighter: Fighter,
  { target, route, end, chance: reaches, bout }: Charge,
): Preview {
  const helpless = target.kind === 'fighter' && isDown(target);
  const fearsome = target.kind === 'fighter' && !helpless && has(battle, target, 'Fearsome');
  const dares = fearsome ? mindChance(battle, fighter, 'willpower') : 1;
  const facing = bearing(end, target.at);
  const attack = helpless
    ? { lines: ['It ends in a Coup de Grace.'] }
    : previewBout(battle, { ...fighter, at: end, facing }, target, bout, reaches * dares);
  const lines = [`${inches(route.cost)}: ${percent(reaches)} to reach.`];
  if (fearsome) lines.push(`Fearsome: ${percent(dares)} to dare it.`);
  return {
    ...attack,
    title: `Charge ${target.name}`,
    lines: [...lines, ...(attack.lines ?? [])],
    ghosts: [{ piece: fighter.id, at: end, facing }],
    routes: [drawRoute(battle, fighter, route)],
  };
}

export function charge(battle: Fight, fighter: Fighter): Action {
  const priced = terms(battle, fighter, 'Charge', 'Double');
  return pieceAction<Charge>({
    id: 'charge',
    label: 'Charge',
    hint: `Move ${inches(movementOf(battle, fighter))} + D3 into contact, and Fight with an extra die.`,
    primary: !priced.ruledOut,
    ...priced,
    targets: () =>
      targetsOf(battle, fighter)
        .filter(({ kind }) => kind !== 'door')
        .map(({ id }) => id),
    plan({ target: id }) {
      const target = targetOf(battle, fighter, id);
      return target ? planCharge(battle, fighter, target) : 'That is not a target.';
    },
    preview: (plan) => previewCharge(battle, fighter, plan),
    run: (plan) => runCharge(battle, fighter, plan),
  });
}

export function retreat(battle: Fight, fighter: Fighter): Action {
  const closing = engagedWith(battle, fighter);
  const gets = percent(chanceOnD6(initiativeNeed(battle, fighter)));
  return pointAction<Route>({
    id: 'retreat',
    label: 'Retreat',
    hint: `Test Initiative (${gets}) to move D6" towards a place. Either way, enemies may strike first.`,
    ...terms(battle, fighter, 'Retreat', 'Basic'),
    areas: () => [
      {
        id: 'retreat',
        tone: 'warn',
        shape: { kind: 'circle', at: fighter.at, radius: LONGEST_RETREAT },
      },
    ],
    samples: () =>
      [0, 45, 90, 135, 180, 225, 270, 315].map((way) =>
        raised(ahead(fighter.at, way, 4), fighter.at.z),
      ),
    plan({ at, via }) {
      const to = settle(tableIn(battle), at);
      const route = findRoute(journeyOf(battle, fighter, LONGEST_RETREAT, { closing }), to, via);
      return (
        cannotStop(battle, fighter, to) ?? route ?? `A retreat goes ${LONGEST_RETREAT}" at most.`
      );
    },
    preview: (route) => ({
      lines: [`${gets} to get away, and then D6" along this line.`],
      routes: [drawRoute(battle, fighter, route)],
    }),
    *run(route) {
      spend(battle, fighter, 'Retreat', 'Basic', { moves: true });
      const breaks = yield* testInitiative(battle, fighter, 'to retreat');
      const before = { ...fighter.at };
      yield* partingBlows(battle, fighter);
      if (!breaks || !isStanding(fighter) || fighter.at.x !== before.x || fighter.at.y !== before.y)
        return;
      const run = asFarAs(battle, fighter, route, yield* rollTotal(battle, 'Retreat distance'));
      if (run.legs.length === 0) note(battle, `${fighter.name} cannot get clear.`, fighter.id);
      else yield* travel(battle, fighter, run, fighter.facing, `${fighter.name} retreats.`);
    },
  });
}
