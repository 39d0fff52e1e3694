import { expect, onTestFinished, test, vi } from 'vitest';
import { text as en } from '../../../src/i18n/languages/en/index.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { taskOf } from '../../../src/scoring/stars.ts';
import {
  defaultBriefing,
  firstVersion,
  plainSetup,
  withCraft,
} from '../../../src/screens/editor/presets.ts';
import { handleNear, handlesOn } from '../../../src/screens/editor/handles.ts';
import { fly } from '../../../src/sim/fly.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { startsAtRest } from '../../../src/sim/setup.ts';
import { createTerrain } from '../../../src/sim/terrain.ts';
import {
  add,
  addGoal,
  move,
  remove,
  reorder,
  resize,
  setDelivery,
  withDepots,
  drawGround,
} from '../../../src/sites/edits.ts';
import { setFailure, setWhen } from '../../../src/sites/failure-edits.ts';
import { decodeSiteLink, encodeSiteLink } from '../../../src/sites/link.ts';
import { objectsOn } from '../../../src/sites/objects.ts';
import { ROCK_KINDS } from '../../../src/sites/rock-edits.ts';
import { makeSite } from '../../../src/sites/site.ts';

const START = { kind: 'start', index: 0 } as const;
const plus = (setup, piece, x, y = 90) => add(setup, piece, { x, y }).setup;
const hop = move(plus(plainSetup(), 'pad', 350), START, { x: 352, y: 91 });
const goal = (index) => ({ kind: 'goal', index }) as const;
const pad = (index) => ({ kind: 'pad', index }) as const;

/** How far the end of any pad is from the ground. */
function worstPadGap(setup) {
  const { pads, heightAt } = createTerrain(setup.terrain);
  const gaps = pads.flatMap(({ x, width, height }) =>
    [-1, 1].map((side) => Math.abs(heightAt(x + (side * width) / 2) - height)),
  );
  return Math.max(0, ...gaps);
}

test('the ground follows a line, across the edge of the world too, and is left alone elsewhere', () => {
  const setup = MISSIONS.find(({ id }) => id === 'apollo15-1').setup(1);
  const drawn = drawGround(setup, { x: -40, y: 120 }, { x: 40, y: 160 });
  const [before, after] = [setup, drawn].map(({ terrain }) => createTerrain(terrain));
  for (const x of [-30, 0, 30]) expect(Math.abs(after.heightAt(x) - (140 + x / 2))).toBeLessThan(1);
  for (const x of [60, 250, 740]) expect(after.heightAt(x)).toBe(before.heightAt(x));
});

test.each([
  ['land', plainSetup()],
  ['hop', hop],
  ['tour', addGoal(plus(hop, 'pad', 400), { kind: 'land', pad: 2 }).setup],
  ['cargo', plus(hop, 'load', 400)],
  ['pass', plus(plainSetup(), 'gate', 400, 120)],
])('a few taps make a %s that the autopilot finishes on the first pad', (task, setup) => {
  expect(taskOf(setup)).toBe(task);
  for (const craft of ['lander', 'hopper'] as const) {
    const { status, x } = fly(withCraft(setup, craft), PILOTS.auto, 180).telemetry;
    expect([status, Math.abs(x - 450) < 12]).toEqual(['landed', true]);
  }
});

test('a pad takes with it the craft that stands on it, and its goals when it goes', () => {
  expect(move(hop, { kind: 'pad', index: 1 }, { x: 300, y: 0 }).start).toMatchObject({
    x: 300,
    altitude: 0,
  });
  expect(startsAtRest(remove(hop, { kind: 'pad', index: 1 }))).toBe(false);
  const cargo = withDepots(plus(plus(hop, 'load', 400), 'load', 500), [2, 3]);
  expect(remove(cargo, { kind: 'pad', index: 2 })).toMatchObject({
    goals: [
      { kind: 'load', pad: 2 },
      { kind: 'unload', pad: 0, load: 0 },
    ],
    depots: [2],
  });
});

test('an edit that cannot be done says why', () => {
  expect(add(plainSetup(), 'load', { x: 450, y: 90 })).toBe('needsSecondPad');
  expect(remove(hop, goal(0))).toBe('needsStop');
  expect(remove(withDepots(plainSetup(), [0]), goal(0))).toBe('needsStop');
  const gates = Array(59).fill({ kind: 'gate', x: 400, altitude: 30, size: 16 });
  const full = { ...hop, goals: [{ kind: 'load', pad: 1, mass: 0.1 }, ...gates] };
  expect(setDelivery(full, 0, true)).toBe('full');
  expect(addGoal(full, { kind: 'land', pad: 1 })).toBe('full');
});

test('the last stop stays when a load, its pad or its delivery goes', () => {
  const cargo = plus(plus(plainSetup(), 'gate', 380, 120), 'load', 300);
  expect(cargo.goals.map(({ kind }) => kind)).toEqual(['gate', 'load', 'unload']);
  for (const left of [remove(cargo, goal(1)), remove(cargo, pad(1)), setDelivery(cargo, 1, false)])
    expect([left.goals.at(-1), left.targetX]).toEqual([{ kind: 'land', pad: 0 }, 450]);
});

