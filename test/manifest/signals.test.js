import { expect, test } from '@jest/globals';
import { signalsOf } from '../../src/manifest/signals.js';
import { aFile } from './support.js';

test.each([
  ['src/auth/session.ts', '+x', ['auth']],
  ['src/UserAuthService.java', '+x', ['auth']],
  ['src/AuthGuard.ts', '+x', ['auth']],
  ['app/views.py', '-@login_required', ['auth']],
  ['api.go', '+\tif !user.IsAdmin {', ['auth']],
  ['a.js', "+const h = createHmac('sha256', key);", ['crypto']],
  ['client.go', '+InsecureSkipVerify: true,', ['crypto']],
  ['a.go', '+\tgo func() {', ['concurrency']],
  ['a.go', '-\ts.mu.Lock()', ['concurrency']],
  ['a.rs', '+let state = Arc::new(Mutex::new(0));', ['concurrency']],
  ['a.py', '+await asyncio.gather(*jobs)', ['concurrency']],
  ['A.cs', '+lock (gate) {', ['concurrency']],
  ['db/migrate/1_add.rb', '+x', ['migration']],
  ['db/1.sql', '+alter table users add age int;', ['migration']],
  ['.github/workflows/ci.yml', '+x', ['ci']],
  ['.github/workflows/test_all.yml', '+x', ['ci']],
  ['.gitlab-ci.yml', '+x', ['ci']],
  ['web/package.json', '+    "left-pad": "^1.3.0",', ['dependency']],
  ['go.mod', '+x', ['dependency']],
  ['Cargo.toml', '+serde = { version = "1" }', ['dependency']],
  ['pyproject.toml', '+  "httpx>=0.27",', ['dependency']],
  ['pom.xml', '+<artifactId>guava</artifactId>', ['dependency']],
  ['api/user.proto', '+x', ['public-api']],
  ['a.ts', '-export function parse(text) {', ['public-api']],
  ['a.go', '-func (c *Client) Do(r Request) error {', ['public-api']],
  ['a.py', '-def fetch(url):', ['public-api']],
  ['A.java', '-  public int size() {', ['public-api']],

  ['src/author.ts', '+const author = post.authors[0];', []],
  ['src/oracle/tokenizer.ts', '+const token = await next();', []],
  ['docs/auth.md', '+Take the mutex.', []],
  ['src/auth/login.test.ts', '+jwt.verify(token)', []],
  ['a.go', '+// take the mutex first', []],
  ['a.go', ' var mu sync.Mutex', []],
  ['a.go', '-func helper() {', []],
  ['a.py', '-def _helper():', []],
  ['a.h', '-  return helper(x);', []],
  ['a.ts', '+export function added() {', []],
  ['package.json', '+  "version": "1.2.0",', []],
  ['package.json', '+  "test": "jest",', []],
  ['Cargo.toml', '+version = "1.2.0"', []],
  ['report.sql', '+select * from users;', []],
])('%s with %j shows %j', (path, line, signals) => {
  expect([...signalsOf([aFile(path, [line])]).keys()]).toEqual(signals);
});

test('a declaration that only moved is no change of interface', () => {
  expect(signalsOf([aFile('a.ts', ['-export class A {', '+  export class A {'])]).size).toBe(0);
});

test('the evidence is the first place that shows it, an old name included', () => {
  const files = [
    aFile('lib/a.ts', [], { previousPath: 'auth/a.ts' }),
    aFile('auth/b.ts', ['+await Promise.all(jobs);']),
  ];
  expect(Object.fromEntries(signalsOf(files))).toEqual({
    auth: 'auth/a.ts',
    concurrency: 'Promise.all in auth/b.ts',
  });
});

test('a huge file and a huge line are read to the end', () => {
  const lines = [`+${'a '.repeat(500_000)}`, ...Array(200_000).fill('+x'), '+pthread_join(t);'];
  expect([...signalsOf([aFile('a.c', lines)]).keys()]).toEqual(['concurrency']);
});
