export const id = 824;
export const ids = [824,332];
export const modules = {

/***/ 10824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loop: () => (/* binding */ loop)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/clone.ts
var change_clone = __webpack_require__(33169);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
// EXTERNAL MODULE: ./src/pipeline/review.ts + 4 modules
var review = __webpack_require__(36047);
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
// EXTERNAL MODULE: ./src/cli/review.ts
var cli_review = __webpack_require__(90332);
// EXTERNAL MODULE: ./src/domain/standing.ts
var standing = __webpack_require__(19106);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
;// CONCATENATED MODULE: ./src/cli/loop/exits.ts



const MOST_PASSES = 5;
const EXIT_CODES = { clean: 0, stalled: 1, capped: 1, 'no-verdict': 2 };
const standingIn = ({ findings }) => findings.filter(standing/* stands */.Ed).sort(standing/* byRank */.O5);
const openIn = (record) => standingIn(record).filter(({ severity }) => severity !== 'nit');
/** Null while another fix is worth trying. `untouched` is the last pass, if its fix did nothing. */
function exitOf(record, pass, untouched) {
    // Without the standing findings, all that the verdict can hold against a review is its gaps.
    const { reasons: gaps } = (0,verdict/* decide */.L)({
        ...record,
        rules: { ...record.rules, failOn: 'amber' },
        findings: record.findings.filter((finding) => !(0,standing/* stands */.Ed)(finding)),
    });
    if (gaps.length > 0)
        return { name: 'no-verdict', why: gaps.join('; ') };
    const open = openIn(record);
    if (open.length === 0)
        return { name: 'clean', why: 'a complete review, with no red or amber' };
    const left = `${(0,words/* severityCounts */.ur)(open)} left`;
    if (untouched && idsOf(untouched) === idsOf(record)) {
        return { name: 'stalled', why: `the fix changed nothing, with ${left}` };
    }
    return pass === MOST_PASSES ? { name: 'capped', why: `no more are allowed, with ${left}` } : null;
}
const idsOf = (record) => openIn(record)
    .map(({ id }) => id)
    .sort()
    .join();

// EXTERNAL MODULE: ./src/change/checkout.ts
var checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var process = __webpack_require__(87988);
;// CONCATENATED MODULE: ./src/cli/loop/fix.ts



/** A POSIX shell's codes for "cannot be run" and "not found". */
const NEVER_RAN = [126, 127];
/** Runs the user's own command on the findings, and says whether it changed anything. */
async function runFix(command, request, io) {
    const { cwd, env } = io;
    const before = await (0,checkout/* workingTreeState */.NC)(request.root, env);
    // Our stdout is kept for the report.
    const show = (text) => {
        io.err(text);
    };
    const { ending } = await (0,process/* runProcess */.R)({
        command: { shell: command },
        cwd,
        env,
        stdin: `${JSON.stringify({ version: 1, ...request })}\n`,
        timeoutMs: null,
        stdoutBytes: null,
        onStdout: show,
        onStderr: show,
    });
    const changed = before !== (await (0,checkout/* workingTreeState */.NC)(request.root, env));
    if (ending.kind === 'not-started')
        throw neverRan(ending.message);
    if (ending.kind === 'exited' && ending.code !== 0) {
        const how = ending.signal ?? `exit code ${ending.code ?? ''}`;
        if (!changed && NEVER_RAN.includes(ending.code ?? 0))
            throw neverRan(how);
        io.err(`The fix ended with ${how}. The next review says what it achieved.\n`);
    }
    return { changed };
}
const neverRan = (cause) => new errors/* CouldNotRun */.o(`The --fix command could not be started (${cause}). Check that it runs here.`);

;// CONCATENATED MODULE: ./src/cli/loop/command.ts















async function loop(options, io) {
    assertUsable(options);
    const clone = await (0,change_clone/* openClone */.ok)(io.cwd, io.env);
    const out = await (0,out_folder/* outFolder */.N)(options.out, io, 'refuse');
    const heading = (text) => {
        io.err(`${(0,colour/* painter */.C)(io.live?.colour ?? false)('bold', text)}\n`);
    };
    let last = null;
    let changed = true;
    for (let pass = 1;; pass++) {
        heading(`Pass ${pass} of at most ${MOST_PASSES}`);
        const record = await reviewPass(options, last, clone, io);
        const exit = exitOf(record, pass, changed ? null : last);
        if (exit) {
            await (0,cli_review.present)(record, options.format, out, io);
            const line = (0,report_escape/* logText */.kc)(`${exit.name} after ${(0,words/* countOf */.pq)(pass, 'pass', 'passes')}: ${exit.why}.`);
            if (options.format === 'text')
                io.out(`\n${line}\n`);
            else
                io.err(`${line}\n`);
            return EXIT_CODES[exit.name];
        }
        // What has been paid for outlives an interrupted fix.
        if (out !== null)
            await (0,save/* save */.UN)(out, record);
        const findings = standingIn(record);
        heading(`Fixing ${(0,words/* severityCounts */.ur)(findings)}`);
        ({ changed } = await runFix(options.fix, { pass, root: clone.root, findings }, io));
        last = record;
    }
}
function assertUsable({ pr, head, fix }) {
    if (pr !== undefined || head !== undefined) {
        throw new errors/* CouldNotRun */.o(`loop takes no ${pr === undefined ? '--head' : '--pr'}: a fix changes the working tree, so that is ` +
            'what it reviews. Check the branch out, and run it there.');
    }
    if (fix.trim() === '')
        throw new errors/* CouldNotRun */.o('--fix is empty. Give the command that fixes.');
}
/** Every pass has the first one's base and manifest, whatever a fix has committed or edited. */
function reviewPass(options, last, { git }, io) {
    const pins = last && { base: last.provenance.base, resume: null, records: [last] };
    return (0,progress/* withProgress */.E)(io, (onProgress) => (0,local/* withLocal */.e)({ ...(0,cli_options/* localRequest */.r)(options, io), ...pins, onProgress }, async (opened) => {
        const { subject, view, request, host } = opened;
        if (!last && (await (0,change_clone/* commitOf */.D3)(git, subject.range.base)) === null) {
            throw new errors/* CouldNotRun */.o('loop needs a commit to compare with, and this change has none before it. ' +
                'Use `rollcall review` for a first commit.');
        }
        if (last && !(0,external_node_util_.isDeepStrictEqual)(last.provenance.manifest, subject.manifest.provenance)) {
            throw new errors/* CouldNotRun */.o('The manifest changed during the loop, and a fix must not choose its own reviewers. ' +
                'Look at that change, then run the loop again.');
        }
        // A fix may remove the reason for a stronger panel, whose reviewers must still read it.
        const floor = last && options.panel === undefined && [last.provenance.panel];
        const asked = floor ? { ...request, panels: floor, exactPanel: false } : request;
        const record = await (0,review/* review */.N)(subject, view, asked, host);
        // The pinned base is a bare SHA, and the reports should go on naming the branch.
        const { baseRef } = (last ?? record).provenance;
        return { ...record, provenance: { ...record.provenance, baseRef } };
    }));
}


/***/ }),

