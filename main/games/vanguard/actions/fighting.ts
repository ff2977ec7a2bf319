import type { Preview } from '../../../../shared/preview.ts';
import { inches, percent } from '../../../../shared/words.ts';
import {
  type Action,
  type PieceChoice,
  pieceAction,
  plainAction,
} from '../../../engine/actions.ts';
import { type Distribution, sum } from '../../../engine/distribution.ts';
import type { Rule } from '../../../engine/rule.ts';
import { activationOf, begin, type Terms, termsOf } from '../activation.ts';
import type { Blow } from '../attacks.ts';
import { type Body, bodyOf, isInRearArc, targetsOf } from '../bodies.ts';
import { unsavedChances } from '../chances.ts';
import { type Approach, planCharge, planEngage } from '../charge.ts';
import { armourRoll, fateOf, sufferWounds } from '../damage.ts';
import { engagersOf, inBaseContact, isPinned, opponentsOf } from '../engagement.ts';
import { meleeAction, previewOfBlow } from '../melee.ts';
import { RUN_RATE } from '../movement.ts';
import { BUY_DIE, dieToggle } from '../power.ts';
import { hasClass } from '../profile.ts';
import { modify, type Test, testOf } from '../rolls.ts';
import { raysOf, sightBetween } from '../sight.ts';
import { modelOf, type Vanguard } from '../state.ts';
import { moveAlong, previewOfMove, travel } from '../travel.ts';
import { tiringLines } from './moves.ts';

const LARGE_PARTING_BLOWS = 2;

export function idsOf(bodies: Body[]): string[] {
  return bodies.map(({ model }) => model.id);
}

export function targetOf(battle: Vanguard, { target }: PieceChoice): Body {
  return bodyOf(battle, modelOf(battle, target));
}

export function explainSight(battle: Vanguard, body: Body, target: Body): Preview {
  return { rays: raysOf(sightBetween(battle, body, target), body, target) };
}

export function strikeAction(battle: Vanguard, body: Body): Action {
  const { model } = body;
  const terms = termsOf(battle, body, 'melee', 'short');
  const opponents = opponentsOf(battle, body);
  return pieceAction({
    id: 'melee',
    label: 'Melee',
    hint: 'Attack a model in contact. If it survives, it may Retaliate.',
    cost: terms.cost,
    ruledOut: terms.ruledOut ?? (opponents.length === 0 ? 'No enemy is in contact.' : undefined),
    primary: true,
    toggles: [dieToggle(battle, model.side)],
    targets: () => idsOf(opponents),
    plan(choice): { target: Body; blow: Blow } {
      const declaredBehind = activationOf(battle, model).behind === choice.target;
      return {
        target: targetOf(battle, choice),
        blow: { declaredBehind, boughtDie: choice.toggles.includes(BUY_DIE) },
      };
    },
    preview({ target, blow }) {
      const preview = previewOfBlow(battle, body, target, blow);
      return {
        ...preview,
        title: `Attack ${target.model.name}`,
        lines: [...(preview.lines ?? []), ...tiringLines(terms)],
      };
    },
    *run({ target, blow }) {
      terms.pay();
      yield* meleeAction(battle, model, target.model, blow);
    },
  });
}

export function previewOfApproach(battle: Vanguard, approach: Approach): Preview {
  const { end, target, blow, route, shifted } = approach;
  const move = previewOfMove(approach, blow.charge ? 'bad' : 'warn');
  const ghosts = [
    ...(move.ghosts ?? []),
    ...shifted.map(({ model, at, facing }) => ({ piece: model.id, at, facing })),
  ];
  const title = `${blow.charge ? 'Charge' : 'Engage'} ${target.model.name}, ${inches(route.cost)}`;
  const fight = blow.charge
    ? previewOfBlow(battle, end, target, blow)
    : { lines: ['Not a Charge: no free attack.'] };
  return { ...move, ...fight, ghosts, title };
}

/** Moves into contact. False if a fall or a jump stopped it short. */
export function* approach(battle: Vanguard, plan: Approach): Rule<boolean> {
  for (const mate of plan.shifted) moveAlong(battle, mate, [], '');
  const verb = plan.blow.charge ? 'charges' : 'moves to Engage';
  return yield* travel(battle, plan, `${plan.start.model.name} ${verb} ${plan.target.model.name}.`);
}

/** After a Break Away it may Engage any enemy but those it left. */
function approachable(battle: Vanguard, body: Body): string[] {
  const { escaping = [] } = activationOf(battle, body.model);
  return idsOf(targetsOf(battle, body)).filter((id) => !escaping.includes(id));
}

