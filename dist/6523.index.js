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
    return (0,pipeline_local/* withLocal */.e)({ ...local, ...code, panel: null }, (opened) => {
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
        format: _domain_answer_js__WEBPACK_IMPORTED_MODULE_0__.askFormat,
        trees: subject.range.trees,
    }, () => undefined);
    const said = reply.kind === 'answered' ? reply.answer.answer : reply.detail;
    await room.learnSecrets(said);
    const masked = host.masker.mask(said);
    return reply.kind === 'answered' ? { ...reply, answer: masked } : { ...reply, detail: masked };
}


/***/ }),

/***/ 74707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ unusedManifestNotes),
/* harmony export */   Gr: () => (/* binding */ filesBeside),
/* harmony export */   pW: () => (/* binding */ baseOr)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94430);
/* harmony import */ var _manifest_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30521);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13358);





const unixText = (bytes) => bytes?.toString().replaceAll('\r\n', '\n');
/** Reads from the checkout that a local manifest lies in, or else from its folder. */
async function filesBeside(manifest, env) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(manifest);
    const home = (await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)(folder, env)) ?? folder;
    return (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, path)).catch(() => null);
}
/** The base's file comes first, since the working tree may be a stranger's. */
const baseOr = (beside, { range, notes }) => async (path) => {
    const [trusted, local] = await Promise.all([range.trees.base.read(path), beside(path)]);
    const note = `Your ${path} differs from the base's, which is the one that was used.`;
    if (trusted && local && unixText(trusted) !== unixText(local) && !notes.includes(note)) {
        notes.push(note);
    }
    return trusted ?? local;
};
/** People edit the manifest, run, and wonder why nothing changed. */
async function unusedManifestNotes(root, range) {
    for (const path of (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .H)(_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_MANIFEST */ .mj)) {
        const local = await (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .readManifestFile */ .oe)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).catch(() => Buffer.alloc(0));
        if (local && unixText(local) !== unixText(await range.trees.base.read(path))) {
            return [
                `The working tree's ${path} was not used, since the manifest comes from the base. ` +
                    `To use it, add --manifest ${path}.`,
            ];
        }
    }
    return [];
}


/***/ }),

/***/ 17100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ reviewLocal),
  e: () => (/* binding */ withLocal)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/checkout.ts
