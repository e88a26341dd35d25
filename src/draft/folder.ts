import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunRecord } from '../domain/record.js';
import { draftTag } from '../pull/tags.js';
import { countOf } from '../report/words.js';
import { DECISIONS_FILE, readRecord, RECORD_FILE, writeWhole } from '../run/records.js';
import { contradictions } from '../run/verdict.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { checker, type Checked } from '../util/schema.js';
import { textOf } from '../util/text.js';
import { Decisions, undecided, upgraded } from './decisions.js';

const check = checker(Decisions);

export interface Draft {
  folder: string;
  /** Of the run that made it, so pruning, editing and saving again leave it alone. */
  id: string;
  record: RunRecord;
  decisions: Decisions;
  /** What a person should know about the folder itself. */
  notes: string[];
}

export const tagOf = ({ id }: Draft): string => draftTag(id);

export async function readDraft(folder: string): Promise<Draft> {
  const read = await readRecord(join(folder, RECORD_FILE));
  if (!read.ok) {
    throw new CouldNotRun(
      `${folder} holds no usable ${RECORD_FILE}: ${read.problem}. Make a draft with "rollcall review --pr N --out DIR".`,
    );
  }
  const record = read.value;
  const { repository, pullRequest, head, diffSha256, startedAt } = record.provenance;
  const id = digest(repository ?? '', String(pullRequest), head, diffSha256, startedAt);

  const path = join(folder, DECISIONS_FILE);
  const saved = await readDecisions(path);
  if (saved?.ok === false) {
    throw new CouldNotRun(
      `Cannot use ${path}: ${saved.problem}. Mend it, or delete it to start from the whole draft.`,
    );
  }
  if (!saved) return { folder, id, record, decisions: undecided(id, record), notes: [] };
  const decisions = upgraded(saved.value, record);
  if (decisions.draft === id) return { folder, id, record, decisions, notes: [] };
  // An id follows from a claim and its code. Decisions on ids that are absent stay in the file,
  // since a finding that an outage kept out of this review may be in the next.
  const carried = { ...decisions, draft: id, posted: null };
  return { folder, id, record, decisions: carried, notes: carriedOver(carried, record) };
}

function carriedOver({ dropped, edits }: Decisions, { findings }: RunRecord): string[] {
  const touched = new Set([...dropped, ...edits.map(({ id }) => id)]);
  const remain = findings.filter(({ id }) => touched.has(id)).length;
  const all = countOf(touched.size, 'finding');
  return touched.size === 0
    ? []
    : [
        `You dropped or edited ${all} of an earlier review in this folder. That carries over to the ${remain} that this one has too.`,
      ];
}

async function readDecisions(path: string): Promise<Checked<Decisions> | null> {
  try {
    return check(JSON.parse(textOf(await readFile(path))));
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return missing ? null : { ok: false, problem: messageOf(error) };
  }
}

export const saveDecisions = (folder: string, decisions: Decisions): Promise<void> =>
  writeWhole(folder, DECISIONS_FILE, `${JSON.stringify(decisions, null, 2)}\n`);

/** The pull request that a draft is for, or why it can be posted to none. */
export function addresseeOf({ record }: Draft): Checked<{ repository: string; number: number }> {
  const { repository, pullRequest, shard } = record.provenance;
  const refuse = (problem: string) => ({ ok: false, problem }) as const;
  if (repository === null || pullRequest === null) {
    return refuse(
      'This review read local code, not a pull request, so there is nowhere to post it. For one that can be posted, run `rollcall review --pr N --out DIR`.',
    );
  }
  if (shard !== null) {
    return refuse(`This is only shard ${shard} of a review. Post the record that joins them all.`);
  }
  const [contradiction] = contradictions(record);
  return contradiction === undefined
    ? { ok: true, value: { repository, number: pullRequest } }
    : refuse(`This record has been altered (${contradiction}). Run the review again.`);
}
