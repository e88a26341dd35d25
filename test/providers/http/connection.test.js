import { afterAll, describe, expect, test } from '@jest/globals';
import { verify } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCertificate } from '../../support/model/certificate.js';
import { startProxy } from '../../support/model/proxy.js';
import { oidcEnv, signInServer } from '../../support/model/sign-in.js';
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

describe("signing in with the job's OIDC token", () => {
  const POOL = 'projects/1/locations/global/workloadIdentityPools/ci/providers/github';
  const google = (url) => ({
    GOOGLE_WORKLOAD_IDENTITY_PROVIDER: POOL,
    CLOUDSDK_API_ENDPOINT_OVERRIDES_STS: `${url}/`,
    CLOUDSDK_API_ENDPOINT_OVERRIDES_IAMCREDENTIALS: url,
  });
  const SIGN_INS = {
    anthropic: {
      env: () => ({ ANTHROPIC_FEDERATION_RULE_ID: 'rule', ANTHROPIC_ORGANIZATION_ID: 'org' }),
      audience: 'https://api.anthropic.com',
      path: '/v1/oauth/token',
      fields: { assertion: 'job-identity-1', federation_rule_id: 'rule', organization_id: 'org' },
    },
    openai: {
      env: (url) => ({
        OPENAI_IDENTITY_PROVIDER_ID: 'idp',
        OPENAI_SERVICE_ACCOUNT_ID: 'account',
        OPENAI_AUTH_BASE_URL: url,
      }),
      audience: 'https://api.openai.com/v1',
      path: '/oauth/token',
      fields: {
        subject_token: 'job-identity-1',
        identity_provider_id: 'idp',
        service_account_id: 'account',
      },
    },
    azure: {
      env: (url) => ({
        AZURE_CLIENT_ID: 'app',
        AZURE_TENANT_ID: 'tenant',
        AZURE_AUTHORITY_HOST: url,
      }),
      audience: 'api://AzureADTokenExchange',
      path: '/tenant/oauth2/v2.0/token',
      fields: {
        client_assertion: 'job-identity-1',
        client_id: 'app',
        grant_type: 'client_credentials',
      },
    },
    bedrock: {
      env: (url) => ({ AWS_ROLE_ARN: 'role', AWS_ENDPOINT_URL_STS: url }),
      audience: 'sts.amazonaws.com',
      path: '/',
      fields: { WebIdentityToken: 'job-identity-1', RoleArn: 'role' },
    },
    vertex: {
      env: google,
      audience: `https://iam.googleapis.com/${POOL}`,
      path: '/v1/token',
      fields: { subject_token: 'job-identity-1', audience: `//iam.googleapis.com/${POOL}` },
    },
  };
  const fieldsOf = ({ raw }) =>
    raw.startsWith('{') ? JSON.parse(raw) : Object.fromEntries(new URLSearchParams(raw));

  async function keyless(vendor, { more, other = signInServer(), handler = clean } = {}) {
    // The proxy reaches only loopback, so an address that is ignored cannot send this elsewhere.
    const proxy = closedAfterAll(await startProxy());
    const { env } = SIGN_INS[vendor.replace('-claude', '')];
    const all = ({ url }) => ({ ...oidcEnv(url), ...env(url), ALL_PROXY: proxy.url, ...more });
    return { proxy, ...(await seat(vendor, handler, { env: all, server: { other } })) };
  }

  describe.each(Object.keys(SIGN_INS))('%s', (vendor) => {
    test('is done once for all seats, through the proxy, and every token is masked', async () => {
      const { ask, model, secrets, proxy } = await keyless(vendor);
      expect(await Promise.all([ask(), ask()])).toMatchObject([ANSWERED, ANSWERED]);

      const { audience, path, fields } = SIGN_INS[vendor];
      const query = new URLSearchParams({ 'api-version': '2.0', audience });
      expect(model.others.map((request) => request.path)).toEqual([`/oidc?${query}`, path]);
      expect(fieldsOf(model.others[1])).toMatchObject(fields);
      const { headers } = model.requests[1];
      expect(headers['x-amz-security-token'] ?? headers.authorization).toMatch(/granted-token-1$/);
      expect(Object.keys(headers).filter((name) => name.endsWith('api-key'))).toEqual([]);
      expect(secrets).toEqual(
        expect.arrayContaining(['permit-of-the-job', 'job-identity-1', 'granted-token-1']),
      );
      expect(proxy.requests).not.toEqual([]);
    });

    test('gives way to a key, and names the permission that a job lacks', async () => {
      const keyed = await keyless(vendor, { more: VENDORS[vendor].env });
      expect(await keyed.ask()).toMatchObject(ANSWERED);
      const lacking = await keyless(vendor, { more: { ACTIONS_ID_TOKEN_REQUEST_URL: '' } });
      expect(await lacking.ask()).toMatchObject(saying('no-credentials', 'id-token: write'));
      expect([...keyed.model.others, ...lacking.model.others]).toEqual([]);
    });
  });

  test('Claude on Vertex can act as a service account', async () => {
    const { ask, model } = await keyless('vertex-claude', {
      more: { GOOGLE_SERVICE_ACCOUNT: 'a@b' },
    });
    expect(await ask()).toMatchObject(ANSWERED);
    expect(model.others[2].path).toBe('/v1/projects/-/serviceAccounts/a@b:generateAccessToken');
    expect(model.requests[0].headers.authorization).toBe('Bearer account-token');
  });

  test('a token that has run out is renewed with a new identity', async () => {
    const { ask, requests } = await keyless('anthropic', { other: signInServer({ seconds: 0 }) });
    await ask();
    await ask();
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([
      'Bearer granted-token-1',
      'Bearer granted-token-2',
    ]);
    expect(requests[0].headers['anthropic-beta']).toContain('oauth-2025-04-20');
  });

  test.each([
    [
      'openai',
      { status: 400, body: { error_description: 'No mapping for job-identity-1' } },
      'auth',
      'No mapping for ***',
    ],
    [
      'bedrock',
      { status: 403, body: '<Error><Message>Not trusted</Message></Error>' },
      'auth',
      '403: Not trusted',
    ],
    ['azure', { body: {} }, 'auth', 'gave no access_token'],
    ['anthropic', { status: 503 }, 'unavailable', 'after 4 tries'],
  ])('when %s answers %j, the seat is %s', async (vendor, response, reason, words) => {
    const issuer = signInServer();
    const other = (request) => (request.method === 'GET' ? issuer(request) : response);
    const { ask, requests } = await keyless(vendor, { other });
    expect(await ask()).toMatchObject(saying(reason, words));
    expect(requests).toEqual([]);
  });
});
