export const id = 332;
export const ids = [332];
export const modules = {

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withProgress)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36393);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87496);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72691);




const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const MOST_LIVE_LINES = 12;
/** Shows each seat start and end on stderr: redrawn in place on a terminal, line by line elsewhere. */
async function withProgress(io, work) {
    const { live } = io;
    const paint = (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .painter */ .C2)(live?.colour ?? false);
    const running = new Map();
    let drawn = 0;
    const fit = (line) => (live ? ((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrap */ .LV)(line, live.width - 3, true)[0] ?? '') : line);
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
        return `${mark} ${fit((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)(`${seat.id} ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSeat */ .hM)(seat)}${time}`))}\n`;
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
                draw(`${paint('dim', (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logText */ .kc)(progress.text))}\n`);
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

/***/ 90332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EXPLANATION_FILE: () => (/* binding */ EXPLANATION_FILE),
/* harmony export */   localRequest: () => (/* binding */ localRequest),
/* harmony export */   outFolder: () => (/* binding */ outFolder),
/* harmony export */   present: () => (/* binding */ present),
/* harmony export */   review: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94430);
/* harmony import */ var _run_local_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27556);
/* harmony import */ var _run_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5247);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14031);
/* harmony import */ var _report_sarif_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10643);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57994);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87496);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70017);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9851);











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
    runLinters: options.runLinters ?? false,
    staged: options.staged,
    plan: options.plan,
});
const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
async function review(options, io) {
    const out = await outFolder(options.out, io);
    const { record } = await (0,_progress_js__WEBPACK_IMPORTED_MODULE_8__/* .withProgress */ .E)(io, (onProgress) => (0,_run_local_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewLocal */ .QJ)({
        ...localRequest(options, io),
        cache: options.fresh ? 'renew' : 'use',
        onProgress,
    }));
    await present(record, options.format, out, io);
    return EXIT_CODES[record.verdict];
}
async function present(record, format, out, io) {
    const render = {
        text: () => `\n${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .renderTerminal */ .bF)(record, io)}`,
        markdown: () => (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .renderSummary */ .B)(record, { limit: Infinity }),
        json: () => (0,_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .recordJson */ .ki)(record),
        sarif: () => (0,_report_sarif_js__WEBPACK_IMPORTED_MODULE_5__/* .renderSarif */ .W)(record),
    }[format];
    io.out(`${render().trimEnd()}\n`);
    if (format === 'sarif' || format === 'json') {
        for (const note of record.notes)
            io.err(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .logText */ .kc)(note)}\n`);
    }
    if (out !== null)
        io.err(`Saved ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .logText */ .kc)(await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .save */ .UN)(out, record))}\n`);
}
const EXPLANATION_FILE = 'explanation.json';
const OURS = [..._run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .SAVED_FILES */ .ob, _run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .DECISIONS_FILE */ .z0, EXPLANATION_FILE, '.gitignore'];
const REMEDY = 'Give --out a new folder, one that git ignores, or one outside the repository.';
/** Made before any model is paid, so that a bad path costs nothing. */
async function outFolder(out, io, ifReviewed = 'warn') {
    if (out === undefined)
        return null;
    const folder = await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .makeOutFolder */ .ZO)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(io.cwd, out));
    if (await keepOutOfReview(folder, io))
        return folder;
    const problem = `The next review would read what is saved in ${folder}. ${REMEDY}`;
    if (ifReviewed === 'refuse')
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .CouldNotRun */ .o(problem);
    io.err(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .logText */ .kc)(problem)}\n`);
    return folder;
}
/** Otherwise the next run would take our own files for the work to review, and pass them. */
async function keepOutOfReview(out, { cwd, env }) {
    const root = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)(cwd, env);
    if (root === null)
        return true;
    const path = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWithin */ .RY)(root, out);
    if (path === null)
        return true;
    const files = _run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .SAVED_FILES */ .ob.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
    if (await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .isIgnored */ .pi)(root, files, env))
        return true;
    // In a folder that holds anything else, this would hide somebody's work from the review.
    const held = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(out);
    if (held.some((name) => !OURS.includes(name) || name === '.gitignore'))
        return false;
    await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)(out, '.gitignore', `${OURS.join('\n')}\n`);
    return (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .isIgnored */ .pi)(root, files, env);
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   bF: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74292);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58692);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51228);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14031);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56900);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14512);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72691);










