// Eagle on screen: a cockpit for the way down and one for the way home, and the flight set beside 1969's.

import './view/buttons.css';
import './view/ending.css';
import './view/radio.css';
import type { ModeView } from '../mode-view.ts';
import { PILOTS } from '../pilots.ts';
import { chaptersPage } from './view/chapters.ts';
import { eagleCockpit } from './view/cockpit.ts';
import { descentChart, descentTable, homeTable } from './view/debrief.ts';
import { endingOf } from './view/ending.ts';
import { homeCockpit } from './view/home-cockpit.ts';

export const view: ModeView = {
  cockpit: (game, flight) => (flight.other ? homeCockpit : eagleCockpit)(game, flight),
  autopilot: PILOTS.auto,
  ending: endingOf,
  debrief(locale, recording) {
    if (recording.setup.other) return [homeTable(locale, recording)];
    if (recording.setup.mission === 'eagle-school') return [];
    return [descentChart(locale, recording), descentTable(locale, recording)];
  },
  page: (game) => Promise.resolve(chaptersPage(game)),
};
