export const id = 2795;
export const ids = [2795];
export const modules = {

/***/ 13627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   NW: () => (/* binding */ orElse),
/* harmony export */   VJ: () => (/* binding */ unchecked),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   v9: () => (/* binding */ advice)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87496);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);



const ok = (text) => ({ kind: 'ok', text });
/** `remedy` is null when the text already names it. */
const problem = (text, remedy) => ({
    kind: 'problem',
    text,
    remedy,
});
const unchecked = (text, remedy) => ({
    kind: 'unchecked',
    text,
    remedy,
});
/** For what works as it is, and could do more. */
const advice = (text, remedy) => ({ kind: 'advice', text, remedy });
const orElse = (results, sound) => results.length > 0 ? results : [ok(sound)];
const MARKS = {
    ok: ['green', '✓'],
    problem: ['red', '✗'],
    unchecked: ['yellow', '?'],
    advice: ['yellow', '!'],
};
function render(sections, colour, mask) {
    const paint = (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .painter */ .C2)(colour);
    const lines = [];
    const counts = { ok: 0, problem: 0, unchecked: 0, advice: 0 };
    for (const [title, results] of Object.entries(sections)) {
        lines.push(paint('bold', title));
        // Several callers, or several models of one provider, can lead to the same result.
        for (const result of new Map(results.map((each) => [each.text, each])).values()) {
            const [style, mark] = MARKS[result.kind];
            const remedy = result.kind !== 'ok' && result.remedy ? `\n${result.remedy}` : '';
            const text = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(mask(result.text + remedy)).replaceAll('\n', '\n    ');
            lines.push(`  ${paint(style, mark)} ${text}`);
            counts[result.kind]++;
        }
    }
    const found = counts.problem === 0 ? 'No problem found' : (0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(counts.problem, 'problem');
    const gaps = counts.unchecked > 0 ? `; ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(counts.unchecked, 'thing')} not checked` : '';
    return `${lines.join('\n')}\n\n${found}${gaps}.\n`;
}


/***/ }),

/***/ 42795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   Li: () => (/* binding */ checkWorkflows),
/* harmony export */   Q4: () => (/* binding */ findCallers),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   k8: () => (/* binding */ runsOn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74976);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49997);
/* harmony import */ var _run_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40328);
/* harmony import */ var _report_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56900);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70017);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13627);









