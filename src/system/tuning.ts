import { setFlagsFromString } from 'node:v8';
import { compileFunction } from 'node:vm';
import { readAsset } from '../assets.js';
import { lendPrecompiled } from '../domain/precompiled.js';

/** Spares a run the work that pays only in a long one. Call it before the HTTP client is loaded. */
export function tuneForShortRun(): void {
  // That client parses in WebAssembly, which V8 would set out to optimise after the first reply.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  lendPrecompiled(loadValidator);
}

function loadValidator(name: string): unknown {
  let code: string;
  try {
    code = readAsset(`validators/${name}.cjs`);
  } catch {
    return null;
  }
  const module = { exports: null };
  (compileFunction(code, ['module']) as (given: unknown) => void)(module);
  return module.exports;
}
