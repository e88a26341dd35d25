import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { NO_BROWSER, skipsBrowser, startBrowser } from '../support/browser.js';
import { latch } from '../support/desk.js';
import { aDraft, CHANGED, CLAIMS } from '../support/draft.js';
import { faults } from '../support/github/index.js';
import { aBlocker, endWorlds, lines } from '../support/world.js';

const boards = [];

afterEach(async () => {
  for (const board of boards.splice(0)) {
    board.kill('SIGTERM');
    await board.done;
  }
  await endWorlds();
});

async function startBoard(draft, more, args = [draft.folder]) {
  const board = draft.startCli(['board', ...args], more);
  boards.push(board);
  const [url] = await board.waitFor(/^http:\/\/127\.0\.0\.1:\d+\/\S+(?=\n)/m);
  return { ...board, url };
}

async function call(url, { headers, body } = {}) {
  const outgoing = request(url, { method: body ? 'POST' : 'GET', headers });
  const [reply] = await once(outgoing.end(body && JSON.stringify(body)), 'response');
  const text = Buffer.concat(await reply.toArray()).toString();
  return { status: reply.statusCode, headers: reply.headers, text };
}

/** What the board's own page would send. */
async function actor(url) {
  const [, draft] = /data-draft="(\w+)"/.exec((await call(url)).text);
  const own = { origin: new URL(url).origin, 'content-type': 'application/json' };
  return (body, headers, to = url) =>
    call(to, { headers: { ...own, ...headers }, body: { draft, ...body } });
}

