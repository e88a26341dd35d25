import { describe, expect, test } from '@jest/globals';
import { faults } from '../support/github/index.js';
import { aComment, aReview, BOT, setUp, TAG } from './setup.js';

const AUTHORS = [BOT, 'github-actions', 'acme-rollcall[bot]', 'acme-rollcall', 'writer'];
const TOKENS = 'POST /app/installations/{id}/access_tokens';
const always = { times: Infinity };

/** Everyone has posted our mark, and something without it. */
async function crowded() {
  const context = await setUp();
  for (const author of AUTHORS) {
    for (const body of [`${author} ${TAG}`, 'No mark']) {
      context.pull.addReview({ author, body, comments: [{ path: 'a.js', line: 10, body }] });
    }
  }
  return context;
}

async function trusted(client) {
  const [reviews, threads] = await Promise.all([client.ownReviews(1), client.threads(1)]);
  const authors = reviews.map(({ body }) => body.split(' ')[0]);
  expect(threads.filter(({ own }) => own).map(({ author }) => author)).toEqual(authors);
  return authors;
}

describe('the mark is trusted only under our own login', () => {
  test.each([
    ['a workflow’s token', BOT, false, [BOT]],
    ['another App’s token', 'acme-rollcall[bot]', false, ['acme-rollcall[bot]']],
    ['a person’s token', 'Writer', false, ['writer']],
    ['a person’s token in the CLI', 'writer', true, [BOT, 'writer']],
  ])('with %s', async (_, login, trustActionsBot, want) => {
    const { github, connectWith } = await crowded();
    const token = github.issueToken({ login });
    expect(await trusted(connectWith({ token, trustActionsBot }))).toEqual(want);
    expect(github.calls('GET /user')).toHaveLength(1);
  });

  test('a review that we have posted says who we are', async () => {
    const { github, pull, connectWith } = await crowded();
    const client = connectWith({ token: github.issueToken({ login: 'writer' }) });
    await client.postReview(1, aReview(pull, { body: `writer ${TAG}`, comments: [aComment()] }));
    expect(await trusted(client)).toEqual(['writer', 'writer']);
    expect(github.calls('GET /user')).toEqual([]);
  });

  test.each([
    ['refuses to say', faults.graphqlError('FORBIDDEN')],
    ['leaves off [bot]', { edit: () => ({ data: { viewer: { login: 'github-actions' } } }) }],
  ])('when GraphQL %s', async (_, fault) => {
    const { github, client } = await crowded();
    github.inject('GraphQL viewer', fault);
    expect(await trusted(client)).toEqual([BOT]);
  });

  test.each([
    ['GET /user', faults.status(503)],
    ['GET /user', faults.rateLimit({ resetIn: 3000 })],
  ])('a passing failure of %s is an error, and is not remembered (%#)', async (route, fault) => {
    const { github, connectWith } = await crowded();
    const client = connectWith({ token: github.issueToken({ login: 'acme-rollcall[bot]' }) });
    const injection = github.inject(route, fault, always);
    await expect(client.ownReviews(1)).rejects.toThrow(/whose token/);
    injection.remove();
    expect(await trusted(client)).toEqual(['acme-rollcall[bot]']);
  });

  test("with GraphQL down it is the workflow's, unless another bot has a summary here", async () => {
    const { github, pull, client } = await crowded();
    github.inject('GraphQL viewer', faults.graphqlError('INTERNAL'), always);
    await expect(client.ownReviews(1)).rejects.toThrow(/whose token/);
    pull.allReviews = pull.allReviews.filter(
      ({ author }) => author === BOT || !author.endsWith('[bot]'),
    );
    expect(await client.ownReviews(1)).toHaveLength(1);
  });
});

