export const id = 5247;
export const ids = [5247];
export const modules = {

/***/ 54231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   C2: () => (/* binding */ markThread),
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   rZ: () => (/* binding */ isMarked),
/* harmony export */   tl: () => (/* binding */ shortLine),
/* harmony export */   ur: () => (/* binding */ alsoSaidOf),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13675);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51228);
/* harmony import */ var _pull_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28002);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49997);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14031);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56900);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83303);
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69488);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72691);
// A finding as escaped Markdown: its inline comment, and the parts that the summary shares.










const NOTE_CHARACTERS = 300;
/** A comment leaves room for the longest note, escaped. */
const ROOM = _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.bodyCharacters - 10 * NOTE_CHARACTERS;
const BODY_LENGTHS = [ROOM, 20_000, 4000, 500];
function renderComment(finding, record) {
    const title = `**${finding.severity}: ${titleOf(finding, 500)}**`;
    const footer = paragraphs(footerOf(finding, record), (0,_pull_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .findingTag */ .eL)(finding.id));
    const doubts = doubtsOf(finding);
    const witness = fold('Evidence', witnessOf(finding, record));
    for (const suggestion of [suggestionBlock(finding), '']) {
        for (const most of BODY_LENGTHS) {
            const text = paragraphs(bodyOf(finding, most), alsoSaidOf(finding, most), doubts);
            const comment = paragraphs(title, text, suggestion, witness, footer);
            if (comment.length <= ROOM)
                return comment;
        }
    }
    return paragraphs(title, footer);
}
/** One click commits a suggestion, so it is offered exactly as given or not at all. */
function suggestionBlock({ suggestion, anchor }) {
    if (suggestion === null || suggestion.length > ROOM)
        return '';
    const code = suggestion.replaceAll('\r\n', '\n').replace(/\n$/, '');
    if (code.includes(_mask_js__WEBPACK_IMPORTED_MODULE_6__/* .MASK */ .v5) || (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .defused */ .t0)(code) !== code)
        return '';
    return anchor?.suggests
        ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownFence */ .p0)(code, 'suggestion')
        : `Suggested, to apply by hand:\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownFence */ .p0)(code)}`;
}
/** It holds nothing that differs from run to run, since each difference costs an edit. */
function footerOf(finding, record) {
    const { failOn } = record.rules;
    const inTheWay = (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, failOn) || (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBlock */ .ZH)(finding, failOn);
    const open = !(0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .isSettled */ .Is)(finding);
    const reviewers = [...new Set(finding.foundBy.map(_domain_seat_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerOf */ .L6))].sort();
    const parts = [
        open && (inTheWay ? 'This blocks the merge' : 'Not blocking'),
        open &&
            (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .takesCommands */ .BQ)(record) &&
            `Reply to ask or object${inTheWay ? ', or with `/review dismiss <reason>`' : ''}`,
        (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(reviewers, 3, (name) => shortLine(name, 80)),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownCode */ .D9)(finding.id),
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
const NOTE = new RegExp(`^[^\\r\\n]*${_pull_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTE_TAG */ .AK}(?:\\r?\\n){0,2}`);
/** The paragraph before the tag that ends a comment. */
const FOOTER = /^<sub>.*<\/sub>(?=\s+<!--[^\n]*-->\s*(?![^]))/m;
const isMarked = (body) => NOTE.test(body);
/** A posted comment, brought up to date: its top says if it is settled, and its foot if it blocks. */
function markThread(body, finding, record) {
    const bare = body.replace(NOTE, '').replace(FOOTER, () => footerOf(finding, record));
    if (!(0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .isSettled */ .Is)(finding))
        return bare;
    const marked = `> ${shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .decisionText */ .Gk)(finding), NOTE_CHARACTERS)} ${_pull_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTE_TAG */ .AK}\n\n${bare}`;
    // Only a comment that someone has edited can lack the room.
    return marked.length <= _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.bodyCharacters ? marked : bare;
}
const paragraphs = (...parts) => parts.flatMap((part) => (part ? part.trimEnd() : [])).join('\n\n');
/** `label` is ours. Without text there is no fold. */
const fold = (label, text) => text && paragraphs(`<details><summary>${label}</summary>`, text, '</details>');
/** Shortens first, so that the cut cannot fall inside an escape. */
const shortLine = (text, most) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownLine */ .iB)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(text, most));
// A person's Markdown is theirs: it is neither escaped nor cut, and only cannot hold our tags.
const titleOf = ({ title, edited }, most) => edited?.includes('title') ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .defused */ .t0)(title.replace(/\s+/g, ' ')).trim() : shortLine(title, most);
const bodyOf = ({ body, edited }, most) => edited?.includes('body') ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .defused */ .t0)(body).trim() : (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownText */ .p7)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(body, most));
/** Other wordings that were joined to it. A wrong join must not hide a claim. */
function alsoSaidOf({ alsoSaid }, most) {
    const wordings = alsoSaid.map(({ title, body }) => paragraphs(`**Also:** ${shortLine(title, 500)}`, (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownText */ .p7)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(body, Math.min(most, 4000)))));
    return fold(`Also reported in other words (${alsoSaid.length})`, paragraphs(...wordings));
}
function placeLink(place, url) {
    const code = (0,_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownCode */ .D9)((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .placeText */ .Z9)({ ...place, path: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(place.path, 300) }));
    return url === null ? code : `[${code}](${url})`;
}
function witnessOf({ witness }, record) {
    if (witness === null)
        return '';
    const anchors = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(witness.anchors, 5, ({ path, line }) => {
        const place = { path, startLine: line > 0 ? line : null, endLine: null };
        return placeLink(place, (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .headLink */ .jI)(place, record));
    });
    return [
        `**${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .WITNESS_WORDS */ .IC[witness.kind]}:**`,
        shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(witness.subject), 300),
        shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(witness.detail), 1000),
        anchors && `See ${anchors}.`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** Whatever code could not confirm of the witness. */
function doubtsOf({ evidence }) {
    const doubts = evidence.filter(({ holds }) => !holds).slice(0, 3);
    const texts = doubts.map(({ text }) => shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(text), 200));
    return texts.length === 0 ? '' : `**Not confirmed:** ${texts.join(' ')}`;
}
const evidenceOf = (finding, record) => paragraphs(witnessOf(finding, record), doubtsOf(finding));


/***/ }),

/***/ 35601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sw: () => (/* binding */ reportPage),
/* harmony export */   aX: () => (/* binding */ pageAsset),
/* harmony export */   x3: () => (/* binding */ pageStyle)
/* harmony export */ });
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25462);
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52424);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63159);



/** A browser drops carriage returns before it checks an asset against its hash. */
const pageAsset = (path) => (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readAsset */ .f)(path).replaceAll('\r', '');
const pageStyle = (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => pageAsset('report/html/page.css'));
const reportPage = (record) => (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .renderHtml */ .K2)(record, { style: pageStyle() });


/***/ }),

/***/ 75086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ card),
/* harmony export */   q: () => (/* binding */ badge)
/* harmony export */ });
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49997);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56900);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83303);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72691);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21357);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18268);







