import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunRecord } from '../domain/record.js';
import { VALIDATOR } from '../domain/seat.js';
import { judgeOf } from '../panel/validator.js';
import { digest } from '../util/hash.js';
import type { Run } from './context.js';
import { planOf } from './plan.js';
import { readRecord, recordJson, writeWhole } from './records.js';
import { review } from './run.js';

/**
 * A local review that reuses the last one's answers if the code, the panel and every setting are
 * the same. The user's cache holds one record for each `place`, such as a checkout.
 */
export async function reviewCached(run: Run, place: string, fresh: boolean): Promise<RunRecord> {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = run.env;
  const home = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
  if (!home) return review(run);
  const folder = join(home, 'rollcall');
  const name = `${digest(place, ...run.panels)}.json`;

  const last = fresh ? null : await usable(join(folder, name), run);
  if (last) run.onProgress({ kind: 'note', text: REUSED });
  const record = await review(last ? { ...run, records: [last] } : run);
  if (record.rules.reviewers.some(({ kind }) => kind === 'provider')) {
    // A review that cannot be cached is as good as any.
    await keep(folder, name, record).catch(() => undefined);
  }
  return record;
}

const REUSED = 'Nothing has changed, so the last answers are reused. --fresh asks again.';

async function usable(path: string, run: Run): Promise<RunRecord | null> {
  const read = await readRecord(path);
  if (!read.ok || (await run.range.supplied(path)) !== null) return null;
  const { provenance, seats, findings } = read.value;
  if (provenance.revision !== run.revisions.now || provenance.changeHash !== run.change.hash) {
    return null;
  }
  const plan = await planOf({ ...run, notes: [] });
  const models = plan.seats.filter(({ reviewer }) => reviewer.kind === 'provider');
  const kept = seats.filter(({ id }) => models.some((seat) => seat.id === id));
  const judge = seats.find(({ reviewer }) => reviewer === VALIDATOR)?.key ?? '';
  const same =
    provenance.panel === plan.panel.name &&
    provenance.manifest.sha256 === run.manifest.provenance.sha256 &&
    judge === (await judgeOf(run, plan)).key &&
    models.every(({ id, key }) => kept.some((seat) => seat.id === id && seat.key === key));
  // Checks and linters cost nothing, and a linter's report may be new.
  const byModels = findings.filter(({ origin }) => origin === 'model');
  const cost = { ...read.value.cost, pullRequestUsd: 0 };
  return same ? { ...read.value, seats: kept, findings: byModels, cost } : null;
}

async function keep(folder: string, name: string, record: RunRecord): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A home folder can be a checkout, whose next review would read this.
  await writeWhole(folder, '.gitignore', '*\n');
  await writeWhole(folder, name, recordJson(record));
}
