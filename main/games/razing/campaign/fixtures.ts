import type { Fixture } from '../../../../shared/campaign.ts';
import type { Roster } from '../../../../shared/roster.ts';
import type { Muster } from '../../../engine/campaign.ts';
import { SCENARIOS } from '../rounds.ts';
import {
  asFighter,
  outfitOf,
  type Season,
  serving,
  tell,
  usesTerritory,
  type Veteran,
} from './state.ts';

const ROTATION = ['the-razing', 'firefight', 'the-razing', 'scrap-rush'];

/** The circle method: the first gang stays put and the rest go round. With an odd number, one rests. */
export function pairings(count: number, round: number): [number, number][] {
  const seats = count + (count % 2);
  const at = (place: number): number => (place === 0 ? 0 : 1 + ((place - 1 + round) % (seats - 1)));
  return Array.from({ length: seats / 2 }, (_, index): [number, number] => [
    at(index),
    at(seats - 1 - index),
  ])
    .filter((pair) => Math.max(...pair) < count)
    .map(([one, other]) => (round % 2 === 0 ? [one, other] : [other, one]));
}

export function isOver({ state, setup }: Season): boolean {
  return state.round >= Number(setup.options.rounds) && state.fixtures.length === 0;
}

export function drawFixtures(season: Season): void {
  const { state, setup } = season;
  const scenario =
    (setup.options.scenarios === 'mixed' ? ROTATION[state.round % ROTATION.length] : undefined) ??
    'the-razing';
  const { name = scenario, briefing = '' } =
    SCENARIOS.find(({ info }) => info.id === scenario)?.info ?? {};
  state.fixtures = pairings(state.outfits.length, state.round).map((members) => ({
    id: `${++state.serial}`,
    name,
    text: briefing,
    scenario,
    members,
  }));
  state.round++;
  const names = ({ members }: Fixture): string =>
    members.map((each) => outfitOf(season, each).roster.name).join(' against ');
  tell(season, `Round ${state.round}, ${name}: ${state.fixtures.map(names).join('; ')}.`);
}

interface Rescue {
  fixture: Fixture;
  captive: Veteran;
}

/** A gang has one chance to fetch each of its captives back. */
export function rescues(season: Season): Rescue[] {
  return season.state.outfits.flatMap((outfit, member) =>
    serving(outfit).flatMap((captive) => {
      if (captive.captor === undefined || captive.forsaken) return [];
      const text = `${outfitOf(season, captive.captor).roster.name} hold ${captive.name}. There is one chance of a rescue.`;
      const id = `rescue-${captive.id}-${captive.captures}`;
      return {
        captive,
        fixture: {
          id,
          name: `Rescue ${captive.name}`,
          text,
          scenario: 'rescue',
          members: [member, captive.captor],
        },
      };
    }),
  );
}

function rosterFor(season: Season, member: number, against: number | undefined): Roster {
  const outfit = outfitOf(season, member);
  const { reputation, credits, fought, territories } = outfit;
  const state = {
    reputation,
    credits,
    fought: [...fought],
    ...(usesTerritory(season) && { territories: [...territories] }),
  };
  return {
    ...outfit.roster,
    fighters: serving(outfit).map((each) => asFighter(each, against)),
    state,
  };
}

export function muster(season: Season, { id, members, scenario }: Fixture): Muster {
  const rosters = members.map((member, seat) => rosterFor(season, member, members[1 - seat]));
  const captive = rescues(season).find(({ fixture }) => fixture.id === id)?.captive.id;
  return {
    rosters,
    ...(scenario === 'the-razing' && { options: { attacker: 'rules' } }),
    ...(captive && { carry: { captive } }),
  };
}
