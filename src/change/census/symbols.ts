import type { ChangedFile, Hunk, Tree } from '../../domain/change.js';
import { textOf } from '../../util/text.js';
import { type Definition, familyOf, isTestPath, type Family } from './definitions.js';
import { outlineOf, type Defined, type Outline } from './outline.js';

export interface ChangedSymbol extends Definition {
  path: string;
  removed: boolean;
  /** It is defined in a test file, so only tests can refer to it. */
  inTests: boolean;
  /** The lines of `path` that define it: at the head, or if it is removed, at the merge base. */
  lines: Set<number>;
  /** Lower is kept first when there are too many. */
  rank: number;
  /** For a removed symbol, the file as it was. */
  formerly: Buffer | null;
}

/** The language calls these, so no search for the name finds their callers. */
const CALLED_IMPLICITLY = /^(?:.|constructor|initialize|init|main|__\w+__)$/u;
/** And the test runner calls these. */
const TEST_CASE = /^(?:[Tt]est|Benchmark|Example|Fuzz|setUp|tearDown)/;
const RANK = { removed: 0, redefined: 1, enclosing: 2, inTests: 3 };

/** The definitions on a file's changed lines and around them. */
export async function symbolsOf(
  file: ChangedFile,
  trees: { mergeBase: Tree; reviewed: Tree },
  maxBytes: number,
): Promise<ChangedSymbol[] | 'too-large'> {
  const family = familyOf(file.path);
  if (!family || !file.readable || file.hunks.length === 0) return [];

  const [before, after] = await Promise.all([
    file.removed > 0 ? trees.mergeBase.read(file.previousPath ?? file.path, maxBytes + 1) : null,
    trees.reviewed.read(file.path, maxBytes + 1),
  ]);
  if ([before, after].some((content) => content && content.length > maxBytes)) return 'too-large';

  const was = outline(before, family);
  const is = outline(after, family);
  const ranks = new Map<string, number>();
  touch(ranks, is, changedLines(file.hunks, '+'));
  touch(ranks, was, changedLines(file.hunks, '-'));

  const inTests = isTestPath(file.path);
  const [atBase, atHead] = [byName(was), byName(is)];
  return [...ranks].flatMap(([name, rank]) => {
    const removed = !atHead.has(name);
    const definitions = atHead.get(name) ?? atBase.get(name) ?? [];
    if (!definitions[0] || CALLED_IMPLICITLY.test(name)) return [];
    if (inTests && definitions[0].kind === 'function' && TEST_CASE.test(name)) return [];
    return {
      name,
      kind: definitions[0].kind,
      path: file.path,
      removed,
      inTests,
      lines: new Set(definitions.map((definition) => definition.line)),
      rank: (removed ? RANK.removed : rank) + (inTests ? RANK.inTests : 0),
      formerly: removed ? before : null,
    };
  });
}

const outline = (content: Buffer | null, family: Family) =>
  outlineOf(content ? textOf(content) : '', family);

function touch(ranks: Map<string, number>, { owners }: Outline, lines: number[]): void {
  const seen = new Set<Defined>();
  for (const line of lines) {
    for (let at = owners[line - 1]; at && !seen.has(at); at = at.parent) {
      seen.add(at);
      const rank = at.line === line ? RANK.redefined : RANK.enclosing;
      ranks.set(at.name, Math.min(rank, ranks.get(at.name) ?? rank));
    }
  }
}

/** Blank lines are left out: one between two functions changes neither. */
function changedLines(hunks: readonly Hunk[], sign: '+' | '-'): number[] {
  return hunks.flatMap((hunk) => {
    const start = sign === '+' ? hunk.headStart : hunk.baseStart;
    return hunk.lines
      .filter((line) => line.startsWith(sign) || line.startsWith(' '))
      .flatMap((line, index) =>
        line.startsWith(sign) && line.trim() !== sign ? start + index : [],
      );
  });
}

function byName({ definitions }: Outline): Map<string, Defined[]> {
  const named = new Map<string, Defined[]>();
  for (const definition of definitions) {
    const same = named.get(definition.name);
    if (same) same.push(definition);
    else named.set(definition.name, [definition]);
  }
  return named;
}
