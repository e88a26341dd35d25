export const id = 8161;
export const ids = [8161];
export const modules = {

/***/ 67440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   LH: () => (/* binding */ upgraded),
/* harmony export */   ff: () => (/* binding */ Edit),
/* harmony export */   m_: () => (/* binding */ Decisions),
/* harmony export */   oo: () => (/* binding */ undecided),
/* harmony export */   rc: () => (/* binding */ decided),
/* harmony export */   sE: () => (/* binding */ keepingOnly)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72691);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49997);






const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String();
/** Only the fields that a person changed. The title and the body are their Markdown. */
const Edit = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Partial(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ title: Text, body: Text, suggestion: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text), witness: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Null() }), { additionalProperties: false });
/** What a person made of a draft. It lies beside the record, which keeps the panel's own words. */
const Decisions = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Literal(2)),
    draft: Text,
    dropped: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Text),
    /** `lines` is the code that an edited suggestion replaces. */
    edits: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ id: Text, edit: Edit, lines: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(Text) })),
    /** Questions to a model. They are never posted. */
    answers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ id: Text, question: Text, answer: Text })),
    /** What the person has posted in findings' threads. */
    replies: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ id: Text, text: Text }))),
    /** The review's address, once it is there. */
    posted: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
});
const undecided = (draft, { findings }) => ({
    version: 2,
    draft,
    dropped: findings.filter(({ placement }) => placement === 'withheld').map(({ id }) => id),
    edits: [],
    answers: [],
    posted: null,
});
/**
 * An edit begins as the reviewer's words, escaped, so that it can be posted as it is. Before
 * version 2 it began unescaped, and may still hold a mention or an image of the reviewer's.
 */
function upgraded(saved, { findings }) {
    if (saved.version === 2)
        return saved;
    const edits = saved.edits.map(({ id, edit }) => {
        const given = findings.find((finding) => finding.id === id);
        const field = (key, escape) => {
            const harmless = given !== undefined && escape(given[key]) === given[key];
            return edit[key] === undefined || harmless ? {} : { [key]: escape(edit[key]) };
        };
        const escaped = { ...field('title', _report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownLine */ .iB), ...field('body', _report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownText */ .p7) };
        return { id, edit: { ...edit, ...escaped } };
    });
    return { ...saved, version: 2, edits };
}
/** A finding's own lines, as far as its excerpt holds them. */
const linesOf = ({ excerpt, startLine, endLine }) => excerpt
    .filter(({ line }) => line >= (startLine ?? 0) && line <= (endLine ?? 0))
    .map(({ text }) => text)
    .join('\n');
/** The findings in a person's words, with the dropped ones withheld. Nothing else is touched. */
function decided({ findings }, { dropped, edits }) {
    const gone = new Set(dropped);
    const editOf = new Map(edits.map((entry) => [entry.id, entry]));
    return findings.map((given) => {
        const entry = editOf.get(given.id);
        const finding = { ...given, ...entry?.edit, ...(entry && { edited: Object.keys(entry.edit) }) };
        if (entry?.edit.witness === null)
            finding.evidence = [];
        // One click would put it in place of other code than it was written for.
        if (entry?.edit.suggestion && (entry.lines ?? linesOf(given)) !== linesOf(given)) {
            finding.suggestion = null;
        }
        if (gone.has(given.id)) {
            return { ...finding, placement: 'withheld', refusal: null, anchor: null };
        }
        return given.placement === 'withheld' ? { ...finding, placement: 'summary' } : finding;
    });
}
function keepingOnly(ids, record, from) {
    const known = new Set(record.findings.map(({ id }) => id));
    const unknown = ids.filter((id) => !known.has(id));
    if (unknown.length > 0) {
        const named = (0,_report_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(unknown, 10, (id) => `"${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(id, 40)}"`);
        const choices = known.size === 0 ? 'It has none' : `It has ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...known], 30, String)}`;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o(`This draft has no finding ${named}. ${choices}. Nothing was posted.`);
    }
    const kept = new Set(ids);
    return { ...from, dropped: [...known].filter((id) => !kept.has(id)) };
}


/***/ }),

