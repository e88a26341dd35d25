export const id = 7306;
export const ids = [7306];
export const modules = {

/***/ 36217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;
/** Null for a comment that is no command. The command opens the comment, in any letter case. */
function parseCommand(comment) {
    const text = comment.trim();
    if (!/^\/review(\s|$)/i.test(text))
        return null;
    const afterName = text.slice('/review'.length);
    // A panel or a SHA is on the first line; whatever follows is conversation.
    const words = (afterName.split(/[\r\n]/, 1)[0] ?? '').split(/\s+/).filter(Boolean);
    const [verb = '', id = ''] = words.map((word) => word.toLowerCase().replaceAll('`', ''));
    const after = (count) => afterName.trim().split(/\s+/).slice(count).join(' ');
    const help = (problem) => ({ kind: 'help', problem });
    if (verb === 'help')
        return help(null);
    if (verb === 'override') {
        const reason = reasonOf(after(1));
        return reason ? { kind: 'override', reason } : help('An override needs a reason.');
    }
    if (verb !== 'dismiss' && verb !== 'ask')
        return parseReview(words);
    if (!/^[0-9a-f]{8}$/.test(id))
        return help('That names no finding: an id is 8 hex digits.');
    if (verb === 'ask') {
        const question = after(2).slice(0, LONGEST_QUESTION);
        return question ? { kind: 'ask', id, question } : help('The question is missing.');
    }
    const reason = reasonOf(after(2));
    return reason ? { kind: 'dismiss', id, reason } : help('A dismissal needs a reason.');
}
// The placeholder comes along when the command is pasted from a review.
const reasonOf = (text) => (text === '<reason>' ? '' : text.slice(0, LONGEST_REASON));
function parseReview(words) {
    const isSha = (word) => /^[0-9a-f]{7,64}$/i.test(word);
    const isFull = (word) => word.toLowerCase() === 'full';
    const shas = words.filter(isSha);
    const panels = words.filter((word) => !isSha(word) && !isFull(word));
    if (shas.length > 1 || panels.length > 1) {
        return { kind: 'help', problem: 'A review takes at most a panel and a commit.' };
    }
    const sha = shas[0]?.toLowerCase() ?? null;
    return { kind: 'review', panel: panels[0] ?? null, sha, full: words.some(isFull) };
}


/***/ }),

/***/ 98049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ parsePullReference),
/* harmony export */   j: () => (/* binding */ assertOpen)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
function parsePullReference(text) {
    const trimmed = text.trim();
    const bare = /^#?(\d{1,9})$/.exec(trimmed);
    const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
    const number = Number(bare?.[1] ?? address?.[3]);
    const [, serverUrl = '', repository = ''] = address ?? [];
    if (number > 0)
        return { number, named: address && { repository, serverUrl } };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(`"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`);
}
function assertOpen({ number, open }) {
    if (open)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
}


/***/ }),

/***/ 89365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ barred),
/* harmony export */   j: () => (/* binding */ atLeast)
/* harmony export */ });
const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
const atLeast = (role, needed) => ROLES.indexOf(role) >= ROLES.indexOf(needed);
/** Why a person may not dismiss or override, or null if they may. */
function barred(person, author, overrides) {
    if (!atLeast(person.role, overrides.role))
        return `that takes the ${overrides.role} role`;
    const isAuthor = person.login.toLowerCase() === author.toLowerCase();
    return isAuthor && !overrides.allowAuthor
        ? "the manifest leaves that to someone other than the pull request's author"
        : null;
}


/***/ }),

/***/ 53817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ff: () => (/* binding */ Edit),
/* harmony export */   m_: () => (/* binding */ Decisions),
/* harmony export */   oo: () => (/* binding */ undecided),
/* harmony export */   rc: () => (/* binding */ decided),
/* harmony export */   sE: () => (/* binding */ keepingOnly)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);
/* harmony import */ var _report_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62050);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);





