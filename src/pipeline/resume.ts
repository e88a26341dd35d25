import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunRecord } from '../domain/record.js';
import type { ChangeView } from '../findings/view.js';
import { contradictions } from '../record/verify.js';
import type { Host, Subject } from './job.js';
import { readRecord, RECORD_FILE } from './save.js';

const DEEPEST_FOLDER = 4;

/** The records under a folder that this run may start from. Each refusal is logged with its cause. */
export async function resumable(
  folder: string,
  subject: Subject,
  view: ChangeView,
  { onProgress }: Host,
): Promise<RunRecord[]> {
  const note = (text: string) => {
    onProgress({ kind: 'note', text });
  };
  const paths = await recordsUnder(folder, DEEPEST_FOLDER);
  if (paths.length === 0) note(`There is no ${RECORD_FILE} under ${folder} to start from.`);

  const records: RunRecord[] = [];
  for (const path of paths) {
    const supplied = await subject.range.supplied(path);
    const read = supplied === null ? await readRecord(path) : null;
    const problem = !read
      ? `the repository supplied it (${supplied ?? ''})`
      : read.ok
        ? objectionTo(read.value, subject, view)
        : read.problem;
    if (read?.ok && problem === null) records.push(read.value);
    note(problem === null ? `Starting from ${path}.` : `${path} is not reused: ${problem}.`);
  }
  return records;
}

function objectionTo(record: RunRecord, subject: Subject, view: ChangeView): string | null {
  const { provenance } = record;
  const { origin, manifest } = subject;
  if (origin.pullRequest !== null && provenance.pullRequest !== null) {
    const { repository, pullRequest } = provenance;
    if (repository?.toLowerCase() !== origin.repository?.toLowerCase()) {
      return 'it is for other code, in another repository';
    }
    if (pullRequest !== origin.pullRequest)
      return `it is for other code (pull request ${pullRequest})`;
  }
  // A local branch has no marker, so there a record is also how a review goes on after an edit.
  const continues = origin.pullRequest === null && record.files.some(({ path }) => view.file(path));
  if (provenance.changeHash !== view.hash && !continues) {
    return `it is for other code (head ${provenance.head.slice(0, 7)})`;
  }
  if (
    provenance.manifest.sha256 !== manifest.provenance.sha256 ||
    provenance.manifest.extends?.sha256 !== manifest.provenance.extends?.sha256
  ) {
    return 'it was made under another manifest';
  }
  const [contradiction] = contradictions(record);
  return contradiction === undefined ? null : `it has been altered: ${contradiction}`;
}

async function recordsUnder(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found: string[] = [];
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const path = join(folder, entry.name);
    if (entry.name === RECORD_FILE) found.push(path);
    else if (entry.isDirectory() && depth > 0 && !['.git', 'node_modules'].includes(entry.name)) {
      found.push(...(await recordsUnder(path, depth - 1)));
    }
  }
  return found;
}