/***/ 28155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ addresseeOf),
/* harmony export */   cO: () => (/* binding */ tagOf),
/* harmony export */   dZ: () => (/* binding */ saveDecisions),
/* harmony export */   kF: () => (/* binding */ readDraft)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _pull_tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28002);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72691);
/* harmony import */ var _run_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5247);
/* harmony import */ var _run_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38972);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95138);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49997);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67440);











const check = (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .checker */ .w1)(_decisions_js__WEBPACK_IMPORTED_MODULE_8__/* .Decisions */ .m_);
const tagOf = ({ id }) => (0,_pull_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .draftTag */ .qY)(id);
async function readDraft(folder) {
    const read = await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .readRecord */ .aE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORD_FILE */ .lt));
    if (!read.ok) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .CouldNotRun */ .o(`${folder} holds no usable ${_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORD_FILE */ .lt}: ${read.problem}. Make a draft with "rollcall review --pr N --out DIR".`);
    }
    const record = read.value;
    const { repository, pullRequest, head, diffSha256, startedAt } = record.provenance;
    const id = (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(repository ?? '', String(pullRequest), head, diffSha256, startedAt);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .DECISIONS_FILE */ .z0);
    const saved = await readDecisions(path);
    if (saved?.ok === false) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .CouldNotRun */ .o(`Cannot use ${path}: ${saved.problem}. Mend it, or delete it to start from the whole draft.`);
    }
    if (!saved)
        return { folder, id, record, decisions: (0,_decisions_js__WEBPACK_IMPORTED_MODULE_8__/* .undecided */ .oo)(id, record), notes: [] };
    const decisions = (0,_decisions_js__WEBPACK_IMPORTED_MODULE_8__/* .upgraded */ .LH)(saved.value, record);
    if (decisions.draft === id)
        return { folder, id, record, decisions, notes: [] };
    // An id follows from a claim and its code. Decisions on ids that are absent stay in the file,
    // since a finding that an outage kept out of this review may be in the next.
    const carried = { ...decisions, draft: id, posted: null };
    return { folder, id, record, decisions: carried, notes: carriedOver(carried, record) };
}
function carriedOver({ dropped, edits }, { findings }) {
    const touched = new Set([...dropped, ...edits.map(({ id }) => id)]);
    const remain = findings.filter(({ id }) => touched.has(id)).length;
    const all = (0,_report_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(touched.size, 'finding');
    return touched.size === 0
        ? []
        : [
            `You dropped or edited ${all} of an earlier review in this folder. That carries over to the ${remain} that this one has too.`,
        ];
}
async function readDecisions(path) {
    try {
        return check(JSON.parse((0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path))));
    }
    catch (error) {
        const missing = error.code === 'ENOENT';
        return missing ? null : { ok: false, problem: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .b)(error) };
    }
}
const saveDecisions = (folder, decisions) => (0,_run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)(folder, _run_records_js__WEBPACK_IMPORTED_MODULE_4__/* .DECISIONS_FILE */ .z0, `${JSON.stringify(decisions, null, 2)}\n`);
/** The pull request that a draft is for, or why it can be posted to none. */
function addresseeOf({ record }) {
    const { repository, pullRequest, shard } = record.provenance;
    const refuse = (problem) => ({ ok: false, problem });
    if (repository === null || pullRequest === null) {
        return refuse('This review read local code, not a pull request, so there is nowhere to post it. For one that can be posted, run `rollcall review --pr N --out DIR`.');
    }
    if (shard !== null) {
        return refuse(`This is only shard ${shard} of a review. Post the record that joins them all.`);
    }
    const [contradiction] = (0,_run_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .contradictions */ .v)(record);
    return contradiction === undefined
        ? { ok: true, value: { repository, number: pullRequest } }
        : refuse(`This record has been altered (${contradiction}). Run the review again.`);
}


/***/ }),

/***/ 28161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t5: () => (/* binding */ lookAt),
  mV: () => (/* binding */ postDraft),
  nX: () => (/* binding */ replyOnDraft)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/pull/post.ts
