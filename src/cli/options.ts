import type { LocalRequest } from '../pipeline/local.js';
import type { Io } from './io.js';

export interface ReviewOptions {
  base?: string;
  head?: string;
  pr?: string;
  panel?: string;
  manifest?: string;
  extends?: string;
  resume?: string;
  out?: string;
  format: 'text' | 'markdown' | 'json' | 'sarif';
}

export const localRequest = (options: ReviewOptions, io: Io): Omit<LocalRequest, 'onProgress'> => ({
  cwd: io.cwd,
  env: io.env,
  base: options.base ?? null,
  head: options.head ?? null,
  pr: options.pr ?? null,
  panel: options.panel ?? null,
  manifestFile: options.manifest ?? null,
  extends: options.extends ?? null,
  resume: options.resume ?? null,
});
