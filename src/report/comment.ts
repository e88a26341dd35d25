import type { Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import { blocks, mayBlock } from '../findings/standing.js';
import { findingTag, NOTE_TAG } from '../pull/tags.js';
import { clip } from '../util/text.js';
import { defused, markdownCode, markdownFence, markdownLine, markdownText } from './escape.js';
import { headLink } from './links.js';
import { MASK } from './mask.js';
import {
  dismissCommand,
  foundByText,
  listOf,
  placeText,
  sentence,
  WITNESS_WORDS,
  type Place,
} from './words.js';

const NOTE_CHARACTERS = 200;
/** A comment leaves room for the longest note, escaped. */
const ROOM = LIMITS.bodyCharacters - 10 * NOTE_CHARACTERS;
const BODY_LENGTHS = [ROOM, 20_000, 4000, 500];

/** One click commits a suggestion, so it is offered exactly as given or not at all. */
function suggestionBlock({ suggestion, anchor }: Finding): string {
  if (suggestion === null || suggestion.length > ROOM) return '';
  const code = suggestion.replaceAll('\r\n', '\n').replace(/\n$/, '');
  if (code.includes(MASK) || defused(code) !== code) return '';
  return anchor?.suggests
    ? markdownFence(code, 'suggestion')
    : `Suggested, to apply by hand:\n\n${markdownFence(code)}`;
}

export function renderComment(finding: Finding, record: RunRecord): string {
  const title = `**${finding.severity}** ${shortLine(finding.title, 500)}`;
  const footer = `<sub>${signature(finding, record)}</sub>\n\n${findingTag(finding.id)}`;
  const witness = witnessLine(finding, record);
  for (const suggestion of [suggestionBlock(finding), '']) {
    for (const most of BODY_LENGTHS) {
      const body = markdownText(clip(finding.body, most));
      const comment = [title, body, witness, suggestion, footer].filter(Boolean).join('\n\n');
      if (comment.length <= ROOM) return comment;
    }
  }
  return `${title}\n\n${footer}`;
}

/** Puts a note on top of a comment, in place of an earlier one. Null removes it. */
export function markThread(body: string, note: string | null): string {
  const [opening = '', firstLine = ''] = /^([^\r\n]*)(?:\r?\n){0,2}/.exec(body) ?? [];
  const bare = firstLine.endsWith(NOTE_TAG) ? body.slice(opening.length) : body;
  if (note === null) return bare;
  const marked = `> ${shortLine(note, NOTE_CHARACTERS)} ${NOTE_TAG}\n\n${bare}`;
  // Only a comment that someone has edited can lack the room.
  return marked.length <= LIMITS.bodyCharacters ? marked : bare;
}

/** Shortens first, so that the cut cannot fall inside an escape. */
export const shortLine = (text: string, most: number): string => markdownLine(clip(text, most));

export function placeLink(place: Place, url: string | null): string {
  const text = placeText({ ...place, path: clip(place.path, 300) });
  if (url === null) return markdownCode(text);
  // A bracket in a file's name would end the link's text, unless it is code.
  return `[${/^[\w./:-]+$/.test(text) ? markdownLine(text) : markdownCode(text)}](${url})`;
}

/** The witness on one line, with whatever code could not confirm of it; empty if there is none. */
export function witnessLine({ witness, evidence }: Finding, record: RunRecord): string {
  const parts: string[] = [];
  if (witness !== null) {
    const anchors = listOf(witness.anchors, 5, ({ path, line }) => {
      const place = { path, startLine: line > 0 ? line : null, endLine: null };
      return placeLink(place, headLink(place, record));
    });
    parts.push(
      `**${WITNESS_WORDS[witness.kind]}:**`,
      shortLine(sentence(witness.subject), 300),
      shortLine(sentence(witness.detail), 1000),
      anchors && `See ${anchors}.`,
    );
  }
  const doubts = evidence.filter(({ holds }) => !holds).slice(0, 3);
  if (doubts.length > 0) {
    parts.push('**Not confirmed:**', ...doubts.map(({ text }) => shortLine(sentence(text), 200)));
  }
  return parts.filter(Boolean).join(' ');
}

/** Its id, who found it, and the way out if it is in the way. */
export function signature(finding: Finding, { rules, postedByHand }: RunRecord): string {
  const { failOn } = rules;
  const parts = [markdownCode(finding.id), markdownLine(foundByText(finding))];
  const wayOut = postedByHand ? '' : `; to dismiss it: ${markdownCode(dismissCommand(finding.id))}`;
  if (blocks(finding, failOn)) parts.push(`blocks the merge${wayOut}`);
  if (mayBlock(finding, failOn)) parts.push(`may block the merge${wayOut}`);
  return parts.join(' · ');
}