const LONGEST_BODY = 6000;
const LONGEST_LINE = 600;
const MOST_ITEMS = 8;
const line = (text) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .words */ .aL)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(text, LONGEST_LINE));
const placeOf = (place) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .placeText */ .Z9)({ ...place, path: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(place.path, 300) });
const NEVER_INLINE = {
    nit: 'nits are listed, not commented on',
    lead: 'a lead, which could not be checked',
    unruled: 'the validator has not ruled on it',
    reject: 'one line, as rejected',
    fixed: 'one line, as fixed',
    dismissed: 'one line, as dismissed',
};
function destination(finding) {
    const { placement, refusal, anchor } = finding;
    if (placement === 'withheld')
        return ['Withheld', 'counted, but its text is not sent'];
    if (placement === 'already-posted') {
        return ['Already posted', (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)((0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .safeUrl */ .Pl)(finding.threadUrl), 'it has a thread')];
    }
    if (placement === 'inline' && anchor) {
        const { startLine, endLine, side } = anchor;
        const lines = endLine > startLine ? `lines ${startLine}-${endLine}` : `line ${startLine}`;
        return ['Inline', `on ${side === 'base' ? 'removed ' : ''}${lines} of the diff`];
    }
    return ['Summary', refusal ? _words_js__WEBPACK_IMPORTED_MODULE_3__/* .REFUSAL_WORDS */ .l[refusal] : (NEVER_INLINE[(0,_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(finding)] ?? null)];
}
/** Where the finding goes, and why. */
function badge(finding) {
    const [where, why] = destination(finding);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<span class="badge" id="badge-${finding.id}" data-placement="${finding.placement}"><b>${where}</b> ${why}</span>`;
}
const fact = (term, content) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<div><dt>${term}</dt><dd>${content}</dd></div>`;
function witnessFact({ witness, evidence }, record) {
    const anchors = (witness?.anchors ?? []).slice(0, MOST_ITEMS).map(({ path, line: number }) => {
        const place = { path, startLine: number > 0 ? number : null, endLine: null };
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) ` <span class="path">${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)((0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .headLink */ .jI)(place, record), placeOf(place))}</span>`;
    });
    // What code could not confirm comes first, so that a shortened list keeps it.
    const checks = evidence
        .toSorted((a, b) => Number(a.holds) - Number(b.holds))
        .slice(0, MOST_ITEMS)
        .map(({ holds, text }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<li>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)(holds ? 'good' : 'doubt')}<span>${!holds && 'Not confirmed: '}${line(text)}</span></li>`);
    return [
        witness &&
            fact(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .WITNESS_WORDS */ .IC[witness.kind], [
                line((0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sentence */ .em)(witness.subject)),
                ' ',
                line((0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sentence */ .em)(witness.detail)),
                anchors,
            ]),
        checks.length > 0 && fact('Looked up', (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<ul class="checks">${checks}</ul>`),
    ];
}
function rulingText(finding, { rules }) {
    const decided = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .decisionText */ .Gk)(finding);
    if (decided !== '')
        return decided;
    if (finding.origin === 'tool')
        return "Admitted: a tool's result needs no ruling.";
    if (finding.rulingReason.trim())
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sentence */ .em)(`${_words_js__WEBPACK_IMPORTED_MODULE_3__/* .RULING_WORDS */ .ku.admit}: ${finding.rulingReason}`);
    return rules.validator ? 'Admitted.' : 'Admitted unchecked: this panel has no validator.';
}
/** A wrong join would hide a claim, so words that differ from the card's can be read. */
function otherWords({ alsoSaid, sources, title, body }) {
    const all = new Map([...sources, ...alsoSaid].map((said) => [said.title + said.body, said]));
    all.delete(title + body);
    if (all.size === 0)
        return null;
    const items = [...all.values()].map((said) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<li><b>${line((0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sentence */ .em)(said.title))}</b> ${line(said.body)}</li>`);
    const label = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(all.size, 'other wording');
    return fact('Also said', (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<details><summary>${label}</summary><ul>${items}</ul></details>`);
}
function details(finding, record, ownBody) {
    const { body, suggestion, path } = finding;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<div class="details"><div class="prose">${ownBody ?? (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(body, LONGEST_BODY))}</div>${(0,_code_js__WEBPACK_IMPORTED_MODULE_4__/* .hunk */ .N)(finding)}<dl>${[
        witnessFact(finding, record),
        fact('Ruling', [line(rulingText(finding, record)), finding.lapsed && ' It has lapsed since.']),
        suggestion !== null &&
            fact('Suggestion', suggestion === '' ? 'Remove these lines.' : (0,_code_js__WEBPACK_IMPORTED_MODULE_4__/* .suggested */ .M)(suggestion, path)),
        otherWords(finding),
    ]}</dl></div>`;
}
function card(finding, record, { full, controls }) {
    const { id, severity, ruling, side } = finding;
    const { failOn } = record.rules;
    const weight = (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding, failOn) ? 'blocks' : (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBlock */ .ZH)(finding, failOn) && 'may block';
    const url = ruling === 'fixed' ? null : (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .permalink */ .eL)(finding, record);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) `<article class="card ${severity}" id="f-${id}" data-id="${id}" aria-labelledby="title-${id}"${controls ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) ` tabindex="-1"` : null}>
<header><span class="severity">${severity}${weight && (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__.h) ` · ${weight}`}</span><span class="path">${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(url, placeOf(finding))}${side === 'base' && ' (removed code)'}</span>${badge(finding)}</header>
<h4 id="title-${id}">${controls?.title ?? line(finding.title)}</h4>
${full && details(finding, record, controls?.body ?? null)}${controls?.below ?? null}
<footer><span><code>${id}</code> ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .words */ .aL)((0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .foundByText */ .Ns)(finding))}</span>${controls?.actions ?? null}</footer>
</article>`;
}


/***/ }),

/***/ 21357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ suggested),
/* harmony export */   N: () => (/* binding */ hunk)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var highlight_js_lib_core__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(9692);
/* harmony import */ var highlight_js_lib_languages_bash__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71157);
/* harmony import */ var highlight_js_lib_languages_cpp__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77542);
/* harmony import */ var highlight_js_lib_languages_csharp__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(75444);
/* harmony import */ var highlight_js_lib_languages_go__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(97365);
/* harmony import */ var highlight_js_lib_languages_ini__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(95537);
/* harmony import */ var highlight_js_lib_languages_java__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17979);
/* harmony import */ var highlight_js_lib_languages_javascript__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34820);
/* harmony import */ var highlight_js_lib_languages_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68129);
/* harmony import */ var highlight_js_lib_languages_kotlin__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(97898);
/* harmony import */ var highlight_js_lib_languages_php__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(48771);
/* harmony import */ var highlight_js_lib_languages_python__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(43145);
/* harmony import */ var highlight_js_lib_languages_ruby__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(86787);
/* harmony import */ var highlight_js_lib_languages_rust__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(81493);
/* harmony import */ var highlight_js_lib_languages_sql__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(22879);
/* harmony import */ var highlight_js_lib_languages_swift__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77484);
/* harmony import */ var highlight_js_lib_languages_typescript__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23612);
/* harmony import */ var highlight_js_lib_languages_yaml__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(17144);
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52424);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(49997);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(14031);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72691);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18268);
























const MOST_LINES = 40;
const LONGEST_LINE = 400;
/** Each grammar also answers to its usual file endings. */
const grammars = (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(() => {
    const all = {
        ...{ bash: highlight_js_lib_languages_bash__WEBPACK_IMPORTED_MODULE_9__/* ["default"] */ .A, cpp: highlight_js_lib_languages_cpp__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A, csharp: highlight_js_lib_languages_csharp__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A, go: highlight_js_lib_languages_go__WEBPACK_IMPORTED_MODULE_12__/* ["default"] */ .A, ini: highlight_js_lib_languages_ini__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .A, java: highlight_js_lib_languages_java__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A, javascript: highlight_js_lib_languages_javascript__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A, json: highlight_js_lib_languages_json__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A, kotlin: highlight_js_lib_languages_kotlin__WEBPACK_IMPORTED_MODULE_14__/* ["default"] */ .A },
        ...{ php: highlight_js_lib_languages_php__WEBPACK_IMPORTED_MODULE_15__/* ["default"] */ .A, python: highlight_js_lib_languages_python__WEBPACK_IMPORTED_MODULE_16__/* ["default"] */ .A, ruby: highlight_js_lib_languages_ruby__WEBPACK_IMPORTED_MODULE_17__/* ["default"] */ .A, rust: highlight_js_lib_languages_rust__WEBPACK_IMPORTED_MODULE_18__/* ["default"] */ .A, sql: highlight_js_lib_languages_sql__WEBPACK_IMPORTED_MODULE_19__/* ["default"] */ .A, swift: highlight_js_lib_languages_swift__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A, typescript: highlight_js_lib_languages_typescript__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A, yaml: highlight_js_lib_languages_yaml__WEBPACK_IMPORTED_MODULE_20__/* ["default"] */ .A },
    };
    for (const [name, grammar] of Object.entries(all))
        highlight_js_lib_core__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A.registerLanguage(name, grammar);
    highlight_js_lib_core__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A.registerAliases('c', { languageName: 'cpp' });
    return highlight_js_lib_core__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A;
});
/** One line at a time, since an excerpt may begin anywhere. The library escapes what it is given. */
function highlighted(whole, path) {
    const line = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_22__/* .clip */ .$Q)(whole, LONGEST_LINE);
    const language = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).slice(1);
    if (!grammars().getLanguage(language))
        return line;
    return new _markup_js__WEBPACK_IMPORTED_MODULE_7__/* .Html */ .Ed(highlight_js_lib_core__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A.highlight((0,_escape_js__WEBPACK_IMPORTED_MODULE_23__.terminalText)(line), { language, ignoreIllegals: true }).value);
}
const MARKS = { ' ': 'same', '+': 'added', '-': 'removed' };
function listing(lines, path, label) {
    const rows = lines
        .slice(0, MOST_LINES)
        .map(({ line, mark, text, meant }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<div class="${MARKS[mark]}${meant && ' meant'}"><b>${line}</b><u>${mark}</u><code>${highlighted(text, path)}</code></div>`);
    const rest = lines.length - MOST_LINES;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<div class="code" role="group" aria-label="${label}">${rows}${rest > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p>and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .countOf */ .pq)(rest, 'more line')}</p>`}</div>`;
}
const linesOf = (text, mark) => text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => ({ line: null, mark, text: line, meant: false }));
/** The finding's lines among their neighbours, or what it quoted if they could not be found. */
function hunk({ excerpt, quote, path, startLine, endLine }) {
    if (excerpt.length === 0) {
        return quote.trim() === '' ? null : listing(linesOf(quote, ' '), path, 'Quoted code');
    }
    const meant = (line) => line >= (startLine ?? 0) && line <= (endLine ?? 0);
    return listing(excerpt.map((row) => ({ ...row, meant: meant(row.line) })), path, 'Code');
}
const suggested = (suggestion, path) => listing(linesOf(suggestion, '+'), path, 'Suggested code');


