/* eslint-disable no-misleading-character-class -- joiners and selectors are matched on purpose */
import type { ChangedFile } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { claimAt, type Wording } from './claims.js';
import { addedLines } from './lines.js';

const PROSE =
  /\.(?:md|mdx|markdown|txt|rst|adoc|tex|csv|tsv|po|pot|xlf|xliff|arb|ftl|strings|resx|srt|vtt)$/i;
const TRANSLATION =
  /(?:^|\/)(?:_?locales?|i18n|l10n|lang|translations?|messages|values-[\w-]{2,12})\//i;
const DATA = /\.(?:json|xml|ya?ml|properties|html)$/i;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const OVERRIDE = /[\u202D\u202E]/gu;
const BIDI_CONTROL = /[\u202A-\u202E\u2066-\u2069]/gu;
// Closed before any quote or comment mark, such a span cannot move code in or out of either.
const CLOSED_SPAN =
  /[\u202A\u202B\u2066-\u2068][^\u202A-\u202E\u2066-\u2069'"`/*#;]*[\u202C\u2069]/gu;

// England, Scotland and Wales are the only flags that are spelled in tag characters.
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map(
  (code) =>
    `\u{1F3F4}${code.replace(/./g, (c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0)))}\u{E007F}`,
);
const TAG = /[\u{E0000}-\u{E007F}]/gu;

const SELECTORS = String.raw`\uFE00-\uFE0F\u{E0100}-\u{E01EF}`;
const BLANKS = String.raw`\u00AD\u034F\u061C\u115F\u1160\u180E\u200B-\u200F\u2060-\u2064\u3164\uFEFF\uFFA0`;
const PAYLOAD = new RegExp(`[${SELECTORS}${BLANKS}]{8}`, 'gu');
// Emoji, and scripts other than the three that look like code, need joiners and break hints.
const NEEDS_THEM = String.raw`(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}${BLANKS}])[\p{L}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}]`;
const STRAY_BLANK = new RegExp(`[${BLANKS}](?<!${NEEDS_THEM}.)(?!${NEEDS_THEM})`, 'gu');
const DIRECTION_MARK = /[\u061C\u200E\u200F]/gu;

const SUSPECT = new RegExp(`[${SELECTORS}${BLANKS}]|${BIDI_CONTROL.source}|${TAG.source}`, 'u');

/** Minifiers write escapes out as the characters that they stand for. */
const MINIFIED_LINE = 5000;
const MINIFIED_FILE = /\.(?:min\.\w+|map)$/;

interface Kind extends Omit<Wording, 'category'> {
  find: (text: string, isProse: boolean, isMinified: boolean) => string[] | null;
}

/** Gravest first: a line is reported once. */
const KINDS: Kind[] = [
  {
    severity: 'red',
    title: 'Bidirectional controls reorder this line',
    body:
      'The line is displayed in another order than the one in which a program reads it, so code ' +
      'can pass for a comment or a string. Remove the controls, or write them as escapes.',
    find(text, isProse, isMinified) {
      // Nobody reads such a line, so its order on screen misleads nobody.
      if (isMinified) return null;
      if (!RIGHT_TO_LEFT.test(text) && !isProse) return text.match(BIDI_CONTROL);
      if (isProse) return text.match(OVERRIDE);
      return text.replace(CLOSED_SPAN, '').match(BIDI_CONTROL);
    },
  },
  {
    severity: 'red',
    title: 'Invisible characters carry hidden text',
    body:
      'People see nothing here, but a model or a decoder reads these characters as instructions ' +
      'or as code. Remove them, and find out where they came from.',
    find: (text) =>
      FLAGS.reduce((rest, flag) => rest.replaceAll(flag, ''), text).match(TAG) ??
      text.match(PAYLOAD),
  },
  {
    severity: 'amber',
    title: 'An invisible character is in the code',
    body:
      'Names and strings that look the same will differ, and a search for them will fail. ' +
      'Remove the character, or write it as an escape if it is meant.',
    find(text, isProse) {
      if (isProse || text.length > MINIFIED_LINE) return null;
      const rest = RIGHT_TO_LEFT.test(text) ? text.replace(DIRECTION_MARK, '') : text;
      return rest.match(STRAY_BLANK);
    },
  },
];

export function hiddenCharacters(file: ChangedFile): Claim[] {
  const isProse = PROSE.test(file.path) || (TRANSLATION.test(file.path) && DATA.test(file.path));
  return addedLines(file).flatMap((line) => {
    const text = line.number === 1 ? line.text.replace(/^\uFEFF/, '') : line.text;
    if (!SUSPECT.test(text)) return [];
    const isMinified = text.length > MINIFIED_LINE && MINIFIED_FILE.test(file.path);
    for (const { find, severity, title, body } of KINDS) {
      const found = find(text, isProse, isMinified);
      if (found === null) continue;
      const named = `${title} (${codePoints(found)})`;
      const wording = { severity, category: 'hidden characters', title: named, body };
      return claimAt(file.path, wording, line.number, [line.text]);
    }
    return [];
  });
}

function codePoints(found: string[]): string {
  const hex = (character: string) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  const names = Array.from(new Set(found.join('')), (it) => `U+${hex(it).padStart(4, '0')}`);
  return names.slice(0, 4).join(', ') + (names.length > 4 ? ' and others' : '');
}
