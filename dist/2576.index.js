export const id = 2576;
export const ids = [2576];
export const modules = {

/***/ 26641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ chartPage),
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   P$: () => (/* binding */ columnChart),
/* harmony export */   S9: () => (/* binding */ barChart),
/* harmony export */   jq: () => (/* binding */ figureTable),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49997);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35601);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18268);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63159);




// Pages of figures. A chart is SVG placed by attributes, so it needs no script or inline style.
/** One file, with nothing to fetch. `top` follows the product's name in the header. */
const chartPage = (title, top, main) => (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .wholePage */ .PM)(title, { style: (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .pageStyle */ .x3)() + (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .pageAsset */ .aX)('report/html/charts.css') }, { top, main, after: null });
const section = (id, title, about, content) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<section id="${id}"><header><h2>${title}</h2><p>${about}</p></header>${content}</section>`;
/** What a reader takes in first: a sentence, and a row of large figures. */
const overview = (headline, about, tiles) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<section class="overview"><h1>${headline}</h1><p>${about}</p><dl class="tiles">${tiles.map((tile) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel ${tile.tone ?? 'ink'}"><dt>${tile.label}</dt><dd><b>${tile.value}</b>${tile.about ?? null}</dd></div>`)}</dl></section>`;
const totalOf = (values) => values.reduce((sum, value) => sum + value, 0);
/** Where each value of a bar starts and how long it is, in hundredths of the longest bar. */
function stacker(series, bars) {
    const longest = bars.reduce((most, { values }) => Math.max(most, totalOf(values)), 0);
    return ({ values }) => series.flatMap(({ colour }, index) => {
        const value = values[index] ?? 0;
        const before = totalOf(values.slice(0, index));
        return value > 0
            ? { colour, start: (100 * before) / longest, size: (100 * value) / longest }
            : [];
    });
}
const percent = (share) => `${share.toFixed(2)}%`;
const legend = (series) => series.length > 1 &&
    (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<p class="legend">${series.map(({ name, colour }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<span><i class="${colour}"></i>${name}</span>`)}</p>`;
/** A labelled row for each bar, with its figure beside it. */
function barChart(series, bars) {
    const stack = stacker(series, bars);
    const rows = bars.map((bar) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div><dt>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(bar.label, 80)}</dt><dd><svg aria-hidden="true">${stack(bar).map(({ colour, start, size }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<rect class="${colour}" x="${percent(start)}" width="${percent(size)}" height="100%"/>`)}</svg><span>${bar.text}</span></dd></div>`);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel chart"><dl class="bars">${rows}</dl>${legend(series)}</div>`;
}
/** Upright bars in order of time. The first and last labels are the axis. */
function columnChart(series, bars) {
    const stack = stacker(series, bars);
    const slot = 100 / bars.length;
    const columns = bars.map((bar, index) => {
        const place = (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `x="${percent(slot * (index + 0.1))}" width="${percent(slot * 0.8)}"`;
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<g role="img"><title>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(bar.label, 200)}: ${bar.text}</title><rect ${place} height="100%"/>${stack(bar).map(({ colour, start, size }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<rect class="${colour}" ${place} y="${percent(100 - start - size)}" height="${percent(size)}"/>`)}</g>`;
    });
    const ends = [bars[0], bars.length > 1 ? bars.at(-1) : undefined];
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel chart"><svg class="columns">${columns}</svg><p class="axis" aria-hidden="true">${ends.map((bar) => (bar ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<span>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(bar.label, 40)}</span>` : null))}</p>${legend(series)}</div>`;
}
/** The first cell of each row names it. On a phone the table scrolls, by keyboard too. */
const figureTable = (label, heads, rows) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel sideways" tabindex="0" role="group" aria-label="${label}"><table class="figures">
<thead><tr>${heads.map((head) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows.map(([name = null, ...cells]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<tr><th scope="row">${name}</th>${cells.map((cell) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<td>${cell}</td>`)}</tr>`)}</tbody></table></div>`;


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


/***/ }),

/***/ 82576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  learn: () => (/* binding */ learn),
  stats: () => (/* binding */ stats)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/checkout.ts
var checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/panel/lessons.ts
var panel_lessons = __webpack_require__(89175);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/run/finalise.ts
var finalise = __webpack_require__(55434);
// EXTERNAL MODULE: ./src/run/local.ts + 1 modules
var local = __webpack_require__(27556);
// EXTERNAL MODULE: ./src/run/records.ts
var records = __webpack_require__(5247);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
// EXTERNAL MODULE: ./src/util/lazy.ts
var lazy = __webpack_require__(52424);
// EXTERNAL MODULE: ./src/util/sum.ts
var sum = __webpack_require__(41863);
// EXTERNAL MODULE: ./src/memory/marker.ts
var marker = __webpack_require__(61);
// EXTERNAL MODULE: ./src/pull/status.ts
var pull_status = __webpack_require__(13821);
// EXTERNAL MODULE: ./src/pull/tags.ts
var tags = __webpack_require__(28002);
;// CONCATENATED MODULE: ./src/stats/history.ts
// What Rollcall did on each pull request, from what it left there.



/** What became of a finding. No author was asked to act on one that was `setAside`. */
const FATES = ['fixed', 'dismissed', 'withdrawn', 'mergedOver', 'open', 'setAside'];
function storyOf(pull, context) {
    const summaries = pull.reviews.filter(({ body }) => (0,tags/* readSummaryTag */.tG)(body, context));
    const markers = summaries.filter(({ own }) => own).map(({ body }) => (0,marker/* readMarker */.t7)(body));
    const memories = markers.flatMap((marker) => (marker.ok ? marker.value : []));
    const onHead = memories.findLast(({ head }) => head === pull.head);
    // A marker sheds what is settled, so every summary is read, and the last word on each counts.
    const findings = new Map([...memories, onHead].flatMap((memory) => memory?.findings ?? []).map((it) => [it.id, it]));
    const runs = new Map();
    for (const run of memories.flatMap((memory) => memory.runs ?? []).reverse()) {
        runs.set(run.id, run);
    }
    const urlOf = (id) => pull.threads.find(({ own, body }) => own && (0,tags/* threadIdOf */.Hn)(body) === id)?.url ??
        `${pull.url}?finding=${id}`;
    const mergedAsReviewed = pull.merged && onHead !== undefined;
    return {
        pull,
        verdict: onHead?.verdict ?? (memories.length > 0 ? 'outdated' : null),
        everFailed: memories.some(({ verdict }) => verdict === 'fail'),
        override: overrideOf(pull),
        findings: [...findings.values()].map((finding) => ({
            ...finding,
            fate: fateOf(finding, mergedAsReviewed),
            url: urlOf(finding.id),
        })),
        runs: [...runs.values()],
        usd: pull.comments.reduce((usd, { own, body }) => usd + (own ? (0,tags/* spentIn */.O0)(body, context) : 0), Math.max(0, ...memories.map(({ spentUsd }) => spentUsd))),
        unreadable: markers.length - memories.length,
        others: summaries.flatMap(({ own, author }) => (own ? [] : author)),
    };
}
/** The argument that made the validator take a finding back. */
const withdrawalOf = (finding) => finding.arguments?.findLast(({ outcome }) => outcome === 'withdrawn');
function fateOf(finding, mergedAsReviewed) {
    if (finding.ruling === 'fixed')
        return 'fixed';
    if (finding.dismissed)
        return 'dismissed';
    if (finding.ruling === 'reject' && withdrawalOf(finding))
        return 'withdrawn';
    if (finding.ruling === 'reject' || finding.ruling === 'lead')
        return 'setAside';
    return mergedAsReviewed ? 'mergedOver' : 'open';
}
/** Pull requests can share a commit, and an override is for those that it names. */
function overrideOf({ status, number }) {
    const seen = status && (0,pull_status/* readStatus */.rk)(status);
    const scope = seen?.scopes.find((each) => each.startsWith(`#${number}:`)) ?? `#${number}`;
    return (0,pull_status/* overrideIn */.Qm)(seen, { scope });
}

;// CONCATENATED MODULE: ./src/stats/figures.ts




const OUTCOMES = ['pass', 'fail', 'incomplete', 'outdated'];
/** Fewer pull requests than this say too little about a reviewer. */
const FAIR_TRIAL = 20;
const DAY_MS = 86_400_000;
const dollars = (usd) => Number(usd.toFixed(6));
const tally = (keys, values) => Object.fromEntries(keys.map((key) => [key, values.filter((it) => it === key).length]));
/** By nearest rank, so it is always a value that was seen. */
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? null;
function figuresOf(stories, repository, since) {
    const reviewed = stories.filter(({ verdict }) => verdict !== null);
    const runs = stories.flatMap((story) => story.runs);
    const times = runs.flatMap(({ ms }) => ms ?? []);
    const seats = runs.flatMap((run) => run.seats);
    const outages = seats.flatMap((seat) => seat.outage ?? []);
    const costs = reviewed.map(({ usd }) => dollars(usd));
    const reviewers = reviewersOf(stories);
    return {
        repository,
        since: since.toISOString(),
        pullRequests: {
            opened: stories.length,
            reviewed: reviewed.length,
            merged: reviewed.filter(({ pull }) => pull.merged).length,
            everFailed: reviewed.filter(({ everFailed }) => everFailed).length,
        },
        verdicts: verdictsOf(reviewed),
        weeks: weeksOf(reviewed),
        findings: tally(FATES, stories.flatMap(({ findings }) => findings.map(({ fate }) => fate))),
        overrides: stories.flatMap(({ pull: { number, title, url }, override }) => override ? { number, title, url, ...override } : []),
        outages: tally([...new Set(outages)], outages),
        time: { reviews: runs.length, medianMs: percentile(times, 0.5), p90Ms: percentile(times, 0.9) },
        cost: {
            usd: dollars((0,sum/* sum */.c)(stories.map(({ usd }) => usd))),
            medianUsd: percentile(costs, 0.5),
            p90Usd: percentile(costs, 0.9),
        },
        reviewers,
        notEarningItsSeat: idlest(reviewers),
        gaps: {
            unreadable: (0,sum/* sum */.c)(stories.map(({ unreadable }) => unreadable)),
            untimed: runs.length - times.length,
            unpriced: seats.filter(({ usd }) => usd === null).length,
            otherAuthors: [...new Set(stories.flatMap(({ others }) => others))].sort(),
        },
    };
}
const verdictsOf = (stories) => tally(OUTCOMES, stories.map(({ verdict }) => verdict));
function weeksOf(stories) {
    const weeks = new Map();
    for (const story of stories) {
        const opened = new Date(story.pull.createdAt);
        const monday = Math.floor(opened.getTime() / DAY_MS) - ((opened.getUTCDay() + 6) % 7);
        (0,lazy/* cached */.PO)(weeks, monday, () => []).push(story);
    }
    const all = [];
    const last = Math.max(...weeks.keys());
    for (let day = Math.min(...weeks.keys()); day <= last; day += 7) {
        const week = new Date(day * DAY_MS).toISOString().slice(0, 10);
        all.push({ week, ...verdictsOf(weeks.get(day) ?? []) });
    }
    return all;
}
function reviewersOf(stories) {
    const reviewers = new Map();
    const row = (name) => (0,lazy/* cached */.PO)(reviewers, name, () => ({
        ...{ name, pullRequests: 0, ...tally(FATES, []) },
        ...{ fixedAlone: 0, outages: 0, usd: 0 },
    }));
    const models = new Set();
    for (const { runs, findings } of stories) {
        const answered = new Set();
        for (const { id, usd, outage, silent } of runs.flatMap(({ seats }) => seats)) {
            const reviewer = row((0,seat/* reviewerOf */.L6)(id));
            reviewer.usd = usd === null || reviewer.usd === null ? null : dollars(reviewer.usd + usd);
            if (outage)
                reviewer.outages++;
            if (!silent)
                answered.add(reviewer);
        }
        for (const reviewer of answered)
            reviewer.pullRequests++;
        for (const { foundBy, fate, origin } of findings) {
            const finders = new Set(foundBy.map(seat/* reviewerOf */.L6));
            for (const name of finders) {
                row(name)[fate]++;
                if (origin === 'model')
                    models.add(row(name));
                if (fate === 'fixed' && finders.size === 1)
                    row(name).fixedAlone++;
            }
        }
    }
    for (const model of models)
        if (model.pullRequests === 0)
            model.usd ||= null;
    return [...reviewers.values()].sort((a, b) => b.fixed - a.fixed || (a.name < b.name ? -1 : 1));
}
/**
 * The dearest reviewer without which every fix would still have been asked for. Only one is named:
 * two that always agree can each be spared, but not both.
 */
function idlest(reviewers) {
    if (!reviewers.some(({ fixed }) => fixed > 0))
        return null;
    const idle = reviewers.filter(({ name, pullRequests, fixedAlone }) => name !== seat/* VALIDATOR */.nP && pullRequests >= FAIR_TRIAL && fixedAlone === 0);
    return idle.sort((a, b) => (b.usd ?? 0) - (a.usd ?? 0) || a.fixed - b.fixed)[0]?.name ?? null;
}

;// CONCATENATED MODULE: ./src/stats/learn.ts
// Drafts lessons from the findings that people have refuted. No model is asked.





const LONGEST = { path: 200, title: 200, reason: 300 };
const OPENING = `# Lessons for Rollcall

<!-- One lesson to a bullet. The paths that open it say where it holds. -->
`;
/** It grants that the fault is real, and puts it off. */
const PUT_OFF = /\b((will|we'll|i'll|to|gonna) (be )?(fix|address|handle|do|clean)\w*( \w+){0,2} (later|soon|next|after|in (a|another|the next)|separately|tomorrow)|will (be )?(fix|address)\w*|(fix\w*|address\w*|done)( it| this)? (later|soon|in (#\d+|[0-9a-f]{7,40}))|follow[- ]?up|(next|another|separate|later|future) (pr|pull request|commit|sprint)|for now|out of scope|tracked (in|by|as)|(urgent|hot) ?fix|(release|sprint|tight) deadline|(to unblock|unblocking) (the )?(release|ci|build|deploy\w*|team|main)|duplicate of|already fixed)\b/i;
/** It gives a verdict, and no reason. */
const NO_REASON = /^\W*(fixed|done|later|todo|ok|okay|fine|no|nope|nit|n\/?a|lgtm|wrong|dup\w*|ignore\w*|won'?t ?fix|false (positive|alarm)|not (an? )?(real )?(issue|bug|problem|relevant|applicable))?\W*$/i;
const teachesNothing = (reason) => {
    const words = reason.replaceAll('’', "'");
    // `\W` holds the letters of other scripts too.
    return PUT_OFF.test(words) || (NO_REASON.test(words) && !/(?![a-z])\p{L}/iu.test(words));
};
/** A pattern for one file, whatever it is called. With no slash it could pass for a word. */
function patternOf(path) {
    const plain = path.replace(/[^\p{L}\p{N}_./@+-]/gu, (odd) => '?'.repeat(odd.length));
    return plain.includes('/') ? plain : `/${plain}`;
}
/** The lessons' reader drops comments even inside code. */
const inert = (text, most) => (0,report_escape/* markdownLine */.iB)((0,util_text/* clip */.$Q)(text, most).replaceAll('<!--', '<! --'));
const links = (file, url) => file
    .split(url)
    .slice(1)
    .some((rest) => !/^\w/.test(rest));
function draftLessons(stories, file) {
    const drafted = { lessons: [], skipped: [] };
    const refuted = stories.toReversed().flatMap(({ pull: { number }, findings }) => findings
        // No lesson can set a check's or a linter's finding aside.
        .filter(({ origin, fate }) => origin === 'model' && ['dismissed', 'withdrawn'].includes(fate))
        .map((finding) => ({ number, finding, claim: `${finding.path}\0${finding.title}` })));
    const taught = new Set(refuted.flatMap((it) => (links(file, it.finding.url) ? it.claim : [])));
    for (const { number, finding, claim } of refuted) {
        if (taught.has(claim))
            continue;
        const argument = finding.dismissed ? undefined : withdrawalOf(finding);
        const reason = finding.dismissed?.reason ?? argument?.text ?? '';
        const pattern = patternOf(finding.path);
        // What the validator found in the code is a reason, however little the person said.
        const isVague = finding.title === marker/* NO_TITLE */.JZ || (!argument?.found && teachesNothing(reason));
        if (isVague || pattern.length > LONGEST.path) {
            drafted.skipped.push({ number, reason });
            continue;
        }
        const title = inert(finding.title.replace(/\.$/, ''), LONGEST.title);
        const why = [reason, argument?.found ?? ''].map((it) => inert((0,words/* sentence */.em)(it), LONGEST.reason));
        drafted.lessons.push(`- \`${pattern}\`: Do not report “${title}”: ${why.join(' ').trim()} ([#${number}](${finding.url}))`);
        taught.add(claim);
    }
    return drafted;
}
/** The file with the lessons at its end, in its own line endings. */
function withLessons(file, lessons) {
    const end = file.includes('\r\n') ? '\r\n' : '\n';
    const before = (file.trim() === '' ? OPENING : file).trimEnd();
    const inList = /(^|\n)- .*$/.test(before);
    return [before, ...(inList ? [] : ['']), ...lessons, ''].join(end);
}

// EXTERNAL MODULE: ./src/report/html/charts.ts
var charts = __webpack_require__(26641);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
// EXTERNAL MODULE: ./src/report/links.ts
var report_links = __webpack_require__(83303);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
;// CONCATENATED MODULE: ./src/stats/report.ts
// One account of the figures, written for a terminal, a job summary and a page.










const MOST_OVERRIDES = 20;
const OUTCOME_WORDS = {
    pass: { name: 'Pass', colour: 'good' },
    fail: { name: 'Fail', colour: 'bad' },
    incomplete: { name: 'Incomplete', colour: 'doubt' },
    outdated: { name: 'Last commit not reviewed', colour: 'plain' },
};
const FATE_WORDS = {
    fixed: 'Fixed',
    dismissed: 'Dismissed',
    withdrawn: 'Withdrawn',
    mergedOver: 'Merged over',
    open: 'Left open',
    setAside: 'Set aside by the validator',
};
const headlineOf = ({ pullRequests: { reviewed, opened } }) => `Rollcall reviewed ${(0,words/* numberText */.$4)(reviewed)} of ${(0,words/* countOf */.pq)(opened, 'pull request')}`;
const periodOf = ({ repository, since }) => `Opened in ${repository} since ${since.slice(0, 10)}.`;
function tilesOf({ pullRequests, findings, time, cost }) {
    if (pullRequests.reviewed === 0)
        return [];
    const shown = FATES.reduce((sum, fate) => sum + findings[fate], 0) - findings.setAside;
    return [
        {
            label: 'Blocked',
            value: (0,words/* numberText */.$4)(pullRequests.everFailed),
            about: 'at some point',
        },
        {
            label: 'Findings fixed',
            value: (0,words/* numberText */.$4)(findings.fixed),
            about: `of ${(0,words/* numberText */.$4)(shown)} put to authors`,
        },
        {
            label: 'Time to a verdict',
            value: time.medianMs === null ? 'unknown' : (0,words/* durationText */.S5)(time.medianMs),
            about: time.p90Ms === null ? null : `median; 90% in ${(0,words/* durationText */.S5)(time.p90Ms)}`,
        },
        {
            label: 'Cost',
            value: (0,words/* costText */.rs)(cost.usd),
            about: `median ${(0,words/* costText */.rs)(cost.medianUsd)} a pull request`,
        },
    ];
}
function notesOf({ reviewers, notEarningItsSeat, gaps }) {
    const idle = reviewers.find(({ name }) => name === notEarningItsSeat);
    const bots = gaps.otherAuthors.filter((login) => login.endsWith('[bot]'));
    return [
        idle &&
            `${idle.name} does not earn its seat: on ${(0,words/* countOf */.pq)(idle.pullRequests, 'pull request')}, ` +
                `nothing that it alone found was fixed. Its cost was ${(0,words/* costText */.rs)(idle.usd)}.`,
        gaps.otherAuthors.length > 0 && othersText([...new Set([...bots, ...gaps.otherAuthors])]),
        gaps.unreadable > 0 &&
            `Left out: ${(0,words/* countOf */.pq)(gaps.unreadable, 'summary', 'summaries')} whose state marker cannot be read.`,
        gaps.unpriced > 0 &&
            `The real cost may be higher: ${(0,words/* countOf */.pq)(gaps.unpriced, 'answer')} had no price.`,
        gaps.untimed > 0 &&
            `Rollcall 1.0 made ${(0,words/* countOf */.pq)(gaps.untimed, 'review')}, and kept neither the time nor each reviewer's cost.`,
    ].filter((note) => typeof note === 'string');
}
const othersText = (logins) => `Summaries by ${(0,words/* listOf */.c3)(logins, 3, String)} were not counted. If Rollcall posts as such an account, name it with --posted-by.`;
function sectionsOf(figures) {
    const { pullRequests, verdicts, findings, reviewers, outages, overrides, time } = figures;
    const sections = [
        pullRequests.reviewed > 0 && {
            ...{ id: 'verdicts', title: 'Verdicts', about: "On each pull request's last commit." },
            counts: OUTCOMES.map((key) => ({ name: OUTCOME_WORDS[key].name, count: verdicts[key] })),
        },
        FATES.some((fate) => findings[fate] > 0) && {
            ...{ id: 'findings', title: 'Findings', about: 'What became of each.' },
            counts: FATES.map((key) => ({ name: FATE_WORDS[key], count: findings[key] })),
        },
        reviewers.length > 0 && {
            ...{ id: 'reviewers', title: 'Reviewers' },
            about: 'Alone: fixed, and found by no other. Refuted: dismissed or withdrawn.',
            heads: [
                'Reviewer',
                'Fixed',
                'Alone',
                'Refuted',
                'Merged over',
                'Set aside',
                'Outages',
                'Cost',
            ],
            rows: reviewers.map((it) => [
                (0,util_text/* clip */.$Q)(it.name, 40),
                ...[it.fixed, it.fixedAlone, it.dismissed + it.withdrawn].map(words/* numberText */.$4),
                ...[it.mergedOver, it.setAside, it.outages].map(words/* numberText */.$4),
                (0,words/* costText */.rs)(it.usd),
            ]),
        },
        Object.keys(outages).length > 0 && {
            ...{ id: 'outages', title: 'Outages' },
            about: `Seats that could not answer, or fell back, in ${(0,words/* countOf */.pq)(time.reviews, 'review')}.`,
            counts: Object.entries(outages)
                .map(([reason, count]) => {
                const name = `${reason}: ${seat_text/* REASON_WORDS */.J$[reason].cause}`;
                return { name, count };
            })
                .sort((a, b) => b.count - a.count),
        },
        overrides.length > 0 && {
            ...{ id: 'overrides', title: `Overrides (${(0,words/* numberText */.$4)(overrides.length)})` },
            about: `On a pull request's last commit${overrides.length > MOST_OVERRIDES ? `; the newest ${MOST_OVERRIDES}` : ''}.`,
            items: overrides.slice(0, MOST_OVERRIDES).map(({ number, url, title, by, reason }) => ({
                ...{ name: `#${number}`, url: (0,report_links/* safeUrl */.Pl)(url) },
                text: `${(0,util_text/* clip */.$Q)(title, 100)} · ${by}: ${reason}`,
            })),
        },
    ];
    return sections.filter((each) => each !== false);
}
const tileText = ({ label, value, about }) => `${label}: ${value}${typeof about === 'string' ? ` (${about})` : ''}`;
const rowsOf = (counts) => counts.map((it) => [it.name, (0,words/* numberText */.$4)(it.count)]);
function statsText(figures, { colour, width }) {
    const paint = (0,terminal/* painter */.C2)(colour);
    const safe = (text) => (0,report_escape/* logText */.kc)(text.replace(/\s+/g, ' '));
    const prose = (text) => (0,terminal/* wrap */.LV)(safe(text), width);
    const aligned = (given) => {
        const rows = given.map((row) => row.map(safe));
        const widest = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
        const pad = (cell, at) => cell[at ? 'padStart' : 'padEnd'](widest(at));
        return rows.map((row) => `  ${row.map(pad).join('  ')}`);
    };
    const blocks = [
        [paint('bold', headlineOf(figures)), ...prose(periodOf(figures))],
        tilesOf(figures).map(tileText),
        ...sectionsOf(figures).map((it) => [
            `${paint('bold', it.title)}  ${paint('dim', it.about)}`,
            ...('items' in it
                ? it.items.map(({ name, text }) => `  ${name} ${safe(text)}`)
                : aligned('rows' in it ? [it.heads, ...it.rows] : rowsOf(it.counts))),
        ]),
        ...notesOf(figures).map((note) => prose(note).map((line) => paint('yellow', line))),
    ];
    return joined(blocks);
}
const joined = (blocks) => `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
function statsMarkdown(figures) {
    const row = (cells) => `| ${cells.map(report_escape/* markdownCell */.UZ).join(' | ')} |`;
    const table = (heads, rows) => [
        row(heads),
        `|---|${'--:|'.repeat(heads.length - 1)}`,
        ...rows.map(row),
    ];
    return joined([
        [`## ${headlineOf(figures)}`, (0,report_escape/* markdownLine */.iB)(periodOf(figures))],
        tilesOf(figures).map((tile) => `- ${tileText(tile)}`),
        ...notesOf(figures).map((note) => [`> ${(0,report_escape/* markdownLine */.iB)(note)}`]),
        ...sectionsOf(figures).flatMap((it) => [
            [`### ${it.title}`, it.about],
            'items' in it
                ? it.items.map(({ name, url, text }) => `- ${url ? `[${name}](${url})` : name} ${(0,report_escape/* markdownLine */.iB)(text)}`)
                : 'rows' in it
                    ? table(it.heads, it.rows)
                    : table([it.title, 'Count'], rowsOf(it.counts)),
        ]),
    ]);
}
function drawn(it) {
    if ('rows' in it)
        return (0,charts/* figureTable */.jq)(it.title, it.heads, it.rows);
    if ('items' in it) {
        const items = it.items.map(({ name, url, text }) => (0,markup.h) `<li>${(0,markup/* link */.nf)(url, name)} ${text}</li>`);
        return (0,markup.h) `<ul class="panel remarks">${items}</ul>`;
    }
    const bars = it.counts.map(({ name, count }) => ({
        label: name,
        values: [count],
        text: (0,words/* numberText */.$4)(count),
    }));
    return (0,charts/* barChart */.S9)([{ name: it.title, colour: 'accent' }], bars);
}
function byWeek({ weeks }) {
    const bars = weeks.map((week) => ({
        label: `Week of ${week.week}`,
        values: OUTCOMES.map((key) => week[key]),
        text: OUTCOMES.map((key) => `${OUTCOME_WORDS[key].name} ${week[key]}`).join(', '),
    }));
    const series = OUTCOMES.map((key) => OUTCOME_WORDS[key]);
    return weeks.length > 1 && (0,charts/* columnChart */.P$)(series, bars);
}
const statsPage = (figures) => (0,charts/* chartPage */.Ks)(`Statistics · ${figures.repository}`, (0,markup.h) `<span>${figures.repository}</span>`, [
    (0,charts/* overview */.M0)(headlineOf(figures), periodOf(figures), tilesOf(figures)),
    notesOf(figures).map((note) => (0,markup/* notice */.lm)('doubt', note)),
    sectionsOf(figures).map((it) => (0,charts/* section */.uW)(it.id, it.title, it.about, [drawn(it), it.id === 'verdicts' && byWeek(figures)])),
]);

;// CONCATENATED MODULE: ./src/stats/command.ts
















async function stats(options, io) {
    const out = options.out === undefined ? null : await (0,records/* makeOutFolder */.ZO)((0,external_node_path_.resolve)(io.cwd, options.out));
    const { stories, repository, since } = await readStories(options, io);
    const figures = figuresOf(stories, repository, since);
    const json = `${JSON.stringify(figures, null, 2)}\n`;
    const markdown = statsMarkdown(figures);
    const text = statsText(figures, io);
    // In JSON an escape keeps the value, and a runner no longer takes it for a command.
    const printed = { text, markdown, json: json.replaceAll('##[', '##\\u005b') }[options.format];
    io.out((0,report_escape/* withoutCommands */.Df)(printed));
    if (out !== null) {
        await (0,records/* writeWhole */.f8)(out, 'stats.json', json);
        await (0,records/* writeWhole */.f8)(out, 'stats.html', statsPage(figures));
        say(io, `Saved ${(0,external_node_path_.join)(out, 'stats.html')}`);
    }
    if (io.env.GITHUB_STEP_SUMMARY) {
        await (0,promises_.appendFile)(io.env.GITHUB_STEP_SUMMARY, markdown).catch((cause) => {
            throw new errors/* CouldNotRun */.o(`Cannot write the job summary: ${(0,errors/* messageOf */.b)(cause)}.`);
        });
    }
    return 0;
}
async function learn(options, io) {
    const root = await (0,checkout/* rootOf */.I5)(io.cwd, io.env);
    if (root === null) {
        throw new errors/* CouldNotRun */.o(`Run this in a checkout of the repository: it edits ${panel_lessons/* LESSONS_FILE */.rD}.`);
    }
    const path = (0,external_node_path_.join)(root, panel_lessons/* LESSONS_FILE */.rD);
    const { stories, since } = await readStories(options, io);
    const file = await readLessonsFile(path);
    const { lessons, skipped } = draftLessons(stories, file);
    const others = new Set(stories.flatMap((story) => story.others));
    if (others.size > 0)
        say(io, othersText([...others]));
    for (const { number, reason } of skipped) {
        say(io, `No lasting lesson in #${number}: ${JSON.stringify(reason)}`);
    }
    if (lessons.length === 0) {
        const read = (0,words/* countOf */.pq)(stories.length, 'pull request');
        say(io, `Nothing new to learn from the ${read} opened since ${dayOf(since)}.`);
        return 0;
    }
    io.out((0,report_escape/* logText */.kc)(`${lessons.join('\n')}\n`));
    if (options.dryRun)
        return 0;
    await (0,records/* writeWhole */.f8)(await (0,records/* makeOutFolder */.ZO)((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path), withLessons(file, lessons));
    say(io, `Added ${(0,words/* countOf */.pq)(lessons.length, 'lesson')} to ${panel_lessons/* LESSONS_FILE */.rD}, and committed nothing. ` +
        'Edit the words and paths, and open a pull request: a lesson holds once it is merged.');
    return 0;
}
/** The file is written anew, so one that would not come through that whole is refused. */
async function readLessonsFile(path) {
    const found = await (0,promises_.lstat)(path).catch(() => null);
    if (found === null)
        return '';
    if (!found.isFile())
        throw new errors/* CouldNotRun */.o(`${panel_lessons/* LESSONS_FILE */.rD} must be a regular file.`);
    const bytes = await (0,promises_.readFile)(path).catch((cause) => {
        throw new errors/* CouldNotRun */.o(`Cannot read ${panel_lessons/* LESSONS_FILE */.rD}: ${(0,errors/* messageOf */.b)(cause)}.`);
    });
    const text = (0,util_text/* textOf */.b6)(bytes);
    if (text.includes('\ufffd') && !bytes.includes('\ufffd')) {
        throw new errors/* CouldNotRun */.o(`${panel_lessons/* LESSONS_FILE */.rD} is not UTF-8. Save it as that, and run again.`);
    }
    return text;
}
const say = (io, text) => {
    io.err(`${(0,report_escape/* logText */.kc)(text)}\n`);
};
const dayOf = (date) => date.toISOString().slice(0, 10);
/** Midnight UTC of a date, or of so many days ago. */
function startOf(since) {
    const days = /^(\d{1,4})d$/i.exec(since.trim())?.[1];
    const day = days ? dayOf(new Date(Date.now() - Number(days) * 86_400_000)) : since.trim();
    const start = new Date(`${day}T00:00:00Z`);
    if (!Number.isNaN(start.getTime()) && dayOf(start) === day)
        return start;
    throw new errors/* CouldNotRun */.o(`--since takes days, as in 30d, or a date, as in 2026-01-31: not "${since}".`);
}
async function readStories({ statusContext, postedBy = [], ...options }, io) {
    const since = startOf(options.since);
    const masker = (0,mask.maskerFor)(io.env);
    const github = await (0,local/* connectLocal */.q2)(io.cwd, null, {
        ...{ env: io.env, masker },
        onProgress: (progress) => {
            if ('text' in progress)
                say(io, masker.mask(progress.text));
        },
    });
    const onRead = (count) => {
        if (io.live)
            io.err(`Read ${(0,words/* numberText */.$4)(count)} pull requests…\r`);
    };
    const pulls = await github.history({ since, statusContext, postedBy, onRead }).finally(() => {
        if (io.live)
            io.err('\x1b[K');
    });
    // All else that is shown was masked when Rollcall wrote it.
    await (0,finalise/* learnSecrets */.un)(masker, pulls.map(({ title }) => title).join('\n'));
    const stories = pulls.map((pull) => storyOf({ ...pull, title: masker.mask(pull.title) }, statusContext));
    return { stories, since, repository: github.repository };
}


/***/ })

};
