import type { Census, ChangedFile, Tree, CensusSymbol, Match } from '../../domain/change.js';
import { cached } from '../../util/lazy.js';
import { hasBinaryExtension } from '../content.js';
import { readAll, type Store } from '../store.js';
import { excerpt, type StoredTree } from '../tree.js';
import {
  definitionOn,
  isInherited,
  type Definition,
  familyOf,
  isTestPath,
  type Family,
} from './definitions.js';
import { symbolsOf, type ChangedSymbol } from './symbols.js';

const MB = 1024 * 1024;
const BOUNDS = { symbols: 200, fileBytes: 4 * MB, totalBytes: 512 * MB };
/** A longer line is generated, and is taken for a plain reference. */
const CLASSIFIED_BYTES = 400;

type Use = keyof CensusSymbol['counts'];

const SAMPLES = 8;
const SAMPLES_FROM_A_FILE = 2;

/** Files of a lower tier give the samples: a reviewer already has the changed ones in the diff. */
const TIER = { otherCode: 0, changed: 1, notCode: 2 };

type Bounds = typeof BOUNDS;
interface Trees {
  mergeBase: Tree;
  reviewed: StoredTree;
}

interface Hit {
  content: Buffer;
  line: Line;
  offset: number;
  length: number;
}

/** Counts who refers to the changed symbols, in one pass over the files that reviewers may see. */
export async function takeCensus(
  store: Store,
  trees: Trees,
  files: readonly ChangedFile[],
  bounds: Bounds = BOUNDS,
): Promise<Census> {
  const tooLarge = new Set<string>();
  const found: ChangedSymbol[][] = [];
  for (const file of files) {
    const symbols = await symbolsOf(file, trees, bounds.fileBytes);
    if (symbols === 'too-large') tooLarge.add(file.path);
    else found.push(symbols);
  }
  const ranked = found.flat().sort((a, b) => a.rank - b.rank);
  const tallies = ranked.slice(0, bounds.symbols).map((symbol) => new Tally(symbol));

  const changed = new Set(files.map((file) => file.path));
  const entries = tallies.length > 0 ? await searchOrder(trees.reviewed, changed) : [];
  const search = searcher(tallies);
  let referencingFiles = 0;
  let unsearched = entries.length;
  let bytesLeft = bounds.totalBytes;
  for await (const [{ path, tier }, { size, bytes }] of readAll(
    store.git,
    entries,
    bounds.fileBytes,
  )) {
    bytesLeft -= size;
    if (bytesLeft < 0) break;
    unsearched--;
    if (size > bytes.length) tooLarge.add(path);
    else if (search(path, tier, bytes) && !changed.has(path)) referencingFiles++;
  }

  const shortfalls = [
    ranked.length > tallies.length &&
      `only ${tallies.length} of ${ranked.length} changed symbols were counted`,
    tooLarge.size > 0 && `${count(tooLarge.size)} over ${bounds.fileBytes / MB} MB went unsearched`,
    unsearched > 0 &&
      `the search stopped at ${bounds.totalBytes / MB} MB with ${count(unsearched)} left`,
  ].filter((words) => words !== false);
  return {
    symbols: tallies.map((tally) => tally.result()),
    referencingFiles,
    shortfall: shortfalls.join('; ') || null,
  };
}

/** Changed files come first, for the control, and code next: a bound then cuts what matters least. */
async function searchOrder(tree: StoredTree, changed: ReadonlySet<string>) {
  const entries = (await tree.entries())
    .filter(({ path }) => !hasBinaryExtension(path))
    .map(({ path, id }) => {
      const unchanged = familyOf(path) ? TIER.otherCode : TIER.notCode;
      return { path, id, tier: changed.has(path) ? TIER.changed : unchanged };
    });
  return [TIER.changed, TIER.otherCode, TIER.notCode].flatMap((tier) =>
    entries.filter((entry) => entry.tier === tier),
  );
}

/** Makes the search of one file, which adds to the tallies and says whether it found anything. */
function searcher(tallies: readonly Tally[]) {
  const named = new Map<string, Tally[]>();
  for (const tally of tallies) cached(named, tally.symbol.name, () => []).push(tally);
  const scan = wordScanner(named.keys());

  // A removed symbol has no definition at the head, so its control is the file as it was.
  for (const content of new Set(tallies.map((tally) => tally.symbol.formerly))) {
    if (!content) continue;
    const lineAt = lineFinder(content);
    scan(content, (name, offset) => {
      for (const tally of named.get(name) ?? []) {
        const { formerly, lines } = tally.symbol;
        tally.controlled ||= formerly === content && lines.has(lineAt(offset).number);
      }
    });
  }

  return (path: string, tier: number, content: Buffer): boolean => {
    const lineAt = lineFinder(content);
    const family = familyOf(path);
    const inTests = isTestPath(path);
    let found = false;
    scan(content, (name, offset, length) => {
      const hit = { content, line: lineAt(offset), offset, length };
      const upTo = (end: number) => content.toString('utf8', hit.line.start, end);
      const text = () => excerpt(upTo(hit.line.end), upTo(offset).length).trim();
      // Many changed files may define one name, and the line is read once for them all.
      let known: { kind: Definition['kind']; use: Use } | undefined;
      for (const tally of named.get(name) ?? []) {
        const { symbol } = tally;
        if ((symbol.inTests && !inTests) || !tally.visit(path, hit.line.number)) continue;
        if (known?.kind !== symbol.kind) {
          known = { kind: symbol.kind, use: inTests ? 'tests' : useAt(hit, symbol, family) };
        }
        tally.count(known.use, tier, text);
        found = true;
      }
    });
    return found;
  };
}

