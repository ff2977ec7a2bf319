import type { Candidate } from '../../../engine/rule.ts';
import { distanceAt } from '../../../grid/distance.ts';
import { aim } from '../aim.ts';
import { armsOf } from '../attacks.ts';
import { type Task, taskId } from '../mission.ts';
import { forceOf } from '../models.ts';
import { mobilityLeft } from '../movement.ts';
import { destinations } from '../reach.ts';
import { havenOf } from '../scenarios/list.ts';
import { squareFor } from '../site.ts';
import { best, type Fight, has, type Model, STRAIN } from '../state.ts';
import { viewpoint } from '../vectors.ts';
import { walkField } from '../ways.ts';
import { shotWorth } from './worth.ts';

export function adviseOverride(battle: Fight, model: Model, tasks: Task[]): Candidate[] {
  const actor = model.id;
  const view = viewpoint(battle, model);
  const candidates: Candidate[] = [
    { answer: { action: 'pass' }, score: 0, why: 'The Strain lets it be' },
  ];
  for (const task of tasks) {
    candidates.push({
      answer: { actor, action: taskId(task) },
      score: task.worth(model),
      why: task.label,
    });
  }
  for (const { id, weapon } of armsOf(battle, model)) {
    for (const target of forceOf(battle, model.side)) {
      const shot = aim(battle, view, target, weapon);
      if (!shot) continue;
      const why = `The Strain turns ${model.name} on ${target === model ? 'itself' : target.name}`;
      candidates.push({
        answer: { actor, action: id, target: target.id },
        score: shotWorth(battle, shot, STRAIN),
        why,
      });
    }
  }
  const haven = havenOf(battle, STRAIN);
  if (haven.length === 0 || !(has(model, 'vip') || tasks.length > 0)) return candidates;
  const field = walkField(battle, haven);
  const to = best(
    destinations(battle, model, mobilityLeft(battle, model)),
    ({ cell }) => -distanceAt(field, cell),
  );
  if (!to) return candidates;
  const gain = distanceAt(field, model.cell) - distanceAt(field, to.cell);
  const answer = { actor, action: 'move', square: squareFor(battle, to.cell) };
  const score = distanceAt(field, to.cell) === 0 && has(model, 'vip') ? 100 : 2 * gain;
  return [
    ...candidates,
    { answer, score, why: `The Strain walks ${model.name} where it is wanted` },
  ];
}
