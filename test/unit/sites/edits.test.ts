import { expect, test } from 'vitest';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { taskOf } from '../../../src/scoring/stars.ts';
import { plainSetup, withCraft } from '../../../src/screens/editor/presets.ts';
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
import { decodeSiteLink, encodeSiteLink } from '../../../src/sites/link.ts';
import { objectsOn } from '../../../src/sites/objects.ts';
import { makeSite } from '../../../src/sites/site.ts';

const START = { kind: 'start', index: 0 } as const;
const plus = (setup, piece, x, y = 90) => add(setup, piece, { x, y }).setup;
const hop = move(plus(plainSetup(), 'pad', 350), START, { x: 352, y: 91 });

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

test('any run of edits leaves a site that can be read again', { timeout: 120_000 }, () => {
  const firsts = [plainSetup(), ...MISSIONS.filter(({ par }) => par).map(({ setup }) => setup(1))];
  firsts.forEach((first, seed) => {
    const random = createRandom(seed);
    const pick = (items) => items[Math.floor(random.between(0, items.length))];
    const place = () => ({ x: random.between(-100, 900), y: random.between(-300, 400) });
    let setup = first;
    for (let step = 0; step < 50; step++) {
      const object = pick(objectsOn(setup));
      const isLoad = object.kind === 'goal' && setup.goals[object.index].kind === 'load';
      setup =
        pick([
          () => add(setup, pick(['pad', 'boulders', 'gate', 'load']), place())?.setup,
          () => drawGround(setup, place(), place()),
          () => move(setup, object, place()),
          () => move(setup, START, object.at),
          () => remove(setup, object),
          () => resize(setup, object, 15),
          () => object.kind === 'goal' && reorder(setup, object.index, pick([-1, 1])),
          () => isLoad && setDelivery(setup, object.index, pick([true, false])),
        ])() || setup;
      const site = makeSite({ title: '', briefing: '', look: 'classic' }, setup);
      expect(decodeSiteLink(encodeSiteLink(site)), `seed ${seed}, step ${step}`).toEqual(site);
      expect(setup.start.altitude > 0 || startsAtRest(setup)).toBe(true);
    }
  });
});
