// Verifies a recording: simulates its script again, and compares every stored result with that.

import { MAX_EVENTS, type Flight } from '../sim/flight.ts';
import type { FlightEvent, Telemetry } from '../sim/telemetry.ts';
import { logOf, tickCount, type Runs } from './commands.ts';
import { quote } from './errors.ts';
import { DOCKING_COLUMNS, dockingReadings, PRECISION, READINGS } from './file.ts';
import type { Recording, Result, Script, Track } from './recording.ts';
import { trackOf } from './resimulate.ts';

/** Half of a file's last digit, and a little for the error of the rounding itself. */
const TOLERANCE = 0.51 / PRECISION;

export interface Verdict<Flown = Recording> {
  verified: boolean;
  /** The first thing found wrong, in a line of English. */
  mismatch: string | null;
  /** What the commands really give. */
  flown: Flown;
}

/** A link stores no result, so for a bare script it checks only that the commands fit the flight. */
export function verify(stored: Script | Recording): Verdict {
  const { flown, ...verdict } = verifyTrack(stored);
  const commands = logOf(stored.commands, flown.result.final.tick);
  return { ...verdict, flown: { ...flown, commands } };
}

/** The same without the commands that were flown, which can take most of the memory. */
export function verifyTrack(
  stored: Script<Runs> | Recording<Runs>,
  watch?: (flight: Flight) => void,
): Verdict<Track> {
  const claimedStates = 'states' in stored ? [...stored.states, ...stored.events] : [];
  const ticks = new Set(claimedStates.map(({ tick }) => tick));
  const truth = new Map<number, Telemetry>();
  const flown = trackOf(stored, (flight) => {
    const { telemetry } = flight;
    if (ticks.has(telemetry.tick)) truth.set(telemetry.tick, telemetry);
    watch?.(flight);
  });

  let mismatch: string | null = null;
  if ('states' in stored) {
    mismatch =
      checkResult(stored.result, flown.result) ??
      checkStates(stored, truth) ??
      checkEvents(stored.events, flown.events, truth);
  }
  if (tickCount(stored.commands) > flown.result.final.tick) {
    mismatch ??= `the commands go on after the flight ends at tick ${flown.result.final.tick}`;
  }
  return { verified: mismatch === null, mismatch, flown };
}

function checkResult(claimed: Result, flown: Result): string | null {
  return (
    checkState('the final state', claimed.final, flown.final) ??
    checkState('the touchdown', claimed.touchdown, flown.touchdown) ??
    checkGoals('the final state', claimed.final, [flown.final]) ??
    checkGoals('the touchdown', claimed.touchdown, [flown.touchdown]) ??
    checkValue('the result', 'deltaV', claimed, flown) ??
    checkValue('the result', 'hash', claimed, flown)
  );
}

function checkStates({ states, result }: Track, truth: Map<number, Telemetry>): string | null {
  if (states.at(-1)?.tick !== result.final.tick)
    return 'the states do not end where the flight does';
  return firstFault(states, (state) =>
    checkState(`the state at tick ${state.tick}`, state, truth.get(state.tick)),
  );
}

/** Events that the engine does not give are the pilot's phases. Only their readings can be checked. */
function checkEvents(
  claimed: FlightEvent[],
  flown: FlightEvent[],
  truth: Map<number, Telemetry>,
): string | null {
  const matchesOf = (event: FlightEvent, others: FlightEvent[]): FlightEvent[] =>
    others.filter(({ name, tick }) => name === event.name && tick === event.tick);
  const label = ({ name, tick }: FlightEvent): string => `the event ${quote(name)} at tick ${tick}`;
  // Phases take up room in the log, so it may have filled sooner than it does without them.
  const fullAt = claimed[MAX_EVENTS - 1]?.tick ?? Infinity;

  const missing = flown.find((event) => event.tick < fullAt && !matchesOf(event, claimed)[0]);
  if (missing) return `${label(missing)} is missing`;
  return firstFault(claimed, (event) => {
    // One step may meet several goals, with an event for each.
    const moments = [...matchesOf(event, flown), truth.get(event.tick) ?? null];
    return checkState(label(event), event, moments[0]) ?? checkGoals(label(event), event, moments);
  });
}

/** The claim must fit one of those moments. A file's rows of states make no such claim. */
function checkGoals(
  label: string,
  claimed: Telemetry | null,
  moments: (Telemetry | null)[],
): string | null {
  return firstFault(['done', 'resting', 'failures'] as const, (name) => {
    const [said, ...given] = [claimed, ...moments].map((each) =>
      JSON.stringify(each?.[name] ?? null),
    );
    if (said === 'null' || given.includes(String(said))) return null;
    return `${label} has ${name} ${said}, but the commands give ${given[0]}`;
  });
}

function checkState(
  label: string,
  claimed: Telemetry | null,
  flown: Telemetry | null = null,
): string | null {
  if (!claimed) return flown && `${label} is missing`;
  if (!flown) return `${label} never happened`;
  const names = ['status', 'reason', 'tick', 'time', ...READINGS] as const;
  return (
    firstFault(names, (name) => checkValue(label, name, claimed, flown)) ??
    checkDocking(label, claimed, flown)
  );
}

function checkDocking(label: string, claimed: Telemetry, flown: Telemetry): string | null {
  if (!claimed.other && !flown.other) return null;
  const named = (state: Telemetry): Record<string, number | null> => {
    const readings = dockingReadings(state);
    return Object.fromEntries(
      DOCKING_COLUMNS.map((name, column) => [name, readings[column] ?? null]),
    );
  };
  const said = named(claimed);
  const truth = named(flown);
  return firstFault(DOCKING_COLUMNS, (name) => checkValue(label, name, said, truth));
}

function checkValue<Name extends string>(
  label: string,
  name: Name,
  { [name]: claimed }: Record<Name, number | string | null>,
  { [name]: flown }: Record<Name, number | string | null>,
): string | null {
  const isClose = typeof claimed === 'number' && Math.abs(claimed - Number(flown)) <= TOLERANCE;
  if (isClose || claimed === flown) return null;
  return `${label} has ${name} ${claimed}, but the commands give ${flown}`;
}

function firstFault<Item>(
  items: readonly Item[],
  check: (item: Item) => string | null,
): string | null {
  for (const item of items) {
    const fault = check(item);
    if (fault) return fault;
  }
  return null;
}
