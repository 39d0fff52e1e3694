// Building SVG elements.

import { fill, type Attributes, type Child } from './dom.ts';

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}
