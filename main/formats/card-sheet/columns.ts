import { type FieldSchema, withoutNull } from '../../../shared/workshop.ts';
import { keywordKey } from '../../content/keywords.ts';

/** A field that one cell holds. */
export interface Column {
  path: string[];
  schema: FieldSchema;
  nullable: boolean;
  /** The entry cannot do without it. */
  required: boolean;
}

/** What stat cards print, by the field that it stands for. */
const ABBREVIATIONS: Record<string, string[]> = {
  name: ['unit', 'model', 'unitname'],
  cost: ['points', 'pts', 'credits', 'price'],
  speed: ['sp'],
  melee: ['me'],
  ranged: ['ra'],
  armour: ['ar', 'armor'],
  nerve: ['ne'],
  wounds: ['wn', 'w'],
  height: ['h'],
  classes: ['class'],
  keywords: ['specialrules', 'rules', 'special'],
  defense: ['defence'],
  movement: ['m', 'move'],
  weaponSkill: ['ws'],
  ballisticSkill: ['bs'],
  strength: ['s'],
  toughness: ['t'],
  initiative: ['i'],
  attacks: ['a'],
  leadership: ['ld'],
  cool: ['cl'],
  willpower: ['wil'],
  intelligence: ['int'],
};

/** Fields that an entry gets by itself. */
const SUPPLIED = ['id', 'figure'];

/** A plain group of fields is spread over columns. A size, such as a base, stays in one. */
export function isSize({ properties = {} }: FieldSchema): boolean {
  return Object.keys(properties).join() === 'width,depth';
}

export function columnsOf(parent: FieldSchema, path: string[] = [], needed = true): Column[] {
  return Object.entries(parent.properties ?? {}).flatMap(([name, field]) => {
    const [schema, nullable] = withoutNull(field);
    const required =
      needed && (parent.required?.includes(name) ?? false) && !SUPPLIED.includes(name);
    const here = [...path, name];
    const spread = schema.properties && !schema.widget && !isSize(schema);
    return spread
      ? columnsOf(schema, here, required)
      : [{ path: here, schema, nullable, required }];
  });
}

/** The column that a heading means: by its whole path, its last name or its abbreviation. */
export function columnFor(columns: Column[], heading: string): Column | undefined {
  const key = keywordKey(heading.replace(/\(.*\)/, ''));
  if (key === '') return undefined;
  const last = ({ path }: Column): string => path.at(-1) ?? '';
  return (
    columns.find(({ path }) => keywordKey(path.join('')) === key) ??
    columns.find((column) => keywordKey(last(column)) === key) ??
    columns.find((column) => ABBREVIATIONS[last(column)]?.includes(key))
  );
}
