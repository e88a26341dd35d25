import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { planter } from '../secrets/planted.js';
import { skipsBrowser, startBrowser } from '../support/browser.js';
import { runCli, startCli } from '../support/cli.js';
import { crashes, latch, startDesk } from '../support/desk.js';
import { startModel } from '../support/model/server.js';
import { aFolder, aRepository, removeFolders } from '../support/repository.js';
import { fileOf, spot } from '../support/reviewers.js';
import { aBlocker, BUG, lines, MANIFEST, ruleAll } from '../support/world.js';

const HOSTILE = '<img src=x onerror=alert(1)></h3><script>alert(2)</script>';
const LEAK = 'const file = open(path);';
const CLAIMS = [
  aBlocker({ title: `Divides by zero ${HOSTILE}`, body: `${HOSTILE} ${'long'.repeat(60)}` }),
  aBlocker({ quote: LEAK, severity: 'amber', title: 'The file is never closed' }),
];
const usually = (request) =>
  request.candidates
    ? ruleAll(request)
    : CLAIMS.filter(({ quote }) => request.diff.includes(`+${quote}`)).flatMap((claim) =>
        spot(request, claim),
      );

let desk, repository, ids, first, asked, result;
const backtest = (args, { cwd = repository.root, ...more } = {}) =>
  runCli(['backtest', ...args], { cwd, ...more });
const kept = (...names) => join(repository.root, '.git', 'rollcall-backtest', ...names);

function aManifest(settings) {
  const path = join(aFolder(), 'rollcall.yml');
  writeFileSync(path, JSON.stringify({ version: 1, ...settings }));
  return path;
}

beforeAll(async () => {
  desk = await startDesk();
  repository = aRepository({ 'a.js': lines(30), 'b.js': lines(30) });
  const { git, commit } = repository;
  git('remote', 'add', 'origin', 'git@github.com:acme/shop.git');

  repository.branch('average');
  commit({ 'a.js': lines(30, { 10: BUG }) }, 'Start on the average');
  commit({ 'c.js': lines(3) }, 'Finish it');
  git('checkout', '--quiet', 'main');
  const subject = `Merge pull request #7 from acme/average\n\nShow the average ${HOSTILE}`;
  git('merge', '--quiet', '--no-ff', '--message', subject, 'average');
  const merge = git('rev-parse', 'HEAD');
  const squash = commit({ 'b.js': lines(30, { 5: LEAK }) }, 'Read the file (#8)');
  const moved = `// LATER\n${lines(30, { 10: BUG })}`;
  commit({ 'a.js': null, 'cart.js': moved }, 'Fix the name of a file');
  git('revert', '--no-edit', squash);
  const revert = git('rev-parse', 'HEAD');
  const manifest = {
    version: 1,
    providers: { desk: desk.provider },
    reviewers: { logic: { provider: 'desk' }, lint: { sarif: 'lint.sarif' } },
    panels: { main: { reviewers: ['logic', 'lint'], validator: 'desk' } },
  };
  const fix = commit(
    { 'cart.js': moved.replace(BUG, 'const average = 0;'), [MANIFEST]: JSON.stringify(manifest) },
    'Fix NaN for an empty cart (#9)',
  );
  ids = { merge, squash, revert, fix };

  desk.answer = (request) => {
    request.saw = [readdirSync(request.root).sort(), fileOf(request, 'a.js')];
    return usually(request);
  };
  const cases = join(aFolder(), 'cases.json');
  first = { ...(await backtest(['--yes', '--jobs=2', '--format=json', '--cases', cases])), cases };
  asked = desk.take();
  result = JSON.parse(first.stdout || 'null');
}, 60_000);

afterAll(async () => {
  await desk.stop();
  removeFolders();
});

test("merges, squashes and plain commits are reviewed under today's manifest, with their later fixes", () => {
  expect(first).toMatchObject({ code: 0, stderr: expect.stringMatching(/Estimate: 5 q[^]*5\/5/) });
  expect(result.changes.map(({ pullRequest, verdict }) => [pullRequest, verdict])).toEqual([
    [9, 'pass'],
    [null, 'pass'],
    [null, 'pass'],
    [8, 'pass'],
    [7, 'fail'],
  ]);
  expect(result.totals).toMatchObject({ blocked: 1, passed: 4, findings: 2, laterFixed: 2 });
  const [squash, merge] = result.changes.slice(3);
  // The commit that only renamed the file and moved the line is not its fix.
  expect(merge.findings).toMatchObject([
    {
      blocks: true,
      url: `https://github.com/acme/shop/blob/${ids.merge}/a.js#L10`,
      later: { kind: 'fixed', commit: ids.fix, url: 'https://github.com/acme/shop/pull/9' },
    },
  ]);
  expect(squash.findings).toMatchObject([{ later: { kind: 'reverted', commit: ids.revert } }]);
  expect(existsSync(kept(merge.report))).toBe(true);
  expect(repository.git('status', '--porcelain', '--ignored')).toBe('');
});

