// Hands a flight to the system's share sheet, or else to the clipboard.

export interface Shared {
  text: string;
  url: string;
  picture: File | null;
}

export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'unavailable';

export async function share({ text, url, picture }: Shared): Promise<ShareOutcome> {
  // Some apps drop the address when they are given a picture, so it travels in the text.
  const message = `${text}\n${url}`;
  if ('share' in navigator) {
    const withPicture = { text: message, files: picture ? [picture] : [] };
    try {
      await navigator.share(navigator.canShare?.(withPicture) ? withPicture : { text, url });
      return 'shared';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
    }
  }
  return (await copyText(message)) ? 'copied' : 'unavailable';
}

/** False on plain HTTP and in the in-app browsers that have no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
