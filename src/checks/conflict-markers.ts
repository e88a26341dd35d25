import type { ChangedFile, Tree } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { claimAt, type Wording } from './claims.js';
import { addedLines, linesOf, type Line } from './lines.js';

// `=======` alone is also a heading's underline, so it is never the evidence. Git always labels
// the other markers. SEARCH and REPLACE belong to a format in which coding agents write edits.
const MARKER = /^(?:<{7}|\|{7}|>{7}) (?!(?:SEARCH|REPLACE)\b)\S/;
const MARKDOWN = /\.(?:md|mdx|mdc|markdown)$/i;
const MOST_IN_A_FILE = 4;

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
  // A finding covers one conflict, so that dismissing a fixture says nothing of the next. A lock
  // file can hold sixty, which are mended together, so the last finding takes all that are left.
  const conflicts: Line[][] = [];
  for (const marker of markers) {
    const last = conflicts.at(-1);
    const begins = marker.text.startsWith('<') || last?.at(-1)?.text.startsWith('>');
    if (last && (!begins || conflicts.length === MOST_IN_A_FILE)) last.push(marker);
    else conflicts.push([marker]);
  }
  return conflicts.map((own) => {
    const count = own.filter(({ text }) => text.startsWith('<')).length;
    const body = WORDING.body + (count > 1 ? ` These lines hold ${count} conflicts.` : '');
    const claim = claimAt(file.path, { ...WORDING, body }, own[0]?.number, [own[0]?.text ?? '']);
    return { ...claim, endLine: own.at(-1)?.number ?? null };
  });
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
