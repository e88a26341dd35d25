import type { Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { byRank } from '../findings/standing.js';
import { clip } from '../util/text.js';
import { placeLink, shortLine, signature, witnessLine } from './comment.js';
import { markdownCell, markdownCode, markdownFence, markdownText } from './escape.js';
import { groupBy, groupFindings, type Group, type GroupKey } from './groups.js';
import { countSentences, verdictSentences, warnings } from './headline.js';
import { permalink, safeUrl } from './links.js';
import {
  absentInOrder,
  rollCall,
  rollCallRemarks,
  silentSeats,
  unreadFiles,
  type Row,
} from './roll-call.js';
import { fallbackText, partialText, remedyOf, silenceText } from './seat-text.js';
import {
  ABSENT_WORDS,
  countOf,
  decisionText,
  listOf,
  numberText,
  provenanceFacts,
  REFUSAL_WORDS,
  sentence,
  severityCounts,
} from './words.js';

const ONE_LINE_EACH: Detail = { body: 0, evidence: false, line: 160, seat: 200, items: 10 };
const BARE: Detail = { ...ONE_LINE_EACH, seat: 0, items: 3 };
/** Tried in turn, with every finding, until one fits. */
const DETAILS: readonly Detail[] = [
  { body: 20_000, evidence: true, line: 1000, seat: 1000, items: 500 },
  { body: 3000, evidence: true, line: 500, seat: 600, items: 50 },
  { body: 1000, evidence: false, line: 300, seat: 600, items: 30 },
  { body: 250, evidence: false, line: 200, seat: 300, items: 20 },
  ONE_LINE_EACH,
];
/** The seats' own words give way sooner than this many findings. */
const FEWEST_FINDINGS = 25;

const paragraph = (sentences: readonly string[]) =>
  sentences.map((text) => shortLine(text, 2000)).join(' ');

function opening(record: RunRecord): string[] {
  return [
    `## Rollcall: ${record.verdict}\n${paragraph(verdictSentences(record))}`,
    paragraph(countSentences(record)),
    ...warnings(record).map((text) => `> ${paragraph([text])}`),
  ];
}

function pointer(record: RunRecord, leftOut: readonly Finding[]): string {
  const run = safeUrl(record.provenance.runUrl);
  const where = `the record (\`record.json\`${run === null ? '' : `, kept with [the run](${run})`})`;
  if (leftOut.length === 0) return `Shortened to fit. The full text is in ${where}.`;
  const count = countOf(leftOut.length, 'finding is', 'findings are');
  return `Shortened to fit: ${count} left out (${severityCounts(leftOut)}). The verdict takes all into account, and all are in ${where}.`;
}

/** Does the work that no level of detail changes, and returns a writer for any level. */
function prepare(record: RunRecord) {
  const rows = rollCall(record);
  const silent = silentSeats(record);
  const unread = unreadFiles(record);
  const groups = groupFindings(record.findings);
  const top = [...opening(record), table(rows)];
  const remarks = rollCallRemarks(record);
  const ranked = [false, true].flatMap((minor) =>
    groups
      .filter((group) => group.minor === minor)
      .flatMap(({ key, findings }) => findings.map((finding) => ({ key, finding })))
      .sort((a, b) => byRank(a.finding, b.finding)),
  );

  /** With the first `kept` findings. It gives up on them once they alone overflow `room`. */
  function write(detail: Detail, kept: number, room: number): string | null {
    const items = new Map<Finding, string>();
    let length = 0;
    for (const { key, finding } of ranked.slice(0, kept)) {
      const item = findingItem(finding, key, record, detail);
      length += item.length;
      if (length > room) return null;
      items.set(finding, item);
    }
    const leftOut = ranked.slice(kept).map(({ finding }) => finding);
    const text = [
      ...top,
      ...remarks.slice(0, detail.items).map((remark) => shortLine(remark, 10 * detail.line)),
      silentSection(silent, rows, detail, !record.postedByHand),
      unreadSection(unread, detail),
      ...groups.map((group) =>
        groupSection(
          group,
          group.findings.flatMap((finding) => items.get(finding) ?? []),
        ),
      ),
      goodSection(record, detail),
      absentSection(record, detail),
      notesSection(record, detail),
      detail === DETAILS[0] ? '' : pointer(record, leftOut),
      footer(record),
    ]
      .filter(Boolean)
      .map((block) => block.trimEnd())
      .join('\n\n');
    return text.length <= room ? text : null;
  }

  /** For a room too small even for the roll call: as many whole lines of it as fit. */
  function stump(room: number): string {
    const all = ranked.map(({ finding }) => finding);
    const ending = `\n\n${pointer(record, all)}`;
    const text = `${[...top, silentSection(silent, rows, BARE, !record.postedByHand)].filter(Boolean).join('\n\n')}\n`;
    const end = text.lastIndexOf('\n', room - ending.length);
    if (end > 0) return text.slice(0, end).trimEnd() + ending;
    return `## Rollcall: ${record.verdict}`.slice(0, Math.max(0, room));
  }

  return { write, stump, findings: ranked.length };
}

function fit(record: RunRecord, room: number): string {
  const { write, stump, findings } = prepare(record);
  for (const detail of DETAILS) {
    const text = write(detail, findings, room);
    if (text !== null) return text;
  }
  for (const [detail, fewest] of [
    [ONE_LINE_EACH, Math.min(findings, FEWEST_FINDINGS)],
    [BARE, 0],
  ] as const) {
    let best = write(detail, fewest, room);
    if (best === null) continue;
    for (let low = fewest, high = findings; low < high;) {
      const kept = Math.ceil((low + high) / 2);
      const text = write(detail, kept, room);
      if (text === null) high = kept - 1;
      else [best, low] = [text, kept];
    }
    return best;
  }
  return stump(room);
}

/** The body of the review. `hidden` is appended as it is, and counts towards `limit`. */
export function renderSummary(
  record: RunRecord,
  { hidden = '', limit = LIMITS.bodyCharacters }: { hidden?: string; limit?: number } = {},
): string {
  const ending = hidden === '' ? '\n' : `\n\n${hidden}`;
  return fit(record, limit - ending.length) + ending;
}

/** How much is shown. The numbers are characters before escaping, but `items` is a count. */
interface Detail {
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

function table(rows: readonly Row[]): string {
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

function silentSection(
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

function findingItem(finding: Finding, group: GroupKey, record: RunRecord, detail: Detail): string {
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

const groupSection = ({ title, findings, minor }: Group, items: readonly string[]): string =>
  section(title, findings.length, [...items, ...more(findings.length - items.length)], minor);

const unreadSection = (paths: readonly string[], { items }: Detail): string =>
  listSection('Read by nobody', paths, { most: items, fold: true, write: pathCode });

const notesSection = ({ notes }: RunRecord, { items, line }: Detail): string =>
  listSection('Notes', notes, {
    most: items,
    fold: false,
    write: (note) => shortLine(note, Math.max(line, 400)),
  });

const goodSection = ({ good }: RunRecord, { items, line, body }: Detail): string =>
  listSection("What's good", body === 0 ? [] : [...new Set(good.map(({ text }) => text))], {
    most: Math.min(items, 20),
    fold: true,
    write: (text) => shortLine(text, line),
  });

const absentSection = (record: RunRecord, { items }: Detail): string =>
  listSection('Absent from the reviewed copy', absentInOrder(record), {
    most: items,
    fold: true,
    write: ({ path, reason }) => `${pathCode(path)}: ${ABSENT_WORDS[reason]}`,
  });

function footer(record: RunRecord): string {
  const run = safeUrl(record.provenance.runUrl);
  const facts = provenanceFacts(record).map((fact) => shortLine(fact, 300));
  return `<sub>${[...facts, ...(run === null ? [] : [`[run](${run})`])].join(' · ')}</sub>`;
}
