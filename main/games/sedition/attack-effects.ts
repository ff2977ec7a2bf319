import { directionOf, edgeOf, xOf, yOf } from '../../grid/grid.ts';
import { canStep } from '../../grid/passages.ts';
import { trace } from '../../grid/sight.ts';
import type { Shot } from './aim.ts';
import { type EffectName, ratingOf } from './keywords.ts';
import {
  flash,
  inPlay,
  isFree,
  isLarge,
  middleOf,
  modelsIn,
  setPlace,
  single,
  traitOf,
} from './models.ts';
import { pointOf, siteOf, specialTiles } from './site.ts';
import { type Fight, give, has, type Model } from './state.ts';
import { AILMENTS, feelGravity, infect, knockDown } from './statuses.ts';
import { areaOfEffect } from './vectors.ts';
import { sight } from './ways.ts';
import { lift, remove, wound } from './wounds.ts';

/** The others that a Blast or a Beam would harm, and by how much. */
export function splashOf(battle: Fight, shot: Shot): { models: Model[]; damage: number } {
  const { attacker, target, weapon, vector } = shot;
  const [blast, beam] = [ratingOf(weapon.effects, 'Blast'), ratingOf(weapon.effects, 'Beam')];
  if (blast + beam === 0) return { models: [], damage: 0 };
  const cells = blast
    ? areaOfEffect(battle, vector.to)
    : trace(sight(battle), vector.from, vector.to).cells;
  const caught = (model: Model): boolean => model !== target && (blast > 0 || model !== attacker);
  return { models: modelsIn(battle, cells).filter(caught), damage: blast || beam };
}

/** Walls, windows and models stop it. With the Gantry's rules in play, a chasm does not. */
function knockBack(battle: Fight, { attacker, target, vector }: Shot, squares: number): void {
  const { grid } = siteOf(battle);
  const dx = xOf(grid, vector.to) - xOf(grid, vector.from);
  const dy = yOf(grid, vector.to) - yOf(grid, vector.from);
  const longest = Math.max(Math.abs(dx), Math.abs(dy));
  if (longest === 0) return;
  const unit = (part: number): number => Math.sign(part) * Math.round(Math.abs(part) / longest);
  const direction = directionOf(unit(dx), unit(dy));
  const path = [middleOf(battle, target)];
  let fell = false;
  for (let step = 0; step < squares && !fell; step++) {
    const next = target.cell + (grid.offsets[direction] ?? 0);
    const glazed = direction % 2 === 0 && edgeOf(grid, target.cell, direction)?.kind === 'window';
    if (glazed || !canStep(sight(battle), target.cell, direction)) break;
    fell = grid.ground[next] === 'chasm' && specialTiles(battle);
    if (!fell && !isFree(battle, next)) break;
    setPlace(target, single(next));
    path.push(pointOf(battle, next));
  }
  if (path.length === 1) return;
  const text = `${target.name} is thrown back.`;
  battle.log({ kind: 'move', text, piece: target.id, path, facing: target.facing });
  if (fell)
    remove(battle, target, 'killed', `${target.name} falls into the chasm.`, { by: attacker });
  else feelGravity(battle, target, attacker);
}

function engulf(battle: Fight, eater: Model, victim: Model): void {
  if (eater.engulfed || eater === victim || victim.side === null) return;
  battle.used('Engulf');
  flash(battle, victim, 'Engulfed', `${eater.name} swallows ${victim.name} whole.`);
  lift(battle, victim);
  eater.engulfed = { model: victim, damage: 0 };
}

/** What a hit does to a target that has survived its damage. */
function afflict(battle: Fight, shot: Shot): void {
  const { attacker, target, weapon } = shot;
  const rating = (name: EffectName): number =>
    inPlay(battle, target) ? ratingOf(weapon.effects, name) : 0;
  for (const { flag, name } of AILMENTS) {
    const immune = flag === 'bleeding' && traitOf(battle, target, 'Machine') > 0;
    if (!rating(name) || immune || has(target, flag)) continue;
    give(target, flag);
    flash(battle, target, name, `${target.name} suffers ${name}.`);
  }
  if (rating('Infect')) infect(battle, target, rating('Infect'));
  if (rating('Crush')) {
    target.crushedBy = attacker.side ?? undefined;
    feelGravity(battle, target, attacker);
  }
  if (isLarge(battle, target)) return;
  if (rating('Knockdown')) knockDown(battle, target);
  if (rating('Knockback')) knockBack(battle, shot, rating('Knockback'));
  if (rating('Engulf')) engulf(battle, attacker, target);
}

/** Damage, then the effects on the target, then a Blast or a Beam. */
export function applyHit(battle: Fight, shot: Shot, damage: number): void {
  const { attacker, target, weapon, vector } = shot;
  const splash = splashOf(battle, shot);
  wound(battle, target, damage, { by: attacker });
  afflict(battle, shot);
  if (ratingOf(weapon.effects, 'Blast')) {
    const at = pointOf(battle, vector.to);
    battle.log({ kind: 'effect', style: 'blast', at, radius: 1.5, text: '' });
  }
  for (const model of splash.models) {
    wound(battle, model, splash.damage, { by: attacker, source: `the ${weapon.name}` });
  }
}
