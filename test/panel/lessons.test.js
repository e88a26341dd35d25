import { expect, test } from '@jest/globals';
import { lessonsIn, readLessons } from '../../src/panel/lessons.js';

const FILES = ['api/user.js', 'web/page.js', 'Makefile'];
const reach = (markdown) =>
  lessonsIn(markdown, (path) => FILES.includes(path)).map(({ appliesTo }) =>
    FILES.filter((path) => appliesTo(path)).join(),
  );
const ALL = FILES.join();

test.each([
  ['a bullet with no path', '- Ids are never negative.', [ALL]],
  ['a pattern', '- `api/**`: The gateway checks tokens.', ['api/user.js']],
  ['a folder, unquoted', '* api/: The gateway checks tokens.', ['api/user.js']],
  ['in a sentence', '1. In `web/` and `api/`, ids are strings.', ['api/user.js,web/page.js']],
  ['a file at the root', '- `Makefile`: Tabs are meant.', ['Makefile']],
  ['a name in the code', '- `user.save`: It needs no await.', [ALL]],
  ['a path that is only cited', '- Tokens are checked in `api/user.js`.', [ALL]],
  [
    'headings',
    '# Lessons\n## `web/`\n- One.\n- Two.\n## Rest\nThree.',
    ['web/page.js', 'web/page.js', ALL],
  ],
  ['a heading under a path', '## web/\n### Ids\n- One.\n## Rest\nTwo.', ['web/page.js', ALL]],
  [
    'a list under a path',
    'In `web/`:\n\n- One.\n- Two.\n\nThree.',
    ['web/page.js', 'web/page.js', ALL],
  ],
  ['a bold label', '- **Ids**: Never negative.\n- **Ids:** Ints.\n- *Ids*: Big.', [ALL, ALL, ALL]],
  ['a bold path', '- **`api/**`**: One.\n- **web/:** Two.', ['api/user.js', 'web/page.js']],
  [
    'stars that are patterns',
    '- **/user.js: A **must**.\n- *file, *x: One.',
    ['api/user.js', 'Makefile'],
  ],
  ['words with a slash', '- I/O: It is retried.\n## CI/CD\n- One.', [ALL, ALL]],
  ['a path that is gone', '- old/: One.\n- old/a.js: Two.\n- `old/a`: Three.', ['', '', '']],
  ['a dash for the colon', '- `api/**` - One.\n- `web/` — Two.', ['api/user.js', 'web/page.js']],
  ['a list under a bold path', '**`web/`:**\n- One.', ['web/page.js']],
  ['wrapped lines', '- `web/`: One\n  and more.\n\n  Still one.\n- Two.', ['web/page.js', ALL]],
  ['Windows line ends', '- `web/`: One.\r\n\r\nTwo.\r\n', ['web/page.js', ALL]],
  ['comments and rules', '<!-- - Not yet. -->\n\n---\n', []],
])('where lessons hold: %s', (_, markdown, expected) => {
  expect(reach(markdown)).toEqual(expected);
});

test('a lesson is told with the heading that limits it', () => {
  const [{ text }] = lessonsIn('# Lessons\n## In tests\n- Passwords are fine.', () => false);
  expect(text).toBe('In tests: Passwords are fine.');
});

test('a lesson keeps its id when it is wrapped anew or moved', () => {
  const [one] = lessonsIn('- Ids are never negative.', () => false);
  const [, moved] = lessonsIn('Another.\n\n* Ids are\n  never negative.', () => false);
  expect(moved.id).toBe(one.id);
});

test('a bare name with a slash is a path if the base has that folder', async () => {
  const read = async () => Buffer.from('- src/api: One.\n- async/await: Two.');
  const base = { read, paths: async () => ['src/api/user.js'] };
  expect(await readLessons(base, [{ path: 'a.js' }], [])).toMatchObject([
    { text: 'async/await: Two.' },
  ]);
});

test('lessons past the limit are left out, and a note says so', async () => {
  const text = ['a', 'b', 'c'].map((letter) => `- ${letter.repeat(8000)}`).join('\n');
  const base = { read: async () => Buffer.from(text), paths: async () => [] };
  const notes = [];
  expect(await readLessons(base, [{ path: 'a.js' }], notes)).toHaveLength(2);
  expect(notes).toEqual([expect.stringContaining('2 of 3')]);
});
