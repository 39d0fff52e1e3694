// The campaign on screen: its missions are listed by site, each under its skyline.

import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { ModeView } from '../mode-view.ts';
import { CAMPAIGN } from './rules.ts';
import { skyline } from './view/skyline.ts';

export const view: ModeView = {
  cockpit: standardCockpit,
  sections: ({ locale }) =>
    Object.entries(locale.text.sites).map(([site, words]) => {
      const missions = CAMPAIGN.filter((mission) => mission.site === site);
      return { ...words, missions, picture: skyline(missions.map(({ setup }) => setup(1))) };
    }),
};
