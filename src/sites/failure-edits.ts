// The editor's operations on failures, and what keeps a failure sound through other edits.

import type { FailingParam, Failure } from '../sim/failures.ts';
import { loadedParams, type Goal } from '../sim/goals.ts';
import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';

export type When = { time: number } | { goal: number };

const FIRST_WHEN: When = { time: 10 };

/** Percent of the tank each second, and the shares that are left of a thruster and of the engine. */
const LEAK = 0.6;
const THRUSTER_LEFT = 0.4;
const ENGINE_LEFT = 0.8;
/** A smaller loss would not be felt. */
const MOST_ENGINE_LEFT = 0.95;
/** A failed engine still lifts this many times the weight of the craft and its loads. */
const LEAST_THRUST = 1.25;

/** Changes what the failure at `index` is, or adds one there. Null takes it away. */
export function setFailure(
  setup: Setup,
  index: number,
  parameter: FailingParam | null,
): Setup | 'tooWeak' {
  const { failures = [] } = setup;
  if (parameter === null) return withFailures(setup, failures.toSpliced(index, 1));
  const value = valueAfter(setup, parameter);
  if (value === null) return 'tooWeak';
  const failure = { parameter, value, ...whenOf(failures[index] ?? FIRST_WHEN) };
  return withFailures(setup, failures.toSpliced(index, 1, failure));
}

export function setWhen(setup: Setup, index: number, when: When): Setup {
  const { failures = [] } = setup;
  return withFailures(
    setup,
    failures.map((each, place) => (place === index ? timed(each, when) : each)),
  );
}

export function whenOf(failure: When): When {
  return 'time' in failure ? { time: failure.time } : { goal: failure.goal };
}

/** A failure follows its goal. If that has gone, it waits for the one before, or else for a time. */
export function followGoals(setup: Setup, before: Goal[], after: Goal[]): Setup {
  const failures = setup.failures?.map((failure) => {
    if (!('goal' in failure)) return failure;
    const awaited = before.slice(0, failure.goal + 1).findLast((goal) => after.includes(goal));
    return timed(failure, awaited ? { goal: after.indexOf(awaited) } : FIRST_WHEN);
  });
  return failures ? { ...setup, failures } : setup;
}

/** After an edit of the engine or the loads, a failing engine must still lose power, and still lift. */
export function refitFailures(before: Setup, setup: Setup): Setup | 'tooWeak' {
  const { failures = [], params } = setup;
  const least = leastPower(setup);
  const isUnfit = ({ parameter, value }: Failure): boolean =>
    parameter === 'enginePower' &&
    (params.enginePower !== before.params.enginePower ||
      (value < least && least > leastPower(before)));
  if (!failures.some(isUnfit)) return setup;
  const value = valueAfter(setup, 'enginePower');
  if (value === null) return 'tooWeak';
  return {
    ...setup,
    failures: failures.map((each) => (isUnfit(each) ? { ...each, value } : each)),
  };
}

/** Null for an engine that has no power to spare. */
function valueAfter(setup: Setup, parameter: FailingParam): number | null {
  const value = setup.params[parameter];
  if (parameter === 'fuelLeak') return Math.min(100, roundTo(value + LEAK, 100));
  if (parameter === 'leftTurnShare') return roundTo(value * THRUSTER_LEFT, 100);
  const left = Math.max(roundTo(value * ENGINE_LEFT, 100), leastPower(setup));
  return left <= value * MOST_ENGINE_LEFT ? left : null;
}

/** What the engine needs when the craft is at its heaviest. In any order, that is with every load. */
function leastPower(setup: Setup): number {
  const { goals = [], anyOrder, params } = setup;
  const stages = anyOrder
    ? [goals.map(({ kind }) => kind === 'load')]
    : goals.map((_, last) => goals.map((_goal, index) => index <= last));
  const unit = { ...setup, params: { ...params, enginePower: 1 } };
  const share = Math.min(1, ...stages.map((done) => loadedParams(unit, { done }).enginePower));
  return Math.ceil((100 * LEAST_THRUST * params.gravity) / share) / 100;
}

function timed({ parameter, value }: Failure, when: When): Failure {
  return { parameter, value, ...when };
}

function withFailures({ failures: _old, ...setup }: Setup, failures: Failure[]): Setup {
  return failures.length > 0 ? { ...setup, failures } : setup;
}
