// Flies consecutive seeds with one pilot, and counts what came of them.

import { fuelBurned } from '../scoring/score.ts';
import type { Flight } from '../sim/flight.ts';
import { fly } from '../sim/fly.ts';
import { hashFlight } from '../sim/hash.ts';
import type { Setup } from '../sim/setup.ts';
import type { Pilot, Reason } from '../sim/telemetry.ts';

/** A normal distribution has 95 % of its weight within this many standard deviations. */
const Z_95 = 1.959964;
const MAX_FAILED_SEEDS = 10;

export interface SurveyPlan {
  setup: (seed: number) => Setup;
  pilot: Pilot;
  firstSeed: number;
  flights: number;
  /** Seconds. A flight that lasts this long is a failure, counted as `time-out`. */
  maxTime: number;
}

export interface Survey {
  flights: number;
  landed: number;
  /** From 0 to 1. */
  rate: number;
  /** Where the true rate lies, at 95 % confidence. */
  interval: { low: number; high: number };
  /** Several flights all ended alike, bit for bit. They are one sample, so the interval is void. */
  identical: boolean;
  /** Percent of the tank, over the flights that landed. */
  fuelUsed: { mean: number; least: number; most: number } | null;
  /** With `landed`, these add up to `flights`. */
  reasons: Partial<Record<Reason | 'time-out', number>>;
  /** The first few, to fly again and look at. */
  failedSeeds: number[];
}

const NO_FLIGHTS: Survey = {
  flights: 0,
  landed: 0,
  rate: 0,
  interval: { low: 0, high: 1 },
  identical: false,
  fuelUsed: null,
  reasons: {},
  failedSeeds: [],
};

export function survey(plan: SurveyPlan, onProgress?: (soFar: Survey) => void): Survey {
  let latest = NO_FLIGHTS;
  for (latest of surveyByFlight(plan)) onProgress?.(latest);
  return latest;
}

/** Yields the survey so far after each flight, which `onFlight` sees first. To cancel, stop asking. */
export function* surveyByFlight(
  plan: SurveyPlan,
  onFlight?: (flight: Flight) => void,
): Generator<Survey, void> {
  let soFar = NO_FLIGHTS;
  // Two different hashes are enough to know.
  const hashes = new Set<string>();
  for (let index = 0; index < plan.flights; index++) {
    // After the last seed comes seed 0.
    const seed = (plan.firstSeed + index) >>> 0;
    const flight = fly(plan.setup(seed), plan.pilot, plan.maxTime);
    onFlight?.(flight);
    const hasLanded = flight.telemetry.status === 'landed';
    const counted = hasLanded ? addLanding(soFar, flight) : addFailure(soFar, flight, seed);
    const flights = index + 1;
    const rate = counted.landed / flights;
    if (hashes.size < 2) hashes.add(hashFlight(flight));
    const identical = flights > 1 && hashes.size === 1;
    soFar = { ...counted, flights, rate, interval: wilsonInterval(rate, flights), identical };
    yield soFar;
  }
}

function addLanding(soFar: Survey, flight: Flight): Survey {
  const used = fuelBurned(flight);
  const { mean, least, most } = soFar.fuelUsed ?? { mean: used, least: used, most: used };
  const landed = soFar.landed + 1;
  const fuelUsed = {
    mean: mean + (used - mean) / landed,
    least: Math.min(least, used),
    most: Math.max(most, used),
  };
  return { ...soFar, landed, fuelUsed };
}

function addFailure(soFar: Survey, { telemetry }: Flight, seed: number): Survey {
  const reason = telemetry.reason ?? 'time-out';
  return {
    ...soFar,
    reasons: { ...soFar.reasons, [reason]: (soFar.reasons[reason] ?? 0) + 1 },
    failedSeeds: [...soFar.failedSeeds, seed].slice(0, MAX_FAILED_SEEDS),
  };
}

/** Unlike the usual rate ± error, Wilson's interval still has a width when every flight lands. */
function wilsonInterval(rate: number, flights: number): Survey['interval'] {
  const pull = (Z_95 * Z_95) / flights;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}
