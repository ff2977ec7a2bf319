import { type Figure, figureSchema, type Held } from '../../../../shared/figure.ts';
import { guess, liveryOf } from '../../../content/mint.ts';
import type { UnitClass } from '../content.ts';

// A catalogue has no pictures, so a figure is guessed from the words on the card.

const HELD: [RegExp, Held][] = [
  [/crossbow/i, 'crossbow'],
  [/bow\b/i, 'bow'],
  [/pistol/i, 'pistol'],
  [/rif+le|gun/i, 'rifle'],
  [/grenade|bomb/i, 'grenade'],
  [/knife|dagger/i, 'knife'],
  [/spear|trident|lance|harpoon|javelin/i, 'spear'],
  [/hammer|breaker|mace/i, 'hammer'],
  [/axe/i, 'axe'],
  [/heavy weapon/i, 'greatsword'],
  [/blade|sword/i, 'sword'],
  [/buckler/i, 'round-shield'],
  [/shield/i, 'shield'],
  [/staff/i, 'staff'],
  [/banner/i, 'banner'],
];

type Looks = Partial<Omit<Figure, 'palette'>> & { skin?: string };

const KINDS: [RegExp, Looks][] = [
  [/machine|launcher/i, { body: 'machine', head: 'sensor' }],
  [
    /troll/i,
    { body: 'brute', head: 'troll', armour: 'fur', right: 'claw', left: 'claw', skin: '#8fa7ad' },
  ],
  [
    /elemental|golem/i,
    {
      body: 'brute',
      head: 'maw',
      armour: 'none',
      back: 'spines',
      right: 'claw',
      left: 'claw',
      skin: '#a9d6e8',
    },
  ],
  [/ogre/i, { body: 'brute' }],
  [/goblin/i, { build: 'small', head: 'goblin', armour: 'leather', skin: '#7d9c48' }],
  [/\borc/i, { build: 'stocky', head: 'goblin', skin: '#5f7f3c' }],
  [/dwarf/i, { build: 'stocky', head: 'bearded', armour: 'mail', right: 'hammer' }],
  [/\belf|elv/i, { build: 'slight', head: 'long-hair', armour: 'leather' }],
  [/abyss|demon/i, { head: 'horned', armour: 'none', skin: '#b0412f' }],
  [
    /stalker/i,
    { build: 'gaunt', head: 'maw', armour: 'rags', right: 'scythe', left: 'claw', skin: '#6f6488' },
  ],
  [/undead|skeleton|revenant/i, { build: 'gaunt', head: 'skull', armour: 'rags', skin: '#d8d0b8' }],
  [/neritican|naiad/i, { head: 'tendrils', armour: 'chitin', right: 'spear', skin: '#6fb5ae' }],
  [/salamander|reptil/i, { head: 'reptile', skin: '#c2622d' }],
  [/\brat/i, { build: 'small', head: 'wolf', armour: 'rags', skin: '#7a6652' }],
];

const ROLES: [UnitClass, Looks][] = [
  [
    'grunt',
    { pose: 'advance', head: 'cap', armour: 'leather', right: 'sword', left: 'round-shield' },
  ],
  ['warrior', { pose: 'guard', head: 'helm', armour: 'mail', right: 'sword', left: 'shield' }],
  ['support', { pose: 'crouch', head: 'hood', armour: 'leather', right: 'knife' }],
  ['large', { body: 'brute', pose: 'charge', right: 'club' }],
  [
    'command',
    { pose: 'command', head: 'plumed-helm', armour: 'plate', back: 'cloak', right: 'sword' },
  ],
  ['spellcaster', { pose: 'cast', head: 'hood', armour: 'robe', right: 'staff', left: 'orb' }],
];

export function heldFor(name: string): Held | undefined {
  return guess(name, HELD);
}

interface Clues {
  faction: string;
  name: string;
  race: string;
  classes: UnitClass[];
  keywords: string[];
  weapons: string[];
}

function mountedOrWild({ classes, keywords }: Clues): Looks {
  if (keywords.includes('Cavalry')) return { body: 'rider' };
  if (classes.includes('beast'))
    return { body: 'beast', head: 'wolf', armour: 'none', right: 'none', left: 'none' };
  return {};
}

function armed({ weapons, name }: Clues): Looks {
  const held = heldFor([...weapons, name].join(' '));
  if (held === 'bow') return { pose: 'aim', right: 'none', left: 'bow', back: 'quiver' };
  if (held === 'crossbow' || held === 'rifle') return { pose: 'aim', right: held, left: 'none' };
  return held ? { right: held } : {};
}

export function figureFor(clues: Clues): Figure {
  const roles = ROLES.filter(([role]) => clues.classes.includes(role)).map(([, looks]) => looks);
  const winged: Looks = clues.keywords.includes('Fly') ? { back: 'wings' } : {};
  const kind = guess(`${clues.race} ${clues.name}`, KINDS) ?? {};
  const layers = [...roles, kind, armed(clues), mountedOrWild(clues), winged];
  const { skin, ...looks } = layers.reduce<Looks>((all, layer) => Object.assign(all, layer), {});
  return figureSchema.parse({ ...looks, palette: { ...liveryOf(clues.faction), skin } });
}
