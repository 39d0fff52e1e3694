// A Web Worker that surveys Classic for the lab. To cancel, the page terminates it.

import { applyOverrides, type Overrides } from '../../experiments/overrides.ts';
import { surveyByFlight } from '../../experiments/survey.ts';
import { RUN_MISSION } from '../../modes/modes.ts';
import { PILOTS } from '../../modes/pilots.ts';
import type { SurveyTable } from './survey-panel.ts';

const FLIGHTS = 300;
const REPORT_EVERY = 10;
/** Seconds. Values that let a pilot hover for ever must not hold the survey up. */
const MAX_TIME = 300;

addEventListener('message', ({ data: overrides }: MessageEvent<Overrides>) => {
  const start = (pilot: 'auto' | 'novice', changes: Overrides): ReturnType<typeof surveyByFlight> =>
    surveyByFlight({
      setup: (seed) => applyOverrides(RUN_MISSION.setup(seed), changes),
      pilot: PILOTS[pilot],
      firstSeed: 1,
      flights: FLIGHTS,
      maxTime: MAX_TIME,
    });

  // All four advance together, so every figure shows from the start and grows more precise.
  const surveys = [
    start('auto', overrides),
    start('auto', {}),
    start('novice', overrides),
    start('novice', {}),
  ];
  for (let flown = 1; flown <= FLIGHTS; flown++) {
    const [auto, autoDefault, novice, noviceDefault] = surveys.map((each) => each.next().value);
    if (flown % REPORT_EVERY !== 0 || !auto || !autoDefault || !novice || !noviceDefault) continue;
    const table: SurveyTable = {
      progress: flown / FLIGHTS,
      auto: { changed: auto, standard: autoDefault },
      novice: { changed: novice, standard: noviceDefault },
    };
    postMessage(table);
  }
});
