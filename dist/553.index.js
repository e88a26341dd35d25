export const id = 553;
export const ids = [553,8445];
export const modules = {

/***/ 52966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   tX: () => (/* binding */ withSubject),
/* harmony export */   ve: () => (/* binding */ inWorkspace)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _pipeline_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70202);
/* harmony import */ var _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13358);
/* harmony import */ var _pipeline_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57037);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36393);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72691);






function headOf({ pull, head }, { inputs }) {
    return inputs.head ?? head ?? (typeof pull === 'number' ? '' : pull.head);
}
const inWorkspace = ({ env }, path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(env.GITHUB_WORKSPACE ?? '', path);
/** Fetches the change and reads the manifest, for as long as `use` needs them. */
function withSubject(order, step, use) {
    const { env, inputs, masker, runner, github, runUrl } = step;
    return (0,_pipeline_host_js__WEBPACK_IMPORTED_MODULE_1__.withHost)({ env, masker, onProgress: logProgress(runner) }, async (host) => {
        const pull = typeof order.pull === 'number' ? await github.pull(order.pull) : order.pull;
        const workspace = env.GITHUB_WORKSPACE || null;
        const subject = await (0,_pipeline_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .openPull */ .Q)({
            ...{ github, pull, statusContext: inputs.statusContext, checkout: workspace },
            head: headOf(order, step),
            manifest: async (range) => (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestOfBase */ .o3)(range, inputs.manifest, await (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .readParent */ .bX)(github, inputs.extends)),
        }, host);
        const commented = subject.manifest.panelNames.filter((name) => name.toLowerCase() === order.panel?.toLowerCase());
        const request = {
            ...{ runUrl, requestedBy: order.requestedBy, shard: inputs.shard },
            panels: [...(inputs.panel === null ? [] : [inputs.panel]), ...commented],
            exactPanel: false,
            ask: order.dismissal ? 'no-model' : order.full ? 'everything' : 'lacking',
            records: [],
            reports: { folder: inWorkspace(step, inputs.reports ?? ''), workspace },
        };
        return use(subject, request, host);
    });
}
const logProgress = (runner) => (progress) => {
    if (progress.kind === 'stage')
        runner.group(progress.text);
    else if (progress.kind === 'note')
        runner.log(progress.text);
    else if (progress.kind === 'seat-start') {
        runner.log(`${progress.seat} started on ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_5__/* .countOf */ .pq)(progress.files, 'file')}`);
    }
    else {
        const { seat } = progress;
        const ended = seat.durationMs > 0 ? `ended after ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_5__/* .durationText */ .S5)(seat.durationMs)}` : 'ended';
        runner.log(`${seat.id} ${ended}: ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_4__/* .describeSeat */ .hM)(seat)}`);
    }
};


/***/ }),

/***/ 71856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(23695);
// EXTERNAL MODULE: ./src/pipeline/resume.ts
var pipeline_resume = __webpack_require__(16455);
// EXTERNAL MODULE: ./src/pipeline/review.ts + 4 modules
var review = __webpack_require__(36047);
// EXTERNAL MODULE: ./src/pipeline/conversation.ts
var conversation = __webpack_require__(12155);
// EXTERNAL MODULE: ./src/pipeline/publish.ts + 1 modules
var publish = __webpack_require__(53039);
// EXTERNAL MODULE: ./src/pipeline/save.ts
var save = __webpack_require__(68989);
// EXTERNAL MODULE: ./src/pipeline/surface.ts
var surface = __webpack_require__(86177);
// EXTERNAL MODULE: ./src/report/comment.ts
var comment = __webpack_require__(54231);
;// CONCATENATED MODULE: ./src/pipeline/tidy.ts

