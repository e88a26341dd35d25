import { describe, expect, test } from '@jest/globals';
import { brief, changed, check } from './change.js';

const PATH = '.github/workflows/ci.yml';
const TITLE = '${{ github.event.issue.title }}';
const HEAD = '${{ github.event.pull_request.head.sha }}';

/** The first step is on line 6. */
const workflow = (steps, { on = 'issues', job = 'runs-on: linux' } = {}) =>
  `on: ${on}\njobs:\n  build:\n    ${job}\n    steps:\n${steps.replace(/^/gm, '      ')}\n`;
const review = (text, added) => check('workflows', changed(PATH, text, added));

describe('an expression in a script', () => {
  test.each([
    ['github.event.issue.title', true],
    ['github.head_ref', true],
    ['GitHub.Event.Comment.Body', true],
    ["github['event']['issue']['body']", true],
    ['github.event.commits[0].message', true],
    ["join(github.event.commits.*.message, ' ')", true],
    ['toJSON(github.event)', true],
    ["format('}} {0}', github.event.review.body)", true],
    ['inputs.name || github.head_ref', true],
    ["github.event_name == 'push' && github.ref || (github.head_ref)", true],
    ['github.event.issue.number', false],
    ['github.event.pull_request.head.sha', false],
    ['github.event.pull_request.base.ref', false],
    ["contains(github.event.comment.body, 'go')", false],
    ["'main' == github.head_ref", false],
    ['!github.head_ref', false],
    ["(github.head_ref || 'x') != 'main'", false],
    ["github.head_ref && 'pull' || 'push'", false],
    ["'github.head_ref'", false],
  ])('%s can inject: %s', async (expression, injects) => {
    const claims = await review(workflow(`- run: echo "\${{ ${expression} }}"`));
    expect(brief(claims)).toEqual(injects ? ['red 6'] : []);
  });

  test.each([
    ['is placed on its own line of a block', `- run: |\n    make\n    echo ${TITLE}`, ['red 8']],
    ['is found in a folded block', `- run: >\n    make\n\n    echo ${TITLE}`, ['red 9']],
    ['is found behind an escape', '- run: "echo \\x24{{ github.head_ref }}"', ['red 6']],
    [
      'is found in github-script',
      `- uses: actions/github-script@v7\n  with:\n    script: f("${TITLE}")`,
      ['red 8'],
    ],
    ['is followed through env', `- env:\n    T: ${TITLE}\n  run: echo \${{ env.T }}`, ['red 8']],
    ['is followed through an alias', `- name: &a x ${TITLE}\n- run: *a`, ['red 6']],
    [
      'is found past a comment that lacks its space',
      `- name: 'a'# b\n  run: x ${TITLE}`,
      ['red 7'],
    ],
    ['is safe as a variable', `- env:\n    T: ${TITLE}\n  run: echo "$T"`, []],
    ["is safe as another action's input", `- uses: a/b@v1\n  with:\n    run: ${TITLE}`, []],
    ['is safe in a YAML comment', `- run: make # ${TITLE}`, []],
  ])('%s', async (_, steps, want) => {
    expect(brief(await review(workflow(steps)))).toEqual(want);
  });

  test('is quoted and named, with CRLF and a BOM too', async () => {
    const text = `\uFEFF${workflow(`- run: echo ${TITLE}`).replaceAll('\n', '\r\n')}`;
    expect(await review(text)).toMatchObject([
      {
        startLine: 6,
        quote: `      - run: echo ${TITLE}`,
        title: 'github.event.issue.title is pasted into a script',
      },
    ]);
  });

  test('is not reported when only a line beside it is added', async () => {
    expect(await review(workflow(`- run: |\n    make\n    echo ${TITLE}`), [7])).toEqual([]);
  });

  test('is reported where a new variable makes an old script unsafe', async () => {
    const text = workflow(`- env:\n    T: ${TITLE}\n  run: echo \${{ env.T }}`);
    expect(brief(await review(text, [7]))).toEqual(['red 7']);
  });

  test('is found in a composite action', async () => {
    const text = `runs:\n  using: composite\n  steps:\n    - run: echo ${TITLE}`;
    expect(brief(await check('workflows', changed('a/action.yml', text)))).toEqual(['red 4']);
  });
});

describe("a checkout of a fork's code", () => {
  const checkout = (ref) => `- uses: actions/checkout@v5\n  with:\n    ref: ${ref}`;
  const built = (ref) => `${checkout(ref)}\n- run: make`;
  const on = 'pull_request_target';
  const SAME = 'github.event.pull_request.head.repo.full_name == github.repository';
  const RUN = '${{ github.event.workflow_run.head_sha }}';

  test.each([
    ['is red when code runs after it', built(HEAD), { on }, ['red 8']],
    ['is red under a list of events', built(HEAD), { on: `[push, ${on}]` }, ['red 8']],
    [
      'is red by its pull ref',
      built('refs/pull/${{ github.event.number }}/merge'),
      { on },
      ['red 8'],
    ],
    ['is red by gh', '- run: |\n    gh pr checkout 1\n    make', { on }, ['red 7']],
    ['is red under workflow_run', built(RUN), { on: '{ workflow_run: {} }' }, ['red 8']],
    ['is amber when no script follows', checkout(HEAD), { on }, ['amber 8']],
    ['is amber behind an environment', built(HEAD), { on, job: 'environment: ci' }, ['amber 8']],
    [
      'is amber when the guard has a way round',
      built(HEAD),
      { on, job: `if: ${SAME} || a` },
      ['amber 8'],
    ],
    [
      'is amber for named branches',
      built(RUN),
      { on: '{ workflow_run: { branches: [a] } }' },
      ['amber 8'],
    ],
    ['cannot happen when forks are kept out', built(HEAD), { on, job: `if: ${SAME}` }, []],
    ['is fine under pull_request', built(HEAD), { on: 'pull_request' }, []],
    [
      'is not a checkout of the base',
      built('${{ github.event.pull_request.base.sha }}'),
      { on },
      [],
    ],
  ])('%s', async (_, steps, options, want) => {
    expect(brief(await review(workflow(steps, options)))).toEqual(want);
  });

  test('is reported on the trigger when only that is new', async () => {
    expect(brief(await review(workflow(built(HEAD), { on }), [1]))).toEqual(['red 1']);
  });
});

describe('a file that cannot be checked', () => {
  const level = (n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join()}]`;
  const bomb = ['a0: &a0 x', ...Array.from({ length: 30 }, (_, n) => level(n))].join('\n');

  test.each([
    ['line 2, this is not valid YAML', 'on: push\njobs: a: b'],
    ['a second document', 'on: push\n---\njobs: {}'],
    ['line 2, duplicate key', 'jobs: {}\njobs: {}'],
    ['an unusual line break', 'on: push # a\rjobs: {}'],
    ['a merge key', 'a: &a {}\nb: { <<: *a }'],
    ['"*a"', 'a: &a [*a]'],
    ['aliases expanded', bomb],
    ['nested too deeply', '['.repeat(200) + ']'.repeat(200)],
    ['nested too deeply', '- '.repeat(500_000)],
    ['too many values', `[${','.repeat(1e6)}]`],
  ])('is red, and says: %s', async (problem, text) => {
    expect(await review(text)).toMatchObject([
      { severity: 'red', startLine: null, body: expect.stringContaining(problem) },
    ]);
  });

  test("is left alone when it is another tool's action.yml", async () => {
    expect(await check('workflows', changed('pack/action.yml', '{% if a %}\nb: c: d'))).toEqual([]);
  });
});