var pull_post = __webpack_require__(5157);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/run/records.ts
var records = __webpack_require__(5247);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/draft/folder.ts
var draft_folder = __webpack_require__(28155);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(36714);
// EXTERNAL MODULE: ./src/draft/preview.ts
var draft_preview = __webpack_require__(26143);
// EXTERNAL MODULE: ./src/change/checkout.ts
var change_checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/memory/marker.ts
var memory_marker = __webpack_require__(61);
// EXTERNAL MODULE: ./src/pull/tags.ts
var tags = __webpack_require__(28002);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/run/local.ts + 1 modules
var local = __webpack_require__(27556);
// EXTERNAL MODULE: ./src/run/open.ts + 1 modules
var run_open = __webpack_require__(16545);
// EXTERNAL MODULE: ./src/draft/decisions.ts
var draft_decisions = __webpack_require__(67440);
// EXTERNAL MODULE: ./src/findings/code.ts
var findings_code = __webpack_require__(677);
// EXTERNAL MODULE: ./src/findings/view.ts
var view = __webpack_require__(43993);
// EXTERNAL MODULE: ./src/memory/follow.ts
var follow = __webpack_require__(55738);
// EXTERNAL MODULE: ./src/memory/owed.ts
var owed = __webpack_require__(57628);
;// CONCATENATED MODULE: ./src/draft/reanchor.ts





/** Fetches the change as it is now, and traces each finding's own lines into it. */
async function reanchor(record, source, lent) {
    const { range } = await (0,run_open/* fetchPull */.ey)(source, lent);
    const ignored = new Set(record.absent.filter((a) => a.reason === 'ignored').map((a) => a.path));
    const isIgnored = (path) => ignored.has(path);
    const change = new view/* ChangeView */.es(await range.files(isIgnored), range.trees);
    const revisions = new owed/* Revisions */.hc((0,owed/* revisionName */.pd)(await range.revision()), range, change, isIgnored);
    const { head, mergeBase } = record.provenance;
    const since = await revisions.since((0,owed/* revisionName */.pd)({ head, mergeBase, uncommitted: null }));
    const findings = new Map();
    for (const finding of record.findings.filter(findings_code/* spanOf */.ee)) {
        findings.set(finding.id, await whereIs(finding, change, since));
    }
    return { head: range.head, mergeBase: range.mergeBase, baseAhead: range.baseAhead, findings };
}
/** A comment never lands on a copy of its code that was there all along. */
async function whereIs(finding, change, since) {
    const { side, tracking, suggestion } = finding;
    const { quote, fingerprint } = tracking;
    if (quote === 'not-found' || quote === 'ambiguous')
        return 'quote-not-found';
    if (!(0,follow/* isTiedToCode */.p5)(finding) || fingerprint === null)
        return 'head-moved';
    const path = await (0,follow/* pathNow */.UM)(finding, change, since);
    const code = await change.code(side, path);
    const copies = code?.find(fingerprint) ?? [];
    if (!code || copies.length === 0)
        return 'quote-not-found';
    const only = (fits) => {
        const [one, another] = copies.filter(fits);
        return another ? undefined : one;
    };
    const surroundings = (lines) => lines.map(({ text }) => text).join('\n');
    let place;
    if (side === 'head' && since) {
        const added = since.lines.changedLines('head', path);
        place = (await (0,follow/* sameLines */.mH)(finding, path, change, since)) ?? only((span) => (0,findings_code/* touches */.yI)(span, added));
        if (!place)
            return 'quote-not-found';
    }
    else {
        // With no earlier tree to trace it through, only the same neighbours tell it from a copy.
        const changed = change.changedLines(side, path);
        place = only((span) => side === 'head' || (0,findings_code/* touches */.yI)(span, changed));
        const around = place ? await change.excerpt(side, path, place) : [];
        if (!place || surroundings(around) !== surroundings(finding.excerpt))
            return 'head-moved';
    }
    const { startLine, endLine } = place;
    const was = finding.excerpt.filter(({ line }) => line >= (finding.startLine ?? 0) && line <= (finding.endLine ?? 0));
    const intact = surroundings(was) === code.textOf(place).replaceAll('\r', '') &&
        (tracking.byHand ?? code.isPlain(place));
    return { path, startLine, endLine, suggestion: intact ? suggestion : null };
}

