import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { findCheckout } from '../change/checkout.js';
import { openBranch, type Branch } from '../change/merged.js';
import { confirm, type Io } from '../cli/io.js';
import { toJson, writeJson } from '../eval/files.js';
import { line, safeJson, totalCost } from '../eval/output.js';
import { assertPanel } from '../manifest/choose.js';
import { headlineOf } from '../report/headline.js';
import { costText, countOf } from '../report/words.js';
import { withLocal } from '../run/local.js';
import { makeOutFolder, writeWhole } from '../run/records.js';
import { atExit } from '../system/exit.js';
import { withWorkFolder } from '../system/work-folder.js';
import { CouldNotRun } from '../util/errors.js';
import { prepare, replay, type Pending, type Setting } from './replay.js';
import { labelOf, renderPage, renderText, stateOf } from './report.js';
import { casesOf, changeOf, totalsOf, type Backtest, type Outcome } from './result.js';

export interface BacktestOptions {
  last: number;
  jobs: number;
  branch?: string;
  manifest?: string;
  extends?: string;
  panel?: string;
  out?: string;
  cases?: string;
  yes?: boolean;
  format: 'text' | 'json';
}

const [DECLINED, NOT_ALL_REVIEWED] = [1, 2];
const PAGE = 'backtest.html';

export function backtest(options: BacktestOptions, io: Io): Promise<number> {
  const { cwd, env } = io;
  return withWorkFolder(env, async (workFolder) => {
    const branch = await openBranch(options.branch ?? null, options.last, { cwd, env, workFolder });
    const shortfall = shortfallOf(branch, options.last);
    const request = {
      ...{ cwd, env, base: branch.commit, head: branch.commit, onProgress: () => undefined },
      ...{ panel: options.panel ?? null, manifestFile: options.manifest ?? null },
      extends: options.extends ?? null,
    };
    return withLocal(request, async (today) => {
      // What the tip's own range has to say is not about any of the changes.
      today.notes.splice(0, today.range.notes.length, ...shortfall);
      // Before any refusal: that an edited manifest is not in use may be its cause.
      for (const note of today.notes) io.err(line(note));
      if (options.panel !== undefined) assertPanel(today.manifest, options.panel);
      await today.secrets.learn(branch.changes.map(({ title }) => title).join('\n'));
      const remote = (await findCheckout(cwd, env))?.remote ?? null;
      const setting = { today, cwd, remote, out: await outFolder(options.out, branch, io) };
      const result = await reviewAll(branch, setting, options, io);
      return result ? deliver(result, setting.out, options, io) : DECLINED;
    });
  });
}

function shortfallOf({ name, changes, isCut }: Branch, last: number): string[] {
  const held = countOf(changes.length, 'change');
  const cut = `This clone is shallow, and holds ${held} of the ${last} asked for. Run \`git fetch --deepen=${last}\`, or \`git fetch --unshallow\`.`;
  if (changes.length > 0) return isCut ? [cut] : [];
  throw new CouldNotRun(
    isCut ? cut : `There is no history to review: ${name} has only its first commit.`,
  );
}

/** By default in git's own folder, where it outlasts an interruption and is nobody's work. */
async function outFolder(given: string | undefined, branch: Branch, { cwd }: Io) {
  const folder = await makeOutFolder(
    given === undefined ? join(await branch.gitFolder(), 'rollcall-backtest') : resolve(cwd, given),
  );
  if ((await readdir(folder)).length === 0) await writeWhole(folder, '.gitignore', '*\n');
  return folder;
}

/** One change that cannot be reviewed must not cost the others. */
function asProblem(error: unknown) {
  if (error instanceof CouldNotRun) return { problem: error.message };
  throw error;
}

