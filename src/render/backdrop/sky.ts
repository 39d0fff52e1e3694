// The sky layers: the stars, and the Earth, which is placed away from the lander and the panels.

import { ease } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { landerBox } from '../camera.ts';
import { allowedRatio, setMatrix, setRect, type Layers } from '../layers.ts';
import { pointersOf } from '../overlays/pointers.ts';
import { isUnderground, type Profile } from '../profile.ts';
import { LOOKS } from '../regions/props.ts';
import type { Scene } from '../scene.ts';
import { createLoader, type BitmapSource } from '../scenery-client.ts';
import { gapBetween, type RenderState } from '../state.ts';
import type { Size } from '../view.ts';

const STARS_RATIO = 1.5;
const EARTH_PIXELS = 128;
/** An ending shows it larger. */
const EARTHRISE = { phase: 0.45, pixels: 384 };
/** The Earth fades as anything comes within this many pixels of it. */
const FADE_MARGIN = 24;

export function createSky(
  source: BitmapSource,
  { stars, earth }: Layers,
): (state: RenderState, profile: Profile) => void {
  const [loadStars, loadEarth] = [createLoader(source, stars), createLoader(source, earth)];
  let placed: { scene: Scene; screen: Size; at: Point } | null = null;

  return (state, profile) => {
    const { scene, view } = state;
    const { screen } = view;
    const { x, y, phase } = LOOKS[scene.region].earth;
    loadStars({ kind: 'stars', screen, ratio: allowedRatio(screen, STARS_RATIO) });
    loadEarth({ kind: 'earth', ...(state.earth ? EARTHRISE : { phase, pixels: EARTH_PIXELS }) });
    if (isUnderground(profile)) setMatrix(stars);
    else setRect(stars, 0, 0, screen);
    if (state.earth) {
      const { x: middle, y: level, size: width } = state.earth;
      earth.style.opacity = '1';
      return setRect(earth, middle - width / 2, level - width / 2, { width, height: width });
    }

    const size = 14 + 0.06 * Math.min(screen.width, screen.height);
    const pointers = pointersOf(state).map(({ box }) => box);
    const others = [landerBox(view, scene.vehicle), ...state.covers, ...pointers];
    function roomAt({ x: left, y: top }: Point): number {
      const box = { left, top, right: left + size, bottom: top + size };
      return Math.min(...others.map((each) => gapBetween(box, each)));
    }
    const isCrowded = placed && state.frame.lander.tick === 0 && roomAt(placed.at) < FADE_MARGIN;
    if (placed?.scene !== scene || placed.screen !== screen || isCrowded) {
      // Prefer the region's own position, if nothing covers it at the start.
      const places = [x, 1 - x, 0.72, 0.28, 0.5].map((part) => ({
        x: part * screen.width - size / 2,
        y: Math.max(y * screen.height, view.clear.top + FADE_MARGIN),
      }));
      const at = places.find((place) => roomAt(place) >= FADE_MARGIN) ?? places[0];
      placed = { scene, screen, at: at ?? { x: 0, y: 0 } };
    }
    setRect(earth, placed.at.x, placed.at.y, { width: size, height: size });
    // Two craft and their orbits need the whole sky.
    const isFree = !view.gap && (view.yScale ?? 1) < 1.5;
    earth.style.opacity = (isFree ? ease(roomAt(placed.at) / FADE_MARGIN) : 0).toFixed(2);
  };
}
