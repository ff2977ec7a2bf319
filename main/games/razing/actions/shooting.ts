import type { Point } from '../../../../shared/geometry.ts';
import type { Odds, Preview } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { inches, percent } from '../../../../shared/words.ts';
import { type Action, pieceAction, plainAction, pointAction } from '../../../engine/actions.ts';
import { sum } from '../../../engine/distribution.ts';
import type { Rule } from '../../../engine/rule.ts';
import { circle } from '../../../table/footprint.ts';
import { ahead, raised } from '../../../table/plane.ts';
import { settle } from '../../../table/table.ts';
import type { Profile } from '../content/kit.ts';
import { activationOf, begin, type Pace, spend, terms } from '../rules/activation.ts';
import { testAmmo } from '../rules/ammo.ts';
import { caughtInBlast, caughtInTemplate, templateOf } from '../rules/blasts.ts';
import { mindChance } from '../rules/checks.ts';
import { tableIn } from '../rules/field.ts';
import { announce, gunsOf, has, isLoaded, note, targetsOf, uses } from '../rules/fighters.ts';
import { noiseOf, noisePreview } from '../rules/noise.ts';
import { oddsOf, woundRolls } from '../rules/odds.ts';
import { shoot } from '../rules/shooting.ts';
import {
  aimAt,
  aimAtGround,
  hitOf,
  inLineOfFire,
  isAutomatic,
  longRange,
  priorityShot,
  type Shot,
  shotChance,
  shotNeed,
  shotWounds,
  stanceOf,
} from '../rules/shots.ts';
import { raysOf, sightOf } from '../rules/sight.ts';
import type { Fight, Fighter, Target } from '../state.ts';

function paceOf(battle: Fight, fighter: Fighter, { traits }: Profile): Pace {
  if (activationOf(battle, fighter).freeShot && !traits.has('Unwieldy')) return 'Free';
  if (fighter.posture === 'pinned') return 'Double';
  if (traits.has('Unwieldy')) return has(battle, fighter, 'Suspensor') ? 'Basic' : 'Double';
  return has(battle, fighter, 'Fast Shot') ? 'Simple' : 'Basic';
}

export function shotTerms(
  battle: Fight,
  fighter: Fighter,
  gun: Profile,
): { cost: string; ruledOut?: string } {
  const priced = terms(battle, fighter, 'Shoot', paceOf(battle, fighter, gun));
  return isLoaded(fighter, gun) ? priced : { ...priced, ruledOut: `${gun.name} is Out of Ammo.` };
}

export function twinOf(battle: Fight, fighter: Fighter, gun: Profile): Profile | undefined {
  if (!gun.traits.has('Sidearm')) return undefined;
  return gunsOf(battle, fighter).find(
    (other) =>
      other.weapon !== gun.weapon && other.traits.has('Sidearm') && isLoaded(fighter, other),
  );
}

function shotOdds(battle: Fight, shot: Shot, target: Target, second?: Shot): Odds {
  const need = shotNeed(battle, shot);
  const toHit = isAutomatic(shot) ? 'automatic' : need > 6 ? '6, then Ballistic Skill' : `${need}+`;
  const rolls = [
    { label: 'To hit', target: toHit, modifiers: isAutomatic(shot) ? [] : shot.modifiers },
    ...woundRolls(battle, hitOf(battle, shot), target),
  ];
  const own = shotWounds(battle, shot, target);
  const assumes = [
    shot.profile.blast > 0 &&
      'A miss scatters clear, and no cover lies between the marker and the target.',
    shot.profile.rapid > 0 && 'Every Firepower die is rolled, and every hit goes on this target.',
    second && 'Both Sidearms fire.',
  ].filter(Boolean);
  const wounds = second ? sum(own, shotWounds(battle, second, target)) : own;
  return oddsOf(wounds, rolls, assumes.join(' ') || undefined);
}

