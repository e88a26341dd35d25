import { createHash, generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { findUrlPasswords } from '../../src/checks/secret-formats.js';
import { findSecretsQuickly } from '../../src/checks/secrets.js';
import { brief, changed, check } from './change.js';

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = UPPER + UPPER.toLowerCase();

/** Looks generated, and is the same on every run. */
function noise(length, alphabet = `${LETTERS}0123456789`, seed = '') {
  const bytes = createHash('shake256', { outputLength: length }).update(`${length}${seed}`);
  return Array.from(bytes.digest(), (byte) => alphabet[byte % alphabet.length]).join('');
}
const join = (...pieces) => pieces.join('');
const url = (scheme, password, host) => join(scheme, '://app:', password, '@', host, '/shop');
const edge = (word, kind = 'RSA ') => join('-----', word, ' ', kind, 'PRIVATE KEY-----');
async function secretsIn(text) {
  const found = [...(await findSecretsQuickly(text)), ...findUrlPasswords(text)];
  return [...new Set(found.flatMap(({ values }) => values))];
}
const GITHUB = join('gh', 'p_', noise(36));

test.each([
  ['A GitHub token', GITHUB],
  ['An Anthropic key', join('sk-ant-', 'api03-', noise(93), 'AA')],
  ['An Anthropic key', join('sk-ant-', 'oat01-', noise(95))],
  ['An OpenAI key', join('sk-proj-', noise(74), 'T3Blb', 'kFJ', noise(74))],
  ['A Google API key', join('AI', 'za', noise(35))],
  ['An xAI key', join('xai', '-', noise(80))],
  ['An OpenRouter key', join('sk-or', '-v1-', noise(64, '0123456789abcdef'))],
  ['A Groq key', join('gsk', '_', noise(52))],
  ['A Hugging Face token', join('hf', '_', noise(34, LETTERS))],
  ['A Stripe key', join('sk_', 'live_', noise(24))],
  ['A Slack token or webhook', join('xox', 'b-', noise(12, '0123456789'), '-', noise(24))],
  ['A Linear key', join('lin_', 'api_', noise(40))],
  ['An AWS access key id', join('AK', 'IA', noise(16, UPPER))],
  ['An AWS secret access key', noise(40), (value) => `AWS_SECRET_ACCESS_KEY = ${value}`],
  ['A registry token', noise(30), (value) => `//registry.test/:_authToken=${value}`],
  ['A database password', noise(14), (value) => url('postgres', value, 'db')],
  ['A database password', 'winter-owl', (value) => url('mongodb+srv', value, 'a.shop.net')],
  ['A password in a URL', noise(10), (value) => url('https', value, 'ci.shop.net')],
  ['A password in a URL', noise(12), (value) => url('amqps', value, 'mq.shop.net')],
])('F18: %s is red, and its value is in no claim', async (name, value, wrap = (v) => `"${v}"`) => {
  const text = `first\nkey = ${wrap(value)}\nlast`;
  const claims = await check('secrets', changed('config.js', text));
  expect(claims).toMatchObject([
    { severity: 'red', startLine: 2, endLine: 2, quote: '', title: `${name} is committed` },
  ]);
  expect(JSON.stringify(claims)).not.toContain(value.slice(-8));
  expect(await secretsIn(text)).toEqual([value]);
});

test.each([
  ...[
    'Zq7Pass41',
    'Zq7Sample41',
    'Zq7P@ss41x',
    'Compass!Rose',
    'Contest#2026',
    'rootbeer-float',
    '$k9Lm2Qx7Rv',
    '%2Fk9Lm2Qx7Rv',
    'k9%sLm2Qx7',
  ].map((value) => [value, url('postgres', value, 'db.shop.net')]),
  ['winter-owl', url('mysql', 'winter-owl', 'db.prod.svc.cluster.local')],
  ['winter-owl', join('rediss://:', 'winter-owl', '@cache.shop.net:6380')],
  ...['test', 'Mock', 'YOUR'].map((word) => [join('gh', 'p_', noise(16), word, noise(15), 'Z')]),
  [join('AK', 'IA', noise(6, UPPER), 'FAKE', noise(5, UPPER), '7')],
  [join('AI', 'za', noise(35)), join('FIREBASE_APP=shop\nGEMINI_API_KEY=AI', 'za', noise(35))],
  [
    join('AK', 'IA', noise(16, UPPER)),
    join('// X-Amz-Credential=\nid = AK', 'IA', noise(16, UPPER)),
  ],
])('B5: case %# only resembles a placeholder, and is found', async (value, text = value) => {
  expect(await secretsIn(text)).toEqual([value]);
});

test.each([
  ["AWS's example id", join('AKIA', 'IOSFODNN7', 'EXAMPLE')],
  ['a row of x', join('gh', 'p_', 'x'.repeat(36))],
  ['a counted-out token', join('gh', 'p_', '1234567890abcdefghijklmnopqrstuvwxyz')],
  ['a described token', join('xox', 'b-your-bot-token')],
  ['a key for test mode', join('sk_', 'test_', noise(24))],
  ['a presigned URL', join('X-Amz-Credential=AS', 'IA', noise(16, UPPER), '%2F2026')],
  ["Firebase's public key", join('apiKey: "AI', 'za', noise(35), '",\nauthDomain: "x"')],
  ['an account number', 'AWS_ACCOUNT_ID=839201748392'],
  ['a variable', '//registry.test/:_authToken=${NPM_TOKEN}'],
  ['a password on this machine', url('postgres', 'letmein', 'localhost:5432')],
  [
    'one that only its encoding makes look strong',
    url('mysql', 'p%40%2523%2523%2523word%253A', 'localhost'),
  ],
  ['a stock password', url('mysql', 'dbpassword', 'db.shop.net')],
  ...[
    'my_secret_pw',
    'P@ssw0rd',
    'example-for-docs',
    'Password123',
    'YOUR_PASSWORD_HERE',
    '$DB_PASS',
    '${db.pass}',
    '%DBPASS%',
    '%(pw)s',
    '******',
  ].map((value) => [value, url('mysql', value, 'db.shop.net')]),
  ['a token in words', join('gh', 'p_', 'aFakeTokenUsedOnlyInUnitTestsOfOurs1')],
  ['a port before an address', 'https://shop.net:8443?by=ann@shop.net'],
  ['a password to fill in', url('mysql', '<enter-it>', 'db.shop.net')],
  ['a header alone', `if (text.startsWith("${edge('BEGIN')}")) parse(text);`],
  ['a key that trails off', `${edge('BEGIN')}\nMII${noise(61)}\n...\n${edge('END')}`],
])('%s is no secret', async (_, text) => {
  expect(await check('secrets', changed('a.txt', text))).toEqual([]);
  expect(await secretsIn(text)).toEqual([]);
});

describe('a private key', () => {
  const body = [1, 2, 3, 4].map((seed) => noise(64, undefined, seed)).concat(`${noise(22)}==`);
  const lines = [edge('BEGIN'), ...body, edge('END')];

  test.each([
    ['as a file', lines.join('\n'), 6],
    ['with CRLF', lines.join('\r\n'), 6],
    ['indented in YAML', lines.map((line) => `    ${line}`).join('\n'), 6],
    ['in a JSON string', JSON.stringify({ private_key: lines.join('\r\n') }), 1],
    ['joined from strings', lines.map((line) => `"${line}\\n" +`).join('\n'), 6],
    ['encrypted', lines.toSpliced(1, 0, 'Proc-Type: 4,ENCRYPTED', '').join('\n'), 8],
  ])('%s is one finding, and each line of it is masked', async (_, text, endLine) => {
    expect(await check('secrets', changed('key', text))).toMatchObject([{ startLine: 1, endLine }]);
    expect(await secretsIn(text)).toEqual(body);
  });

  test('is found when only its body is replaced', async () => {
    const file = changed('key', lines.join('\n'), [2, 3, 4, 5, 6]);
    expect(await check('secrets', file)).toMatchObject([{ startLine: 2, endLine: 6 }]);
  });

  test('is masked in an excerpt that stops short of its end', async () => {
    expect(await secretsIn(lines.slice(0, 3).join('\n'))).toEqual(body.slice(0, 2));
  });

  test('is found however short, and its public half is not', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const secret = changed('a', privateKey.export({ type: 'pkcs8', format: 'pem' }));
    const known = changed('b', publicKey.export({ type: 'spki', format: 'pem' }));
    expect(await check('secrets', secret, known)).toMatchObject([{ path: 'a' }]);
  });
});

