import { isAbsolute, posix } from 'node:path';
import { familyOf } from '../change/census/definitions.js';
import { outlineOf } from '../change/census/outline.js';
import { symbolsOf } from '../change/census/symbols.js';
import type { ChangedFile, Difference, Range, Revision } from '../domain/change.js';
import type { Answered, Looked } from '../domain/provider.js';
import type { Basis } from '../domain/seat.js';
import { ChangeView } from '../findings/view.js';
import { MASK } from '../report/mask.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { cached } from '../util/lazy.js';
import { anySearchOf } from '../util/search.js';
import { textOf } from '../util/text.js';

/** Beyond these, a list would crowd findings out of the marker, and "everything" stands for it. */
const MOST = { paths: 400, searches: 60 };

/** Short, because a collision only makes a seat be asked. */
export const pathHash = (path: string): string => digest(path).slice(0, 6);

export const revisionName = ({ head, mergeBase, uncommitted }: Revision): string =>
  `${head}..${mergeBase ?? ''}${uncommitted ? `..${digest(JSON.stringify(uncommitted))}` : ''}`;

/** Moving a file out of a reviewer's paths is a change within them. */
export const namesOf = ({ path, previousPath }: ChangedFile): string[] =>
  previousPath === null ? [path] : [path, previousPath];

/** What some replies looked at, on top of what their seat had looked at before. */
export function lookedAt(
  replies: readonly Answered<{ read?: string[] }>[],
  before: Basis['looked'] = { paths: [], searches: [] },
): Basis['looked'] {
  if (before === null) return null;
  const [paths, searches] = [new Set(before.paths), new Set(before.searches)];
  for (const reply of replies) {
    const looked = reply.looked ?? listed(reply.answer.read);
    if (!looked) return null;
    for (const path of looked.paths) paths.add(pathHash(path));
    for (const search of looked.searches) searches.add(search);
  }
  const fits = paths.size <= MOST.paths && searches.size <= MOST.searches;
  return fits ? { paths: [...paths], searches: [...searches] } : null;
}

/** A command's own list. One that we cannot place in the tree tells nothing. */
function listed(read: readonly string[] | undefined): Looked | null {
  const paths = read?.map((path) => posix.normalize(`${path.replaceAll('\\', '/')}/`).slice(0, -1));
  if (!paths || paths.some((path) => isAbsolute(path) || /^(\.\.?(\/|$)|$)/.test(path)))
    return null;
  return { paths, searches: [] };
}

/** How the code differs from one earlier revision. */
export interface Since extends Difference {
  at: string;
  /** Files of the head that differ. */
  paths: ReadonlySet<string>;
  /** The lines that differ in the files of either change, with the earlier head as its base. */
  lines: ChangeView;
}

/** What has to be read before an earlier answer holds for this revision. */
export interface Debt {
  /** Empty when nothing is owed. */
  files: ChangedFile[];
  /** Null when it starts from nothing. */
  since: Since | null;
  /** The files that differ since the answer, and bear on it. */
  news: string[];
  /** Those of `files` of which only the new lines have to be read. */
  known: ReadonlySet<string>;
  /** Those of `files` that it has not read on this merge base. */
  unread: ReadonlySet<string>;
}

export const owesAll = (files: readonly ChangedFile[]): Debt => ({
  files: [...files],
  since: null,
  news: [],
  known: new Set(),
  unread: new Set(files.map(({ path }) => path)),
});

/** Compares the revision under review with those that earlier answers were about. */
export class Revisions {
  private readonly compared = new Map<string, Promise<Since | null>>();
  private readonly names = new Map<ChangedFile, Promise<{ uses: string[]; alters: string[] }>>();
  private readonly contents = new Map<string, Promise<string[]>>();
  /** A working tree can be compared only through the record that lists its uncommitted work. */
  readonly uncommitted = new Map<string, Revision['uncommitted']>();

  constructor(
    readonly now: string,
    private readonly range: Pick<Range, 'since' | 'trees'>,
    private readonly change: ChangeView,
    private readonly isIgnored: (path: string) => boolean,
  ) {}

  /** Null when the two cannot be compared. */
  since(at: string): Promise<Since | null> {
    return cached(this.compared, at, async () => {
      const whole = await this.differenceFrom(at);
      if (!whole) return null;
      // Findings of checks are traced through an ignored file's lines, which no model is sent.
      const isIgnored = (path: string) =>
        this.isIgnored(path) || this.change.file(path)?.absent === 'ignored';
      const difference: Difference = {
        ...whole,
        patches: (paths) => whole.patches(paths, isIgnored),
      };
      const edited = difference.files.filter(
        ({ path, status, wasInChange }) =>
          status !== 'added' && (wasInChange || this.change.file(path)),
      );
      const patches = await patchesOf(difference, edited);
      const { before } = difference;
      const trees = { head: this.range.trees.head, base: before, mergeBase: before };
      const paths = new Set(difference.files.map(({ path }) => path));
      return { ...difference, at, paths, lines: new ChangeView(patches, trees) };
    });
  }

