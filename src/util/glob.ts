import picomatch from 'picomatch';

/** One meaning for every list of patterns in a manifest. A leading `!` takes paths back out. */
export function matcher(patterns: readonly string[]): (path: string) => boolean {
  const anyOf = (globs: string[]) =>
    picomatch(globs.map(normalise).flatMap(readingsOf), { dot: true, flags: 's' });
  const negated = patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const plain = patterns.filter((glob) => !glob.startsWith('!'));
  const included = plain.length === 0 && negated.length > 0 ? () => true : anyOf(plain);
  const excluded = anyOf(negated);
  return (path) => included(path) && !excluded(path);
}

// People write `/docs/` from .gitignore habit; taken literally it would match nothing.
const normalise = (glob: string) => glob.replace(/^\.?\//, '').replace(/\/$/, '/**') || '**';

/** `app/(auth)/[...id]` names folders, not a group or a class, and a bare `db` what is under it too. */
function readingsOf(glob: string): string[] {
  const literal = glob.replace(/(?<![\\?*+@!])\(([^()|]*)\)/g, '\\($1\\)');
  const both = [...new Set([literal, literal.replace(/(?<!\\)[[\]]/g, '\\$&')])];
  return /[*?]/.test(glob) ? both : both.flatMap((each) => [each, `${each}/**`]);
}
