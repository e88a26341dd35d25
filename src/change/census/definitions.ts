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

export interface Definition {
  name: string;
  kind: 'function' | 'type' | 'value';
}

/** What a line stands directly in. `block` is any other nesting, or an unknown one. */
export type Scope = 'file' | 'type' | 'constants' | 'block';

/** A definition shows at the start of its line, and the bound keeps every pattern here cheap. */
const LONGEST = 240;

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const MODIFIERS = String.raw`(?:(?:@[\w.]+(?:\([^)]*\))?|pub\([^)]*\)|extern "C"|${[
  'export|default|declare|public|private|protected|internal|fileprivate|open|pub|static|final',
  'abstract|sealed|override|virtual|async|suspend|inline|unsafe|extern|external|partial|readonly',
  'const|data|case|enum|class|annotation|value|mutating|operator|infix|implicit|lazy|local|typedef',
].join('|')})\s+)*`;
const GENERICS = String.raw`(?:<[^()]*>)?`;
const pattern = (source: string) => new RegExp(`^${source}`, 'u');

const GO_FUNCTION = pattern(String.raw`func\s*(?:\([^)]*\)\s*)?(${NAME})\s*[([]`);
const FUNCTION = pattern(
  String.raw`${MODIFIERS}(?:function|defp?|defmacrop?|fn|fun|func|sub|rpc|macro_rules!)` +
    String.raw`[\s*&]+${GENERICS}\s?(?:${NAME}${GENERICS}[.:])*(${NAME})`,
);
const TYPE = pattern(
  String.raw`${MODIFIERS}(?:class|@?interface|struct|enum|trait|protocol|record|object|union|` +
    String.raw`actor|mixin|module|defmodule|namespace|type|typealias|message|service|contract)` +
    String.raw`\s+(?:${NAME}(?:\.|::))*(${NAME})(.*)`,
);
const VALUE = pattern(
  String.raw`${MODIFIERS}(?:const|let|var|val|static|#\s*define)\s+(?:mut\s+)?(${NAME})(.*)`,
);
const ASSIGNED = pattern(String.raw`(${NAME})\s*(?::[^=]*)?(?:=(?![=~])|<-)`);
const SHELL_FUNCTION = pattern(String.raw`(${NAME})\s*\(\)\s*\{`);
const LEADING_NAME = pattern(String.raw`(${NAME})(\()?`);