function previewShot(battle: Fight, shot: Shot, second?: Shot): Preview {
  const { shooter, profile, target, at } = shot;
  const flames = profile.traits.has('Template');
  const marker = flames
    ? templateOf(shot)
    : profile.blast > 0
      ? circle(at, profile.blast)
      : undefined;
  const noise = noisePreview(battle, {
    ...noiseOf(battle, shooter, second ? [profile, second.profile] : [profile], at, target),
    marker,
  });
  const band = shot.range <= profile.short ? 'Short' : 'Long';
  const lines = [
    `${inches(shot.range)}, ${band} range: ${percent(shotChance(battle, shot))} to hit.`,
  ];
  const nearer = priorityShot(battle, shot)?.target;
  if (nearer) {
    lines.push(
      `${nearer.name} is nearer: pass a Cool test (${percent(mindChance(battle, shooter, 'cool'))}) or shoot there.`,
    );
  }
  const harmful = marker !== undefined && !profile.traits.has('Smoke');
  const caught = !harmful
    ? []
    : flames
      ? caughtInTemplate(battle, shot)
      : caughtInBlast(battle, at, profile.blast);
  const areas: Area[] = [];
  if (marker && flames)
    areas.push({
      id: 'template',
      tone: 'bad',
      shape: { kind: 'polygon', outline: marker.outline, z: at.z },
    });
  else if (marker)
    areas.push({ id: 'blast', tone: 'bad', shape: { kind: 'circle', at, radius: profile.blast } });
  const marks: Preview['marks'] = [
    ...caught.map((each) => ({ piece: each.target.id, tone: 'bad' as const, label: 'Caught' })),
    ...(marker ? [] : inLineOfFire(battle, shot)).map(({ id }) => ({
      piece: id,
      tone: 'warn' as const,
      label: 'Stray risk',
    })),
  ];
  return {
    title: `${profile.name} at ${target?.name ?? 'the ground'}`,
    lines: [...lines, ...noise.lines],
    rays: raysOf(shot.sight),
    areas,
    marks: [
      ...marks,
      ...noise.marks.filter(({ piece }) => !marks.some((each) => each.piece === piece)),
    ],
    odds: target && shotOdds(battle, shot, target, second),
  };
}

function* takeShot(battle: Fight, shot: Shot, second?: Shot): Rule {
  const { shooter, profile, stance } = shot;
  const pace = paceOf(battle, shooter, profile);
  if (activationOf(battle, shooter).taken.includes('Shoot')) uses(battle, shooter, 'Fast Shot');
  if (profile.traits.has('Unwieldy')) uses(battle, shooter, 'Suspensor');
  spend(battle, shooter, 'Shoot', pace);
  begin(battle, shooter).freeShot = false;
  if (stance.blind) note(battle, `${shooter.name} fires blind.`, shooter.id);
  yield* shoot(battle, shot, second?.profile);
}

function gunHint(battle: Fight, fighter: Fighter, gun: Profile): string {
  const how = fighter.posture === 'pinned' ? 'Blind Fire: shoot in any direction at -2' : 'Shoot';
  return `${how}. Range ${inches(longRange(battle, fighter, gun))}. ${[...gun.traits].join(', ')}`.trim();
}

function atTarget(battle: Fight, fighter: Fighter, gun: Profile, group?: string): Action {
  const priced = shotTerms(battle, fighter, gun);
  const twin = twinOf(battle, fighter, gun);
  const targetOf = (id: string): Target | undefined =>
    targetsOf(battle, fighter).find((each) => each.id === id);
  return pieceAction<{ shot: Shot; second?: Shot }>({
    id: `shoot:${gun.key}`,
    counts: fighter.posture === 'pinned' ? 'blind-fire' : 'shoot',
    label: gun.name,
    hint: gunHint(battle, fighter, gun),
    primary: !gun.traits.has('Grenade'),
    group,
    ...priced,
    toggles: twin && [
      { id: 'twin', label: `Also fire ${twin.name}`, hint: 'Both shots are at -1 to hit.' },
    ],
    targets: () => targetsOf(battle, fighter).map(({ id }) => id),
    plan({ target: id, toggles }) {
      const target = targetOf(id);
      if (!target) return 'That is not a target.';
      const stance = { ...stanceOf(battle, fighter), twin: toggles.includes('twin') };
      const shot = aimAt(battle, fighter, gun, target, stance);
      if (typeof shot === 'string') return shot;
      const second =
        twin && stance.twin ? aimAt(battle, fighter, twin, target, stance, shot.sight) : undefined;
      return typeof second === 'string' ? second : { shot, second };
    },
    explain({ target: id }) {
      const target = targetOf(id);
      return target ? { rays: raysOf(sightOf(battle, fighter, target)) } : {};
    },
    preview: ({ shot, second }) => previewShot(battle, shot, second),
    run: ({ shot, second }) => takeShot(battle, shot, second),
  });
}

