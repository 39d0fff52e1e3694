// Every reason for a crash, for checking stored data.

import type { Reason } from '../sim/telemetry.ts';

// A record, so that the compiler notices a reason that is left out.
export const REASONS: { [Each in Reason]: Each } = {
  sink: 'sink',
  drift: 'drift',
  tilt: 'tilt',
  hull: 'hull',
  boulder: 'boulder',
  'off-pad': 'off-pad',
  slope: 'slope',
  footing: 'footing',
  escaped: 'escaped',
  stranded: 'stranded',
  late: 'late',
  dry: 'dry',
  'fell-back': 'fell-back',
  rammed: 'rammed',
  collision: 'collision',
  adrift: 'adrift',
};
