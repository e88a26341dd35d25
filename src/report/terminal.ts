import { styleText } from 'node:util';
import columns from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Finding, Severity } from '../domain/finding.js';
import type { RunRecord, Verdict } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { blocks, byRank } from '../findings/standing.js';
import { terminalText, withoutCommands } from './escape.js';
import { GROUP_TITLES, groupBy, groupOf, isSettled } from './groups.js';
import { countSentences, verdictSentences, warnings } from './headline.js';
import { absentInOrder, rollCall, rollCallRemarks, silentSeats, unreadFiles } from './roll-call.js';
import { describeSeat, partialText, remedyOf } from './seat-text.js';
import {
  ABSENT_WORDS,
  decisionText,
  durationText,
  foundByText,
  listOf,
  numberText,
  placeText,
  provenanceFacts,
  REFUSAL_WORDS,
  sentence,
  tokensText,
  WITNESS_WORDS,
} from './words.js';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
export type Paint = (style: Style, text: string) => string;

/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
export const painter =
  (colour: boolean): Paint =>
  (style, text) =>
    colour && text !== '' ? styleText(style, text, { validateStream: false }) : text;

/** One line in pieces of at most `width` columns: between words, or anywhere if it is `code`. */
export const wrap = (line: string, width: number, code = false): string[] =>
  columns(line) <= width
    ? [line]
    : wrapAnsi(line, width, { hard: true, wordWrap: !code, trim: !code }).split('\n');

const VERDICT_STYLES: Record<Verdict, Style> = {
  pass: 'green',
  fail: 'red',
  incomplete: 'yellow',
};
const SEVERITY_STYLES: Record<Severity, Style> = { red: 'red', amber: 'yellow', nit: 'cyan' };
const MARK_STYLES = { '+': 'green', '-': 'red', ' ': 'dim' } as const;
const MOST_FILES = 30;
const NARROWEST = 20;

interface Screen {
  paint: Paint;
  width: number;
}

interface Layout {
  /** Spaces before each line. */
  indent?: number;
  /** Ours, and painted: it takes the place of the first line's indent. */
  lead?: string;
  style?: Style;
  code?: boolean;
}

/** Outside text as lines that fit. All of it comes through here. */
function lines({ paint, width }: Screen, text: string, layout: Layout = {}): string[] {
  const { indent = 0, lead, style, code } = layout;
  const margin = ' '.repeat(indent);
  return terminalText(text)
    .replaceAll('\t', '    ')
    .split('\n')
    .flatMap((line) => wrap(line, Math.max(width - indent, 2), code))
    .map((line, at) => (at === 0 ? (lead ?? margin) : margin) + (style ? paint(style, line) : line))
    .map((line) => line.trimEnd());
}

/** A name or a title cannot start a line of its own, which could pass for one of ours. */
const flat = (text: string) => text.replaceAll('\n', '\\n');

const bullet = (screen: Screen, text: string) =>
  lines(screen, flat(text), { indent: 4, lead: '  - ' });

function section(screen: Screen, title: string, count: number, body: string[]): string[] {
  if (count === 0) return [];
  return [...lines(screen, `${title} (${numberText(count)})`, { style: 'bold' }), ...body];
}

function fileList(screen: Screen, title: string, files: readonly string[]): string[] {
  const shown = files.slice(0, MOST_FILES);
  if (files.length > shown.length) {
    shown.push(`and ${numberText(files.length - shown.length)} more in the record`);
  }
  return section(
    screen,
    title,
    files.length,
    shown.flatMap((file) => bullet(screen, file)),
  );
}

function rollCallLines(screen: Screen, record: RunRecord): string[] {
  const rows = rollCall(record).map((row) => ({
    ...row,
    name: terminalText(flat(row.reviewer)) + (row.optional ? ' (optional)' : ''),
  }));
  const widest = rows.reduce((most, { name }) => Math.max(most, columns(name)), 0);
  return rows.flatMap(({ name, answered, seats, findings }) => {
    const [style, sign] =
      answered === seats ? (['green', '✓'] as const) : (['yellow', '?'] as const);
    const mark = `  ${screen.paint(style, sign)} `;
    const count = `${answered} of ${seats}`;
    const label = `${name}${' '.repeat(widest - columns(name))}  ${count}  `;
    const indent = 4 + columns(label);
    return screen.width - indent >= NARROWEST
      ? lines(screen, findings, { indent, lead: mark + label })
      : lines(screen, `${name} ${count}: ${findings}`, { indent: 4, lead: mark });
  });
}

/** Seats that failed alike, as all do without a key, share one entry. */
function silentLines(screen: Screen, seats: readonly Seat[]): string[] {
  const told = seats.map((seat) => {
    const unread = partialText(seat) && ` Not read: ${listOf(seat.unread, MOST_FILES, String)}.`;
    const what = sentence(describeSeat(seat)) + (unread ?? '');
    return { id: seat.id, what, remedy: remedyOf(seat) };
  });
  return [...groupBy(told, ({ what, remedy }) => what + remedy).values()].flatMap((same) => [
    ...bullet(screen, `${same.map(({ id }) => id).join(', ')} ${same[0]?.what ?? ''}`),
    ...lines(screen, same[0]?.remedy ?? '', { indent: 4, style: 'cyan' }),
  ]);
}