function atGround(battle: Fight, fighter: Fighter, gun: Profile): Action {
  const range = longRange(battle, fighter, gun);
  const smoke = gun.traits.has('Smoke');
  const onFloor = (at: Point): Point => settle(tableIn(battle), at);
  return pointAction<Shot>({
    id: `lob:${gun.key}`,
    counts: smoke ? 'smoke' : 'shoot',
    label: smoke ? gun.name : `${gun.name} at the ground`,
    hint: smoke
      ? gunHint(battle, fighter, gun)
      : 'Aim at a place rather than an enemy, at -2 to hit.',
    group: 'More',
    ...shotTerms(battle, fighter, gun),
    areas: () => [
      {
        id: 'range',
        tone: 'info',
        shape: { kind: 'circle', at: fighter.at, radius: range + fighter.radius },
      },
    ],
    samples: () =>
      [0, 30, -30, 90, 180, 270].map((turn) =>
        raised(ahead(fighter.at, fighter.facing + turn, range / 2), fighter.at.z),
      ),
    plan: ({ at }) => aimAtGround(battle, fighter, gun, onFloor(at), stanceOf(battle, fighter)),
    preview: (shot) => previewShot(battle, shot),
    run: (shot) => takeShot(battle, shot),
  });
}

const GUN_BUTTONS = 2;

export function shots(battle: Fight, fighter: Fighter): Action[] {
  const guns = gunsOf(battle, fighter);
  const aimed = guns.filter(({ traits }) => !traits.has('Smoke'));
  const group = aimed.length > GUN_BUTTONS ? 'Shoot' : undefined;
  return aimed.map((gun) => atTarget(battle, fighter, gun, group));
}

export function lobs(battle: Fight, fighter: Fighter): Action[] {
  const blasts = gunsOf(battle, fighter).filter(({ blast }) => blast > 0);
  return blasts.map((gun) => atGround(battle, fighter, gun));
}

export function aim(battle: Fight, fighter: Fighter): Action {
  const priced = terms(battle, fighter, 'Aim', 'Basic');
  const late =
    activationOf(battle, fighter).points < 2 ? 'No action would be left to shoot with.' : undefined;
  return plainAction({
    id: 'aim',
    label: 'Aim',
    hint: '+1 to hit with the shot that follows.',
    cost: priced.cost,
    ruledOut: priced.ruledOut ?? late,
    *run() {
      spend(battle, fighter, 'Aim', 'Basic');
      note(battle, `${fighter.name} takes aim.`, fighter.id);
    },
  });
}

export function canReload({ traits }: Profile): boolean {
  return !traits.has('Scarce') && !traits.has('Grenade');
}

export function reloads(battle: Fight, fighter: Fighter): Action[] {
  return fighter.empty.flatMap((key) => {
    const gun = gunsOf(battle, fighter).find((each) => each.key === key || each.weapon === key);
    if (!gun || gun.traits.has('Grenade')) return [];
    const priced = terms(battle, fighter, 'Reload', 'Simple');
    return plainAction({
      id: `reload:${gun.key}`,
      counts: 'reload',
      label: `Reload ${gun.name}`,
      hint: gun.traits.has('Plentiful')
        ? 'Plentiful: it always reloads.'
        : `Pass an Ammo test on ${gun.ammo}+.`,
      cost: priced.cost,
      ruledOut: canReload(gun) ? priced.ruledOut : 'A Scarce weapon cannot be reloaded.',
      *run() {
        spend(battle, fighter, 'Reload', 'Simple');
        if (!gun.traits.has('Plentiful') && !(yield* testAmmo(battle, fighter, gun))) return;
        fighter.empty = fighter.empty.filter((each) => each !== key);
        announce(battle, fighter, 'Reloaded', `${fighter.name} reloads ${gun.name}.`);
      },
    });
  });
}
