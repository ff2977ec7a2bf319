import type { CampaignFighter, Overview, StoryPage } from '../../../../shared/campaign.ts';
import { painted } from '../../../../shared/figure.ts';
import type { Sheet } from '../../../../shared/scene.ts';
import { counted } from '../../../../shared/words.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Mission } from '../content.ts';
import { DEATH, stageOf } from '../infection.ts';
import { HEROES, INFECTED } from '../state.ts';
import { equipmentView, heroView, perkView, searchCardView } from '../view/cards.ts';
import { describeFallback, type Exile, nextMission, SAVE_TICKETS, type Veteran } from './saga.ts';

const EPILOGUE =
  'The ship goes down by the stern, still singing. The fog lifts on a flat sea and, a long way off, a lighthouse where somebody has lit the lamp. They have half a tank of fuel, and they point the rib at it.';

function fighterOf({ content, state }: Exile, hero: Veteran): CampaignFighter {
  const unit = entryOf(content.heroes, hero.unit);
  const parts = [
    ...hero.gear.map(({ card, rounds }) => equipmentView(content, card, rounds)),
    ...hero.cards.map((id) => searchCardView(content, id)),
    ...hero.perks.map((id) => perkView(entryOf(content.perks, id))),
  ].map((part, index) => ({ ...part, id: `${part.id}-${index}` }));
  const guns = hero.gear.flatMap(({ card, rounds }) => {
    const { kind, name, rounds: most } = entryOf(content.equipment, card);
    return kind === 'ballistic' ? [{ label: name, value: `${rounds}/${most}` }] : [];
  });
  return {
    id: hero.id,
    card: { ...heroView(unit, parts), name: hero.name, figure: painted(unit.figure, hero.palette) },
    status: hero.infection > 0 ? `Infected, stage ${stageOf(hero)}` : 'Ready',
    tone: hero.infection > 0 ? 'info' : 'good',
    stats: [
      { label: 'Kills', value: `${state.kills[hero.id] ?? 0}` },
      { label: 'Infection', value: `${hero.infection}/${DEATH}` },
      ...guns,
      { label: 'Cards', value: `${hero.cards.length}` },
      { label: 'Perks', value: `${hero.perks.length}` },
    ],
  };
}

function holdingsOf(campaign: Exile): Sheet[] {
  const { tickets, now } = campaign.state;
  const hint = `A failed mission leads back to ${describeFallback(campaign)}.`;
  const left = {
    id: 'left',
    label: 'Tickets left',
    value: SAVE_TICKETS - tickets.length,
    max: SAVE_TICKETS,
    hint,
  };
  const cards = tickets.map((finished, index) => ({
    id: `ticket-${index}`,
    name: `Ticket ${index + 1}`,
    text: `Saved after mission ${finished}.`,
  }));
  const piles = [
    { id: 'fresh', label: 'Face down', value: now.piles.fresh.length },
    {
      id: 'under',
      label: 'Face up beneath',
      value: now.piles.under.length,
      hint: 'Shuffled when they are reached.',
    },
  ];
  return [
    { id: 'tickets', title: 'Save tickets', side: HEROES, counters: [left], cards },
    { id: 'deck', title: 'Search deck', side: HEROES, counters: piles, cards: [] },
  ];
}

function storyOf({ content, state }: Exile, mission: Mission | undefined): StoryPage {
  const heroes = state.now.heroes.map(({ unit, palette }) =>
    painted(entryOf(content.heroes, unit).figure, palette),
  );
  if (!mission) return { title: 'Landfall', text: EPILOGUE, theme: 'harbour', figures: heroes };
  const npcs = mission.npcs.map(({ unit }) => entryOf(content.npcs, unit).figure);
  const kinds = [...new Set(mission.infected.map(({ unit }) => unit))].slice(0, 2);
  return {
    title: mission.name,
    text: mission.story ?? mission.briefing,
    theme: entryOf(content.maps, mission.map).board.theme,
    figures: [...heroes, ...npcs, ...kinds.map((id) => entryOf(content.infected, id).figure)],
  };
}

export function overview(campaign: Exile): Overview {
  const { state, content, setup } = campaign;
  const mission = nextMission(campaign);
  const place = `Mission ${state.now.finished + 1} of ${content.missions.length}: ${mission?.name}`;
  const tally = `${counted(state.attempts, 'mission')} played, with ${counted(state.setbacks, 'setback')}.`;
  return {
    stage: mission ? `${place}${state.stage === 'paused' ? ' (paused)' : ''}` : 'Complete',
    story: storyOf(campaign, mission),
    members: [
      {
        name: state.team,
        fighters: state.now.heroes.map((hero) => fighterOf(campaign, hero)),
        holdings: holdingsOf(campaign),
      },
      {
        name: setup.options.director === true ? 'The Director' : 'The infected',
        fighters: [],
        holdings: [],
      },
    ],
    ranking: [HEROES, INFECTED],
    ending: mission
      ? undefined
      : { headline: 'The heroes escape the island', text: tally, winner: HEROES },
  };
}
