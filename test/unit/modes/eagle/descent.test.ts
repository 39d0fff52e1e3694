// The guided descent, set beside the record.

import { describe, expect, it } from 'vitest';
import { guidance } from '../../../../src/modes/eagle/guidance/computer.ts';
import { disperse } from '../../../../src/modes/eagle/dispersion.ts';
import { pdiTime, PLANNED } from '../../../../src/modes/eagle/history.ts';
import { quantise } from '../../../../src/sim/command.ts';
import { allowedThrottle } from '../../../../src/sim/dynamics.ts';
import { fly } from '../../../../src/sim/fly.ts';
import { STEP } from '../../../../src/sim/params.ts';
import { descend, setupOf } from './descents.ts';

describe('from PDI', () => {
  const { flight, event, outcome, pastTarget } = descend(setupOf('eagle-pdi'));

  it('lands on the aim point, with the planned delta-v to 1.5 %', () => {
    expect(outcome).toBe('landed');
    expect(Math.abs(pastTarget)).toBeLessThan(2);
    expect(Math.abs(flight.deltaV / 2073 - 1)).toBeLessThan(0.015);
  });

  it('throttles up after 26 s', () => {
    expect(event('throttle-up').time).toBeCloseTo(26, 0);
  });

  it.each(PLANNED.slice(1))('meets $name within 10 s and 10 % of the plan', (planned) => {
    const met = flight.events.filter(({ name }) => name === planned.name);
    expect(met).toHaveLength(1);
    expect(Math.abs(met[0].time - planned.time)).toBeLessThan(10);
    expect(Math.abs(met[0].altitude - planned.altitude)).toBeLessThan(
      0.1 * planned.altitude + 1e-6,
    );
  });

  it('throttles down sooner with a stronger engine, as nothing is scheduled', () => {
    const setup = setupOf('eagle-pdi');
    setup.params.enginePower *= 1.02;
    const sooner = event('throttle-down').time - descend(setup).event('throttle-down').time;
    expect(sooner).toBeGreaterThan(15);
  });

  it.each(['high-gate', 'low-gate'])('passes the %s as that start has it', (gate) => {
    const { start, targetX, mission } = setupOf(`eagle-${gate}`);
    const met = event(gate);
    expect(targetX - start.x).toBeCloseTo(flight.setup.targetX - met.x, -0.5);
    expect(start.altitude / met.altitude).toBeCloseTo(1, 1.5);
    for (const key of ['vx', 'vy', 'angle']) expect(start[key]).toBeCloseTo(met[key], 0.7);
    for (const key of ['fuel', 'throttle']) expect(start[key]).toBeCloseTo(met[key], 1.7);
    expect(pdiTime(mission, [], flight.telemetry)).toBeCloseTo(-met.time, 0);
  });

  it.each([1, 2, 3, 4])('lands at the site from dispersed start %i', (seed) => {
    const dispersed = descend(disperse({ ...setupOf('eagle-pdi'), seed }));
    expect(dispersed.outcome).toBe('landed');
    expect(Math.abs(dispersed.pastTarget)).toBeLessThan(5);
  });
});

it.each(['eagle-high-gate', 'eagle-low-gate'])('the autopilot lands %s', (id) => {
  expect(fly(setupOf(id), guidance, 900).telemetry.status).toBe('landed');
});

describe('from orbit', () => {
  const setup = setupOf('eagle-orbit');
  /** The first step of each new piece of advice. */
  const advice = [];
  let realSeconds = 0;
  const { flight, event, outcome, pastTarget } = descend(setup, (now, cues) => {
    realSeconds += STEP / cues.maxWarp;
    if (cues !== advice.at(-1)?.cues) advice.push({ now, cues });
  });
  const adviceAt = (time) => advice.findLast(({ now }) => now.time <= time).cues;
  const pdi = pdiTime(setup.mission, flight.events, flight.telemetry);

  it('runs the programs in order, across the place where x wraps, and lands', () => {
    const programs = advice.map(({ cues }) => cues.program);
    const order = programs.filter((program, index) => program !== programs[index - 1]);
    expect(order).toEqual(['orbit', 'doi', 'coast', 'p63', 'p64', 'p65', 'contact']);
    expect(flight.telemetry.x).toBeLessThan(setup.start.x);
    expect(outcome).toBe('landed');
    expect(Math.abs(pastTarget)).toBeLessThan(2);
  });

  it('asks for the ideal descent burn, and coasts 3,428 s to 15 km', () => {
    expect(advice[0].cues.burnDeltaV).toBeCloseTo(21.8, 1);
    expect(Math.abs(pdi - (event('doi').time + event('coast').time) / 2 - 3428)).toBeLessThan(5);
    expect(Math.abs(event('p63').height - 15_240)).toBeLessThan(300);
  });

  it('says when and where each burn will be', () => {
    for (const [time, { x, time: lit }] of [
      [0, event('doi')],
      [200, event('p63')],
    ]) {
      expect(Math.abs(time + adviceAt(time).secondsToBurn - lit)).toBeLessThan(2);
      expect(Math.abs(adviceAt(time).burnX - x)).toBeLessThan(1000);
    }
  });

  it('takes under four minutes at the most warp on offer, which reaches 1,000', () => {
    expect(realSeconds).toBeLessThan(240);
    expect(adviceAt(1500).maxWarp).toBe(1000);
  });

  it.each(['doi', 'cutoff', 'p63', 'throttle-up', 'throttle-down', 'high-gate', 'low-gate'])(
    'is out of warp from two seconds before %s until after it',
    (name) => {
      const warps = [2, 0.1, -1].map((before) => adviceAt(event(name).time - before).maxWarp);
      expect(warps).toEqual([1, 1, 1]);
    },
  );

  it('offers no warp below the low gate', () => {
    const low = advice.filter(({ now }) => now.time >= event('low-gate').time);
    expect(new Set(low.map(({ cues }) => cues.maxWarp))).toEqual(new Set([1]));
  });

  it('asks only for settings that the engine has, and half the turn rate', () => {
    const unfit = advice.filter(
      ({ cues: { throttle, command } }) =>
        allowedThrottle(throttle, setup.params) !== throttle || Math.abs(command.turn) > 0.5,
    );
    expect(unfit).toEqual([]);
  });

  it('changes its command fewer than 2,000 times', () => {
    const commands = advice.map(({ cues }) => JSON.stringify(quantise(cues.command)));
    expect(commands.filter((each, i) => each !== commands[i - 1]).length).toBeLessThan(2000);
  });
});
