// #/missions

import { more } from '../../i18n/text.ts';
import { showPage } from '../../ui/page.ts';
import { missionSections } from '../../ui/screens/missions.ts';
import { showBackdrop } from '../backdrop.ts';
import { withLogbook } from '../logbook.ts';
import { backToTitle, flightAddress, type Opener } from '../navigation.ts';

export async function load(): Promise<Opener> {
  const summary = await withLogbook((logbook) => logbook.summary());
  return (game) => {
    showPage(more.list.title, backToTitle, ...missionSections(summary, flightAddress));
    showBackdrop(game);
    return {};
  };
}