/** GitHub limits how fast content may be written. The next run marks the rest. */
const MOST_THREADS_MARKED = 30;
/** Courtesies, done after the status so that they can neither delay nor fail it. */
async function tidy(record, review, { summary, threads, memory }, { github, pull }) {
    const { supersededBy } = record;
    const isOlder = summary && review?.id !== summary.id && memory?.head !== supersededBy;
    if (isOlder)
        await github.foldReview(summary);
    // Whether a finding is fixed is for a run on the head to say.
    if (supersededBy !== null)
        return;
    const stale = record.findings.flatMap((finding) => {
        const thread = threads.get(finding.id);
        const note = noteOn(finding);
        const body = thread && (0,comment/* markThread */.C2)(thread.body, note);
        return thread && body && body !== thread.body ? [{ id: thread.id, body, note }] : [];
    });
    const marked = stale.slice(0, MOST_THREADS_MARKED);
    for (const { id, body } of marked)
        await github.editThread(id, body);
    for (const resolved of [true, false]) {
        const ids = marked.filter(({ note }) => (note !== null) === resolved).map(({ id }) => id);
        if (ids.length > 0)
            await github.setResolved(pull.number, ids, resolved);
    }
}
function noteOn({ ruling, dismissed }) {
    if (ruling === 'fixed')
        return 'Fixed.';
    return dismissed && `Dismissed by ${dismissed.by}: ${dismissed.reason}`;
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/roll-call.ts
var roll_call = __webpack_require__(82404);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/domain/standing.ts
var domain_standing = __webpack_require__(19106);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/headline.ts
var report_headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/status-line.ts
var status_line = __webpack_require__(58509);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
;// CONCATENATED MODULE: ./src/report/status.ts






const STATES = { pass: 'success', fail: 'failure', incomplete: 'error' };
/** The dismissals without which it would not have passed. */
function dismissals({ findings, rules }) {
    const people = findings.flatMap(({ dismissed, ruling, severity }) => dismissed && (ruling === 'admit' || ruling === 'unruled') && (0,domain_standing/* reaches */.O6)(severity, rules.failOn)
        ? dismissed.by
        : []);
    if (people.length === 0)
        return null;
    const names = (0,words/* listOf */.c3)([...new Set(people)], 3, String);
    return `${(0,words/* countOf */.pq)(people.length, 'blocking finding')} dismissed by ${names}.`;
}
function whyPassed(record, headline) {
    const standing = (0,words/* severityCounts */.ur)(record.findings.filter(domain_standing/* stands */.Ed));
    return [
        dismissals(record),
        ...(0,report_headline/* obstacles */.Bw)(record, headline),
        headline.attendance,
        (0,report_headline/* isClean */.AG)(record, headline) ? 'No findings.' : standing && `Not blocking: ${standing}.`,
        headline.scope,
    ];
}
function whyNot(record, headline) {
    const short = (0,roll_call/* rollCall */.ut)(record).filter(({ answered, seats }) => answered < seats);
    const names = (0,words/* listOf */.c3)(short, 3, ({ reviewer }) => (0,clip/* clip */.$)(reviewer, 30));
    return (0,report_headline/* obstacles */.Bw)(record, headline).map((text) => text === headline.silence ? `${text.slice(0, -1)}: ${names}.` : text);
}
function statusOf(record) {
    const { verdict } = record;
    const why = (verdict === 'pass' ? whyPassed : whyNot)(record, (0,report_headline/* headlineOf */.gD)(record));
    const text = why.filter(Boolean).join(' ') || 'See the review.';
    return {
        state: STATES[verdict],
        description: (0,status_line/* statusLine */.B)(verdict === 'incomplete' ? `Incomplete: ${text}` : text),
    };
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/system/work-folder.ts
var work_folder = __webpack_require__(2905);
;// CONCATENATED MODULE: ./src/action/deliver.ts












/** The runner drops a job summary of more than 1 MiB whole. */
const MOST_SUMMARY_BYTES = 1_000_000;
/** Saves, anchors, posts, sets the status, and saves again. The findings outlive any failure here. */
async function deliver(reviewed, { subject, view, host, gate, settled }, step) {
    const { env, inputs, runner } = step;
    runner.group('Findings');
    runner.log((0,terminal/* renderTerminal */.b)(reviewed, { colour: false, width: 120 }));
    const folder = (0,work_folder/* makeTempFolder */.P)(env, 'rollcall-');
    const keep = async (record) => {
        runner.output({ record: await (0,save/* save */.UN)(folder, record), ...factsOf(record) });
        await runner.summarise(jobSummary(record, step));
    };
    await keep(reviewed);
    if (inputs.shard)
        return { verdict: reviewed.verdict };
    runner.group(inputs.post ? 'Posting' : 'Drafting');
    const anchored = await (0,publish/* anchorOnPull */._9)(reviewed, subject, view, inputs.post ? gate : null, host);
    const { record, review, spoke } = inputs.post
        ? await (0,publish/* publish */.mk)(anchored, subject, gate)
        : { record: anchored.record, review: null, spoke: false };
    if (review)
        runner.output({ 'review-url': review.url });
    if (inputs.post) {
        await gate.settle(statusOf(record), anchored.outranks);
        settled();
    }
    await keep(record);
    if (spoke)
        await tidy(record, review, anchored.conversation, subject);
    runner.group(null);
    for (const seat of (0,roll_call/* silentSeats */.Kd)(record)) {
        runner.warn(`${seat.id} ${(0,seat_text/* describeSeat */.hM)(seat)}. ${(0,seat_text/* remedyOf */.SM)(seat)}`);
    }
    runner.log(`Verdict: ${record.verdict}. ${statusOf(record).description}`);
    return { verdict: record.verdict };
}
const factsOf = (record) => ({
    panel: record.provenance.panel,
    pr: String(record.provenance.pullRequest),
    head: record.provenance.head,
    'could-not-answer': String((0,roll_call/* silentSeats */.Kd)(record).length),
    'cost-usd': record.cost.usd === null ? '' : String(Number(record.cost.usd.toFixed(6))),
});
/** The review exactly as it is, or would be, posted: whoever approves a draft reads it here. */
function jobSummary(record, { inputs }) {
    let text = (0,publish/* summaryOf */.YG)(record, (0,conversation/* newTag */.v)(inputs.statusContext, record.provenance.head)).visible;
    for (const comment of inputs.post ? [] : (0,surface/* inlineComments */.Uw)(record)) {
        const section = `\n\n---\n\n#### Comment on ${(0,report_escape/* markdownCode */.D9)((0,words/* placeText */.Z9)(comment))}\n\n${comment.body}\n`;
        if (Buffer.byteLength(text + section) > MOST_SUMMARY_BYTES) {
            return `${text}\n\nThe other comments do not fit here. They are in the run's record.`;
        }
        text += section;
    }
    return text;
}

// EXTERNAL MODULE: ./src/action/order.ts
var action_order = __webpack_require__(52966);
// EXTERNAL MODULE: ./src/action/triage.ts
var triage = __webpack_require__(26352);
;// CONCATENATED MODULE: ./src/action/review.ts







const PANEL = /^[\w.-]{1,64}$/;
/** One review, from `pending` to the verdict. Every way out of it settles the status. */
async function runReview(order, step) {
    const { inputs, runner, masker } = step;
    const gate = step.gateOn((0,action_order/* headOf */.Uo)(order, step));
    // A dismissal sets no `pending`: that would take the status from a review that is under way.
    let owed = inputs.post && !order.dismissal;
    const open = async () => {
        if (!owed)
            return;
        const panels = [inputs.panel ?? '', order.panel ?? ''].filter((name) => PANEL.test(name));
        // In a workflow of several jobs, only the first sets a stale override aside.
        await gate.open(order.retargeted && inputs.head === null, panels, () => {
            runner.owe(gate.commit);
        });
    };
    const settled = () => {
        owed = false;
        runner.owe('');
    };
    try {
        if (!order.vetting)
            await open();
        return await (0,action_order/* withSubject */.tX)(order, step, async (subject, given, host) => {
            const objection = order.vetting?.vet(subject) ?? null;
            if (order.vetting && objection !== null) {
                owed = false;
                return order.vetting.say(objection);
            }
            await open();
            if (order.dismissal || (!inputs.post && inputs.head !== null)) {
                // A run that sets no `pending` must still seat the panel that another has noted.
                await gate.look();
                gate.inherit();
            }
            const waiting = subject.manifest.panelNames.filter((name) => gate.panels.has(name.toLowerCase()));
            const request = { ...given, panels: [...given.panels, ...waiting] };
            if (order.dismissal) {
                // The list of comments can lag behind the event.
                const { id, act } = order.dismissal;
                subject.past.dismissals = new Map([[id, act], ...subject.past.dismissals]);
            }
            const view = await (0,prepare/* readChange */.p)(subject);
            if (inputs.stage === 'triage') {
                const { panel } = await (0,prepare/* prepare */.i)(subject, view, request, host);
                runner.owe('');
                return (0,triage/* handOver */.C)(order.dismissal ? 'dismiss' : 'review', subject, panel);
            }
            const record = await recordOf(subject, view, request, host, step);
            return deliver(record, { subject, view, host, gate, settled }, step);
        });
    }
    catch (error) {
        if (owed) {
            const description = `Could not run: ${masker.mask((0,errors/* messageOf */.b)(error))}`;
            try {
                await gate.fail(description);
                settled();
            }
            catch (second) {
                runner.log(`Settling the status is left to the post step: ${(0,errors/* messageOf */.b)(second)}`);
            }
        }
        throw error;
    }
}
async function recordOf(subject, view, request, host, step) {
    const { resume, draft } = step.inputs;
    const folder = draft ?? resume;
    const records = folder === null ? [] : await (0,pipeline_resume/* resumable */.P)((0,action_order/* inWorkspace */.ve)(step, folder), subject, view, host);
    if (draft === null)
        return (0,review/* review */.N)(subject, view, { ...request, records }, host);
    const approved = records.filter(({ provenance }) => provenance.shard === null && provenance.head === subject.range.head);
    if (approved.length === 1 && approved[0])
        return approved[0];
    throw new errors/* CouldNotRun */.o(`The "draft" folder holds ${approved.length} usable records of this commit, not one; the log says why. Comment /review for a new draft.`);
}


/***/ }),

