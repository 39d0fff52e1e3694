// The stage decides when to draw. It asks whatever is playing for a frame at the display's rate, and
// hands that to the renderer. To spare the battery it draws nothing while a page hides the scene, and
// it rests once the picture has stopped moving, until something wakes it.

import { missionOf } from '../modes/modes.ts';
import { createRenderer } from '../render/renderer.ts';
import type { Frame, Picture, RenderOptions, Scene } from '../render/scene.ts';
import { commandAt } from '../replay/commands.ts';
import { stateAt } from '../replay/playback.ts';
import type { Recording } from '../replay/recording.ts';
import { createFlight } from '../sim/flight.ts';
import { worldOf } from '../sim/forecast.ts';
import type { Setup } from '../sim/setup.ts';
import type { SiteLabel } from '../sites/label.ts';
import { byId } from '../ui/dom.ts';
import { runFrames } from './frames.ts';
import { measureLayout, watchLayout } from './layout.ts';
import { createQualityGovernor, FIRST_QUALITY } from './quality.ts';

/** Seconds of idle frames before resting, in which the camera and the dust settle. */
const REST_AFTER = 3;

/** Moves whatever is playing on by some real seconds, and returns what to draw. */
export type NextFrame = (elapsed: number) => Frame;

export interface Stage {
  play(scene: Scene, nextFrame: NextFrame): void;
  isPlaying(nextFrame: NextFrame): boolean;
  /** Stops playing. The last picture stays on screen. */
  stop(): void;
  /** Stops playing, and draws one picture. */
  still(scene: Scene, frame: Frame): void;
  /** Draws frames again if it was resting, since something may be about to move. */
  wake(): void;
  /** Cuts to the last picture of the ending that is playing, if any. */
  skipEnding(): void;
  setOptions(options: RenderOptions): void;
  paintMoon(canvas: HTMLCanvasElement): void;
  /** The last picture, for sharing. */
  snapshot(): HTMLCanvasElement;
}

interface Listener {
  /** Frames have started or stopped. */
  setAwake(isRunning: boolean): void;
  onDraw(scene: Scene, lander: Frame['lander']): void;
}

export function createStage(options: RenderOptions, listener: Listener): Stage {
  const renderer = createRenderer(byId('scene'));
  const noteFrameTime = createQualityGovernor((wanted) => (quality = wanted));
  let quality = FIRST_QUALITY;
  let layout = measureLayout();
  let playing: { scene: Scene; nextFrame: NextFrame } | null = null;
  let latest: { scene: Scene; frame: Frame } | null = null;
  let stopFrames: (() => void) | null = null;
  let idleSeconds = 0;

  function draw(scene: Scene, frame: Frame): void {
    latest = { scene, frame };
    listener.onDraw(scene, frame.lander);
    if (!layout.isHidden) renderer.draw({ scene, options, quality, ...layout }, frame);
  }

  function onFrame(elapsed: number): void {
    const current = playing;
    const frame = current?.nextFrame(elapsed);
    // Working out a frame can close its page, and put something else on stage.
    if (!frame || !current || playing !== current) return;
    draw(current.scene, frame);
    noteFrameTime(elapsed);
    idleSeconds = frame.mayStopDrawing && !renderer.isAnimating() ? idleSeconds + elapsed : 0;
    if (idleSeconds > REST_AFTER) setRunning(false);
  }

  function setRunning(shouldRun: boolean): void {
    if (shouldRun === (stopFrames !== null)) return;
    stopFrames?.();
    stopFrames = shouldRun ? runFrames(onFrame) : null;
    listener.setAwake(shouldRun);
  }

  function wake(): void {
    idleSeconds = 0;
    setRunning(playing !== null && !document.hidden && !layout.isHidden);
  }

  function setPlaying(next: typeof playing): void {
    setRunning(false);
    playing = next;
    layout = measureLayout();
    wake();
  }

  /** The camera keeps clear of menus, so even a still picture is drawn again when one comes or goes. */
  function refit(): void {
    layout = measureLayout();
    wake();
    if (!playing && latest) draw(latest.scene, { ...latest.frame, elapsed: 0, jumped: true });
  }

  watchLayout(refit);
  document.addEventListener('visibilitychange', wake);
  document.fonts.addEventListener('loadingdone', wake);

  return {
    play: (scene, nextFrame) => setPlaying({ scene, nextFrame }),
    isPlaying: (nextFrame) => playing?.nextFrame === nextFrame,
    stop: () => setPlaying(null),
    still(scene, frame) {
      setPlaying(null);
      draw(scene, frame);
    },
    wake,
    skipEnding: () => renderer.skipEnding(),
    setOptions(wanted) {
      options = wanted;
      wake();
    },
    paintMoon: (canvas) => renderer.paintMoon(canvas),
    snapshot: () => renderer.snapshot(),
  };
}

export function sceneOf(setup: Setup, label?: SiteLabel, picture?: Picture): Scene {
  const mission = missionOf(setup);
  return {
    ...worldOf(createFlight(setup)),
    region: label?.look ?? mission.siteOf?.(setup.seed) ?? mission.site,
    seed: setup.terrain.seed,
    targetX: setup.targetX,
    deepShadow: mission.handicap === 'deep-shadow',
    cargo: mission.cargoOf?.(setup.seed) ?? mission.cargo,
    picture,
  };
}

export function frameOfRecording(recording: Recording, time: number): Frame {
  const lander = stateAt(recording, time);
  const { turn } = commandAt(recording.commands, lander.tick);
  return { lander, turn, elapsed: 0, showsPath: false, showsEdgeArrows: true };
}
