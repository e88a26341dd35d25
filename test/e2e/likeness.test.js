// Likeness never hides a claim, and never moves one to other code.
import { afterEach, expect, test } from '@jest/globals';
import { aDraft } from '../support/draft.js';
import { spot } from '../support/reviewers.js';
import { aWorld, endWorlds, lines } from '../support/world.js';

afterEach(endWorlds);

const missing = (what, quote) => ({
  ...{ quote, severity: 'red', title: `Missing ${what} check` },
  body: `The handler uses the account from the request without a ${what} check before it is saved.`,
});

test('A4: like claims about one line stay two, and a dismissal covers only the one that it named', async () => {
  const [SAVE, DROP] = ['save(request.account);', 'drop(request.account);'];
  const world = await aWorld({ pull: { files: { 'a.js': lines(60, { 10: SAVE, 40: DROP }) } } });
  const { desk, pull } = world;
  const says = (claims) => (request) => claims.flatMap((claim) => spot(request, claim));
  desk.answer = says([missing('null', SAVE), missing('permission', SAVE), missing('null', DROP)]);
  const { findings } = (await world.label()).record;
  expect(findings.map(({ startLine, title }) => `${startLine} ${title}`).sort()).toEqual([
    '10 Missing null check',
    '10 Missing permission check',
    '40 Missing null check',
  ]);
  const atSave = pull.threads.filter(({ line }) => line === 10).map(({ body }) => body);
  for (const what of ['null', 'permission']) expect(atSave.join()).toContain(`Missing ${what}`);

  for (const { id } of findings) pull.addComment(`/review dismiss ${id} the router sees to it`);
  desk.answer = says([missing('permission', DROP)]);
  pull.push({ 'a.js': lines(60, { 10: SAVE, 39: 'log(request);', 40: DROP }) });
  const { record } = await world.pushed();
  expect(record.findings.filter(({ dismissed }) => !dismissed)).toMatchObject([
    { startLine: 40, title: 'Missing permission check', ruling: 'admit' },
  ]);
  expect(world.state()).toBe('failure');
});

test('A5, A6: a fault is not filed under "has no test", and one claim in two wordings has one thread', async () => {
  const [OPEN, SUM] = ['export function open(path) {', 'total += price * 0.1;'];
  const code = { 10: OPEN, 40: SUM };
  const world = await aWorld({
    reviewers: ['coverage', 'logic'],
    pull: { files: { 'a.js': lines(60, code) } },
  });
  const untested = {
    ...{ quote: OPEN, severity: 'amber', title: '`open` has no test' },
    body: 'No test calls `open` with a path, such as a path with a space.',
  };
  const rejects = {
    ...{ quote: OPEN, severity: 'amber', title: '`open` rejects a path with a space' },
    body: 'A call of `open` with a path that has a space throws.',
  };
  const rounding = (word) => ({
    ...{ quote: SUM, severity: 'amber', title: `Floating point loses ${word}` },
    body: 'Adding a tenth of the price as a float drifts, so that the invoice is off by one.',
  });
  const says = (claims) => (request) =>
    claims[request.reviewer].flatMap((claim) => spot(request, claim));
  const threadsAt = (at) => world.pull.threads.filter(({ line }) => line === at);

  world.desk.answer = says({
    coverage: [untested, rounding('cents')],
    logic: [rejects, rounding('precision')],
  });
  const { record } = await world.label();
  expect(record.findings.map(({ title }) => title)).toContain(rejects.title);
  const shown = threadsAt(10).map(({ body }) => body);
  for (const words of ['rejects a path', 'has no test']) expect(shown.join()).toContain(words);
  expect(threadsAt(40)).toHaveLength(1);

  world.desk.answer = says({ coverage: [], logic: [rounding('money')] });
  world.pull.push({ 'a.js': lines(60, { ...code, 41: 'return total;' }) });
  await world.comment('/review full');
  expect(threadsAt(40)).toHaveLength(1);
});

test("A18: a draft's comment does not move to a copy of the line that it flagged", async () => {
  const [PARSE, SEND] = ['  return JSON.parse(text);', 'send(user.password);'];
  const functions = (first) =>
    `function load(text) {\n${first}\n}\n\n${lines(10)}\nfunction restore(text) {\n${PARSE}\n}\n`;
  const claim = (path, startLine, quote, title) => ({
    ...{ path, startLine, quote, title },
    ...{ severity: 'red', suggestion: 'safely();' },
  });
  const claims = {
    fixed: claim('b.js', 2, PARSE, 'Throws on an empty upload'),
    deleted: claim('c.js', 1, SEND, 'Sends the password'),
  };
  const draft = await aDraft({
    claims,
    files: { 'b.js': functions(PARSE), 'c.js': `${SEND}\n`, 'd.js': `start();\n${SEND}\n` },
  });
  draft.pull.push({ 'b.js': functions('  return parseOrNull(text);'), 'c.js': null });

  expect(await draft.cli(['post', draft.folder, '--yes'])).toMatchObject({ code: 0 });
  expect(draft.pull.threads.map(({ path, line }) => `${path}:${line}`)).toEqual([]);
  for (const { title } of Object.values(claims)) expect(draft.sent()[0]).toContain(title);
});
