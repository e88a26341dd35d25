import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CouldNotRun } from '../util/errors.js';
import { readRecord, RECORD_FILE } from '../run/records.js';
import { contradictions } from '../run/verdict.js';
import { logText } from '../report/escape.js';
import { shortSha } from '../report/words.js';
import type { Io } from './io.js';

export async function verify(given: string, io: Io): Promise<number> {
  const path = resolve(io.cwd, given);
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const read = await readRecord(isFolder ? join(path, RECORD_FILE) : path);
  if (!read.ok) {
    throw new CouldNotRun(
      `${given} is no usable record: ${read.problem}. Name a ${RECORD_FILE} that Rollcall wrote.`,
    );
  }

  const { verdict, provenance } = read.value;
  const found = contradictions(read.value);
  const lines =
    found.length === 0
      ? [`The record agrees with its verdict: ${verdict} on ${shortSha(provenance.head)}.`]
      : ['The record does not agree with itself:', ...found.map((line) => `  - ${line}`)];
  io.out(`${logText(lines.join('\n'))}\n`);
  return found.length === 0 ? 0 : 1;
}
