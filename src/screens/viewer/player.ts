// Plays a recording on the stage, with a deck of controls: play, a scrubber, the time and the speed.
// It draws the stored states and runs no physics. The flight's ending follows them.

import './deck.css';
import type { Game } from '../../game/game.ts';
import { LONG_AGO } from '../../render/craft/craft.ts';
import { chooseEnding } from '../../render/endings/choose.ts';
import type { Frame, Scene } from '../../render/scene.ts';
import type { Recording } from '../../replay/recording.ts';
import { clamp } from '../../sim/maths.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { frameOfRecording } from '../../stage/stage.ts';
import { button, h, setAttribute, setText } from '../../ui/dom.ts';

const SPEEDS = { flat: [1, 2, 4, 0.25, 0.5], round: [1, 4, 20, 100, 1000, 0.5] };
/** The ending has its own stretch of the scrubber, or after a long flight it would have no room. */
const STEPS = { flight: 1000, ending: 150 };

export interface Player {
  deck: HTMLElement;
  /** Seconds. It runs on past the flight's end while the ending plays. */
  time(): number;
  speed(): number;
  seek(time: number): void;
  toggle: () => void;
  /** The arrows, Home, End and Space. */
  onKey: (event: KeyboardEvent) => void;
}

interface Options {
  /** Called with each moment that is shown. */
  onShow: (lander: Telemetry, time: number) => void;
  speed?: number | undefined;
  /** Draws the way that the lander came, once it is down. */
  showsTrail?: boolean;
}

/** It begins to play at the first `seek`. */
export function createPlayer(
  { stage, settings, locale: { text, format } }: Game,
  recording: Recording,
  scene: Scene,
  { onShow, speed = 1, showsTrail }: Options,
): Player {
  const words = text.replay;
  const { final } = recording.result;
  const duration = final.time;
  const ending = settings.current.reducedMotion ? null : chooseEnding(scene, final);
  const end = duration + (ending?.seconds ?? 0);
  const speeds = recording.setup.params.radius > 0 ? SPEEDS.round : SPEEDS.flat;
  let time = 0;
  let isPlaying = true;

  const play = button('', toggle, 'play');
  const timeText = h('span', 'time');
  const speedButton = button('', nextSpeed, 'speed');
  const max = STEPS.flight + (end > duration ? STEPS.ending : 0);
  const scrubber = h('input', { type: 'range', max, 'aria-label': words.position });
  scrubber.addEventListener('input', () => seek(timeAt(scrubber.valueAsNumber)));

  function timeAt(position: number): number {
    const past = position - STEPS.flight;
    return past > 0
      ? end - (end - duration) * (1 - past / STEPS.ending)
      : duration * (1 + past / STEPS.flight);
  }

  function position(): number {
    if (time > duration)
      return STEPS.flight + (STEPS.ending * (time - duration)) / (end - duration);
    return duration > 0 ? (STEPS.flight * time) / duration : 0;
  }

  function showDeck(): void {
    const isMoving = isPlaying && time < end;
    scrubber.valueAsNumber = position();
    const clock = format.clock(Math.min(time, duration));
    setAttribute(scrubber, 'aria-valuetext', `${clock} / ${format.clock(duration)}`);
    setText(timeText, clock);
    setAttribute(play, 'aria-label', isMoving ? text.hud.pause : words.play);
    setAttribute(play, 'class', isMoving ? 'button pause' : 'button play');
    const times = `${format.number(speed, speed < 1 ? 2 : 0)}×`;
    setText(speedButton, times);
    setAttribute(speedButton, 'aria-label', `${words.speed} ${times}`);
  }

  /** Brings the controls up to date, and gives the picture. */
  function present(): Frame {
    const frame = frameOfRecording(recording, time);
    showDeck();
    onShow(frame.lander, time);
    const path = showsTrail && time >= duration ? recording.states : undefined;
    return { ...frame, path, secondsOver: time < end ? time - duration : LONG_AGO };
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

  function nextSpeed(): void {
    speed = speeds[(speeds.indexOf(speed) + 1) % speeds.length] ?? 1;
    showDeck();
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

  const deck = h('div', 'deck', play, scrubber, timeText, speedButton);
  return { deck, time: () => time, speed: () => speed, seek, toggle, onKey };
}
