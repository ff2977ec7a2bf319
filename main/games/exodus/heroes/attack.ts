import type { Preview } from '../../../../shared/preview.ts';
import { entryOf } from '../../../content/lookup.ts';
import { certainly } from '../../../engine/distribution.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { angleTo } from '../position.ts';
import { figuresAround, rayOf } from '../sight.ts';
import { cardOf, type Exodus, type Survivor, takeOut } from '../state.ts';
import { pointOf } from '../terrain.ts';
import { blastAt, explode, explosionOf, previewBlast } from './blast.ts';
import { type Blow, landBlows, oddsOf, rollBlows, wound } from './blows.ts';
import { previewStride, type Stride } from './steps.ts';
import { activeOfKind, type Target } from './weapons.ts';

export interface Attack extends Stride {
  hero: Survivor;
  target: Target;
  /** The square that it is made from: before the step, or after it. */
  from: Cell;
  blows: Blow[];
  /** It scores a kill without a roll. */
  sure?: 'Execution' | 'Assassination';
}

function nameOf({ content }: Exodus, target: Target): string {
  return 'unit' in target ? target.name : `the ${entryOf(content.items, target.item).name}`;
}

export function previewAttack(battle: Exodus, attack: Attack): Preview {
  const { hero, target, from, blows, sure } = attack;
  const unit = 'unit' in target ? target : undefined;
  const certain = {
    headline: `${sure}: a certain kill`,
    unit: 'kill points',
    distribution: certainly(1),
    rolls: [],
  };
  const guns = blows.flatMap(({ gun }) => gun ?? []);
  const lines = guns.map(
    (gun) => `${cardOf(battle, gun).name}: ${gun.rounds - 1} left after this shot.`,
  );
  if (attack.step !== undefined)
    lines.unshift(from === attack.step ? 'Steps, then attacks.' : 'Attacks, then steps.');
  return {
    ...previewStride(battle, hero, attack),
    ...(unit ? {} : previewBlast(battle, blastAt(battle, target.at))),
    rays:
      guns.length > 0 ? [rayOf(battle, from, target.at, unit && figuresAround(battle, hero))] : [],
    odds: sure ? certain : oddsOf(battle, hero, blows, unit),
    lines,
  };
}

function announce(battle: Exodus, { hero, target, blows, sure }: Attack): void {
  const guns = blows.flatMap(({ gun }) => gun ?? []);
  const weapons = guns.length > 0 ? guns : activeOfKind(battle, hero, 'melee');
  for (const gun of guns) gun.rounds--;
  for (const gear of weapons) battle.used(cardOf(battle, gear).name);
  if (guns.length > 1) battle.used('Dual wielding');
  if (weapons.length === 0 && sure) battle.used(sure === 'Execution' ? 'Kerb Stomp' : 'Snap');
  hero.turn.used = [...new Set([...hero.turn.used, ...weapons.map(({ id }) => id)])];
  if (target.at !== hero.at) hero.facing = angleTo(battle, hero.at, target.at);
  const plain = guns.length > 0 ? 'fires at' : 'strikes at';
  const verb = sure ? { Execution: 'executes', Assassination: 'assassinates' }[sure] : plain;
  battle.log({
    kind: 'attack',
    style: guns.length > 0 ? 'bullet' : 'melee',
    text: `${hero.name} ${verb} ${nameOf(battle, target)}.`,
    piece: hero.id,
    target: target.id,
    at: pointOf(battle, target.at),
  });
}

export function* resolveAttack(battle: Exodus, attack: Attack): Rule {
  const { hero, target, blows, sure } = attack;
  announce(battle, attack);
  if (hero.turn.aim?.target !== target.id) hero.turn.aim = null;
  if (sure === 'Assassination') battle.used(sure);
  if ('unit' in target) {
    if (sure) wound(battle, hero, target, 1);
    else yield* landBlows(battle, hero, blows, target);
    return;
  }
  const shots = blows.map((blow) => ({ ...blow, chart: { kill: blow.chart.kill } }));
  const outcomes = yield* rollBlows(battle, hero, shots, nameOf(battle, target));
  const explosion = explosionOf(battle, target);
  if (!explosion || !outcomes.includes('kill')) return;
  takeOut(battle.state.tokens, target);
  battle.used(explosion.name);
  yield* explode(battle, hero, blastAt(battle, target.at), explosion);
}
