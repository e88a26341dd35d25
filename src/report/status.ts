import type { RunRecord } from '../domain/record.js';
import { reaches, stands } from '../findings/standing.js';
import { clip } from '../util/text.js';
import { terminalText } from './escape.js';
import { headlineOf, isClean, obstacles, type Headline } from './headline.js';
import { rollCall } from './roll-call.js';
import { countOf, listOf, severityCounts } from './words.js';

const STATES = { pass: 'success', fail: 'failure', incomplete: 'error' } as const;

/** The dismissals without which it would not have passed. */
function dismissals({ findings, rules }: RunRecord): string | null {
  const people = findings.flatMap(({ dismissed, ruling, severity }) =>
    dismissed && (ruling === 'admit' || ruling === 'unruled') && reaches(severity, rules.failOn)
      ? dismissed.by
      : [],
  );
  if (people.length === 0) return null;
  const names = listOf([...new Set(people)], 3, String);
  return `${countOf(people.length, 'blocking finding')} dismissed by ${names}.`;
}

function whyPassed(record: RunRecord, headline: Headline): (string | null)[] {
  const standing = severityCounts(record.findings.filter(stands));
  return [
    dismissals(record),
    ...obstacles(record, headline),
    headline.attendance,
    isClean(record, headline) ? 'No findings.' : standing && `Not blocking: ${standing}.`,
    headline.scope,
  ];
}

function whyNot(record: RunRecord, headline: Headline): string[] {
  const short = rollCall(record).filter(({ answered, seats }) => answered < seats);
  const names = listOf(short, 3, ({ reviewer }) => clip(reviewer, 30));
  return obstacles(record, headline).map((text) =>
    text === headline.silence ? `${text.slice(0, -1)}: ${names}.` : text,
  );
}

export function statusOf(record: RunRecord): {
  state: (typeof STATES)[keyof typeof STATES];
  description: string;
} {
  const { verdict } = record;
  const why = (verdict === 'pass' ? whyPassed : whyNot)(record, headlineOf(record));
  const text = why.filter(Boolean).join(' ') || 'See the review.';
  return {
    state: STATES[verdict],
    description: statusLine(verdict === 'incomplete' ? `Incomplete: ${text}` : text),
  };
}

const DESCRIPTION_CHARACTERS = 140;

/** Any text as GitHub takes it in a status: one short line with no 4-byte character. */
export function statusLine(text: string, spare = 0): string {
  const narrow = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').replace(/\s+/g, ' ');
  return clip(terminalText(narrow).trim(), Math.max(DESCRIPTION_CHARACTERS - spare, 1));
}
