import { Color, DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import type { Board } from '../../shared/board.ts';
import { KEY_STRENGTH, SKY_STRENGTH, THEME_LOOKS, type ThemeLook, TO_LAMP } from './themes.ts';

const SHADOW_PIXELS = 3072;
const MOONLIGHT = '#aebfff';
/** A cool light from the other side, which keeps the shaded side of a figure readable. */
const TO_FILL = new Vector3(0.7, 0.35, 0.62).normalize();
const FILL_STRENGTH = 0.3;

export class Lights extends Group {
  private readonly key = new DirectionalLight();
  private readonly fill = new DirectionalLight();
  private readonly sky = new HemisphereLight();
  private readonly theme: ThemeLook;

  constructor(board: Board, fine: boolean) {
    super();
    this.theme = THEME_LOOKS[board.theme];
    const reach = Math.hypot(board.width, board.height) / 2 + 2;
    const { key, fill, sky } = this;
    key.target.position.set(board.width / 2, 0, board.height / 2);
    key.position.copy(key.target.position).addScaledVector(TO_LAMP, reach * 2);
    key.castShadow = fine;
    key.shadow.mapSize.setScalar(SHADOW_PIXELS);
    key.shadow.radius = 2.6;
    key.shadow.bias = -0.0004;
    key.shadow.normalBias = 0.035;
    const span = { left: -reach, right: reach, top: reach, bottom: -reach, far: reach * 4 };
    Object.assign(key.shadow.camera, span);
    fill.position.copy(TO_FILL);
    fill.color.set(this.theme.sky);
    sky.color.set(this.theme.sky);
    sky.groundColor.set(this.theme.bounce);
    this.add(key, key.target, fill, sky);
    this.setDark(false);
  }

  setDark(dark: boolean): void {
    // three.js divides diffuse light by pi.
    const level = Math.PI * (dark ? 0.78 : 1);
    this.key.color.set(dark ? MOONLIGHT : this.theme.key);
    this.key.intensity = KEY_STRENGTH * level;
    this.fill.intensity = FILL_STRENGTH * level;
    this.sky.intensity = SKY_STRENGTH * level;
  }

  release(): void {
    this.key.dispose();
  }
}

/** Multiplies the same lights into vertex colours, once, for the low level. */
export function bakeLights(theme: ThemeLook, normals: number[], colours: Float32Array): void {
  const key = new Color(theme.key).multiplyScalar(KEY_STRENGTH);
  const fill = new Color(theme.sky).multiplyScalar(FILL_STRENGTH);
  const sky = new Color(theme.sky).multiplyScalar(SKY_STRENGTH);
  const bounce = new Color(theme.bounce).multiplyScalar(SKY_STRENGTH);
  const [normal, light, term] = [new Vector3(), new Color(), new Color()];
  for (let i = 0; i < colours.length; i += 3) {
    normal.fromArray(normals, i);
    light.lerpColors(bounce, sky, normal.y / 2 + 0.5);
    light.add(term.copy(key).multiplyScalar(Math.max(0, normal.dot(TO_LAMP))));
    light.add(term.copy(fill).multiplyScalar(Math.max(0, normal.dot(TO_FILL))));
    light.multiply(term.fromArray(colours, i)).toArray(colours, i);
  }
}