var change_checkout = __webpack_require__(94430);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/change/clone.ts
var change_clone = __webpack_require__(33169);
;// CONCATENATED MODULE: ./src/change/default-branch.ts

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];
/** The branch that a pull request from here would most likely target, or null. */
async function findDefaultBranch({ git, }) {
    const [remotes, configured] = await Promise.all([
        (0,change_clone/* remotesOf */.xY)(git),
        git.ask('config', '--get', 'init.defaultBranch'),
    ]);
    const names = [...USUAL_NAMES, ...(configured ? [configured] : [])];
    const candidates = [
        ...remotes.flatMap((remote) => ['HEAD', ...names].map((name) => `refs/remotes/${remote}/${name}`)),
        ...names.map((name) => `refs/heads/${name}`),
    ];
    const format = '--format=%(refname) %(objectname) %(symref)';
    const listed = await git.run('for-each-ref', format, ...candidates);
    const rows = listed.split('\n').map((row) => row.split(' '));
    for (const candidate of candidates) {
        const [, commit, target] = rows.find(([ref]) => ref === candidate) ?? [];
        if (commit)
            return { name: (target || candidate).replace(/^refs\/\w+\//, ''), commit };
    }
    return null;
}

// EXTERNAL MODULE: ./src/change/history.ts
var change_history = __webpack_require__(98876);
// EXTERNAL MODULE: ./src/change/partial-clone.ts
var partial_clone = __webpack_require__(6493);
// EXTERNAL MODULE: ./src/change/range.ts + 7 modules
var range = __webpack_require__(22047);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(93781);
// EXTERNAL MODULE: ./src/change/working-tree.ts
var working_tree = __webpack_require__(31964);
;// CONCATENATED MODULE: ./src/change/local.ts









/** Pins a range of the repository around `cwd`, which is left exactly as it was. */
async function openLocal(source) {
    const { cwd, env, workFolder } = source;
    const clone = await (0,change_clone/* openClone */.ok)(cwd, env);
    const base = source.base === null ? null : await resolve(clone, source.base, '--base');
    const head = source.head === null ? clone.head : (await resolve(clone, source.head, '--head')).commit;
    const store = await change_store/* Store */.il.create(workFolder, env, clone.format);
    await store.borrow(clone);
    if (head !== null)
        await (0,partial_clone/* fillPartialClone */.G)(clone, store, [head]);
    const work = source.head === null ? await (0,working_tree/* captureWorkingTree */.o)(clone, store) : null;
    const uncommitted = work?.tree ?? null;
    const pins = await choose(clone, store, { base, head, dirty: uncommitted !== null });
    await (0,partial_clone/* fillPartialClone */.G)(clone, store, [pins.base, pins.mergeBase]);
    return (0,range/* rangeOf */.b)({ ...pins, notes: [...pins.notes, ...(work?.notes ?? [])] }, { store, uncommitted, checkout: clone.root, env });
}
async function resolve(clone, name, option) {
    const commit = name.includes('\0') ? null : await (0,change_clone/* commitOf */.D3)(clone.git, name);
    if (commit)
        return { name, commit };
    const remote = name.includes('\0') ? null : await (0,change_clone/* commitOf */.D3)(clone.git, `origin/${name}`);
    throw new errors/* CouldNotRun */.o(`${option} ${JSON.stringify(name)} names no commit in this repository. ` +
        (remote ? `Did you mean origin/${name}?` : 'Check the spelling, or `git fetch` it first.'));
}
async function choose(clone, store, { base, head, dirty }) {
    if (head === null) {
        if (base)
            throw await unrelated(clone, base);
        return beforeFirstCommit(store, dirty);
    }
    const target = base ?? (await findDefaultBranch(clone));
    const pins = await compare(clone, store, target ?? { name: 'HEAD', commit: head }, head);
    const unknown = 'No default branch was found (name one with --base)';
    if (pins.mergeBase !== head)
        return pins;
    if (dirty) {
        return target
            ? pins
            : { ...pins, notes: [`${unknown}, so only uncommitted work is reviewed.`] };
    }
    if (base)
        return { ...pins, notes: [`${base.name} already has every commit of the head.`] };
    const why = target ? `There is nothing to compare with ${target.name}` : unknown;
    return { ...(await lastCommit(store, head)), notes: [`${why}, so the last commit is reviewed.`] };
}
async function compare(clone, store, base, head) {
    const history = await (0,change_history/* historyOf */.o)(store.git, base.commit, head);
    if (!history)
        throw await unrelated(clone, base);
    const pins = { ...history, base: base.commit, head, baseRef: base.name, notes: [] };
    const cuts = await shallowCommits(clone);
    if (cuts.size === 0 || [base.commit, head].includes(history.mergeBase))
        return pins;
    // A nearer common ancestor may lie behind a cut in either side's own commits.
    const own = await store.git.output([
        'rev-list',
        base.commit,
        head,
        `^${history.mergeBase}`,
        '--',
    ]);
    if (!own
        .toString()
        .split('\n')
        .some((commit) => cuts.has(commit)))
        return pins;
    const doubt = `This clone is shallow, so the change may include commits that ${base.name} already has ` +
        '(`git fetch --unshallow` settles it).';
    return { ...pins, baseAhead: null, notes: [doubt] };
}
async function lastCommit(store, head) {
    // The commit itself is read: to a shallow clone, its oldest commit looks like the first ever.
    const parent = /^tree \w+\nparent (\w+)\n/.exec((await store.objects.read(head)).toString())?.[1];
    if (parent && !(await store.holds([parent], 'history'))) {
        throw new errors/* CouldNotRun */.o('There is nothing to compare, and this shallow clone lacks the parent of its last commit. ' +
            'Run `git fetch --deepen=1`, or name a base with --base.');
    }
    const base = parent ?? store.emptyTree;
    const commitSubjects = await (0,change_history/* subjectsOf */.Z)(store.git, parent ? [head, `^${parent}`] : [head]);
    return { base, mergeBase: base, head, baseRef: null, baseAhead: null, commitSubjects };
}
function beforeFirstCommit({ emptyTree }, dirty) {
    if (!dirty) {
        throw new errors/* CouldNotRun */.o('There is nothing to review: this repository has no commits and no files. Add a file first.');
    }
    return {
        base: emptyTree,
        mergeBase: emptyTree,
        head: emptyTree,
        baseRef: null,
        baseAhead: null,
        commitSubjects: [],
        notes: ['There is no commit yet, so every file is reviewed as new.'],
    };
}
async function unrelated(clone, base) {
    const remedy = (await shallowCommits(clone)).size > 0
        ? 'This clone is shallow: run `git fetch --unshallow`.'
        : 'Name a base that it branched from with --base.';
    return new errors/* CouldNotRun */.o(`The head has no merge base with ${base.name}. ${remedy}`);
}
/** The commits at which a shallow clone's history is cut. */
async function shallowCommits({ shallowFile }) {
    return new Set((await (0,promises_.readFile)(shallowFile, 'latin1').catch(() => '')).match(/\w+/g));
}

// EXTERNAL MODULE: ./src/domain/pull-reference.ts
var pull_reference = __webpack_require__(98049);
// EXTERNAL MODULE: ./src/report/secret-values.ts
var secret_values = __webpack_require__(91299);
// EXTERNAL MODULE: ./src/pipeline/connect.ts
var connect = __webpack_require__(96788);
// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
;// CONCATENATED MODULE: ./src/pipeline/job.ts
const NO_PAST = { memory: null, markerHash: null, dismissals: new Map() };

// EXTERNAL MODULE: ./src/pipeline/local-files.ts
var local_files = __webpack_require__(74707);
// EXTERNAL MODULE: ./src/pipeline/manifest.ts + 1 modules
var pipeline_manifest = __webpack_require__(13358);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(23695);
// EXTERNAL MODULE: ./src/pipeline/publish.ts + 1 modules
var publish = __webpack_require__(53039);
// EXTERNAL MODULE: ./src/pipeline/pull-request.ts + 1 modules
var pull_request = __webpack_require__(57037);
// EXTERNAL MODULE: ./src/pipeline/resume.ts
var resume = __webpack_require__(16455);
// EXTERNAL MODULE: ./src/pipeline/review.ts + 4 modules
var review = __webpack_require__(36047);
;// CONCATENATED MODULE: ./src/pipeline/local.ts















function reviewLocal(local) {
    return withLocal(local, async ({ subject, view, request, host }) => {
        const record = await (0,review/* review */.N)(subject, view, request, host);
        return 'pull' in subject ? (0,publish/* anchorOnPull */._9)(record, subject, view, null, host) : { record };
    });
}
function withLocal(local, use) {
    return (0,host.withHost)(local, async (host) => {
        const subject = await openSubject(local, host);
        const view = await (0,prepare/* readChange */.p)(subject);
        const root = (await (0,change_checkout/* rootOf */.I5)(local.cwd, host.env)) ?? local.cwd;
        if (local.manifestFile === null) {
            subject.notes.push(...(await (0,local_files/* unusedManifestNotes */.DE)(root, subject.range)));
        }
        else {
            const beside = await (0,local_files/* filesBeside */.Gr)((0,external_node_path_.resolve)(local.cwd, local.manifestFile), host.env);
            subject.trustedFile = (0,local_files/* baseOr */.pW)(beside, subject);
        }
        const resumed = local.resume
            ? await (0,resume/* resumable */.P)((0,external_node_path_.resolve)(local.cwd, local.resume), subject, view, host)
            : [];
        const request = {
            ...{ requestedBy: null, runUrl: null, shard: null, ask: 'lacking', exactPanel: true },
            panels: local.panel === null ? [] : [local.panel],
            records: [...resumed, ...(local.records ?? [])],
            reports: { folder: root, workspace: root },
        };
        return use({ subject, view, request, host });
    });
}
async function openSubject(local, host) {
    const { cwd, base, head, manifestFile } = local;
    const { env, workFolder, masker } = host;
    const manifest = async (range, github) => {
        const parent = local.extends
            ? await pipeline_manifest/* readParent */.bX(github ?? (await (0,connect/* connectLocal */.q)(cwd, null, host)), local.extends)
            : null;
        return manifestFile === null
            ? pipeline_manifest/* manifestOfBase */.o3(range, pipeline_manifest/* DEFAULT_MANIFEST */.mj, parent)
            : pipeline_manifest/* manifestOnDisk */.kF(cwd, manifestFile, parent);
    };
    if (local.pr) {
        const { number, named } = (0,pull_reference/* parsePullReference */.U)(local.pr);
        const github = await (0,connect/* connectLocal */.q)(cwd, named, host);
        const pull = await github.pull(number);
        const checkout = await (0,change_checkout/* rootOf */.I5)(cwd, env);
        const options = { github, pull, head: head ?? pull.head, statusContext: 'rollcall', checkout };
        return (0,pull_request/* openPull */.Q)({ ...options, manifest: (range) => manifest(range, github) }, host);
    }
    const range = await openLocal({ cwd, base, head, env, workFolder });
    const loaded = await manifest(range);
    for (const secret of (0,secret_values/* secretsOfEnv */.U)(env, loaded.secretVariables))
        masker.add(secret);
    return {
        ...{ range, manifest: loaded, past: NO_PAST, soleAuthor: null, notes: [] },
        origin: { repository: null, pullRequest: null, serverUrl: null },
        discussion: () => Promise.resolve({ title: '', description: '', issues: [], threads: [] }),
    };
}


/***/ })

};
