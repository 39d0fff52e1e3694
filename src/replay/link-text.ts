// Finds an address's query in the text around it, as a chat app or a mail delivers that.

/** What a sentence or a chat app leaves at the end of an address. Facebook adds #_=_ to a bare one. */
export const TRAILING_JUNK = /^#_=_$|(?:[.,;:!?)\]'"。，！）]|%22|%20|%E3%80%82|%EF%BC%8[19C])+$/gi;

/** It runs to a space, a comma or a bracket, or to Chinese punctuation, which no space follows. */
const QUERY = /\?\w+=[^\s,;<>"“”…。，、！？；）」]*/;
/** A redirect percent-encodes the address that it wraps, and may be wrapped in turn. */
const WRAPPED = /%(?:23|25|26|2B|2F|3D|3F)/gi;
const MAX_WRAPPINGS = 4;

/** The query, with its `?`, of the first address of the first of these routes that the text has. */
export function queryIn(text: string, routes: string[]): string {
  for (let layer = 0; layer <= MAX_WRAPPINGS; layer++) {
    const starts = routes.map((route) => text.search(new RegExp(`#/${route}/`, 'i')));
    // A bare code has no route.
    const start = starts.find((each) => each >= 0) ?? text.search(/v\d+-\d+-/);
    const [address = ''] = start < 0 ? [] : text.slice(start + 1).split(/#\/|https?:/);
    const query = QUERY.exec(address.replaceAll('&amp;', '&'))?.[0];
    if (query) return query.replace(TRAILING_JUNK, '');
    text = text.replace(WRAPPED, decodeURIComponent);
  }
  return '';
}
