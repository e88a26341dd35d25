import type { Env } from '../util/env.js';

export interface ProviderContext {
  env: Env;
  /** The run's work folder. */
  workFolder: string;
  /** Masks secrets. Text from outside passes through it before it is shortened. */
  redact: (text: string) => string;
  /** Tells the masker about a credential obtained on the way. */
  addSecret: (value: string) => void;
}
