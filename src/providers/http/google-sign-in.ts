import { sign } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { messageOf } from '../../util/errors.js';
import { at, parseJson, textAt } from '../../util/json.js';
import { textOf } from '../../util/text.js';
import { Failed } from './failure.js';
import type { Setup } from './setup.js';
import {
  federated,
  form,
  json,
  JWT,
  JWT_BEARER,
  renewed,
  signInAt,
  TOKEN_EXCHANGE,
  tokenAt,
  type Granted,
} from './sign-in.js';

const VARIABLE = 'GOOGLE_APPLICATION_CREDENTIALS';
const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

// Google's own library sends its token exchange past our proxy settings and authorities.

/** A source of access tokens from what the environment names, or null if it names none. */
export function googleToken(setup: Setup): (() => Promise<string>) | null {
  const given = setup.optionalSecret('GOOGLE_OAUTH_ACCESS_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN');
  if (given !== null) return () => Promise.resolve(given);
  const path = setup.variable(VARIABLE);
  if (path?.startsWith('{')) throw unusable('must name a file, not hold its text');
  if (path !== null) return renewed(() => fromFile(path, setup));

  const provider = setup.variable('GOOGLE_WORKLOAD_IDENTITY_PROVIDER');
  if (provider === null) return null;
  const api = (name: string) =>
    setup.address(`CLOUDSDK_API_ENDPOINT_OVERRIDES_${name.toUpperCase()}`) ??
    `https://${name}.googleapis.com`;
  const account = setup.variable('GOOGLE_SERVICE_ACCOUNT');
  const pool = {
    url: `${api('sts')}/v1/token`,
    audience: `//iam.googleapis.com/${provider.replace(/^.*?(?=projects\/)/, '')}`,
    type: JWT,
    accountUrl:
      account &&
      `${api('iamcredentials')}/v1/projects/-/serviceAccounts/${account}:generateAccessToken`,
  };
  return federated(setup, `https:${pool.audience}`, (identity) => exchange(setup, pool, identity));
}

async function fromFile(path: string, setup: Setup): Promise<Granted> {
  const file = parseJson(await read(path));
  const secret = (name: string) => masked(setup, text(file, name));
  const tokenUrl = secure(textAt(file, 'token_uri') || 'https://oauth2.googleapis.com/token');

  switch (at(file, 'type')) {
    case 'service_account': {
      const signed = assertion(text(file, 'client_email'), tokenUrl, secret('private_key'));
      return tokenAt(setup, tokenUrl, form({ grant_type: JWT_BEARER, assertion: signed }));
    }
    case 'authorized_user': {
      const client = { client_id: text(file, 'client_id'), client_secret: secret('client_secret') };
      const grant = { grant_type: 'refresh_token', refresh_token: secret('refresh_token') };
      return tokenAt(setup, tokenUrl, form({ ...client, ...grant }));
    }
    case 'external_account': {
      const accountUrl = textAt(file, 'service_account_impersonation_url');
      const pool = {
        url: secure(text(file, 'token_url')),
        audience: text(file, 'audience'),
        type: text(file, 'subject_token_type'),
        accountUrl: accountUrl && secure(accountUrl),
      };
      return exchange(setup, pool, await identityFrom(at(file, 'credential_source'), setup));
    }
    default:
      throw unusable('names no service_account, authorized_user or external_account JSON file');
  }
}

/** Workload federation: an identity for the pool's token, and that for a service account's. */
async function exchange(
  setup: Setup,
  pool: { url: string; audience: string; type: string; accountUrl: string | null },
  identity: string,
): Promise<Granted> {
  const grant = form({
    grant_type: TOKEN_EXCHANGE,
    requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
    scope: SCOPE,
    audience: pool.audience,
    subject_token_type: pool.type,
    subject_token: identity,
  });
  const token = await tokenAt(setup, pool.url, grant);
  if (!pool.accountUrl) return token;
  const request = json({ scope: [SCOPE] }, { authorization: `Bearer ${token.value}` });
  return tokenAt(setup, pool.accountUrl, request, 'accessToken');
}

function assertion(account: string, audience: string, key: string): string {
  const iat = Math.floor(Date.now() / 1000);
  const claims = { iss: account, aud: audience, scope: SCOPE, iat, exp: iat + 3600 };
  const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const signed = `${encoded({ alg: 'RS256', typ: 'JWT' })}.${encoded(claims)}`;
  try {
    return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
  } catch {
    throw unusable('names a file whose private_key is no RSA key');
  }
}

async function identityFrom(source: unknown, setup: Setup): Promise<string> {
  if (at(source, 'environment_id') ?? at(source, 'executable')) {
    throw unusable('needs a metadata server or a program; only a file or an address is supported');
  }
  const headers = { ...(at(source, 'headers') as Record<string, string> | undefined) };
  const bearer = new Headers(headers).get('authorization');
  if (bearer) setup.addSecret(bearer.replace(/^Bearer /i, ''));
  const path = textAt(source, 'file');
  const body = await (path
    ? read(path)
    : signInAt(setup, secure(text(source, 'url')), { headers }));
  const field = textAt(source, 'format.subject_token_field_name');
  return masked(setup, field ? text(parseJson(body), field) : body.trim());
}

/** This also rules out metadata servers, which speak plain HTTP. */
function secure(url: string): string {
  if (!url.startsWith('https://')) throw unusable('names an address that is not https');
  return url;
}

function masked(setup: Setup, secret: string): string {
  setup.addSecret(secret);
  return secret;
}

const read = (path: string) =>
  readFile(path).then(textOf, (error: unknown) => {
    throw unusable(`needs a file that cannot be read: ${messageOf(error)}`);
  });

function text(from: unknown, name: string): string {
  if (textAt(from, name) === '') throw unusable(`leads to no ${name}`);
  return textAt(from, name);
}

const unusable = (problem: string) => new Failed('no-credentials', `${VARIABLE} ${problem}`);
