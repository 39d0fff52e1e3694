// The cockpit of most modes: a stick and a lever that springs back, and an autopilot to hand over to.

import { cueFor, type Cue } from '../coach/cue.ts';
import type { Prompt } from '../hud/hud.ts';
import { deadReadout, flyingReadouts } from '../hud/readouts.ts';
import { missionText } from '../i18n/mission-names.ts';
import { createSpringLever, LEVER_DETENTS } from '../input/lever.ts';
import { createTurning } from '../input/turning.ts';
import { missionOf } from '../modes/modes.ts';
import { autopilot as engage } from '../pilot/autopilot.ts';
import type { Choice } from '../progress/progress.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import { hoverThrottle, worldAt } from '../sim/forecast.ts';
import type { Controller, PilotCommand, Telemetry } from '../sim/telemetry.ts';
import { feelOf, type Cockpit, type CockpitGame } from './cockpit.ts';
import { alarmText, watchGates, restingPrompt, cuePrompt, howTo, shortcutFor } from './prompts.ts';

/** More of the lever's travel than a thumb trembles. */
const RAISE = 2 / LEVER_DETENTS;

/** What a mode may add. */
interface Extras {
  /** Says what this flight asks, where the mission's own words cannot. */
  brief?: () => string;
  /** Says what to do at every moment, in place of the occasional cue. */
  coach?: (now: Telemetry) => Prompt;
}

export function standardCockpit(
  game: CockpitGame,
  flight: Flight,
  { brief, coach }: Extras = {},
): Cockpit {
  const { input } = game.controls;
  const { params, start } = flight.setup;
  const mission = missionOf(flight.setup);
  const turning = createTurning(input, params);
  const lever = createSpringLever(input, hoverThrottle(params, start.fuel));
  const hasDeadInstruments = mission.handicap === 'dead-instruments';
  const hasMissedGate = watchGates(flight);
  const choices: Choice[] = [];
  let autopilot: Controller | null = null;
  let held = { thrust: false, turn: false };
  let lowestSinceCut = 1;
  let cue: Cue | null = null;

  function choose(name: string): void {
    choices.push([flight.telemetry.tick, name]);
    autopilot = name === 'auto' ? engage(briefingOf(flight)) : null;
  }

  const hasAids = (): boolean => game.settings.current.aids && !hasDeadInstruments;
  const canHover = ({ fuel }: Telemetry): boolean => hoverThrottle(flight.params, fuel) <= 1;
  const toggleAutopilot = (): void => choose(autopilot ? 'manual' : 'auto');
  const think = (now: Telemetry): PilotCommand | null => autopilot?.(now) ?? null;

  /**
   * A touchdown cuts the engine until the throttle has been closed. If a thumb that never lifted
   * moves up to leave, this closes it for a step.
   */
  function throttle(now: Telemetry): number {
    const position = lever.position();
    lowestSinceCut = flight.isCut ? Math.min(lowestSinceCut, position) : 1;
    const wanted = lever.throttleAt(position);
    const isRaised = now.resting && position >= lowestSinceCut + RAISE;
    return isRaised && wanted > hoverThrottle(flight.params, now.fuel) ? 0 : wanted;
  }

  function command(now: Telemetry): PilotCommand {
    // Any fresh press takes the lander back. One that was held through the handover does not.
    const [thrust, turn] = [input.thrustPressed(), input.leftPressed() || input.rightPressed()];
    if (autopilot && ((thrust && !held.thrust) || (turn && !held.turn))) choose('manual');
    held = { thrust, turn };
    return think(now) ?? { throttle: throttle(now), turn: turning(now, feelOf(game)) };
  }

  return {
    wantsToStart: () => input.thrustPressed() || autopilot !== null,
    command,
    think,
    isComputerFlying: () => autopilot !== null,
    warp: () => 1,
    act: (action) => action === 'autopilot' && toggleAutopilot(),
    choose,
    choices,
    help() {
      const { throttle, stick } = howTo(game);
      const shortcut = shortcutFor(game, 'autopilot');
      const { autopilotOn, autopilotKey, bracket } = game.locale.text.hud;
      return [
        missionText(game.locale.text, mission.id).brief,
        alarmText(game.locale.text, flight.alarms),
        autopilot ? autopilotOn : '',
        throttle,
        params.maxTilt > 0 ? stick : '',
        shortcut && !autopilot ? autopilotKey(shortcut) : '',
        hasAids() ? bracket : '',
      ];
    },
    gauges: (now) => ({
      lever: {
        position: autopilot ? lever.positionOf(now.throttle) : lever.position(),
        mark: canHover(now) ? lever.positionOf(hoverThrottle(flight.params, now.fuel)) : null,
        markLabel: game.locale.text.hud.hover,
      },
    }),
    words(now, isWaiting) {
      const { text } = game.locale;
      const how = howTo(game);
      cue = isWaiting || flight.touchdown ? null : cueFor(worldAt(flight, now), now, cue);
      const isLost = cue === 'doomed' || cue === 'dry';
      const showsCues = coach || hasAids() || cue === 'doomed';

      let prompt: Prompt | null = null;
      const warning = canHover(now) ? '' : `${text.hud.cannotHover} `;
      if (isWaiting)
        prompt = { text: warning + (brief?.() ?? missionText(text, mission.id).brief) };
      else if (autopilot) prompt = { text: text.hud.autopilotOn };
      else if (now.resting) prompt = restingPrompt(game, flight);
      else if (coach && !isLost) prompt = coach(now);
      else if (cue && showsCues) prompt = cuePrompt(text, cue);
      if (hasMissedGate() && !prompt?.urgent && !autopilot && !now.resting)
        prompt = { text: text.errand.missedGate };

      const readouts = flyingReadouts(game.locale, now, flight, cue);
      const auto = {
        id: 'auto',
        label: text.hud.autopilot,
        pressed: autopilot !== null,
        press: toggleAutopilot,
      };
      return {
        prompt,
        readouts: hasDeadInstruments ? readouts.map(deadReadout) : readouts,
        offerRetry: isLost,
        buttons: [{ buttons: [auto] }],
        hints: {
          stick: params.maxTilt > 0 ? how.stick : '',
          throttle: how.throttle,
          start: how.start,
        },
      };
    },
  };
}
