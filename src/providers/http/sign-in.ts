import { numberAt, parseJson, textAt } from '../../util/json.js';
import { elementOf, Failed, failureOfResponse } from './failure.js';
import { bodyOf } from './request.js';
import type { Setup } from './setup.js';

export const TOKEN_EXCHANGE = 'urn:ietf:params:oauth:grant-type:token-exchange';
export const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer';
export const JWT = 'urn:ietf:params:oauth:token-type:jwt';
export const OAUTH_BETA = 'oauth-2025-04-20';
const FEDERATION_BETA = 'oidc-federation-2026-04-01';
const AWS_FIELDS = ['AccessKeyId', 'SecretAccessKey', 'SessionToken'];
const SIGN_IN_MS = 30_000;
/** For a token that does not say how long it lasts. */
const USUAL_SECONDS = 600;

export interface Granted<T = string> {
  value: T;
  seconds: number;
}

/** Signs in once for all seats, and again when half of the credential's life is over. */
export function renewed<T>(signIn: () => Promise<Granted<T>>): () => Promise<T> {
  let held: Promise<T> | undefined;
  let renewAt = 0;
  return () => {
    if (held && Date.now() < renewAt) return held;
    renewAt = Infinity;
    held = signIn().then(({ value, seconds }) => {
      renewAt = Date.now() + seconds * 500;
      return value;
    });
    held.catch(() => (renewAt = 0));
    return held;
  };
}

export const form = (fields: Record<string, string>) => ({
  method: 'POST',
  body: new URLSearchParams(fields),
});

export const json = (fields: object, headers: Record<string, string> = {}) => ({
  method: 'POST',
  headers: { ...headers, 'content-type': 'application/json' },
  body: JSON.stringify(fields),
});

/** One step of signing in. Any refusal is `auth`, unless it may pass. */
export async function signInAt({ fetch }: Setup, url: string, init: RequestInit): Promise<string> {
  const signal = AbortSignal.timeout(SIGN_IN_MS);
  const response = await fetch(url, { ...init, signal, redirect: 'manual' });
  const body = await bodyOf(response);
  if (response.ok) return body;
  const { reason, message, waitMs } = failureOfResponse(response, body);
  const passes = reason === 'unavailable' || reason === 'rate-limit';
  throw new Failed(passes ? reason : 'auth', `signing in at ${hostOf(url)}: ${message}`, waitMs);
}

/** The token in a field of the JSON that a step gives, masked from now on. */
export async function tokenAt(
  setup: Setup,
  url: string,
  init: RequestInit,
  field = 'access_token',
) {
  const reply = parseJson(await signInAt(setup, url, init));
  const value = textAt(reply, field);
  if (value === '') throw new Failed('auth', `signing in at ${hostOf(url)} gave no ${field}`);
  setup.addSecret(value);
  return { value, seconds: numberAt(reply, 'expires_in') ?? USUAL_SECONDS };
}

const hostOf = (url: string) => new URL(url).host;

/**
 * A credential that the job's OIDC token is exchanged for. Each exchange gets a new token, since
 * one lasts only minutes and some vendors take it only once.
 */
export function federated<T>(
  setup: Setup,
  audience: string,
  exchange: (identity: string) => Promise<Granted<T>>,
): () => Promise<T> {
  const address = setup.variable('ACTIONS_ID_TOKEN_REQUEST_URL') ?? '';
  const permit = setup.optionalSecret('ACTIONS_ID_TOKEN_REQUEST_TOKEN');
  if (!URL.canParse(address) || permit === null) {
    const need = 'a job of GitHub Actions with the permission "id-token: write"';
    throw new Failed('no-credentials', `no key is set, and signing in without one needs ${need}`);
  }
  const url = new URL(address);
  url.searchParams.set('audience', audience);
  const init = { headers: { authorization: `Bearer ${permit}` } };
  return renewed(async () => exchange((await tokenAt(setup, url.href, init, 'value')).value));
}

/** `baseUrl` ends in the API's version. */
export function anthropicToken(setup: Setup, baseUrl: string) {
  const grant = {
    grant_type: JWT_BEARER,
    federation_rule_id: setup.required('ANTHROPIC_FEDERATION_RULE_ID'),
    organization_id: setup.required('ANTHROPIC_ORGANIZATION_ID'),
    service_account_id: setup.variable('ANTHROPIC_SERVICE_ACCOUNT_ID') ?? undefined,
    workspace_id: setup.variable('ANTHROPIC_WORKSPACE_ID') ?? undefined,
  };
  const headers = { ...setup.headers, 'anthropic-beta': `${OAUTH_BETA},${FEDERATION_BETA}` };
  return federated(setup, 'https://api.anthropic.com', (assertion) =>
    tokenAt(setup, `${baseUrl}/oauth/token`, json({ ...grant, assertion }, headers)),
  );
}

export function openaiToken(setup: Setup) {
  const grant = {
    grant_type: TOKEN_EXCHANGE,
    subject_token_type: JWT,
    identity_provider_id: setup.required('OPENAI_IDENTITY_PROVIDER_ID'),
    service_account_id: setup.required('OPENAI_SERVICE_ACCOUNT_ID'),
  };
  const url = `${setup.address('OPENAI_AUTH_BASE_URL') ?? 'https://auth.openai.com'}/oauth/token`;
  const audience = setup.variable('OPENAI_WIF_AUDIENCE') ?? 'https://api.openai.com/v1';
  return federated(setup, audience, (subject_token) =>
    tokenAt(setup, url, json({ ...grant, subject_token })),
  );
}

export function azureToken(setup: Setup) {
  const grant = {
    grant_type: 'client_credentials',
    client_id: setup.required('AZURE_CLIENT_ID'),
    scope: 'https://cognitiveservices.azure.com/.default',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
  };
  const authority = setup.address('AZURE_AUTHORITY_HOST') ?? 'https://login.microsoftonline.com';
  const tenant = encodeURIComponent(setup.required('AZURE_TENANT_ID'));
  return federated(setup, 'api://AzureADTokenExchange', (client_assertion) =>
    tokenAt(
      setup,
      `${authority}/${tenant}/oauth2/v2.0/token`,
      form({ ...grant, client_assertion }),
    ),
  );
}

export function awsKeys(setup: Setup, region: string) {
  const request = {
    Action: 'AssumeRoleWithWebIdentity',
    Version: '2011-06-15',
    RoleArn: setup.required('AWS_ROLE_ARN'),
    RoleSessionName: 'rollcall',
  };
  const url = setup.address('AWS_ENDPOINT_URL_STS') ?? `https://sts.${region}.amazonaws.com`;
  return federated(setup, 'sts.amazonaws.com', async (WebIdentityToken) => {
    const xml = await signInAt(setup, url, form({ ...request, WebIdentityToken }));
    const [accessKeyId = '', secretAccessKey = '', sessionToken = ''] = AWS_FIELDS.map((name) => {
      const value = elementOf(xml, name);
      if (!value) throw new Failed('auth', `signing in at ${hostOf(url)} gave no ${name}`);
      setup.addSecret(value);
      return value;
    });
    // An hour is the length of a session that asks for no other.
    return { value: { accessKeyId, secretAccessKey, sessionToken }, seconds: 3600 };
  });
}
