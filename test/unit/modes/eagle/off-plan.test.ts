// What Eagle's cockpits do and say for a player who leaves the plan.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { SOFT_SINK } from '../../../../src/scoring/stars.ts';
import { obedient, sit, warpOn } from './seat.ts';

afterEach(() => vi.unstubAllGlobals());

const handsOff = () => ({});
const after = (seconds) => (screen) => screen.now.time >= seconds;
const saying = (words) => (screen) => words.test(screen.says);
const heardIn = (screens) => [...new Set(screens.map(({ line }) => line))].filter(Boolean);
const labels = ({ buttons }) => buttons.map(({ label }) => label);
const press = (screen, label) => screen.buttons.find((each) => each.label === label).press();
const warping = (act) => (screen) => {
  warpOn(screen);
  return act(screen);
};

/** Braking at full thrust, a minute after ignition. */
async function braking(flier) {
  const seat = await sit('eagle-pdi');
  seat.fly(warpOn, after(60));
  seat.cockpit.choose(flier);
  return seat;
}

describe('warp', () => {
  test.each([{ level: true }, { thrust: 1 }, { left: true }, { stick: 0.5 }, { lever: 1 }])(
    'is ended by %j before that can do any harm',
    async (reading) => {
      const seat = await braking('cues');
      seat.cockpit.act('warp');
      expect(seat.look().warp).toBe(20);
      seat.hold(reading, 0.1);
      seat.hold({}, 1);
      expect(seat.look()).toMatchObject({ warp: 1, now: { throttle: 1 } });
    },
  );

  test('is ended by a change of who flies, and by a key in a coast', async () => {
    const seat = await sit('eagle-rendezvous');
    for (const end of [() => seat.hold({ level: true }, 0.1), () => seat.cockpit.choose('auto')]) {
      seat.cockpit.act('warp');
      expect(seat.look().warp).toBeGreaterThan(1);
      end();
      expect(seat.look().warp).toBe(1);
    }
  });

  test('gives way to a turn that is due', async () => {
    const seat = await braking('cues');
    const screens = seat.fly(warpOn, saying(/^Turn/));
    expect([screens.at(-3).warp, screens.at(-1).warp]).toEqual([20, 1]);
  });

  test('stays off while a late cut-off is waited for, and orbit is then announced', async () => {
    const seat = await sit('eagle-liftoff');
    const due = seat.fly(warpOn, saying(/Stop the engine/)).at(-1).now.time;
    expect(new Set(seat.fly(warpOn, after(due + 7)).map(({ warp }) => warp))).toEqual(new Set([1]));
    const screens = seat.fly(warping(obedient()), after(due + 20));
    expect(seat.flight.telemetry.fuel).toBeGreaterThan(3);
    expect(heardIn(screens)).toEqual(['We are in orbit!']);
  });
});

test('the line for reaching orbit stays for seconds, and the next one follows it', async () => {
  const seat = await sit('eagle-liftoff');
  const screens = seat.fly(warping(obedient()), ({ line }) => line.includes('catching up'));
  expect(screens.filter(({ line }) => line === 'We are in orbit!').length).toBeGreaterThan(20);
  expect(seat.flight.telemetry.time).toBeLessThan(3500);
});

describe('a change of who flies', () => {
  test('keeps alight an engine that the computer lit again', async () => {
    const seat = await sit('eagle-liftoff');
    seat.fly(warpOn, saying(/at BURN 0/));
    seat.glance(() => ({ tap: { thrust: 1 } }));
    expect(seat.look().says).toBe('Too slow! Press ↑.');
    for (const flier of ['auto', 'cues']) {
      seat.cockpit.choose(flier);
      seat.hold({}, 1);
      expect(seat.flight.telemetry.throttle, flier).toBe(1);
    }
  });

  test.each([10, 200, 450])('keeps the throttle of the descent at %d s', async (seconds) => {
    const seat = await sit('eagle-pdi');
    const { throttle } = seat.fly(warpOn, after(seconds)).at(-1).now;
    for (const flier of ['cues', 'p66']) {
      seat.cockpit.choose(flier);
      seat.hold({}, 1);
      expect(seat.flight.telemetry.throttle, flier).toBeCloseTo(throttle, 1);
    }
  });
});

