// Draws the flight off the main thread. flight-layer.ts is the page's end of it.

import typeface from '@fontsource/jost/files/jost-latin-500-normal.woff2?url';
import { createTerrain } from '../sim/terrain.ts';
import { forgetCached } from './cache.ts';
import { required, type Pen } from './canvas.ts';
import type { Craft } from './craft/craft.ts';
import { drawFlight } from './flight.ts';
import type { Moment } from './moment.ts';
import type { Frame } from './scene.ts';

/** What to draw. The path stands apart from its frame, since it is long and seldom changes. */
export interface Job extends Moment, Pick<Frame, 'path'> {
  ratio: number;
  craft: Craft;
}

/** It is `ready` for its first job, has `drawn` one, or has a blank canvas that was lost and `restored`. */
export type Answer = 'ready' | 'drawn' | 'restored';

/** A worker has typefaces of its own. */
declare const fonts: FontFaceSet;

const answer: (word: Answer) => void = postMessage;

function takeJobs(pen: Pen): void {
  const job = {} as Job;
  // Each message holds only what has changed, and no message can hold a terrain's functions.
  addEventListener('message', ({ data }: MessageEvent<Partial<Job>>) => {
    if (data.scene) data.scene.terrain = createTerrain(data.scene.recipe);
    Object.assign(job, data);
    job.frame.path = job.path;
    drawFlight(pen, job.ratio, job, job.craft);
    answer('drawn');
  });
}

async function start({ data: canvas }: MessageEvent<OffscreenCanvas>): Promise<void> {
  takeJobs(required(canvas.getContext('2d')));
  canvas.addEventListener('contextrestored', () => {
    forgetCached();
    answer('restored');
  });
  fonts.add(await new FontFace('Jost', `url(${typeface})`, { weight: '500' }).load());
  answer('ready');
}

addEventListener('message', (event) => void start(event).catch(reportError), { once: true });
