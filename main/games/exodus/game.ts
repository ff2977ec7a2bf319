import cards from '../../../assets/exodus/cards.json' with { type: 'json' };
import boards from '../../../assets/exodus/maps.json' with { type: 'json' };
import missions from '../../../assets/exodus/missions.json' with { type: 'json' };
import units from '../../../assets/exodus/units.json' with { type: 'json' };
import type { Game, Secrets } from '../../engine/game.ts';
import { campaign } from './campaign/campaign.ts';
import { faults, maps } from './checks.ts';
import { type Content, contentSchema } from './content.ts';
import { directorDeck } from './director/director.ts';
import { info } from './info.ts';
import { KEYWORDS } from './keywords.ts';
import { step } from './phases.ts';
import { recruitment } from './recruitment.ts';
import { referee } from './referee.ts';
import { result } from './result.ts';
import { scenarios, start } from './setup.ts';
import { mapOf } from './site.ts';
import { INFECTED, type State, takeOut } from './state.ts';
import { evaluate, searchAt } from './tactics/evaluate.ts';
import { inspect } from './view/inspect.ts';
import { scene } from './view/scene.ts';

/** The Director's hand is the only secret. The search deck has no order until a card is drawn. */
const secrets: Secrets<State, Content> = {
  redact(state, seat) {
    if (seat === INFECTED) return { ...state };
    return { ...state, director: { ...state.director, hand: state.director.hand.map(() => null) } };
  },
  imagine(battle, _, random) {
    const { director } = battle.state;
    const unseen = random.shuffle(directorDeck(battle));
    for (const card of director.played) takeOut(unseen, card);
    director.hand = director.hand.map((card) => card ?? unseen.pop() ?? null);
  },
};

const ACTIONS = [
  [
    'Move',
    'Sprint',
    'Crawl',
    'Dive',
    'Stand Up',
    'Drop Prone',
    'Open Door',
    'Close Door',
    'Knock',
    'Key',
  ],
  [
    'Quick Fire',
    'Aimed Fire',
    'Melee',
    'Move & Quick Fire',
    'Move & Melee',
    'Dual wielding',
    'Throw',
  ],
  [
    'Execution',
    'Assassination',
    'Alert',
    'Alert fire',
    'Sweep',
    'Reload',
    'Move & Reload',
    'Switch Weapon',
  ],
  ['Search', 'Crate', 'Task', 'Craft', 'Exchange', 'Hand Off', 'Place Item', 'Throw Item'],
  ['Rib Move', 'Full Throttle', 'Turn', 'Reverse', 'Reverse Turn'],
  ['Regenerate', 'Reaver dive', 'Drag', 'Dead hero', 'Drop Off'],
].flat();

function usables({ equipment, search, items, perks, director }: Content): string[] {
  const explosives = items.filter(({ blast }) => blast);
  const named = [...equipment, ...search, ...explosives, ...perks, ...director];
  return [...ACTIONS, ...named.map(({ name }) => name)];
}

export const exodus: Game<State, Content> = {
  info,
  content: {
    schema: contentSchema,
    packs: [units, cards, boards, missions],
    faults,
    keywords: KEYWORDS,
  },
  maps,
  recruitment,
  referee,
  secrets,
  campaign,
  searchAt,
  slips: { chance: 0.4, width: 4 },
  scenarios,
  start,
  step,
  result,
  round: (state) => state.round,
  board: (battle) => mapOf(battle).board,
  scene,
  inspect,
  evaluate,
  usables,
};
