import { bearing } from '../../../../shared/geometry.ts';
import { percent } from '../../../../shared/words.ts';
import { breadth } from '../../../engine/advice.ts';
import type { Random } from '../../../engine/random.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { followersOf } from '../actions/menu.ts';
import { halfMove } from '../actions/moving.ts';
import { planDetect } from '../actions/sentries.ts';
import { canReload } from '../actions/shooting.ts';
import { activationOf } from '../rules/activation.ts';
import { affliction } from '../rules/afflictions.ts';
import { ammoNeed } from '../rules/ammo.ts';
import { chanceOnD6, mindChance } from '../rules/checks.ts';
import { engagedWith, isEngaged, rangeBetween } from '../rules/field.ts';
import {
  enemiesOf,
  friendsOf,
  gunsOf,
  has,
  is,
  isDown,
  isLoaded,
  isStanding,
  onTable,
} from '../rules/fighters.ts';
import { stanceOf } from '../rules/shots.ts';
import { isSentry } from '../rules/stealth.ts';
import { type Fight, type Fighter, otherSide, type Side } from '../state.ts';
import {
  bestWorth,
  chargeCandidates,
  fightCandidates,
  quarries,
  shotCandidates,
  shotOptions,
} from './attacks.ts';
import { cardCandidates } from './cards.ts';
import { doorCandidates, moveCandidates, type Outlook, outlookOf } from './manoeuvres.ts';
import { styleOf } from './style.ts';
import { boutWorth, loadedGuns, nearest, threatTo, worthOf } from './worth.ts';

function plain(fighter: Fighter, action: string, score: number, does: string): Candidate {
  return { answer: { actor: fighter.id, action }, score, why: `${fighter.name} ${does}` };
}

function sentryCandidates(battle: Fight, sentry: Fighter): Candidate[] {
  const candidates = [
    plain(sentry, 'raise-alarm', 30, 'raises the alarm'),
    plain(sentry, 'patrol', 1, 'walks its beat'),
    plain(sentry, 'stand-up', 1, 'gets up'),
  ];
  if (sentry.role !== 'Lookout') return candidates;
  for (const sneak of enemiesOf(battle, sentry)) {
    const attempt = planDetect(battle, sentry, sneak);
    if (typeof attempt === 'string') continue;
    const chance = mindChance(battle, sentry, 'intelligence', attempt.modifiers);
    const why = `${sentry.name} peers towards ${sneak.name}: ${percent(chance)} to Detect`;
    candidates.push({
      answer: { actor: sentry.id, action: 'detect', target: sneak.id },
      score: 1 + 10 * chance,
      why,
    });
  }
  const [sneak] = nearest(sentry, enemiesOf(battle, sentry), 1);
  const answer = {
    actor: sentry.id,
    action: 'turn',
    facing: sneak && bearing(sentry.at, sneak.at),
  };
  return [...candidates, { answer, score: 0.5, why: `${sentry.name} turns towards a sound` }];
}

function reloadCandidates(battle: Fight, fighter: Fighter): Candidate[] {
  const guns = gunsOf(battle, fighter);
  return guns
    .filter((gun) => !isLoaded(fighter, gun) && canReload(gun))
    .map((gun) => {
      const chance = gun.traits.has('Plentiful')
        ? 1
        : chanceOnD6(ammoNeed(battle, fighter, gun).need);
      return plain(
        fighter,
        `reload:${gun.key}`,
        (gun === guns[0] ? 4 : 0.8) * chance,
        `reloads ${gun.name}`,
      );
    });
}

/** A Seriously Injured fighter crawls towards help. */
function crawlCandidates(battle: Fight, fighter: Fighter): Candidate[] {
  const [friend] = nearest(
    fighter,
    friendsOf(battle, fighter).filter((each) => !isDown(each)),
    1,
  );
  const range = friend ? rangeBetween(fighter, friend) : 0;
  if (!friend || range <= 1 || range > 8) return [];
  const length = Math.min(halfMove(battle, fighter), range - 0.5);
  const at = raised(ahead(fighter.at, bearing(fighter.at, friend.at), length), fighter.at.z);
  return [
    {
      answer: { actor: fighter.id, action: 'crawl', at },
      score: 0.3,
      why: `${fighter.name} crawls towards ${friend.name}`,
    },
  ];
}