/** A type is implemented by what inherits from it, and a function by another of its name. */
function useAt(hit: Hit, { name, kind }: Definition, family: Family | null): Use {
  const { content, line, offset, length } = hit;
  if (!family || kind === 'value' || line.end - line.start > CLASSIFIED_BYTES) return 'references';
  const before = content.toString('utf8', line.start, offset);
  const after = () => content.toString('utf8', offset + length, line.end);
  if (kind === 'type')
    return isInherited(before, after(), family) ? 'implementations' : 'references';

  if (!MAY_PRECEDE_DEFINITION.test(before)) return 'references';
  const defined = definitionOn(before + name + after(), family, 'block');
  return defined?.kind === 'function' && defined.name === name ? 'implementations' : 'references';
}

/** Most uses follow an operator, a quote or a dot, and need no closer look. */
const MAY_PRECEDE_DEFINITION = /^[^=/]*(?:[\s*&#]|::|self\.)$|^$/;

const count = (files: number) => (files === 1 ? '1 file' : `${files} files`);

/** What has been found of one symbol. */
class Tally {
  controlled = false;
  /** The line last counted, since a line counts once. */
  private last = { path: '', line: 0 };
  private readonly counts = { references: 0, implementations: 0, tests: 0 };
  private readonly samples: Record<Use, Match[][]> = {
    references: [],
    implementations: [],
    tests: [],
  };

  constructor(readonly symbol: ChangedSymbol) {}

  /** Whether this line is a use that is yet to be counted, rather than the symbol's definition. */
  visit(path: string, line: number): boolean {
    if (this.last.line === line && this.last.path === path) return false;
    this.last = { path, line };
    const { symbol } = this;
    const own = !symbol.removed && path === symbol.path && symbol.lines.has(line);
    this.controlled ||= own;
    return !own;
  }

  count(use: Use, tier: number, text: () => string): void {
    this.counts[use]++;
    const samples = (this.samples[use][tier] ??= []);
    if (samples.length >= SAMPLES) return;
    const fileIsFull = samples.at(-SAMPLES_FROM_A_FILE)?.path === this.last.path;
    if (!fileIsFull) samples.push({ ...this.last, text: text() });
  }

  result(): CensusSymbol {
    const { name, path, removed } = this.symbol;
    const best = (use: Use) => this.samples[use].flat().slice(0, SAMPLES);
    return {
      name,
      path,
      removed,
      controlled: this.controlled,
      counts: this.counts,
      references: best('references'),
      implementations: best('implementations'),
      tests: best('tests'),
    };
  }
}

/**
 * Finds all the names, as whole words and in order, in one pass. As with `git grep -w`, only ASCII
 * extends a word.
 */
export function wordScanner(names: Iterable<string>) {
  // Read as Latin-1, an index is a byte offset.
  const byBytes = new Map([...names].map((name) => [Buffer.from(name).toString('latin1'), name]));
  const longestFirst = [...byBytes.keys()].sort((a, b) => b.length - a.length);
  const word = new RegExp(
    `(?<!\\w)(?:${longestFirst.join('|').replaceAll('$', '\\$')})(?!\\w)`,
    'g',
  );
  return (content: Buffer, onWord: (name: string, offset: number, length: number) => void) => {
    for (const { 0: bytes, index } of content.toString('latin1').matchAll(word)) {
      onWord(byBytes.get(bytes) ?? '', index, bytes.length);
    }
  };
}

interface Line {
  number: number;
  start: number;
  /** Where its line feed is, or the end of the content. */
  end: number;
}

/** Finds the line around an offset. Offsets must not decrease, which keeps a whole pass linear. */
function lineFinder(content: Buffer): (offset: number) => Line {
  let line: Line = { number: 0, start: 0, end: -1 };
  return (offset) => {
    if (offset <= line.end) return line;
    let { number, start, end } = line;
    while (end < offset) {
      number++;
      start = end + 1;
      end = content.indexOf(0x0a, start);
      if (end < 0) end = content.length;
    }
    return (line = { number, start, end });
  };
}
