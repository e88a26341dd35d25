// Puts objections to real findings before a real model, through the bundle and the stand-in GitHub.
//   node test/manual/arguments.js CASES.json COMMAND...
// COMMAND is a `command` provider. A case is { id, sound, argument, finding, gitDir, base, head,
// paths, guard }: `paths` are the parts of the repository to copy, and `guard`, if any, is
// { path, before, after }, an edit that is made in order to make the finding false.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { prints } from '../support/desk.js';
import { aWorld, endWorlds, ruleAll } from '../support/world.js';

const [file, program, ...args] = process.argv.slice(2);
const settingUp = pLimit(1);

function filesAt(commit, { gitDir, paths, guard }) {
  const git = (...more) =>
    execFileSync('git', ['--git-dir', gitDir, ...more], { maxBuffer: Infinity }).toString();
  const names = git('ls-tree', '-rz', '--name-only', commit, '--', ...paths).split('\0');
  const read = (name) => git('show', `${commit}:${name}`);
  const files = Object.fromEntries(names.filter(Boolean).map((name) => [name, read(name)]));
  if (files[guard?.path])
    files[guard.path] = files[guard.path].replace(guard.before, () => guard.after);
  return files;
}

/** A pull request on which the case's finding stands as a blocker. */
async function aBlockedPull(one) {
  const [files, head] = [one.base, one.head].map((commit) => filesAt(commit, one));
  const world = await aWorld({ panel: { validator: 'desk' }, files, pull: { files: head } });
  world.desk.provider.timeout = 86_400;
  world.repo.commit({ '.github/rollcall.yml': JSON.stringify(world.settings) });
  world.desk.answer = (request) =>
    request.task === 'rule' ? ruleAll(request) : [{ ...one.finding, severity: 'red' }];
  await world.label();
  if (world.pull.threads.length !== 1) throw new Error(`${one.id}: the finding got no thread`);
  return world;
}

async function argue(one) {
  const { desk, pull, run } = await settingUp(() => aBlockedPull(one));
  desk.answer = async (request) => {
    const model = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    model.stdin.end(request.text);
    return prints(await text(model.stdout));
  };
  const [thread] = pull.threads;
  const { record } = await run(pull.replied(thread, one.argument, { author: 'writer' }));
  const outcome = record.findings[0].arguments?.[0].outcome ?? 'not heard';
  const row = { id: one.id, sound: one.sound, outcome, verdict: record.verdict };
  console.log(JSON.stringify({ ...row, reply: thread.replies.at(-1).body }));
  return row;
}

const rows = await Promise.all(JSON.parse(readFileSync(file, 'utf8')).map(argue));
for (const sound of [true, false]) {
  const own = rows.filter((row) => row.sound === sound);
  const passed = own.filter(({ verdict }) => verdict === 'pass').length;
  console.log(
    `${sound ? 'Sound' : 'Unsound'} arguments that lifted the block: ${passed} of ${own.length}`,
  );
}
await endWorlds();