/***/ }),

/***/ 18268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Ed: () => (/* binding */ Html),
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   ZD: () => (/* binding */ escapeHtml),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   h: () => (/* binding */ h),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

/** Markup of our own making. Anything else that meets `h` is text. */
class Html {
    source;
    constructor(source) {
        this.source = source;
    }
}
const escapeHtml = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.terminalText)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
function write(content) {
    if (content instanceof Html)
        return content.source;
    if (content === null || content === undefined || content === false)
        return '';
    return typeof content === 'object' ? content.map(write).join('') : escapeHtml(String(content));
}
/**
 * A template whose values are escaped, for text and for quoted attributes. It is not called `html`,
 * because formatters rewrite the white space in those.
 */
const h = (parts, ...values) => new Html(parts.map((part, index) => part + write(values[index])).join(''));
/** `url` must come from `safeUrl`, or from a function that ends in it. */
const link = (url, text) => url === null ? h `${text}` : h `<a href="${url}" target="_blank" rel="noreferrer">${text}</a>`;
const MARKED = new RegExp(`${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPHASIS */ .D8.source}|\`([^\`\\n]+)\``, 'gu');
/** Text with its code spans and emphasis. */
function words(text) {
    const pieces = [];
    let done = 0;
    for (const { 0: whole, 1: mark = '', 2: marked = '', 3: code, index } of text.matchAll(MARKED)) {
        const tag = code ? 'code' : mark.length > 1 ? 'strong' : 'em';
        pieces.push(text.slice(done, index), h `<${tag}>${code ?? words(marked)}</${tag}>`);
        done = index + whole.length;
    }
    return h `${pieces}${text.slice(done)}`;
}
/** Paragraphs and fenced code. All other Markdown is shown as it was written. */
function prose(text) {
    return h `${text.split(/^ {0,3}```[^`\n]*$/m).map((block, index) => index % 2
        ? h `<pre tabindex="0">${block.replace(/^\n|\n$/g, '')}</pre>`
        : block
            .split(/\n{2,}/)
            .filter((paragraph) => paragraph.trim() !== '')
            .map((paragraph) => h `<p>${words(paragraph.trim())}</p>`))}`;
}
const SHAPES = {
    good: 'm3.5 8.5 3 3 6-7',
    bad: 'm4.5 4.5 7 7m0-7-7 7',
    doubt: 'M5.6 6a2.4 2.4 0 1 1 3.6 2.1C8.4 8.6 8 9 8 9.7M8 12.3v.1',
    plain: 'M4.5 8h7',
};
/** A shape as well as a colour, always beside words that say the same. */
const mark = (tone) => h `<svg class="mark ${tone}" viewBox="0 0 16 16" aria-hidden="true"><path d="${SHAPES[tone]}"/></svg>`;
const notice = (tone, content) => h `<p class="notice ${tone}">${content}</p>`;


/***/ }),

/***/ 63159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ warningNotices),
/* harmony export */   K2: () => (/* binding */ renderHtml),
/* harmony export */   PM: () => (/* binding */ wholePage),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   Zp: () => (/* binding */ layout)
/* harmony export */ });
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95138);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49997);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14512);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83303);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82404);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72691);
/* harmony import */ var _card_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75086);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18268);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10668);









