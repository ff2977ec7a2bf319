import { type Action, plainAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { PerkCard } from '../content.ts';
import { has } from '../keywords.ts';
import { perksOf } from '../perks.ts';
import { freeCellsNear, landingsOf, seatOf } from '../position.ts';
import { type Exodus, grapplersOf, isAboard, type Survivor } from '../state.ts';
import { perkView } from '../view/cards.ts';
import { throwOff } from './attack-actions.ts';
import { termsOf } from './costs.ts';

export const ADRENALINE_AP = 2;

function* breakFree(battle: Exodus, hero: Survivor): Rule {
  const ashore = isAboard(battle, hero) ? landingsOf(battle)[0] : undefined;
  for (const unit of grapplersOf(battle, hero)) {
    yield* throwOff(battle, hero, unit, freeCellsNear(battle, ashore ?? hero.at));
  }
  hero.prone = grapplersOf(battle, hero).length > 0;
}

export function powerRefusal(hero: Survivor, perk: PerkCard): string | undefined {
  if (hero.turn.power !== null) return 'Only one power perk can be used in a turn.';
  if (hero.powersLeft === 0) return 'All three power uses of this mission are spent.';
  return has(perk, 'Break Free') && !hero.prone ? `${hero.name} is not down.` : undefined;
}

export function powerActions(battle: Exodus, hero: Survivor): Action[] {
  return perksOf(battle, hero)
    .filter(({ power }) => power)
    .map((perk) =>
      plainAction({
        id: `power:${perk.id}`,
        counts: perk.name,
        label: perk.name,
        group: 'Powers',
        hint: perkView(perk).text,
        ...termsOf(battle, hero, 'power', powerRefusal(hero, perk)),
        *run() {
          hero.powersLeft--;
          hero.turn.power = perk.id;
          const text = `${hero.name} uses ${perk.name}: ${hero.powersLeft} left.`;
          const at = seatOf(battle, hero);
          battle.log({
            kind: 'effect',
            style: 'status',
            text,
            piece: hero.id,
            at,
            label: perk.name,
          });
          if (has(perk, 'Adrenaline')) hero.turn.ap += ADRENALINE_AP;
          if (has(perk, 'Break Free')) yield* breakFree(battle, hero);
        },
      }),
    );
}
