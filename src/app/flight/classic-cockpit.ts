// The cockpit for every flat world: stick and spring lever, with an autopilot to hand over to.

import { text } from '../../i18n/text.ts';
import { createHelm } from '../../input/helm.ts';
import { createSpringLever } from '../../input/lever.ts';
import { autopilot } from '../../pilot/autopilot.ts';
import { cueFor, leanFor } from '../../rules/cue.ts';
import { briefingOf } from '../../sim/flight.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import type { Controller, Telemetry } from '../../sim/telemetry.ts';
import { settings } from '../../storage/settings.ts';
import { flightButton, setAttribute, setText } from '../../ui/dom.ts';
import { cuePrompt, howTo } from '../../ui/hud/coaching.ts';
import type { Prompt } from '../../ui/hud/hud.ts';
import { deadReadout, landingReadouts } from '../../ui/hud/readouts.ts';
import type { CockpitMaker } from './cockpit.ts';
import { briefOf } from '../../ui/mission-names.ts';

export const classicCockpit: CockpitMaker = (flight, { mission, brief }, controls) => {
  const { input } = controls;
  const { params, start, targetX } = flight.setup;
  const world = { params, terrain: flight.terrain };
  const helm = createHelm(input, params);
  const lever = createSpringLever(input, hoverThrottle(params, start.fuel));
  const isLesson = mission.kind === 'school';
  const isBlind = mission.handicap === 'dead-instruments';
  const autoButton = flightButton('', toggleAutopilot);
  let pilot: Controller | null = null;
  let handsWereOn = false;

  function toggleAutopilot(): void {
    pilot = pilot ? null : autopilot(briefingOf(flight));
  }

  function command(now: Telemetry): ReturnType<Controller> {
    // Any fresh press takes the lander back. One that was held through the handover does not.
    const handsOn = input.thrustPressed() || input.leftPressed() || input.rightPressed();
    if (handsOn && !handsWereOn) pilot = null;
    handsWereOn = handsOn;
    if (pilot) return pilot(now);
    return { throttle: lever.throttleAt(lever.position()), turn: helm(now, settings) };
  }

  /** In flight school, what to do when nothing is urgent. */
  function coach(now: Telemetry): Prompt {
    const how = howTo(controls.device);
    const lean = params.maxTilt > 0 && leanFor(now, targetX, flight.terrain.width);
    if (lean) return { text: how[lean] };
    const isSinking = -now.vy > params.maxSink / 2;
    if (mission.id === 'school-burn' && now.altitude > 20) return { text: text.cues.fall };
    return { text: isSinking ? how.more : how.less };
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
      const showsCues = isLesson || (settings.aids && !isBlind) || cue === 'doomed';

      let prompt: Prompt | null = null;
      if (isWaiting) prompt = { text: `${brief?.() ?? briefOf(mission)} ${how.start}` };
      else if (pilot) prompt = { text: text.hud.autopilotOn };
      else if (cue && showsCues) prompt = cuePrompt(cue);
      else if (isLesson) prompt = coach(now);

      const readouts = landingReadouts(now, params);
      return {
        prompt,
        readouts: isBlind ? readouts.map(deadReadout) : readouts,
        offerRetry: cue === 'doomed' || cue === 'dry',
        hints: { stick: params.maxTilt > 0 ? how.stick : '', throttle: how.throttle },
      };
    },
  };
};
