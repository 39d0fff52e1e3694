// The stars, and an Earth that keeps clear of the lander and of every panel.

import { ease } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { landerBox } from '../camera.ts';
import { allowedRatio, cover, type Layers } from '../layers.ts';
import { gapBetween, type Moment } from '../moment.ts';
import { pointersOf } from '../overlays/pointers.ts';
import { LOOKS } from '../regions/looks.ts';
import type { Scene } from '../scene.ts';
import type { Size } from '../view.ts';
import { createEasel, type Studio } from './easel.ts';

const STARS_RATIO = 1.5;
const POINTER_WIDTH = 100;
/** The Earth fades as anything comes within this many pixels of it. */
const ELBOW_ROOM = 24;

export function createSky(studio: Studio, { stars, earth }: Layers): (moment: Moment) => void {
  const [starsEasel, earthEasel] = [createEasel(studio, stars), createEasel(studio, earth)];
  let placed: { scene: Scene; screen: Size; at: Point } | null = null;

  return (moment) => {
    const { scene, view } = moment;
    const { screen } = view;
    const { x, y, phase } = LOOKS[scene.site].earth;
    starsEasel({ kind: 'stars', screen, ratio: allowedRatio(screen, STARS_RATIO) });
    earthEasel({ kind: 'earth', phase });
    cover(stars, 0, 0, screen);

    const size = 14 + 0.06 * Math.min(screen.width, screen.height);
    const pointers = pointersOf(moment).map(({ x: tip, y: line, side }) => ({
      left: Math.min(tip, tip - side * POINTER_WIDTH),
      right: Math.max(tip, tip - side * POINTER_WIDTH),
      top: line,
      bottom: line,
    }));
    const others = [landerBox(view), ...moment.covers, ...pointers];
    function roomAt({ x: left, y: top }: Point): number {
      const box = { left, top, right: left + size, bottom: top + size };
      return Math.min(...others.map((each) => gapBetween(box, each)));
    }
    const isCrowded = placed && moment.frame.lander.tick === 0 && roomAt(placed.at) < ELBOW_ROOM;
    if (placed?.scene !== scene || placed.screen !== screen || isCrowded) {
      // Its own place, if there is room there at the start.
      const places = [x, 1 - x, 0.72, 0.28, 0.5].map((part) => ({
        x: part * screen.width - size / 2,
        y: Math.max(y * screen.height, view.clear.top + ELBOW_ROOM),
      }));
      const at = places.find((place) => roomAt(place) >= ELBOW_ROOM) ?? places[0];
      placed = { scene, screen, at: at ?? { x: 0, y: 0 } };
    }
    cover(earth, placed.at.x, placed.at.y, { width: size, height: size });
    // Two craft and their orbits need the whole sky.
    const isFree = !view.gap && (view.tall ?? 1) < 1.5;
    earth.style.opacity = (isFree ? ease(roomAt(placed.at) / ELBOW_ROOM) : 0).toFixed(2);
  };
}
