// Eagle on screen: a cockpit of its own, and a debrief that sets the flight beside 1969's.

import './view/buttons.css';
import type { ModeView } from '../mode-view.ts';
import { guidance } from './guidance/computer.ts';
import { eagleCockpit } from './view/cockpit.ts';
import { descentChart, descentTable, propellantLeft } from './view/debrief.ts';

export const view: ModeView = {
  cockpit: eagleCockpit,
  autopilot: guidance,
  figure: propellantLeft,
  debrief: (locale, recording) => [
    descentChart(locale, recording),
    descentTable(locale, recording),
  ],
};