test("a reviewer and the validator get the change's own tree, and no later message", () => {
  const own = asked.filter(({ diff }) => diff.includes(`+${BUG}`));
  const tree = [['a.js', 'b.js', 'c.js'], lines(30, { 10: BUG })];
  expect(own.map(({ saw }) => saw)).toEqual([tree, tree]);
  expect(own[0].text).toContain('Start on the average');
  for (const { text } of own) expect(text).not.toMatch(/LATER|Fix NaN|Read the file/);
});

test('a second run asks nothing, and says the same in the terminal', async () => {
  const { code, stdout } = await backtest([]);
  expect([code, desk.take()]).toEqual([0, []]);
  expect(stdout).toMatch(/#7 Show the average[^]*a\.js:10 Divides[^]*Later fixed by #9/);
  expect(stdout).toMatch(/blocked 1 of 5 changes[^]*hint, not\sproof/);
});

test('its cases can be scored by eval review', async () => {
  const manifest = aManifest({
    providers: { desk: desk.provider },
    reviewers: { logic: { provider: 'desk' } },
    panels: { main: { reviewers: ['logic'] } },
  });
  const given = ['--manifest', manifest, '--repo', `acme/shop=${repository.root}`, '--format=json'];
  const { stdout } = await runCli(['eval', 'review', first.cases, ...given], { cwd: aFolder() });
  desk.take();
  expect(JSON.parse(stdout).candidate.totals).toMatchObject({ cases: 2, expected: 2, matched: 2 });
});

test('nothing is spent without consent, and no answer is paid for twice after a stop or an outage', async () => {
  const args = [
    '--branch',
    ids.squash,
    '--manifest',
    join(repository.root, MANIFEST),
    '--out',
    aFolder(),
  ];
  const declined = await backtest(args, { stdin: '' });
  expect([declined.code, desk.take()]).toEqual([1, []]);
  expect(declined.stderr).toMatch(/Estimate: 2 questions[^]*\[y\/N\][^]*--yes/);

  // Stopped while the validator reads the second change, whose reviewer has answered.
  const [ruling, plant] = [latch(), planter(1)];
  desk.answer = (request) =>
    request.candidates && request.diff.includes(BUG)
      ? (ruling.open(), latch().opened)
      : (usually(request).map?.((claim) => ({ ...claim, body: plant.token() })) ??
        usually(request));
  const running = startCli(['backtest', ...args], { cwd: repository.root, stdin: 'y\n' });
  await ruling.opened;
  running.kill('SIGINT');
  expect((await running.done).stderr).toMatch(/Stopped after 1 of 2 changes.*same command/);
  desk.take();
  const answers = readdirSync(args.at(-1), { recursive: true })
    .filter((name) => /answers.*json$/.test(name))
    .map((name) => readFileSync(join(args.at(-1), name), 'utf8'));
  expect([answers.length, plant.leaksIn(answers.join())]).toEqual([1, []]);

  const seats = () => desk.take().map(({ seat }) => seat);
  desk.answer = crashes;
  const outage = await backtest([...args, '--yes']);
  expect([outage.code, new Set(seats())]).toEqual([2, new Set(['validator#1'])]);
  expect(outage.stdout).toMatch(/Not fully reviewed\s+#7 Show the average/);

  desk.answer = usually;
  const { code, stdout } = await backtest([...args, '--yes', '--format=json']);
  expect([code, seats()]).toEqual([0, ['validator#1']]);
  expect(JSON.parse(stdout).changes[1].findings).toMatchObject([{ quote: BUG, blocks: true }]);
}, 60_000);

test("a model's cost is estimated and counted, and its history ends at the change", async () => {
  const looks = [
    { name: 'log', input: { path: '' } },
    { name: 'blame', input: { path: 'a.js', startLine: 1, endLine: 30, side: 'head' } },
  ];
  const model = await startModel(({ toolResults }) =>
    toolResults.length > 0 ? { answer: { findings: [], good: [] } } : { toolCalls: looks },
  );
  try {
    const manifest = aManifest({ panels: { one: { reviewers: ['correctness'] } } });
    const args = ['--manifest', manifest, '--yes', '--format=json', '--out', aFolder()];
    const env = { ANTHROPIC_API_KEY: 'a-dummy-key', ANTHROPIC_BASE_URL: model.url };
    const run = await backtest([...args, '--branch', ids.squash], { env });
    const { totals, changes } = JSON.parse(run.stdout);
    expect(run.stderr).toMatch(/Estimate: 2 questions on 2 changes, about \$0\.\d\d/);
    expect(totals.costUsd).toBeGreaterThan(0);
    expect(totals.costUsd).toBeCloseTo(changes[0].costUsd + changes[1].costUsd, 9);
    const [[later], [log, blame]] = model.requests
      .map((it) => it.toolResults)
      .filter((it) => it.length > 0);
    expect(later).toContain('Read the file');
    for (const told of [log, blame]) {
      expect(told).toContain('Start on the average');
      expect(told).not.toMatch(/Read the file|Fix /);
    }
  } finally {
    await model.close();
  }
});

test('a shallow clone is reviewed as far as it goes, and says how to get the rest', async () => {
  const cwd = repository.clone('--depth=2').root;
  const { code, stdout } = await backtest(
    ['--manifest', aManifest(), '--panel=offline', '--format=json'],
    { cwd },
  );
  const { changes, notes } = JSON.parse(stdout);
  expect([code, changes.map(({ commit }) => commit)]).toEqual([0, [ids.fix]]);
  expect(notes.join()).toMatch(/shallow.*git fetch --deepen=20.*No model reviewed/);
});

function withManifestInTree() {
  const clone = repository.clone();
  clone.write({ [MANIFEST]: 'panels: { mine: { reviewers: [secrets] } }' });
  return clone;
}

test.each([
  ['no commits', () => aRepository(), [], /no history.*no commits/],
  ['one commit', () => aRepository({ 'a.js': '' }), [], /no history.*only its first commit/],
  ['a clone of depth 1', () => repository.clone('--depth=1'), [], /shallow.*--unshallow/],
  ['an unknown branch', () => repository, ['--branch=mian'], /--branch "mian" names no commit/],
  [
    'a manifest that is not committed',
    withManifestInTree,
    ['--panel=mine'],
    /--manifest[^]*Unknown panel/,
  ],
  ['no model key', () => repository, ['--branch=average'], /No model key.*--panel offline/],
])('%s gets a clear message', async (_, make, args, message) => {
  const { code, stderr } = await backtest(args, { cwd: make().root });
  expect([code, stderr]).toEqual([3, expect.stringMatching(message)]);
});

(skipsBrowser ? test.skip : test)(
  'the page works in dark mode, on a phone and by keyboard, and hostile text stays text',
  async () => {
    const browser = await startBrowser();
    try {
      const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
      const complaints = [];
      page.on('console', (message) => complaints.push(message.text()));
      page.on('request', (request) => request.isNavigationRequest() || complaints.push(request));
      const file = join(aFolder(), 'alone.html');
      writeFileSync(file, readFileSync(kept('backtest.html')));
      await page.goto(pathToFileURL(file).href);

      const brightness = (property) =>
        page.$eval(
          'body',
          (body, name) =>
            Number(/\d+/.exec(body.ownerDocument.defaultView.getComputedStyle(body)[name])),
          property,
        );
      expect(await brightness('backgroundColor')).toBeGreaterThan(200);
      await page.emulateMedia({ colorScheme: 'dark' });
      expect(await brightness('backgroundColor')).toBeLessThan(50);
      expect(await brightness('color')).toBeGreaterThan(200);

      expect(await page.textContent('h1')).toContain('blocked 1 of 5');
      expect(await page.textContent('#blocked h3')).toBe(`#7 Show the average ${HOSTILE}`);
      expect(await page.locator('img, script').count()).toBe(0);
      expect(await page.locator('.strip a').count()).toBe(5);
      expect(await page.getAttribute('#blocked .later a', 'href')).toMatch(/shop\/pull\/9$/);

      const body = page.locator('#blocked .prose');
      expect(await body.isVisible()).toBe(false);
      for (let press = 0; press < 4; press++) await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      expect(await body.innerText()).toContain(HOSTILE);
      expect(await body.isVisible()).toBe(true);
      expect(await page.$eval('html', (root) => root.scrollWidth)).toBe(360);
      const cutOff = (panels) => panels.filter((it) => it.scrollWidth > it.clientWidth).length;
      expect(await page.$$eval('.panel, .card', cutOff)).toBe(0);
      expect(complaints).toEqual([]);
    } finally {
      await browser.close();
    }
  },
  60_000,
);
