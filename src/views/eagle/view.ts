// Eagle's view: a cockpit for the descent and one for the way home, with their endings and debriefs.

import './panel.css';
import './radio.css';
import { PILOTS } from '../../modes/pilots.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { chaptersPage } from './chapters.ts';
import { eagleCockpit } from './cockpit.ts';
import { descentDebrief, dockedEnding, homeDebrief, landedEnding } from './debrief.ts';
import { dockingVerdict } from './docking.ts';
import { homeCockpit } from './home-cockpit.ts';
import { DESCENT_PICTURE, HOME_PICTURE } from './picture/pictures.ts';
import { homeReadouts } from './readouts.ts';
import { eagleWords } from './words.ts';

const homeView: ModeView = {
  cockpit: homeCockpit,
  endsInSpace: true,
  picture: HOME_PICTURE,
  autopilot: PILOTS.auto,
  readouts: homeReadouts,
  bars(locale) {
    const { jets } = eagleWords(locale).home;
    return [
      { label: jets.push, isCentred: true, read: ({ throttle, push = 0 }) => throttle || push },
      { label: jets.side, isCentred: true, read: ({ side = 0 }) => side },
    ];
  },
  headline: ({ text }, { telemetry }) =>
    telemetry.status === 'landed' ? text.result.headline.docked : null,
  verdict: dockingVerdict,
  ending: dockedEnding,
  debrief: homeDebrief,
  scoreNames(locale) {
    const { burns, gentle } = eagleWords(locale).home;
    return { landing: burns.docking, touchdown: gentle };
  },
};

export const view: ModeView = {
  cockpit: eagleCockpit,
  hasFlightDirector: true,
  picture: DESCENT_PICTURE,
  variant(setup) {
    if (setup.other) return homeView;
    // A lesson's landing is not the first on the Moon.
    return setup.mission === 'eagle-school' ? { ...view, picture: {} } : undefined;
  },
  autopilot: PILOTS.auto,
  ending: landedEnding,
  debrief: descentDebrief,
  page: (game) => Promise.resolve(chaptersPage(game)),
};
