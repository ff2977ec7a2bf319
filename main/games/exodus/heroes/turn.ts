import { type Action, plainAction, squareAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import type { Cell } from '../../../grid/grid.ts';
import { askHero, isPartner, ORDERS } from '../choices.ts';
import { survivorsInPlay } from '../position.ts';
import { type Exodus, HEROES, isAboard, isGrappled, type Survivor } from '../state.ts';
import { adviseHeroes, adviseStride } from '../tactics/advise.ts';
import { alertAction } from './alert.ts';
import { deliberateAttacks, quickAttacks, sweepAction } from './attack-actions.ts';
import { interrupted, termsOf } from './costs.ts';
import { exchangeActions } from './exchange.ts';
import { cureOf, gearActions, reloadActions } from './gear.ts';
import { alongRoutes, movementActions, singleSteps } from './movement.ts';
import { powerActions } from './powers.ts';
import { ribActions } from './rib.ts';
import { doorActions, searchActions, taskActions } from './rooms.ts';
import { placeActions, throwActions } from './throwing.ts';

/** The step is declared, then what goes with it. Nothing is spent until both are. */
function* combine(battle: Exodus, hero: Survivor, step: Cell): Rule {
  const cancel = plainAction({ id: 'cancel', label: 'Cancel', ends: true, *run() {} });
  yield* takeAction(battle, {
    ...askHero(battle, hero),
    topic: 'combine',
    text: 'Click a target, seen from either square, or reload.',
    actors: [hero.id],
    actions: (actor) =>
      actor === undefined
        ? [cancel]
        : [
            ...quickAttacks(battle, hero, step),
            ...throwActions(battle, hero, step),
            ...reloadActions(battle, hero, step),
          ],
    advise: () => adviseStride(battle, hero),
  });
}

function combineAction(battle: Exodus, hero: Survivor): Action {
  const refusal = 'Choose a free square that is one step away.';
  return squareAction({
    id: 'combine',
    label: 'Move & act',
    hint: 'One free square of movement before or after a quick shot, a melee attack or a reload.',
    ...termsOf(battle, hero, 'combine'),
    ...alongRoutes(battle, hero, () => singleSteps(battle, hero), refusal),
    run: ([step = hero.at]) => combine(battle, hero, step),
  });
}

/** Tells the player, before the click, that it would end another hero's turn early. */
function withWarning(action: Action, warning: string): Action {
  return {
    ...action,
    plan(answer) {
      const planned = action.plan(answer);
      if (typeof planned === 'string') return planned;
      const preview = (): ReturnType<typeof planned.preview> => {
        const plain = planned.preview();
        return { ...plain, lines: [...(plain.lines ?? []), warning] };
      };
      return { ...planned, preview };
    },
  };
}

function actionsOf(battle: Exodus, hero: Survivor): Action[] {
  const grappled = isGrappled(battle, hero);
  const moving = grappled ? [] : movementActions(battle, hero);
  const doors = doorActions(battle, hero);
  if (hero.npc) return [...moving, ...doors, ...placeActions(battle, hero)];
  const afoot = !hero.prone && !isAboard(battle, hero);
  return [
    ...ribActions(battle, hero),
    ...moving,
    ...quickAttacks(battle, hero),
    ...(grappled ? [sweepAction(battle, hero)] : deliberateAttacks(battle, hero)),
    ...(afoot ? [combineAction(battle, hero)] : []),
    ...throwActions(battle, hero),
    ...(grappled ? [] : [alertAction(battle, hero)]),
    ...doors,
    ...taskActions(battle, hero),
    ...searchActions(battle, hero),
    ...gearActions(battle, hero),
    ...placeActions(battle, hero),
    ...exchangeActions(battle, hero),
    ...powerActions(battle, hero),
  ];
}

function menuOf(battle: Exodus, hero: Survivor): Action[] {
  const actions = actionsOf(battle, hero);
  const previous = interrupted(battle, hero);
  if (!previous || previous.turn.ap === 0) return actions;
  const warning = `This ends ${previous.name}’s turn with ${previous.turn.ap} AP unspent.`;
  // Dropping prone is the one free action that starts a hero's turn.
  return actions.map((action) =>
    action.view.cost === 'free' && action.view.id !== 'drop'
      ? action
      : withWarning(action, warning),
  );
}

function seatActions(battle: Exodus, group: Survivor[]): Action[] {
  const { state } = battle;
  const waiting = state.survivors.some((hero) => !hero.turn.over && isPartner(battle, hero));
  const end = plainAction({
    id: 'end',
    label: 'End turn',
    hint: 'Unspent action points are lost.',
    ends: true,
    *run() {
      for (const hero of group) hero.turn.over = true;
      const rest = survivorsInPlay(battle).some(({ turn }) => !turn.over);
      state.partnersUp = rest && !state.partnersUp;
      if (!rest) state.phase = 'stirring';
    },
  });
  const yieldTurn = plainAction({
    id: 'partners-first',
    label: 'Partners first',
    hint: 'The computer’s heroes take their turns now.',
    *run() {
      state.partnersUp = true;
    },
  });
  return waiting && !state.partnersUp ? [yieldTurn, end] : [end];
}

function promptText(next: Survivor | undefined, acting: string | null): string {
  if (!next) return 'No action points are left. End the turn.';
  if (next.id === acting) return `${next.name} has ${next.turn.ap} AP left.`;
  return 'Choose a hero, then click a square to move or an infected to attack.';
}

/** One action of the hero move. */
export function* heroAction(battle: Exodus): Rule {
  const { state } = battle;
  const group = survivorsInPlay(battle).filter(
    (hero) => isPartner(battle, hero) === state.partnersUp,
  );
  const actors = group.filter(
    (hero) => !hero.turn.over || (hero.infection > 0 && cureOf(battle, hero)),
  );
  const ready = actors.filter(({ turn }) => !turn.over && turn.ap > 0);
  const next = ready.find(({ id }) => id === state.acting) ?? ready[0];
  yield* takeAction(battle, {
    seat: HEROES,
    topic: 'hero-move',
    text: promptText(next, state.acting),
    piece: next?.id,
    order: state.partnersUp ? ORDERS.partner : undefined,
    actors: actors.map(({ id }) => id),
    actions(actor) {
      const hero = actors.find(({ id }) => id === actor);
      return hero ? menuOf(battle, hero) : seatActions(battle, group);
    },
    advise: () => adviseHeroes(battle, actors),
  });
}
