import { isUtf8 } from 'node:buffer';
import { cached, once } from '../util/lazy.js';
import type { ChangedFile, Hunk, Range, Side, Tree } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import { digest } from '../util/hash.js';
import { textOf } from '../util/text.js';
import { Code, spanOfHunk, touches, type Encoding, type Span } from './code.js';

/** The hash of a file that exists, and that the change leaves alone. */
export const UNCHANGED = 'unchanged';
export const FILE_HASH_LENGTH = 12;
const EXCERPT_CONTEXT = 3;
const EXCERPT_LINES = 30;

/** What masked text stands for. */
interface Unmasking {
  unmask(text: string): string;
  realName(name: string, tree: Tree): Promise<string>;
}

/** The change as findings see it: by file name and line. */
export class ChangeView {
  /** A rebase, an empty commit or a merge of the base leaves it alone. */
  readonly hash: string;
  private readonly byPath: Map<string, ChangedFile>;
  private readonly byPreviousPath: Map<string, ChangedFile>;
  private readonly codes = new Map<string, Promise<Code | null>>();
  private readonly touched = new Map<string, Set<number>>();

  constructor(
    readonly files: readonly ChangedFile[],
    private readonly trees: Pick<Range['trees'], 'head' | 'base' | 'mergeBase'>,
    private readonly secrets?: Unmasking,
  ) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
    this.byPreviousPath = new Map(
      files.flatMap((file) => (file.previousPath === null ? [] : [[file.previousPath, file]])),
    );
    const shown = files.filter((file) => file.absent !== 'ignored');
    this.hash = digest(shown.map((file) => file.patchHash).join());
  }

  file(path: string): ChangedFile | undefined {
    return this.byPath.get(path);
  }

  /** A reviewer's path or quote with its secrets put back, to be looked up and never shown. */
  unmask(text: string): string {
    return this.secrets?.unmask(text) ?? text;
  }

  /** The file that a record's name stands for. */
  async realName(name: string): Promise<string> {
    return (await this.secrets?.realName(name, this.trees.head)) ?? name;
  }

  renamedFrom(path: string): ChangedFile | undefined {
    return this.byPreviousPath.get(path);
  }

  basePath(path: string): string | null {
    const file = this.file(path);
    return file?.status === 'added' ? null : (file?.previousPath ?? path);
  }

  /** `path` is the head's name on either side. */
  code(side: Side, path: string): Promise<Code | null> {
    if (side === 'head') return this.read('head', path);
    const basePath = this.basePath(path);
    return basePath === null ? Promise.resolve(null) : this.read('mergeBase', basePath);
  }

  read(tree: keyof ChangeView['trees'], path: string): Promise<Code | null> {
    return cached(this.codes, `${tree}:${path}`, () =>
      this.trees[tree]
        .read(path)
        .then((bytes) => bytes && new Code(textOf(bytes), encodingOf(bytes))),
    );
  }

  /** Changes when the pull request changes that file. For an invented path, with any change. */
  async fileHash(path: string): Promise<string> {
    const file = this.file(path);
    if (!file && (await this.code('head', path))) return UNCHANGED;
    return (file?.patchHash ?? this.hash).slice(0, FILE_HASH_LENGTH);
  }

  /** The numbers of a file's added lines (head) or removed lines (base). */
  changedLines(side: Side, path: string): ReadonlySet<number> {
    return cached(this.touched, `${side}:${path}`, () => {
      const numbers = new Set<number>();
      for (const hunk of this.file(path)?.hunks ?? []) {
        let number = spanOfHunk(hunk, side).startLine;
        for (const line of hunk.lines) {
          if (line.startsWith(side === 'head' ? '+' : '-')) numbers.add(number++);
          else if (line.startsWith(' ')) number++;
        }
      }
      return numbers;
    });
  }

  /** Wherever the change adds this code, in one search over all its files. */
  findAdded(fingerprint: string): (Span & { path: string })[] {
    const { code, places } = this.allHunks();
    return code.find(fingerprint).flatMap((found) => {
      const [first, last] = [places[found.startLine - 1], places[found.endLine - 1]];
      if (!first || first.hunk !== last?.hunk) return [];
      const span = {
        startLine: found.startLine + first.shift,
        endLine: found.endLine + first.shift,
      };
      return touches(span, this.changedLines('head', first.path))
        ? { ...span, path: first.path }
        : [];
    });
  }

  private readonly allHunks = once(() => {
    const lines: string[] = [];
    const places: { path: string; hunk: Hunk; shift: number }[] = [];
    for (const { path, hunks } of this.files) {
      for (const hunk of hunks) {
        const place = { path, hunk, shift: spanOfHunk(hunk, 'head').startLine - lines.length - 1 };
        for (const line of hunk.lines.filter((text) => !text.startsWith('-'))) {
          lines.push(line.slice(1));
          places.push(place);
        }
      }
    }
    return { code: new Code(lines.join('\n')), places };
  });

  async excerpt(side: Side, path: string, span: Span | null): Promise<Finding['excerpt']> {
    const code = span && this.file(path)?.absent !== 'binary' && (await this.code(side, path));
    if (!span || !code) return [];
    const changed = this.changedLines(side, path);
    const first = Math.max(1, span.startLine - EXCERPT_CONTEXT);
    const last = Math.min(span.endLine + EXCERPT_CONTEXT, first + EXCERPT_LINES - 1);
    return code.lines.slice(first - 1, last).map((text, index) => ({
      line: first + index,
      mark: changed.has(first + index) ? (side === 'head' ? '+' : '-') : ' ',
      text: text.replace(/\r$/, ''),
    }));
  }
}

function encodingOf(bytes: Buffer): Encoding {
  if (!isUtf8(bytes) || bytes.includes(0)) return 'other';
  return bytes.toString('hex', 0, 3) === 'efbbbf' ? 'utf-8 with a mark' : 'utf-8';
}
