import { afterAll, describe, expect, test } from '@jest/globals';
import { verify } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCertificate } from '../../support/model/certificate.js';
import { startProxy } from '../../support/model/proxy.js';
import { ANSWERED, CLEAN, closedAfterAll, KEY, seat, silent, VENDORS } from './seat.js';

const folder = mkdtempSync(join(tmpdir(), 'rollcall-http-'));
afterAll(() => rmSync(folder, { recursive: true }));
const tls = makeCertificate(folder);
const clean = () => ({ answer: CLEAN });
const saying = (reason, words) => ({ ...silent(reason), detail: expect.stringContaining(words) });

describe('addresses', () => {
  test.each([
    ['anthropic', 'ANTHROPIC_BASE_URL', '', '/v1/messages'],
    ['anthropic', 'ANTHROPIC_BASE_URL', '/gateway/v1/', '/gateway/v1/messages'],
    ['openai', 'OPENAI_BASE_URL', '/v1', '/v1/responses'],
    ['gemini', 'GOOGLE_GEMINI_BASE_URL', '', '/v1beta/models/gemini-4-hydrogen:'],
    ['azure', 'AZURE_OPENAI_ENDPOINT', '/', '/openai/v1/responses'],
    ['bedrock', 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME', '', '/model/us.anthropic.claude-sonnet-5-6/'],
    [
      'vertex',
      'GOOGLE_VERTEX_BASE_URL',
      '',
      '/v1/projects/demo/locations/global/publishers/google/',
    ],
    [
      'vertex-claude',
      'GOOGLE_VERTEX_BASE_URL',
      '/v1',
      '/v1/projects/demo/locations/global/publishers/anthropic/',
    ],
  ])('%s takes %s ending in "%s"', async (vendor, variable, path, start) => {
    // The proxy reaches only loopback, so a variable that is ignored cannot send this elsewhere.
    const proxy = closedAfterAll(await startProxy());
    const { ask, requests } = await seat(vendor, clean, {
      spec: { baseUrl: null },
      env: ({ url }) => ({ ...VENDORS[vendor].env, [variable]: url + path, ALL_PROXY: proxy.url }),
    });
    expect(await ask()).toMatchObject(ANSWERED);
    expect(requests[0].path.slice(0, start.length)).toBe(start);
  });

  test.each([
    (url) => url.replace('http://', ''),
    (url) => url.replace('//', '//user:hunter2@'),
    (url) => `${url}?key=hunter2`,
  ])('a bad one is refused without being shown (%#)', async (spoil) => {
    const { ask, requests } = await seat('openai', clean, {
      spec: ({ url }) => ({ baseUrl: spoil(url) }),
    });
    const reply = await ask();
    expect(reply).toMatchObject(saying('request-rejected', 'base-url'));
    expect(reply.detail).not.toContain('hunter2');
    expect(requests).toEqual([]);
  });

  test('a redirect is not followed, so the key stays with its host', async () => {
    const elsewhere = await seat('anthropic', clean);
    const headers = { location: `${elsewhere.model.url}/v1/messages` };
    const { ask } = await seat('anthropic', () => ({ raw: { status: 307, headers } }));
    expect(await ask()).toMatchObject(saying('request-rejected', 'redirect'));
    expect(elsewhere.requests).toEqual([]);
  });
});

describe('credentials', () => {
  const AWS = { AWS_ACCESS_KEY_ID: 'made-up-id', AWS_SECRET_ACCESS_KEY: KEY };

  test.each([
    ['anthropic', { apiKeyEnv: 'OTHER' }, { ANTHROPIC_API_KEY: KEY }, 'OTHER is not set'],
    ['anthropic', { headersEnv: { 'x-a': 'GATE' } }, { ANTHROPIC_API_KEY: KEY }, 'GATE is not set'],
    ['anthropic', {}, { ANTHROPIC_API_KEY: ' \n' }, 'ANTHROPIC_API_KEY is not set'],
    ['anthropic', {}, { ANTHROPIC_API_KEY: 'two\nlines' }, 'ANTHROPIC_API_KEY holds a line break'],
    ['bedrock', {}, { AWS_ACCESS_KEY_ID: 'made-up-id' }, 'AWS_SECRET_ACCESS_KEY is not set'],
    ['bedrock', { region: null }, AWS, 'AWS_REGION is not set'],
    ['vertex', { project: null }, VENDORS.vertex.env, 'GOOGLE_CLOUD_PROJECT is not set'],
    ['vertex-claude', {}, { GOOGLE_VERTEX_API_KEY: KEY }, 'GOOGLE_OAUTH_ACCESS_TOKEN'],
    ['vertex', {}, { GOOGLE_APPLICATION_CREDENTIALS: join(folder, 'none') }, 'cannot be read'],
    ['vertex', {}, { GOOGLE_APPLICATION_CREDENTIALS: '{"type": 1}' }, 'must name a file'],
  ])('%s with %j says what is missing (%#)', async (vendor, spec, env, words) => {
    const { ask, requests } = await seat(vendor, clean, { spec, env });
    expect(await ask()).toMatchObject(saying('no-credentials', words));
    expect(requests).toEqual([]);
  });

  test('a header from headers-env replaces the one that carries the key', async () => {
    const { ask, requests } = await seat('openai', clean, {
      spec: { headersEnv: { Authorization: 'GATE' } },
      env: { OPENAI_API_KEY: KEY, GATE: 'Basic made-up' },
    });
    await ask();
    expect(requests[0].headers.authorization).toBe('Basic made-up');
  });

  test("F18: an error that echoes only a header's token is masked", async () => {
    const { ask } = await seat('anthropic', () => ({ fail: 'auth', message: 'bad: gate-token' }), {
      spec: { headersEnv: { Authorization: 'GATE' } },
      env: { ANTHROPIC_API_KEY: KEY, GATE: 'Bearer gate-token' },
    });
    expect((await ask()).detail).toBe('HTTP 401: bad: ***');
  });

  test('Bedrock signs with access keys', async () => {
    const env = { ...AWS, AWS_SESSION_TOKEN: 'made-up-session', AWS_REGION: 'eu-west-1' };
    const { ask, requests } = await seat('bedrock', clean, { spec: { region: null }, env });
    expect(await ask()).toMatchObject(ANSWERED);
    expect(requests[0].headers).toMatchObject({
      authorization: expect.stringMatching(/Credential=made-up-id\/\d{8}\/eu-west-1\/bedrock\//),
      'x-amz-security-token': 'made-up-session',
    });
  });

  test('Vertex sends an API key or a token, never both', async () => {
    const keyed = await seat('vertex', clean, { env: { GOOGLE_VERTEX_API_KEY: KEY } });
    const signed = await seat('vertex', clean);
    await Promise.all([keyed.ask(), signed.ask()]);
    const sent = ({ requests: [{ headers }] }) => [
      headers['x-goog-api-key'],
      headers.authorization,
    ];
    expect([keyed, signed].map(sent)).toEqual([
      [KEY, undefined],
      [undefined, `Bearer ${KEY}`],
    ]);
    expect(keyed.requests[0].path).toMatch(/^\/v1\/publishers\/google\/models\//);
  });
});

describe('proxies and authorities', () => {
  test.each(Object.keys(VENDORS))(
    '%s goes through a proxy to a private authority',
    async (vendor) => {
      const proxy = closedAfterAll(await startProxy());
      const { ask, model } = await seat(vendor, clean, {
        server: { tls },
        env: { ...VENDORS[vendor].env, HTTPS_PROXY: proxy.url, SSL_CERT_FILE: tls.file },
      });
      expect(await ask()).toMatchObject(ANSWERED);
      expect(proxy.requests).toMatchObject([{ method: 'CONNECT', host: new URL(model.url).host }]);
    },
  );

  test('NO_PROXY is honoured', async () => {
    const proxy = closedAfterAll(await startProxy());
    const env = { OPENAI_API_KEY: KEY, HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' };
    expect(await (await seat('openai', clean, { env })).ask()).toMatchObject(ANSWERED);
    expect(proxy.requests).toEqual([]);
  });

  test('an unknown authority is refused, with the remedy', async () => {
    const { ask, requests } = await seat('openai', clean, { server: { tls } });
    expect(await ask()).toMatchObject(saying('request-rejected', 'SSL_CERT_FILE'));
    expect(requests).toEqual([]);
  });
});

describe("Google's credential files", () => {
  const TOKENS = {
    '/token': { access_token: 'granted-token' },
    '/oidc': { value: 'job-identity' },
    '/account': { accessToken: 'account-token' },
  };
  const serviceAccount = (url) => ({
    type: 'service_account',
    client_email: 'reviewer@demo.invalid',
    private_key: tls.key,
    token_uri: `${url}/token`,
  });
  const federation = (url, source) => ({
    type: 'external_account',
    audience: 'pool',
    subject_token_type: 'jwt',
    token_url: `${url}/token`,
    service_account_impersonation_url: `${url}/account`,
    credential_source: source,
  });
  const formOf = ({ raw }) => Object.fromEntries(new URLSearchParams(raw));

  async function signIn(
    fileFor,
    { vendor = 'vertex', other = ({ path }) => ({ body: TOKENS[path] }) } = {},
  ) {
    const env = ({ url }) => {
      const path = join(folder, `${new URL(url).port}.json`);
      writeFileSync(path, JSON.stringify(fileFor(url)));
      return { GOOGLE_APPLICATION_CREDENTIALS: path, SSL_CERT_FILE: tls.file };
    };
    return seat(vendor, clean, { env, server: { tls, other } });
  }

  test.each(['vertex', 'vertex-claude'])(
    '%s signs in once for all seats with a key',
    async (vendor) => {
      const { ask, model, secrets } = await signIn(serviceAccount, { vendor });
      expect(await Promise.all([ask(), ask()])).toMatchObject([ANSWERED, ANSWERED]);

      expect(model.others).toHaveLength(1);
      const [header, claims, signature] = formOf(model.others[0]).assertion.split('.');
      const signed = Buffer.from(`${header}.${claims}`);
      expect(verify('sha256', signed, tls.cert, Buffer.from(signature, 'base64url'))).toBe(true);
      expect(model.requests[1].headers.authorization).toBe('Bearer granted-token');
      expect(secrets).toEqual([tls.key, 'granted-token']);
    },
  );

  test("a user's refresh token is exchanged", async () => {
    const user = { client_id: 'id', client_secret: 'made-up', refresh_token: 'again' };
    const { ask, model } = await signIn((url) => ({
      ...user,
      type: 'authorized_user',
      token_uri: `${url}/token`,
    }));
    expect(await ask()).toMatchObject(ANSWERED);
    expect(formOf(model.others[0])).toEqual({ ...user, grant_type: 'refresh_token' });
  });

  test("a job's identity is exchanged for a service account's token", async () => {
    const { ask, model, secrets } = await signIn((url) =>
      federation(url, {
        url: `${url}/oidc`,
        headers: { Authorization: 'Bearer job-request' },
        format: { type: 'json', subject_token_field_name: 'value' },
      }),
    );
    expect(await ask()).toMatchObject(ANSWERED);
    expect(
      [...model.others, ...model.requests].map(({ headers }) => headers.authorization),
    ).toEqual(['Bearer job-request', undefined, 'Bearer granted-token', 'Bearer account-token']);
    expect(formOf(model.others[1])).toMatchObject({
      subject_token: 'job-identity',
      audience: 'pool',
    });
    expect(secrets).toEqual(['job-request', 'job-identity', 'granted-token', 'account-token']);
  });

  test.each([
    ['not https', (url) => ({ url: `${url.replace('https', 'http')}/oidc` })],
    ['metadata server', (url) => ({ environment_id: 'aws1', url: `${url}/oidc` })],
    ['program', () => ({ executable: { command: 'true' } })],
  ])('an identity is not fetched when the trouble is "%s"', async (words, source) => {
    const { ask, model } = await signIn((url) => federation(url, source(url)));
    expect(await ask()).toMatchObject(saying('no-credentials', words));
    expect([...model.others, ...model.requests]).toEqual([]);
  });

  test('a refused sign-in is auth, and is not retried', async () => {
    const body = { error: 'invalid_client', error_description: 'The account is disabled.' };
    const { ask, model } = await signIn(serviceAccount, { other: () => ({ status: 400, body }) });
    expect(await ask()).toMatchObject(saying('auth', 'The account is disabled.'));
    expect(model.others).toHaveLength(1);
  });
});
