import type { Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import { byRank } from '../findings/standing.js';
import { shortLine } from './finding-markdown.js';
import { groupFindings } from './groups.js';
import { countSentences, verdictSentences, warnings } from './headline.js';
import { safeUrl } from './links.js';
import { rollCall, rollCallRemarks, silentSeats, unreadFiles } from './roll-call.js';
import {
  absentSection,
  findingItem,
  footer,
  goodSection,
  groupSection,
  notesSection,
  silentSection,
  table,
  unreadSection,
  type Detail,
} from './summary-sections.js';
import { countOf, severityCounts } from './words.js';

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
