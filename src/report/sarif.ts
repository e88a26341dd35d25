import type { Finding, Severity } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { reviewerOf } from '../domain/seat.js';
import { byRank, stands } from '../findings/standing.js';
import { clip } from '../util/text.js';
import { terminalText } from './escape.js';
import { countSentences, verdictSentences, warnings } from './headline.js';
import { encodePath, staysInside } from './links.js';
import { silentSeats } from './roll-call.js';
import { describeSeat, reasonOf, remedyOf } from './seat-text.js';
import { placeText, sentence } from './words.js';

const LEVELS: Record<Severity, string> = { red: 'error', amber: 'warning', nit: 'note' };

/** In a SARIF message, brackets make a link and braces a placeholder. */
const message = (text: string) => ({
  text: terminalText(clip(text, 20_000))
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&'),
});

/** The same whichever of its finders answered first. */
const ruleOf = ({ foundBy }: Finding) => foundBy.map(reviewerOf).sort()[0] ?? 'rollcall';

function location({ path, side, startLine, endLine }: Finding) {
  // Code scanning needs a line of the head. A whole file and removed code have none: take the first.
  const region =
    side === 'head' && startLine !== null
      ? { startLine, endLine: endLine ?? startLine }
      : { startLine: 1 };
  // A path that would leave the repository becomes one odd name inside it.
  const uri = staysInside(path) ? encodePath(path) : encodePath(`${path}/`).replaceAll('/', '%2F');
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
}

function result(finding: Finding) {
  const { id, title, body, severity, category, foundBy, agreement, dismissed } = finding;
  const removed = finding.side === 'base' && `About removed code, at ${placeText(finding)}.`;
  return {
    ruleId: ruleOf(finding),
    level: LEVELS[severity],
    message: message([sentence(title), removed, body.trim()].filter(Boolean).join('\n\n')),
    locations: [location(finding)],
    // An id stays with its finding as lines move.
    partialFingerprints: { 'rollcallId/v1': id },
    ...(dismissed && {
      suppressions: [
        {
          kind: 'external',
          status: 'accepted',
          justification: terminalText(`Dismissed by ${dismissed.by}: ${dismissed.reason}`),
        },
      ],
    }),
    properties: { id, severity, category, foundBy, agreement },
  };
}

function notifications(record: RunRecord) {
  const level = record.verdict === 'incomplete' ? 'error' : 'warning';
  const silent = silentSeats(record).map((seat) => ({
    level,
    message: message(`${seat.id} ${sentence(describeSeat(seat))} ${remedyOf(seat)}`),
    properties: { seat: seat.id, reason: reasonOf(seat) },
  }));
  if (record.verdict !== 'incomplete') return silent;
  // An unverified finding or an unread file has no seat to speak for it.
  const why = [...verdictSentences(record), ...countSentences(record), ...warnings(record)];
  return silent.length > 0 ? silent : [{ level, message: message(why.join(' ') || 'Incomplete.') }];
}

/** SARIF 2.1.0 for code scanning: the findings that stand, and dismissed ones as suppressed. */
export function renderSarif(record: RunRecord): string {
  const findings = record.findings
    .filter(
      (finding) => finding.placement !== 'withheld' && stands({ ...finding, dismissed: null }),
    )
    .sort(byRank);
  const rules = [...new Set(findings.map(ruleOf))].sort().map((id) => ({
    id,
    shortDescription: message(`Found by the ${id} reviewer`),
  }));
  const { tool, head, panel } = record.provenance;
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Rollcall', version: tool, rules } },
        invocations: [
          {
            executionSuccessful: record.verdict !== 'incomplete',
            toolExecutionNotifications: notifications(record),
          },
        ],
        results: findings.map(result),
        properties: { verdict: record.verdict, head, panel },
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
