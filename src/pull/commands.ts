// What people type to Rollcall on a pull request, and who may.

import { distance } from 'fastest-levenshtein';
import type { Role, Settings } from '../domain/manifest.js';
import { CouldNotRun } from '../util/errors.js';

export type Command =
  /** `words` may hold the name of a panel, which only the manifest can tell. */
  | { kind: 'review'; words: string[]; sha: string | null; full: boolean }
  /** Under a finding, `ids` may be empty and `id` null: that finding is meant. */
  | { kind: 'dismiss'; ids: string[]; reason: string }
  | { kind: 'override'; reason: string }
  | { kind: 'ask'; id: string | null; question: string }
  /** `problem` is null when help was asked for. */
  | { kind: 'help'; problem: string | null };

const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;
const MOST_WORDS = 100;

const help = (problem: string | null): Command => ({ kind: 'help', problem });
const NO_ID = help('That names no finding: an id is 8 hex digits.');

/** `line` is the rest of the first line, and `all` the rest of the comment, word by word. */
type Parse = (words: { line: string[]; all: string[]; inThread: boolean }) => Command;

/** The one table of commands: their parsing, the help, and the names that no panel may take. */
const COMMANDS: Record<string, { usage: string; parse: Parse }> = {
  full: { usage: 'full', parse: ({ line }) => parseReview(['full', ...line]) },
  dismiss: {
    usage: 'dismiss <id> <reason>',
    parse({ all, inThread }) {
      const count = [...all, ''].findIndex((word) => idOf(word) === null);
      const ids = [...new Set(all.slice(0, count).flatMap((word) => idOf(word) ?? []))];
      const reason = reasonOf(all.slice(count));
      if (ids.length === 0 && !inThread) return NO_ID;
      return reason ? { kind: 'dismiss', ids, reason } : help('A dismissal needs a reason.');
    },
  },
  override: {
    usage: 'override <reason>',
    parse: ({ all }) =>
      reasonOf(all)
        ? { kind: 'override', reason: reasonOf(all) }
        : help('An override needs a reason.'),
  },
  ask: {
    usage: 'ask <id> <question>',
    parse({ all, inThread }) {
      const id = idOf(all[0] ?? '');
      if (id === null && !inThread) return NO_ID;
      const question = all
        .slice(Number(id !== null))
        .join(' ')
        .slice(0, LONGEST_QUESTION);
      return question ? { kind: 'ask', id, question } : help('The question is missing.');
    },
  },
  help: { usage: 'help', parse: () => help(null) },
};

export const COMMAND_WORDS = Object.keys(COMMANDS);

const USAGES = ['[panel] [sha]', ...Object.values(COMMANDS).map(({ usage }) => usage)];
export const HELP = `Commands: ${USAGES.map((usage) => `\`/review ${usage}\``).join(', ')}.`;

const bare = (word: string) =>
  word
    .toLowerCase()
    .replaceAll('`', '')
    .replace(/[,.:;!?]$/, '');
const idOf = (word: string) => (/^[0-9a-f]{8}$/.test(bare(word)) ? bare(word) : null);
const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

// The placeholder comes along when the command is pasted from a review.
const reasonOf = (words: string[]) =>
  words.join(' ') === '<reason>' ? '' : words.join(' ').slice(0, LONGEST_REASON);

/** Null for a comment that is no command. The command opens the comment, in any letter case. */
export function parseCommand(comment: string, { inThread = false } = {}): Command | null {
  const text = comment.trim();
  if (!/^\/review(\s|$)/i.test(text)) return null;
  const rest = text.slice('/review'.length);
  // A panel or a SHA is on the first line; whatever follows is conversation.
  const line = wordsOf(rest.split(/[\r\n]/, 1)[0] ?? '').slice(0, MOST_WORDS);
  const verb = bare(line[0] ?? '');
  const command = Object.hasOwn(COMMANDS, verb) ? COMMANDS[verb] : undefined;
  return (
    command?.parse({ line: line.slice(1), all: wordsOf(rest).slice(1), inThread }) ??
    parseReview(line)
  );
}

function parseReview(given: readonly string[]): Command {
  const isSha = (word: string) => /^[0-9a-f]{7,64}$/.test(word);
  const all = given.map(bare);
  const [sha = null, another] = all.filter(isSha);
  if (another) return help('A review takes at most one commit.');
  const words = all.filter((word) => !isSha(word) && word !== 'full');
  return { kind: 'review', words, sha, full: all.includes('full') };
}

/** The panel among a review's words. Other words are courtesy, unless one looks like a slip. */
export function panelIn(
  words: readonly string[],
  panels: readonly string[],
): { panel: string | null } | { problem: string } {
  const panel = panels.findLast((name) => words.includes(name.toLowerCase()));
  if (panel !== undefined) return { panel };
  const [first = ''] = words;
  const isNear = (name: string) =>
    first.length > 2 && name[0] === first[0] && distance(first.slice(0, 80), name) <= 2;
  if (![...panels.map((name) => name.toLowerCase()), ...COMMAND_WORDS].some(isNear))
    return { panel: null };
  return { problem: `There is no panel "${first}". Panels: ${panels.join(', ')}.` };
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

/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
export function parsePullReference(text: string): {
  number: number;
  named: { repository: string; serverUrl: string } | null;
} {
  const trimmed = text.trim();
  const bare = /^#?(\d{1,9})$/.exec(trimmed);
  const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
  const number = Number(bare?.[1] ?? address?.[3]);
  const [, serverUrl = '', repository = ''] = address ?? [];
  if (number > 0) return { number, named: address && { repository, serverUrl } };
  throw new CouldNotRun(
    `"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`,
  );
}

export function assertOpen({ number, open }: { number: number; open: boolean }): void {
  if (open) return;
  throw new CouldNotRun(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
}
