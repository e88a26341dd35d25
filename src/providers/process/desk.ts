import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The files of one question, apart from those of every other. */
export interface Desk {
  diffPath: string;
  /** Makes an empty folder. */
  folder(name: string): Promise<string>;
}

/** Lends a desk in the work folder, with the diff on it byte for byte, alone in its folder. */
export async function withDesk<T>(
  workFolder: string,
  diff: Buffer,
  use: (desk: Desk) => Promise<T>,
): Promise<T> {
  const top = await mkdtemp(join(workFolder, 'seat-'));
  const folder = async (name: string) => {
    await mkdir(join(top, name), { recursive: true });
    return join(top, name);
  };
  try {
    const diffPath = join(await folder('change'), 'change.diff');
    await writeFile(diffPath, diff);
    return await use({ diffPath, folder });
  } finally {
    // What cannot be removed now goes with the work folder, and must not cost the answer.
    await rm(top, { recursive: true, force: true }).catch(() => undefined);
  }
}
