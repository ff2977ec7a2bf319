import { percent } from '../../../shared/words.ts';
import { pickOne } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { opponentOf } from '../../engine/vocabulary.ts';
import { distanceAt, distances } from '../../grid/distance.ts';
import type { Cell } from '../../grid/grid.ts';
import { aim, isRanged, type Shot } from './aim.ts';
import { isAttackAbility, RANGES } from './cards.ts';
import { pickCell } from './choices.ts';
import { ABILITIES, type AbilityName } from './keywords.ts';
import { enemiesOf, flash, inPlay, knows, middleOf, placeAt, setPlace, unitOf } from './models.ts';
import { cellsWithin, rangeOf, siteOf } from './site.ts';
import { best, type Fight, give, has, type Model, ORDERS, type Place } from './state.ts';
import { feelGravity, isPinned } from './statuses.ts';
import { strike } from './strike.ts';
import { quickProspect, shotWorth } from './tactics/worth.ts';
import { viewpoint } from './vectors.ts';
import { air, touches } from './ways.ts';

const SPRING_HEELED_MOVE = 6;

/** A reflex attack whose trigger is met. */
export interface Reaction {
  ability: AbilityName;
  tactics: number;
  shot: Shot;
}

/** A model has one reflex in each Reflex mode, and none while it is stuck or crushed. */
function canReact(battle: Fight, model: Model): boolean {
  const waiting = model.side === opponentOf(battle.state.turn);
  return waiting && !has(model, 'reflexed') && !model.stuck && !has(model, 'crush');
}

/** The best plain attack, ranged or close, that a model could make on a target. */
export function plainShot(
  battle: Fight,
  model: Model,
  target: Model,
  ranged: boolean,
): Shot | undefined {
  const view = viewpoint(battle, model);
  const shots = unitOf(battle, model)
    .attacks.filter((weapon) => isRanged(weapon) === ranged && !isAttackAbility(weapon))
    .flatMap((weapon) => aim(battle, view, target, weapon) ?? []);
  return best(shots, (shot) => shotWorth(battle, shot, model.side ?? 0));
}

/** The shots that a model draws by moving into the squares where it now stands. */
export function reactionsToArrival(battle: Fight, mover: Model): Reaction[] {
  return enemiesOf(battle, mover).flatMap((model): Reaction[] => {
    const wired = has(model, 'wired');
    const { tactics } = ABILITIES['Threat Response'];
    const ready = wired || (model.tactics >= tactics && knows(battle, model, 'Threat Response'));
    if (!ready || !canReact(battle, model)) return [];
    if (rangeOf(battle, model.cells, mover.cells) > (wired ? RANGES.long : RANGES.short)) return [];
    const shot = plainShot(battle, model, mover, true);
    if (!shot) return [];
    return [
      wired
        ? { ability: 'Wired', tactics: 0, shot }
        : { ability: 'Threat Response', tactics, shot },
    ];
  });
}

/** The blows that a model draws by stepping out of reach. */
export function reactionsToLeaving(battle: Fight, mover: Model, next: Place): Reaction[] {
  return enemiesOf(battle, mover).flatMap((model): Reaction[] => {
    if (!touches(battle, model.cells, mover.cells) || touches(battle, model.cells, next.cells))
      return [];
    if (!canReact(battle, model) || !knows(battle, model, 'Clutch')) return [];
    const shot = plainShot(battle, model, mover, false);
    return shot ? [{ ability: 'Clutch', tactics: 0, shot }] : [];
  });
}

/**
 * The reacting player resolves the triggers one at a time, in any order. Those left when the mover
 * dies keep their reflex. Those who hold back go in `holding`, and are not asked again in this move.
 */
