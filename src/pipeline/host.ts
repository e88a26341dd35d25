import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import type { Progress } from '../domain/seat.js';
import { createMasker, secretsOfEnv, type Masker } from '../report/mask.js';
import { withWorkFolder } from '../system/work-folder.js';
import type { Host } from './job.js';

export function maskerFor(env: Env): Masker {
  const masker = createMasker();
  for (const secret of secretsOfEnv(env, ['INPUT_GITHUB-TOKEN'])) masker.add(secret);
  return masker;
}

/** Lends a work folder. Whatever leaves the run as progress or as an error is masked on the way. */
export function withHost<T>(
  {
    env,
    masker = maskerFor(env),
    onProgress,
  }: Pick<Host, 'env' | 'onProgress'> & { masker?: Masker },
  use: (host: Host) => Promise<T>,
): Promise<T> {
  const masked = (progress: Progress): Progress => {
    if ('text' in progress) return { ...progress, text: masker.mask(progress.text) };
    if (progress.kind === 'seat-start') return progress;
    return { ...progress, seat: { ...progress.seat, detail: masker.mask(progress.seat.detail) } };
  };
  const report = (progress: Progress) => {
    onProgress(masked(progress));
  };
  return withWorkFolder(env, async (workFolder) => {
    try {
      return await use({ env, workFolder, masker, onProgress: report });
    } catch (error) {
      throw error instanceof CouldNotRun ? new CouldNotRun(masker.mask(error.message)) : error;
    }
  });
}
