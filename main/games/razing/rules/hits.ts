import { bearing } from '../../../../shared/geometry.ts';
import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { ahead, distance, distanceToSegment } from '../../../table/plane.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { rollD3, rollTotal, succeeds, testInitiative, testMind } from './checks.ts';
import { pin, teeter } from './falling.ts';
import { isActive, within } from './field.ts';
import { announce, is, isStanding, kitOf, mark, onTable, uses } from './fighters.ts';
import { takeFleshWound } from './injury.ts';
import { shove } from './shoves.ts';
import { exposureTo, eyeOf } from './sight.ts';
import { bears, type Hit, isThere, wound } from './wounds.ts';

const KNOCKBACK_DISTANCE = 1;
const CATCHES_FIRE = 4;
const RAD_SICKNESS = 4;
const IMPALES = 3;

function* pinByFire(battle: Fight, hit: Hit, fighter: Fighter): Rule {
  const harmless = bears(hit, fighter, 'Gas') || bears(hit, fighter, 'Flash');
  if (hit.melee || harmless || !isActive(battle, fighter) || is(fighter, 'Unflinching')) return;
  const steely = uses(battle, fighter, 'Nerves of Steel');
  if (steely && (yield* testMind(battle, fighter, 'cool', 'to stay standing'))) return;
  yield* pin(battle, fighter);
}

/** Returns whether something stopped the fighter, which makes the hit worse. */
function* knockBack(battle: Fight, hit: Hit, fighter: Fighter): Rule<boolean> {
  const need = kitOf(battle, fighter).stats.strength;
  const struck =
    hit.face === undefined
      ? yield* succeeds(battle, { text: 'Knockback', need })
      : hit.face >= need;
  if (!struck) return false;
  const facing = bearing(hit.from, fighter.at);
  const moved = yield* shove(
    battle,
    fighter,
    facing,
    KNOCKBACK_DISTANCE,
    `${fighter.name} is knocked back.`,
  );
  const { by } = hit;
  if (hit.melee && by && moved.length > 0 && !moved.brink) {
    const text = `${by.name} has knocked ${fighter.name} back.`;
    const question = { seat: by.side, topic: 'follow', order: 'follow-up', text, piece: by.id };
    if (yield* offer({ ...question, yes: 'Follow', no: 'Stay', wise: () => true })) {
      yield* shove(battle, by, facing, moved.length, '');
    }
  }
  return moved.blocked;
}

function* drag(battle: Fight, by: Fighter, fighter: Fighter): Rule {
  const text = `Drag ${fighter.name} towards ${by.name}?`;
  const question = { seat: by.side, topic: 'drag', order: 'follow-up', text, piece: fighter.id };
  if (!(yield* offer({ ...question, yes: 'Drag', wise: () => true }))) return;
  const need = kitOf(battle, fighter).stats.strength;
  if (!(yield* succeeds(battle, { text: 'Drag', need, side: by.side }))) return;
  const length = yield* rollD3(battle, 'Distance dragged');
  const facing = bearing(fighter.at, by.at);
  const end = ahead(fighter.at, facing, length);
  const swept = onTable(battle)
    .filter((each) => each !== by && each.at.z === fighter.at.z)
    .filter((each) => distance(each.at, by.at) <= distance(fighter.at, by.at))
    .filter((each) => distanceToSegment(each.at, fighter.at, end) < each.radius + fighter.radius)
    .sort((a, b) => distance(a.at, by.at) - distance(b.at, by.at));
  for (const each of swept) {
    const slack = Math.max(0, distance(each.at, fighter.at) - each.radius - fighter.radius);
    yield* shove(battle, each, facing, length - slack, `${each.name} is dragged along.`);
  }
}

function* blind(battle: Fight, fighter: Fighter, condition: 'Blind' | 'Blinded'): Rule {
  if (yield* testInitiative(battle, fighter, 'to look away')) return;
  if (!fighter.ready && condition === 'Blind') mark(fighter, 'Dazed');
  fighter.ready = false;
  mark(fighter, condition);
  announce(battle, fighter, condition, `${fighter.name} is blinded.`);
}