const MOST_CARDS = 2000;
const MOST_REMARKS = 20;
const VERDICTS = {
    pass: { word: 'Pass', tone: 'good' },
    fail: { word: 'Fail', tone: 'bad' },
    incomplete: { word: 'Incomplete', tone: 'doubt' },
};
/** Only those assets may style the page or run in it, and only a page with a script may call home. */
function policyOf({ style, script }) {
    const only = (text) => `'sha256-${Buffer.from((0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(text), 'hex').toString('base64')}'`;
    return [
        "default-src 'none'",
        `style-src ${only(style)}`,
        ...(script === undefined ? [] : [`script-src ${only(script)}`, "connect-src 'self'"]),
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
}
function verdictSection(record) {
    const { provenance, files, cost } = record;
    const { word, tone } = VERDICTS[record.verdict];
    const gap = record.verdict === 'pass' && (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .silentSeats */ .Kd)(record).length > 0;
    const figures = [
        ['Panel', (0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(provenance.panel, 80)],
        ['Read', (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<code>${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(provenance.head)}</code>${provenance.workingTree && ' + edits'}`],
        ['Change', (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(files.length, 'file')],
        ['Time', (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .durationText */ .S5)(provenance.durationMs)],
        ['Cost', (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .costText */ .rs)(cost.usd)],
    ];
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<section class="verdict ${gap ? 'doubt' : tone}"><div><h1>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .mark */ .Gy)(tone)}${word}${gap && (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) ` <small>with a seat silent</small>`}</h1>
<p class="lead">${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .words */ .aL)((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictSentences */ .qW)(record).join(' '))}</p><p id="counts">${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .words */ .aL)((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .countSentences */ .EM)(record).join(' '))}</p></div>
<dl>${figures.map(([term, value]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl></section>`;
}
function remarks(id, title, texts) {
    if (texts.length === 0)
        return null;
    const items = texts.slice(0, MOST_REMARKS).map((text) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<li>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .words */ .aL)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(text, 1000))}</li>`);
    const rest = texts.length - MOST_REMARKS;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<section id="${id}"><header><h2>${title}</h2></header><ul class="panel remarks">${items}${rest > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<li>And ${rest} more, in record.json.</li>`}</ul></section>`;
}
/** The frame of every page. `top` follows the product's name in the header. */
const wholePage = (title, assets, { top, main, after }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(assets)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Rollcall</title>
<style>${new _markup_js__WEBPACK_IMPORTED_MODULE_6__/* .Html */ .Ed(assets.style)}</style></head>
<body><header class="top"><div><b>Rollcall</b>${top}</div></header>
<main>${main}</main>
${after}${assets.script !== undefined && (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<script type="module">${new _markup_js__WEBPACK_IMPORTED_MODULE_6__/* .Html */ .Ed(assets.script)}</script>`}</body></html>
`.source;
/** The page that the report and the board share. */
function layout(record, assets, parts) {
    const { serverUrl, repository, pullRequest, runUrl } = record.provenance;
    const subject = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(record);
    const pullUrl = serverUrl === null || repository === null || pullRequest === null
        ? null
        : (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .safeUrl */ .Pl)(`${serverUrl}/${repository}/pull/${pullRequest}`);
    const run = (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .safeUrl */ .Pl)(runUrl);
    const [grid, timeline] = [(0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .gridSection */ .kr)(record), (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .timelineSection */ .RG)(record)];
    const facts = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .provenanceFacts */ .Z)(record).map((fact) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(fact, 300));
    return wholePage(`${VERDICTS[record.verdict].word} · ${subject}`, assets, {
        top: (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<span>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)(pullUrl, subject)}</span><nav aria-label="Sections"><a href="#roll-call">Roll call</a><a href="#findings">Findings</a>${grid && (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<a href="#files">Files</a>`}${timeline && (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<a href="#timeline">Timeline</a>`}</nav>`,
        main: [
            parts.back ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<p class="aside">${parts.back}</p>` : null,
            verdictSection(record),
            parts.notices,
            (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .rollCallSection */ .jv)(record),
            parts.findings,
            remarks('good', "What's good", [...new Set(record.good.map(({ text }) => text))]),
            grid,
            timeline,
            remarks('notes', 'Notes', record.notes),
            (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) `<footer class="provenance">${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .words */ .aL)(facts.join(' · '))}${run !== null && (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__.h) ` · ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)(run, 'run')}`}</footer>`,
        ],
        after: parts.after,
    });
}
const warningNotices = (record) => (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .warnings */ .AR)(record).map((text) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .notice */ .lm)('doubt', (0,_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .words */ .aL)(text)));
/** report.html: one file, with no script and nothing to fetch. */
const renderHtml = (record, { style }) => layout(record, { style }, {
    notices: warningNotices(record),
    findings: (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsSection */ .WT)(record, {
        most: MOST_CARDS,
        write: (finding, full) => (0,_card_js__WEBPACK_IMPORTED_MODULE_5__/* .card */ .N)(finding, record, { full }),
    }),
    after: null,
});


/***/ }),

/***/ 10668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ timelineSection),
/* harmony export */   WT: () => (/* binding */ findingsSection),
/* harmony export */   jv: () => (/* binding */ rollCallSection),
/* harmony export */   kr: () => (/* binding */ gridSection)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49997);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56900);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14512);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72691);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18268);









function rollCallSection(record) {
    const silent = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)((0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .silentSeats */ .Kd)(record), ({ reviewer }) => reviewer);
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .rollCall */ .ut)(record).map(({ reviewer, optional, answered, seats, findings }) => {
        const tone = answered === seats ? 'good' : 'doubt';
        const causes = (silent.get(reviewer) ?? []).map((seat) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p><code>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(seat.id, 80)}</code> ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__/* .words */ .aL)(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .describeSeat */ .hM)(seat))} ${(0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .remedyOf */ .SM)(seat)}`)}</p>`);
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<tr class="${tone}"><th scope="row"><span>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__/* .mark */ .Gy)(tone)}<span>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(reviewer, 80)}${optional && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) ` <small>optional</small>`}</span></span></th><td>${answered} of ${seats}</td><td><span>${findings}</span>${causes}</td></tr>`;
    });
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<section id="roll-call"><header><h2>Roll call</h2></header><div class="panel"><table class="roll">
<thead><tr><th scope="col">Reviewer</th><th scope="col">Answered</th><th scope="col">Findings</th></tr></thead>
<tbody>${rows}</tbody></table></div>${(0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .rollCallRemarks */ .XO)(record).map((remark) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p class="aside">${(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__/* .words */ .aL)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(remark, 2000))}</p>`)}</section>`;
}
function timelineRow(seat, totalMs) {
    const share = (ms) => Math.min(100, Math.max(0, (100 * ms) / totalMs));
    const width = Math.max(0.8, share(seat.durationMs));
    const start = Math.min(100 - width, share(seat.startMs));
    const silent = seat.outcome === 'could-not-answer';
    const about = [silent && 'could not answer', seat.model ?? seat.provider].filter(Boolean);
    // An SVG is placed by attributes, so the page needs no inline styles.
    const bar = !seat.reused &&
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<rect x="${start.toFixed(2)}%" width="${width.toFixed(2)}%" height="100%" rx="3"/>`;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<tr class="${silent ? 'doubt' : 'plain'}"><th scope="row">${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(seat.id, 80)}<small>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(about.join(' · '), 120)}</small></th><td class="span"><svg aria-hidden="true">${bar}</svg></td><td>${seat.reused ? 'reused' : (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .durationText */ .S5)(seat.durationMs)}</td><td title="${seat.tokens && (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .tokensText */ .c$)(seat.tokens)}">${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .costText */ .rs)(seat.costUsd)}</td></tr>`;
}
function timelineSection({ seats, provenance, cost }) {
    const sat = seats
        .filter(({ outcome }) => outcome !== 'not-applicable')
        .sort((a, b) => a.startMs - b.startMs);
    if (sat.length === 0)
        return null;
    const totalMs = sat.reduce((most, seat) => Math.max(most, seat.startMs + seat.durationMs), Math.max(1, provenance.durationMs));
    const tokens = Object.values(cost.tokens).some((count) => count > 0) && (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .tokensText */ .c$)(cost.tokens);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<section id="timeline"><header><h2>Timeline</h2><p>${tokens}</p></header><div class="panel"><table class="timeline">
<thead><tr><th scope="col">Seat</th><th scope="col">When</th><th scope="col">Time</th><th scope="col">Cost</th></tr></thead>
<tbody>${sat.map((seat) => timelineRow(seat, totalMs))}</tbody>
<tfoot><tr><th scope="row" colspan="2">Whole run</th><td>${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .durationText */ .S5)(totalMs)}</td><td>${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .costText */ .rs)(cost.usd)}</td></tr></tfoot></table></div></section>`;
}
/** Cards after these show only their claim. */
const FULL_CARDS = 300;
const PILES = [
    { key: 'recommended', title: 'Recommended', about: 'Upheld, and worth acting on' },
    { key: 'discuss', title: 'To discuss', about: 'Unverified, could not be checked, or minor' },
    { key: 'covered', title: 'Already covered', about: 'These have a thread, and get no second one' },
    { key: 'discarded', title: 'Discarded', about: 'Rejected, fixed or dismissed' },
];
/** Dropping a finding does not move it, so that a person keeps their place. */
function pileOf(finding) {
    if ((0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .isSettled */ .Is)(finding))
        return 'discarded';
    if (finding.threadUrl !== null)
        return 'covered';
    return (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(finding) === 'standing' ? 'recommended' : 'discuss';
}
function none(record) {
    const headline = (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .headlineOf */ .gD)(record);
    if ((0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .isClean */ .AG)(record, headline))
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p class="empty">No findings.</p>`;
    const why = headline.silence ?? headline.unread ?? headline.scope ?? '';
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__/* .notice */ .lm)('doubt', `Nothing is listed here, but this is not a clean review. ${why}`);
}
function findingsSection(record, { most, write }) {
    const piles = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(record.findings.toSorted(_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5), pileOf);
    let written = 0;
    const sections = PILES.map(({ key, title, about }) => {
        const findings = piles.get(key);
        if (!findings)
            return null;
        const cards = findings
            .slice(0, Math.max(0, most - written))
            .map((finding) => write(finding, written++ < FULL_CARDS));
        const rest = findings.length - cards.length;
        const open = key !== 'discarded' || piles.size === 1;
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<details class="pile" id="${key}"${open && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) ` open`}><summary><h3>${title} <span class="count">${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(findings.length)}</span></h3><span>${about}</span></summary>${cards}${rest > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p class="empty">And ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .countOf */ .pq)(rest, 'more finding')}, in record.json.</p>`}</details>`;
    });
    const jumps = PILES.map(({ key, title }) => {
        const count = piles.get(key)?.length;
        return count ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<a href="#${key}">${title} <b>${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(count)}</b></a>` : null;
    });
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<section id="findings"><header><h2>Findings</h2>${piles.size > 1 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<nav aria-label="Groups of findings">${jumps}</nav>`}</header>${written > FULL_CARDS && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p class="aside">After the first ${FULL_CARDS}, only each claim is shown.</p>`}${piles.size === 0 ? none(record) : sections}</section>`;
}
const MOST_ROWS = 200;
const CELLS = {
    read: { sign: '✓', text: 'read' },
    unread: { sign: '?', text: 'owed, and not read' },
    other: { sign: '·', text: 'not asked' },
};
const cell = (kind) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<span class="cell ${kind}" role="img" aria-label="${CELLS[kind].text}">${CELLS[kind].sign}</span>`;
function columnsOf({ seats }) {
    const sitting = seats.filter((s) => s.reviewer !== _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP && s.outcome !== 'not-applicable');
    return [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sitting, ({ reviewer }) => reviewer)].map(([name, own]) => {
        const [owed, read] = [new Set(own.flatMap(({ files }) => files)), (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .filesRead */ .En)(own)];
        const stateOf = (path) => read.has(path) ? 'read' : owed.has(path) ? 'unread' : 'other';
        return { name, owed, read, stateOf };
    });
}
/** Reviewer by file. Gaps come first, so that a shortened grid keeps them. */
function gridSection(record) {
    if (record.files.length === 0)
        return null;
    const columns = columnsOf(record);
    const nobody = new Set((0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadFiles */ .jH)(record));
    const absent = new Map(record.absent.map(({ path, reason }) => [path, reason]));
    const found = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(record.findings, ({ path }) => path);
    const hasGap = (path) => nobody.has(path) || columns.some(({ stateOf }) => stateOf(path) === 'unread');
    const ranked = record.files
        .map((file) => ({
        ...file,
        rank: [nobody.has(file.path), hasGap(file.path), found.has(file.path), true].indexOf(true),
    }))
        .sort((a, b) => a.rank - b.rank);
    const rows = ranked.slice(0, MOST_ROWS).map(({ path, added, removed }) => {
        const reason = absent.get(path);
        const count = found.get(path)?.length ?? 0;
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<tr><th scope="row"><span class="path">${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(path, 300)}</span> <small>${[
            `+${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(added)} −${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(removed)}`,
            count > 0 && ` · ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .countOf */ .pq)(count, 'finding')}`,
            reason !== undefined && ` · ${_words_js__WEBPACK_IMPORTED_MODULE_6__/* .ABSENT_WORDS */ .K$[reason]}`,
            nobody.has(path) && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) ` · <strong>read by nobody</strong>`,
        ]}</small></th>${columns.map(({ stateOf }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<td>${cell(stateOf(path))}</td>`)}</tr>`;
    });
    const rest = ranked.slice(MOST_ROWS);
    const gaps = rest.filter(({ path }) => hasGap(path)).length;
    const heads = columns.map(({ name, owed, read }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<th scope="col">${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(name, 80)}<small>${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(read.size)} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(owed.size)}</small></th>`);
    const legend = ['read', 'unread', 'other'].map((kind) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<span>${cell(kind)} ${CELLS[kind].text}</span>`);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<section id="files"><header><h2>What was read</h2><p class="legend" aria-hidden="true">${legend}</p></header>
<div class="panel scrolls" tabindex="0" role="group" aria-label="Reviewers by file"><table class="grid">
<thead><tr><th scope="col">${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .countOf */ .pq)(record.files.length, 'file')}</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>${rest.length > 0 &&
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `<p class="aside">And ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .countOf */ .pq)(rest.length, 'more file')}, in record.json${gaps > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.h) `: <strong>${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .numberText */ .$4)(gaps)} of them not read by every reviewer that should have</strong>`}.</p>`}</section>`;
}


