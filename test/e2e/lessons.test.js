import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { runCli } from '../support/cli.js';
import { crashes } from '../support/desk.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST, ruleAll } from '../support/world.js';

afterEach(endWorlds);

const LESSONS = '.github/rollcall-lessons.md';
const LESSON = 'Carts are never empty';
const FILE = `- \`a.js\`: ${LESSON}.\n- \`web/\`: Ids are strings.\n`;

/** A reviewer that always complains, and a validator that follows any lesson that it is given. */
const answer = (request) => {
  if (request.task === 'review') return [aBlocker({ title: `${request.seat} sees NaN` })];
  const lesson = request.lessons?.[0].id;
  const { rulings } = ruleAll(request, lesson ? 'reject' : 'admit');
  return { rulings: rulings.map((ruling) => ({ ...ruling, lesson })) };
};
const taught = (desk) =>
  desk.take().map(({ seat, prompt }) => `${seat} ${prompt.includes(LESSON)}`);

test('a lesson has no effect from the head, and sets a standing blocker aside once it is merged', async () => {
  const { desk, repo, pull, label, comment, state, summary } = await aWorld({
    panel: { validator: 'desk' },
  });
  desk.answer = answer;
  pull.push({ [LESSONS]: FILE });
  await label();
  expect([state(), ...taught(desk)]).toEqual(['failure', 'logic#1 false', 'validator#1 false']);

  repo.commit({ [LESSONS]: FILE });
  await comment('/review');
  expect(desk.requests.some(({ prompt }) => prompt.includes('Ids are strings'))).toBe(false);
  expect([state(), ...taught(desk)]).toEqual(['success', 'logic#1 true', 'validator#1 true']);
  expect(summary()).toContain(LESSON);
  expect(pull.threads[0].body).toContain(LESSON);

  repo.commit({ [LESSONS]: '' });
  await comment('/review');
  expect(state()).toBe('failure');
});

test("a lesson does not reach an organisation's reviewer, nor the ruling on its finding", async () => {
  const world = await aWorld({ panel: { validator: 'desk' }, files: { [LESSONS]: FILE } });
  const { desk, github } = world;
  const policy = {
    version: 1,
    providers: { desk: desk.provider },
    reviewers: { held: { provider: 'desk' } },
    always: ['held'],
  };
  const files = { [MANIFEST]: JSON.stringify(policy) };
  github.addRepository('acme/policy', { files, isPublic: true });
  desk.answer = answer;
  const { record } = await world.label({ inputs: { extends: 'acme/policy' } });
  expect(taught(desk).sort()).toEqual([
    'held#1 false',
    'logic#1 true',
    'validator#1 false',
    'validator#1 true',
  ]);
  expect(record.findings.map((f) => `${f.foundBy} ${f.ruling}`).sort()).toEqual([
    'held#1 admit',
    'logic#1 reject',
  ]);

  // Nor does a ruling under the lesson hold for it when it later makes the same claim.
  const next = world.repo.openPull({ files: { 'a.js': lines(60, { 10: BUG }), 'b.js': 'x\n' } });
  const review = () => world.run(next.labeled(), { inputs: { extends: 'acme/policy' } });
  desk.answer = (request) => (request.reviewer === 'held' ? crashes() : answer(request));
  await review();
  desk.answer = (request) => answer({ ...request, seat: 'logic#1' });
  await review();
  expect(next.status().state).toBe('failure');
});

test("a finding is dismissed, `learn` drafts the lesson, it is merged, and the next pull request's reviewers get it", async () => {
  const world = await aWorld({ panel: { validator: 'desk' } });
  const { desk, github, repo, pull } = world;
  desk.answer = answer;
  await world.label();
  await world.run(pull.replied(pull.threads[0], `/review dismiss ${LESSON}`));
  expect(world.state()).toBe('success');
  pull.merge();

  const cwd = repo.checkout();
  const cli = (...args) =>
    runCli(args, { cwd, env: { ...github.env, GITHUB_TOKEN: github.token } });
  const [tip, writes] = [repo.tip(), github.writes().length];
  const lesson = `- \`/a.js\`: Do not report “\`logic#1\` sees NaN”: ${LESSON}. ([#1](${pull.url}#discussion_r${pull.threads[0].id}))\n`;
  expect(await cli('learn')).toMatchObject({ code: 0, stdout: lesson });
  expect(await cli('learn')).toMatchObject({ code: 0, stdout: '' });
  const drafted = readFileSync(join(cwd, LESSONS), 'utf8');
  expect(drafted.split('\n- ')).toHaveLength(2);
  expect([repo.tip(), github.writes().length]).toEqual([tip, writes]);

  // The dismissal made a second summary, and no second review.
  expect(JSON.parse((await cli('stats', '--format', 'json')).stdout)).toMatchObject({
    verdicts: { pass: 1, fail: 0 },
    findings: { dismissed: 1 },
    time: { reviews: 1, medianMs: expect.any(Number) },
    reviewers: [
      { name: 'logic', pullRequests: 1, dismissed: 1 },
      { name: 'validator', pullRequests: 1 },
    ],
  });

  repo.commit({ [LESSONS]: drafted });
  desk.take();
  const next = repo.openPull({ files: { 'a.js': lines(60, { 10: BUG }) } });
  await world.run(next.labeled());
  expect([next.status().state, ...taught(desk)]).toEqual([
    'success',
    'logic#1 true',
    'validator#1 true',
  ]);
});
