// What a released bundle stored still counts. test/manual/write-fixtures.js had it write these.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { aScene, CLAIMS, honest, lineOf, SERVER } from '../record/scene.js';

let scene;
beforeEach(async () => void (scene = await aScene()));
afterEach(() => scene.stop());

const fixture = (name) =>
  readFileSync(new URL(`../record/fixtures/v1/scene/${name}`, import.meta.url), 'utf8').replaceAll(
    SERVER,
    scene.github.serverUrl,
  );

/** One of the scene's pull requests, as the released version left it. */
function restored(name) {
  const pull = scene.pulls[name];
  const { head, reviews, comments, statuses } = JSON.parse(fixture(`${name}.json`));
  expect(pull.head).toBe(head);
  for (const review of reviews) pull.addReview(review).minimized = review.minimized;
  for (const { body, author } of comments) pull.addComment(body, { author });
  for (const status of statuses) pull.repo.addStatus(head, status);
  return pull;
}

// Later than any run that wrote a fixture.
let lastRunId = 5000;
const run = (event) => scene.run(event, { runId: ++lastRunId });

function folderOf(files) {
  mkdirSync(scene.draft, { recursive: true });
  for (const [name, from] of Object.entries(files)) {
    writeFileSync(join(scene.draft, name), fixture(from));
  }
  return scene.draft;
}

test('findings keep their ids, rulings and threads; a dismissal stands, and a refused one does not', async () => {
  const pull = restored('reviewed');
  const standing = ({ findings }) =>
    Object.fromEntries(findings.map((f) => [f.title, [f.id, f.ruling, f.dismissed]]));
  const before = standing(JSON.parse(fixture('record.json')));
  expect(Object.values(CLAIMS).map(({ title }) => before[title].slice(1))).toEqual([
    ['admit', null],
    ['fixed', null],
    ['fixed', null],
    ['reject', null],
    ['admit', { by: 'writer', reason: 'the lock times out' }],
  ]);
  const threads = pull.threads.length;
  const after = async (event) => {
    expect(standing((await run(event)).record)).toMatchObject(before);
    expect([pull.status().state, pull.unfoldedReviews.length]).toEqual(['failure', 1]);
    expect(pull.threads).toHaveLength(threads);
  };

  // The reviewer keeps quiet, so all that is known comes from the marker.
  scene.desk.answer = (request) => (request.task === 'rule' ? honest(request) : []);
  await after(pull.commented('/review'));

  scene.desk.take();
  await after(pull.commented('/review'));
  expect(scene.desk.take()).toEqual([]);

  scene.desk.answer = honest;
  await after(pull.commented('/review full'));
});

test('an override stands, in a review and in the merge queue', async () => {
  const pull = restored('overridden');
  const queued = pull.queued();
  await run(queued);
  expect(pull.repo.status(queued.sha).state).toBe('success');

  scene.desk.answer = honest;
  const { record } = await run(pull.commented('/review'));
  expect(record.override).toMatchObject({ by: 'admin', reason: 'the release is tonight' });
  expect([pull.status().state, pull.threads.length]).toEqual(['success', 1]);
});

test('blockers that a marker had no room for forbid a pass until their code has gone', async () => {
  const pull = restored('flooded');
  pull.push({ 'b.js': 'const v300 = 300;\n' });
  await run(pull.commented('/review pair'));
  expect(pull.status().state).not.toBe('success');

  pull.push({ 'b.js': 'fixed();\n' });
  await run(pull.commented('/review pair full'));
  expect(pull.status().state).toBe('success');
});

test('a record verifies', async () => {
  const folder = folderOf({ 'record.json': 'record.json' });
  expect(await scene.cli('verify', folder).done).toMatchObject({ code: 0, stderr: '' });
});

const DRAFT = { 'record.json': 'draft/record.json', 'decisions.json': 'draft/decisions.json' };
const post = async () =>
  expect(await scene.cli('post', folderOf(DRAFT), '--yes').done).toMatchObject({ code: 0 });

test('a draft posts with its edit and without what was dropped, once', async () => {
  const pull = scene.pulls.drafted;
  await post();
  expect(await scene.cli('verify', scene.draft).done).toMatchObject({ code: 0 });
  await post();
  expect(pull.reviews).toHaveLength(1);
  expect(pull.threads).toMatchObject([
    { line: lineOf('standing'), body: expect.stringContaining('An empty cart has no mean') },
    { line: lineOf('dismissed') },
  ]);
  expect(pull.reviews[0].body).not.toContain(CLAIMS.gone.title);
});

test('a draft that the released version posted is not posted again, nor are its threads by the action', async () => {
  const pull = restored('drafted');
  await post();
  expect(scene.github.writes()).toEqual([]);

  scene.desk.answer = honest;
  await run(pull.commented('/review'));
  expect(pull.threads.map(({ line }) => line)).toEqual(
    ['standing', 'dismissed', 'gone'].map(lineOf),
  );
});