/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
const painter = (colour) => (style, text) => colour && text !== '' ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
/** One line in pieces of at most `width` columns: between words, or anywhere if it is `code`. */
const wrap = (line, width, code = false) => (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(line) <= width
    ? [line]
    : (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(line, width, { hard: true, wordWrap: !code, trim: !code }).split('\n');
const VERDICT_STYLES = {
    pass: 'green',
    fail: 'red',
    incomplete: 'yellow',
};
const SEVERITY_STYLES = { red: 'red', amber: 'yellow', nit: 'cyan' };
const MARK_STYLES = { '+': 'green', '-': 'red', ' ': 'dim' };
const MOST_FILES = 30;
const NARROWEST = 20;
/** Outside text as lines that fit. All of it comes through here. */
function lines({ paint, width }, text, layout = {}) {
    const { indent = 0, lead, style, code } = layout;
    const margin = ' '.repeat(indent);
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__.terminalText)(text)
        .replaceAll('\t', '    ')
        .split('\n')
        .flatMap((line) => wrap(line, Math.max(width - indent, 2), code))
        .map((line, at) => (at === 0 ? (lead ?? margin) : margin) + (style ? paint(style, line) : line))
        .map((line) => line.trimEnd());
}
/** A name or a title cannot start a line of its own, which could pass for one of ours. */
const flat = (text) => text.replaceAll('\n', '\\n');
const bullet = (screen, text) => lines(screen, flat(text), { indent: 4, lead: '  - ' });
function section(screen, title, count, body) {
    if (count === 0)
        return [];
    return [...lines(screen, `${title} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .numberText */ .$4)(count)})`, { style: 'bold' }), ...body];
}
function fileList(screen, title, files) {
    const shown = files.slice(0, MOST_FILES);
    if (files.length > shown.length) {
        shown.push(`and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .numberText */ .$4)(files.length - shown.length)} more in the record`);
    }
    return section(screen, title, files.length, shown.flatMap((file) => bullet(screen, file)));
}
function rollCallLines(screen, record) {
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .rollCall */ .ut)(record).map((row) => ({
        ...row,
        name: (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__.terminalText)(flat(row.reviewer)) + (row.optional ? ' (optional)' : ''),
    }));
    const widest = rows.reduce((most, { name }) => Math.max(most, (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(name)), 0);
    return rows.flatMap(({ name, answered, seats, findings }) => {
        const [style, sign] = answered === seats ? ['green', '✓'] : ['yellow', '?'];
        const mark = `  ${screen.paint(style, sign)} `;
        const count = `${answered} of ${seats}`;
        const label = `${name}${' '.repeat(widest - (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(name))}  ${count}  `;
        const indent = 4 + (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(label);
        return screen.width - indent >= NARROWEST
            ? lines(screen, findings, { indent, lead: mark + label })
            : lines(screen, `${name} ${count}: ${findings}`, { indent: 4, lead: mark });
    });
}
/** Seats that failed alike, as all do without a key, share one entry. */
function silentLines(screen, seats) {
    const told = seats.map((seat) => {
        const unread = (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_6__/* .partialText */ .Tj)(seat) && ` Not read: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(seat.unread, MOST_FILES, String)}.`;
        const what = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_6__/* .describeSeat */ .hM)(seat)) + (unread ?? '');
        return { id: seat.id, what, remedy: (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_6__/* .remedyOf */ .SM)(seat) };
    });
    return [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(told, ({ what, remedy }) => what + remedy).values()].flatMap((same) => [
        ...bullet(screen, `${same.map(({ id }) => id).join(', ')} ${same[0]?.what ?? ''}`),
        ...lines(screen, same[0]?.remedy ?? '', { indent: 4, style: 'cyan' }),
    ]);
}
function excerptLines(screen, { excerpt, quote, startLine, endLine }) {
    if (excerpt.length === 0) {
        return quote === '' ? [] : lines(screen, quote, { indent: 6, style: 'dim', code: true });
    }
    const digits = String(excerpt.at(-1)?.line).length;
    return excerpt.flatMap(({ line, mark, text }) => {
        const meant = startLine !== null && line >= startLine && line <= (endLine ?? startLine);
        const gutter = `  ${meant ? '>' : ' '} ${String(line).padStart(digits)} │${mark} `;
        return lines(screen, flat(text.replace(/\r$/, '')), {
            indent: gutter.length,
            lead: screen.paint(meant ? 'bold' : 'dim', gutter),
            style: meant && mark === ' ' ? 'bold' : MARK_STYLES[mark],
            code: true,
        });
    });
}
function detailLines(screen, finding) {
    const { body, witness, evidence, suggestion, refusal } = finding;
    const prose = [
        body.trim(),
        ...finding.alsoSaid.map((said) => `Also reported as: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(said.title)} ${said.body}`),
        witness &&
            [
                `${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .WITNESS_WORDS */ .IC[witness.kind]}:`,
                (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(witness.subject),
                (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(witness.detail),
                witness.anchors.length > 0 &&
                    `See ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(witness.anchors, 5, ({ path, line }) => `${path}:${line}`)}.`,
            ]
                .filter(Boolean)
                .join(' '),
        ...evidence.map(({ holds, text }) => !holds && `Not confirmed: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(text)}`),
        refusal === 'quote-not-found' && `Note: ${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .REFUSAL_WORDS */ .l[refusal]}.`,
        suggestion !== null && 'Suggested:',
    ];
    return [
        ...excerptLines(screen, finding),
        ...prose.flatMap((text) => (text ? lines(screen, text, { indent: 4 }) : [])),
        ...(suggestion === null
            ? []
            : lines(screen, suggestion.trimEnd(), { indent: 6, style: 'green', code: true })),
    ];
}
function findingLines(screen, finding, record) {
    const { severity, side, title, id } = finding;
    const place = flat((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .placeText */ .Z9)(finding)) + (side === 'base' ? ' (removed code)' : '');
    const decision = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .decisionText */ .Gk)(finding);
    const blocking = (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, record.rules.failOn) ? ' · blocks the merge' : '';
    const signature = `${id} · ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .foundByText */ .Ns)(finding).replaceAll('`', '')}${blocking}`;
    return [
        '',
        ...lines(screen, place, {
            indent: severity.length + 3,
            lead: `  ${screen.paint(SEVERITY_STYLES[severity], severity)} `,
        }),
        ...lines(screen, flat(title), { indent: 4, style: 'bold' }),
        ...((0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .isSettled */ .Is)(finding) ? [] : detailLines(screen, finding)),
        ...(decision === '' ? [] : lines(screen, decision, { indent: 4 })),
        ...lines(screen, signature, { indent: 4, style: 'dim' }),
    ];
}
function findingSections(screen, record) {
    const shown = record.findings.filter(({ placement }) => placement !== 'withheld').sort(_findings_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .byRank */ .O5);
    return Object.entries(_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx).map(([group, title]) => {
        const findings = shown.filter((finding) => (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(finding) === group);
        const body = findings.flatMap((finding) => findingLines(screen, finding, record));
        return section(screen, title, findings.length, body);
    });
}
function footer(screen, record) {
    const { tokens } = record.cost;
    const facts = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .provenanceFacts */ .Z)(record).map((fact) => flat(fact).replaceAll('`', ''));
    if (Object.values(tokens).some((count) => count > 0))
        facts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .tokensText */ .c$)(tokens));
    facts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .durationText */ .S5)(record.provenance.durationMs));
    return lines(screen, facts.join(' · '), { style: 'dim' });
}
function renderTerminal(record, { colour, width }) {
    const screen = { paint: painter(colour), width: Math.max(width, NARROWEST) };
    const { verdict, notes } = record;
    const silent = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .silentSeats */ .Kd)(record);
    const good = [...new Set(record.good.map(({ text }) => text))];
    const opening = [...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictSentences */ .qW)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .countSentences */ .EM)(record)].join(' ');
    const text = [
        [
            screen.paint('bold', screen.paint(VERDICT_STYLES[verdict], `Rollcall: ${verdict}`)),
            ...lines(screen, flat(opening)),
            ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .warnings */ .AR)(record).flatMap((warning) => lines(screen, flat(warning), { style: 'yellow' })),
        ],
        [
            ...rollCallLines(screen, record),
            ...(0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .rollCallRemarks */ .XO)(record).flatMap((remark) => lines(screen, flat(remark), { indent: 2, style: 'dim' })),
        ],
        section(screen, 'Could not answer', silent.length, silentLines(screen, silent)),
        fileList(screen, 'Read by nobody', (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadFiles */ .jH)(record)),
        ...findingSections(screen, record),
        section(screen, "What's good", good.length, good.flatMap((praise) => bullet(screen, praise))),
        fileList(screen, 'Absent from the reviewed copy', (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .absentInOrder */ .rF)(record).map(({ path, reason }) => `${path}: ${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .ABSENT_WORDS */ .K$[reason]}`)),
        section(screen, 'Notes', notes.length, notes.flatMap((note) => bullet(screen, note))),
        footer(screen, record),
    ]
        .filter((block) => block.length > 0)
        .map((block) => block.join('\n'))
        .join('\n\n');
    // The command line also runs inside workflows, and wrapping can bring `::` to a line's start.
    return `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutCommands */ .Df)(text)}\n`;
}


/***/ })

};
