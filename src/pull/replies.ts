import type { Finding } from '../domain/finding.js';
import type { PullRequest, Thread } from '../domain/github.js';
import type { Role, Settings } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import { markdownText } from '../report/escape.js';
import type { OpenPull } from '../run/context.js';
import { cached } from '../util/lazy.js';
import { clip } from '../util/text.js';
import { atLeast, parseCommand } from './commands.js';
import { answerIn, answerTag } from './tags.js';

/** However a thread goes, it has an end, and so has what it costs. */
const MOST_ANSWERS_IN_A_THREAD = 10;
const LONGEST = { words: 4000, earlier: 500, answer: 8000 };

const RETURNING = ['CONTRIBUTOR', 'COLLABORATOR', 'MEMBER', 'OWNER'];

/** Whether a fork's author may spend without a maintainer's word. */
export const isWelcome = ({ authorAssociation }: PullRequest, forks: Settings['forks']): boolean =>
  forks === 'always' || (forks === 'returning' && RETURNING.includes(authorAssociation));

/** What people have written under one finding since it was last answered. */
export interface Waiting {
  finding: Finding;
  thread: number;
  by: string;
  words: string;
  /** The id of the last of those comments. */
  last: number;
  /** They have had their answer, and wait only for the validator. */
  answered: boolean;
  /** The thread before them. */
  earlier: { by: string; text: string }[];
}

/** The replies that nobody has dealt with, whichever run should have. Bots and strangers have none. */
export async function waitingIn(
  pull: OpenPull,
  findings: readonly Finding[],
  { forks }: Settings,
): Promise<Waiting[]> {
  const roles = new Map<string, Promise<Role>>();
  const mayAsk = async (login: string) =>
    (pull.fromFork && login === pull.author && isWelcome(pull, forks)) ||
    atLeast(await cached(roles, login, () => pull.github.role(login)), 'write');

  const waiting: Waiting[] = [];
  for (const finding of findings) {
    const thread = pull.timeline.threads.get(finding.id);
    const answers = thread ? answersIn(thread) : [];
    if (!thread || answers.length >= MOST_ANSWERS_IN_A_THREAD) continue;
    const done = Math.max(finding.heardUpTo ?? 0, ...answers.map((a) => (a.awaits ? 0 : a.to)));

    const unheard = [];
    for (const { id, author, bot, edited, own, body } of thread.replies) {
      const words = id <= done || bot || edited || own ? null : wordsOf(body);
      if (words !== null && (await mayAsk(author))) unheard.push({ id, author, words });
    }
    const [first, last] = [unheard[0], unheard.at(-1)];
    if (!first || !last) continue;
    waiting.push({
      ...{ finding, thread: thread.id, by: last.author, last: last.id },
      words: clip(unheard.map(({ words }) => words).join('\n\n'), LONGEST.words),
      answered: answers.some(({ to, awaits }) => to === last.id && awaits !== 'answer'),
      earlier: thread.replies
        .filter(({ id, own, bot }) => id < first.id && (own || !bot))
        .slice(-MOST_ANSWERS_IN_A_THREAD)
        .map(({ author, own, body }) => ({
          by: own ? 'you' : author,
          text: clip(body, LONGEST.earlier),
        })),
    });
  }
  return waiting;
}

const answersIn = ({ replies }: Thread) =>
  replies.flatMap(({ own, body }) => (own && answerIn(body)) || []);

/** Null for a command, which is dealt with as one, and for words addressed to another person. */
function wordsOf(body: string): string | null {
  const command = parseCommand(body, { inThread: true });
  if (command) return command.kind === 'ask' && command.id === null ? command.question : null;
  const text = body.replace(/^>.*$/gm, '').trim();
  return text === '' || /^@(?!rollcall)/i.test(text) ? null : text;
}

/** What a comment awaits, from first to last. */
const STEPS = ['answer', 'ruling', null];

/** Posts a record's replies, but none that another run has given meanwhile. The first gets `tag`. */
export async function postReplies(
  { github, number }: OpenPull,
  { replies = [] }: Pick<RunRecord, 'replies'>,
  tag = '',
): Promise<boolean> {
  let posted = false;
  const threads = replies.length > 0 ? await github.threads(number) : [];
  for (const { thread, to, text, awaits } of replies) {
    const given = threads.filter(({ id }) => id === thread).flatMap(answersIn);
    const progress = STEPS.indexOf(awaits);
    if (given.some((answer) => answer.to >= to && STEPS.indexOf(answer.awaits) >= progress))
      continue;
    const body = markdownText(clip(text.trim(), LONGEST.answer));
    const tags = `${posted ? '' : tag}\n${answerTag({ to, awaits })}`.trim();
    await github.reply(number, `${body}\n\n${tags}`, thread);
    posted = true;
  }
  return posted;
}
