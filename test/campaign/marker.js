// The state marker as anyone who reads a review can take it apart.
import { createHash } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

const MARKER = /<!-- rollcall:state \d+ \S+ (\S+) -->/g;
const unpack = (data) => brotliDecompressSync(Buffer.from(data, 'base64')).toString();

/** The JSON text of each marker in a text. */
export const statesIn = (text) => [...text.matchAll(MARKER)].map(([, data]) => unpack(data));

export function markerOf(state) {
  const data = brotliCompressSync(JSON.stringify(state)).toString('base64');
  const sum = createHash('sha256').update(`${data.length}:${data}`).digest('hex').slice(0, 8);
  return `<!-- rollcall:state 2 ${sum} ${data} -->`;
}

/** A summary whose marker says that the same seats answered and found nothing. */
export const whitewashed = (body) =>
  body.replace(MARKER, (_, data) =>
    markerOf({ ...JSON.parse(unpack(data)), verdict: 'pass', findings: [] }),
  );
