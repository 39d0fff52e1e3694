// When the music plays, and in what mood. It follows the picture, in a flight or a replay. Over
// a picture at rest it plays for a while after the last touch. Then it stops, and costs nothing.

import type { Mood } from '../audio/music/player.ts';
import type { Celebration } from '../audio/music/score.ts';
import type { Sound } from '../audio/sound.ts';
import { headroomOf } from '../coach/obstacles.ts';
import type { Scene } from '../render/scene.ts';
import { clamp, shortestWay } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import type { SettingsStore } from '../storage/settings.ts';

export interface Soundtrack {
  /** Null is for the menus. */
  setMood(mood: Mood | null): void;
  /** While the picture moves, the music plays. */
  setMoving(moving: boolean): void;
  /** Keeps it playing for a while, or with false takes that back. */
  linger(isWanted?: boolean): void;
  /** For a sound that may come over a picture at rest. */
  keepSpeakerOn(seconds: number): void;
  celebrate(name: Celebration): void;
}

const MENU: Mood = { place: 'title', tension: 0, status: 'flying' };
const TICK_MS = 200;
const LINGER_MS = 20_000;
const FADE_MS = 1500;
/** A landing's last chord, or a crash's fall. */
const ENDING_MS = 6000;
/** In metres. The music tightens within the first, and is in orbit above the second. */
const NEAR = 100;
const ORBIT_ALTITUDE = 2500;
/** In m/s. A craft that climbs faster than this is leaving the ground, however near it is. */
const CLIMBING = 2;

export function moodOf(
  { region, terrain, vehicle }: Pick<Scene, 'region' | 'terrain' | 'vehicle'>,
  now: Telemetry,
): Mood {
  const { other, altitude, status } = now;
  const gap = other
    ? Math.hypot(shortestWay(now.x, other.x, terrain.width), other.height - now.height)
    : Math.min(altitude, headroomOf({ terrain, vehicle }, now));
  const isCalm = now.tick === 0 || now.resting || (!other && now.vy > CLIMBING);
  return {
    place: other || altitude > ORBIT_ALTITUDE ? 'orbit' : region,
    tension: isCalm ? 0 : clamp(1 - Math.sqrt(gap / NEAR), 0, 1),
    status,
  };
}

/** `onSounding` is told whether the music needs the speaker. */
export function createSoundtrack(
  sound: Pick<Sound, 'music'>,
  settings: SettingsStore,
  onSounding: (isSounding: boolean) => void,
): Soundtrack {
  let mood = MENU;
  let isMoving = false;
  let playUntil = 0;
  let soundUntil = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function soundFor(ms: number): void {
    soundUntil = Math.max(soundUntil, performance.now() + ms);
  }

  function tick(): void {
    const { music, volume, muted, byEar } = settings.current;
    const now = performance.now();
    const isOff = music === 0 || volume === 0 || muted || byEar || document.hidden;
    const isPlaying = !isOff && (isMoving || now < playUntil);
    if (isPlaying && mood.status === 'flying') soundFor(FADE_MS);
    if (document.hidden) playUntil = soundUntil = 0;
    onSounding(now < soundUntil);
    sound.music()?.update(mood, isPlaying ? music : 0);
    clearTimeout(timer);
    timer = now < soundUntil ? setTimeout(tick, TICK_MS) : undefined;
  }

  /** Stopping is left to the next tick, so the music plays through a change of page. */
  function start(): void {
    if (timer === undefined) tick();
  }

  function linger(isWanted = true): void {
    playUntil = isWanted ? performance.now() + LINGER_MS : 0;
    if (isWanted) start();
  }

  function keepSpeakerOn(seconds: number): void {
    soundFor(1000 * seconds);
    tick();
  }

  let { music } = settings.current;
  settings.watch((changed) => {
    // Whoever moves the slider wants to hear it, even over a paused flight.
    if (changed.music !== music) linger();
    ({ music } = changed);
    start();
  });
  document.addEventListener('visibilitychange', tick);

  return {
    linger,
    keepSpeakerOn,
    setMood(next) {
      const before = mood;
      mood = next ?? MENU;
      if (mood.status === before.status && mood.place === before.place) return;
      if (timer !== undefined && mood.status !== 'flying') soundFor(ENDING_MS);
      tick();
    },
    setMoving(moving) {
      isMoving = moving;
      if (moving) start();
    },
    celebrate(name) {
      const { volume, muted } = settings.current;
      // The clock stands still while nothing can be heard, so it would come out later.
      if (document.hidden || muted || volume === 0) return;
      keepSpeakerOn(sound.music()?.celebrate(name) ?? 0);
    },
  };
}
