export const SSE = 'text/event-stream';

export const data = (json) => `data: ${JSON.stringify(json)}\n\n`;
export const event = (type, fields) => `event: ${type}\n${data({ type, ...fields })}`;

/** Most vendors take a bare string for a list of one text block. */
export const blocksOf = (content) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

export const textOf = (content) =>
  blocksOf(content)
    .flatMap((block) => block.text ?? [])
    .join('\n');

export const totalInput = (usage) => usage.input + usage.cacheRead + usage.cacheWrite;
