export const id = 3322;
export const ids = [3322];
export const modules = {

/***/ 33322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain_explain)
});

// EXTERNAL MODULE: ./src/panel/cost.ts
var cost = __webpack_require__(71041);
// EXTERNAL MODULE: ./src/panel/parts.ts
var parts = __webpack_require__(89748);
// EXTERNAL MODULE: ./src/panel/roll.ts
var roll = __webpack_require__(87071);
// EXTERNAL MODULE: ./src/panel/seats.ts
var seats = __webpack_require__(55648);
// EXTERNAL MODULE: ./src/panel/sit.ts
var sit = __webpack_require__(36398);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/domain/manifest.ts
var manifest = __webpack_require__(52359);
// EXTERNAL MODULE: ./src/manifest/signals.ts + 1 modules
var signals = __webpack_require__(65148);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(23695);
// EXTERNAL MODULE: ./src/pipeline/spending.ts
var spending = __webpack_require__(12712);
;// CONCATENATED MODULE: ./src/pipeline/explain.ts










/** A guess at one answer with its thinking. Tool calls and the validator come on top. */
const ASSUMED_OUTPUT_TOKENS = 2000;
const describe = (spec) => spec.type === 'none' ? 'no model key is set' : `${spec.name}: ${(0,seats/* modelOf */.DM)(spec) ?? spec.type}`;
/** What a review would do and cost, from the very requests that it would make. Nobody is asked. */
async function explain({ subject, view, request, host }) {
    const prepared = await (0,prepare/* prepare */.i)(subject, view, request, host);
    const { panel, plans, hashes, reusable, absent } = prepared;
    const debts = (0,roll/* debtsOf */.gN)({ hashes, memories: reusable });
    const cached = new Set();
    const seats = [];
    for (const plan of plans) {
        const { reviewer } = plan;
        const spec = reviewer.kind === 'provider' ? reviewer.provider : null;
        const asked = spec ? debts(plan).owed : plan.files;
        const tokens = { ...cost/* NO_TOKENS */.jz };
        const made = spec && asked.length > 0 ? await (0,sit/* requestsOf */.u)(spec, plan, asked, prepared) : null;
        for (const { diff, instruction } of spec && made && !(0,cost/* isFree */.xp)(spec) ? made.parts : []) {
            const prefix = (0,hash/* digest */.b)(JSON.stringify(spec), diff);
            const caches = manifest/* HTTP_TYPES */.$q.includes(spec?.type);
            const shared = (0,parts/* estimateTokens */.bP)(Buffer.byteLength(prepared.rules + (made?.brief ?? '')), diff.length);
            tokens[!caches ? 'input' : cached.has(prefix) ? 'cacheRead' : 'cacheWrite'] += shared;
            tokens.input += Math.ceil(instruction.length / 4);
            tokens.output += ASSUMED_OUTPUT_TOKENS;
            cached.add(prefix);
        }
        seats.push({
            id: plan.id,
            by: spec ? describe(spec) : reviewer.kind === 'check' ? 'built-in check' : 'SARIF report',
            leftOut: plan.excused,
            files: asked.length,
            requests: made?.parts.length ?? 0,
            tooLarge: made?.tooLarge?.paths ?? [],
            tokens,
            costUsd: spec && made && !(0,cost/* isFree */.xp)(spec) ? (0,cost/* dollarsOf */.Bg)(spec, { tokens, usd: null }) : 0,
        });
    }
    const { base, baseRef, mergeBase, head, workingTree, notes } = subject.range;
    const reasons = new Map(absent.map(({ path, reason }) => [path, reason]));
    const unknown = seats.some(({ costUsd }) => costUsd === null);
    const usd = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
    const tokens = seats.reduce((sum, seat) => sum + (0,cost/* totalTokens */.RP)(seat.tokens), 0);
    const limits = (0,spending/* limitsOf */.A)(subject.manifest.settings, subject.past, request);
    return {
        range: { base, baseRef, mergeBase, head, workingTree },
        manifest: subject.manifest.provenance,
        files: hashes.map(({ path, status, added, removed }) => ({
            ...{ path, status, added, removed },
            absent: reasons.get(path) ?? null,
        })),
        signals: Object.fromEntries((0,signals/* signalsOf */.B)(prepared.files.filter((f) => f.absent !== 'ignored'))),
        panel: panel.name,
        panelWhy: panel.why,
        validator: panel.validator && describe(panel.validator),
        seats,
        conventions: prepared.conventions.map(({ path }) => path),
        costUsd: unknown ? null : usd,
        overBudget: usd > limits.usd || tokens > limits.tokens,
        notes: [...notes, ...subject.manifest.notes, ...subject.notes],
    };
}

// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
// EXTERNAL MODULE: ./src/pipeline/save.ts
var save = __webpack_require__(68989);
// EXTERNAL MODULE: ./src/report/colour.ts
var colour = __webpack_require__(7508);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/out-folder.ts
var out_folder = __webpack_require__(57227);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/explain.ts









