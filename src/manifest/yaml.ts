import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { ParsedNode, YAMLError, YAMLMap } from 'yaml';
import { strayIn } from './decode.js';
import { quoted, type KeyPath } from './problems.js';

const MAX_DEPTH = 32;
const MAX_TOKENS = 20_000;
const MAX_VALUES = 25_000;
/** Long text weighs as several values, or aliases of one long string would be a bomb too. */
const CHARACTERS_PER_VALUE = 16;

export type Parsed =
  | { ok: true; value: unknown; lineOf: (path: KeyPath) => number | null }
  | { ok: false; problems: { line: number; message: string }[] };

type Report = (offset: number, message: string) => void;

/** Reads one YAML document in time and memory that its length bounds. */
export function parseYaml(text: string): Parsed {
  const counter = new LineCounter();
  counter.addNewLine(0);
  const problems: { line: number; message: string }[] = [];
  const report: Report = (offset, message) =>
    problems.push({ line: counter.linePos(offset).line, message });

  const tokens = scan(text, counter, report);
  if (problems.length > 0) return { ok: false, problems };

  // The library's own search for repeated keys is quadratic; `convert` finds them.
  const documents = [...new Composer({ uniqueKeys: false }).compose(tokens)];
  // Later syntax errors are mostly echoes of the first.
  const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
  const [root = null, second] = documents
    .map(({ contents }) => contents)
    .filter((node) => !(isScalar(node) && node.value === null));
  if (error) report(error.pos[0], explain(error));
  else if (second) report(second.range[0], 'a second document starts here. Remove the "---".');
  if (problems.length > 0) return { ok: false, problems };

  const { value, offsets } = convert(root, report);
  if (problems.length > 0) return { ok: false, problems };
  const lineOf = (path: KeyPath) => {
    const offset = path.reduce<Place | undefined>((at, key) => at?.inner.get(key), offsets)?.offset;
    return offset === undefined ? null : counter.linePos(offset).line;
  };
  return { ok: true, value, lineOf };
}

/** Parses token by token, so that deep nesting is refused before anything recurses into it. */
function scan(text: string, counter: LineCounter, report: Report): CST.Token[] {
  const parser = new Parser(counter.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  let plain = false;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    tokens.push(...parser.next(lexeme));
    const stray = plain ? strayIn(lexeme) : null;
    if (stray) report(offset + stray.index, stray.message);
    if (!plain && lexeme.startsWith('!')) report(offset, needsQuotes(lexeme));
    plain = !plain && lexeme === CST.SCALAR;
    // Each token, and each escape in one, can cost the library an error object.
    if (!/^(?:\s*$|#)/.test(lexeme)) count += lexeme.split('\\').length;
    if (parser.stack.length > MAX_DEPTH || count > MAX_TOKENS) {
      report(offset, count > MAX_TOKENS ? TOO_MANY : TOO_DEEP);
      return [];
    }
  }
  return [...tokens, ...parser.end()];
}

const TOO_DEEP = `this is nested more than ${MAX_DEPTH} levels deep, which no manifest needs.`;
const TOO_MANY = 'the file holds too many values, aliases expanded, to be a manifest.';
const needsQuotes = (text: string) =>
  `YAML gives a leading "${text.charAt(0)}" a meaning of its own. Put ${quoted(text)} in quotes.`;

function explain({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'YAML does not allow tabs for indentation. Use spaces.';
  if (code === 'BAD_ALIAS') return needsQuotes('*');
  // Some messages go on to quote the text, which could be a pasted key.
  return `this is not valid YAML (${message.replace(/: ".*/s, '').slice(0, 120)}).`;
}

interface Place {
  offset: number;
  inner: Map<string, Place>;
}

/** Expands aliases and merge keys within a budget, and notes where each key stands. */
function convert(root: ParsedNode | null, report: Report): { value: unknown; offsets: Place } {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let size = 0;

  function valueOf(node: ParsedNode | null, place: Place): unknown {
    if (node === null || size > MAX_VALUES) return null;
    const before = size;
    const target = isAlias(node) ? anchors.get(node.source) : undefined;
    const length = isScalar(node) ? node.source.length : 0;
    size += target?.size ?? 1 + length / CHARACTERS_PER_VALUE;
    if (size > MAX_VALUES) report(node.range[0], TOO_MANY);
    if (isAlias(node)) {
      if (!target) report(node.range[0], needsQuotes(`*${node.source}`));
      return target?.value ?? null;
    }
    const value = isMap(node)
      ? mapOf(node, place)
      : isSeq(node)
        ? node.items.map((item, index) => valueOf(item, enter(place, String(index), item)))
        : node.value;
    // Known only once it is whole, so an alias cannot hold itself.
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  function mapOf(node: YAMLMap.Parsed, place: Place): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const name = isScalar(key) ? key.source : null;
      size += (name?.length ?? 0) / CHARACTERS_PER_VALUE;
      if (name === null) report(key.range[0], 'a key must be a plain name. Put this in quotes.');
      else if (entries.has(name)) report(key.range[0], `duplicate key ${quoted(name)}. Keep one.`);
      else entries.set(name, valueOf(value, enter(place, name, key)));
    }
    const merged = [entries.get('<<')].flat();
    if (!merged.every(isRecord)) return Object.fromEntries(entries);
    entries.delete('<<');
    // `fromEntries` makes `__proto__` a key like any other.
    return Object.fromEntries([...merged.toReversed().flatMap(Object.entries), ...entries]);
  }

  const offsets: Place = { offset: root?.range[0] ?? 0, inner: new Map() };
  return { value: valueOf(root, offsets), offsets };
}

function enter(parent: Place, key: string, node: ParsedNode): Place {
  const place: Place = { offset: node.range[0], inner: new Map() };
  parent.inner.set(key, place);
  return place;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
