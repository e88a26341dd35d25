import type { ChangedFile, Tree } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { claimAt, type Wording } from './claims.js';
import { addedLines, linesOf } from './lines.js';

// `=======` alone is also a heading's underline, so it is never the evidence. Git always labels
// the other markers. SEARCH and REPLACE belong to a format in which coding agents write edits.
const MARKER = /^(?:<{7}|\|{7}|>{7}) (?!(?:SEARCH|REPLACE)\b)\S/;
const MARKDOWN = /\.(?:md|mdx|mdc|markdown)$/i;

const WORDING: Wording = {
  severity: 'red',
  category: 'merge conflict',
  title: 'A merge conflict is left unresolved',
  body:
    'This marker was written by a merge or rebase that was not finished, so the file will not ' +
    'parse or holds both versions. Keep the right version and remove all the markers.',
};

export async function conflictMarkers(file: ChangedFile, head: Tree): Promise<Claim[]> {
  let markers = addedLines(file).filter((line) => MARKER.test(line.text));
  if (markers.length > 0 && MARKDOWN.test(file.path)) {
    const examples = fencedLines(await linesOf(head, file.path));
    markers = markers.filter((line) => !examples.has(line.number));
  }
  // One finding a file: a lock file can hold sixty conflicts, and they are mended together.
  const [first] = markers;
  if (!first) return [];
  const conflicts = markers.filter((line) => line.text.startsWith('<')).length;
  const others = conflicts > 1 ? ` This is the first of ${conflicts} in the file.` : '';
  const wording = { ...WORDING, body: WORDING.body + others };
  return [claimAt(file.path, wording, first.number, [first.text])];
}

/** The lines inside closed code fences. An unclosed fence may itself be the work of a conflict. */
function fencedLines(markdown: string[]): Set<number> {
  const fenced = new Set<number>();
  let open: { fence: string; line: number } | null = null;
  for (const [index, text] of markdown.entries()) {
    const trimmed = text.trim();
    const fence = /^(?:`{3,}|~{3,})/.exec(trimmed)?.[0];
    if (fence === undefined) continue;
    if (open === null) {
      const isInlineCode = fence.startsWith('`') && trimmed.includes('`', fence.length);
      if (!isInlineCode) open = { fence, line: index + 1 };
    } else if (trimmed === fence && fence.startsWith(open.fence)) {
      for (let line = open.line + 1; line <= index; line++) fenced.add(line);
      open = null;
    }
  }
  return fenced;
}
