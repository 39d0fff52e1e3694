// The mouse. Its button is the engine, and after a click, moving it sideways is the stick.

import { clamp } from '../sim/maths.ts';
import { outsideDeadZone, type Device, type DeviceHost } from './input.ts';

/** CSS pixels from the first click to full deflection. */
const TRAVEL = 180;
const DEAD_ZONE = 0.04;

export function createMouse(surface: HTMLElement, host: DeviceHost): Device {
  let centre: number | null = null;
  let offset = 0;
  let held = false;
  let clickedSinceStep = false;

  function onPress(event: PointerEvent): void {
    // Unless the lever springs back to nothing, the mouse drags the controls on screen as a thumb would.
    if (event.pointerType !== 'mouse' || surface.dataset.lever !== 'spring') return;
    event.stopPropagation();
    if (event.button !== 0 || !host.isFlying()) return;
    centre ??= event.clientX;
    held = true;
    clickedSinceStep = true;
    host.used('mouse');
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerType !== 'mouse' || centre === null) return;
    // On its way to a menu's button, the mouse is not steering.
    if (!host.isFlying()) return release();
    // The centre is dragged along at full deflection, so coming back acts at once.
    centre = clamp(centre, event.clientX - TRAVEL, event.clientX + TRAVEL);
    offset = event.clientX - centre;
    if ((event.buttons & 1) === 0) held = false;
  }

  function letGoOfStick(): void {
    centre = null;
    offset = 0;
  }

  function release(): void {
    letGoOfStick();
    held = false;
    clickedSinceStep = false;
  }

  surface.addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('pointermove', onMove);
  addEventListener('pointerup', onMove);
  // A key press releases the stick, so that a mouse left off centre does not fight the keys.
  addEventListener('keydown', () => {
    if (!held) letGoOfStick();
  });

  return {
    read: () => ({
      thrust: Number(held || clickedSinceStep),
      stick: centre === null ? undefined : outsideDeadZone(offset / TRAVEL, DEAD_ZONE),
    }),
    clearPresses: () => (clickedSinceStep = false),
    release,
  };
}
