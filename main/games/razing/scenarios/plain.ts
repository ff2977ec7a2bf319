import { bearing, type Point } from '../../../../shared/geometry.ts';
import type { Rule } from '../../../engine/rule.ts';
import { distance } from '../../../table/plane.ts';
import { fieldTo } from '../opponent/goals.ts';
import { rollTotal } from '../rules/checks.ts';
import { mapOf, rangeBetween, tableIn } from '../rules/field.ts';
import { hire, is, kitOf, mark, note, rosterOf } from '../rules/fighters.ts';
import { holderOf, OBJECTIVE_RANGE } from '../rules/objectives.ts';
import { postsOf } from '../rules/posts.ts';
import { type Fight, type Fighter, otherSide, SIDES, type Side } from '../state.ts';
import { centreOf, place, type Zone } from './deployment.ts';
import { chooseBattlefield, crewOf, isHangerOn, unchosen } from './preparation.ts';
import { hasHomeTurf } from './raid-crews.ts';
import { decide, FIELD_OPTIONS, type Scenario } from './scenario.ts';
import {
  DEAL_TACTICS,
  deployCrew,
  FACE_OFF,
  isBeaten,
  pickCrew,
  spoils,
  stripZone,
} from './skirmish.ts';

const SEATS = [{ name: 'First gang' }, { name: 'Second gang' }];
const FULL_CREW = 10;
const MUSTER = [
  chooseBattlefield,
  ...SIDES.map((side) => pickCrew(() => side, FULL_CREW)),
  ...DEAL_TACTICS,
];

/** A gang with nobody left standing loses. Otherwise, after the last round, the higher score wins. */
function endOnPoints(battle: Fight): void {
  const { gangs, round, lastRound } = battle.state;
  const [holder, ...others] = SIDES.filter((side) => !isBeaten(battle, side));
  if (holder !== undefined && others.length === 0)
    return decide(battle, holder, `${gangs[holder].name} hold the field`);
  if (holder !== undefined && round !== lastRound) return;
  const [first, second] = [gangs[0].score, gangs[1].score];
  if (first === second) return decide(battle, null, `A draw, ${first} all`);
  const winner = first > second ? 0 : 1;
  decide(
    battle,
    winner,
    `${gangs[winner].name} win by ${Math.max(first, second)} to ${Math.min(first, second)}`,
  );
}

const BOUNTIES: Record<string, number | undefined> = { leader: 3, champion: 2 };

export const firefight: Scenario = {
  info: {
    id: 'firefight',
    name: 'Firefight',
    briefing:
      'Two gangs meet, and neither gives way. Drive the other off, or have taken the greater toll after eight rounds.',
    seats: SEATS,
    options: FIELD_OPTIONS,
  },
  lastRound: 8,
  stages: [...MUSTER, ...FACE_OFF],
  *endOfRound(battle) {
    for (const side of SIDES) {
      const gone = crewOf(battle, otherSide(side), 'out', 'fled');
      battle.state.gangs[side].score = gone.reduce(
        (sum, each) => sum + (BOUNTIES[kitOf(battle, each).rank] ?? 1),
        0,
      );
    }
    endOnPoints(battle);
  },
  reward: (battle) => spoils(battle, 2),
  objective: () =>
    'Drive the enemy off. Each one removed scores: a Leader 3, a Champion 2, anyone else 1.',
};

const HEAP_SPREAD = 11;

function* heapScrap(battle: Fight): Rule {
  const map = mapOf(battle);
  const centre = centreOf(tableIn(battle));
  const marked = map.features.flatMap(({ role, at }) =>
    role === 'objective' && at ? [{ ...at }] : [],
  );
  const nearest = (wanted: Point): Point[] =>
    postsOf(map)
      .all.toSorted((a, b) => distance(a.at, wanted) - distance(b.at, wanted))
      .slice(0, 1)
      .map(({ at }) => ({ ...at }));
  const usual = (): Point[] =>
    [-HEAP_SPREAD, 0, HEAP_SPREAD].flatMap((east) => nearest({ ...centre, x: centre.x + east }));
  battle.state.objectives = marked.length > 0 ? marked : usual();
}

export const scrapRush: Scenario = {
  info: {
    id: 'scrap-rush',
    name: 'Scrap Rush',
    briefing:
      'A hivequake has shaken three heaps of salvage loose. Hold them, round after round, while the other gang tries to do the same.',
    seats: SEATS,
    options: FIELD_OPTIONS,
  },
  lastRound: 6,
  stages: [...MUSTER, heapScrap, ...FACE_OFF],
  *endOfRound(battle) {
    const { objectives, gangs } = battle.state;
    for (const side of SIDES) {
      const held = objectives.filter((at) => holderOf(battle, at) === side).length;
      gangs[side].score += held;
      if (held > 0)
        note(battle, `${gangs[side].name} hold ${held} ${held === 1 ? 'heap' : 'heaps'} of scrap.`);
    }
    endOnPoints(battle);
  },
  *reward(battle) {
    yield* spoils(battle, 1);
    for (const gang of battle.state.gangs)
      if (gang.score > 0) gang.rewards.push({ label: 'Scrap', credits: 5 * gang.score });
  },
  objective: () =>
    `Each round, score 1 for each heap of scrap where you have more fighters within ${OBJECTIVE_RANGE}".`,
};

