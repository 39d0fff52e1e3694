// Paints the scenery off the main thread, since lighting it pixel by pixel is slow.

import { paintDust } from './dust.ts';
import { paintMoon } from './globe.ts';
import { paintGround } from './ground.ts';
import { paintHills } from './hills.ts';
import type { Order } from './orders.ts';
import { paintEarth, paintStars } from './sky.ts';

function paint(order: Order): OffscreenCanvas {
  switch (order.kind) {
    case 'ground':
      return paintGround(order);
    case 'hills':
      return paintHills(order.site, order.range);
    case 'stars':
      return paintStars(order.screen, order.ratio);
    case 'earth':
      return paintEarth(order.phase);
    case 'moon':
      return paintMoon();
    case 'dust':
      return paintDust();
  }
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  const picture = paint(order).transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
