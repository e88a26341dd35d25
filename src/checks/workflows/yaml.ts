import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  parseDocument,
  Parser,
  type ParsedNode,
} from 'yaml';

/** Offsets in the file; the end is excluded. */
export interface Span {
  start: number;
  end: number;
}

/** A YAML node with its place. An alias shares its anchor's contents, so nothing is expanded. */
export interface Value extends Span {
  /** A scalar's value, and its source; otherwise empty. */
  text: string;
  source: string;
  items: Value[];
  /** Keys are in lower case, as GitHub compares names of inputs and variables. */
  fields: Map<string, { key: Span; value: Value }>;
  /** Where the alias stands, when the node was reached through one. */
  alias: Span | null;
}

export type Parsed = { ok: true; root: Value } | { ok: false; problem: string; offset: number };

const DEEPEST = 100;
/** About 15,000 lines of an ordinary workflow. */
const MOST_TOKENS = 150_000;
/** Characters that aliases may add to a file, were they written out. */
const MOST_REPEATED = 1_000_000;

class Malformed extends Error {
  constructor(
    problem: string,
    readonly offset: number,
  ) {
    super(problem);
  }
}

export function parseYaml(source: string): Parsed {
  const anchors = new Map<string, { value: Value; size: number }>();
  let repeated = 0;

  function convert(node: ParsedNode | null): Value {
    const [start, end] = node?.range ?? [0, 0];
    const repeatedBefore = repeated;
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw new Malformed('has an alias with no anchor', start);
      repeated += target.size;
      if (repeated > MOST_REPEATED) throw new Malformed('repeats too much by aliases', start);
      return { ...target.value, alias: { start, end } };
    }
    const value: Value = {
      start,
      end,
      text: '',
      source: '',
      items: [],
      fields: new Map(),
      alias: null,
    };
    if (isScalar(node)) {
      value.text = String(node.value);
      value.source = source.slice(start, end);
    } else if (isSeq(node)) {
      value.items = node.items.map((item) => convert(item));
    } else if (isMap(node)) {
      const names = new Set<string>();
      for (const pair of node.items) {
        const key = convert(pair.key);
        // Parsers disagree on which of two values wins, and on what `<<` merges.
        if (names.has(key.text)) throw new Malformed('repeats a key', key.start);
        if (key.text === '<<') throw new Malformed('has a merge key', key.start);
        names.add(key.text);
        value.fields.set(key.text.toLowerCase(), { key, value: convert(pair.value) });
      }
    }
    const size = end - start + repeated - repeatedBefore;
    if (node?.anchor) anchors.set(node.anchor, { value, size });
    return value;
  }

  try {
    // Older parsers end a line at these, so a step could hide in what this one takes for a comment.
    const oddBreak = source.search(/\r(?![\r\n]|$)|[\u0085\u2028\u2029]/);
    if (oddBreak >= 0) throw new Malformed('has an unusual line break', oddBreak);
    assertBounded(source);
    // The library's own search for repeated keys takes quadratic time.
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
    const { errors, contents } = parseDocument(source, options);
    // Real workflows have a comment hard against a closing quote, which changes no meaning.
    const error = errors.find(({ message }) => !message.startsWith('Comments must be separated'));
    if (error) throw new Malformed('is not valid YAML', error.pos[0]);
    return { ok: true, root: convert(contents) };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    return { ok: false, problem: error.message, offset: error.offset };
  }
}

/** A first, cheap pass: a megabyte of brackets would cost the library a gigabyte. */
function assertBounded(source: string): void {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(source)) {
    // The parser advances only as its output is consumed.
    Array.from(parser.next(token));
    if (parser.stack.length > DEEPEST) throw new Malformed('is nested too deeply', parser.offset);
    if (++tokens > MOST_TOKENS) throw new Malformed('grows too large', parser.offset);
  }
}
