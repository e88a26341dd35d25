import { Command, CommanderError, Option } from 'commander';
import type { BacktestOptions } from '../backtest/command.js';
import { VERSION } from '../domain/version.js';
import type { BoardOptions } from '../draft/board/command.js';
import type { ListOptions } from '../handoff/command.js';
import type { LearnOptions, StatsOptions } from '../stats/command.js';
import { exitOnSignals } from '../system/exit.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { addEvalCommands, count, format } from './eval.js';
import type { ImplementOptions } from './implement.js';
import { processIo, type Io } from './io.js';
import type { PostOptions } from './post.js';
import type { ReviewOptions } from './review.js';

const COULD_NOT_RUN = 3;

export type Run = (job: (io: Io) => Promise<number>) => Promise<void>;

export async function main(args: string[]): Promise<void> {
  exitOnSignals();
  const io = processIo();
  const run: Run = async (job) => {
    process.exitCode = await job(io);
  };
  try {
    await program(run).parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    // Commander has already said what is wrong with the arguments.
    if (!(error instanceof CommanderError)) await complain(error, io);
  }
}

async function complain(error: unknown, io: Io): Promise<void> {
  const { terminalText } = await import('../report/escape.js');
  const { maskerFor } = await import('../report/mask.js');
  const bug = error instanceof Error && !(error instanceof CouldNotRun);
  const text = bug ? `This is a bug. ${error.stack ?? error.message}` : messageOf(error);
  io.err(`rollcall: ${terminalText(maskerFor(io.env).mask(text))}\n`);
}

/** Declares the commands. Each one's code is loaded only when it runs. */
export function program(run: Run): Command {
  const rollcall = new Command('rollcall')
    .description('A panel of reviewers for a change. Silence is never taken for approval.')
    .version(VERSION)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();

  reviewing(rollcall.command('review'), ['text', 'markdown', 'json', 'sarif'])
    .description('review the working tree, a branch or a pull request, and post nothing')
    .addOption(
      new Option('--staged', 'only what is staged, as in a pre-commit hook').conflicts([
        'head',
        'pr',
      ]),
    )
    .addOption(
      new Option('--plan <file>', 'a plan for a change, read against the working tree').conflicts([
        'head',
        'pr',
        'staged',
      ]),
    )
    .option('--fresh', 'ask again, even if nothing has changed since the last review')
    .addHelpText('after', REVIEW_HELP)
    .action((options: ReviewOptions) =>
      run(async (io) => (await import('./review.js')).review(options, io)),
    );

  reviewing(rollcall.command('explain'), ['text', 'markdown', 'json'])
    .description('say what a review would run, why, and at what cost, asking no reviewer')
    .action((options: ReviewOptions) =>
      run(async (io) => (await import('./explain.js')).explain(options, io)),
    );

  rollcall
    .command('backtest')
    .description(
      'review recent merged changes from git history, to see what would have been blocked',
    )
    .option('--last <count>', 'how many changes', count, 20)
    .option('--branch <ref>', 'whose changes (default: the default branch)')
    .option('--panel <name>', "the panel to seat (default: the manifest's choice for each change)")
    .option('--manifest <file>', 'a local manifest, instead of the one at the tip of the branch')
    .option('--extends <source>', "an organisation's manifest; reads GITHUB_TOKEN")
    .option('--jobs <count>', 'how many changes to review at once', count, 1)
    .option('--yes', 'do not ask before spending')
    .option('--out <dir>', 'keep the page and reviews here (default: .git/rollcall-backtest)')
    .option('--cases <file>', 'write the findings that were later fixed as cases for "eval review"')
    .addOption(format())
    .addHelpText(
      'after',
      '\nIt posts nothing. Run it again to go on after an interruption.\n' +
        'Exit codes: 0 all were reviewed, 1 declined, 2 some were not, 3 could not run.',
    )
    .action((options: BacktestOptions) =>
      run(async (io) => (await import('../backtest/command.js')).backtest(options, io)),
    );

  rollcall
    .command('board')
    .description('list open pull requests, and draft, prune and post reviews, in the browser')
    .argument('[dir]', 'open only the draft that "review --out" wrote here')
    .option('--manifest <file>', "a local manifest, instead of the base's")
    .option('--extends <source>', "an organisation's manifest")
    .addOption(statusContext())
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)')
    .action((folder: string | undefined, options: BoardOptions) =>
      run(async (io) => (await import('../draft/board/command.js')).board(folder, options, io)),
    );

  rollcall
    .command('post')
    .description('preview a draft and post it to its pull request; sets no status')
    .argument('<dir>', 'the folder that "review --pr N --out" wrote')
    .option('--only <ids>', 'keep only these findings, comma-separated; "" is the summary alone')
    .option('--yes', 'do not ask first')
    .addHelpText('after', '\nExit codes: 0 the review is there, 1 not posted, 3 could not run.')
    .action((folder: string, options: PostOptions) =>
      run(async (io) => (await import('./post.js')).post(folder, options, io)),
    );

  rollcall
    .command('verify')
    .description("recompute a record's verdict; exit 0 only if it agrees")
    .argument('<record>', 'a record.json, or the folder that holds it')
    .action((path: string) => run(async (io) => (await import('./verify.js')).verify(path, io)));

  const loop = reviewing(rollcall.command('loop'), ['text', 'markdown', 'json', 'sarif'])
    .description('review the working tree, run your fix, and review again, five passes at most')
    .requiredOption('--fix <command>', 'a shell command; it gets the findings as JSON on stdin')
    .addHelpText(
      'after',
      '\nExit codes: 0 clean, 1 stalled or capped, 2 no-verdict, 3 could not run.',
    )
    .action((options: ReviewOptions & { fix: string }) =>
      run(async (io) => (await import('./loop.js')).loop(options, io)),
    );
  // Still parsed, so that `loop` can say why it takes neither.
  for (const option of loop.options) option.hideHelp(['pr', 'head'].includes(option.name()));

  const handoff = rollcall
    .command('handoff')
    .description('list the handoffs that wait in handoff/, and those that are refused')
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['text', 'json', 'hook'])
        .default('text'),
    )
    .action((options: ListOptions) =>
      run(async (io) => (await import('../handoff/command.js')).listHandoffs(options, io)),
    );
  handoff
    .command('new')
    .description('write the template of a handoff, and hide handoff/ from git')
    .argument('[name]', 'the name of the file, and of its branch', 'plan')
    .action((name: string) =>
      run(async (io) => (await import('../handoff/command.js')).newHandoff(name, io)),
    );

  rollcall
    .command('implement')
    .description("give a handoff's tasks to your agent, check and commit each, and run the loop")
    .argument('<handoff>', 'its name or path')
    .requiredOption('--with <command>', 'a shell command; it gets each prompt on stdin')
    .option('--open', 'when the loop is clean, push, open the pull request and ask for its review')
    .option('--panel <name>', 'offline, quick, standard, deep, or one from the manifest')
    .option('--manifest <file>', "a local manifest, instead of the base's")
    .option('--extends <source>', "an organisation's manifest")
    .option('--run-linters', "make linters' reports with the manifest's `run` commands")
    .addHelpText(
      'after',
      '\nExit codes: 0 finished, 1 a task failed or findings remain, 2 no-verdict, 3 could not run,\n4 another pull request must merge first.',
    )
    .action((name: string, options: ImplementOptions) =>
      run(async (io) => (await import('./implement.js')).implement(name, options, io)),
    );

  lookingBack(rollcall.command('stats'), '30d')
    .description('report verdicts, findings, outages and cost across pull requests')
    .option('--out <dir>', 'write stats.html and stats.json here')
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['text', 'markdown', 'json'])
        .default('text'),
    )
    .action((options: StatsOptions) =>
      run(async (io) => (await import('../stats/command.js')).stats(options, io)),
    );

  lookingBack(rollcall.command('learn'), '90d')
    .description('draft lessons from dismissed and withdrawn findings, in the working tree')
    .option('--dry-run', 'print them, and change no file')
    .action((options: LearnOptions) =>
      run(async (io) => (await import('../stats/command.js')).learn(options, io)),
    );

  rollcall
    .command('init')
    .description('write the caller workflow and a manifest, overwriting nothing')
    .option('--uses <source>', 'where Rollcall is hosted, as OWNER/REPO@REF')
    .addOption(
      new Option(
        '--agents',
        'instead, write a skill and a start-up hook for Claude Code and Codex',
      ).conflicts('uses'),
    )
    .action((options: { uses?: string; agents?: boolean }) =>
      run(async (io) =>
        options.agents
          ? (await import('./init/agents.js')).initAgents(io)
          : (await import('./init/command.js')).init(options, io),
      ),
    );

  rollcall
    .command('doctor')
    .description('check the manifest, keys, providers, workflow and required status')
    .option('--probe', 'ask each provider one small question, which a model charges for')
    .addHelpText('after', '\nExit codes: 0 no problem found, 1 a problem, 3 could not run.')
    .action((options: { probe?: boolean }) =>
      run(async (io) => (await import('./doctor/command.js')).doctor(options, io)),
    );

  addEvalCommands(rollcall, run);
  return rollcall;
}

