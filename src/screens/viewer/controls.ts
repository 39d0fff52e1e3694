// The viewer's controls, with the readings and the pilot's stick and throttle at each moment.

import { createReadouts, landingReadouts } from '../../hud/readouts.ts';
import type { Locale } from '../../i18n/locale.ts';
import { flightName } from '../../i18n/mission-names.ts';
import { TITLE_ADDRESS } from '../../navigation/addresses.ts';
import type { Bar, ModeView } from '../../play/mode-view.ts';
import type { Recording } from '../../replay/recording.ts';
import type { Command } from '../../sim/command.ts';
import { createFlight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { button, h, setAttribute, setText } from '../../ui/dom.ts';
import { iconButton, iconLink, ICONS, named } from '../../ui/icons.ts';
import { panel, type Option } from '../../ui/screens.ts';

interface Handlers {
  toggle: () => void;
  seek: (time: number) => void;
  nextSpeed: () => void;
  race: () => void;
  save: () => void;
  /** To where the player was, if that was in the game. */
  back: (() => void) | undefined;
  share: (() => unknown) | undefined;
  /** Kept behind one button, so that the picture has room. */
  more: Option[];
  table: (() => void) | undefined;
}

interface Playback {
  lander: Telemetry;
  command: Command;
  time: number;
  speed: number;
  isPlaying: boolean;
}

/** The ending has its own stretch of the scrubber, or after a long flight it would have no room. */
const STEPS = { flight: 1000, ending: 150 };
const FRIENDS_ICON =
  'M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5';

export function createViewerControls(
  locale: Locale,
  { setup, result }: Recording,
  view: ModeView,
  outcome: string,
  /** The time at which the ending is over. */
  end: number,
  handlers: Handlers,
): { element: HTMLElement; show(playback: Playback): void } {
  const { text, format } = locale;
  const words = text.replay;
  const duration = result.final.time;
  const unflown = createFlight(setup);
  const play = button('', handlers.toggle, 'play');
  play.autofocus = true;
  const speedButton = button('', handlers.nextSpeed, 'speed');
  const max = STEPS.flight + (end > duration ? STEPS.ending : 0);
  const scrubber = h('input', { type: 'range', max, 'aria-label': words.position });
  scrubber.addEventListener('input', () => {
    const past = scrubber.valueAsNumber - STEPS.flight;
    handlers.seek(
      past > 0
        ? end - (end - duration) * (1 - past / STEPS.ending)
        : duration * (1 + past / STEPS.flight),
    );
  });
  function positionAt(time: number): number {
    if (time > duration)
      return STEPS.flight + (STEPS.ending * (time - duration)) / (end - duration);
    return duration > 0 ? (STEPS.flight * time) / duration : 0;
  }
  const timeText = h('span', 'time');
  const readouts = createReadouts();
  const usual: Bar[] = [
    { label: words.stick, isCentred: true, read: ({ turn }) => turn },
    { label: words.throttle, read: ({ throttle }) => throttle },
  ];
  const bars = (view.bars?.(locale) ?? usual).map((bar) => ({ ...bar, fill: h('i') }));
  const hands = h(
    'div',
    'hands',
    ...bars.flatMap(({ label, isCentred, fill }) => [
      h('span', '', label),
      h('u', isCentred ? 'centred' : '', fill),
    ]),
  );

  const gauges = h('div', 'gauges cover', readouts.element, hands);

  const others = h(
    'div',
    { class: 'row others', hidden: true },
    button(words.save, handlers.save, 'quiet'),
    ...handlers.more.map(({ label, choose }) => button(label, choose, 'quiet')),
  );
  const more = button(text.share.more, () => {
    others.hidden = !others.hidden;
    more.ariaExpanded = String(!others.hidden);
  });
  more.ariaExpanded = 'false';
  const exits = h(
    'div',
    'exits cover',
    handlers.back && iconButton(ICONS.back, text.back, handlers.back),
    iconLink(ICONS.menu, text.toTitle, TITLE_ADDRESS),
  );

  const element = panel(
    'viewer',
    'transport',
    flightName(locale, setup),
    h('p', 'outcome', outcome),
    gauges,
    h('div', 'deck', play, scrubber, timeText, speedButton),
    h(
      'div',
      'row actions',
      named(button(text.friends.race, handlers.race, 'primary'), text.race.ghost),
      handlers.share && iconButton(ICONS.share, text.share.action, handlers.share),
      handlers.table && iconButton(FRIENDS_ICON, text.friends.title, handlers.table),
      more,
    ),
    others,
    exits,
  );

  return {
    element,
    show({ lander, command, time, speed, isPlaying }) {
      // After a good landing they have nothing to say, and the ending needs the room.
      gauges.hidden = time > duration && lander.status === 'landed';
      readouts.show(
        view.readouts?.(locale, lander, setup) ?? landingReadouts(locale, lander, unflown),
      );
      for (const { fill, read } of bars) fill.style.scale = `${read(command)} 1`;
      scrubber.valueAsNumber = positionAt(time);
      const clock = format.clock(Math.min(time, duration));
      setAttribute(scrubber, 'aria-valuetext', `${clock} / ${format.clock(duration)}`);
      setText(timeText, clock);
      setAttribute(play, 'aria-label', isPlaying ? text.hud.pause : words.play);
      setAttribute(play, 'class', isPlaying ? 'button pause' : 'button play');
      const times = `${format.number(speed, speed < 1 ? 2 : 0)}×`;
      setText(speedButton, times);
      setAttribute(speedButton, 'aria-label', `${words.speed} ${times}`);
    },
  };
}
