// What it takes to put a script or a style into the page itself.

import { createHash } from 'node:crypto';
import type { Rollup } from 'vite';

/** Takes the one file with such a name out of the build, and gives its text. */
export function take(bundle: Rollup.OutputBundle, name: RegExp): string {
  const [file, ...others] = Object.values(bundle).filter(({ fileName }) => name.test(fileName));
  if (!file || others.length > 0) throw new Error(`Expected exactly one file like ${name}.`);
  delete bundle[file.fileName];
  return file.type === 'chunk' ? file.code : String(file.source);
}

/** Either of these would end the script's element early. */
export function escapeScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Adds a policy that allows the page's own scripts and styles, as they stand, and `sources`. */
export function withPolicy(html: string, sources: Record<string, string>): string {
  const allowed = new Map(Object.entries(sources));
  for (const [, tag, text] of html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)) {
    const hash = `'sha256-${createHash('sha256').update(text!).digest('base64')}'`;
    if (text) allowed.set(tag!, `${allowed.get(tag!) ?? ''} ${hash}`.trim());
  }
  const rules = [...allowed].map(([kind, from]) => `${kind}-src ${from}`);
  const policy = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...rules];
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`;
  return html.replace('<title>', `${tag}<title>`);
}
