// What the thumbs see: the stick's resting place and the throttle lever, each in its zone.

import { h, setShown, setText } from '../ui/dom.ts';

export interface LeverView {
  /** All positions run from 0 at the bottom to 1 at the top. */
  position: number;
  /** The dashed line, and what it marks. There is none on an engine too weak to hover. */
  mark: number | null;
  markLabel: string;
  /** Where the flight director wants it. */
  wanted?: number | undefined;
  /** A reading on the knob. */
  knobLabel?: string;
}

export interface TouchControls {
  element: HTMLElement;
  stickZone: HTMLElement;
  stickRest: HTMLElement;
  throttleZone: HTMLElement;
  lever: HTMLElement;
  track: HTMLElement;
  showLever(view: LeverView): void;
  /** Empty text hides a hint. */
  showHints(hints: Record<'stick' | 'throttle' | 'start', string>): void;
}

export function createTouchControls(attitude: HTMLElement): TouchControls {
  const [stickHint, throttleHint] = [h('p', 'hint'), h('p', 'hint')];
  const startHint = h('p', 'hint start cover');
  const stickRest = h('div', 'stick-rest');
  const stickZone = h(
    'div',
    { class: 'zone stick-zone', 'data-control': 'stick' },
    h('div', 'stick-corner cover', stickHint, attitude, stickRest),
  );

  const [level, knobLabel, markLabel] = [h('i'), h('span'), h('span')];
  const knob = h('div', 'knob', knobLabel);
  const mark = h('div', 'mark', markLabel);
  const director = h('div', 'director');
  const track = h('div', 'track', level);
  const lever = h(
    'div',
    { class: 'lever', 'data-control': 'throttle' },
    track,
    mark,
    director,
    knob,
  );
  const throttleZone = h(
    'div',
    'zone throttle-zone',
    h('div', 'lever-corner cover', throttleHint, lever, startHint),
  );

  // Each rider is as tall as the lever, so a percentage slides it along, with no layout.
  const slide = (rider: HTMLElement, position: number): void => {
    rider.style.translate = `0 ${(100 - 100 * position).toFixed(1)}%`;
  };

  return {
    element: h('div', 'controls', stickZone, throttleZone),
    stickZone,
    stickRest,
    throttleZone,
    lever,
    track,
    showLever(view) {
      slide(level, view.position);
      slide(knob, view.position);
      setShown(mark, view.mark !== null);
      slide(mark, view.mark ?? 0);
      setText(markLabel, view.markLabel);
      setText(knobLabel, view.knobLabel ?? '');
      setShown(director, view.wanted !== undefined);
      slide(director, view.wanted ?? 0);
    },
    showHints({ stick, throttle, start }) {
      setText(stickHint, stick);
      setText(throttleHint, throttle);
      setText(startHint, start);
    },
  };
}
