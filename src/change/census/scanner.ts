const SLOTS = 1 << 16;

/** All ones for a byte of a word, else zero. As with `git grep -w`, only ASCII extends a word. */
const IN_WORD = Int32Array.from({ length: 256 }, (_, byte) =>
  /\w/.test(String.fromCharCode(byte)) ? SLOTS - 1 : 0,
);

export type OnWord = (name: string, offset: number, length: number) => void;

/**
 * Finds all the names, as whole words and in order, in one pass whose cost does not grow with their
 * number: the word so far is hashed at each byte, and only a hit in the table is compared.
 */
export function wordScanner(names: Iterable<string>): (content: Buffer, onWord: OnWord) => void {
  const everySlot = new Uint8Array(SLOTS).fill(1);
  const occupied = new Uint8Array(SLOTS);
  const targets = new Map<number, { name: string; bytes: Buffer }[]>();
  for (const name of names) {
    const bytes = Buffer.from(name);
    hashWords(bytes, everySlot, (slot, end) => {
      if (end < bytes.length) return;
      occupied[slot] = 1;
      targets.set(slot, [...(targets.get(slot) ?? []), { name, bytes }]);
    });
  }

  return (content, onWord) => {
    hashWords(content, occupied, (slot, end) => {
      for (const { name, bytes } of targets.get(slot) ?? []) {
        const offset = end - bytes.length;
        if (standsAt(content, bytes, offset)) onWord(name, offset, bytes.length);
      }
    });
  };
}

// Masks start the hash afresh after a word. A branch there, mispredicted, would cost most of the time.
function hashWords(
  content: Buffer,
  wanted: Uint8Array,
  onHit: (slot: number, end: number) => void,
): void {
  const inWord = IN_WORD;
  const { length } = content;
  let hash = 0;
  for (let at = 0; at < length; at++) {
    const byte = content[at] ?? 0;
    const mask = inWord[byte] ?? 0;
    const slot = (Math.imul(hash, 33) & mask) ^ byte;
    hash = slot & mask;
    if (wanted[slot] === 1) onHit(slot, at + 1);
  }
}

function standsAt(content: Buffer, word: Buffer, offset: number): boolean {
  if (offset < 0 || isWordByte(content, offset + word.length)) return false;
  for (let at = 0; at < word.length; at++) {
    if (content[offset + at] !== word[at]) return false;
  }
  return !isWordByte(content, offset - 1);
}

const isWordByte = (content: Buffer, at: number) =>
  at >= 0 && at < content.length && IN_WORD[content[at] ?? 0] !== 0;
