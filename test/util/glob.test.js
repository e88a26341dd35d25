import { expect, test } from '@jest/globals';
import { matcher } from '../../src/util/glob.js';

test.each([
  ['app/(auth)/**', 'app/(auth)/login.ts', true],
  ['app/(auth)/**', 'app/auth/login.ts', false],
  ['app/[id]/page.ts', 'app/[id]/page.ts', true],
  ['app/(shop)/[...slug]/page.ts', 'app/(shop)/[...slug]/page.ts', true],
  ['app/[[...slug]]/', 'app/[[...slug]]/page.ts', true],
  ['app/[user-id]', 'app/[user-id]/page.ts', true],
  ['v[0-9]/**', 'v1/a.ts', true],
  ['src/*.(js|ts)', 'src/a.ts', true],
  ['src/!(a).ts', 'src/b.ts', true],
  ['db', 'db/1.sql', true],
  ['/db/', 'db/1.sql', true],
  ['db', 'dbx/1.sql', false],
  ['*.md', 'notes.md/run.js', false],
])('%s matching %s is %s', (pattern, path, matches) => {
  expect(matcher([pattern])(path)).toBe(matches);
});
