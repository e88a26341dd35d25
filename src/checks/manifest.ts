import type { ChangedFile, Range } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import type { Reviewer } from '../domain/manifest.js';
import { unpricedOnAnyPanel } from '../manifest/choose.js';
import { promptFilesOf } from '../manifest/definition.js';
import { loadManifest, spellingsOf, type Manifest } from '../manifest/load.js';
import { BadManifest } from '../manifest/problems.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { clip, textOf } from '../util/text.js';
import { claimAt } from './claims.js';

/** It joins any panel when the change touches the manifest, or a prompt that the manifest names. */
export function manifestCheck(
  { home, definition }: Manifest,
  files: readonly ChangedFile[],
): Reviewer[] {
  const touched = touchedBy(files);
  const paths = [...spellingsOf(home.path), ...promptFilesOf(definition).map(({ path }) => path)]
    .filter((path) => touched.has(path))
    .map((path) => path.replace(/[*?[\]{}()!+@|]/g, '\\$&'));
  // A manifest's own names hold no space, so none can take this one.
  const base = { name: 'manifest check', required: true, paths, leftOut: null };
  return paths.length > 0 ? [{ ...base, kind: 'check', check: 'manifest' }] : [];
}

const touchedBy = (files: readonly ChangedFile[]) =>
  new Set(files.flatMap(({ path, previousPath }) => [path, previousPath]));

/**
 * What would stop every review once the change is merged. Reviews follow the base's manifest, so
 * nothing else would try the new one until it is too late to refuse it.
 */
export async function checkManifest(
  current: Manifest,
  files: readonly ChangedFile[],
  { trees }: Range,
  env: Env,
): Promise<Claim[]> {
  const touched = touchedBy(files);
  // As after the merge: the base may have gained a file that this branch has not seen.
  const read = (path: string) => (touched.has(path) ? trees.head : trees.base).read(path);
  const own = spellingsOf(current.home.path);
  const edited = own.find((path) => touched.has(path));

  let next = current;
  try {
    if (edited) next = await loadManifest({ ...current.home, read, origin: '' });
  } catch (error) {
    if (!(error instanceof CouldNotRun) || !edited) throw error;
    if (!(error instanceof BadManifest)) return [broken(edited, null, error.message)];
    return error.problems.map(({ file, line, message }) =>
      own.includes(file)
        ? broken(file, line, message)
        : broken(edited, null, `${file}: ${message}`),
    );
  }

  const claims: Claim[] = [];
  const known = new Set(promptFilesOf(current.definition).map(({ path }) => path));
  const source = next.provenance.source;
  for (const { key, path } of promptFilesOf(next.definition)) {
    if (known.has(path) && !touched.has(path)) continue;
    const bytes = await read(path);
    if (bytes && textOf(bytes).trim()) continue;
    const message = `the prompt ${path} is ${bytes ? 'empty' : 'not a file'}, and "${key.join('.')}" names it.`;
    const line = edited ? next.lineOf(key) : null;
    claims.push(broken(line ? source : known.has(path) ? path : source, line, message));
  }
  const unpriced = edited && unpricedOnAnyPanel(next, env);
  if (unpriced && unpriced !== unpricedOnAnyPanel(current, env)) {
    claims.push(broken(edited, next.lineOf(['budget']), unpriced));
  }
  return claims;
}

// With no quote: the line may hold a key that was pasted in the wrong place.
const broken = (path: string, line: number | null, message: string): Claim =>
  claimAt(
    path,
    {
      severity: 'red',
      category: 'manifest',
      title: clip(`This breaks the manifest: ${message.split(/(?<=\.) /, 1).join('')}`, 200),
      body: `${message.charAt(0).toUpperCase()}${message.slice(1)}\n\nOnce this is merged, reviews end in an error until the manifest is corrected.`,
    },
    line ?? undefined,
  );