const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String();
/** Only the fields that a person changed. */
const Edit = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Partial(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ title: Text, body: Text, suggestion: (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Text), witness: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Null() }), { additionalProperties: false });
/** What a person made of a draft. It lies beside the record, which keeps the panel's own words. */
const Decisions = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    draft: Text,
    dropped: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Text),
    edits: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ id: Text, edit: Edit })),
    /** Questions to a model. They are never posted. */
    answers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ id: Text, question: Text, answer: Text })),
    /** The review's address, once it is there. */
    posted: (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Text),
});
const undecided = (draft, { findings }) => ({
    draft,
    dropped: findings.filter(({ placement }) => placement === 'withheld').map(({ id }) => id),
    edits: [],
    answers: [],
    posted: null,
});
/** The findings in a person's words, with the dropped ones withheld. Nothing else is touched. */
function decided({ findings }, { dropped, edits }) {
    const gone = new Set(dropped);
    const editOf = new Map(edits.map(({ id, edit }) => [id, edit]));
    return findings.map((given) => {
        const edit = editOf.get(given.id);
        const finding = { ...given, ...edit, ...(edit?.witness === null && { evidence: [] }) };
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
        const named = (0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unknown, 10, (id) => `"${(0,_report_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(id, 40)}"`);
        const choices = known.size === 0 ? 'It has none' : `It has ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...known], 30, String)}`;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`This draft has no finding ${named}. ${choices}. Nothing was posted.`);
    }
    const kept = new Set(ids);
    return { ...from, dropped: [...known].filter((id) => !kept.has(id)) };
}


/***/ }),

/***/ 49948:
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
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10241);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70114);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60109);
/* harmony import */ var _record_verify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80268);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68989);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53817);








const check = (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .checker */ .w1)(_decisions_js__WEBPACK_IMPORTED_MODULE_6__/* .Decisions */ .m_);
/** Marks the draft's review. It is no gate's summary, so no run takes its memory from it. */
const tagOf = ({ id }) => `<!-- rollcall:draft ${id} -->`;
async function readDraft(folder) {
    const read = await (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _save_js__WEBPACK_IMPORTED_MODULE_5__/* .RECORD_FILE */ .lt));
    if (!read.ok) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(`${folder} holds no usable ${_save_js__WEBPACK_IMPORTED_MODULE_5__/* .RECORD_FILE */ .lt}: ${read.problem}. Make a draft with "rollcall review --pr N --out DIR".`);
    }
    const record = read.value;
    const { repository, pullRequest, head, diffSha256, startedAt } = record.provenance;
    const id = (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(repository ?? '', String(pullRequest), head, diffSha256, startedAt);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _save_js__WEBPACK_IMPORTED_MODULE_5__/* .DECISIONS_FILE */ .z0);
    const saved = await readDecisions(path);
    if (saved?.ok === false) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(`Cannot use ${path}: ${saved.problem}. Mend it, or delete it to start from the whole draft.`);
    }
    if (saved?.value.draft === id)
        return { folder, id, record, decisions: saved.value, notes: [] };
    const notes = saved
        ? [`The ${_save_js__WEBPACK_IMPORTED_MODULE_5__/* .DECISIONS_FILE */ .z0} in this folder is about an earlier review, and is not applied.`]
        : [];
    return { folder, id, record, decisions: (0,_decisions_js__WEBPACK_IMPORTED_MODULE_6__/* .undecided */ .oo)(id, record), notes };
}
async function readDecisions(path) {
    try {
        return check(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8')));
    }
    catch (error) {
        const missing = error.code === 'ENOENT';
        return missing ? null : { ok: false, problem: (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error) };
    }
}
const saveDecisions = (folder, decisions) => (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWhole */ .f8)(folder, _save_js__WEBPACK_IMPORTED_MODULE_5__/* .DECISIONS_FILE */ .z0, `${JSON.stringify(decisions, null, 2)}\n`);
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
    const [contradiction] = (0,_record_verify_js__WEBPACK_IMPORTED_MODULE_4__.contradictions)(record);
    return contradiction === undefined
        ? { ok: true, value: { repository, number: pullRequest } }
        : refuse(`This record has been altered (${contradiction}). Run the review again.`);
}


