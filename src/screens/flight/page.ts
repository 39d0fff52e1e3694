// The page of one attempt at a flight: it begins it, pauses it, and shows how it ended.

import type { Game } from '../../game/game.ts';
import type { Action } from '../../input/input.ts';
import { replayAddress, resumeAddress, RUN_ADDRESS } from '../../navigation/addresses.ts';
import type { Page, ShowPage } from '../../navigation/router.ts';
import { delay } from '../../platform/slices.ts';
import { endAttempt, giveUpAttempt, saveAttempt, type Attempt } from '../../play/attempt.ts';
import { linkOf } from '../../play/links.ts';
import { createLoop } from '../../play/loop.ts';
import { isOutOfDate } from '../../play/plan.ts';
import { flightIn, mayFly, slotOf } from '../../progress/progress.ts';
import type { FlightResult } from '../../progress/records.ts';
import { costOfGivingUp } from '../../progress/run.ts';
import { endingOf } from '../../render/endings/ending.ts';
import type { Frame } from '../../render/scene.ts';
import { briefingOf } from '../../sim/flight.ts';
import { sceneOf } from '../../stage/stage.ts';
import { messagePage } from '../message.ts';
import { flyAgain } from '../result/actions.ts';
import { loadMore, type Tick } from '../result/card.ts';
import { reportOn, type Report } from '../result/report.ts';
import { showResult } from '../result/result.ts';
import { askToGiveUp, isCostlyToGiveUp, showPause } from './pause.ts';

/** Long enough for a thumb that was too late to miss the buttons. */
const RESULT_DELAY_MS = 400;
/** Seconds. Under reduced motion an ending is one picture, and needs no longer than this. */
const STILL_ENDING = 1.5;
/** By then the first picture has been drawn. */
const MORE_DELAY_MS = 1500;
/** How often a flight that is waiting looks to see whether its day is over. */
const DAY_CHECK_MS = 1000;

/**
 * `restart` shows a fresh attempt at the same plan. An attempt that is already in the air opens paused,
 * and one that has `ended` opens on its result.
 */
