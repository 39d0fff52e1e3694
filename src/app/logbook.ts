// The page's one logbook, and the notices when storage fails.

import { more } from '../i18n/text.ts';
import { foundUnreadable } from '../storage/local.ts';
import { openLogbook, type Logbook, type Problem } from '../storage/logbook.ts';
import { notify } from '../ui/notices.ts';

let opening: Promise<Logbook> | undefined;
let told: Problem | null = null;
let toldOfLocal = false;

export async function withLogbook<Result>(
  job: (logbook: Logbook) => Promise<Result>,
): Promise<Result> {
  const logbook = await (opening ??= openLogbook());
  const result = await job(logbook);
  const problem = logbook.problem();
  if (problem && problem !== told) notify('storage', more.storage[problem]);
  told = problem;
  if (foundUnreadable && !toldOfLocal) notify('local', more.storage.local);
  toldOfLocal = foundUnreadable;
  return result;
}
