// Haptic feedback: vibrates the phone, and any gamepad that can rumble.

export type HapticEffect = 'ignition' | 'contact' | 'crash' | 'reward' | 'failure';

/** `pattern` is milliseconds on and off in turn. A gamepad has a heavy motor and a light one. */
const HAPTIC_EFFECTS: Record<HapticEffect, { pattern: number[]; rumble: GamepadEffectParameters }> =
  {
    ignition: { pattern: [15], rumble: { duration: 70, strongMagnitude: 0.1, weakMagnitude: 0.4 } },
    contact: { pattern: [45], rumble: { duration: 140, strongMagnitude: 0.6, weakMagnitude: 0.3 } },
    reward: { pattern: [25], rumble: { duration: 60, strongMagnitude: 0, weakMagnitude: 0.7 } },
    failure: {
      pattern: [90, 90, 90, 90, 90],
      rumble: { duration: 450, strongMagnitude: 0.3, weakMagnitude: 1 },
    },
    crash: {
      pattern: [160, 50, 70, 70, 35],
      rumble: { duration: 500, strongMagnitude: 1, weakMagnitude: 0.8 },
    },
  };

export function vibrate(kind: HapticEffect): void {
  const { pattern, rumble } = HAPTIC_EFFECTS[kind];
  try {
    // Chromium logs an error for a vibration that comes before any gesture.
    if (navigator.userActivation.hasBeenActive) navigator.vibrate?.(pattern);
    for (const gamepad of navigator.getGamepads()) {
      gamepad?.vibrationActuator?.playEffect('dual-rumble', rumble).catch(() => {});
    }
  } catch {
    // Plain HTTP, or a page that embeds the game, may allow no gamepads.
  }
}