/***/ 26352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ handOver)
/* harmony export */ });
/* harmony import */ var _providers_process_agent_packages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75107);

/** What the first job of a workflow tells the jobs that do the work. */
function handOver(work, { pull, range }, panel) {
    const specs = panel.reviewers.flatMap((reviewer) => reviewer.kind === 'provider' && reviewer.leftOut === null
        ? [reviewer.provider, reviewer.fallback]
        : []);
    const types = new Set([...specs, panel.validator].map((spec) => spec?.type));
    const needed = Object.entries(_providers_process_agent_packages_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_PACKAGES */ .y).filter(([type]) => types.has(type));
    return {
        verdict: 'skipped',
        work,
        pr: String(pull.number),
        head: range.head,
        panel: panel.name,
        agents: work === 'dismiss' ? '' : needed.map(([, name]) => name).join(' '),
    };
}


/***/ }),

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

/***/ 75107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ AGENT_PACKAGES)
/* harmony export */ });
/** The versions whose flags and output the presets were recorded against. */
const AGENT_PACKAGES = {
    'claude-code': '@anthropic-ai/claude-code@2.1.358',
    codex: '@openai/codex@0.177.3',
    copilot: '@github/copilot@1.0.102',
};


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

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19106);
/* harmony import */ var _colour_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7508);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14031);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56900);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14512);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72691);
/* harmony import */ var _wrap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8748);










