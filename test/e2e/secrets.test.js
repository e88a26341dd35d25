// Nothing that is sent or written holds a secret, and what is offered or dismissed is what was meant.
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { stringify } from 'yaml';
import { planter, url } from '../secrets/planted.js';
import { runCli } from '../support/cli.js';
import { startDesk } from '../support/desk.js';
import { startModel } from '../support/model/server.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';
import { fileOf } from '../support/reviewers.js';
import { aBlocker, aWorld, endWorlds, lines, MANIFEST, ruleAll } from '../support/world.js';

const toStop = [];
afterEach(() => Promise.all([endWorlds(), ...toStop.splice(0).map((stop) => stop())]));
afterAll(removeFolders);

/** Every name and every file under a folder. */
const allIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => [
      path,
      statSync(join(folder, path)).isFile() && readFileSync(join(folder, path)),
    ])
    .join('\n');

const unpacked = (body) =>
  brotliDecompressSync(Buffer.from(/ ([\w+/=]{100,}) -->\s*$/.exec(body)[1], 'base64')).toString();

test('B1, B2, B3: planted secrets are in no request, copy, log, record or post', async () => {
  const plant = planter('whole run');
  const [old, added, removed] = ['old', 'new', 'gone'].map(plant.files);
  const [named, key] = [plant.noise(14), plant.key()];
  const connects = (timeout) => `connect("${url(named)}", ${timeout});`;
  const keyFile = (last) => `${[...key, last].join('\n')}\n`;
  const repeated = plant.noise(20);

  const calls = [
    ...Object.keys(old)
      .slice(0, -1)
      .map((path) => ['read', { path }]),
    ['read', { path: 'gone/.env', side: 'base' }],
    ['search', { text: '.', regex: true, folder: 'old' }],
    ['references', { name: 'use' }],
    ['list', { folder: 'old' }],
    ['log', { path: '' }],
    ['blame', { path: 'new/.env' }],
  ].map(([name, input]) => ({ name, input }));
  const witness = {
    kind: 'trace',
    subject: 'x',
    detail: 'y',
    anchors: [{ path: 'old/.env', line: 2 }],
  };
  const tells = aBlocker({
    ...{ path: 'new/app.yml', startLine: 1, quote: '', side: 'head', category: 'leak', witness },
    ...{
      title: 'Shares a password',
      body: `They are ${old['old/.env'].replace(/^.*?=/gm, '')} and ${plant.token()}.`,
    },
  });
  const model = await startModel(({ toolResults }) =>
    toolResults.length > 0 ? { answer: { findings: [tells], good: [] } } : { toolCalls: calls },
  );
  toStop.push(model.close);

  const world = await aWorld({
    reviewers: {
      model: { provider: 'model' },
      command: {},
      secrets: { check: 'secrets' },
      lint: { sarif: 'lint.sarif' },
    },
    panel: { validator: 'desk' },
    manifest: {
      providers: {
        model: { type: 'openai-compatible', model: 'm', 'base-url': model.baseUrl('openai') },
      },
    },
    files: {
      ...{ ...old, ...removed, 'db.js': `${connects(5)}\n`, 'b.pem': keyFile('a') },
      ...{ 'a-first.txt': `${repeated}\n`, 'z-last.env': `API_KEY=${repeated}\n` },
    },
    pull: {
      title: `Use ${plant.token()}`,
      body: `${'x'.repeat(7970)} ${plant.token()}`,
      files: {
        ...added,
        ...Object.fromEntries(Object.keys(removed).map((path) => [path, null])),
        ...{ 'db.js': `${connects(0)}\n`, 'b.pem': keyFile('b') },
      },
    },
  });
  const { desk, pull, github } = world;
  pull.push({ 'c.js': 'start();\n' }, { message: `Rotate ${plant.token()}` });

  const copies = [];
  desk.answer = (request) => {
    if (request.task === 'rule') return ruleAll(request);
    copies.push(allIn(request.root));
    const quote = fileOf(request, 'db.js').trim();
    const path = request.files.find((name) => /^new.*\.txt$/.test(name));
    return copies.length > 1
      ? []
      : [
          aBlocker({ path: 'db.js', startLine: 7, quote, suggestion: quote.replace('0)', '5)') }),
          aBlocker({ path, startLine: 1, quote: 'a note', title: 'Is only a note' }),
        ];
  };
  const workspace = world.repo.emptyWorkspace();
  const physicalLocation = { artifactLocation: { uri: 'new/.env' }, region: { startLine: 2 } };
  const message = { text: `Found ${added['new/.env'].split('\n')[1]} and ${plant.token()}` };
  const results = [{ ruleId: 'leak', level: 'error', message, locations: [{ physicalLocation }] }];
  const runs = [{ tool: { driver: { name: 'lint' } }, results }];
  writeFileSync(join(workspace, 'lint.sarif'), JSON.stringify({ version: '2.1.0', runs }));

  const first = await world.label({ workspace });
  pull.push({ 'db.js': `// Connects.\n${connects(0)}\n`, 'new/.env': `${added['new/.env']}A=1\n` });
  const second = await world.pushed({ workspace });

  const summaries = pull.reviews.filter(({ body }) => body.startsWith('## Rollcall'));
  const posts = github.requests.filter(({ method }) => method !== 'GET');
  const places = {
    model: model.requests.map(({ raw }) => raw),
    command: desk.requests.map(({ text, diff }) => text + diff),
    copies,
    logs: [first, second].map(({ log, summary }) => log + summary),
    records: [first, second].map(({ outputs }) => allIn(dirname(outputs.record))),
    posts: posts.map(({ body }) => JSON.stringify(body)),
    markers: summaries.map(({ body }) => unpacked(body)),
  };
  for (const [place, texts] of Object.entries(places)) {
    expect([place, texts.length > 0, plant.leaksIn(texts.join('\n'))]).toEqual([place, true, []]);
  }
  expect(places.posts.join()).toContain('Shares a password');
  expect(model.requests[1].toolResults.join()).toMatch(/DB_PASSWORD=MASKED[^]*Rotate \S*MASKED/);
  expect(plant.leaksIn(JSON.stringify([old, added])).length).toBeGreaterThan(40);

  // A masked line is found, anchored and followed, and so is a file with a masked name.
  const byTitle = ({ record }, title) => record.findings.filter((each) => each.title === title);
  expect(byTitle(first, aBlocker().title)).toMatchObject([
    { startLine: 1, placement: 'inline', suggestion: null },
  ]);
  expect(byTitle(second, aBlocker().title)).toMatchObject([{ startLine: 2, ruling: 'admit' }]);
  expect(byTitle(second, 'Is only a note')).toMatchObject([
    { ruling: 'admit', placement: 'summary', tracking: { gone: false } },
  ]);
  expect(places.posts.join()).not.toContain('```suggestion');
  const flagged = first.record.findings.find(
    (f) => f.category === 'secret' && f.path === 'new/.env',
  );
  expect(flagged.excerpt.map(({ line }) => line)).toEqual([1]);
});

