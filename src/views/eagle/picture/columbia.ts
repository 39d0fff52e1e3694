// Vector art of Columbia, in metres from the tip of its probe with y up.

import { BLACK, GREY, SHADE, SILVER, WHITE, type SvgPath } from '../../../render/craft/art.ts';

export const COLUMBIA_ART: SvgPath[] = [
  // The engine's bell.
  ['M8.2 .5Q9.4 1.05 11 1.25V-1.25Q9.4-1.05 8.2-.5', '#24262c'],
  ['M8.2 .5Q9.4 1.05 11 1.25V.35L8.2 .1', '#565a66'],
  ['M9.3 .88V-.88M10.2 1.12V-1.12', '#7a5016', 0.07],
  ['M8.1 1.7 8.55 1.1V-1.1L8.1-1.7', '#a06c1c'],
  // The service module: a drum in four bands of light, with white radiators.
  ['M3.4 1.95H8.2V-1.95H3.4', SHADE],
  ['M3.4 1.95H8.2V-1.2H3.4', GREY],
  ['M3.4 1.95H8.2V-.3H3.4', SILVER],
  ['M3.4 1.7H8.2V.9H3.4', '#dfe0e2'],
  ['M3.55 1.9h.55v-.7h-.55M3.55 1h.55V.2h-.55M3.55 0h.55v-.8h-.55M6.4 1.8H8V.1H6.4', WHITE],
  ['M3.55-1h.55v-.8h-.55M6.4-.5H8V-1.7H6.4', '#8b8e96'],
  ['M6.4 1.45H8M6.4 1.1H8M6.4 .75H8M6.4 .4H8M4.3 1.95V-1.95M6.2 1.95V-1.95', '#0003', 0.04],
  ['M4.9 .75h.8v.5h-.8', WHITE],
  ['M4.9 .83h.8m0 .17h-.8m0 .17h.8', '#c23b34', 0.08],
  ['M4.9 1h.35v.25h-.35', '#27408b'],
  // Its thrusters, in fours.
  ['M4.75 1.95h.6v.3h-.6M4.75-1.95h.6v-.3h-.6M4.8-.2h.5v.4h-.5', GREY],
  ['M4.45 2.12h1.2M4.45-2.12h1.2M4.5 0h1.1M5.05 .5v-1', '#d9a238', 0.13],
  // The four dishes that talk to the Earth.
  ['M8.2-1.7 9-2.9', SILVER, 0.09],
  [
    'M8.3-2.9a.36.36 0 1 1 0 .01M9-2.6a.36.36 0 1 1 0 .01M8.6-3.55a.36.36 0 1 1 0 .01M9.3-3.25a.36.36 0 1 1 0 .01',
    '#cfd0d1',
  ],
  // The command module, which is a mirror: sky above and Moon below.
  ['M.45 .45 3.1 1.95Q3.4 1.95 3.4 1.7V-1.7Q3.4-1.95 3.1-1.95L.45-.45', '#8d8a85'],
  ['M.45 .45 3.1 1.95H3.4V-.7L.45-.15', '#2b303b'],
  ['M.45 .45 3.1 1.95H3.4V.55L.45 .1', '#c9ced8'],
  ['M.45 .36 3.4 1.6V1.1L.45 .24', '#fff'],
  ['M1.75 .5l.45.12v.36l-.45-.2M2.1-.45h.4v.35h-.4', BLACK],
  ['M1.5-.2 2.8-.5V.4L1.5 .15z', SILVER, 0.04],
  ['M3.3 1.95V-1.95', '#7a5016', 0.16],
  ['M.3 .45H.55V-.45H.3', '#d9a238'],
  ['M0 0 .35 .3M0 0 .35-.3M0 0H.35', WHITE, 0.08],
];
