// The queries of `stats` are checked against GitHub's own schema, and run by the GraphQL library.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { authorise } from './credentials.js';

const MOST_NODES = 500_000;

let loaded;
function load() {
  const graphql = createRequire(import.meta.url)('graphql');
  const file = '../../../node_modules/@octokit/graphql-schema/schema.json';
  const json = JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
  return { graphql, schema: graphql.buildClientSchema(json.data ?? json, { assumeValid: true }) };
}

export function serveHistory(call, variableValues) {
  const { graphql, schema } = (loaded ??= load());
  const document = graphql.parse(call.body.query);
  const [invalid] = graphql.validate(schema, document);
  if (invalid) throw invalid;
  const { nodes, requests } = sizeOf(document.definitions[0], variableValues, 1);
  if (nodes > MOST_NODES) throw new Error(`The query may return ${nodes} nodes.`);
  call.github.points += Math.max(1, Math.round(requests / 100));

  const rootValue = rootOf(call);
  const { data, errors } = graphql.executeSync({ schema, document, rootValue, variableValues });
  if (errors) throw errors[0].originalError ?? errors[0];
  return data;
}

function sizeOf(field, variables, parents) {
  const limit = field.arguments?.find(({ name }) => ['first', 'last'].includes(name.value))?.value;
  const times = limit ? Number(limit.value ?? variables[limit.name.value]) : 1;
  const size = { nodes: limit ? parents * times : 0, requests: limit ? parents : 0 };
  for (const child of field.selectionSet?.selections ?? []) {
    const { nodes, requests } = sizeOf(child, variables, parents * times);
    size.nodes += nodes;
    size.requests += requests;
  }
  return size;
}

const connection =
  (items, shape) =>
  ({ first, last, after }) => {
    if (!((first ?? last) <= 100)) throw new Error('A list needs a `first` or `last` up to 100.');
    const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
    const end = start + (first ?? last);
    const pageInfo = { hasNextPage: end < items.length, endCursor: String(end) };
    return { nodes: items.slice(start, end).map(shape), pageInfo };
  };

function rootOf({ github, holder }) {
  const repo = (name) => {
    const found = github.repositories.get(name.toLowerCase());
    for (const need of ['pull-requests', 'statuses']) authorise(holder, found, `${need}: read`);
    return found;
  };
  return {
    repository: ({ owner, name }) => ({
      pullRequests({ orderBy, ...range }) {
        if (orderBy.field !== 'CREATED_AT') throw new Error('Only CREATED_AT is played.');
        const pulls = [...repo(`${owner}/${name}`).pulls.values()];
        return connection(orderBy.direction === 'DESC' ? pulls.reverse() : pulls, pullNode)(range);
      },
    }),
    node({ id }) {
      const [name, number, thread] = id.split(':');
      const pull = repo(name).pulls.get(Number(number));
      return thread ? threadNode(pull, pull.threads[thread]) : pullNode(pull);
    },
  };
}

// A bot's login has no suffix here.
const actor = (login) =>
  login && {
    __typename: login.endsWith('[bot]') ? 'Bot' : 'User',
    login: login.replace('[bot]', ''),
  };

const written =
  (pull, anchor) =>
  ({ id, author, body, state }) => ({
    ...{ body, state, author: actor(author) },
    url: `${pull.url}#${anchor}${id}`,
  });

const threadNode = (pull, thread) => ({
  __typename: 'PullRequestReviewThread',
  id: `${pull.repo.name}:${pull.number}:${pull.threads.indexOf(thread)}`,
  comments: connection([thread, ...thread.replies], written(pull, 'discussion_r')),
});

function commitNode({ repo, head }) {
  const statuses = repo.statuses.filter(({ sha }) => sha === head);
  const latest = new Map(statuses.map((status) => [status.context.toLowerCase(), status]));
  const contexts = [...latest.values()].map((it) => ({ ...it, state: it.state.toUpperCase() }));
  return { commit: { status: contexts.length > 0 ? { contexts } : null } };
}

const pullNode = (pull) => ({
  __typename: 'PullRequest',
  id: `${pull.repo.name}:${pull.number}`,
  ...{ number: pull.number, title: pull.title, url: pull.url },
  ...{ createdAt: pull.created_at, headRefOid: pull.head },
  state: pull.merged ? 'MERGED' : pull.state.toUpperCase(),
  commits: connection([pull], commitNode),
  reviews: connection(pull.allReviews, written(pull, 'pullrequestreview-')),
  comments: connection(pull.comments, written(pull, 'issuecomment-')),
  reviewThreads: connection(pull.threads, (thread) => threadNode(pull, thread)),
});
