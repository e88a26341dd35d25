import { LIMITS } from '../domain/limits.js';
import type { Format } from '../domain/provider.js';
import { parseJson } from '../util/json.js';
import type { Checked } from '../util/schema.js';

/** The problem with a reply whose JSON never closes: its seat is `truncated`. */
export const CUT_OFF = 'it ends in the middle of its JSON';
export const TOO_LONG = `it is longer than ${LIMITS.answerBytes / 1024 / 1024} MB`;
const END_OF_THOUGHT = '</think>';

/** An outermost pair of braces in a reply. */
interface Span {
  start: number;
  end: number;
  repeatsKey: boolean;
}

/**
 * Reads the one JSON answer in a reply, bare, fenced or after a sentence. Nothing is ever mended.
 * A problem may quote the reply, so it goes through `detailOf` before it is shown.
 */
export function readAnswer<T>(
  reply: string,
  format: Format<T>,
  from: 'model' | 'command',
): Checked<T> {
  if (Buffer.byteLength(reply) > LIMITS.answerBytes) return problem(TOO_LONG);
  const text = withoutThinking(reply);
  if (text.trim() === '') return problem('it is empty');

  const spans = outermostObjects(text);
  if (spans === null) return problem(CUT_OFF);

  // Code that a sentence quotes is no rival, but a second try is, even a broken one.
  const keys = Object.keys(format.schema.properties ?? {});
  const rivals = spans.filter(({ start, end }) => {
    const source = text.slice(start, end);
    const quoted = text[start - 1] === '`' && text[start - 2] !== '`' && text[end] === '`';
    return (quoted ? keys : [...keys, 'error']).some((word) => source.includes(word));
  });
  if (rivals.length > 1) return problem('it holds more than one answer');

  const span = rivals[0] ?? spans.at(-1);
  if (!span) return problem('it holds no JSON answer');
  if (!standsAlone(text, span)) return problem('its JSON is part of a sentence or a larger value');
  // JSON.parse would keep the last of two `findings` and lose the first without a word.
  if (span.repeatsKey) return problem('it gives one key twice');

  let json: unknown;
  try {
    json = JSON.parse(text.slice(span.start, span.end));
  } catch {
    // The parser's message quotes a few characters, too few for the masker to know a secret by.
    return problem('it is not valid JSON');
  }
  return format.read(json, from);
}

/**
 * Some servers leave a model's reasoning in the text, and what it drafts there is no answer. Where
 * the chat template opens the reasoning, only the closing tag is in the reply.
 */
export function withoutThinking(reply: string): string {
  let end = reply.indexOf(END_OF_THOUGHT);
  // A finding may quote the tag, and what follows it there must not pass for the answer.
  for (const span of end < 0 ? [] : (outermostObjects(reply) ?? [])) {
    const inside = span.start < end && end < span.end;
    if (inside && parseJson(reply.slice(span.start, span.end))) {
      end = reply.indexOf(END_OF_THOUGHT, span.end);
    }
  }
  if (end < 0) return reply.trimStart().startsWith('<think>') ? '' : reply;
  return reply.slice(end + END_OF_THOUGHT.length);
}

const problem = (text: string): Checked<never> => ({ ok: false, problem: text });

/** Null if one of them never closes: whatever follows its opening is then only a part of it. */
function outermostObjects(text: string): Span[] | null {
  // A brace opens an object when a key or the end follows. `if (x) {` in a sentence does not.
  const opening = /\{\s*(?:["']|\w+\s*:|$)/g;
  const spans: Span[] = [];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const span = objectAt(text, found.index);
    if (span === null) return null;
    spans.push(span);
    opening.lastIndex = span.end;
  }
  return spans;
}

function objectAt(text: string, start: number): Span | null {
  const keys = new Set<string>();
  let repeatsKey = false;
  let lastString = '';
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      const opened = at++;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      if (depth === 1) lastString = text.slice(opened, at);
    } else if (character === ':' && depth === 1 && lastString !== '') {
      repeatsKey ||= keys.has(lastString);
      keys.add(lastString);
      lastString = '';
    } else if (character === '{') {
      depth++;
    } else if (character === '}' && --depth === 0) {
      return { start, end: at + 1, repeatsKey };
    }
  }
  return null;
}

/** False for an item of a list, and for `I would say {"findings": []} if I could read it`. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const before = text.slice(0, start).trimEnd();
  const after = text.slice(end);
  const nested = ['[', ',', '":'].some((mark) => before.endsWith(mark)) || /^\s*[,\]}]/.test(after);
  return !nested && /^[ \t]*(?:```|[\r\n]|$)/.test(after);
}
