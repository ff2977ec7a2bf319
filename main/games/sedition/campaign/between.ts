import { pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Unit } from '../cards.ts';
import { enlist, factionOf, forceProblems, priceOf, termsOf, unitsOf } from '../forces.ts';
import { chooseScenario, rollOnTables } from '../scenarios/tables.ts';
import { counted, sideName } from '../state.ts';
import { unitCard } from '../unit-card.ts';
import { type Arc, nextForce, nextScenario } from './arc.ts';

/** What happens between the battles of the campaign. */

function* slotInterlude(arc: Arc, chooser: number | undefined): Rule {
  arc.log({ kind: 'note', text: 'A strategic scenario comes before the next chapter.' });
  const scenario = yield* chooser === undefined ? rollOnTables(arc) : chooseScenario(chooser);
  arc.state.interlude = scenario.id;
  arc.state.forces = [null, null];
  arc.log({ kind: 'note', text: `It is ${scenario.name}.` });
}

/** One model at a time, under the terms of the next scenario. */
function* recruit(arc: Arc, side: number): Rule {
  const { content, state } = arc;
  const scenario = nextScenario(arc);
  if (!scenario) return;
  const [faction, terms] = [factionOf(side), termsOf(content, scenario, side)];
  const given = [...new Set([...(terms.required ?? []), ...(terms.free ?? [])])];
  const force = [...given];
  const problemsOf = (units: string[]): ReturnType<typeof forceProblems> =>
    forceProblems(content, faction, enlist(units), terms);
  for (;;) {
    const left = terms.points - priceOf(unitsOf(content, force), terms.free);
    const units = content.units.filter((unit) => unit.faction === faction && unit.recruitable);
    const names = unitsOf(content, force).map(({ name }) => name);
    const choice = yield* pickOne<Unit | 'done' | 'back' | 'usual'>({
      seat: side,
      topic: 'recruit',
      text: `Recruit for ${scenario.name}: ${counted(left, 'point')} left, ${counted(force.length, 'model')} so far.`,
      options: [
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
        { id: 'usual', label: 'Take the usual force', value: 'usual' },
        {
          id: 'done',
          label: 'Done',
          hint: names.join(', '),
          ruledOut: problemsOf(force)[0]?.text,
          value: 'done',
        },
      ],
      score: (value) => Number(value === 'usual'),
    });
    if (choice === 'back') force.pop();
    else if (typeof choice === 'object') force.push(choice.id);
    else {
      state.forces[side] = choice === 'done' ? force : null;
      const fielded = unitsOf(content, nextForce(arc, side)).map(({ name }) => name);
      arc.log({ kind: 'note', text: `The ${sideName(side)} musters for ${scenario.name}.` });
      arc.log({ kind: 'note', text: `${fielded.join(', ')}.` });
      return;
    }
  }
}

export function* betweenBattles(arc: Arc): Rule {
  const { pending } = arc.state;
  if (!pending) return;
  if (pending.kind === 'recruit') yield* recruit(arc, pending.member);
  else yield* slotInterlude(arc, pending.kind === 'choose' ? pending.member : undefined);
  arc.state.pending = null;
}
