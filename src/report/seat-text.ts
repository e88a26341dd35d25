import { NEVER_STARTED, VALIDATOR, type Reason, type Seat } from '../domain/seat.js';
import { clip } from '../util/text.js';
import { countOf, numberText, sentence } from './words.js';

interface Words {
  /** Stands in when a seat gives no detail. */
  cause: string;
  /** It holds on a runner and on a laptop. */
  remedy: string;
  /** Another provider could have answered. */
  replaceable: boolean;
}

const words = (cause: string, remedy: string): Words => ({ cause, remedy, replaceable: false });
const orReplace = (cause: string, remedy: string): Words => ({ cause, remedy, replaceable: true });

export const REASON_WORDS: Record<Reason, Words> = {
  'not-installed': orReplace('its program is not installed', 'Install it.'),
  'no-credentials': words(
    'it has no credentials',
    'Set the key, or use the `offline` panel, which needs none.',
  ),
  'missing-report': words(
    'it has no report that can be used',
    'Run the tool first, and have it write to the path in `sarif`.',
  ),
  budget: words('the budget is spent', 'Raise `budget` in the manifest, or split the change.'),
  auth: words('its credentials were refused', 'Renew the key; check that it may use this model.'),
  quota: orReplace("the account's quota is used up", 'Add credit.'),
  'rate-limit': words(
    "the provider's rate limit did not lift in time",
    "Try again later, or lower the provider's `concurrency`.",
  ),
  unavailable: orReplace('the provider is unavailable', 'Try again later.'),
  'request-rejected': words(
    'the provider rejected the request',
    "Check the provider's `model` and `base-url`.",
  ),
  'too-large': words(
    'its input is too large',
    "Check the provider's `context-tokens`, `ignore` generated files, or split the change.",
  ),
  timeout: words('it ran out of time', "Try again, or raise the provider's `timeout`."),
  crashed: words('it crashed', 'Fix the cause of the error, then try again.'),
  truncated: orReplace('its answer was cut off', 'Try again, with fewer files if it recurs.'),
  refused: orReplace('the model declined to answer', 'Use another model.'),
  'invalid-answer': words(
    'what it gave is not a valid answer',
    'Try again; if it recurs, use a stronger model or correct what the tool writes.',
  ),
  cancelled: words('it was cancelled', 'Run the review again.'),
};

export const reasonOf = (seat: Seat): Reason => seat.reason ?? 'crashed';

export function remedyOf(seat: Seat): string {
  if (seat.remedy !== undefined) return seat.remedy;
  const { remedy, replaceable } = REASON_WORDS[reasonOf(seat)];
  if (!replaceable) return remedy;
  // The validator is no reviewer, and takes no fallback.
  const other =
    seat.reviewer === VALIDATOR ? 'the panel another `validator`' : 'the reviewer a `fallback`';
  return `${remedy.slice(0, -1)}, or give ${other}.`;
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
