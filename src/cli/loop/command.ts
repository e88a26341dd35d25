import { isDeepStrictEqual } from 'node:util';
import { commitOf, openClone, type Clone } from '../../change/clone.js';
import { CouldNotRun } from '../../util/errors.js';
import type { RunRecord } from '../../domain/record.js';
import { withLocal } from '../../pipeline/local.js';
import { review } from '../../pipeline/review.js';
import { save } from '../../pipeline/save.js';
import { painter } from '../../report/terminal.js';
import { logText } from '../../report/escape.js';
import { countOf, severityCounts } from '../../report/words.js';
import type { Io } from '../io.js';
import { localRequest, type ReviewOptions, outFolder, present } from '../review.js';
import { withProgress } from '../progress.js';
import { EXIT_CODES, exitOf, MOST_PASSES, standingIn } from './exits.js';
import { runFix } from './fix.js';

export interface LoopOptions extends ReviewOptions {
  fix: string;
}

export async function loop(options: LoopOptions, io: Io): Promise<number> {
  assertUsable(options);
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
    ({ changed } = await runFix(options.fix, { pass, root: clone.root, findings }, io));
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
function reviewPass(options: LoopOptions, last: RunRecord | null, { git }: Clone, io: Io) {
  const pins = last && { base: last.provenance.base, resume: null, records: [last] };
  return withProgress(io, (onProgress) =>
    withLocal({ ...localRequest(options, io), ...pins, onProgress }, async (opened) => {
      const { subject, view, request, host } = opened;
      if (!last && (await commitOf(git, subject.range.base)) === null) {
        throw new CouldNotRun(
          'loop needs a commit to compare with, and this change has none before it. ' +
            'Use `rollcall review` for a first commit.',
        );
      }
      if (last && !isDeepStrictEqual(last.provenance.manifest, subject.manifest.provenance)) {
        throw new CouldNotRun(
          'The manifest changed during the loop, and a fix must not choose its own reviewers. ' +
            'Look at that change, then run the loop again.',
        );
      }
      // A fix may remove the reason for a stronger panel, whose reviewers must still read it.
      const floor = last && options.panel === undefined && [last.provenance.panel];
      const asked = floor ? { ...request, panels: floor, exactPanel: false } : request;
      const record = await review(subject, view, asked, host);
      // The pinned base is a bare SHA, and the reports should go on naming the branch.
      const { baseRef } = (last ?? record).provenance;
      return { ...record, provenance: { ...record.provenance, baseRef } };
    }),
  );
}
