import { chancesOf } from '../heroes/blows.ts';
import { barred, costOf } from '../heroes/costs.ts';
import { offersBetween } from '../heroes/exchange.ts';
import { HAND_OFF } from '../heroes/movement.ts';
import { loadedGuns, rangeOfGun, shotOf, targetRefusal } from '../heroes/weapons.ts';
import { chanceOfTakeDown } from '../infected/grapple.ts';
import { figuresAround, lineRefusal } from '../sight.ts';
import { type Exodus, isGrappled, type Survivor } from '../state.ts';
import type { Threat } from './danger.ts';
import { SQUARES_AN_AP } from './errands.ts';
import { Outlook } from './outlook.ts';
import type { Intention } from './planner.ts';
import { wiseGifts } from './sharing.ts';
import { styleOf } from './style.ts';

/** A hero with something that another needs passes it over, should a move come alongside. */
export function withHandOffs(battle: Exodus, hero: Survivor, intentions: Intention[]): Intention[] {
  const spare = battle.state.survivors
    .filter((friend) => friend !== hero && !friend.npc)
    .flatMap((friend) => offersBetween(battle, hero, friend))
    .filter(({ ruledOut, value }) => !ruledOut && value.from === hero)
    .map(({ value }) => value);
  if (hero.npc || wiseGifts(battle, spare).length === 0) return intentions;
  return intentions.map((each) =>
    each.answer.action === 'move'
      ? { ...each, answer: { ...each.answer, toggles: [HAND_OFF] } }
      : each,
  );
}

/** The chance that a friend who cannot shoot the threat now would stop it, with the hero down. */
function chanceOfCover(battle: Exodus, hero: Survivor, friend: Survivor, threat: Threat): number {
  const [gun] = loadedGuns(battle, friend);
  const { unit, points } = threat;
  if (!gun || points > 1 || unit.submerged || isGrappled(battle, friend)) return 0;
  if (!targetRefusal(battle, friend, friend.at, unit, gun)) return 0;
  const figures = new Map(figuresAround(battle, friend));
  figures.delete(hero.at);
  if (lineRefusal(battle, friend.at, unit.at, rangeOfGun(battle, gun), figures)) return 0;
  const { kill, fall } = chancesOf(battle, friend, shotOf(battle, friend, gun, false), unit);
  return 1 - (1 - kill - fall) ** Math.min(friend.turn.ap, gun.rounds);
}

/** With nothing else to do, a hero in the line of a friend's shot at its own attacker gets down. */
export function clearTheLine(battle: Exodus, hero: Survivor): Intention[] {
  const friends = battle.state.survivors.filter((each) => each !== hero && !each.turn.over);
  const rising = costOf(battle, hero, 'stand');
  // With points to spare, its next plan would be to get straight back up.
  if (friends.length === 0 || hero.turn.ap >= rising || barred(battle, hero, 'drop')) return [];
  const outlook = new Outlook(battle, hero);
  const here = { cell: hero.at, heading: 0 };
  const exposures = outlook.exposures(here);
  const [threat, ...others] = outlook.threats.filter((_, index) => exposures[index]?.mine);
  if (!threat || others.length > 0) return [];
  const cover = Math.max(...friends.map((each) => chanceOfCover(battle, hero, each, threat)));
  // If the shots fail, there is no grab test to pass.
  const [harm] = threat.harm;
  const spared = harm - ((1 - cover) * harm) / chanceOfTakeDown(battle, hero, threat.unit);
  const delay = Math.min(outlook.toGo(here), SQUARES_AN_AP * rising);
  const why = `drops prone, to clear a shot at ${threat.unit.name}`;
  return [
    { answer: { action: 'drop' }, why, gain: spared - styleOf(battle).pace * Math.max(0, delay) },
  ];
}
