import type { RunRecord, Verdict } from '../domain/record.js';
import { reviewLocal } from '../pipeline/local.js';
import { recordJson, save } from '../pipeline/save.js';
import { logText } from '../report/escape.js';
import { renderSarif } from '../report/sarif.js';
import { renderSummary } from '../report/summary.js';
import { renderTerminal } from '../report/terminal.js';
import type { Io } from './io.js';
import { localRequest, type ReviewOptions } from './options.js';
import { outFolder } from './out-folder.js';
import { withProgress } from './progress.js';

const EXIT_CODES: Record<Verdict, number> = { pass: 0, fail: 1, incomplete: 2 };

export async function review(options: ReviewOptions, io: Io): Promise<number> {
  const out = await outFolder(options.out, io);
  const { record } = await withProgress(io, (onProgress) =>
    reviewLocal({ ...localRequest(options, io), onProgress }),
  );
  await present(record, options.format, out, io);
  return EXIT_CODES[record.verdict];
}

export async function present(
  record: RunRecord,
  format: ReviewOptions['format'],
  out: string | null,
  io: Io,
): Promise<void> {
  const render = {
    text: () => `\n${renderTerminal(record, io)}`,
    markdown: () => renderSummary(record, { limit: Infinity }),
    json: () => recordJson(record),
    sarif: () => renderSarif(record),
  }[format];
  io.out(`${render().trimEnd()}\n`);
  if (format === 'sarif' || format === 'json') {
    for (const note of record.notes) io.err(`${logText(note)}\n`);
  }
  if (out !== null) io.err(`Saved ${logText(await save(out, record))}\n`);
}