/** Null if the person declines the cost. */
async function reviewAll(
  branch: Branch,
  setting: Setting,
  { jobs, yes }: BacktestOptions,
  io: Io,
): Promise<Backtest | null> {
  const { today, out, remote } = setting;
  const say = (text: string) => {
    io.err(line(text));
  };
  const count = branch.changes.length;
  const limit = pLimit(jobs);
  const each = <T, U>(items: readonly T[], work: (item: T) => Promise<U>) =>
    Promise.all(items.map((item) => limit(work, item)));

  say(`Reading the last ${countOf(count, 'change')} on ${branch.name}.`);
  const all = await each(branch.changes, async (merged) => ({
    merged,
    pending: await prepare(merged, setting).catch(asProblem),
  }));
  const ready = all.flatMap(({ pending }) => ('problem' in pending ? [] : pending));
  if (ready.some(({ lacksKey }) => lacksKey)) {
    const offline = today.manifest.panelNames.includes('offline');
    throw new CouldNotRun(
      `No model key is set. Set ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or name a provider in the manifest.${offline ? ' To try it with no model, add --panel offline.' : ''}`,
    );
  }
  estimateOf(ready).forEach(say);
  if (!yes && ready.some(({ requests }) => requests > 0) && !(await confirm('Go on?', io))) {
    say('Nothing was spent. Answer y, or add --yes, to go on.');
    return null;
  }

  let done = 0;
  const scopes = new Set<string | null>();
  const withdraw = atExit(() => {
    say(
      `Stopped after ${done} of ${countOf(count, 'change')}. Every answer so far is kept in ${out}: run the same command to go on.`,
    );
  });
  const changes = await each(all, async ({ merged, pending }) => {
    const outcome: Outcome =
      'problem' in pending
        ? pending
        : await replay(merged, pending, setting).then(
            (record) => ({ record, folder: pending.folder }),
            asProblem,
          );
    if ('record' in outcome) scopes.add(headlineOf(outcome.record).scope);
    const change = await changeOf(merged, outcome, branch, setting);
    const place = `${++done}/${count}`.padStart(2 * String(count).length + 1);
    say(`${place} ${stateOf(change).word.padEnd(10)} ${labelOf(change)}`);
    return change;
  });
  withdraw();

  const hasLinter = [...today.manifest.definition.reviewers.values()].some(({ sarif }) => sarif);
  return {
    version: 1,
    repository: remote?.repository ?? basename(branch.root),
    branch: branch.name,
    manifest: basename(today.manifest.provenance.source),
    totals: totalsOf(changes),
    notes: [
      ...today.notes,
      ...(scopes.size > 0 && !scopes.has(null) ? ['No model reviewed any of these changes.'] : []),
      ...(hasLinter ? ['Linters were left out: past changes have no reports.'] : []),
    ],
    changes,
  };
}

function estimateOf(all: readonly Pending[]): string[] {
  const saved = all.filter((pending) => pending.saved).length;
  const requests = all.reduce((sum, pending) => sum + pending.requests, 0);
  const usd = totalCost(all.map(({ costUsd }) => costUsd));
  const cost =
    usd === null
      ? 'at an unknown cost, since a provider has no `price`'
      : usd === 0
        ? 'at no cost that Rollcall can see'
        : `about ${costText(usd)}`;
  return [
    ...(saved > 0 ? [`${countOf(saved, 'change was', 'changes were')} reviewed before.`] : []),
    requests === 0
      ? 'Estimate: no model is asked, so it costs nothing.'
      : `Estimate: ${countOf(requests, 'question')} on ${countOf(all.length - saved, 'change')}, ${cost}. Tool calls and the validator come on top.`,
  ];
}

async function deliver(result: Backtest, out: string, options: BacktestOptions, io: Io) {
  // Printed first: a disk that has filled up must not cost the result.
  io.out(options.format === 'json' ? safeJson(result) : renderText(result, io));
  await writeWhole(out, 'backtest.json', toJson(result));
  await writeWhole(out, PAGE, renderPage(result));
  io.err(line(`Saved ${join(out, PAGE)}`));

  if (options.cases !== undefined) {
    const cases = casesOf(result);
    if (cases.length > 0) writeJson(resolve(io.cwd, options.cases), cases);
    io.err(
      line(
        cases.length > 0
          ? `Saved ${countOf(cases.length, 'case')} in ${options.cases}`
          : 'No cases were written: no finding was later fixed or reverted.',
      ),
    );
  }
  const lacking = result.changes.filter(({ gap }) => gap !== null);
  if (lacking.length === 0) return 0;
  io.err(line('Run the same command to ask again for what is missing; the rest is kept.'));
  // A pass has all the evidence that the manifest requires.
  return lacking.every(({ verdict }) => verdict === 'pass') ? 0 : NOT_ALL_REVIEWED;
}
