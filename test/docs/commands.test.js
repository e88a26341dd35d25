import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { commands } from '../../.ci/docs.js';
import { ROOT } from '../support/launch.js';
import { examples, read } from './pages.js';

const options = new Map(
  commands().map(([name, command]) => [
    name.replace('rollcall ', ''),
    command.options.map(({ long }) => long),
  ]),
);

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
    const command = [...options.keys()].findLast((name) => `${call} `.startsWith(`${name} `));
    return (
      !command ||
      (call.match(/--[\w-]+/g) ?? []).some((flag) => !options.get(command).includes(flag))
    );
  });
  expect([wrong, lines.length > 20]).toEqual([[], true]);
});
