// The site as the game draws it, seen through the editor's camera.

import type { Game } from '../../game/game.ts';
import { renderOptions } from '../../game/preferences.ts';
import { createRenderer } from '../../render/renderer.ts';
import type { Frame, Scene } from '../../render/scene.ts';
import type { Size } from '../../render/view.ts';
import { createFlight } from '../../sim/flight.ts';
import type { PlayerSite } from '../../sites/site.ts';
import { sceneOf } from '../../stage/stage.ts';
import { h } from '../../ui/dom.ts';
import type { Camera } from './camera.ts';

const QUALITY = 0.6;
/** The altitude of the unseen lander, which is too high for it to cast a shadow. */
const NO_SHADOW = 1000;
/** Pixels a metre, so that the craft and its loads can be found from far out. */
const LEAST_CRAFT_SCALE = 3.6;

export interface SitePicture {
  element: HTMLElement;
  draw(site: PlayerSite, camera: Camera): void;
}

/** A picture has a worker to paint it, so one serves every visit to the editor. */
const pictures = new WeakMap<Game, SitePicture>();

export function pictureFor(game: Game): SitePicture {
  const picture = pictures.get(game) ?? createSitePicture(game);
  pictures.set(game, picture);
  return picture;
}

function createSitePicture(game: Game): SitePicture {
  const element = h('div', 'picture');
  const renderer = createRenderer(element);
  let shown: { site: PlayerSite; scene: Scene; frame: Frame; screen: Size } | null = null;

  /** Changes the scene in place, because a new one would blank the ground until it was repainted. */
  function staged(site: PlayerSite): NonNullable<typeof shown> {
    const screen = { width: innerWidth, height: innerHeight };
    const isSameSize =
      shown?.screen.width === screen.width && shown.screen.height === screen.height;
    if (shown?.site === site && isSameSize) return shown;
    const noErrand = { goals: undefined, depots: undefined, deadline: undefined };
    // In any order, every goal is lit, and not only the first.
    const fresh = { ...noErrand, ...sceneOf(site.setup, site), anyOrder: true };
    // An unloading would be dark until its load was aboard.
    fresh.goals = fresh.goals?.map((goal) =>
      goal.kind === 'unload' ? { kind: 'land', pad: goal.pad } : goal,
    );
    const scene = Object.assign(shown?.scene ?? {}, fresh);
    const lander = { ...createFlight(site.setup).telemetry, altitude: NO_SHADOW, throttle: 0 };
    return {
      site,
      scene,
      screen,
      frame: { lander, turn: 0, elapsed: 0, showsPath: false, showsEdgeArrows: false },
    };
  }

  return {
    element,
    draw(site, { x, y, scale }) {
      shown = staged(site);
      const { scene, frame, screen } = shown;
      const clear = { left: 0, top: 0, right: screen.width, bottom: screen.height };
      const anchor = { x: screen.width / 2, y: screen.height / 2 };
      const craft = Math.max(scale, LEAST_CRAFT_SCALE);
      const view = { x, height: y, anchor, scale, craft, radius: 0, screen, clear };
      const options = renderOptions(game.locale, game.settings.current);
      renderer.draw({ scene, options, quality: QUALITY, covers: [], clear }, { ...frame, view });
    },
  };
}
