// Keeps the HUD in step with a flight.

import { isSprint } from '../coach/obstacles.ts';
import type { Game } from '../game/game.ts';
import type { HudText, Prompt } from '../hud/hud.ts';
import { clockReadout } from '../hud/readouts.ts';
import type { Text } from '../i18n/locale.ts';
import { flightName } from '../i18n/mission-names.ts';
import { nextAwardLine } from '../i18n/next-award.ts';
import { shortStarLabels } from '../i18n/star-terms.ts';
import { medalOf } from '../progress/awards.ts';
import { quickestOn } from '../progress/records.ts';
import { isNewRun } from '../progress/run.ts';
import { medalTimes } from '../scoring/medals.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import type { Attempt } from './attempt.ts';
import { claimText } from './challenge.ts';
import type { Gauges } from './cockpit.ts';
import { nameOf } from './ghosts.ts';
import { alarmText, createPromptHolder } from './prompts.ts';

/** Digits that change faster than this cannot be read. */
const SECONDS_PER_READING = 0.1;
/** An alarm's words stay up for this long after its failure has struck. */
const ALARM_TICKS = 3 * STEPS_PER_SECOND;

/** Call the function returned on every frame. `urgent` is whether the prompt says to act now. */
export function createInstruments(
  game: Game,
  attempt: Attempt,
): (now: Telemetry, isFrozen: boolean) => Gauges & { urgent: boolean } {
  const { hud, controls, settings } = game;
  const { plan, recorder, cockpit } = attempt;
  const { params, leg, deadline } = plan.setup;
  const hasClock = Boolean(plan.targets ?? plan.ghost ?? plan.claim);
  const toBeat = plan.ghost?.time ?? plan.claim?.time ?? plan.targets?.ace;
  const lever = cockpit.isDragged ? 'thrusters' : cockpit.stickyLever ? 'sticky' : 'spring';
  const holdPrompt = createPromptHolder();
  let readAt = -Infinity;
  let urgent = false;
  hud.controls.element.dataset.lever = lever;

  /** A control's hint stays until that control has been used, on this device and kind of lever. */
  function hint(control: string, words: string, isInUse: boolean): string {
    const lesson = `${controls.device} ${lever} ${control}`;
    const isLearned = settings.current.learned.includes(lesson);
    if (isInUse && words && !isLearned) settings.learn(lesson);
    return isLearned ? '' : words;
  }

  function caption(): string {
    const { text, format } = game.locale;
    if (plan.ghost) return text.hud.racing(nameOf(game.locale, plan.ghost));
    if (plan.run && leg > 1)
      return `${text.hud.site(leg)} · ${text.result.points(format.number(plan.run.score))}`;
    return leg > 1 || (plan.address.query.has('leg') && !plan.targets)
      ? text.hud.practice(leg)
      : flightName(game.locale, plan.setup);
  }

  /** What has been earned on this flight, and a line to stand in place of the mission's own. */
  function briefing(): { earned: HudText['earned']; prompt: Prompt | null } {
    const { run, targets, setup, custom, ghost, claim } = plan;
    if (run && isNewRun(run)) return { earned: null, prompt: { text: game.locale.text.run.about } };
    if (!targets || custom) return { earned: null, prompt: null };
    const best = quickestOn(game.progress.read().records, setup);
    const medal = medalOf(best, medalTimes(targets.ace, setup));
    // A race has a time of its own to beat.
    const text = best && !ghost && !claim && nextAwardLine(game.locale, { targets, setup }, best);
    const labels = best || ghost || claim ? undefined : shortStarLabels(game.locale, setup);
    return {
      earned: { stars: best?.stars ?? [false, false, false], medal, labels },
      prompt: text ? { text } : null,
    };
  }

  /** Before the start, the ghost's time. In flight, who leads. On a sprint, who led at the last hoop. */
  function raceSign(now: Telemetry): HudText['race'] {
    const { ghost, claim } = plan;
    const { text, format } = game.locale;
    if (claim && !ghost && attempt.phase === 'waiting')
      return { text: claimText(game.locale, claim), isAhead: false };
    if (!ghost?.time) return null;
    if (attempt.phase === 'waiting')
      return { text: text.race.toBeat(format.seconds(ghost.time)), isAhead: false };
    const { touchdown, events } = recorder.flight;
    const isSplit = isSprint(plan.setup) && !touchdown;
    const moment = isSplit ? events.findLast(({ name }) => name === 'gate') : (touchdown ?? now);
    if (!moment) return null;
    const lead = ghost.leadOf(moment);
    const gap = format.number(Math.abs(lead), isSplit ? 2 : 1);
    return { text: text.race[lead > 0 ? 'ahead' : 'behind'](gap), isAhead: lead > 0, isSplit };
  }

  /** Whoever comes back from a pause is told again what has failed. */
  function alarm({ tick, status }: Telemetry, isFrozen: boolean): string {
    const fresh = recorder.flight.alarms.filter(
      ({ strikesAt }) => isFrozen || tick < strikesAt + ALARM_TICKS,
    );
    return status === 'flying' ? alarmText(game.locale.text, fresh) : '';
  }

  function showWords(now: Telemetry, seconds: number, isFrozen = false): void {
    const { input } = controls;
    const { locale } = game;
    const isWaiting = attempt.phase === 'waiting';
    const words = cockpit.words(now, isWaiting);
    const brief = isWaiting ? briefing() : null;
    const cue = recorder.flight.touchdown
      ? null
      : holdPrompt(brief?.prompt ?? words.prompt, seconds);
    const prompt = isFrozen ? { text: locale.text.hud.getReady } : cue;
    game.feedback.radio(words.radio);
    urgent = prompt?.urgent ?? false;
    const contact =
      now.altitude <= params.probeLength && !now.resting && recorder.flight.state !== 'lifting-off';
    const clock = clockReadout(locale, recorder.flight.touchdown ?? now, toBeat, deadline);
    hud.show(locale, {
      ...words,
      readouts: hasClock ? [...words.readouts, clock] : words.readouts,
      prompt,
      caption: caption(),
      contact,
      alarm: alarm(now, isFrozen),
      isWaiting,
      earned: brief?.earned ?? null,
      race: raceSign(now),
      tally: isWaiting ? '' : tally(locale.text, now),
    });
    const isTurning = !isWaiting && (input.leftPressed() || input.rightPressed());
    hud.controls.showHints({
      stick: hint('stick', words.hints.stick, isTurning),
      throttle: hint('throttle', words.hints.throttle, input.thrustPressed()),
      start: isWaiting ? (words.hints.start ?? '') : '',
    });
  }

  // At once, or the last flight's words would show until the first frame.
  showWords(recorder.flight.telemetry, -Infinity);

  return (now, isFrozen) => {
    const seconds = performance.now() / 1000;
    if (seconds - readAt >= SECONDS_PER_READING) {
      readAt = seconds;
      showWords(now, seconds, isFrozen);
    }
    const gauges = cockpit.gauges(now);
    hud.controls.showLever(gauges.lever);
    hud.attitude.show(now.angle, params, gauges.wantedAngle);
    return { ...gauges, urgent };
  };
}

/** How many goals have been met, where there are several. */
function tally(text: Text, { done = [] }: Telemetry): string {
  return done.length > 1 ? text.errand.tally(done.filter(Boolean).length, done.length) : '';
}
