import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Type } from '@sinclair/typebox';
import { openLocal } from '../../change/local.js';
import type { Range } from '../../domain/change.js';
import type { Finding } from '../../domain/finding.js';
import { diffOf } from '../../panel/parts.js';
import { withWorkFolder } from '../../system/work-folder.js';
import type { Env } from '../../util/env.js';
import { CouldNotRun } from '../../util/errors.js';
import { matcher } from '../../util/glob.js';
import { sha256 } from '../../util/hash.js';
import { Enum, Nullable } from '../../util/schema.js';
import { invalid, readJson } from '../files.js';

const Text = Type.String({ pattern: '\\S' });
const Line = Type.Optional(Nullable(Type.Integer({ minimum: 1 })));
// A branch would move, and neither a saved record nor an earlier result would hold for it.
const Commit = Type.String({ pattern: '^[0-9a-f]{7,64}$' });

const CasesFile = Type.Array(
  Type.Object({
    repo: Text,
    pr: Type.Optional(Type.Integer()),
    kind: Type.Optional(Type.Unknown()),
    base: Commit,
    head: Commit,
    expected: Type.Array(
      Type.Object({
        path: Text,
        side: Type.Optional(Enum(['RIGHT', 'LEFT', 'head', 'base'])),
        startLine: Line,
        endLine: Line,
        text: Text,
      }),
    ),
  }),
  { minItems: 1 },
);

/** A claim about a place: an expected finding, or a reported one. */
export type Placed = Pick<Finding, 'path' | 'side' | 'startLine' | 'endLine'> & { text: string };
export type Case = ReturnType<typeof readCases>['cases'][number] & { clone: string };

export function readCases(path: string) {
  const cases = readJson(path, CasesFile, 'the cases').map(
    ({ repo, pr, kind, base, head, expected }) => ({
      name: pr === undefined ? `${repo}@${head.slice(0, 7)}` : `${repo}#${pr}`,
      ...{ repo, base, head, kind: typeof kind === 'string' ? kind : 'other' },
      expected: expected.map(({ path, side, startLine, endLine, text }): Placed => {
        const lines = [startLine, endLine].filter((line) => typeof line === 'number');
        return {
          path,
          side: side === 'LEFT' || side === 'base' ? 'base' : 'head',
          startLine: lines.length > 0 ? Math.min(...lines) : null,
          endLine: lines.length > 0 ? Math.max(...lines) : null,
          text,
        };
      }),
    }),
  );
  if (cases.every(({ expected }) => expected.length === 0)) {
    throw invalid('the cases', 'none has an expected finding, so there is nothing to miss');
  }
  // A kind only groups figures, so an earlier result holds when it changes.
  const scored = cases.map((item) => ({ ...item, kind: undefined }));
  return { cases, sha256: sha256(JSON.stringify(scored)) };
}

export interface CloneOptions {
  repos?: string;
  repo?: Map<string, string>;
}

/** Every case with the folder of its repository. All that are missing are named at once. */
export function withClones(
  cases: Omit<Case, 'clone'>[],
  options: CloneOptions,
  cwd: string,
): Case[] {
  const isFolder = (place: string) => existsSync(`${resolve(cwd, place)}/.`);
  const cloneOf = (repo: string) => placesOf(repo, options).find(isFolder) ?? '';
  const missing = new Set(cases.map(({ repo }) => repo).filter((repo) => !cloneOf(repo)));
  if (missing.size === 0)
    return cases.map((it) => ({ ...it, clone: resolve(cwd, cloneOf(it.repo)) }));
  throw new CouldNotRun(
    `No clone of ${[...missing].join(', ')} was found. ` +
      'Give --repos DIR with clones at DIR/OWNER/NAME, or --repo OWNER/NAME=DIR.',
  );
}

function placesOf(repo: string, { repos, repo: named }: CloneOptions): string[] {
  const place = named?.get(repo);
  if (place !== undefined) return [place];
  if (repos === undefined) return [];
  return [repo, basename(repo)].flatMap((name) => [`${repos}/${name}`, `${repos}/${name}.git`]);
}

export type Change = Awaited<ReturnType<typeof changeOf>>;

/** Lends a case's change as reviewers get it: its own commits, and nothing that came later. */
export const withChange = <T>(
  { clone, base, head }: Case,
  ignore: readonly string[],
  env: Env,
  use: (change: Change) => Promise<T>,
): Promise<T> =>
  withWorkingTree(clone, env, (cwd) =>
    withWorkFolder(env, async (workFolder) =>
      use(await changeOf(await openLocal({ cwd, base, head, env, workFolder }), ignore)),
    ),
  );

async function changeOf(range: Range, ignore: readonly string[]) {
  const files = await range.files(matcher(ignore));
  const paths = files.filter(({ readable }) => readable).map(({ path }) => path);
  return { range, files, about: { diff: diffOf(files), files: paths, trees: range.trees } };
}

/**
 * A local review starts from a working tree. A bare clone is lent an empty one, laid out as
 * `git worktree` would lay it out, except that nothing is written to the clone.
 */
export function withWorkingTree<T>(
  clone: string,
  env: Env,
  use: (folder: string) => Promise<T>,
): Promise<T> {
  const has = (name: string) => existsSync(join(clone, name));
  if (has('.git') || !has('HEAD') || !has('objects')) return use(clone);
  return withWorkFolder(env, (folder) => {
    const gitFolder = join(folder, '.git');
    mkdirSync(gitFolder);
    copyFileSync(join(clone, 'HEAD'), join(gitFolder, 'HEAD'));
    writeFileSync(join(gitFolder, 'commondir'), `${clone}\n`);
    return use(folder);
  });
}
