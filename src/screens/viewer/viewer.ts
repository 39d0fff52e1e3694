// Plays a recording: it draws the stored states and runs no physics. The flight's ending follows them.

import './viewer.css';
import type { Game } from '../../game/game.ts';
import { raceAddress } from '../../navigation/addresses.ts';
import type { Page } from '../../navigation/router.ts';
import { linkOf, saveRecording } from '../../play/links.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { LONG_AGO } from '../../render/craft/craft.ts';
import { chooseEnding } from '../../render/endings/choose.ts';
import type { Frame } from '../../render/scene.ts';
import { commandAt } from '../../replay/commands.ts';
import { stateAt } from '../../replay/playback.ts';
import type { Recording } from '../../replay/recording.ts';
import { briefingOf, createFlight } from '../../sim/flight.ts';
import { clamp } from '../../sim/maths.ts';
import { frameOfRecording, sceneOf } from '../../stage/stage.ts';
import type { Option } from '../../ui/screens.ts';
import { createViewerControls } from './controls.ts';

const SPEEDS = { flat: [1, 2, 4, 0.25, 0.5], round: [1, 4, 20, 100, 1000, 0.5] };

/** Only a flight that has been flown again has these. */
interface Extras {
  share?: () => unknown;
  more?: Option[];
  table?: (() => void) | undefined;
  by?: string;
}

export function viewerPage(
  game: Game,
  recording: Recording,
  view: ModeView,
  outcome: string,
  { share, more = [], table, by }: Extras = {},
): Page {
  const { stage } = game;
  const { setup, commands, result } = recording;
  const scene = sceneOf(setup, game.locale.siteLabel?.(setup.mission), view.picture);
  const duration = result.final.time;
  const ending = game.settings.current.reducedMotion ? null : chooseEnding(scene, result.final);
  const end = duration + (ending?.seconds ?? 0);
  const speeds = setup.params.radius > 0 ? SPEEDS.round : SPEEDS.flat;
  // Never stepped: it is only there to describe the ground.
  const unflown = createFlight(setup);
  const back = (): void => game.router.back();
  let time = 0;
  let speed = 1;
  let isPlaying = true;

  const controls = createViewerControls(game.locale, recording, view, outcome, end, {
    toggle,
    share,
    more,
    table,
    seek,
    nextSpeed() {
      speed = speeds[(speeds.indexOf(speed) + 1) % speeds.length] ?? 1;
      present();
    },
    race: () => game.router.go(raceAddress(linkOf(recording), by)),
    back: game.router.cameFrom() ? back : undefined,
    save: () => saveRecording(recording),
  });

  /** Brings the controls up to date, and gives the picture. */
  function present(): Frame {
    const frame = frameOfRecording(recording, time);
    const { lander } = frame;
    const command = commandAt(commands, lander.tick);
    controls.show({ lander, command, time, speed, isPlaying: isPlaying && time < end });
    return { ...frame, secondsOver: time < end ? time - duration : LONG_AGO };
  }

  function nextFrame(elapsed: number): Frame {
    // An ending can be slowed, but a fast replay does not rush it.
    const [limit, rate] = time < duration ? [duration, speed] : [end, Math.min(1, speed)];
    time = Math.min(limit, time + elapsed * rate);
    return { ...present(), elapsed, mayStopDrawing: time === end };
  }

  function seek(to: number): void {
    time = to;
    stage.still(scene, { ...present(), jumped: true });
    if (isPlaying) stage.play(scene, nextFrame);
  }

  function toggle(): void {
    const isAtEnd = time >= end;
    isPlaying = isAtEnd || !isPlaying;
    if (isAtEnd) return seek(0);
    stage.still(scene, present());
    if (isPlaying) stage.play(scene, nextFrame);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const stride = Math.max(1, speed);
    const to = { ArrowLeft: time - stride, ArrowRight: time + stride, Home: 0, End: end }[
      event.code
    ];
    // On a button, Space is that button's.
    const isSpace = event.code === 'Space' && !(event.target instanceof HTMLButtonElement);
    if (to === undefined && !isSpace) return;
    event.preventDefault();
    if (to !== undefined) seek(clamp(to, 0, end));
    else if (!event.repeat) toggle();
  }

  document.addEventListener('keydown', onKey);
  game.screens.show(controls.element, back);
  present();
  stage.play(scene, nextFrame);
  return {
    hasOwnScene: true,
    act: (action) => action === 'pause' && toggle(),
    flight: () => ({ briefing: briefingOf(unflown), telemetry: stateAt(recording, time) }),
    leave() {
      document.removeEventListener('keydown', onKey);
      stage.stop();
    },
  };
}
