import type { Reason } from '../../domain/seat.js';

/** The first row that fits wins. Quota leads, because vendors send it as 400, 403 and 429 too. */
const SIGNS: { reason: Reason; statuses: number[]; words: RegExp }[] = [
  {
    reason: 'quota',
    statuses: [402],
    words:
      /(?:insufficient|current|no).quota|quota.exceeded|credit.balance|spend.limit|usage.limit|hit your (?:\w{1,20} )?limit/i,
  },
  {
    reason: 'too-large',
    statuses: [413],
    words:
      /prompt.{1,12}too.long|ran out of room|context.(?:length|window)|exceeds the maximum length/i,
  },
  { reason: 'refused', statuses: [], words: /content.filter|refusal|No response was returned/i },
  { reason: 'truncated', statuses: [], words: /max_output_tokens|Incomplete response/i },
  { reason: 'no-credentials', statuses: [], words: /no_credential|No authentication information/ },
  { reason: 'auth', statuses: [401, 403], words: /authentication|invalid.api.key/i },
  { reason: 'rate-limit', statuses: [429], words: /rate.limit/i },
  {
    reason: 'unavailable',
    statuses: [408],
    words:
      /overloaded|at capacity|high demand|connect|error sending request|Failed to get response/i,
  },
  { reason: 'request-rejected', statuses: [], words: /invalid_request_error/ },
];

/** Sorts a failure that a CLI reported, by the HTTP status if it gave one and by its words. */
export function reasonOf(status: number | null, words: string): Reason {
  const sign = SIGNS.find((row) => row.statuses.includes(status ?? 0) || row.words.test(words));
  if (sign) return sign.reason;
  if (status === null || status < 400) return 'crashed';
  return status < 500 ? 'request-rejected' : 'unavailable';
}
