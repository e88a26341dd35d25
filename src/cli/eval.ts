import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Io } from './io.js';
import type { ReviewOptions } from '../eval/review/command.js';
import type { StyleOptions } from '../eval/style/command.js';
import type { FreezeOptions } from '../eval/style/corpus.js';

type Run = (job: (io: Io) => Promise<number>) => Promise<void>;

const EXIT_CODES = '\nExit codes: 0 pass, 1 fail, 2 incomplete, 3 could not run.';

/** Declares `rollcall eval`. Its code is loaded only when one of its commands runs. */
export function addEvalCommands(program: Command, run: Run): void {
  const group = program
    .command('eval')
    .description('measure a manifest, or a change of comment style')
    .addHelpText('after', TASKS_HELP);

  group
    .command('review')
    .description('run a manifest over changes with known findings, and score it')
    .argument('<cases>', 'JSON file of changes and the findings expected on them')
    .requiredOption('--manifest <file>', 'the manifest to measure')
    .option('--panel <name>', "the panel to seat (default: the manifest's choice for each change)")
    .option('--repos <dir>', 'folder of clones, bare or not, each at OWNER/NAME or NAME')
    .option('--repo <name=dir>', 'where one repository is cloned; may be repeated', clone)
    .option(
      '--judge <provider>',
      'who matches and labels findings (default: word overlap, which misses paraphrases)',
    )
    .addOption(
      new Option(
        '--compare <manifest>',
        'run this manifest too, and fail if ours is worse',
      ).conflicts('against'),
    )
    .addOption(
      new Option('--baseline <name>', 'show the figures of one plain prompt beside ours')
        .choices(['plain'])
        .conflicts(['compare', 'against']),
    )
    .option('--jobs <count>', 'how many cases to review at once', count, 1)
    .option('--against <result>', 'fail if worse than this earlier result.json')
    .option('--tolerance <points>', 'how much worse a score may be (default: 0)', percent)
    .option('--min-precision <percent>', 'fail below this precision', percent)
    .option('--min-recall <percent>', 'fail below this recall', percent)
    .option('--min-f1 <percent>', 'fail below this F1', percent)
    .option('--out <dir>', 'keep records and result.json here, and resume from them')
    .addOption(format())
    .addHelpText('after', REVIEW_HELP + EXIT_CODES)
    .action((cases: string, options: ReviewOptions) =>
      run(async (io) => (await import('../eval/review/command.js')).evalReview(cases, options, io)),
    );

  group
    .command('style')
    .description('rewrite a corpus of comments under style rules, and check what they lose')
    .option('--rules <file>', 'the candidate rules (default: the built-in comment style)')
    .option(
      '--corpus <file>',
      'a frozen corpus, which needs --criteria (default: the built-in one)',
    )
    .option('--criteria <file>', 'what must hold for which comments (default: the built-in ones)')
    .option('--manifest <file>', 'where the providers are defined (default: the built-in manifest)')
    .option('--provider <name>', 'who rewrites', 'default')
    .option('--judge <provider>', 'who judges the rewrites (default: the rewriter)')
    .option('--against <result>', 'fail on regressions from this earlier result.json')
    .option('--out <dir>', 'write result.json here')
    .addOption(format())
    .addHelpText('after', STYLE_HELP + EXIT_CODES)
    .action((options: StyleOptions) =>
      run(async (io) => (await import('../eval/style/command.js')).evalStyle(options, io)),
    );

  group
    .command('freeze')
    .description("write a corpus for `eval style` from a repository's review comments")
    .argument('<repository>', 'OWNER/NAME, read with GITHUB_TOKEN')
    .argument('<file>', 'the corpus to write; it must not exist')
    .option('--limit <count>', 'how many recent comments to read', count, 50)
    .option('--baseline <count>', 'how many of them to mark as the baseline', count, 10)
    .action((repository: string, file: string, options: FreezeOptions) =>
      run(async (io) =>
        (await import('../eval/style/corpus.js')).freeze(repository, file, options, io),
      ),
    );
}

export const format = () =>
  new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text');

function percent(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 100.');
}

export function count(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
}

function clone(text: string, earlier = new Map<string, string>()): Map<string, string> {
  const [, name, folder] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name && folder) return earlier.set(name, folder);
  throw new InvalidArgumentError('Give OWNER/NAME=DIR.');
}

const TASKS_HELP = `
A command provider that rewrites or judges gets its usual request with one of
these tasks, and must answer each id exactly once. No budget applies to them.

  rewrite  rules, comments: [{ id, text }]
           -> rewrites: [{ id, text }], optionally ambiguous: [{ rule, why }]
  judge    pairs: [{ id, original, rewrite }]
           -> judgements: [{ id, severity, actionable, claimLost, reason }]
  match    pairs: [{ id, expected, found }]
           -> matches: [{ id, same }]
  label    comments, known: [{ id, place, text }], labelled: [{ place, text, label }]
           -> labels: [{ id, reason, label, shows }]

It starts in the current folder; for label, in the base of the case.`;

const REVIEW_HELP = `
Cases are a list of { repo, base, head, expected }, where base and head are
commit ids. An optional pr names a case, and kind groups it beside a baseline;
the pooled figures leave out the kind "large". An expectation has path and text,
and optionally startLine, endLine and side (RIGHT or head, LEFT or base).

Scores pool the cases and count nits. A finding matches one expectation at most.
result.json lists each case's matched, missed and unmatched, and with a baseline
gate.cases has each comment's label. Questions and input count first requests,
the validator's too, and not tool calls, retries or the judge.

--out reuses a review for the same commits, manifest, panel and version. Use a
new folder after changing anything else, such as a script or a vendor's key.
A command starts in the base of the case, so name its script by absolute path.
`;

const STYLE_HELP = `
A corpus is { version: 1, comments: [{ id, text, baseline }] }. The baseline is
the comments whose word total you track.

Criteria are { version: 1, criteria: [{ name, comments, ... }] }, where comments
is a list of ids, "baseline" or "all". Their conditions must hold in both runs:

  severity: [...]   each rewrite reads as one of these: more, less, same
  actionable: true  each can be acted on
  claimsKept: true  none loses a claim
  keeps: [...]      each contains these phrases, in any letter case
  noNewFolds: true  none has more <details> than its original
  maxWords: N       none has more than N words
  maxWordRatio: R   together they have at most R times their originals' words

Words in folds count; fenced code and a leading "nit:", "super nit:" or
"(not blocking)" do not. A regression is a comment that shifts in severity, cannot
be acted on, loses a claim or gains a fold, where neither earlier run did that.
`;
