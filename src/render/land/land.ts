// The land layer: far hills, near hills, and the ground that can be hit.

import { ease } from '../../sim/maths.ts';
import { blend, trace, type Pen } from '../canvas.ts';
import type { Look } from '../look.ts';
import type { Shot } from '../shot.ts';
import type { Profile } from './profile.ts';
import { drawRange, FOOT_LIGHT, paintRange } from './ranges.ts';
import { drawRegolith, type Regolith } from './regolith.ts';
import { createSlopeGrid, drawSlopes } from './slopes.ts';

/** How far each range slides for a pixel that the ground does. */
const FAR_PARALLAX = 0.08;
const NEAR_PARALLAX = 0.3;
/** On a round world, the hills sink out of sight on the way up to this altitude. */
const HILLS_GONE = 2500;

export interface Land {
  /** `slid` is how many pixels the ground has moved to the left since the flight began. */
  draw(pen: Pen, shot: Shot, profile: Profile, slid: number): void;
}

export function createLand(look: Look, regolith: Regolith): Land {
  const far = paintRange(look.far, look.tone);
  const near = paintRange(look.near, look.tone);
  const grid = createSlopeGrid();
  const footColour = `rgb(${look.tone.map((part) => part * look.near.light * FOOT_LIGHT).join()})`;

  function drawHills(pen: Pen, { view, frame }: Shot, { rim }: Profile, slid: number): void {
    const sunk = view.radius > 0 ? ease(frame.lander.altitude / HILLS_GONE) : 0;
    if (sunk === 1) return;
    const { screen } = view;
    const level = rim.reduce((sum, { y }) => sum + y, 0) / rim.length;
    const lowest = rim.reduce((most, { y }) => Math.max(most, y), 0);
    const size = Math.max(1.25 * screen.width, 1.05 * screen.height);
    const width = size * Math.min(1.15, (view.scale / 5) ** 0.12);
    const foot = level + width * (0.018 + 0.13 * sunk);
    const centre = screen.width / 2;
    drawRange(
      pen,
      far,
      { centre: centre - FAR_PARALLAX * slid, foot: foot - 0.018 * width, width },
      screen.width,
    );
    drawRange(pen, near, { centre: centre - NEAR_PARALLAX * slid, foot, width }, screen.width);
    pen.fillStyle = footColour;
    pen.fillRect(0, foot - 1, screen.width, Math.max(0, lowest - foot) + 2);
  }

  function draw(pen: Pen, shot: Shot, profile: Profile, slid: number): void {
    const { view } = shot;
    const { width, height } = view.screen;
    pen.clearRect(0, 0, width, height);
    drawHills(pen, shot, profile, slid);
    if (shot.options.highContrast) dim(pen, shot, '#000a');

    pen.save();
    trace(pen, profile.rim);
    // Where the rim runs off a side of the screen, the ground reaches the corner below it.
    for (const end of [profile.rim.at(-1), profile.rim[0]]) {
      if (end && (end.x <= 0 || end.x >= width)) pen.lineTo(end.x, Math.max(end.y, height));
    }
    pen.clip();
    drawSlopes(pen, grid, view, profile, look.tone);
    drawRegolith(pen, shot, regolith, profile);
    pen.restore();

    if (shot.scene.deepShadow) {
      const { x, y } = view.anchor;
      const lamp = pen.createRadialGradient(x, y, 0, x, y, 42 * view.scale);
      dim(pen, shot, blend(lamp, '#02040a00', '#02040a50', '#02040ac8', '#02040aec'));
    }
  }

  return { draw };
}

/** Darkens all that is drawn so far, and leaves the sky clear. */
function dim(pen: Pen, { view }: Shot, shade: string | CanvasGradient): void {
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = shade;
  pen.fillRect(0, 0, view.screen.width, view.screen.height);
  pen.globalCompositeOperation = 'source-over';
}
