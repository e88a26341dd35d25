import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { digest } from '../util/hash.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import { checker, type Checked } from '../util/schema.js';
import { memoryOf, type Memory } from './memory.js';
import { shed } from './shed.js';
import { fromState, State, toState } from './state.js';

const VERSION = 1;
const OPENING = '<!-- rollcall:state ';
/** A few hundred characters of Brotli can stand for hundreds of megabytes. */
const MOST_JSON_BYTES = 1024 * 1024;

const check = checker(State);

/** The hidden comment that ends a summary. The record must already be masked. */
export function writeMarker(record: RunRecord, memory = memoryOf(record)): string {
  for (const smaller of shed(memory, record.rules.failOn)) {
    const marker = encode(smaller);
    if (marker !== null) return marker;
  }
  const lostBlockers = Math.max(memory.lostBlockers, Number(memory.verdict === 'fail'));
  return encode({ ...memory, seats: [], findings: [], good: [], lostBlockers }) ?? '';
}

function encode(memory: Memory): string | null {
  const json = Buffer.from(JSON.stringify(toState(memory)));
  if (json.length > MOST_JSON_BYTES) return null;
  // Beyond a window of 64 KB, Brotli sets up 32 MB of tables for each try.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 16 };
  const data = brotliCompressSync(json, { params }).toString('base64');
  const marker = `${OPENING}${VERSION} ${checksum(data)} ${data} -->`;
  return marker.length <= LIMITS.markerCharacters ? marker : null;
}

const checksum = (data: string) => digest(data).slice(0, 8);

/** Reads the marker from the one place where we put it: the end of the body. */
export function readMarker(body: string): Checked<Memory> {
  const refuse = (problem: string) => ({ ok: false, problem }) as const;
  const start = body.lastIndexOf(OPENING);
  if (start < 0) return refuse('is missing');
  const marker = body.slice(start).trimEnd();
  if (marker.length > LIMITS.markerCharacters) return refuse('is oversized');

  const [version, sum, data = '', ...rest] = marker.slice(OPENING.length).split(' ');
  if (Number(version) > VERSION) return refuse('comes from a later version of Rollcall');
  if (version !== String(VERSION) || sum !== checksum(data) || rest.join(' ') !== '-->') {
    return refuse('is damaged');
  }
  try {
    const packed = Buffer.from(data, 'base64');
    const json = brotliDecompressSync(packed, { maxOutputLength: MOST_JSON_BYTES });
    const state = check(JSON.parse(json.toString()));
    return state.ok ? { ok: true, value: fromState(state.value) } : refuse('is damaged');
  } catch {
    return refuse('is damaged');
  }
}
