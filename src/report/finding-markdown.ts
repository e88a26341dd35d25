// The parts of a finding that the summary and an inline comment share, as escaped Markdown.

import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { blocks, mayBlock } from '../findings/standing.js';
import { clip } from '../util/text.js';
import { markdownCode, markdownLine } from './escape.js';
import { headLink } from './links.js';
import {
  dismissCommand,
  foundByText,
  listOf,
  placeText,
  sentence,
  WITNESS_WORDS,
  type Place,
} from './words.js';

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
