import { cpSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { aDraft, CHANGED, CLAIMS, FIX, LEAK } from '../support/draft.js';
import { faults } from '../support/github/index.js';
import { BUG, endWorlds, lines } from '../support/world.js';

afterEach(endWorlds);

const POST = 'POST /pulls/{n}/reviews';
const post = (draft, args = ['--yes'], more = {}) =>
  draft.cli(['post', draft.folder, ...args], more);
const previewed = (stdout) =>
  stdout
    .split(/^──── .* ────\n/m)
    .slice(1)
    .map((part) => part.slice(0, -2));
const placements = (draft) => draft.record().findings.map((f) => [f.placement, f.refusal]);
const positions = ({ pull }) => pull.threads.map(({ path, line }) => `${path}:${line}`);

test('only yes posts, what is posted is the preview, and it is posted once', async () => {
  const draft = await aDraft();
  const copy = `${draft.folder}-copy`;
  cpSync(draft.folder, copy, { recursive: true });
  for (const stdin of ['', 'no\n', 'yes please\n']) {
    expect(await post(draft, [], { stdin })).toMatchObject({ code: 1 });
  }
  expect(draft.github.writes()).toEqual([]);

  const { code, stdout, stderr } = await post(draft, [], { stdin: 'yes\n' });
  expect(code).toBe(0);
  expect(stderr).toContain('Post the summary and 2 inline comments to acme/widgets#1?');
  expect(draft.sent()).toEqual(previewed(stdout));
  expect(draft.sent()[0].match(/<!-- rollcall:\w+/g)).toEqual(['<!-- rollcall:draft']);
  expect(positions(draft)).toEqual(['a.js:10', 'a.js:30']);

  expect(draft.sent().join()).not.toContain('/review');

  const env = { GITHUB_TOKEN: draft.github.issueToken({ login: 'writer' }) };
  for (const folder of [draft.folder, copy]) {
    const again = await draft.cli(['post', folder, '--yes', '--only', draft.ids.leak], { env });
    expect(again).toMatchObject({ code: 0, stderr: expect.stringContaining('already there') });
  }
  expect(draft.github.writes().map(({ route }) => route)).toEqual([POST]);
  expect(readdirSync(draft.temp)).toEqual([]);
});

test('a second command cannot post while the first is, and the action repeats no thread', async () => {
  const draft = await aDraft();
  // So old a lock was left by a command that was killed.
  mkdirSync(join(draft.folder, '.posting'));
  utimesSync(join(draft.folder, '.posting'), 0, 0);
  let second;
  draft.github.on(POST, async () => void (second = await post(draft)));
  expect(await post(draft)).toMatchObject({ code: 0 });
  expect(second).toMatchObject({ code: 3, stderr: expect.stringContaining('Another command') });
  expect(draft.pull.reviews).toHaveLength(1);

  await draft.label();
  expect([draft.state(), positions(draft)]).toEqual(['failure', ['a.js:10', 'a.js:30']]);
});

test('a finding that was dismissed after the draft was made is posted as dismissed', async () => {
  const draft = await aDraft();
  await draft.label();
  await draft.comment(`/review dismiss ${draft.ids.bug} intended`);
  await post(draft);
  expect(draft.pull.reviews.at(-1).body).toMatch(
    /^## Rollcall: pass[^]*intended[^]*rollcall:draft/,
  );
});

test('a pruned finding is counted, is never sent, and still decides the verdict', async () => {
  const draft = await aDraft();
  const before = draft.read('record.json');
  const unknown = await post(draft, ['--yes', '--only', `${draft.ids.leak},00000000`]);
  expect(unknown).toMatchObject({ code: 3, stderr: expect.stringContaining('"00000000"') });
  expect(draft.read('record.json')).toBe(before);
  expect(draft.github.writes()).toEqual([]);

  await post(draft, ['--yes', '--only', draft.ids.leak]);
  const text = draft.sent().join('\n');
  expect(text).toContain('## Rollcall: fail');
  expect(text).toContain('withheld 2 findings');
  for (const words of [CLAIMS.bug.title, CLAIMS.bug.body, FIX, CLAIMS.nit.title]) {
    expect(text).not.toContain(words);
  }
  expect(placements(draft).map(([where]) => where)).toEqual(['withheld', 'inline', 'withheld']);
  expect(draft.record().findings[0].sources[0].body).toBe(CLAIMS.bug.body);
  expect(await draft.cli(['verify', draft.folder])).toMatchObject({ code: 0 });
});

test('--only "" is the summary alone, not everything', async () => {
  const draft = await aDraft();
  await post(draft, ['--yes', '--only', '']);
  expect(draft.sent()).toEqual([expect.stringContaining('withheld 3 findings')]);
});

test('after a push, comments follow their code and links stay on the commit that was read', async () => {
  const unquoted = { ...CLAIMS.leak, startLine: 12, endLine: 12, quote: '', title: 'Is untested' };
  const draft = await aDraft({ claims: { ...CLAIMS, unquoted: { ...unquoted, body: 'None.' } } });
  const read = draft.pull.head;
  draft.pull.push({ 'a.js': null, 'b.js': `// one\n// two\n${lines(60, { 10: BUG })}` });

  const { stdout, stderr } = await post(draft);
  const [summary, comment] = draft.sent();
  expect(stderr).toContain('The head has since moved');
  expect(draft.sent()).toEqual(previewed(stdout));
  expect(draft.pull.reviews[0].commit_id).toBe(draft.pull.head);
  expect(positions(draft)).toEqual(['b.js:12', 'b.js:14']);
  expect(comment).toContain('```suggestion');
  expect(summary).toContain(`This review read \`${read.slice(0, 7)}\``);
  expect(summary).toContain(`/blob/${read}/a.js#L10)`);
  expect(summary).not.toContain(`/blob/${draft.pull.head}`);
  expect(placements(draft)).toEqual([
    ['inline', null],
    ['inline', null],
    ['summary', 'quote-not-found'],
    ['summary', null],
  ]);
});

test('after a push, a changed line gets no one-click suggestion and a copied one no comment', async () => {
  const draft = await aDraft();
  draft.pull.push({ 'a.js': lines(60, { 10: `${BUG} audit();`, 20: LEAK, 40: LEAK }) });
  await post(draft);
  expect(positions(draft)).toEqual(['a.js:10']);
  expect(draft.sent()[1]).toContain('to apply by hand');
});

test('a base that has moved is named, and costs no comment', async () => {
  const draft = await aDraft();
  draft.repo.commit({ 'other.txt': 'New.\n' });
  const { stderr } = await post(draft);
  expect(stderr).toContain('The base, `main`, has moved');
  expect(draft.sent()[0]).toContain('The base, `main`, has moved');
  expect(positions(draft)).toEqual(['a.js:10', 'a.js:30']);
});

test('a push between the preview and the yes gives a new preview and a new question', async () => {
  const draft = await aDraft();
  const run = draft.startCli(['post', draft.folder], { stdin: null });
  await run.waitFor('[y/N]');
  draft.pull.push({ 'a.js': `// one\n${CHANGED}` });
  run.child.stdin.write('yes\n');
  await run.waitFor(/no longer holds[^]*\[y\/N\]/);
  expect(draft.pull.reviews).toEqual([]);

  run.child.stdin.write('y\n');
  const { code, stdout } = await run.done;
  expect(code).toBe(0);
  expect(draft.sent()).toEqual(previewed(stdout).slice(3));
  expect(positions(draft)).toEqual(['a.js:11', 'a.js:31']);
});

test('--yes does not cover a review that changed after its preview', async () => {
  const draft = await aDraft();
  const push = () => draft.pull.push({ 'a.js': `// one\n${CHANGED}` });
  draft.github.on('GET /pulls/{n}', push, { skip: 2 });
  expect(await post(draft)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no longer'),
  });
  expect(draft.github.writes()).toEqual([]);
});

