import { bearing, type Point } from '../../../../shared/geometry.ts';
import { plainAction, pointAction } from '../../../engine/actions.ts';
import { pickMany, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { distance, raised, turnBetween } from '../../../table/plane.ts';
import { fieldTo } from '../opponent/goals.ts';
import { exposure } from '../opponent/stealth.ts';
import { edgeDistance, hvtOf, mapOf, noRoom, rangeBetween, tableIn } from '../rules/field.ts';
import { fighterById, friendsOf, mark, onTable } from '../rules/fighters.ts';
import { postsOf } from '../rules/posts.ts';
import { attackerOf, defenderOf, detectAids, keepWatch } from '../rules/stealth.ts';
import type { Fight, Fighter, Role, Structure } from '../state.ts';
import { centreOf, deploy, facingCentre, type Zone, zoneAreas } from './deployment.ts';
import { crewOf, fighterChoices } from './preparation.ts';

export const HVT_WOUNDS = 5;
export const HVT_RADIUS = 1.25;
const HVT = {
  kind: 'hvt',
  id: 'hvt',
  name: 'The HVT',
  radius: HVT_RADIUS,
  toughness: 5,
  wounds: HVT_WOUNDS,
  save: 4,
} as const;
export const HVT_FROM_CENTRE = 6;
const LOLLYGAGGER_FROM_HVT = 6;
const LOLLYGAGGER_FROM_EDGE = 9;
const FROM_HVT = { Lookout: 3, Legger: 9 };
const TEAM_SPREAD = 4;
const ATTACKER_FROM_EDGE = 2;
const ATTACKER_FROM_DEFENDERS = 9;

export function newHvt(at: Point): Structure {
  return { ...HVT, at: { ...at } };
}

/** The places near the centre where the HVT fits, those that the map suggests first. */
function hvtSites(battle: Fight): Point[] {
  const centre = centreOf(tableIn(battle));
  const suggested = mapOf(battle).features.flatMap(({ role, at }) =>
    role === 'hvt' && at ? [at] : [],
  );
  const posts = postsOf(mapOf(battle))
    .all.map(({ at }) => at)
    .sort((a, b) => distance(a, centre) - distance(b, centre));
  const sites = (places: Point[]): Point[] =>
    places.filter(
      (at) =>
        at.z === 0 &&
        distance(at, centre) <= HVT_FROM_CENTRE &&
        !noRoom(battle, { ...HVT, at }, at),
    );
  return sites(suggested).length > 0 ? sites(suggested) : sites(posts);
}

export function* placeHvt(battle: Fight): Rule {
  const centre = centreOf(tableIn(battle));
  const sites = hvtSites(battle);
  const hvt = newHvt(sites[0] ?? centre);
  battle.state.structures.push(hvt);
  const refusal = (at: Point): string | undefined =>
    distance(at, centre) > HVT_FROM_CENTRE
      ? `It must be within ${HVT_FROM_CENTRE}" of the centre.`
      : noRoom(battle, hvt, at);
  const move = pointAction({
    id: 'place',
    label: 'Place the HVT',
    primary: true,
    areas: () => zoneAreas(battle, (at) => at.z === 0 && !refusal(at)),
    samples: () => sites,
    plan: ({ at }) => refusal(raised(at, 0)) ?? { at: raised(at, 0) },
    preview: ({ at }) => ({ ghosts: [{ piece: hvt.id, at, facing: 0 }] }),
    *run({ at }) {
      hvt.at = at;
    },
  });
  const keep = plainAction({ id: 'done', label: 'Leave it there', ends: true, *run() {} });
  yield* takeAction(battle, {
    seat: defenderOf(battle),
    topic: 'hvt',
    text: `Place your HVT within ${HVT_FROM_CENTRE}" of the centre.`,
    order: SETUP_ORDER,
    actors: [],
    actions: () => [move, keep],
    advise: (random) => [
      ...sites.slice(0, 4).map((at) => ({
        answer: { action: 'place', at },
        score: random.float(),
        why: 'sites the HVT',
      })),
      { answer: { action: 'done' }, score: -1, why: 'leaves the HVT where it is' },
    ],
  });
}

function choose(
  battle: Fight,
  topic: string,
  text: string,
  from: Fighter[],
  max: number,
  advised: Fighter[],
): Rule<Fighter[]> {
  const options = fighterChoices(battle, from);
  return pickMany({
    seat: defenderOf(battle),
    topic,
    text,
    order: SETUP_ORDER,
    options,
    min: 0,
    max,
    advise: () => advised,
  });
}

export function* assignRoles(battle: Fight): Rule {
  const crew = crewOf(battle, defenderOf(battle), 'crew');
  const keen = crew.filter((each) => detectAids(battle, each).length > 0);
  const watching = 'Choose Lookouts: they stand by the HVT and try to Detect intruders.';
  const lookouts = yield* choose(
    battle,
    'lookouts',
    watching,
    keen,
    keen.length,
    keen.slice(0, Math.ceil(keen.length / 3)),
  );
  const rest = keen.filter((each) => !lookouts.includes(each));
  const walking = 'Choose Leggers: they wander, and whoever wins a roll-off steers them.';
  const leggers = yield* choose(battle, 'leggers', walking, rest, rest.length, rest);
  for (const each of crew)
    each.role = lookouts.includes(each)
      ? 'Lookout'
      : leggers.includes(each)
        ? 'Legger'
        : 'Lollygagger';
  for (let single = leggers; single.length >= 2; single = single.filter(({ mate }) => !mate)) {
    const text = 'Choose two Leggers to walk as a team, or none.';
    const [one, other] = yield* choose(
      battle,
      'team',
      text,
      single,
      2,
      single.length > 2 ? single.slice(0, 2) : [],
    );
    if (!one || !other) return;
    one.mate = other.id;
    other.mate = one.id;
  }
}

function sentryRefusal(
  battle: Fight,
  sentry: Fighter,
  role: Role,
  hvt: Structure,
  at: Point,
): string | undefined {
  const there = { at, radius: sentry.radius };
  const range = rangeBetween(there, hvt);
  if (role === 'Lollygagger') {
    if (range < LOLLYGAGGER_FROM_HVT)
      return `A Lollygagger stays at least ${LOLLYGAGGER_FROM_HVT}" from the HVT.`;
    const inside = edgeDistance(tableIn(battle), at) - sentry.radius >= LOLLYGAGGER_FROM_EDGE;
    return inside
      ? undefined
      : `A Lollygagger stays at least ${LOLLYGAGGER_FROM_EDGE}" from every edge.`;
  }
  if (range > FROM_HVT[role]) return `A ${role} stays within ${FROM_HVT[role]}" of the HVT.`;
  const mate = fighterById(battle, sentry.mate);
  const apart = mate?.place === 'table' && rangeBetween(there, mate) > TEAM_SPREAD;
  return apart ? `A Legger stays within ${TEAM_SPREAD}" of its mate.` : undefined;
}

export function* deployDefenders(battle: Fight): Rule {
  const hvt = hvtOf(battle);
  if (!hvt) return;
  const order: Role[] = ['Lollygagger', 'Lookout', 'Legger'];
  const rank = ({ role = 'Lollygagger' }: Fighter): number => order.indexOf(role);
  const field = fieldTo(battle, hvt.at);
  const zoneOf = (sentry: Fighter): Zone => {
    const covered = friendsOf(battle, sentry).map(({ at }) => bearing(hvt.at, at));
    const gap = (at: Point): number =>
      Math.min(90, ...covered.map((each) => Math.abs(turnBetween(each, bearing(hvt.at, at)))));
    return {
      refusal: (at) => sentryRefusal(battle, sentry, sentry.role ?? 'Lollygagger', hvt, at),
      appeal: ({ at, index, sheltered }) =>
        gap(at) / 20 + Number(sheltered) - 0.4 * Math.abs((field[index] ?? 40) - 6),
      facing: (at) => bearing(hvt.at, at),
    };
  };
  const side = defenderOf(battle);
  const fighters = crewOf(battle, side, 'crew').sort((a, b) => rank(a) - rank(b));
  const text = 'Your sentries are posted. Move or turn any of them, then press Done.';
  yield* deploy(battle, { side, fighters, text, order: SETUP_ORDER, zoneOf });
}

/** Anywhere at least `clearance` from every defender and, if given, within `band` of an edge. */
export function intruderZone(
  battle: Fight,
  sneak: Fighter,
  clearance: number,
  band = Infinity,
): Zone {
  const table = tableIn(battle);
  const goal = hvtOf(battle)?.at ?? centreOf(table);
  const field = fieldTo(battle, goal);
  const defenders = onTable(battle, defenderOf(battle));
  return {
    refusal(at) {
      if (edgeDistance(table, at) - sneak.radius > band)
        return `Set up within ${band}" of an edge.`;
      const close = defenders.find(
        (each) => rangeBetween(each, { at, radius: sneak.radius }) < clearance,
      );
      return close && `Keep at least ${clearance}" from ${close.name}.`;
    },
    appeal: ({ index, sheltered }) => Number(sheltered) - 0.5 * (field[index] ?? 99),
    prefers: (at) => exposure(battle, { ...sneak, at }) < 0.1,
    facing: (at) => (hvtOf(battle) ? bearing(at, goal) : facingCentre(battle, at)),
  };
}

export function* deployAttackers(battle: Fight): Rule {
  const side = attackerOf(battle);
  const fighters = crewOf(battle, side, 'crew');
  for (const fighter of fighters) mark(fighter, 'Hidden');
  const zoneOf = (fighter: Fighter): Zone =>
    intruderZone(battle, fighter, ATTACKER_FROM_DEFENDERS, ATTACKER_FROM_EDGE);
  const text = 'Your crew is Hidden along the edges. Move any of them, then press Done.';
  yield* deploy(battle, { side, fighters, text, order: SETUP_ORDER, zoneOf });
  keepWatch(battle);
}
