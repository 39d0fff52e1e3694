// The package's import: the pure engine, which runs alike in Node, a browser or a worker.
// Whatever is exported here is supported for good. docs/pilots/writing-a-pilot.md shows it in use.

export {
  createEnvironment,
  type Environment,
  type EnvironmentOptions,
} from './learning/environment.ts';
export { PILOTS } from './modes/pilots.ts';
export { InputError, type InputErrorCode } from './replay/errors.ts';
export { formatRecording } from './replay/file.ts';
export { parseRecording } from './replay/parse-file.ts';
export { decodeLink, encodeLink } from './replay/link.ts';
export { createRecorder, type Recorder } from './replay/recorder.ts';
export { recordingOf, type Recording, type Script } from './replay/recording.ts';
export { verify, type Verdict } from './replay/verify.ts';
export {
  findMission,
  MISSIONS,
  scoreFlight,
  type ListedMission as Mission,
} from './modes/modes.ts';
export { applyOverrides } from './experiments/overrides.ts';
export type { Score } from './scoring/score.ts';
export { survey, type Survey, type SurveyPlan } from './experiments/survey.ts';
export type { Command } from './sim/command.ts';
export { briefingOf, copyFlight, createFlight, type Flight } from './sim/flight.ts';
export { stepFlight } from './sim/step.ts';
export { fly } from './sim/fly.ts';
export { hashFlight } from './sim/hash.ts';
export type { Params } from './sim/params.ts';
export type { Setup } from './sim/setup.ts';
export type { Briefing, FlightEvent, Pilot, Telemetry } from './sim/telemetry.ts';
