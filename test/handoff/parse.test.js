import { expect, test } from '@jest/globals';
import { parseHandoff } from '../../src/handoff/parse.js';

const BODY = '## Goal\n\nRetry.\n\n## Current state\n\nNone.\n\n## Next steps\n\nAdd it.\n';
const withTask = (fields) => `${BODY}\n## Tasks\n\n### One\n\n${fields}\n\nDo it.\n`;
const FIELDS = 'Files: a.js\nVerify: true';
const parse = (text) => parseHandoff(text, 'name');

test('one with no tasks is one task, named after the file, that may change anything', () => {
  expect(parse(BODY)).toMatchObject({
    ...{ title: 'name', goal: 'Retry.', branch: null, base: null, after: null },
    tasks: [{ title: 'name', files: null, verify: null }],
  });
  expect(parse(`# T\n${FIELDS}\n${BODY}## Tasks\n<!-- ### No\n\nFiles: b -->`).tasks).toMatchObject(
    [{ title: 'T', files: ['a.js'], verify: 'true' }],
  );
});

test.each([
  'Branch: x/y\nBase: dev\nAfter: #12',
  '---\nbranch: x/y\nbase: "dev"\nafter: 12\n---',
  '- **Branch:** `x/y`\n- **Base**: dev  \n- AFTER: https://github.com/a/b/pull/12',
  'Branch:\u00a0x/y\r\rBase:dev\r\nAfter: #12',
])('the top %j', (top) => {
  expect(parse(`${top}\n${BODY}`)).toMatchObject({
    branch: 'x/y',
    base: 'dev',
    after: { number: 12 },
  });
});

test.each([
  'Files: src/a b.js (new), t/*.{js,ts}\nVerify: npm\u00a0test -- *a*',
  '**Files:** `src/a b.js` (new), `t/*.{js,ts}`\n\n**Verification:** `npm test -- *a*`.',
  'Files:\n- `src/a b.js`: the loop\n- t/*.{js,ts}\n\nVerify:\n```sh\nnpm test -- *a*\n```',
  '- Files:\n  - src\\a b.js\n  - t/*.{js,ts}\n- Verify: `npm test -- *a*`\n- Mind the gap',
  'Files: src/a b.js,\n  t/*.{js,ts}\nVerify:\n`npm test -- *a*`\nAfter: the list is sorted',
  'Files: src/a b.js; t/*.{js,ts}\nVerify: npm test -- *a*\n```\n### Not a task\nFiles: x\n```',
])('the task %j', (fields) => {
  expect(parse(withTask(fields)).tasks).toMatchObject([
    { title: 'One', files: ['src/a b.js', 't/*.{js,ts}'], verify: 'npm test -- *a*' },
  ]);
});

test.each(['a.js lib/b.js', '`a.js`, lib/b.js', '`a.js` (see x.md), lib/b.js, and no more'])(
  'the files %j',
  (files) => {
    const [task] = parse(withTask(`Files: ${files}\nVerify: true`)).tasks;
    expect(task.files).toEqual(['a.js', 'lib/b.js']);
  },
);

test('a comment in a block of code is kept', () => {
  const code = '```html\n<!-- banner -->\n```';
  expect(parse(withTask(`${FIELDS}\n${code}`)).tasks[0].text).toContain(code);
});

test('the context has what surrounds the tasks, and none of them', () => {
  const { context, tasks } = parse(`${withTask(FIELDS)}#### Detail\nDeep.\n## Notes\nCareful.`);
  expect(context).toMatch(/Retry\.[^]*Careful\./);
  expect([context.includes('Do it.'), tasks[0].text.endsWith('Deep.')]).toEqual([false, true]);
});

test.each([
  ['', '"## Goal"'],
  [BODY.replace('None.', '<!-- hint -->'), '"## Current state"'],
  [withTask('Files: a.js'), 'line 15: this task needs "Verify:"'],
  [withTask('Verify: true'), 'line 15: this task needs "Files:"'],
  [withTask(`${FIELDS}\nVerify: false`), 'line 19: "Verify:" is there twice'],
  [withTask('Files: a\nVerify: `a` and `b`'), 'line 18: "Verify:" takes one value'],
  [withTask('Files: a\nVerify: `grep x a` prints nothing'), 'takes one value'],
  [withTask('Files: a\nVerify:\n```\nfalse\ntrue\n```'), 'with &&'],
  [withTask('Files: a\nVerify: true &&\nfalse'), 'takes one value'],
  [`${withTask(FIELDS)}### One\n${FIELDS}`, 'a title of its own'],
  [`${withTask(FIELDS)}## Tasks\n`, 'twice'],
  [`${withTask(FIELDS)}## Two\n${FIELDS}`, '"Files:" belongs in a task'],
  [`Verify: true\n${withTask(FIELDS)}`, 'line 1: "Verify:" belongs in a task'],
  [`${BODY}## Tasks\n1. One\n2. Two`, 'line 12: start each task with a heading'],
  [`${BODY}After: #3`, 'line 12: "After:" belongs above'],
  [`After: the other one\n${BODY}`, 'line 1: "the other one" names no pull request'],
])('refused: %#', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
