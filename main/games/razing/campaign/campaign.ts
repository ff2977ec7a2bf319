import type { Activity, CampaignDial } from '../../../../shared/campaign.ts';
import { optionValuesSchema } from '../../../../shared/campaign.ts';
import type { CampaignRules } from '../../../engine/campaign.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Content } from '../content/schema.ts';
import { FOUNDING_BUDGET, starterRoster } from '../content/starters.ts';
import { typesFor } from '../recruitment.ts';
import { advance, canAdvance } from './advancement.ts';
import { takeResult } from './battles.ts';
import { agentsOf, collectIncome, takeErrand, takeStake } from './business.ts';
import { drawFixtures, isOver, muster, rescues } from './fixtures.ts';
import { checkOldWounds, die, succeedLeader, treat } from './injuries.ts';
import { shop } from './market.ts';
import { overview } from './overview.ts';
import { foundOutfit, freshName, veteranOf } from './recruits.ts';
import { questions, resultOf, settle } from './reports.ts';
import {
  type Aftermath,
  isFree,
  type League,
  outfitOf,
  ratingOf,
  type Season,
  serving,
  type Task,
  tell,
  usesTerritory,
  wealthOf,
} from './state.ts';

/** The dying die, a Leader is found, and whoever has the XP advances. */
function countToll(season: Season, { member, heldOn }: Aftermath): Task[] {
  const outfit = outfitOf(season, member);
  for (const veteran of serving(outfit).filter(({ critical }) => critical))
    die(season, outfit, veteran, heldOn);
  const type = typesFor(season.content, outfit.roster.faction).find(
    ({ rank }) => rank === 'ganger',
  );
  if (type && !outfit.fighters.some(isFree)) {
    const id = `recruit-${member}-${++season.state.serial}`;
    const drifter = veteranOf(season.content, {
      id,
      unit: type.id,
      name: freshName(outfit),
      items: [],
    });
    outfit.fighters.push(drifter);
    tell(season, `${drifter.name} takes up the colours of ${outfit.roster.name}.`, drifter);
  }
  for (const each of season.state.outfits) succeedLeader(season, each);
  return outfit.fighters
    .filter((each) => isFree(each) && canAdvance(season, member, each))
    .map(({ id }) => ({ kind: 'advance', member, fighter: id }));
}

/** Does one task, and returns those that must follow it at once. */
function* perform(season: Season, task: Task): Rule<Task[]> {
  const member = 'after' in task ? task.after.member : 'member' in task ? task.member : 0;
  const veteran =
    'fighter' in task
      ? serving(outfitOf(season, member)).find(({ id }) => id === task.fighter)
      : undefined;
  switch (task.kind) {
    case 'settle':
      takeResult(
        season,
        task.fixture,
        yield* settle(season, task.fixture, task.result, task.answers),
      );
      return [];
    case 'injury':
      if (veteran) yield* treat(season, veteran, task);
      return [];
    case 'stake':
      yield* takeStake(season, task.winner, task.loser);
      return [];
    case 'income':
      yield* collectIncome(season, member);
      yield* checkOldWounds(season, outfitOf(season, member));
      return agentsOf(season, member).map(({ id }) => ({ kind: 'action', member, fighter: id }));
    case 'action':
      if (veteran) yield* takeErrand(season, member, veteran);
      return [];
    case 'toll':
      return countToll(season, task.after);
    case 'advance':
      return veteran &&
        (yield* advance(season, member, veteran)) &&
        canAdvance(season, member, veteran)
        ? [task]
        : [];
    case 'shop':
      return (yield* shop(season, member)) ? [task] : [];
  }
}

function needsFixtures(season: Season): boolean {
  return season.state.fixtures.length === 0 && !isOver(season);
}

function activities(season: Season): Activity[] {
  if (isOver(season)) return [];
  return [
    ...season.state.outfits.map((_, member) => ({
      id: `shop-${member}`,
      member,
      label: 'Visit the market',
      hint: 'Recruit, buy, sell and hand out gear.',
    })),
    ...rescues(season).map(({ fixture, captive }) => ({
      id: fixture.id,
      member: fixture.members[0],
      label: `Give up on ${captive.name}`,
      hint: 'There will be no rescue, and the captors may sell their prisoner.',
    })),
  ];
}

type Dial = CampaignDial & { set(value: number): void };

