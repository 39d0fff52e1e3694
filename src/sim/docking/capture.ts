// A craft's position and speed relative to the other's port, and whether a contact there is a capture.

import { stretch } from '../dynamics.ts';
import { clamp, cos, magnitude, shortestWay, sin } from '../maths.ts';
import type { Params } from '../params.ts';
import type { Setup } from '../setup.ts';
import type { Telemetry } from '../telemetry.ts';
import { portOf, vehicleOf, type Vehicle } from '../vehicle.ts';
import type { OtherCraft } from './target.ts';

/** What measuring a docking needs. A briefing will do. */
export interface Space {
  params: Params;
  width: number;
  vehicle?: Vehicle;
}

export function spaceOf(setup: Setup): Space {
  return { ...setup, width: setup.terrain.width };
}

/** The attitude at which the roof faces the other craft's port. */
export const DOCKING_ANGLE = 90;

/** From port to port, in metres, as seen from the other craft. */
export interface Relative {
  /** Along the axis. It is negative once the port has been passed. */
  gap: number;
  /** Above the axis. */
  above: number;
  /** How fast the gap shrinks. */
  closing: number;
  rising: number;
}

export interface Figure {
  value: number;
  least: number;
  most: number;
  isWithin: boolean;
}

/** The limits of a capture, in metres, seconds and degrees. They are the game's own, not Apollo's. */
export const CAPTURE = {
  closing: { least: 0.03, most: 0.3 },
  sideways: { least: -0.15, most: 0.15 },
  offAxis: { least: -0.3, most: 0.3 },
  offLine: { least: -10, most: 10 },
};

/** `sideways` and `offAxis` are positive upward, and `offLine` clockwise. */
export type DockingFigures = Record<keyof typeof CAPTURE, Figure>;

/** Faster than this, in m/s, a contact at the port breaks it. */
export const BREAKING_SPEED = 1;
/** A contact further than this from the port, in metres or degrees, is on the hull. */
const PORT_AREA = { gap: 1, offAxis: 1.5, offLine: 30 };

type Craft = OtherCraft & { angle: number };

export function relativeTo(other: OtherCraft, now: Craft, space: Space): Relative {
  const { params, width } = space;
  const s = stretch(params, other.height);
  const port = portOf(vehicleOf(space)).y;
  return {
    gap: s * shortestWay(now.x, other.x, width) - port * sin(now.angle),
    above: now.height + port * cos(now.angle) - other.height,
    closing: (now.vx * s) / stretch(params, now.height) - other.vx,
    rising: now.vy - other.vy,
  };
}

/** The four figures that a capture depends on. Null in a flight with no other craft. */
export function dockingFigures(now: Telemetry, space: Space): DockingFigures | null {
  return now.other ? figuresOf(relativeTo(now.other, now, space), now.angle) : null;
}

/** How near the middle of all four limits a capture was, from 0 to 1. */
export function captureMerit(figures: DockingFigures): number {
  const merits = Object.values(figures).map(({ value, least, most }) =>
    clamp(1 - Math.abs(2 * value - least - most) / (most - least), 0, 1),
  );
  return merits.reduce((sum, each) => sum + each) / merits.length;
}

export function judgeContact(
  relative: Relative,
  angle: number,
): 'docked' | 'bounce' | 'rammed' | 'collision' {
  const figures = figuresOf(relative, angle);
  const isAtPort =
    Math.abs(relative.gap) <= PORT_AREA.gap &&
    Math.abs(figures.offAxis.value) <= PORT_AREA.offAxis &&
    Math.abs(figures.offLine.value) <= PORT_AREA.offLine;
  if (!isAtPort) return 'collision';
  if (Object.values(figures).every(({ isWithin }) => isWithin)) return 'docked';
  return magnitude(relative.closing, relative.rising) > BREAKING_SPEED ? 'rammed' : 'bounce';
}

function figuresOf({ above, closing, rising }: Relative, angle: number): DockingFigures {
  const figure = (value: number, { least, most }: typeof CAPTURE.closing): Figure => ({
    value,
    least,
    most,
    isWithin: value >= least && value <= most,
  });
  return {
    closing: figure(closing, CAPTURE.closing),
    sideways: figure(rising, CAPTURE.sideways),
    offAxis: figure(above, CAPTURE.offAxis),
    offLine: figure(shortestWay(DOCKING_ANGLE, angle, 360), CAPTURE.offLine),
  };
}
