import { entryOf } from '../../../content/lookup.ts';
import { type Action, pieceAction, plainAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import { COMPASS, type Objective } from '../content.ts';
import { type Doorway, doorwaysAt, setDoor } from '../doors.ts';
import { activateRoom } from '../infected/placing.ts';
import { achieve, openObjectives, standsIn } from '../objectives.ts';
import { hasPerk } from '../perks.ts';
import { angleTo, straighten } from '../position.ts';
import type { Exodus, Survivor } from '../state.ts';
import { siteOf, terrainOf } from '../terrain.ts';
import { pay, termsOf } from './costs.ts';
import { drawSearchCard, noteWitnesses } from './steps.ts';

export function holdsKey({ content }: Exodus, hero: Survivor, colour: string | undefined): boolean {
  return (
    hero.item !== null && colour !== undefined && entryOf(content.items, hero.item).opens === colour
  );
}

function lockRefusal(battle: Exodus, hero: Survivor, { door, state }: Doorway): string | undefined {
  return state === 'locked' && !holdsKey(battle, hero, door.lock)
    ? `It needs the ${door.lock} key.`
    : undefined;
}

/** Unlocks every door of the room. A key with nothing left to open is put aside. */
function unlock(battle: Exodus, hero: Survivor, { door: opened, beyond }: Doorway): void {
  const { doors, regionAt } = siteOf(battle);
  const room = regionAt[regionAt[beyond]?.corridor ? hero.at : beyond];
  const locked = doors.filter(({ id }) => battle.state.layout.doors[id] === 'locked');
  const freed = locked.filter(
    (door) =>
      door === opened ||
      (!room?.corridor && door.sides.flat().some((cell) => regionAt[cell] === room)),
  );
  for (const door of freed) setDoor(battle, door, 'closed');
  if (locked.every((door) => freed.includes(door) || door.lock !== opened.lock)) hero.item = null;
  battle.used('Key');
}

function* wake(battle: Exodus, hero: Survivor, { beyond }: Doorway): Rule {
  const room = siteOf(battle).regionAt[beyond];
  if (room && !terrainOf(battle).isActive(beyond))
    yield* activateRoom(battle, room, hero.at, beyond);
}

function* useDoor(battle: Exodus, hero: Survivor, doorway: Doorway): Rule {
  const { door, state, beyond } = doorway;
  pay(battle, hero, 'door');
  noteWitnesses(battle, hero);
  hero.facing = angleTo(battle, hero.at, beyond);
  if (state === 'locked') unlock(battle, hero, doorway);
  setDoor(battle, door, state === 'open' ? 'closed' : 'open');
  const verb = { open: 'closes', closed: 'opens', locked: 'unlocks and opens' }[state];
  battle.log({ kind: 'note', text: `${hero.name} ${verb} the door.`, piece: hero.id });
  if (state !== 'open') yield* wake(battle, hero, doorway);
}

function doorButtons(battle: Exodus, hero: Survivor, doorway: Doorway, several: boolean): Action[] {
  const side = COMPASS[straighten(angleTo(battle, hero.at, doorway.beyond)) / 2];
  const which = several ? `${side} door` : 'door';
  const shut = doorway.state !== 'open';
  const swing = plainAction({
    id: `${shut ? 'open' : 'close'}:${doorway.door.id}`,
    counts: shut ? 'Open Door' : 'Close Door',
    label: `${shut ? 'Open' : 'Close'} ${which}`,
    hint: shut
      ? 'Opening a room for the first time rolls for what is inside.'
      : 'A closed door stops sight and smell.',
    ...termsOf(battle, hero, 'door', lockRefusal(battle, hero, doorway)),
    run: () => useDoor(battle, hero, doorway),
  });
  if (terrainOf(battle).isActive(doorway.beyond)) return [swing];
  const knock = plainAction({
    id: `knock:${doorway.door.id}`,
    counts: 'Knock',
    label: `Knock on ${which}`,
    group: 'Doors',
    hint: 'Activates the room, and rolls for what is inside, with the door still shut.',
    ...termsOf(battle, hero, 'knock'),
    *run() {
      pay(battle, hero, 'knock');
      battle.log({ kind: 'note', text: `${hero.name} knocks.`, piece: hero.id });
      yield* wake(battle, hero, doorway);
    },
  });
  return [swing, knock];
}

export function doorActions(battle: Exodus, hero: Survivor): Action[] {
  const doorways = doorwaysAt(battle, hero.at);
  if (doorways.length === 0) return [];
  const shut = doorways.filter(({ state }) => state !== 'open');
  const click = pieceAction({
    id: 'door',
    counts: 'Open Door',
    label: 'Open a door',
    group: 'Doors',
    primary: true,
    hint: 'Stand squarely before a closed door, and click it.',
    ...termsOf(battle, hero, 'door'),
    targets: () => shut.map(({ door }) => door.id),
    plan({ target }) {
      const doorway = shut.find(({ door }) => door.id === target);
      return doorway ? (lockRefusal(battle, hero, doorway) ?? doorway) : 'That door is open.';
    },
    run: (doorway) => useDoor(battle, hero, doorway),
  });
  const buttons = doorways.flatMap((doorway) =>
    doorButtons(battle, hero, doorway, doorways.length > 1),
  );
  return shut.length > 0 ? [...buttons, click] : buttons;
}

export function searchRefusal(battle: Exodus, hero: Survivor): string | undefined {
  const { regionAt } = siteOf(battle);
  const room = regionAt[hero.at];
  if (!room || room.corridor) return 'Only rooms can be searched.';
  if (battle.state.searched.includes(room.index)) return 'This room has been searched.';
  return battle.state.infected.some(({ at }) => regionAt[at] === room)
    ? 'There are infected in the room.'
    : undefined;
}

export function searchActions(battle: Exodus, hero: Survivor): Action[] {
  const room = siteOf(battle).regionAt[hero.at];
  if (!room || room.corridor) return [];
  const search = plainAction({
    id: 'search',
    counts: 'Search',
    label: 'Search',
    hint: 'Draw a search card. It takes the whole turn, and each room can be searched once.',
    ...termsOf(battle, hero, 'search', searchRefusal(battle, hero)),
    *run() {
      pay(battle, hero, 'search');
      battle.state.searched.push(room.index);
      yield* drawSearchCard(battle, hero, 'in the room');
      if (!hasPerk(battle, hero, 'Scavenger')) return;
      battle.used('Scavenger');
      yield* drawSearchCard(battle, hero, 'as well');
    },
  });
  return [search];
}

export function tasksFor(battle: Exodus, hero: Survivor): Objective[] {
  return openObjectives(battle).filter(
    (each) => each.kind === 'task' && standsIn(battle, hero, each),
  );
}

export function taskActions(battle: Exodus, hero: Survivor): Action[] {
  return tasksFor(battle, hero).map((objective) => {
    const { item } = objective;
    const lacks = item !== undefined && hero.item !== item;
    return plainAction({
      id: `task:${objective.id}`,
      counts: 'Task',
      label: 'Task',
      hint: `${objective.text}. It takes the whole turn.`,
      ...termsOf(
        battle,
        hero,
        'task',
        lacks && `It needs the ${entryOf(battle.content.items, item).name}.`,
      ),
      *run() {
        pay(battle, hero, 'task');
        if (item !== undefined) hero.item = null;
        achieve(battle, objective);
      },
    });
  });
}
