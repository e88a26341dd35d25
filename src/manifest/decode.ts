import { textOf } from '../util/text.js';

/** The text of a file however an editor saved it, with line feeds for line ends. */
export function decode(bytes: Buffer): string {
  return textOf(bytes).replace(/\r\n?/g, '\n');
}

const STRAYS: [RegExp, string][] = [
  [/\0|\uFFFD/, 'this is not UTF-8 text. Save the file as UTF-8.'],
  [/^[“”„‘’‚«]/, 'curly quotes are not quotes in YAML. Type straight ones.'],
  [/\u00A0|\u202F/, 'there is a non-breaking space here. Type an ordinary space.'],
  [/(?! )\p{Zs}/u, 'there is a wide or narrow space here. Type an ordinary space.'],
  [/(?![\t\n])[\p{Cc}\p{Cf}]/u, 'there is an invisible character here. Type the line again.'],
  [/^```|^~~~/, 'this is a Markdown code fence. Keep only the lines inside it.'],
  [/^[–—−]/, 'there is a long dash here. Type a plain "-".'],
];

/** What a word processor or web page left in unquoted text, where YAML would take it literally. */
export function strayIn(text: string): { index: number; message: string } | null {
  for (const [pattern, message] of STRAYS) {
    const index = text.search(pattern);
    if (index >= 0) return { index, message };
  }
  return null;
}