describe('as an App', () => {
  test('writes and trusts as the App alone, and reports every secret', async () => {
    const { github, pull, connectWith, secrets } = await crowded();
    const app = github.addApp();
    const client = connectWith({ env: app.env });
    expect(await trusted(client)).toEqual([app.login]);
    await client.postReview(1, aReview(pull));
    expect(pull.reviews.at(-1).author).toBe(app.login);
    expect(app.tokens).toEqual([await client.token()]);
    const used = github.calls().map(({ headers }) => headers.authorization.split(' ')[1]);
    const key = app.privateKey.trim();
    expect(secrets).toEqual(expect.arrayContaining([...used, key, key.split('\n')[1]]));
  });

  test.each(['\\n', '\r\n', '\\r\\n'])('takes a key whose lines end in %j', async (ending) => {
    const { github, connectWith } = await setUp({ enterprise: true });
    const app = github.addApp();
    const env = { ...app.env, ROLLCALL_APP_PRIVATE_KEY: app.privateKey.replaceAll('\n', ending) };
    expect((await connectWith({ env, token: null }).pull(1)).number).toBe(1);
  });

  test('renews its token once, before it expires', async () => {
    const { github, connectWith, secrets } = await setUp();
    const app = github.addApp();
    const client = connectWith({ env: app.env });
    const soon = () => new Date(Date.now() + 400).toISOString();
    github.inject(TOKENS, { edit: (body) => ({ ...body, expires_at: soon() }) });
    await client.pull(1);
    await new Promise((resolve) => setTimeout(resolve, 250));
    await Promise.all([client.pull(1), client.role('writer'), client.token()]);
    expect(app.tokens).toHaveLength(2);
    expect(secrets).toContain(app.tokens[1]);
    expect(github.calls().filter(({ status }) => status >= 400)).toEqual([]);
  });

  test('replaces a token that GitHub rejects, but only once a request', async () => {
    const { github, pull, connectWith } = await setUp();
    const client = connectWith({ env: github.addApp().env });
    github.credentials.revoke(await client.token());
    expect((await client.postReview(1, aReview(pull))).doubtful).toBe(false);
    github.inject('GET /pulls/{n}', faults.unauthorised(), always);
    await expect(client.pull(1)).rejects.toThrow(/wrong or has expired/);
    expect(github.calls(TOKENS)).toHaveLength(3);
  });

  test('a failed token request is not mistaken for an answer, or remembered', async () => {
    const { github, connectWith } = await setUp();
    const client = connectWith({ env: github.addApp().env });
    github.inject(TOKENS, faults.status(404));
    await expect(client.role('writer')).rejects.toThrow(/App's token/);
    expect(await client.role('writer')).toBe('write');
  });

  test('reads another repository where it is installed, or that is public', async () => {
    const { github, connectWith } = await setUp();
    for (const name of ['acme/policy', 'parent/policy', 'acme/closed']) github.addRepository(name);
    github.addRepository('open/policy', { isPublic: true });
    const app = github.addApp({ repositories: ['acme/widgets', 'acme/policy', 'parent/policy'] });
    const client = connectWith({ env: app.env });
    for (const name of ['acme/policy', 'parent/policy', 'open/policy']) {
      expect(String((await client.file(name, 'README.md', null)).bytes)).toBe('# Widgets\n');
    }
    expect(await client.file('acme/closed', 'README.md', null)).toBeNull();
    const { repositories } = github.credentials.tokens.get(await client.token());
    expect(repositories).toEqual(['acme/widgets']);
  });

  test.each([
    [{ ROLLCALL_APP_ID: '' }, /ROLLCALL_APP_ID is not/],
    [{ ROLLCALL_APP_PRIVATE_KEY: ' ' }, /ROLLCALL_APP_PRIVATE_KEY is not\./],
    [{ ROLLCALL_APP_PRIVATE_KEY: 'path/to/key.pem' }, /not an RSA private key/],
    [{ ROLLCALL_APP_ID: '7' }, /does not accept the App's credentials/],
    [{}, /not installed on acme\/widgets/],
  ])('%j is an error, never a fall back to the token', async (change, message) => {
    const { github, connectWith } = await setUp();
    const env = { ...github.addApp({ repositories: [] }).env, ...change };
    await expect(async () => connectWith({ env }).pull(1)).rejects.toThrow(message);
    expect(github.calls('GET /pulls/{n}')).toEqual([]);
  });
});