;// CONCATENATED MODULE: ./src/draft/pull-now.ts











const MOST_READINGS = 3;
function connected(draft, shell, use) {
    return (0,run_open/* withWorkspace */.A2)({ ...shell, masker: (0,mask.maskerFor)(shell.env), outside: run_open/* OUTSIDE */.ov }, async (host) => {
        const addressee = (0,draft_folder/* addresseeOf */.Ep)(draft);
        if (!addressee.ok)
            throw new errors/* CouldNotRun */.o(addressee.problem);
        const github = await (0,local/* connectLocal */.q2)(shell.cwd, { ...addressee.value, serverUrl: null }, host);
        // A file must not choose where a token goes, so the record's host is checked and never used.
        const { serverUrl } = draft.record.provenance;
        if (serverUrl !== github.serverUrl) {
            throw new errors/* CouldNotRun */.o(`This draft is for ${serverUrl ?? 'another host'}, not ${github.serverUrl}. If you trust that host with your token, set GITHUB_SERVER_URL to it.`);
        }
        return use({ github, number: addressee.value.number, cwd: shell.cwd, host });
    });
}
/** Reads the pull request and writes nothing. `earlier` spares a second fetch of the same commits. */
async function stateOf(draft, connection, earlier) {
    const { github, number } = connection;
    const { posted } = draft.decisions;
    if (posted !== null)
        return { kind: 'already-there', url: posted };
    const reviews = await github.summaries(number);
    const vouched = (0,pull_post/* voucher */.T9)(github);
    for (const review of reviews) {
        const same = review.body.includes((0,draft_folder/* tagOf */.cO)(draft)) || (0,tags/* isSummaryOf */.Cj)(review.body, draft.record);
        const isOwn = async () => (await github.ownReviews(number)).some(({ id }) => id === review.id);
        if (same && ((await vouched(review)) || (await isOwn())))
            return { kind: 'already-there', url: review.url };
    }
    const dismissals = recordedDismissals(reviews);
    let pull = await github.pull(number);
    for (let reading = 0; reading < MOST_READINGS; reading++) {
        if (!pull.open) {
            throw new errors/* CouldNotRun */.o(`Pull request #${number} is closed. Reopen it to post this review.`);
        }
        const current = await pullAt(pull, draft, connection, earlier);
        // GitHub's list of files names no commit.
        const after = await github.pull(number);
        if (after.head === pull.head && after.baseRef === pull.baseRef)
            return { kind: 'open', current: { ...current, dismissals } };
        pull = after;
    }
    throw new errors/* CouldNotRun */.o(`Pull request #${number} keeps changing. Try again when it is at rest.`);
}
/** Those that the action has accepted: it knows the manifest, which says who may dismiss. */
function recordedDismissals(reviews) {
    const marker = reviews
        .filter(({ bot }) => bot)
        .map(({ body }) => (0,memory_marker/* readMarker */.t7)(body))
        .findLast(({ ok }) => ok);
    const findings = marker?.ok ? marker.value.findings : [];
    return new Map(findings.flatMap(({ id, dismissed }) => (dismissed ? [[id, dismissed]] : [])));
}
async function pullAt(pull, { record, decisions }, { github, cwd, host }, earlier) {
    const read = record.provenance;
    // The pull request's own `baseSha` lags behind the branch, so the branch is compared by name.
    const [compared, threads] = await Promise.all([
        github.compare(pull.baseRef, pull.head),
        github.threads(pull.number),
    ]);
    const isCurrent = ({ head, mergeBase }) => head === pull.head && mergeBase === compared?.mergeBase;
    const fetched = async () => {
        const checkout = await (0,change_checkout/* rootOf */.I5)(cwd, host.env);
        return reanchor(record, { github, pull, head: pull.head, checkout }, host);
    };
    const known = earlier?.reanchored && isCurrent(earlier.reanchored) ? earlier.reanchored : null;
    const found = isCurrent(read) ? null : (known ?? (await fetched()));
    const { mergeBase, baseAhead } = compared ?? found ?? read;
    const whole = { ...record, findings: (0,draft_decisions/* decided */.rc)(record, { ...decisions, dropped: [] }) };
    return {
        pull,
        surface: {
            hunksOf: await (0,pull_post/* githubHunks */.$o)(github, pull, whole),
            threads: await (0,pull_post/* threadUrls */.xB)(threads, pull, github),
        },
        baseMoved: pull.baseRef !== read.baseRef ||
            mergeBase !== read.mergeBase ||
            (baseAhead !== null && read.baseAhead !== null && baseAhead !== read.baseAhead),
        reanchored: pull.head === read.head && mergeBase === read.mergeBase ? null : found,
    };
}

