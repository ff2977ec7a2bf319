import { pickMany } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { distanceAt } from '../../grid/distance.ts';
import type { Cell } from '../../grid/grid.ts';
import { pickCell, pickSpot, towardsEnemy } from './choices.ts';
import { evolutionOf, evolve, NECRO_FORM, releaseNano } from './forms.ts';
import type { Task } from './mission.ts';
import {
  adjacentTo,
  enemiesOf,
  forceOf,
  isFree,
  isLarge,
  middleOf,
  modelsIn,
  note,
  placeAt,
  setPlace,
  tacticsLimit,
  unitOf,
} from './models.ts';
import { nanoBeside, purgeNano, stacksIn, totalNano } from './nano.ts';
import { cellsWithin, pointOf, shapeOf, siteOf, squareFor } from './site.ts';
import {
  best,
  type Fight,
  type Model,
  STRAIN,
  type Token,
  type TokenKind,
  VANGUARD,
} from './state.ts';
import { cure, feelGravity, MAX_INFECTION } from './statuses.ts';
import { infectionWorth, purgeWorth, standingOf, woundWorth } from './tactics/worth.ts';
import { isPoint, padOf, TOKENS } from './tokens.ts';
import { around, walkField } from './ways.ts';
import { damageOn, heal, remove } from './wounds.ts';

const FORCED_EVOLUTION_COST = 3;
const NANO_FROM_CONVERSION = 3;
const NANO_FROM_VENTING = 4;

type Use = Pick<Task, 'label' | 'reach' | 'refusal' | 'run' | 'worth'> & {
  tactics?: number;
  nano?: number;
};

function autoDoc(battle: Fight): Use {
  return {
    label: 'Cellular Recovery',
    reach: 'on',
    refusal: (model) =>
      damageOn(battle, model) + model.infection === 0 ? 'It is unharmed.' : undefined,
    worth: (model) =>
      damageOn(battle, model) * woundWorth(battle, model) -
      infectionWorth(battle, model, -MAX_INFECTION),
    *run(model) {
      heal(battle, model, damageOn(battle, model));
      cure(battle, model, MAX_INFECTION);
    },
  };
}

/** Four squares each way, with the square picked second from the north-west, inside its room. */
function purgeArea(battle: Fight, cell: Cell): Cell[] {
  const { roomAt } = siteOf(battle);
  const { x, y } = squareFor(battle, cell);
  return cellsWithin(battle, cell, 2).filter((each) => {
    const square = squareFor(battle, each);
    return square.x >= x - 1 && square.y >= y - 1 && roomAt[each] === roomAt[cell];
  });
}

function lifeSupport(battle: Fight): Use {
  const haul = (cell: Cell): number => totalNano(stacksIn(battle, purgeArea(battle, cell)));
  return {
    label: 'Environmental Purge',
    reach: 'beside',
    tactics: 1,
    refusal: () => (battle.state.nano.length === 0 ? 'There is no Nano on the board.' : undefined),
    worth: () => purgeWorth(battle, best(battle.state.nano, ({ count }) => count)?.count ?? 0),
    *run(model) {
      const near = new Set(battle.state.nano.flatMap(({ cell }) => cellsWithin(battle, cell, 2)));
      const cell = yield* pickCell(battle, {
        seat: VANGUARD,
        topic: 'purge',
        piece: model.id,
        text: 'Choose a 4x4 area to clear of Nano.',
        label: 'Purge',
        cells: [...near].filter((each) => haul(each) > 0),
        score: haul,
        preview: (each) => ({
          lines: [`Destroys ${haul(each)} Nano.`],
          areas: [{ id: 'purge', shape: shapeOf(battle, purgeArea(battle, each)), tone: 'warn' }],
        }),
      });
      if (cell === undefined) return;
      const text = `The air is scrubbed of ${purgeNano(battle, purgeArea(battle, cell))} Nano.`;
      battle.log({ kind: 'effect', style: 'spell', at: pointOf(battle, cell), radius: 2, text });
    },
  };
}

function securityTerminal(battle: Fight): Use {
  const wanting = (): Model[] =>
    forceOf(battle, VANGUARD).filter((model) => model.tactics < tacticsLimit(battle, model));
  return {
    label: 'Tactical Assessment',
    reach: 'beside',
    tactics: 1,
    worth: () => 0.8 * wanting().length,
    *run() {
      for (const model of wanting()) model.tactics++;
      note(battle, 'Every Vanguard model with room for one gains a Tactic.', undefined, 'good');
    },
  };
}

