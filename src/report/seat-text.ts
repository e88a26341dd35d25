import { NEVER_STARTED, NO_VENDOR, VALIDATOR, type Reason, type Seat } from '../domain/seat.js';
import { clip } from '../util/text.js';
import { countOf, numberText, sentence } from './words.js';

/** `cause` stands in when a seat gives no detail. Each remedy holds on a runner and on a laptop. */
export const REASON_WORDS: Record<Reason, { cause: string; remedy: string }> = {
  'not-installed': {
    cause: 'its program is not installed',
    remedy: 'Install it, or give the reviewer a `fallback`.',
  },
  'no-credentials': {
    cause: 'it has no credentials',
    remedy: "Set its provider's key, or give the reviewer a `fallback`.",
  },
  'missing-report': {
    cause: 'it has no report that can be used',
    remedy: 'Run the tool first, and have it write to the path in `sarif`.',
  },
  budget: {
    cause: 'the budget is spent',
    remedy: 'Raise `budget` in the manifest, or make the change smaller.',
  },
  auth: {
    cause: 'its credentials were refused',
    remedy: 'Renew the key, and check that it may use this model.',
  },
  quota: {
    cause: "the account's quota is used up",
    remedy: 'Add credit, or give the reviewer a `fallback`.',
  },
  'rate-limit': {
    cause: "the provider's rate limit did not lift in time",
    remedy: "Try again later, or lower the provider's `concurrency`.",
  },
  unavailable: {
    cause: 'the provider is unavailable',
    remedy: 'Try again later, or give the reviewer a `fallback`.',
  },
  'request-rejected': {
    cause: 'the provider rejected the request',
    remedy: "Check the provider's `model` and `base-url`.",
  },
  'too-large': {
    cause: 'its input is too large',
    remedy: "Check the provider's `context-tokens`, `ignore` generated files, or split the change.",
  },
  timeout: {
    cause: 'it ran out of time',
    remedy: "Try again, or raise the provider's `timeout`.",
  },
  crashed: {
    cause: 'it crashed',
    remedy: 'Fix the cause of the error, then try again.',
  },
  truncated: {
    cause: 'its answer was cut off',
    remedy: 'Try again; if it recurs, give the reviewer fewer files or another provider.',
  },
  refused: {
    cause: 'the model declined to answer',
    remedy: 'Give the reviewer another model, or a `fallback`.',
  },
  'invalid-answer': {
    cause: 'what it gave is not a valid answer',
    remedy: 'Try again; if it recurs, use a stronger model or correct what the tool writes.',
  },
  cancelled: {
    cause: 'it was cancelled',
    remedy: 'Run the review again.',
  },
};

export const reasonOf = (seat: Seat): Reason => seat.reason ?? 'crashed';

export function remedyOf(seat: Seat): string {
  if (seat.detail === NO_VENDOR) return 'Set one, or use the `offline` panel, which needs none.';
  // The validator is no reviewer, and takes no fallback.
  return REASON_WORDS[reasonOf(seat)].remedy.replace(
    /(, or give|Give) the reviewer .*/,
    (advice, verb: string) =>
      seat.reviewer === VALIDATOR ? `${verb} the panel another \`validator\`.` : advice,
  );
}

const oneLine = (text: string, most: number) => clip(text, most).replace(/\s+/g, ' ').trim();

/** "never started: `codex` is not installed." With `most` at 0, the cause alone. */
export function silenceText(seat: Seat, most = 1000): string {
  const reason = reasonOf(seat);
  const { cause } = REASON_WORDS[reason];
  const detail = most > 0 ? oneLine(seat.detail, most) : '';
  if (NEVER_STARTED.some((never) => never === reason)) {
    // These details are our own words and name the cause better than the table can.
    const started = partialText(seat) !== null || (seat.tokens?.output ?? 0) > 0;
    return sentence(`${started ? 'stopped early' : 'never started'}: ${detail || cause}`);
  }
  const said = detail.toLowerCase().includes(cause) ? detail : cause + (detail && ` (${detail})`);
  return sentence(`ran and did not answer: ${said}`);
}

/** "answered by the fallback `b`, after `a` failed: it crashed"; null without a fallback. */
export function fallbackText({ fallback, provider, outcome }: Seat): string | null {
  if (fallback === null) return null;
  const second = provider === null ? 'its fallback' : `its fallback \`${provider}\``;
  const verb = outcome === 'answered' ? 'answered through' : 'also tried';
  return `${verb} ${second}, after \`${fallback.from}\` could not answer: ${REASON_WORDS[fallback.reason].cause}`;
}

/** "read only 2 of its 3 files"; null if it read all or none. */
export function partialText({ files, unread }: Seat): string | null {
  const read = files.length - unread.length;
  return unread.length > 0 && read > 0
    ? `read only ${numberText(read)} of its ${countOf(files.length, 'file')}`
    : null;
}

export const olderText = (older: number): string =>
  `${countOf(older, 'older result')} on unchanged lines`;

function answerText(seat: Seat): string {
  if (seat.reused) return 'answer reused from an earlier run';
  if (seat.reviewer === VALIDATOR) return 'answered';
  const found =
    seat.findings === 0
      ? 'ran and reported nothing'
      : `answered with ${countOf(seat.findings, 'finding')}`;
  const reused = seat.files.length - seat.asked.length;
  return reused > 0 ? `${found} (earlier answers reused for ${countOf(reused, 'file')})` : found;
}

/** One plain line on how a seat ended, to follow its id. It is not escaped. */
export function describeSeat(seat: Seat): string {
  if (seat.outcome === 'not-applicable') {
    return ['not applicable', oneLine(seat.detail, 1000)].filter(Boolean).join(': ');
  }
  return [
    seat.outcome === 'answered' ? answerText(seat) : silenceText(seat).replace(/\.$/, ''),
    partialText(seat),
    fallbackText(seat),
    seat.older > 0 && olderText(seat.older),
  ]
    .filter(Boolean)
    .join('; ');
}
