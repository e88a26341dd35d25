// Comments in a pull request's conversation, and in the threads of its reviews.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Comment, Thread } from '../domain/github.js';
import type { IsOwn } from './access.js';
import type { Api } from './api.js';
import { asFailure, pausesAfter, RetryBudget } from './failure.js';
import { authorOf, text, type WireUser } from './wire.js';

interface WireComment {
  id: number;
  node_id: string;
  user: WireUser;
  body?: string | null;
  created_at: string;
  updated_at: string;
}

interface WireReviewComment extends WireComment {
  html_url: string;
  path: string;
  line?: number | null;
  in_reply_to_id?: number | null;
}

const COURTESY = { needs: 'pull-requests: write', retries: 'few', read: () => null } as const;

const commentOf = ({ id, user, body }: WireComment) => ({
  id,
  ...authorOf(user),
  body: body ?? '',
});
const openerOf = (first: WireReviewComment) => ({
  ...commentOf(first),
  url: first.html_url,
  path: first.path,
});

const conversationOf = (api: Api, pull: number) =>
  api.list({
    doing: `list the comments of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /issues/{pull}/comments',
    params: { pull },
    read: (page: WireComment[]) => [...page],
  });

const reviewCommentsOf = (api: Api, pull: number) =>
  api.list({
    doing: `list the review comments of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/comments',
    params: { pull },
    read: (page: WireReviewComment[]) => [...page],
  });

export async function listComments(api: Api, pull: number): Promise<Comment[]> {
  const comments = await conversationOf(api, pull);
  const edited = await editedAmong(api, comments);
  return comments.map((comment) => ({
    ...commentOf(comment),
    edited: edited.has(comment.node_id),
  }));
}

export async function listThreads(api: Api, isOwn: IsOwn, pull: number): Promise<Thread[]> {
  const comments = await reviewCommentsOf(api, pull);
  const replies = comments.filter((comment) => comment.in_reply_to_id);
  const edited = await editedAmong(api, replies);
  const threads = new Map<number, Thread>();
  for (const comment of comments) {
    const own = await isOwn(commentOf(comment));
    if (!comment.in_reply_to_id) {
      threads.set(comment.id, {
        ...openerOf(comment),
        line: comment.line ?? null,
        own,
        replies: [],
      });
    } else {
      const reply = { ...commentOf(comment), own, edited: edited.has(comment.node_id) };
      threads.get(comment.in_reply_to_id)?.replies.push(reply);
    }
  }
  return [...threads.values()];
}

export const latestThreads = (api: Api, limit: number) =>
  api.list(
    {
      doing: `list the review comments of ${api.repository}`,
      needs: 'pull-requests: read',
      route: 'GET /pulls/comments',
      params: { sort: 'created', direction: 'desc' },
      read: (page: WireReviewComment[]) => page.filter((c) => !c.in_reply_to_id).map(openerOf),
    },
    limit,
  );

/**
 * The node ids of those that were edited. `updated_at` also moves without an edit, so GraphQL is
 * asked about a person's comment where it has moved. One that it does not clear counts as edited.
 */
async function editedAmong(api: Api, comments: readonly WireComment[]): Promise<Set<string>> {
  const updated = comments.filter((comment) => comment.updated_at !== comment.created_at);
  const edited = new Set(updated.map((comment) => comment.node_id));
  const ids = updated.filter(({ user }) => !authorOf(user).bot).map((comment) => comment.node_id);
  await api.courtesy(async () => {
    while (ids.length > 0) {
      const unedited = await api.graphql({
        doing: 'find out which comments were edited',
        needs: 'pull-requests: read',
        query: 'query($ids: [ID!]!) { nodes(ids: $ids) { id ... on Comment { lastEditedAt } } }',
        params: { ids: ids.splice(0, 100) },
        read: (data: { nodes: { id: string; lastEditedAt: string | null }[] }) =>
          data.nodes.filter((node) => node.lastEditedAt === null),
      });
      for (const { id } of unedited) edited.delete(id);
    }
  });
  return edited;
}

/** Like a review, a reply may be stored although its request failed. */
export async function reply(api: Api, pull: number, body: string, thread: number | null) {
  const budget = new RetryBudget('full', api.log);
  for (;;) {
    const failure = await api
      .rest({
        doing: `reply on pull request #${pull}`,
        needs: 'pull-requests: write',
        ...(thread === null
          ? { route: 'POST /issues/{pull}/comments', params: { pull, body } }
          : {
              route: 'POST /pulls/{pull}/comments/{thread}/replies',
              params: { pull, thread, body },
            }),
        read: () => null,
        retries: 'none',
      })
      .catch(asFailure);
    if (!failure) return;
    if (thread !== null && (failure.kind === 'missing' || failure.kind === 'invalid')) {
      // The thread has been deleted or takes no reply, but the person still waits for an answer.
      thread = null;
      continue;
    }
    const again = await budget.waitToRetry(failure);
    for (const pause of failure.kind === 'transient' ? pausesAfter(failure) : []) {
      await sleep(pause);
      const said =
        thread === null
          ? await conversationOf(api, pull)
          : (await reviewCommentsOf(api, pull)).filter((each) => each.in_reply_to_id === thread);
      if (said.at(-1)?.body?.trim() === body.trim()) return;
    }
    if (!again) throw failure;
  }
}

export function react(api: Api, id: number, content: string, inThread: boolean) {
  const route = `POST /${inThread ? 'pulls' : 'issues'}/comments/{id}/reactions`;
  return api.rest({ ...COURTESY, doing: 'react to the comment', route, params: { id, content } });
}

export function editThread(api: Api, id: number, body: string) {
  const route = 'PATCH /pulls/comments/{id}';
  return api.rest({ ...COURTESY, doing: 'mark a thread', route, params: { id, body } });
}

export async function setResolved(api: Api, pull: number, wanted: Set<number>, resolved: boolean) {
  const field = resolved ? 'resolveReviewThread' : 'unresolveReviewThread';
  let after: string | null = null;
  // REST knows a thread by its first comment, and GraphQL by an id that only this list gives.
  while (wanted.size > 0) {
    const { threads, next } = await threadPage(api, pull, after);
    for (const { id, first, isResolved } of threads) {
      if (!wanted.delete(first) || isResolved === resolved) continue;
      const done = await api.graphql({
        ...COURTESY,
        doing: `${resolved ? 'resolve' : 'reopen'} a thread`,
        needs: 'contents: write',
        query: `mutation($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`,
        params: { id },
        // A refusal can come as `thread: null`, with no error.
        read: (data: Record<string, { thread: unknown } | null>) => Boolean(data[field]?.thread),
      });
      if (!done) return false;
    }
    if (next === null) break;
    after = next;
  }
  return wanted.size === 0;
}

const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

interface WireThreads {
  nodes: { id: string; isResolved: boolean; comments: { nodes: { fullDatabaseId: string }[] } }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

function threadPage(api: Api, number: number, after: string | null) {
  return api.graphql({
    doing: 'list the threads',
    needs: 'pull-requests: read',
    retries: 'few',
    query: THREADS,
    params: { ...api.name, number, after },
    read: (data: { repository: { pullRequest: { reviewThreads: WireThreads } } }) => {
      const { nodes, pageInfo } = data.repository.pullRequest.reviewThreads;
      const threads = nodes.map(({ id, isResolved, comments }) => ({
        id,
        isResolved,
        first: Number(comments.nodes[0]?.fullDatabaseId),
      }));
      return { threads, next: pageInfo.hasNextPage ? text(pageInfo.endCursor) : null };
    },
  });
}
