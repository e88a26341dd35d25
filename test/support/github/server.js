import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { authorise } from './credentials.js';
import { GIT_PATH, serveGit } from './git-http.js';
import { graphqlRoute, graphqlRoutes, serveGraphql } from './graphql.js';
import { found, Refusal } from './replies.js';
import { reviewRoutes } from './review-routes.js';
import { routes } from './routes.js';

const PARAMETERS = { n: '\\d+', id: '\\d+', issue: '\\d+', path: '.+', basehead: '.+' };

export const ROUTES = Object.entries({ ...routes, ...reviewRoutes }).map(
  ([name, [need, handler]]) => {
    const [method, path] = name.split(' ');
    const template = need.includes(':') ? `/repos/{owner}/{repo}${path}`.replace(/\/$/, '') : path;
    const source = template.replace(
      /{(\w+)}/g,
      (_, key) => `(?<${key}>${PARAMETERS[key] ?? '[^/]+'})`,
    );
    return { name, method, template, need, handler, pattern: new RegExp(`^${source}$`) };
  },
);

const NAMES = ['*', 'git', 'unknown', ...ROUTES.map(({ name }) => name), ...graphqlRoutes];

/** A misspelt route would make a fault silently miss. */
export function assertRoute(name) {
  if (!NAMES.includes(name)) throw new Error(`No route "${name}". Routes:\n${NAMES.join('\n')}`);
}

export async function listen(github) {
  const server = createServer((request, response) => {
    answer(github, request, response).catch((error) => {
      if (request.complete) github.errors.push(error);
      response.destroy();
    });
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function answer(github, request, response) {
  const raw = await buffer(request);
  const { call, route } = identify(github, request, raw);
  github.requests.push(call);

  const { due, fault } = github.injections.take(call);
  for (const { before } of due) await before?.(call);
  const lost = fault.status || fault.end === 'hang' || fault.end === 'drop';
  let reply = {};
  if (fault.store || !lost) {
    const body = fault.request ? fault.request(call.body) : call.body;
    reply = await serve(route, call, { github, raw, body, fault });
  }
  for (const { after } of due) await after?.(call);

  if (fault.status) reply = fault;
  if (fault.edit) reply = { ...reply, body: fault.edit(reply.body) };
  Object.assign(call, { status: reply.status, reply: reply.body, faulted: reply === fault });
  if (fault.end || fault.edit) Object.assign(call, { faulted: true, end: fault.end });
  send(response, reply, fault.end);
}

function identify(github, { method, headers, url: target }, raw) {
  const url = new URL(target, github.serverUrl);
  const query = Object.fromEntries(url.searchParams);
  const call = { method, headers, url: url.href, path: url.pathname, query, params: {} };

  const [, owner, repo, service] = GIT_PATH.exec(url.pathname) ?? [];
  if (service) {
    Object.assign(call, { route: 'git', params: { owner, repo, service } });
    return { call, route: { need: 'token', handler: serveGit } };
  }
  call.body = raw.length > 0 ? JSON.parse(raw) : {};
  if (method === 'POST' && url.pathname === new URL(github.graphqlUrl).pathname) {
    call.route = graphqlRoute(call.body.query);
    return { call, route: { need: 'token', handler: serveGraphql } };
  }
  const prefix = github.apiUrl.slice(github.serverUrl.length);
  const path = url.pathname.startsWith(prefix) ? url.pathname.slice(prefix.length) : '';
  const route = ROUTES.find((each) => each.method === method && each.pattern.test(path));
  for (const [key, value] of Object.entries(route?.pattern.exec(path).groups ?? {})) {
    call.params[key] = decodeURIComponent(value);
  }
  call.route = route?.name ?? 'unknown';
  return { call, route };
}

async function serve(route, call, context) {
  const { credentials, repositories } = context.github;
  const { params, headers } = call;
  try {
    const { need, handler } = found(route);
    const repo = repositories.get(`${params.owner}/${params.repo}`.toLowerCase());
    const app = need === 'app' ? credentials.signer(headers.authorization) : null;
    const holder = app ?? credentials.holder(headers.authorization);
    call.login = holder.login;
    if (need.includes(':')) authorise(holder, repo, need);
    if (/\.(diff|patch)\b/.test(headers.accept)) throw new Refusal(406, 'The diff is too large');
    const pull = params.n && found(repo.pulls.get(Number(params.n)));
    return await handler({ ...call, ...context, repo, pull, holder, app });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const challenge = error.reply.status === 401 && call.route === 'git';
    return {
      ...error.reply,
      headers: challenge ? { 'www-authenticate': 'Basic realm="GitHub"' } : {},
    };
  }
}

function send(response, { status, headers, body = '' }, end) {
  if (end === 'hang') return;
  if (end === 'drop') return void response.destroy();
  const verbatim = typeof body === 'string' || Buffer.isBuffer(body);
  const bytes = Buffer.from(verbatim ? body : JSON.stringify(body));
  const sent = end ? bytes.subarray(0, bytes.length >> 1) : bytes;
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'x-ratelimit-remaining': '999',
    ...headers,
    'content-length': end === 'reset' ? bytes.length : sent.length,
  });
  if (end === 'reset') response.write(sent, () => response.destroy());
  else response.end(sent);
}
