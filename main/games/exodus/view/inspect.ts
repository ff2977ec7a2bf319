import type { Inspection, Preview } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { entryOf } from '../../../content/lookup.ts';
import { bestCandidates } from '../../../engine/advice.ts';
import { Battle, Cache } from '../../../engine/battle.ts';
import { seeded } from '../../../engine/random.ts';
import { distanceAt } from '../../../grid/distance.ts';
import { D8 } from '../content.ts';
import { alertArea } from '../heroes/alert.ts';
import { RIB } from '../heroes/rib.ts';
import { grabZoneOf } from '../infected/grapple.ts';
import { moveInfected } from '../infected/move.ts';
import { quarryOf } from '../infected/senses.ts';
import { survivorsInPlay } from '../position.ts';
import { inSight, rayOf } from '../sight.ts';
import { classOf, type Exodus, type Infected, type Survivor } from '../state.ts';
import { fieldOf, shapeOf, terrainOf, viewOf } from '../terrain.ts';
import { heroView, infectedView, itemView } from './cards.ts';
import { crateId, figureOf, infectedFigure } from './pieces.ts';
import { belongingsOf } from './sheets.ts';

/** Plays the unit's move through the real rules on a copy, with no alerts and every test passed. */
function forecast(battle: Exodus, unit: Infected): Preview {
  const { id } = unit;
  const copy: Exodus = new Battle(structuredClone(battle.state), {
    content: battle.content,
    setup: battle.setup,
    cache: new Cache(),
  });
  const twin = copy.state.infected.find((each) => each.id === id);
  if (!twin) return {};
  for (const hero of copy.state.survivors) hero.alert = null;
  for (const request of moveInfected(copy, twin)) {
    if (request.kind === 'ask')
      request.accept(bestCandidates(request, seeded(0), 1)[0]?.answer ?? {});
    else if (request.kind === 'roll')
      request.accept(Array.from({ length: request.count }, (_, index) => D8 - index));
  }
  const moves = copy.events
    .filter((event) => event.kind === 'move')
    .filter(({ piece }) => piece === id);
  const path = moves.flatMap((move, index) => move.path.slice(index === 0 ? 0 : 1));
  const victim = copy.events.find((event) => event.kind === 'attack')?.target;
  const name = battle.state.survivors.find((hero) => hero.id === victim)?.name;
  const said = moves.findLast(({ text }) => text !== '')?.text;
  const tied = quarryOf(battle, unit).heroes.length > 1 || undefined;
  const lines = [
    said && `If it moved now: ${said}`,
    name && `It would reach ${name}, and grab.`,
    tied && 'Another hero is just as close, and may draw it instead.',
  ];
  return {
    lines:
      (said ?? name)
        ? lines.flatMap((line) => line ?? [])
        : ['If it moved now, it would stay where it is.'],
    routes: path.length > 1 ? [{ path, tone: name ? 'bad' : 'warn' }] : [],
    marks: victim === undefined ? [] : [{ piece: victim, tone: 'bad', label: 'Grab' }],
  };
}

function sensesOf(battle: Exodus, unit: Infected): Area[] {
  const terrain = terrainOf(battle);
  const { cells } = terrain.site.grid;
  const view = viewOf(terrain, unit.at);
  const scent = fieldOf(terrain.ways('smell'), unit.at);
  const zone = grabZoneOf(battle, unit);
  const smelt = (cell: number): boolean => distanceAt(scent, cell) <= classOf(battle, unit).smell;
  const seen = cells.filter((cell) => view[cell] && !smelt(cell) && inSight(battle, unit.at, cell));
  return [
    { id: 'sight', tone: 'neutral', label: 'Sees', shape: shapeOf(battle, seen) },
    {
      id: 'smell',
      tone: 'warn',
      label: 'Smells',
      shape: shapeOf(
        battle,
        cells.filter((cell) => smelt(cell) && !zone.includes(cell)),
      ),
    },
    { id: 'grab-zone', tone: 'bad', shape: shapeOf(battle, zone) },
  ];
}

/** What it sees and smells, and where it would go. */
export function mindOf(battle: Exodus, unit: Infected): Preview {
  if (unit.holding !== null) return {};
  if (unit.prone) return { lines: ['It is down, and will not move this round.'] };
  const plan = unit.controlled
    ? { lines: ['The Director moves it freely.'] }
    : forecast(battle, unit);
  return { ...plan, areas: sensesOf(battle, unit) };
}

function inspectInfected(battle: Exodus, unit: Infected): Inspection {
  const card = {
    ...infectedView(classOf(battle, unit)),
    name: unit.name,
    figure: infectedFigure(battle, unit),
  };
  if (unit.holding !== null || unit.prone) return { card, preview: mindOf(battle, unit) };
  const seen = survivorsInPlay(battle).filter(({ at }) => inSight(battle, unit.at, at));
  const title = `${unit.name}: ${quarryOf(battle, unit).charging ? 'charging' : 'walking'}`;
  const rays = seen.map(({ at }) => rayOf(battle, unit.at, at));
  return { card, preview: { ...mindOf(battle, unit), title, rays } };
}

function inspectSurvivor(battle: Exodus, hero: Survivor): Inspection {
  const { content } = battle;
  const parts = belongingsOf(battle, hero);
  const { text } = entryOf<{ id: string; text?: string }>(
    hero.npc ? content.npcs : content.heroes,
    hero.unit,
  );
  const plain = {
    id: hero.unit,
    subtitle: 'NPC: one bite kills, and fails the mission',
    text,
    parts,
  };
  const base = hero.npc ? plain : heroView(entryOf(content.heroes, hero.unit), parts);
  const card = { ...base, name: hero.name, figure: figureOf(battle, hero) };
  return hero.alert === null
    ? { card }
    : { card, preview: { areas: [alertArea(battle, hero, hero.alert)] } };
}

export function inspect(battle: Exodus, piece: string): Inspection | undefined {
  const { survivors, infected, tokens, crates, rib } = battle.state;
  const hero = survivors.find(({ id }) => id === piece);
  if (hero) return inspectSurvivor(battle, hero);
  const unit = infected.find(({ id }) => id === piece);
  if (unit) return inspectInfected(battle, unit);
  const token = tokens.find(({ id }) => id === piece);
  if (token) return { card: itemView(entryOf(battle.content.items, token.item)) };
  if (crates.some((cell) => crateId(cell) === piece)) {
    return { card: { id: piece, name: 'Crate', text: 'Move through it to draw a search card.' } };
  }
  const text =
    'Carries three. Board it from a transition square alongside. Shots are taken from its centre.';
  return rib && piece === RIB ? { card: { id: RIB, name: 'The rib', text } } : undefined;
}
