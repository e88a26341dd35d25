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
// EXTERNAL MODULE: ./src/pipeline/draft/post.ts + 2 modules
var post = __webpack_require__(8625);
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
            ...{ base: null, head: null, pr: String(pullRequest) },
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
const CANCEL = (0,markup.h) `<button type="button" data-act="show">Cancel</button>`;
const editForm = ({ title, body, suggestion }, edited) => (0,markup.h) `<form data-submit="save"><label>Title<input name="title" value="${title.replace(/\s+/g, ' ')}" required autocomplete="off"></label>${[
    box('What goes wrong', 'body', body, 5),
    box('Suggestion: it replaces the marked lines. Leave it empty for none.', 'suggestion', suggestion ?? '', 3),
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
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82995);
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13675);
/* harmony import */ var _panel_brief_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90446);
/* harmony import */ var _panel_excerpts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60502);
/* harmony import */ var _panel_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89748);
/* harmony import */ var _prompts_prompts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89232);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56866);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23695);
/* harmony import */ var _room_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91199);










/** Puts a person's question about one finding to a model. The answer is masked, and binds nobody. */
async function askAbout(finding, question, { subject, view, request, host, }) {
    const prepared = await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_7__/* .prepare */ .i)(subject, view, request, host);
    const finders = new Set(finding.foundBy.map(_domain_seat_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerOf */ .L6));
    const models = prepared.panel.reviewers.filter((reviewer) => reviewer.kind === 'provider');
    const spec = models.find(({ name }) => finders.has(name))?.provider ??
        prepared.panel.validator ??
        models[0]?.provider;
    if (!spec)
        return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_9__/* .silence */ .a)('not-installed', `the ${prepared.panel.name} panel has no model to ask`);
    await (0,_masking_js__WEBPACK_IMPORTED_MODULE_6__/* .learnSecretsOfChange */ .vU)(host.masker, view);
    const room = (0,_room_js__WEBPACK_IMPORTED_MODULE_8__/* .openRoom */ .K)(subject, prepared, request, host);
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
    await (0,_masking_js__WEBPACK_IMPORTED_MODULE_6__/* .learnSecrets */ .un)(host.masker, said);
    const masked = host.masker.mask(said);
    return reply.kind === 'answered' ? { ...reply, answer: masked } : { ...reply, detail: masked };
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
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);




const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String();
/** Only the fields that a person changed. */
const Edit = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Partial(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ title: Text, body: Text, suggestion: (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Text) }), { additionalProperties: false });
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
        const finding = { ...given, ...editOf.get(given.id) };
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
        const named = (0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unknown, 10, (id) => `"${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(id, 40)}"`);
        const choices = known.size === 0 ? 'It has none' : `It has ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...known], 30, String)}`;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`This draft has no finding ${named}. ${choices}. Nothing was posted.`);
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








const DECISIONS_FILE = 'decisions.json';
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
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, DECISIONS_FILE);
    const saved = await readDecisions(path);
    if (saved?.ok === false) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(`Cannot use ${path}: ${saved.problem}. Mend it, or delete it to start from the whole draft.`);
    }
    if (saved?.value.draft === id)
        return { folder, id, record, decisions: saved.value, notes: [] };
    const notes = saved
        ? [`The ${DECISIONS_FILE} in this folder is about an earlier review, and is not applied.`]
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
const saveDecisions = (folder, decisions) => (0,_save_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWhole */ .f8)(folder, DECISIONS_FILE, `${JSON.stringify(decisions, null, 2)}\n`);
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
    const [contradiction] = (0,_record_verify_js__WEBPACK_IMPORTED_MODULE_4__/* .contradictions */ .v)(record);
    return contradiction === undefined
        ? { ok: true, value: { repository, number: pullRequest } }
        : refuse(`This record has been altered (${contradiction}). Run the review again.`);
}


/***/ }),

/***/ 8625:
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
// EXTERNAL MODULE: ./src/pipeline/draft/preview.ts
var draft_preview = __webpack_require__(57350);
// EXTERNAL MODULE: ./src/change/checkout.ts
var change_checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/pipeline/conversation.ts
var conversation = __webpack_require__(12155);
// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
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
        const github = await (0,local/* connectLocal */.q2)(access.cwd, { ...addressee.value, serverUrl: null }, host);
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
    // Another person's token does not see the review as its own, but the folder remembers it.
    const url = draft.decisions.posted ??
        (await github.ownReviews(number)).find(({ body }) => body.includes((0,draft_folder/* tagOf */.cO)(draft)) || (0,conversation/* isSummaryOf */.Cj)(body, draft.record))?.url;
    if (url !== undefined)
        return { kind: 'already-there', url };
    let pull = await github.pull(number);
    for (let reading = 0; reading < MOST_READINGS; reading++) {
        if (!pull.open) {
            throw new errors/* CouldNotRun */.o(`Pull request #${number} is closed. Reopen it to post this review.`);
        }
        const survey = await surveyAt(pull, draft, visit, earlier);
        // GitHub's list of files names no commit.
        const after = await github.pull(number);
        if (after.head === pull.head && after.baseRef === pull.baseRef)
            return { kind: 'open', survey };
        pull = after;
    }
    throw new errors/* CouldNotRun */.o(`Pull request #${number} keeps changing. Try again when it is at rest.`);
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
        const checkout = (await (0,change_checkout/* findCheckout */.I)(cwd, host.env))?.root ?? null;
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
            threads: (0,surface/* threadUrls */.xB)((0,conversation/* ownThreads */._u)(threads)),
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
    return visiting(draft, access, async (visit) => {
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
    });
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
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33146);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72691);
/* harmony import */ var _surface_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86177);
/* harmony import */ var _decisions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53817);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49948);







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
    const findings = (0,_decisions_js__WEBPACK_IMPORTED_MODULE_5__/* .decided */ .rc)(record, decisions);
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
        findings: placed,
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
            `Findings were anchored again on \`${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(pull.head)}\`, by the code that they quote. Links lead to the code that was read.`,
    ].filter((text) => text !== false);
}
function reviewOf(record, draft, { pull, reanchored }) {
    const tag = (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .tagOf */ .cO)(draft);
    const renamed = record.findings.map((finding) => {
        const now = reanchored?.findings.get(finding.id);
        return now && 'place' in now ? { ...finding, path: now.place.path } : finding;
    });
    return {
        commit: pull.head,
        body: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSummary */ .B)(record, { hidden: tag }),
        comments: (0,_surface_js__WEBPACK_IMPORTED_MODULE_4__/* .inlineComments */ .Uw)({ ...record, findings: renamed }),
        tag,
    };
}
/** "the summary and 2 inline comments", or "the summary alone". */
function contentsOf({ findings }) {
    const inline = findings.filter(({ placement }) => placement === 'inline').length;
    return inline === 0
        ? 'the summary alone'
        : `the summary and ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(inline, 'inline comment')}`;
}


/***/ })

};
