import { posix } from 'node:path';
import type { ChangedFile, Tree } from '../domain/change.js';
import { matcher } from '../util/glob.js';
import { digest } from '../util/hash.js';
import { clip, textOf } from '../util/text.js';
import type { Settings } from '../domain/manifest.js';
import { LESSONS_FILE } from './lessons.js';

export interface Convention {
  kind: 'convention' | 'decision record';
  path: string;
  text: string;
  hash: string;
  appliesTo: (path: string) => boolean;
}

const MOST_DECISIONS_READ = 500;

/** The base's convention documents and decision records that bear on some changed file. */
export async function readConventions(
  { conventions, decisions }: Settings,
  base: Tree,
  files: readonly ChangedFile[],
): Promise<Convention[]> {
  // Lessons have a way of their own, which passes locked reviewers by.
  const paths = (await base.paths()).filter((path) => path !== LESSONS_FILE);
  const applies = (appliesTo: (path: string) => boolean) => files.some((f) => appliesTo(f.path));
  const found: Convention[] = [];
  const read = async (path: string) => textOf((await base.read(path)) ?? Buffer.alloc(0));

  // A document named outright, such as docs/STYLE.md, is about the whole repository.
  const global = matcher(conventions.filter((glob) => !glob.includes('**/')));
  for (const path of paths.filter(matcher(conventions))) {
    const folder = posix.dirname(path);
    const everywhere = global(path) || ['.', '.github'].includes(folder);
    const appliesTo = (file: string) => everywhere || file.startsWith(`${folder}/`);
    if (!applies(appliesTo)) continue;
    const text = await read(path);
    found.push({ kind: 'convention', path, text, hash: digest(path, text), appliesTo });
  }

  const taken = new Set(found.map(({ path }) => path));
  const records = paths.filter(matcher(decisions)).filter((path) => !taken.has(path));
  for (const path of records.slice(-MOST_DECISIONS_READ)) {
    const text = await read(path);
    const appliesTo = namedIn(text);
    if (!applies(appliesTo)) continue;
    found.push({ kind: 'decision record', path, text, hash: digest(path, text), appliesTo });
  }
  // CLAUDE.md is often a copy of the AGENTS.md beside it.
  const idOf = ({ path, text }: Convention) => `${posix.dirname(path)}\n${text}`;
  return found.filter((one, at) => found.findIndex((other) => idOf(other) === idOf(one)) === at);
}

/** A decision record applies to the files that it names, and to those in folders that it names. */
function namedIn(text: string): (path: string) => boolean {
  const named = new Set(
    (text.match(/[\p{L}\p{N}_@./-]+/gu) ?? [])
      .filter((word) => word.length < 300 && /[./]/.test(word))
      .map((word) => word.replace(/^[./]+(?=[^./]+\/)|\.+$/g, '')),
  );
  return (path) => {
    const parts = path.split('/');
    const folders = parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join('/'));
    return (
      named.has(path) ||
      named.has(posix.basename(path)) ||
      folders.some((folder) => named.has(folder) || named.has(`${folder}/`))
    );
  };
}

/** What the brief spends on these documents. Most of a long one is about set-up and process. */
const MOST_CHARACTERS = 5000;
const MOST_INDEXED = 40;
const RULE = /\b(must|never|always|do not|don't|avoid|should|prefer|required?)\b/gi;

interface Section {
  document: Convention;
  line: number;
  text: string;
}

/**
 * The documents as the brief gives them. Where they are too long, that is the sections that bear
 * most on the changed files, and an index of the rest, which a reviewer can read for itself.
 */
export function abridge(documents: readonly Convention[], files: readonly ChangedFile[]) {
  if (documents.reduce((sum, { text }) => sum + text.length, 0) <= MOST_CHARACTERS)
    return documents;

  const sections = documents.flatMap(sectionsOf);
  const score = bearingOn(files);
  let room = MOST_CHARACTERS;
  const kept = new Set(
    sections
      .map((section) => ({ section, weight: score(section) }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .map(({ section }) => section)
      .filter(({ text }) => text.length <= room && (room -= text.length) >= 0),
  );
  return documents.map((document) => {
    const own = sections.filter((section) => section.document === document);
    const index = own
      .filter((section) => !kept.has(section) && /^#{1,3} /.test(section.text))
      .slice(0, MOST_INDEXED)
      .map(({ line, text }) => `${line} ${clip(text.replace(/^#+ |\n.*/gs, ''), 60)}`);
    const shown = own.filter((section) => kept.has(section)).map(({ text }) => text);
    const rest = `[The rest of this file is not shown. By line: ${index.join('; ')}]`;
    return {
      ...document,
      text: [...shown, ...(shown.length < own.length ? [rest] : [])].join('\n'),
    };
  });
}

/** A section runs to the next heading, or if it is long, to the next paragraph. */
function sectionsOf(document: Convention): Section[] {
  const sections: Section[] = [];
  let fenced = false;
  for (const [index, line] of document.text.split(/\r?\n/).entries()) {
    const last = sections.at(-1);
    const long = (last?.text.length ?? 0) > MOST_CHARACTERS / 4 && /^($|[-*] |\d+\. )/.test(line);
    if (!last || (!fenced && (long || /^#+ /.test(line)))) {
      sections.push({ document, line: index + 1, text: line });
    } else last.text += `\n${line}`;
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
  }
  return sections;
}

/** Rules for each character, and far more for a section that names, or lies beside, what changed. */
function bearingOn(files: readonly ChangedFile[]): (section: Section) => number {
  const changed = files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines));
  const used = new Set(
    changed.flatMap((line) => (line.startsWith(' ') ? [] : (line.match(/\w{5,}/g) ?? []))),
  );
  return ({ document, text }) => {
    const names = namedIn(text);
    const near = document.kind === 'decision record' || !document.appliesTo('');
    const named = files.some(({ path }) => names(path));
    const inCode = (text.match(/`[^`\n]+`/g) ?? []).some((code) => used.has(code.slice(1, -1)));
    const rules = text.match(RULE)?.length ?? 0;
    return (
      ((rules + Number(near || named)) * (near || named || inCode ? 4 : 1)) / (text.length + 200)
    );
  };
}
