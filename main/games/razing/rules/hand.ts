import { keywordKey } from '../../../content/keywords.ts';
import { entryOf } from '../../../content/lookup.ts';
import { draw } from '../../../engine/dice.ts';
import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { type TacticName, tacticCard } from '../content/tactics.ts';
import type { Fight, Side } from '../state.ts';

export function* drawTactic(battle: Fight, side: Side): Rule {
  const gang = battle.state.gangs[side];
  const id = yield* draw(gang.deck);
  if (id === undefined) return;
  gang.hand.push(id);
  const card = tacticCard(battle.content, id);
  const veiled = `${gang.name} draw a Tactics Card.`;
  battle.log({
    kind: 'card',
    card,
    text: `${gang.name} draw ${card.name}.`,
    seenBy: [side],
    veiled,
  });
}

export function playFromHand(battle: Fight, side: Side, id: string): void {
  const gang = battle.state.gangs[side];
  const card = tacticCard(battle.content, id);
  gang.hand.splice(gang.hand.indexOf(id), 1);
  gang.played.push(id);
  battle.reveal();
  battle.log({ kind: 'card', card, text: `${gang.name} play ${card.name}.` });
}

/** Offers a card that answers something, if this side holds it. */
export function* react(battle: Fight, side: Side, name: TacticName, text: string): Rule<boolean> {
  const id = battle.state.gangs[side].hand.find(
    (each) => keywordKey(entryOf(battle.content.tactics, each).name) === keywordKey(name),
  );
  if (id === undefined) return false;
  const question = { seat: side, topic: 'reaction-card', order: 'reaction-card', text };
  if (!(yield* offer({ ...question, yes: `Play ${name}`, no: 'Keep it', wise: () => true }))) {
    return false;
  }
  playFromHand(battle, side, id);
  battle.used(name);
  return true;
}
