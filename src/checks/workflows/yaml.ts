import { isAlias, isMap, isScalar, isSeq, parseDocument, type ParsedNode } from 'yaml';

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
/** Characters that aliases may add to a file, were they written out. */
const MOST_REPEATED = 1_000_000;
const INVALID = 'is not valid YAML';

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

  function convert(node: ParsedNode | null, depth: number): Value {
    const [start, end] = node?.range ?? [0, 0];
    if (depth > DEEPEST) throw new Malformed('is nested too deeply', start);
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
      value.items = node.items.map((item) => convert(item, depth + 1));
    } else if (isMap(node)) {
      const names = new Set<string>();
      for (const pair of node.items) {
        const key = convert(pair.key, depth + 1);
        // Parsers disagree on which of two values wins, and on what `<<` merges.
        if (names.has(key.text)) throw new Malformed('repeats a key', key.start);
        if (key.text === '<<') throw new Malformed('has a merge key', key.start);
        names.add(key.text);
        value.fields.set(key.text.toLowerCase(), { key, value: convert(pair.value, depth + 1) });
      }
    }
    const size = end - start + repeated - repeatedBefore;
    if (node?.anchor) anchors.set(node.anchor, { value, size });
    return value;
  }

  try {
    // The library's own search for repeated keys takes quadratic time.
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
    const { errors, contents } = parseDocument(source, options);
    if (errors[0]) return { ok: false, problem: INVALID, offset: errors[0].pos[0] };
    return { ok: true, root: convert(contents, 0) };
  } catch (error) {
    if (error instanceof Malformed)
      return { ok: false, problem: error.message, offset: error.offset };
    // The library itself runs out of stack on some deeply nested input.
    return { ok: false, problem: INVALID, offset: 0 };
  }
}