;// CONCATENATED MODULE: ./src/draft/post.ts










const lookAt = (draft, shell, earlier) => connected(draft, shell, (connection) => stateOf(draft, connection, earlier));
/** Looks again, and sends the review only if it is still, to the byte, the one that was sealed. */
function postDraft(draft, { seal, earlier, event = 'COMMENT', }, shell) {
    const post = async (connection) => {
        const state = await stateOf(draft, connection, earlier);
        if (state.kind !== 'open')
            return state;
        const { current } = state;
        const preview = (0,draft_preview/* previewOf */.oW)(draft, current);
        if (preview.seal !== seal)
            return state;
        if (event === 'APPROVE' && preview.record.supersededBy !== null) {
            throw new errors/* CouldNotRun */.o('That would approve commits that this draft did not read. Review again.');
        }
        const { record, review } = await (0,pull_post/* send */.tN)(connection.github, connection.number, preview.record, {
            reviewOf: (placed) => ({ ...(0,draft_preview/* reviewOf */.QR)(placed, draft, current), event }),
            remedy: 'The draft is as it was; try again.',
        });
        const refused = inlineCount(preview.record) - inlineCount(record);
        const notes = [
            refused > 0 &&
                `GitHub did not take ${(0,words/* countOf */.pq)(refused, 'inline comment')}, so the summary lists ${refused === 1 ? 'it' : 'them'} instead.`,
            await saveBack(draft, record, review.url),
        ];
        return { kind: 'posted', url: review.url, notes: notes.filter((note) => note !== false) };
    };
    // Two commands that post one folder at once would each find that the review is not there yet.
    const busy = 'Another command is posting this draft. Try again in ten seconds.';
    return connected(draft, shell, (connection) => (0,lock/* whileLocked */.a)((0,external_node_path_.join)(draft.folder, '.posting'), busy, () => post(connection)));
}
const replyOnDraft = (draft, { threadUrl }, text, shell) => connected(draft, shell, async ({ github, number }) => {
    const thread = (await github.threads(number)).find(({ url }) => url === threadUrl);
    if (!thread)
        throw new errors/* CouldNotRun */.o('This finding has no thread on GitHub any more.');
    await github.reply(number, (0,report_escape/* defused */.t0)(text), thread.id);
});
const inlineCount = ({ findings }) => findings.filter(({ placement }) => placement === 'inline').length;
/** The review is out, so a folder that cannot be written is a note and no failure. */
async function saveBack(draft, sent, url) {
    const { folder, record, decisions } = draft;
    const findings = (0,draft_preview/* withPlacements */.tU)(record.findings, sent.findings);
    try {
        await (0,draft_folder/* saveDecisions */.dZ)(folder, { ...decisions, posted: url });
        await (0,records/* save */.UN)(folder, { ...record, findings, supersededBy: sent.supersededBy });
        return false;
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        return `The folder was not brought up to date. ${(0,errors/* messageOf */.b)(error)}`;
    }
}


/***/ }),

/***/ 26143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   Ny: () => (/* binding */ placedRecord),
/* harmony export */   QR: () => (/* binding */ reviewOf),
/* harmony export */   cz: () => (/* binding */ movesOf),
/* harmony export */   oW: () => (/* binding */ previewOf),
/* harmony export */   tU: () => (/* binding */ withPlacements)
/* harmony export */ });
/* harmony import */ var _pull_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5157);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57994);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72691);
/* harmony import */ var _run_finalise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55434);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95138);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67440);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28155);








