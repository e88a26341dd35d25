const TABLE_SIZE = 1 << 16;
const WORD = 1;
const NOT_ASCII = 2;

/** A token is a run of bytes of one class. As with `git grep -w`, only ASCII extends a word. */
const CLASS = Uint8Array.from({ length: 256 }, (_, byte) => {
  if (byte >= 0x80) return NOT_ASCII;
  return /\w/.test(String.fromCharCode(byte)) ? WORD : 0;
});

interface Target {
  name: string;
  bytes: Buffer;
  /** Where its first token starts: after the `$` of `$name`. */
  lead: number;
}

export type OnWord = (name: string, offset: number, length: number) => void;

/**
 * Finds all the names, as whole words and in order, in one pass whose cost does not grow with their
 * number: each token is hashed as it is read, and only a hit in the table is compared.
 */
export function wordScanner(names: Iterable<string>): (content: Buffer, onWord: OnWord) => void {
  const occupied = new Uint8Array(TABLE_SIZE);
  const targets = new Map<number, Target[]>();
  for (const name of names) {
    const bytes = Buffer.from(name);
    const lead = bytes.findIndex((byte) => CLASS[byte] !== 0);
    let first = true;
    eachToken(bytes, null, (slot) => {
      if (first) targets.set(slot, [...(targets.get(slot) ?? []), { name, bytes, lead }]);
      if (first) occupied[slot] = 1;
      first = false;
    });
  }

  return (content, onWord) => {
    eachToken(content, occupied, (slot, start) => {
      for (const { name, bytes, lead } of targets.get(slot) ?? []) {
        if (standsAt(content, bytes, start - lead)) onWord(name, start - lead, bytes.length);
      }
    });
  };
}

function eachToken(
  content: Buffer,
  wanted: Uint8Array | null,
  onToken: (slot: number, start: number) => void,
): void {
  const { length } = content;
  let at = 0;
  while (at < length) {
    const start = at;
    let hash = content[at++] ?? 0;
    const kind = CLASS[hash];
    if (kind === 0) continue;
    for (; at < length; at++) {
      const byte = content[at] ?? 0;
      if (CLASS[byte] !== kind) break;
      hash = (Math.imul(hash, 31) + byte) | 0;
    }
    const slot = hash & (TABLE_SIZE - 1);
    if (wanted === null || wanted[slot] === 1) onToken(slot, start);
  }
}

function standsAt(content: Buffer, word: Buffer, offset: number): boolean {
  for (let at = 0; at < word.length; at++) {
    if (content[offset + at] !== word[at]) return false;
  }
  return (
    CLASS[content[offset - 1] ?? 0] !== WORD && CLASS[content[offset + word.length] ?? 0] !== WORD
  );
}
