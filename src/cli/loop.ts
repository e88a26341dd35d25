import { isDeepStrictEqual } from 'node:util';
import { commitOf, openClone, type Clone } from '../change/checkout.js';
import { workingTreeState } from '../change/local.js';
import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { byRank, stands } from '../findings/standing.js';
import { logText } from '../report/escape.js';
import { painter } from '../report/terminal.js';
import { countOf, severityCounts } from '../report/words.js';
import { withLocal } from '../run/local.js';
import { save } from '../run/records.js';
import { review } from '../run/run.js';
import { decide } from '../run/verdict.js';
import { NEVER_RAN, runProcess } from '../system/process.js';
import { CouldNotRun } from '../util/errors.js';
import type { Io } from './io.js';
import { withProgress } from './progress.js';
import { localRequest, outFolder, present, type ReviewOptions } from './review.js';

const MOST_PASSES = 5;
const EXIT_CODES = { clean: 0, stalled: 1, capped: 1, 'no-verdict': 2 };

export const MANIFEST_CHANGED =
  'The manifest changed during this run, and a change must not choose its own reviewers. ' +
  'Look at that, then run this again.';

export interface LoopOptions extends ReviewOptions {
  fix: string;
}

export async function loop(options: LoopOptions, io: Io): Promise<number> {
  assertUsable(options);
  return loopWith((request) => runFix(options.fix, request, io), options, io);
}

/** `fix` says whether it changed anything. */
export async function loopWith(
  fix: (request: FixRequest) => Promise<boolean>,
  options: ReviewOptions,
  io: Io,
): Promise<number> {
  const clone = await openClone(io.cwd, io.env);
  const out = await outFolder(options.out, io, 'refuse');
  const heading = (text: string) => {
    io.err(`${painter(io.live?.colour ?? false)('bold', text)}\n`);
  };

  let last: RunRecord | null = null;
  let changed = true;
  for (let pass = 1; ; pass++) {
    heading(`Pass ${pass} of at most ${MOST_PASSES}`);
    const record = await reviewPass(options, last, clone, io);
    const exit = exitOf(record, pass, changed ? null : last);
    if (exit) {
      await present(record, options.format, out, io);
      const line = logText(`${exit.name} after ${countOf(pass, 'pass', 'passes')}: ${exit.why}.`);
      if (options.format === 'text') io.out(`\n${line}\n`);
      else io.err(`${line}\n`);
      return EXIT_CODES[exit.name];
    }

    // What has been paid for outlives an interrupted fix.
    if (out !== null) await save(out, record);
    const findings = standingIn(record);
    heading(`Fixing ${severityCounts(findings)}`);
    changed = await fix({ pass, root: clone.root, findings });
    last = record;
  }
}

function assertUsable({ pr, head, fix }: LoopOptions): void {
  if (pr !== undefined || head !== undefined) {
    throw new CouldNotRun(
      `loop takes no ${pr === undefined ? '--head' : '--pr'}: a fix changes the working tree, so that is ` +
        'what it reviews. Check the branch out, and run it there.',
    );
  }
  if (fix.trim() === '') throw new CouldNotRun('--fix is empty. Give the command that fixes.');
}

/** Every pass has the first one's base and manifest, whatever a fix has committed or edited. */
function reviewPass(options: ReviewOptions, last: RunRecord | null, { git }: Clone, io: Io) {
  const pins = last && { base: last.provenance.base, resume: null, records: [last] };
  return withProgress(io, (onProgress) =>
    withLocal({ ...localRequest(options, io), ...pins, onProgress }, async (run) => {
      if (!last && (await commitOf(git, run.range.base)) === null) {
        throw new CouldNotRun(
          'loop needs a commit to compare with, and this change has none before it. ' +
            'Use `rollcall review` for a first commit.',
        );
      }
      if (last && !isDeepStrictEqual(last.provenance.manifest, run.manifest.provenance)) {
        throw new CouldNotRun(MANIFEST_CHANGED);
      }
      // A fix may remove the reason for a stronger panel, whose reviewers must still read it.
      const floor = last && options.panel === undefined && [last.provenance.panel];
      const record = await review(floor ? { ...run, panels: floor, exactPanel: false } : run);
      // The pinned base is a bare SHA, and the reports should go on naming the branch.
      const { baseRef } = (last ?? record).provenance;
      return { ...record, provenance: { ...record.provenance, baseRef } };
    }),
  );
}

const standingIn = ({ findings }: RunRecord): Finding[] => findings.filter(stands).sort(byRank);

const openIn = (record: RunRecord): Finding[] =>
  standingIn(record).filter(({ severity }) => severity !== 'nit');

/** Null while another fix is worth trying. `untouched` is the last pass, if its fix did nothing. */
function exitOf(record: RunRecord, pass: number, untouched: RunRecord | null) {
  const exit = (name: keyof typeof EXIT_CODES, why: string) => ({ name, why });
  // Without the standing findings, all that the verdict can hold against a review is its gaps.
  const { reasons: gaps } = decide({
    ...record,
    rules: { ...record.rules, failOn: 'amber' },
    findings: record.findings.filter((finding) => !stands(finding)),
  });
  if (gaps.length > 0) return exit('no-verdict', gaps.join('; '));

  const open = openIn(record);
  if (open.length === 0) return exit('clean', 'a complete review, with no red or amber');
  const ids = (of: RunRecord) => new Set(openIn(of).map(({ id }) => id));
  const left = `${severityCounts(open)} left`;
  if (untouched && isDeepStrictEqual(ids(untouched), ids(record))) {
    return exit('stalled', `the fix changed nothing, with ${left}`);
  }
  return pass === MOST_PASSES ? exit('capped', `no more are allowed, with ${left}`) : null;
}

interface FixRequest {
  pass: number;
  root: string;
  findings: Finding[];
}

/** Runs the user's own command on the findings, and says whether it changed anything. */
async function runFix(command: string, request: FixRequest, io: Io): Promise<boolean> {
  const { cwd, env } = io;
  const before = await workingTreeState(request.root, env);
  // Our stdout is kept for the report.
  const show = io.err.bind(io);
  const { ending } = await runProcess({
    command: { shell: command },
    cwd,
    env,
    stdin: `${JSON.stringify({ version: 1, ...request })}\n`,
    timeoutMs: null,
    stdoutBytes: null,
    onStdout: show,
    onStderr: show,
  });
  const changed = before !== (await workingTreeState(request.root, env));

  if (ending.kind === 'not-started') throw neverRan(ending.message);
  if (ending.kind === 'exited' && ending.code !== 0) {
    const how = ending.signal ?? `exit code ${ending.code ?? ''}`;
    if (!changed && NEVER_RAN.includes(ending.code ?? 0)) throw neverRan(how);
    io.err(`The fix ended with ${how}. The next review says what it achieved.\n`);
  }
  return changed;
}

const neverRan = (cause: string) =>
  new CouldNotRun(`The --fix command could not be started (${cause}). Check that it runs here.`);
