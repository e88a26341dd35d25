import type { GitHub } from '../domain/github.js';
import { openAccess, type AccessOptions } from './access.js';
import { listComments, listThreads, reply } from './conversation.js';
import { courtesies } from './courtesies.js';
import { ownership } from './identity.js';
import { reviewPoster } from './post-review.js';
import { compare, readPatches, readPull, sharingHead } from './pulls.js';
import { readFile, readIssue, readRequiredContexts, readRole } from './repository.js';
import { editReview, listOwnReviews, listSummaries } from './reviews.js';
import { readStatus, setStatus } from './statuses.js';

export interface ConnectOptions extends AccessOptions {
  /** Also take what `github-actions[bot]` wrote as ours: the CLI continues the action's work. */
  trustActionsBot?: boolean;
}

/** Makes no request, and loads neither Octokit nor the App's library, until one is needed. */
export function connect(options: ConnectOptions): GitHub {
  const { serverUrl, api, apiFor, token, login } = openAccess(options);
  const isOwn = ownership(login, options.trustActionsBot ?? false);
  return {
    repository: options.repository,
    serverUrl,
    token,

    pull: (number) => readPull(api, number),
    sharingHead: (pull, head) => sharingHead(api, pull, head),
    role: (name) => readRole(api, name),
    compare: (base, head) => compare(api, base, head),
    patches: (pull) => readPatches(api, pull.number),
    file: async (repository, path, ref) => readFile(apiFor(repository), path, ref),
    issue: (number) => readIssue(api, number),
    requiredContexts: (branch) => readRequiredContexts(api, branch),

    status: (sha, context) => readStatus(api, sha, context),
    setStatus: (sha, context, status) => setStatus(api, sha, context, status),

    ownReviews: async (pull) => (await listOwnReviews(api, isOwn, pull)).submitted,
    summaries: (pull) => listSummaries(api, pull),
    threads: (pull) => listThreads(api, isOwn, pull),
    comments: (pull) => listComments(api, pull),

    postReview: reviewPoster(api, isOwn),
    editReview: (pull, id, body) => editReview(api, pull, id, body),
    reply: (pull, body, thread) => reply(api, pull, body, thread),
    ...courtesies(api),
  };
}
