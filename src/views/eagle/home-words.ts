// The text for the pilot on the way home: what to do now, and help with the controls.

import { dockingCue, type BurnCue } from '../../modes/eagle/home/cues.ts';
import type { HomeGuidance } from '../../modes/eagle/home/guidance.ts';
import type { CockpitGame, Words } from '../../play/cockpit.ts';
import { howTo } from '../../play/prompts.ts';
import { dockingFigures, relativeTo, spaceOf } from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { keyName } from '../../ui/key-names.ts';
import { missText } from './docking.ts';
import type { Panel, Said } from './panel.ts';
import { eagleWords, type EagleWords } from './words.ts';

/** Seconds. */
const BOUNCE_TOLD = 6;
/** The way to push for each docking cue. */
const WAYS = { faster: 'right', slower: 'left', back: 'left', up: 'up', down: 'down' } as const;

interface State {
  now: Telemetry;
  guidance: HomeGuidance;
  panel: Panel;
  cue: BurnCue | null;
  isDrifting: boolean;
}

function controlNames({
  locale,
  controls,
  settings,
}: CockpitGame): ReturnType<EagleWords['home']['devices']['touch']> {
  const { thrust, left, right, level } = settings.current.keys;
  // A mouse drags the controls on the screen, as a thumb would.
  return eagleWords(locale).home.devices[controls.device === 'mouse' ? 'touch' : controls.device]({
    thrust: keyName(thrust[0]),
    left: keyName(left[0]),
    right: keyName(right[0]),
    level: keyName(level[0]),
  });
}

export function homeHints(game: CockpitGame): Words['hints'] {
  const { lever, stick } = eagleWords(game.locale).home.hints;
  return { throttle: lever(howTo(game).lever), stick: stick(controlNames(game).stick) };
}

export function homePrompt(game: CockpitGame, flight: Flight, state: State): Said {
  const { now, guidance, panel, cue } = state;
  if (panel.flier === 'cues' && guidance.program === 'docking')
    return dockingPrompt(game, flight, state);
  if (!cue) return { prompt: panel.idle(status(game, state)), offerRetry: false };

  const isCalm = cue === 'cutSoon' || cue === 'holdSoon' || (cue === 'hold' && now.push);
  const text = eagleWords(game.locale).home.cues[cue](controlNames(game).fire);
  return { prompt: { text, urgent: !isCalm }, offerRetry: false };
}

function status({ locale }: CockpitGame, { guidance, panel }: State): string {
  const { format } = locale;
  const { program, secondsToBurn } = guidance;
  if (secondsToBurn) return eagleWords(locale).eagle.nextBurn(format.clock(secondsToBurn));
  const isAuto = panel.flier === 'auto' || program === 'approach';
  return isAuto ? eagleWords(locale).eagle.fliers.auto.about : eagleWords(locale).home.steers;
}

function dockingPrompt(game: CockpitGame, { setup, events }: Flight, state: State): Said {
  const { now, guidance, isDrifting } = state;
  const words = eagleWords(game.locale).home;
  const space = spaceOf(setup);
  const bounce = events.findLast(({ name }) => name === 'bounce');
  const missed = bounce && now.time < bounce.time + BOUNCE_TOLD && dockingFigures(bounce, space);
  if (missed) {
    const text = `${words.bounced} ${missText(game.locale, missed)}`;
    return { prompt: { text }, offerRetry: false };
  }

  const cue = dockingCue(guidance, now, space);
  const todo = cue ? words.nudges[cue](controlNames(game)[WAYS[cue]]) : words.handsOff;
  const isPast = relativeTo(now.other ?? now, now, space).gap < -1;
  const trouble = isPast ? words.passed : isDrifting && words.drifting;
  return {
    prompt: { text: trouble ? `${trouble} ${todo}` : todo, urgent: isDrifting },
    offerRetry: isPast || isDrifting,
  };
}
