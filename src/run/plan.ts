import { manifestCheck } from '../checks/manifest.js';
import type { ChangedFile } from '../domain/change.js';
import type { Panel, Reviewer } from '../domain/manifest.js';
import type { Absent } from '../domain/record.js';
import { assertPanel, choosePanel } from '../manifest/choose.js';
import { resumed } from '../memory/memory.js';
import { namesOf } from '../memory/owed.js';
import { briefItems, discussionOf } from '../panel/brief.js';
import { Budget } from '../panel/budget.js';
import { abridge, readConventions } from '../panel/conventions.js';
import { Dispatcher } from '../panel/dispatcher.js';
import { readLessons } from '../panel/lessons.js';
import { covers, planSeats, readPrompt } from '../panel/seats.js';
import { builtinPrompt } from '../prompts/prompts.js';
import { CouldNotRun } from '../util/errors.js';
import { once } from '../util/lazy.js';
import type { Plan, Run } from './context.js';
import { limitsOf } from './spending.js';

/** Chooses the panel, and works out what each seat owes. */
export async function planOf(run: Run): Promise<Plan> {
  const { range, change, manifest, env, workFolder, masker, secrets } = run;
  const { settings } = manifest;
  const files = change.files;
  const readable = files.filter((file) => file.readable);
  const census = once(() => range.census(readable));

  const posted = run.pull?.timeline.memories ?? [];
  const given = run.records.map(resumed);
  const memories = [...posted, ...given];
  for (const { provenance } of run.records) {
    const entries = Object.entries(provenance.uncommitted ?? {});
    for (const entry of entries) entry[0] = await change.realName(entry[0]);
    const uncommitted = provenance.uncommitted ? Object.fromEntries(entries) : null;
    run.revisions.uncommitted.set(provenance.revision, uncommitted);
  }

  // A head keeps the strongest panel asked for it, and an empty commit is no way round that.
  const askedBefore = memories
    .filter(({ head, changeHash }) => head === range.head || changeHash === change.hash)
    .flatMap(({ askedPanel }) => askedPanel ?? []);
  const exact = run.exactPanel && run.panels.length > 0;
  const asked = [
    ...run.panels.map((name) => assertPanel(manifest, name)),
    ...(exact ? [] : askedBefore),
  ];
  const askedPanel = manifest.panelNames.findLast((name) => asked.includes(name)) ?? null;
  const panel = await choosePanel(manifest, {
    // A plan is prose, but what it is about is not.
    files: range.isPlan ? [] : files.filter(({ absent }) => absent !== 'ignored'),
    author: run.pull?.soleAuthor ?? null,
    asked: askedPanel === null ? [] : [askedPanel],
    referencingFiles: async () => (await census()).referencingFiles,
    ...{ exact, env },
  });
  if (range.isPlan) panel.reviewers = panel.reviewers.flatMap(forPlan);
  else panel.reviewers.push(...manifestCheck(manifest, files));
  if (range.isPlan && panel.reviewers.length === 0) {
    throw new CouldNotRun(`Only a model can read a plan, and the ${panel.name} panel has none.`);
  }
  for (const reviewer of run.withoutLinters ? panel.reviewers : []) {
    if (reviewer.kind === 'sarif') reviewer.leftOut = 'a past change has no report';
  }

  const conventions = await readConventions(settings, range.trees.base, readable);
  const lessons = await readLessons(range.trees.base, readable, run.notes);
  const rules = `${builtinPrompt('rules')}\n${await readPrompt(settings.style, run)}`;
  const reusable = run.ask === 'everything' ? given : memories;
  const seats = await planSeats(run, { panel, rules, conventions, lessons, memories }, reusable);
  // Masked before the brief shortens it, so that no piece of a secret is left.
  const discussion = once(async () =>
    secrets.json({
      discussion: await discussionOf(run.pull),
      commitSubjects: range.commitSubjects,
    }),
  );
  const documents = {
    whole: () => conventions,
    abridged: once(() => abridge(conventions, readable)),
  };
  const brief: Plan['brief'] = async (length = 'abridged') => {
    const [said, counted] = await Promise.all([discussion(), settings.census ? census() : null]);
    return briefItems({
      ...said,
      conventions: documents[length](),
      files,
      census: counted,
    });
  };

  const lent = { env, workFolder, redact: masker.mask, addSecret: masker.add };
  const dispatcher = new Dispatcher(
    (spec) => run.outside.createProvider(spec, lent),
    new Budget(limitsOf(run), run.onSpend),
    secrets,
  );
  return { panel, askedPanel, seats, rules, conventions, lessons, brief, memories, dispatcher };
}

/** Only models can read a plan, and no path or signal tells yet which of them it concerns. */
const forPlan = (reviewer: Reviewer): Reviewer[] =>
  reviewer.kind === 'provider' ? [{ ...reviewer, paths: null, leftOut: null }] : [];

export function absentOf(files: readonly ChangedFile[], { reviewers }: Panel): Absent[] {
  const seated = reviewers.filter(({ leftOut }) => leftOut === null);
  const models = seated.filter(({ kind }) => kind === 'provider').map(covers);
  const all = seated.map(covers);
  return files.flatMap((file): Absent[] => {
    const { path, absent } = file;
    const isIn = (tests: typeof all) => namesOf(file).some((name) => tests.some((t) => t(name)));
    // Size matters only where a model should have read the file.
    const isBulk = absent === 'too-large' || absent === 'data';
    const reason = isBulk && !isIn(models) ? null : absent;
    if (reason !== null) return [{ path, reason }];
    return isIn(all) ? [] : [{ path, reason: 'uncovered' }];
  });
}