function pinnedCandidates(battle: Fight, fighter: Fighter, outlook: Outlook): Candidate[] {
  const upright: Fighter = { ...fighter, posture: 'standing' };
  const { points, taken } = activationOf(battle, fighter);
  if (taken.includes('Take Cover')) return [];
  const guns = points >= 2 ? loadedGuns(battle, fighter) : [];
  const shot = bestWorth(
    shotOptions(battle, upright, guns, quarries(battle, fighter, 3), { turns: true }),
  );
  const rising = Math.max(0.2, 1.2 + shot + outlook.gain(upright));
  return [
    plain(fighter, 'spring-up', rising + 1, 'springs up'),
    plain(fighter, 'stand-up', rising, 'gets up'),
    ...shotCandidates(battle, fighter),
  ];
}

function engagedCandidates(battle: Fight, fighter: Fighter): Candidate[] {
  const candidates = fightCandidates(battle, fighter);
  const [enemy] = engagedWith(battle, fighter);
  const outclassed = enemy && (is(fighter, 'Freed') || boutWorth(battle, fighter, enemy, {}) < -2);
  if (!enemy || !outclassed) return candidates;
  const retreats = [0, 45, -45].map((turn) => ({
    answer: {
      actor: fighter.id,
      action: 'retreat',
      at: raised(ahead(fighter.at, bearing(enemy.at, fighter.at) + turn, 5), fighter.at.z),
    },
    score: 0.5,
    why: `${fighter.name} is outmatched by ${enemy.name}, and backs off`,
  }));
  return [...candidates, ...retreats];
}

function shelterCandidates(battle: Fight, fighter: Fighter, outlook: Outlook): Candidate[] {
  const { points } = activationOf(battle, fighter);
  const [enemy] = nearest(fighter, enemiesOf(battle, fighter).filter(isStanding), 1);
  if (outlook.threat < 2 || !enemy) return [];
  const actor = fighter.id;
  const ducking = outlook.gain({ ...fighter, posture: 'pinned' }) - points;
  const smoke = gunsOf(battle, fighter).find(
    (gun) => gun.traits.has('Smoke') && isLoaded(fighter, gun),
  );
  const screen = raised(
    ahead(
      fighter.at,
      bearing(fighter.at, enemy.at),
      Math.min(4, distance(fighter.at, enemy.at) / 2),
    ),
    fighter.at.z,
  );
  return [
    {
      answer: { actor, action: 'take-cover', at: fighter.at },
      score: ducking,
      why: `${fighter.name} ducks out of sight`,
    },
    {
      answer: { actor, action: `lob:${smoke?.key}`, at: screen },
      score: smoke ? 0.5 * outlook.threat : -9,
      why: `${fighter.name} lays smoke`,
    },
  ];
}

function activeCandidates(
  battle: Fight,
  fighter: Fighter,
  outlook: Outlook,
  random: Random,
): Candidate[] {
  const { points, taken } = activationOf(battle, fighter);
  const shots = shotCandidates(battle, fighter);
  if (points === 0) return shots;
  const moves = moveCandidates(battle, fighter, outlook, random);
  const attacks = [...shots, ...fightCandidates(battle, fighter)];
  const candidates = [
    ...moves,
    ...doorCandidates(battle, fighter, outlook),
    ...shelterCandidates(battle, fighter, outlook),
  ];
  const done =
    battle.state.raid?.destroyed !== undefined ||
    (battle.state.gangs[fighter.side].bottled && fighter.fleshWounds > 0);
  candidates.push(plain(fighter, 'free-captive', 25, 'frees the captive'));
  if (done || is(fighter, 'Freed'))
    candidates.push(plain(fighter, 'escape', done ? 2 : 60, 'gets away'));
  if (points < 2) return [...candidates, ...attacks];
  const quick = loadedGuns(battle, fighter).filter(
    ({ traits }) => !traits.has('Template') && !traits.has('Unwieldy'),
  );
  if (shots.length > 0 && !taken.includes('Aim') && !has(battle, fighter, 'Fast Shot')) {
    const stance = { ...stanceOf(battle, fighter), aimed: true };
    const aimed = bestWorth(
      shotOptions(battle, fighter, quick, quarries(battle, fighter, 4), stance),
    );
    if (aimed > 0) candidates.push(plain(fighter, 'aim', aimed, 'takes aim'));
  }
  // An attack first leaves an action for a second one, or for getting away.
  const after = has(battle, fighter, 'Fast Shot') ? 1.9 : 1.1;
  return [
    ...candidates,
    ...attacks.map((attack) => ({ ...attack, score: attack.score * after })),
    ...chargeCandidates(battle, fighter, (there) => outlook.gain(there)),
  ];
}