export function* react(
  battle: Fight,
  mover: Model,
  triggered: () => Reaction[],
  holding: Set<string>,
): Rule {
  const seat = opponentOf(battle.state.turn);
  while (inPlay(battle, mover)) {
    const reactions = triggered().filter(({ shot }) => !holding.has(shot.attacker.id));
    if (reactions.length === 0) return;
    const options = reactions.map((reaction) => {
      const { attacker, weapon } = reaction.shot;
      const { hit, kill } = quickProspect(reaction.shot);
      const price = reaction.tactics > 0 ? ` Costs ${reaction.tactics} Tactic.` : '';
      const hint = `${weapon.name}: ${percent(hit)} to hit, ${percent(kill)} to kill.${price}`;
      const label = `${attacker.name}: ${reaction.ability}`;
      return { id: attacker.id, label, hint, piece: attacker.id, value: reaction };
    });
    const chosen = yield* pickOne<Reaction | null>({
      seat,
      topic: 'reflex',
      order: ORDERS.reflex,
      piece: mover.id,
      text: `${mover.name} is moving. Choose a reflex, or hold.`,
      options: [...options, { id: 'hold', label: 'Hold', value: null }],
      declined: 'hold',
      score: (reaction) => (reaction ? shotWorth(battle, reaction.shot, seat) : 0),
    });
    if (!chosen) {
      for (const { shot } of reactions) holding.add(shot.attacker.id);
      return;
    }
    const { attacker } = chosen.shot;
    attacker.tactics -= chosen.tactics;
    give(attacker, 'reflexed');
    battle.used(chosen.ability);
    flash(battle, attacker, chosen.ability, `${attacker.name} reacts: ${chosen.ability}.`);
    yield* strike(battle, chosen.shot);
  }
}

export function canSpring(battle: Fight, model: Model): boolean {
  const free = !has(model, 'prone') && !isPinned(model);
  return free && canReact(battle, model) && knows(battle, model, 'Spring Heeled');
}

/** Before an attack on her is rolled, a Scythe Witch may leap towards the attacker. */
export function* springHeeled(battle: Fight, witch: Model, attacker: Model): Rule {
  if (witch.side === null || attacker.side === witch.side || !canSpring(battle, witch)) return;
  const { size, cells: all, ground } = siteOf(battle).grid;
  const chasm = new Uint8Array(size);
  for (const cell of all) chasm[cell] = Number(ground[cell] === 'chasm');
  const field = distances(air(battle), witch.cells, { blocked: chasm, limit: SPRING_HEELED_MOVE });
  const rangeFrom = (cell: Cell): number => rangeOf(battle, [cell], attacker.cells);
  const beside = (cell: Cell): boolean => touches(battle, [cell], attacker.cells);
  const cells = cellsWithin(battle, witch.cell, SPRING_HEELED_MOVE).filter(
    (cell) =>
      cell !== witch.cell &&
      distanceAt(field, cell) <= SPRING_HEELED_MOVE &&
      (beside(cell) || rangeFrom(cell) < rangeFrom(witch.cell)) &&
      placeAt(battle, witch, cell),
  );
  const zoned = battle.state.zones.flatMap((zone) => zone.cells);
  const engaged = touches(battle, witch.cells, attacker.cells);
  const cell = yield* pickCell(battle, {
    seat: witch.side,
    topic: 'spring-heeled',
    order: ORDERS.leap,
    piece: witch.id,
    text: `${attacker.name} is attacking ${witch.name}. Leap towards it first?`,
    label: 'Spring Heeled',
    skip: 'Stay put',
    cells,
    score: (each) =>
      engaged || zoned.includes(each) ? -1 : beside(each) ? 20 : 13 - rangeFrom(each),
    preview: (each) => ({
      ghosts: [{ piece: witch.id, at: middleOf(battle, { cells: [each] }), facing: witch.facing }],
    }),
  });
  const place = cell === undefined ? undefined : placeAt(battle, witch, cell);
  if (!place) return;
  const path = [middleOf(battle, witch), middleOf(battle, place)];
  setPlace(witch, place);
  give(witch, 'reflexed');
  battle.used('Spring Heeled');
  const text = `${witch.name} reacts, and springs at ${attacker.name}.`;
  battle.log({ kind: 'move', text, piece: witch.id, path });
  feelGravity(battle, witch);
}
