import { MathUtils, type Vector2, type Vector3 } from 'three';
import type { Marker, Piece, Status } from '../../../shared/scene.ts';
import type { Colours } from '../palette.ts';
import { statureOf } from '../pieces.ts';
import { INK, offset, PAPER, type Pen, raised } from './pen.ts';

const MOST_PIPS = 8;
const MOST_STATUSES = 3;

function woundBar(pen: Pen, at: Vector2, width: number, piece: Piece, colours: Colours): void {
  if (!piece.wounds) return;
  const { left, max } = piece.wounds;
  const { context } = pen;
  const start = at.x - width / 2;
  const share = MathUtils.clamp(left / max, 0, 1);
  context.fillStyle = INK;
  context.fillRect(start - 1.5, at.y - 3.5, width + 3, 7);
  context.fillStyle = '#5a524a';
  context.fillRect(start, at.y - 2, width, 4);
  context.fillStyle = share > 0.5 ? colours.tones.good : colours.tones.bad;
  context.fillRect(start, at.y - 2, width * share, 4);
  context.fillStyle = INK;
  for (let pip = 1; pip < max && max <= MOST_PIPS; pip++) {
    context.fillRect(start + (width * pip) / max - 0.6, at.y - 2, 1.2, 4);
  }
}

/** Harm is a diamond and anything else a disc, each with the status's initial. */
function statusChip(pen: Pen, at: Vector2, radius: number, status: Status, colours: Colours): void {
  const colour = colours.tones[status.tone];
  const reach = radius * 1.25;
  if (status.tone === 'bad') {
    const corners = [offset(at, 0, -reach), offset(at, reach, 0), offset(at, 0, reach)];
    pen.polygon([...corners, offset(at, -reach, 0)], colour);
  } else {
    pen.disc(at, radius, colour);
  }
  pen.text(status.name.slice(0, 1).toUpperCase(), at, radius * 1.45, INK);
}

function spentChip(pen: Pen, at: Vector2, radius: number): void {
  pen.disc(at, radius, '#4a4640');
  const arm = radius * 0.5;
  const tick = [offset(at, -arm, 0), offset(at, -arm / 4, arm * 0.7), offset(at, arm, -arm * 0.6)];
  pen.stroke(tick, PAPER, 1.6);
}

/** Wounds, statuses and whose go it is, stacked over a piece's head. Returns the stack's top. */
export function drawBadges(
  pen: Pen,
  piece: Piece,
  foot: Vector3,
  colours: Colours,
  attended: boolean,
): Vector2 | undefined {
  const head = raised(foot, statureOf(piece));
  const crown = pen.find(head);
  if (!crown) return undefined;
  const unit = pen.rig.scaleAt(head);
  // From overhead the head is in the middle of the base, so the stack moves clear of it.
  let at = offset(crown, 0, -4 - unit * 0.45 * Math.sin(pen.rig.shot.pitch) ** 4);
  const radius = MathUtils.clamp(unit * 0.16, 5.5, 9);
  const { wounds, statuses } = piece;
  if (wounds && wounds.max > 1 && (attended || wounds.left < wounds.max)) {
    woundBar(pen, at, MathUtils.clamp(unit * 0.9, 22, 48), piece, colours);
    at = offset(at, 0, -8);
  }

  const chips = statuses
    .slice(0, MOST_STATUSES)
    .map((status) => (place: Vector2) => statusChip(pen, place, radius, status, colours));
  if (statuses.length > MOST_STATUSES) {
    chips.push((place) => pen.text(`+${statuses.length - MOST_STATUSES}`, place, 11, PAPER, true));
  }
  if (piece.spent) chips.unshift((place) => spentChip(pen, place, radius));
  for (const [i, chip] of chips.entries()) {
    chip(offset(at, (i - (chips.length - 1) / 2) * (radius * 2 + 3), 2 - radius));
  }
  if (chips.length > 0) at = offset(at, 0, -radius * 2 - 3);

  if (!piece.active) return at;
  pen.polygon([at, offset(at, -7, -10), offset(at, 7, -10)], colours.tones.warn);
  return offset(at, 0, -12);
}

export function drawStackCount(pen: Pen, marker: Marker, foot: Vector3): void {
  const middle = pen.find(foot);
  if (!middle || marker.count === undefined || marker.count < 2) return;
  const reach = pen.rig.scaleAt(foot) * 0.32;
  const at = offset(middle, reach, reach * 0.5);
  pen.disc(at, 7.5, PAPER);
  pen.text(String(marker.count), at, 11, INK);
}
