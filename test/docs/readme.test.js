import { afterAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { runCli } from '../support/cli.js';
import { startDesk } from '../support/desk.js';
import { aRepository, gitEnv, removeFolders } from '../support/repository.js';
import { lines, ruleAll } from '../support/world.js';
import { read } from './pages.js';

afterAll(removeFolders);

const FINDING = /^> - \*\*(\w+)\*\* `(.+):(\d+)-(\d+)` (.+) <sub>/gm;
const withoutIds = (text) => text.replace(/ <sub>`\w{8}`<\/sub>/g, '');

test('the review in the README has the form that its findings get today', async () => {
  const readme = read('README.md');
  const findings = [...readme.matchAll(FINDING)].map(([, severity, path, start, end, title]) => ({
    ...{ severity, path, title, startLine: Number(start), endLine: Number(end) },
  }));
  const desk = await startDesk();
  desk.answer = (request) => (request.task === 'rule' ? ruleAll(request) : findings);
  const manifest = stringify({ providers: { default: desk.provider } });
  const { root, write } = aRepository({ '.github/rollcall.yml': manifest });
  write(Object.fromEntries(findings.map(({ path }) => [path, lines(700)])));
  const { stdout } = await runCli(['review', '--format', 'markdown'], { cwd: root, env: gitEnv });
  await desk.stop();

  const [shown] = stdout.split('\n\n<details><summary>Roll call');
  const outline = shown.split('\n').filter((line) => /^\S/.test(line));
  expect(outline).toHaveLength(6);
  for (const line of outline) expect(withoutIds(readme)).toContain(`> ${withoutIds(line)}\n`);
});
