import { CouldNotRun } from '../util/errors.js';
import type { GitHub } from '../domain/github.js';
import type { Api } from './api.js';
import { must } from './failure.js';
import { text } from './wire.js';

type Courtesies = Pick<GitHub, 'react' | 'foldReview' | 'editThread' | 'setResolved'>;

const WRITE = { needs: 'pull-requests: write', persistence: 'brief', read: () => null } as const;

const FOLD = `mutation($id: ID!) {
  minimizeComment(input: { subjectId: $id, classifier: OUTDATED }) {
    minimizedComment { isMinimized }
  }
}`;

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

/** What makes a pull request pleasant to read. A failure is logged and costs no verdict. */
export function courtesies(api: Api): Courtesies {
  async function worked(act: () => Promise<unknown>): Promise<boolean> {
    try {
      return (await act()) !== false;
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      api.log(`Going on without it: ${error.message}`);
      return false;
    }
  }
  const rest = (doing: string, route: string, params: Record<string, unknown>) =>
    worked(() => api.rest({ ...WRITE, doing, route, params }).then(must));

  return {
    react: (id, content) =>
      rest('react to the comment', 'POST /issues/comments/{id}/reactions', { id, content }),
    editThread: (id, body) => rest('mark a thread', 'PATCH /pulls/comments/{id}', { id, body }),
    foldReview: ({ nodeId: id }) =>
      worked(() =>
        api.graphql({ ...WRITE, doing: 'fold a review', query: FOLD, params: { id } }).then(must),
      ),
    setResolved: (pull, threads, resolved) =>
      worked(() => setResolved(api, pull, new Set(threads), resolved)),
  };
}

async function setResolved(api: Api, pull: number, wanted: Set<number>, resolved: boolean) {
  const field = resolved ? 'resolveReviewThread' : 'unresolveReviewThread';
  let after: string | null = null;
  // REST knows a thread by its first comment, and GraphQL by an id that only this list gives.
  while (wanted.size > 0) {
    const { threads, next } = await threadPage(api, pull, after);
    for (const { id, first, isResolved } of threads) {
      if (!wanted.delete(first) || isResolved === resolved) continue;
      const outcome = await api.graphql({
        ...WRITE,
        doing: `${resolved ? 'resolve' : 'reopen'} a thread`,
        needs: 'contents: write',
        query: `mutation($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`,
        params: { id },
        // A refusal can come as `thread: null`, with no error.
        read: (data: Record<string, { thread: unknown } | null>) => Boolean(data[field]?.thread),
      });
      if (!must(outcome)) return false;
    }
    if (next === null) break;
    after = next;
  }
  return wanted.size === 0;
}

async function threadPage(api: Api, number: number, after: string | null) {
  const outcome = await api.graphql({
    doing: 'list the threads',
    needs: 'pull-requests: read',
    persistence: 'brief',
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
  return must(outcome);
}
