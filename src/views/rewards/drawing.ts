// Turns the game's vector art into SVG, for the patches, the paints and the finale.

import { artOf, type Paint, type SvgPath } from '../../render/craft/art.ts';
import { LUNAR_MODULE, type Vehicle } from '../../sim/vehicle.ts';
import { svg } from '../../ui/dom.ts';

/** Paths and groups, from the back to the front. */
export type Drawing = (SvgPath | Group)[];

interface Group {
  transform: string;
  parts: Drawing;
}

/** `turn` is in degrees, clockwise. */
export function placed(parts: Drawing, x: number, y: number, scale = 1, turn = 0): Group {
  return { transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})`, parts };
}

const FLAME: Drawing = [
  ['M-.8.6Q-1.9-2 0-6.5 1.9-2 .8.6', '#ff9a3c'],
  ['M-.5.6Q-.9-1 0-3.6.9-1 .5.6', '#fff3c0'],
];

/** In metres from the centre of its base, with y down as SVG has it. */
export function craft(look?: Vehicle['look'], isBurning = false): Drawing {
  const { legs, body, base = 0 } = artOf({ ...LUNAR_MODULE, look });
  const paths = [...legs, ...body].flatMap((part) => part.paths);
  const parts = [...(isBurning ? FLAME : []), ...paths];
  return [{ transform: `translate(0 ${base}) scale(1 -1)`, parts }];
}

export function toSvg(drawing: Drawing, paint?: Paint): SVGElement[] {
  return drawing.map((part) => {
    if ('parts' in part)
      return svg('g', { transform: part.transform }, ...toSvg(part.parts, paint));
    const [d, own, width] = part;
    const colour = paint?.(own) ?? own;
    const stroked = { fill: 'none', stroke: colour, 'stroke-width': width };
    return svg('path', { d, ...(width ? stroked : { fill: colour }) });
  });
}
