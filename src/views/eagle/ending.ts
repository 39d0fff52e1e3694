// How a flight of Eagle ends: on the Moon or at Columbia, with its figures beside those of 1969.

import type { Locale } from '../../i18n/locale.ts';
import { EAGLE_PROPELLANT_LEFT_KG, EAGLE_SINK, FLOWN } from '../../modes/eagle/history.ts';
import { FLOWN_HOME } from '../../modes/eagle/home/record.ts';
import { propellantKg } from '../../modes/eagle/lunar-module.ts';
import { sinceIgnition } from '../../modes/eagle/story.ts';
import type { Ending } from '../../play/mode-view.ts';
import { dockingFigures, spaceOf } from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import { h } from '../../ui/dom.ts';
import { comparison, kg } from './debrief.ts';

export function landedEnding(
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

export function dockedEnding(
  { text, format }: Locale,
  { setup, events, telemetry }: Flight,
): Ending {
  const words = text.story.docked;
  const liftOff = events.find(({ name }) => name === 'lift-off');
  const flown = format.clock(FLOWN_HOME.at(-1)?.time ?? 0);
  const { closing, offAxis } = dockingFigures(telemetry, spaceOf(setup)) ?? {};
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
