import { Group, type Vector3 } from 'three';
import type { Board } from '../../shared/board.ts';
import { squareAt } from '../../shared/geometry.ts';
import type { Marker } from '../../shared/scene.ts';
import { BoardModel } from './board-model.ts';
import type { TabletopProps } from './contract.ts';
import { Decals } from './decals.ts';
import { type DoorState, type Doorway, drawDoor } from './doors.ts';
import { Instances } from './instances.ts';
import { Landscape } from './landscape.ts';
import { Lights } from './lights.ts';
import { modelMarkers } from './markers.ts';
import { Materials } from './materials.ts';
import { raised } from './overlay/pen.ts';
import { coloursFor } from './palette.ts';
import { Pieces, type Posed, statureOf } from './pieces.ts';
import { Scenery } from './scenery.ts';
import { THEME_LOOKS } from './themes.ts';

/** What to show in one frame, beyond the props. */
export interface Moment {
  pieces: Posed[];
  hovered?: string;
  /** How far open each door is, while it differs from its state. */
  ajar: Map<string, number>;
  floor: number | null;
  /** Where the camera is. Absent when it is a model's eyes, from which nothing may fade. */
  eye?: Vector3;
}

const SELECTED = '#fff3cf';
const MARKER_BASE = { shape: 'circle', diameter: 0.95 } as const;

export function isOpen(state: DoorState | undefined): boolean {
  return state === 'open' || state === 'destroyed';
}

/** One board and everything that stands on it, as three.js objects. */
export class Diorama extends Group {
  readonly land: Landscape;
  readonly model: BoardModel;
  faded = new Set<string>();
  private readonly materials: Materials;
  private readonly lights: Lights;
  private readonly instances = new Instances();
  private readonly pieces: Pieces;
  /** Lasting areas apart from those of the preview, which change with each move of the pointer. */
  private readonly decals: [Decals, Decals];
  private markers?: { signature: string; scenery: Scenery };

  constructor(board: Board, fine: boolean, onLoad: () => void) {
    super();
    this.land = new Landscape(board);
    this.materials = new Materials(fine);
    this.model = new BoardModel(this.land, this.materials);
    this.lights = new Lights(board, fine);
    this.pieces = new Pieces(this.instances, this.materials, this.land, onLoad);
    const { decal } = this.materials;
    this.decals = [new Decals(this.land, decal), new Decals(this.land, decal)];
    this.add(this.model.scenery, this.lights, this.instances, ...this.decals);
  }

  /** Takes in what changes only with the props. */
  dress(props: TabletopProps, floor: number | null): void {
    const { scene, areas = [], preview } = props;
    const colours = coloursFor(props.colourBlind ?? false);
    const ceiling = this.land.ceilingOver(floor);
    this.lights.setDark(scene.dark ?? false);
    this.materials.setDark(scene.dark ?? false);
    this.decals[0].show([...scene.areas, ...areas], colours, ceiling);
    this.decals[1].show(preview?.areas ?? [], colours, ceiling);

    const filled = scene.areas.filter((area) => area.look);
    const signature = JSON.stringify([scene.markers, filled, colours]);
    if (signature !== this.markers?.signature) {
      this.markers?.scenery.release();
      const kit = modelMarkers(this.land, scene.markers, filled, colours);
      const scenery = new Scenery(kit, this.materials, THEME_LOOKS[this.land.board.theme]);
      this.markers = { signature, scenery };
      this.add(scenery);
    }
    this.markers.scenery.show(new Set(), ceiling);
  }

