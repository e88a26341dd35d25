import type { ChangedFile, Tree } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import type { Panel } from '../domain/manifest.js';
import { reviewerOf } from '../domain/seat.js';
import { matcher } from '../util/glob.js';
import { digest } from '../util/hash.js';
import { textOf } from '../util/text.js';

export const LESSONS_FILE = '.github/rollcall-lessons.md';

/** What a repository's maintainers have told its reviewers. */
export interface Lesson {
  id: string;
  text: string;
  appliesTo: (path: string) => boolean;
}

const MOST_CHARACTERS = 20_000;
const BULLET = /^(?:[-*+]|\d+[.)]) /;
/** A line that introduces a list is a heading for it, below all others. */
const LIST_DEPTH = Infinity;
const NAME = '`[^`\\s]{1,200}`|[^\\s`,:]{1,200}';
const LEAD_IN = new RegExp(
  `^(?:(?:in|for|under) )?((?:${NAME})(?:(?:,| and|, and) (?:${NAME})){0,20})(?:[:,]| [-–—] |$)`,
  'i',
);
const EMPHASIS = /^(\*{1,3})(?=[\p{L}`])((?:`[^`]*`|[^*`]){1,400})(?<! )\1/u;
/** Outside backticks a slash is not enough, or "I/O" would be a path. */
const PATH = /^`.*\/|\*|\/$|\/.*\./;

/**
 * Each bullet or paragraph is a lesson. Paths that open it, or else a heading above it, say
 * where it holds. `exists` tells a plainly named file or folder from a word.
 */
export function lessonsIn(markdown: string, exists: (path: string) => boolean): Lesson[] {
  const scopeOf = (text: string) => {
    const names = LEAD_IN.exec(text)?.[1]?.split(/,? and |, /) ?? [];
    const paths = names.flatMap((name) => {
      const path = name.replaceAll('`', '');
      return PATH.test(name) || exists(path) ? path : [];
    });
    return paths.length > 0 && paths.length === names.length ? paths : null;
  };
  const blocks = markdown
    .replace(/<!--.*?(-->|$)/gs, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^#+ .*/gm, '\n$&\n')
    .split(/\n[ \t]*\n(?=\S)|\n(?=(?:[-*+]|\d+[.)])\s)/)
    .map((block) => block.trim().replace(/\s+/g, ' '));

  let above: { depth: number; text: string; paths: string[] | null }[] = [];
  return blocks.flatMap((block, at) => {
    const [, hashes, heading] = /^(#+) (.*)/.exec(block) ?? [];
    const words = (heading ?? block.replace(BULLET, '')).replace(EMPHASIS, '$2');
    const own = scopeOf(words);
    const isItem = BULLET.test(block);
    const depth = hashes?.length ?? LIST_DEPTH;
    if (!isItem) above = above.filter((outer) => outer.depth < depth);
    if (hashes || (!isItem && words.endsWith(':') && BULLET.test(blocks[at + 1] ?? ''))) {
      // The file's title says nothing of a lesson.
      if (own || depth > 1) above.push({ depth, text: words, paths: own });
      return [];
    }
    if (!/\p{L}/u.test(words)) return [];
    const context = above.flatMap((outer) =>
      own && outer.paths ? [] : outer.text.replace(/:$/, ''),
    );
    const text = [...context, words].join(': ');
    const paths = own ?? above.findLast((outer) => outer.paths)?.paths;
    return { id: digest(text).slice(0, 6), text, appliesTo: paths ? matcher(paths) : () => true };
  });
}

/** The base's lessons that hold for some changed file, as many as fit. */
export async function readLessons(base: Tree, files: readonly ChangedFile[], notes: string[]) {
  const bytes = await base.read(LESSONS_FILE);
  if (!bytes) return [];
  const paths = new Set([...(await base.paths()), ...files.map(({ path }) => path)]);
  // A folder at the root needs its slash, since "tests:" is as likely a topic.
  const exists = (name: string) =>
    paths.has(name) || (name.includes('/') && [...paths].some((it) => it.startsWith(`${name}/`)));
  const apt = lessonsIn(textOf(bytes), exists).filter(({ appliesTo }) =>
    files.some(({ path }) => appliesTo(path)),
  );
  let room = MOST_CHARACTERS;
  const kept = apt.filter(({ text }) => (room -= text.length) >= 0);
  if (kept.length < apt.length) {
    notes.push(
      `Only the first ${kept.length} of ${apt.length} lessons in ${LESSONS_FILE} fit in ${MOST_CHARACTERS} characters. Open a lesson with the paths that it is about.`,
    );
  }
  return kept;
}

/** The lessons that may set a finding aside. None does so for a tool or a locked reviewer. */
export function lessonsOn(
  { origin, path, foundBy }: Finding,
  { lessons, panel }: { lessons: readonly Lesson[]; panel: Pick<Panel, 'locked'> },
): Lesson[] {
  const held = origin === 'tool' || foundBy.some((seat) => panel.locked.includes(reviewerOf(seat)));
  return held ? [] : lessons.filter(({ appliesTo }) => appliesTo(path));
}

export const lessonsForReviewer = (lessons: readonly Lesson[]): string[] =>
  lessons.length === 0
    ? []
    : [
        `The maintainers keep these lessons from earlier reviews, on the target branch. Heed them where they fit:\n${lessons.map(({ text }) => `- ${text}`).join('\n')}`,
      ];

export const LESSONS_FOR_VALIDATOR =
  '`lessons` are the exception: the maintainers keep them on the target branch. If one plainly ' +
  'covers a candidate, reject or demote the candidate, and give the id as `lesson`. ' +
  'A lesson does not excuse a different fault nearby.';
