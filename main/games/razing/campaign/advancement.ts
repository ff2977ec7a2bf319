import { drawFrom } from '../../../engine/dice.ts';
import { type Choice, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { STAT_NAMES, skillCard } from '../content/cards.ts';
import type { Skill } from '../content/schema.ts';
import { rankProblems } from '../recruitment.ts';
import { rollTotal } from '../rules/checks.ts';
import { canImprove, type Stat, shift } from './characteristics.ts';
import {
  kitFor,
  type Outfit,
  outfitOf,
  type Season,
  serving,
  tell,
  type Veteran,
} from './state.ts';

/** Each pair's price in XP and in credits, the 2D6 rolls that give it to a Ganger, and its appeal to the computer. */
const RAISES: { stats: Stat[]; xp: number; credits: number; rolls: number[]; appeal: number }[] = [
  { stats: ['willpower', 'intelligence'], xp: 3, credits: 5, rolls: [8, 9], appeal: -1 },
  { stats: ['cool', 'leadership'], xp: 4, credits: 10, rolls: [10, 11], appeal: -1 },
  { stats: ['movement', 'initiative'], xp: 5, credits: 10, rolls: [7], appeal: -0.5 },
  { stats: ['ballisticSkill', 'weaponSkill'], xp: 6, credits: 20, rolls: [3, 4], appeal: 1.5 },
  { stats: ['toughness', 'strength'], xp: 8, credits: 30, rolls: [5, 6], appeal: 2 },
  { stats: ['wounds', 'attacks'], xp: 12, credits: 45, rolls: [], appeal: 3 },
];
const SKILLS = [
  { access: 'Primary', random: true, xp: 6, credits: 20 },
  { access: 'Primary', random: false, xp: 9, credits: 20 },
  { access: 'Secondary', random: true, xp: 9, credits: 35 },
  { access: 'Secondary', random: false, xp: 12, credits: 35 },
  { access: 'Any', random: true, xp: 15, credits: 50 },
];
const GANGER_XP = 6;
const SPECIALIST_CREDITS = 20;
const PROMOTION = { xp: 12, credits: 40 };
const DEARER_EACH_TIME = 2;

interface Pupil {
  season: Season;
  member: number;
  outfit: Outfit;
  veteran: Veteran;
}

interface Advancement {
  label: string;
  xp: number;
  credits: number;
  appeal: number;
  take(): Rule;
}

function nameOf(stat: Stat): string {
  return STAT_NAMES.find((each) => each.stat === stat)?.name ?? stat;
}

function unlearnt({ season, outfit, veteran }: Pupil, access: string): Skill[] {
  const { type, keywords } = kitFor(season, outfit, veteran);
  const sets = access === 'Primary' ? type.primary : type.secondary;
  const open = (set: string): boolean =>
    access === 'Any' || sets.includes(set) || (access === 'Primary' && sets.length === 0);
  return season.content.skills.filter(({ name, set }) => open(set) && !keywords.includes(name));
}

function* learn(pupil: Pupil, access: string, random: boolean): Rule {
  const { season, member, veteran } = pupil;
  const skills = unlearnt(pupil, access);
  if (skills.length === 0) return;
  const question = {
    seat: member,
    piece: veteran.id,
    score: (_: string, chance: { float(): number }) => chance.float(),
  };
  let name: string;
  if (random) {
    const options = [...new Set(skills.map(({ set }) => set))].map((value) => ({
      id: value,
      label: value,
      value,
    }));
    const set = yield* pickOne({
      ...question,
      topic: 'skill-set',
      text: `From which set does ${veteran.name} learn?`,
      options,
    });
    name = yield* drawFrom(skills.filter((skill) => skill.set === set).map((skill) => skill.name));
  } else {
    const options = skills.map((skill) => ({
      id: skill.id,
      label: skill.name,
      card: skillCard(skill),
      value: skill.name,
    }));
    name = yield* pickOne({
      ...question,
      topic: 'skill',
      text: `Choose ${veteran.name}’s new skill.`,
      options,
    });
  }
  veteran.skills.push(name);
  tell(season, `${veteran.name} learns ${name}.`, veteran, 'good');
}

function raise({ season, outfit, veteran }: Pupil, stat: Stat): void {
  shift(season, outfit, veteran, stat, 1);
  veteran.raises[stat] = (veteran.raises[stat] ?? 0) + 1;
  tell(season, `${veteran.name}’s ${nameOf(stat)} improves.`, veteran, 'good');
}

function promotions(pupil: Pupil): Advancement[] {
  const { season, outfit, veteran } = pupil;
  const ranks = serving(outfit).map((each) => kitFor(season, outfit, each).rank);
  const fits = rankProblems([...ranks, 'champion'], outfit.reputation).every(
    ({ shortfall }) => shortfall,
  );
  if (!veteran.specialist || kitFor(season, outfit, veteran).rank !== 'ganger' || !fits) return [];
  function* take(): Rule {
    veteran.rank = 'champion';
    tell(season, `${veteran.name} becomes a Champion.`, veteran, 'good');
    yield* learn(pupil, 'Primary', true);
  }
  return [{ label: 'Become a Champion', ...PROMOTION, appeal: 4, take }];
}

function advancements(pupil: Pupil): Advancement[] {
  const { season, outfit, veteran } = pupil;
  const surcharge = kitFor(season, outfit, veteran).rank === 'juve' ? 0 : DEARER_EACH_TIME;
  const raises = RAISES.flatMap(({ stats, xp, credits, appeal }) =>
    stats
      .filter((stat) => canImprove(season, outfit, veteran, stat))
      .map((stat) => ({
        label: nameOf(stat),
        xp: xp + surcharge * (veteran.raises[stat] ?? 0),
        credits,
        appeal: appeal - 0.5 * stats.indexOf(stat),
        *take() {
          raise(pupil, stat);
        },
      })),
  );
  const skills = SKILLS.filter(({ access }) => unlearnt(pupil, access).length > 0).map(
    ({ access, random, xp, credits }) => ({
      label: `${access} skill, ${random ? 'random' : 'chosen'}`,
      xp,
      credits,
      appeal: access === 'Primary' ? 1 : 0,
      take: () => learn(pupil, access, random),
    }),
  );
  return [...raises, ...skills, ...promotions(pupil)];
}

function isPlainGanger({ season, outfit, veteran }: Pupil): boolean {
  return kitFor(season, outfit, veteran).rank === 'ganger' && !veteran.specialist;
}

export function canAdvance(season: Season, member: number, veteran: Veteran): boolean {
  const pupil = { season, member, outfit: outfitOf(season, member), veteran };
  if (kitFor(season, pupil.outfit, veteran).rank === 'hanger-on') return false;
  return isPlainGanger(pupil)
    ? veteran.xp >= GANGER_XP
    : advancements(pupil).some(({ xp }) => xp <= veteran.xp);
}

/** A Ganger has no choice: 2D6 decides. A 2, a 12, or a result that it cannot take makes it a Specialist. */
function* advanceGanger(pupil: Pupil): Rule {
  const { season, member, outfit, veteran } = pupil;
  veteran.xp -= GANGER_XP;
  tell(season, `${veteran.name} spends ${GANGER_XP} XP on an advancement.`, veteran);
  const roll = yield* rollTotal(season, 'Advancement', 2);
  const row = RAISES.find(({ rolls }) => rolls.includes(roll));
  const open = row?.stats.filter((stat) => canImprove(season, outfit, veteran, stat)) ?? [];
  if (!row || open.length === 0) {
    veteran.specialist = true;
    veteran.value += SPECIALIST_CREDITS;
    tell(season, `${veteran.name} becomes a Specialist.`, veteran, 'good');
    return yield* learn(pupil, 'Primary', true);
  }
  const stat = yield* pickOne({
    seat: member,
    topic: 'raise',
    text: `Which of ${veteran.name}’s characteristics improves?`,
    piece: veteran.id,
    options: open.map((value) => ({ id: value, label: nameOf(value), value })),
    score: (value) => -open.indexOf(value),
  });
  veteran.value += row.credits;
  raise(pupil, stat);
}

/** One advancement. Returns false if the fighter saves its XP. */
export function* advance(season: Season, member: number, veteran: Veteran): Rule<boolean> {
  const pupil = { season, member, outfit: outfitOf(season, member), veteran };
  if (isPlainGanger(pupil)) {
    yield* advanceGanger(pupil);
    return true;
  }
  const options: Choice<Advancement | null>[] = advancements(pupil).map((value) => ({
    id: value.label.toLowerCase().replaceAll(/\W+/g, '-'),
    label: `${value.label}: ${value.xp} XP`,
    hint: `Adds ${value.credits} credits to the fighter’s cost.`,
    ruledOut: value.xp > veteran.xp ? `It needs ${value.xp} XP.` : undefined,
    value,
  }));
  const chosen = yield* pickOne({
    seat: member,
    topic: 'advancement',
    text: `${veteran.name} has ${veteran.xp} XP to spend.`,
    piece: veteran.id,
    options: [{ id: 'save', label: 'Save the XP', value: null }, ...options],
    score: (value, random) => (value ? value.appeal + 0.9 * (random.float() - 1) : 0),
  });
  if (!chosen) return false;
  veteran.xp -= chosen.xp;
  veteran.value += chosen.credits;
  yield* chosen.take();
  return true;
}
