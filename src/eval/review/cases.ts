import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Type } from '@sinclair/typebox';
import type { Side } from '../../domain/change.js';
import { CouldNotRun } from '../../util/errors.js';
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
export interface Placed {
  path: string;
  side: Side;
  startLine: number | null;
  endLine: number | null;
  text: string;
}

export interface Case {
  name: string;
  repo: string;
  base: string;
  head: string;
  expected: Placed[];
}

export function readCases(path: string): { cases: Case[]; sha256: string } {
  const cases = readJson(path, CasesFile, 'the cases').map(
    ({ repo, pr, base, head, expected }): Case => ({
      name: pr === undefined ? `${repo}@${head.slice(0, 7)}` : `${repo}#${pr}`,
      repo,
      base,
      head,
      expected: expected.map(({ path, side, startLine, endLine, text }) => {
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
  return { cases, sha256: sha256(JSON.stringify(cases)) };
}

export interface CloneOptions {
  repos?: string;
  repo?: Map<string, string>;
}

/** Every case with the folder of its repository. All that are missing are named at once. */
export function withClones(cases: readonly Case[], options: CloneOptions, cwd: string) {
  const missing = new Set<string>();
  const located = cases.flatMap((item) => {
    const clone = placesOf(item.repo, options)
      .map((place) => resolve(cwd, place))
      .find(isFolder);
    if (clone === undefined) missing.add(item.repo);
    return clone === undefined ? [] : [{ ...item, clone }];
  });
  if (missing.size === 0) return located;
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

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
