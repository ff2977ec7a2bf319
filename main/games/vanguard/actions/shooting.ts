import type { Odds, Preview } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { counted, inches, percent } from '../../../../shared/words.ts';
import { type Action, pieceAction, plainAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Terms } from '../activation.ts';
import { hitRollOf, oddsOf, outcomeOf } from '../attacks.ts';
import { type Body, friendsOf, rangeBetween, targetsOf } from '../bodies.ts';
import { successChances } from '../chances.ts';
import { castHeal, castOnTheSpot, oddsOfHealing, planHealing, shockwaveOf } from '../magic.ts';
import { BUY_DIE, dieToggle, shortOfPower, spendPower } from '../power.ts';
import type { Shot } from '../profile.ts';
import { previewOfPushes, SHOCKWAVE_RADIUS, windblast } from '../pushes.ts';
import { fire, isAttack, planVolley, readied, templatesOf, type Volley } from '../ranged.ts';
import { raysOf } from '../sight.ts';
import type { Vanguard } from '../state.ts';
import { explainSight, idsOf, targetOf } from './fighting.ts';
import { tiringLines } from './moves.ts';

const HIT_EFFECTS: Partial<Record<Shot['effect'], string>> = {
  'knock-down': 'knock down',
  fatigue: 'Fatigue',
  push: 'push',
};

function oddsOfVolley(battle: Vanguard, { shot, attacks: [attack] }: Volley): Odds {
  if (shot.effect === 'damage') return oddsOf(battle, attack);
  const distribution = successChances(attack.hit);
  const headline = `${percent(1 - (distribution[0] ?? 0))} to hit, and so to ${HIT_EFFECTS[shot.effect]}`;
  return { headline, unit: 'hits', distribution, rolls: [hitRollOf(attack)] };
}

function previewOfVolley(battle: Vanguard, volley: Volley, terms: Terms): Preview {
  const { shooter, shot, target, sight, attacks } = volley;
  const pushes = [1, 2, 3].map((hits) =>
    previewOfPushes(
      shot.effect === 'push' ? windblast(battle, shooter, target, hits) : [],
      counted(hits, 'hit'),
    ),
  );
  return {
    title: `${shot.name} at ${target.model.name}`,
    lines: [
      `Range ${inches(rangeBetween(shooter, target))} of ${inches(shot.range)}. ${sight.reason}.`,
      ...tiringLines(terms),
    ],
    rays: shot.needsSight || sight.verdict !== 'blocked' ? raysOf(sight, shooter, target) : [],
    areas: templatesOf(volley),
    routes: pushes.flatMap(({ routes = [] }) => routes),
    ghosts: pushes[0]?.ghosts,
    marks: attacks.slice(1).map((attack) => ({
      piece: attack.target.model.id,
      tone: attack.target.model.side === shooter.model.side ? 'warn' : 'bad',
      label: `${percent(outcomeOf(battle, attack).killed)} to kill`,
    })),
    odds: oddsOfVolley(battle, volley),
  };
}

function ringOf(body: Body, id: string, range: number): Area {
  return {
    id,
    tone: 'info',
    shape: { kind: 'circle', at: body.at, radius: range + body.width / 2 },
  };
}

/** How a Group Shoot differs: its targets must be close together, and it fires later. */
export interface Volleying {
  refusal(target: Body): string | undefined;
  declare(volley: Volley): void;
}

export interface ShotOffer {
  terms: Terms;
  /** A click on an enemy means this shot. */
  primary?: boolean;
  group?: Volleying;
}

export function shotAction(
  battle: Vanguard,
  body: Body,
  shot: Shot,
  { terms, primary, group }: ShotOffer,
): Action {
  const { side } = body.model;
  const ruledOut = terms.ruledOut ?? shortOfPower(battle, side, shot.power);
  const reach = shot.range > 0 ? `${inches(shot.range)}, ${shot.dice}D8. ` : '';
  const view = {
    id: shot.id,
    counts: shot.spell ? shot.name : 'shoot',
    label: shot.id === 'shoot' ? 'Shoot' : shot.name,
    hint: `${shot.id === 'shoot' ? `${shot.name}: ` : ''}${reach}${shot.text}`.trim(),
    cost:
      [terms.cost, shot.power > 0 && `${shot.power} Power`].filter(Boolean).join(', ') || undefined,
    ruledOut,
    group: shot.spell ? 'Spells' : undefined,
  };
  function pay(): void {
    terms.pay();
    spendPower(battle, side, shot.power, shot.name);
  }
  const aimed = {
    ...view,
    toggles: [dieToggle(battle, side, shot.power)],
    areas: (): Area[] => (primary ? [] : [ringOf(body, shot.id, shot.range)]),
  };
  if (isAttack(shot)) {
    return pieceAction({
      ...aimed,
      primary: primary && !ruledOut,
      targets: () => idsOf(targetsOf(battle, body)),
      plan(choice) {
        const target = targetOf(battle, choice);
        const volley = planVolley(battle, body, shot, target, choice.toggles.includes(BUY_DIE));
        return typeof volley === 'string' ? volley : (group?.refusal(target) ?? volley);
      },
      preview: (volley) => previewOfVolley(battle, volley, terms),
      explain(choice) {
        const target = targetOf(battle, choice);
        return explainSight(battle, readied(battle, body, shot, target), target);
      },
      *run(volley): Rule {
        pay();
        if (group) group.declare(volley);
        else yield* fire(battle, volley);
      },
    });
  }
  if (shot.effect === 'heal') {
    return pieceAction({
      ...aimed,
      targets: () => idsOf(friendsOf(battle, body)),
      plan: (choice) =>
        planHealing(battle, body, shot, targetOf(battle, choice), choice.toggles.includes(BUY_DIE)),
      preview: (healing) => ({
        rays: raysOf(healing.sight, body, healing.target),
        odds: oddsOfHealing(healing),
        lines: tiringLines(terms),
      }),
      explain: (choice) => explainSight(battle, body, targetOf(battle, choice)),
      *run(healing) {
        pay();
        yield* castHeal(battle, healing);
      },
    });
  }
  return plainAction({
    ...view,
    preview() {
      const lines = [shot.text, ...tiringLines(terms)];
      if (shot.effect !== 'shockwave') return { lines };
      return {
        ...previewOfPushes(shockwaveOf(battle, body, shot)),
        lines,
        areas: [ringOf(body, shot.id, SHOCKWAVE_RADIUS)],
      };
    },
    *run() {
      pay();
      yield* castOnTheSpot(battle, body, shot);
    },
  });
}
