import type { Secrets } from '../../engine/game.ts';
import type { Content } from './content/schema.ts';
import { has } from './rules/fighters.ts';
import { eligible } from './scenarios/preparation.ts';
import { type Gang, SIDES, type Side, type State } from './state.ts';

/** A gang's hand and its two decks are secret. Everything else lies open on the table. */
export const secrets: Secrets<State, Content> = {
  redact(state, seat) {
    const veil = (side: Side): Gang => {
      const gang = state.gangs[side];
      if (side === seat || gang.unseen) return gang;
      const fighters = state.fighters.filter(
        (each) => each.side === side && each.place === 'deck',
      ).length;
      return {
        ...gang,
        hand: [],
        deck: [],
        unseen: { hand: gang.hand.length, deck: gang.deck.length, fighters },
      };
    };
    return {
      ...state,
      gangs: [veil(0), veil(1)],
      fighters: state.fighters.map((each) =>
        each.place === 'deck' && each.side !== seat ? { ...each, place: 'unused' } : each,
      ),
    };
  },
  imagine(battle, _, random) {
    for (const side of SIDES) {
      const gang = battle.state.gangs[side];
      const { unseen } = gang;
      if (!unseen) continue;
      const cards = random.shuffle(
        battle.content.tactics.map(({ id }) => id).filter((id) => !gang.played.includes(id)),
      );
      gang.hand = cards.slice(0, unseen.hand);
      gang.deck = cards.slice(unseen.hand, unseen.hand + unseen.deck);
      const possible = eligible(battle, side).filter(
        (each) => side !== battle.state.attacker || has(battle, each, 'Infiltrate'),
      );
      for (const fighter of random.shuffle(possible).slice(0, unseen.fighters))
        fighter.place = 'deck';
      delete gang.unseen;
    }
  },
};