test('only its own page, at its secret address, can read the board or post through it', async () => {
  const draft = await aDraft();
  const { url } = await startBoard(draft);
  const { origin, port } = new URL(url);
  const act = await actor(url);
  const [, seal] = /data-seal=\\"(\w+)/.exec((await act({ act: 'preview' })).text);
  const post = { act: 'post', seal };

  const refusals = [
    await call(`${origin}/`),
    await call(`${url}x`),
    await call(`${url}/1`),
    await call(url, { headers: { host: `board.test:${port}` } }),
    await act(post, {}, `${origin}/`),
    await act(post, { origin: draft.github.serverUrl }),
    await act(post, { origin: 'null' }),
    await act(post, { 'content-type': 'text/plain' }),
    await act({ act: 'save', id: draft.ids.bug, edit: { severity: 'nit' } }),
    await act({ act: 'save', id: draft.ids.bug, edit: { title: ' ' } }),
    await act({ act: 'drop', id: '00000000' }),
    await act({ ...post, draft: 'another' }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([
    404, 404, 404, 403, 404, 403, 403, 403, 400, 400, 400, 400,
  ]);
  expect(draft.github.writes()).toEqual([]);
  expect(readdirSync(draft.folder)).not.toContain('decisions.json');

  const page = await call(url);
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none';.*ancestors 'none'/);
  expect(page.headers['content-security-policy']).not.toContain('unsafe');
  expect(page.text).not.toContain(draft.token);

  await Promise.all([act(post), act(post)]);
  expect(draft.sent()).toHaveLength(3);

  for (const unusable of [port, 'eighty']) {
    const ended = await draft.cli(['board', draft.folder, '--port', unusable]);
    expect(ended).toMatchObject({ code: 3, stderr: expect.stringContaining('--port') });
  }
});

test('Ctrl-C in the middle of a question leaves no work folder and no process', async () => {
  const draft = await aDraft();
  const board = await startBoard(draft);
  const [asked, hungUp] = [latch(), latch()];
  draft.desk.answer = () => (asked.open(), hungUp.opened);
  draft.pull.push({ 'later.js': 'later\n' });
  const act = await actor(board.url);
  const question = act({ act: 'ask', id: draft.ids.bug, question: 'Why?' }).catch(() => 'cut off');
  await asked.opened;
  // The question is about the commit that the draft read.
  expect(draft.desk.requests.at(-1).text).not.toContain('later.js');
  const command = draft.desk.provider.command.slice(1).join(' ');
  const processes = () => execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' });
  expect(processes()).toContain(command);
  expect(readdirSync(draft.temp)).not.toEqual([]);

  board.kill('SIGINT');
  expect(await board.done).toMatchObject({ code: 130 });
  expect(processes()).not.toContain(command);
  hungUp.open();
  expect(await question).toBe('cut off');
  expect(readdirSync(draft.temp)).toEqual([]);
  await expect(call(board.url)).rejects.toThrow('ECONNREFUSED');
});

const inChromium = skipsBrowser ? describe.skip : describe;
if (skipsBrowser) process.stderr.write(`Skipping the board's browser tests. ${NO_BROWSER}\n`);

inChromium('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
  afterAll(() => browser?.close());

  /** `beside` is a tab whose window it shares. */
  async function open(url, { beside, ...options } = {}) {
    const page = await (beside?.page.context() ?? (await browser.newContext(options))).newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(url);
    const card = (id) => page.locator(`#f-${id}`);
    const sees = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
    return {
      ...{ page, card, sees, complaints },
      press: (id, name) => card(id).getByRole('button', { name, exact: true }).click(),
      previewed: () => page.locator('dialog .exact').allTextContents(),
      async preview() {
        await page.click('#send');
        await sees('dialog[open]', 'Summary');
        return this.previewed();
      },
      confirm: () => page.click('dialog [data-act=post]'),
    };
  }

  test('E10: decisions survive a restart and a new review, and what is posted is the preview', async () => {
    const witness = { kind: 'trace', subject: 'An empty cart', detail: 'NaN', anchors: [] };
    const draft = await aDraft({ claims: { ...CLAIMS, bug: { ...CLAIMS.bug, witness } } });
    const { bug, leak } = draft.ids;
    const first = await startBoard(draft);
    const before = await open(first.url);
    await before.press(leak, 'Drop');
    await before.press(bug, 'Edit');
    await before.page.fill('[name=title]', 'Handle the empty cart');
    await before.page.fill('[name=body]', `Ünïcode 👩‍💻 &amp; a token, ${draft.token}.\n\nTwo.`);
    await before.page.fill('[name=suggestion]', '\n\tconst average = mean(items);');
    await before.page.check('[name=witness]');
    await before.press(bug, 'Save');
    await before.sees('.card', 'Edited by you');
    first.kill('SIGINT');
    draft.pull.push({ 'a.js': `// one\n${CHANGED}` });
    await draft.cli(['review', '--pr', '1', '--out', draft.folder]);

    const board = await open((await startBoard(draft)).url);
    await board.sees(`#badge-${leak}`, 'Withheld');
    await board.sees('#notices', 'carries over to the 2');
    expect(await board.page.textContent('#send')).toBe(
      'Post the summary and 1 inline comment to acme/widgets#1…',
    );
    const previewed = await board.preview();
    expect(draft.github.writes()).toEqual([]);
    await board.confirm();
    await board.sees('#bar', 'Posted to acme/widgets#1');

    expect(draft.sent()).toEqual(previewed);
    expect(previewed[1]).toContain('Handle the empty cart');
    expect(previewed[1]).not.toContain(witness.subject);
    expect(previewed[1]).toContain('```suggestion\n\n\tconst average = mean(items);\n```');
    expect(previewed.join() + draft.read('decisions.json')).not.toContain(draft.token);
    expect(previewed.join()).not.toContain(CLAIMS.leak.title);
    expect(draft.record().findings.slice(0, 2)).toMatchObject([
      { title: CLAIMS.bug.title, placement: 'inline' },
      { title: CLAIMS.leak.title, placement: 'withheld' },
    ]);
    expect(draft.repo.statuses).toEqual([]);
    expect([...before.complaints, ...board.complaints]).toEqual([]);
  });

  test('by keyboard alone: drop everything, reload, and post the summary alone', async () => {
    const draft = await aDraft();
    const { page, sees, previewed } = await open((await startBoard(draft)).url);
    for (const key of 'jdjdjdkd') await page.keyboard.press(key);
    await sees('#bar', '1 inline · 2 withheld');
    await page.keyboard.press('d');
    await sees('#bar', '3 withheld');
    await page.reload();
    await sees('#send', 'Post the summary alone');

    await page.keyboard.press('Control+Enter');
    await sees('dialog[open]', 'withheld 3 findings');
    const shown = await previewed();
    await page.keyboard.press('Meta+Enter');
    await sees('#bar', 'Posted to');
    expect(draft.sent()).toEqual(shown);
    expect(shown).toEqual([expect.stringContaining('## Rollcall: fail')]);
  });

  test('a preview that has gone stale, or a post that fails, sends nothing; E12: other tabs follow', async () => {
    const draft = await aDraft();
    const { url } = await startBoard(draft);
    const one = await open(url);
    const [two, elsewhere] = [await open(url, { beside: one }), await open(url)];
    await one.preview();
    await two.press(draft.ids.leak, 'Drop');
    await one.sees('#bar', '1 withheld');
    await one.confirm();
    await one.sees('dialog', /no longer holds[^]*withheld 1 finding/);

    draft.pull.push({ 'a.js': `// one\n${CHANGED}` });
    await one.confirm();
    await one.sees('dialog', 'a.js:11');
    expect(draft.github.writes()).toEqual([]);
    expect(await one.page.textContent('#notices')).toContain('The head has since moved');
    expect(await one.page.isDisabled('[value=APPROVE]')).toBe(true);
    const seal = await one.page.getAttribute('#preview', 'data-seal');
    const approval = await (await actor(url))({ act: 'post', seal, event: 'APPROVE' });
    expect(approval).toMatchObject({ status: 400, text: expect.stringContaining('did not read') });

    const previewed = await one.previewed();
    draft.github.inject('POST /pulls/{n}/reviews', faults.forbidden());
    await one.confirm();
    await one.sees('dialog .problem', 'pull-requests: write');
    await elsewhere.preview();
    await one.confirm();
    await one.sees('#bar', /^Posted to/);
    await elsewhere.confirm();
    for (const tab of [two, elsewhere]) await tab.sees('#bar', 'Already posted');
    expect(draft.sent()).toEqual(previewed);
    expect(draft.pull.threads.map(({ line }) => line)).toEqual([11]);
    expect(await two.card(draft.ids.bug).getByRole('button').allTextContents()).toEqual(['Ask']);
  });

  test('E9, E12: nothing that was typed, decided or explained is lost', async () => {
    const draft = await aDraft();
    const { bug, leak, nit } = draft.ids;
    const board = await open((await startBoard(draft)).url);
    const { page, sees, press } = board;
    const dropped = () => JSON.parse(draft.read('decisions.json')).dropped;

    draft.desk.answer = () => ({ nonsense: true });
    await press(bug, 'Ask');
    await page.fill('[name=question]', 'Can the cart be empty?');
    await page.keyboard.press('Control+Enter');
    await sees('.problem', 'The model could not answer');
    await press(leak, 'Drop');
    await sees('#bar', '1 withheld');
    expect(await board.card(bug).textContent()).toContain('The model could not answer');

    const answered = latch();
    draft.desk.answer = () => answered.opened.then(() => ({ answer: 'After <b>checkout</b>.' }));
    await press(bug, 'Ask');
    await page.fill('[name=question]', 'And then');
    answered.open();
    await sees('.exchange', 'After <b>checkout</b>.');
    expect(draft.desk.requests.at(-1)).toMatchObject({
      question: 'Can the cart be empty?',
      finding: { id: bug },
    });
    expect(await page.inputValue('[name=question]:focus')).toBe('And then');
    await press(bug, 'Cancel');

    await press(bug, 'Edit');
    await page.locator('[name=title]').pressSequentially('Mine ');
    const warned = page.waitForEvent('dialog');
    await page.evaluate('setTimeout(() => location.reload())');
    expect((await warned).type()).toBe('beforeunload');
    await (await warned).dismiss();
    expect(await page.inputValue('[name=title]')).toContain('Mine ');
    await page.keyboard.press('Escape');
    await page.waitForSelector('form', { state: 'detached' });
    await page.reload({ waitUntil: 'networkidle' });
    await sees('.exchange', 'After');

    const [hanging, freed] = [latch(), latch()];
    draft.github.on('GET /pulls/{n}', () => (hanging.open(), freed.opened));
    await page.click('#send');
    await hanging.opened;
    await press(nit, 'Drop');
    await sees('#bar', '2 withheld');
    expect(dropped()).toEqual([leak, nit]);
    freed.open();
    await sees('dialog[open]', 'withheld 2 findings');
    expect((await board.previewed()).join()).not.toContain('checkout');
  });

  test("E7, E11: an edit past the inline limit is sent whole, as the person's Markdown", async () => {
    const claims = Array.from({ length: 80 }, (_, n) =>
      aBlocker({
        ...{ startLine: n + 1, quote: `use(k${n});`, title: `k${n}a k${n}b fails` },
        body: `It is **lost**, says @k${n} in ![a](x). ${`k${n}c `.repeat(300)}`,
      }),
    );
    const changed = Object.fromEntries(claims.map(({ startLine, quote }) => [startLine, quote]));
    const draft = await aDraft({ claims: { ...claims }, files: { 'a.js': lines(80, changed) } });
    const board = await open((await startBoard(draft)).url);
    const card = board.card(draft.ids[79]);
    expect(await card.locator('.prose strong').textContent()).toBe('lost');

    await board.press(draft.ids[79], 'Edit');
    const theirs = await board.page.inputValue('[name=body]');
    const mine = 'See **this** [guide](https://example.com/guide).';
    await board.page.fill('[name=body]', `${theirs} ${mine}`);
    await board.press(draft.ids[79], 'Save');
    await card.getByRole('link', { name: 'guide' }).waitFor();
    const [summary] = await board.preview();
    expect(summary).toContain(`${theirs} ${mine}`);
    expect(summary).toContain('It is **lost**, says `@k79` in !\\[a]\\(x).');
    expect(await board.page.locator('dialog .rendered').first().textContent()).not.toMatch(
      /\*|<\/?(det|sub)/,
    );
  });

  test('script or markup in a finding, a file name or code stays text', async () => {
    const markup = '<img src=x onerror=console.log(1)><script>console.log(2)</script></textarea>';
    const path = '<img src=x onerror="console.log(3)">.js';
    const claim = { path, startLine: 1, quote: markup, title: markup, suggestion: `${markup};` };
    const draft = await aDraft({
      files: { [path]: `${markup}\n` },
      claims: { only: aBlocker({ ...claim, body: `${markup} ![a](x) [b](javascript:void(0))` }) },
    });
    const board = await open((await startBoard(draft)).url, {
      viewport: { width: 360, height: 700 },
    });
    const report = await open(pathToFileURL(join(draft.folder, 'report.html')).href, {
      javaScriptEnabled: false,
    });
    for (const { page } of [board, report]) {
      expect(await page.textContent('h4')).toBe(markup);
      expect(await page.textContent('.card .path')).toBe(`${path}:1`);
      expect(await page.textContent('.meant code')).toBe(markup);
    }
    await board.press(draft.ids.only, 'Edit');
    expect(await board.page.inputValue('[name=suggestion]')).toBe(claim.suggestion);
    await board.press(draft.ids.only, 'Cancel');
    const previewed = await board.preview();

    for (const { page, complaints } of [board, report]) {
      expect(await page.locator('img, :is(main, dialog) script, [href^=java]').count()).toBe(0);
      expect(complaints).toEqual([]);
    }
    expect(await board.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await board.confirm();
    await board.sees('#bar', 'Posted to');
    expect(draft.sent()).toEqual(previewed);
  });

  test('with no draft: list, draft, reply and request changes, by keyboard on a dark phone', async () => {
    const world = await aDraft();
    const { repo, pull, desk, ids } = world;
    await world.label();
    const title = '<img src=x onerror=console.log(1)> ' + 'x'.repeat(80);
    repo.openPull({ head: pull.head, title });
    const env = { XDG_STATE_HOME: join(world.folder, 'state') };
    const tokenless = await world.cli(['board'], { env: { ...env, GITHUB_TOKEN: undefined } });
    expect(tokenless).toMatchObject({ code: 3, stderr: expect.stringContaining('GITHUB_TOKEN') });

    const other = await startBoard(world, { env }, ['--status-context=other']);
    expect(await (await fetch(other.url)).text()).not.toContain('1 finding blocks');

    const { url } = await startBoard(world, { env }, []);
    const phone = { viewport: { width: 360, height: 700 }, colorScheme: 'dark' };
    const { page, sees, card, complaints } = await open(url, phone);
    const { keyboard } = page;
    const fits = () => page.evaluate('document.documentElement.scrollWidth');
    await sees('[data-pull="1"]', /^Fail.*1 finding blocks/);
    expect([await page.textContent('#pull-2'), await fits()]).toEqual([title, 360]);
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(
      'rgb(17, 19, 23)',
    );

    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
    await page.waitForURL(`${url}/1`, { waitUntil: 'networkidle' });
    expect(await card(ids.bug).locator('.meant .hljs-keyword').textContent()).toBe('const');
    expect(await fits()).toBe(360);

    await card(ids.bug).focus();
    await keyboard.press('r');
    await page.locator('[name=reply]:focus').fill(`It is **real**. ${world.token}`);
    await keyboard.press('Control+Enter');
    await sees('.exchange strong', 'real');
    expect(world.github.writes().at(-1)).toMatchObject({
      route: expect.stringContaining('replies'),
      login: 'maintainer',
      body: { body: 'It is **real**. ***' },
    });

    await keyboard.press('Control+Enter');
    await page.waitForSelector('dialog[open]');
    await page.locator('[name=event]:checked').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'Control+Enter']) await keyboard.press(key);
    await sees('#bar', 'Posted to');
    expect(pull.reviews.at(-1)).toMatchObject({ author: 'maintainer', state: 'CHANGES_REQUESTED' });

    await page.getByRole('link', { name: 'All pull requests' }).press('Enter');
    await sees('[data-pull="1"]', 'Open posted draft');
    desk.take();
    await page.getByRole('button', { name: 'Draft again' }).press('Enter');
    await page.waitForURL(`${url}/1`, { waitUntil: 'networkidle' });
    await sees('#send', 'Post the summary');
    expect(complaints).toEqual([]);

    await page.goto(url);
    world.github.inject('GET /pulls/{n}', faults.status(404));
    await page.click('[data-pull="2"] button');
    await sees('[data-pull="2"] .problem', '#2');
    expect(desk.requests).toEqual([]);
  });

  test('with no token, or no pull request, the board can be read and says why it cannot post', async () => {
    const draft = await aDraft();
    const board = await open((await startBoard(draft, { env: { GITHUB_TOKEN: undefined } })).url);
    await board.sees('#notices', 'GITHUB_TOKEN');
    await board.press(draft.ids.bug, 'Drop');
    await board.sees('#bar', '1 withheld');

    const record = draft.record();
    Object.assign(record.provenance, { repository: null, pullRequest: null, serverUrl: null });
    writeFileSync(join(draft.folder, 'record.json'), JSON.stringify(record));
    await board.page.reload();
    await board.sees('#notices', 'not a pull request');
    expect(await board.page.isDisabled('#send')).toBe(true);
    expect(await board.page.locator('.card').count()).toBe(3);
  });
});
