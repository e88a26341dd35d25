import { logText } from '../../report/escape.js';
import { painter } from '../../report/terminal.js';
import { countOf } from '../../report/words.js';

/** What one check found. What could not be checked is neither sound nor wrong, and says so. */
export type Result =
  | { kind: 'ok'; text: string }
  | { kind: 'problem' | 'unchecked' | 'advice'; text: string; remedy: string | null };

export const ok = (text: string): Result => ({ kind: 'ok', text });

/** `remedy` is null when the text already names it. */
export const problem = (text: string, remedy: string | null): Result => ({
  kind: 'problem',
  text,
  remedy,
});

export const unchecked = (text: string, remedy: string | null): Result => ({
  kind: 'unchecked',
  text,
  remedy,
});

/** For what works as it is, and could do more. */
export const advice = (text: string, remedy: string): Result => ({ kind: 'advice', text, remedy });

export const orElse = (results: Result[], sound: string): Result[] =>
  results.length > 0 ? results : [ok(sound)];

export type Sections = Record<'Manifest' | 'Keys' | 'Providers' | 'Workflow' | 'Status', Result[]>;

const MARKS = {
  ok: ['green', '✓'],
  problem: ['red', '✗'],
  unchecked: ['yellow', '?'],
  advice: ['yellow', '!'],
} as const;

export function render(
  sections: Sections,
  colour: boolean,
  mask: (text: string) => string,
): string {
  const paint = painter(colour);
  const lines: string[] = [];
  const counts = { ok: 0, problem: 0, unchecked: 0, advice: 0 };
  for (const [title, results] of Object.entries(sections)) {
    lines.push(paint('bold', title));
    // Several callers, or several models of one provider, can lead to the same result.
    for (const result of new Map(results.map((each) => [each.text, each])).values()) {
      const [style, mark] = MARKS[result.kind];
      const remedy = result.kind !== 'ok' && result.remedy ? `\n${result.remedy}` : '';
      const text = logText(mask(result.text + remedy)).replaceAll('\n', '\n    ');
      lines.push(`  ${paint(style, mark)} ${text}`);
      counts[result.kind]++;
    }
  }
  const found = counts.problem === 0 ? 'No problem found' : countOf(counts.problem, 'problem');
  const gaps = counts.unchecked > 0 ? `; ${countOf(counts.unchecked, 'thing')} not checked` : '';
  return `${lines.join('\n')}\n\n${found}${gaps}.\n`;
}
