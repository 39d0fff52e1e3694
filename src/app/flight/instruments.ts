// Keeps the HUD in step with a flight.

import { number } from '../../i18n/format.ts';
import { text } from '../../i18n/text.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { learn, settings } from '../../storage/settings.ts';
import { createPromptHolder } from '../../ui/hud/coaching.ts';
import type { Game } from '../game.ts';
import type { Cockpit, Gauges } from './cockpit.ts';
import { nameOf } from '../../ui/mission-names.ts';
import type { FlightPlan } from './plan.ts';

/** Digits that change faster than this cannot be read. */
const SECONDS_PER_READING = 0.1;

export interface InstrumentPanel {
  update(now: Telemetry, isWaiting: boolean): Gauges;
  /** Whether the prompt on show says to act now. */
  isUrgent(): boolean;
}

export function createInstrumentPanel(
  { hud, controls }: Game,
  { mission, run, ghost }: FlightPlan,
  flight: Flight,
  cockpit: Cockpit,
): InstrumentPanel {
  const { params } = flight.setup;
  const holdPrompt = createPromptHolder();
  let readAt = -Infinity;
  let isUrgent = false;

  /** A control's hint stays until that control has been used, on this device and kind of lever. */
  function hint(control: string, words: string, isInUse: boolean): string {
    const lesson = `${controls.device} ${cockpit.lever} ${control}`;
    if (isInUse && words) learn(lesson);
    return settings.learned.includes(lesson) ? '' : words;
  }

  function caption(): string {
    if (ghost) return text.hud.racing[ghost.kind];
    return run ? `${text.hud.site(run.leg)} · ${number(run.score)}` : nameOf(mission.id);
  }

  function read(now: Telemetry, isWaiting: boolean, seconds: number): void {
    const { input } = controls;
    const words = cockpit.words(now, isWaiting);
    const prompt = flight.touchdown ? null : holdPrompt(words.prompt, seconds);
    isUrgent = prompt?.urgent ?? false;
    hud.show({ ...words, prompt, caption: caption(), contact: now.altitude <= params.probeLength });
    hud.controls.showHints(
      hint('stick', words.hints.stick, !isWaiting && (input.leftPressed() || input.rightPressed())),
      hint('throttle', words.hints.throttle, input.thrustPressed()),
    );
  }

  return {
    update(now, isWaiting) {
      const seconds = performance.now() / 1000;
      if (seconds - readAt >= SECONDS_PER_READING) {
        readAt = seconds;
        read(now, isWaiting, seconds);
      }
      const gauges = cockpit.gauges(now);
      hud.controls.showLever(gauges.lever);
      hud.attitude.show(now.angle, params, gauges.wantedAngle);
      return gauges;
    },
    isUrgent: () => isUrgent,
  };
}
