type Redact = (text: string) => string;

const DETAIL_CHARACTERS = 500;
const TAIL_CHARACTERS = 300;
// eslint-disable-next-line no-control-regex -- a terminal's escape sequence
const COLOUR = /\x1b\[[0-9;?]{0,40}[A-Za-z]/g;

/** Outside text as one short line. It is masked before it is cut, so no part of a secret is left. */
export function detailOf(text: string, redact: Redact): string {
  const line = maskedLine(text, redact);
  if (line.length <= DETAIL_CHARACTERS) return line;
  return `${line.slice(0, DETAIL_CHARACTERS - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** The same for a log, whose cause stands at its end. Short enough to go inside a detail. */
export function tailOf(text: string, redact: Redact): string {
  const line = maskedLine(text, redact);
  if (line.length <= TAIL_CHARACTERS) return line;
  return `…${line.slice(1 - TAIL_CHARACTERS).replace(/^\p{Cs}/u, '')}`;
}

function maskedLine(text: string, redact: Redact): string {
  // Twice, since a colour code in the middle of a secret hides it from the first pass.
  const masked = redact(redact(text).replace(COLOUR, ''));
  return masked.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
