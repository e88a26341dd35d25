export const id = 6523;
export const ids = [6523];
export const modules = {

/***/ 56523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  board: () => (/* binding */ board)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/pipeline/draft/folder.ts
var folder = __webpack_require__(49948);
// EXTERNAL MODULE: ./src/pipeline/manifest.ts + 1 modules
var pipeline_manifest = __webpack_require__(13358);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/domain/schema.ts
var schema = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/pipeline/draft/decisions.ts
var draft_decisions = __webpack_require__(53817);
// EXTERNAL MODULE: ./src/pipeline/draft/post.ts + 3 modules
var post = __webpack_require__(23702);
// EXTERNAL MODULE: ./src/pipeline/draft/preview.ts
var preview = __webpack_require__(57350);
// EXTERNAL MODULE: ./src/pipeline/ask.ts
var ask = __webpack_require__(39015);
// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var pipeline_local = __webpack_require__(17100);
;// CONCATENATED MODULE: ./src/pipeline/draft/question.ts


/** Opens the code that a record is about, and asks a model about one of its findings. */
function askOnDraft({ provenance, rules }, { finding, question }, local) {
    const { repository, pullRequest, base, head, workingTree, panel } = provenance;
    const code = repository === null || pullRequest === null
        ? { base, head: workingTree ? null : head, env: local.env }
        : {
            ...{ base: null, head, pr: String(pullRequest) },
            env: { ...local.env, GITHUB_REPOSITORY: repository },
        };
    return (0,pipeline_local/* withLocal */.eG)({ ...local, ...code, panel: null }, (opened) => {
        // The panel that found it knows it best, if it had a model and this manifest still has it.
        const usable = rules.reviewers.some(({ kind }) => kind === 'provider') &&
            opened.subject.manifest.panelNames.includes(panel);
        const request = { ...opened.request, panels: usable ? [panel] : [] };
        return (0,ask/* askAbout */.D)(finding, question, { ...opened, request });
    });
}

// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/pipeline/masking.ts
var masking = __webpack_require__(56866);
// EXTERNAL MODULE: ./src/report/html/page.ts + 2 modules
var page = __webpack_require__(51726);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
// EXTERNAL MODULE: ./src/report/html/subject.ts
var html_subject = __webpack_require__(79582);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
;// CONCATENATED MODULE: ./src/cli/board/dialog.ts






/** The only tags that our Markdown holds. Outside text is escaped before it gets there. */
const OWN_TAG = /^(?:<\/?sub>|<details><summary>[\w ]+<\/summary>|<\/details>)$/;
const OWN_MARKER = /^<!-- rollcall:[\w ]+ -->$/;
const markdown = (0,once/* once */.O)(() => {
    const parser = new markdown_it/* default */.A({ html: true }).disable('image');
    const { rules } = parser.renderer;
    rules.html_inline = rules.html_block = (tokens, index) => {
        const tag = tokens[index]?.content.trim() ?? '';
        return OWN_MARKER.test(tag) ? '' : OWN_TAG.test(tag) ? tag : (0,markup/* escapeHtml */.ZD)(tag);
    };
    rules.link_open = (tokens, index, options, _, renderer) => {
        tokens[index]?.attrSet('target', '_blank');
        return renderer.renderToken(tokens, index, options);
    };
    return parser;
});
const message = (title, body) => (0,markup.h) `<section class="message"><h3>${title}</h3><div class="rendered">${new markup/* Html */.Ed(markdown().render(body))}</div><pre class="exact">${body}</pre></section>`;
function previewDialog({ record, review, seal }, stale) {
    const comments = review.comments.map((comment) => message((0,markup.h) `Comment on <span class="path">${(0,words/* placeText */.Z9)(comment)}</span>${comment.side === 'base' && ' (removed code)'}`, comment.body));
    return (0,markup.h) `<div id="preview" data-seal="${seal}"><header><h2 id="preview-title">Preview</h2><label><input type="checkbox" id="exact"> Exact text</label></header>
<div class="messages" tabindex="0" role="group" aria-label="What will be sent">${[
        stale &&
            (0,markup/* notice */.lm)('doubt', 'Nothing was posted: that preview no longer holds. This is the new one.'),
        message((0,markup.h) `Summary, on <code>${(0,words/* shortSha */.Fu)(review.commit)}</code>`, review.body),
        comments,
    ]}<p class="aside">Posting sets no status.${comments.length > 0 && ' If GitHub refuses the comments, their findings go in the summary instead.'}</p></div>
<footer><p class="problem" role="alert"></p><div class="buttons"><button data-act="close">Back</button><button class="primary" data-act="post">Post ${(0,preview/* contentsOf */.KD)(record)} to ${(0,html_subject/* subjectOf */.e)(record)}</button></div></footer></div>`;
}

// EXTERNAL MODULE: ./src/pipeline/page.ts
var pipeline_page = __webpack_require__(32659);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/html/card.ts + 1 modules
var card = __webpack_require__(55134);
// EXTERNAL MODULE: ./src/report/html/findings.ts
var findings = __webpack_require__(99774);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
;// CONCATENATED MODULE: ./src/cli/board/controls.ts

// A parser drops the first line feed of a textarea, so the text's own is kept by adding one.
const box = (label, name, text, rows) => (0,markup.h) `<label>${label}<textarea name="${name}" rows="${rows}">\n${text}</textarea></label>`;
const PROBLEM = (0,markup.h) `<p class="problem" role="alert"></p>`;
const WITNESS_CHOICE = (0,markup.h) `<label class="choice"><input type="checkbox" name="witness">Leave out the witness</label>`;
const CANCEL = (0,markup.h) `<button type="button" data-act="show">Cancel</button>`;
const editForm = ({ title, body, suggestion, witness }, edited) => (0,markup.h) `<form data-submit="save"><label>Title<input name="title" value="${title.replace(/\s+/g, ' ')}" required autocomplete="off"></label>${[
    box('What goes wrong', 'body', body, 5),
    box('Suggestion: it replaces the marked lines. Leave it empty for none.', 'suggestion', suggestion ?? '', 3),
    witness && WITNESS_CHOICE,
    PROBLEM,
]}<div class="buttons">${edited && (0,markup.h) `<button type="button" data-act="revert">Back to the reviewer's words</button>`}${CANCEL}<button class="primary">Save</button></div></form>`;
const ASK_FORM = (0,markup.h) `<form data-submit="ask">${box('Ask the model about this finding. The answer is not posted.', 'question', '', 2)}${PROBLEM}<div class="buttons">${CANCEL}<button class="primary">Ask</button></div></form>`;
/** Both Drop and Restore are there; the style sheet shows the one that fits the badge. */
function controlsOf(finding, { edits, answers }, { full, form }) {
    const edited = edits.some(({ id }) => id === finding.id);
    const exchanges = answers
        .filter(({ id }) => id === finding.id)
        .map(({ question, answer }) => (0,markup.h) `<div class="exchange"><p><b>${question}</b></p><div class="prose">${(0,markup/* prose */.CS)(answer)}</div></div>`);
    return {
        below: [
            exchanges,
            form === 'editing' && editForm(finding, edited),
            form === 'asking' && ASK_FORM,
        ],
        actions: form === null &&
            (0,markup.h) `<div class="buttons">${[
                edited && (0,markup.h) `<em>Edited by you</em>`,
                !full && (0,markup.h) `<button data-act="show">Show</button>`,
            ]}<button data-act="asking">Ask</button><button data-act="editing">Edit</button><button data-act="drop">Drop</button><button data-act="restore">Restore</button></div>`,
    };
}

;// CONCATENATED MODULE: ./src/cli/board/view.ts














const assets = (0,once/* once */.O)(() => ({
    style: (0,pipeline_page/* pageStyle */.x3)() + (0,pipeline_page/* pageAsset */.aX)('cli/board/board.css'),
    script: (0,pipeline_page/* pageAsset */.aX)('cli/board/board.browser.js'),
}));
function sceneOf(draft, sight) {
    const postedAt = draft.decisions.posted ?? (sight && 'url' in sight ? sight.url : null);
    const record = postedAt === null && sight?.kind === 'open'
        ? (0,preview/* placedRecord */.Ny)(draft, sight.survey)
        : { ...draft.record, findings: (0,draft_decisions/* decided */.rc)(draft.record, draft.decisions) };
    const addressee = (0,folder/* addresseeOf */.Ep)(draft);
    return { draft, sight, record, postedAt, obstacle: addressee.ok ? null : addressee.problem };
}
function notices({ draft, sight, record, obstacle }) {
    const texts = [
        ...draft.notes,
        ...(sight?.kind === 'open' ? (0,preview/* movesOf */.cz)(record, sight.survey) : []),
        ...(sight?.kind === 'posted' ? sight.notes : []),
        ...(sight?.kind === 'unknown'
            ? [`${sight.problem} The badges show how things stood when the draft was made.`]
            : []),
    ];
    return (0,markup.h) `<div id="notices">${[
        (0,page/* warningNotices */.CC)(record),
        texts.map((text) => (0,markup/* notice */.lm)('doubt', (0,markup/* words */.aL)(text))),
        obstacle !== null && (0,markup/* notice */.lm)('plain', (0,markup/* words */.aL)(obstacle)),
    ]}</div>`;
}
function tally({ findings }) {
    const counts = Object.entries(words/* PLACEMENT_WORDS */.eZ).flatMap(([placement, text]) => {
        const count = findings.filter((finding) => finding.placement === placement).length;
        return count === 0 ? [] : `${(0,words/* numberText */.$4)(count)} ${text}`;
    });
    return counts.join(' · ');
}
function bar({ record, sight, postedAt, obstacle }) {
    const subject = (0,html_subject/* subjectOf */.e)(record);
    if (postedAt !== null) {
        const done = sight?.kind === 'posted' ? 'Posted to' : 'Already posted to';
        const notes = sight?.kind === 'posted' ? sight.notes.join(' ') : '';
        return (0,markup.h) `<div id="bar" data-posted tabindex="-1"><p class="done">${(0,markup/* mark */.Gy)('good')}<span><b>${done} ${subject}.</b> ${notes}</span></p>${(0,markup/* link */.nf)((0,links/* safeUrl */.Pl)(postedAt), 'Open the review')}</div>`;
    }
    const button = obstacle === null
        ? (0,markup.h) `<button id="send" class="primary" data-act="preview">Post ${(0,preview/* contentsOf */.KD)(record)} to ${subject}…</button>`
        : (0,markup.h) `<button id="send" disabled>This review cannot be posted</button>`;
    return (0,markup.h) `<div id="bar"><p><b>${tally(record)}</b><span class="keys"><kbd>j</kbd> <kbd>k</kbd> move <kbd>d</kbd> drop <kbd>e</kbd> edit <kbd>a</kbd> ask${obstacle === null && (0,markup.h) ` <kbd>Ctrl/⌘ ↵</kbd> preview`}</span></p>${button}</div>`;
}
const cardOf = ({ record, draft }, finding, full, form) => (0,card/* card */.N)(finding, record, { full, controls: controlsOf(finding, draft.decisions, { full, form }) });
const cardPart = (scene, id, form) => scene.record.findings
    .filter((finding) => finding.id === id)
    .map((finding) => [`f-${id}`, cardOf(scene, finding, true, form).source]);
/** All that one decision can change: dropping a finding may make room inline for another. */
const partsOf = (scene) => [
    ['notices', notices(scene).source],
    ['bar', bar(scene).source],
    ['counts', (0,markup.h) `<p id="counts">${(0,markup/* words */.aL)((0,headline/* countSentences */.EM)(scene.record, false).join(' '))}</p>`.source],
    ...scene.record.findings.map((finding) => [`badge-${finding.id}`, (0,card/* badge */.q)(finding).source]),
];
const boardPage = (scene) => (0,page/* layout */.Zp)({ ...scene.record, notes: scene.draft.record.notes }, assets(), {
    notices: [
        (0,markup.h) `<noscript>${(0,markup/* notice */.lm)('doubt', 'The board needs scripts. report.html shows the same without.')}</noscript>`,
        notices(scene),
    ],
    // Whatever may be sent must be there to drop.
    findings: (0,findings/* findingsSection */.W)(scene.record, {
        most: Infinity,
        write: (finding, full) => cardOf(scene, finding, full, null),
    }),
    after: (0,markup.h) `<aside class="dock" aria-label="Posting" data-draft="${scene.draft.id}"><p class="problem" role="alert"></p><div aria-live="polite">${bar(scene)}</div></aside>
<dialog aria-labelledby="preview-title"><div id="preview"></div></dialog>`,
});

;// CONCATENATED MODULE: ./src/cli/board/board.ts
















/** The page waits this long for GitHub, and is then brought up to date in place. */
const PATIENCE_MS = 3000;
const Request = type/* Type */.ZU.Object({
    draft: type/* Type */.ZU.String(),
    act: (0,schema/* Enum */.gp)([
        ...['look', 'preview', 'post'],
        ...['drop', 'restore', 'save', 'revert', 'ask'],
        ...['show', 'editing', 'asking'],
    ]),
    id: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    edit: type/* Type */.ZU.Optional(draft_decisions/* Edit */.ff),
    question: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    seal: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
});
const check = (0,schema/* checker */.w1)(Request);
/** The folder is the only store: each request reads it afresh, so tabs and `post` agree. */
class Board {
    folder;
    local;
    policy = (0,page/* policyOf */.US)(assets());
    inTurn = (0,p_limit/* default */.A)(1);
    masker;
    seen = null;
    looking = null;
    constructor(folder, local) {
        this.folder = folder;
        this.local = local;
        this.masker = (0,host.maskerFor)(local.env);
    }
    explain(error) {
        const opening = error instanceof errors/* CouldNotRun */.o ? '' : 'This is a bug. ';
        return this.masker.mask(opening + (0,errors/* messageOf */.b)(error));
    }
    async page() {
        const draft = await (0,folder/* readDraft */.kF)(this.folder);
        if (!this.sightOf(draft))
            await Promise.race([this.look(draft), (0,promises_.setTimeout)(PATIENCE_MS)]);
        return boardPage(sceneOf(draft, this.sightOf(draft)));
    }
    async act(json) {
        const checked = check(json);
        if (!checked.ok)
            throw new errors/* CouldNotRun */.o(`The board cannot read that: ${checked.problem}.`);
        const request = checked.value;
        const dialog = await this.carryOut(request);
        const draft = await this.read(request);
        const scene = sceneOf(draft, this.sightOf(draft));
        const { id, act } = request;
        const redrawn = id !== undefined && act !== 'drop' && act !== 'restore';
        const form = act === 'editing' || act === 'asking' ? act : null;
        return {
            parts: [...(redrawn ? cardPart(scene, id, form) : []), ...partsOf(scene), ...dialog],
        };
    }
    async carryOut(request) {
        switch (request.act) {
            case 'look':
                await this.look(await this.read(request));
                return [];
            case 'preview':
                await this.look(await this.read(request));
                return this.dialog(await this.read(request), false);
            case 'post':
                return this.inTurn(() => this.post(request));
            case 'ask':
                await this.ask(request);
                return [];
            case 'drop':
            case 'restore':
            case 'save':
            case 'revert':
                await this.inTurn(() => this.decide(request));
                return [];
            case 'show':
            case 'editing':
            case 'asking':
                return [];
        }
    }
    async read(request) {
        const draft = await (0,folder/* readDraft */.kF)(this.folder);
        if (draft.id === request.draft)
            return draft;
        throw new errors/* CouldNotRun */.o('The folder now holds another review. Reload the page.');
    }
    sightOf({ id }) {
        return this.seen?.draft === id ? this.seen.sight : null;
    }
    surveyOf(draft) {
        const sight = this.sightOf(draft);
        return sight?.kind === 'open' ? sight.survey : null;
    }
    /** Asks GitHub how the pull request stands. The draft can be pruned whatever it answers. */
    look(draft) {
        if (!(0,folder/* addresseeOf */.Ep)(draft).ok)
            return Promise.resolve();
        return (this.looking ??= (0,post/* lookAt */.t)(draft, this.local, this.surveyOf(draft))
            .catch((error) => ({ kind: 'unknown', problem: this.explain(error) }))
            .then((sight) => {
            this.remember(draft, sight);
            this.looking = null;
        }));
    }
    /** A slow look must not undo a post, nor what was said about it. */
    remember(draft, sight) {
        if (this.sightOf(draft)?.kind !== 'posted')
            this.seen = { draft: draft.id, sight };
    }
    dialog(draft, stale) {
        const sight = this.sightOf(draft);
        if (sight?.kind === 'unknown')
            throw new errors/* CouldNotRun */.o(sight.problem);
        if (sight?.kind !== 'open')
            return [];
        return [['preview', previewDialog((0,preview/* previewOf */.oW)(draft, sight.survey), stale).source]];
    }
    async post(request) {
        const draft = await this.read(request);
        const sealed = { seal: request.seal ?? '', earlier: this.surveyOf(draft) };
        const outcome = await (0,post/* postDraft */.m)(draft, sealed, this.local);
        this.remember(draft, outcome);
        if (outcome.kind === 'posted') {
            this.local.onProgress({ kind: 'note', text: `Posted ${outcome.url}` });
        }
        return this.dialog(draft, true);
    }
    async decide(request) {
        const draft = await this.read(request);
        if (sceneOf(draft, this.sightOf(draft)).postedAt !== null) {
            throw new errors/* CouldNotRun */.o('This review has been posted. Change it on GitHub.');
        }
        const { id } = findingOf(draft, request);
        const { dropped, edits } = draft.decisions;
        const kept = dropped.filter((other) => other !== id);
        const others = edits.filter((edit) => edit.id !== id);
        const change = async () => {
            if (request.act === 'drop')
                return { dropped: [...kept, id] };
            if (request.act === 'restore')
                return { dropped: kept };
            if (request.act === 'revert')
                return { edits: others };
            const before = edits.find((edit) => edit.id === id)?.edit;
            const edit = { ...before, ...(await this.masked(request.edit ?? {})) };
            if (edit.title?.trim() === '')
                throw new errors/* CouldNotRun */.o('A finding needs a title.');
            return { edits: Object.keys(edit).length > 0 ? [...others, { id, edit }] : others };
        };
        await (0,folder/* saveDecisions */.dZ)(this.folder, { ...draft.decisions, ...(await change()) });
    }
    async ask(request) {
        const draft = await this.read(request);
        const finding = findingOf(draft, request);
        const question = await this.masked(request.question?.trim() ?? '');
        if (question === '')
            throw new errors/* CouldNotRun */.o('Type a question first.');
        const reply = await askOnDraft(draft.record, { finding, question }, this.local);
        if (reply.kind !== 'answered') {
            const { cause } = seat_text/* REASON_WORDS */.J$[reply.reason];
            throw new errors/* CouldNotRun */.o(`The model could not answer: ${reply.detail || cause}`);
        }
        // A model takes its time, and a person goes on deciding meanwhile.
        await this.inTurn(async () => {
            const { decisions } = await this.read(request);
            const answers = [...decisions.answers, { id: finding.id, question, answer: reply.answer }];
            await (0,folder/* saveDecisions */.dZ)(this.folder, { ...decisions, answers });
        });
    }
    /** A person can paste a secret as easily as a model can repeat one. */
    async masked(typed) {
        const texts = typeof typed === 'string' ? [typed] : Object.values(typed);
        await (0,masking/* learnSecrets */.un)(this.masker, texts.join('\n\n'));
        return this.masker.maskAll(typed);
    }
}
function findingOf({ record, decisions }, { id }) {
    const finding = (0,draft_decisions/* decided */.rc)(record, decisions).find((each) => each.id === id);
    if (!finding)
        throw new errors/* CouldNotRun */.o('This draft has no such finding. Reload the page.');
    return finding;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
;// CONCATENATED MODULE: ./src/cli/board/server.ts





const ADDRESS = '127.0.0.1';
const MOST_BYTES = 1024 * 1024;
const newSecret = () => `/${(0,external_node_crypto_.randomBytes)(24).toString('base64url')}`;
const same = (a, b) => (0,external_node_crypto_.timingSafeEqual)(Buffer.from((0,hash/* sha256 */.s)(a)), Buffer.from((0,hash/* sha256 */.s)(b)));
/**
 * Serves one page at a secret path. `ticket` leads there once: it is for a browser's command line,
 * which other users of the machine can read.
 */
async function serve(site, port) {
    const server = (0,external_node_http_.createServer)();
    try {
        await (0,external_node_events_.once)(server.listen(port, ADDRESS), 'listening');
    }
    catch (cause) {
        throw new errors/* CouldNotRun */.o(`Cannot listen on port ${port}: ${(0,errors/* messageOf */.b)(cause)}. Choose another with --port, or leave it out.`);
    }
    const { origin, host } = new URL(`http://${ADDRESS}:${server.address().port}`);
    const [secret, ticket] = [newSecret(), newSecret()];
    let ticketUsed = false;
    async function answer(request) {
        const { method, headers, url = '' } = request;
        // A name that somebody has pointed at this machine would make their page our origin.
        if (headers.host !== host)
            return { status: 403, body: 'Use the address that was printed.' };
        if (method === 'GET' && !ticketUsed && same(url, ticket)) {
            ticketUsed = true;
            return { status: 303, body: '', headers: { location: secret } };
        }
        if (!same(url, secret))
            return { status: 404, body: 'Use the address that was printed.' };
        if (method === 'GET')
            return typed('text/html', await site.page());
        if (method !== 'POST')
            return { status: 405, body: '', headers: { allow: 'GET, POST' } };
        if (headers.origin !== origin || headers['content-type'] !== 'application/json') {
            return { status: 403, body: "Only the board's own page may do that." };
        }
        if (!(Number(headers['content-length']) <= MOST_BYTES)) {
            return { status: 413, body: 'That is over 1 MB. Shorten it.' };
        }
        return typed('application/json', JSON.stringify(await site.act(await jsonOf(request))));
    }
    server.on('request', (request, response) => {
        void answer(request)
            .catch((error) => ({
            status: error instanceof errors/* CouldNotRun */.o ? 400 : 500,
            body: site.explain(error),
        }))
            .then(({ status, body, headers }) => {
            response.writeHead(status, {
                'content-type': 'text/plain; charset=utf-8',
                'content-security-policy': `${site.policy}; frame-ancestors 'none'`,
                'cross-origin-opener-policy': 'same-origin',
                'cross-origin-resource-policy': 'same-origin',
                'referrer-policy': 'same-origin',
                'x-content-type-options': 'nosniff',
                'cache-control': 'no-store',
                ...headers,
            });
            response.end(body);
        });
    });
    return { url: origin + secret, ticket: origin + ticket };
}
const typed = (type, body) => ({
    status: 200,
    body,
    headers: { 'content-type': `${type}; charset=utf-8` },
});
async function jsonOf(request) {
    try {
        return JSON.parse(Buffer.concat((await request.toArray())).toString());
    }
    catch {
        throw new errors/* CouldNotRun */.o('The request is not JSON. Reload the page.');
    }
}

;// CONCATENATED MODULE: ./src/cli/board/command.ts








/** Returns once the board is up. The server keeps the process alive until it is stopped. */
async function board(given, options, io) {
    const { cwd, env } = io;
    const { port = '0', manifest = null } = options;
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
        throw new errors/* CouldNotRun */.o(`"${port}" is no port. Give a number up to 65535, or leave --port out.`);
    }
    const draft = await (0,folder/* readDraft */.kF)((0,external_node_path_.resolve)(cwd, given));
    // A wrong path should show now, not at the first question.
    if (manifest !== null && !options.extends)
        await (0,pipeline_manifest/* manifestOnDisk */.kF)(cwd, manifest, null);
    const site = new Board(draft.folder, {
        ...{ cwd, env, manifestFile: manifest, extends: options.extends ?? null },
        onProgress: (progress) => {
            if ('text' in progress)
                io.err(`${(0,report_escape/* logText */.kc)(progress.text)}\n`);
        },
    });
    const { url, ticket } = await serve(site, Number(port));
    const addressee = (0,folder/* addresseeOf */.Ep)(draft);
    if (!addressee.ok)
        io.err(`${(0,report_escape/* logText */.kc)(addressee.problem)}\n`);
    io.out(`${url}\n`);
    io.err('The board is at that address; keep it to yourself. Ctrl-C stops it.\n');
    if (io.live && env.BROWSER !== 'none')
        openBrowser(ticket);
    return 0;
}
function openBrowser(url) {
    const opener = { darwin: 'open', win32: 'explorer' }[process.platform] ?? 'xdg-open';
    // The browser is the person's own and outlives us. If none opens, they have the address.
    (0,external_node_child_process_.spawn)(opener, [url], { detached: true, stdio: 'ignore' })
        .on('error', () => undefined)
        .unref();
}


/***/ }),