const WORKFLOWS = '.github/workflows';
const REUSABLE = /\/\.github\/workflows\/review\.yml(@|$)/;
const ACTION = /^[^./][^/]*\/[^/@]*rollcall[^/@]*@/i;
const mappingOf = (value) => ((0,_util_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(value) ? value : {});
const textOf = (value) => (typeof value === 'string' ? value.trim() : '');
const hasPlaceholder = ({ uses }) => uses.startsWith('OWNER/');
async function findCallers(root) {
    const found = { callers: [], broken: [] };
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, WORKFLOWS)).catch(() => []);
    for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
        const file = `${WORKFLOWS}/${name}`;
        let text = '';
        try {
            text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((await (0,_run_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifestFile */ .oe)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file))) ?? Buffer.alloc(0));
            found.callers.push(...callersIn(file, mappingOf((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { logLevel: 'error' }))));
        }
        catch (error) {
            const why = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .b)(error).replace(/:?\n[^]*/, '');
            if (/rollcall/i.test(name + text))
                found.broken.push({ file, why });
        }
    }
    return found;
}
function callersIn(file, workflow) {
    return Object.entries(mappingOf(workflow.jobs)).flatMap(([jobId, given]) => {
        const job = mappingOf(given);
        const caller = (kind, call) => {
            const inputs = mappingOf(call.with);
            const statusContext = textOf(inputs['status-context']) || 'rollcall';
            const env = { ...mappingOf(workflow.env), ...mappingOf(job.env), ...mappingOf(call.env) };
            const uses = textOf(call.uses);
            return { kind, file, uses, workflow, job, jobId, inputs, env, statusContext };
        };
        // Other projects have a review.yml too, and a copy of Rollcall may have any name.
        const uses = textOf(job.uses);
        if (REUSABLE.test(uses) && /rollcall/i.test(`${uses} ${file} ${textOf(workflow.name)}`)) {
            return [caller('workflow', job)];
        }
        const steps = Array.isArray(job.steps) ? job.steps.map(mappingOf) : [];
        return steps.filter((step) => ACTION.test(textOf(step.uses))).map((s) => caller('action', s));
    });
}
const PULL_TYPES = ['opened', 'reopened', 'synchronize', 'ready_for_review', 'labeled', 'edited'];
/** What GitHub takes when `types` is left out. */
const USUAL_PULL_TYPES = ['opened', 'reopened', 'synchronize'];
const PERMISSIONS = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
function checkWorkflows({ callers, broken }) {
    const unreadable = broken.map(({ file, why }) => (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${file} cannot be read: ${why}`, 'Correct its YAML.'));
    if (callers.length + broken.length === 0) {
        return [(0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)('No workflow in .github/workflows calls Rollcall.', 'Run `rollcall init`.')];
    }
    // The events of one status may be spread over several workflows.
    const groups = (0,_report_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(callers, ({ statusContext }) => statusContext.toLowerCase());
    return [
        ...unreadable,
        ...[...groups.values()].flatMap((group) => {
            const files = [...new Set(group.map(({ file }) => file))].join(' with ');
            const faults = [...missingTriggers(group, files), ...group.flatMap(faultsOf)];
            const sound = `${files} has the triggers and permissions that Rollcall needs.`;
            return [...(0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .orElse */ .NW)(faults, sound), ...unusedTriggers(group, files)];
        }),
    ];
}
const listOf = (value) => [value].flat().map(textOf);
/** `on` may be a name, a list of names or a mapping. */
function eventsOf({ workflow: { on } }) {
    const entries = typeof on === 'string' || Array.isArray(on)
        ? listOf(on).map((name) => [name, null])
        : Object.entries(mappingOf(on));
    return entries.map(([name, settings]) => ({ name, settings: mappingOf(settings) }));
}
const isPullEvent = ({ name }) => /^pull_request(_target)?$/.test(name);
function missingTriggers(callers, files) {
    const events = callers.flatMap(eventsOf);
    const pulls = events.filter(isPullEvent);
    const types = pulls.flatMap(({ settings }) => listOf(settings.types ?? USUAL_PULL_TYPES));
    const lacking = PULL_TYPES.filter((type) => !types.includes(type));
    const hearsComments = events.some(({ name, settings }) => name === 'issue_comment' && listOf(settings.types ?? 'created').includes('created'));
    const which = pulls.length > 0 ? ` of type ${lacking.join(', ')}` : '';
    return [
        lacking.length > 0 &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${files} does not run on pull_request events${which}, so a status can be missing or stale.`, `Under "on", write pull_request: { types: [${PULL_TYPES.join(', ')}] }.`),
        !hearsComments &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${files} does not run on new comments, so /review does nothing and no fork can be reviewed.`, 'Under "on", write issue_comment: { types: [created] }.'),
        !events.some(({ name }) => name === 'merge_group') &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${files} does not run on merge_group, so a merge queue would wait for the status for ever.`, 'Under "on", add merge_group. Without a queue it does nothing.'),
    ].filter((result) => result !== false);
}
const runsOn = (caller, event) => eventsOf(caller).some(({ name }) => name === event);
function unusedTriggers(callers, files) {
    const lacks = (event) => !callers.some((caller) => runsOn(caller, event));
    return [
        lacks('pull_request_review_comment') &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .advice */ .v9)(`${files} does not run on replies, so one under a finding waits for the next review.`, 'Under "on", write pull_request_review_comment: { types: [created] }.'),
        lacks('workflow_run') &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .advice */ .v9)('No workflow_run caller follows it, so forks and Dependabot need a /review for each head.', 'Run `rollcall init`, which writes one beside a caller of the reusable workflow.'),
    ].filter((result) => result !== false);
}
function faultsOf(caller) {
    const { kind, file, workflow, job, jobId, inputs, statusContext } = caller;
    const events = eventsOf(caller);
    const filtered = events.some((event) => isPullEvent(event) && (event.settings.paths ?? event.settings['paths-ignore']));
    const lacking = lackingPermissions(job.permissions ?? workflow.permissions);
    // On a job that uses the action, the job's own `if` can keep stray events out of the group.
    const grouped = workflow.concurrency ?? (kind === 'workflow' ? job.concurrency : null);
    const jobName = textOf(job.name) || jobId;
    return [
        hasPlaceholder(caller) &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${file} still has the placeholder OWNER in "uses".`, 'Replace it with the account that hosts Rollcall on GitHub.'),
        lacking.length > 0 &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${file} does not grant ${lacking.join(', ')}.`, `Add that to "permissions" of the ${job.permissions === undefined ? 'workflow' : `job "${jobId}"`}.`),
        filtered &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${file} filters pull requests by path, so the others never get the status.`, 'Remove the filter, and list those paths under "ignore" in the manifest.'),
        runsOn(caller, 'workflow_dispatch') &&
            inputs.pr === undefined &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${file} can be dispatched, but passes no pull request on.`, 'Give workflow_dispatch an input "pr", and add pr: ${{ inputs.pr }} under "with".'),
        Boolean(grouped) &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`${file} sets "concurrency", so a comment or a label can cancel or displace a review.`, 'Remove it. Rollcall copes with runs that overlap.'),
        kind === 'action' &&
            jobName.toLowerCase() === statusContext.toLowerCase() &&
            (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .problem */ .CC)(`The job "${jobName}" in ${file} has the name of the status, so GitHub would require both.`, 'Rename the job.'),
    ].filter((result) => result !== false);
}
function lackingPermissions(given) {
    if (given === 'write-all')
        return [];
    const granted = given === 'read-all' ? { contents: 'read' } : mappingOf(given);
    return Object.entries(PERMISSIONS)
        .filter(([scope, level]) => ![level, 'write'].includes(textOf(granted[scope])))
        .map(([scope, level]) => `${scope}: ${level}`);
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
