import { sign } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { messageOf } from '../../util/errors.js';
import { at, parseJson, textAt } from '../../util/json.js';
import { textOf } from '../../util/text.js';
import { Failed, failureOfResponse } from './failure.js';
import type { Setup } from './setup.js';
import { bodyOf } from './request.js';

const VARIABLE = 'GOOGLE_APPLICATION_CREDENTIALS';
const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const TOKEN_URL = 'https://oauth2.googleapis.com/token';
// Google's tokens last an hour unless someone shortens that.
const RENEW_MS = 5 * 60_000;
const SIGN_IN_MS = 30_000;

/** A source of access tokens from what the environment names, or null if it names none. */
export function googleToken(setup: Setup): (() => Promise<string>) | null {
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
  const secret = (name: string) => masked(setup, text(file, name));
  const grant = (url: string, form: Record<string, string>) =>
    fetchToken(setup, url, { method: 'POST', body: new URLSearchParams(form) }, 'access_token');
  const tokenUrl = textAt(file, 'token_uri') || TOKEN_URL;

  switch (at(file, 'type')) {
    case 'service_account':
      return grant(tokenUrl, {
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        assertion: assertion(text(file, 'client_email'), tokenUrl, secret('private_key')),
      });
    case 'authorized_user':
      return grant(tokenUrl, {
        grant_type: 'refresh_token',
        client_id: text(file, 'client_id'),
        client_secret: secret('client_secret'),
        refresh_token: secret('refresh_token'),
      });
    case 'external_account': {
      const federated = await grant(text(file, 'token_url'), {
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        scope: SCOPE,
        audience: text(file, 'audience'),
        subject_token_type: text(file, 'subject_token_type'),
        subject_token: await subjectToken(at(file, 'credential_source'), setup),
      });
      const account = textAt(file, 'service_account_impersonation_url');
      if (account === '') return federated;
      const headers = { authorization: `Bearer ${federated}`, 'content-type': 'application/json' };
      const body = JSON.stringify({ scope: [SCOPE] });
      return fetchToken(setup, account, { method: 'POST', headers, body }, 'accessToken');
    }
    default:
      throw unusable('names no service_account, authorized_user or external_account JSON file');
  }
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

/** The identity that workload federation starts from, such as a GitHub job's OIDC token. */
async function subjectToken(source: unknown, setup: Setup): Promise<string> {
  if (at(source, 'environment_id') ?? at(source, 'executable')) {
    throw unusable('needs a metadata server or a program; only a file or an address is supported');
  }
  const field = textAt(source, 'format.subject_token_field_name');
  const path = textAt(source, 'file');
  if (path) return masked(setup, tokenIn(await read(path), field));
  const headers = { ...(at(source, 'headers') as Record<string, string> | undefined) };
  const bearer = new Headers(headers).get('authorization');
  if (bearer) setup.addSecret(bearer.replace(/^Bearer /i, ''));
  return fetchToken(setup, text(source, 'url'), { headers }, field);
}

async function fetchToken(setup: Setup, url: string, init: RequestInit, field: string) {
  // This also rules out metadata servers, which speak plain HTTP.
  if (!url.startsWith('https://')) throw unusable('names an address that is not https');
  const signal = AbortSignal.timeout(SIGN_IN_MS);
  const response = await setup.fetch(url, { ...init, signal, redirect: 'manual' });
  const body = await bodyOf(response);
  if (response.ok) return masked(setup, tokenIn(body, field));
  const { reason, message, waitMs } = failureOfResponse(response, body);
  const passes = reason === 'unavailable' || reason === 'rate-limit';
  throw new Failed(passes ? reason : 'auth', `signing in to Google: ${message}`, waitMs);
}

const tokenIn = (body: string, field: string) =>
  field ? text(parseJson(body), field) : body.trim();

function masked(setup: Setup, secret: string): string {
  setup.addSecret(secret);
  return secret;
}

const read = (path: string) =>
  readFile(path).then(textOf, (error: unknown) => {
    throw unusable(`needs a file that cannot be read: ${messageOf(error)}`);
  });

function text(json: unknown, name: string): string {
  if (textAt(json, name) === '') throw unusable(`leads to no ${name}`);
  return textAt(json, name);
}

const unusable = (problem: string) => new Failed('no-credentials', `${VARIABLE} ${problem}`);
