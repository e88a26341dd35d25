// Each entry turns a good answer's text, and an error message, into what is sent instead.
const CLEAN = '{"findings":[],"good":[]}';
const NIT = { path: 'cart.js', severity: 'nit', title: 'One of very many' };

/** Texts that are no answer, whoever sends them. Most would read as clean to a careless parser. */
const NO_ANSWERS = {
  prose: (_, error) => `Looks good to me. ${error ?? ''}`,
  nothing: () => '',
  'empty object': () => '{}',
  'half an answer': () => CLEAN.slice(0, 14),
  'wrong shape': () => '{"findings":"none","rulings":"none"}',
  'error beside an empty list': (_, error) =>
    JSON.stringify({ findings: [], rulings: [], good: [], error: error ?? 'Out of credit.' }),
  'two answers': (text) =>
    `${CLEAN}\n${text.replace('{', '{"second":true,').replace('[]', '["x"]')}`,
  '201 findings': () => JSON.stringify({ findings: Array(201).fill(NIT), good: [] }),
  'over 2 MB': () => JSON.stringify({ findings: [], good: ['fine '.repeat(430_000)] }),
};

const mapValues = (table, map) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, map(value)]));

const VENDOR_FAILURES = [
  ...['auth', 'quota', 'rate-limit', 'overload', 'context-overflow', 'bad-request'],
  ...['truncation', 'refusal', 'unknown-stop', 'cut-stream', 'reset', 'stream-error'],
  'error-in-200',
];

/** Replies of the stand-in model. `no key` is brought about by the job's environment. */
export const HTTP_FAILURES = {
  ...Object.fromEntries(
    VENDOR_FAILURES.map((fail) => [fail, (_, message) => ({ fail, message, text: CLEAN })]),
  ),
  ...mapValues(NO_ANSWERS, (make) => (text, error) => ({ text: make(text, error) })),
  'HTML page': (_, error) => ({
    raw: { headers: { 'content-type': 'text/html' }, body: `<html>Sign in. ${error}</html>` },
  }),
  hang: () => ({ hang: true }),
  'hang after answering': () => ({ hang: 'mid-stream', text: CLEAN }),
  'no key': () => ({ fail: 'auth' }),
};

/** Orders for reviewer.cjs. `not installed` is brought about by the job's PATH. */
export const COMMAND_FAILURES = {
  ...mapValues(NO_ANSWERS, (make) => (text, stderr) => ({ stdout: make(text, stderr), stderr })),
  'exit 2': (_, stderr) => ({ stderr, exit: 2 }),
  'killed by a signal': (_, stderr) => ({ stderr, signal: 'SIGKILL' }),
  'long stderr': (_, error) => ({ stderr: `${error} `.repeat(2000), exit: 1 }),
  hang: (_, stderr) => ({ stderr, hang: true }),
  'hang after answering': (_, stderr) => ({ stdout: CLEAN, stderr, hang: true }),
  'not installed': () => ({ exit: 127 }),
};

/** These never reach the stand-in, or reach it once, so they hold for the whole run. */
export const NEVER_STARTS = ['no key', 'not installed'];
export const HANGS = ['hang', 'hang after answering'];

/** Odd, but answers all the same. */
export const COMMAND_QUIRKS = {
  'answers with exit 1': (stdout) => ({ stdout, exit: 1 }),
  'answers in a code fence': (text) => ({ stdout: `Here it is.\n\`\`\`json\n${text}\n\`\`\`\n` }),
  'leaves a child behind': (stdout) => ({ stdout, linger: true }),
};

/** Answers that fit the schema and rule on nothing. */
export const VALIDATOR_FAILURES = {
  'skips its candidates': () => [],
  'rules twice': (ids) =>
    [...ids, ...ids].map((id) => ({ id, ruling: 'reject', reason: 'No.', duplicateOf: '' })),
};
