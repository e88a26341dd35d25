import type { ChangedFile, Range, Tree } from '../domain/change.js';
import { SEVERITIES } from '../domain/finding.js';
import { cached, once } from '../util/lazy.js';
import { addedFinder, linesOf } from './lines.js';
import type { Entry, Location } from './sarif-log.js';

/** A result with its place in a tree. */
export interface Result extends Entry, Pick<Location, 'lines' | 'snippet'> {
  /** Null when it names no file of that tree. */
  path: string | null;
  /** In a changed file, the first of its lines that the change adds, or null. */
  added?: number | null;
}

interface Change {
  files: readonly ChangedFile[];
  covers: (path: string) => boolean;
  range: Range;
}

/** The results that the change may have caused. Each comes at all its places, and leaves at one. */
export async function newResults(
  all: readonly Result[][],
  baseline: readonly Result[][] | null,
  textAt: TextReader,
  change: Change,
): Promise<Result[]> {
  const finders = new Map(change.files.map((file) => [file.path, once(() => addedFinder(file))]));
  const results: Result[] = [];
  for (const places of all) {
    const covered = places.filter(({ path }) => path === null || change.covers(path));
    const inChange: Result[] = [];
    for (const place of covered) {
      const firstAdded = finders.get(place.path ?? '')?.();
      if (!firstAdded) continue;
      const { lines } = await onOwnLines(place, textAt);
      inChange.push({ ...place, lines, added: lines && firstAdded(lines.start, lines.end) });
    }
    const result = inChange.find(({ added }) => added) ?? inChange[0] ?? covered[0];
    if (result) results.push(result);
  }
  return baseline ? withoutOlder(results, baseline, textAt, change) : results.filter(mayBeNew);
}

export type TextReader = (path: string) => Promise<string[]>;

export function textReader(tree: Tree): TextReader {
  const texts = new Map<string, Promise<string[]>>();
  return (path) => cached(texts, path, () => linesOf(tree, path));
}

/** Of a longer region, or line, only the start is compared: a bundle can have thousands of results. */
export const LONGEST_REGION = 20;
const startOf = (line = '') => line.trim().slice(0, 200);

/** Lines of a notebook's cell, or of generated code, are not the file's: it is then all of it. */
export async function onOwnLines<T extends Result>(result: T, textAt: TextReader) {
  const { path, lines, snippet } = result;
  const code =
    path === null || lines === null || path.endsWith('.ipynb')
      ? []
      : (await textAt(path)).slice(
          lines.start - 1,
          Math.min(lines.end, lines.start + LONGEST_REGION),
        );
  const seen = startOf(snippet?.trim().split('\n', 1)[0]);
  const isOwn = code.some((line) => line.includes(seen));
  return isOwn ? { ...result, code } : { ...result, lines: null, code: [] };
}

/** With no baseline. A change can break a line that it does not touch, as by removing an import. */
function mayBeNew({ added, lines, severity, state, isFatal }: Result): boolean {
  if (added === undefined) return state === 'new';
  if (added !== null || state === 'new' || isFatal) return true;
  return state !== 'unchanged' && (lines === null || severity === 'red');
}

/** Each result of the baseline excuses one that says the same of the same code, and is no graver. */
async function withoutOlder(
  results: readonly Result[],
  baseline: readonly Result[][],
  textAt: TextReader,
  { files, range }: Change,
): Promise<Result[]> {
  const changed = new Set(files.map(({ path }) => path));
  const renamed = new Map(files.map(({ path, previousPath }) => [previousPath, path]));
  const keyOf = async (result: Result, path: string | null, read: TextReader) => {
    // Lines move only in a changed file. Messages name lines and counts too, hence no numbers.
    const mayMove = path !== null && changed.has(path);
    const place = mayMove ? startOf((await onOwnLines(result, read)).code[0]) : result.lines?.start;
    return JSON.stringify([path, place, result.ruleId, result.message().replace(/\b\d+\b/g, '')]);
  };
  const rank = ({ severity }: Result) => SEVERITIES.indexOf(severity);

  const older = new Map<string, Result[][]>();
  const used = new Set<Result[]>();
  const baseTextAt = textReader(range.trees.mergeBase);
  for (const places of baseline) {
    for (const place of places) {
      const key = await keyOf(
        place,
        place.path && (renamed.get(place.path) ?? place.path),
        baseTextAt,
      );
      cached(older, `${rank(place)}${key}`, () => []).push(places);
    }
  }
  const excuses = (key: string) => {
    const waiting = older.get(key) ?? [];
    for (let places = waiting.pop(); places; places = waiting.pop()) {
      if (!used.has(places)) return Boolean(used.add(places));
    }
    return false;
  };
  // Of two that look alike, the one on an added line is the new one.
  const fresh = new Set(results);
  for (const result of results.toSorted((a, b) => Number(!!a.added) - Number(!!b.added))) {
    if (result.isFatal && result.added !== undefined) continue;
    const key = await keyOf(result, result.path, textAt);
    const asGrave = SEVERITIES.slice(0, rank(result) + 1).map((_, grade) => `${grade}${key}`);
    if (asGrave.toReversed().some(excuses)) fresh.delete(result);
  }
  return [...fresh];
}
