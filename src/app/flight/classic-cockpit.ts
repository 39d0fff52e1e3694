// The cockpit for every flat world: stick and spring lever, with an autopilot to hand over to.

import { text } from '../../i18n/text.ts';
import { createHelm } from '../../input/helm.ts';
import { createSpringLever } from '../../input/lever.ts';
import { autopilot } from '../../pilot/autopilot.ts';
import { cueFor } from '../../rules/cue.ts';
import { briefingOf } from '../../sim/flight.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import type { Controller, Telemetry } from '../../sim/telemetry.ts';
import { settings } from '../../storage/settings.ts';
import { flightButton, setAttribute, setText } from '../../ui/dom.ts';
import { cuePrompt, howTo } from '../../ui/hud/coaching.ts';
import type { Prompt } from '../../ui/hud/hud.ts';
import { deadReadout, landingReadouts } from '../../ui/hud/readouts.ts';
import { briefOf } from '../../ui/mission-names.ts';
import type { CockpitMaker } from './cockpit.ts';
import { instructionFor } from './instructor.ts';

export const classicCockpit: CockpitMaker = (flight, { mission, brief }, controls) => {
  const { input } = controls;
  const { params, start } = flight.setup;
  const world = { params, terrain: flight.terrain, vehicle: flight.vehicle };
  const helm = createHelm(input, params);
  const lever = createSpringLever(input, hoverThrottle(params, start.fuel));
  const isLesson = mission.kind === 'school';
  const isBlind = mission.handicap === 'dead-instruments';
  const autoButton = flightButton('', toggleAutopilot);
  let pilot: Controller | null = null;
  let held = { thrust: false, turn: false };

  function toggleAutopilot(): void {
    pilot = pilot ? null : autopilot(briefingOf(flight));
  }

  function command(now: Telemetry): ReturnType<Controller> {
    // Any fresh press takes the lander back. One that was held through the handover does not.
    const [thrust, turn] = [input.thrustPressed(), input.leftPressed() || input.rightPressed()];
    if ((thrust && !held.thrust) || (turn && !held.turn)) pilot = null;
    held = { thrust, turn };
    if (pilot) return pilot(now);
    return { throttle: lever.throttleAt(lever.position()), turn: helm(now, settings) };
  }

  function coach(now: Telemetry): Prompt {
    const said = instructionFor(world, flight.setup, now);
    if (said === 'burn' || said === 'ready') return cuePrompt(said);
    return { text: said === 'fall' ? text.cues.fall : howTo(controls.device)[said] };
  }

  return {
    tools: [autoButton],
    lever: 'spring',
    command,
    warp: () => 1,
    mode: () => (pilot ? 'auto' : 'manual'),
    wantsToStart: () => input.thrustPressed() || pilot !== null,
    act: (action) => action === 'autopilot' && toggleAutopilot(),
    gauges: (now) => ({
      lever: {
        position: pilot ? lever.positionOf(now.throttle) : lever.position(),
        mark: Math.min(1, lever.positionOf(hoverThrottle(params, now.fuel))),
        markLabel: text.hud.hover,
      },
    }),
    words(now, isWaiting) {
      setText(autoButton, text.hud.autopilot);
      setAttribute(autoButton, 'aria-pressed', String(pilot !== null));
      const how = howTo(controls.device);
      const cue = isWaiting || flight.touchdown ? null : cueFor(world, now);
      const isLost = cue === 'doomed' || cue === 'dry';
      const showsCues = isLesson || (settings.aids && !isBlind) || cue === 'doomed';

      let prompt: Prompt | null = null;
      if (isWaiting) prompt = { text: `${brief?.() ?? briefOf(mission)} ${how.start}` };
      else if (pilot) prompt = { text: text.hud.autopilotOn };
      else if (isLesson && !isLost) prompt = coach(now);
      else if (cue && showsCues) prompt = cuePrompt(cue);

      const readouts = landingReadouts(now, params);
      return {
        prompt,
        readouts: isBlind ? readouts.map(deadReadout) : readouts,
        offerRetry: isLost,
        hints: { stick: params.maxTilt > 0 ? how.stick : '', throttle: how.throttle },
      };
    },
  };
};
