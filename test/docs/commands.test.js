import { beforeAll, expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '../support/cli.js';
import { ROOT } from '../support/launch.js';
import { examples, namesIn, PAGES, read, tableOf } from './pages.js';

/** Each command's options, from its own `--help`. */
const options = new Map();

async function learn(words) {
  const { stdout } = await runCli([...words, '--help']);
  const [own, commands] = stdout.split('\nCommands:\n');
  const children = (commands?.match(/^ {2}\w+/gm) ?? []).map((name) => name.trim());
  if (children.length === 0)
    options.set(words.join(' '), own.match(/(?<=^ {2})--[\w-]+( <.*?>)?/gm) ?? []);
  for (const child of children.filter((name) => name !== 'help')) await learn([...words, child]);
}
beforeAll(() => learn([]));

const flagsOf = (command) => options.get(command).map((option) => option.split(' ')[0]);

test("the command line's page has every command, and review's and explain's options", () => {
  const commands = namesIn(tableOf('docs/cli.md', 'Command')).map((name) =>
    name.replace('rollcall ', ''),
  );
  expect(commands.sort()).toEqual([...options.keys()].sort());
  expect(namesIn(tableOf('docs/cli.md', 'Option'))).toEqual(options.get('review'));
  expect(options.get('explain')).toEqual(options.get('review'));
});

test('every option of every command is in the manual', () => {
  const manual = PAGES.map(read).join('\n');
  expect([...options.keys()].flatMap(flagsOf).filter((flag) => !manual.includes(flag))).toEqual([]);
});

test('every shell example uses commands, options and scripts that exist', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const lines = examples('sh', 'bash').flatMap(({ text }) =>
    text.replaceAll('\\\n', ' ').split('\n'),
  );
  const wrong = lines.filter((line) => {
    const call = /^(?:\w+=\S+ )*(?:rollcall|node dist\/cli\.js) ([^#]*)/
      .exec(line)?.[1]
      .replace(/'.*?'|".*?"/g, '');
    const script = /npm run ([\w-]+)/.exec(line)?.[1];
    const file = /\btest\/[\w/-]+\.js/.exec(line)?.[0];
    if (script) {
      const source = /\btest\/\S+/.exec(scripts[script] ?? '')?.[0];
      const flags = line.replace(/#.*/, '').match(/(?<=--)\w[\w-]*/g) ?? [];
      return !(script in scripts) || flags.some((flag) => !read(source).includes(`--${flag}`));
    }
    if (file) return !existsSync(join(ROOT, file));
    if (!call) return false;
    const command = [...options.keys()].find((name) => `${call} `.startsWith(`${name} `));
    return (
      !command || (call.match(/--[\w-]+/g) ?? []).some((flag) => !flagsOf(command).includes(flag))
    );
  });
  expect([wrong, lines.length > 20]).toEqual([[], true]);
});
