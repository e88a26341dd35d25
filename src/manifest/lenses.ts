/** The lenses that are also built-in reviewers of the same name. Each has a file in `prompts/`. */
export const REVIEWER_LENSES = [
  'correctness',
  'security',
  'tests',
  'silent-failures',
  'concurrency',
  'api-compatibility',
  'performance',
  'types',
  'comments',
  'architecture',
  'conventions',
] as const;

/** For a reviewer that has no prompt, and no lens of its name. */
export const GENERAL_LENS = 'general';

export const LENSES: readonly string[] = [...REVIEWER_LENSES, GENERAL_LENS];

/** Starts a `prompt` that names a lens instead of a file. */
export const BUILTIN = 'builtin:';
