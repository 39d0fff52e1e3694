// An instructor's advice, in words that suit the device in hand.

import { instructionFor, type Lesson } from '../../rules/instructor.ts';
import type { Flight } from '../../sim/flight.ts';
import { worldOf } from '../../sim/forecast.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { CockpitGame } from '../cockpit.ts';
import { cuePrompt, howTo, type Prompt } from './prompts.ts';

export function coachPrompt(
  game: CockpitGame,
  flight: Flight,
  lesson: Lesson,
  now: Telemetry,
): Prompt {
  const { text } = game.locale;
  const said = instructionFor(worldOf(flight), lesson, now);
  if (said === 'burn' || said === 'ready') return cuePrompt(text, said);
  if (said === 'more' && now.vy >= 0 && flight.setup.goals) return { text: howTo(game).climb };
  return { text: said === 'fall' ? text.cues.fall : howTo(game)[said] };
}
