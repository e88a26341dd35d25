export const id = 5745;
export const ids = [5745,4260,8445];
export const modules = {

/***/ 25462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readAsset)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Reads a file that ships beside the code, by its path under `src/`. The bundle script copies
 * such files to the same path under `dist/`, where this module ends up too.
 */
function readAsset(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(beside(import.meta.url, path)), 'utf8');
}
// A plain `new URL(path, import.meta.url)` would be rewritten by the bundler.
const beside = (url, path) => url.slice(0, url.lastIndexOf('/') + 1) + path;


/***/ }),

/***/ 45745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/version.ts
var version = __webpack_require__(43356);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
// EXTERNAL MODULE: ./src/system/tuning.ts
var tuning = __webpack_require__(74260);
;// CONCATENATED MODULE: ./src/cli/eval/commands.ts

const EXIT_CODES = '\nExit codes: 0 pass, 1 fail, 2 incomplete, 3 could not run.';
/** Declares `rollcall eval`. Its code is loaded only when one of its commands runs. */
function addEvalCommands(program, run) {
    const group = program
        .command('eval')
        .description('measure a manifest, or a change of comment style');
    group
        .command('review')
        .description('run a manifest over changes with known findings, and score it')
        .argument('<cases>', 'JSON file of changes and the findings expected on them')
        .requiredOption('--manifest <file>', 'the manifest to measure')
        .option('--panel <name>', "the panel to seat (default: the manifest's choice for each change)")
        .option('--repos <dir>', 'folder of clones, bare or not, each at OWNER/NAME or NAME')
        .option('--repo <name=dir>', 'where one repository is cloned; may be repeated', clone)
        .option('--judge <provider>', 'who decides that two claims are one (default: the merge rule)')
        .addOption(new esm/* Option */.c$('--compare <manifest>', 'run this manifest too, and fail if ours is worse').conflicts('against'))
        .option('--against <result>', 'fail if worse than this earlier result.json')
        .option('--tolerance <points>', 'how much worse a score may be (default: 0)', percent)
        .option('--min-precision <percent>', 'fail below this precision', percent)
        .option('--min-recall <percent>', 'fail below this recall', percent)
        .option('--min-f1 <percent>', 'fail below this F1', percent)
        .option('--out <dir>', 'keep records and result.json here, and resume from them')
        .addOption(format())
        .addHelpText('after', EXIT_CODES)
        .action((cases, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(7150), __webpack_require__.e(6419), __webpack_require__.e(9905), __webpack_require__.e(5529)]).then(__webpack_require__.bind(__webpack_require__, 51753))).evalReview(cases, options, io)));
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
        .addHelpText('after', EXIT_CODES)
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(637), __webpack_require__.e(9905), __webpack_require__.e(388)]).then(__webpack_require__.bind(__webpack_require__, 9903))).evalStyle(options, io)));
    group
        .command('freeze')
        .description("write a corpus for `eval style` from a repository's review comments")
        .argument('<repository>', 'OWNER/NAME, read with GITHUB_TOKEN')
        .argument('<file>', 'the corpus to write; it must not exist')
        .option('--limit <count>', 'how many recent comments to read', count, 50)
        .option('--baseline <count>', 'how many of them to mark as the baseline', count, 10)
        .action((repository, file, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(5425), __webpack_require__.e(7150), __webpack_require__.e(3938), __webpack_require__.e(5805)]).then(__webpack_require__.bind(__webpack_require__, 75805))).freeze(repository, file, options, io)));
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

;// CONCATENATED MODULE: ./src/cli/io.ts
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

;// CONCATENATED MODULE: ./src/cli/main.ts







