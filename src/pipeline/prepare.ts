import type { ChangedFile } from '../domain/change.js';
import { matcher } from '../util/glob.js';
import { digest } from '../util/hash.js';
import type { Panel } from '../domain/manifest.js';
import { once } from '../util/lazy.js';
import type { Absent, RunRecord } from '../domain/record.js';
import { ChangeView } from '../findings/view.js';
import { assertPanel, choosePanel } from '../manifest/choose.js';
import { briefItems, type BriefItem } from '../panel/brief.js';
import { readConventions, type Convention } from '../panel/conventions.js';
import { covers, namesOf, planSeats, readPrompt, type SeatPlan } from '../panel/seats.js';
import { builtinPrompt } from '../prompts/prompts.js';
import { memoryOf, wholeHashOf, type Memory } from '../record/memory.js';
import type { Host, Request, Subject } from './job.js';

/** All that is known before anything is spent. */
export interface Prepared {
  files: ChangedFile[];
  view: ChangeView;
  hashes: RunRecord['files'];
  absent: Absent[];
  conventions: Convention[];
  panel: Panel;
  askedPanel: string | null;
  plans: SeatPlan[];
  rules: string;
  brief: () => Promise<BriefItem[]>;
  longestLensBytes: number;
  /** Earlier findings, the marker's first so that its ids hold. */
  memories: Memory[];
  /** Earlier answers that may stand in for new ones. */
  reusable: Memory[];
}

export async function readChange({ range, manifest }: Subject): Promise<ChangeView> {
  return new ChangeView(await range.files(matcher(manifest.settings.ignore)), range.trees);
}

export async function prepare(
  subject: Subject,
  view: ChangeView,
  request: Request,
  { env }: Host,
): Promise<Prepared> {
  const { range, manifest, past } = subject;
  const { settings } = manifest;
  const panels = request.panels.map((name) => assertPanel(manifest, name));

  const files = [...view.files];
  const readable = files.filter((file) => file.readable);
  const conventions = await readConventions(settings, range.trees.base, readable);
  const hashes = files.map((file) => entryOf(file, conventions));
  const census = once(() => range.census(readable));

  const resumed = request.records.map(resumedMemory);
  const memories = [...(past.memory ? [past.memory] : []), ...resumed];
  // A head keeps the strongest panel asked for it, and an empty commit is no way round that.
  const wholeHash = wholeHashOf(hashes);
  const askedBefore = memories
    .filter((memory) => memory.head === range.head || memory.wholeHash === wholeHash)
    .flatMap(({ askedPanel }) => askedPanel ?? []);
  const exact = request.exactPanel && panels.length > 0;
  const asked = exact ? panels : [...panels, ...askedBefore];
  const askedPanel = manifest.panelNames.findLast((name) => asked.includes(name)) ?? null;

  const panel = await choosePanel(manifest, {
    files: files.filter(({ absent }) => absent !== 'ignored'),
    author: subject.soleAuthor,
    asked: askedPanel === null ? [] : [askedPanel],
    exact,
    referencingFiles: async () => (await census()).referencingFiles,
    env,
  });

  const trusted = { read: subject.trustedFile ?? ((path: string) => range.trees.base.read(path)) };
  const rules = `${builtinPrompt('rules')}\n${await readPrompt(settings.style, trusted)}`;
  const plans = await planSeats(panel, files, rules, trusted);
  const brief = once(async () => {
    const [discussion, counted] = await Promise.all([
      subject.discussion(),
      settings.census ? census() : null,
    ]);
    const { commitSubjects } = range;
    return briefItems({ discussion, commitSubjects, conventions, files, census: counted });
  });

  return {
    ...{ files, view, hashes, conventions, panel, askedPanel, plans, rules, brief, memories },
    absent: absentOf(files, panel),
    longestLensBytes: Math.max(0, ...plans.map(({ lens }) => Buffer.byteLength(lens))),
    reusable: request.ask === 'everything' ? resumed : memories,
  };
}

/** A shard's findings are this run's own; any other record's are carried. */
function resumedMemory(record: RunRecord): Memory {
  const memory = memoryOf(record);
  if (record.provenance.shard !== null) return memory;
  return { ...memory, findings: memory.findings.map((finding) => ({ ...finding, carried: true })) };
}

function entryOf(
  file: ChangedFile,
  conventions: readonly Convention[],
): RunRecord['files'][number] {
  const { path, previousPath, status, added, removed } = file;
  const applying = conventions.filter(({ appliesTo }) => appliesTo(path)).map(({ hash }) => hash);
  const hash = file.readable ? digest(file.patchHash, ...applying) : '';
  return { path, previousPath, status, added, removed, hash };
}

function absentOf(files: readonly ChangedFile[], { reviewers }: Panel): Absent[] {
  const seated = reviewers.filter(({ leftOut }) => leftOut === null).map(covers);
  return files.flatMap((file): Absent[] => {
    const wanted = namesOf(file).some((name) => seated.some((covered) => covered(name)));
    // A file that nobody should read is the owner's choice, however large it is.
    const unwanted = !wanted && (file.absent === null || file.absent === 'too-large');
    const reason = unwanted ? 'uncovered' : file.absent;
    return reason === null ? [] : [{ path: file.path, reason }];
  });
}