/** What a hit does to a fighter who is still on the table. */
function* afterEffects(battle: Fight, hit: Hit, fighter: Fighter): Rule {
  const { traits } = hit.profile;
  if (traits.has('Concussion')) mark(fighter, 'Concussed');
  if (traits.has('Disarm') && hit.face === 6) mark(fighter, 'Disarmed');
  if (traits.has('Entangle') && hit.face === 6) mark(fighter, 'Entangled');
  if (traits.has('Flash')) yield* blind(battle, fighter, 'Blind');
  if (traits.has('Blinding')) yield* blind(battle, fighter, 'Blinded');
  if (traits.has('Blaze') && !is(fighter, 'Ablaze')) {
    const words: [string, string] = ['it catches', 'it does not catch'];
    if (yield* succeeds(battle, { text: `Fire on ${fighter.name}`, need: CATCHES_FIRE, words })) {
      mark(fighter, 'Ablaze');
      battle.log({ kind: 'effect', style: 'fire', at: fighter.at, label: 'Ablaze', text: '' });
    }
  }
  if (
    traits.has('Rad-phage') &&
    (yield* succeeds(battle, { text: 'Rad-phage', need: RAD_SICKNESS }))
  ) {
    takeFleshWound(battle, fighter, hit.by);
  }
  if (traits.has('Drag') && hit.by && isThere(fighter)) yield* drag(battle, hit.by, fighter);
}

function* impale(battle: Fight, hit: Hit, pierced: Fighter): Rule {
  const { by, profile } = hit;
  if (!by || hit.melee) return;
  const end = ahead(by.at, bearing(by.at, pierced.at), profile.long + by.radius);
  const [next] = onTable(battle)
    .filter((each) => distance(by.at, each.at) > distance(by.at, pierced.at) && each !== pierced)
    .filter((each) => distanceToSegment(each.at, pierced.at, end) <= 1 + each.radius)
    .filter((each) => within(by, each, profile.long) && exposureTo(battle, eyeOf(by), each).seen)
    .sort((a, b) => distance(by.at, a.at) - distance(by.at, b.at));
  if (!next) return;
  if (!(yield* succeeds(battle, { text: `The shot carries on at ${next.name}`, need: IMPALES })))
    return;
  const might = [...(hit.might ?? []), { name: 'Impale', value: -1 }];
  yield* resolveHit(battle, { ...hit, might, face: undefined }, next);
}

/** One hit, from pinning to the weapon's last trait. */
export function* resolveHit(battle: Fight, hit: Hit, target: Target): Rule {
  if (!isThere(target)) return;
  if (target.kind !== 'fighter') {
    yield* wound(battle, hit, target);
    return;
  }
  yield* pinByFire(battle, hit, target);
  const upright = isStanding(target);
  const pushes = bears(hit, target, 'Knockback') && isThere(target);
  const crushed = pushes && (yield* knockBack(battle, hit, target));
  const rolls = bears(hit, target, 'Scattershot')
    ? yield* rollTotal(battle, 'Scattershot wound rolls')
    : 1;
  let pierced = false;
  for (let count = 0; count < rolls; count++) {
    if (yield* wound(battle, { ...hit, extraDamage: Number(crushed) }, target)) pierced = true;
  }
  if (upright && target.posture === 'injured') yield* teeter(battle, target);
  if (isThere(target)) yield* afterEffects(battle, hit, target);
  if (pierced && bears(hit, target, 'Impale')) yield* impale(battle, hit, target);
}

/** A Pinned fighter whom an enemy reaches stands up to meet it. */
export function haulUp(fighter: Fighter): void {
  if (fighter.posture !== 'pinned') return;
  fighter.posture = 'standing';
  mark(fighter, 'Off Balance');
}
