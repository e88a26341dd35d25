export const id = 2890;
export const ids = [2890];
export const modules = {

/***/ 71604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ processIo),
/* harmony export */   l: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);

const DEFAULT_WIDTH = 100;
function wantsColour(stream, env) {
    if (env.NO_COLOR)
        return false;
    if (env.FORCE_COLOR)
        return !['0', 'false'].includes(env.FORCE_COLOR);
    return stream.isTTY === true && env.TERM !== 'dumb';
}
function processIo() {
    const { stdout, stderr, env } = process;
    // `| head` closes the pipe early. The exit code is still the verdict's.
    for (const stream of [stdout, stderr]) {
        stream.on('error', (error) => {
            if (error.code !== 'EPIPE')
                process.exitCode = 3;
        });
    }
    return {
        cwd: process.cwd(),
        env,
        out: (text) => void stdout.write(text),
        err: (text) => void stderr.write(text),
        colour: wantsColour(stdout, env),
        width: stdout.columns || DEFAULT_WIDTH,
        live: stderr.isTTY && env.TERM !== 'dumb'
            ? { colour: wantsColour(stderr, env), width: stderr.columns || DEFAULT_WIDTH }
            : null,
    };
}
/** Anything but yes is no, and so is the end of the input. */
async function confirm(question, io) {
    io.err(`${question} [y/N] `);
    const { stdin } = process;
    let answer = '';
    if (stdin.readable) {
        const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: stdin });
        for await (answer of lines)
            break;
        lines.close();
    }
    if (!stdin.isTTY)
        io.err('\n');
    return /^y(es)?$/i.test(answer.trim());
}


/***/ }),

/***/ 72890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main),
  program: () => (/* binding */ program)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/domain/version.ts
var version = __webpack_require__(43356);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
;// CONCATENATED MODULE: ./src/cli/eval.ts

