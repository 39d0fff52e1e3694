// A cockpit is one way of flying: how hands and autopilot become commands, and what is shown.

import type { Action } from '../../input/device.ts';
import type { Frame } from '../../render/scene.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Instruments } from '../../ui/hud/hud.ts';
import type { LeverView } from '../../ui/hud/touch-controls.ts';
import type { Controls } from '../controls.ts';
import type { FlightPlan } from './plan.ts';
import type { Crew } from './session.ts';

export interface Cockpit extends Crew {
  /** Its own buttons. */
  tools: HTMLElement[];
  lever: 'spring' | 'sticky';
  /** Who has the controls. With 'auto', the flight counts as assisted. */
  mode(): string;
  /** Asked on every frame until the flight has begun. */
  wantsToStart(): boolean;
  act(action: Action): void;
  /** Asked on every frame. */
  gauges(now: Telemetry): Gauges;
  /** Asked a few times a second, as text is slow to draw and to read. */
  words(now: Telemetry, isWaiting: boolean): Words;
}

export interface Gauges extends Pick<Frame, 'aimX' | 'burnX'> {
  lever: LeverView;
  wantedAngle?: number | undefined;
}

export interface Words extends Pick<Instruments, 'readouts' | 'prompt' | 'offerRetry'> {
  /** The controls' names, for showing beside them until they have been used. */
  hints: { stick: string; throttle: string };
}

export type CockpitMaker = (flight: Flight, plan: FlightPlan, controls: Controls) => Cockpit;
