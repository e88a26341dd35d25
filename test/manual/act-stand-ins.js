// Local stand-ins for what the reusable workflow takes from outside, for act.js.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { built, ROOT } from '../support/launch.js';

const PRELUDE = `const fs = require('node:fs');
const input = (name) => process.env['INPUT_' + name.toUpperCase()] ?? '';
const store = process.env.STAND_IN_ARTIFACTS;
const copy = (from, to) => fs.cpSync(from, to, { recursive: true });
if (process.env.GATEWAY_TOKEN) throw new Error('PROVIDER_ENV reached a step that is not ours');
`;

// An artifact's id is its name.
const ACTIONS = {
  checkout: `copy(process.env.STAND_IN_ROLLCALL, input('path'));`,
  'setup-node': '',
  'upload-artifact': `
    if (process.env.STAND_IN_LOSES && input('name').endsWith(process.env.STAND_IN_LOSES)) process.exit(1);
    copy(input('path'), store + '/' + input('name'));
    fs.appendFileSync(process.env.GITHUB_OUTPUT, 'artifact-id=' + input('name') + '\\n');`,
  'download-artifact': `
    const name = input('name') || input('artifact-ids');
    if (name) copy(store + '/' + name, input('path'));
    else for (const each of fs.readdirSync(store)) {
      if (each.startsWith(input('pattern').slice(0, -1))) copy(store + '/' + each, input('path') + '/' + each);
    }`,
};

export function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

/** Writes them into `folder`, and gives the arguments with which act uses them. */
export function standIns(folder, { locatable }) {
  const rollcall = join(folder, 'rollcall');
  cpSync(dirname(built('action.js')), join(rollcall, 'dist'), { recursive: true });
  for (const path of ['action.yml', '.github/actions']) {
    cpSync(join(ROOT, path), join(rollcall, path), { recursive: true });
  }
  // act has neither property, so left alone they show what a server without them gets.
  const real = readFileSync(join(ROOT, '.github/workflows/review.yml'), 'utf8');
  const located = real
    .replaceAll('${{ job.workflow_repository }}', 'OWNER/rollcall')
    .replaceAll('${{ job.workflow_sha }}', 'v1');
  write(join(rollcall, '.github/workflows/review.yml'), locatable ? located : real);

  const places = [`OWNER/rollcall@v1=${rollcall}`];
  for (const [name, script] of Object.entries(ACTIONS)) {
    const action = `name: ${name}\nruns: { using: node24, main: main.cjs }\n`;
    write(join(folder, name, 'action.yml'), action);
    write(join(folder, name, 'main.cjs'), PRELUDE + script);
    places.push(`${new RegExp(`actions/${name}@\\w+`).exec(real)[0]}=${join(folder, name)}`);
  }
  write(join(folder, 'bin/npm'), '#!/bin/sh\necho "stand-in npm $*"\nexit 1\n', 0o755);
  mkdirSync(join(folder, 'artifacts'), { recursive: true });
  return [
    ...places.flatMap((place) => ['--local-repository', place]),
    ...['--env', `STAND_IN_ROLLCALL=${rollcall}`],
    ...['--env', `STAND_IN_ARTIFACTS=${join(folder, 'artifacts')}`],
  ];
}
