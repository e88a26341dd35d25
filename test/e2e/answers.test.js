// An answer is about a tree: what a seat is asked again, and when a blocker may fall.
import { afterEach, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { crashes } from '../support/desk.js';
import { startModel } from '../support/model/server.js';
import { fileOf, flood, FLOODERS, spot } from '../support/reviewers.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST, ruleAll } from '../support/world.js';

const models = [];
afterEach(() => Promise.all([endWorlds(), ...models.splice(0).map((model) => model.close())]));

const red = (title, quote) => ({ severity: 'red', title, quote });

test('A1, A17: a ruling lapses with the code that it read, and is shown as it was until it is made again', async () => {
  const QUERY = 'db.query(`select * from t where id = ${id}`);';
  const GUARDED = 'assertInteger(id);\n';
  const world = await aWorld({
    panel: { validator: 'desk' },
    files: { 'guard.js': GUARDED },
    pull: { files: { 'a.js': lines(60, { 10: QUERY }) } },
  });
  const { desk, pull } = world;
  const honest = (request) => {
    if (request.task !== 'rule') return spot(request, red('The id is injected', QUERY));
    const guard = fileOf(request, 'guard.js');
    return ruleAll(
      request,
      guard === GUARDED ? 'reject' : /Number/.test(guard) ? 'fixed' : 'admit',
    );
  };
  const after = async (run) => [(await run).record.findings.map((f) => f.ruling), world.state()];

  desk.answer = honest;
  expect(await after(world.label())).toEqual([['reject'], 'success']);

  desk.take();
  await world.comment('/review full');
  expect(world.called()).toEqual(['logic#1', 'validator#1']);

  pull.push({ 'guard.js': '// Nothing to check.\n' });
  desk.answer = (request) => (request.task === 'rule' ? crashes() : honest(request));
  expect(await after(world.pushed())).toEqual([['reject'], 'error']);

  desk.take();
  desk.answer = honest;
  expect(await after(world.comment('/review'))).toEqual([['admit'], 'failure']);
  expect(world.called()).toEqual(['validator#1']);

  pull.push({ 'guard.js': 'id = Number(id);\n' });
  expect(await after(world.pushed())).toEqual([['fixed'], 'success']);

  pull.push({ 'notes.txt': 'Unrelated.\n' });
  desk.answer = crashes;
  expect(await after(world.pushed())).toEqual([['fixed'], 'error']);

  pull.push({ 'guard.js': null });
  desk.answer = honest;
  expect(await after(world.pushed())).toEqual([['admit'], 'failure']);
  expect(pull.threads).toHaveLength(1);
});

test('A2: a file that leaves the change is asked about', async () => {
  const [CHECK, WIPE, ROUTE] = ['requireAdmin();', 'wipe(accounts);', 'route(handler);'];
  const world = await aWorld({
    files: { 'a.js': `${CHECK}\n${WIPE}\n`, 'router.js': `${ROUTE}\n` },
    pull: { files: { 'a.js': `${WIPE}\n`, 'router.js': `${CHECK}\n${ROUTE}\n` } },
  });
  world.desk.answer = (request) =>
    ['a.js', 'router.js'].some((path) => fileOf(request, path).includes(CHECK))
      ? []
      : spot(request, red('Anyone can wipe the accounts', WIPE), ['a.js']);
  await world.label();
  expect(world.state()).toBe('success');

  world.desk.take();
  world.pull.push({ 'router.js': `${ROUTE}\n` });
  await world.pushed();
  expect(world.desk.requests).toMatchObject([{ diff: expect.stringContaining(`-${CHECK}`) }]);
  expect(world.state()).toBe('failure');
});

test('A3, A20: a rebase is put to the seats that looked at what moved, or to all if it shares a name', async () => {
  const LOOKS = {
    reader: { name: 'read', input: { path: 'limits.txt', startLine: 1, endLine: 0 } },
    searcher: { name: 'search', input: { text: 'refund', folder: '' } },
  };
  const handler = ({ model, toolResults }) =>
    toolResults.length === 0
      ? { toolCalls: [LOOKS[model]] }
      : { answer: { findings: [], good: [] } };
  models.push(await startModel(handler), await startModel(handler));
  const type = 'openai-compatible';
  const served = (model) => ({ type, model, 'base-url': models[0].baseUrl(type) });
  const world = await aWorld({
    reviewers: {
      ...{ agent: {}, lister: {}, blind: {} },
      ...{ reader: { provider: 'reader' }, searcher: { provider: 'searcher' } },
    },
    manifest: { providers: { reader: served('reader'), searcher: served('searcher') } },
    files: { 'pay.js': 'export function charge(dollars) {}\n', 'limits.txt': 'Ten a day.\n' },
    pull: { files: { 'a.js': lines(60, { 10: 'charge(5);' }) } },
  });
  const { desk, pull, repo, settings } = world;
  desk.answer = (request) => ({
    findings: fileOf(request, 'pay.js').includes('cents')
      ? spot(request, red('Charges five cents', 'charge(5);'), ['a.js'])
      : [],
    read: { agent: undefined, lister: ['limits.txt'], blind: [] }[request.reviewer],
  });
  const askedIn = async (run) => {
    await run;
    const served = models.flatMap(({ requests }) => requests.splice(0).map(({ model }) => model));
    return [...new Set([...desk.take().map(({ reviewer }) => reviewer), ...served])].sort();
  };
  const rebasedOn = (files) => (repo.commit(files), pull.rebase(), askedIn(world.pushed()));
  const everyone = ['agent', 'blind', 'lister', 'reader', 'searcher'];

  expect(await askedIn(world.label())).toEqual(everyone);

  // A command that does not say what it read has read everything.
  expect(await rebasedOn({ 'logo.js': 'export const colour = 1;\n' })).toEqual(['agent']);
  expect(await rebasedOn({ 'limits.txt': 'Two a day.\n', 'faq.txt': 'No refund.\n' })).toEqual(
    everyone.filter((name) => name !== 'blind'),
  );

  // The base's rules change, while the head stays where it is.
  settings.providers.reader['base-url'] = models[1].baseUrl(type);
  repo.commit({ [MANIFEST]: stringify(settings) });
  expect(await askedIn(world.comment('/review'))).toEqual(['reader']);
  expect(world.state()).toBe('success');

  expect(await rebasedOn({ 'pay.js': 'export function charge(cents) {}\n' })).toEqual(everyone);
  expect(world.state()).toBe('failure');
});

test('A3: a rebase brings in a caller of what the change removes', async () => {
  const [KEPT, REMOVED] = ['export function pay() {}\n', 'export function legacyTotal() {}\n'];
  const world = await aWorld({
    files: { 'lib.js': KEPT + REMOVED },
    pull: { files: { 'lib.js': KEPT } },
  });
  world.desk.answer = (request) => ({
    findings: spot(request, red('Calls a function that is gone', 'legacyTotal();'), ['cart.js']),
    read: [],
  });
  await world.label();
  world.repo.commit({ 'cart.js': 'legacyTotal();\n' });
  world.pull.mergeBaseIn();
  await world.pushed();
  expect(world.state()).toBe('failure');
});

test("A7, A8: a blocker stands when its line moves to another file, or is reformatted outside its reviewer's paths", async () => {
  const EVAL = 'eval(request.body);';
  const shell = (mark) => `exec(${mark}rm -r ${mark} + folder);`;
  const world = await aWorld({
    reviewers: { logic: { paths: ['*.js'] } },
    manifest: { ignore: ['vendor/**'] },
    files: { 'b.js': 'start();\n' },
    pull: { files: { 'a.js': lines(60, { 10: EVAL }), 'tools/clean.js': `${shell("'")}\n` } },
  });
  const outside = (request) =>
    ["'", '"'].flatMap((mark) =>
      spot(request, red('The folder reaches a shell', shell(mark)), ['tools/clean.js']),
    );
  const standing = ({ record }) =>
    Object.fromEntries(record.findings.map(({ id, path, ruling }) => [id, `${ruling} ${path}`]));
  world.desk.answer = (request) => [
    ...spot(request, red('Runs what the caller sends', EVAL)),
    ...outside(request),
  ];
  const [moved, reformatted] = Object.keys(standing(await world.label()));

  world.desk.answer = outside;
  world.pull.push({ 'tools/clean.js': `${shell('"')}\n` });
  expect(standing(await world.pushed())[reformatted]).toBe('admit tools/clean.js');

  world.pull.push({ 'a.js': lines(60), 'b.js': `start();\n${EVAL}\n` });
  expect(standing(await world.pushed())).toEqual({
    [moved]: 'admit b.js',
    [reformatted]: 'admit tools/clean.js',
  });

  world.pull.push({ 'b.js': "require('./vendor/c.js');\n", 'vendor/c.js': `${EVAL}\n` });
  expect(standing(await world.pushed())[moved]).toBe('admit vendor/c.js');
  expect([world.state(), world.pull.threads.length]).toEqual(['failure', 2]);
});

test('eight small pushes send under a third of eight full reviews; once the old head is gone, all is read again', async () => {
  const names = Array.from({ length: 20 }, (_, n) => `f${n}.js`);
  const files = Object.fromEntries(names.map((name) => [name, lines(400)]));
  const world = await aWorld({ pull: { files } });
  const { desk, pull, repo } = world;
  const sent = () =>
    desk.take().reduce((sum, { text, diff }) => sum + text.length + diff.length, 0);
  await world.label();
  const whole = sent();

  for (const name of names.slice(0, 8)) {
    files[name] = lines(400, { 5: `touch('${name}');` });
    pull.push({ [name]: files[name] });
    await world.pushed();
  }
  expect(desk.requests.map((request) => request.files)).toEqual(names.slice(0, 8).map((n) => [n]));
  expect(sent()).toBeLessThan((8 * whole) / 3);
  expect([world.state(), pull.reviews.length]).toEqual(['success', 1]);

  const replaced = pull.head;
  pull.forcePush({ ...files, 'f0.js': lines(400) });
  repo.forget(replaced);
  await world.pushed();
  expect(desk.requests.flatMap((request) => request.files).sort()).toEqual(names.sort());
  expect(world.state()).toBe('success');
});

test('a second look puts what it newly finds on old lines inline only if it blocks', async () => {
  const old = { 10: BUG, 20: 'const handle = open(path);' };
  const world = await aWorld({ pull: { files: { 'a.js': lines(60, old) } } });
  await world.label();

  const amber = (title, quote) => ({ severity: 'amber', title, quote });
  world.desk.answer = (request) => [
    aBlocker(),
    ...spot(request, amber('Never closes the handle', old[20])),
    ...spot(request, amber('Waits without a limit', 'await forever();')),
  ];
  world.pull.push({ 'a.js': lines(60, { ...old, 40: 'await forever();' }) });
  await world.pushed();
  const threads = () => world.pull.threads.map(({ line }) => line);
  expect(threads()).toEqual([10, 40]);
  expect(world.summary()).toContain('Never closes the handle');

  world.desk.take();
  await world.comment('/review');
  expect([world.called(), threads()]).toEqual([[], [10, 40]]);
});

test('A15: asking again about 300 amber findings asks nobody and posts nothing', async () => {
  const world = await aWorld({ reviewers: FLOODERS, pull: { files: { 'b.js': lines(300) } } });
  world.desk.answer = (request) => flood(request, 'amber');
  await world.label();
  world.desk.take();
  for (let again = 0; again < 2; again++) {
    await world.comment('/review');
    const { threads, reviews } = world.pull;
    expect([world.called(), threads.length, reviews.length]).toEqual([[], 25, 1]);
    expect(world.state()).toBe('success');
  }
});

test('A16: 300 red findings block while any of their code stands, and pass once it has gone', async () => {
  const world = await aWorld({ reviewers: FLOODERS, pull: { files: { 'b.js': lines(300) } } });
  // With no threads to mark as fixed, the run need not pace its writes.
  world.pull.withoutPatch.add('b.js');
  world.desk.answer = (request) => flood(request, 'red');
  await world.label();

  world.desk.answer = () => [];
  world.pull.push({ 'b.js': 'const v300 = 300;\n' });
  await world.comment('/review full');
  expect(world.state()).not.toBe('success');

  world.pull.push({ 'b.js': 'fixed();\n' });
  await world.comment('/review full');
  expect(world.state()).toBe('success');
});