export function chargeAction(battle: Vanguard, body: Body, terms: Terms): Action {
  const { model, profile } = body;
  return pieceAction({
    id: 'charge',
    label: 'Charge',
    hint: `Run straight at an enemy in sight, up to ${inches(profile.speed * RUN_RATE)}, and attack it for free with a bonus die.`,
    cost: terms.cost,
    ruledOut: terms.ruledOut,
    primary: !terms.ruledOut,
    toggles: [dieToggle(battle, model.side)],
    targets: () => approachable(battle, body),
    plan(choice) {
      if (choice.via.length > 0) return 'A Charge takes the direct route, without waypoints.';
      const plan = planCharge(battle, body, targetOf(battle, choice));
      return typeof plan === 'string'
        ? plan
        : { ...plan, blow: { ...plan.blow, boughtDie: choice.toggles.includes(BUY_DIE) } };
    },
    preview: (plan) => previewOfApproach(battle, plan),
    explain: (choice) => explainSight(battle, body, targetOf(battle, choice)),
    *run(plan) {
      terms.pay();
      if (!(yield* approach(battle, plan))) return;
      begin(battle, model).done.push('melee');
      yield* meleeAction(battle, model, plan.target.model, plan.blow);
    },
  });
}

/** By a Walk if that is enough, and otherwise by a Run. */
export function engageAction(battle: Vanguard, body: Body, walk: Terms, run: Terms): Action {
  const { model, profile } = body;
  const gaits = [
    { terms: walk, limit: profile.speed },
    { terms: run, limit: profile.speed * RUN_RATE },
  ].filter(({ terms }) => !terms.ruledOut);
  return pieceAction({
    id: 'engage',
    label: 'Engage',
    hint: 'Walk or Run into contact by any route, without a free attack. Waypoints choose the side.',
    cost: gaits[0]?.terms.cost,
    ruledOut: gaits.length === 0 ? walk.ruledOut : undefined,
    primary: gaits.length > 0,
    group: 'More',
    targets: () => approachable(battle, body),
    plan(choice) {
      let refusal = '';
      for (const { terms, limit } of gaits) {
        const plan = planEngage(battle, body, targetOf(battle, choice), limit, choice.via);
        if (typeof plan !== 'string') return { plan, terms };
        refusal = plan;
      }
      return refusal;
    },
    preview: ({ plan, terms }) => ({
      ...previewOfApproach(battle, plan),
      lines: [
        `${terms === walk ? 'A Walk' : 'A Run'}, and not a Charge: no free attack.`,
        ...tiringLines(terms),
      ],
    }),
    *run({ plan, terms }) {
      terms.pay();
      if ((yield* approach(battle, plan)) && plan.blow.declaredBehind)
        begin(battle, model).behind = plan.target.model.id;
    },
  });
}

/** The Armour rolls for leaving each enemy that is standing and has the model in its front arc. */
function partingBlows(battle: Vanguard, body: Body): { enemy: Body; hits: number; armour: Test }[] {
  return engagersOf(battle, body)
    .filter((enemy) => inBaseContact(body, enemy) && !isInRearArc(body, enemy))
    .map((enemy) => {
      const armour = testOf(0, body.profile.armour);
      if (enemy.profile.rules['Vicious Swipe']) modify(armour, 'Vicious Swipe', -1);
      return { enemy, armour, hits: hasClass(enemy.profile, 'large') ? LARGE_PARTING_BLOWS : 1 };
    });
}

export function breakAwayAction(battle: Vanguard, body: Body): Action {
  const { model } = body;
  const terms = termsOf(battle, body, 'break-away', 'long');
  return plainAction({
    id: 'break-away',
    label: 'Break Away',
    hint: 'Make an Armour roll for each enemy in contact, two for a Large one, and then Run.',
    cost: terms.cost,
    ruledOut: isPinned(battle, body) ? terms.ruledOut : 'No standing enemy is in contact.',
    preview() {
      const blows = partingBlows(battle, body);
      const distribution = blows.reduce<Distribution>(
        (total, { hits, armour }) => sum(total, unsavedChances(hits, armour)),
        [1],
      );
      const { killed } = fateOf(battle, body, distribution, true);
      const rolls = blows.map(({ enemy, hits, armour }) => ({
        label: `${hits}D8 Armour for ${enemy.model.name}`,
        target: `${armour.target}+`,
        modifiers: armour.reasons,
      }));
      const headline = `${percent(distribution[0] ?? 0)} to leave unhurt, ${percent(killed)} to die`;
      return { odds: { headline, unit: 'wounds', distribution, rolls } };
    },
    *run() {
      terms.pay();
      battle.log({ kind: 'note', piece: model.id, text: `${model.name} tries to Break Away.` });
      const leaving = idsOf(engagersOf(battle, body));
      let wounds = 0;
      let by: Body | undefined;
      for (const { enemy, hits, armour } of partingBlows(battle, body)) {
        const unsaved = yield* armourRoll(battle, body, hits, armour, {
          by: enemy.model,
          melee: true,
        });
        wounds += unsaved;
        if (unsaved > 0) by = enemy;
      }
      yield* sufferWounds(battle, model, wounds, { by: by?.model, melee: true });
      if (model.where === 'table' && !model.down) begin(battle, model).escaping = leaving;
    },
  });
}
