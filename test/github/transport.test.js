import { describe, expect, test } from '@jest/globals';
import { CouldNotRun } from '../../src/util/errors.js';
import { faults } from '../support/github/index.js';
import { aReview, expireOn, pauses, setUp } from './setup.js';

const { classify } = await import('../../src/github/failure.js');
const { hostsOf } = await import('../../src/github/access.js');

const PULL = 'GET /pulls/{n}';
const STATUS = 'POST /statuses/{sha}';
const always = { times: Infinity };
const passed = { state: 'success', description: 'Pass', targetUrl: null };

const UNUSABLE = [
  ['a 502', faults.status(502)],
  ['a dropped connection', faults.drop()],
  ['an HTML page under a 200', faults.html()],
  ['an HTML page under a 503', faults.html(503)],
  ['cut-off JSON', faults.cutJson()],
  ['a connection lost in the body', faults.reset()],
];

describe.each(UNUSABLE)('%s', (_, fault) => {
  test('is outlasted by a read and a write', async () => {
    const { github, pull, client } = await setUp();
    github.inject(PULL, fault, { times: 3 });
    github.inject(STATUS, fault);
    expect((await client.pull(1)).head).toBe(pull.head);
    expect(pauses).toEqual([250, 500, 1000]);
    await client.setStatus(pull.head, 'rollcall', passed);
    expect(pull.status().state).toBe('success');
  });

  test('is an error, and no empty list, when it does not end', async () => {
    const { github, client } = await setUp();
    github.inject('*', fault, always);
    const error = await client.ownReviews(1).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CouldNotRun);
    expect(error.message).toMatch(/^Could not list the reviews[^<]*Run again/);
    expect(github.calls()).toHaveLength(4);
  });
});

test('JSON of another shape is not taken for an answer', async () => {
  const { github, pull, client } = await setUp();
  github.inject('*', { status: 200, body: { hello: 'proxy' } }, always);
  const reads = [client.pull(1), client.role('a'), client.ownReviews(1), client.threads(1)];
  reads.push(client.comments(1), client.status(pull.head, 'rollcall'));
  for (const { reason } of await Promise.allSettled(reads)) {
    expect(reason.message).toContain('unexpected JSON');
  }
});

test('a request that hangs is sent again', async () => {
  const { github, pull, client } = await setUp();
  github.inject(PULL, faults.hang());
  expireOn(github, PULL);
  expect((await client.pull(1)).head).toBe(pull.head);
  expect(github.calls()).toHaveLength(2);
});

test('a status that cannot be written fails the run', async () => {
  const { github, pull, client } = await setUp();
  github.inject(STATUS, faults.status(500), always);
  await expect(client.setStatus(pull.head, 'rollcall', passed)).rejects.toThrow(/set the status/);
});

describe('rate limits', () => {
  test.each([
    ['a secondary limit', faults.rateLimit({ status: 403, retryAfter: 0.01 })],
    ['A22: "submitted too quickly"', faults.tooQuickly('objects')],
    ['the hourly limit, about to reset', faults.rateLimit({ status: 429, resetIn: -1 })],
  ])('%s is waited out', async (_, fault) => {
    const { github, pull, client, logs } = await setUp();
    github.inject(STATUS, fault);
    await client.setStatus(pull.head, 'rollcall', passed);
    expect(pull.statusHistory()).toHaveLength(1);
    expect(logs).toEqual([expect.stringContaining('rate limit')]);
  });

  test.each([
    ['as long as told', { 'retry-after': '7' }, [7000, 7000, 7000]],
    ['a minute when not told', {}, [60_000, 60_000]],
  ])('a bare 429 is waited out %s, within a bound', async (_, headers, want) => {
    const { github, client } = await setUp();
    github.inject(PULL, { ...faults.status(429, 'Slow down'), headers }, always);
    await expect(client.pull(1)).rejects.toThrow(/rate limit is reached/);
    expect(pauses).toEqual(want);
  });

  test.each([{ resetIn: 1790 }, { retryAfter: 1790 }])(
    'a distant end is an error: %j',
    async (how) => {
      const { github, client } = await setUp();
      github.inject(PULL, faults.rateLimit(how));
      await expect(client.pull(1)).rejects.toThrow(/Run again in 30 minutes/);
      expect(github.calls()).toHaveLength(1);
    },
  );

  test('a secondary limit that names no time lasts a minute', () => {
    const { status, headers, body: data } = faults.rateLimit({ retryAfter: null });
    expect(classify({ status, headers, data })).toMatchObject({ kind: 'limited', waitSeconds: 60 });
  });

  test.each([false, true])('GraphQL’s is waited out (enterprise: %s)', async (enterprise) => {
    const { github, pull, client } = await setUp({ enterprise });
    const { review } = await client.postReview(1, aReview(pull));
    github.inject('GraphQL minimizeComment', faults.graphqlError('RATE_LIMITED', { resetIn: -1 }));
    expect(await client.foldReview(review)).toBe(true);
    expect(pull.reviews[0].minimized).toBe(true);
  });

  test('A22: GraphQL’s `RATE_LIMIT` is waited out, and never sent again at once', async () => {
    const { github, pull, client, connectWith } = await setUp();
    const { review } = await connectWith().postReview(1, aReview(pull));
    github.inject('GraphQL viewer', faults.graphqlError('RATE_LIMIT'));
    expect([await client.ownReviews(1), pauses]).toEqual([[review], [60_000]]);

    const FOLD = 'GraphQL minimizeComment';
    github.inject(FOLD, faults.graphqlError('RATE_LIMIT'));
    expect([await client.foldReview(review), github.calls(FOLD).length]).toEqual([false, 1]);
    github.inject(FOLD, { ...faults.graphqlError('RATE_LIMIT'), headers: { 'retry-after': '2' } });
    expect([await client.foldReview(review), pauses.at(-1)]).toEqual([true, 2000]);
  });

  test('a run’s few writes go at once, and a long series is spaced', async () => {
    const { pull, client } = await setUp();
    const write = () => client.setStatus(pull.head, 'rollcall', passed);
    await Promise.all(Array.from({ length: 10 }, write));
    expect(pauses).toEqual([]);
    await Promise.all(Array.from({ length: 10 }, write));
    expect(pauses.length).toBeGreaterThan(0);
  });
});

