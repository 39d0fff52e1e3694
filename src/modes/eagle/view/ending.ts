// How a flight of Eagle ends: on the Moon or at Columbia, with its figures beside those of 1969.

import type { Locale } from '../../../i18n/locale.ts';
import type { Ending } from '../../mode-view.ts';
import { dockingFigures } from '../../../sim/docking.ts';
import type { Flight } from '../../../sim/flight.ts';
import { h } from '../../../ui/dom.ts';
import { EAGLE_PROPELLANT_LEFT_KG, EAGLE_SINK, FLOWN } from '../history.ts';
import { FLOWN_HOME } from '../home/record.ts';
import { propellantKg } from '../lunar-module.ts';
import { sinceIgnition } from '../story.ts';
import { comparison, kg } from './debrief.ts';

export function endingOf(locale: Locale, flight: Flight): Ending | null {
  return flight.other ? docked(locale, flight) : landed(locale, flight);
}

function landed(
  { text, format }: Locale,
  { setup, events, telemetry, touchdown }: Flight,
): Ending | null {
  const seconds = touchdown && sinceIgnition({ mission: setup.mission, events, now: touchdown });
  if (!touchdown || seconds === null) return null;
  const words = text.story.landed;
  return {
    headline: words.headline,
    figure: words.figure,
    parts: [
      h('p', 'aside', words.line),
      comparison(
        [text.debrief.you, words.armstrong],
        [
          [words.time, format.clock(seconds), format.clock(FLOWN.at(-1)?.time ?? 0)],
          [
            text.debrief.propellant,
            kg(format, propellantKg(setup.params, telemetry.fuel)),
            kg(format, EAGLE_PROPELLANT_LEFT_KG),
          ],
          [text.debrief.sink, format.speed(-touchdown.vy), format.speed(EAGLE_SINK)],
        ],
      ),
    ],
  };
}

function docked({ text, format }: Locale, { setup, terrain, events, telemetry }: Flight): Ending {
  const words = text.story.docked;
  const liftOff = events.find(({ name }) => name === 'lift-off');
  const flown = format.clock(FLOWN_HOME.at(-1)?.time ?? 0);
  const { closing, offAxis } = dockingFigures(telemetry, { ...setup, width: terrain.width }) ?? {};
  const time = format.clock(telemetry.time - (liftOff?.time ?? 0));
  return {
    headline: words.headline,
    figure: words.figure,
    parts: [
      h('p', 'aside', words.line),
      h('p', 'gold', liftOff ? words.fromLiftOff(time, flown) : words.time(time)),
      h(
        'p',
        'dim',
        words.capture(
          format.speed(closing?.value ?? 0, 2),
          format.length(Math.abs(offAxis?.value ?? 0), 2),
        ),
      ),
    ],
  };
}
