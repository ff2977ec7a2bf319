import type { Card, Stat } from '../../../shared/scene.ts';
import { capitalised } from '../../../shared/words.ts';
import { describeKeyword } from '../../content/keywords.ts';
import { findEntry, isHouse } from '../../content/lookup.ts';
import { costLabel } from './activation.ts';
import {
  type Attack,
  type Content,
  isAttackAbility,
  RANGES,
  TACTICS_LIMITS,
  type Unit,
} from './cards.ts';
import { KEYWORDS } from './keywords.ts';

function attackCard(attack: Attack, index: number): Card {
  const { name, modifier, range, damage, staging, effects, house } = attack;
  const { tactics, nano, focused } = attack;
  return {
    id: `attack-${index + 1}`,
    name,
    subtitle: isAttackAbility(attack)
      ? `Attack ability: ${costLabel({ kind: 'attack', tactics, nano, focused })}`
      : undefined,
    stats: [
      {
        label: 'Mod',
        value: modifier < 0 ? `${modifier}` : `+${modifier}`,
        hint: 'Added to the open roll of 3d6.',
        house: isHouse({ house }, 'modifier'),
      },
      {
        label: 'Range',
        value: capitalised(range),
        hint: `Up to ${RANGES[range]} squares.`,
        house: isHouse({ house }, 'range'),
      },
      {
        label: 'D|S',
        value: `${damage}|${staging}`,
        hint: 'Damage on a hit, and more for each 6 rolled.',
        house: isHouse({ house }, 'damage'),
      },
    ],
    keywords: effects.map((effect) => describeKeyword(effect, KEYWORDS)),
  };
}

function kindOf({ faction, phase, rank, size }: Unit): string {
  const form = phase === 1 ? 'Necro-form' : 'Exo-Form';
  const kind =
    faction === 'strain'
      ? `Phase ${phase} ${form}`
      : faction === 'vanguard'
        ? `Vanguard ${capitalised(rank)}`
        : 'Civilian';
  return size === 'large' ? `${kind}, large` : kind;
}

export function unitCard(content: Content, unit: Unit): Card {
  const stat = (label: string, field: 'mobility' | 'defense' | 'wounds', hint: string): Stat => ({
    label,
    value: String(unit[field]),
    hint,
    house: isHouse(unit, field),
  });
  const stats = [
    stat('Mobility', 'mobility', 'Squares in one move action.'),
    stat('Defense', 'defense', 'An attack must total this to hit.'),
    stat('Wounds', 'wounds', 'The damage that kills it.'),
  ];
  if (unit.faction === 'vanguard') {
    stats.push({
      label: 'Tactics',
      value: String(TACTICS_LIMITS[unit.rank]),
      hint: 'The most Tactics counters that it can hold.',
    });
  }
  const next = unit.evolution && findEntry(content.units, unit.evolution.into);
  if (next) {
    const hint = `The Nano that it takes to become a ${next.name}.`;
    stats.push({
      label: 'Evolves',
      value: String(unit.evolution?.cost),
      hint,
      house: isHouse(unit, 'evolution'),
    });
  }
  return {
    id: unit.id,
    name: unit.name,
    subtitle: kindOf(unit),
    cost: unit.cost,
    figure: unit.figure,
    text: unit.text || undefined,
    stats: unit.faction === 'civilian' ? [] : stats,
    keywords: [...unit.traits, ...unit.abilities].map((name) => describeKeyword(name, KEYWORDS)),
    parts: unit.attacks.map(attackCard),
  };
}
