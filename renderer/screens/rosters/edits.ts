import type { Fighter, Roster } from '../../../shared/roster.ts';

type Edit = (roster: Roster) => Roster;

export function newFighterId(): string {
  return crypto.randomUUID().slice(0, 8);
}

export function recruit(id: string, unit: string): Edit {
  return (roster) => ({ ...roster, fighters: [...roster.fighters, { id, unit, items: [] }] });
}

export function dismiss(id: string): Edit {
  return (roster) => ({ ...roster, fighters: roster.fighters.filter((each) => each.id !== id) });
}

/** The copy stands next to its original, with the same kit and paint but no name or history. */
export function copy(id: string, copyId: string): Edit {
  const twin = ({ unit, items, palette }: Fighter): Fighter => ({
    id: copyId,
    unit,
    items,
    palette,
  });
  return (roster) => ({
    ...roster,
    fighters: roster.fighters.flatMap((each) => (each.id === id ? [each, twin(each)] : [each])),
  });
}

export function moveTo(id: string, place: number): Edit {
  return (roster) => {
    const moved = roster.fighters.filter((each) => each.id === id);
    const others = roster.fighters.filter((each) => each.id !== id);
    return { ...roster, fighters: others.toSpliced(Math.max(0, place), 0, ...moved) };
  };
}

export function amend(id: string, change: (fighter: Fighter) => Partial<Fighter>): Edit {
  return (roster) => ({
    ...roster,
    fighters: roster.fighters.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
  });
}

export function give(id: string, item: string): Edit {
  return amend(id, ({ items }) => ({ items: [...items, item] }));
}

export function takeBack(id: string, item: string): Edit {
  return amend(id, ({ items }) => ({
    items: items.filter((_, place) => place !== items.lastIndexOf(item)),
  }));
}
