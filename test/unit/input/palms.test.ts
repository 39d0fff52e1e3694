// Away from the flight's controls, a finger does the same with palms on the glass as alone.

import { afterEach, expect, it, vi } from 'vitest';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createDraft } from '../../../src/screens/editor/draft.ts';
import { listenToPointers } from '../../../src/screens/editor/pointers.ts';
import { plainSetup } from '../../../src/screens/editor/presets.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { makeSite } from '../../../src/sites/site.ts';
import { watchTouches } from '../../../src/ui/touches.ts';
import { createGlass, PALM, SCREEN, wander } from './glass.ts';

afterEach(() => vi.unstubAllGlobals());

const anywhere = (random) => [random.between(0, SCREEN.width), random.between(0, SCREEN.height)];
const pick = (random, list) => list[Math.floor(random.between(0, list.length))];

/** Palms that land, wander and lift, each time that the function returned is called. */
function restlessPalms(glass, seed, targets, most) {
  const random = createRandom(seed);
  const palms = new Set();
  return () => {
    const palm = pick(random, [...palms]);
    if (!palm || (palms.size < most && random.between(0, 1) < 0.4))
      palms.add(glass.land(...anywhere(random), random.between(80, 250), pick(random, targets)));
    else if (random.between(0, 1) < 0.7) wander(glass, palm, random);
    else if (palms.delete(palm)) glass.lift(palm);
  };
}

/** One finger's tap or drag. `meanwhile` is called after each of its moves. */
function gesture(glass, random, target, meanwhile) {
  const finger = glass.land(...anywhere(random), random.between(1, 79), target);
  meanwhile();
  for (let moves = pick(random, [0, 4]); moves > 0; moves--) {
    glass.move(finger, finger.x + random.between(-60, 60), finger.y + random.between(-60, 60));
    meanwhile();
  }
  glass.lift(finger);
}

function editor(tool) {
  const glass = createGlass();
  const game = { locale: { text }, notices: { show() {} } };
  const draft = createDraft(game, makeSite({ title: 'A', briefing: 'B' }, plainSetup()), null);
  const camera = { x: draft.setup.targetX, y: draft.setup.terrain.base, scale: 3 };
  const state = { game, draft, camera, tool, selected: null, redraw() {}, commit() {} };
  listenToPointers(Object.assign(glass.zone, { focus() {}, setPointerCapture() {} }), state);
  return { glass, result: () => ({ setup: draft.setup, camera: state.camera }) };
}

it.each(['move', 'ground', 'pad'])(
  "palms change nothing that the editor's %s tool does",
  (tool) => {
    function edit(seed, hasPalms) {
      const { glass, result } = editor(tool);
      const random = createRandom(seed);
      const palms = hasPalms ? restlessPalms(glass, seed + 1000, [glass.zone], 4) : () => {};
      for (let count = 0; count < 6; count++) {
        palms();
        gesture(glass, random, glass.zone, palms);
      }
      return result();
    }
    for (let seed = 1; seed <= 30; seed++) {
      const alone = edit(seed, false);
      expect(alone).not.toEqual(editor(tool).result());
      expect(edit(seed, true), `seed ${seed}`).toEqual(alone);
    }
  },
);

it('in the editor, a touch that spreads into a palm draws nothing, and no touch ends a long stroke', () => {
  const { glass, result } = editor('ground');
  const before = result();
  const palm = glass.land(100, 100);
  glass.move(palm, 120, 100);
  glass.move(Object.assign(palm, { size: PALM }), 200, 100);
  expect(result()).toEqual(before);

  const finger = glass.land(300, 100);
  glass.move(finger, 400, 100);
  const halfway = result();
  glass.land(800, 380);
  glass.move(finger, 500, 100);
  expect(result().setup).not.toEqual(halfway.setup);
  expect(result().camera).toEqual(before.camera);
});

/** A button and a slider in a list that scrolls. Each notes in `log` what is done to it. */
function menu() {
  const log = [];
  const list = { scrollHeight: 2, clientHeight: 1, scrollBy: (_, by) => log.push(['scroll', by]) };
  class Control {
    parentElement = list;
    closest = () => this;
    matches = () => false;
    getClientRects = () => [SCREEN];
    dispatchEvent = ({ type }) => log.push([type, this.valueAsNumber]);
  }
  class Slider extends Control {
    type = 'range';
    min = '0';
    max = '100';
    getBoundingClientRect = () => ({ left: 0, width: SCREEN.width });
  }
  vi.stubGlobal('HTMLInputElement', Slider);
  vi.stubGlobal('HTMLSelectElement', Map);
  vi.stubGlobal('MouseEvent', Event);
  vi.stubGlobal('getComputedStyle', () => ({ overflowY: 'auto' }));
  const glass = createGlass();
  watchTouches(() => false);
  return { glass, log, targets: [new Control(), new Slider()] };
}

it('in a menu, restless palms press, slide and scroll nothing, and stop no finger from doing so', () => {
  function use(seed, areRestless) {
    const { glass, log, targets } = menu();
    const random = createRandom(seed);
    // Alone, a finger is served by the browser.
    glass.land(0, 0, PALM, targets[0]);
    const palms = areRestless ? restlessPalms(glass, seed + 1000, targets, 3) : () => {};
    for (let count = 0; count < 6; count++) gesture(glass, random, pick(random, targets), palms);
    return log;
  }
  const kinds = new Set();
  for (let seed = 1; seed <= 200; seed++) {
    const calm = use(seed, false);
    expect(use(seed, true), `seed ${seed}`).toEqual(calm);
    for (const [kind] of calm) kinds.add(kind);
  }
  expect(kinds).toEqual(new Set(['click', 'input', 'scroll']));
});
