// The one nudge that a docking needs most, for a hand that is told it a moment late.

import { dockingFigures, type Space } from '../../../sim/docking/capture.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';
import type { HomeGuidance } from './guidance.ts';

export type DockingCue = 'faster' | 'slower' | 'up' | 'down';

/** An error in m/s that is left alone: this much at the port, more for each metre from it, up to `most`. */
const SLACK = {
  closing: { least: 0.07, perMetre: 0.015, most: 0.4 },
  sideways: { least: 0.035, perMetre: 0.005, most: 0.2 },
};

export function dockingCue(
  { wanted, range }: HomeGuidance,
  now: Telemetry,
  space: Space,
): DockingCue | null {
  const figures = dockingFigures(now, space);
  if (!wanted || !figures) return null;
  const [closing = 0, sideways = 0] = (['closing', 'sideways'] as const).map((axis) => {
    const { least, perMetre, most } = SLACK[axis];
    return (wanted[axis] - figures[axis].value) / Math.min(most, least + perMetre * range);
  });
  if (Math.max(Math.abs(closing), Math.abs(sideways)) < 1) return null;
  if (Math.abs(closing) > Math.abs(sideways)) return closing > 0 ? 'faster' : 'slower';
  return sideways > 0 ? 'up' : 'down';
}
