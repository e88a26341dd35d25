/** What one check found. What could not be checked is neither sound nor wrong, and says so. */
export type Result =
  | { kind: 'ok'; text: string }
  | { kind: 'problem' | 'unchecked'; text: string; remedy: string | null };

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

export const orElse = (results: Result[], sound: string): Result[] =>
  results.length > 0 ? results : [ok(sound)];
