import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { ROUTES } from '../support/github/server.js';
import { aReview, BOT, setUp, TAG } from './setup.js';

const { listReviewComments } = await import('../../src/github/client.js');
const file = createRequire(import.meta.url).resolve(
  '@octokit/openapi/generated/api.github.com.json',
);
const spec = JSON.parse(readFileSync(file, 'utf8'));

const follow = (node) =>
  node?.$ref
    ? follow(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], spec),
      )
    : node;

function operationOf({ method, template }) {
  const shape = (path) => path.replace(/{[^}]+}/g, '{}');
  const path = Object.keys(spec.paths).find((each) => shape(each) === shape(template));
  return spec.paths[path]?.[method.toLowerCase()];
}

/**
 * Where `value` departs from the schema. A field that the schema does not name is a departure.
 * A reply may leave out required fields, because the stand-in sends only those that matter.
 */
function departures(node, value, whole, at = '') {
  const schema = follow(node);
  if (value === null) return schema.nullable ? [] : [`${at} is null`];
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) {
    const each = choices.map((choice) => departures(choice, value, whole, at));
    return each.find((list) => list.length === 0) ?? each.flat();
  }
  if (Array.isArray(value)) {
    if (!schema.items) return [`${at} is a list`];
    return value.flatMap((item) => departures(schema.items, item, whole, `${at}[]`));
  }
  if (typeof value !== 'object') {
    const { type, format, enum: values } = schema;
    const leaf = { type, ...(format && { format }), ...(values && { enum: values }) };
    return ajv.validate(leaf, value) ? [] : [`${at} ${ajv.errorsText()}`];
  }
  const parts = (schema.allOf ?? [schema]).map(follow);
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  const absent = whole ? (schema.required ?? []).filter((key) => !(key in value)) : [];
  return [
    ...absent.map((key) => `${at}.${key} is missing`),
    ...Object.entries(value).flatMap(([key, item]) =>
      properties[key]
        ? departures(properties[key], item, whole, `${at}.${key}`)
        : [`${at}.${key} is unknown`],
    ),
  ];
}
const ajv = addFormats(new Ajv({ strict: false, logger: false }));

function departuresOfCall(call) {
  const operation = operationOf(ROUTES.find(({ name }) => name === call.route));
  const json = (part) => follow(part)?.content?.['application/json']?.schema;
  const parameters = (operation.parameters ?? []).map(follow);
  const query = {
    properties: Object.fromEntries(
      parameters.filter((each) => each.in === 'query').map(({ name, schema }) => [name, schema]),
    ),
  };
  const typed = Object.entries(call.query).map(([key, text]) => [
    key,
    /^\d{1,9}$/.test(text) ? Number(text) : text,
  ]);
  const response = operation.responses[call.status];
  if (!response) return [`status ${call.status} is not documented`];
  return [
    ...departures(query, Object.fromEntries(typed), true, 'query'),
    ...departures(json(operation.requestBody) ?? {}, call.body, true, 'request'),
    ...(call.status < 300 ? departures(json(response), call.reply, false, 'reply') : []),
  ];
}

async function useEveryMethod({ github, repo, pull, client, connectWith }) {
  github.grant({ issues: 'read', actions: 'read' });
  repo.requireStatus('rollcall');
  repo.requireStatus('ci', { by: 'protection' });
  pull.push({ 'new.js': { from: 'a.js' }, 'a.js': 'a\n', 'b.png': Buffer.from([0]) });
  pull.labeled();
  await client.patches(await client.pull(1));
  for (const other of [repo.openPull({ stackOn: pull }), repo.openPull({ fork: true })]) {
    // With more than a page of them, the branch or the commit is asked too.
    github.inject('GET /pulls', { status: 200, headers: { link: 'rel="next"' }, body: [] });
    await client.sharingHead(await client.pull(other.number), other.head);
  }
  pull.uploadArtifact('reports', { 'a.sarif': '{}' });
  await client.artifact('reports', await client.pull(1), pull.head);
  repo.commit({ 'c.js': 'c\n' }, { branch: 'pushed' });
  const opened = await client.createPull({
    head: 'acme:pushed',
    base: 'main',
    title: 'T',
    body: 'B',
  });
  repo.pulls.get(opened.number).squashAndMerge();
  await client.pullsOfBranch('acme:pushed');
  await client.role('writer');
  await client.compare('main', pull.head);
  await client.file(repo.name, 'a.js', 'main');
  await client.issue(repo.addIssue().number);
  await client.requiredContexts(null);
  const status = { state: 'pending', description: 'Reviewing', targetUrl: repo.url };
  await client.setStatus(pull.head, 'rollcall', status);
  await client.status(pull.head, 'rollcall');

  pull.addReview({ author: BOT, state: 'PENDING', body: TAG });
  const comments = [{ path: 'new.js', side: 'head', startLine: 9, endLine: 10, body: TAG }];
  const { review } = await client.postReview(1, aReview(pull, { comments }));
  await client.editReview(1, review.id, TAG);
  await client.editThread(pull.threads[0].id, TAG);
  await client.reply(1, 'In the thread', pull.threads[0].id);
  await client.reply(1, 'To all', null);
  await client.react(pull.comments[0].id, 'eyes');
  await client.react(pull.threads[0].id, 'eyes', true);
  await client.pullsFrom(repo.name, pull.branch, pull.head);
  await Promise.all([client.threads(1), client.comments(1)]);
  await connectWith({ token: github.issueToken({ login: 'writer' }) }).ownReviews(1);
  await connectWith({ env: github.addApp().env }).token();
  await listReviewComments({
    env: github.env,
    token: github.token,
    repository: repo.name,
    limit: 5,
  });
}

test('every request of the client and every reply of the stand-in fits GitHub’s description', async () => {
  const context = await setUp();
  await useEveryMethod(context);
  const calls = context.github
    .calls()
    .filter(({ route, query }) => !route.startsWith('GraphQL') && !query.sig);
  const found = calls.flatMap((call) =>
    departuresOfCall(call).map((text) => `${call.route}: ${text}`),
  );
  expect(found).toEqual([]);
  expect(new Set(calls.map(({ route }) => route))).toEqual(new Set(ROUTES.map(({ name }) => name)));
  const versions = new Set(calls.map(({ headers }) => headers['x-github-api-version']));
  expect(versions).toEqual(new Set(['2022-11-28']));
});

test('the check notices a wrong value, an unknown field and a missing one', () => {
  const body = { event: 'REMARK', comments: [{ path: 'a', startLine: 1 }] };
  const call = {
    route: 'POST /pulls/{n}/reviews',
    query: {},
    body,
    status: 200,
    reply: { id: 'x' },
  };
  expect(departuresOfCall(call).map((text) => text.split(' ')[0])).toEqual([
    'request.event',
    'request.comments[].body',
    'request.comments[].startLine',
    'reply.id',
  ]);
});