function fighterCandidates(battle: Fight, fighter: Fighter, random: Random): Candidate[] {
  const idle = plain(fighter, 'end', 0, 'holds');
  const forced = [
    plain(fighter, 'endure', 0, 'struggles on'),
    plain(fighter, 'run-for-cover', 0, 'runs for cover'),
    idle,
  ];
  const begun = battle.state.activation?.fighter === fighter.id;
  if (is(fighter, 'Broken') || (!begun && affliction(battle, fighter))) return forced;
  if (isDown(fighter)) return [...crawlCandidates(battle, fighter), idle];
  if (isSentry(battle, fighter)) return [...sentryCandidates(battle, fighter), idle];
  const outlook = outlookOf(battle, fighter);
  const candidates = [idle, ...reloadCandidates(battle, fighter)];
  if (!isStanding(fighter)) candidates.push(...pinnedCandidates(battle, fighter, outlook));
  else if (isEngaged(battle, fighter)) candidates.push(...engagedCandidates(battle, fighter));
  else candidates.push(...activeCandidates(battle, fighter, outlook, random));
  const best = candidates
    .filter(({ answer }) => answer.action !== 'free-captive')
    .reduce((a, b) => (b.score > a.score ? b : a));
  if (
    outlook.threat > styleOf(battle).groupThreat &&
    followersOf(battle, fighter).some((each) => !isDown(each))
  ) {
    candidates.push(
      plain(fighter, 'group', best.score + 0.5, 'leads a group, to strike before the enemy can'),
    );
  }
  return [...candidates, ...cardCandidates(battle, fighter, best, outlook.threat)];
}

/** Who should go first: whoever has most to gain or to lose by the enemy's next move. */
function urgency(battle: Fight, fighter: Fighter): number {
  if (isDown(fighter) || is(fighter, 'Broken')) return -10;
  if (is(fighter, 'Alerted') || is(fighter, 'Freed')) return 50;
  const [quarry] = nearest(fighter, quarries(battle, fighter, 1), 1);
  const range = quarry ? rangeBetween(fighter, quarry) : 40;
  return (worthOf(battle, fighter) * (isStanding(fighter) ? 1 : 0.7)) / (4 + range);
}

/** What a fighter gains by acting before the enemy can shoot it. */
function hurryOf(battle: Fight, fighter: Fighter): number {
  const { forestalling } = styleOf(battle);
  return forestalling > 0 && !isDown(fighter) ? forestalling * threatTo(battle, fighter) : 0;
}

const FIGHTERS_WEIGHED = { usually: 1, pondering: 4 };

export function adviseTurn(
  battle: Fight,
  side: Side,
  actors: Fighter[],
  random: Random,
): Candidate[] {
  const candidates = actors
    .toSorted((a, b) => urgency(battle, b) - urgency(battle, a))
    .slice(0, breadth(battle, FIGHTERS_WEIGHED))
    .flatMap((fighter) => {
      const hurry = actors.length > 1 ? hurryOf(battle, fighter) : 0;
      const options = fighterCandidates(battle, fighter, random);
      return options.map((option) => ({ ...option, score: option.score + hurry }));
    });
  const { gangs, raid } = battle.state;
  const up = (each: Side): number =>
    onTable(battle, each).filter((fighter) => !isDown(fighter)).length;
  const hopeless =
    gangs[side].bottled &&
    !gangs[otherSide(side)].bottled &&
    !raid &&
    4 * up(side) <= up(otherSide(side));
  return hopeless
    ? [
        ...candidates,
        { answer: { action: 'quit' }, score: 40, why: 'saves what is left of the gang' },
      ]
    : candidates;
}
