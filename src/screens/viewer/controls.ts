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
import { button, h } from '../../ui/dom.ts';
import { iconButton, iconLink, ICONS, named } from '../../ui/icons.ts';
import { panel, type Option } from '../../ui/screens.ts';

/** Only a flight that has been flown again has these. */
export interface Extras {
  share?: () => unknown;
  /** Kept behind one button, so that the picture has room. */
  more?: Option[];
  table?: (() => void) | undefined;
  by?: string;
}

interface Handlers extends Extras {
  race: () => void;
  save: () => void;
  /** To where the player was, if that was in the game. */
  back: (() => void) | undefined;
}

const FRIENDS_ICON =
  'M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5';

export function createViewerControls(
  locale: Locale,
  { setup, result }: Recording,
  view: ModeView,
  outcome: string,
  deck: HTMLElement,
  handlers: Handlers,
): { element: HTMLElement; show(lander: Telemetry, command: Command, time: number): void } {
  const { text } = locale;
  const words = text.replay;
  const duration = result.final.time;
  const unflown = createFlight(setup);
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
    ...(handlers.more ?? []).map(({ label, choose }) => button(label, choose, 'quiet')),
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
    deck,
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
    show(lander, command, time) {
      // After a good landing they have nothing to say, and the ending needs the room.
      gauges.hidden = time > duration && lander.status === 'landed';
      readouts.show(
        view.readouts?.(locale, lander, setup) ?? landingReadouts(locale, lander, unflown),
      );
      for (const { fill, read } of bars) fill.style.scale = `${read(command)} 1`;
    },
  };
}
