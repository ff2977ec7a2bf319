import { z } from 'zod';
import type { FighterOutcome, Result } from '../../../../shared/battle.ts';
import type { Fixture, Report } from '../../../../shared/campaign.ts';
import type { SetupOption } from '../../../../shared/game-info.ts';
import { entryOf } from '../../../content/lookup.ts';
import { carryOf } from '../result.ts';
import { baggageTrain, WAGONS } from '../scenarios/baggage-train.ts';
import { scenarioNamed } from '../scenarios/index.ts';
import { type Chore, type Company, companyOf, type Veteran, type War } from './company.ts';

const GLORY = { win: 3, draw: 1 };
const MOST_KILL_XP = 3;
const MOST_VICTORY_POINTS = 30;

const carrySchema = z.object({
  totals: z.array(z.number()).default([]),
  hooks: z.array(z.object({ side: z.number().nullable(), text: z.string() })).default([]),
});
const deedsSchema = z.object({ consumed: z.array(z.string()).default([]) });

/** 1 for taking part, 1 for each kill up to three, and 1 for seeing a victory through. */
function experienceOf({ kills, fate }: FighterOutcome, won: boolean): number {
  return (
    1 + Math.min(kills, MOST_KILL_XP) + Number(won && (fate === 'standing' || fate === 'hurt'))
  );
}

function takeIn(
  war: War,
  company: Company,
  veteran: Veteran,
  outcome: FighterOutcome,
  won: boolean,
): void {
  const xp = experienceOf(outcome, won);
  const { consumed } = deedsSchema.parse(outcome.state ?? {});
  const gone = veteran.items.filter((item) => consumed.includes(item));
  Object.assign(veteran, {
    xp: veteran.xp + xp,
    battles: veteran.battles + 1,
    kills: veteran.kills + outcome.kills,
  });
  veteran.items = veteran.items.filter((item) => !gone.includes(item));
  const used = gone.map((item) => ` ${entryOf(war.content.items, item).name} is used up.`).join('');
  war.log({ kind: 'note', piece: veteran.id, text: `${veteran.name} gains ${xp} XP.${used}` });
  if (outcome.fate !== 'dead') return;
  veteran.status = 'dead';
  company.stash.push(...veteran.items.splice(0));
}

export function record(war: War, fixture: Fixture, result: Result): void {
  const { state } = war;
  const { totals, hooks } = carrySchema.parse(result.carry ?? {});
  state.fixtures = state.fixtures.filter(({ id }) => id !== fixture.id);
  for (const [side, member] of fixture.members.entries()) {
    const company = companyOf(war, member);
    const won = result.winner === side;
    company.glory += won ? GLORY.win : result.winner === null ? GLORY.draw : 0;
    company.victoryPoints += totals[side] ?? 0;
    for (const { text } of hooks.filter((hook) => hook.side === side)) {
      company.hooks.push(`Round ${state.round}. ${text}`);
      war.log({ kind: 'note', text: `${company.name}. ${text}.` });
    }
    const injuries: Chore[] = [];
    const advances: Chore[] = [];
    for (const veteran of company.veterans) {
      if (veteran.status === 'recovering') veteran.status = 'ready';
      const outcome = result.fighters.find((each) => each.id === veteran.id && each.side === side);
      if (!outcome) continue;
      takeIn(war, company, veteran, outcome, won);
      if (outcome.fate === 'casualty' || outcome.fate === 'captured')
        injuries.push({ kind: 'injury', member, fighter: veteran.id });
      advances.push({ kind: 'advance', member, fighter: veteran.id });
    }
    state.chores.push(
      ...injuries,
      ...advances,
      { kind: 'explore', member, won },
      ...campChores(member),
    );
  }
  if (state.fixtures.length === 0) state.chores.push({ kind: 'draw' });
}

export function campChores(member: number): Chore[] {
  return (['market', 'leader', 'muster'] as const).map((kind) => ({ kind, member }));
}

function numbered(id: string, label: string, most: number): SetupOption {
  return {
    id,
    label,
    initial: 0,
    choices: Array.from({ length: most + 1 }, (_, value) => ({ value, label: `${value}` })),
  };
}

export function questions(war: War, { members, scenario }: Fixture): SetupOption[] {
  const names = members.map((member) => companyOf(war, member).name);
  const scores = names.map((name, side) =>
    numbered(`points-${side}`, `Victory Points of ${name}`, MOST_VICTORY_POINTS),
  );
  if (scenario !== baggageTrain.id) return scores;
  const attacker = {
    id: 'attacker',
    label: 'Attacker',
    initial: 0,
    choices: names.map((label, value) => ({ value, label })),
  };
  return [...scores, attacker, numbered('wagons', 'Wagons destroyed', WAGONS)];
}

/** A battle that was played on a real table. */
export function resultOf(
  war: War,
  { members, scenario }: Fixture,
  { winner, fighters, answers }: Report,
): Result {
  const companies = members.map((member) => companyOf(war, member));
  const totals = companies.map((_, side) => Number(answers[`points-${side}`] ?? 0));
  const outcome = {
    totals,
    winner,
    army: Number(war.setup.options.army),
    attacker: Number(answers.attacker ?? 0),
    wagonsDestroyed: Number(answers.wagons ?? 0),
  };
  const hooks = scenarioNamed(scenario).hooks?.(outcome) ?? [];
  return {
    winner,
    headline: winner === null ? 'A draw' : `Victory for ${companies[winner]?.name}`,
    lines: [
      ...totals.map((points, side) => ({ side, label: 'Victory Points', value: `${points}` })),
      ...hooks,
    ],
    fighters: companies.flatMap(({ veterans }, side) =>
      veterans.flatMap(({ id, name }) =>
        fighters
          .filter((each) => each.id === id)
          .map(({ fate, kills }) => ({ id, side, name, fate, kills, notes: [] })),
      ),
    ),
    carry: carryOf(totals, hooks),
  };
}
