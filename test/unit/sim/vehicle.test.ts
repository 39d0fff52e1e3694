import { describe, expect, it } from 'vitest';
import { createFlight, briefingOf, hashFlight } from '../../../src/engine.ts';
import { LUNAR_MODULE } from '../../../src/sim/vehicle.ts';
import { coast, madeUp, MIDDLE, SMALL_CRAFT } from './flights.ts';

const pad = (x, width) => ({ x, width, slope: 0, multiplier: 1 });
const dropOn = (terrain, params = {}) => madeUp({ terrain, params, start: { altitude: 0.5 } });
const reasonOf = (setup) => coast(setup, 10).telemetry.reason;

describe('a vehicle in the setup', () => {
  it('means the lunar module when it is left out', () => {
    const setup = madeUp({ start: { altitude: 0.5, angle: 8 } });
    const named = coast({ ...setup, vehicle: LUNAR_MODULE }, 10);
    expect(hashFlight(named)).toBe(hashFlight(coast(setup, 10)));
    expect(briefingOf(createFlight(setup))).not.toHaveProperty('vehicle');
  });

  it('fits a pad by its own feet', () => {
    const setup = dropOn({ pads: [pad(MIDDLE, 4)] }, { padsRequired: 1 });
    expect(reasonOf(setup)).toBe('off-pad');
    expect(reasonOf({ ...setup, vehicle: SMALL_CRAFT })).toBeNull();
  });

  it('meets the ground with its own outline', () => {
    const setup = dropOn({ shapes: [{ kind: 'hill', x: MIDDLE + 3, width: 2, height: 2 }] });
    expect(reasonOf(setup)).toBe('hull');
    expect(reasonOf({ ...setup, vehicle: SMALL_CRAFT })).toBeNull();
  });
});
