import type { Env } from '../domain/env.js';

/** What a command may know of the terminal that it runs in. */
export interface Io {
  cwd: string;
  env: Env;
  /** The result. */
  out(text: string): void;
  /** Progress, notes and errors. */
  err(text: string): void;
  /** Whether `out` may be coloured. */
  colour: boolean;
  width: number;
}
