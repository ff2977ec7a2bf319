import type { TabletopProps } from '../contract.ts';
import type { Moment } from '../diorama.ts';
import type { Landscape } from '../landscape.ts';
import { coloursFor } from '../palette.ts';
import { drawBadges, drawStackCount } from './badges.ts';
import { drawAreaName, drawRays, drawRoute } from './guides.ts';
import type { Pen } from './pen.ts';

/** Everything flat that explains the table: names, routes, badges and rays, in that order. */
export function annotate(pen: Pen, land: Landscape, props: TabletopProps, moment: Moment): void {
  const { scene, areas = [], preview, selected } = props;
  const colours = coloursFor(props.colourBlind ?? false);
  const ceiling = land.ceilingOver(moment.floor);
  const taken = [...scene.pieces, ...scene.markers].map(({ at }) => at);
  for (const area of [...scene.areas, ...areas, ...(preview?.areas ?? [])]) {
    drawAreaName(pen, area, colours, taken, ceiling);
  }
  for (const marker of scene.markers) {
    if (marker.at.z <= ceiling) drawStackCount(pen, marker, land.drawnAt(marker.at));
  }
  for (const route of preview?.routes ?? []) drawRoute(pen, land, route, colours);
  for (const piece of moment.pieces) {
    if (piece.toppled !== undefined) continue;
    const attended = piece.id === selected || piece.id === moment.hovered;
    const top = drawBadges(pen, piece, land.drawnAt(piece.at), colours, attended);
    const mark = preview?.marks?.find((candidate) => candidate.piece === piece.id);
    if (top && mark?.label) pen.label(mark.label, top, colours.tones[mark.tone]);
  }
  drawRays(pen, preview?.rays ?? [], colours);
}
