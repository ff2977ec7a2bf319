import { Refusal } from '../../../shared/refusal.ts';
import type { Dial, Referee } from '../../engine/game.ts';
import { settle } from '../../table/table.ts';
import type { Mark } from './content/marks.ts';
import type { Content } from './content/schema.ts';
import { hvtOf, noRoom, tableIn } from './rules/field.ts';
import { fighterById, hire, is, kitOf, mark, unmark } from './rules/fighters.ts';
import { leaveTable } from './rules/injury.ts';
import { soundAlarm } from './rules/stealth.ts';
import { wreck } from './rules/wounds.ts';
import { centreOf } from './scenarios/deployment.ts';
import { HVT_WOUNDS } from './scenarios/raid-ground.ts';
import {
  type Fight,
  type Fighter,
  SIDES,
  type State,
  type Structure,
  type Target,
} from './state.ts';

const SWITCHED: Mark[] = ['Hidden', 'Alerted', 'Broken', 'Ablaze', 'Blinded'];

function counter(
  label: string,
  value: number,
  max: number,
  set: (value: number) => void,
  id = label,
): Dial {
  return { id: id.toLowerCase().replaceAll(' ', '-'), label, value, min: 0, max, set };
}

function toggle(label: string, on: boolean, set: (on: boolean) => void, id = label): Dial {
  return counter(label, Number(on), 1, (value) => set(value === 1), id);
}

function fighterDials(battle: Fight, fighter: Fighter): Dial[] {
  const { stats, guns } = kitOf(battle, fighter);
  const change = (changes: Partial<Fighter>): void => {
    Object.assign(fighter, changes);
  };
  const weapons = guns.filter(
    (gun, index) => guns.findIndex(({ weapon }) => weapon === gun.weapon) === index,
  );
  return [
    counter('Wounds', fighter.wounds, stats.wounds, (wounds) => change({ wounds })),
    counter('Flesh Wounds', fighter.fleshWounds, stats.toughness - 1, (fleshWounds) =>
      change({ fleshWounds }),
    ),
    toggle('Ready', fighter.ready, (ready) => change({ ready })),
    toggle('Pinned', fighter.posture === 'pinned', (on) =>
      change({ posture: on ? 'pinned' : 'standing' }),
    ),
    toggle('Seriously Injured', fighter.posture === 'injured', (on) =>
      change({ posture: on ? 'injured' : 'pinned' }),
    ),
    ...SWITCHED.map((name) =>
      toggle(name, is(fighter, name), (on) => (on ? mark(fighter, name) : unmark(fighter, name))),
    ),
    ...weapons.map(({ name, weapon }) => {
      const others = fighter.empty.filter((key) => key !== weapon);
      const set = (on: boolean): void => change({ empty: on ? [...others, weapon] : others });
      return toggle(`${name} Out of Ammo`, fighter.empty.includes(weapon), set, `empty-${weapon}`);
    }),
  ];
}

function setHvt(battle: Fight, hvt: Structure, wounds: number): void {
  hvt.wounds = wounds;
  if (wounds === 0) wreck(battle, hvt);
  else delete battle.state.raid?.destroyed;
}

function battleDials(battle: Fight): Dial[] {
  const { gangs, raid } = battle.state;
  const dials = SIDES.flatMap((side) => {
    const gang = gangs[side];
    const change = (changes: Partial<typeof gang>): void => {
      Object.assign(gang, changes);
    };
    return [
      toggle(
        `${gang.name} bottled`,
        gang.bottled,
        (bottled) => change({ bottled }),
        `bottled-${side}`,
      ),
      ...(raid
        ? []
        : [
            counter(
              `${gang.name} score`,
              gang.score,
              99,
              (score) => change({ score }),
              `score-${side}`,
            ),
          ]),
    ];
  });
  if (!raid) return dials;
  const setAlarm = (on: boolean): void => {
    if (on) soundAlarm(battle, centreOf(tableIn(battle)), 'The alarm sounds.');
    else delete raid.alarm;
  };
  return [toggle('Alarm', raid.alarm !== undefined, setAlarm), ...dials];
}

function put(battle: Fight, body: Target, wanted: Target['at']): void {
  const at = settle(tableIn(battle), wanted);
  const refusal = noRoom(battle, body, at);
  if (refusal) throw new Refusal(refusal);
  body.at = at;
}

export const referee: Referee<State, Content> = {
  move(battle, piece, at, facing) {
    const body = fighterById(battle, piece) ?? hvtOf(battle);
    if (!body) throw new Refusal('That cannot be moved.');
    put(battle, body, at);
    if (body.kind === 'fighter' && facing !== undefined) body.facing = facing;
  },
  remove(battle, piece) {
    const fighter = fighterById(battle, piece);
    if (!fighter)
      throw new Refusal('The HVT stays on the table. Set its Wounds to 0 to destroy it.');
    leaveTable(fighter, 'out');
  },
  units: ({ content }) => content.fighters.map(({ id, name }) => ({ id, name })),
  add(battle, unit, side, at) {
    const fighter = hire(battle, side === 0 ? 0 : 1, unit);
    put(battle, fighter, at);
    fighter.place = 'table';
    battle.state.gangs[fighter.side].size++;
    if (battle.state.raid && fighter.side !== battle.state.attacker) fighter.role = 'Lollygagger';
  },
  dials(battle, piece) {
    if (piece === undefined) return battleDials(battle);
    const fighter = fighterById(battle, piece);
    if (fighter) return fighterDials(battle, fighter);
    const hvt = hvtOf(battle);
    return hvt
      ? [counter('Wounds', hvt.wounds, HVT_WOUNDS, (wounds) => setHvt(battle, hvt, wounds))]
      : [];
  },
};
