import { must, type Failure, type Outcome } from './failure.js';
import { splitRepository } from './hosts.js';
import type { Call, Credential, Send } from './transport.js';

export interface ListCall<T> extends Call<T[]> {
  /** Stops the paging early. */
  enough?: (items: readonly T[]) => boolean;
}

export type Query<T> = Omit<Call<T>, 'route'> & { query: string };

export interface Connection {
  send: Send;
  graphqlUrl: string;
  log: (text: string) => void;
}

/** Requests about one repository, under the credential for it. */
export class Api {
  readonly log: (text: string) => void;
  readonly name: { owner: string; repo: string };
  readonly #connection: Connection;
  readonly #credential: Credential;

  constructor(connection: Connection, repository: string, credential: Credential) {
    this.log = connection.log;
    this.name = splitRepository(repository);
    this.#connection = connection;
    this.#credential = credential;
  }

  /** The route is relative to the repository: `GET /pulls/{number}`. */
  rest<T>(call: Call<T>): Promise<Outcome<T>> {
    const route = call.route.replace(' ', ' /repos/{owner}/{repo}').replace(/\/$/, '');
    return this.root({ ...call, route, params: { ...this.name, ...call.params } });
  }

  root<T>(call: Call<T>): Promise<Outcome<T>> {
    return this.#connection.send(call, this.#credential);
  }

  graphql<T>({ query, params, read, ...call }: Query<T>): Promise<Outcome<T>> {
    return this.root({
      ...call,
      route: `POST ${this.#connection.graphqlUrl}`,
      params: { query, variables: params ?? {} },
      read: (reply: { data: never }) => read(reply.data, false),
    });
  }

  /** The items up to the first page that fails. */
  async pages<T>(call: ListCall<T>): Promise<{ items: T[]; failure: Failure | null }> {
    const items: T[] = [];
    // `Link` says only whether to go on: its address could take the token to another host.
    for (let page = 1; ; page++) {
      const outcome = await this.rest({
        ...call,
        params: { ...call.params, per_page: 100, page },
        read: (data, more) => ({ found: call.read(data, more), more }),
      });
      if (!outcome.ok) return { items, failure: outcome };
      for (const item of outcome.value.found) items.push(item);
      if (!outcome.value.more || call.enough?.(items)) return { items, failure: null };
    }
  }

  async list<T>(call: ListCall<T>): Promise<T[]> {
    const { items, failure } = await this.pages(call);
    return must(failure ?? { ok: true, value: items });
  }
}
