import type { BattleMap, Feature } from '../../../../shared/board.ts';
import type { MapKit } from '../../../../shared/contract/maps.ts';
import { centreOf, type Point, squareAt } from '../../../../shared/geometry.ts';
import type { Area, Shape, Tone } from '../../../../shared/scene.ts';
import { rectangle } from '../../../scene/kit/outline.ts';
import { squaresBetween } from './grid-edits.ts';
import { freshId } from './ids.ts';
import { boxBetween, isDrag, snapped } from './table-edits.ts';

export type Role = MapKit['roles'][number];

const TONES: Tone[] = ['good', 'info', 'bad', 'warn'];
const PLACE_RADIUS = 0.8;
const CLICKED_ZONE = 6;
/** A feature that covers this much of the board is a region, and is not tinted. */
const REGION_SQUARES = 100;

export function shapeOf({ squares, outline, at }: Feature): Shape {
  if (squares) return { kind: 'squares', squares };
  if (outline) return { kind: 'polygon', outline, z: at?.z };
  return at ? { kind: 'circle', at, radius: PLACE_RADIUS } : { kind: 'squares', squares: [] };
}

export function labelOf(feature: Feature, roles: Role[]): string {
  const role = roles.find((each) => each.role === feature.role)?.name ?? feature.role;
  const own = feature.name ?? feature.id.replace(new RegExp(`^(.*-)?${feature.role}-?`), '');
  return `${role} ${own}`.trim();
}

/** A new feature. It takes an id that the game's scenarios know, while there is one to spare. */
export function drawnFeature(map: BattleMap, role: Role, from: Point, to: Point): Feature {
  const spare = role.ids.find((known) => map.features.every(({ id }) => id !== known));
  const common = { id: spare ?? freshId(role.role, map.features), role: role.role };
  if (map.board.kind === 'grid') {
    const at = role.shape === 'place' ? centreOf(squareAt(from)) : to;
    return { ...common, squares: squaresBetween(from, at) };
  }
  if (role.shape === 'place') return { ...common, at: snapped(from) };
  const { length, width, middle } = boxBetween(snapped(from), snapped(to));
  const outline = isDrag(from, to)
    ? rectangle(length, width, middle)
    : rectangle(CLICKED_ZONE, CLICKED_ZONE, middle);
  return { ...common, outline };
}

export function areasOf({ features }: BattleMap, roles: Role[], selected?: string): Area[] {
  return features.flatMap((feature) => {
    const chosen = feature.id === selected;
    const index = roles.findIndex(({ role }) => role === feature.role);
    const isRegion = (feature.squares?.length ?? 0) >= REGION_SQUARES && !roles[index]?.holds;
    if (isRegion && !chosen) return [];
    const tone = chosen ? 'neutral' : (TONES[index % TONES.length] ?? 'neutral');
    return { id: feature.id, shape: shapeOf(feature), tone, label: labelOf(feature, roles) };
  });
}