  private async differenceFrom(at: string): Promise<Difference | null> {
    if (at === this.now) {
      const patches = () => Promise.resolve([]);
      return { files: [], atBase: [], before: this.range.trees.head, patches };
    }
    const [head = '', mergeBase, dirty] = at.split('..');
    const uncommitted = this.uncommitted.get(at) ?? null;
    if (dirty !== undefined && !uncommitted) return null;
    return this.range.since({ head, mergeBase: mergeBase || null, uncommitted });
  }

  /**
   * The one rule of reuse, for reviewers and the validator. `files` are the changed files that it
   * answers for, `covers` says which names are its concern, and `watched` are where its findings lie.
   */
  async debtOf(
    answer: Basis & { unread?: readonly string[] },
    files: readonly ChangedFile[],
    { covers, watched }: { covers: (path: string) => boolean; watched: readonly string[] },
  ): Promise<Debt> {
    const since = await this.since(answer.at);
    if (!since) return owesAll(files);

    const own = new Set(files.flatMap(namesOf));
    const bears = this.bearing(answer.looked, files, since);
    const others: string[] = [];
    for (const file of since.files.filter(({ path }) => !own.has(path))) {
      const { path, wasInChange } = file;
      const left = wasInChange && !this.change.file(path) && covers(path) && !this.isIgnored(path);
      if (left || watched.includes(path) || (await bears(file))) others.push(path);
    }

    const [missed, atBase] = [new Set(answer.unread), new Set(since.atBase)];
    const pathsOf = (test: (name: string) => boolean) =>
      files.filter((file) => namesOf(file).some(test)).map(({ path }) => path);
    const unread = new Set(pathsOf((name) => missed.has(pathHash(name)) || atBase.has(name)));
    const news = [...[...own].filter((path) => since.paths.has(path)), ...others];
    // Nobody can say what another file means for a change without seeing the change.
    if (others.length > 0) {
      const changed = others.flatMap((path) => this.change.file(path) ?? []);
      const all = [...files, ...changed.filter(({ readable }) => readable)];
      return { files: all, since, news, known: new Set(), unread };
    }
    const known = new Set(
      pathsOf((name) => since.paths.has(name)).filter((path) => !unread.has(path)),
    );
    const owed = files.filter(({ path }) => known.has(path) || unread.has(path));
    return { files: owed, since, news, known, unread };
  }

  /** Whether a file was looked at, or shares a name with these changed files. */
  private bearing(looked: Basis['looked'], files: readonly ChangedFile[], since: Since) {
    const seen = new Set(looked?.paths);
    const searched = anySearchOf(looked?.searches ?? []);
    let names: Promise<{ uses: Set<string>; alters: Set<string> }> | undefined;
    return async ({ path, status }: Difference['files'][number]): Promise<boolean> => {
      if (!looked) return true;
      const steps = path.split('/');
      const above = steps.map((_, depth) => steps.slice(0, depth).join('/'));
      const listings = status === 'modified' ? [] : above.map((folder) => `${folder}/`);
      if ([path, ...above, ...listings].some((name) => seen.has(pathHash(name)))) return true;

      const texts = await this.bothVersions(path, since);
      if (looked.searches.some((search) => search.includes(MASK)) || searched(texts)) return true;
      if (this.isIgnored(path)) return false;

      const { uses, alters } = await (names ??= this.namesIn(files));
      const family = familyOf(path);
      return texts.some(
        (text) =>
          (family && outlineOf(text, family).definitions.some(({ name }) => uses.has(name))) ||
          (alters.size > 0 && wordsOf(text).some((word) => alters.has(word))),
      );
    };
  }

  private bothVersions(path: string, { at, before }: Since): Promise<string[]> {
    return cached(this.contents, `${at} ${path}`, async () => {
      const versions = await Promise.all([before.read(path), this.range.trees.head.read(path)]);
      return versions.flatMap((bytes) => (bytes ? textOf(bytes) : []));
    });
  }

  private async namesIn(files: readonly ChangedFile[]) {
    const [uses, alters] = [new Set<string>(), new Set<string>()];
    for (const file of files) {
      const names = await cached(this.names, file, async () => {
        const symbols = await symbolsOf(file, this.range.trees, Infinity);
        const changed = file.hunks.flatMap(({ lines }) => lines.filter((l) => !l.startsWith(' ')));
        return {
          uses: wordsOf(changed.join('\n')),
          alters: symbols === 'too-large' ? [] : symbols.map(({ name }) => name),
        };
      });
      for (const name of names.uses) uses.add(name);
      for (const name of names.alters) alters.add(name);
    }
    return { uses, alters };
  }
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

/** The lines that differ only make a second look cheaper, so too many of them are no failure. */
export async function patchesOf(difference: Difference, files: readonly { path: string }[]) {
  try {
    return await difference.patches(new Set(files.map(({ path }) => path)));
  } catch (error) {
    if (error instanceof CouldNotRun) return [];
    throw error;
  }
}
