// The picture: one renderer, the frames that feed it, and the part of the screen left to it.

import { missionOf } from '../modes/modes.ts';
import { runFrames } from '../platform/frames.ts';
import { createQualityGovernor, FIRST_QUALITY } from '../platform/quality.ts';
import { createRenderer } from '../render/renderer.ts';
import type { Frame, RenderOptions, Scene } from '../render/scene.ts';
import { createFlight } from '../sim/flight.ts';
import { worldOf } from '../sim/forecast.ts';
import type { Setup } from '../sim/setup.ts';
import type { SiteLabel } from '../sites/label.ts';
import { byId } from '../ui/dom.ts';
import { measureLayout, watchLayout } from './layout.ts';

/**
 * Moves whatever is on stage on by some real seconds, and says what to draw. A frame that `isBusy` has
 * had a long job to do, and leaves the drawing to the next one.
 */
export type NextFrame = (elapsed: number) => Frame & { isBusy?: boolean };

export interface Stage {
  /** Draws on every frame. */
  play(scene: Scene, nextFrame: NextFrame): void;
  isPlaying(nextFrame: NextFrame): boolean;
  /** The last picture stands, and nothing is drawn. */
  stop(): void;
  /** Stops playing, and draws one picture. */
  still(scene: Scene, frame: Frame): void;
  setOptions(options: RenderOptions): void;
  paintMoon(canvas: HTMLCanvasElement): void;
  /** The last picture, for sharing. */
  snapshot(): HTMLCanvasElement;
}

export function sceneOf(setup: Setup, label?: SiteLabel): Scene {
  const mission = missionOf(setup);
  return {
    ...worldOf(createFlight(setup)),
    site: label?.look ?? mission.siteOf?.(setup.seed) ?? mission.site,
    recipe: setup.terrain,
    targetX: setup.targetX,
    deepShadow: mission.handicap === 'deep-shadow',
  };
}

export function createStage(options: RenderOptions): Stage {
  const renderer = createRenderer(byId('scene'));
  const govern = createQualityGovernor((wanted) => (quality = wanted));
  let quality = FIRST_QUALITY;
  let layout = measureLayout();
  let playing: { scene: Scene; nextFrame: NextFrame } | null = null;
  let stopFrames: (() => void) | null = null;
  let drawn: { scene: Scene; frame: Frame } | null = null;

  function draw(scene: Scene, frame: Frame): boolean {
    drawn = { scene, frame };
    return renderer.draw({ scene, options, quality, ...layout }, frame);
  }

  function setPlaying(next: typeof playing): void {
    playing = next;
    stopFrames?.();
    stopFrames = null;
    if (!next || document.hidden) return;
    stopFrames = runFrames((elapsed) => {
      const frame = next.nextFrame(elapsed);
      // Working out a frame can end its page, and put something else on stage.
      if (playing === next && !frame.isBusy) govern(elapsed, draw(next.scene, frame));
    });
  }

  function fit(): void {
    layout = measureLayout();
  }

  /** A picture that is standing still moves too, out from behind a menu. */
  function refit(): void {
    fit();
    if (!playing && drawn) draw(drawn.scene, { ...drawn.frame, elapsed: 0, jumped: true });
  }
  watchLayout(refit);
  document.addEventListener('visibilitychange', () => setPlaying(playing));

  return {
    play(scene, nextFrame) {
      fit();
      setPlaying({ scene, nextFrame });
    },
    isPlaying: (nextFrame) => playing?.nextFrame === nextFrame,
    stop: () => setPlaying(null),
    still(scene, frame) {
      setPlaying(null);
      fit();
      draw(scene, frame);
    },
    setOptions: (wanted) => void (options = wanted),
    paintMoon: (canvas) => renderer.paintMoon(canvas),
    snapshot: () => renderer.snapshot(),
  };
}
