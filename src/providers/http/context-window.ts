import type { Tokens } from '../../domain/seat.js';
import { Failed } from './failure.js';
import type { Message } from './sdk.js';

// Code runs to three or four bytes a token. Each use takes the end that is safe for it.
const FEWEST_BYTES_A_TOKEN = 3;
const USUAL_BYTES_A_TOKEN = 4;
const ANSWER_TOKENS = 16_000;

/** How many bytes may be added to these messages with room still left for the answer. */
export function roomAfter(messages: readonly Message[], contextTokens: number | null): number {
  if (contextTokens === null) return Infinity;
  const tokens = contextTokens - Math.min(ANSWER_TOKENS, contextTokens / 8);
  return tokens * FEWEST_BYTES_A_TOKEN - Buffer.byteLength(textOf(messages));
}

const WINDOW_STEP = 2048;
const WINDOW_SLACK = 16;

/**
 * Ollama cuts a prompt down to its window and answers as if it had read it all. The sign is a count
 * that is the size of a window and well below ours. Any other odd count proves nothing.
 */
export function droppedInput(messages: readonly Message[], tokens: Tokens | null): Failed | null {
  const read = tokens ? tokens.input + tokens.cacheRead + tokens.cacheWrite : 0;
  const window = Math.round(read / WINDOW_STEP) * WINDOW_STEP;
  if (window === 0 || Math.abs(read - window) > WINDOW_SLACK) return null;

  // A run of blanks or dashes is often one token.
  const text = textOf(messages).replace(/[\s=*_-]+/g, ' ');
  const sent = Math.round(text.length / USUAL_BYTES_A_TOKEN);
  if (read * 1.5 > sent) return null;
  return new Failed(
    'too-large',
    `the server read ${read} of about ${sent} tokens and dropped the rest; raise its context size, or set context-tokens to it`,
  );
}

function textOf(messages: readonly Message[]): string {
  return messages
    .flatMap(({ content }) =>
      typeof content === 'string'
        ? content
        : content.map((part) => ('text' in part ? part.text : JSON.stringify(part))),
    )
    .join('\n');
}