function* teleport(battle: Fight, token: Token, operator: Model): Rule {
  const { tiles, tileAt, floor } = siteOf(battle);
  const aboard = modelsIn(battle, padOf(battle, token)).filter(({ side }) => side === VANGUARD);
  const travellers = yield* pickMany({
    seat: VANGUARD,
    topic: 'teleport',
    piece: operator.id,
    text: 'Choose who to teleport, for 1 Tactic each.',
    options: aboard.map((value) => ({ id: value.id, label: value.name, piece: value.id, value })),
    min: 1,
    max: operator.tactics + 1,
    advise: () => (aboard.includes(operator) ? [operator] : aboard.slice(0, 1)),
  });
  // The first Tactic was paid with the action.
  operator.tactics -= Math.max(0, travellers.length - 1);
  const landing = (centre: Cell): Cell[] =>
    cellsWithin(battle, centre, 1).filter((cell) => isFree(battle, cell));
  const spots = (model: Model, centre: Cell): Cell[] => {
    const area = landing(centre);
    return area.filter((cell) =>
      placeAt(battle, model, cell)?.cells.every((part) => area.includes(part)),
    );
  };
  const squares = travellers.reduce((sum, model) => sum + (isLarge(battle, model) ? 4 : 1), 0);
  const holdsAll = (centre: Cell): boolean =>
    landing(centre).length >= squares &&
    travellers.every((model) => spots(model, centre).length > 0);
  const nearness = towardsEnemy(battle, VANGUARD);
  const centre = yield* pickCell(battle, {
    seat: VANGUARD,
    topic: 'teleport-area',
    text: 'Choose a 3x3 area on this tile to arrive in.',
    label: 'Arrive here',
    cells: (tiles[tileAt[token.cell] ?? 0]?.cells ?? floor).filter(
      (cell) => isFree(battle, cell) && holdsAll(cell),
    ),
    score: (cell) => -Math.abs(nearness(cell) + 7),
    preview: (cell) => ({
      areas: [{ id: 'landing', shape: shapeOf(battle, landing(cell)), tone: 'warn' }],
    }),
  });
  if (centre === undefined) return;
  // A large model lands first, while there is still room for it.
  for (const model of travellers.toSorted(
    (a, b) => Number(isLarge(battle, b)) - Number(isLarge(battle, a)),
  )) {
    const cell = yield* pickSpot(battle, VANGUARD, model.name, spots(model, centre));
    const place = cell === undefined ? undefined : placeAt(battle, model, cell);
    if (!place) continue;
    setPlace(model, place);
    battle.log({
      kind: 'appear',
      piece: model.id,
      text: `${model.name} teleports.`,
      at: middleOf(battle, model),
    });
    feelGravity(battle, model);
  }
}

function teleporter(battle: Fight, token: Token): Use {
  return {
    label: 'Combat Teleport',
    reach: 'on',
    tactics: 1,

    // It is the one way out of a melee that draws no reflex.
    worth: (model) => 3.5 * adjacentTo(battle, model.cells, enemiesOf(battle, model)).length,
    run: (model) => teleport(battle, token, model),
  };
}

function gestationVent(battle: Fight): Use {
  const evolution = (model: Model): ReturnType<typeof evolutionOf> =>
    evolutionOf(battle, model, FORCED_EVOLUTION_COST);
  return {
    label: 'Force Evolution',
    reach: 'on',
    refusal(model) {
      const cost = evolution(model)?.cost;
      if (cost === undefined) return 'It cannot evolve.';
      return nanoBeside(battle, model.cells) < cost ? `Needs ${cost} adjacent Nano.` : undefined;
    },
    worth(model) {
      const next = evolution(model);
      return next && unitOf(battle, model).phase > NECRO_FORM
        ? next.unit.cost + 2 - standingOf(battle, model)
        : 0;
    },
    *run(model) {
      const next = evolution(model);
      if (next) yield* evolve(battle, model, next);
    },
  };
}

