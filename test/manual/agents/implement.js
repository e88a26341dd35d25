// The part of `run.js --implement` that runs inside the network namespace: `init --agents` and
// `implement --open` with the real Claude Code and Codex, started as the skill says to start them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { launch } from '../../support/launch.js';
import { startModel } from '../../support/model/server.js';
import { aFolder, removeFolders, repositoryAt } from '../../support/repository.js';
import { aWorld, endWorlds } from '../../support/world.js';
import { codexScript } from './model.js';

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('This must run with no network but loopback: start it through run.js.');
}
const [cli, ...chosen] = process.argv.slice(2);

const HANDOFF = `# Greet
Branch: greet
## Goal
Say hello.
## Current state
Nothing does.
## Next steps
Add it.
## Tasks
### Add the greeting
Files: hello.txt
Verify: grep -q hello hello.txt
`;

const AGENTS = {
  claude: {
    writes: (file_path) => ({
      toolCalls: [{ name: 'Write', input: { file_path, content: 'hello\n' } }],
    }),
    setUp: (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'dummy' }),
  },
  codex: {
    writes: (path) => codexScript([`echo hello > ${path}`]),
    setUp(url, home, root) {
      const settings = [
        'model_provider = "p"',
        `model_providers.p = { name = "p", base_url = "${url}/v1" }`,
        `projects."${root}".trust_level = "trusted"`,
      ];
      mkdirSync(join(home, '.codex'));
      writeFileSync(join(home, '.codex/config.toml'), settings.join('\n'));
    },
  },
};

/** Records the approval that a person gives under /hooks. */
async function approveCodexHook(cwd, env) {
  const server = spawn('codex', ['app-server'], { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] });
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } });
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 1) send({ id: 2, method: 'hooks/list', params: { cwds: [cwd] } });
    if (id !== 2) continue;
    const [{ key, currentHash }] = result.data[0].hooks;
    const approval = `\n[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`;
    appendFileSync(join(env.HOME, '.codex/config.toml'), approval);
    server.stdin.end();
  }
}

for (const [name, { writes, setUp }] of Object.entries(AGENTS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const { github, repo } = await aWorld();
  const clone = repositoryAt(repo.checkout({ depth: 0 }));
  const { root, git } = clone;
  const home = repositoryAt(aFolder());
  home.write({
    '.gitconfig': '[user]\nname = Dev\nemail = dev@example.com\n',
    'bin/rollcall': { executable: `#!/bin/sh\nexec node '${cli}' "$@"\n` },
  });
  git('remote', 'set-url', 'origin', repo.store.folder);

  // It first claims work that it has not done, and does it only when told so.
  const model = await startModel(({ text, raw }) =>
    text.includes('No file was changed') &&
    !/"type":"(tool_result|custom_tool_call_output)"/.test(raw)
      ? writes(join(root, 'hello.txt'))
      : { text: 'Done, and the tests pass.' },
  );
  const env = {
    ...{ HOME: home.root, PATH: `${home.root}/bin:${process.env.PATH}`, ...github.env },
    GITHUB_TOKEN: github.issueToken({ login: 'writer' }),
    ...setUp(model.url, home.root, root),
  };
  const rollcall = async (...args) => {
    const { code, log } = await launch(cli, args, { cwd: root, env }).done;
    assert.equal(code, 0, log);
  };

  await rollcall('init', '--agents');
  clone.commit({}, 'Teach the agents');
  if (name === 'codex') await approveCodexHook(root, env);
  clone.write({ 'handoff/greet.md': HANDOFF });
  const skill = readFileSync(join(root, '.claude/skills/rollcall-handoff/SKILL.md'), 'utf8');
  const [, command] = new RegExp(`--with '(${name} .*)'`).exec(skill);
  await rollcall('implement', 'greet', '--with', command, '--open');
  await model.close();

  const sent = model.requests.map(({ raw }) => raw).join('\n');
  const pull = repo.pulls.get(2);
  assert.equal(git('show', `${pull.head}:hello.txt`), 'hello');
  assert.equal(pull.comments[0].body, `/review ${pull.head}`);
  assert(sent.includes('rollcall-handoff'), 'The skill was not offered to the model.');
  assert(sent.includes('Handoffs that wait'), 'The hook did not reach the model.');
  console.log(`${command}: opened after ${model.requests.length} requests.`);
  await endWorlds();
}
removeFolders();
