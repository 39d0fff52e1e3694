// The one error for a file or link that cannot be used. Its message names the cause in a line.

export type InputErrorCode =
  | 'empty'
  | 'cut-off'
  /** Not one of this game's files or links. */
  | 'foreign'
  /** Saved as a document, or in a legacy encoding. */
  | 'not-plain-text'
  /** From a later release. */
  | 'too-new'
  /** Nested too far. */
  | 'too-deep'
  /** Too many bytes. */
  | 'too-large'
  /** Too many ticks or commands. */
  | 'too-long'
  /** This game's format, but altered. */
  | 'damaged';

export class InputError extends Error {
  override readonly name = 'InputError';
  /** For saying the same in another language. */
  readonly code: InputErrorCode;

  constructor(code: InputErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const MAX_QUOTED = 40;

/** Someone else's text, made short and safe to print on one line. */
export function quote(text: string): string {
  const plain = text.slice(0, MAX_QUOTED).replace(/\p{C}/gu, '?');
  return `"${plain}${text.length > MAX_QUOTED ? '…' : ''}"`;
}
