// Keeps a layer hung with the picture that it should have, as the worker delivers them.

import { fadeIn, hang, type Layer } from '../layers.ts';
import type { Painter } from '../painter.ts';
import type { Order } from '../scenery/orders.ts';

/** What every part of the backdrop works with. */
export interface Studio {
  paint: Painter;
  /** Puts every layer in its place again, when a picture has come and no frame may follow. */
  rearrange: () => void;
}

/** Call the function returned on every frame. The layer is blank until its picture has come. */
export function createEasel({ paint, rearrange }: Studio, layer: Layer): (order: Order) => void {
  let wanted = '';
  return (order) => {
    const name = JSON.stringify(order);
    if (name === wanted) return;
    wanted = name;
    hang(layer, null);
    paint(order, (picture) => {
      if (name !== wanted) return picture.close();
      hang(layer, picture);
      fadeIn(layer);
      rearrange();
    });
  };
}
