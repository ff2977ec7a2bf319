import { bearing } from '../../../shared/geometry.ts';
import type { Preview, Ray } from '../../../shared/preview.ts';
import { counted } from '../../../shared/words.ts';
import { Battle, Cache } from '../../engine/battle.ts';
import type { Rule } from '../../engine/rule.ts';
import { trace } from '../../grid/sight.ts';
import { aim, isRanged } from './aim.ts';
import { enemiesOf, inPlay, isFree, middleOf, note, setPlace, unitOf } from './models.ts';
import type { Stop } from './pressing.ts';
import type { Destination } from './reach.ts';
import { type Reaction, react, reactionsToArrival, reactionsToLeaving } from './reflex.ts';
import { type Door, doorIdOf, siteOf } from './site.ts';
import { type Fight, has, type Model, type Place } from './state.ts';
import { feelGravity, isPinned } from './statuses.ts';
import { rayOf, viewpoint } from './vectors.ts';
import { walking } from './ways.ts';

export function doorName({ kind }: Door): string {
  return kind === 'airlock' ? 'airlock' : 'section door';
}

export function setDoor(battle: Fight, door: Door, open: boolean): void {
  const others = battle.state.openDoors.filter((id) => id !== door.id);
  battle.state.openDoors = open ? [...others, door.id].sort() : others;
}

/** The airlocks and section doors that one step passes through. */
function doorsCrossed(battle: Fight, from: Place, to: Place): Door[] {
  const near = siteOf(battle).doors.filter(
    ({ kind, beside }) => kind !== 'standard' && from.cells.some((cell) => beside.includes(cell)),
  );
  if (near.length === 0) return near;
  const offset = to.cell - from.cell;
  const edges = from.cells.flatMap((cell) => trace(walking(battle), cell, cell + offset).edges);
  return near.filter(({ id }) =>
    edges.some(({ edge }) => edge.kind === 'door' && doorIdOf(edge) === id),
  );
}

function entersZone(battle: Fight, { cells }: Place): boolean {
  return battle.state.zones.some((zone) => cells.some((cell) => zone.cells.includes(cell)));
}

/** Moves a model square by square. False if something stopped it on the way. */
export function* travel(
  battle: Fight,
  model: Model,
  route: Stop[],
  { verb, unseen = false }: { verb: string; unseen?: boolean },
): Rule<boolean> {
  const holding = new Set<string>();
  let path = [middleOf(battle, model)];
  let text = `${model.name} ${verb} ${counted(route.length - 1, 'square')}.`;

  const showProgress = (): void => {
    const [before, last] = path.slice(-2);
    if (!before || !last) return;
    model.facing = Math.round(bearing(before, last));
    battle.log({ kind: 'move', text, piece: model.id, path, facing: model.facing });
    [path, text] = [[last], ''];
  };

  function* survives(triggered: () => Reaction[]): Rule<boolean> {
    if (unseen || triggered().every(({ shot }) => holding.has(shot.attacker.id))) return true;
    const { cell } = model;
    showProgress();
    yield* react(battle, model, triggered, holding);
    return inPlay(battle, model) && model.cell === cell && !has(model, 'prone');
  }

  let from: Place = { ...model };
  for (const stop of route.slice(1)) {
    const standing = from.cell === model.cell;
    if (standing && !(yield* survives(() => reactionsToLeaving(battle, model, stop)))) return false;
    for (const door of doorsCrossed(battle, from, stop)) {
      if (!battle.state.openDoors.includes(door.id)) {
        setDoor(battle, door, true);
        note(battle, `${model.name} opens the ${doorName(door)}.`, model);
      }
      if (model.side !== null)
        battle.state.news.push({ kind: 'crossed', door: door.id, side: model.side });
    }
    from = stop;
    path.push(middleOf(battle, stop));
    // A model that is passing through a friend cannot be stopped there.
    if (!stop.cells.every((cell) => isFree(battle, cell, model))) continue;
    setPlace(model, stop);
    if (entersZone(battle, stop)) {
      showProgress();
      feelGravity(battle, model);
      if (isPinned(model) || !inPlay(battle, model)) return false;
    }
    if (!(yield* survives(() => reactionsToArrival(battle, model)))) return false;
  }
  showProgress();
  return true;
}

/** A stand-in for a model at another place, in a battle that is otherwise the same. */
function supposing(battle: Fight, model: Model, place: Place): [Fight, Model] {
  const moved = { ...model, cell: place.cell, cells: place.cells, stuck: place.stuck };
  const models = battle.state.models.map((each) => (each === model ? moved : each));
  return [
    new Battle(
      { ...battle.state, models },
      { content: battle.content, setup: battle.setup, cache: new Cache() },
    ),
    moved,
  ];
}

function dangersOn(battle: Fight, model: Model, route: Stop[]): { at: Place; label: string }[] {
  const named = new Set<string>();
  return route.flatMap((stop, index) => {
    const [then, moved] = supposing(battle, model, stop);
    const next = route[index + 1];
    const reactions = [
      ...(index > 0 ? reactionsToArrival(then, moved) : []),
      ...(next ? reactionsToLeaving(then, moved, next) : []),
    ];
    const labels = reactions.map(({ ability, shot }) => `${ability}: ${shot.attacker.name}`);
    if (index > 0 && entersZone(battle, stop)) labels.push('The zone ends the move');
    const unseen = labels.filter((label) => !named.has(label));
    for (const label of unseen) named.add(label);
    return unseen.length > 0 ? [{ at: stop, label: unseen.join(', ') }] : [];
  });
}

/** The enemies who could shoot a model at a place. */
function exposure(battle: Fight, model: Model, place: Place): Ray[] {
  const [then, moved] = supposing(battle, model, place);
  return enemiesOf(then, moved).flatMap((enemy) => {
    const view = viewpoint(then, enemy);
    const guns = unitOf(then, enemy).attacks.filter(isRanged);
    const [shot] = guns.flatMap((weapon) => aim(then, view, moved, weapon) ?? []);
    return shot ? rayOf(battle, shot.vector) : [];
  });
}

export function previewTravel(
  battle: Fight,
  model: Model,
  to: Destination,
  unseen = false,
): Preview {
  const route = to.route();
  const path = route.map((stop) => middleOf(battle, stop));
  const at = middleOf(battle, to);
  const dangers = unseen ? [] : dangersOn(battle, model, route);
  return {
    lines: to.stuck ? ['It would be stuck here: easier to hit, and with no reflex.'] : [],
    ghosts: [{ piece: model.id, at, facing: bearing(path.at(-2) ?? at, at) }],
    rays: model.side === null ? [] : exposure(battle, model, to),
    routes: [
      {
        path,
        tone: dangers.length > 0 ? 'warn' : 'good',
        label: `${to.cost} Mobility`,
        flags: dangers.map(({ at: place, label }) => ({ at: middleOf(battle, place), label })),
      },
    ],
  };
}
