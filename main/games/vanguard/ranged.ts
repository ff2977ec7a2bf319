import { bearing } from '../../../shared/geometry.ts';
import type { Area } from '../../../shared/scene.ts';
import { inches } from '../../../shared/words.ts';
import type { Rule } from '../../engine/rule.ts';
import { cornersOf, overlaps } from '../../table/bases.ts';
import { type Footprint, nearestOnRim, polygon } from '../../table/footprint.ts';
import { ahead, distance } from '../../table/plane.ts';
import { type Attack, rangedAttack, resolveAttack, rollToHit } from './attacks.ts';
import {
  type Body,
  bodiesOf,
  bodyAt,
  bodyOf,
  heightOf,
  isInRearArc,
  isWithin,
  noRoom,
  othersOf,
  rangeBetween,
  woundsLeft,
} from './bodies.ts';
import { announce, knockDown } from './damage.ts';
import { engagersOf, turnOnTheSpot } from './engagement.ts';
import { buyDie } from './power.ts';
import type { Shot } from './profile.ts';
import { applyPushes, windblast } from './pushes.ts';
import { isSheltered, type Sight, sightBetween } from './sight.ts';
import type { Vanguard } from './state.ts';

/** A Breath reaches this far below the feet, or above the head, of the model that makes it. */
const BREATH_LEVELS = 1;

/** A legal ranged attack, with everybody that it would catch. */
export interface Volley {
  shooter: Body;
  shot: Shot;
  target: Body;
  sight: Sight;
  /** On the target first, and then on the others under a Breath or an Area Effect. */
  attacks: [Attack, ...Attack[]];
  boughtDie: boolean;
}

export function isAttack({ effect }: Shot): boolean {
  return (
    effect === 'damage' || effect === 'knock-down' || effect === 'fatigue' || effect === 'push'
  );
}

function breathTemplate(shooter: Body, target: Body, range: number): Footprint {
  const direction = bearing(shooter.at, target.at);
  const reach = distance(shooter.at, nearestOnRim(shooter.shape, target.at)) + range;
  return polygon(
    cornersOf(ahead(shooter.at, direction, reach / 2), direction, shooter.width, reach),
  );
}

/** The Height that a Breath is aimed at: the target's lowest, or as near to it as it can get. */
function breathHeight(shooter: Body, target: Body): number {
  return Math.min(
    Math.max(target.at.z + 1, shooter.at.z - BREATH_LEVELS),
    heightOf(shooter) + BREATH_LEVELS,
  );
}

function standsAt(body: Body, height: number): boolean {
  return body.at.z <= height && height <= body.at.z + body.profile.height;
}

function underBreath(battle: Vanguard, shooter: Body, target: Body, range: number): Body[] {
  const template = breathTemplate(shooter, target, range);
  return othersOf(battle, shooter).filter(
    (body) =>
      body.model !== target.model &&
      overlaps(body, template) &&
      standsAt(body, breathHeight(shooter, target)) &&
      sightBetween(battle, shooter, body).verdict !== 'blocked',
  );
}

function nearBlast(battle: Vanguard, shooter: Body, target: Body, range: number): Body[] {
  return [shooter, ...bodiesOf(battle).filter(({ model }) => model !== shooter.model)].filter(
    (body) =>
      body.model !== target.model &&
      body.at.z === target.at.z &&
      isWithin(target, body, range) &&
      !isSheltered(battle, target, body),
  );
}

/** A weapon with Reload may pivot first, which it does when it has to. */
export function readied(battle: Vanguard, body: Body, shot: Shot, target: Body): Body {
  if (!shot.rules.Reload || !isInRearArc(target, body)) return body;
  const turned = [bearing(body.at, target.at), body.facing + 180].map((facing) =>
    bodyAt(battle, body.model, body.at, facing),
  );
  return turned.find((each) => !noRoom(battle, each)) ?? body;
}

export function outOfRange(shooter: Body, shot: Shot, target: Body): string | undefined {
  if (isWithin(shooter, target, shot.range)) return undefined;
  const range = Math.ceil(rangeBetween(shooter, target) * 10) / 10;
  return `It is ${inches(range)} away, and the range is ${inches(shot.range)}.`;
}

