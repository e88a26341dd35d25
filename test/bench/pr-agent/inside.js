// Runs inside the namespace that measures/pr-agent.js makes, and prints the figures as JSON.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { DEFECT } from '../code.js';
import { aScene, endScenes } from '../scene.js';
import { race, timed } from '../timing.js';
import { startFront } from './front.js';

assert.deepEqual(networkInterfaces(), {}, 'This must run in a new network namespace.');
execFileSync('ip', ['link', 'set', 'lo', 'up']);

const [executable] = process.argv.slice(2);
const lib = join(realpathSync(executable), '../../lib');
const tokenizers = readdirSync(lib)
  .map((python) => join(lib, python, 'site-packages/litellm/litellm_core_utils/tokenizers'))
  .find(existsSync);
assert.ok(tokenizers, `There is no LiteLLM in ${lib}. Install PR-Agent in a virtual environment.`);

const scene = await aScene({
  reply: (request, usual) => (request.format === 'anthropic' ? usual : { text: itsAnswer() }),
});
const { github, model, pull, finding } = scene;
const front = await startFront(scene);
const token = github.issueToken({ login: 'writer' });

function itsAnswer() {
  const issue = {
    relevant_file: finding.path,
    issue_header: finding.title,
    issue_content: finding.body,
    start_line: finding.startLine,
    end_line: finding.endLine,
  };
  const review = {
    'estimated_effort_to_review_[1-5]': 2,
    relevant_tests: 'No',
    key_issues_to_review: [issue],
    security_concerns: 'No',
  };
  // Python reads YAML 1.1, where a bare No is a boolean.
  return stringify({ review }, { version: '1.1' });
}

function run(...args) {
  const home = mkdtempSync(join(github.folder, 'home-'));
  return timed([executable, ...args], {
    folder: github.folder,
    cwd: home,
    env: {
      HOME: home,
      GITHUB__BASE_URL: front.url,
      GITHUB__USER_TOKEN: token,
      OPENAI__KEY: 'a-dummy-key',
      OPENAI__API_BASE: model.baseUrl('openai'),
      // It would download a price list and a tokenizer. LiteLLM, which it installs, has both.
      LITELLM_LOCAL_MODEL_COST_MAP: 'True',
      TIKTOKEN_CACHE_DIR: tokenizers,
    },
  });
}

async function theirReview() {
  scene.reset();
  const sample = await run(`--pr_url=${pull.url}`, 'review');
  const asked = model.requests.map(({ text }) => text.includes(DEFECT));
  const posted = pull.comments.map(({ body }) => body.includes(finding.body));
  assert.deepEqual([asked, posted], [[true], [true]], `PR-Agent did not review:\n${sample.log}`);
  // A failed request or a repaired answer would be time that it does not usually spend.
  assert.doesNotMatch(sample.log, /ERROR|failed/i);
  return sample;
}

try {
  const version = /pr-agent (\S+)/.exec((await run('--version')).log)[1];
  const figures = await race({ ours: scene.review, theirs: theirReview }, { rounds: 3 });
  console.log(JSON.stringify({ ...figures, version }));
} finally {
  front.stop();
  await endScenes();
}