export function flightPage(game: Game, attempt: Attempt, restart: ShowPage, ended?: Report): Page {
  const { hud, stage, controls, screens, router } = game;
  const { plan } = attempt;
  const { flight } = attempt.recorder;
  const scene = sceneOf(plan.setup, game.locale.siteLabel?.(plan.mission.id), plan.view.picture);
  const { nextFrame, getReady, settle } = createLoop(game, attempt, {
    onBegin: begin,
    onSaveDue: save,
    onEnd: end,
  });
  let state: 'live' | 'paused' | 'closed' = 'paused';
  let tickResult: Tick | undefined;
  // If this fails, More says so when it is pressed.
  const moreTimer = setTimeout(() => void loadMore().catch(() => {}), MORE_DELAY_MS);
  const dayTimer = setInterval(
    () => attempt.phase === 'waiting' && state === 'live' && followTheDay(),
    DAY_CHECK_MS,
  );

  /** Updates everything that depends on whether the lander is flying right now. */
  function enter(next: typeof state): void {
    state = next;
    const isFlying = state === 'live' && attempt.phase === 'flying';
    game.keepAwake(isFlying);
    game.notices.hold(isFlying);
    game.feedback.setActive(state === 'live');
    router.catchBack(isFlying ? pause : null);
  }

  /** True if the flight has given way to today's. */
  function followTheDay(): boolean {
    const isStale = isOutOfDate(plan, game.now());
    if (isStale) router.replace(plan.address.whole);
    return isStale;
  }

  function begin(): void {
    if (followTheDay() || !save()) return;
    attempt.phase = 'flying';
    game.notices.dismiss('run');
    router.rename(resumeAddress(slotOf(attempt.token)));
    enter('live');
  }

  /** If another tab has gone on with this flight, it closes the page and gives false. */
  function save(): boolean {
    const isSaved = saveAttempt(game, attempt);
    if (!isSaved) yieldToOtherTab();
    return isSaved;
  }

  function yieldToOtherTab(): void {
    // Where another tab's long flight has merely taken the slot, starting over asks about it.
    const hasNotBegun = attempt.phase === 'waiting' && !plan.run;
    router.show(hasNotBegun ? restart : () => otherTabPage(game, attempt));
  }

  function end(): void {
    const isCurrent = mayFly(game.progress.read(), attempt.token);
    const result = endAttempt(game, attempt);
    void game.progress.sync();
    if (plan.run && !isCurrent) return yieldToOtherTab();

    router.rename(plan.run ? RUN_ADDRESS : plan.address.whole);
    controls.setFlying(false);
    controls.input.releaseAll();
    enter('live');
    void showEndSoon(result);
  }

  /** The advice is worked out once, while the player watches the landing. */
  async function showEndSoon(result: FlightResult): Promise<void> {
    const watched = delay(RESULT_DELAY_MS);
    // The frame that ends the flight is drawn first.
    await delay(0);
    const report = state !== 'closed' && reportOn(attempt, result, game.progress.read().run);
    await watched;
    if (!report || state === 'closed') return;
    const moment = endingOf(scene, flight.telemetry)?.moment ?? 0;
    const seconds = game.settings.current.reducedMotion ? Math.min(moment, STILL_ENDING) : moment;
    showEnd(report, seconds - RESULT_DELAY_MS / 1000);
  }

  function showEnd(report: Report, wait?: number): void {
    const comeBack = (): Page => flightPage(game, attempt, restart, report);
    const visit = (address: string): void => router.go(address, comeBack);
    const watch = (): void =>
      visit(replayAddress(linkOf(report.recording), game.settings.current.callSign));
    tickResult = showResult(game, report, { again, watch, visit }, wait);
  }

  /** The result keeps time with the picture, which stands still while the page is hidden. */
  function playFrame(elapsed: number): Frame {
    tickResult?.(elapsed);
    return nextFrame(elapsed);
  }

  function pause(): void {
    if (attempt.phase === 'over') return;
    if (state === 'live' && attempt.phase === 'flying' && !save()) return;
    enter('paused');
    stage.stop();
    controls.setFlying(false);
    showPause(game, attempt, { resume, again, settings: () => void openSettings() });
  }

  function resume(): void {
    if (attempt.phase === 'flying') {
      if (!save()) return;
      getReady();
    }
    screens.show(null);
    controls.setFlying(true);
    stage.play(scene, playFrame);
    enter('live');
  }

  async function openSettings(): Promise<void> {
    const menu = screens.current();
    const { showSettings } = await import('../settings/settings.ts');
    // The player may have gone on while it was downloading.
    if (screens.current() !== menu) return;
    showSettings(game, pause);
    router.catchBack(pause);
  }

  function again(): void {
    // A touchdown that has been made counts.
    settle();
    if (state === 'closed') return;
    if (attempt.phase === 'waiting') return resume();
    if (attempt.phase === 'over') return flyAgain(game, attempt, restart);
    if (!isCostlyToGiveUp(attempt)) return giveUp();
    pause();
    if (state === 'paused') askToGiveUp(game, attempt, { giveUp, keep: pause });
  }

  function giveUp(): void {
    if (!giveUpAttempt(game, attempt)) return yieldToOtherTab();
    attempt.phase = 'over';
    const { text, format } = game.locale;
    const cost = plan.run ? costOfGivingUp(plan.run) : 0;
    if (cost > 0) game.notices.show('run', text.run.givingUpCost(format.percent(cost)));
    flyAgain(game, attempt, restart);
  }

  function act(action: Action): void {
    // The settings and the questions over a flight have the keys to themselves.
    if (screens.current()?.matches('.page, .question')) return;
    if (action === 'retry') return again();
    if (attempt.phase === 'over') return;
    if (action === 'pause') (state === 'paused' ? resume : pause)();
    else if (state === 'live') attempt.cockpit.act(action);
  }

  hud.root.hidden = false;
  // What was held for the last flight must not start this one.
  controls.input.releaseAll();
  if (ended) {
    showEnd(ended);
    stage.still(scene, nextFrame(0));
  } else if (attempt.phase === 'waiting') {
    resume();
  } else {
    router.rename(resumeAddress(slotOf(attempt.token)));
    pause();
    stage.still(scene, nextFrame(0));
  }

  return {
    hasOwnScene: true,
    act,
    interrupt: () => attempt.phase === 'flying' && state === 'live' && pause(),
    flight: () => ({ briefing: briefingOf(flight), telemetry: flight.telemetry }),
    leave() {
      if (attempt.phase === 'flying' && state === 'live') saveAttempt(game, attempt);
      clearInterval(dayTimer);
      clearTimeout(moreTimer);
      hud.root.hidden = true;
      stage.stop();
      controls.setFlying(false);
      enter('closed');
    },
  };
}

function otherTabPage(game: Game, { token }: Attempt): Page {
  const { otherTab, title, pause } = game.locale.text;
  const slot = slotOf(token);
  const choose = (): void => game.router.replace(resumeAddress(slot));
  if (token.run)
    return messagePage(game, otherTab.title, [otherTab.run], { label: title.continueRun, choose });
  const main = flightIn(game.progress.read(), slot) && { label: pause.resume, choose };
  return messagePage(game, otherTab.title, [otherTab.flight], main);
}
