import type { Problem } from '../../../../shared/roster.ts';
import { counted } from '../../../../shared/words.ts';
import { pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Content, Unit } from '../cards.ts';
import {
  enlist,
  factionOf,
  forceProblems,
  givenUnits,
  priceOf,
  type Terms,
  unitsOf,
  usualForce,
} from '../forces.ts';
import type { ForceRule } from '../mission.ts';
import { unitCard } from '../unit-card.ts';

/** A force that the scenario gives, in which it may name only the phase of some models. */
function* chooseForms(
  content: Content,
  side: number,
  given: Unit[],
  phases: number[],
  order?: string,
): Rule<string[]> {
  const open = given.filter(({ phase }) => phases.includes(phase));
  const force: string[] = [];
  let left = open.length;
  for (const usual of given) {
    if (!open.includes(usual)) {
      force.push(usual.id);
      continue;
    }
    const forms = content.units.filter(
      ({ faction, phase, recruitable }) =>
        recruitable && faction === usual.faction && phase === usual.phase,
    );
    const form = yield* pickOne({
      seat: side,
      topic: 'recruit',
      order,
      text: `Choose a phase ${usual.phase} form: ${counted(left--, 'model')} to go.`,
      options: [...new Set([usual, ...forms])].map((value) => ({
        id: value.id,
        label: value.name,
        card: unitCard(content, value),
        value,
      })),
      score: (each) => Number(each === usual),
    });
    force.push(form.id);
  }
  return force;
}

/** A side spends its force points one model at a time, or takes the usual force. */
export function* recruitForce(
  content: Content,
  side: number,
  terms: ForceRule & Terms,
  order?: string,
): Rule<string[]> {
  const faction = factionOf(side);
  const usual = usualForce(content, faction, terms, terms.points);
  if (terms.fixed) return yield* chooseForms(content, side, usual, terms.openPhases ?? [], order);
  const units = content.units.filter((unit) => unit.faction === faction && unit.recruitable);
  const given = givenUnits(terms);
  const force = [...given];
  const problemsOf = (ids: string[]): Problem[] =>
    forceProblems(content, faction, enlist(ids), terms);
  const names = (list: Unit[]): string => list.map(({ name }) => name).join(', ');
  for (;;) {
    const left = terms.points - priceOf(unitsOf(content, force), terms.free);
    const choice = yield* pickOne<Unit | 'done' | 'back' | 'usual'>({
      seat: side,
      topic: 'recruit',
      order,
      text: `Recruit your force: ${counted(left, 'point')} left, ${counted(force.length, 'model')} so far.`,
      options: [
        { id: 'usual', label: 'Take the usual force', hint: names(usual), value: 'usual' },
        ...units.map((value) => ({
          id: value.id,
          label: `${value.name} (${value.cost})`,
          card: unitCard(content, value),
          ruledOut: problemsOf([...force, value.id]).find(({ shortfall }) => !shortfall)?.text,
          value,
        })),
        {
          id: 'back',
          label: 'Put the last one back',
          ruledOut: force.length > given.length ? undefined : 'Nobody has been recruited.',
          value: 'back',
        },
        {
          id: 'done',
          label: 'Done',
          hint: names(unitsOf(content, force)),
          ruledOut: problemsOf(force)[0]?.text,
          value: 'done',
        },
      ],
      score: (value) => Number(value === 'usual'),
    });
    if (choice === 'done') return force;
    if (choice === 'usual') return usual.map(({ id }) => id);
    if (choice === 'back') force.pop();
    else force.push(choice.id);
  }
}
