import type { Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import { actionsOf, gangActions } from './actions/menu.ts';
import { adviseTurn } from './opponent/advice.ts';
import { hazardsAt, sufferCloud } from './rules/blasts.ts';
import { touching } from './rules/field.ts';
import { enemiesOf, fighterById, is, isDown, isStanding, onTable } from './rules/fighters.ts';
import { haulUp } from './rules/hits.ts';
import { testNerves } from './rules/nerve.ts';
import { isSentry, keepWatch } from './rules/stealth.ts';
import { type Fight, type Fighter, otherSide, type Side } from './state.ts';

function readyOn(battle: Fight, side: Side): Fighter[] {
  return onTable(battle, side).filter(({ ready }) => ready);
}

/** The fighter in the middle of its go, the rest of a group, or every Ready fighter of the side to play. */
export function nextActors(battle: Fight): Fighter[] {
  const { activation, group, turn } = battle.state;
  const acting = fighterById(battle, activation?.fighter);
  if (acting?.place === 'table') return [acting];
  const own = readyOn(battle, turn);
  const grouped = own.filter(({ id }) => group.includes(id));
  if (grouped.length > 0) return grouped;
  return own.length > 0 ? own : readyOn(battle, otherSide(turn));
}

function promptText(battle: Fight, actors: Fighter[], first: Fighter): string {
  const { activation, group } = battle.state;
  if (activation?.freeShot) return `${first.name} may shoot from the hip.`;
  if (activation)
    return `${first.name} has ${activation.points} ${activation.points === 1 ? 'action' : 'actions'} left.`;
  if (group.length > 0) return 'Activate the next fighter of the group.';
  const alerted = actors.find((each) => is(each, 'Alerted'));
  if (alerted) return `${alerted.name} is Alerted, and can Raise the Alarm.`;
  if (isSentry(battle, first))
    return 'Activate a sentry: a Lookout tries to Detect, and a Legger patrols.';
  if (actors.length > 1)
    return 'Activate a Ready fighter: click the floor to move, or an enemy to attack.';
  return isDown(first)
    ? `${first.name} is Seriously Injured, and can only crawl.`
    : `Activate ${first.name}.`;
}

/** What follows from any action: panic, fighters hauled to their feet, and Plain Sight. */
function* aftermath(battle: Fight): Rule {
  yield* testNerves(battle);
  for (const fighter of onTable(battle).filter(({ posture }) => posture === 'pinned')) {
    if (
      enemiesOf(battle, fighter).some(
        (enemy) => isStanding(enemy) && touching(battle, fighter, enemy),
      )
    )
      haulUp(fighter);
  }
  keepWatch(battle);
}

function* finishActivation(battle: Fight, fighter: Fighter): Rule {
  const { state } = battle;
  for (const cloud of hazardsAt(battle, fighter)) yield* sufferCloud(battle, fighter, cloud);
  yield* testNerves(battle);
  delete state.activation;
  state.group = readyOn(battle, fighter.side)
    .map(({ id }) => id)
    .filter((id) => state.group.includes(id));
  state.turn = state.group.length > 0 ? fighter.side : otherSide(fighter.side);
}

/** One action by one of `actors`. */
export function* takeTurn(battle: Fight, actors: Fighter[], first: Fighter): Rule {
  const { state } = battle;
  const { side } = first;
  state.turn = side;
  if (state.activation?.fighter !== first.id) delete state.activation;
  yield* takeAction(battle, {
    seat: side,
    topic: 'activation',
    text: promptText(battle, actors, first),
    piece: state.activation?.fighter,
    actors: actors.map(({ id }) => id),
    actions(id) {
      const actor = actors.find((each) => each.id === id);
      return actor ? actionsOf(battle, actor) : gangActions(battle, side);
    },
    advise: (random) => adviseTurn(battle, side, actors, random),
  });
  yield* aftermath(battle);
  const { activation } = state;
  const acted = fighterById(battle, activation?.fighter);
  if (!activation || !acted) return;
  if (isDown(acted) || (activation.points <= 0 && !activation.freeShot))
    yield* finishActivation(battle, acted);
}
