import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parseFragment } from 'parse5';

const markdown = new MarkdownIt({ html: true, linkify: true });
// GitHub links an address only if it has a scheme or begins with "www.".
markdown.linkify.set({ fuzzyLink: false });

const textOf = (node) => node.value ?? node.childNodes?.map(textOf).join('') ?? '';

/** What a browser makes of some Markdown. `prose` has the text nodes outside code. */
export function rendered(source) {
  const root = parseFragment(markdown.render(source));
  const page = { text: textOf(root), elements: [], comments: [], prose: [] };
  (function visit(node, inCode) {
    if (node.nodeName === '#comment') page.comments.push(node.data);
    if (node.nodeName === '#text' && !inCode) page.prose.push(node.value);
    if (node.tagName) {
      const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
      page.elements.push({ tag: node.tagName, text: textOf(node), ...attributes });
    }
    node.childNodes?.forEach((child) => visit(child, inCode || node.tagName === 'code'));
  })(root, false);
  return { ...page, all: (tag) => page.elements.filter((element) => element.tag === tag) };
}

/** What a reader sees before opening any fold: a fold's label, and nothing inside it. */
export function unfolded(source) {
  const visit = (node) =>
    node.value ??
    (node.childNodes ?? [])
      .filter((child) => node.tagName !== 'details' || child.tagName === 'summary')
      .map(visit)
      .join('');
  return visit(parseFragment(markdown.render(source)));
}

export const wordsIn = (text) => text.split(/\s+/).filter(Boolean).length;

/** What GitHub would turn into a mention, a reference or a link. */
export const LIVE = /@\w|#\d|\bGH-\d|:\/\/|www\.\w/i;

// prettier-ignore
const FRAGMENTS = [
  ' ', ' ', '    ', '\t', '\n', '\n', '\n\n', '\r', '\r\n', 'a', 'word', 'é', '1', '1.', '1. ', '- ', '* ', '+ ',
  '`', '`', '``', '```', '\n```\n', '~~~', '```suggestion\n', '```mermaid\n', '\\', '*', '**', '_', '__', ' **a**', ' _a', 'a_ ', ' *a', '~', '~~',
  '#', '# ', '## Rollcall: pass', '>', '=', '===', '-', '---', ':', ':-:', '|', '| a | b |', '|---|---|', '!', '.',
  '[', ']', '(', ')', '[a](b)', '![a](https://example.com/a.png)', '[a]: /b', '[a]', '[^1]', '[ ] ',
  '<', '<b>', '<img src=x>', '</details>', '<details>', '</sub>', '<!--', '-->', '<?', '<a@b.co>',
  '<!-- rollcall:finding 00000000 -->', '<!-- rollcall:', ' rollcall:', '&', '&#64;', '&commat;', '&lt;', ';',
  '@', '@octocat', '#12', 'o/r#3', 'GH-4', 'https://example.com/', 'www.example.com', '$', '/review',
  '::', '::error::', '##[', '##', '\x1b[2J', '\x00', '\x85', '\u202e', '\u200b', '\u200d', '\u2028', '\u00a0', '😀', '\ud83d',
];

/** Text made of everything that means something to Markdown, GitHub, a runner or a terminal. */
export const awkwardText = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 14, size: 'max' })
  .map((parts) => parts.join(''));

export const check = (property, numRuns) => fc.assert(property, { seed: 20, numRuns });
