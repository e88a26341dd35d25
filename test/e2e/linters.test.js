import { afterEach, expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../../src/util/hash.js';
import { aWorld, BUG, endWorlds, lines } from '../support/world.js';

afterEach(endWorlds);

const result = (startLine, level) => ({
  ruleId: `rule-${startLine}`,
  level,
  message: { text: `Trouble on ${startLine}` },
  locations: [{ physicalLocation: { artifactLocation: { uri: 'a.js' }, region: { startLine } } }],
});
const report = (...results) =>
  JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results }] });
const reviewers = { lint: { sarif: 'lint.sarif' } };

function withReport(world, text) {
  const workspace = world.pull.checkout();
  writeFileSync(join(workspace, 'lint.sarif'), text);
  return { workspace };
}

test('a report sits on the panel, is remembered for its code, and is needed again for new code', async () => {
  const world = await aWorld({ reviewers });
  const run = await world.label(
    withReport(world, report(result(10, 'error'), result(50, 'error'))),
  );
  expect(run.record.seats).toMatchObject([{ outcome: 'answered', findings: 1, older: 1 }]);
  expect(world.pull.threads).toMatchObject([{ line: 10 }]);
  const output = JSON.parse(
    readFileSync(join(dirname(run.outputs.record), 'findings.sarif'), 'utf8'),
  );
  expect(output.runs[0].results).toMatchObject([{ level: 'error' }]);

  // A comment starts no lint job.
  await world.comment(`/review dismiss ${run.record.findings[0].id} the rule is wrong here`);
  expect(world.state()).toBe('success');

  world.pull.push({ 'a.js': lines(60, { 10: BUG, 20: 'more' }) });
  const { record } = await world.pushed();
  expect([record.seats[0].reason, world.state()]).toEqual(['missing-report', 'error']);
});

test('a result that the tool no longer reports is fixed', async () => {
  const world = await aWorld({ reviewers });
  await world.label(withReport(world, report(result(10, 'error'))));
  world.pull.push({ 'a.js': lines(60, { 9: 'guard();', 10: BUG }) });
  const { record } = await world.pushed(withReport(world, report()));
  expect([record.findings[0].ruling, world.state()]).toEqual(['fixed', 'success']);
});

test.each([
  { how: 'committed', files: { 'lint.sarif': report() } },
  { how: 'linked', files: { 'clean.json': report(), 'lint.sarif': { symlink: 'clean.json' } } },
])('a clean report that the pull request $how could not answer', async ({ files }) => {
  const world = await aWorld({ reviewers, pull: { files } });
  const { record } = await world.label({ workspace: world.pull.checkout() });
  expect([record.seats[0].outcome, world.state()]).toEqual(['could-not-answer', 'error']);
});

test('a report that says its tool failed is not made good by an earlier one', async () => {
  const world = await aWorld({ reviewers });
  await world.label(withReport(world, report()));
  await world.comment('/review', 'writer', withReport(world, report().slice(0, -3)));
  expect(world.state()).toBe('error');
  await world.comment('/review');
  expect(world.state()).toBe('error');
});

test('results that the marker has no room for are not posted again as new', async () => {
  const names = ['a', 'b', 'c'];
  const world = await aWorld({
    reviewers: Object.fromEntries(names.map((name) => [name, { sarif: `${name}.sarif` }])),
    pull: { files: { 'b.js': lines(600) } },
  });
  const workspace = world.repo.emptyWorkspace();
  for (const [index, name] of names.entries()) {
    const results = Array.from({ length: 200 }, (_, n) => ({
      ...result(index * 200 + n + 1, 'warning'),
      message: { text: sha256(name + n) },
    }));
    writeFileSync(join(workspace, `${name}.sarif`), report(...results).replaceAll('a.js', 'b.js'));
  }
  await world.label({ workspace });
  await world.comment('/review', 'writer', { workspace });
  expect([world.pull.reviews.length, world.pull.threads.length]).toEqual([1, 25]);
});
