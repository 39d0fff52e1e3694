// The radio and the computer's display on the way down.

import type { Line, Radio } from '../../hud/radio.ts';
import type { Program } from '../../modes/eagle/guidance/computer.ts';
import { alarmAt, beatsOf, sinceIgnition } from '../../modes/eagle/story.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { createRadio, isReading, lineOf } from './radio.ts';

/** The numbers that the real computer showed. It idled in 00, and made the descent burn in 40. */
const PROGRAMS: Record<Program, string> = {
  orbit: '00',
  doi: '40',
  coast: '00',
  p63: '63',
  p64: '64',
  p65: '65',
  contact: '65',
};

export function createDescentStory(
  game: CockpitGame,
  { setup, events }: Flight,
): (now: Telemetry, program: Program, isInP66: boolean) => Radio {
  const radio = createRadio();
  return (now, program, isInP66) => {
    const { text, format } = game.locale;
    const [height, sink, drift] = [
      format.length(now.altitude),
      format.speed(Math.max(0, -now.vy)),
      format.speed(Math.abs(now.vx)),
    ];
    const reading = {
      who: text.story.speakers.crew,
      text: text.story.reading(height, sink, drift),
    };
    const lineFor = (beat: string): Line | undefined =>
      isReading(beat) ? reading : lineOf(text, text.story, beat);
    const flown = { mission: setup.mission, events, now };
    return {
      program: isInP66 ? '66' : PROGRAMS[program],
      alarm: alarmAt(sinceIgnition(flown)),
      line: radio(beatsOf(flown, setup.start.altitude, program === 'p63'), lineFor, now.tick),
    };
  };
}