  /** Places what moves. */
  arrange(props: TabletopProps, moment: Moment): void {
    const colours = coloursFor(props.colourBlind ?? false);
    const ceiling = this.land.ceilingOver(moment.floor);
    const ghosts = (props.preview?.ghosts ?? []).flatMap(({ piece: id, at, facing }) => {
      const piece = moment.pieces.find((other) => other.id === id);
      return piece ? [{ ...piece, at, facing, prone: false }] : [];
    });
    for (const piece of moment.pieces) this.pieces.draw(piece, colours);
    for (const ghost of ghosts) this.pieces.draw(ghost, colours, true);
    this.drawRings(props, moment, props.scene.markers);

    const theme = THEME_LOOKS[this.land.board.theme];
    const into = { instances: this.instances, material: this.materials.figure, theme };
    for (const doorway of this.model.doorways.filter(({ base }) => base <= ceiling)) {
      const state = stateOf(doorway, props);
      drawDoor(into, doorway, state, moment.ajar.get(doorway.id ?? '') ?? Number(isOpen(state)));
    }
    this.instances.flush();

    this.faded = this.fadedFor(props, moment);
    this.model.scenery.show(this.faded, ceiling);
  }

  release(): void {
    this.model.scenery.release();
    this.markers?.scenery.release();
    this.instances.release();
    this.lights.release();
    for (const decals of this.decals) decals.geometry.dispose();
    this.materials.dispose();
    this.removeFromParent();
  }

  private drawRings(props: TabletopProps, moment: Moment, markers: Marker[]): void {
    const { tones } = coloursFor(props.colourBlind ?? false);
    const { selected, targets = [], preview } = props;
    const chosen = moment.pieces.find(({ id }) => id === selected);
    const doors = this.model.doorways.map(({ id, middle, base }) => ({
      id,
      at: { ...middle, z: base },
    }));
    const others = [...markers, ...doors].map(({ id, at }) => ({
      id,
      at,
      facing: 0,
      base: MARKER_BASE,
      side: null,
    }));
    for (const { id, at, facing, base, side } of [...moment.pieces, ...others]) {
      if (id === undefined) continue;
      const ring = (colour: string, broken: boolean): void =>
        this.pieces.ring(this.land.drawnAt(at), facing, base, colour, broken);
      const mark = preview?.marks?.find(({ piece }) => piece === id);
      const hostile = chosen !== undefined && side !== null && side !== chosen.side;
      if (id === selected) ring(SELECTED, false);
      else if (mark) ring(tones[mark.tone], false);
      else if (targets.includes(id)) ring(hostile ? tones.bad : tones.warn, id !== moment.hovered);
    }
  }

  /** The floors over squares that the selected piece could go to on its own floor. */
  private roofsOver({ areas = [] }: TabletopProps, chosen: Posed | undefined): string[] {
    const own = chosen ? squareAt(chosen.at).floor : 0;
    const squares = areas.flatMap(({ shape }) => (shape.kind === 'squares' ? shape.squares : []));
    return squares
      .filter(({ floor }) => floor === own)
      .flatMap((square) => this.land.tiles?.deckOf({ ...square, floor: own + 1 }) ?? []);
  }

  /** Whatever hides a piece fades, but for the floor that the player is looking at. */
  private fadedFor(props: TabletopProps, { pieces, eye, floor }: Moment): Set<string> {
    if (!eye) return new Set();
    const chosen = pieces.find(({ id }) => id === props.selected);
    const underfoot = chosen && this.land.footingAt(chosen.at)?.part;
    const viewed = floor === null || floor === 0 ? undefined : this.land.floors[floor];
    const hiding = pieces.flatMap((piece) =>
      this.model.scenery.hiding(
        raised(
          this.land.drawnAt(piece.at),
          statureOf(piece) * (piece === chosen || this.land.tiles ? 0.18 : 0.55),
        ),
        eye,
      ),
    );
    const fading = hiding.filter(({ key, level }) => key !== underfoot && level !== viewed);
    return new Set([...fading.map(({ key }) => key), ...this.roofsOver(props, chosen)]);
  }
}

export function stateOf({ id }: Doorway, { scene }: TabletopProps): DoorState {
  return scene.doors[id ?? ''] ?? 'closed';
}
