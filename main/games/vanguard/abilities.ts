import { inches } from '../../../shared/words.ts';
import { entryOf } from '../../content/lookup.ts';
import { type Body, bodiesOf, isWithin } from './bodies.ts';
import type { Ability } from './content.ts';
import { isEngaged } from './engagement.ts';
import { shortOfPower } from './power.ts';
import { type Effect, type Vanguard, warbandOf } from './state.ts';

/** An ability as one model, or one warband, has it. */
export interface Talent {
  /** The id of its action. */
  id: string;
  ability: Ability;
  side: number;
  /** A Warband Special Ability has none. */
  user?: Body;
  ruledOut?: string;
  markUsed(): void;
}

export function warbandTalents(battle: Vanguard, side: number): Talent[] {
  const warband = warbandOf(battle, side);
  const id = entryOf(battle.content.factions, warband.faction).ability;
  if (id === undefined) return [];
  const ability = entryOf(battle.content.abilities, id);
  const ruledOut = warband.abilityUsed
    ? 'It has been used this round.'
    : shortOfPower(battle, side, ability.cost);
  function markUsed(): void {
    warband.abilityUsed = true;
  }
  return [{ id: 'warband-ability', ability, side, ruledOut, markUsed }];
}

/** Its Special Abilities, once a round each, and its single-use items. */
export function talentsOf(battle: Vanguard, user: Body): Talent[] {
  const { model, profile } = user;
  const { side } = model;
  if (side === null) return [];
  const { activation } = battle.state;
  const shaken =
    activation?.model === model.id && activation.fellBack ? 'It is falling back.' : undefined;
  function talent(
    id: string,
    abilityId: string,
    record: string[],
    key: string,
    gone: string,
  ): Talent {
    const ability = entryOf(battle.content.abilities, abilityId);
    const ruledOut = record.includes(key)
      ? gone
      : (shaken ?? shortOfPower(battle, side, ability.cost));
    function markUsed(): void {
      record.push(key);
    }
    return { id, ability, side: side ?? 0, user, ruledOut, markUsed };
  }
  const items = [...new Set(profile.items)].flatMap(({ id, use }) =>
    use === undefined
      ? []
      : [talent(`item:${id}`, use, model.consumed, id, 'It has been used up.')],
  );
  const abilities = profile.unit.abilities.map((id) =>
    talent(`ability:${id}`, id, model.used, id, 'It has been used this round.'),
  );
  return [...abilities.filter(({ ability }) => ability.effect !== 'group'), ...items];
}

/** Whether the player picks one model for it. */
export function isAimed({ ability, user }: Talent): boolean {
  if (ability.effect === 'manual') return false;
  return ability.who === 'friend' || ability.who === 'enemy' || (ability.who === 'self' && !user);
}

/** The models of the right side, whether or not it could affect them now. */
export function audienceOf(battle: Vanguard, { ability, side, user }: Talent): Body[] {
  if (ability.who === 'self' && user) return [user];
  return bodiesOf(battle).filter(
    ({ model }) => !model.inert && (model.side === side) === (ability.who !== 'enemy'),
  );
}

export function immunityOf(
  battle: Vanguard,
  { ability, user }: Talent,
  body: Body,
): string | undefined {
  const { model } = body;
  const { range, effect, name } = ability;
  const active = battle.state.activation?.model === model.id ? battle.state.activation : undefined;
  if (user && range !== undefined && !isWithin(user, body, range))
    return `It is more than ${inches(range)} away.`;
  if (active?.fellBack) return 'It is falling back.';
  if (effect === 'heal' && model.damage === 0) return 'It is not wounded.';
  if (effect === 'rally' && !model.fatigued) return 'It is not Fatigued.';
  if (effect === 'rally' && active) return 'Its activation has begun.';
  if (effect === 'move' && model.down) return 'It is Knocked-down.';
  if (effect === 'move' && isEngaged(battle, body)) return 'It is Engaged.';
  if (effect === 'grant' && model.effects.some((each) => each.name === name))
    return `It has ${name} already.`;
  return undefined;
}

export function effectOf({ name, text, keywords, changes, who }: Ability): Effect {
  return { name, text, keywords, changes, harmful: who === 'enemy' };
}