const COULD_NOT_RUN = 3;
async function main(args) {
    (0,tuning.tuneForShortRun)();
    (0,exit.exitOnSignals)();
    const io = processIo();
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
    const { maskerFor } = await __webpack_require__.e(/* import() */ 7821).then(__webpack_require__.bind(__webpack_require__, 70202));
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
        .addHelpText('after', REVIEW_HELP)
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(7150), __webpack_require__.e(6419), __webpack_require__.e(4724), __webpack_require__.e(332)]).then(__webpack_require__.bind(__webpack_require__, 90332))).review(options, io)));
    reviewing(rollcall.command('explain'), ['text', 'markdown', 'json'])
        .description('say what a review would run, why, and at what cost, asking no reviewer')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(7150), __webpack_require__.e(6419), __webpack_require__.e(4724), __webpack_require__.e(3322)]).then(__webpack_require__.bind(__webpack_require__, 33322))).explain(options, io)));
    rollcall
        .command('board')
        .description('read, prune and post a draft in the browser')
        .argument('<dir>', 'the folder that "review --out" wrote')
        .option('--manifest <file>', "for questions to the model: a local manifest, not the base's")
        .option('--extends <source>', "for questions to the model: an organisation's manifest")
        .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)')
        .action((folder, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(4647), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(7150), __webpack_require__.e(6419), __webpack_require__.e(7306), __webpack_require__.e(6523)]).then(__webpack_require__.bind(__webpack_require__, 56523))).board(folder, options, io)));
    rollcall
        .command('post')
        .description('preview a draft and post it to its pull request; sets no status')
        .argument('<dir>', 'the folder that "review --pr N --out" wrote')
        .option('--only <ids>', 'keep only these findings, comma-separated; "" is the summary alone')
        .option('--yes', 'do not ask first')
        .addHelpText('after', '\nExit codes: 0 the review is there, 1 not posted, 3 could not run.')
        .action((folder, options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(2499), __webpack_require__.e(7150), __webpack_require__.e(7306), __webpack_require__.e(2359)]).then(__webpack_require__.bind(__webpack_require__, 67538))).post(folder, options, io)));
    rollcall
        .command('verify')
        .description("recompute a record's verdict; exit 0 only if it agrees")
        .argument('<record>', 'a record.json, or the folder that holds it')
        .action((path) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(8989), __webpack_require__.e(5225)]).then(__webpack_require__.bind(__webpack_require__, 71137))).verify(path, io)));
    const loop = reviewing(rollcall.command('loop'), ['text', 'markdown', 'json', 'sarif'])
        .description('review the working tree, run your fix, and review again, five passes at most')
        .requiredOption('--fix <command>', 'a shell command; it gets the findings as JSON on stdin')
        .addHelpText('after', '\nExit codes: 0 clean, 1 stalled or capped, 2 no-verdict, 3 could not run.')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(7150), __webpack_require__.e(6419), __webpack_require__.e(4724), __webpack_require__.e(824)]).then(__webpack_require__.bind(__webpack_require__, 10824))).loop(options, io)));
    // Still parsed, so that `loop` can say why it takes neither.
    for (const option of loop.options)
        option.hideHelp(['pr', 'head'].includes(option.name()));
    rollcall
        .command('init')
        .description('write the caller workflow and a manifest, overwriting nothing')
        .option('--uses <source>', 'where Rollcall is hosted, as OWNER/REPO@REF')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(8815), __webpack_require__.e(4488)]).then(__webpack_require__.bind(__webpack_require__, 74488))).init(options, io)));
    rollcall
        .command('doctor')
        .description('check the manifest, keys, providers, workflow and required status')
        .option('--probe', 'ask each provider one small question, which a model charges for')
        .addHelpText('after', '\nExit codes: 0 no problem found, 1 a problem, 3 could not run.')
        .action((options) => run(async (io) => (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(8815), __webpack_require__.e(5425), __webpack_require__.e(637), __webpack_require__.e(7150), __webpack_require__.e(8124), __webpack_require__.e(7894)]).then(__webpack_require__.bind(__webpack_require__, 77894))).doctor(options, io)));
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
        .option('--out <dir>', 'write the record and the reports here')
        .addOption(new esm/* Option */.c$('--format <format>', 'what to print').choices(formats).default('text'));
}
const REVIEW_HELP = `
Exit codes: 0 pass, 1 fail, 2 incomplete, 3 could not run.

Models need ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or a provider
in the manifest. The offline panel needs none.

Examples:
  rollcall review --panel offline       built-in checks on your working tree
  rollcall review --base main --head x  branch x, from where it left main
  rollcall review --pr 12 --out draft   a draft to prune with "rollcall board"`;


/***/ }),

/***/ 10241:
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


/***/ }),

/***/ 28534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ lendPrecompiled),
/* harmony export */   t: () => (/* binding */ precompiled)
/* harmony export */ });
let find = () => null;
/** This layer reads no files, so an entry point lends it the validators that the bundle ships. */
function lendPrecompiled(given) {
    find = given;
}
const precompiled = (name) => find(name);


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

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   atExit: () => (/* binding */ atExit),
/* harmony export */   exitOnSignals: () => (/* binding */ exitOnSignals)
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

/***/ 74260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tuneForShortRun: () => (/* binding */ tuneForShortRun)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25462);
/* harmony import */ var _domain_precompiled_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28534);




/** Spares a run the work that pays only in a long one. Call it before the HTTP client is loaded. */
function tuneForShortRun() {
    // That client parses in WebAssembly, which V8 would set out to optimise after the first reply.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--wasm-tiering-budget=2000000000');
    (0,_domain_precompiled_js__WEBPACK_IMPORTED_MODULE_3__/* .lendPrecompiled */ ._)(loadValidator);
}
function loadValidator(name) {
    let code;
    try {
        code = (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .readAsset */ .f)(`validators/${name}.cjs`);
    }
    catch {
        return null;
    }
    const module = { exports: null };
    (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.compileFunction)(code, ['module'])(module);
    return module.exports;
}


/***/ })

};