/***/ }),

/***/ 23702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ lookAt),
  m: () => (/* binding */ postDraft)
});

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/pipeline/save.ts
var save = __webpack_require__(68989);
// EXTERNAL MODULE: ./src/pipeline/send.ts
var send = __webpack_require__(22194);
// EXTERNAL MODULE: ./src/pipeline/draft/folder.ts
var draft_folder = __webpack_require__(49948);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
;// CONCATENATED MODULE: ./src/pipeline/draft/lock.ts




/** Two commands that post one folder at once would each find that the review is not there yet. */
async function whileLocked(folder, work) {
    const path = (0,external_node_path_.join)(folder, '.posting');
    if (isAbandoned(path))
        (0,external_node_fs_.rmSync)(path, { force: true });
    if (!take(path)) {
        throw new errors/* CouldNotRun */.o(`Another command is posting this draft. Wait for it, or delete ${path} if there is none.`);
    }
    const release = () => {
        try {
            (0,external_node_fs_.rmSync)(path, { force: true });
        }
        catch {
            // The folder cannot be written, so it never held a lock.
        }
    };
    const withdraw = (0,exit.atExit)(release);
    try {
        return await work();
    }
    finally {
        release();
        withdraw();
    }
}
function take(path) {
    try {
        (0,external_node_fs_.writeFileSync)(path, String(process.pid), { flag: 'wx' });
        return true;
    }
    catch (error) {
        // A draft in a folder that cannot be written may still be posted.
        return error.code !== 'EEXIST';
    }
}
function isAbandoned(path) {
    try {
        process.kill(Number((0,external_node_fs_.readFileSync)(path, 'utf8')), 0);
        return false;
    }
    catch (error) {
        return error.code === 'ESRCH';
    }
}

// EXTERNAL MODULE: ./src/pipeline/draft/preview.ts
var draft_preview = __webpack_require__(57350);
// EXTERNAL MODULE: ./src/change/checkout.ts
var change_checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/record/marker.ts + 2 modules
var record_marker = __webpack_require__(66238);
// EXTERNAL MODULE: ./src/pipeline/connect.ts
var connect = __webpack_require__(96788);
// EXTERNAL MODULE: ./src/pipeline/conversation.ts
var conversation = __webpack_require__(12155);
// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/pipeline/surface.ts
var surface = __webpack_require__(86177);
// EXTERNAL MODULE: ./src/pipeline/draft/decisions.ts
var draft_decisions = __webpack_require__(53817);
// EXTERNAL MODULE: ./src/findings/code.ts
var code = __webpack_require__(677);
// EXTERNAL MODULE: ./src/findings/follow.ts
var follow = __webpack_require__(85729);
// EXTERNAL MODULE: ./src/findings/view.ts
var findings_view = __webpack_require__(43993);
// EXTERNAL MODULE: ./src/pipeline/manifest.ts + 1 modules
var pipeline_manifest = __webpack_require__(13358);
// EXTERNAL MODULE: ./src/pipeline/pull-request.ts + 1 modules
var pull_request = __webpack_require__(57037);
;// CONCATENATED MODULE: ./src/pipeline/draft/reanchor.ts





