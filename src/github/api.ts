import { CouldNotRun, messageOf } from '../util/errors.js';
import { asFailure, classify, RequestFailed, RetryBudget } from './failure.js';
import type { Purpose, Reply, Retries } from './failure.js';

export interface Call<T> extends Purpose {
  route: string;
  params?: Record<string, unknown>;
  /** Takes what we need from the JSON. If it throws, the reply was not what GitHub sends. */
  read: (data: never, hasNextPage: boolean) => T;
  retries?: Retries;
}

export interface Credential {
  token(): Promise<string>;
  /** Told of a token that GitHub rejected, where another can be had. */
  discard?(token: string): Promise<void>;
}

export interface Connection {
  /** Makes one request. It gives GitHub's reply, whatever the status, and throws if there is none. */
  request: (route: string, params: Record<string, unknown>) => Promise<Reply>;
  graphqlUrl: string;
  log: (text: string) => void;
}

/** Requests about one repository, with their retries. One that fails throws `RequestFailed`. */
export class Api {
  readonly log: Connection['log'];
  readonly name: { owner: string; repo: string };

  constructor(
    private readonly connection: Connection,
    readonly repository: string,
    private readonly credential: Credential,
  ) {
    const [, owner, repo] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !repo) {
      const name = JSON.stringify(repository);
      throw new CouldNotRun(`${name} is no repository. Write it as owner/name.`);
    }
    this.name = { owner, repo };
    this.log = connection.log;
  }

  /** The route is relative to the repository: `GET /pulls/{number}`. */
  rest<T>(call: Call<T>): Promise<T> {
    const route = call.route.replace(' ', ' /repos/{owner}/{repo}').replace(/\/$/, '');
    return this.root({ ...call, route, params: { ...this.name, ...call.params } });
  }

  graphql<T>({ query, params, read, ...call }: Omit<Call<T>, 'route'> & { query: string }) {
    return this.root({
      ...call,
      route: `POST ${this.connection.graphqlUrl}`,
      params: { query, variables: params ?? {} },
      read: (reply: { data: never }) => read(reply.data, false),
    });
  }

  /** The items of a list. A page is asked for only when it is reached. */
  async *each<T>(call: Call<T[]>): AsyncGenerator<T> {
    // `Link` says only whether to go on: its address could take the token to another host.
    for (let page = 1; ; page++) {
      const { items, more } = await this.rest({
        ...call,
        params: { ...call.params, per_page: 100, page },
        read: (data, more) => ({ items: call.read(data, more), more }),
      });
      yield* items;
      if (!more) return;
    }
  }

  async list<T>(call: Call<T[]>, limit = Infinity): Promise<T[]> {
    const items: T[] = [];
    for await (const item of this.each(call)) if (items.push(item) >= limit) break;
    return items;
  }

  /** For what only makes a pull request pleasant to read: a failure is logged, and gives false. */
  async courtesy(act: () => Promise<unknown>): Promise<boolean> {
    try {
      return (await act()) !== false;
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      this.log(`Going on without it: ${error.message}`);
      return false;
    }
  }

  async root<T>(call: Call<T>): Promise<T> {
    const budget = new RetryBudget(call.retries ?? 'full', this.log);
    let renewed = false;
    for (;;) {
      const token = await this.credential.token();
      const result = await this.attempt(call, token, budget).catch(asFailure);
      if (!(result instanceof RequestFailed)) return result;
      if (result.kind === 'unauthorised' && !renewed && this.credential.discard) {
        await this.credential.discard(token);
        renewed = true;
      } else if (!(await budget.waitToRetry(result))) {
        throw result;
      }
    }
  }

  private async attempt<T>(call: Call<T>, token: string, budget: RetryBudget): Promise<T> {
    const masked = (text: string) => text.replaceAll(token, '***');
    // An App's JWT has three parts, and only `bearer` will do for it.
    const authorization = `${token.split('.').length === 3 ? 'bearer' : 'token'} ${token}`;
    const reply = await this.connection
      .request(call.route, {
        ...call.params,
        headers: { authorization, 'x-github-api-version': '2022-11-28' },
        request: { allowWait: (seconds: number) => budget.allowWait(seconds) },
      })
      .catch((error: unknown) => {
        throw new RequestFailed(call, 'transient', masked(messageOf(error)));
      });
    const failed = classify(reply);
    if (failed) throw new RequestFailed(call, failed.kind, masked(failed.said), failed.waitSeconds);
    // An error page or half a document arrives as a string, under a 200.
    if (typeof reply.data !== 'object' || reply.data === null) {
      throw new RequestFailed(call, 'transient', 'not JSON');
    }
    try {
      return call.read(reply.data as never, String(reply.headers.link).includes('rel="next"'));
    } catch {
      throw new RequestFailed(call, 'transient', 'unexpected JSON');
    }
  }
}
