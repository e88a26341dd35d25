import type { Span, YamlNode } from '../util/yaml.js';

export interface Expression extends Span {
  /** The contexts whose text can end up in its result, such as `github.event.issue.title`. */
  yields: string[];
}

/** Every `${{ }}` in a scalar, with its place in the file. */
export function expressionsIn({ text, source, start, end }: YamlNode): Expression[] {
  const inText = spansIn(text);
  const inSource = spansIn(source);
  return inText.map((span, index) => {
    // Escapes in a quoted scalar can hide an expression from the source; its place is then all of it.
    const place = inSource.length === inText.length ? inSource[index] : undefined;
    return {
      start: place ? start + place.start : start,
      end: place ? start + place.end : end,
      yields: yieldsOf(text.slice(span.start + 3, span.end - 2)),
    };
  });
}

function spansIn(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf('${{'); start >= 0;) {
    let at = start + 3;
    for (let quoted = false; at < text.length && (quoted || !text.startsWith('}}', at)); at++) {
      if (text[at] === "'") quoted = !quoted;
    }
    spans.push({ start, end: Math.min(at + 2, text.length) });
    start = text.indexOf('${{', at);
  }
  return spans;
}

const TOKEN = /'[^']*'|[a-z_][\w.*-]*(?:\s*\()?|&&|\|\||[!=<>]=?|[(),]/g;
const YIELDS_NO_TEXT = /^(?:contains|startswith|endswith|hashfiles)\s*\($/;

/** A pair of parentheses, or the whole expression. Numbers are lengths of the list of contexts. */
interface Group {
  opensAt: number;
  operandAt: number;
  yieldsText: boolean;
  /** The operand being read is negated or compared, so it is true or false. */
  isTest: boolean;
}

/** Tests yield no text, and `a && b` yields `a` only when it is empty. */
function yieldsOf(expression: string): string[] {
  const dotted = expression
    .toLowerCase()
    .replace(/\[ {0,9}'([\w-]+)' {0,9}\]/g, '.$1')
    .replace(/\[ {0,9}(?:\d+|\*) {0,9}\]/g, '.*');
  const contexts: string[] = [];
  const open = (yieldsText: boolean): Group => {
    return { opensAt: contexts.length, operandAt: contexts.length, yieldsText, isTest: false };
  };
  const outer: Group[] = [];
  let group = open(true);
  const endOperand = (isYielded: boolean) => {
    if (group.isTest || !isYielded) contexts.length = group.operandAt;
    group.operandAt = contexts.length;
    group.isTest = false;
  };

  for (const [token] of dotted.matchAll(TOKEN)) {
    if (token.endsWith('(')) {
      outer.push(group);
      group = open(!YIELDS_NO_TEXT.test(token));
    } else if (token === ')') {
      endOperand(true);
      if (!group.yieldsText) contexts.length = group.opensAt;
      group = outer.pop() ?? open(true);
    } else if (token === '&&' || token === '||' || token === ',') endOperand(token !== '&&');
    else if (/^[!=<>]/.test(token)) group.isTest = true;
    else if (!token.startsWith("'")) contexts.push(token);
  }
  endOperand(true);
  return contexts;
}
