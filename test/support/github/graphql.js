// An operation is known by a word in it, and reads its variables by name. Only history.js parses.
import { authorise } from './credentials.js';
import { serveHistory } from './history.js';
import { found, ok, Refusal } from './replies.js';

const operations = {
  History: serveHistory,
  viewer: ({ login }) => ({ viewer: { login } }),
  reviewThreads,
  lastEditedAt: (call, { ids }) => ({
    nodes: ids.map((id) => {
      const { lastEditedAt } = node(call, id, 'pull-requests: read');
      return { id, lastEditedAt };
    }),
  }),
  minimizeComment(call, { id }) {
    const review = node(call, id, 'pull-requests: write');
    review.minimized = true;
    return { minimizeComment: { minimizedComment: { isMinimized: true } } };
  },
  resolveReviewThread: (call, { id }) => ({ resolveReviewThread: resolve(call, id, true) }),
  unresolveReviewThread: (call, { id }) => ({ unresolveReviewThread: resolve(call, id, false) }),
};

export const graphqlRoutes = Object.keys(operations).map((name) => `GraphQL ${name}`);

export function graphqlRoute(query = '') {
  const name = Object.keys(operations).find((field) => new RegExp(`\\b${field}\\b`).test(query));
  return `GraphQL ${name ?? 'unknown'}`;
}

export function serveGraphql(call) {
  try {
    const operation = found(operations[call.route.split(' ')[1]]);
    return ok({ data: operation(call, call.body.variables ?? {}) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const type = error.reply.status === 403 ? 'FORBIDDEN' : 'NOT_FOUND';
    return ok({ data: null, errors: [{ type, message: error.message }] });
  }
}

function reviewThreads({ github, holder }, { owner, repo: name, number, after }) {
  const repo = github.repositories.get(`${owner}/${name}`.toLowerCase());
  authorise(holder, repo, 'pull-requests: read');
  const { threads } = found(repo.pulls.get(number));
  const start = Number(after ?? 0);
  const nodes = threads.slice(start, start + 100).map((thread) => ({
    id: `PRRT_${thread.id}`,
    isResolved: thread.resolved,
    comments: { nodes: [{ fullDatabaseId: String(thread.id) }] },
  }));
  const pageInfo = { hasNextPage: start + 100 < threads.length, endCursor: String(start + 100) };
  return { repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } };
}

function resolve(call, id, resolved) {
  node(call, id, 'contents: write').resolved = resolved;
  return { thread: { id, isResolved: resolved } };
}

const NODES = {
  PRR: (pull) => pull.reviews,
  PRRT: (pull) => pull.threads,
  PRRC: (pull) => pull.threads.flatMap((thread) => [thread, ...thread.replies]),
  IC: (pull) => pull.comments,
};

function node({ github, holder }, nodeId, need) {
  const [prefix] = nodeId.split('_');
  for (const repo of github.repositories.values()) {
    const items = [...repo.pulls.values()].flatMap(NODES[prefix] ?? (() => []));
    const item = items.find(({ id }) => `${prefix}_${id}` === nodeId);
    if (!item) continue;
    authorise(holder, repo, need);
    return item;
  }
  throw new Refusal(404, `Could not resolve to a node with the global id of '${nodeId}'`);
}