function excerptLines(screen: Screen, { excerpt, quote, startLine, endLine }: Finding): string[] {
  if (excerpt.length === 0) {
    return quote === '' ? [] : lines(screen, quote, { indent: 6, style: 'dim', code: true });
  }
  const digits = String(excerpt.at(-1)?.line).length;
  return excerpt.flatMap(({ line, mark, text }) => {
    const meant = startLine !== null && line >= startLine && line <= (endLine ?? startLine);
    const gutter = `  ${meant ? '>' : ' '} ${String(line).padStart(digits)} │${mark} `;
    return lines(screen, flat(text.replace(/\r$/, '')), {
      indent: gutter.length,
      lead: screen.paint(meant ? 'bold' : 'dim', gutter),
      style: meant && mark === ' ' ? 'bold' : MARK_STYLES[mark],
      code: true,
    });
  });
}

function detailLines(screen: Screen, finding: Finding): string[] {
  const { body, witness, evidence, suggestion, refusal } = finding;
  const prose = [
    body.trim(),
    ...finding.alsoSaid.map((said) => `Also reported as: ${sentence(said.title)} ${said.body}`),
    witness &&
      [
        `${WITNESS_WORDS[witness.kind]}:`,
        sentence(witness.subject),
        sentence(witness.detail),
        witness.anchors.length > 0 &&
          `See ${listOf(witness.anchors, 5, ({ path, line }) => `${path}:${line}`)}.`,
      ]
        .filter(Boolean)
        .join(' '),
    ...evidence.map(({ holds, text }) => !holds && `Not confirmed: ${sentence(text)}`),
    refusal === 'quote-not-found' && `Note: ${REFUSAL_WORDS[refusal]}.`,
    suggestion !== null && 'Suggested:',
  ];
  return [
    ...excerptLines(screen, finding),
    ...prose.flatMap((text) => (text ? lines(screen, text, { indent: 4 }) : [])),
    ...(suggestion === null
      ? []
      : lines(screen, suggestion.trimEnd(), { indent: 6, style: 'green', code: true })),
  ];
}

function findingLines(screen: Screen, finding: Finding, record: RunRecord) {
  const { severity, side, title, id } = finding;
  const place = flat(placeText(finding)) + (side === 'base' ? ' (removed code)' : '');
  const decision = decisionText(finding);
  const blocking = blocks(finding, record.rules.failOn) ? ' · blocks the merge' : '';
  const signature = `${id} · ${foundByText(finding).replaceAll('`', '')}${blocking}`;
  return [
    '',
    ...lines(screen, place, {
      indent: severity.length + 3,
      lead: `  ${screen.paint(SEVERITY_STYLES[severity], severity)} `,
    }),
    ...lines(screen, flat(title), { indent: 4, style: 'bold' }),
    ...(isSettled(finding) ? [] : detailLines(screen, finding)),
    ...(decision === '' ? [] : lines(screen, decision, { indent: 4 })),
    ...lines(screen, signature, { indent: 4, style: 'dim' }),
  ];
}

function findingSections(screen: Screen, record: RunRecord): string[][] {
  const shown = record.findings.filter(({ placement }) => placement !== 'withheld').sort(byRank);
  return Object.entries(GROUP_TITLES).map(([group, title]) => {
    const findings = shown.filter((finding) => groupOf(finding) === group);
    const body = findings.flatMap((finding) => findingLines(screen, finding, record));
    return section(screen, title, findings.length, body);
  });
}

function footer(screen: Screen, record: RunRecord): string[] {
  const { tokens } = record.cost;
  const facts = provenanceFacts(record).map((fact) => flat(fact).replaceAll('`', ''));
  if (Object.values(tokens).some((count) => count > 0)) facts.push(tokensText(tokens));
  facts.push(durationText(record.provenance.durationMs));
  return lines(screen, facts.join(' · '), { style: 'dim' });
}

export function renderTerminal(
  record: RunRecord,
  { colour, width }: { colour: boolean; width: number },
): string {
  const screen = { paint: painter(colour), width: Math.max(width, NARROWEST) };
  const { verdict, notes } = record;
  const silent = silentSeats(record);
  const good = [...new Set(record.good.map(({ text }) => text))];
  const opening = [...verdictSentences(record), ...countSentences(record)].join(' ');
  const text = [
    [
      screen.paint('bold', screen.paint(VERDICT_STYLES[verdict], `Rollcall: ${verdict}`)),
      ...lines(screen, flat(opening)),
      ...warnings(record).flatMap((warning) => lines(screen, flat(warning), { style: 'yellow' })),
    ],
    [
      ...rollCallLines(screen, record),
      ...rollCallRemarks(record).flatMap((remark) =>
        lines(screen, flat(remark), { indent: 2, style: 'dim' }),
      ),
    ],
    section(screen, 'Could not answer', silent.length, silentLines(screen, silent)),
    fileList(screen, 'Read by nobody', unreadFiles(record)),
    ...findingSections(screen, record),
    section(
      screen,
      "What's good",
      good.length,
      good.flatMap((praise) => bullet(screen, praise)),
    ),
    fileList(
      screen,
      'Absent from the reviewed copy',
      absentInOrder(record).map(({ path, reason }) => `${path}: ${ABSENT_WORDS[reason]}`),
    ),
    section(
      screen,
      'Notes',
      notes.length,
      notes.flatMap((note) => bullet(screen, note)),
    ),
    footer(screen, record),
  ]
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
  // The command line also runs inside workflows, and wrapping can bring `::` to a line's start.
  return `${withoutCommands(text)}\n`;
}
