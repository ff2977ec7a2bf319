import type { Problem } from '../../../../shared/roster.ts';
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
import { counted } from '../state.ts';
import { unitCard } from '../unit-card.ts';

/** A side spends its force points one model at a time, or takes the usual force. */
export function* recruitForce(
  content: Content,
  side: number,
  terms: ForceRule & Terms,
  order?: string,
): Rule<string[]> {
  const faction = factionOf(side);
  const usual = usualForce(content, faction, terms, terms.points);
  if (terms.fixed) return usual.map(({ id }) => id);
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
