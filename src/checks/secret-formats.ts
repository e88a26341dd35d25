export interface Secret {
  /** What it is, as the subject of a sentence: "A GitHub token". Never any part of the value. */
  name: string;
  start: number;
  end: number;
  /** What must be masked. */
  values: string[];
}

const URL_PASSWORD = /^(?<before>[\w+:]+:\/\/[^:/]+:)(?<password>[^@/]+)@(?<host>[\w.-]*)/;

/** The secret that a match is, or that it holds if it is a URL. None if a person made it up. */
export function secretIn(name: string, at: number, match: string): Secret[] {
  const { before = '', password, host = '' } = URL_PASSWORD.exec(match)?.groups ?? {};
  if (password === undefined ? isMadeUpToken(match) : isMadeUpPassword(password, host)) return [];
  const [start, value] = [at + before.length, password ?? match];
  return [{ name, start, end: start + value.length, values: [value] }];
}

const WORDS = 'example placeholder your dummy fake mock sample test redacted changeme'.split(' ');
// Only as people write them: in any mix of cases, a real token would spell one too often.
const SPELLINGS = WORDS.flatMap((word) => [
  word,
  word.toUpperCase(),
  word.charAt(0).toUpperCase() + word.slice(1),
]);
const MADE_UP = new RegExp(`${SPELLINGS.join('|')}|xxxxx|XXXXX|00000000|1234567|abcdefg|ABCDEFG`);

/** Whether a value in the format of a token was typed by a person rather than generated. */
function isMadeUpToken(value: string): boolean {
  return (
    value.length < 20 || new Set(value).size < 9 || !/[A-Z\d]/.test(value) || MADE_UP.test(value)
  );
}

const VARIABLE = /^[$%#:@*[]|[<>{}]|\.\.\.|%[sv]|['"`]/;
const STOCK_PASSWORD = /pass|pwd|secret|token|admin|guest|postgres|mysql|mongo|root|user/i;
const UNREACHABLE_HOST =
  /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost|docker\.internal)$/i;

/** Whether the password in a URL is a stand-in, or opens nothing but a developer's own machine. */
function isMadeUpPassword(password: string, host: string): boolean {
  if (password.length < 6 || VARIABLE.test(password) || MADE_UP.test(password)) return true;
  const plain = password.replace(/%(?:25)?[\da-f]{2}/gi, '-');
  const looksGenerated =
    plain.length >= 12 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(plain));
  return !looksGenerated && (STOCK_PASSWORD.test(password) || UNREACHABLE_HOST.test(host));
}

interface Format {
  name: string;
  /** Matches the value alone. Every repetition is bounded, which keeps a scan linear. */
  pattern: RegExp;
  /** Text close by which shows that this value is meant to be public. */
  publicNear?: RegExp;
  /** The other half of the credential, which nothing but standing close by gives away. */
  partner?: RegExp;
}

/** What secretlint's preset lacks, has only in an older form, or finds only in certain files. */
const FORMATS: Format[] = [
  {
    name: 'An AWS access key id',
    pattern: /\b(?:AKIA|ASIA)[A-Z0-9]{16}(?![\w+/])/g,
    publicNear: /X-Amz-Credential=|AWSAccessKeyId=/,
    partner: /(?<![\w+/])[A-Za-z0-9+/]{40}(?![\w+/=])/g,
  },
  { name: 'An Amazon Bedrock API key', pattern: /\bABSKQmVkcm9ja0FQSUtleS[\w+/]{60,250}={0,2}/g },
  { name: 'An Anthropic key', pattern: /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{80,200}/g },
  { name: 'An OpenAI key', pattern: /\bsk-[\w-]{20,100}T3BlbkFJ[\w-]{20,100}/g },
  {
    name: 'A Google API key',
    pattern: /\bAIza[\w-]{35}(?![\w-])/g,
    publicNear: /firebase|authDomain|"current_key"|maps\.googleapis\.com/i,
  },
  { name: 'An OpenRouter key', pattern: /\bsk-or-v1-[0-9a-f]{64}\b/g },
  { name: 'A Perplexity key', pattern: /\bpplx-[A-Za-z0-9]{48}\b/g },
  { name: 'A Replicate token', pattern: /\br8_[A-Za-z0-9]{37}\b/g },
  { name: 'An xAI key', pattern: /\bxai-[A-Za-z0-9]{80}\b/g },
  { name: 'A registry token', pattern: /(?<=:_authToken=["']?)[\w+/=.-]{20,2000}/g },
];

const NEAR = 200;

export function findOwnFormats(text: string): Secret[] {
  return FORMATS.flatMap(({ name, pattern, publicNear, partner }) =>
    Array.from(text.matchAll(pattern)).flatMap(({ 0: value, index }) => {
      const around = text.slice(Math.max(0, index - NEAR), index + value.length + NEAR);
      const found = publicNear?.test(around) ? [] : secretIn(name, index, value);
      const values = [value, ...((partner && around.match(partner)) ?? [])];
      return found.map((secret) => ({ ...secret, values }));
    }),
  );
}

const HEADER = /-----BEGIN (?:[A-Z0-9]{2,10} )?PRIVATE KEY(?: BLOCK)?-----/g;
// An escaped line break is matched first, so that its letter is not taken for part of the key.
const PIECE = /\\[nr]|([A-Za-z0-9+/]+={0,2})/g;
const LONGEST_KEY = 20_000;
/** Room for quotes and indentation, or for the fields that head an encrypted key. */
const WIDEST_GAP = 160;
const FULL_LINE = 60;
const SHORTEST_PIECE = 8;

/**
 * PEM, OpenSSH and PGP keys, however the code around them is quoted. secretlint's rule misses keys
 * that are joined from strings, encrypted, short (Ed25519), or whose last line is out of sight.
 */
export function findPrivateKeys(text: string): Secret[] {
  return Array.from(text.matchAll(HEADER)).flatMap((header) => {
    const from = header.index + header[0].length;
    const footer = text.indexOf('-----', from);
    const body = text.slice(from, Math.min(footer < 0 ? text.length : footer, from + LONGEST_KEY));

    const values: string[] = [];
    let end = 0;
    for (const { 1: piece, index } of body.matchAll(PIECE)) {
      if (index - end > WIDEST_GAP) break;
      if (piece === undefined) continue;
      // After the last full line comes at most one short one; other words are not the key's.
      const isLastLine = footer >= 0 && (values.at(-1)?.length ?? 0) >= FULL_LINE;
      if (piece.length < (isLastLine ? SHORTEST_PIECE : FULL_LINE)) continue;
      values.push(piece);
      end = index + piece.length;
    }
    // Documentation shows the start of a key and trails off, or fills it with one letter.
    const isExample =
      /\.\.\.|\u2026/.test(body.slice(0, end + 12)) || new Set(values.join('')).size < 24;
    if (isExample) return [];
    return { name: 'A private key', start: header.index, end: from + end, values };
  });
}
