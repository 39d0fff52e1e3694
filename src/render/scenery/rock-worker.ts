// Paints ground that has rock. It is a worker of its own, so that only a flight with rock downloads it.

import { required } from '../canvas.ts';
import { rimOf } from '../profile.ts';
import { paintGround } from './ground.ts';
import type { GroundJob } from './jobs.ts';
import { addRock } from './rock.ts';

addEventListener('message', ({ data: job }: MessageEvent<GroundJob>) => {
  const canvas = paintGround(job);
  const rim = rimOf(job.outline, job.view);
  if (job.rock) addRock(required(canvas.getContext('2d')), job, job.rock, rim);
  const picture = canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
