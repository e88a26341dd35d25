// The body of the review. What an author must know is in plain view, and the rest is folded.

import type { Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { awaitsRuling, blocks, byRank, mayBlock, stands } from '../findings/standing.js';
import { clip } from '../util/text.js';
import {
  alsoSaidOf,
  bodyOf,
  evidenceOf,
  fold,
  paragraphs,
  placeLink,
  shortLine,
  titleOf,
} from './comment.js';
import { markdownCell, markdownCode, markdownFence } from './escape.js';
import { GROUP_TITLES, groupBy, groupOf, isSettled } from './groups.js';
import { caveats, changesSince, isNew, verdictSentences, warnings } from './headline.js';
import { permalink, safeUrl } from './links.js';
import { absentInOrder, rollCall, rollCallRemarks, silentSeats, unreadFiles } from './roll-call.js';
import { fallbackText, partialText, remedyOf, silenceText } from './seat-text.js';
import {
  ABSENT_WORDS,
  countOf,
  decisionText,
  foundByText,
  listOf,
  numberText,
  provenanceFacts,
  REFUSAL_WORDS,
  severityCounts,
  takesCommands,
} from './words.js';

/** How much is shown. */
interface Detail {
  /** Characters of a finding's body; 0 leaves one line for each finding. */
  body: number;
  /** Characters of what a silent seat said. */
  seat: number;
  /** Items of any list other than of findings or seats. */
  items: number;
  /** Findings may be left out, down to this many. */
  fewest: number;
}

const WHOLE: Detail = { body: 20_000, seat: 1000, items: 500, fewest: Infinity };
/** Tried in turn until one fits. */
const DETAILS: readonly Detail[] = [
  WHOLE,
  { ...WHOLE, body: 3000, items: 50 },
  { ...WHOLE, body: 500, seat: 600, items: 30 },
  { ...WHOLE, body: 150, seat: 300, items: 20 },
  { body: 0, seat: 200, items: 10, fewest: 25 },
  { body: 0, seat: 0, items: 3, fewest: 0 },
];
/** A title in plain view is cut after so many words. Its comment or its fold has all of it. */
const LONG_TITLE = /^(?:\S{1,40}\s){22}|^[^]{300}/;
const MOST_PATHS = 30;
const AUTHORS_PAGE = 'docs/authors.md';

/** In the order shown, each with how many of its findings stand outside a fold. */
const SECTIONS = {
  blocking: { title: 'Blocking', open: 10 },
  overflow: { title: 'Blocking, past the limit of inline comments', open: 5 },
  unruled: { title: GROUP_TITLES.unruled, open: 5 },
  standing: { title: 'Not blocking', open: 5 },
  'over-limit': { title: 'Past the limit of inline comments', open: 0 },
  'already-read': { title: 'On lines that were reviewed before', open: 0 },
  nit: { title: GROUP_TITLES.nit, open: 0 },
  lead: { title: GROUP_TITLES.lead, open: 0 },
  fixed: { title: GROUP_TITLES.fixed, open: 0 },
  dismissed: { title: GROUP_TITLES.dismissed, open: 0 },
  withdrawn: { title: GROUP_TITLES.withdrawn, open: 0 },
  reject: { title: GROUP_TITLES.reject, open: 0 },
};
type Section = keyof typeof SECTIONS;

function sectionOf(finding: Finding, { rules }: RunRecord): Section {
  const { refusal } = finding;
  if (blocks(finding, rules.failOn)) return refusal === 'over-limit' ? 'overflow' : 'blocking';
  if (mayBlock(finding, rules.failOn)) return 'unruled';
  const group = groupOf(finding);
  const aside = refusal === 'over-limit' || refusal === 'already-read';
  return group === 'standing' && aside ? refusal : group;
}

/** `hidden` is appended as it is, and counts towards `limit`. */
export function renderSummary(
  record: RunRecord,
  { hidden = '', limit = LIMITS.bodyCharacters }: { hidden?: string; limit?: number } = {},
): string {
  const ending = hidden === '' ? '\n' : `\n\n${hidden}`;
  const room = limit - ending.length;
  // What a person wrote is the last to give way, and then what is in plain view.
  const weight = (finding: Finding) =>
    finding.edited ? 2 : Math.sign(SECTIONS[sectionOf(finding, record)].open);
  const ranked = record.findings
    .filter(({ placement }) => placement !== 'withheld')
    .sort((a, b) => weight(b) - weight(a) || byRank(a, b));

  for (const detail of DETAILS) {
    const items = itemsWithin(room, ranked, record, detail);
    const fewest = Math.min(ranked.length, detail.fewest);
    for (let kept = items.size; kept >= fewest; kept -= 1 + Math.floor(kept / 20)) {
      const text = write(record, ranked, new Map([...items].slice(0, kept)), detail);
      if (text.length <= room) return text + ending;
    }
  }
  return paragraphs(opening(record), pointer(record, ranked)) + ending;
}

/** It stops writing once the findings alone overflow. */
function itemsWithin(room: number, ranked: readonly Finding[], record: RunRecord, detail: Detail) {
  const items = new Map<Finding, string>();
  for (const finding of ranked) {
    const item = findingItem(finding, record, finding.edited ? WHOLE : detail);
    if ((room -= item.length) < 0) break;
    items.set(finding, item);
  }
  return items;
}

function write(
  record: RunRecord,
  ranked: readonly Finding[],
  items: ReadonlyMap<Finding, string>,
  detail: Detail,
): string {
  const sorted = groupBy(ranked.toSorted(byRank), (finding) => sectionOf(finding, record));
  const sections = (inView: boolean) =>
    Object.entries(SECTIONS).map(([key, { title, open }]) => {
      const findings = sorted.get(key as Section) ?? [];
      const written = findings.flatMap((finding) => items.get(finding) ?? []);
      return open > 0 === inView && section(title, findings.length, written, open);
    });
  const list = (title: string, texts: readonly string[]) => {
    const written = texts.slice(0, detail.items).map((text) => `- ${shortLine(text, 1000)}`);
    return section(title, texts.length, written, 0);
  };
  return paragraphs(
    opening(record),
    ...sections(true),
    silentSection(record, detail),
    unreadSection(record, detail),
    ...sections(false),
    list("What's good", [...new Set(record.good.map(({ text }) => text))]),
    list('Notes', record.notes),
    rollCallFold(record, detail),
    detail !== WHOLE && pointer(record, ranked.slice(items.size)),
    footer(record),
  );
}

function opening(record: RunRecord): string {
  const verdict = [...verdictSentences(record), ...caveats(record)].map((it) =>
    shortLine(it, 2000),
  );
  return paragraphs(
    `## Rollcall: ${record.verdict}\n${paragraphs(changesSince(record), verdict.join(' '))}`,
    ...warnings(record).map((text) => `> ${shortLine(text, 2000)}`),
    takesCommands(record) && record.override === null && nextStep(record),
  );
}

function nextStep(record: RunRecord): string {
  const again = 'comment `/review` to run only what is missing.';
  if (record.verdict === 'incomplete') {
    return `**Next:** apply any remedy below, and ${again} To merge without it, a maintainer can comment \`/review override <reason>\`.`;
  }
  const silent = silentSeats(record).length > 0 && `You can ${again}`;
  const fix =
    record.verdict === 'fail' &&
    '**Next:** push a fix. If a finding is wrong, reply under it, or comment `/review dismiss <id> <reason>`.';
  return [fix, silent].filter(Boolean).join(' ');
}

/** `count` may be more than the items that there was room for. */
function section(title: string, count: number, items: readonly string[], open: number): string {
  if (count === 0) return '';
  const label = `${title} (${numberText(count)})`;
  const rest = items.slice(open);
  if (count > items.length) {
    rest.push(`- and ${numberText(count - items.length)} more in the record`);
  }
  if (open === 0) return fold(label, rest.join('\n'));
  const shown = items.slice(0, open);
  const more = fold(`${numberText(count - shown.length)} more`, rest.join('\n'));
  return paragraphs(`### ${label}\n${shown.join('\n')}`, more);
}

function findingItem(finding: Finding, record: RunRecord, detail: Detail): string {
  const thread = safeUrl(finding.threadUrl);
  const folded = SECTIONS[sectionOf(finding, record)].open === 0;
  const marks = [
    isNew(finding, record) && 'new',
    stands(finding) && finding.tracking.gone === true && 'its code has changed',
    awaitsRuling(finding, record.rules.failOn) && 'to be ruled on again',
    thread !== null && `[thread](${thread})`,
    markdownCode(finding.id),
  ];
  const line = [
    `- **${finding.severity}**`,
    // The lines of a fixed finding now hold other code.
    placeLink(finding, finding.ruling === 'fixed' ? null : permalink(finding, record)),
    finding.side === 'base' && '(removed code)',
    titleOf(finding, (folded ? null : LONG_TITLE.exec(finding.title)?.[0].length) ?? 500),
    `<sub>${marks.filter(Boolean).join(' · ')}</sub>`,
    folded && shortLine(decisionText(finding), Math.max(detail.body, 200)),
  ]
    .filter(Boolean)
    .join(' ');
  const text = detail.body > 0 ? particulars(finding, record, detail, folded) : '';
  if (text === '') return line;
  return `${line}\n\n${(folded ? text : fold('Details', text)).replace(/^(?=.)/gm, '  ')}\n`;
}

/** What the finding's line does not say, unless a comment says it or it no longer matters. */
function particulars(finding: Finding, record: RunRecord, { body }: Detail, folded: boolean) {
  const { title, suggestion, refusal, placement, edited, rulingReason } = finding;
  if (placement === 'inline') return '';
  const whole = edited !== undefined || (placement === 'summary' && !isSettled(finding));
  return paragraphs(
    whole && !folded && LONG_TITLE.test(title) && titleOf(finding, body),
    whole && bodyOf(finding, body),
    whole && suggestion && suggestion.length <= body
      ? `Suggested:\n\n${markdownFence(suggestion.trimEnd())}`
      : '',
    alsoSaidOf(finding, body),
    whole && body > 500 && evidenceOf(finding, record),
    !folded && rulingReason !== '' && shortLine(decisionText(finding), body),
    whole &&
      `<sub>${shortLine(foundByText(finding), 600)}${refusal ? ` · not inline: ${REFUSAL_WORDS[refusal]}` : ''}</sub>`,
  );
}

const pathCode = (path: string) => markdownCode(clip(path, 300));
const pathList = (paths: readonly string[], { items }: Detail) =>
  listOf(paths, Math.min(items, MOST_PATHS), pathCode);

/** Seats that failed alike, as all do without a key, share a line. */
function silentSection(record: RunRecord, detail: Detail): string {
  const seats = silentSeats(record);
  const optional = record.rules.reviewers.filter(({ required }) => !required);
  const nameOf = ({ id, reviewer }: Seat) =>
    markdownCode(clip(id, 80)) +
    (optional.some(({ name }) => name === reviewer) ? ' (optional)' : '');
  const whyOf = (seat: Seat) => {
    const [fallback, partial] = [fallbackText(seat), partialText(seat)];
    return [
      shortLine(silenceText(seat, detail.seat), 2000),
      fallback !== null && shortLine(`It ${fallback}.`, 400),
      partial !== null && `It ${partial}, and not ${pathList(seat.unread, detail)}.`,
      remedyOf(seat),
    ]
      .filter(Boolean)
      .join(' ');
  };
  const lines = [...groupBy(seats, whyOf)].map(
    ([why, same]) => `- ${same.map(nameOf).join(', ')} ${why}`,
  );
  return seats.length === 0 ? '' : `### Could not answer (${seats.length})\n${lines.join('\n')}`;
}

function unreadSection(record: RunRecord, detail: Detail): string {
  const unread = unreadFiles(record);
  const large = new Set(
    record.absent.filter((it) => it.reason === 'too-large').map((it) => it.path),
  );
  const lines = [...groupBy(unread, (path) => large.has(path))].map(
    ([tooLarge, paths]) =>
      `- ${pathList(paths, detail)}: ` +
      (tooLarge
        ? 'too large to show. Split the change, or `ignore` the file in the manifest.'
        : 'no seat answered. Apply the remedy above.'),
  );
  const heading = `### Read by nobody (${numberText(unread.length)})`;
  return unread.length === 0 ? '' : [heading, ...lines].join('\n');
}

function rollCallFold(record: RunRecord, { items }: Detail): string {
  const rows = rollCall(record).map(({ reviewer, optional, answered, seats, findings }) => {
    const name = markdownCell(clip(reviewer, 80)) + (optional ? ' (optional)' : '');
    return `| ${name} | ${answered} of ${seats} | ${findings} |`;
  });
  const absent = listOf(
    absentInOrder(record),
    items,
    ({ path, reason }) => `${pathCode(path)} (${ABSENT_WORDS[reason]})`,
  );
  const facts = provenanceFacts(record).map((fact) => shortLine(fact, 300));
  const text = paragraphs(
    rows.length > 0 && ['| Reviewer | Answered | Findings |', '|---|---|---|', ...rows].join('\n'),
    ...rollCallRemarks(record)
      .slice(0, items)
      .map((remark) => shortLine(remark, 4000)),
    absent && `Not read: ${absent}.`,
    `<sub>${facts.join(' · ')}</sub>`,
  );
  return fold('Roll call', text);
}

function pointer({ provenance }: RunRecord, leftOut: readonly Finding[]): string {
  const run = safeUrl(provenance.runUrl);
  const where = `\`record.json\`${run === null ? '' : `, kept with [the run](${run})`}`;
  if (leftOut.length === 0) return `Shortened to fit. The full text is in ${where}.`;
  const count = countOf(leftOut.length, 'finding is', 'findings are');
  return `Shortened to fit: ${count} left out (${severityCounts(leftOut)}). The verdict counts all, and all are in ${where}.`;
}

function footer(record: RunRecord): string {
  const { runUrl, toolUrl } = record.provenance;
  const run = safeUrl(runUrl);
  const guide = safeUrl(toolUrl === undefined ? null : `${toolUrl}/${AUTHORS_PAGE}`);
  const links = [
    takesCommands(record) &&
      (guide
        ? `[What you can do](${guide})`
        : `Rollcall's \`${AUTHORS_PAGE}\` says what you can do`),
    run && `[Run](${run})`,
  ].filter(Boolean);
  return links.length === 0 ? '' : `<sub>${links.join(' · ')}</sub>`;
}
