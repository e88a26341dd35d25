import { extensionOf } from '../names.js';

/**
 * How a language writes what has no keyword of its own:
 * `c` puts a return type before a function, `js` has bare methods and arrow functions, `go` has
 * receivers and blocks of constants, and `script` assigns without declaring and comments with `#`.
 */
export type Family = 'c' | 'js' | 'go' | 'script' | 'keyword';

const EXTENSIONS: Record<Family, string> = {
  c: 'c h cc cpp cxx hh hpp hxx cu m mm java cs dart groovy',
  js: 'js jsx mjs cjs ts tsx mts cts vue svelte astro',
  go: 'go',
  script: 'py pyi rb rake ex exs pl pm sh bash zsh r jl',
  keyword: 'rs kt kts swift scala php lua zig sol proto',
};
const FAMILIES = new Map(
  Object.entries(EXTENSIONS).flatMap(([family, extensions]) =>
    extensions.split(' ').map((extension) => [extension, family as Family]),
  ),
);

/** Null for a file that is not code in a language that we know. */
export function familyOf(path: string): Family | null {
  return FAMILIES.get(extensionOf(path)) ?? null;
}

const TEST_WORD = /(?:^|[/._-])(?:tests?|specs?|e2e|testdata|conftest)[._-]*(?:\/|\.\w+$)/i;
const TEST_NAME = /(?:^|\/)test_[^/]*$|(?:Tests?|Spec|[a-z]IT)\.\w+$/;

export function isTestPath(path: string): boolean {
  return TEST_WORD.test(path) || TEST_NAME.test(path);
}