describe('the radio', () => {
  test('has no alarm and no Go in a coast', async () => {
    const seat = await braking('cues');
    seat.hold({ lever: 0 }, 1);
    const screens = seat.fly(handsOff, after(370));
    expect(seat.flight.telemetry.time).toBeGreaterThan(330);
    expect([heardIn(screens), screens.filter(({ radio }) => radio.alarm)]).toEqual([[], []]);
  });

  test('has no throttle-down for a Land it that eases the engine early in the braking', async () => {
    const seat = await braking('p66');
    const screens = seat.fly(() => ({ lever: 0.1 }), after(120));
    expect(screens.some(({ now }) => now.throttle > 0 && now.throttle < 1)).toBe(true);
    expect(heardIn(screens)).not.toContain('Throttle down.');
  });

  test('tells a landing 65 km long as a miss, and so does the ending', async () => {
    const seat = await sit('eagle-high-gate', { shift: { x: 65_000 } });
    const heard = heardIn(seat.fly(warpOn)).join(' ');
    expect(heard).toMatch(/The site is 6\d\.\d.km away/);
    expect(heard).not.toMatch(/There is the site/);
    expect(seat.result().ending[0]).toMatch(/^6\d\.\d.km off target$/);
  });

  test('counts the fuel down through a hover, and never blames the sink', async () => {
    const seat = await sit('eagle-school', { shift: { fuel: -4, vy: 3.35 } });
    const screens = seat.fly(() => ({ lever: 26 / 32 }), saying(/Out of fuel/));
    expect(heardIn(screens)).toEqual(expect.arrayContaining(['60 seconds.', '30 seconds.']));
    expect(screens.slice(0, -1).filter(({ readouts }) => readouts[1].state !== 'safe')).toEqual([]);
    expect(screens.filter(saying(/Sinking|Too late/))).toEqual([]);
    expect(screens.at(-2).says).toBe('Low fuel! Lever down to the gold line.');
  });
});

describe.each([
  ['eagle-school', 'p66'],
  ['eagle-low-gate', 'p66'],
  ['eagle-low-gate', 'cues'],
])('%s in %s', (id, flier) => {
  test.each(['keyboard', 'touch'])('is landed softly by doing as told, by %s', async (device) => {
    for (const late of [1, 3]) {
      const seat = await sit(id, { device });
      seat.cockpit.choose(flier);
      seat.fly(obedient(device, late));
      expect(seat.flight.telemetry.reason, `${late} late`).toBeNull();
      expect(-seat.flight.touchdown.vy, `${late} late`).toBeLessThan(SOFT_SINK);
    }
  });
});

describe('the way home', () => {
  test('counts the whole of a burn that is made in two goes, and its touch-up', async () => {
    const seat = await sit('eagle-rendezvous');
    const due = seat.fly(warpOn, saying(/^Hold/)).at(-1).now.time;
    seat.hold({ thrust: 1 }, 0.5);
    seat.hold({}, 10);
    seat.hold({ thrust: 1 }, 0.5);
    seat.fly(warpOn, saying(/^Next burn/));
    seat.fly(warping(obedient()), after(due + 200));
    const rows = seat.result().debrief.map((row) => row.split(/[|\s]/));
    expect(rows.map(([name]) => name)).toEqual(['Chase', 'Touch-up']);
    expect(Number(rows[0][2]) + Number(rows[1][2])).toBeCloseTo(seat.flight.deltaV, 0.6);
  });

  test('gives a docking its own figures, in the debrief and in the replay', async () => {
    const seat = await sit('eagle-docking');
    seat.fly(obedient());
    const { debrief } = seat.result();
    expect(debrief.map((row) => row.split('|')[0]).join()).toBe(
      'Docking,Docked,Speed,Sliding,Off centre,Tilt,Docking,Gentle, centred,Fuel saved,Score',
    );

    const { view, locale, flight } = await sit('eagle-rendezvous');
    const [range] = view.readouts(locale, flight.telemetry, flight.setup);
    expect(range).toMatchObject({
      label: 'AWAY',
      value: expect.stringMatching(/^62\./),
      unit: 'km',
    });
    const command = { throttle: 0, turn: 0, push: 0.5, side: -1 };
    expect(view.bars(locale).map(({ read }) => read(command))).toEqual([0.5, -1]);
  });

  test('warns within ten seconds that an untouched docking is drifting, until that is mended', async () => {
    const seat = await sit('eagle-docking');
    const warned = seat.fly(handsOff, ({ prompt }) => prompt.urgent).at(-1);
    expect(warned).toMatchObject({ says: 'Drifting away! Go forward: press →.', offerRetry: true });
    expect(warned.now.time).toBeLessThan(10);
    expect(seat.fly(obedient(), after(15)).at(-1).offerRetry).toBe(false);
  });
});

describe('the buttons', () => {
  test('open as who flies and Go, with the rest one press away', async () => {
    const { look } = await sit('eagle-low-gate');
    expect(labels(look(true))).toEqual(['Land it', 'Go']);
    press(look(true), 'Land it');
    expect(labels(look(true))).toEqual(['Watch', 'Fly it', 'Land it', '‹Aim', 'Aim›', 'Go']);
    press(look(true), 'Fly it');
    expect(labels(look(true))).toEqual(['Fly it', 'Go']);
    expect(labels(look())).toEqual(['Fly it', '‹Aim', 'Aim›']);
  });

  test('open by themselves when it is time to take over', async () => {
    const seat = await sit('eagle-high-gate');
    const screens = seat.fly(warpOn, saying(/take over/));
    expect([labels(screens.at(-2)), labels(screens.at(-1))]).toEqual([
      expect.not.arrayContaining(['Land it']),
      expect.arrayContaining(['Land it']),
    ]);
  });
});
