// What a first visit downloads, gzipped.

import { PORTRAIT, test } from '../support/game.ts';
import { firstFlightKb, MOST_KB, offlineInstallKb } from '../support/size.ts';
import { report, sideBySide } from './builds.ts';

const ENGLISH = 'All that a first flight loads, kB';
const CHINESE = 'The same in Chinese, kB';
const INSTALL = 'The offline install, kB';

test('downloads', async ({ browser }) => {
  const figures = await sideBySide(1, async (site) => {
    async function weigh(visit, options) {
      site.sent.length = 0;
      const page = await browser.newPage({ ...PORTRAIT, ...options });
      return visit(page, site).finally(() => page.close());
    }
    return {
      [ENGLISH]: await weigh(firstFlightKb, { serviceWorkers: 'block' }),
      [CHINESE]: await weigh(firstFlightKb, { serviceWorkers: 'block', locale: 'zh-CN' }),
      [INSTALL]: await weigh(offlineInstallKb, {}),
    };
  });
  report(figures, {
    [ENGLISH]: { required: MOST_KB.firstFlight },
    [CHINESE]: { required: MOST_KB.firstFlight },
    [INSTALL]: { required: MOST_KB.offlineInstall },
  });
});
