import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { findCheckout, openClone, rootOf } from '../change/checkout.js';
import { openLocal } from '../change/local.js';
import { ignoredIn, isAllStaged, isCheckedOut } from '../change/working-tree.js';
import type { ReportPlaces } from '../checks/reports.js';
import type { Range } from '../domain/change.js';
import type { GitHub } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { reportFilesOf } from '../manifest/definition.js';
import { spellingsOf } from '../manifest/load.js';
import { parsePullReference } from '../pull/commands.js';
import { maskerFor } from '../report/mask.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { once } from '../util/lazy.js';
import { reviewCached } from './cache.js';
import type { Run, RunOptions } from './context.js';
import {
  DEFAULT_MANIFEST,
  manifestOfBase,
  manifestOnDisk,
  readManifestFile,
  readParent,
} from './manifest.js';
import { openPull, openRun, OUTSIDE, withWorkspace } from './open.js';
import { placeOnPull } from './publish.js';
import { resumable } from './records.js';
import { review } from './run.js';

/** A review asked for on someone's own machine. It writes nothing to GitHub. */
export interface LocalRequest extends Pick<Run, 'env' | 'onProgress'> {
  cwd: string;
  base: string | null;
  head: string | null;
  panel: string | null;
  manifestFile: string | null;
  pr?: string | null;
  extends?: string | null;
  /** Whose posted reviews to go on from, with `pr`. */
  statusContext?: string;
  resume?: string | null;
  runLinters?: boolean;
  staged?: boolean | undefined;
  plan?: string | undefined;
  /** Whether to use the user's cache of answers, or only to renew it. By default, neither. */
  cache?: 'use' | 'renew';
  /** Records of this process to go on from. */
  records?: RunRecord[];
}

export function reviewLocal(local: LocalRequest): Promise<{ record: RunRecord }> {
  return withLocal(local, async (run) => {
    const cached = local.cache && !run.pull && run.records.length === 0;
    const place = JSON.stringify([local.cwd, local.staged, local.plan]);
    const record = await (cached ? reviewCached(run, place, local.cache === 'renew') : review(run));
    return run.pull ? placeOnPull({ ...run, pull: run.pull }, record) : { record };
  });
}

export async function withLocal<T>(local: LocalRequest, use: (run: Run) => Promise<T>): Promise<T> {
  const { cwd, env, onProgress, manifestFile } = local;
  const root = (await rootOf(cwd, env)) ?? cwd;
  const options: RunOptions = {
    ...{ env, onProgress, masker: maskerFor(env), outside: OUTSIDE },
    ...{ requestedBy: null, runUrl: null, shard: null, ask: 'owed', exactPanel: true },
    ...{ converses: 'none', unasked: false },
    panels: local.panel === null ? [] : [local.panel],
    records: local.records ?? [],
    reports: null,
  };
  return withWorkspace(options, async (lent) => {
    const run = await open(local, lent);
    if (manifestFile === null) run.notes.push(...(await unusedManifestNotes(root, run.range)));
    else run.readTrusted = baseOr(await filesBeside(resolve(cwd, manifestFile), env), run);
    const resumed = local.resume ? await resumable(resolve(cwd, local.resume), run) : [];
    const reports = reportsIn(root, local, run);
    return use({ ...run, reports, records: [...resumed, ...run.records] });
  });
}

function reportsIn(
  root: string,
  request: LocalRequest,
  { env, workFolder, range }: Run,
): ReportPlaces {
  const clone = once(() => openClone(root, env));
  const lacks = once(async () => {
    if (request.staged) {
      const same = await isAllStaged(await clone(), env.GIT_INDEX_FILE);
      return same ? null : 'a working tree with no unstaged edits. Stage or stash them';
    }
    if (!request.pr && request.head === null) return null;
    const same = await clone().then(
      (it) => isCheckedOut(it, range.head),
      () => false,
    );
    return same ? null : `${range.head.slice(0, 7)} checked out, with no uncommitted work`;
  });
  const ignored = async () => ignoredIn(await clone());
  const local = { runLinters: request.runLinters ?? false, env, workFolder, lacks, ignored };
  return { folder: root, workspace: root, local };
}

