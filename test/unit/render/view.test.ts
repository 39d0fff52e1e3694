import { expect, test } from 'vitest';
import { matrixBetween } from '../../../src/render/backdrop/ground.ts';
import { project, unproject, visibleSpan, type View } from '../../../src/render/view.ts';
import { SCREENS } from './scenes.ts';

const MOON = 1_737_400;
const flat: View = {
  x: 9e6,
  height: 20,
  anchor: { x: 400, y: 100 },
  scale: 8,
  radius: 0,
  ...SCREENS[1]!,
};
const round = { ...flat, radius: MOON };

test('right is right and up is up', () => {
  expect(project(flat, flat.x + 10, 25)).toEqual({ x: 480, y: 60 });
});

test('close up, the Moon is flat to a twentieth of a pixel', () => {
  const [bent, straight] = [project(round, flat.x + 50, 0), project(flat, flat.x + 50, 0)];
  expect(Math.hypot(bent.x - straight.x, bent.y - straight.y)).toBeLessThan(0.05);
});

test('half way round the Moon is straight below, a diameter away', () => {
  const { x, y } = project({ ...round, height: 0, scale: 1e-4 }, round.x + Math.PI * MOON, 0);
  expect(x).toBeCloseTo(400);
  expect(y).toBeCloseTo(100 + 2 * MOON * 1e-4);
});

test.each([flat, { ...round, scale: 5e-4 }])(
  'the visible span ends at the sides of the screen',
  (view) => {
    const { from, to } = visibleSpan(view);
    expect(project(view, from, 0).x).toBeCloseTo(0);
    expect(project(view, to, 0).x).toBeCloseTo(view.screen.width);
  },
);

test.each([0, MOON])(
  'a picture moved from one view to another lands where it belongs',
  (radius) => {
    const from = { ...flat, radius, scale: 2e-4 };
    const to = { ...from, x: from.x + 3e5, height: 9000, scale: 3e-4, anchor: { x: 350, y: 80 } };
    const [a, b, c, d, e, f] = matrixBetween(from, to);
    const { x, y } = project(from, from.x - 7e5, 500);
    const wanted = project(to, from.x - 7e5, 500);
    expect(a * x + c * y + e).toBeCloseTo(wanted.x);
    expect(b * x + d * y + f).toBeCloseTo(wanted.y);
  },
);

test.each([flat, { ...round, scale: 5e-4 }])(
  'a pixel shows the place that projects to it',
  (view) => {
    const { x, height } = unproject(view, 700, 300);
    expect(project(view, x, height)).toEqual({ x: expect.closeTo(700), y: expect.closeTo(300) });
  },
);