describe('credentials', () => {
  test.each([
    ['statuses: write', (client, pull) => client.setStatus(pull.head, 'rollcall', passed)],
    ['pull-requests: write', (client, pull) => client.postReview(1, aReview(pull))],
    ['pull-requests: write', (client) => client.reply(1, 'Hello', null)],
    ['pull-requests: read', (client) => client.patches({ number: 1 })],
    ['contents: read', (client, pull) => client.compare('main', pull.head)],
  ])('a missing `%s` is named', async (permission, act) => {
    const { github, pull, client } = await setUp();
    github.grant({ [permission.split(':')[0]]: 'none' });
    await expect(act(client, pull)).rejects.toThrow(`Grant \`${permission}\``);
    expect(pauses.filter(Boolean)).toEqual([]);
  });

  test('F18: a rejected token is not tried again, and no part of it is quoted', async () => {
    const { github, client, secrets } = await setUp();
    github.inject(PULL, faults.status(401, `${'x'.repeat(275)} ${github.token}`));
    const { message } = await client.pull(1).catch((error) => error);
    expect(message).toMatch(/\*\*\*.*wrong or has expired/);
    expect(github.calls()).toHaveLength(1);
    expect(secrets).toEqual([github.token]);
  });

  test('a token may have blanks around it, but must be there and whole', async () => {
    const { github, connectWith } = await setUp();
    expect(await connectWith({ token: ` ${github.token}\n` }).token()).toBe(github.token);
    await expect(connectWith({ token: null }).pull(1)).rejects.toThrow(/Set GITHUB_TOKEN/);
    await expect(connectWith({ token: 'a\nb' }).pull(1)).rejects.toThrow(/Copy it again/);
    expect(github.calls()).toEqual([]);
  });
});

test('the address in a Link header is not followed', async () => {
  const { github, pull, client } = await setUp();
  pull.addComment('one');
  const headers = { link: `<${github.serverUrl}/elsewhere>; rel="next"` };
  github.inject('GET /issues/{n}/comments', { status: 200, headers, body: [] });
  await client.comments(1);
  expect(github.calls().map(({ route, query }) => [route, query.page])).toEqual([
    ['GET /issues/{n}/comments', '1'],
    ['GET /issues/{n}/comments', '2'],
  ]);
});

describe('hosts', () => {
  const enterprise = [
    'https://git.test',
    'https://git.test/api/v3',
    'https://git.test/api/graphql',
  ];
  const cloud = (host) => [`https://${host}`, `https://api.${host}`, `https://api.${host}/graphql`];
  test.each([
    [{}, cloud('github.com')],
    [{ GITHUB_SERVER_URL: 'https://git.test/' }, enterprise],
    [{ GITHUB_API_URL: 'https://git.test/api/v3/' }, enterprise],
    [{ GITHUB_SERVER_URL: 'https://acme.ghe.com' }, cloud('acme.ghe.com')],
    [{ GITHUB_API_URL: 'https://api.acme.ghe.com' }, cloud('acme.ghe.com')],
  ])('follow from %j', (env, [server, api, graphql]) => {
    expect(hostsOf(env)).toEqual({ server, api, graphql });
  });

  test('one that is no address is named', () => {
    expect(() => hostsOf({ GITHUB_API_URL: 'git.test' })).toThrow(/^GITHUB_API_URL is not/);
  });
});
