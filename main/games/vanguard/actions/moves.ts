import type { Preview } from '../../../../shared/preview.ts';
import type { Area, Tone } from '../../../../shared/scene.ts';
import { capitalised, inches } from '../../../../shared/words.ts';
import { type Action, type PointChoice, pointAction } from '../../../engine/actions.ts';
import { distance, TOLERANCE } from '../../../table/plane.ts';
import { reach } from '../../../table/reach.ts';
import type { Terms } from '../activation.ts';
import { fieldOf } from '../battlefield.ts';
import { type Body, enemiesOf } from '../bodies.ts';
import { obstaclesNear } from '../engagement.ts';
import { type Allowance, DARE, type Move, placesAround, planMove, routesOf } from '../movement.ts';
import { touches } from '../objectives.ts';
import { sightBetween } from '../sight.ts';
import type { Vanguard } from '../state.ts';
import { previewOfMove, travel } from '../travel.ts';

export interface MoveSpec {
  id: string;
  label: string;
  hint: string;
  /** For the log: `walks`. */
  verb: string;
  tone: Tone;
  allowance: Allowance;
  /** Its reach is drawn from this far out, where a shorter move covers the rest. */
  beyond?: number;
  terms: Terms;
  refusal?(move: Move): string | undefined;
}

export function tiringLines({ tiring }: Terms): string[] {
  return tiring ? ['A Fatigue Action: the model will be Fatigued.'] : [];
}

function seenBy(clear: number, covered: number): string {
  const ways = [
    clear > 0 && `in the open to ${clear}`,
    covered > 0 && `in cover from ${covered}`,
  ].filter(Boolean);
  if (ways.length === 0) return 'No enemy sees it there.';
  return `${capitalised(ways.join(', '))} ${(covered || clear) === 1 ? 'enemy' : 'enemies'}.`;
}

/** More than a warband holds. On a table with more, a hover checks only the nearest, to stay quick. */
const MOST_WATCHERS = 20;

function arrivalOf(battle: Vanguard, end: Body, terms: Terms): Preview {
  const enemies = enemiesOf(battle, end);
  const nearest = enemies
    .toSorted((a, b) => distance(a.at, end.at) - distance(b.at, end.at))
    .slice(0, MOST_WATCHERS);
  const marks = enemies
    .filter((enemy) => nearest.includes(enemy))
    .flatMap((enemy): NonNullable<Preview['marks']> => {
      const { verdict } = sightBetween(battle, enemy, end);
      if (verdict === 'blocked') return [];
      return [{ piece: enemy.model.id, tone: verdict === 'clear' ? 'bad' : 'warn' }];
    });
  const clear = marks.filter(({ tone }) => tone === 'bad').length;
  const lines = [
    ...battle.state.objectives
      .filter((objective) => touches(end, objective))
      .map(({ name }) => `In contact with ${name}.`),
    ...obstaclesNear(battle, end)
      .slice(0, 1)
      .map(({ name }) => `Defends the obstacle: ${name}.`),
    seenBy(clear, marks.length - clear),
    ...(enemies.length > MOST_WATCHERS ? [`Only the nearest ${MOST_WATCHERS} are counted.`] : []),
    ...tiringLines(terms),
  ];
  return { marks, lines };
}

function bandsOf(
  battle: Vanguard,
  body: Body,
  { id, tone, allowance, beyond = 0 }: MoveSpec,
): Area[] {
  const [, band = []] = reach(routesOf(battle, body, allowance), [
    beyond > 0 ? beyond : -2 * TOLERANCE,
    allowance.inches,
  ]);
  return band.map((shape) => ({ id: `${id}-${shape.z}`, shape, tone }));
}

export function moveAction(battle: Vanguard, body: Body, spec: MoveSpec): Action {
  const { id, label, hint, verb, tone, allowance, terms } = spec;
  const aloft = body.level > 0 && !body.profile.rules.Fly && fieldOf(battle).decks.length > 0;
  const dare = {
    id: DARE,
    label: 'Jump or fall',
    hint: 'Lets the route jump gaps, and drop further than is safe.',
  };
  function plan(choice: PointChoice): Move | string {
    const daring = choice.toggles.includes(DARE);
    const move = planMove(battle, body, choice, { ...allowance, daring });
    if (typeof move !== 'string') return spec.refusal?.(move) ?? move;
    const risky =
      aloft &&
      !daring &&
      typeof planMove(battle, body, choice, { ...allowance, daring: true }) !== 'string';
    return risky ? `It can get there only with "${dare.label}" switched on.` : move;
  }
  return pointAction({
    id,
    label,
    hint,
    cost: terms.cost,
    ruledOut: terms.ruledOut,
    primary: !terms.ruledOut,
    turns: true,
    toggles: aloft ? [dare] : undefined,
    samples: () => [
      ...battle.state.objectives.map(({ at }) => at),
      ...placesAround(battle, body, allowance.inches),
      body.at,
    ],
    plan,
    preview: (move) => ({
      title: `${label} ${inches(move.route.cost)} of ${inches(allowance.inches)}`,
      ...previewOfMove(move, tone),
      ...arrivalOf(battle, move.end, terms),
    }),
    areas: () => bandsOf(battle, body, spec),
    *run(move) {
      terms.pay();
      const { name } = body.model;
      yield* travel(
        battle,
        move,
        move.route.cost > 0
          ? `${name} ${verb} ${inches(move.route.cost)}.`
          : `${name} turns on the spot.`,
      );
    },
  });
}

export function walkAction(
  battle: Vanguard,
  body: Body,
  terms: Terms,
  refusal?: MoveSpec['refusal'],
): Action {
  const { speed } = body.profile;
  const hint = `Move up to ${inches(speed)} and face any way.`;
  return moveAction(battle, body, {
    id: 'walk',
    label: 'Walk',
    hint,
    verb: 'walks',
    tone: 'good',
    allowance: { inches: speed },
    terms,
    refusal,
  });
}
