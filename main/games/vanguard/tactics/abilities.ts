import type { Candidate } from '../../../engine/rule.ts';
import { distance } from '../../../table/plane.ts';
import {
  audienceOf,
  effectOf,
  immunityOf,
  isAimed,
  type Talent,
  talentsOf,
  warbandTalents,
} from '../abilities.ts';
import { activationOf } from '../activation.ts';
import { type Body, enemiesOf, targetsOf } from '../bodies.ts';
import { type Profile, profileOf } from '../profile.ts';
import type { Vanguard } from '../state.ts';
import { guessDanger, guessOffence } from './guesses.ts';
import { priceFor } from './options.ts';
import { bestMoves, type Outlook } from './places.ts';
import { costOfFatigue, roundsToGo, worthOf } from './worth.ts';

/** What an inch of Speed is worth to a model that still has far to go. */
const SPEED_WORTH = 0.5;

function prospects(battle: Vanguard, body: Body, profile: Profile, outlook: Outlook): number {
  const acts = !body.model.activated && activationOf(battle, body.model).shorts > 0;
  const offence =
    guessOffence(battle, body, targetsOf(battle, body), profile, acts) * (acts ? 1 : 0.3);
  const far = acts && outlook.goal && distance(body.at, outlook.goal.at) > 2 * body.profile.speed;
  return (
    offence +
    (far ? profile.speed * SPEED_WORTH : 0) -
    guessDanger(battle, body, enemiesOf(battle, body), body.at, profile)
  );
}

function gainFor(outlook: Outlook, { ability }: Talent, body: Body): number {
  const { battle } = outlook;
  const { model, profile } = body;
  switch (ability.effect) {
    case 'heal':
      return (
        (0.5 * worthOf(battle, body) * Math.min(ability.amount, model.damage)) / profile.wounds
      );
    case 'rally':
      return costOfFatigue(battle, body) * (model.activated ? 0.5 : 1.2);
    case 'move':
      return body === outlook.body
        ? 0.6 * (bestMoves(outlook, { inches: ability.amount }, 1)[0]?.gain ?? 0)
        : 0;
    case 'grant': {
      const changed = profileOf(battle, {
        ...model,
        effects: [...model.effects, effectOf(ability)],
      });
      const gain =
        prospects(battle, body, changed, outlook) - prospects(battle, body, profile, outlook);
      return ability.who === 'enemy' ? -gain : gain;
    }
    default:
      return 0;
  }
}

/** An ability costs no action, so one that is worth its price goes ahead of the best action. */
export function abilityOptions(outlook: Outlook, bestAction: number): Candidate[] {
  const { battle, body } = outlook;
  const { side } = body.model;
  if (side === null) return [];
  return [...talentsOf(battle, body), ...warbandTalents(battle, side)].flatMap((talent) => {
    if (talent.ruledOut) return [];
    const { ability, user, id } = talent;
    const keepsake = id.startsWith('item:') ? 0.3 * roundsToGo(battle) : 0;
    const price = priceFor(outlook, ability.cost) + keepsake;
    const gains = audienceOf(battle, talent)
      .filter((each) => user || each === body || ability.effect === 'rally')
      .filter((each) => !immunityOf(battle, talent, each))
      .map((each) => ({ target: each.model, gain: gainFor(outlook, talent, each) }));
    const total = gains.reduce((sum, { gain }) => sum + gain, 0);
    const uses = isAimed(talent) ? gains : [{ target: undefined, gain: total }];
    return uses
      .filter(({ gain }) => gain > price)
      .map(({ target, gain }) => ({
        answer: { actor: user?.model.id, action: id, target: target?.id },
        score: bestAction + gain - price,
        why: `Uses ${ability.name}${target ? ` on ${target.name}` : ''}`,
      }));
  });
}
