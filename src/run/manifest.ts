import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Range } from '../domain/change.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import type { GitHub, PullRequest } from '../domain/github.js';
import { LIMITS } from '../domain/limits.js';
import { parseExtends, loadManifest, spellingsOf, type Manifest } from '../manifest/load.js';

export const DEFAULT_MANIFEST = '.github/rollcall.yml';

type Parent = Parameters<typeof loadManifest>[0]['parent'];

/** Only the default path may be missing: a path that someone typed and got wrong must not pass. */
export function manifestAt(
  path: string,
  origin: string,
  read: (path: string) => Promise<Buffer | null>,
  parent: Parent,
): Promise<Manifest> {
  const clean = path.replace(/^\.?\//, '');
  return loadManifest({ path: clean, read, origin, required: clean !== DEFAULT_MANIFEST, parent });
}

export const manifestOfBase = (range: Range, path: string, parent: Parent): Promise<Manifest> =>
  manifestAt(path, range.base.slice(0, 7), (name) => range.trees.base.read(name), parent);

export function manifestOnDisk(cwd: string, path: string, parent: Parent): Promise<Manifest> {
  const read = (name: string) => readManifestFile(resolve(cwd, name));
  return loadManifest({ path, read, origin: '', required: true, parent });
}

export async function readManifestFile(path: string): Promise<Buffer | null> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) return null;
  if (found.size > LIMITS.manifestBytes) {
    throw new CouldNotRun(
      `${path} is over the ${LIMITS.manifestBytes / 1024} KB limit for a manifest. Move long prompts into files.`,
    );
  }
  return readFile(path).catch((cause: unknown) => {
    throw new CouldNotRun(`Cannot read the manifest: ${messageOf(cause)}. Check its permissions.`);
  });
}

/** An organisation's manifest. One that cannot be read stops the run: less review is no fallback. */
export async function readParent(github: GitHub, input: string | null): Promise<Parent> {
  if (input === null) return null;
  const { repository, path, ref } = parseExtends(input);
  for (const name of spellingsOf(path)) {
    const file = await github.file(repository, name, ref);
    if (file) return { bytes: file.bytes, source: `${repository}/${name}@${file.commit}` };
  }
  throw new CouldNotRun(
    `Cannot read the manifest that "extends" names: there is no ${path} in ${repository}` +
      `${ref === null ? '' : ` at ${ref}`} that this token can see. Correct the name; ` +
      'for a private repository, set ROLLCALL_APP_ID and ROLLCALL_APP_PRIVATE_KEY.',
  );
}

/** For a decision that is made before git is started, or must work without it. */
export async function manifestOnGitHub(
  github: GitHub,
  { stackBase, baseRef }: PullRequest,
  inputs: { manifest: string; extends: string | null },
): Promise<Manifest> {
  const base = stackBase ?? baseRef;
  const read = async (path: string) =>
    (await github.file(github.repository, path, base))?.bytes ?? null;
  return manifestAt(inputs.manifest, base, read, await readParent(github, inputs.extends));
}