export function planVolley(
  battle: Vanguard,
  body: Body,
  shot: Shot,
  target: Body,
  boughtDie = false,
): Volley | string {
  const shooter = readied(battle, body, shot, target);
  const tooFar = outOfRange(shooter, shot, target);
  if (tooFar) return tooFar;
  const [engager] = engagersOf(battle, target).filter(({ model }) => model !== shooter.model);
  if (engager) return `It is Engaged with ${engager.model.name}.`;
  if (target.model.inert && shot.effect !== 'damage') return `${shot.name} does nothing to it.`;
  const { Breath: breath, area } = shot.rules;
  if (breath && !standsAt(target, breathHeight(shooter, target)))
    return 'It is too far above or below for a Breath.';
  const sight = sightBetween(battle, shooter, target);
  if (shot.needsSight && sight.verdict === 'blocked') return `${sight.reason}.`;

  const first = rangedAttack(shooter, target, shot, {
    clear: sight.verdict === 'clear' && !breath,
    boughtDie,
  });
  const breathed = breath ? underBreath(battle, shooter, target, shot.range) : [];
  const others = [
    ...breathed.map((victim) => rangedAttack(shooter, victim, shot, { clear: false })),
    ...(area
      ? nearBlast(battle, shooter, target, area.range).map((victim) =>
          rangedAttack(shooter, victim, area, { clear: false, from: target }),
        )
      : []),
  ].filter((attack) => woundsLeft(attack.target) > 0);
  return { shooter, shot, target, sight, attacks: [first, ...others], boughtDie };
}

export function templatesOf({ shooter, shot, target }: Volley): Area[] {
  const areas: Area[] = [];
  if (shot.rules.Breath) {
    const { outline } = breathTemplate(shooter, target, shot.range);
    areas.push({
      id: 'breath',
      tone: 'bad',
      label: 'Breath',
      shape: { kind: 'polygon', outline, z: target.at.z },
    });
  }
  if (shot.rules.area) {
    const radius = shot.rules.area.range + target.width / 2;
    areas.push({
      id: 'area-effect',
      tone: 'bad',
      label: 'Area Effect',
      shape: { kind: 'circle', at: target.at, radius },
    });
  }
  return areas;
}

function* strike(battle: Vanguard, { effect }: Shot, attack: Attack): Rule {
  const { model } = attack.target;
  if (effect === 'damage') return yield* resolveAttack(battle, attack);
  const hits = yield* rollToHit(battle, attack);
  if (hits === 0 || model.inert) return;
  if (effect === 'knock-down') yield* knockDown(battle, model);
  if (effect === 'push') {
    yield* applyPushes(
      battle,
      windblast(battle, attack.attacker, bodyOf(battle, model), hits),
      attack.attacker.model,
    );
  }
  if (effect === 'fatigue') {
    model.fatigued = true;
    announce(battle, model, 'Fatigued', `${model.name} is stunned, and so Fatigued.`);
  }
}

/** Plans afresh, since in a Group Shoot the table may have changed since the target was declared. */
export function* fire(battle: Vanguard, declared: Volley): Rule {
  const {
    shot,
    shooter: { model },
    target: { model: victim },
  } = declared;
  if (model.where !== 'table' || model.down) return;
  const target = bodyOf(battle, victim);
  const plan = (die: boolean): Volley | string =>
    planVolley(battle, bodyOf(battle, model), shot, target, die);
  let volley =
    victim.where === 'table' && woundsLeft(target) > 0 ? plan(false) : 'Its target is gone.';
  if (typeof volley !== 'string' && declared.boughtDie && buyDie(battle, model.side))
    volley = plan(true);
  if (typeof volley === 'string') {
    return battle.log({
      kind: 'note',
      piece: model.id,
      text: `${model.name} loses its shot. ${volley}`,
    });
  }
  turnOnTheSpot(battle, volley.shooter);
  const verb = shot.spell
    ? `casts ${shot.name} at ${victim.name}`
    : `shoots at ${victim.name} (${shot.name})`;
  const style = shot.rules.Breath ? 'flame' : shot.style;
  battle.log({
    kind: 'attack',
    text: `${model.name} ${verb}.`,
    piece: model.id,
    target: victim.id,
    at: victim.at,
    style,
  });
  const { area } = shot.rules;
  if (area)
    battle.log({ kind: 'effect', text: '', style: 'blast', at: victim.at, radius: area.range });
  for (const attack of volley.attacks) {
    if (attack.target.model.where === 'table') yield* strike(battle, shot, attack);
  }
}
