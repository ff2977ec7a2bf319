import type { Keyword } from '../../../shared/scene.ts';
import { describeKeyword, keywordKey, parseKeyword } from '../../content/keywords.ts';

/** The special rules that have code, with their tooltips. */
const TEXTS = {
  Breath:
    'Attacks every model in sight within a strip as wide as its base. No die for Clear sight.',
  '6th Sense': 'Turns to face a Melee attack from behind, unless another enemy Engages it.',
  'Area Effect': 'Also attacks every model near the target, friend or foe.',
  Bloodlust: 'One more Melee die against a wounded model.',
  Cavalry: '+1 to hit lower models in Melee. Cannot Climb.',
  'Crushing Strength': 'Armour rolls against its Melee hits are worse by this much.',
  Defender: 'Brace is a short action.',
  Dodge: 'A ranged attack on it must roll its best hit again.',
  Fly: 'Moves over models and terrain, and freely up or down as far as its Speed.',
  Headstrong: 'Shakes off Fatigue on 6+ when it activates.',
  Inspiring: 'It and friends within 6" roll failed Nerve tests again.',
  Marksman: 'Rolls 1s again in ranged attacks.',
  'Mob Assault':
    'In a Group Assault, gains Crushing Strength equal to the number of the mob on its target.',
  Parry: 'A Melee attack on it must roll its best hit again.',
  Pathfinder: 'Difficult Terrain counts as open ground.',
  Piercing: 'Armour rolls against its ranged hits are worse by this much.',
  Pound: 'Three or more hits knock the target down.',
  Regenerate: 'On this roll, regains a wound at its first activation of each round.',
  Reload: 'Shooting is a long action, and the model may turn first.',
  Scout: 'Deploys last, anywhere over 12" from the enemy and their deployment area.',
  Smash: 'Has Pound when it Charges.',
  Sneaky: '7s explode too when it strikes from behind.',
  Steady: 'Stays on its feet on 5+ when it would be Knocked-down.',
  Stealthy: '-1 to hit it with shots and spells.',
  Stubborn: 'Rolls failed Nerve tests again.',
  Swarm: 'Gives a friend two dice for Outnumbering in place of one.',
  Unbreakable: 'Passes every Fallback Check.',
  'Very Inspiring': 'It and friends within 9" roll failed Nerve tests again.',
  Vicious: 'Rolls 1s again in Melee.',
  'Vicious Swipe': '-1 on the Armour rolls of enemies that Break Away from it.',
};

type RuleName = keyof typeof TEXTS;

export interface AreaEffect {
  range: number;
  dice: number;
  rules: Rules;
}

/** The rules that something has, each with the number in its brackets, or 1 without one. */
export type Rules = { [name in RuleName]?: number } & { area?: AreaEffect };

function isRuleName(name: string): name is RuleName {
  return name in TEXTS;
}

const BY_KEY = new Map(
  Object.keys(TEXTS)
    .filter(isRuleName)
    .map((name) => [keywordKey(name), name]),
);

/** These mean nothing without their number. */
const NUMBERED: RuleName[] = ['Crushing Strength', 'Piercing', 'Regenerate'];
/** Two sources of these add up. */
const CUMULATIVE: RuleName[] = ['Crushing Strength', 'Piercing'];

interface Parsed {
  name: RuleName;
  value: number;
  area?: AreaEffect;
}

/** Reads `Area Effect (2" / 2D8 / Piercing (1))`. */
function parseArea(keyword: string): AreaEffect | undefined {
  const [, range, dice, rest = ''] =
    /\(\s*([\d.]+)[^/]*\/\s*(\d+)\s*D8\s*\/?(.*)\)/i.exec(keyword) ?? [];
  if (range === undefined) return undefined;
  return { range: Number(range), dice: Number(dice), rules: rulesOf(rest.split(/[,/]/)) };
}

function parse(keyword: string): Parsed | undefined {
  const { key, value } = parseKeyword(keyword);
  const name = BY_KEY.get(key);
  if (!name) return undefined;
  if (name === 'Area Effect') {
    const area = parseArea(keyword);
    return area && { name, value: 1, area };
  }
  if (!NUMBERED.includes(name)) return { name, value: 1 };
  return value === undefined ? undefined : { name, value };
}

/** Reads keywords such as `Crushing Strength (2)`, on top of the rules already held. */
export function rulesOf(keywords: readonly string[], held: Rules = {}): Rules {
  const rules = { ...held };
  for (const keyword of keywords) {
    const parsed = parse(keyword);
    if (!parsed) continue;
    const before = rules[parsed.name];
    if (before === undefined) rules[parsed.name] = parsed.value;
    else if (CUMULATIVE.includes(parsed.name)) rules[parsed.name] = before + parsed.value;
    else rules[parsed.name] = Math.min(before, parsed.value);
    if (parsed.area) rules.area = parsed.area;
  }
  return rules;
}

export const KEYWORDS: Keyword[] = Object.entries(TEXTS).map(([name, text]) => ({ name, text }));

/** A known name that lacks its number cannot be played, so it is marked like an unknown one. */
export function keywordOnCard(keyword: string): Keyword {
  return describeKeyword(keyword, parse(keyword) ? KEYWORDS : []);
}
