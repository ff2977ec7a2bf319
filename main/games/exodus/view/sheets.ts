import type { Card, Counter, Sheet } from '../../../../shared/scene.ts';
import { entryOf } from '../../../content/lookup.ts';
import { allowanceOf, DEATH, stageOf } from '../infection.ts';
import { POWER_USES, perksOf } from '../perks.ts';
import { survivorsInPlay } from '../position.ts';
import {
  cardOf,
  classOf,
  type Exodus,
  grapplersOf,
  HEROES,
  hasDirector,
  INFECTED,
  type Survivor,
} from '../state.ts';
import {
  directorCardView,
  equipmentView,
  infectedView,
  itemView,
  perkView,
  searchCardView,
} from './cards.ts';

export function belongingsOf(battle: Exodus, hero: Survivor): Card[] {
  const { content } = battle;
  const gear = hero.gear.map(({ id, card, rounds }) => {
    const view = { ...equipmentView(content, card, rounds), id };
    return hero.active.includes(id) ? { ...view, name: `${view.name} (active)` } : view;
  });
  return [
    ...gear,
    ...(hero.item === null ? [] : [itemView(entryOf(content.items, hero.item))]),
    ...hero.cards.map((card, index) => ({
      ...searchCardView(content, card),
      id: `${card}-${index}`,
    })),
    ...perksOf(battle, hero).map(perkView),
  ];
}

function dialsOf(battle: Exodus, hero: Survivor): Counter[] {
  const ap = hero.turn.over ? 0 : hero.turn.ap;
  const points: Counter = {
    id: 'ap',
    label: 'AP',
    value: ap,
    max: Math.max(ap, allowanceOf(hero)),
    hint: 'Action points left this turn.',
  };
  if (hero.npc) return [points];
  const ammunition = hero.gear.flatMap((gear): Counter[] => {
    const { kind, name, rounds } = cardOf(battle, gear);
    const hint = `Rounds left. It is ${hero.active.includes(gear.id) ? '' : 'not '}active.`;
    const tone = gear.rounds === 0 ? 'bad' : undefined;
    return kind === 'ballistic'
      ? [{ id: gear.id, label: name, value: gear.rounds, max: rounds, hint, tone }]
      : [];
  });
  const infection: Counter = {
    id: 'infection',
    label: hero.infection > 0 ? `Infection, stage ${stageOf(hero)}` : 'Infection',
    value: hero.infection,
    max: DEATH,
    tone: hero.infection > 0 ? 'bad' : 'good',
    hint: 'One square each end phase, three squares a stage. A bite skips to the next stage. The last is death.',
  };
  const powers = { id: 'powers', label: 'Power uses', value: hero.powersLeft, max: POWER_USES };
  return [
    points,
    ...ammunition,
    infection,
    ...(perksOf(battle, hero).some(({ power }) => power) ? [powers] : []),
  ];
}

function heroBoard(battle: Exodus, hero: Survivor): Sheet {
  const grapplers = grapplersOf(battle, hero).map((unit) => ({
    ...infectedView(classOf(battle, unit)),
    id: unit.id,
    name: unit.name,
    subtitle: 'Grappling',
  }));
  return {
    id: hero.id,
    title: hero.name,
    side: HEROES,
    piece: hero.id,
    counters: dialsOf(battle, hero),
    cards: [...grapplers, ...belongingsOf(battle, hero)],
  };
}

export function sheetsOf(battle: Exodus): Sheet[] {
  const boards = survivorsInPlay(battle).map((hero) => heroBoard(battle, hero));
  if (!hasDirector(battle)) return boards;
  const { hand } = battle.state.director;
  const cards = hand.flatMap((id, index) =>
    id === null
      ? []
      : { ...directorCardView(entryOf(battle.content.director, id)), id: `${id}-${index}` },
  );
  const faceDown = hand.length - cards.length;
  return [
    ...boards,
    { id: 'director', title: 'Director’s hand', side: INFECTED, counters: [], cards, faceDown },
  ];
}
