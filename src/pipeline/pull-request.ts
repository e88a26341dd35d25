import { setTimeout as sleep } from 'node:timers/promises';
import { openPullRequest } from '../change/pull-request.js';
import type { Range } from '../domain/change.js';
import type { Comparison, GitHub, PullRequest } from '../domain/github.js';
import { once } from '../util/lazy.js';
import { assertOpen } from '../pull/reference.js';
import type { Manifest } from '../manifest/load.js';
import { secretsOfEnv } from '../report/mask.js';
import { readConversation, type Conversation } from './conversation.js';
import type { Host, Subject } from './job.js';
import { DEFAULT_MANIFEST, manifestAt } from './manifest.js';

const GIT_HEAD_START_MS = 20;
const MOST_LINKED_ISSUES = 3;
const LINK = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|see|part of):? #(\d{1,9})\b/gi;

export interface PullSubject extends Subject {
  github: GitHub;
  pull: PullRequest;
  statusContext: string;
  past: Conversation;
}

export interface PullOptions {
  github: GitHub;
  pull: PullRequest;
  /** The commit to read, which the pull request may since have left. */
  head: string;
  statusContext: string;
  /** A checkout whose objects can spare a download. */
  checkout: string | null;
  manifest: (range: Range) => Promise<Manifest>;
}

export async function openPull(options: PullOptions, host: Host): Promise<PullSubject> {
  const { github, pull, head, statusContext, checkout } = options;
  const { repository, serverUrl } = github;
  assertOpen(pull);
  host.onProgress({ kind: 'stage', text: `Reading #${pull.number} at ${head.slice(0, 7)}` });

  const compared: (Comparison | null)[] = [];
  const range = await openPullRequest({
    url: `${serverUrl}/${repository}.git`,
    token: () => github.token(),
    ...{ number: pull.number, head, baseRef: pull.baseRef, baseSha: pull.baseSha, checkout },
    async compare(base) {
      const comparison = await github.compare(base, head);
      compared.push(comparison);
      warmUp();
      return comparison;
    },
    env: host.env,
    workFolder: host.workFolder,
  });
  const manifest = await options.manifest(range);
  for (const secret of secretsOfEnv(host.env, manifest.secretVariables)) host.masker.add(secret);
  const past = await readConversation(github, pull, statusContext, manifest.settings.overrides);

  return {
    ...{ github, pull, statusContext, range, manifest, past, notes: past.notes },
    origin: { repository, pullRequest: pull.number, serverUrl },
    soleAuthor: compared.at(-1)?.soleAuthor === pull.author ? pull.author : null,
    discussion: once(async () => ({
      title: pull.title,
      description: pull.body,
      issues: await linkedIssues(github, pull),
      threads: past.allThreads.filter(({ own, bot }) => !own && !bot),
    })),
  };
}

/** The fetch leaves this thread idle, which is the time to load the parser. A failure shows later. */
function warmUp(): void {
  const trivial = () => Promise.resolve(Buffer.from('version: 1'));
  sleep(GIT_HEAD_START_MS)
    .then(() => manifestAt(DEFAULT_MANIFEST, '', trivial, null))
    .catch(() => undefined);
}

async function linkedIssues(github: GitHub, { body }: PullRequest) {
  const numbers = new Set([...body.matchAll(LINK)].map((match) => Number(match[1])));
  const issues = await Promise.all(
    [...numbers].slice(0, MOST_LINKED_ISSUES).map(async (number) => {
      const issue = await github.issue(number);
      return issue ? [{ number, ...issue }] : [];
    }),
  );
  return issues.flat();
}
