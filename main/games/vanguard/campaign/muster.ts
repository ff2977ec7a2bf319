import { pickMany, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { canRecruit, recruitment, STANDARD_LIMIT } from '../recruitment.ts';
import { hasClass, optionFor } from './camp.ts';
import {
  type Company,
  companyOf,
  costOf,
  enlist,
  serving,
  type Veteran,
  type War,
  warbandOf,
} from './company.ts';

const CORE_TROOPS = 6;

/** The Leader, a core of troops, and then the best of the rest that the rules allow. */
function bestWarband(war: War, company: Company, fit: Veteran[]): Veteran[] {
  const merit = (veteran: Veteran): number =>
    costOf(war, [veteran]) + 2 * veteran.xp + (veteran.id === company.leader ? 1000 : 0);
  const ranked = fit.toSorted((a, b) => merit(b) - merit(a));
  const troops = fit
    .filter((veteran) => hasClass(war, veteran, 'grunt', 'warrior'))
    .sort((a, b) => costOf(war, [a]) - a.xp - (costOf(war, [b]) - b.xp));
  const commander = ranked.filter((veteran) => hasClass(war, veteran, 'command')).slice(0, 1);
  const core = new Set([...commander, ...troops.slice(0, CORE_TROOPS)]);
  const chosen: Veteran[] = [];
  for (const veteran of new Set([...core, ...ranked])) {
    const problems = recruitment.problems(war.content, warbandOf(company, [...chosen, veteran]));
    const allowed = core.has(veteran)
      ? problems.every(({ shortfall }) => shortfall)
      : problems.length <= problemsOf(war, company, chosen).length;
    if (allowed && costOf(war, [...chosen, veteran]) <= STANDARD_LIMIT) chosen.push(veteran);
  }
  return chosen;
}

function problemsOf(war: War, company: Company, veterans: Veteran[]): string[] {
  return recruitment.problems(war.content, warbandOf(company, veterans)).map(({ text }) => text);
}

/** A Company with nobody fit to fight is joined by a volunteer. */
function fitToFight(war: War, member: number): Veteran[] {
  const company = companyOf(war, member);
  const fit = serving(company).filter(({ status }) => status === 'ready');
  const [cheapest] = war.content.units
    .filter((unit) => canRecruit(war.content, company.faction, unit))
    .sort((a, b) => a.cost - b.cost);
  if (fit.length > 0 || !cheapest) return fit;
  return [
    enlist(war.content, company, {
      id: `recruit-${member}-${company.veterans.length}`,
      unit: cheapest.id,
      items: [],
    }),
  ];
}

export function* muster(war: War, member: number): Rule {
  const company = companyOf(war, member);
  const fit = fitToFight(war, member);
  const best = bestWarband(war, company, fit);
  // A Company too battered to field a legal warband is held only to the limit.
  const legal = problemsOf(war, company, best).length === 0;
  const chooses = yield* pickOne({
    seat: member,
    topic: 'muster',
    text: `Who fights next for ${company.name}?`,
    options: [
      {
        id: 'suggested',
        label: `The suggested ${best.length} (${costOf(war, best)} points)`,
        hint: best.map(({ name }) => name).join(', '),
        value: false,
      },
      { id: 'choose', label: 'Let me choose', value: true },
    ],
    score: (own) => (own ? 0 : 1),
  });
  const picking = pickMany({
    seat: member,
    topic: 'warband',
    text: `Choose a warband of up to ${STANDARD_LIMIT} points.`,
    options: fit.map((veteran) => ({
      ...optionFor(war, veteran),
      label: `${veteran.name} (${costOf(war, [veteran])})`,
    })),
    min: 1,
    max: fit.length,
    refusal: (veterans) =>
      legal || costOf(war, veterans) > STANDARD_LIMIT
        ? problemsOf(war, company, veterans)[0]
        : undefined,
    advise: () => best,
  });
  const fielded = chooses ? yield* picking : best;
  company.fielded = fielded.map(({ id }) => id);
  war.log({
    kind: 'note',
    text: `${fielded.length} models, ${costOf(war, fielded)} points, muster for ${company.name}.`,
  });
}