/***/ 39015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ askAbout)
/* harmony export */ });
/* harmony import */ var _domain_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98436);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82995);
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13675);
/* harmony import */ var _panel_brief_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90446);
/* harmony import */ var _panel_excerpts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60502);
/* harmony import */ var _panel_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89748);
/* harmony import */ var _prompts_prompts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89232);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23695);
/* harmony import */ var _room_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91199);









/** Puts a person's question about one finding to a model. The answer is masked, and binds nobody. */
async function askAbout(finding, question, { subject, view, request, host, }) {
    const prepared = await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_6__/* .prepare */ .i)(subject, view, request, host);
    const finders = new Set(finding.foundBy.map(_domain_seat_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerOf */ .L6));
    const models = prepared.panel.reviewers.filter((reviewer) => reviewer.kind === 'provider');
    const spec = models.find(({ name }) => finders.has(name))?.provider ??
        prepared.panel.validator ??
        models[0]?.provider;
    if (!spec)
        return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_8__/* .silence */ .a)('not-installed', `the ${prepared.panel.name} panel has no model to ask`);
    const room = (0,_room_js__WEBPACK_IMPORTED_MODULE_7__/* .openRoom */ .K)(subject, prepared, request, host);
    const { id, path, startLine, endLine, side, quote, severity, title, body, witness } = finding;
    const fields = {
        finding: { id, path, startLine, endLine, side, quote, severity, title, body, witness },
        question,
    };
    const rules = (0,_prompts_prompts_js__WEBPACK_IMPORTED_MODULE_5__/* .builtinPrompt */ .w)('ask');
    const brief = (0,_panel_brief_js__WEBPACK_IMPORTED_MODULE_2__/* .renderBrief */ .d)(await room.brief(), (0,_panel_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .briefRoom */ .yW)(spec));
    const asked = `Answer this question about this finding.\n\n${JSON.stringify(fields)}`;
    const bytes = (0,_panel_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .diffRoom */ .f5)(spec, Buffer.byteLength(rules + brief + asked));
    const { diff, caveat } = (0,_panel_excerpts_js__WEBPACK_IMPORTED_MODULE_3__/* .diffAround */ .H)([finding], prepared.files, bytes);
    const instruction = `${caveat}\n\n${asked}`.trimStart();
    const { reply } = await room.dispatcher.ask(spec, {
        ...{ task: 'ask', seat: 'ask#1', rules, brief, instruction, fields, files: [path] },
        diff,
        format: _domain_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .askFormat */ .RS,
        trees: subject.range.trees,
    }, () => undefined);
    const said = reply.kind === 'answered' ? reply.answer.answer : reply.detail;
    await room.learnSecrets(said);
    const masked = host.masker.mask(said);
    return reply.kind === 'answered' ? { ...reply, answer: masked } : { ...reply, detail: masked };
}


/***/ })

};
