// The small picture on each mode's tile: flat shapes on an 80 by 48 grid.

import type { ModeId } from '../modes/modes.ts';
import { svg } from '../ui/dom.ts';

type Shape = [fill: string, path: string, transform?: string];

const DUST = '#b9b8b0';
const SHADE = '#8b8a86';
const WHITE = '#f1eee4';
const PLAIN: Shape = [DUST, 'M0 41q40-7 80 0v7H0z'];
const STARS: Shape = ['#fff9', 'M9 22h1v1H9zM21 9h1v1h-1zM63 7h1v1h-1zM72 24h1v1h-1z'];

const sky = (colour: string): Shape[] => [[colour, 'M0 0h80v48H0z'], STARS];
const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0`;
const flame = (at: string): Shape => ['#ffc36b', 'M-2-4h4L0 8z', at];
/** Its feet are at the origin. */
const lander = (at: string): Shape[] => [
  [WHITE, 'M-4.5-9v-4L-2-16h4l2.5 3v4z', at],
  [SHADE, 'M.5-16H2l2.5 3v4h-4zM-7-13h2.5v1.2H-7zM7-13H4.5v1.2H7zM-1.2-4h2.4L2-2h-4z', at],
  ['#1c2238', 'M-3.2-13.4h2.2v2.2zM-1-11h2v2h-2z', at],
  ['#e6b043', 'M-6-9H6v2L9.5-1H11v1H7.5v-1H8L5.5-4h-11L-8-1h.5v1H-11v-1h1.5L-6-7z', at],
  ['#a8761f', 'M2-9h4v5H2z', at],
];

const LEANING = 'translate(36 24) rotate(18)';
const HOVERING = 'translate(40 26) scale(1.2)';

const PICTURES: Partial<Record<ModeId, Shape[]>> = {
  campaign: [
    ...sky('#1b3a86'),
    [DUST, disc(40, 62, 34)],
    [SHADE, disc(29, 41, 4) + disc(46, 36, 2.5) + disc(54, 45, 3.5)],
    [WHITE, 'M37 10h15v10H38.2v10H37z'],
    ['#d2483f', 'M38.2 10H52v2H38.2zm0 4H52v2H38.2zm0 4H52v2H38.2z'],
    ['#10235a', 'M38.2 10h6v6h-6z'],
  ],
  classic: [
    ...sky('#7c3a17'),
    [DUST, 'M0 33l9-9 9 13 7-3 11 9h22l9-19 6 7 7-3v20H0z'],
    ['#8fe8a6', 'M37 41h20v2H37z'],
    flame(LEANING),
    ...lander(LEANING),
  ],
  eagle: [...sky('#3d2a73'), PLAIN, ...lander('translate(40 40) scale(1.9)')],
};
const ANY_OTHER = [...sky('#2c4a34'), PLAIN, flame(HOVERING), ...lander(HOVERING)];

export function tilePicture(mode: ModeId): SVGElement {
  return svg(
    'svg',
    { viewBox: '0 0 80 48', preserveAspectRatio: 'xMidYMid slice', 'aria-hidden': 'true' },
    ...(PICTURES[mode] ?? ANY_OTHER).map(([fill, d, transform]) =>
      svg('path', { fill, d, transform }),
    ),
  );
}
