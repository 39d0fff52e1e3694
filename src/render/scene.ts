// The renderer's interface and its inputs, which it only reads.

import type { World } from '../sim/forecast.ts';
import type { Cargo } from '../sim/goals.ts';
import type { Region } from '../sim/regions.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import type { Framing } from './camera.ts';
import type { Context } from './canvas.ts';
import type { Paint } from './craft/art.ts';
import type { Craft } from './craft/craft.ts';
import type { Ending } from './endings/ending.ts';
import type { RenderState } from './state.ts';
import type { View } from './view.ts';

/** What stays the same for a whole flight. */
export interface Scene extends World {
  region: Region;
  /** The terrain's seed, which varies the scenery too. */
  seed: number;
  targetX: number;
  /** The ground lies in shadow, lit only around the lander. */
  deepShadow: boolean;
  /** What its loads look like, in the order of the goals. */
  cargo?: Cargo[] | undefined;
  picture?: Picture | undefined;
}

/** A mode's own camera, drawing or ending. */
export interface Picture {
  /** Null leaves it to the ordinary camera. */
  framing?: (scene: Scene, lander: Telemetry, clear: Box) => Framing | null;
  /** Draws the craft and whatever is around it, in front of the ground. */
  draw?: (ctx: Context, state: RenderState, craft: Craft) => void;
  /** Of a flight that succeeded. Null leaves it the ordinary landing's. */
  ending?: (scene: Scene, lander: Telemetry) => Ending | null;
}

/** One picture of the flight. */
export interface Frame {
  lander: Telemetry;
  /** The turn commanded, for the thrusters' puffs. */
  turn: number;
  /** Real seconds since the last frame, for the camera and particles. 0 holds them still. */
  elapsed: number;
  /** The camera snaps and particles are cleared, as after scrubbing a recording. */
  jumped?: boolean;
  /** Seconds since the flight ended. Left out, the renderer counts them. */
  secondsOver?: number;
  /** In place of the view that the camera would choose. */
  view?: View;
  /** What to frame once the flight is over, in metres from the centre of the base, with y down. */
  closeUp?: Box | undefined;
  /** A second, see-through lander. */
  ghost?: Telemetry | null;
  /** The way that the lander came, once it is down. */
  path?: readonly Pick<Telemetry, 'x' | 'height'>[] | undefined;
  /** Nothing will move until the player acts, so the stage may stop drawing. */
  mayStopDrawing?: boolean;
  /** Draw the predicted path, and where full thrust would stop the fall. */
  showsPath: boolean;
  /** Draw the arrows to pads that are out of sight. */
  showsEdgeArrows: boolean;
  /** Where the guidance computer means to land. */
  aimX?: number | null;
  /** Where along the orbit the next burn begins. */
  burnX?: number | null;
}

/** In CSS pixels from the top left of the screen. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The words that are drawn in the picture, in the player's language. */
export interface Labels {
  high: string;
  low: string;
  site: string;
  burn: string;
  aim: string;
  /** What is to be done at a place. */
  land: string;
  load: string;
  unload: string;
  gate: string;
  fuel: string;
  /** The craft to dock with. */
  other: string;
}

export interface RenderOptions {
  labels: Labels;
  language: string;
  units: 'metres' | 'feet';
  reducedMotion: boolean;
  highContrast: boolean;
  /** Of the player's craft. */
  paint?: Paint | undefined;
}

/** All that changes more slowly than the frames do. */
export interface Staging {
  /** A new scene starts the camera and the particles afresh. */
  scene: Scene;
  options: RenderOptions;
  /** The part of the screen that no panel or thumb covers. Lander and pad are kept inside it. */
  clear: Box;
  /** Every panel and control that lies over the picture. */
  covers: Box[];
  /** From 1 down to 0: how much resolution and how many effects the device can afford. */
  quality: number;
}

export interface Renderer {
  draw(staging: Staging, frame: Frame): void;
  /** Whether an ending is still playing. */
  isAnimating(): boolean;
  /** Cuts to the ending's last picture. */
  skipEnding(): void;
  /** Has the Moon's face painted onto a canvas, north up. */
  paintMoon(canvas: HTMLCanvasElement): void;
  /** The last frame with all its layers on one new canvas, for sharing. */
  snapshot(): HTMLCanvasElement;
}
