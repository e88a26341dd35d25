import type { GitHub } from '../domain/github.js';
import { openAccess, type AccessOptions } from './access.js';
import { downloadArtifact } from './artifacts.js';
import * as comments from './comments.js';
import { readHistory } from './history.js';
import * as pulls from './pulls.js';
import * as repository from './repository.js';
import * as reviews from './reviews.js';

export function connect(options: AccessOptions): GitHub {
  const { serverUrl, api, apiFor, token, isOwn, postedAs } = openAccess(options);
  return {
    repository: options.repository,
    serverUrl,
    token,

    pull: (number) => pulls.readPull(api, number),
    openPulls: (most) => pulls.listOpenPulls(api, most),
    history: (query) => readHistory(api, isOwn, query),
    sharingHead: (pull, head) => pulls.sharingHead(api, pull, head),
    pullsFrom: (source, branch, head) => pulls.pullsFrom(api, source, branch, head),
    pullState: (number) => pulls.readPullState(api, number),
    pullsOfBranch: (label) => pulls.pullsOfBranch(api, label),
    createPull: (pull) => pulls.createPull(api, pull),
    compare: (base, head) => pulls.compare(api, base, head),
    patches: (pull) => pulls.readPatches(api, pull.number),
    artifact: (name, pull, head) => downloadArtifact(api, name, pull, head),

    role: (login) => repository.readRole(api, login),
    file: async (name, path, ref) => repository.readFile(apiFor(name), path, ref),
    issue: (number) => repository.readIssue(api, number),
    requiredContexts: (branch) => repository.readRequiredContexts(api, branch),
    status: (sha, context) => repository.readStatus(api, sha, context),
    setStatus: (sha, context, status) => repository.setStatus(api, sha, context, status),

    ownReviews: async (pull) => (await reviews.listOwnReviews(api, isOwn, pull)).submitted,
    summaries: (pull) => reviews.listSummaries(api, pull),
    postReview: reviews.reviewPoster(api, isOwn, postedAs),
    editReview: (pull, id, body) => reviews.editReview(api, pull, id, body),
    foldReview: (review) => api.courtesy(() => reviews.foldReview(api, review)),

    threads: (pull) => comments.listThreads(api, isOwn, pull),
    comments: (pull) => comments.listComments(api, pull),
    reply: (pull, body, thread) => comments.reply(api, pull, body, thread),
    react: (id, content, inThread = false) =>
      api.courtesy(() => comments.react(api, id, content, inThread)),
    editThread: (id, body) => api.courtesy(() => comments.editThread(api, id, body)),
    setResolved: (pull, threads, resolved) =>
      api.courtesy(() => comments.setResolved(api, pull, new Set(threads), resolved)),
  };
}

/** A repository's latest review comments that open a thread, newest first. */
export async function listReviewComments(
  options: Pick<AccessOptions, 'env' | 'token' | 'repository'> & { limit: number },
) {
  const ignore = () => undefined;
  const { api } = openAccess({ ...options, addSecret: ignore, log: ignore });
  return comments.latestThreads(api, options.limit);
}