const RESCUERS = 8;
const GAOLERS = 6;
const GUARD_RANGE = 8;
const HANGER_ON_JOINS = 3;

function captiveOf({ state }: Fight): Fighter | undefined {
  return state.fighters.find((each) => is(each, 'Captive') || is(each, 'Freed'));
}

/** A Captured fighter of the first gang or, where it has none, an extra ganger. */
function* chainCaptive(battle: Fight): Rule {
  const { state, content } = battle;
  state.attacker = 0;
  state.gangs[1].homeTurf = hasHomeTurf(battle, 1);
  const roster = rosterOf(battle, 0);
  const held = state.fighters.filter(
    (each) => each.side === 0 && kitOf(battle, each).record.captured,
  );
  const ganger = content.fighters.find(
    ({ gang, rank }) => gang === roster.faction && rank === 'ganger',
  );
  const unit = ganger?.id ?? roster.fighters.at(-1)?.unit ?? '';
  const captive =
    held.find(({ member }) => member === battle.setup.carry?.captive) ??
    held[0] ??
    hire(battle, 0, unit);
  const centre = centreOf(tableIn(battle));
  const cell = mapOf(battle).features.find(({ role }) => role === 'hvt')?.at ?? centre;
  mark(captive, 'Captive');
  captive.posture = 'pinned';
  place(battle, captive, {
    refusal: () => undefined,
    appeal: ({ at }) => -distance(at, cell) - at.z,
    facing: () => 90,
  });
}

function* callHangersOn(battle: Fight): Rule {
  if (!battle.state.gangs[1].homeTurf) return;
  for (const each of unchosen(battle, 1).filter((fighter) => isHangerOn(battle, fighter))) {
    if (
      (yield* rollTotal(battle, `${each.name} joins on ${HANGER_ON_JOINS} or less`)) <=
      HANGER_ON_JOINS
    )
      each.place = 'crew';
  }
}

function guardZone(battle: Fight, guard: Fighter): Zone {
  const cell = captiveOf(battle) ?? guard;
  const field = fieldTo(battle, cell.at);
  return {
    refusal: (at) =>
      rangeBetween({ at, radius: guard.radius }, cell) > GUARD_RANGE
        ? `Set up within ${GUARD_RANGE}" of the captive.`
        : undefined,
    appeal: ({ index, sheltered }) =>
      2 * Number(sheltered) - 0.4 * Math.abs((field[index] ?? 40) - 5),
    facing: (at) => bearing(at, { x: at.x, y: tableIn(battle).height }),
  };
}

export const rescue: Scenario = {
  info: {
    id: 'rescue',
    name: 'Rescue',
    briefing:
      'One of your own is in chains, under guard. Cut the captive loose and get it off the table by any edge within ten rounds.',
    seats: [{ name: 'Rescuers' }, { name: 'Captors' }],
    options: FIELD_OPTIONS,
  },
  lastRound: 10,
  stages: [
    chooseBattlefield,
    chainCaptive,
    pickCrew(() => 0, RESCUERS),
    pickCrew(() => 1, GAOLERS),
    callHangersOn,
    ...DEAL_TACTICS,
    (battle) => deployCrew(battle, 1, (guard) => guardZone(battle, guard)),
    (battle) => deployCrew(battle, 0, (fighter) => stripZone(battle, fighter, 'south')),
  ],
  *endOfRound(battle) {
    const { gangs, round, lastRound } = battle.state;
    const captive = captiveOf(battle);
    const lost = !captive || captive.place === 'out';
    const away = captive?.place === 'escaped' || captive?.place === 'fled';
    const won = (side: Side, deed: string): void =>
      decide(battle, side, `${gangs[side].name} ${deed} ${captive?.name ?? 'the captive'}`);
    if (away || (!lost && isBeaten(battle, 1) && !isBeaten(battle, 0))) won(0, 'rescue');
    else if (lost || isBeaten(battle, 0) || round === lastRound) won(1, 'keep');
  },
  reward: (battle) => spoils(battle, 1),
  objective: (_, seat) =>
    seat === 1
      ? 'Keep the captive on the table for ten rounds, or drive the rescuers off.'
      : 'Get within 1" of the captive, free it, and bring it off any table edge.',
  goals(battle) {
    const captive = captiveOf(battle);
    return [
      { text: 'The captive is freed', done: captive !== undefined && is(captive, 'Freed') },
      { text: 'The captive escapes', done: captive?.place === 'escaped' },
    ];
  },
};
