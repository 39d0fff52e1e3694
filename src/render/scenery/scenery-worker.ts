// Paints the scenery off the main thread, since lighting it pixel by pixel is slow.

import { paintDust } from './dust.ts';
import { paintMoon } from './globe.ts';
import { paintGround } from './ground.ts';
import { paintHills } from './hills.ts';
import type { PaintJob } from './jobs.ts';
import { paintEarth, paintStars } from './sky.ts';

function paint(job: PaintJob): OffscreenCanvas {
  switch (job.kind) {
    case 'ground':
      return paintGround(job);
    case 'hills':
      return paintHills(job.region, job.range);
    case 'stars':
      return paintStars(job.screen, job.ratio);
    case 'earth':
      return paintEarth(job.phase, job.pixels);
    case 'moon':
      return paintMoon();
    case 'dust':
      return paintDust();
  }
}

addEventListener('message', ({ data: job }: MessageEvent<PaintJob>) => {
  const picture = paint(job).transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
