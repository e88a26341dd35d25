import type { Role, Settings } from '../domain/manifest.js';

export type Command =
  | { kind: 'review'; panel: string | null; sha: string | null; full: boolean }
  | { kind: 'dismiss'; id: string; reason: string }
  | { kind: 'override'; reason: string }
  | { kind: 'ask'; id: string; question: string }
  /** `problem` is null when help was asked for. */
  | { kind: 'help'; problem: string | null };

const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;

/** Null for a comment that is no command. The command opens the comment, in any letter case. */
export function parseCommand(comment: string): Command | null {
  const text = comment.trim();
  if (!/^\/review(\s|$)/i.test(text)) return null;
  const afterName = text.slice('/review'.length);
  // A panel or a SHA is on the first line; whatever follows is conversation.
  const words = (afterName.split(/[\r\n]/, 1)[0] ?? '').split(/\s+/).filter(Boolean);
  const [verb = '', id = ''] = words.map((word) => word.toLowerCase().replaceAll('`', ''));
  const after = (count: number) => afterName.trim().split(/\s+/).slice(count).join(' ');
  const help = (problem: string | null): Command => ({ kind: 'help', problem });

  if (verb === 'help') return help(null);
  if (verb === 'override') {
    const reason = reasonOf(after(1));
    return reason ? { kind: 'override', reason } : help('An override needs a reason.');
  }
  if (verb !== 'dismiss' && verb !== 'ask') return parseReview(words);

  if (!/^[0-9a-f]{8}$/.test(id)) return help('That names no finding: an id is 8 hex digits.');
  if (verb === 'ask') {
    const question = after(2).slice(0, LONGEST_QUESTION);
    return question ? { kind: 'ask', id, question } : help('The question is missing.');
  }
  const reason = reasonOf(after(2));
  return reason ? { kind: 'dismiss', id, reason } : help('A dismissal needs a reason.');
}

// The placeholder comes along when the command is pasted from a review.
const reasonOf = (text: string) => (text === '<reason>' ? '' : text.slice(0, LONGEST_REASON));

function parseReview(words: readonly string[]): Command {
  const isSha = (word: string) => /^[0-9a-f]{7,64}$/i.test(word);
  const isFull = (word: string) => word.toLowerCase() === 'full';
  const shas = words.filter(isSha);
  const panels = words.filter((word) => !isSha(word) && !isFull(word));
  if (shas.length > 1 || panels.length > 1) {
    return { kind: 'help', problem: 'A review takes at most a panel and a commit.' };
  }
  const sha = shas[0]?.toLowerCase() ?? null;
  return { kind: 'review', panel: panels[0] ?? null, sha, full: words.some(isFull) };
}

const ROLES: readonly Role[] = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];

export const atLeast = (role: Role, needed: Role): boolean =>
  ROLES.indexOf(role) >= ROLES.indexOf(needed);

/** Why a person may not dismiss or override, or null if they may. */
export function barred(
  person: { login: string; role: Role },
  author: string,
  overrides: Settings['overrides'],
): string | null {
  if (!atLeast(person.role, overrides.role)) return `that takes the ${overrides.role} role`;
  const isAuthor = person.login.toLowerCase() === author.toLowerCase();
  return isAuthor && !overrides.allowAuthor
    ? "the manifest leaves that to someone other than the pull request's author"
    : null;
}