test.each([
  ['a 422', faults.unprocessable(), []],
  [
    'a post that was stored in part',
    faults.stored(faults.status(502), { comments: 1 }),
    ['a.js:10'],
  ],
])('after %s there is one review, and no finding is lost', async (_, fault, kept) => {
  const draft = await aDraft();
  draft.github.inject(POST, fault);
  const { code, stderr } = await post(draft);
  expect(code).toBe(0);
  expect(stderr).toContain('GitHub did not take');
  expect(positions(draft)).toEqual(kept);
  expect(draft.sent()[0]).toContain(CLAIMS.leak.body);
  expect(placements(draft)[1]).toEqual(['summary', 'rejected-by-github']);
});

test("the action's draft can be posted, and a finding with a thread gets no second one", async () => {
  const draft = await aDraft();
  const { outputs } = await draft.label({ inputs: { post: false } });
  await post(draft, ['--yes', '--only', draft.ids.bug]);
  expect(await draft.cli(['post', dirname(outputs.record), '--yes'])).toMatchObject({ code: 0 });
  expect(positions(draft)).toEqual(['a.js:10', 'a.js:30']);
  expect(draft.pull.reviews[1].body).toMatch(/empty cart <sub>\[thread]/);
  expect(draft.repo.statuses).toEqual([]);
});

test('what cannot be posted says why, and nothing is written', async () => {
  const draft = await aDraft();
  const record = draft.record();
  const refused = async (words, fields, provenance) => {
    const changed = { ...record, ...fields, provenance: { ...record.provenance, ...provenance } };
    writeFileSync(join(draft.folder, 'record.json'), JSON.stringify(changed));
    expect(await post(draft)).toMatchObject({ code: 3, stderr: expect.stringContaining(words) });
  };
  await refused('no usable record.json', { seats: 'none' });
  await refused('not a pull request', {}, { pullRequest: null });
  await refused('only shard 1/2', {}, { shard: '1/2' });
  await refused('has been altered', { verdict: 'pass' });
  await refused('set GITHUB_SERVER_URL', {}, { serverUrl: `${draft.github.serverUrl}/other` });
  draft.pull.close();
  await refused('is closed');
  writeFileSync(join(draft.folder, 'decisions.json'), '{');
  await refused('decisions.json');
  expect(draft.github.writes()).toEqual([]);
});
