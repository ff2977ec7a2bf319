import { entryOf } from '../../content/lookup.ts';
import type { Objective } from './content.ts';
import { cellsOf, survivorsInPlay } from './position.ts';
import { placeOf } from './site.ts';
import { type Exodus, isGrappled, missionOf, type Survivor, takeOut } from './state.ts';
import { siteOf } from './terrain.ts';

export function isAchieved({ state }: Exodus, id: string): boolean {
  return Object.hasOwn(state.achieved, id);
}

function waitsFor(battle: Exodus, objective: Objective): string[] {
  if (objective.kind !== 'escape') return objective.after;
  const others = missionOf(battle).objectives.filter(({ kind }) => kind !== 'escape');
  return [...others.map(({ id }) => id), ...objective.after];
}

/** Those that can be worked on now. */
export function openObjectives(battle: Exodus): Objective[] {
  return missionOf(battle).objectives.filter(
    (objective) =>
      !isAchieved(battle, objective.id) &&
      waitsFor(battle, objective).every((id) => isAchieved(battle, id)),
  );
}

export function achieve(battle: Exodus, objective: Objective): void {
  battle.state.achieved[objective.id] = battle.state.round;
  battle.log({ kind: 'note', tone: 'good', text: `Objective complete: ${objective.text}.` });
}

export function standsIn(battle: Exodus, hero: Survivor, objective: Objective): boolean {
  const place = placeOf(siteOf(battle), objective.at);
  return cellsOf(battle, hero).some((cell) => place.includes(cell));
}

/** The item is used up, whether it was carried in, put down or thrown there. */
function takeDelivery(battle: Exodus, objective: Objective): boolean {
  const { tokens, survivors } = battle.state;
  const place = placeOf(siteOf(battle), objective.at);
  const token = tokens.find(({ item, at }) => item === objective.item && place.includes(at));
  const carrier = survivors.find(
    (hero) => hero.item === objective.item && standsIn(battle, hero, objective),
  );
  if (token) takeOut(tokens, token);
  else if (carrier) carrier.item = null;
  return token !== undefined || carrier !== undefined;
}

/** End phases still to pass, counted from the round in which the objective opened. */
export function roundsToSurvive({ state }: Exodus, objective: Objective): number {
  const opened = Math.max(1, ...objective.after.map((id) => state.achieved[id] ?? state.round));
  return opened + (objective.rounds ?? 0) - state.round;
}

function isMet(battle: Exodus, objective: Objective): boolean {
  const { survivors, infected, searched } = battle.state;
  const site = siteOf(battle);
  switch (objective.kind) {
    case 'task':
      return false;
    case 'search':
      return placeOf(site, objective.at).some((at) =>
        searched.includes(site.regionAt[at]?.index ?? -1),
      );
    case 'deliver':
      return takeDelivery(battle, objective);
    case 'rescue':
      return survivorsInPlay(battle).some(({ npc, unit }) => npc && unit === objective.unit);
    case 'kill':
      return infected.every(({ unit }) => unit !== objective.unit);
    case 'survive':
      return roundsToSurvive(battle, objective) <= 0;
    case 'escape':
      return survivors.every(
        (hero) => standsIn(battle, hero, objective) && !isGrappled(battle, hero),
      );
  }
}

function lostItem(battle: Exodus): string | undefined {
  const { tokens, survivors } = battle.state;
  const holders = [...tokens, ...survivors];
  return missionOf(battle).objectives.find(
    ({ id, item }) =>
      item !== undefined && !isAchieved(battle, id) && holders.every((each) => each.item !== item),
  )?.item;
}

/** Run after every step. */
export function checkObjectives(battle: Exodus): void {
  const { state } = battle;
  if (state.survivors.every(({ npc }) => npc)) state.failure ??= 'No hero is left alive.';
  if (state.failure !== null) return;
  const met = openObjectives(battle).find((objective) => isMet(battle, objective));
  if (met) {
    achieve(battle, met);
    return checkObjectives(battle);
  }
  const lost = lostItem(battle);
  if (lost === undefined) return;
  state.failure = `The mission needed that ${entryOf(battle.content.items, lost).name}.`;
}

export function isWon(battle: Exodus): boolean {
  return missionOf(battle).objectives.every(({ id }) => isAchieved(battle, id));
}
