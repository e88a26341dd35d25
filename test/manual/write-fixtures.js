// Has a released bundle write the fixtures that every later release must read.
//   ROLLCALL_TEST_DIST=DIST node test/manual/write-fixtures.js test/record/fixtures/NAME
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { aScene, CLAIMS, honest, SERVER } from '../record/scene.js';
import { flood } from '../support/reviewers.js';

const scene = await aScene();
const { github, desk, pulls, run, cli, draft } = scene;
const idOf = ({ findings }, name) => findings.find(({ title }) => title === CLAIMS[name].title).id;
const pick = (from, ...keys) => Object.fromEntries(keys.map((key) => [key, from[key]]));

function write(name, text) {
  const path = join(process.argv[2], name);
  mkdirSync(join(path, '..'), { recursive: true });
  const plain = text.replaceAll(github.serverUrl, SERVER);
  writeFileSync(path, plain, { flag: 'wx' });
}

function store(name) {
  const pull = pulls[name];
  const stored = {
    head: pull.head,
    reviews: pull.reviews.map((review) => ({
      ...pick(review, 'author', 'commit_id', 'minimized', 'body'),
      comments: review.comments.map((thread) => pick(thread, 'path', 'line', 'side', 'body')),
    })),
    comments: pull.comments.map((comment) => pick(comment, 'author', 'body')),
    statuses: pull.statusHistory().map((each) => pick(each, 'state', 'description', 'target_url')),
  };
  write(`${name}.json`, `${JSON.stringify(stored, null, 2)}\n`);
}

async function reviewed(pull) {
  const head = pull.head;
  pull.resetTo(scene.firstHead);
  const { record } = await run(pull.commented('/review'), { inputs: { post: false } });
  // Refused, since the finding is not on the pull request yet; and for want of a role.
  await run(pull.commented(`/review dismiss ${idOf(record, 'standing')} in advance`));
  await run(pull.commented('/review'));
  pull.addComment(`/review dismiss ${idOf(record, 'standing')} mine`, { author: 'reader' });
  await run(pull.commented(`/review dismiss ${idOf(record, 'dismissed')} the lock times out`));
  pull.resetTo(head);
  const { outputs } = await run(pull.commented('/review'));
  write('record.json', readFileSync(outputs.record, 'utf8'));
}

async function overridden(pull) {
  await run(pull.commented('/review'));
  await run(pull.commented('/review override the release is tonight', { author: 'admin' }));
}

async function flooded(pull) {
  desk.answer = (request) => flood(request, 'red');
  await run(pull.commented('/review pair'));
}

/** Leaves the draft as it was before posting, and the review that posting it made. */
async function drafted(pull) {
  await cli('review', '--pr', String(pull.number), '--out', draft).done;
  const read = (file) => readFileSync(join(draft, file), 'utf8');
  const record = JSON.parse(read('record.json'));
  const board = cli('board', draft);
  const [url] = await board.waitFor(/^http:\/\/127\.0\.0\.1:\d+\/\S+(?=\n)/m);
  const [, id] = /data-draft="(\w+)"/.exec(await (await fetch(url)).text());
  const headers = { origin: new URL(url).origin, 'content-type': 'application/json' };
  for (const act of [
    { act: 'drop', id: idOf(record, 'gone') },
    { act: 'save', id: idOf(record, 'standing'), edit: { title: 'An empty cart has no mean' } },
  ]) {
    await fetch(url, { method: 'POST', headers, body: JSON.stringify({ draft: id, ...act }) });
  }
  board.kill('SIGTERM');
  await board.done;
  for (const file of ['record.json', 'decisions.json']) write(`draft/${file}`, read(file));
  await cli('post', draft, '--yes').done;
}

try {
  for (const [name, play] of Object.entries({ reviewed, overridden, flooded, drafted })) {
    desk.answer = honest;
    await play(pulls[name]);
    store(name);
  }
} finally {
  await scene.stop();
}
