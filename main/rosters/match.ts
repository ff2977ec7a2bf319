import type { ScenarioInfo, SeatInfo } from '../../shared/game-info.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Roster } from '../../shared/roster.ts';
import { type Muster, pointsOf } from './view.ts';

interface Match {
  scenario: string;
  /** The player's seat. */
  seat: number;
  /** By seat. Where there is none, the scenario fields its own force. */
  rosters: (Roster | undefined)[];
}

function takes({ factions }: SeatInfo, { faction }: Roster): boolean {
  return factions?.includes(faction) ?? true;
}

function nearest<T>(choices: T[], distance: (choice: T) => number): T | undefined {
  return choices.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The starter that is nearest in size, and of another faction if there is one. */
function rival(muster: Muster, seat: SeatInfo): Roster | undefined {
  const { game, content, roster } = muster;
  const points = pointsOf(muster);
  const starters = game.recruitment.starters(content).filter((each) => takes(seat, each));
  const strangers = starters.filter(({ faction }) => faction !== roster.faction);
  return nearest(strangers.length > 0 ? strangers : starters, (starter) =>
    Math.abs(pointsOf({ ...muster, roster: starter }) - points),
  );
}

/** The scenario that the roster was built for, or else the first whose limit suits it best. */
export function matchFor(muster: Muster): Match {
  const { game, content, roster } = muster;
  const seatIn = ({ seats }: ScenarioInfo): number =>
    seats.findIndex((seat) => takes(seat, roster));
  const open = game.scenarios(content).filter((scenario) => seatIn(scenario) >= 0);
  const misfit = (scenario: ScenarioInfo): number => {
    if (scenario.id === roster.state?.scenario) return -1;
    const { limit = roster.limit } = scenario.seats[seatIn(scenario)] ?? {};
    return 2 * Math.abs(limit - roster.limit) + Number(scenario.id !== game.info.firstScenario);
  };
  const scenario = nearest(open, misfit);
  if (!scenario) throw new Refusal(`No scenario has a seat for ${roster.name}.`);
  const seat = seatIn(scenario);
  const rosters = scenario.seats.map((other, index) => {
    if (index === seat) return roster;
    return other.limit === undefined ? rival(muster, other) : undefined;
  });
  return { scenario: scenario.id, seat, rosters };
}
