export interface Secret {
  /** What it is, as the subject of a sentence: "A GitHub token". Never any part of the value. */
  name: string;
  start: number;
  end: number;
  /** What must be masked. */
  values: string[];
}

/** A match in the format of a token, unless a person made it up. */
export const tokenAt = (name: string, start: number, value: string): Secret[] =>
  isMadeUpToken(value) ? [] : [{ name, start, end: start + value.length, values: [value] }];

// Only as people write them: in any mix of cases, a real token would spell one too often.
const spelled = (words: string) =>
  words
    .split(' ')
    .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)])
    .join('|');
const MADE_UP = new RegExp(
  `${spelled('example placeholder redacted changeme sample xxxxxx abcdefg')}|00000000|1234567`,
);
const SHORT = `(?:${spelled('your dummy fake mock test xxxxx')})`;
const SHORT_WORD = new RegExp(SHORT);
const WORD_APART = new RegExp(`(?:^|^A[KS]IA|[^A-Za-z\\d])${SHORT}|${SHORT}(?![A-Za-z\\d])`);
const WORDS_IN_A_ROW = /(?:[A-Z][a-z]{2,20}){3}|[a-z]{10}/;

/** A generated token can spell a short word by chance, so that alone does not show a person's hand. */
function isMadeUpToken(value: string): boolean {
  if (value.length < 20 || new Set(value).size < 9 || !/[A-Z\d]/.test(value)) return true;
  if (MADE_UP.test(value) || WORD_APART.test(value)) return true;
  return SHORT_WORD.test(value) && WORDS_IN_A_ROW.test(value);
}

// People leave an `@` in a password unescaped, and drivers take the last one for the host's.
const URL_PASSWORD =
  /(?<=[a-z\d]):\/\/[^\s:/@"'`]{0,128}:(?!\d{1,5}[?#,;|)])([^\s/@"'`\\]{1,256}(?:@[\w!#$%*+=^~-]{1,64})?)@([\w.-]{1,253})/dgi;
const DATABASE = /(?:sql|postgres|maria|mongo|redis|clickhouse)[\w+]*$/i;
// As a whole: `$DB_PASS`, `$dbPass`, `%PASS%`, `:password`, `%(pass)s`, or brackets to fill in.
const VARIABLE =
  /^(?:[$%:#](?:[A-Z\d_]+|[a-z\d_]+|[a-zA-Z]+)%?|%\(\w+\)s|[*x.]+)$|\$\(.*\)|\{.*\}|<.*>|^\[.*\]$|\.\.\./;
const STOCK_WORDS = `pass(?:w[o0]rd|wd|phrase)? p[-4@]ssw[o0]rd pwd? secret token key admin guest root
  user(?:name)? postgres(?:ql)? mysql mongo(?:db)? redis database db proxy app my your some the super
  strong secure real actual default test(?:ing)? dummy fake mock change here foo bar baz api auth
  access dev 123(?:45?6?)?`;
const STOCK_WORD = new RegExp(STOCK_WORDS.split(/\s+/).join('|'), 'gi');
const UNREACHABLE_HOST =
  /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|(?<!cluster\.)local|localhost|docker\.internal)$/i;

/** secretlint's rules know few schemes, and pass over any password with "pass" in it. */
export function findUrlPasswords(text: string, hosts?: 'any host'): Secret[] {
  return Array.from(text.matchAll(URL_PASSWORD)).flatMap((match) => {
    const { 1: password = '', 2: host = '', index, indices } = match;
    if (isStandIn(password) || (!hosts && isLocal(password, host))) return [];
    const isDatabase = DATABASE.test(text.slice(Math.max(0, index - 30), index));
    const [start, end] = indices?.[1] ?? [0, 0];
    const name = isDatabase ? 'A database password' : 'A password in a URL';
    return { name, start, end, values: [password] };
  });
}

const withoutEscapes = (password: string) => password.replace(/%(?:25)?[\da-f]{2}/gi, '-');
const ownPartOf = (password: string) =>
  withoutEscapes(password)
    .replace(STOCK_WORD, '')
    .replace(/[^a-z\d]/gi, '');
const isMixed = (text: string) => [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text));

/** Whether a password is nothing but a variable or a placeholder. */
export function isStandIn(password: string): boolean {
  if (password.length < 6 || ownPartOf(password).length < 3 || VARIABLE.test(password)) return true;
  const plain = withoutEscapes(password);
  return MADE_UP.test(plain) && !isMixed(plain.replace(MADE_UP, ''));
}

/** Whether a password opens only a developer's own machine. */
function isLocal(password: string, host: string): boolean {
  const ownPart = ownPartOf(password);
  return UNREACHABLE_HOST.test(host) && !(ownPart.length >= 12 && isMixed(ownPart));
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
    pattern: /\b(?<!X-Amz-Credential=|AWSAccessKeyId=)A[KS]IA[A-Z0-9]{16}(?![\w+/])/g,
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
  {
    // Also beside Firebase's settings, as in a .env file.
    name: 'A Google API key',
    pattern:
      /\bAIza(?<=(?:gemini|genai|generative|vertex|secret)[^\n]{1,40}AIza)[\w-]{35}(?![\w-])/gi,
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
      const found = publicNear?.test(around) ? [] : tokenAt(name, index, value);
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
export const FULL_LINE = 60;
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
