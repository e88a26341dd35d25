// A reply is `{ status, body, headers }`. A handler returns one, or throws it as a `Refusal`.

export class Refusal extends Error {
  constructor(status, message, errors) {
    super(message);
    this.reply = { status, body: { message, ...(errors && { errors }), status: String(status) } };
  }
}

export const NOT_ACCESSIBLE = 'Resource not accessible by integration';
export const ok = (body) => ({ status: 200, body });
export const created = (body) => ({ status: 201, body });

export function found(value) {
  if (!value) throw new Refusal(404, 'Not Found');
  return value;
}

export function invalid(field, message) {
  return new Refusal(422, 'Validation Failed', [{ code: 'custom', field, message }]);
}

export const tooLong = (body) => body.length > 65_536 && [...body].length > 65_536;
export const TOO_LONG = 'Body is too long (maximum is 65536 characters)';

export function checkedBody(body) {
  if (typeof body !== 'string' || body.trim() === '') throw invalid('body', 'Body cannot be blank');
  if (tooLong(body)) throw invalid('body', TOO_LONG);
  return body;
}

/** One page of `items`, each through `shape`, and the whole through `wrap`. */
export function page(call, items, shape = (item) => item, wrap = (list) => list) {
  const size = Math.min(Number(call.query.per_page ?? 30), 100);
  const number = Number(call.query.page ?? 1);
  const last = Math.max(Math.ceil(items.length / size), 1);
  const links = Object.entries({
    ...(number > 1 && { prev: number - 1, first: 1 }),
    ...(number < last && { next: number + 1, last }),
  }).map(([rel, target]) => {
    const url = new URL(call.url);
    url.searchParams.set('page', target);
    return `<${url}>; rel="${rel}"`;
  });
  const shown = items.slice((number - 1) * size, number * size).map((item) => shape(item));
  return { ...ok(wrap(shown)), headers: links.length > 0 ? { link: links.join(', ') } : {} };
}
