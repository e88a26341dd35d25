// Module hooks that let bare node import src/ as jest does: `x.js` is `x.ts`, types stripped.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const ts = createRequire(import.meta.url)('typescript');
const SOURCE = new URL('../../src/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const url = /^(\.|file:)/.test(specifier) ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(/\.js$/, '.ts') : specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith(SOURCE)) return next(url, context);
  const compilerOptions = { target: 'es2023', module: 'esnext', verbatimModuleSyntax: true };
  const { outputText } = ts.transpileModule(await readFile(new URL(url), 'utf8'), {
    compilerOptions,
  });
  // With hooks, each `import()` is a round trip to their thread, even for a module that is loaded.
  const source = outputText.replace(/\bimport\(('[^']+')\)/g, '(__imported[$1] ??= $&)');
  return { format: 'module', source: `const __imported = {};${source}`, shortCircuit: true };
}
