// The sections of the summary, as escaped Markdown, at a given level of detail.

import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { clip } from '../util/text.js';
import { markdownCell, markdownCode, markdownFence, markdownText } from './escape.js';
import { placeLink, shortLine, signature, witnessLine } from './finding-markdown.js';
import { groupBy, type Group, type GroupKey } from './groups.js';
import { permalink, safeUrl } from './links.js';
import { absentInOrder, type Row } from './roll-call.js';
import { fallbackText, partialText, remedyOf, silenceText } from './seat-text.js';
import {
  ABSENT_WORDS,
  decisionText,
  listOf,
  numberText,
  provenanceFacts,
  REFUSAL_WORDS,
  sentence,
} from './words.js';

/** How much is shown. The numbers are characters before escaping, but `items` is a count. */
export interface Detail {
  /** A finding's body; 0 leaves one line for each finding. */
  body: number;
  /** Witnesses and suggestions. */
  evidence: boolean;
  /** A title, a reason or a note. */
  line: number;
  /** A silent seat's detail; at 0, seats with one cause share a line. */
  seat: number;
  /** Any list other than of findings or seats. */
  items: number;
}

const LONGEST_UNFOLDED = 5;
/** Their full text is in a thread, or no longer matters. */
const ONE_LINE: readonly GroupKey[] = ['inline', 'already-posted', 'fixed', 'dismissed', 'reject'];

const pathCode = (path: string) => markdownCode(clip(path, 300));
const more = (count: number) =>
  count > 0 ? [`- and ${numberText(count)} more in the record`] : [];

function section(title: string, count: number, items: readonly string[], fold: boolean): string {
  if (count === 0) return '';
  const heading = `### ${title} (${numberText(count)})`;
  const list = items.join('\n');
  return fold && items.length > LONGEST_UNFOLDED
    ? `${heading}\n<details><summary>Show them</summary>\n\n${list}\n\n</details>`
    : `${heading}\n${list}`;
}

function listSection<T>(
  title: string,
  all: readonly T[],
  { most, fold, write }: { most: number; fold: boolean; write: (item: T) => string },
): string {
  const items = all.slice(0, most).map((item) => `- ${write(item)}`);
  return section(title, all.length, [...items, ...more(all.length - most)], fold);
}

export function table(rows: readonly Row[]): string {
  if (rows.length === 0) return '';
  return [
    '| Reviewer | Answered | Findings |',
    '|---|---|---|',
    ...rows.map(({ reviewer, optional, answered, seats, findings }) => {
      const name = markdownCell(clip(reviewer, 80)) + (optional ? ' (optional)' : '');
      return `| ${name} | ${answered} of ${seats} | ${findings} |`;
    }),
  ].join('\n');
}

function silenceLine(seat: Seat, detail: Detail): string {
  const fallback = fallbackText(seat);
  const partial = partialText(seat);
  const unread = () => listOf(seat.unread, Math.min(detail.items, 20), pathCode);
  return [
    shortLine(silenceText(seat, detail.seat), 2000),
    fallback !== null && shortLine(`It ${fallback}.`, 400),
    partial !== null &&
      (detail.seat > 0 ? `It ${partial}, and not ${unread()}.` : `It ${partial}.`),
    remedyOf(seat),
  ]
    .filter(Boolean)
    .join(' ');
}

export function silentSection(
  seats: readonly Seat[],
  rows: readonly Row[],
  detail: Detail,
  retriable: boolean,
): string {
  if (seats.length === 0) return '';
  const optional = new Set(rows.filter((row) => row.optional).map((row) => row.reviewer));
  const lines = seats.map((seat) => ({
    name: markdownCode(clip(seat.id, 80)) + (optional.has(seat.reviewer) ? ' (optional)' : ''),
    text: silenceLine(seat, detail),
  }));
  const items =
    detail.seat > 0
      ? lines.map(({ name, text }) => `- ${name} ${text}`)
      : [...groupBy(lines, ({ text }) => text)].map(
          ([text, same]) => `- ${same.map(({ name }) => name).join(', ')} ${text}`,
        );
  const list = section('Could not answer', seats.length, items, false);
  return retriable ? `${list}\n\nComment \`/review\` to run only these again.` : list;
}

function findingLine(finding: Finding, record: RunRecord, detail: Detail): string {
  const { refusal, ruling } = finding;
  const thread = safeUrl(finding.threadUrl);
  return [
    `- **${finding.severity}**`,
    // The lines of a fixed finding now hold other code.
    placeLink(finding, ruling === 'fixed' ? null : permalink(finding, record)),
    finding.side === 'base' && '(removed code)',
    shortLine(sentence(finding.title), detail.line),
    refusal !== null && refusal !== 'whole-file' && `Not inline: ${REFUSAL_WORDS[refusal]}.`,
    shortLine(decisionText(finding), detail.line),
    signature(finding, record),
    thread !== null && `· [thread](${thread})`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function findingItem(
  finding: Finding,
  group: GroupKey,
  record: RunRecord,
  detail: Detail,
): string {
  const line = findingLine(finding, record, detail);
  if (detail.body === 0 || ONE_LINE.includes(group)) return line;
  const { body, suggestion } = finding;
  const blocks = [markdownText(clip(body, detail.body))];
  if (detail.evidence) {
    blocks.push(witnessLine(finding, record));
    if (suggestion !== null && suggestion.length <= detail.body) {
      blocks.push('Suggested:', markdownFence(suggestion.trimEnd()));
    }
  }
  const below = blocks.filter(Boolean).join('\n\n');
  return below === '' ? line : `${line}\n\n${below.replace(/^(?=.)/gm, '  ')}\n`;
}

export const groupSection = ({ title, findings, minor }: Group, items: readonly string[]): string =>
  section(title, findings.length, [...items, ...more(findings.length - items.length)], minor);

export const unreadSection = (paths: readonly string[], { items }: Detail): string =>
  listSection('Read by nobody', paths, { most: items, fold: true, write: pathCode });

export const notesSection = ({ notes }: RunRecord, { items, line }: Detail): string =>
  listSection('Notes', notes, {
    most: items,
    fold: false,
    write: (note) => shortLine(note, Math.max(line, 400)),
  });

export const goodSection = ({ good }: RunRecord, { items, line, body }: Detail): string =>
  listSection("What's good", body === 0 ? [] : [...new Set(good.map(({ text }) => text))], {
    most: Math.min(items, 20),
    fold: true,
    write: (text) => shortLine(text, line),
  });

export const absentSection = (record: RunRecord, { items }: Detail): string =>
  listSection('Absent from the reviewed copy', absentInOrder(record), {
    most: items,
    fold: true,
    write: ({ path, reason }) => `${pathCode(path)}: ${ABSENT_WORDS[reason]}`,
  });

export function footer(record: RunRecord): string {
  const run = safeUrl(record.provenance.runUrl);
  const facts = provenanceFacts(record).map((fact) => shortLine(fact, 300));
  return `<sub>${[...facts, ...(run === null ? [] : [`[run](${run})`])].join(' · ')}</sub>`;
}