function dials(season: Season): Dial[] {
  return season.state.outfits.flatMap((outfit, member) => {
    const dial = (
      key: string,
      label: string,
      value: number,
      max: number,
      set: (value: number) => void,
      fighter?: string,
    ): Dial => ({
      id: `${fighter ?? member}-${key}`,
      label,
      member,
      fighter,
      value,
      min: key === 'reputation' ? 1 : 0,
      max,
      set,
    });
    const change = <T extends object>(target: T, changes: Partial<T>): void => {
      Object.assign(target, changes);
    };
    const land = (usesTerritory(season) ? ['Settlement', 'Turf', 'Stronghold'] : []).map((name) => {
      const others = outfit.territories.filter((each) => each !== name);
      const set = (count: number): void =>
        change(outfit, { territories: [...others, ...Array.from({ length: count }, () => name)] });
      return dial(name, name, outfit.territories.length - others.length, 99, set);
    });
    return [
      dial('credits', 'Credits', outfit.credits, 99_999, (credits) => change(outfit, { credits })),
      dial('reputation', 'Reputation', outfit.reputation, 999, (reputation) =>
        change(outfit, { reputation }),
      ),
      ...land,
      ...serving(outfit).flatMap((each) => [
        dial('xp', 'XP', each.xp, 999, (xp) => change(each, { xp }), each.id),
        dial(
          'recovery',
          'In Recovery',
          Number(each.recovery),
          1,
          (on) => change(each, { recovery: on === 1 }),
          each.id,
        ),
      ]),
    ];
  });
}

export const campaign: CampaignRules<League, Content> = {
  info: () => ({
    game: 'razing',
    name: 'Turf War',
    text: 'Gangs fight a round-robin for territory and Reputation. Fighters are maimed, captured and promoted on the way.',
    members: [{ name: 'Gang', limit: FOUNDING_BUDGET }],
    least: 2,
    most: 16,
    options: [
      {
        id: 'rounds',
        label: 'Length',
        initial: 6,
        choices: [3, 6, 10, 20, 250].map((value) => ({ value, label: `${value} rounds` })),
      },
      {
        id: 'scenarios',
        label: 'Scenarios',
        initial: 'mixed',
        choices: [
          { value: 'mixed', label: 'The Razing and plain battles by turns' },
          { value: 'raids', label: 'Only The Razing' },
        ],
      },
      {
        id: 'territory',
        label: 'Territory',
        hint: 'Gangs win and lose Turf, and draw their income from it.',
        initial: true,
      },
    ],
    measures: [
      { id: 'reputation', label: 'Reputation' },
      { id: 'rating', label: 'Rating' },
      { id: 'wealth', label: 'Wealth' },
      { id: 'xp', label: 'XP' },
    ],
  }),
  start({ seats, options }, content) {
    const outfits = seats.flatMap(({ roster }, member) => {
      const starter = content.starters[member % content.starters.length];
      const usual = starter && starterRoster(starter);
      const renamed = usual && {
        ...usual,
        fighters: usual.fighters.map((each) => ({ ...each, id: `${member}-${each.id}` })),
      };
      const founded = roster ?? renamed;
      return founded ? foundOutfit(content, founded, member, options.territory === true) : [];
    });
    return { round: 0, outfits, fixtures: [], tasks: [], serial: 0 };
  },
  busy: (season) => season.state.tasks.length > 0 || needsFixtures(season),
  *step(season) {
    const task = season.state.tasks.shift();
    if (!task) return drawFixtures(season);
    const next = yield* perform(season, task);
    season.state.tasks.unshift(...next);
  },
  overview,
  totals: (season) =>
    season.state.outfits.map((outfit) => ({
      reputation: outfit.reputation,
      rating: ratingOf(season, outfit),
      wealth: wealthOf(season, outfit),
      xp: outfit.fighters.reduce((sum, each) => sum + each.earned, 0),
    })),
  fixtures: (season) =>
    isOver(season)
      ? []
      : [...rescues(season).map(({ fixture }) => fixture), ...season.state.fixtures],
  muster,
  record(season, fixture, result) {
    const answers = optionValuesSchema.safeParse(result.carry?.answers).data;
    if (answers)
      season.state.tasks.push({
        kind: 'settle',
        fixture: structuredClone(fixture),
        result,
        answers,
      });
    else takeResult(season, fixture, result);
  },
  questions,
  resultOf,
  activities,
  begin(season, { id, member = 0 }) {
    const captive = rescues(season).find(({ fixture }) => fixture.id === id)?.captive;
    if (!captive) season.state.tasks.push({ kind: 'shop', member });
    else {
      captive.forsaken = true;
      tell(
        season,
        `${outfitOf(season, member).roster.name} give up on ${captive.name}.`,
        captive,
        'bad',
      );
    }
  },
  join(season, roster) {
    const { outfits } = season.state;
    outfits.push(foundOutfit(season.content, roster, outfits.length, usesTerritory(season)));
  },
  dials,
};
