/**
 * A fault is a plain object, and any mix of these fields works on any call:
 *
 *   before(call), after(call)  run, and are waited for, before and after the call is served
 *   status, body, headers      the reply to send instead; a string body goes as it is
 *   end                        'hang', 'drop' (no reply), 'cut' (half the JSON, ended properly)
 *                              or 'reset' (half the JSON, then the connection goes)
 *   store                      carry the call out, although the reply is replaced or lost
 *   request(body), edit(body)  rewrite the request before it is served, or the true reply
 *   lateBy                     a review that it stores is missing from that many listings
 *   lateSeconds                or stays hidden for that long, with its threads
 *
 * Faults of state need no injection: add a pending review, a marker by another author, a role or
 * a newer status to the repository, and use `github.on` to do so in the middle of a run.
 */
export const faults = {
  status: (status, message = 'Server Error') => ({ status, body: { message } }),
  hang: () => ({ end: 'hang' }),
  drop: () => ({ end: 'drop' }),
  cutJson: () => ({ end: 'cut' }),
  reset: () => ({ end: 'reset' }),
  html: (status = 200) => ({
    status,
    headers: { 'content-type': 'text/html' },
    body: '<!DOCTYPE html><html><body><h1>Something went wrong</h1></body></html>',
  }),
  unauthorised: () => faults.status(401, 'Bad credentials'),
  forbidden: () => faults.status(403, 'Resource not accessible by integration'),

  /** `shape` is that of `errors`: `strings`, `objects` or `missing`. */
  unprocessable(texts = ['Line could not be resolved'], shape = 'strings') {
    const text = [texts].flat().join(' and ');
    const errors = { strings: [text], objects: [{ code: 'custom', message: text }] }[shape];
    return { status: 422, body: { message: errors ? 'Unprocessable Entity' : text, errors } };
  },
  internalError: () => faults.unprocessable('An internal error occurred, please try again.'),

  /** With `resetIn` (seconds) the hourly limit, else a secondary one; `retryAfter` may be null. */
  rateLimit({ status = 403, resetIn, retryAfter = resetIn === undefined ? 1 : null } = {}) {
    const primary = resetIn !== undefined;
    const message = primary
      ? 'API rate limit exceeded for installation.'
      : 'You have exceeded a secondary rate limit.';
    const headers = {
      ...(retryAfter !== null && { 'retry-after': String(retryAfter) }),
      ...(primary && spent(resetIn)),
    };
    return { status, headers, body: { message } };
  },

  /** The limit on creating content, as it is often reported. */
  tooQuickly: (shape) => faults.unprocessable('was submitted too quickly', shape),

  /** A spent limit is `RATE_LIMITED`, or `RATE_LIMIT`, which may come with no headers. */
  graphqlError: (type = 'FORBIDDEN', { resetIn = 0 } = {}) => ({
    status: 200,
    headers: type === 'RATE_LIMITED' ? spent(resetIn) : {},
    body: { data: null, errors: [{ type, message: `The request failed: ${type}` }] },
  }),

  /** The write happens and `fault` is the answer. `comments` keeps only that many of a review's. */
  stored: (fault, { comments, lateBy, lateSeconds, pending = false } = {}) => ({
    ...fault,
    store: true,
    lateBy,
    lateSeconds,
    request: (body) => ({
      ...body,
      ...(comments !== undefined && { comments: body.comments?.slice(0, comments) }),
      ...(pending && { event: undefined }),
    }),
  }),
};

const spent = (seconds) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
});

export class Injections {
  #rules = new Set();

  add(route, fault, { times = 1, skip = 0, when = () => true } = {}) {
    const rule = { route, fault, times, skip, when, hits: 0 };
    this.#rules.add(rule);
    return Object.assign(rule, { remove: () => this.#rules.delete(rule) });
  }

  /** Whether any call has been told to fail. */
  get faulty() {
    return [...this.#rules].some(({ fault }) => alters(fault));
  }

  clear() {
    this.#rules.clear();
  }

  /** Every callback that is due, and one fault: two faults on a route take turns. */
  take(call) {
    const due = [];
    for (const rule of this.#rules) {
      const matches = rule.route === '*' ? call.route !== 'git' : rule.route === call.route;
      if (!matches || rule.hits >= rule.times || !rule.when(call)) continue;
      if (alters(rule.fault) && due.some(alters)) continue;
      if (rule.skip-- > 0) continue;
      rule.hits += 1;
      due.push(rule.fault);
    }
    return { due, fault: due.find(alters) ?? {} };
  }
}

const alters = (fault) => Object.keys(fault).some((key) => key !== 'before' && key !== 'after');