/***/ 90332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   present: () => (/* binding */ present),
/* harmony export */   review: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var _pipeline_local_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17100);
/* harmony import */ var _pipeline_save_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68989);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14031);
/* harmony import */ var _report_sarif_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10643);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33146);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87496);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60776);
/* harmony import */ var _out_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57227);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9851);









const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
async function review(options, io) {
    const out = await (0,_out_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .outFolder */ .N)(options.out, io);
    const { record } = await (0,_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .withProgress */ .E)(io, (onProgress) => (0,_pipeline_local_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewLocal */ .Q)({ ...(0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .localRequest */ .r)(options, io), onProgress }));
    await present(record, options.format, out, io);
    return EXIT_CODES[record.verdict];
}
async function present(record, format, out, io) {
    const render = {
        text: () => `\n${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTerminal */ .b)(record, io)}`,
        markdown: () => (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .renderSummary */ .B)(record, { limit: Infinity }),
        json: () => (0,_pipeline_save_js__WEBPACK_IMPORTED_MODULE_1__/* .recordJson */ .ki)(record),
        sarif: () => (0,_report_sarif_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSarif */ .W)(record),
    }[format];
    io.out(`${render().trimEnd()}\n`);
    if (format === 'sarif' || format === 'json') {
        for (const note of record.notes)
            io.err(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .logText */ .kc)(note)}\n`);
    }
    if (out !== null)
        io.err(`Saved ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .logText */ .kc)(await (0,_pipeline_save_js__WEBPACK_IMPORTED_MODULE_1__/* .save */ .UN)(out, record))}\n`);
}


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

/***/ 87988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/system/process-tree.ts


/** A process may fork between being listed and being killed, so we look again. */
const ROUNDS = 5;
/** Call before the event loop turns: until then even a child that has ended is in /proc. */
function treeOf(pid, mark) {
    const entry = entryOf(pid);
    return { pid, mark, born: entry?.parent === process.pid ? entry.born : null };
}
/** Kills the child and all that it started. Synchronous, so that it can run at exit. */
function endTree(tree, rootIsAlive) {
    if (process.platform === 'win32') {
        // Windows reuses ids quickly, and finds a tree only from a living root.
        if (rootIsAlive)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', `${tree.pid}`, '/t', '/f'], { stdio: 'ignore' });
        return;
    }
    const ended = new Set();
    for (let round = 0; round < ROUNDS; round++) {
        // List first: once a parent is dead, nothing says whose its children were.
        const found = members(tree).filter((pid) => !ended.has(pid));
        if (round === 0)
            kill(-tree.pid);
        if (found.length === 0)
            return;
        for (const pid of found) {
            kill(pid);
            ended.add(pid);
        }
    }
}
function members({ pid, mark, born }) {
    const entries = born === null ? listedByPs() : listedInProc().filter((e) => e.born >= born);
    const found = new Set(entries
        .filter((entry) => entry.group === pid || (born !== null && bears(entry.pid, mark)))
        .map((entry) => entry.pid));
    // A set's iterator visits what is added on the way.
    for (const parent of found) {
        for (const entry of entries)
            if (entry.parent === parent)
                found.add(entry.pid);
    }
    return [...found];
}
function listedInProc() {
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((name) => /^\d+$/.test(name) ? (entryOf(Number(name)) ?? []) : []);
}
function entryOf(pid) {
    const stat = readProc(pid, 'stat');
    if (stat === '')
        return null;
    // The program's name comes first, in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { pid, parent: Number(fields[1]), group: Number(fields[2]), born: Number(fields[19]) };
}
const bears = (pid, mark) => readProc(pid, 'environ').includes(mark);
function readProc(pid, file) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        return '';
    }
}
function listedByPs() {
    const columns = ['-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='];
    const listed = (0,external_node_child_process_.spawnSync)('ps', ['-A', ...columns], { encoding: 'utf8', timeout: 5000 });
    if (listed.status !== 0)
        return [];
    return listed.stdout.split('\n').flatMap((line) => {
        const [pid, parent = 0, group = 0] = line.trim().split(/\s+/).map(Number);
        return pid ? [{ pid, parent, group, born: 0 }] : [];
    });
}
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has gone already.
    }
}

;// CONCATENATED MODULE: ./src/system/process.ts





const TREE_VARIABLE = 'ROLLCALL_TREE';
const STDERR_CHARACTERS = 64 * 1024;
/** How long output may stay open once the process has ended. */
const LINGER_MS = 500;
/** Node treats a longer delay as none. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Runs a process to its end and leaves nothing of it running. It never rejects. */
async function runProcess(request) {
    const id = (0,external_node_crypto_.randomUUID)();
    let child;
    try {
        child = start(request, { ...request.env, [TREE_VARIABLE]: id });
    }
    catch (error) {
        return notStarted(error);
    }
    const failure = new Promise((resolve) => child.on('error', resolve));
    if (child.pid === undefined)
        return notStarted(await failure);
    const tree = treeOf(child.pid, `${TREE_VARIABLE}=${id}`);
    const end = () => {
        endTree(tree, child.exitCode === null && child.signalCode === null);
    };
    const withdraw = (0,exit.atExit)(end);
    const closed = new Promise((resolve) => child.on('close', resolve));
    const stopped = new AbortController();
    const output = collect(child, request, stopped);
    const ending = await firstEnding(child, request, stopped.signal);
    // A filter that the process piped its output through may still be writing.
    if (ending.kind === 'exited')
        await atMost(LINGER_MS, closed);
    end();
    withdraw();
    await atMost(LINGER_MS, closed);
    // Whatever could not be found or killed must not keep us waiting, or alive.
    for (const stream of [child.stdin, child.stdout, child.stderr])
        stream.destroy();
    child.unref();
    return { ending: stopped.signal.aborted ? { kind: 'overflow' } : ending, ...output() };
}
function start({ command, cwd, stdin }, env) {
    const [program = '', ...args] = 'shell' in command ? [command.shell] : command;
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd,
        env,
        shell: 'shell' in command,
        // Its own process group, which can be killed as one. On Windows this would open a console.
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    // A child need not read its input, and the broken pipe is then no failure.
    if (child.pid !== undefined)
        child.stdin.on('error', () => undefined).end(stdin);
    return child;
}
function notStarted(error) {
    const code = error.code ?? 'UNKNOWN';
    return {
        ending: { kind: 'not-started', code, message: (0,errors/* messageOf */.b)(error) },
        stdout: '',
        stderr: '',
    };
}
function collect(child, { stdoutBytes, onStdout, onStderr }, overflow) {
    let stdout = '';
    let bytes = 0;
    child.stdout.setEncoding('utf8').on('data', (text) => {
        if (stdoutBytes !== null) {
            bytes += Buffer.byteLength(text);
            if (bytes > stdoutBytes) {
                overflow.abort();
                return;
            }
            stdout += text;
        }
        onStdout?.(text);
    });
    let stderr = '';
    let clipped = false;
    child.stderr.setEncoding('utf8').on('data', (text) => {
        onStderr?.(text);
        clipped ||= stderr.length + text.length > STDERR_CHARACTERS;
        stderr = (stderr + text).slice(-STDERR_CHARACTERS);
    });
    // The cut may have split a secret, and the masker would not know the half that is left.
    return () => ({ stdout, stderr: clipped ? stderr.replace(/^[^\n]*\n?/, '') : stderr });
}
function firstEnding(child, { timeoutMs, signal }, overflow) {
    let timer;
    const over = new AbortController();
    return new Promise((resolve) => {
        const ends = (kind) => () => {
            resolve({ kind });
        };
        child.on('exit', (code, killedBy) => {
            resolve({ kind: 'exited', code, signal: killedBy });
        });
        overflow.addEventListener('abort', ends('overflow'));
        signal?.addEventListener('abort', ends('aborted'), { signal: over.signal });
        if (signal?.aborted)
            ends('aborted')();
        if (timeoutMs !== null)
            timer = after(Math.min(timeoutMs, LONGEST_TIMER_MS), ends('timeout'));
    }).finally(() => {
        clearTimeout(timer);
        over.abort();
    });
}
async function atMost(ms, event) {
    let timer;
    await Promise.race([event, new Promise((resolve) => (timer = after(ms, resolve)))]);
    clearTimeout(timer);
}
/** After a busy spell timers fire before waiting I/O is read; this lets the I/O go first. */
const after = (ms, then) => setTimeout(() => setImmediate(then), ms);


/***/ })

};