async function open(local: LocalRequest, lent: RunOptions & { workFolder: string }): Promise<Run> {
  const { cwd, base, head, manifestFile, statusContext = 'rollcall' } = local;
  const manifestOf = async (range: Range, github?: GitHub) => {
    const parent = local.extends
      ? await readParent(github ?? (await connectLocal(cwd, null, lent)), local.extends)
      : null;
    return manifestFile === null
      ? manifestOfBase(range, DEFAULT_MANIFEST, parent)
      : manifestOnDisk(cwd, manifestFile, parent);
  };
  if (!local.pr) {
    const plan = local.plan === undefined ? undefined : resolve(cwd, local.plan);
    const { env, workFolder } = lent;
    const source = { cwd, base, head, staged: local.staged, plan, env, workFolder };
    const range = await openLocal(source);
    const manifest = await manifestOf(range);
    // A linter's report is no part of the work, but only the manifest knows its name.
    const leftOut = reportFilesOf(manifest.definition);
    const { uncommitted } = leftOut.length > 0 ? await range.revision() : { uncommitted: null };
    if (!leftOut.some((path) => uncommitted?.[path])) return openRun(lent, range, manifest);
    const without = await openLocal({ ...source, leftOut });
    return openRun(
      lent,
      without,
      without.base === range.base ? manifest : await manifestOf(without),
    );
  }

  const { number, named } = parsePullReference(local.pr);
  const github = await connectLocal(cwd, named, lent);
  const pull = await github.pull(number);
  return openPull(lent, {
    ...{ github, pull, head: head ?? pull.head, statusContext },
    checkout: await rootOf(cwd, lent.env),
    manifestOf: (range) => manifestOf(range, github),
  });
}

const unixText = (bytes: Buffer | null) => bytes?.toString().replaceAll('\r\n', '\n');

type Read = (path: string) => Promise<Buffer | null>;

/** Reads from the checkout that a local manifest lies in, or else from its folder. */
export async function filesBeside(manifest: string, env: Env): Promise<Read> {
  const folder = dirname(manifest);
  const home = (await rootOf(folder, env)) ?? folder;
  return (path) => readFile(join(home, path)).catch(() => null);
}

/** The base's file comes first, since the working tree may be a stranger's. */
const baseOr =
  (beside: Read, { range, notes }: Run): Read =>
  async (path) => {
    const [trusted, local] = await Promise.all([range.trees.base.read(path), beside(path)]);
    const note = `Your ${path} differs from the base's, which is the one that was used.`;
    if (trusted && local && unixText(trusted) !== unixText(local) && !notes.includes(note)) {
      notes.push(note);
    }
    return trusted ?? local;
  };

/** People edit the manifest, run, and wonder why nothing changed. */
async function unusedManifestNotes(root: string, range: Range): Promise<string[]> {
  for (const path of spellingsOf(DEFAULT_MANIFEST)) {
    const local = await readManifestFile(join(root, path)).catch(() => Buffer.alloc(0));
    if (local && unixText(local) !== unixText(await range.trees.base.read(path))) {
      return [
        `The working tree's ${path} was not used, since the manifest comes from the base. ` +
          `To use it, add --manifest ${path}.`,
      ];
    }
  }
  return [];
}

/** GitHub as the command line reaches it: by `GITHUB_TOKEN` or the App, and the checkout's remote. */
export async function connectLocal(
  cwd: string,
  named: { repository: string; serverUrl: string | null } | null,
  { env, masker, onProgress }: Pick<Run, 'env' | 'masker' | 'onProgress'>,
): Promise<GitHub> {
  const place = named ?? (await findCheckout(cwd, env))?.remote;
  const repository = named?.repository ?? (env.GITHUB_REPOSITORY || place?.repository);
  if (!repository) {
    throw new CouldNotRun(
      'Cannot tell which repository is meant: there is no GitHub remote here. Set GITHUB_REPOSITORY to owner/name.',
    );
  }
  // An address must not choose where a token goes, nor may another server's token go to github.com.
  const serverUrl = place?.serverUrl ?? null;
  const elsewhere = serverUrl !== null && serverUrl !== 'https://github.com';
  if (elsewhere && !env.GITHUB_SERVER_URL && !env.GITHUB_API_URL) {
    throw new CouldNotRun(
      `${repository} is on ${serverUrl}. If that is a GitHub that you trust with your token, set GITHUB_SERVER_URL to it.`,
    );
  }
  const { connect } = await import('../github/client.js');
  return connect({
    env,
    repository,
    token: tokenOf(env),
    addSecret: masker.add,
    log: (text) => {
      onProgress({ kind: 'note', text });
    },
    trustActionsBot: true,
  });
}

export const tokenOf = (env: Env): string | null => env.GITHUB_TOKEN || env.GH_TOKEN || null;
