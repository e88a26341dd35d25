import { cp, lstat, mkdir, mkdtemp, readFile, rm, stat, symlink } from 'node:fs/promises';
import { dirname, join, posix, resolve, sep } from 'node:path';
import type { ChangedFile, Range } from '../domain/change.js';
import { LIMITS } from '../domain/limits.js';
import type { Linter } from '../domain/manifest.js';
import { silence, type Silence } from '../domain/provider.js';
import { runProcess } from '../system/process.js';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';

/** Where a run may find linters' reports. */
export interface ReportPlaces {
  /** What the manifest's paths are relative to. */
  folder: string;
  /** The checkout that the tools ran in, if it is on this machine. */
  workspace: string | null;
  /** For reports that `folder` lacks: the ZIP file that a run of the reviewed head uploaded. */
  artifact?: Artifact | undefined;
  /** On someone's own machine, where `folder` is their working tree. */
  local?: Local;
}

interface Artifact {
  name: string;
  fromFork: boolean;
  download: () => Promise<Buffer | null>;
}

interface Local {
  runLinters: boolean;
  env: Env;
  workFolder: string;
  /** What it would take for the working tree to be the tree under review; null if it is. */
  lacks: () => Promise<string | null>;
  /** What git ignores there, such as installed packages. */
  ignored: () => Promise<string[]>;
}

export interface Report {
  /** Its path in the manifest, and the words that start a sentence about it. */
  name: string;
  title: string;
  bytes: Buffer;
  workspace: string | null;
}

type Read = (
  name: string,
  isBaseline: boolean,
) => Promise<Omit<Report, 'name' | 'title'> | Silence>;

const missing = (detail: string) => silence('missing-report', detail);
const TOO_LARGE = silence('too-large', `is larger than ${LIMITS.reportBytes / 2 ** 20} MB.`);
const FROM_FORK = "The report is from the fork's own run, which its author controls.";

/** A linter's report on the reviewed tree, and its baseline from the same place. */
export async function findReports(
  linter: Linter,
  places: ReportPlaces,
  files: readonly ChangedFile[],
  range: Range,
): Promise<{ report: Report; baseline: Report | null; caveat: string | null } | Silence> {
  const { folder, artifact, local } = places;
  const isElsewhere = artifact && !(await statOf(resolve(folder, linter.report)));
  const read = isElsewhere
    ? fromArtifact(artifact, range)
    : local
      ? fromWorkingTree(linter, places, local, files, range)
      : fromFolder(places, range);
  const named = async (name: string, isBaseline: boolean) => {
    const title = `The ${isBaseline ? 'baseline' : 'report'} ${name}`;
    const got = await read(name, isBaseline);
    return 'reason' in got
      ? silence(got.reason, `${title} ${got.detail}`)
      : { ...got, name, title };
  };
  const report = await named(linter.report, false);
  if ('reason' in report) return report;
  const baseline = linter.baseline === null ? null : await named(linter.baseline, true);
  if (baseline && 'reason' in baseline) return baseline;
  return { report, baseline, caveat: isElsewhere && artifact.fromFork ? FROM_FORK : null };
}

const statOf = (path: string) => lstat(path).catch(() => null);

const fromFolder =
  ({ folder, workspace }: ReportPlaces, range: Range): Read =>
  async (name) => {
    const path = resolve(folder, name);
    return (await refusalOf(path, range)) ?? fromFile(path, workspace);
  };

async function refusalOf(path: string, range: Range): Promise<Silence | null> {
  const cause = (await range.supplied(path))?.replace(/\.$/, '');
  return cause ? missing(`is refused, as the repository itself supplied it: ${cause}.`) : null;
}

async function fromFile(path: string, workspace: string | null): ReturnType<Read> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return missing('is not a regular file.');
    return stats.size > LIMITS.reportBytes ? TOO_LARGE : { bytes: await readFile(path), workspace };
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    const isAbsent = code === 'ENOENT' || code === 'ENOTDIR';
    return missing(isAbsent ? 'does not exist.' : `cannot be read (${code}).`);
  }
}