/** Fetches the change as it is now, and looks for each finding's quoted code in it. */
async function reanchor(record, { github, pull, checkout }, host) {
    // No reviewer runs, so the base's manifest has no say, and a broken one cannot be in the way.
    const manifest = () => (0,pipeline_manifest/* manifestAt */.ZG)(pipeline_manifest/* DEFAULT_MANIFEST */.mj, '', () => Promise.resolve(null), null);
    const { range } = await (0,pull_request/* openPull */.Q)({ github, pull, head: pull.head, statusContext: 'rollcall', checkout, manifest }, host);
    const ignored = new Set(record.absent.filter((a) => a.reason === 'ignored').map((a) => a.path));
    const view = new findings_view/* ChangeView */.e(await range.files((path) => ignored.has(path)), range.trees);
    const findings = new Map();
    for (const finding of record.findings) {
        if ((0,code/* spanOf */.ee)(finding))
            findings.set(finding.id, await whereabouts(finding, view));
    }
    return { head: range.head, mergeBase: range.mergeBase, baseAhead: range.baseAhead, findings };
}
async function whereabouts(finding, view) {
    const { quote, fingerprint } = finding.tracking;
    if (quote === 'not-found' || quote === 'ambiguous')
        return { refusal: 'quote-not-found' };
    if (!(0,follow/* isTiedToCode */.p)(finding) || fingerprint === null)
        return { refusal: 'head-moved' };
    const now = await (0,follow/* follow */.e)(finding, view);
    if (now.tracking.gone)
        return { refusal: 'quote-not-found' };
    // Of several copies the nearest may be the wrong one; only the same neighbours settle that.
    const copies = (await view.code(now.side, now.path))?.find(fingerprint).length ?? 0;
    if (copies > 1 && textOf(now.excerpt) !== textOf(finding.excerpt)) {
        return { refusal: 'head-moved' };
    }
    const { path, startLine, endLine } = now;
    const before = ownText(finding);
    return {
        place: { path, startLine, endLine },
        intact: before !== null && before === ownText(now),
    };
}
const textOf = (lines) => lines.map(({ text }) => text).join('\n');
/** The finding's own lines; null if its excerpt does not hold them all. */
function ownText({ excerpt, startLine, endLine }) {
    const own = excerpt.filter(({ line }) => line >= (startLine ?? 0) && line <= (endLine ?? 0));
    return own.at(-1)?.line === endLine ? textOf(own) : null;
}

;// CONCATENATED MODULE: ./src/pipeline/draft/survey.ts










