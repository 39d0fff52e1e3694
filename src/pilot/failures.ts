// How the built-in pilots cope with a failure: at its alarm they plan afresh, for the craft as it will be.

import type { Changes } from '../sim/failures.ts';
import type { Briefing, Controller, Pilot } from '../sim/telemetry.ts';

export function copeWithFailures(briefing: Briefing, pilot: Pilot): Controller {
  let known: Changes | undefined;
  let control = pilot(briefing);
  return (now) => {
    if (now.failures !== known) {
      known = now.failures;
      control = pilot({ ...briefing, params: { ...briefing.params, ...known } });
    }
    return control(now);
  };
}
