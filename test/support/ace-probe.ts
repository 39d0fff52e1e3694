// Bundled for the probe, so that each browser engine generates courses, flies the ace and verifies recordings itself.

import { decodeLink, findMission, parseRecording, verify } from '../../src/engine.ts';
import { ace } from '../../src/pilot/ace.ts';
import { siteIdOf } from '../../src/sites/id.ts';
import { fly } from '../../src/sim/fly.ts';
import { hashFlight } from '../../src/sim/hash.ts';
import flights from '../fixtures/ace.json';
import frozen from '../fixtures/v3/setups.json';

export const hashes = flights.map(({ mission, seed }) =>
  hashFlight(fly(findMission(mission).setup(seed), ace, 900)),
);

export const setups = frozen.map(({ mission, seed }) => siteIdOf(findMission(mission).setup(seed)));

const fixtures = import.meta.glob(
  '../fixtures/v[23]/{rescue,pass,eagle-*,cave,failure}.{json,txt}',
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** For each file and link of versions 2 and 3: what is wrong with it, or else its hash. */
export const verified = Object.fromEntries(
  Object.entries(fixtures).map(([path, text]) => {
    const isFile = path.endsWith('json');
    const { mismatch, flown } = verify(
      isFile ? parseRecording(new TextEncoder().encode(text)) : decodeLink(text),
    );
    return [path.split('/').at(-1), mismatch ?? flown.result.hash];
  }),
);
