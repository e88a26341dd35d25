import { afterAll, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { built, ROOT } from '../support/launch.js';
import { aFolder, aRepository, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

// Offline and with an empty cache: the package must need nothing from a registry.
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--offline', '--cache', aFolder()], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });

// npm packs what it clones, so this also shows that a tarball holds all that is needed.
test('installed from a git URL, the command reviews a repository', () => {
  const source = aRepository();
  for (const name of ['package.json', 'package-lock.json'])
    cpSync(join(ROOT, name), join(source.root, name));
  cpSync(built('.'), join(source.root, 'dist'), { recursive: true });
  source.git('config', 'core.compression', '0');
  source.commit();
  const prefix = aFolder();
  npm(prefix, 'install', '--global', '--prefix', prefix, `git+${source.url}`);
  expect(readdirSync(join(prefix, 'lib/node_modules/rollcall'))).not.toContain('node_modules');

  const project = aRepository({ 'a.js': 'one\n' });
  const rollcall = (...args) =>
    execFileSync(join(prefix, 'bin/rollcall'), args, {
      cwd: project.root,
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    }).toString();
  expect(rollcall('review', '--panel', 'offline')).toContain('Rollcall: pass');
  expect(rollcall('--version').trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
});
