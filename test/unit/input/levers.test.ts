import { describe, expect, test } from 'vitest';
import { createSpringLever, LEVER_DETENTS } from '../../../src/input/lever.ts';
import { DEFAULT_PARAMS } from '../../../src/sim/params.ts';
import { createStickyLever } from '../../../src/views/eagle/lever.ts';
import { madeUpHands } from './hands.ts';

describe('the spring lever', () => {
  const hands = madeUpHands();
  const lever = createSpringLever(hands.input, 0.8);
  function throttleFor(reading) {
    hands.reading = reading;
    return lever.throttleAt(lever.position());
  }

  test('hovers at half travel, is full at the top or on a key, and springs back', () => {
    const readings = [{ lever: 0.5 }, { lever: 1 }, { thrust: 1 }, {}];
    expect(readings.map(throttleFor)).toEqual([0.8, 1, 1, 0]);
  });

  test('takes a thumb at the very bottom for a press', () => {
    expect(throttleFor({ lever: 0 })).toBeGreaterThan(0);
  });

  test('holds still under a trembling thumb', () => {
    expect([0.5, 0.52, 0.48].map((at) => throttleFor({ lever: at }))).toEqual([0.8, 0.8, 0.8]);
  });

  test.each([0, 0.2, 0.5, 0.9, 1])('shows the throttle of position %d at that position', (at) => {
    expect(lever.positionOf(lever.throttleAt(at))).toBeCloseTo(at);
  });
});

describe('the sticky lever', () => {
  function sticky() {
    const hands = madeUpHands();
    const params = { ...DEFAULT_PARAMS, minThrottle: 0.1, maxPartThrottle: 0.6 };
    const lever = createStickyLever(hands.input, params);
    /** Gives the detent that the lever is left in. */
    function hold(reading, steps) {
      hands.reading = reading;
      for (let step = 0; step < steps; step++) lever.follow();
      hands.reading = {};
      lever.follow();
      return lever.position() * LEVER_DETENTS;
    }
    return { lever, hold };
  }

  test('stays where a thumb leaves it', () => {
    const { hold } = sticky();
    hold({ lever: 0.75 }, 1);
    expect(hold({}, 600)).toBe(24);
  });

  test('moves one detent for a tap, and runs to its end for a held key', () => {
    const { hold } = sticky();
    expect([hold({ thrust: 1 }, 1), hold({ thrust: 1 }, 12), hold({ level: true }, 6)]).toEqual([
      1, 2, 1,
    ]);
    expect([hold({ thrust: 1 }, 120), hold({ level: true }, 120)]).toEqual([LEVER_DETENTS, 0]);
  });

  test('asks only for what the engine can give: off, its throttled range, or full', () => {
    const { lever } = sticky();
    const detents = Array.from({ length: LEVER_DETENTS + 1 }, (_, index) => index / LEVER_DETENTS);
    const throttles = [...new Set(detents.map((at) => lever.throttleAt(at)))];
    expect([...throttles.slice(0, 2), ...throttles.slice(-2)]).toEqual([0, 0.1, 0.6, 1]);
    for (const each of throttles)
      expect(lever.throttleAt(lever.positionOf(each))).toBeCloseTo(each);
  });
});