function macrophage(battle: Fight, token: Token): Use {
  return {
    label: 'Utility Conversion',
    reach: 'beside',
    refusal: (model) =>
      unitOf(battle, model).phase === NECRO_FORM ? undefined : 'Only a Necro-form will do.',
    worth(model) {
      const spare =
        unitOf(battle, model).phase === NECRO_FORM && forceOf(battle, STRAIN).length > 3;
      return spare ? (battle.state.nano.length === 0 ? 7 : 5) - standingOf(battle, model) : 0;
    },
    *run(model) {
      remove(
        battle,
        model,
        'removed',
        `${model.name} is rendered into ${NANO_FROM_CONVERSION} Nano.`,
      );
      yield* releaseNano(battle, around(battle, [token.cell]), NANO_FROM_CONVERSION);
    },
  };
}

function sporeEngine(battle: Fight, token: Token): Use {
  return {
    label: 'Vent',
    reach: 'beside',
    nano: 1,
    // The work is left to Necro-forms, unless something better is standing by.
    worth: (model) => (unitOf(battle, model).phase === NECRO_FORM ? 9 : 3.5),
    *run() {
      const at = pointOf(battle, token.cell);
      const text = `The Spore Engine vents ${NANO_FROM_VENTING} Nano.`;
      battle.log({ kind: 'effect', style: 'spell', at, radius: 1.5, text });
      yield* releaseNano(battle, around(battle, [token.cell]), NANO_FROM_VENTING);
    },
  };
}

const USES: Partial<Record<TokenKind, (battle: Fight, token: Token) => Use>> = {
  'auto-doc': autoDoc,
  'life-support': lifeSupport,
  'security-terminal': securityTerminal,
  teleporter,
  'gestation-vent': gestationVent,
  macrophage,
  'spore-engine': sporeEngine,
};

export const POINT_ACTIONS = [
  'Secure',
  'Cellular Recovery',
  'Environmental Purge',
  'Tactical Assessment',
  'Combat Teleport',
  'Force Evolution',
  'Utility Conversion',
  'Vent',
];

export function pointRefusal(token: Token): string | undefined {
  if (!token.secured) return `The ${token.name} must be secured first.`;
  return token.used ? 'It has already been used this turn.' : undefined;
}

function useTask(battle: Fight, token: Token, use: Use): Task {
  return {
    ...use,
    kind: 'use',
    hint: TOKENS[token.kind].text,
    token,
    cost: { kind: 'use', tactics: use.tactics, nano: use.nano },
    suits: ({ side }) => side === token.side,
    refusal: (model) => pointRefusal(token) ?? use.refusal?.(model),
    worth: (model) => (!token.secured || model.tactics < (use.tactics ?? 0) ? 0 : use.worth(model)),
    *run(model) {
      token.used = true;
      note(battle, `${model.name} uses the ${token.name}: ${use.label}.`, model);
      yield* use.run(model);
    },
  };
}

/** An enemy that secures a point switches it off, until its owner secures it back. */
export function secureTask(battle: Fight, token: Token): Task {
  const own = (model: Model): boolean => model.side === token.side;
  const homeward = (model: Model): number =>
    distanceAt(walkField(battle, [token.cell]), model.cell);
  return {
    kind: 'secure',
    label: 'Secure',
    hint: `Switch the ${token.name} ${token.secured ? 'off' : 'on'}. No enemy may be next to it.`,
    token,
    reach: 'beside',
    cost: { kind: 'secure' },
    suits: (model) => own(model) !== token.secured,
    refusal(model) {
      const [enemy] = adjacentTo(battle, [token.cell], enemiesOf(battle, model));
      return enemy && `${enemy.name} is next to it.`;
    },
    worth: (model) => (token.side === STRAIN && homeward(model) < 12 ? 5.5 : 2),
    *run(model) {
      token.secured = own(model);
      const outcome = token.secured ? 'secures' : 'shuts down';
      const at = pointOf(battle, token.cell);
      const text = `${model.name} ${outcome} the ${token.name}.`;
      battle.log({
        kind: 'effect',
        style: 'status',
        at,
        label: token.secured ? 'Secured' : 'Shut down',
        text,
      });
    },
  };
}

export function pointTasks(battle: Fight): Task[] {
  return battle.state.tokens.filter(isPoint).flatMap((token) => {
    const use = USES[token.kind]?.(battle, token);
    return [secureTask(battle, token), ...(use ? [useTask(battle, token, use)] : [])];
  });
}
