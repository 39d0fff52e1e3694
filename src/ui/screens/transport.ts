// The viewer's controls, with the readings and the pilot's stick and throttle at each moment.

import { clock, number } from '../../i18n/format.ts';
import { more, text } from '../../i18n/text.ts';
import type { Recording } from '../../replay/recording.ts';
import type { Command } from '../../sim/command.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { button, h, link, setAttribute, setText } from '../dom.ts';
import { createReadouts, landingReadouts } from '../hud/readouts.ts';
import { nameOf } from '../mission-names.ts';
import { panel } from '../screen.ts';

interface Handlers {
  toggle: () => void;
  seek: (time: number) => void;
  nextSpeed: () => void;
  race: () => void;
  save: () => void;
  share: (() => unknown) | undefined;
}

interface Moment {
  lander: Telemetry;
  command: Command;
  time: number;
  speed: number;
  isPlaying: boolean;
}

const SCRUB_STEPS = 1000;

export function createTransport(
  { setup, result }: Recording,
  outcome: string,
  handlers: Handlers,
): { element: HTMLElement; show(moment: Moment): void } {
  const words = more.replay;
  const duration = result.final.time;
  const play = button('', handlers.toggle, 'play');
  const speedButton = button('', handlers.nextSpeed, 'speed');
  const scrubber = h('input', { type: 'range', max: SCRUB_STEPS, 'aria-label': words.position });
  scrubber.addEventListener('input', () =>
    handlers.seek((scrubber.valueAsNumber / SCRUB_STEPS) * duration),
  );
  const timeText = h('span', 'time');
  const readouts = createReadouts();
  const [stick, throttle] = [h('i'), h('i')];
  const hands = h(
    'div',
    'hands',
    h('span', '', words.stick),
    h('u', 'centred', stick),
    h('span', '', words.throttle),
    h('u', '', throttle),
  );

  const element = panel(
    'transport',
    nameOf(setup.mission),
    h('p', 'outcome', outcome),
    h('div', 'gauges', readouts.element, hands),
    h('div', 'deck', play, scrubber, timeText, speedButton),
    h(
      'div',
      'row tight',
      button(more.race.ghost, handlers.race, 'primary'),
      handlers.share && button(more.share.action, handlers.share, 'quiet'),
      button(words.save, handlers.save, 'quiet'),
      link(text.toTitle, '#/', 'quiet'),
    ),
  );

  return {
    element,
    show({ lander, command, time, speed, isPlaying }) {
      readouts.show(landingReadouts(lander, setup.params));
      stick.style.scale = `${command.turn} 1`;
      throttle.style.scale = `${command.throttle} 1`;
      scrubber.valueAsNumber = duration > 0 ? (time / duration) * SCRUB_STEPS : 0;
      setAttribute(scrubber, 'aria-valuetext', `${clock(time)} / ${clock(duration)}`);
      setText(timeText, clock(time));
      setAttribute(play, 'aria-label', isPlaying ? text.hud.pause : words.play);
      setAttribute(play, 'class', isPlaying ? 'button pause' : 'button play');
      const times = `${number(speed, speed < 1 ? 2 : 0)}×`;
      setText(speedButton, times);
      setAttribute(speedButton, 'aria-label', `${words.speed} ${times}`);
    },
  };
}
