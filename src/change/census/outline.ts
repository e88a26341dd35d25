import {
  definitionOn,
  isComment,
  type Definition,
  type Scope,
  type Family,
} from './definitions.js';

export interface Defined extends Definition {
  line: number;
  parent: Defined | null;
}

export interface Outline {
  definitions: Defined[];
  /** For each line, from index 0, the innermost definition that it is part of. */
  owners: (Defined | null)[];
}

interface Block {
  indent: number;
  owner: Defined | null;
  /** The scope of the lines directly in it; `body` is a function's, where all names are local. */
  scope: Scope | 'body';
}

const FILE: Block = { indent: -1, owner: null, scope: 'file' };
/** Closes or goes on with what an earlier line at the same depth began. */
const CONTINUES = /^(?:[)\]{}>]|end\b|where\b|(?:public|private|protected):)/;
/** These keep the pass linear, whatever a file holds. */
const SCANNED_CHARACTERS = 2000;
const DEEPEST = 64;

/**
 * The definitions of a file and how far each reaches. Indentation gives the nesting: it is the one
 * thing that formatted code has in common across languages.
 */
export function outlineOf(source: string, family: Family): Outline {
  const definitions: Defined[] = [];
  const open: Block[] = [];
  const continuesText = textTracker(family);
  const innermost = () => open.at(-1) ?? FILE;

  const owners = source.split('\n').map((line, index) => {
    const text = line.trimStart();
    if (continuesText(line) || text === '') return innermost().owner;
    const indent = line.length - text.length;
    if (isComment(text)) return open.findLast((block) => block.indent < indent)?.owner ?? null;

    const continues = CONTINUES.test(text);
    while (innermost().indent >= indent + Number(continues)) open.pop();
    const outer = innermost();
    if (continues) return outer.owner;

    const found = outer.scope === 'body' ? null : definitionOn(text, family, outer.scope);
    const defined = found && { ...found, line: index + 1, parent: outer.owner };
    if (defined) definitions.push(defined);
    const owner = defined ?? outer.owner;
    if (open.length < DEEPEST)
      open.push({ indent, owner, scope: scopeOpenedBy(text, found, outer) });
    return owner;
  });
  return { definitions, owners };
}

function scopeOpenedBy(text: string, found: Definition | null, outer: Block): Block['scope'] {
  if (outer.scope === 'body' || found?.kind === 'function') return 'body';
  if (/^(?:export |declare )*(?:namespace|mod|extern)\b/.test(text)) return 'file';
  if (found?.kind === 'type' || /^(?:impl|extension|companion object)\b/.test(text)) return 'type';
  return /^(?:const|var|type) \(/.test(text) ? 'constants' : 'block';
}

const QUOTED = String.raw`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?`;
const REGEX_LITERAL = String.raw`/(?<=[(=,:[] ?/|^\s*/)(?![*/])(?:\\.|[^/\\])*/`;
const TOKENS: Record<Family, RegExp> = {
  c: tokens('"""|/\\*', '//.*'),
  keyword: tokens('"""|/\\*', '//.*'),
  go: tokens('`|/\\*', '//.*'),
  js: tokens('`|/\\*', `//.*|${REGEX_LITERAL}`),
  script: tokens(`"""|'''`, '#.*'),
};

function tokens(openers: string, skipped: string): RegExp {
  return new RegExp(`(${openers})|${skipped}|${QUOTED}`, 'g');
}

/** Fed each line in turn, says whether it begins inside a string or comment of several lines. */
function textTracker(family: Family): (line: string) => boolean {
  const token = TOKENS[family];
  let closer: string | null = null;
  return (whole) => {
    const inside = closer !== null;
    // An escaped backtick closes nothing, except in Go, where raw strings have no escapes.
    const line = family === 'js' ? whole.replace(/\\[\\`]/g, '__') : whole;
    for (let at = 0; ;) {
      if (closer !== null) {
        const end = line.indexOf(closer, at);
        if (end < 0) return inside;
        at = end + closer.length;
        closer = null;
      }
      token.lastIndex = at;
      const match = line.length > SCANNED_CHARACTERS ? null : token.exec(line);
      if (!match) return inside;
      at = token.lastIndex;
      if (match[1]) closer = match[1] === '/*' ? '*/' : match[1];
    }
  };
}
