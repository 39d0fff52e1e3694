// Hands a message to the system's share sheet, or else to the clipboard, in a form that chat apps
// will carry without cutting its link short.

/** In characters: the longest message in Discord, and the longest caption of a file in Telegram. */
const [MOST_TEXT, MOST_CAPTION] = [2000, 1024];

export interface Shared {
  lines: string[];
  /** The address of all of it. Empty if no address can hold it. */
  whole: string;
  /** Stands in for a `whole` that is too long to send. */
  short?: string;
}

export interface Message {
  url: string;
  data: { text: string; files?: File[] };
  /** What the sender should be told, if the whole may not arrive. */
  caveat?: 'shortened' | 'overlong';
}

export async function share(shared: Shared): Promise<{
  outcome: 'shared' | 'cancelled' | 'copied' | 'unavailable';
  message: Message;
}> {
  if ('share' in navigator) {
    const message = fitMessage(shared, (files) => navigator.canShare?.({ files }));
    try {
      await navigator.share(message.data);
      return { outcome: 'shared', message };
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError')
        return { outcome: 'cancelled', message };
    }
  }
  const message = fitMessage(shared, () => false);
  return { outcome: (await copyText(message.data.text)) ? 'copied' : 'unavailable', message };
}

function fitMessage(
  { lines, whole, short = whole }: Shared,
  canAttach: (files: File[]) => boolean,
): Message {
  function message(address: string, files?: File[]): Message {
    const url = new URL(address, location.href).href;
    // Some apps keep only a share's text or only its address, so the link travels in the text.
    return { url, data: { text: [...lines, url].join('\n'), ...(files && { files }) } };
  }
  const fits = ({ data }: Message): boolean =>
    data.files
      ? whole !== '' && data.text.length <= MOST_CAPTION && canAttach(data.files)
      : data.text.length <= MOST_TEXT;

  const all = message(whole);
  if (whole && fits(all)) return all;
  const files = [new File([all.url], 'apollo11.txt', { type: 'text/plain' })];
  const fallbacks: Message[] = [
    message(short, files),
    { ...message(short), caveat: 'shortened' },
    // A large site has no short link. This one leads to where the file is opened.
    message('#/paste', files),
  ];
  return fallbacks.find(fits) ?? { ...message(short), caveat: 'overlong' };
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
