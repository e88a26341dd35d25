import { randomBytes } from 'node:crypto';
import { cached } from '../util/lazy.js';
import { parseCommand, barred } from '../pull/commands.js';
import type { Act } from '../domain/finding.js';
import type { Comment, GitHub, OwnReview, PullRequest, Thread } from '../domain/github.js';
import { digest } from '../util/hash.js';
import type { Role, Settings } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import { readMarker } from '../record/marker.js';
import { threadIdOf } from '../report/comment.js';
import type { Past } from './job.js';

/** What is already on a pull request. */
export interface Conversation extends Past {
  /** Our latest summary. */
  summary: OwnReview | null;
  /** Our threads, by finding id. */
  threads: Map<string, Thread>;
  allThreads: Thread[];
  notes: string[];
}

// Two gates on one pull request, under different status names, each keep their own memory.
const tagOpening = (context: string) =>
  `<!-- rollcall:run ${digest(context.toLowerCase()).slice(0, 8)} `;

const SUMMARY_HEAD = /<!-- rollcall:run \w+ (\w+) /;

/** Marks a review as a summary of this gate, and tells it from every other. */
export const newTag = (context: string, head: string): string =>
  `${tagOpening(context)}${head} ${randomBytes(8).toString('hex')} -->`;

/** Whether a review is the summary that the action posted for this record's run. */
export const isSummaryOf = (body: string, { provenance: { head, runUrl } }: RunRecord): boolean =>
  runUrl !== null && body.includes(`(${runUrl})`) && SUMMARY_HEAD.exec(body)?.[1] === head;

export const ownThreads = (threads: readonly Thread[]): Map<string, Thread> =>
  new Map(
    threads.toReversed().flatMap((thread) => {
      const id = thread.own ? threadIdOf(thread.body) : null;
      return id === null ? [] : [[id, thread]];
    }),
  );

export async function readConversation(
  github: GitHub,
  pull: PullRequest,
  context: string,
  overrides: Settings['overrides'],
  /** While the latest summary is still this one's, its threads are not read again. */
  known: Conversation | null = null,
): Promise<Conversation> {
  const [reviews, early] = await Promise.all([
    github.ownReviews(pull.number),
    known ? null : github.threads(pull.number),
  ]);
  const summary = reviews.findLast(({ body }) => isSummary(body, context)) ?? null;
  const markerHash = summary && digest(summary.body);
  const dismissals = async (anyFinding: boolean) =>
    dismissalsIn(
      anyFinding ? await github.comments(pull.number) : [],
      { github, context },
      (person) => barred(person, pull.author, overrides),
    );
  if (known?.markerHash === markerHash) {
    return { ...known, dismissals: await dismissals(summary !== null) };
  }

  const all = early ?? (await github.threads(pull.number));
  const marker = summary && readMarker(summary.body);
  const threads = ownThreads(all);
  return {
    ...{ summary, markerHash, threads },
    memory: marker?.ok ? marker.value : null,
    allThreads: all,
    dismissals: await dismissals(summary !== null || threads.size > 0),
    notes:
      marker && !marker.ok
        ? [`The last summary's state marker ${marker.problem}, so this is a full review.`]
        : [],
  };
}

/** One that has lost its tag counts too: passing over it would bring an older marker back. */
function isSummary(body: string, context: string): boolean {
  const anothers = /<!-- rollcall:(run [0-9a-f]{8} |draft )/.test(body);
  return body.startsWith('## Rollcall') && (body.includes(tagOpening(context)) || !anothers);
}

export const noSuchFinding = (id: string, context: string): string =>
  `There is no finding \`${id}\` of \`${context}\` on this pull request, so nothing was changed.`;

async function dismissalsIn(
  comments: readonly Comment[],
  { github, context }: { github: GitHub; context: string },
  objection: (person: { login: string; role: Role }) => string | null,
): Promise<Map<string, Act>> {
  const dismissals = new Map<string, Act>();
  const roles = new Map<string, Promise<Role>>();
  for (const { author, body, bot, edited } of comments) {
    // A dismissal that was refused stays so, also once a finding has that id.
    const [, named = ''] = body.split('`', 2);
    if (bot && body === noSuchFinding(named, context)) dismissals.delete(named);
    // Any writer can edit another's comment, so an edited one proves nothing about its author.
    if (bot || edited) continue;
    const command = parseCommand(body);
    if (command?.kind !== 'dismiss' || dismissals.has(command.id)) continue;
    const role = await cached(roles, author, () => github.role(author));
    if (objection({ login: author, role }) === null) {
      dismissals.set(command.id, { by: author, reason: command.reason });
    }
  }
  return dismissals;
}
