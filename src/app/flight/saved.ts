// The offer to go back to a long flight that was left in the air.

import { text } from '../../i18n/text.ts';
import { savedFlight } from '../../storage/local-progress.ts';
import { dismiss, notify } from '../../ui/notices.ts';
import { goTo } from '../navigation.ts';

export function offerToResume(): void {
  const offer = { label: text.pause.resume, accept: () => goTo('#/resume') };
  if (savedFlight.read()) notify('resume', text.leftInTheAir, offer);
  else dismiss('resume');
}