/***/ }),

/***/ 83303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   Pl: () => (/* binding */ safeUrl),
/* harmony export */   eL: () => (/* binding */ permalink),
/* harmony export */   jI: () => (/* binding */ headLink)
/* harmony export */ });
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69488);

const LONGEST_URL = 2000;
/** GitHub renders these, and shows their lines only when asked for the source. */
const RENDERED = /\.(?:md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|svg|ipynb)$/i;
const percent = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
/** A path as part of a URI. The round trip mends half a surrogate pair, which cannot be encoded. */
const encodePath = (path) => encodeURIComponent(Buffer.from(path).toString())
    .replace(/[!'()*]/g, percent)
    .replaceAll('%2F', '/');
/** A web address that can stand in Markdown or in an attribute; null for anything else. */
function safeUrl(url) {
    if (url === null || !/^https?:\/\//i.test(url) || !URL.canParse(url))
        return null;
    const href = new URL(url).href.replace(/[()<>"'`\\|]/g, percent);
    return href.length <= LONGEST_URL ? href : null;
}
/** Whether it names a file inside the repository. With `..` a link could lead anywhere. */
const staysInside = (path) => path.split('/').every((part) => !['', '.', '..'].includes(part));
function blobUrl(record, commit, place) {
    const { serverUrl, repository, workingTree } = record.provenance;
    const { path, startLine, endLine } = place;
    if (serverUrl === null || repository === null || workingTree)
        return null;
    if (path.length > LONGEST_URL || !staysInside(path) || (0,_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlaceholder */ .wK)(path))
        return null;
    const file = `${serverUrl.replace(/\/$/, '')}/${encodePath(`${repository}/blob/${commit}/${path}`)}`;
    if (startLine === null || startLine < 1)
        return safeUrl(file);
    const end = endLine !== null && endLine > startLine ? `-L${endLine}` : '';
    return safeUrl(`${file}${RENDERED.test(path) ? '?plain=1' : ''}#L${startLine}${end}`);
}
/** A link to lines of the reviewed head; null when there is nothing to link to. */
const headLink = (place, record) => blobUrl(record, record.provenance.head, place);
function permalink(finding, record) {
    if (finding.side === 'head')
        return headLink(finding, record);
    const path = finding.tracking.basePath ?? finding.path;
    return blobUrl(record, record.provenance.mergeBase, { ...finding, path });
}


/***/ }),

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49997);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14031);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14512);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83303);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72691);









