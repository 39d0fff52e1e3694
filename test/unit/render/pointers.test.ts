import { expect, test } from 'vitest';
import { follow } from '../../../src/render/camera.ts';
import { pointersOf } from '../../../src/render/overlays/pointers.ts';
import { gapBetween, onGround, type RenderState } from '../../../src/render/state.ts';
import { project, unproject } from '../../../src/render/view.ts';
import { begin, frameOf, OPTIONS as options, SCREENS } from './scenes.ts';

const { screen, clear } = SCREENS[0]!;

/** From just above the ground, some metres to the right of the mission's target. */
function pointersAt(id: string, offset: number, aimOffset?: number, covers = []) {
  const { scene, lander } = begin(id);
  const x = scene.targetX + offset;
  const low = { ...lander, x, vx: 0, altitude: 5, height: scene.terrain.heightAt(x) + 5 };
  const frame = { ...frameOf(low), aimX: aimOffset && scene.targetX + aimOffset };
  return pointersOf({
    scene,
    frame,
    options,
    covers,
    view: follow(null, scene, frame, screen, clear),
  } as RenderState);
}

test('only a pad that is out of sight has an arrow', () => {
  expect(pointersAt('classic', 0).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^×3 \d+\u00a0m$/),
  ]);
});

test('arrows have a line each, in the clear area', () => {
  const [first, second] = pointersAt('classic', 250);
  expect(first).toMatchObject({ side: 1, text: '×1 250\u00a0m', box: { left: clear.left } });
  expect(gapBetween(first.box, second.box)).toBeGreaterThan(0);
  for (const { y } of [first, second]) expect(y > clear.top && y < clear.bottom).toBe(true);
});

test('an arrow points the short way round the world', () => {
  expect(pointersAt('classic', 600)[0]).toMatchObject({
    text: '×1 200\u00a0m',
    box: { right: clear.right },
  });
});

test('with no pads it points to the site, or to an aim point that has been moved', () => {
  expect(pointersAt('eagle-pdi', -900)[0]?.text).toBe('Site 900\u00a0m');
  expect(pointersAt('eagle-pdi', -900, 300)[0]?.text).toBe('Aim 1,200\u00a0m');
});

test('a lone pad goes by its distance alone', () => {
  expect(pointersAt('apollo11-1', 200)[0]?.text).toBe('200\u00a0m');
});

test('a pad that a control covers has an arrow, unless the lander is over it', () => {
  const everywhere = [{ left: 0, top: 0, right: screen.width, bottom: screen.height }];
  expect(pointersAt('apollo11-1', 60)).toEqual([]);
  expect(pointersAt('apollo11-1', 60, undefined, everywhere)).toHaveLength(1);
  expect(pointersAt('apollo11-1', 2, undefined, everywhere)).toEqual([]);
});

test('an arrow points sideways to a place off the side', () => {
  expect(Math.cos(pointersAt('apollo11-1', 200)[0].angle)).toBeCloseTo(-1, 1);
  expect(Math.cos(pointersAt('apollo11-1', -200)[0].angle)).toBeCloseTo(1, 1);
});

function openingOf(id, layout, changes = {}) {
  const { scene, lander } = begin(id);
  const frame = frameOf({ ...lander, ...changes });
  const view = follow(null, scene, frame, layout.screen, layout.clear);
  return { scene, frame, view, options, covers: layout.covers };
}

test('a pad that is too far below has its arrow straight above it, with the whole distance', () => {
  const state = openingOf('apollo15-1', SCREENS[1]);
  const [{ x, angle, text }] = pointersOf(state);
  expect(x).toBeCloseTo(project(state.view, state.scene.targetX, 0).x);
  expect(Math.tan(angle)).toBeCloseTo(108 / 70, 1);
  expect(text).toMatch(/^12[89]\u00a0m$/);
});

test('an arrow to a pad behind a ridge stands above the ridge', () => {
  const state = openingOf('apollo14-4', SCREENS[0]);
  const [{ x, box }] = pointersOf(state);
  expect(box.bottom).toBeLessThan(onGround(state, unproject(state.view, x, 0).x).y);
});

test('the hoop after the next has a bare arrow while it is out of sight', () => {
  expect(pointersOf(openingOf('apollo16-5', SCREENS[0])).map(({ text }) => text)).toEqual(['']);
});