const JS_METHOD = pattern(
  String.raw`${MODIFIERS}(?:[gs]et\s+)?\*?\s?#?(${NAME})\??${GENERICS}\s?\((.*)`,
);
const JS_ASSIGNED = pattern(String.raw`${MODIFIERS}(?:[\w$]+\.)*#?(${NAME})\??\s*([:=].*)`);
const JS_FUNCTION_VALUE =
  /^(?::[^=]*)?[:=]\s*(?:async\s*)?(?:function\b|\($|(?:(?:<[^()]*>)?\(.*\)[^=]*|\w+\s*)=>)/;

const C_FUNCTION = pattern(
  String.raw`((?:[\w<>[\],.?*&:@ \t]*[ \t*&:])?)(${NAME})${GENERICS}\s?\(`,
);
const C_MEMBER = pattern(String.raw`[\w<>[\],.?*&: \t]*[ \t*&](${NAME})\s*(?:=|\{\s*get\b)`);
const C_TYPEDEF = pattern(String.raw`typedef\s[^(){}]*[\s*](${NAME});`);
const STATEMENT =
  /^(?:if|else|for|foreach|while|do|switch|when|try|catch|return|throw|new|await|yield|using|lock|with|super|this|function|import|delete|typeof|sizeof|assert|goto)\b/;

/** What the line defines, going by its shape alone. */
export function definitionOn(line: string, family: Family, scope: Scope): Definition | null {
  const text = line.slice(0, LONGEST).trim().replace(/\s+/g, ' ');
  const member = scope !== 'block';

  if (family === 'go') {
    const [, name, call] = LEADING_NAME.exec(text) ?? [];
    if (scope === 'constants') return as('value', name);
    if (scope === 'type') return call ? as('function', name) : null;
    if (name === 'func') return as('function', GO_FUNCTION.exec(text)?.[1]);
  }
  const byKeyword = as('function', FUNCTION.exec(text)?.[1]) ?? typeOn(text, family);
  if (byKeyword) return byKeyword;
  if (STATEMENT.test(text) && scope !== 'type') return null;

  if (family === 'c' && !text.startsWith('#')) return cDefinitionOn(text, scope);
  const [, name, rest = ''] = VALUE.exec(text) ?? [];
  if (family === 'js' && JS_FUNCTION_VALUE.test(rest.trim())) return as('function', name);
  if (family === 'js' && scope !== 'file') return jsMemberOn(text, scope);
  if (name) return member ? as('value', name) : null;
  if (family === 'js') return jsAssignedOn(text);
  if (family !== 'script') return null;

  const constant = scope === 'file' || (scope === 'type' && /^[A-Z]/.test(text));
  return (
    as('function', SHELL_FUNCTION.exec(text)?.[1]) ??
    (constant ? as('value', ASSIGNED.exec(text)?.[1]) : null)
  );
}

const INHERITS = /\b(?:implements|extends|with|include|defimpl)\s[\w\s.,<>\\:]*$|^\s*impl\b/;
const IN_TYPE_HEADER =
  /^[^=]*\b(?:class|struct|interface|enum|object|record|extension|trait)\s[^={]*[:(<][^={]*$/;

/** Whether the name that stands between `before` and `after` is being implemented or extended. */
export function isInherited(before: string, after: string, family: Family): boolean {
  if (family === 'go') return /^\s*(?:var\s+)?_\s+(?:\w+\.)?$/.test(before);
  if (before.length > LONGEST || isComment(before.trimStart())) return false;
  // Inside angle brackets it is a type argument or a bound. Ruby's `<` stands between blanks.
  const angles = before.replace(' < ', '');
  if (angles.split('<').length > angles.split('>').length) return false;
  if (/^\s*impl\b/.test(before)) return /^\S*\s+for\s/.test(after) || /^<.*>\s+for\s/.test(after);
  // Outside the scripts, what a type has in round brackets is its constructor's parameters.
  const inParameters = family !== 'script' && before.split('(').length > before.split(')').length;
  return !inParameters && (INHERITS.test(before) || IN_TYPE_HEADER.test(before));
}

export function isComment(trimmed: string): boolean {
  return /^(?:\/\/|\/\*|\*(?:[\s/]|$)|--|#(?!\s*define\b|[\w$]+\s*[(=<]))/.test(trimmed);
}

function typeOn(text: string, family: Family): Definition | null {
  const [, name, rest = ''] = TYPE.exec(text) ?? [];
  // `type A,` is in a list of imports, `class extends B` has no name, and in C `struct a *b` is a use.
  const other =
    /^(?:,| as )/.test(rest) ||
    (rest === '' && text.startsWith('type ')) ||
    name === 'extends' ||
    (family === 'c' && /^(?: ?[*&;]| (?!extends|implements|permits|final|with)\w)/.test(rest));
  return other ? null : as('type', name);
}

function cDefinitionOn(text: string, scope: Scope): Definition | null {
  const bare = text.replace(/^(?:@[\w.]+(?:\([^)]*\))? )+/, '');
  const [, returns = '', name] = C_FUNCTION.exec(bare) ?? [];
  if (scope === 'block') {
    // Here `Foo bar(1);` declares a variable and `a::b(` is a call.
    const defines = /\w[>\]?]*[ *&]+(?:\w+::)*$/.test(returns) && !/[;,]$|\bnew /.test(bare);
    return defines ? as('function', name) : null;
  }
  // With no return type it is a constructor or a macro, unless the type stood on the line above.
  if (name) return returns !== '' || /^[a-z]/.test(name) ? as('function', name) : null;
  return as('type', C_TYPEDEF.exec(bare)?.[1]) ?? as('value', C_MEMBER.exec(bare)?.[1]);
}

function jsMemberOn(text: string, scope: Scope): Definition | null {
  const [, name, rest = ''] = JS_METHOD.exec(text) ?? [];
  if (!name) return scope === 'type' ? jsAssignedOn(text) : null;
  // Elsewhere only a body, or a modifier, tells a method from a call.
  const hasBody = /^[^'"`()]*\)(?::.*)? ?\{(?: ?\})?$/.test(rest) && !rest.endsWith('=> {');
  const hasModifier = /^(?:async|override|public|private|protected|static) \*?#?\w/.test(text);
  return scope === 'type' || hasBody || hasModifier ? as('function', name) : null;
}

function jsAssignedOn(text: string): Definition | null {
  const [, name, rest = ''] = JS_ASSIGNED.exec(text) ?? [];
  return name !== 'exports' && JS_FUNCTION_VALUE.test(rest) ? as('function', name) : null;
}

const as = (kind: Definition['kind'], name: string | undefined) => (name ? { name, kind } : null);
