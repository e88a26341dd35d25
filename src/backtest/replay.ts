import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Type } from '@sinclair/typebox';
import { openLocal } from '../change/local.js';
import type { Merged } from '../change/merged.js';
import type { Answered, Question, Usage } from '../domain/provider.js';
import type { RunRecord } from '../domain/record.js';
import { Tokens } from '../domain/seat.js';
import { VERSION } from '../domain/version.js';
import { openStore } from '../eval/files.js';
import { judgeOf } from '../panel/validator.js';
import { maskerFor } from '../report/mask.js';
import type { Outside, Run } from '../run/context.js';
import { explain } from '../run/explain.js';
import { openRun, withWorkspace } from '../run/open.js';
import { planOf } from '../run/plan.js';
import { gapIn, makeOutFolder, readRecord, RECORD_FILE, save } from '../run/records.js';
import { review } from '../run/run.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { checker, Nullable } from '../util/schema.js';

export interface Setting {
  /** A run on the branch's tip, which lends its manifest and prompts and nothing else. */
  today: Run;
  cwd: string;
  out: string;
  remote: Pick<RunRecord['provenance'], 'repository' | 'serverUrl'> | null;
}

/** A change before anything is spent on it. */
export interface Pending {
  /** Under `out`. Its name changes with whatever would change the review. */
  folder: string;
  saved: RunRecord | null;
  requests: number;
  costUsd: number | null;
  lacksKey: boolean;
}

/** The change as it was on the day: the run's range ends at its commit. */
function withChange<T>(
  { parent, commit }: Merged,
  { today, cwd }: Setting,
  use: (run: Run) => Promise<T>,
): Promise<T> {
  const { env, manifest, readTrusted } = today;
  const options = { ...today, masker: maskerFor(env), reports: null, withoutLinters: true };
  return withWorkspace(options, async (lent) => {
    const { workFolder } = lent;
    const range = await openLocal({ cwd, base: parent, head: commit, env, workFolder });
    const run = await openRun(lent, { ...range, baseRef: null }, manifest);
    return use({ ...run, readTrusted });
  });
}

export const prepare = (change: Merged, setting: Setting): Promise<Pending> =>
  withChange(change, setting, async (run) => {
    const plan = await planOf(run);
    const key = digest(
      ...[VERSION, plan.panel.name],
      ...[run.manifest.provenance.sha256, run.manifest.provenance.extends?.sha256 ?? ''],
      ...[(await judgeOf(run, plan)).key, ...plan.seats.map((seat) => seat.key)],
    );
    const folder = `reviews/${change.commit.slice(0, 12)}-${key.slice(0, 8)}`;
    const read = await readRecord(join(setting.out, folder, RECORD_FILE));
    if (read.ok && gapIn(read.value) === null) {
      return { folder, saved: read.value, requests: 0, costUsd: 0, lacksKey: false };
    }
    const { seats, costUsd } = await explain(run, plan);
    return {
      ...{ folder, saved: null, costUsd },
      requests: seats.reduce((sum, { requests }) => sum + requests, 0),
      lacksKey: plan.seats.some(
        ({ reviewer: it, excused }) =>
          excused === null &&
          it.required &&
          it.kind === 'provider' &&
          [it.provider, it.fallback ?? it.provider].every(({ type }) => type === 'none'),
      ),
    };
  });

/** Reviews a change unless that has been done, and saves its record and reports. */
export async function replay(
  change: Merged,
  { folder, saved }: Pending,
  setting: Setting,
): Promise<RunRecord> {
  const place = await makeOutFolder(join(setting.out, folder));
  const answers = join(place, 'answers');
  const made =
    saved ??
    (await withChange(change, setting, (run) =>
      review({ ...run, outside: keepingAnswers(run, answers) }),
    ));
  const record = { ...made, provenance: { ...made.provenance, ...setting.remote } };
  await save(place, record);
  if (gapIn(record) === null) await rm(answers, { recursive: true, force: true });
  return record;
}

const checkKept = checker(
  Type.Object({
    reply: Type.Object({ kind: Type.Literal('answered'), answer: Type.Unknown() }),
    usages: Type.Array(Type.Object({ tokens: Nullable(Tokens), usd: Nullable(Type.Number()) })),
  }),
);

/**
 * Writes each answer down as it comes, and gives it again for the same question. So a review that
 * was interrupted, or had a silent seat, goes on from there, and still shows its whole cost.
 */
function keepingAnswers({ outside, masker, secrets }: Run, folder: string): Outside {
  const store = openStore(folder, '.');
  return {
    ...outside,
    createProvider(spec, context) {
      const provider = outside.createProvider(spec, context);
      return {
        async ask<T>(question: Question<T>) {
          const { task, seat, rules, brief, diff, instruction, fields } = question;
          const asked = JSON.stringify([spec.name, task, seat, fields]);
          const name = `${digest(asked, rules, brief, diff, instruction)}.json`;
          const kept = store.read(name, checkKept);
          if (kept) {
            for (const usage of kept.usages) question.onUsage(usage);
            return kept.reply as Answered<T>;
          }
          const usages: Usage[] = [];
          const onUsage = (usage: Usage) => (usages.push(usage), question.onUsage(usage));
          const reply = await provider.ask({ ...question, onUsage });
          if (reply.kind !== 'answered') return reply;
          try {
            store.write(name, masker.maskAll({ reply: await secrets.json(reply), usages }));
          } catch (error) {
            // A full disk must not cost the answer itself.
            if (!(error instanceof CouldNotRun)) throw error;
          }
          return reply;
        },
      };
    },
  };
}
