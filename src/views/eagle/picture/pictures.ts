// What Eagle's flights add to the ordinary picture.

import { SITE_RADIUS } from '../../../modes/eagle/history.ts';
import type { Picture } from '../../../render/scene.ts';
import { shortestWay } from '../../../sim/maths.ts';
import { homeward } from './homeward.ts';
import { rendezvousFraming } from './rendezvous-camera.ts';
import { drawRendezvous } from './rendezvous.ts';
import { tranquilityBase } from './tranquility-base.ts';

export const DESCENT_PICTURE: Picture = {
  ending(scene, lander) {
    const miss = Math.abs(shortestWay(scene.targetX, lander.x, scene.terrain.width));
    return miss < SITE_RADIUS ? tranquilityBase(scene, lander) : null;
  },
};

export const HOME_PICTURE: Picture = {
  framing: rendezvousFraming,
  draw: drawRendezvous,
  ending: homeward,
};
