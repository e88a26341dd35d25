import { CouldNotRun } from '../util/errors.js';
import type { Comment, Thread } from '../domain/github.js';
import type { Api } from './api.js';
import type { IsOwn } from './identity.js';
import { Patience } from './patience.js';
import { authorOf, type WireReviewComment, type WireUser } from './wire.js';

interface WireComment {
  id: number;
  user: WireUser;
  body?: string | null;
  created_at: string;
  updated_at?: string;
}

function listReviewComments(api: Api, pull: number) {
  return api.list({
    doing: `list the review comments of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/comments',
    params: { pull },
    read: (comments: WireReviewComment[]) =>
      comments.map(({ id, html_url, user, path, line, body, in_reply_to_id }) => ({
        replyTo: in_reply_to_id ?? null,
        comment: { id, url: html_url, ...authorOf(user), path, line: line ?? null, body },
      })),
  });
}

export async function listThreads(api: Api, isOwn: IsOwn, pull: number): Promise<Thread[]> {
  const threads: Thread[] = [];
  for (const { replyTo, comment } of await listReviewComments(api, pull)) {
    if (replyTo === null) threads.push({ ...comment, own: await isOwn(comment) });
  }
  return threads;
}

export function listComments(api: Api, pull: number): Promise<Comment[]> {
  return api.list({
    doing: `list the comments of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /issues/{pull}/comments',
    params: { pull },
    read: (comments: WireComment[]) =>
      comments.map(({ id, user, body, created_at, updated_at = created_at }) => ({
        id,
        ...authorOf(user),
        body: body ?? '',
        edited: updated_at !== created_at,
      })),
  });
}

export async function reply(api: Api, pull: number, body: string, thread: number | null) {
  const patience = new Patience('full', api.log);
  for (;;) {
    const outcome = await api.rest({
      doing: `reply on pull request #${pull}`,
      needs: 'pull-requests: write',
      ...(thread === null
        ? { route: 'POST /issues/{pull}/comments', params: { pull, body } }
        : {
            route: 'POST /pulls/{pull}/comments/{thread}/replies',
            params: { pull, thread, body },
          }),
      read: () => null,
      persistence: 'none',
    });
    if (outcome.ok) return;
    if (thread !== null && (outcome.kind === 'missing' || outcome.kind === 'invalid')) {
      // The thread has been deleted or takes no reply, but the person still waits for an answer.
      thread = null;
      continue;
    }
    const again = await patience.outlasts(outcome);
    if (outcome.kind === 'transient' && (await lastWord(api, pull, thread)) === body.trim()) return;
    if (!again) throw new CouldNotRun(outcome.message);
  }
}

async function lastWord(api: Api, pull: number, thread: number | null) {
  const last =
    thread === null
      ? (await listComments(api, pull)).at(-1)
      : (await listReviewComments(api, pull)).findLast((each) => each.replyTo === thread)?.comment;
  return last?.body.trim();
}
