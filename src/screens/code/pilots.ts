// What can be done with any pilot, from any page: share it, save it as a file, or race it.
// To open one on the code screen, go to its `pilotAddress`.

import { pilotAddress } from '../../exercises/link.ts';
import type { Program } from '../../exercises/program.ts';
import type { Game } from '../../game/game.ts';
import { loadCodeText } from '../../i18n/code-text.ts';
import { missionOf } from '../../modes/modes.ts';
import { raceAddress, withCallSign, withQuery } from '../../navigation/addresses.ts';
import { saveFile } from '../../platform/files.ts';
import { linkOf } from '../../play/links.ts';
import type { Setup } from '../../sim/setup.ts';
import { offerCallSign, shareLines } from '../sharing.ts';
import { runPilot } from './run-pilot.ts';
import { faultText } from './wording.ts';

interface Sending {
  /** The call sign of whoever wrote it, if that is not the player. */
  by?: string | undefined;
  /** Where a question, or a link to copy by hand, is shown. */
  holder?: HTMLElement;
}

export function sharePilot(game: Game, program: Program, { by, holder }: Sending = {}): void {
  function send(): Promise<void> {
    const whole = withCallSign(pilotAddress(program), by ?? game.settings.current.callSign);
    const heading = [game.locale.text.name, program.name].filter(Boolean).join(' · ');
    return shareLines(game, { lines: [heading], whole }, holder);
  }
  if (by === undefined) offerCallSign(game, send, holder);
  else void send();
}

/** Its name tells a teacher whose it is, and its ending has Node read it as a module in any project. */
export function savePilotFile({ settings }: Game, { name, source }: Program): void {
  const stem = [settings.current.callSign, name].filter(Boolean).join(' ') || 'pilot';
  saveFile(`${stem}.mjs`, new Blob([source], { type: 'text/javascript' }));
}

/** Has the pilot fly the setup, and then gives the player the same flight against its ghost. */
export async function racePilot(
  game: Game,
  source: string,
  setup: Setup,
  signal: AbortSignal,
): Promise<void> {
  const job = { source, setups: [setup], maxTime: missionOf(setup).timeLimit, isWatched: true };
  const [run, words] = await Promise.all([runPilot(job, signal), loadCodeText(game.locale)]);
  if (!run) return;
  const script = run.trials[0]?.script;
  const code = script && linkOf({ ...script, label: game.locale.siteLabel?.(setup.mission) });
  if (code) return game.router.go(withQuery(raceAddress(code), { ghost: 'pilot' }));
  const why = run.fault
    ? faultText({ ...game.locale, words }, run.fault).replaceAll('`', '')
    : game.locale.text.refused['too-long'];
  game.notices.show('ghost', why);
}
