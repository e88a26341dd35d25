import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { textOf } from '../../util/text.js';
import { messageOf } from '../../util/errors.js';
import { DEEPEST, finalDepth } from '../../util/json.js';
import { LIMITS } from '../../domain/limits.js';
import { silence, type Reply, type Silence } from '../../domain/provider.js';

/** A report's JSON. The detail of a refusal follows the report's name in a sentence. */
export async function readJson(path: string): Promise<Reply<unknown>> {
  const bytes = await readBytes(path);
  return Buffer.isBuffer(bytes) ? parseJson(textOf(bytes)) : bytes;
}

async function readBytes(path: string): Promise<Buffer | Silence> {
  try {
    // Opening a FIFO would otherwise wait for a writer.
    const handle = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const stats = await handle.stat();
      if (!stats.isFile()) return silence('missing-report', 'is not a regular file.');
      if (stats.size > LIMITS.reportBytes) {
        return silence('too-large', `is larger than ${LIMITS.reportBytes / 2 ** 20} MB.`);
      }
      return await handle.readFile();
    } finally {
      await handle.close();
    }
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    const isAbsent = code === 'ENOENT' || code === 'ENOTDIR';
    return silence('missing-report', isAbsent ? 'does not exist.' : `cannot be read (${code}).`);
  }
}

function parseJson(decoded: string): Reply<unknown> {
  // This takes a BOM off too.
  const text = decoded.trim();
  if (text === '') return silence('invalid-answer', 'is empty.');
  if (!text.startsWith('{')) {
    return silence('invalid-answer', 'is not SARIF: it does not begin with a JSON object.');
  }
  const depth = finalDepth(text);
  if (depth > DEEPEST) return silence('invalid-answer', 'is not SARIF: it is nested too deeply.');
  if (depth > 0) return silence('truncated', 'is cut off: its JSON does not end.');
  try {
    return { kind: 'answered', answer: JSON.parse(text) };
  } catch {
    // The parser's message quotes a piece of the file, which could be half of a secret.
    return silence('invalid-answer', 'is not valid JSON. Is other output mixed into it?');
  }
}
