import { setFlagsFromString } from 'node:v8';

/**
 * The HTTP client parses in WebAssembly, which V8 sets out to optimise after the first reply. That
 * takes an eighth of a run's processor time, and pays only over far more requests than a run makes.
 * Call this before the client is loaded.
 */
export function tuneForShortRun(): void {
  setFlagsFromString('--wasm-tiering-budget=2000000000');
}
