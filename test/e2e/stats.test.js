import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { rendered } from '../report/rendered.js';
import { writeHistory } from '../stats/history.js';
import { skipsBrowser, startBrowser } from '../support/browser.js';
import { runCli } from '../support/cli.js';
import { faults, startGitHub } from '../support/github/index.js';

/** The last 40 pull requests. */
const LATELY = ['--since', '2026-05-21'];
let github, cwd, whole, calls, points;

const cli = (args, env) =>
  runCli(args, {
    cwd,
    env: { ...github.env, GITHUB_TOKEN: github.token, SKIPPED_TIME: github.skippedFile, ...env },
  });
const figures = async (...args) =>
  JSON.parse((await cli(['stats', '--format', 'json', ...args])).stdout);

beforeAll(async () => {
  github = await startGitHub();
  writeHistory(github.repo, 1000);
  cwd = github.repo.checkout();
  whole = await cli(['stats', '--since', '2026-03-02', '--out', 'out'], {
    GITHUB_STEP_SUMMARY: join(cwd, 'summary.md'),
  });
  [calls, points] = [github.calls(), github.points];
}, 120_000);
afterAll(() => github.stop());

const saved = (name) => readFileSync(join(cwd, name), 'utf8');

test('1,000 pull requests give their known history, in at most 60 requests and half the hourly points', () => {
  expect(whole).toMatchObject({ code: 0 });
  expect(calls.length).toBeLessThanOrEqual(60);
  expect(points).toBeGreaterThan(calls.length);
  expect(points).toBeLessThanOrEqual(500);
  expect(github.writes()).toEqual([]);

  const { weeks, overrides, reviewers, ...rest } = JSON.parse(saved('out/stats.json'));
  expect(rest).toEqual({
    repository: 'acme/widgets',
    since: '2026-03-02T00:00:00.000Z',
    pullRequests: { opened: 1000, reviewed: 900, merged: 600, everFailed: 600 },
    verdicts: { pass: 300, fail: 400, incomplete: 100, outdated: 100 },
    findings: {
      fixed: 300,
      dismissed: 200,
      withdrawn: 100,
      mergedOver: 200,
      open: 300,
      setAside: 200,
    },
    outages: { 'rate-limit': 100, timeout: 100, quota: 100 },
    time: { reviews: 1200, medianMs: 10_000, p90Ms: 10_000 },
    cost: { usd: 318, medianUsd: 0.3, p90Usd: 0.9 },
    notEarningItsSeat: 'echo',
    gaps: {
      ...{ unreadable: 100, untimed: 200, unpriced: 0 },
      otherAuthors: ['github-actions', 'other[bot]', 'stranger'],
    },
  });
  expect(reviewers).toMatchObject([
    { name: 'logic', pullRequests: 700, fixed: 300, fixedAlone: 200, withdrawn: 100, usd: 100 },
    { name: 'echo', pullRequests: 600, fixed: 100, fixedAlone: 0, outages: 200, usd: 160 },
    { name: 'first', mergedOver: 100, usd: null },
    { name: 'security', outages: 100 },
  ]);
  expect(overrides).toHaveLength(200);
  expect(overrides[0]).toMatchObject({
    number: 1099,
    title: 'Rotate ***',
    by: 'admin',
    reason: 'the release is tonight',
  });
  expect(weeks).toHaveLength(12);
  expect(weeks[0]).toEqual({ week: '2026-03-02', pass: 26, fail: 33, incomplete: 9, outdated: 8 });
});

test('the terminal and the job summary have the figures, and text from pull requests stays text', () => {
  const summary = rendered(saved('summary.md'));
  for (const text of [whole.stdout, summary.text]) {
    expect(text).toMatch(/900 of 1,000[^]*\$318\.00[^]*<img src=x/);
    expect(text).toContain('echo does not earn its seat');
    expect(text).not.toContain('\x1b');
  }
  expect(whole.stdout).not.toContain('##[');
  expect(summary.all('table')).toHaveLength(4);
  expect(summary.all('img')).toEqual([]);
  expect(summary.all('a').filter(({ href }) => !href.startsWith(github.repo.url))).toEqual([]);
});