const MOST_READINGS = 3;
function visiting(draft, access, use) {
    return (0,host.withHost)(access, async (host) => {
        const addressee = (0,draft_folder/* addresseeOf */.Ep)(draft);
        if (!addressee.ok)
            throw new errors/* CouldNotRun */.o(addressee.problem);
        const github = await (0,connect/* connectLocal */.q)(access.cwd, { ...addressee.value, serverUrl: null }, host);
        // A file must not choose where a token goes, so the record's host is checked and never used.
        const { serverUrl } = draft.record.provenance;
        if (serverUrl !== github.serverUrl) {
            throw new errors/* CouldNotRun */.o(`This draft is for ${serverUrl ?? 'another host'}, not ${github.serverUrl}. If you trust that host with your token, set GITHUB_SERVER_URL to it.`);
        }
        return use({ github, number: addressee.value.number, cwd: access.cwd, host });
    });
}
/** Reads the pull request and writes nothing. `earlier` spares a second fetch of the same commits. */
async function standingOf(draft, visit, earlier) {
    const { github, number } = visit;
    const { posted } = draft.decisions;
    if (posted !== null)
        return { kind: 'already-there', url: posted };
    const reviews = await github.summaries(number);
    const vouched = (0,surface/* voucher */.T9)(github);
    for (const review of reviews) {
        const same = review.body.includes((0,draft_folder/* tagOf */.cO)(draft)) || (0,conversation/* isSummaryOf */.Cj)(review.body, draft.record);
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
        const survey = await surveyAt(pull, draft, visit, earlier);
        // GitHub's list of files names no commit.
        const after = await github.pull(number);
        if (after.head === pull.head && after.baseRef === pull.baseRef)
            return { kind: 'open', survey: { ...survey, dismissals } };
        pull = after;
    }
    throw new errors/* CouldNotRun */.o(`Pull request #${number} keeps changing. Try again when it is at rest.`);
}
/** Those that the action has accepted: it knows the manifest, which says who may dismiss. */
function recordedDismissals(reviews) {
    const marker = reviews
        .filter(({ bot }) => bot)
        .map(({ body }) => (0,record_marker.readMarker)(body))
        .findLast(({ ok }) => ok);
    const findings = marker?.ok ? marker.value.findings : [];
    return new Map(findings.flatMap(({ id, dismissed }) => (dismissed ? [[id, dismissed]] : [])));
}
async function surveyAt(pull, { record, decisions }, { github, cwd, host }, earlier) {
    const read = record.provenance;
    // The pull request's own `baseSha` lags behind the branch, so the branch is compared by name.
    const [compared, threads] = await Promise.all([
        github.compare(pull.baseRef, pull.head),
        github.threads(pull.number),
    ]);
    const isCurrent = ({ head, mergeBase }) => head === pull.head && mergeBase === compared?.mergeBase;
    const fetched = async () => {
        const checkout = await (0,change_checkout/* rootOf */.I5)(cwd, host.env);
        return reanchor(record, { github, pull, checkout }, host);
    };
    const known = earlier?.reanchored && isCurrent(earlier.reanchored) ? earlier.reanchored : null;
    const found = isCurrent(read) ? null : (known ?? (await fetched()));
    const { mergeBase, baseAhead } = compared ?? found ?? read;
    const whole = { ...record, findings: (0,draft_decisions/* decided */.rc)(record, { ...decisions, dropped: [] }) };
    return {
        pull,
        surface: {
            hunksOf: await (0,surface/* githubHunks */.$o)(github, pull, whole),
            threads: await (0,surface/* threadUrls */.xB)(threads, pull, github),
            refuseAll: null,
        },
        baseMoved: pull.baseRef !== read.baseRef ||
            mergeBase !== read.mergeBase ||
            (baseAhead !== null && read.baseAhead !== null && baseAhead !== read.baseAhead),
        reanchored: pull.head === read.head && mergeBase === read.mergeBase ? null : found,
    };
}

;// CONCATENATED MODULE: ./src/pipeline/draft/post.ts








const lookAt = (draft, access, earlier) => visiting(draft, access, (visit) => standingOf(draft, visit, earlier));
/** Looks again, and sends the review only if it is still, to the byte, the one that was sealed. */
function postDraft(draft, { seal, earlier }, access) {
    const post = async (visit) => {
        const standing = await standingOf(draft, visit, earlier);
        if (standing.kind !== 'open')
            return standing;
        const { survey } = standing;
        const preview = (0,draft_preview/* previewOf */.oW)(draft, survey);
        if (preview.seal !== seal)
            return standing;
        const { record, review } = await (0,send/* send */.t)(visit.github, visit.number, {
            record: preview.record,
            reviewOf: (placed) => (0,draft_preview/* reviewOf */.QR)(placed, draft, survey),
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
    return visiting(draft, access, (visit) => whileLocked(draft.folder, () => post(visit)));
}
const inlineCount = ({ findings }) => findings.filter(({ placement }) => placement === 'inline').length;
/** The review is out, so a folder that cannot be written is a note and no failure. */
async function saveBack(draft, sent, url) {
    const { folder, record, decisions } = draft;
    const findings = (0,draft_preview/* withPlacements */.tU)(record.findings, sent.findings);
    try {
        await (0,draft_folder/* saveDecisions */.dZ)(folder, { ...decisions, posted: url });
        await (0,save/* save */.UN)(folder, { ...record, findings, supersededBy: sent.supersededBy });
        return false;
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        return `The folder was not brought up to date. ${(0,errors/* messageOf */.b)(error)}`;
    }
}


/***/ }),

/***/ 57350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   Ny: () => (/* binding */ placedRecord),
/* harmony export */   QR: () => (/* binding */ reviewOf),
/* harmony export */   cz: () => (/* binding */ movesOf),
/* harmony export */   oW: () => (/* binding */ previewOf),
/* harmony export */   tU: () => (/* binding */ withPlacements)
/* harmony export */ });
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _findings_anchor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62181);
/* harmony import */ var _findings_dismissals_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93294);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33146);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72691);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86177);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53817);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49948);









