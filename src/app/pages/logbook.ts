// #/logbook

import { number } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import { pickFile, readFile, saveFile } from '../../platform/files.ts';
import { MAX_LOGBOOK_BYTES } from '../../storage/logbook-file.ts';
import { notify } from '../../ui/notices.ts';
import { showPage } from '../../ui/page.ts';
import { logbookSections, type LogbookActions } from '../../ui/screens/logbook.ts';
import { showBackdrop } from '../backdrop.ts';
import { asDeadEnd } from '../links.ts';
import { withLogbook } from '../logbook.ts';
import { backToTitle, DeadEnd, goTo, type Opener } from '../navigation.ts';
import { openFile } from './recording.ts';

const PAGE_LENGTH = 20;

const actions: LogbookActions = {
  older: (before) => withLogbook((logbook) => logbook.recent(PAGE_LENGTH, before)),
  keep: (id, kept) => withLogbook((logbook) => logbook.keep(id, kept)),
  async watch(id) {
    const link = await withLogbook((logbook) => logbook.recordingOf(id));
    goTo(`#/replay/${link ?? ''}`);
  },
  async exportAll() {
    saveFile('apollo11-logbook.json', await withLogbook((logbook) => logbook.exportFile()));
  },
  importFile: () => pickFile((file) => void importLogbook(file)),
  openRecording: () => pickFile(openFile),
};

export async function load(): Promise<Opener> {
  const summary = await withLogbook((logbook) => logbook.summary());
  const latest = await actions.older();
  return (game) => {
    showPage(more.logbook.title, backToTitle, ...logbookSections(summary, latest, actions));
    showBackdrop(game);
    return {};
  };
}

async function importLogbook(file: File): Promise<void> {
  const bytes = await readFile(file, MAX_LOGBOOK_BYTES).catch(() => null);
  if (!bytes) return notify('import', more.refused.unreadable);
  try {
    const { added } = await withLogbook((logbook) => logbook.importFile(bytes));
    notify('import', more.logbook.imported(number(added)));
    if (location.hash === '#/logbook') goTo('#/logbook');
  } catch (error) {
    const refusal = asDeadEnd(error);
    if (!(refusal instanceof DeadEnd)) throw error;
    notify('import', [refusal.message, refusal.detail, more.logbook.unchanged].join(' '));
  }
}