(skipsBrowser ? test.skip : test)(
  'the page works in the dark, on a phone and by keyboard, and text stays text',
  async () => {
    const browser = await startBrowser();
    try {
      const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
      const noise = [];
      for (const event of ['console', 'dialog']) page.on(event, (it) => noise.push(it));
      await page.goto(pathToFileURL(join(cwd, 'out/stats.html')).href);
      const shades = async (colorScheme) => {
        await page.emulateMedia({ colorScheme });
        const { backgroundColor, color } = await page.evaluate(
          '(({ backgroundColor, color }) => ({ backgroundColor, color }))(getComputedStyle(document.body))',
        );
        return [backgroundColor, color].map((rgb) => (/\d+/.exec(rgb)[0] < 128 ? 'dark' : 'light'));
      };
      expect(await shades('light')).toEqual(['light', 'dark']);
      expect(await shades('dark')).toEqual(['dark', 'light']);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

      const [pass, fail] = await page.locator('#verdicts .bars rect').all();
      const widthOf = async (bar) => (await bar.boundingBox()).width;
      expect((await widthOf(pass)) / (await widthOf(fail))).toBeCloseTo(300 / 400, 1);
      expect(await page.locator('#verdicts .columns g').count()).toBe(12);

      await page.keyboard.press('Tab');
      expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Reviewers');
      await page.keyboard.press('ArrowRight');
      await expect(
        page.locator(':focus').evaluate(
          (table) =>
            new Promise((done) => {
              const look = () => (table.scrollLeft > 0 ? done(true) : setTimeout(look, 20));
              look();
            }),
        ),
      ).resolves.toBe(true);
      await page.keyboard.press('Tab');
      expect(await page.locator(':focus').getAttribute('href')).toBe(
        `${github.repo.url}/pull/1099`,
      );

      expect(await page.locator('#overrides').innerText()).toContain(
        '<img src=x onerror=alert(1)>',
      );
      expect([await page.locator('img, script').count(), noise]).toEqual([0, []]);
    } finally {
      await browser.close();
    }
  },
  120_000,
);

test('a query that takes GitHub too long is asked again for less', async () => {
  const when = ({ body }) => body.variables.first > 13;
  const slow = github.inject('GraphQL History', faults.status(502), { times: Infinity, when });
  const { pullRequests } = await figures(...LATELY).finally(slow.remove);
  expect([pullRequests.opened, pullRequests.reviewed, slow.hits]).toEqual([40, 36, 4]);
});

test('another account or gate counts once it is named', async () => {
  expect((await figures(...LATELY, '--posted-by', 'Other[bot]')).verdicts.pass).toBe(12 + 4);
  expect((await figures(...LATELY, '--status-context', 'another')).verdicts.fail).toBe(4);
});

test('an empty period is no error', async () => {
  const { code, stdout } = await cli(['stats', '--since', '2100-01-01']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('0 of 0 pull requests')]);
});

test.each([
  [['stats'], { GITHUB_TOKEN: '' }, 'There is no GitHub token. Set GITHUB_TOKEN'],
  [['learn'], { GITHUB_TOKEN: '' }, 'There is no GitHub token. Set GITHUB_TOKEN'],
  [['stats'], { GITHUB_REPOSITORY: 'acme/none' }, 'Check that it exists'],
  [['stats', '--since', '2026-02-30'], {}, '--since takes days'],
])('%j with %j says what is wrong', async (args, env, message) => {
  const { code, stdout, stderr } = await cli(args, env);
  expect([code, stdout, stderr]).toEqual([3, '', expect.stringContaining(message)]);
});

test('`learn` takes no forged dismissal, and loses nothing of a file as editors save it', async () => {
  const file = join(cwd, '.github/rollcall-lessons.md');
  const { stdout } = await cli(['learn', ...LATELY, '--dry-run']);
  expect(stdout.match(/\/pull\/[^)]*/g)).toEqual([
    expect.stringMatching(/^\/pull\/1062#discussion_r\d+$/),
    '/pull/1062?finding=bbbbbbbb',
    '/pull/1068?finding=533e42e4',
  ]);
  expect(existsSync(file)).toBe(false);

  mkdirSync(join(cwd, '.github'));
  writeFileSync(file, '- Café.\r\n', 'latin1');
  expect((await cli(['learn', ...LATELY])).stderr).toContain('is not UTF-8');
  expect(readFileSync(file, 'latin1')).toBe('- Café.\r\n');

  writeFileSync(file, '\ufeff- Café.\r\n', 'utf16le');
  await cli(['learn', ...LATELY]);
  expect(readFileSync(file, 'utf8')).toBe(`- Café.\n${stdout}`.replaceAll('\n', '\r\n'));
});