test('a load that is dragged to its delivery changes places with it', () => {
  expect(move(plus(plainSetup(), 'load', 300), goal(0), { x: 450, y: 90 }).goals).toMatchObject([
    { kind: 'load', pad: 0 },
    { kind: 'unload', pad: 1 },
  ]);
});

test('another craft brings its own handling, and keeps what the maker has set', () => {
  const plain = plainSetup();
  const strong = { ...plain, params: { ...plain.params, enginePower: 4 } };
  expect(withCraft(strong, 'hopper').params).toMatchObject({ enginePower: 4, maxTilt: 55 });
  expect(withCraft(plain, 'hopper').params.enginePower).toBe(3.2);
  expect(withCraft(withCraft(strong, 'hopper'), 'lander')).toEqual(strong);
});

test('a pad stops short of another, and pads from a file that overlap are left alone', () => {
  const slope = drawGround(hop, { x: 300, y: 60 }, { x: 500, y: 160 });
  const near = move(slope, pad(1), { x: 440, y: 0 });
  expect(near.terrain.pads[1].x).toBe(414);
  for (const edited of [near, resize(near, pad(0), 50), plus(slope, 'pad', 460)])
    expect(worstPadGap(edited)).toBe(0);

  const pads = slope.terrain.pads.map((each, index) => ({ ...each, x: 450 + 10 * index }));
  const old = { ...slope, terrain: { ...slope.terrain, pads } };
  expect(worstPadGap(old)).toBeGreaterThan(1);
  expect(resize(plus(old, 'gate', 400, 150), pad(0), 30).terrain.pads).toEqual(pads);
});

test('a briefing promises only what the site has', () => {
  const briefingOf = (id) => firstVersion(en, id).briefing;
  expect(['apollo12-3', 'apollo17-2', 'apollo17-4'].map(briefingOf)).toEqual([
    en.workshop.briefings.land,
    en.workshop.briefings.land,
    en.workshop.briefings.loads,
  ]);
  expect(briefingOf('apollo12-1')).toBe(en.missions['apollo12-1'].brief);
  expect(defaultBriefing(en, remove(plainSetup(), pad(0)))).toBe('Land on flat ground.');
  const fetched = setDelivery(plus(hop, 'load', 400), 0, false);
  expect(defaultBriefing(en, fetched)).toBe('Fetch each load. Land on the pad.');
});

test("a hoop's number is clear of it, and the hoop can be taken by either", () => {
  vi.stubGlobal('innerWidth', 800).stubGlobal('innerHeight', 600);
  onTestFinished(() => void vi.unstubAllGlobals());
  for (const scale of [1, 12]) {
    const handles = handlesOn(plus(hop, 'gate', 400, 200), { x: 400, y: 200, scale });
    const { pixel, grip } = handles.find(({ kind }) => kind === 'goal');
    expect(grip.y - pixel.y).toBeGreaterThan(8 * scale + 11);
    for (const at of [pixel, grip]) expect(handleNear(handles, at)).toMatchObject(goal(0));
  }
});

test('any run of edits leaves a sound site that can be read again', { timeout: 120_000 }, () => {
  const firsts = [plainSetup(), ...MISSIONS.filter(({ par }) => par).map(({ setup }) => setup(1))];
  firsts.forEach((first, seed) => {
    const random = createRandom(seed);
    const pick = (items) => items[Math.floor(random.between(0, items.length))];
    const place = () => ({ x: random.between(-100, 900), y: random.between(-300, 400) });
    // Some missions have pads that are nearer than the editor would put them.
    const mostGap = worstPadGap(first) > 1e-9 ? Infinity : 1e-9;
    let setup = first;
    for (let step = 0; step < 50; step++) {
      const object = pick(objectsOn(setup));
      const isLoad = object.kind === 'goal' && setup.goals[object.index].kind === 'load';
      const edited =
        pick([
          () => add(setup, pick(['pad', 'boulders', 'gate', 'load', ...ROCK_KINDS]), place()).setup,
          () => drawGround(setup, place(), place()),
          () => move(setup, object, place()),
          () => setFailure(setup, 0, pick(['fuelLeak', 'leftTurnShare', 'enginePower', null])),
          () => setup.goals && setWhen(setup, 0, { goal: pick([...setup.goals.keys()]) }),
          () => move(setup, START, object.at),
          () => remove(setup, object),
          () => resize(setup, object, pick([15, 50])),
          () => object.kind === 'goal' && reorder(setup, object.index, pick([-1, 1])),
          () => isLoad && setDelivery(setup, object.index, pick([true, false])),
        ])() || setup;
      if (typeof edited !== 'string') setup = edited;
      const site = makeSite({ title: '', briefing: '', look: 'classic' }, setup);
      expect(decodeSiteLink(encodeSiteLink(site)), `seed ${seed}, step ${step}`).toEqual(site);
      expect(setup.start.altitude > 0 || startsAtRest(setup)).toBe(true);
      expect(worstPadGap(setup), `seed ${seed}, step ${step}`).toBeLessThan(mostGap);
      const idle = setup.goals?.filter(
        ({ pad, load }) => pad >= 0 && pad === setup.goals[load]?.pad,
      );
      expect(idle ?? [], 'a load is delivered to where it lies').toEqual([]);
    }
  });
});