const MOST_FILES = 100;
async function explain_explain(options, io) {
    const out = await (0,out_folder/* outFolder */.N)(options.out, io);
    const explanation = await (0,progress/* withProgress */.E)(io, (onProgress) => (0,local/* withLocal */.eG)({ ...(0,cli_options/* localRequest */.r)(options, io), onProgress }, explain));
    const json = `${JSON.stringify(explanation, null, 2)}\n`;
    const paint = (0,colour/* painter */.C)(io.colour);
    const sections = sectionsOf(explanation).map(([title, lines]) => options.format === 'markdown'
        ? [`### ${title}`, ...lines.map((line) => `- ${(0,report_escape/* markdownLine */.iB)(line)}`)]
        : [
            paint('bold', title),
            ...lines.map((line) => `  ${(0,report_escape/* logText */.kc)(line.replaceAll('\n', '\\n'))}`),
        ]);
    io.out(options.format === 'json' ? json : `${sections.map((s) => s.join('\n')).join('\n\n')}\n`);
    if (out !== null)
        await (0,save/* writeWhole */.f8)(out, out_folder/* EXPLANATION_FILE */.t, json);
    return 0;
}
function sectionsOf(explanation) {
    const { range, manifest, files, seats, signals, conventions, validator } = explanation;
    const seated = seats.filter(({ leftOut }) => leftOut === null);
    const input = seats.reduce((sum, { tokens }) => sum + tokens.input + tokens.cacheRead + tokens.cacheWrite, 0);
    const sections = [
        [
            'Range',
            [
                `${(0,words/* shortSha */.Fu)(range.mergeBase)}..${(0,words/* shortSha */.Fu)(range.head)}` +
                    `${range.workingTree ? ' and uncommitted work' : ''}, against ${range.baseRef?.replace(range.base, words/* shortSha */.Fu) ?? (0,words/* shortSha */.Fu)(range.base)}`,
                ...explanation.notes,
            ],
        ],
        [
            `Files (${files.length})`,
            [
                ...files.slice(0, MOST_FILES).map(({ path, status, added, removed, absent }) => {
                    const size = absent === null ? `+${added} -${removed}` : words/* ABSENT_WORDS */.K$[absent];
                    return `${path} (${status}, ${size})`;
                }),
                ...(files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more`] : []),
            ],
        ],
        ['Signals', Object.entries(signals).map(([signal, evidence]) => `${signal}: ${evidence}`)],
        [
            'Panel',
            [
                `${explanation.panel}: ${explanation.panelWhy}`,
                `manifest ${manifest.source}${manifest.extends ? `, extending ${manifest.extends.source}` : ''}`,
            ],
        ],
        [
            'Seats',
            [
                ...seated.map(({ id, by, files: count, requests, tooLarge }) => {
                    const unfit = tooLarge.length > 0 ? `; ${tooLarge.length} will not fit its context-tokens` : '';
                    const parts = requests > 1 ? ` in ${requests} parts` : '';
                    return `${id} (${by}): ${count === 0 ? 'answer reused' : (0,words/* countOf */.pq)(count, 'file') + parts}${unfit}`;
                }),
                ...(validator === null ? [] : [`validator#1 (${validator}): if there are findings`]),
            ],
        ],
        ['Left out', seats.flatMap(({ id, leftOut }) => (leftOut === null ? [] : `${id}: ${leftOut}`))],
        ['Conventions', conventions.length > 0 ? conventions : ['none apply']],
        [
            'Estimated cost',
            [
                (0,words/* costText */.rs)(explanation.costUsd) +
                    (explanation.costUsd === null ? ': a provider has no `price`' : ''),
                ...(explanation.overBudget
                    ? ['That is more than `budget` allows, so some seats may not start.']
                    : []),
                ...(input === 0
                    ? []
                    : [
                        `About ${(0,words/* numberText */.$4)(input)} input tokens, and ${(0,words/* numberText */.$4)(ASSUMED_OUTPUT_TOKENS)} ` +
                            'assumed for each answer. Tool calls and the validator come on top.',
                    ]),
            ],
        ],
    ];
    return sections.filter(([, lines]) => lines.length > 0);
}


/***/ }),

/***/ 60776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ localRequest)
/* harmony export */ });
const localRequest = (options, io) => ({
    cwd: io.cwd,
    env: io.env,
    base: options.base ?? null,
    head: options.head ?? null,
    pr: options.pr ?? null,
    panel: options.panel ?? null,
    manifestFile: options.manifest ?? null,
    extends: options.extends ?? null,
    resume: options.resume ?? null,
});


/***/ }),

/***/ 57227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ outFolder),
/* harmony export */   t: () => (/* binding */ EXPLANATION_FILE)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94430);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68989);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14031);






