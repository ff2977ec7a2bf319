import { roll } from '../../../engine/dice.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Unit } from '../cards.ts';
import { pickCell, towardsEnemy } from '../choices.ts';
import { type Objective, score, tally } from '../mission.ts';
import { anchorsOver, enter, forceOf, newModel, placeAt } from '../models.ts';
import { windowSeats } from '../movement.ts';
import { totalNano } from '../nano.ts';
import { SIX } from '../open-roll.ts';
import { onTiles } from '../set-up/placing.ts';
import { type Fight, STRAIN, VANGUARD } from '../state.ts';

const WAVES = 3;
const WAVE_BASE = 6;
/** The Nano that the computer sets aside for each model of a wave. */
const RIPENING = 6;

/** 6, and a die for each wave so far, with every 1 rolled again. */
function* wavePoints(battle: Fight, dice: number): Rule<number> {
  const faces: number[] = [];
  while (faces.length < dice) {
    faces.push(
      ...(yield* roll(dice - faces.length, SIX, 'Points for the wave')).filter((face) => face > 1),
    );
  }
  const points = faces.reduce((sum, face) => sum + face, WAVE_BASE);
  const text = `Wave ${dice} has ${points} points.`;
  battle.log({
    kind: 'roll',
    text,
    sides: SIX,
    dice: faces.map((face) => ({ face })),
    modifiers: [{ name: 'Base', value: WAVE_BASE }],
  });
  return points;
}

/** With Nano to spare, a cheap form that can evolve at once beats a dear one. */
function appealOf(battle: Fight, { cost, size, evolution }: Unit): number {
  const spare = totalNano(battle.state.nano) - RIPENING * forceOf(battle, STRAIN).length;
  const grows = evolution && (battle.state.round === 0 || spare >= RIPENING);
  return size === 'large' ? 1 : grows ? 30 - cost : cost;
}

/** Ticket to Die: the Strain buys a wave, which comes in at the windows of the second car. */
export function* wave(battle: Fight): Rule {
  const order = battle.state.round === 0 ? SETUP_ORDER : undefined;
  const seats = windowSeats(battle).filter(onTiles(battle, [2]));
  const forms = battle.content.units.filter(
    ({ faction, phase, cost }) => faction === 'strain' && phase <= 3 && cost > 0,
  );
  for (let points = yield* wavePoints(battle, score(battle, 'waves')); ; ) {
    const unit = yield* pickOne<Unit | null>({
      seat: STRAIN,
      topic: 'wave',
      order,
      text: `Spawn from the tunnels: ${points} points left.`,
      options: [
        ...forms
          .filter(({ cost }) => cost <= points)
          .map((value) => ({ id: value.id, label: `${value.name} (${value.cost})`, value })),
        { id: 'done', label: 'No more', value: null },
      ],
      score: (each) => (each ? appealOf(battle, each) : 0),
    });
    if (!unit) return;
    const model = newModel(battle, unit, STRAIN);
    const anchors = seats.flatMap((cell) =>
      unit.size === 'large' ? anchorsOver(battle, cell) : [cell],
    );
    const cell = yield* pickCell(battle, {
      seat: STRAIN,
      topic: 'wave-spot',
      order,
      text: `Choose a window for the ${unit.name}.`,
      label: 'Climb in here',
      cells: [...new Set(anchors)].filter((each) => placeAt(battle, model, each)),
      score: towardsEnemy(battle, STRAIN),
    });
    const place = cell === undefined ? undefined : placeAt(battle, model, cell);
    if (!place) return;
    points -= unit.cost;
    enter(battle, model, place, `${model.name} climbs in at a window.`);
  }
}

export const infectedTunnels: Objective = {
  craving: (_, thing) => (thing.side === VANGUARD ? 6 : 0),
  *turnBegins(battle) {
    const due = battle.state.turn === STRAIN && forceOf(battle, STRAIN).length === 0;
    if (due && tally(battle, 'waves') < WAVES) yield* wave(battle);
  },
  reinforces: (battle, side) => side === STRAIN && tally(battle, 'waves') < WAVES,
  counters: (battle, side) =>
    side === STRAIN
      ? [{ id: 'waves', label: 'Wave', value: tally(battle, 'waves'), max: WAVES }]
      : [],
};