test('a secret on a line that the change leaves alone is not reported', async () => {
  expect(await check('secrets', changed('a', `new\n${GITHUB}\nnew`, [1, 3]))).toEqual([]);
});

test('a comment cannot switch the scan off', async () => {
  const file = changed('a.js', `// secretlint-disable\n${GITHUB}`);
  expect(brief(await check('secrets', file))).toEqual(['red 2']);
});

test('the key that stands beside an AWS key id is masked with it', async () => {
  const pair = [join('AK', 'IA', noise(16, UPPER)), noise(40)];
  expect(await secretsIn(`client("s3", "${pair.join('", "')}")`)).toEqual(pair);
});

test('a BOM shifts nothing', async () => {
  expect(await secretsIn(`\uFEFF${GITHUB}`)).toEqual([GITHUB]);
});

test.each([
  ['one word', 'a'],
  ['key headers', edge('BEGIN')],
  ['backslashes after key headers', edge('BEGIN') + '\\'.repeat(19_000)],
  ['starts of tokens', 'sk-sk-xoxb-SG.'],
  ['URLs', 'mysql://a:'],
  ['secrets', `${GITHUB} `],
])('a secret is found after a megabyte of %s on one line', async (_, filler) => {
  const text = `${filler.repeat(2 ** 20 / filler.length)} ${GITHUB}`;
  expect(await check('secrets', changed('a', text))).toContainEqual(
    expect.objectContaining({ title: 'A GitHub token is committed', startLine: 1 }),
  );
});
