// Eagle's view: a cockpit for the descent and one for the way home, with their endings and debriefs.

import './buttons.css';
import './ending.css';
import './radio.css';
import { PILOTS } from '../../modes/pilots.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { spaceOf } from '../../sim/docking/capture.ts';
import { chaptersPage } from './chapters.ts';
import { eagleCockpit } from './cockpit.ts';
import { descentChart, descentTable, homeTable, dockedEnding, landedEnding } from './debrief.ts';
import { dockingReadouts, dockingVerdict } from './docking.ts';
import { homeCockpit } from './home-cockpit.ts';
import { rendezvousFraming } from './picture/rendezvous-camera.ts';
import { drawRendezvous } from './picture/rendezvous.ts';

const homeView: ModeView = {
  cockpit: homeCockpit,
  endsInSpace: true,
  picture: { framing: rendezvousFraming, draw: drawRendezvous },
  autopilot: PILOTS.auto,
  readouts: (locale, now, setup) => dockingReadouts(locale, now, spaceOf(setup)),
  headline: ({ text }, { telemetry }) =>
    telemetry.status === 'landed' ? text.result.headline.docked : null,
  verdict: dockingVerdict,
  ending: dockedEnding,
  debrief: (locale, recording) => [homeTable(locale, recording)],
};

export const view: ModeView = {
  cockpit: eagleCockpit,
  variant: (setup) => setup.other && homeView,
  autopilot: PILOTS.auto,
  ending: landedEnding,
  debrief(locale, recording) {
    if (recording.setup.mission === 'eagle-school') return [];
    return [descentChart(locale, recording), descentTable(locale, recording)];
  },
  page: (game) => Promise.resolve(chaptersPage(game)),
};