/** Nothing of the archive is written to disk, and only the entries that the manifest names are read. */
const fromArtifact =
  (artifact: Artifact, { head }: Range): Read =>
  async (name) => {
    const { default: Zip } = await import('adm-zip');
    try {
      const zip = await artifact.download();
      if (!zip) {
        return missing(
          `is not there: no run of ${head.slice(0, 7)} has an artifact ${artifact.name}. ` +
            'Let the lint job finish, or approve or re-run it, and then ask again.',
        );
      }
      const entry = new Zip(zip).getEntry(posix.join(name));
      if (!entry) return missing(`is not in the artifact ${artifact.name}.`);
      if (entry.header.size > LIMITS.reportBytes) return TOO_LARGE;
      return { bytes: entry.getData(), workspace: null };
    } catch (error) {
      if (error instanceof CouldNotRun) return missing(`could not be fetched. ${error.message}`);
      return silence('invalid-answer', `is in ${artifact.name}, which is no sound ZIP file.`);
    }
  };

function fromWorkingTree(
  { run, report }: Linter,
  places: ReportPlaces,
  local: Local,
  files: readonly ChangedFile[],
  range: Range,
): Read {
  const root = places.folder;
  const remedy = run
    ? 'Add --run-linters to make it.'
    : 'Run the linter, or give the reviewer a "run" command and add --run-linters.';
  return async (name, isBaseline) => {
    const path = resolve(root, name);
    const refusal = await refusalOf(path, range);
    if (refusal) return refusal;
    const lacking = await local.lacks();
    if (lacking) return missing(`needs ${lacking}.`);
    if (run !== null && local.runLinters) {
      const cwd = isBaseline ? await copyOfMergeBase(root, report, local, range) : root;
      return fromCommand(run, cwd, report, local.env);
    }
    const made = await statOf(path);
    if (!made) return missing(`does not exist. ${remedy}`);
    const newer = isBaseline ? null : await changedSince(made.mtimeMs, root, files, range);
    return newer ? missing(`is older than ${newer}. ${remedy}`) : fromFile(path, root);
  };
}

/** A file that was written, moved or removed after that time. A checkout or a revert counts too. */
async function changedSince(ms: number, root: string, files: readonly ChangedFile[], range: Range) {
  const gone = files.flatMap((it) => (it.status === 'removed' ? it.path : []));
  for (const name of [...gone, ...(await range.trees.head.paths())]) {
    // A removal shows in the time of the nearest folder that is left.
    let [path, stats] = [join(root, name), await statOf(join(root, name))];
    while (!stats) stats = await statOf((path = dirname(path)));
    if (stats.ctimeMs > ms) return `the last change to ${name}`;
  }
  return null;
}

/** The merge base's files, with links to the packages that are installed in the working tree. */
async function copyOfMergeBase(root: string, report: string, local: Local, range: Range) {
  const copy = await mkdtemp(join(local.workFolder, 'baseline-'));
  await cp(await range.trees.mergeBase.snapshot(), copy, { recursive: true });
  const output = resolve(root, report) + sep;
  for (const name of await local.ignored()) {
    const target = resolve(root, name);
    if (output.startsWith(target + sep)) continue;
    // Its folder may be new in the change, and the base then has no use for it.
    await symlink(target, resolve(copy, name), 'junction').catch(() => undefined);
  }
  return copy;
}

const MOST_MINUTES = 10;

/** The report that the command writes, or else prints. Linters exit 1 on a finding, so no code is a failure. */
async function fromCommand(run: string, cwd: string, name: string, env: Env): ReturnType<Read> {
  const path = resolve(cwd, name);
  const before = await statOf(path);
  await mkdir(dirname(path), { recursive: true });
  const { ending, stdout, stderr } = await runProcess({
    ...{ command: { shell: run }, cwd, env, stdin: '' },
    timeoutMs: MOST_MINUTES * 60_000,
    stdoutBytes: LIMITS.reportBytes,
  });
  const after = await statOf(path);
  const written = after && after.ctimeMs !== before?.ctimeMs ? await fromFile(path, cwd) : null;
  // Left there, it would be committed by the next `git add -A`.
  if (!before) await rm(path, { force: true });

  if (ending.kind === 'overflow') return TOO_LARGE;
  if (ending.kind === 'timeout') return silence('timeout', `took over ${MOST_MINUTES} minutes.`);
  const code = ending.kind === 'exited' ? ending.code : null;
  const printed = stdout.trimStart().startsWith('{') && {
    bytes: Buffer.from(stdout),
    workspace: cwd,
  };
  const isEmpty = after?.size === 0;
  const report = code !== null && ((!isEmpty && written) || printed);
  if (report) return report;
  const said = stderr || stdout;
  const how = code === null ? 'did not finish' : `ended with code ${code}`;
  // 127 is a POSIX shell's "not found".
  return silence(code === 127 ? 'not-installed' : 'crashed', `was not made: "run" ${how}. ${said}`);
}
