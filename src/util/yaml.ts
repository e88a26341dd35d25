import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, Parser } from 'yaml';
import type { ParsedNode, YAMLError } from 'yaml';
import { isRecord } from './json.js';

/** Offsets in the text; the end is excluded. */
export interface Span {
  start: number;
  end: number;
}

/** A node with its place. An alias shares its anchor's contents, so nothing is expanded. */
export interface YamlNode extends Span {
  /** As plain data, with merge keys applied. */
  data: unknown;
  /** A scalar as text, and as it is written; otherwise empty. */
  text: string;
  source: string;
  items: YamlNode[];
  fields: Map<string, { key: Span; value: YamlNode }>;
  /** Where the alias stands, when the node was reached through one. */
  alias: Span | null;
}

export interface Dialect {
  /** Bounds the file's tokens and, ten times over, the characters that aliases repeat. */
  mostTokens: number;
  /** Names in `fields` are in lower case, and `<<` is refused: as GitHub reads a workflow. */
  github?: true;
  /** What is wrong with a piece of the text that YAML itself would take. */
  strayIn?: (lexeme: string, isPlainText: boolean) => { index: number; message: string } | null;
}

export class BadYaml extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

const DEEPEST = 100;
const TOO_MANY = 'the file holds too many values, aliases expanded.';

export const needsQuotes = (text: string) =>
  `YAML gives a leading "${text.charAt(0)}" a meaning of its own. Put "${text.slice(0, 80)}" in quotes.`;

/** Reads one document from a stranger, in time and memory that its length bounds. */
export function parseYaml(source: string, dialect: Dialect): YamlNode | BadYaml {
  try {
    // The library's own search for repeated keys is quadratic; `convert` finds them.
    const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false });
    const documents = [...composer.compose(scan(source, dialect))];
    // Real files have a comment hard against a closing quote, which changes no meaning.
    const error = documents
      .flatMap(({ errors }) => errors)
      .find(({ message }) => !message.startsWith('Comments must be separated'));
    if (error) return new BadYaml(explain(error), error.pos[0]);
    const [root = null, second] = documents
      .map(({ contents }) => contents)
      .filter((node) => !(isScalar(node) && node.value === null));
    if (!second) return convert(root, source, dialect);
    return new BadYaml('a second document starts here. Remove the "---".', second.range[0]);
  } catch (error) {
    if (error instanceof BadYaml) return error;
    throw error;
  }
}

/** Token by token, so that a megabyte of brackets is refused before it costs a gigabyte. */
function* scan(source: string, { mostTokens, strayIn }: Dialect): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  let isPlainText = false;
  for (const lexeme of new Lexer().lex(source)) {
    const { offset } = parser;
    const stray = strayIn?.(lexeme, isPlainText);
    if (stray) throw new BadYaml(stray.message, offset + stray.index);
    yield* parser.next(lexeme);
    isPlainText = !isPlainText && lexeme === CST.SCALAR;
    // Each token, and each escape in one, can cost the library an error object.
    count += /^(?:\s*$|#)/.test(lexeme) ? 0.1 : lexeme.split('\\').length;
    if (count > mostTokens) throw new BadYaml(TOO_MANY, offset);
    if (parser.stack.length > DEEPEST) throw new BadYaml('this is nested too deeply.', offset);
  }
  yield* parser.end();
}

function explain({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'YAML does not allow tabs for indentation. Use spaces.';
  if (code === 'BAD_ALIAS') return needsQuotes('*');
  // Some messages go on to quote the text, which could be a pasted key.
  return `this is not valid YAML (${message.replace(/: ".*/s, '').slice(0, 120)}).`;
}

function convert(root: ParsedNode | null, text: string, { mostTokens, github }: Dialect): YamlNode {
  const anchors = new Map<string, { node: YamlNode; size: number }>();
  let repeated = 0;

  function nodeOf(parsed: ParsedNode | null): YamlNode {
    const [start, end] = parsed?.range ?? [0, 0];
    const repeatedBefore = repeated;
    if (isAlias(parsed)) {
      const target = anchors.get(parsed.source);
      if (!target) throw new BadYaml(needsQuotes(`*${parsed.source}`), start);
      repeated += target.size;
      if (repeated > 10 * mostTokens) throw new BadYaml(TOO_MANY, start);
      return { ...target.node, alias: { start, end } };
    }
    const blank = { data: null, text: '', source: '', alias: null };
    const node: YamlNode = { ...blank, start, end, items: [], fields: new Map() };
    if (isScalar(parsed)) {
      [node.data, node.text, node.source] = [parsed.value, parsed.source, text.slice(start, end)];
    } else if (isSeq(parsed)) {
      node.items = parsed.items.map(nodeOf);
      node.data = node.items.map(({ data }) => data);
    } else if (isMap(parsed)) {
      const entries = new Map<string, unknown>();
      for (const pair of parsed.items) {
        const [key, value] = [nodeOf(pair.key), nodeOf(pair.value)];
        // Parsers disagree on which of two values wins, and on what `<<` merges.
        if (entries.has(key.text)) {
          throw new BadYaml(`duplicate key "${key.text.slice(0, 80)}". Keep one.`, key.start);
        }
        if (github && key.text === '<<') throw new BadYaml('this is a merge key.', key.start);
        entries.set(key.text, value.data);
        node.fields.set(github ? key.text.toLowerCase() : key.text, { key, value });
      }
      node.data = withMerged(entries);
    }
    // Known only once it is whole, so an alias cannot hold itself.
    const size = end - start + repeated - repeatedBefore;
    if (parsed?.anchor) anchors.set(parsed.anchor, { node, size });
    return node;
  }
  return nodeOf(root);
}

// `fromEntries` makes `__proto__` a key like any other.
function withMerged(entries: Map<string, unknown>): Record<string, unknown> {
  const merged = [entries.get('<<')].flat();
  if (!merged.every(isRecord)) return Object.fromEntries(entries);
  entries.delete('<<');
  return Object.fromEntries([...merged.toReversed().flatMap(Object.entries), ...entries]);
}
