import { posix } from 'node:path';
import { cached, once } from '../util/lazy.js';

const DEEPEST_PATH = 40;

/** One spelling for all systems: forward slashes, and `/c:/` for a drive. */
const normalise = (path: string): string =>
  posix.normalize(
    path
      .replaceAll('\\', '/')
      .replace(/^\/?([a-z]):\//i, (_, drive: string) => `/${drive.toLowerCase()}:/`),
  );

/** What a URI may mean. Some tools do not encode, so `a%20b` may be the file's real name. */
function spellingsOf(uri: string): string[] {
  const raw = uri.replace(/^file:(?:\/\/(?:localhost(?=\/))?)?/i, '');
  const decoded = raw.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
  // macOS may hand a tool a name with its accents taken apart.
  return [...new Set([decoded, raw, decoded.normalize('NFC')].map(normalise))];
}

/** Each way to cut a path in two after a slash, the longest tail first. */
function cutsOf(path: string): { front: string; tail: string }[] {
  return Array.from(path.matchAll(/\//g))
    .slice(-DEEPEST_PATH)
    .map(({ index }) => ({ front: path.slice(0, index + 1), tail: path.slice(index + 1) }));
}

/** Where Actions puts a checkout: on hosted and own runners, in a job's container, in an action's. */
const RUNNER_ROOT = /^.*?\/(?:work|_work|__w|a)\/([^/]{1,100})\/\1\/|^\/github\/workspace\//;
const DEPENDENCIES = /\/(?:node_modules|site-packages|vendor)\//;

export interface Repository {
  paths: readonly string[];
  workspace: string | null;
  /** The folder of the report, as the manifest names it. */
  reportFolder: string;
}

/**
 * For each URI, the files of the repository that it may mean: one, none, or several if it cannot be
 * told. The report may come from another machine, or from a tool that was run in a subfolder.
 */
export function tieToRepository(
  urisByRun: readonly (readonly string[])[],
  repository: Repository,
): Map<string, string[]> {
  const files = new Set(repository.paths);
  const workspace = repository.workspace === null ? null : normalise(`${repository.workspace}/`);
  const byTail = once(() => indexByTail(repository.paths));

  function absolute(path: string, likeliestRoot: () => string | null): string[] {
    const under = (root: string | null | undefined) =>
      root && path.startsWith(root) && files.has(path.slice(root.length))
        ? [path.slice(root.length)]
        : undefined;
    const roots = [workspace, RUNNER_ROOT.exec(path)?.[0]];
    const found = under(roots[0]) ?? under(roots[1]) ?? under(likeliestRoot());
    if (found) return found;
    if ([...roots, likeliestRoot()].some((root) => root && path.startsWith(root))) return [];
    // Under some other root it may be a file of ours, or a stranger of the same name.
    const cut = cutsOf(path).find(
      ({ front, tail }) => files.has(tail) && !DEPENDENCIES.test(front),
    );
    return cut ? [cut.tail, path] : [];
  }

  function relative(path: string): string[] {
    const readings = new Set([path, posix.join(normalise(repository.reportFolder), path)]);
    const exact = [...readings].filter((it) => files.has(it));
    return exact.length > 0 ? exact : (byTail().get(path) ?? []);
  }

  // Each run may have been made on a machine of its own.
  return new Map(
    urisByRun.flatMap((uris) => {
      const spelled = [...new Set(uris)].map((uri) => ({ uri, spellings: spellingsOf(uri) }));
      const all = spelled.flatMap(({ spellings }) => spellings);
      const root = once(() => voteForRoot(all, files));
      return spelled.map(({ uri, spellings }) => {
        const meanings = spellings.map((path) =>
          path.startsWith('/') ? absolute(path, root) : relative(path),
        );
        return [uri, meanings.find((paths) => paths.length > 0) ?? []] as const;
      });
    }),
  );
}

/** The folder under which most of the absolute paths are files of the repository. */
function voteForRoot(paths: readonly string[], files: ReadonlySet<string>): string | null {
  const votes = new Map<string, number>();
  for (const path of paths.filter((it) => it.startsWith('/'))) {
    for (const { front, tail } of cutsOf(path)) {
      // A dependency's index.js is not the repository's.
      if (files.has(tail) && !DEPENDENCIES.test(front))
        votes.set(front, (votes.get(front) ?? 0) + 1);
    }
  }
  const ranked = [...votes].sort(([a, forA], [b, forB]) => forB - forA || a.length - b.length);
  return ranked[0]?.[0] ?? null;
}

function indexByTail(paths: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const path of paths) {
    for (const { tail } of cutsOf(path)) cached(index, tail, () => []).push(path);
  }
  return index;
}
