import { EMPHASIS, terminalText } from '../escape.js';

/** Markup of our own making. Anything else that meets `h` is text. */
export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | null | false | readonly Content[];

export const escapeHtml = (text: string): string =>
  terminalText(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function write(content: Content | undefined): string {
  if (content instanceof Html) return content.source;
  if (content === null || content === undefined || content === false) return '';
  return typeof content === 'object' ? content.map(write).join('') : escapeHtml(String(content));
}

/**
 * A template whose values are escaped, for text and for quoted attributes. It is not called `html`,
 * because formatters rewrite the white space in those.
 */
export const h = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(parts.map((part, index) => part + write(values[index])).join(''));

/** `url` must come from `safeUrl`, or from a function that ends in it. */
export const link = (url: string | null, text: Content): Html =>
  url === null ? h`${text}` : h`<a href="${url}" target="_blank" rel="noreferrer">${text}</a>`;

const MARKED = new RegExp(`${EMPHASIS.source}|\`([^\`\\n]+)\``, 'gu');

/** Text with its code spans and emphasis. */
export function words(text: string): Html {
  const pieces: Content[] = [];
  let done = 0;
  for (const { 0: whole, 1: mark = '', 2: marked = '', 3: code, index } of text.matchAll(MARKED)) {
    const tag = code ? 'code' : mark.length > 1 ? 'strong' : 'em';
    pieces.push(text.slice(done, index), h`<${tag}>${code ?? words(marked)}</${tag}>`);
    done = index + whole.length;
  }
  return h`${pieces}${text.slice(done)}`;
}

/** Paragraphs and fenced code. All other Markdown is shown as it was written. */
export function prose(text: string): Html {
  return h`${text.split(/^ {0,3}```[^`\n]*$/m).map((block, index) =>
    index % 2
      ? h`<pre tabindex="0">${block.replace(/^\n|\n$/g, '')}</pre>`
      : block
          .split(/\n{2,}/)
          .filter((paragraph) => paragraph.trim() !== '')
          .map((paragraph) => h`<p>${words(paragraph.trim())}</p>`),
  )}`;
}

export type Tone = 'good' | 'bad' | 'doubt' | 'plain';

const SHAPES: Record<Tone, string> = {
  good: 'm3.5 8.5 3 3 6-7',
  bad: 'm4.5 4.5 7 7m0-7-7 7',
  doubt: 'M5.6 6a2.4 2.4 0 1 1 3.6 2.1C8.4 8.6 8 9 8 9.7M8 12.3v.1',
  plain: 'M4.5 8h7',
};

/** A shape as well as a colour, always beside words that say the same. */
export const mark = (tone: Tone): Html =>
  h`<svg class="mark ${tone}" viewBox="0 0 16 16" aria-hidden="true"><path d="${SHAPES[tone]}"/></svg>`;

export const notice = (tone: Tone, content: Content): Html =>
  h`<p class="notice ${tone}">${content}</p>`;