const VERDICT_STYLES = {
    pass: 'green',
    fail: 'red',
    incomplete: 'yellow',
};
const SEVERITY_STYLES = { red: 'red', amber: 'yellow', nit: 'cyan' };
const MARK_STYLES = { '+': 'green', '-': 'red', ' ': 'dim' };
/** Where a finding would go on GitHub is of no account here, so these are shown as one. */
const STANDING = ['inline', 'unanchored', 'whole-file', 'already-posted'];
const SETTLED = ['fixed', 'dismissed', 'reject'];
const MOST_FILES = 30;
const NARROWEST = 20;
/** Outside text as lines that fit. All of it comes through here. */
function lines({ paint, width }, text, layout = {}) {
    const { indent = 0, lead, style, split = _wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .wrap */ .LV } = layout;
    const margin = ' '.repeat(indent);
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__.terminalText)(text)
        .replaceAll('\t', '    ')
        .split('\n')
        .flatMap((line) => split(line, Math.max(width - indent, 2)))
        .map((line, at) => (at === 0 ? (lead ?? margin) : margin) + (style ? paint(style, line) : line))
        .map((line) => line.trimEnd());
}
/** A name or a title cannot start a line of its own, which could pass for one of ours. */
const flat = (text) => text.replaceAll('\n', '\\n');
const bullet = (screen, text) => lines(screen, flat(text), { indent: 4, lead: '  - ' });
function section(screen, title, count, body) {
    if (count === 0)
        return [];
    return [...lines(screen, `${title} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(count)})`, { style: 'bold' }), ...body];
}
function fileList(screen, title, files) {
    const shown = files.slice(0, MOST_FILES);
    if (files.length > shown.length) {
        shown.push(`and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(files.length - shown.length)} more in the record`);
    }
    return section(screen, title, files.length, shown.flatMap((file) => bullet(screen, file)));
}
function rollCallLines(screen, record) {
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .rollCall */ .ut)(record).map((row) => ({
        ...row,
        name: (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__.terminalText)(flat(row.reviewer)) + (row.optional ? ' (optional)' : ''),
    }));
    const widest = rows.reduce((most, { name }) => Math.max(most, (0,_wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)(name)), 0);
    return rows.flatMap(({ name, answered, seats, findings }) => {
        const [style, sign] = answered === seats ? ['green', '✓'] : ['yellow', '?'];
        const mark = `  ${screen.paint(style, sign)} `;
        const count = `${answered} of ${seats}`;
        const label = `${name}${' '.repeat(widest - (0,_wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)(name))}  ${count}  `;
        const indent = 4 + (0,_wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)(label);
        return screen.width - indent >= NARROWEST
            ? lines(screen, findings, { indent, lead: mark + label })
            : lines(screen, `${name} ${count}: ${findings}`, { indent: 4, lead: mark });
    });
}
/** Seats that failed alike, as all do without a key, share one entry. */
function silentLines(screen, seats) {
    const told = seats.map((seat) => {
        const unread = (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .partialText */ .Tj)(seat) && ` Not read: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(seat.unread, MOST_FILES, String)}.`;
        const what = (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .describeSeat */ .hM)(seat)) + (unread ?? '');
        return { id: seat.id, what, remedy: (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .remedyOf */ .SM)(seat) };
    });
    return [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(told, ({ what, remedy }) => what + remedy).values()].flatMap((same) => [
        ...bullet(screen, `${same.map(({ id }) => id).join(', ')} ${same[0]?.what ?? ''}`),
        ...lines(screen, same[0]?.remedy ?? '', { indent: 4, style: 'cyan' }),
    ]);
}
function excerptLines(screen, { excerpt, quote, startLine, endLine }) {
    if (excerpt.length === 0) {
        return quote === '' ? [] : lines(screen, quote, { indent: 6, style: 'dim', split: _wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .cut */ .Jj });
    }
    const digits = String(excerpt.at(-1)?.line).length;
    return excerpt.flatMap(({ line, mark, text }) => {
        const meant = startLine !== null && line >= startLine && line <= (endLine ?? startLine);
        const gutter = `  ${meant ? '>' : ' '} ${String(line).padStart(digits)} │${mark} `;
        return lines(screen, flat(text.replace(/\r$/, '')), {
            indent: gutter.length,
            lead: screen.paint(meant ? 'bold' : 'dim', gutter),
            style: meant && mark === ' ' ? 'bold' : MARK_STYLES[mark],
            split: _wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .cut */ .Jj,
        });
    });
}
function detailLines(screen, finding) {
    const { body, witness, evidence, suggestion, refusal } = finding;
    const prose = [
        body.trim(),
        witness &&
            [
                `${_words_js__WEBPACK_IMPORTED_MODULE_6__/* .WITNESS_WORDS */ .IC[witness.kind]}:`,
                (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)(witness.subject),
                (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)(witness.detail),
                witness.anchors.length > 0 &&
                    `See ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(witness.anchors, 5, ({ path, line }) => `${path}:${line}`)}.`,
            ]
                .filter(Boolean)
                .join(' '),
        ...evidence.map(({ holds, text }) => !holds && `Not confirmed: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)(text)}`),
        refusal === 'quote-not-found' && `Note: ${_words_js__WEBPACK_IMPORTED_MODULE_6__/* .REFUSAL_WORDS */ .l[refusal]}.`,
        suggestion !== null && 'Suggested:',
    ];
    return [
        ...excerptLines(screen, finding),
        ...prose.flatMap((text) => (text ? lines(screen, text, { indent: 4 }) : [])),
        ...(suggestion === null
            ? []
            : lines(screen, suggestion.trimEnd(), { indent: 6, style: 'green', split: _wrap_js__WEBPACK_IMPORTED_MODULE_7__/* .cut */ .Jj })),
    ];
}
function findingLines(screen, finding, record, whole) {
    const { severity, side, title, id } = finding;
    const place = flat((0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .placeText */ .Z9)(finding)) + (side === 'base' ? ' (removed code)' : '');
    const decision = (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .decisionText */ .Gk)(finding);
    const blocking = (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding, record.rules.failOn) ? ' · blocks the merge' : '';
    const signature = `${id} · ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .foundByText */ .Ns)(finding).replaceAll('`', '')}${blocking}`;
    return [
        '',
        ...lines(screen, place, {
            indent: severity.length + 3,
            lead: `  ${screen.paint(SEVERITY_STYLES[severity], severity)} `,
        }),
        ...lines(screen, flat(title), { indent: 4, style: 'bold' }),
        ...(whole ? detailLines(screen, finding) : []),
        ...(decision === '' ? [] : lines(screen, decision, { indent: 4 })),
        ...lines(screen, signature, { indent: 4, style: 'dim' }),
    ];
}
function findingSections(screen, record) {
    const groups = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupFindings */ .kG)(record.findings);
    const standing = groups.flatMap(({ key, findings }) => (STANDING.includes(key) ? findings : []));
    return [
        { title: 'Findings', findings: standing.sort(_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .byRank */ .O5), whole: true },
        ...groups
            .filter(({ key }) => !STANDING.includes(key))
            .map((group) => ({ ...group, whole: !SETTLED.includes(group.key) })),
    ].map(({ title, findings, whole }) => {
        const body = findings.flatMap((finding) => findingLines(screen, finding, record, whole));
        return section(screen, title, findings.length, body);
    });
}
function footer(screen, record) {
    const { tokens } = record.cost;
    const facts = (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .provenanceFacts */ .Z)(record).map((fact) => flat(fact).replaceAll('`', ''));
    if (Object.values(tokens).some((count) => count > 0))
        facts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .tokensText */ .c$)(tokens));
    facts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .durationText */ .S5)(record.provenance.durationMs));
    return lines(screen, facts.join(' · '), { style: 'dim' });
}
function renderTerminal(record, { colour, width }) {
    const screen = { paint: (0,_colour_js__WEBPACK_IMPORTED_MODULE_1__/* .painter */ .C)(colour), width: Math.max(width, NARROWEST) };
    const { verdict, notes } = record;
    const silent = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .silentSeats */ .Kd)(record);
    const good = [...new Set(record.good.map(({ text }) => text))];
    const opening = [...(0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictSentences */ .qW)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .countSentences */ .EM)(record, false)].join(' ');
    const text = [
        [
            screen.paint('bold', screen.paint(VERDICT_STYLES[verdict], `Rollcall: ${verdict}`)),
            ...lines(screen, flat(opening)),
            ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .warnings */ .AR)(record).flatMap((warning) => lines(screen, flat(warning), { style: 'yellow' })),
        ],
        [
            ...rollCallLines(screen, record),
            ...(0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .rollCallRemarks */ .XO)(record).flatMap((remark) => lines(screen, flat(remark), { indent: 2, style: 'dim' })),
        ],
        section(screen, 'Could not answer', silent.length, silentLines(screen, silent)),
        fileList(screen, 'Read by nobody', (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadFiles */ .jH)(record)),
        ...findingSections(screen, record),
        section(screen, "What's good", good.length, good.flatMap((praise) => bullet(screen, praise))),
        fileList(screen, 'Absent from the reviewed copy', (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .absentInOrder */ .rF)(record).map(({ path, reason }) => `${path}: ${_words_js__WEBPACK_IMPORTED_MODULE_6__/* .ABSENT_WORDS */ .K$[reason]}`)),
        section(screen, 'Notes', notes.length, notes.flatMap((note) => bullet(screen, note))),
        footer(screen, record),
    ]
        .filter((block) => block.length > 0)
        .map((block) => block.join('\n'))
        .join('\n\n');
    // The command line also runs inside workflows, and wrapping can bring `::` to a line's start.
    return `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutCommands */ .Df)(text)}\n`;
}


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

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ stemmer)
/* harmony export */ });
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}


/***/ })

};