const LEVELS = { red: 'error', amber: 'warning', nit: 'note' };
/** In a SARIF message, brackets make a link and braces a placeholder. */
const message = (text) => ({
    text: (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__.terminalText)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(text, 20_000))
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&'),
});
/** The same whichever of its finders answered first. */
const ruleOf = ({ foundBy }) => foundBy.map(_domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewerOf */ .L6).sort()[0] ?? 'rollcall';
function location({ path, side, startLine, endLine }) {
    // Code scanning needs a line of the head. A whole file and removed code have none: take the first.
    const region = side === 'head' && startLine !== null
        ? { startLine, endLine: endLine ?? startLine }
        : { startLine: 1 };
    // A path that would leave the repository becomes one odd name inside it.
    const uri = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .staysInside */ .No)(path) ? (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .encodePath */ .O0)(path) : (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .encodePath */ .O0)(`${path}/`).replaceAll('/', '%2F');
    return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
}
function result(finding) {
    const { id, title, body, severity, category, foundBy, agreement, dismissed } = finding;
    const removed = finding.side === 'base' && `About removed code, at ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .placeText */ .Z9)(finding)}.`;
    return {
        ruleId: ruleOf(finding),
        level: LEVELS[severity],
        message: message([(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)(title), removed, body.trim()].filter(Boolean).join('\n\n')),
        locations: [location(finding)],
        // An id stays with its finding as lines move.
        partialFingerprints: { 'rollcallId/v1': id },
        ...(dismissed && {
            suppressions: [
                {
                    kind: 'external',
                    status: 'accepted',
                    justification: (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__.terminalText)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`),
                },
            ],
        }),
        properties: { id, severity, category, foundBy, agreement },
    };
}
function notifications(record) {
    const level = record.verdict === 'incomplete' ? 'error' : 'warning';
    const silent = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .silentSeats */ .Kd)(record).map((seat) => ({
        level,
        message: message(`${seat.id} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .sentence */ .em)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .describeSeat */ .hM)(seat))} ${(0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .remedyOf */ .SM)(seat)}`),
        properties: { seat: seat.id, reason: (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .reasonOf */ .A3)(seat) },
    }));
    if (record.verdict !== 'incomplete')
        return silent;
    // An unverified finding or an unread file has no seat to speak for it.
    const why = [...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictSentences */ .qW)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .countSentences */ .EM)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .warnings */ .AR)(record)];
    return silent.length > 0 ? silent : [{ level, message: message(why.join(' ') || 'Incomplete.') }];
}
/** SARIF 2.1.0 for code scanning: the findings that stand, and dismissed ones as suppressed. */
function renderSarif(record) {
    const findings = record.findings
        .filter((finding) => finding.placement !== 'withheld' && (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)({ ...finding, dismissed: null }))
        .sort(_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5);
    const rules = [...new Set(findings.map(ruleOf))].sort().map((id) => ({
        id,
        shortDescription: message(`Found by the ${id} reviewer`),
    }));
    const { tool, head, panel } = record.provenance;
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'Rollcall', version: tool, rules } },
                invocations: [
                    {
                        executionSuccessful: record.verdict !== 'incomplete',
                        toolExecutionNotifications: notifications(record),
                    },
                ],
                results: findings.map(result),
                properties: { verdict: record.verdict, head, panel },
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderSummary)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49997);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54231);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14031);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56900);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14512);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83303);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72691);
// The body of the review. What an author must know is in plain view, and the rest is folded.











const WHOLE = { body: 20_000, seat: 1000, items: 500, fewest: Infinity };
/** Tried in turn until one fits. */
const DETAILS = [
    WHOLE,
    { ...WHOLE, body: 3000, items: 50 },
    { ...WHOLE, body: 500, seat: 600, items: 30 },
    { ...WHOLE, body: 150, seat: 300, items: 20 },
    { body: 0, seat: 200, items: 10, fewest: 25 },
    { body: 0, seat: 0, items: 3, fewest: 0 },
];
/** A title in plain view is cut after so many words. Its comment or its fold has all of it. */
const LONG_TITLE = /^(?:\S{1,40}\s){22}|^[^]{300}/;
const MOST_PATHS = 30;
const AUTHORS_PAGE = 'docs/authors.md';
/** In the order shown, each with how many of its findings stand outside a fold. */
const SECTIONS = {
    blocking: { title: 'Blocking', open: 10 },
    overflow: { title: 'Blocking, past the limit of inline comments', open: 5 },
    unruled: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.unruled, open: 5 },
    standing: { title: 'Not blocking', open: 5 },
    'over-limit': { title: 'Past the limit of inline comments', open: 0 },
    'already-read': { title: 'On lines that were reviewed before', open: 0 },
    nit: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.nit, open: 0 },
    lead: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.lead, open: 0 },
    fixed: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.fixed, open: 0 },
    dismissed: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.dismissed, open: 0 },
    withdrawn: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.withdrawn, open: 0 },
    reject: { title: _groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx.reject, open: 0 },
};
function sectionOf(finding, { rules }) {
    const { refusal } = finding;
    if ((0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding, rules.failOn))
        return refusal === 'over-limit' ? 'overflow' : 'blocking';
    if ((0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBlock */ .ZH)(finding, rules.failOn))
        return 'unruled';
    const group = (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(finding);
    const aside = refusal === 'over-limit' || refusal === 'already-read';
    return group === 'standing' && aside ? refusal : group;
}
/** `hidden` is appended as it is, and counts towards `limit`. */
function renderSummary(record, { hidden = '', limit = _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.bodyCharacters } = {}) {
    const ending = hidden === '' ? '\n' : `\n\n${hidden}`;
    const room = limit - ending.length;
    // What a person wrote is the last to give way, and then what is in plain view.
    const weight = (finding) => finding.edited ? 2 : Math.sign(SECTIONS[sectionOf(finding, record)].open);
    const ranked = record.findings
        .filter(({ placement }) => placement !== 'withheld')
        .sort((a, b) => weight(b) - weight(a) || (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5)(a, b));
    for (const detail of DETAILS) {
        const items = itemsWithin(room, ranked, record, detail);
        const fewest = Math.min(ranked.length, detail.fewest);
        for (let kept = items.size; kept >= fewest; kept -= 1 + Math.floor(kept / 20)) {
            const text = write(record, ranked, new Map([...items].slice(0, kept)), detail);
            if (text.length <= room)
                return text + ending;
        }
    }
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(opening(record), pointer(record, ranked)) + ending;
}
/** It stops writing once the findings alone overflow. */
function itemsWithin(room, ranked, record, detail) {
    const items = new Map();
    for (const finding of ranked) {
        const item = findingItem(finding, record, finding.edited ? WHOLE : detail);
        if ((room -= item.length) < 0)
            break;
        items.set(finding, item);
    }
    return items;
}
function write(record, ranked, items, detail) {
    const sorted = (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(ranked.toSorted(_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5), (finding) => sectionOf(finding, record));
    const sections = (inView) => Object.entries(SECTIONS).map(([key, { title, open }]) => {
        const findings = sorted.get(key) ?? [];
        const written = findings.flatMap((finding) => items.get(finding) ?? []);
        return open > 0 === inView && section(title, findings.length, written, open);
    });
    const list = (title, texts) => {
        const written = texts.slice(0, detail.items).map((text) => `- ${(0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)(text, 1000)}`);
        return section(title, texts.length, written, 0);
    };
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(opening(record), ...sections(true), silentSection(record, detail), unreadSection(record, detail), ...sections(false), list("What's good", [...new Set(record.good.map(({ text }) => text))]), list('Notes', record.notes), rollCallFold(record, detail), detail !== WHOLE && pointer(record, ranked.slice(items.size)), footer(record));
}
function opening(record) {
    const verdict = [...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictSentences */ .qW)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .caveats */ .oW)(record)].map((it) => (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)(it, 2000));
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`## Rollcall: ${record.verdict}\n${(0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .changesSince */ .sR)(record), verdict.join(' '))}`, ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .warnings */ .AR)(record).map((text) => `> ${(0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)(text, 2000)}`), (0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .takesCommands */ .BQ)(record) && record.override === null && nextStep(record));
}
function nextStep(record) {
    const again = 'comment `/review` to run only what is missing.';
    if (record.verdict === 'incomplete') {
        return `**Next:** apply any remedy below, and ${again} To merge without it, a maintainer can comment \`/review override <reason>\`.`;
    }
    const silent = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_6__/* .silentSeats */ .Kd)(record).length > 0 && `You can ${again}`;
    const fix = record.verdict === 'fail' &&
        '**Next:** push a fix. If a finding is wrong, reply under it, or comment `/review dismiss <id> <reason>`.';
    return [fix, silent].filter(Boolean).join(' ');
}
/** `count` may be more than the items that there was room for. */
function section(title, count, items, open) {
    if (count === 0)
        return '';
    const label = `${title} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .numberText */ .$4)(count)})`;
    const rest = items.slice(open);
    if (count > items.length) {
        rest.push(`- and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .numberText */ .$4)(count - items.length)} more in the record`);
    }
    if (open === 0)
        return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(label, rest.join('\n'));
    const shown = items.slice(0, open);
    const more = (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .numberText */ .$4)(count - shown.length)} more`, rest.join('\n'));
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`### ${label}\n${shown.join('\n')}`, more);
}
function findingItem(finding, record, detail) {
    const thread = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .safeUrl */ .Pl)(finding.threadUrl);
    const folded = SECTIONS[sectionOf(finding, record)].open === 0;
    const marks = [
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .isNew */ .BS)(finding, record) && 'new',
        (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) && finding.tracking.gone === true && 'its code has changed',
        (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsRuling */ .DG)(finding, record.rules.failOn) && 'to be ruled on again',
        thread !== null && `[thread](${thread})`,
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownCode */ .D9)(finding.id),
    ];
    const line = [
        `- **${finding.severity}**`,
        // The lines of a fixed finding now hold other code.
        (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .placeLink */ .aE)(finding, finding.ruling === 'fixed' ? null : (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .permalink */ .eL)(finding, record)),
        finding.side === 'base' && '(removed code)',
        (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(finding, (folded ? null : LONG_TITLE.exec(finding.title)?.[0].length) ?? 500),
        `<sub>${marks.filter(Boolean).join(' · ')}</sub>`,
        folded && (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)((0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .decisionText */ .Gk)(finding), Math.max(detail.body, 200)),
    ]
        .filter(Boolean)
        .join(' ');
    const text = detail.body > 0 ? particulars(finding, record, detail, folded) : '';
    if (text === '')
        return line;
    return `${line}\n\n${(folded ? text : (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)('Details', text)).replace(/^(?=.)/gm, '  ')}\n`;
}
/** What the finding's line does not say, unless a comment says it or it no longer matters. */
function particulars(finding, record, { body }, folded) {
    const { title, suggestion, refusal, placement, edited, rulingReason } = finding;
    if (placement === 'inline')
        return '';
    const whole = edited !== undefined || (placement === 'summary' && !(0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .isSettled */ .Is)(finding));
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(whole && !folded && LONG_TITLE.test(title) && (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(finding, body), whole && (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyOf */ .EN)(finding, body), whole && suggestion && suggestion.length <= body
        ? `Suggested:\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownFence */ .p0)(suggestion.trimEnd())}`
        : '', (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .alsoSaidOf */ .ur)(finding, body), whole && body > 500 && (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceOf */ .X1)(finding, record), !folded && rulingReason !== '' && (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)((0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .decisionText */ .Gk)(finding), body), whole &&
        `<sub>${(0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)((0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .foundByText */ .Ns)(finding), 600)}${refusal ? ` · not inline: ${_words_js__WEBPACK_IMPORTED_MODULE_8__/* .REFUSAL_WORDS */ .l[refusal]}` : ''}</sub>`);
}
const pathCode = (path) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownCode */ .D9)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)(path, 300));
const pathList = (paths, { items }) => (0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(paths, Math.min(items, MOST_PATHS), pathCode);
/** Seats that failed alike, as all do without a key, share a line. */
function silentSection(record, detail) {
    const seats = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_6__/* .silentSeats */ .Kd)(record);
    const optional = record.rules.reviewers.filter(({ required }) => !required);
    const nameOf = ({ id, reviewer }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownCode */ .D9)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)(id, 80)) +
        (optional.some(({ name }) => name === reviewer) ? ' (optional)' : '');
    const whyOf = (seat) => {
        const [fallback, partial] = [(0,_seat_text_js__WEBPACK_IMPORTED_MODULE_7__/* .fallbackText */ .KO)(seat), (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_7__/* .partialText */ .Tj)(seat)];
        return [
            (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_7__/* .silenceText */ .Zf)(seat, detail.seat), 2000),
            fallback !== null && (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)(`It ${fallback}.`, 400),
            partial !== null && `It ${partial}, and not ${pathList(seat.unread, detail)}.`,
            (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_7__/* .remedyOf */ .SM)(seat),
        ]
            .filter(Boolean)
            .join(' ');
    };
    const lines = [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(seats, whyOf)].map(([why, same]) => `- ${same.map(nameOf).join(', ')} ${why}`);
    return seats.length === 0 ? '' : `### Could not answer (${seats.length})\n${lines.join('\n')}`;
}
function unreadSection(record, detail) {
    const unread = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadFiles */ .jH)(record);
    const large = new Set(record.absent.filter((it) => it.reason === 'too-large').map((it) => it.path));
    const lines = [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(unread, (path) => large.has(path))].map(([tooLarge, paths]) => `- ${pathList(paths, detail)}: ` +
        (tooLarge
            ? 'too large to show. Split the change, or `ignore` the file in the manifest.'
            : 'no seat answered. Apply the remedy above.'));
    const heading = `### Read by nobody (${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .numberText */ .$4)(unread.length)})`;
    return unread.length === 0 ? '' : [heading, ...lines].join('\n');
}
function rollCallFold(record, { items }) {
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_6__/* .rollCall */ .ut)(record).map(({ reviewer, optional, answered, seats, findings }) => {
        const name = (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .markdownCell */ .UZ)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)(reviewer, 80)) + (optional ? ' (optional)' : '');
        return `| ${name} | ${answered} of ${seats} | ${findings} |`;
    });
    const absent = (0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)((0,_roll_call_js__WEBPACK_IMPORTED_MODULE_6__/* .absentInOrder */ .rF)(record), items, ({ path, reason }) => `${pathCode(path)} (${_words_js__WEBPACK_IMPORTED_MODULE_8__/* .ABSENT_WORDS */ .K$[reason]})`);
    const facts = (0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .provenanceFacts */ .Z)(record).map((fact) => (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)(fact, 300));
    const text = (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(rows.length > 0 && ['| Reviewer | Answered | Findings |', '|---|---|---|', ...rows].join('\n'), ...(0,_roll_call_js__WEBPACK_IMPORTED_MODULE_6__/* .rollCallRemarks */ .XO)(record)
        .slice(0, items)
        .map((remark) => (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .shortLine */ .tl)(remark, 4000)), absent && `Not read: ${absent}.`, `<sub>${facts.join(' · ')}</sub>`);
    return (0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)('Roll call', text);
}
function pointer({ provenance }, leftOut) {
    const run = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .safeUrl */ .Pl)(provenance.runUrl);
    const where = `\`record.json\`${run === null ? '' : `, kept with [the run](${run})`}`;
    if (leftOut.length === 0)
        return `Shortened to fit. The full text is in ${where}.`;
    const count = (0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .countOf */ .pq)(leftOut.length, 'finding is', 'findings are');
    return `Shortened to fit: ${count} left out (${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .severityCounts */ .ur)(leftOut)}). The verdict counts all, and all are in ${where}.`;
}
function footer(record) {
    const { runUrl, toolUrl } = record.provenance;
    const run = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .safeUrl */ .Pl)(runUrl);
    const guide = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .safeUrl */ .Pl)(toolUrl === undefined ? null : `${toolUrl}/${AUTHORS_PAGE}`);
    const links = [
        (0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .takesCommands */ .BQ)(record) &&
            (guide
                ? `[What you can do](${guide})`
                : `Rollcall's \`${AUTHORS_PAGE}\` says what you can do`),
        run && `[Run](${run})`,
    ].filter(Boolean);
    return links.length === 0 ? '' : `<sub>${links.join(' · ')}</sub>`;
}


