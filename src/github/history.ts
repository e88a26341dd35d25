// Many pull requests at once, with what Rollcall wrote on them. REST would take four requests each.
import type { HistoryQuery, PastPull, Status, Written } from '../domain/github.js';
import { isMarked, type IsOwn } from './access.js';
import type { Api } from './api.js';
import { asFailure, RequestFailed } from './failure.js';
import { sameName, text } from './wire.js';

/** With `FIRST`, 20,000 nodes and 9 points: GitHub allows 500,000, and a workflow 1,000 an hour. */
const PULLS_A_PAGE = 25;
const FIRST = { reviews: 50, comments: 50, threads: 30, replies: 20 };
const LONG_LISTS_A_REQUEST = 12;

const WRITTEN = 'author { __typename login } body url';
const page = (fields: string) => `{ nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
const THREAD = `id comments(first: ${FIRST.replies}) ${page(WRITTEN)}`;

const LISTS = {
  reviews: (range: string) =>
    `... on PullRequest { list: reviews(${range}) ${page(`${WRITTEN} state`)} }`,
  comments: (range: string) => `... on PullRequest { list: comments(${range}) ${page(WRITTEN)} }`,
  threads: (range: string) =>
    `... on PullRequest { list: reviewThreads(${range}) ${page(THREAD)} }`,
  replies: (range: string) =>
    `... on PullRequestReviewThread { list: comments(${range}) ${page(WRITTEN)} }`,
};

const PULL = `id number title url state createdAt headRefOid
  commits(last: 1) { nodes { commit { status { contexts { context state description } } } } }
  reviews(first: ${FIRST.reviews}) ${page(`${WRITTEN} state`)}
  comments(first: ${FIRST.comments}) ${page(WRITTEN)}
  reviewThreads(first: ${FIRST.threads}) ${page(THREAD)}`;

// By creation, since an order by update would shift under the cursor while we read.
const PULLS = `query History($owner: String!, $repo: String!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $first, after: $after, orderBy: { field: CREATED_AT, direction: DESC })
      ${page(PULL)}
  }
}`;

interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface WireWritten {
  author: { __typename: string; login: string } | null;
  body: string;
  url: string;
  state?: string;
}

interface WireStatus {
  context: string;
  state: string;
  description: string | null;
}

interface WirePull {
  id: string;
  number: number;
  title: string;
  url: string;
  state: string;
  createdAt: string;
  headRefOid: string;
  commits: { nodes: { commit: { status: { contexts: WireStatus[] } | null } }[] };
  reviews: Page<WireWritten>;
  comments: Page<WireWritten>;
  reviewThreads: Page<{ id: string; comments: Page<WireWritten> }>;
}

export async function readHistory(api: Api, isOwn: IsOwn, query: HistoryQuery) {
  const ask = asker(api);
  const pulls: WirePull[] = [];
  for (let after: string | null = null, more = true; more;) {
    const { nodes, pageInfo }: Page<WirePull> = await ask(PULLS_A_PAGE, (first) => ({
      query: PULLS,
      params: { ...api.name, first, after },
      read: (data: { repository: { pullRequests: Page<WirePull> } }) =>
        whole(data.repository.pullRequests),
    }));
    const within = nodes.filter(({ createdAt }) => new Date(createdAt) >= query.since);
    query.onRead(pulls.push(...within));
    more = pageInfo.hasNextPage && within.length === nodes.length;
    after = pageInfo.endCursor;
  }
  await finishLists(ask, pulls);

  const written = async ({ author, body, url }: WireWritten): Promise<Written> => {
    // GraphQL leaves the suffix off, and without it the name could be a person's.
    const suffix = author?.__typename === 'Bot' ? '[bot]' : '';
    const login = (author?.login.replace(/\[bot\]$/, '') ?? 'ghost') + suffix;
    const own = query.postedBy.some((name) => sameName(name, login));
    return { author: login, body, url, own: own || (await isOwn({ author: login, body })) };
  };
  const marked = (items: readonly WireWritten[]) =>
    Promise.all(items.filter((it) => isMarked(it.body) && it.state !== 'PENDING').map(written));

  return Promise.all(
    pulls.map(async (pull): Promise<PastPull> => {
      const threads = pull.reviewThreads.nodes.map(({ comments }) => comments.nodes);
      const { number, title, url, createdAt, headRefOid: head } = pull;
      return {
        ...{ number, title, url, createdAt, head },
        merged: pull.state === 'MERGED',
        status: statusOf(pull, query.statusContext),
        reviews: await marked(pull.reviews.nodes),
        threads: await marked(threads.flatMap((thread) => thread.slice(0, 1))),
        comments: await marked([...pull.comments.nodes, ...threads.flatMap((it) => it.slice(1))]),
      };
    }),
  );
}

function statusOf({ commits }: WirePull, name: string): Status | null {
  const found = commits.nodes[0]?.commit.status?.contexts.find((it) => sameName(it.context, name));
  if (!found) return null;
  const state = found.state.toLowerCase() as Status['state'];
  return { state, description: found.description ?? '', targetUrl: null };
}

/** Inside a `read`: a list that is cut short must say where it goes on. */
function whole<T>({ nodes, pageInfo: { hasNextPage, endCursor } }: Page<T>): Page<T> {
  return {
    nodes: [...nodes],
    pageInfo: { hasNextPage, endCursor: hasNextPage ? text(endCursor) : null },
  };
}

interface Asking<T> {
  query: string;
  params: Record<string, unknown>;
  read: (data: never) => T;
}

/** GitHub ends a query after 10 s. Each time that it does, this and all later ones ask for half. */
function asker(api: Api) {
  const purpose = {
    doing: `read the pull requests of ${api.repository}`,
    needs: 'pull-requests: read, statuses: read, contents: read',
  };
  let share = 1;
  return async <T>(most: number, asking: (size: number) => Asking<T>): Promise<T> => {
    for (;;) {
      const size = Math.ceil(most * share);
      const result = await api.graphql({ ...purpose, ...asking(size) }).catch(asFailure);
      if (!(result instanceof RequestFailed)) return result;
      if (result.kind !== 'transient' || size <= 2) throw result;
      share /= 2;
    }
  };
}

interface LongList {
  /** Of the pull request or thread that has it. */
  id: string;
  field: (range: string) => string;
  list: Page<unknown>;
}

/** Reads on in the lists that did not fit their first page, several to a request. */
async function finishLists(ask: ReturnType<typeof asker>, pulls: readonly WirePull[]) {
  const unfinished = (): LongList[] =>
    pulls
      .flatMap(({ id, reviews, comments, reviewThreads }) => [
        { id, field: LISTS.reviews, list: reviews },
        { id, field: LISTS.comments, list: comments },
        { id, field: LISTS.threads, list: reviewThreads },
        ...reviewThreads.nodes.map((it) => ({
          id: it.id,
          field: LISTS.replies,
          list: it.comments,
        })),
      ])
      .filter(({ list }) => list.pageInfo.hasNextPage);

  for (let owed = unfinished(); owed.length > 0; owed = unfinished()) {
    const read = await ask(LONG_LISTS_A_REQUEST, (size) => {
      const some = owed.slice(0, size);
      const parts = some.map(({ id, field, list }, index) => {
        const range = `first: 100, after: ${JSON.stringify(list.pageInfo.endCursor)}`;
        return `n${index}: node(id: ${JSON.stringify(id)}) { ${field(range)} }`;
      });
      return {
        query: `query History { ${parts.join('\n')} }`,
        params: {},
        read: (data: Record<string, { list: Page<unknown> }>) =>
          some.map(({ list }, index) => ({
            list,
            next: whole((data[`n${index}`] as { list: Page<unknown> }).list),
          })),
      };
    });
    for (const { list, next } of read) {
      list.nodes.push(...next.nodes);
      list.pageInfo = next.pageInfo;
    }
  }
}
