type Redact = (text: string) => string;

const DETAIL_CHARACTERS = 500;
const TAIL_CHARACTERS = 300;
// eslint-disable-next-line no-control-regex -- a terminal's escape sequence
const COLOUR = /\x1b\[[0-9;?]{0,40}[A-Za-z]/g;
// ASCII up to a blank, a quote or a comma; or else one character, which may be half of a pair.
const FIRST_WORD = /^(?:[^\s"',\P{ASCII}]+|.)/u;
const LAST_WORD = /(?:[^\s"',\P{ASCII}]+|.)$/u;

/**
 * Outside text as one short line. Known secrets are masked before the cut. The cut splits no word,
 * since a secret that is found only later must still be whole, or not there at all.
 */
export function detailOf(text: string, redact: Redact): string {
  const line = maskedLine(text, redact);
  if (line.length <= DETAIL_CHARACTERS) return line;
  return `${line.slice(0, DETAIL_CHARACTERS).replace(LAST_WORD, '')}…`;
}

/** The same for a log, whose cause stands at its end. Short enough to go inside a detail. */
export function tailOf(text: string, redact: Redact): string {
  const line = maskedLine(text, redact);
  if (line.length <= TAIL_CHARACTERS) return line;
  return `…${line.slice(-TAIL_CHARACTERS).replace(FIRST_WORD, '')}`;
}

function maskedLine(text: string, redact: Redact): string {
  // Twice, since a colour code in the middle of a secret hides it from the first pass.
  const masked = redact(redact(text).replace(COLOUR, ''));
  return masked.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