const EXIT_CODES = '\nExit codes: 0 pass, 1 fail, 2 incomplete, 3 could not run.';
/** Declares `rollcall eval`. Its code is loaded only when one of its commands runs. */
function addEvalCommands(program, run) {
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
        .option('--judge <provider>', 'who matches and labels findings (default: word overlap, which misses paraphrases)')
        .addOption(new esm/* Option */.c$('--compare <manifest>', 'run this manifest too, and fail if ours is worse').conflicts('against'))
        .addOption(new esm/* Option */.c$('--baseline <name>', 'show the figures of one plain prompt beside ours')
        .choices(['plain'])
        .conflicts(['compare', 'against']))
        .option('--jobs <count>', 'how many cases to review at once', count, 1)
        .option('--against <result>', 'fail if worse than this earlier result.json')
        .option('--tolerance <points>', 'how much worse a score may be (default: 0)', percent)
        .option('--min-precision <percent>', 'fail below this precision', percent)
        .option('--min-recall <percent>', 'fail below this recall', percent)
        .option('--min-f1 <percent>', 'fail below this F1', percent)
        .option('--out <dir>', 'keep records and result.json here, and resume from them')
        .addOption(format())
        .addHelpText('after', REVIEW_HELP + EXIT_CODES)
        .action((cases, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(1643), __webpack_require__.e(2253)]).then(__webpack_require__.bind(__webpack_require__, 72253))).evalReview(cases, options, io)));
    group
        .command('style')
        .description('rewrite a corpus of comments under style rules, and check what they lose')
        .option('--rules <file>', 'the candidate rules (default: the built-in comment style)')
        .option('--corpus <file>', 'a frozen corpus, which needs --criteria (default: the built-in one)')
        .option('--criteria <file>', 'what must hold for which comments (default: the built-in ones)')
        .option('--manifest <file>', 'where the providers are defined (default: the built-in manifest)')
        .option('--provider <name>', 'who rewrites', 'default')
        .option('--judge <provider>', 'who judges the rewrites (default: the rewriter)')
        .option('--against <result>', 'fail on regressions from this earlier result.json')
        .option('--out <dir>', 'write result.json here')
        .addOption(format())
        .addHelpText('after', STYLE_HELP + EXIT_CODES)
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(9673), __webpack_require__.e(1643), __webpack_require__.e(7565)]).then(__webpack_require__.bind(__webpack_require__, 57565))).evalStyle(options, io)));
    group
        .command('freeze')
        .description("write a corpus for `eval style` from a repository's review comments")
        .argument('<repository>', 'OWNER/NAME, read with GITHUB_TOKEN')
        .argument('<file>', 'the corpus to write; it must not exist')
        .option('--limit <count>', 'how many recent comments to read', count, 50)
        .option('--baseline <count>', 'how many of them to mark as the baseline', count, 10)
        .action((repository, file, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(9673), __webpack_require__.e(1643), __webpack_require__.e(7090)]).then(__webpack_require__.bind(__webpack_require__, 57090))).freeze(repository, file, options, io)));
}
const format = () => new esm/* Option */.c$('--format <format>', 'what to print').choices(['text', 'json']).default('text');
function percent(text) {
    if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= 100)
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number from 0 to 100.');
}
function count(text) {
    if (/^[1-9]\d{0,3}$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a whole number from 1 to 9999.');
}
function clone(text, earlier = new Map()) {
    const [, name, folder] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (name && folder)
        return earlier.set(name, folder);
    throw new esm/* InvalidArgumentError */.Di('Give OWNER/NAME=DIR.');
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

// EXTERNAL MODULE: ./src/cli/io.ts
var cli_io = __webpack_require__(71604);
;// CONCATENATED MODULE: ./src/cli/main.ts






const COULD_NOT_RUN = 3;
async function main(args) {
    (0,exit/* exitOnSignals */.L)();
    const io = (0,cli_io/* processIo */.W)();
    const run = async (job) => {
        process.exitCode = await job(io);
    };
    try {
        await program(run).parseAsync(args, { from: 'user' });
    }
    catch (error) {
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
        // Commander has already said what is wrong with the arguments.
        if (!(error instanceof esm/* CommanderError */.b7))
            await complain(error, io);
    }
}
async function complain(error, io) {
    const { terminalText } = await __webpack_require__.e(/* import() */ 4031).then(__webpack_require__.bind(__webpack_require__, 14031));
    const { maskerFor } = await __webpack_require__.e(/* import() */ 9488).then(__webpack_require__.bind(__webpack_require__, 69488));
    const bug = error instanceof Error && !(error instanceof errors/* CouldNotRun */.o);
    const text = bug ? `This is a bug. ${error.stack ?? error.message}` : (0,errors/* messageOf */.b)(error);
    io.err(`rollcall: ${terminalText(maskerFor(io.env).mask(text))}\n`);
}
/** Declares the commands. Each one's code is loaded only when it runs. */
function program(run) {
    const rollcall = new esm/* Command */.uB('rollcall')
        .description('A panel of reviewers for a change. Silence is never taken for approval.')
        .version(version/* VERSION */.x)
        .showHelpAfterError('(add --help for usage)')
        .exitOverride();
    reviewing(rollcall.command('review'), ['text', 'markdown', 'json', 'sarif'])
        .description('review the working tree, a branch or a pull request, and post nothing')
        .addOption(new esm/* Option */.c$('--staged', 'only what is staged, as in a pre-commit hook').conflicts([
        'head',
        'pr',
    ]))
        .addOption(new esm/* Option */.c$('--plan <file>', 'a plan for a change, read against the working tree').conflicts([
        'head',
        'pr',
        'staged',
    ]))
        .option('--fresh', 'ask again, even if nothing has changed since the last review')
        .addHelpText('after', main_REVIEW_HELP)
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(332)]).then(__webpack_require__.bind(__webpack_require__, 90332))).review(options, io)));
    reviewing(rollcall.command('explain'), ['text', 'markdown', 'json'])
        .description('say what a review would run, why, and at what cost, asking no reviewer')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(8497)]).then(__webpack_require__.bind(__webpack_require__, 68497))).explain(options, io)));
    rollcall
        .command('backtest')
        .description('review recent merged changes from git history, to see what would have been blocked')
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
        .addHelpText('after', '\nIt posts nothing. Run it again to go on after an interruption.\n' +
        'Exit codes: 0 all were reviewed, 1 declined, 2 some were not, 3 could not run.')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(5628)]).then(__webpack_require__.bind(__webpack_require__, 95628))).backtest(options, io)));
    rollcall
        .command('board')
        .description('list open pull requests, and draft, prune and post reviews, in the browser')
        .argument('[dir]', 'open only the draft that "review --out" wrote here')
        .option('--manifest <file>', "a local manifest, instead of the base's")
        .option('--extends <source>', "an organisation's manifest")
        .addOption(statusContext())
        .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)')
        .action((folder, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(5251), __webpack_require__.e(3648), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(8161), __webpack_require__.e(2953)]).then(__webpack_require__.bind(__webpack_require__, 42953))).board(folder, options, io)));
    rollcall
        .command('post')
        .description('preview a draft and post it to its pull request; sets no status')
        .argument('<dir>', 'the folder that "review --pr N --out" wrote')
        .option('--only <ids>', 'keep only these findings, comma-separated; "" is the summary alone')
        .option('--yes', 'do not ask first')
        .addHelpText('after', '\nExit codes: 0 the review is there, 1 not posted, 3 could not run.')
        .action((folder, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(3648), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(8161), __webpack_require__.e(7538)]).then(__webpack_require__.bind(__webpack_require__, 67538))).post(folder, options, io)));
    rollcall
        .command('verify')
        .description("recompute a record's verdict; exit 0 only if it agrees")
        .argument('<record>', 'a record.json, or the folder that holds it')
        .action((path) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(6076), __webpack_require__.e(5247), __webpack_require__.e(280), __webpack_require__.e(4341)]).then(__webpack_require__.bind(__webpack_require__, 71137))).verify(path, io)));
    const loop = reviewing(rollcall.command('loop'), ['text', 'markdown', 'json', 'sarif'])
        .description('review the working tree, run your fix, and review again, five passes at most')
        .requiredOption('--fix <command>', 'a shell command; it gets the findings as JSON on stdin')
        .addHelpText('after', '\nExit codes: 0 clean, 1 stalled or capped, 2 no-verdict, 3 could not run.')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(798)]).then(__webpack_require__.bind(__webpack_require__, 90798))).loop(options, io)));
    // Still parsed, so that `loop` can say why it takes neither.
    for (const option of loop.options)
        option.hideHelp(['pr', 'head'].includes(option.name()));
    const handoff = rollcall
        .command('handoff')
        .description('list the handoffs that wait in handoff/, and those that are refused')
        .addOption(new esm/* Option */.c$('--format <format>', 'what to print')
        .choices(['text', 'json', 'hook'])
        .default('text'))
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(5251), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(280), __webpack_require__.e(4222)]).then(__webpack_require__.bind(__webpack_require__, 50455))).listHandoffs(options, io)));
    handoff
        .command('new')
        .description('write the template of a handoff, and hide handoff/ from git')
        .argument('[name]', 'the name of the file, and of its branch', 'plan')
        .action((name) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(5251), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(280), __webpack_require__.e(4222)]).then(__webpack_require__.bind(__webpack_require__, 50455))).newHandoff(name, io)));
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
        .addHelpText('after', '\nExit codes: 0 finished, 1 a task failed or findings remain, 2 no-verdict, 3 could not run,\n4 another pull request must merge first.')
        .action((name, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(5251), __webpack_require__.e(3648), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(798), __webpack_require__.e(3224)]).then(__webpack_require__.bind(__webpack_require__, 73224))).implement(name, options, io)));
    lookingBack(rollcall.command('stats'), '30d')
        .description('report verdicts, findings, outages and cost across pull requests')
        .option('--out <dir>', 'write stats.html and stats.json here')
        .addOption(new esm/* Option */.c$('--format <format>', 'what to print')
        .choices(['text', 'markdown', 'json'])
        .default('text'))
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(2576)]).then(__webpack_require__.bind(__webpack_require__, 82576))).stats(options, io)));
    lookingBack(rollcall.command('learn'), '90d')
        .description('draft lessons from dismissed and withdrawn findings, in the working tree')
        .option('--dry-run', 'print them, and change no file')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(2576)]).then(__webpack_require__.bind(__webpack_require__, 82576))).learn(options, io)));
    rollcall
        .command('init')
        .description('write the caller workflow and a manifest, overwriting nothing')
        .option('--uses <source>', 'where Rollcall is hosted, as OWNER/REPO@REF')
        .addOption(new esm/* Option */.c$('--agents', 'instead, write a skill and a start-up hook for Claude Code and Codex').conflicts('uses'))
        .action((options) => run(async (io) => options.agents
        ? (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(1489), __webpack_require__.e(8692), __webpack_require__.e(8815), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(328), __webpack_require__.e(2795), __webpack_require__.e(130)]).then(__webpack_require__.bind(__webpack_require__, 60103))).initAgents(io)
        : (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(1489), __webpack_require__.e(8692), __webpack_require__.e(8815), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(328), __webpack_require__.e(2795), __webpack_require__.e(7681)]).then(__webpack_require__.bind(__webpack_require__, 74488))).init(options, io)));
    rollcall
        .command('doctor')
        .description('check the manifest, keys, providers, workflow and required status')
        .option('--probe', 'ask each provider one small question, which a model charges for')
        .addHelpText('after', '\nExit codes: 0 no problem found, 1 a problem, 3 could not run.')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(2845), __webpack_require__.e(1489), __webpack_require__.e(9215), __webpack_require__.e(8692), __webpack_require__.e(8815), __webpack_require__.e(6752), __webpack_require__.e(6076), __webpack_require__.e(8861), __webpack_require__.e(5247), __webpack_require__.e(328), __webpack_require__.e(280), __webpack_require__.e(1614), __webpack_require__.e(4016), __webpack_require__.e(2770), __webpack_require__.e(2795), __webpack_require__.e(4718), __webpack_require__.e(9437), __webpack_require__.e(5971)]).then(__webpack_require__.bind(__webpack_require__, 45971))).doctor(options, io)));
    addEvalCommands(rollcall, run);
    return rollcall;
}
function reviewing(command, formats) {
    return command
        .option('--base <ref>', 'what to compare with (default: the default branch)')
        .option('--head <ref>', 'what to review (default: the working tree, uncommitted work too)')
        .addOption(new esm/* Option */.c$('--pr <number>', 'a pull request, by number or address; reads GITHUB_TOKEN').conflicts(['base', 'head']))
        .option('--panel <name>', 'offline, quick, standard, deep, or one from the manifest')
        .option('--manifest <file>', "a local manifest, instead of the base's .github/rollcall.yml")
        .option('--extends <source>', "an organisation's manifest: owner/repo[/path][@ref]")
        .option('--resume <dir>', 'reuse the answers in the records under this folder')
        .option('--run-linters', "make linters' reports with the manifest's `run` commands")
        .option('--out <dir>', 'write the record and the reports here')
        .addOption(new esm/* Option */.c$('--format <format>', 'what to print').choices(formats).default('text'));
}
const statusContext = () => new esm/* Option */.c$('--status-context <name>', "the action's status-context").default('rollcall');
function lookingBack(command, since) {
    return command
        .option('--since <when>', 'pull requests opened in so many days, or from a date', since)
        .addOption(statusContext())
        .option('--posted-by <login...>', "the App or person that Rollcall posts as, such as 'acme[bot]'")
        .addHelpText('after', '\nReads GITHUB_TOKEN, and writes nothing to GitHub.');
}
const main_REVIEW_HELP = `
Exit codes: 0 pass, 1 fail, 2 incomplete, 3 could not run.

Models need ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or a provider
in the manifest. The offline panel needs none.

Examples:
  rollcall review --panel offline       built-in checks on your working tree
  rollcall review --base main --head x  branch x, from where it left main
  rollcall review --pr 12 --out draft   a draft to prune with "rollcall board"`;


/***/ }),

/***/ 43356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';


/***/ }),

/***/ 18445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ exitOnSignals),
/* harmony export */   s: () => (/* binding */ atExit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

const pending = new Set();
/**
 * Runs a synchronous clean-up when the process ends, however it ends, newest first: children are
 * gone before the folder that they work in. Returns a function that withdraws it.
 */
function atExit(cleanUp) {
    if (!process.listeners('exit').includes(runPending))
        process.on('exit', runPending);
    pending.add(cleanUp);
    return () => pending.delete(cleanUp);
}
function runPending() {
    for (const cleanUp of [...pending].reverse()) {
        try {
            cleanUp();
        }
        catch {
            // One failed clean-up must not keep the others from running.
        }
    }
}
/** Without a handler, a signal ends Node before any `exit` listener runs. */
function exitOnSignals() {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[signal]));
    }
}


/***/ }),

/***/ 70017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   o: () => (/* binding */ CouldNotRun)
/* harmony export */ });
/** No verdict can be delivered. The message is for the user: it names the cause and the remedy. */
class CouldNotRun extends Error {
    name = 'CouldNotRun';
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}


/***/ })

};
