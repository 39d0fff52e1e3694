// Installs the PWA: shows the browser's prompt to add the game to the home screen.

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface Installer {
  /** False where the browser has no prompt to show, and the player needs the steps instead. */
  prompt(): boolean;
}

export function createInstaller(): Installer {
  let offer: InstallPrompt | null = null;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
  });
  return {
    prompt() {
      const prompted = offer !== null;
      void offer?.prompt().catch(() => null);
      offer = null;
      return prompted;
    },
  };
}

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches;
}

/** In a frame with no origin of its own, and so with no storage and no workers. */
export function isSandboxed(): boolean {
  return origin === 'null' && self !== top;
}

export function isIos(): boolean {
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}
