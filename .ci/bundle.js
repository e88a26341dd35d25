// Builds dist/, or the folder given as the argument: one bundle, its launchers, assets and schemas.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const out = resolve(process.argv[2] ?? join(root, 'dist'));

rmSync(out, { recursive: true, force: true });
const ncc = join(root, 'node_modules/@vercel/ncc/dist/ncc/cli.js');
const flags = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '-o', out, ...flags], {
  cwd: root,
  stdio: 'inherit',
});

// ncc copies any file whose path it can work out, and the bundle would then read that copy.
const expected = /^((\d+\.)?index\.js|package\.json|licenses\.txt)$/;
const strays = readdirSync(out).filter((name) => !expected.test(name));
if (strays.length > 0) throw new Error(`ncc took files into the bundle: ${strays.join(', ')}`);

for (const path of readdirSync(join(root, 'src'), { recursive: true })) {
  if (/\.(md|css|json|ya?ml|browser\.js)$/.test(path))
    cpSync(join(root, 'src', path), join(out, path));
}

for (const entry of ['cli', 'action', 'post']) {
  const shebang = entry === 'cli' ? '#!/usr/bin/env node\n' : '';
  const launcher = `${shebang}import { ${entry} } from './index.js';\n\nawait ${entry}();\n`;
  writeFileSync(join(out, `${entry}.js`), launcher, { mode: shebang ? 0o755 : 0o644 });
}

const { generated } = await import(pathToFileURL(join(out, 'index.js')));
const { schemas } = await generated();
mkdirSync(join(out, 'schemas'));
for (const [name, schema] of Object.entries(schemas)) {
  const published = { $schema: 'http://json-schema.org/draft-07/schema#', ...schema };
  writeFileSync(join(out, 'schemas', name), `${JSON.stringify(published, null, 2)}\n`);
}