function previewOf(draft, survey) {
    const record = placedRecord(draft, survey);
    const review = reviewOf(record, draft, survey);
    return { record, review, seal: (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(JSON.stringify(review)) };
}
/**
 * The draft as a person left it, placed on the pull request as it is now. A finding keeps the lines
 * of the commit that was read, so its permalink stays true; only its anchor is on the new head.
 */
function placedRecord({ record, decisions }, survey) {
    const { pull, surface, reanchored } = survey;
    const findings = (0,_findings_dismissals_js__WEBPACK_IMPORTED_MODULE_8__/* .applyDismissals */ .x)((0,_decisions_js__WEBPACK_IMPORTED_MODULE_6__/* .decided */ .rc)(record, decisions), survey.dismissals);
    const moved = findings.map((finding) => {
        const now = reanchored?.findings.get(finding.id);
        if (!now)
            return finding;
        if ('refusal' in now)
            return { ...finding, tracking: { ...finding.tracking, gone: true } };
        return { ...finding, ...now.place, suggestion: now.intact ? finding.suggestion : null };
    });
    const placed = withPlacements(findings, (0,_findings_anchor_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .i)(moved, surface)).map((finding) => {
        const now = reanchored?.findings.get(finding.id);
        const lost = now && 'refusal' in now && finding.placement === 'summary' && (0,_findings_anchor_js__WEBPACK_IMPORTED_MODULE_1__/* .wantsInline */ .n)(finding);
        return lost ? { ...finding, refusal: now.refusal } : finding;
    });
    return {
        ...record,
        ...(0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)({ ...record, findings }),
        findings: placed,
        postedByHand: true,
        supersededBy: pull.head === record.provenance.head ? null : pull.head,
        notes: [...record.notes, ...movesOf(record, survey)],
    };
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
function movesOf({ provenance }, survey) {
    const { pull, baseMoved, reanchored } = survey;
    // No count or commit of the base is named: on a busy branch no preview would ever hold.
    const base = pull.baseRef === provenance.baseRef
        ? `The base, \`${pull.baseRef}\`, has moved since the panel read this change.`
        : `The base has changed to \`${pull.baseRef}\` since the panel read this change.`;
    return [
        baseMoved && base,
        reanchored !== null &&
            `Findings were anchored again on \`${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(pull.head)}\`, by the code that they quote. Links lead to the code that was read.`,
    ].filter((text) => text !== false);
}
function reviewOf(record, draft, { pull, reanchored }) {
    const tag = (0,_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .tagOf */ .cO)(draft);
    const renamed = record.findings.map((finding) => {
        const now = reanchored?.findings.get(finding.id);
        return now && 'place' in now ? { ...finding, path: now.place.path } : finding;
    });
    return {
        commit: pull.head,
        body: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .renderSummary */ .B)(record, { hidden: tag }),
        comments: (0,_surface_js__WEBPACK_IMPORTED_MODULE_5__/* .inlineComments */ .Uw)({ ...record, findings: renamed }),
        tag,
    };
}
/** "the summary and 2 inline comments", or "the summary alone". */
function contentsOf({ findings }) {
    const inline = findings.filter(({ placement }) => placement === 'inline').length;
    return inline === 0
        ? 'the summary alone'
        : `the summary and ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(inline, 'inline comment')}`;
}


/***/ }),

/***/ 62050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip)
/* harmony export */ });
/** At most `most` UTF-16 units. Call it before escaping, so that it cannot cut an escape. */
function clip(text, most) {
    if (text.length <= most)
        return text;
    return `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ })

};