test('B2: an untracked .env.local is masked, and a command still starts in the real base', async () => {
  const [plant, desk] = [planter('local'), await startDesk()];
  toStop.push(desk.stop);
  const setting = `PASSWORD=${plant.wordy()}`;
  const { command } = desk.provider;
  const repository = aRepository({
    'review.sh': `${setting}\n[ \${#PASSWORD} -lt 14 ] && exec ${command.join(' ')}\n`,
    [MANIFEST]: stringify({
      version: 1,
      providers: { desk: { type: 'command', command: ['bash', 'review.sh'] } },
      reviewers: { logic: { provider: 'desk' } },
      panels: { main: { reviewers: ['secrets', 'logic'] } },
    }),
  });
  const { 'x/.env': env, ...files } = plant.files('x');
  repository.write({ '.env.local': env, ...files });
  let copy;
  desk.answer = ({ root }) => ((copy = allIn(root)), []);
  const out = join(aFolder(), 'out');
  const { code, log } = await runCli(['review', '--base', 'main', '--out', out], {
    cwd: repository.root,
    env: gitEnv,
  });
  const [{ text, diff }] = desk.requests;
  expect([code, plant.leaksIn([log, text, diff, copy, allIn(out)].join())]).toEqual([1, []]);
  expect(diff).toContain('+DB_PASSWORD=MASKED');
});

test('B6, B10, B14, B15: UTF-16 rules are read, a click is right, and a dismissal covers one conflict', async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le');
  const conflict = (side) => `${'<'.repeat(7)} HEAD\n${side}\n=======\nb\n${'>'.repeat(7)} main\n`;
  // Past a few conflicts, a file's last finding stands for all the rest.
  const fixtures = {
    'one.txt': conflict('a') + lines(20),
    'docs/many.txt': conflict('a').repeat(6),
  };
  const world = await aWorld({
    reviewers: { logic: { prompt: 'lens.md' }, conflicts: { check: 'conflict-markers' } },
    manifest: { ignore: ['docs/**'] },
    files: { 'lens.md': utf16('Prüfe die Division.'), 'CONTRIBUTING.md': utf16('Größe zählt.') },
    pull: {
      files: {
        'a.py': 'def mean(xs):\n    return sum(xs) / n\n',
        'b.py': Buffer.from('name = "\x93\xfa\x96\x7b" + n\n', 'latin1'),
        ...fixtures,
      },
    },
  });
  const { desk, pull } = world;
  const suggests = (path, startLine, quote) =>
    aBlocker({ path, startLine, quote, severity: 'amber', suggestion: quote.replace(/n$/, 'm') });
  desk.answer = (request) => [
    suggests('a.py', 2, 'return sum(xs) / n'),
    suggests('b.py', 1, fileOf(request, 'b.py').trim()),
  ];
  const { record } = await world.label();
  for (const rule of ['Prüfe die Division.', 'Größe zählt.']) {
    expect(desk.requests[0].prompt).toContain(rule);
  }
  const commentOn = (file) => pull.threads.find(({ path }) => path === file).body;
  expect(commentOn('a.py')).toContain('```suggestion\n    return sum(xs) / m\n```');
  expect(commentOn('b.py')).not.toContain('```suggestion');

  const ids = record.findings.filter(({ origin }) => origin === 'tool').map(({ id }) => id);
  await world.comment(`/review dismiss ${ids.join(' ')} these are fixtures`);
  expect(world.state()).toBe('success');
  pull.push(
    Object.fromEntries(
      Object.entries(fixtures).map(([path, text]) => [path, text + conflict('real')]),
    ),
  );
  const { findings } = (await world.pushed()).record;
  const blockers = findings.filter(({ severity, dismissed }) => severity === 'red' && !dismissed);
  expect(blockers.map(({ path, endLine }) => `${path}:${endLine}`).sort()).toEqual([
    'docs/many.txt:35',
    'one.txt:30',
  ]);
  expect(world.state()).toBe('failure');
});
