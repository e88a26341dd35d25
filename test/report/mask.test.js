import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createMasker, secretsOfEnv } from '../../src/report/mask.js';
import { check } from './rendered.js';

const KEY = ['made', 'Up9/x+Q"', 'z7Lk2Pw8', 'Rt5Vb3Nm6Hj1'].join('-');
const base64 = (text) => Buffer.from(text).toString('base64');

function maskerOf(...values) {
  const masker = createMasker();
  values.forEach(masker.add);
  return masker;
}

describe('the masker', () => {
  test.each([
    ['itself', KEY],
    ['its base64', base64(KEY)],
    ['its URL encoding', encodeURIComponent(KEY)],
    ['its JSON escape', JSON.stringify(KEY).slice(1, -1)],
    ['a long prefix', KEY.slice(0, 18)],
    ['a long suffix', KEY.slice(-18)],
  ])('F18: a value is masked as %s', (_, form) => {
    expect(maskerOf(KEY).mask(`a ${form}… b ${form}`)).toBe('a ***… b ***');
  });

  test.each(['u:', 'us:', 'use:'])('a value is masked in a Basic header after %s', (user) => {
    expect(maskerOf(KEY).mask(base64(user + KEY))).toMatch(/^.{0,6}\*\*\*.{0,3}$/);
  });

  test.each([
    ['a short value is ordinary text', ['main'], 'on main', 'on main'],
    ['a short prefix is ordinary text', [KEY], KEY.slice(0, 10), KEY.slice(0, 10)],
    ['the longest value wins', ['abcdefgh', 'abcdefghijk'], 'abcdefghijk abcdefghij', '*** ***ij'],
    ['overlapping values go together', ['abcdefghij', 'ghijklmnop'], '(abcdefghijklmnop)', '(***)'],
    ['each line is a value', ['first-line\r\n  second-line\n}'], 'second-line }', '*** }'],
    [
      'an address keeps its host',
      [['https://me', 'pw12345678@example.com/some/long/path'].join(':')],
      'pw12345678 at example.com/some/long/path',
      '*** at example.com/some/long/path',
    ],
    ['half a surrogate pair is no error', ['abcdefgh\ud83d'], 'abcdefgh\ud83d!', '***!'],
  ])('%s', (_, values, text, want) => {
    expect(maskerOf(...values).mask(text)).toBe(want);
  });

  test('a value added later is masked from then on', () => {
    const { add, mask } = maskerOf('one-value-1');
    expect(mask(KEY)).toBe(KEY);
    add(KEY);
    expect(mask(KEY)).toBe('***');
  });

  test('every string of a JSON value is masked, in a copy', () => {
    const json = { a: [KEY, 1, null, { b: `x ${KEY}` }], c: true };
    expect(maskerOf(KEY).maskAll(json)).toEqual({ a: ['***', 1, null, { b: 'x ***' }], c: true });
    expect(json.a[0]).toBe(KEY);
  });

  test('no value survives, however alike the values are', () => {
    const run = (minLength) =>
      fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength: 30, size: 'max' });
    check(
      fc.property(fc.array(fc.tuple(run(8), run(0)), { maxLength: 6 }), (pairs) => {
        const values = pairs.map(([value]) => value);
        const masked = maskerOf(...values).mask(pairs.flat().join(''));
        expect(values.filter((value) => masked.includes(value))).toEqual([]);
      }),
      500,
    );
  });
});

describe('the secrets of an environment', () => {
  test.each([
    'ANTHROPIC_API_KEY',
    'GITHUB_TOKEN',
    'INPUT_GITHUB-TOKEN',
    'ROLLCALL_APP_PRIVATE_KEY',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AZURE_CLIENT_SECRET',
    'ACTIONS_RUNTIME_TOKEN',
    'NAMED',
  ])('%s is one', (name) => {
    expect(secretsOfEnv({ [name]: KEY, OTHER: 'x'.repeat(40) }, ['NAMED'])).toEqual([KEY]);
  });

  test.each([
    '/home/runner/work/tool',
    'C:\\tools\\bin',
    'config/review-rules.yml',
    'https://example.com/v1',
    'production',
    'us-east-1',
    '123456789',
    '',
  ])('a named %j is none', (value) => {
    expect(secretsOfEnv({ NAMED: value }, ['NAMED', 'UNSET'])).toEqual([]);
  });

  test.each([
    ['a proxy', { https_proxy: ['me', 'p%40ss-w0rd@proxy:8080'].join(':') }, 'p@ss-w0rd'],
    ['a header', { NAMED: `Bearer ${KEY}` }, KEY],
    ['PROVIDER_ENV', { PROVIDER_ENV: `REGION=us-east-1\r\nMINE=${KEY}\n` }, KEY],
    ['base64 that looks like a path', { NAMED: '/aB3'.repeat(10) }, '/aB3'.repeat(10)],
  ])('one is found in %s', (_, env, secret) => {
    expect(secretsOfEnv(env, ['NAMED'])).toContain(secret);
  });

  test('the path of a credentials file is none', () => {
    const env = { GOOGLE_APPLICATION_CREDENTIALS: '/etc/key.json', HTTP_PROXY: 'http://proxy:80' };
    expect(secretsOfEnv(env, [])).toEqual([]);
  });
});