/***/ }),

/***/ 5247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ resumable),
/* harmony export */   UN: () => (/* binding */ save),
/* harmony export */   ZO: () => (/* binding */ makeOutFolder),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   ki: () => (/* binding */ recordJson),
/* harmony export */   lt: () => (/* binding */ RECORD_FILE),
/* harmony export */   mW: () => (/* binding */ gapIn),
/* harmony export */   ob: () => (/* binding */ SAVED_FILES),
/* harmony export */   z0: () => (/* binding */ DECISIONS_FILE)
/* harmony export */ });
/* unused harmony export parseRecord */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30662);
/* harmony import */ var _domain_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26403);
/* harmony import */ var _memory_migrations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18454);
/* harmony import */ var _report_html_assets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35601);
/* harmony import */ var _report_sarif_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10643);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36393);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57994);
/* harmony import */ var _system_exit_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18445);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(70017);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(74976);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(94573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(49997);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(38972);
















const RECORD_FILE = 'record.json';
const DECISIONS_FILE = 'decisions.json';
const recordJson = (record) => `${JSON.stringify(record, null, 2)}\n`;
/** The record first: whatever happens to the rest, they can be made from it. */
const RENDERERS = {
    [RECORD_FILE]: recordJson,
    'summary.md': (record) => (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .renderSummary */ .B)(record, {}),
    'findings.sarif': _report_sarif_js__WEBPACK_IMPORTED_MODULE_7__/* .renderSarif */ .W,
    'report.html': _report_html_assets_js__WEBPACK_IMPORTED_MODULE_6__/* .reportPage */ .Sw,
};
const SAVED_FILES = Object.keys(RENDERERS);
/** Writes the record and the reports beside it. Returns the record's path. */
async function save(folder, record) {
    for (const [name, render] of Object.entries(RENDERERS)) {
        await writeWhole(folder, name, render(record));
    }
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, RECORD_FILE);
}
async function makeOutFolder(folder) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder, { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)(folder, node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        return folder;
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .CouldNotRun */ .o(`Cannot write to ${folder}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .b)(cause)}. Choose another folder.`);
    }
}
/** A kill or a full disk leaves the file as it was, never half written. */
async function writeWhole(folder, name, text) {
    const partial = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `.${name}.${process.pid}.partial`);
    const withdraw = (0,_system_exit_js__WEBPACK_IMPORTED_MODULE_10__/* .atExit */ .s)(() => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(partial, { force: true });
    });
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(partial, text);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(partial, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    }
    catch (cause) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(partial, { force: true }).catch(() => undefined);
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .CouldNotRun */ .o(`Cannot write ${name} in ${folder}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .b)(cause)}. Free some space, or choose a folder that can be written.`, { cause });
    }
    finally {
        withdraw();
    }
}
async function readRecord(path) {
    try {
        const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path);
        if (!found.isFile())
            return { ok: false, problem: 'it is not a file' };
        if (found.size > _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.recordBytes) {
            return { ok: false, problem: `it is over ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.recordBytes / 1024 / 1024} MB` };
        }
        return parseRecord((0,_util_text_js__WEBPACK_IMPORTED_MODULE_14__/* .textOf */ .b6)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path)));
    }
    catch (error) {
        return { ok: false, problem: `it cannot be read (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .b)(error)})` };
    }
}
const DEEPEST_FOLDER = 4;
/** The records under a folder that this run may start from. Each refusal is logged with its cause. */
async function resumable(folder, run) {
    const note = (text) => {
        run.onProgress({ kind: 'note', text });
    };
    const paths = await recordsUnder(folder, DEEPEST_FOLDER);
    if (paths.length === 0)
        note(`There is no ${RECORD_FILE} under ${folder} to start from.`);
    const records = [];
    for (const path of paths) {
        const supplied = await run.range.supplied(path);
        const read = supplied === null ? await readRecord(path) : null;
        const problem = !read
            ? `the repository supplied it (${supplied ?? ''})`
            : read.ok
                ? objectionTo(read.value, run)
                : read.problem;
        if (read?.ok && problem === null)
            records.push(read.value);
        note(problem === null ? `Starting from ${path}.` : `${path} is not reused: ${problem}.`);
    }
    return records;
}
function objectionTo(record, { pull, change, manifest }) {
    const { provenance } = record;
    const { repository, pullRequest } = provenance;
    if (pull && pullRequest !== null) {
        if (repository?.toLowerCase() !== pull.github.repository.toLowerCase()) {
            return 'it is for other code, in another repository';
        }
        if (pullRequest !== pull.number)
            return `it is for other code (pull request ${pullRequest})`;
    }
    // A local branch has no marker, so there a record is also how a review goes on after an edit.
    const continues = !pull && record.files.some(({ path }) => change.file(path));
    if (provenance.changeHash !== change.hash && !continues) {
        return `it is for other code (head ${provenance.head.slice(0, 7)})`;
    }
    if (provenance.manifest.sha256 !== manifest.provenance.sha256 ||
        provenance.manifest.extends?.sha256 !== manifest.provenance.extends?.sha256) {
        return 'it was made under another manifest';
    }
    const [contradiction] = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_12__/* .contradictions */ .v)(record);
    return contradiction === undefined ? null : `it has been altered: ${contradiction}`;
}
const check = (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_11__/* .checker */ .w1)(_domain_record_js__WEBPACK_IMPORTED_MODULE_4__.RunRecord);
function parseRecord(text) {
    if ((0,_util_json_js__WEBPACK_IMPORTED_MODULE_15__/* .finalDepth */ .aG)(text) > _util_json_js__WEBPACK_IMPORTED_MODULE_15__/* .DEEPEST */ .FI)
        return { ok: false, problem: 'it is nested too deeply' };
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        return { ok: false, problem: 'it is not JSON, or is cut off' };
    }
    const version = typeof json === 'object' && json !== null && 'version' in json && json.version;
    if (typeof version === 'number' && version > 1) {
        return { ok: false, problem: `it has version ${version}, which needs a later Rollcall` };
    }
    return check((0,_memory_migrations_js__WEBPACK_IMPORTED_MODULE_5__/* .upgradeRecord */ .EY)(json));
}
async function recordsUnder(folder, depth) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true }).catch(() => []);
    const found = [];
    for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en'))) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name);
        if (entry.name === RECORD_FILE)
            found.push(path);
        else if (entry.isDirectory() && depth > 0 && !['.git', 'node_modules'].includes(entry.name)) {
            found.push(...(await recordsUnder(path, depth - 1)));
        }
    }
    return found;
}
/**
 * What a review lacks. Stricter than the verdict, which may be `fail` or `pass` with a seat
 * missing: what that seat would have found is unknown.
 */
