// A finding as escaped Markdown: its inline comment, and the parts that the summary shares.

import type { Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import { reviewerOf } from '../domain/seat.js';
import { blocks, mayBlock } from '../findings/standing.js';
import { findingTag, NOTE_TAG } from '../pull/tags.js';
import { clip } from '../util/text.js';
import { defused, markdownCode, markdownFence, markdownLine, markdownText } from './escape.js';
import { isSettled } from './groups.js';
import { headLink } from './links.js';
import { MASK } from './mask.js';
import {
  decisionText,
  listOf,
  placeText,
  sentence,
  takesCommands,
  WITNESS_WORDS,
  type Place,
} from './words.js';

const NOTE_CHARACTERS = 300;
/** A comment leaves room for the longest note, escaped. */
const ROOM = LIMITS.bodyCharacters - 10 * NOTE_CHARACTERS;
const BODY_LENGTHS = [ROOM, 20_000, 4000, 500];

export function renderComment(finding: Finding, record: RunRecord): string {
  const title = `**${finding.severity}: ${titleOf(finding, 500)}**`;
  const footer = paragraphs(footerOf(finding, record), findingTag(finding.id));
  const doubts = doubtsOf(finding);
  const witness = fold('Evidence', witnessOf(finding, record));
  for (const suggestion of [suggestionBlock(finding), '']) {
    for (const most of BODY_LENGTHS) {
      const text = paragraphs(bodyOf(finding, most), alsoSaidOf(finding, most), doubts);
      const comment = paragraphs(title, text, suggestion, witness, footer);
      if (comment.length <= ROOM) return comment;
    }
  }
  return paragraphs(title, footer);
}

/** One click commits a suggestion, so it is offered exactly as given or not at all. */
function suggestionBlock({ suggestion, anchor }: Finding): string {
  if (suggestion === null || suggestion.length > ROOM) return '';
  const code = suggestion.replaceAll('\r\n', '\n').replace(/\n$/, '');
  if (code.includes(MASK) || defused(code) !== code) return '';
  return anchor?.suggests
    ? markdownFence(code, 'suggestion')
    : `Suggested, to apply by hand:\n\n${markdownFence(code)}`;
}

/** It holds nothing that differs from run to run, since each difference costs an edit. */
function footerOf(finding: Finding, record: RunRecord): string {
  const { failOn } = record.rules;
  const inTheWay = blocks(finding, failOn) || mayBlock(finding, failOn);
  const open = !isSettled(finding);
  const reviewers = [...new Set(finding.foundBy.map(reviewerOf))].sort();
  const parts = [
    open && (inTheWay ? 'This blocks the merge' : 'Not blocking'),
    open &&
      takesCommands(record) &&
      `Reply to ask or object${inTheWay ? ', or with `/review dismiss <reason>`' : ''}`,
    listOf(reviewers, 3, (name) => shortLine(name, 80)),
    markdownCode(finding.id),
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

const NOTE = new RegExp(`^[^\\r\\n]*${NOTE_TAG}(?:\\r?\\n){0,2}`);
/** The paragraph before the tag that ends a comment. */
const FOOTER = /^<sub>.*<\/sub>(?=\s+<!--[^\n]*-->\s*(?![^]))/m;

export const isMarked = (body: string): boolean => NOTE.test(body);

/** A posted comment, brought up to date: its top says if it is settled, and its foot if it blocks. */
export function markThread(body: string, finding: Finding, record: RunRecord): string {
  const bare = body.replace(NOTE, '').replace(FOOTER, () => footerOf(finding, record));
  if (!isSettled(finding)) return bare;
  const marked = `> ${shortLine(decisionText(finding), NOTE_CHARACTERS)} ${NOTE_TAG}\n\n${bare}`;
  // Only a comment that someone has edited can lack the room.
  return marked.length <= LIMITS.bodyCharacters ? marked : bare;
}

export const paragraphs = (...parts: (string | false)[]): string =>
  parts.flatMap((part) => (part ? part.trimEnd() : [])).join('\n\n');

/** `label` is ours. Without text there is no fold. */
export const fold = (label: string, text: string): string =>
  text && paragraphs(`<details><summary>${label}</summary>`, text, '</details>');

/** Shortens first, so that the cut cannot fall inside an escape. */
export const shortLine = (text: string, most: number): string => markdownLine(clip(text, most));

// A person's Markdown is theirs: it is neither escaped nor cut, and only cannot hold our tags.
export const titleOf = ({ title, edited }: Finding, most: number): string =>
  edited?.includes('title') ? defused(title.replace(/\s+/g, ' ')).trim() : shortLine(title, most);

export const bodyOf = ({ body, edited }: Finding, most: number): string =>
  edited?.includes('body') ? defused(body).trim() : markdownText(clip(body, most));

/** Other wordings that were joined to it. A wrong join must not hide a claim. */
export function alsoSaidOf({ alsoSaid }: Finding, most: number): string {
  const wordings = alsoSaid.map(({ title, body }) =>
    paragraphs(
      `**Also:** ${shortLine(title, 500)}`,
      markdownText(clip(body, Math.min(most, 4000))),
    ),
  );
  return fold(`Also reported in other words (${alsoSaid.length})`, paragraphs(...wordings));
}

export function placeLink(place: Place, url: string | null): string {
  const code = markdownCode(placeText({ ...place, path: clip(place.path, 300) }));
  return url === null ? code : `[${code}](${url})`;
}

function witnessOf({ witness }: Finding, record: RunRecord): string {
  if (witness === null) return '';
  const anchors = listOf(witness.anchors, 5, ({ path, line }) => {
    const place = { path, startLine: line > 0 ? line : null, endLine: null };
    return placeLink(place, headLink(place, record));
  });
  return [
    `**${WITNESS_WORDS[witness.kind]}:**`,
    shortLine(sentence(witness.subject), 300),
    shortLine(sentence(witness.detail), 1000),
    anchors && `See ${anchors}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Whatever code could not confirm of the witness. */
function doubtsOf({ evidence }: Finding): string {
  const doubts = evidence.filter(({ holds }) => !holds).slice(0, 3);
  const texts = doubts.map(({ text }) => shortLine(sentence(text), 200));
  return texts.length === 0 ? '' : `**Not confirmed:** ${texts.join(' ')}`;
}

export const evidenceOf = (finding: Finding, record: RunRecord): string =>
  paragraphs(witnessOf(finding, record), doubtsOf(finding));