const EXPLANATION_FILE = 'explanation.json';
const OURS = [..._pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .SAVED_FILES */ .ob, _pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS_FILE */ .z0, EXPLANATION_FILE, '.gitignore'];
const REMEDY = 'Give --out a new folder, one that git ignores, or one outside the repository.';
/** Made before any model is paid, so that a bad path costs nothing. */
async function outFolder(out, io, ifReviewed = 'warn') {
    if (out === undefined)
        return null;
    const folder = await (0,_pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .makeOutFolder */ .ZO)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(io.cwd, out));
    if (await keepOutOfReview(folder, io))
        return folder;
    const problem = `The next review would read what is saved in ${folder}. ${REMEDY}`;
    if (ifReviewed === 'refuse')
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(problem);
    io.err(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .kc)(problem)}\n`);
    return folder;
}
/** Otherwise the next run would take our own files for the work to review, and pass them. */
async function keepOutOfReview(out, { cwd, env }) {
    const root = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)(cwd, env);
    if (root === null)
        return true;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root), await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(out));
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || ['..', '.git'].includes(path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] ?? ''))
        return true;
    const files = _pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .SAVED_FILES */ .ob.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
    if (await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .isIgnored */ .pi)(root, files, env))
        return true;
    // In a folder that holds anything else, this would hide somebody's work from the review.
    const held = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(out);
    if (held.some((name) => !OURS.includes(name) || name === '.gitignore'))
        return false;
    await (0,_pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(out, '.gitignore', `${OURS.join('\n')}\n`);
    return (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .isIgnored */ .pi)(root, files, env);
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withProgress)
/* harmony export */ });
/* harmony import */ var _report_colour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7508);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36393);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72691);
/* harmony import */ var _report_wrap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8748);





const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const MOST_LIVE_LINES = 12;
/** Shows each seat start and end on stderr: redrawn in place on a terminal, line by line elsewhere. */
async function withProgress(io, work) {
    const { live } = io;
    const paint = (0,_report_colour_js__WEBPACK_IMPORTED_MODULE_0__/* .painter */ .C)(live?.colour ?? false);
    const running = new Map();
    let drawn = 0;
    const fit = (line) => (live ? ((0,_report_wrap_js__WEBPACK_IMPORTED_MODULE_3__/* .cut */ .Jj)(line, live.width - 3)[0] ?? '') : line);
    const draw = (finished) => {
        const now = Date.now();
        const spinner = paint('cyan', SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length] ?? '');
        const lines = [...(live ? running : [])]
            .slice(0, MOST_LIVE_LINES)
            .map(([seat, since]) => `${spinner} ${fit(`${seat} ${Math.floor((now - since) / 1000)} s`)}\n`);
        io.err((drawn > 0 ? `\x1b[${drawn}A\x1b[J` : '') + finished + lines.join(''));
        drawn = lines.length;
    };
    const ended = (seat) => {
        const mark = seat.outcome === 'answered' ? paint('green', '✓') : paint('yellow', '✗');
        const time = seat.durationMs > 0 ? ` (${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_2__/* .durationText */ .S5)(seat.durationMs)})` : '';
        return `${mark} ${fit((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)(`${seat.id} ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSeat */ .hM)(seat)}${time}`))}\n`;
    };
    const timer = live && setInterval(draw, FRAME_MS, '');
    try {
        return await work((progress) => {
            if (progress.kind === 'seat-start') {
                running.set(progress.seat, Date.now());
                draw(live ? '' : `  ${progress.seat} started on ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(progress.files, 'file')}\n`);
            }
            else if (progress.kind === 'seat-end') {
                running.delete(progress.seat.id);
                draw(progress.seat.outcome === 'not-applicable' ? '' : ended(progress.seat));
            }
            else {
                draw(`${paint('dim', (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)(progress.text))}\n`);
            }
        });
    }
    finally {
        if (timer)
            clearInterval(timer);
        running.clear();
        draw('');
    }
}


/***/ }),

/***/ 7508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter)
/* harmony export */ });
const CODES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
const painter = (colour) => (style, text) => colour && text !== '' ? `\x1b[${CODES[style][0]}m${text}\x1b[${CODES[style][1]}m` : text;


/***/ }),

/***/ 8748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   YB: () => (/* binding */ columns)
/* harmony export */ });
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;
/** The terminal columns that a line takes, near enough for wrapping. */
function columns(text) {
    if (!/[^ -~]/.test(text))
        return text.length;
    let count = 0;
    for (const character of text)
        count += WIDE.test(character) ? 2 : /\p{M}/u.test(character) ? 0 : 1;
    return count;
}
/** One line in pieces of at most `width` columns, cut anywhere: for code. */
function cut(line, width) {
    if (columns(line) <= width)
        return [line];
    const pieces = [];
    let piece = '';
    let used = 0;
    for (const character of line) {
        const needs = columns(character);
        if (used + needs > width && piece !== '') {
            pieces.push(piece);
            [piece, used] = ['', 0];
        }
        piece += character;
        used += needs;
    }
    return [...pieces, piece];
}
/** One line in pieces of at most `width` columns, cut between words where it can be. */
function wrap(line, width) {
    const lines = [];
    let used = Infinity;
    for (const word of line.split(' ').flatMap((whole) => cut(whole, width))) {
        const needs = columns(word);
        if (used + 1 + needs <= width) {
            lines.push(`${lines.pop() ?? ''} ${word}`);
            used += 1 + needs;
        }
        else {
            lines.push(word);
            used = needs;
        }
    }
    return lines;
}


/***/ })

};
