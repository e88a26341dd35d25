// Module hooks that let bare node import src/ as jest does: `x.js` is `x.ts`, types stripped.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const SOURCE = new URL('../../src/', import.meta.url).href;
/** Stripping the types of a whole run takes several seconds. */
const CACHE = fileURLToPath(new URL('../../node_modules/.cache/source-hooks', import.meta.url));

export function resolve(specifier, context, next) {
  const url = /^(\.|file:)/.test(specifier) ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(/\.js$/, '.ts') : specifier, context);
}

export function load(url, context, next) {
  if (!url.startsWith(SOURCE)) return next(url, context);
  // With hooks, each `import()` is a round trip to their thread, even for a module that is loaded.
  const source = stripped(readFileSync(new URL(url), 'utf8')).replace(
    /\bimport\(('[^']+')\)/g,
    '(__imported[$1] ??= $&)',
  );
  return { format: 'module', source: `const __imported = {};${source}`, shortCircuit: true };
}

function stripped(text) {
  const kept = `${CACHE}/${createHash('sha256').update(text).digest('hex')}`;
  if (!existsSync(kept)) {
    const compilerOptions = { target: 'es2023', module: 'esnext', verbatimModuleSyntax: true };
    const { outputText } = require('typescript').transpileModule(text, { compilerOptions });
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, outputText);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept, 'utf8');
}
