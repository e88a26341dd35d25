import { sign } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { messageOf } from '../../../util/errors.js';
import { parseJson } from '../../../util/json.js';
import { Failed, failureOfResponse, field } from '../failure.js';
import type { Setup } from '../setup.js';
import { bodyOf } from '../wire.js';

const VARIABLE = 'GOOGLE_APPLICATION_CREDENTIALS';
const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const TOKEN_URL = 'https://oauth2.googleapis.com/token';
// Google's tokens last an hour unless someone shortens that.
const RENEW_MS = 5 * 60_000;
const SIGN_IN_MS = 30_000;

/** A source of access tokens from what the environment names, or null if it names none. */
export function accessTokens(setup: Setup): (() => Promise<string>) | null {
  const given = setup.optionalSecret('GOOGLE_OAUTH_ACCESS_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN');
  if (given !== null) return () => Promise.resolve(given);
  const path = setup.variable(VARIABLE);
  if (path === null) return null;
  if (path.startsWith('{')) throw unusable('must name a file, not hold its text');

  let held: { token: Promise<string>; since: number } | null = null;
  return () => {
    if (held === null || Date.now() - held.since > RENEW_MS) {
      held = { token: signIn(path, setup), since: Date.now() };
      held.token.catch(() => (held = null));
    }
    return held.token;
  };
}

async function signIn(path: string, setup: Setup): Promise<string> {
  const file = parseJson(await read(path));
  const secret = (json: unknown, name: string) => {
    const value = text(json, name);
    setup.addSecret(value);
    return value;
  };
  const grant = async (url: string, form: Record<string, string>) => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const body = new URLSearchParams(form).toString();
    return secret(
      parseJson(await call(setup, url, { method: 'POST', headers, body })),
      'access_token',
    );
  };
  const tokenUrl = text(file, 'token_uri', TOKEN_URL);

  switch (field(file, 'type')) {
    case 'service_account':
      return grant(tokenUrl, {
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        assertion: assertion(text(file, 'client_email'), tokenUrl, secret(file, 'private_key')),
      });
    case 'authorized_user':
      return grant(tokenUrl, {
        grant_type: 'refresh_token',
        client_id: text(file, 'client_id'),
        client_secret: secret(file, 'client_secret'),
        refresh_token: secret(file, 'refresh_token'),
      });
    case 'external_account': {
      const federated = await grant(text(file, 'token_url'), {
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        scope: SCOPE,
        audience: text(file, 'audience'),
        subject_token_type: text(file, 'subject_token_type'),
        subject_token: await subjectToken(field(file, 'credential_source'), setup),
      });
      const account = text(file, 'service_account_impersonation_url', '');
      if (account === '') return federated;
      const headers = { authorization: `Bearer ${federated}`, 'content-type': 'application/json' };
      const body = JSON.stringify({ scope: [SCOPE] });
      return secret(
        parseJson(await call(setup, account, { method: 'POST', headers, body })),
        'accessToken',
      );
    }
    default:
      throw unusable('names no service_account, authorized_user or external_account JSON file');
  }
}

function assertion(account: string, audience: string, key: string): string {
  const iat = Math.floor(Date.now() / 1000);
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { iss: account, aud: audience, scope: SCOPE, iat, exp: iat + 3600 },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  try {
    return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
  } catch {
    throw unusable('names a file whose private_key is no RSA key');
  }
}

/** The identity that workload federation starts from, such as a GitHub job's OIDC token. */
async function subjectToken(source: unknown, setup: Setup): Promise<string> {
  if (field(source, 'environment_id') ?? field(source, 'executable')) {
    throw unusable('needs a metadata server or a program; only a file or an address is supported');
  }
  const headers = { ...(field(source, 'headers') as Record<string, string> | undefined) };
  for (const [name, value] of Object.entries(headers)) {
    if (name.toLowerCase() === 'authorization') setup.addSecret(value.replace(/^Bearer /i, ''));
  }
  const path = text(source, 'file', '');
  const body = await (path ? read(path) : call(setup, text(source, 'url'), { headers }));
  const name = text(field(source, 'format'), 'subject_token_field_name', '');
  const token = name ? text(parseJson(body), name) : body.trim();
  setup.addSecret(token);
  return token;
}

async function call(setup: Setup, url: string, init: RequestInit): Promise<string> {
  // This also rules out metadata servers, which speak plain HTTP.
  if (!url.startsWith('https://')) throw unusable('names an address that is not https');
  const signal = AbortSignal.timeout(SIGN_IN_MS);
  const response = await setup.fetch(url, { ...init, signal, redirect: 'manual' });
  const body = await bodyOf(response);
  if (response.ok) return body;
  const { reason, message, waitMs } = failureOfResponse(response, body);
  const passes = reason === 'unavailable' || reason === 'rate-limit';
  throw new Failed(passes ? reason : 'auth', `signing in to Google: ${message}`, waitMs);
}

const read = (path: string) =>
  readFile(path, 'utf8').then(
    (content) => content.replace(/^\uFEFF/, ''),
    (error: unknown) => {
      throw unusable(`needs a file that cannot be read: ${messageOf(error)}`);
    },
  );

function text(json: unknown, name: string, otherwise?: string): string {
  const value = field(json, name) ?? otherwise;
  if (typeof value !== 'string') throw unusable(`leads to no ${name}`);
  return value;
}

const unusable = (problem: string) => new Failed('no-credentials', `${VARIABLE} ${problem}`);
