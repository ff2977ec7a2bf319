import type { Preview } from '../../../../shared/preview.ts';
import type { Option } from '../../../../shared/prompt.ts';
import { type Action, type PieceChoice, pieceAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { askHero, pickCell } from '../choices.ts';
import { has } from '../keywords.ts';
import { hasPerk } from '../perks.ts';
import { crowFlies, landingsOf, occupancy } from '../position.ts';
import { figuresAround, rayOf } from '../sight.ts';
import {
  cardOf,
  classOf,
  type Exodus,
  type Gear,
  grapplersOf,
  type Infected,
  isAboard,
  type Survivor,
} from '../state.ts';
import { pointOf, terrainOf } from '../terrain.ts';
import { mindOf } from '../view/inspect.ts';
import { type Attack, previewAttack, resolveAttack } from './attack.ts';
import { blastAt, blastRefusal, explosionOf } from './blast.ts';
import { pay, termsOf } from './costs.ts';
import { type Stride, strideOf, withStride } from './steps.ts';
import {
  activeOfKind,
  canAssassinate,
  gunRefusal,
  isAdjacent,
  keepsAim,
  loadedGuns,
  shotOf,
  strikeOf,
  type Target,
  targetRefusal,
} from './weapons.ts';

export const BOTH_GUNS = 'both';
export const SECOND_GUN = 'second';

function gunToggles(battle: Exodus, hero: Survivor, together: boolean): Option[] {
  const [, second] = loadedGuns(battle, hero);
  if (!second) return [];
  const other = { id: SECOND_GUN, label: `Use the ${cardOf(battle, second).name}` };
  const both = { id: BOTH_GUNS, label: 'Both pistols', hint: 'Two dice, and a round from each.' };
  return together ? [both, other] : [other];
}

function chosenGuns(battle: Exodus, hero: Survivor, toggles: string[]): Gear[] {
  const guns = loadedGuns(battle, hero);
  if (toggles.includes(BOTH_GUNS)) return guns;
  return toggles.includes(SECOND_GUN) ? guns.slice(1) : guns.slice(0, 1);
}

/** With a step, the attack may come before or after it. No guns means melee. */
function planQuick(
  battle: Exodus,
  hero: Survivor,
  target: Target,
  guns: Gear[],
  stride: Stride,
): Attack | string {
  const [gun] = guns;
  const origins = stride.step === undefined ? [hero.at] : [stride.step, hero.at];
  const refusals = origins.map((from) => targetRefusal(battle, hero, from, target, gun));
  const open = origins.filter((_, index) => refusals[index] === undefined);
  const unseen = open.find(
    (from) => 'unit' in target && canAssassinate(battle, hero, from, target, gun),
  );
  const from = unseen ?? open[0];
  if (from === undefined) return refusals[0] ?? '';
  const danger =
    'item' in target && blastRefusal(battle, blastAt(battle, target.at), hero, stride.step);
  if (danger) return danger;
  const shots = guns.map((each) =>
    shotOf(battle, hero, each, keepsAim(battle, hero, each, target.id)),
  );
  const blows = gun ? shots : [strikeOf(battle, hero)];
  if (unseen === undefined) return { ...stride, hero, target, from, blows };
  return { ...stride, hero, target, from, blows: blows.slice(0, 1), sure: 'Assassination' };
}

interface Manner {
  id: string;
  label: string;
  counts: string;
  hint: string;
  deed: 'quick' | 'aimed' | 'melee' | 'execute';
  reason?: string | false;
  primary?: boolean;
  group?: string;
  toggles?: Option[];
  targets: Target[];
  plan(target: Target, choice: PieceChoice): Attack | string;
}

function* makeAttack(battle: Exodus, attack: Attack, { deed, counts }: Manner): Rule {
  const { hero, target, blows } = attack;
  const gun = blows[0]?.gun;
  pay(battle, hero, deed);
  if (attack.step !== undefined) battle.used(`Move & ${counts}`);
  if (deed === 'aimed' && gun) hero.turn.aim = { target: target.id, gear: gun.id };
  yield* withStride(battle, hero, attack, resolveAttack(battle, attack));
}

/** Pointing at an infected shows what it will do, as well as what can be done to it. */
function withMind(battle: Exodus, target: Target, preview: Preview): Preview {
  if (!('unit' in target)) return preview;
  const mind = mindOf(battle, target);
  const lines = [...(preview.lines ?? []), ...(mind.lines ?? [])];
  return {
    ...mind,
    ...preview,
    lines,
    routes: [...(preview.routes ?? []), ...(mind.routes ?? [])],
  };
}

function attackAction(battle: Exodus, hero: Survivor, manner: Manner): Action {
  const find = (id: string): Target | undefined => manner.targets.find((each) => each.id === id);
  return pieceAction({
    ...manner,
    ...termsOf(battle, hero, manner.deed, manner.reason),
    targets: () => manner.targets.map(({ id }) => id),
    plan(choice) {
      const target = find(choice.target);
      return target ? manner.plan(target, choice) : 'It is gone.';
    },
    explain(choice) {
      const target = find(choice.target);
      if (!target) return {};
      const figures = 'unit' in target ? figuresAround(battle, hero) : undefined;
      const rays = manner.deed === 'melee' ? [] : [rayOf(battle, hero.at, target.at, figures)];
      return withMind(battle, target, { rays });
    },
    preview: (attack) => withMind(battle, attack.target, previewAttack(battle, attack)),
    run: (attack) => makeAttack(battle, attack, manner),
  });
}

function quickFire(battle: Exodus, hero: Survivor, declared: Cell | undefined): Manner {
  return {
    id: 'quick',
    label: 'Quick fire',
    counts: 'Quick Fire',
    hint: 'One shot on the quick chart, in any direction.',
    deed: 'quick',
    reason: gunRefusal(battle, hero),
    primary: activeOfKind(battle, hero, 'melee').length === 0,
    toggles: gunToggles(battle, hero, true),
    targets: battle.state.infected,
    plan(target, { toggles, via }) {
      const stride = strideOf(battle, hero, via, declared);
      if (typeof stride === 'string') return stride;
      return planQuick(battle, hero, target, chosenGuns(battle, hero, toggles), stride);
    },
  };
}

function aimedFire(battle: Exodus, hero: Survivor): Manner {
  return {
    id: 'aimed',
    label: 'Aimed fire',
    counts: 'Aimed Fire',
    hint: 'One shot on the aimed chart. A semi auto keeps that chart for quick shots at the same target.',
    deed: 'aimed',
    reason: gunRefusal(battle, hero),
    toggles: gunToggles(battle, hero, false),
    targets: battle.state.infected,
    plan(target, { toggles }) {
      const guns = chosenGuns(battle, hero, toggles);
      const attack = planQuick(battle, hero, target, guns, {});
      if (typeof attack === 'string') return attack;
      return {
        ...attack,
        sure: undefined,
        blows: guns.map((gun) => shotOf(battle, hero, gun, true)),
      };
    },
  };
}

function melee(battle: Exodus, hero: Survivor, declared: Cell | undefined): Manner {
  const armed = activeOfKind(battle, hero, 'melee').length > 0;
  return {
    id: 'melee',
    label: armed ? 'Melee' : 'Unarmed',
    counts: 'Melee',
    hint: 'Strike an adjacent infected. It uses no ammunition.',
    deed: 'melee',
    primary: loadedGuns(battle, hero).length === 0,
    targets: battle.state.infected,
    plan(target, { via }) {
      const stride = strideOf(battle, hero, via, declared);
      return typeof stride === 'string' ? stride : planQuick(battle, hero, target, [], stride);
    },
  };
}

function execution(battle: Exodus, hero: Survivor): Manner {
  const handy =
    activeOfKind(battle, hero, 'melee').length > 0 || hasPerk(battle, hero, 'Kerb Stomp');
  return {
    id: 'execute',
    label: 'Execute',
    counts: 'Execution',
    hint: 'A certain kill of an adjacent infected that is prone, or in a grapple with another hero.',
    deed: 'execute',
    reason: !handy && gunRefusal(battle, hero) && 'It needs an active, loaded weapon.',
    targets: battle.state.infected.filter(({ prone, holding }) => prone || holding),
    plan(target) {
      if (!isAdjacent(battle, hero.at, target)) return 'It must be adjacent.';
      const byHand = handy && !targetRefusal(battle, hero, hero.at, target);
      const guns = byHand ? [] : loadedGuns(battle, hero).slice(0, 1);
      const attack = planQuick(battle, hero, target, guns, {});
      return typeof attack === 'string' ? attack : { ...attack, sure: 'Execution' };
    },
  };
}

/** A click on a fuel can means walking to it, so shooting one has buttons of its own. */
function atFuelCans(battle: Exodus, manner: Manner): Manner[] {
  const targets = battle.state.tokens.filter((token) => explosionOf(battle, token));
  if (targets.length === 0) return [];
  const hint = 'A kill result blows up a fuel can. Figures do not block the shot.';
  const label = `${manner.label} at a can`;
  return [
    { ...manner, id: `${manner.id}-can`, label, hint, group: 'Gear', primary: false, targets },
  ];
}

/** The attacks that can be combined with one square of movement. */
export function quickAttacks(battle: Exodus, hero: Survivor, declared?: Cell): Action[] {
  const quick = quickFire(battle, hero, declared);
  const manners = [quick, melee(battle, hero, declared), ...atFuelCans(battle, quick)];
  return manners.map((manner) => attackAction(battle, hero, manner));
}

export function deliberateAttacks(battle: Exodus, hero: Survivor): Action[] {
  const [aimed, execute] = [aimedFire(battle, hero), execution(battle, hero)];
  const manners = [
    aimed,
    ...(execute.targets.length > 0 ? [execute] : []),
    ...atFuelCans(battle, aimed),
  ];
  return manners.map((manner) => attackAction(battle, hero, manner));
}

function roomToSweep(battle: Exodus, hero: Survivor): Cell[] {
  const taken = occupancy(battle);
  const beside = isAboard(battle, hero)
    ? landingsOf(battle)
    : neighbours(terrainOf(battle).ways('walk'), hero.at);
  return beside.filter((cell) => !taken[cell]);
}

/** Puts a grappler down beside the hero. */
export function* throwOff(battle: Exodus, hero: Survivor, unit: Infected, cells: Cell[]): Rule {
  const friends = battle.state.survivors.filter((other) => other !== hero);
  const at = yield* pickCell(battle, {
    ...askHero(battle, hero),
    topic: 'sweep',
    text: `Choose where ${unit.name} lands.`,
    label: 'Throw it here',
    cells,
    score: (cell) => -Math.min(99, ...friends.map((friend) => crowFlies(battle, cell, friend.at))),
  });
  if (at === undefined) return;
  const path = [pointOf(battle, hero.at), pointOf(battle, at)];
  Object.assign(unit, { at, holding: null, prone: !has(classOf(battle, unit), 'Unshakeable') });
  battle.log({ kind: 'move', text: `${hero.name} throws ${unit.name} off.`, piece: unit.id, path });
}

export function sweepAction(battle: Exodus, hero: Survivor): Action {
  const grapplers = grapplersOf(battle, hero);
  return pieceAction({
    id: 'sweep',
    counts: 'Sweep',
    label: 'Sweep',
    hint: 'Throw one grappler prone onto an adjacent square, with no roll.',
    ...termsOf(
      battle,
      hero,
      'sweep',
      roomToSweep(battle, hero).length === 0 && 'No square is free.',
    ),
    targets: () => grapplers.map(({ id }) => id),
    plan: ({ target }) =>
      grapplers.find((unit) => unit.id === target && !has(classOf(battle, unit), 'Unshakeable')) ??
      'A sweep has no effect on it.',
    *run(unit) {
      pay(battle, hero, 'sweep');
      yield* throwOff(battle, hero, unit, roomToSweep(battle, hero));
    },
  });
}
