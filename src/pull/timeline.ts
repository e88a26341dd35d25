import type { Act } from '../domain/finding.js';
import type { GitHub, OwnReview, PullRequest, Thread } from '../domain/github.js';
import type { Role, Settings } from '../domain/manifest.js';
import { readMarker } from '../memory/marker.js';
import type { Memory } from '../memory/memory.js';
import { digest } from '../util/hash.js';
import { cached } from '../util/lazy.js';
import { sum } from '../util/sum.js';
import { barred, parseCommand } from './commands.js';
import { scopeOf } from './status.js';
import { readSummaryTag, refusedIn, spentIn, threadIdOf } from './tags.js';

type Reply = Thread['replies'][number];

/** One gate's view of one pull request. */
type Gated = PullRequest & { github: GitHub; statusContext: string };

export interface OpenSummary extends OwnReview {
  replaces: number[];
  /** Null when its marker cannot be read, for the reason in `problem`. */
  memory: Memory | null;
  problem: string | null;
}

/** What is already on a pull request. */
export interface Timeline {
  /** The summaries that no later one has taken in: one, unless two runs crossed. Oldest first. */
  summaries: OpenSummary[];
  memories: Memory[];
  /** Changes with any of them. */
  hash: string | null;
  /** Our threads, by finding id. */
  threads: Map<string, Thread>;
  allThreads: Thread[];
  dismissals: ReadonlyMap<string, Act>;
  /** What questions, and runs that posted no summary, have cost. */
  asideUsd: number;
  notes: string[];
  /** Whether a summary is open that neither this timeline nor the review `own` knows of. */
  hasGrown: (own: OwnReview) => Promise<boolean>;
}

export function openSummaries(reviews: readonly OwnReview[], context: string): OpenSummary[] {
  let open: (OwnReview & { replaces: number[] })[] = [];
  for (const review of reviews) {
    const tag = readSummaryTag(review.body, context);
    if (!tag) continue;
    const replaces = tag.replaces ?? open.map(({ id }) => id);
    open = [...open.filter(({ id }) => !replaces.includes(id)), { ...review, replaces }];
  }
  return open.map((summary) => {
    const marker = readMarker(summary.body);
    return marker.ok
      ? { ...summary, memory: marker.value, problem: null }
      : { ...summary, memory: null, problem: marker.problem };
  });
}

export const readSummaries = async ({ github, number, statusContext }: Gated) =>
  openSummaries(await github.ownReviews(number), statusContext);

/** Whether the last word on this pull request is a pass, of its head on its base. */
export async function hasPassed(pull: Gated): Promise<boolean> {
  const summaries = await readSummaries(pull);
  const passes = ({ memory }: OpenSummary) =>
    memory?.verdict === 'pass' && memory.head === pull.head && memory.scope === scopeOf(pull);
  return summaries.length > 0 && summaries.every(passes);
}

/** While the summaries are still those of `known`, their threads are not read again. */
export async function readTimeline(
  pull: Gated,
  { overrides, budget }: Settings,
  known: Timeline | null = null,
): Promise<Timeline> {
  const { github, number } = pull;
  const [summaries, early] = await Promise.all([
    readSummaries(pull),
    known ? null : github.threads(number),
  ]);
  const hash = summaries.length > 0 ? digest(...summaries.map(({ body }) => body)) : null;
  const allThreads =
    early ?? (known?.hash === hash ? known.allThreads : await github.threads(number));
  const threads = ownThreads(allThreads);
  // A first review has no dismissal to look for, but a cancelled run may have spent.
  const limited = known === null && (budget.prUsd !== null || pull.fromFork);
  const comments = [
    ...(summaries.length + threads.size > 0 || limited ? await github.comments(number) : []).map(
      (comment) => ({ ...comment, under: null }),
    ),
    ...[...threads].flatMap(([id, { replies }]) =>
      replies.map((reply) => ({ ...reply, under: id })),
    ),
  ];
  const given = await dismissalsIn(comments, pull, overrides);
  const spent = comments.map(({ bot, body }) => (bot ? spentIn(body, pull.statusContext) : 0));
  const problems = summaries.flatMap(({ problem }) => problem ?? []);
  return {
    ...{ summaries, hash, threads, allThreads },
    memories: summaries.flatMap(({ memory }) => memory ?? []),
    dismissals: new Map([...given, ...(known?.dismissals ?? [])]),
    asideUsd: sum(spent),
    notes: problems.map(
      (why) => `The last summary's state marker ${why}, so this is a full review.`,
    ),
    async hasGrown(own) {
      const ids = [own, ...summaries].map(({ id }) => id);
      return (await readSummaries(pull)).some(({ id }) => !ids.includes(id));
    },
  };
}

export const ownThreads = (threads: readonly Thread[]): Map<string, Thread> =>
  new Map(
    threads.toReversed().flatMap((thread) => {
      const id = thread.own ? threadIdOf(thread.body) : null;
      return id === null ? [] : [[id, thread]];
    }),
  );

async function dismissalsIn(
  comments: readonly (Pick<Reply, 'author' | 'body' | 'bot' | 'edited'> & {
    under: string | null;
  })[],
  pull: Gated,
  overrides: Settings['overrides'],
) {
  const dismissals = new Map<string, Act>();
  const roles = new Map<string, Promise<Role>>();
  for (const { author, body, bot, edited, under } of comments) {
    // A dismissal that was refused stays so, also once a finding has that id.
    if (bot) for (const id of refusedIn(body, pull.statusContext)) dismissals.delete(id);
    // Any writer can edit another's comment, so an edited one proves nothing about its author.
    const command = bot || edited ? null : parseCommand(body, { inThread: under !== null });
    if (command?.kind !== 'dismiss') continue;
    const role = await cached(roles, author, () => pull.github.role(author));
    if (barred({ login: author, role }, pull.author, overrides) !== null) continue;
    for (const id of command.ids.length > 0 ? command.ids : [under ?? '']) {
      cached(dismissals, id, () => ({ by: author, reason: command.reason }));
    }
  }
  return dismissals;
}
