import { type Fighter, MAX_FIGHTERS, type Roster } from '../../shared/roster.ts';
import type { Random } from '../engine/random.ts';
import { excesses, type Muster, pointsOf, withFighter } from './view.ts';

const ATTEMPTS = 12;
/** Where recruits cost nothing, something else has to end the filling. */
const MOST_ADDED = 60;
/** In shares of the limit left unspent. */
const WORTH = { brokenRule: 10, kindOfUnit: 0.01 };

function freeId({ fighters }: Roster): string {
  let number = fighters.length + 1;
  while (fighters.some(({ id }) => id === `f${number}`)) number++;
  return `f${number}`;
}

class Filler {
  roster: Roster;
  readonly #muster: Muster;
  readonly #random: Random;
  /** What the player has broken already is left as it is. */
  readonly #tolerated: number;

  constructor(muster: Muster, random: Random) {
    this.roster = muster.roster;
    this.#muster = muster;
    this.#random = random;
    this.#tolerated = excesses(muster, muster.roster).length;
  }

  /** Adds a fighter who breaks no rule: for preference, one that the rules are asking for. */
  recruit(units: string[]): boolean {
    const { game, content } = this.#muster;
    const id = freeId(this.roster);
    const allowed = this.#random.shuffle(units).flatMap((unit) => {
      const bare: Fighter = { id, unit, items: [] };
      const kits = game.recruitment.kits?.(content, this.roster, bare) ?? [[]];
      const armed = this.#random
        .shuffle(kits)
        .map((items) => withFighter(this.roster, { ...bare, items }));
      return armed.find((roster) => this.#allows(roster)) ?? [];
    });
    const wanting = this.#shortfalls(this.roster);
    const helps = (roster: Roster): boolean => {
      const left = this.#shortfalls(roster);
      return left.length <= wanting.length && left.join() !== wanting.join();
    };
    const chosen = allowed.find(helps) ?? allowed[0];
    if (chosen) this.roster = chosen;
    return chosen !== undefined;
  }

  /** Spends the change on one item for each new fighter, the dearest fighters first. */
  equip(): void {
    const { game, content, roster: original } = this.#muster;
    const worth = (fighter: Fighter): number =>
      pointsOf({ ...this.#muster, roster: { ...this.roster, fighters: [fighter] } });
    const recruits = this.roster.fighters.slice(original.fighters.length);
    for (const fighter of recruits.sort((a, b) => worth(b) - worth(a))) {
      const spare = this.roster.limit - pointsOf({ ...this.#muster, roster: this.roster });
      const affordable = game.recruitment
        .items(content, this.roster, fighter)
        .filter(({ id, cost = 0 }) => cost > 0 && cost <= spare && !fighter.items.includes(id));
      const tries = this.#random
        .shuffle(affordable)
        .map(({ id }) => withFighter(this.roster, { ...fighter, items: [...fighter.items, id] }));
      this.roster = tries.find((roster) => this.#allows(roster)) ?? this.roster;
    }
  }

  score(): number {
    const { roster } = this;
    const spent = pointsOf({ ...this.#muster, roster }) / (roster.limit || 1);
    const kinds = new Set(roster.fighters.map(({ unit }) => unit)).size;
    return spent + kinds * WORTH.kindOfUnit - this.#shortfalls(roster).length * WORTH.brokenRule;
  }

  #allows(roster: Roster): boolean {
    const withinLimit = pointsOf({ ...this.#muster, roster }) <= roster.limit;
    return withinLimit && excesses(this.#muster, roster).length <= this.#tolerated;
  }

  #shortfalls(roster: Roster): string[] {
    const problems = this.#muster.game.recruitment.problems(this.#muster.content, roster);
    return problems.filter(({ shortfall }) => shortfall).map(({ text, mend }) => text + mend);
  }
}

/** The best of a few random ways to spend what is left. It keeps everyone who is there. */
export function fillRoster(muster: Muster, random: Random): Roster {
  const { game, content, roster } = muster;
  const units = game.recruitment.units(content, roster.faction).map(({ id }) => id);
  const most = Math.min(MAX_FIGHTERS, roster.fighters.length + MOST_ADDED);
  const attempts = Array.from({ length: ATTEMPTS }, () => {
    const filler = new Filler(muster, random);
    let going = true;
    while (going && filler.roster.fighters.length < most) going = filler.recruit(units);
    filler.equip();
    return { roster: filler.roster, score: filler.score() };
  });
  return attempts.reduce((best, each) => (each.score > best.score ? each : best)).roster;
}