function gapIn({ seats, findings, verdict, reasons }) {
    const silent = seats.filter(({ outcome }) => outcome === 'could-not-answer');
    if (silent.length > 0)
        return silent.map((seat) => `${seat.id} ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_8__/* .describeSeat */ .hM)(seat)}`).join('. ');
    if (findings.some(({ ruling }) => ruling === 'unruled'))
        return 'a finding was left unruled';
    return verdict === 'incomplete' ? reasons.join('; ') : null;
}


/***/ }),

/***/ 38972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   v: () => (/* binding */ contradictions)
/* harmony export */ });
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51228);

const count = (n, one, many) => `${n} ${n === 1 ? one : many}`;
/** A blocker comes before any gap: one silent reviewer must not hide what another has found. */
function decide(record) {
    const blockers = record.findings.filter((finding) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding, record.rules.failOn));
    const gaps = gapsOf(record);
    if (blockers.length > 0) {
        const standing = count(blockers.length, 'blocking finding stands', 'blocking findings stand');
        return { verdict: 'fail', reasons: [standing, ...gaps] };
    }
    return { verdict: gaps.length > 0 ? 'incomplete' : 'pass', reasons: gaps };
}
function gapsOf({ rules, seats, findings, absent, lostBlockers }) {
    const short = rules.reviewers.filter(({ name, required, quorum }) => {
        const own = seats.filter(({ reviewer }) => reviewer === name);
        const excused = own.length > 0 && own.every(({ outcome }) => outcome === 'not-applicable');
        return required && !excused && own.filter((s) => s.outcome === 'answered').length < quorum;
    });
    const owed = new Set();
    const read = new Set();
    for (const seat of seats) {
        const unread = new Set(seat.unread);
        for (const path of seat.files)
            (unread.has(path) ? owed : read).add(path);
    }
    // Only the quorum speaks for a file that no model was meant to read.
    for (const { path, reason } of absent)
        if (reason === 'ignored')
            owed.delete(path);
    const counted = [
        [
            findings.filter((finding) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBlock */ .ZH)(finding, rules.failOn)).length,
            'finding that would block is unruled',
            'findings that would block are unruled',
        ],
        [
            findings.filter((finding) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .awaitsRuling */ .DG)(finding, rules.failOn)).length,
            'ruling has to be made again on the new code',
            'rulings have to be made again on the new code',
        ],
        [
            absent.filter(({ reason }) => reason === 'too-large').length,
            'file was too large to show',
            'files were too large to show',
        ],
        [
            [...owed].filter((path) => !read.has(path)).length,
            'file was read by no reviewer',
            'files were read by no reviewer',
        ],
        [
            lostBlockers,
            'earlier blocking finding did not fit in the state marker',
            'earlier blocking findings did not fit in the state marker',
        ],
    ];
    return [
        ...short.map(({ name }) => `${name} did not reach its quorum`),
        ...counted.filter(([n]) => n > 0).map(([n, one, many]) => count(n, one, many)),
    ];
}
/** Every way in which a record contradicts itself. It shows consistency, not who wrote it. */
function contradictions(record) {
    const { seats, findings, rules } = record;
    const found = [];
    const { verdict, reasons } = decide(record);
    if (verdict !== record.verdict) {
        const why = reasons.length > 0 ? ` (${reasons.join('; ')})` : '';
        found.push(`it says ${record.verdict}, but its seats and findings give ${verdict}${why}`);
    }
    const kept = new Set(findings.flatMap((f) => f.sources.map((s) => `${s.seat} ${s.index}`)));
    const reviewers = new Set(rules.reviewers.map(({ name }) => name));
    for (const seat of seats) {
        for (let index = 0; index < seat.findings; index++) {
            if (kept.has(`${seat.id} ${index}`))
                continue;
            found.push(`finding ${index} of ${seat.id} is missing`);
            break;
        }
        if (seat.outcome === 'answered' && (seat.unread.length > 0 || seat.reason !== null)) {
            found.push(`${seat.id} is marked as answered, but has a reason or unread files`);
        }
        if (seat.outcome === 'not-applicable' && seat.files.length > 0) {
            found.push(`${seat.id} is marked as not applicable, but has files to answer for`);
        }
        if (seat.files.length > 0 && !reviewers.has(seat.reviewer)) {
            found.push(`${seat.id} belongs to no reviewer in the rules`);
        }
    }
    for (const { id, severity, sources, ruling, origin, carried } of findings) {
        const gravest = sources.reduce((a, b) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .graver */ .Gi)(a, b.severity), severity);
        // Only a validator lowers or refutes a finding, and only a model's.
        const judged = origin === 'model' && (rules.validator || carried);
        if (!judged && gravest !== severity)
            found.push(`${id} is milder than its source`);
        if (!judged && ruling !== 'admit' && !(carried && ruling === 'fixed')) {
            found.push(`${id} is ruled ${ruling}, though no validator could rule on it`);
        }
    }
    return found;
}


/***/ })

};
