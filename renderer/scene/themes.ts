import { Vector3 } from 'three';
import type { Surface, Theme } from '../../shared/looks.ts';
import { brick, metal, type Paint, panel, ribbed, stone, wood } from './kit/paints.ts';

export interface ThemeLook {
  /** The lamp over the table, the light from all around, and the bounce from below. */
  key: string;
  sky: string;
  bounce: string;
  /** The sky, as a model sees it. */
  backdrop: string;
  /** What a measured table is covered in. */
  ground: Surface;
  frame: Paint;
  trim: string;
  wall: Paint;
  coping: Paint;
  /** The colour of the lights that are set into walls, where there are any. */
  strip?: string;
  doors: 'swing' | 'slide';
  door: string;
}

export const THEME_LOOKS: Record<Theme, ThemeLook> = {
  meadow: {
    key: '#ffe9c4',
    sky: '#c6d8f0',
    bounce: '#7a7350',
    backdrop: '#8fb0cc',
    ground: 'grass',
    frame: wood('#5a3a22'),
    trim: '#c9a24e',
    wall: brick('#a9a293'),
    coping: stone('#bdb6a5'),
    doors: 'swing',
    door: '#7a5230',
  },
  town: {
    key: '#ffe2b8',
    sky: '#b4c8ea',
    bounce: '#6b6258',
    backdrop: '#39445a',
    ground: 'street',
    frame: wood('#3b2c24'),
    trim: '#9c3a2e',
    wall: brick('#b5745a'),
    coping: stone('#cfc5b2'),
    doors: 'swing',
    door: '#2f7f74',
  },
  harbour: {
    key: '#ffe6c6',
    sky: '#b2cfea',
    bounce: '#566468',
    backdrop: '#55697c',
    ground: 'concrete',
    frame: wood('#39322c'),
    trim: '#b08a45',
    wall: ribbed('#7f9aa3'),
    coping: metal('#c4c6bf'),
    doors: 'swing',
    door: '#c2642c',
  },
  ship: {
    key: '#ffe8cc',
    sky: '#b4cbe6',
    bounce: '#4f5c66',
    backdrop: '#44566a',
    ground: 'deck',
    frame: metal('#2f3a44'),
    trim: '#b5482f',
    wall: panel('#d5d2c4'),
    coping: metal('#7c8a92'),
    doors: 'swing',
    door: '#b5482f',
  },
  station: {
    key: '#fff0dc',
    sky: '#aecdf2',
    bounce: '#48586b',
    backdrop: '#111a26',
    ground: 'deck',
    frame: panel('#2c333d'),
    trim: '#3fb6d6',
    wall: panel('#a9b4c0'),
    coping: metal('#414b59'),
    strip: '#7fe6ff',
    doors: 'slide',
    door: '#d9a13a',
  },
  underhive: {
    key: '#ffdfb0',
    sky: '#b0c8d4',
    bounce: '#6b5642',
    backdrop: '#241c16',
    ground: 'concrete',
    frame: metal('#37302b'),
    trim: '#c8961e',
    wall: panel('#5f8582'),
    coping: metal('#6c625a'),
    strip: '#ffb454',
    doors: 'slide',
    door: '#a5452c',
  },
};

/** Towards the lamp: from the left of the usual view and a little in front. */
export const TO_LAMP = new Vector3(-0.58, 0.76, 0.3).normalize();
export const KEY_STRENGTH = 1.05;
export const SKY_STRENGTH = 0.62;
export const ROOM_COLOUR = '#000000';

/** How far the table lies below the playing surface. */
export const BOARD_THICKNESS = 0.7;