function reviewing(command: Command, formats: string[]): Command {
  return command
    .option('--base <ref>', 'what to compare with (default: the default branch)')
    .option('--head <ref>', 'what to review (default: the working tree, uncommitted work too)')
    .addOption(
      new Option(
        '--pr <number>',
        'a pull request, by number or address; reads GITHUB_TOKEN',
      ).conflicts(['base', 'head']),
    )
    .option('--panel <name>', 'offline, quick, standard, deep, or one from the manifest')
    .option('--manifest <file>', "a local manifest, instead of the base's .github/rollcall.yml")
    .option('--extends <source>', "an organisation's manifest: owner/repo[/path][@ref]")
    .option('--resume <dir>', 'reuse the answers in the records under this folder')
    .option('--run-linters', "make linters' reports with the manifest's `run` commands")
    .option('--out <dir>', 'write the record and the reports here')
    .addOption(new Option('--format <format>', 'what to print').choices(formats).default('text'));
}

const statusContext = () =>
  new Option('--status-context <name>', "the action's status-context").default('rollcall');

function lookingBack(command: Command, since: string): Command {
  return command
    .option('--since <when>', 'pull requests opened in so many days, or from a date', since)
    .addOption(statusContext())
    .option(
      '--posted-by <login...>',
      "the App or person that Rollcall posts as, such as 'acme[bot]'",
    )
    .addHelpText('after', '\nReads GITHUB_TOKEN, and writes nothing to GitHub.');
}

const REVIEW_HELP = `
Exit codes: 0 pass, 1 fail, 2 incomplete, 3 could not run.

Models need ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or a provider
in the manifest. The offline panel needs none.

Examples:
  rollcall review --panel offline       built-in checks on your working tree
  rollcall review --base main --head x  branch x, from where it left main
  rollcall review --pr 12 --out draft   a draft to prune with "rollcall board"`;
