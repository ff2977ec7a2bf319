import type { Rule } from '../../../engine/rule.ts';
import { termsOf, unitsOf } from '../forces.ts';
import { chooseScenario, rollOnTables } from '../scenarios/tables.ts';
import { recruitForce } from '../set-up/recruiting.ts';
import { sideName } from '../state.ts';
import { type Arc, nextScenario } from './arc.ts';

/** What happens between the battles of the campaign. */

function* slotInterlude(arc: Arc, chooser: number | undefined): Rule {
  arc.log({ kind: 'note', text: 'A strategic scenario comes before the next chapter.' });
  const scenario = yield* chooser === undefined ? rollOnTables(arc) : chooseScenario(chooser);
  arc.state.interlude = scenario.id;
  arc.state.forces = [null, null];
  arc.log({ kind: 'note', text: `It is ${scenario.name}.` });
}

function* recruit(arc: Arc, side: number): Rule {
  const { content, state } = arc;
  const scenario = nextScenario(arc);
  if (!scenario) return;
  const force = yield* recruitForce(content, side, termsOf(content, scenario, side));
  state.forces[side] = force;
  const names = unitsOf(content, force).map(({ name }) => name);
  arc.log({ kind: 'note', text: `The ${sideName(side)} musters for ${scenario.name}.` });
  arc.log({ kind: 'note', text: `${names.join(', ')}.` });
}

export function* betweenBattles(arc: Arc): Rule {
  const { pending } = arc.state;
  if (!pending) return;
  if (pending.kind === 'recruit') yield* recruit(arc, pending.member);
  else yield* slotInterlude(arc, pending.kind === 'choose' ? pending.member : undefined);
  arc.state.pending = null;
}
