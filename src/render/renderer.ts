// Draws a flight on three layers: a still sky, the land, and over them all that must be sharp.

import { clamp } from '../sim/maths.ts';
import { follow } from './camera.ts';
import { drawCraft, shakeOf, stepCraft, type Craft } from './craft/craft.ts';
import { createLand, type Land } from './land/land.ts';
import { createProfiler, type Profile } from './land/profile.ts';
import { createRegolith, type Regolith } from './land/regolith.ts';
import { createLayers } from './layers.ts';
import { CLASSIC_LOOK } from './look.ts';
import { drawAids } from './marks/aids.ts';
import { drawGroundMarks } from './marks/ground.ts';
import { LABEL_FONT } from './marks/label.ts';
import { drawPointers } from './marks/pointers.ts';
import type { Box, Frame, Renderer, RenderOptions, Scene } from './scene.ts';
import type { Shot } from './shot.ts';
import { drawSky } from './sky.ts';
import type { View } from './view.ts';

/** A flight being shown, and what is carried from one of its frames to the next. */
interface Showing {
  scene: Scene;
  profileOf: (view: View) => Profile;
  frame?: Frame;
  view: View | null;
  craft: Craft | null;
  clock: number;
  /** Pixels that the ground has moved to the left. */
  slid: number;
}

export function createRenderer(host: HTMLElement): Renderer {
  const layers = createLayers(host, redraw, () => {
    regolith = land = null;
    redraw();
  });
  let options: RenderOptions | null = null;
  let clear: Box | null = null;
  let quality = 1;
  let showing: Showing | null = null;
  let look = CLASSIC_LOOK;
  let regolith: Regolith | null = null;
  let land: Land | null = null;

  function setScene(scene: Scene): void {
    showing = {
      scene,
      profileOf: createProfiler(scene.terrain),
      view: null,
      craft: null,
      clock: 0,
      slid: 0,
    };
  }

  function redraw(): void {
    if (showing?.frame) draw({ ...showing.frame, elapsed: 0, jumped: false });
  }

  function draw(frame: Frame): void {
    if (!showing || !options) return;
    const resized = layers.fit(quality);
    const { size, flight } = layers;
    if (resized || !land) drawSky(layers.sky, size, look);
    land ??= createLand(look, (regolith ??= createRegolith()));

    const { scene } = showing;
    const before = frame.jumped || showing.view?.screen !== size ? null : showing.view;
    const area = clear ?? { left: 0, top: 0, right: size.width, bottom: size.height };
    const steady = follow(before, scene, frame, size, area);
    const craft = stepCraft(frame.jumped ? null : showing.craft, scene, frame);
    if (before)
      showing.slid += (steady.x - before.x) * steady.scale - (steady.anchor.x - before.anchor.x);
    Object.assign(showing, { frame, view: steady, craft, clock: showing.clock + frame.elapsed });

    const shake = options.reducedMotion ? { x: 0, y: 0 } : shakeOf(craft);
    const view = {
      ...steady,
      anchor: { x: steady.anchor.x + shake.x, y: steady.anchor.y + shake.y },
    };
    const shot: Shot = { scene, frame, view, options, quality, clock: showing.clock };
    const profile = showing.profileOf(view);
    land.draw(layers.land, shot, profile, showing.slid);

    if (resized) Object.assign(flight, { font: LABEL_FONT, lineJoin: 'round' });
    flight.clearRect(0, 0, size.width, size.height);
    drawGroundMarks(flight, shot, profile);
    const flying = frame.lander.status === 'flying';
    if (flying && frame.aids) drawAids(flight, shot);
    drawCraft(flight, shot, craft);
    if (flying && frame.pointers) drawPointers(flight, shot);
  }

  return {
    setScene,
    setOptions: (wanted) => (options = wanted),
    setClearArea: (area) => (clear = area),
    setQuality: (wanted) => (quality = clamp(wanted, 0, 1)),
    draw,
    snapshot: () => layers.flatten(),
  };
}
