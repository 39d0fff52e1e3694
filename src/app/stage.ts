// The picture: one renderer, the one loop that feeds it, and the part of the screen left to it.

import { runFrames } from '../platform/loop.ts';
import { createQualityGovernor } from '../platform/quality.ts';
import { createRenderer } from '../render/renderer.ts';
import type { Box, Frame, Renderer } from '../render/scene.ts';
import type { Mission } from '../rules/mission.ts';
import type { Setup } from '../sim/setup.ts';
import { createTerrain } from '../sim/terrain.ts';
import { LUNAR_MODULE } from '../sim/vehicle.ts';
import { byId } from '../ui/dom.ts';
import { currentScreen } from '../ui/screen.ts';

/** Moves whatever is on stage on by some real seconds, and says what to draw. */
export type Director = (elapsed: number) => Frame;

export interface Stage {
  renderer: Renderer;
  setScene(setup: Setup, mission: Mission | undefined): void;
  /** Draws on every frame. With null, the last picture stands and nothing is drawn. */
  play(director: Director | null): void;
  isPlaying(director: Director): boolean;
  /** Stops playing, and draws one picture. */
  still(frame: Frame): void;
}

const MARGIN = 12;

export function createStage(hudClearArea: HTMLElement): Stage {
  const renderer = createRenderer(byId('scene'));
  const govern = createQualityGovernor((quality) => renderer.setQuality(quality));
  let director: Director | null = null;
  let stopFrames: (() => void) | null = null;
  let lastFrame: Frame | null = null;

  function draw(frame: Frame): void {
    lastFrame = frame;
    renderer.draw(frame);
  }

  function play(next: Director | null): void {
    director = next;
    stopFrames?.();
    stopFrames = null;
    if (!next || document.hidden) return;
    stopFrames = runFrames((elapsed) => {
      govern(elapsed);
      draw(next(elapsed));
    });
  }

  const fit = (): void => renderer.setClearArea(clearArea(hudClearArea));
  const sizes = new ResizeObserver(fit);
  new MutationObserver(() => {
    sizes.disconnect();
    sizes.observe(hudClearArea);
    sizes.observe(currentScreen() ?? hudClearArea);
    fit();
  }).observe(byId('screen'), { childList: true });
  sizes.observe(hudClearArea);

  addEventListener('resize', () => {
    fit();
    if (!director && lastFrame) draw({ ...lastFrame, elapsed: 0, jumped: true });
  });
  document.addEventListener('visibilitychange', () => play(director));

  return {
    renderer,
    play,
    isPlaying: (which) => which === director,
    still(frame) {
      play(null);
      fit();
      draw(frame);
    },
    setScene({ params, terrain, seed, targetX }, mission) {
      fit();
      renderer.setScene({
        params,
        vehicle: LUNAR_MODULE,
        terrain: createTerrain(terrain),
        site: mission?.siteOf?.(seed) ?? mission?.site ?? 'classic',
        seed: terrain.seed,
        targetX,
        deepShadow: mission?.handicap === 'deep-shadow',
      });
    },
  };
}

/** Beside or above a menu if there is one, and otherwise between the instruments and the thumbs. */
function clearArea(hudClearArea: HTMLElement): Box {
  const menu = currentScreen();
  const hud = hudClearArea.getBoundingClientRect();
  if (hud.width > 0 && !menu?.matches('.result')) return hud;

  const [width, height] = [innerWidth - MARGIN, innerHeight - MARGIN];
  const whole = { left: MARGIN, top: MARGIN, right: width, bottom: height };
  if (!menu || menu.matches('.page')) return whole;
  const { top, right } = menu.getBoundingClientRect();
  const isBelow = width < height || menu.matches('.transport');
  return isBelow ? { ...whole, bottom: top - MARGIN } : { ...whole, left: right + MARGIN };
}