function previewOf(draft, current) {
    const record = placedRecord(draft, current);
    const review = reviewOf(record, draft, current);
    const isUnsent = ({ id, edited, placement }) => edited !== undefined && placement === 'summary' && !review.body.includes(`\`${id}\``);
    if (record.findings.some(isUnsent)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o('Your edits do not all fit in one review. Shorten or drop some of them.');
    }
    return { record, review, seal: (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(JSON.stringify(review)) };
}
/**
 * The draft as a person left it, placed on the pull request as it is now. A finding keeps the lines
 * of the commit that was read, so its permalink stays true; only its anchor is on the new head.
 */
function placedRecord({ record, decisions }, current) {
    const { pull, surface, reanchored, dismissals } = current;
    const draft = {
        ...record,
        findings: (0,_decisions_js__WEBPACK_IMPORTED_MODULE_5__/* .decided */ .rc)(record, decisions),
        postedByHand: true,
        supersededBy: pull.head === record.provenance.head ? null : pull.head,
        notes: [...record.notes, ...movesOf(record, current)],
    };
    const moved = { ...surface, moved: reanchored?.findings };
    // The record was masked when it was made, and a person's edits as they were typed.
    return (0,_run_finalise_js__WEBPACK_IMPORTED_MODULE_3__/* .finalise */ .w0)(draft, { dismissals, surface: moved, mask: (text) => text });
}
/** The same findings, in the same words, where `placed` has them. */
function withPlacements(findings, placed) {
    const byId = new Map(placed.map((finding) => [finding.id, finding]));
    return findings.map((finding) => {
        const { placement, refusal, anchor, threadUrl } = byId.get(finding.id) ?? finding;
        return { ...finding, placement, refusal, anchor, threadUrl };
    });
}
/** What has moved, beyond the report's own warning about the head. */
function movesOf({ provenance }, current) {
    const { pull, baseMoved, reanchored } = current;
    // No count or commit of the base is named: on a busy branch no preview would ever hold.
    const base = pull.baseRef === provenance.baseRef
        ? `The base, \`${pull.baseRef}\`, has moved since the panel read this change.`
        : `The base has changed to \`${pull.baseRef}\` since the panel read this change.`;
    return [
        baseMoved && base,
        reanchored !== null &&
            `Findings were anchored again on \`${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(pull.head)}\`, by the code that they quote. Links lead to the code that was read.`,
    ].filter((text) => text !== false);
}
function reviewOf(record, draft, { pull, reanchored }) {
    const tag = (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .tagOf */ .cO)(draft);
    const renamed = record.findings.map((finding) => {
        const now = reanchored?.findings.get(finding.id);
        return typeof now === 'object' ? { ...finding, path: now.path } : finding;
    });
    return {
        commit: pull.head,
        body: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderSummary */ .B)(record, { hidden: tag }),
        comments: (0,_pull_post_js__WEBPACK_IMPORTED_MODULE_0__/* .inlineComments */ .Uw)({ ...record, findings: renamed }),
        tag,
    };
}
/** "the summary and 2 inline comments", or "the summary alone". */
function contentsOf({ findings }) {
    const inline = findings.filter(({ placement }) => placement === 'inline').length;
    return inline === 0
        ? 'the summary alone'
        : `the summary and ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(inline, 'inline comment')}`;
}


/***/ }),

/***/ 36714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ whileLocked)
/* harmony export */ });
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);


/** Keeps two commands from the same work. A killed command's lock lapses after ten seconds. */
async function whileLocked(path, busy, work) {
    // Work that has begun must not be cut short because its lock went stale.
    const options = { lockfilePath: path, realpath: false, onCompromised: () => undefined };
    const release = await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_0__.lock)(path, options).catch((error) => {
        // A draft in a folder that cannot be written may still be posted.
        if (error.code !== 'ELOCKED')
            return null;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(busy);
    });
    try {
        return await work();
    }
    finally {
        await release?.().catch(() => undefined);
    }
}


/***/ })

};
