export const id = 2953;
export const ids = [2953];
export const modules = {

/***/ 42953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  board: () => (/* binding */ board)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/run/local.ts + 1 modules
var run_local = __webpack_require__(27556);
// EXTERNAL MODULE: ./src/run/manifest.ts
var run_manifest = __webpack_require__(40328);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/draft/folder.ts
var folder = __webpack_require__(28155);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/domain/github.ts
const REVIEW_EVENTS = ['COMMENT', 'APPROVE', 'REQUEST_CHANGES'];

// EXTERNAL MODULE: ./src/report/html/page.ts
var page = __webpack_require__(63159);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/run/finalise.ts
var finalise = __webpack_require__(55434);
// EXTERNAL MODULE: ./src/util/schema.ts
var schema = __webpack_require__(94573);
// EXTERNAL MODULE: ./src/draft/decisions.ts
var draft_decisions = __webpack_require__(67440);
// EXTERNAL MODULE: ./src/draft/post.ts + 2 modules
var post = __webpack_require__(28161);
// EXTERNAL MODULE: ./src/draft/preview.ts
var preview = __webpack_require__(26143);
// EXTERNAL MODULE: ./src/panel/question.ts
var panel_question = __webpack_require__(94100);
// EXTERNAL MODULE: ./src/run/plan.ts + 1 modules
var plan = __webpack_require__(63579);
;// CONCATENATED MODULE: ./src/draft/question.ts



/** Opens the code that a record is about, and asks a model about one of its findings. */
function askOnDraft({ provenance, rules }, { finding, question }, local) {
    const { repository, pullRequest, base, head, workingTree, panel } = provenance;
    const code = repository === null || pullRequest === null
        ? { base, head: workingTree ? null : head, env: local.env }
        : {
            ...{ base: null, head, pr: String(pullRequest) },
            env: { ...local.env, GITHUB_REPOSITORY: repository },
        };
    return (0,run_local/* withLocal */.eG)({ ...local, ...code, panel: null }, async (opened) => {
        // The panel that found it knows it best, if it had a model and this manifest still has it.
        const usable = rules.reviewers.some(({ kind }) => kind === 'provider') &&
            opened.manifest.panelNames.includes(panel);
        const run = { ...opened, panels: usable ? [panel] : [] };
        const { reply } = await (0,panel_question/* askAbout */.D)(finding, { question }, run, await (0,plan/* planOf */.X)(run));
        return reply.kind === 'answered' ? { kind: 'answered', answer: reply.answer.answer } : reply;
    });
}

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
// EXTERNAL MODULE: ./src/report/comment.ts
var comment = __webpack_require__(54231);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/html/assets.ts
var assets = __webpack_require__(35601);
// EXTERNAL MODULE: ./src/report/html/card.ts
var card = __webpack_require__(75086);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
// EXTERNAL MODULE: ./src/report/html/sections.ts
var sections = __webpack_require__(10668);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
// EXTERNAL MODULE: ./src/util/lazy.ts
var lazy = __webpack_require__(52424);
;// CONCATENATED MODULE: ./src/draft/board/view.ts














const view_assets = (0,lazy/* once */.Oo)(() => ({
    style: (0,assets/* pageStyle */.x3)() + (0,assets/* pageAsset */.aX)('draft/board/board.css'),
    script: (0,assets/* pageAsset */.aX)('draft/board/board.browser.js'),
}));
function sceneOf(draft, state) {
    const postedAt = draft.decisions.posted ?? (state && 'url' in state ? state.url : null);
    const record = postedAt === null && state?.kind === 'open'
        ? (0,preview/* placedRecord */.Ny)(draft, state.current)
        : { ...draft.record, findings: (0,draft_decisions/* decided */.rc)(draft.record, draft.decisions) };
    const addressee = (0,folder/* addresseeOf */.Ep)(draft);
    return { draft, state, record, postedAt, obstacle: addressee.ok ? null : addressee.problem };
}
function notices({ draft, state, record, obstacle }) {
    const texts = [
        ...draft.notes,
        ...(state?.kind === 'open' ? (0,preview/* movesOf */.cz)(record, state.current) : []),
        ...(state?.kind === 'posted' ? state.notes : []),
        ...(state?.kind === 'unknown'
            ? [`${state.problem} The badges show how things stood when the draft was made.`]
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
function bar({ record, state, postedAt, justPosted, obstacle }) {
    const subject = (0,words/* subjectOf */.et)(record);
    if (postedAt !== null) {
        const done = justPosted ? 'Posted to' : 'Already posted to';
        const notes = state?.kind === 'posted' ? state.notes.join(' ') : '';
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
    ['counts', (0,markup.h) `<p id="counts">${(0,markup/* words */.aL)((0,headline/* countSentences */.EM)(scene.record).join(' '))}</p>`.source],
    ...scene.record.findings.map((finding) => [`badge-${finding.id}`, (0,card/* badge */.q)(finding).source]),
];
/** `list` is the path of the list of pull requests, if the board was reached from there. */
const boardPage = (scene, list) => (0,page/* layout */.Zp)({ ...scene.record, notes: scene.draft.record.notes }, view_assets(), {
    back: list !== null && (0,markup.h) `<a href="${list}">All pull requests</a>`,
    notices: [
        (0,markup.h) `<noscript>${(0,markup/* notice */.lm)('doubt', 'The board needs scripts. report.html shows the same without.')}</noscript>`,
        notices(scene),
    ],
    // Whatever may be sent must be there to drop.
    findings: (0,sections/* findingsSection */.WT)(scene.record, {
        most: Infinity,
        write: (finding, full) => cardOf(scene, finding, full, null),
    }),
    after: (0,markup.h) `<aside class="dock" aria-label="Posting" data-draft="${scene.draft.id}"><p class="problem" role="alert"></p><div aria-live="polite">${bar(scene)}</div></aside>
<dialog aria-labelledby="preview-title"><div id="preview"></div></dialog>`,
});
const FORMS = ['editing', 'asking', 'replying'];
// A parser drops the first line feed of a textarea, so the text's own is kept by adding one.
const box = (label, name, text, rows) => (0,markup.h) `<label>${label}<textarea name="${name}" rows="${rows}">\n${text}</textarea></label>`;
const PROBLEM = (0,markup.h) `<p class="problem" role="alert"></p>`;
const WITNESS_CHOICE = (0,markup.h) `<label class="choice"><input type="checkbox" name="witness">Leave out the witness</label>`;
const CANCEL = (0,markup.h) `<button type="button" data-act="show">Cancel</button>`;
/** It starts from the Markdown that would be posted, since what a person saves is posted as it is. */
const editForm = (finding) => (0,markup.h) `<form data-submit="save"><label>Title<input name="title" value="${(0,comment/* titleOf */.Gg)(finding, Infinity)}" required autocomplete="off"></label>${[
    box('What goes wrong, in Markdown', 'body', (0,comment/* bodyOf */.EN)(finding, Infinity), 5),
    box('Suggestion: it replaces the marked lines. Leave it empty for none.', 'suggestion', finding.suggestion ?? '', 3),
    finding.witness && WITNESS_CHOICE,
    PROBLEM,
]}<div class="buttons">${finding.edited !== undefined && (0,markup.h) `<button type="button" data-act="revert">Back to the reviewer's words</button>`}${CANCEL}<button class="primary">Save</button></div></form>`;
const ASK_FORM = (0,markup.h) `<form data-submit="ask">${box('Ask the model about this finding. The answer is not posted.', 'question', '', 2)}${PROBLEM}<div class="buttons">${CANCEL}<button class="primary">Ask</button></div></form>`;
const REPLY_FORM = (0,markup.h) `<form data-submit="reply">${box('Reply in its thread on GitHub, now and under your name.', 'reply', '', 3)}${PROBLEM}<div class="buttons">${CANCEL}<button class="primary">Post reply</button></div></form>`;
/** Both Drop and Restore are there; the style sheet shows the one that fits the badge. */
function controlsOf(finding, { answers, replies = [] }, { full, form }) {
    const { edited } = finding;
    const exchanges = answers
        .filter(({ id }) => id === finding.id)
        .map(({ question, answer }) => (0,markup.h) `<div class="exchange"><p><b>${question}</b></p><div class="prose">${(0,markup/* prose */.CS)(answer)}</div></div>`);
    const replied = replies
        .filter(({ id }) => id === finding.id)
        .map(({ text }) => (0,markup.h) `<div class="exchange"><p><b>You replied</b></p>${rendered(text)}</div>`);
    return {
        title: edited?.includes('title') ? new markup/* Html */.Ed(markdown().renderInline(finding.title)) : null,
        body: edited?.includes('body') ? rendered(finding.body) : null,
        below: [
            (0,markup.h) `<div class="exchanges">${exchanges}${replied}</div>`,
            form === 'editing' && editForm(finding),
            form === 'asking' && ASK_FORM,
            form === 'replying' && REPLY_FORM,
            form === null && PROBLEM,
        ],
        actions: form === null &&
            (0,markup.h) `<div class="buttons">${[
                edited !== undefined && (0,markup.h) `<em>Edited by you</em>`,
                !full && (0,markup.h) `<button data-act="show">Show</button>`,
                finding.threadUrl !== null && (0,markup.h) `<button data-act="replying">Reply</button>`,
            ]}<button data-act="asking">Ask</button><button data-act="editing">Edit</button><button data-act="drop">Drop</button><button data-act="restore">Restore</button></div>`,
    };
}
/** The only tags that our Markdown holds. Outside text is escaped before it gets there. */
const OWN_TAG = /^(?:<\/?sub>|<details><summary>[^<>&]+<\/summary>|<\/details>)$/;
const OWN_MARKER = /^<!-- rollcall:[\w ]+ -->$/;
const markdown = (0,lazy/* once */.Oo)(() => {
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
const rendered = (text) => (0,markup.h) `<div class="rendered">${new markup/* Html */.Ed(markdown().render(text))}</div>`;
const message = (title, body) => (0,markup.h) `<section class="message"><h3>${title}</h3>${rendered(body)}<pre class="exact">${body}</pre></section>`;
const EVENT_WORDS = {
    COMMENT: 'Comment',
    APPROVE: 'Approve',
    REQUEST_CHANGES: 'Request changes',
};
function previewDialog({ record, review, seal }, stale) {
    const comments = review.comments.map((comment) => message((0,markup.h) `Comment on <span class="path">${(0,words/* placeText */.Z9)(comment)}</span>${comment.side === 'base' && ' (removed code)'}`, comment.body));
    const events = Object.entries(EVENT_WORDS).map(([event, text]) => {
        const unread = event === 'APPROVE' && record.supersededBy !== null;
        return (0,markup.h) `<label><input type="radio" name="event" value="${event}"${event === 'COMMENT' && (0,markup.h) ` checked`}${unread && (0,markup.h) ` disabled`}> ${text}</label>`;
    });
    return (0,markup.h) `<div id="preview" data-seal="${seal}"><header><h2 id="preview-title">Preview</h2><label><input type="checkbox" id="exact"> Exact text</label></header>
<div class="messages" tabindex="0" role="group" aria-label="What will be sent">${[
        stale &&
            (0,markup/* notice */.lm)('doubt', 'Nothing was posted: that preview no longer holds. This is the new one.'),
        message((0,markup.h) `Summary, on <code>${(0,words/* shortSha */.Fu)(review.commit)}</code>`, review.body),
        comments,
    ]}<p class="aside">Posting sets no status.${comments.length > 0 && ' If GitHub refuses the comments, their findings go in the summary instead.'}</p></div>
<footer>${PROBLEM}<fieldset><legend>Post as</legend>${events}</fieldset><div class="buttons"><button data-act="close">Back</button><button class="primary" data-act="post">Post ${(0,preview/* contentsOf */.KD)(record)} to ${(0,words/* subjectOf */.et)(record)}</button></div></footer></div>`;
}

;// CONCATENATED MODULE: ./src/draft/board/board.ts


















/** The page waits this long for GitHub, and is then brought up to date in place. */
const PAGE_WAIT_MS = 3000;
/** An edit is never cut, so it has to fit in a comment. */
const LONGEST_EDIT = 20_000;
const Request = type/* Type */.ZU.Object({
    draft: type/* Type */.ZU.String(),
    act: (0,schema/* Enum */.gp)([
        ...['look', 'preview', 'post'],
        ...['drop', 'restore', 'save', 'revert', 'ask', 'reply'],
        ...['show', ...FORMS],
    ]),
    id: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    edit: type/* Type */.ZU.Optional(draft_decisions/* Edit */.ff),
    question: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    reply: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    seal: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    event: type/* Type */.ZU.Optional((0,schema/* Enum */.gp)(REVIEW_EVENTS)),
});
const check = (0,schema/* checker */.w1)(Request);
/** Words for the person, with no secret in them. */
const explain = (error, masker) => masker.mask((error instanceof errors/* CouldNotRun */.o ? '' : 'This is a bug. ') + (0,errors/* messageOf */.b)(error));
/** The folder is the only store: each request reads it afresh, so tabs and `post` agree. */
class Board {
    folder;
    local;
    policy = (0,page/* policyOf */.US)(view_assets());
    inTurn = (0,p_limit/* default */.A)(1);
    masker;
    seen = null;
    looking = null;
    constructor(folder, local) {
        this.folder = folder;
        this.local = local;
        this.masker = (0,mask.maskerFor)(local.env);
    }
    async page(path) {
        const draft = await (0,folder/* readDraft */.kF)(this.folder);
        if (!this.lastStateOf(draft))
            await Promise.race([this.look(draft), (0,external_node_timers_promises_.setTimeout)(PAGE_WAIT_MS)]);
        const list = path.slice(0, path.lastIndexOf('/')) || null;
        return boardPage(sceneOf(draft, this.lastStateOf(draft)), list);
    }
    async act(json) {
        const checked = check(json);
        if (!checked.ok)
            throw new errors/* CouldNotRun */.o(`The board cannot read that: ${checked.problem}.`);
        const request = checked.value;
        const postedBefore = this.seen?.state.kind === 'posted';
        const dialog = await this.carryOut(request);
        const draft = await this.read(request);
        const { id, act } = request;
        const justPosted = act === 'post' && !postedBefore && this.lastStateOf(draft)?.kind === 'posted';
        const scene = { ...sceneOf(draft, this.lastStateOf(draft)), justPosted };
        const redrawn = id !== undefined && act !== 'drop' && act !== 'restore';
        const form = FORMS.find((name) => name === act) ?? null;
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
            case 'reply':
                await this.reply(request);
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
            case 'replying':
                return [];
        }
    }
    async read(request) {
        const draft = await (0,folder/* readDraft */.kF)(this.folder);
        if (draft.id === request.draft)
            return draft;
        throw new errors/* CouldNotRun */.o('The folder now holds another review. Reload the page.');
    }
    lastStateOf({ id }) {
        return this.seen?.draft === id ? this.seen.state : null;
    }
    pullOf(draft) {
        const state = this.lastStateOf(draft);
        return state?.kind === 'open' ? state.current : null;
    }
    /** Asks GitHub how the pull request stands. The draft can be pruned whatever it answers. */
    look(draft) {
        if (!(0,folder/* addresseeOf */.Ep)(draft).ok)
            return Promise.resolve();
        return (this.looking ??= (0,post/* lookAt */.t5)(draft, this.local, this.pullOf(draft))
            .catch((error) => ({
            kind: 'unknown',
            problem: explain(error, this.masker),
        }))
            .then((state) => {
            this.remember(draft, state);
            this.looking = null;
        }));
    }
    /** A slow look must not undo a post, nor what was said about it. */
    remember(draft, state) {
        if (this.lastStateOf(draft)?.kind !== 'posted')
            this.seen = { draft: draft.id, state };
    }
    dialog(draft, stale) {
        const state = this.lastStateOf(draft);
        if (state?.kind === 'unknown')
            throw new errors/* CouldNotRun */.o(state.problem);
        if (state?.kind !== 'open')
            return [];
        return [['preview', previewDialog((0,preview/* previewOf */.oW)(draft, state.current), stale).source]];
    }
    async post(request) {
        const draft = await this.read(request);
        const { seal = '', event = 'COMMENT' } = request;
        const sealed = { seal, event, earlier: this.pullOf(draft) };
        const asApp = event === 'COMMENT' && (0,run_local/* tokenOf */.B9)(this.local.env) === null;
        const outcome = await (0,post/* postDraft */.mV)(draft, sealed, asApp ? this.local : this.asPerson());
        this.remember(draft, outcome);
        if (outcome.kind === 'posted') {
            this.local.onProgress({ kind: 'note', text: `Posted ${outcome.url}` });
        }
        return this.dialog(draft, true);
    }
    async decide(request) {
        const draft = await this.read(request);
        if (sceneOf(draft, this.lastStateOf(draft)).postedAt !== null) {
            throw new errors/* CouldNotRun */.o('This review has been posted. Change it on GitHub.');
        }
        const finding = findingOf(draft, request);
        const { id } = finding;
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
            const before = edits.find((edit) => edit.id === id);
            const typed = await this.masked(request.edit ?? {});
            const edit = { ...before?.edit, ...typed };
            if (edit.title?.trim() === '')
                throw new errors/* CouldNotRun */.o('A finding needs a title.');
            if (Object.values(edit).join('').length > LONGEST_EDIT) {
                throw new errors/* CouldNotRun */.o(`That is over ${(0,words/* numberText */.$4)(LONGEST_EDIT)} characters. Shorten it.`);
            }
            const lines = typed.suggestion ? { lines: (0,draft_decisions/* linesOf */.Dx)(finding) } : {};
            const entry = { ...before, id, edit, ...lines };
            return { edits: Object.keys(edit).length > 0 ? [...others, entry] : others };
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
    async reply(request) {
        const draft = await this.read(request);
        const finding = findingOf(draft, request);
        const text = await this.masked(request.reply?.trim() ?? '');
        if (text === '')
            throw new errors/* CouldNotRun */.o('Type a reply first.');
        await (0,post/* replyOnDraft */.nX)(draft, finding, text, this.asPerson());
        await this.inTurn(async () => {
            const { decisions } = await (0,folder/* readDraft */.kF)(this.folder);
            const replies = [...(decisions.replies ?? []), { id: finding.id, text }];
            await (0,folder/* saveDecisions */.dZ)(this.folder, { ...decisions, replies });
        });
    }
    /** What a person says goes out under their token, even where the App's key is set too. */
    asPerson() {
        const env = { ...this.local.env, ROLLCALL_APP_ID: '', ROLLCALL_APP_PRIVATE_KEY: '' };
        return { ...this.local, env };
    }
    /** A person can paste a secret as easily as a model can repeat one. */
    async masked(typed) {
        const texts = typeof typed === 'string' ? [typed] : Object.values(typed);
        await (0,finalise/* learnSecrets */.un)(this.masker, texts.join('\n\n'));
        return this.masker.maskAll(typed);
    }
}
function findingOf({ record, decisions }, { id }) {
    const finding = (0,draft_decisions/* decided */.rc)(record, decisions).find((each) => each.id === id);
    if (!finding)
        throw new errors/* CouldNotRun */.o('This draft has no such finding. Reload the page.');
    return finding;
}

// EXTERNAL MODULE: ./src/pull/status.ts
var pull_status = __webpack_require__(13821);
// EXTERNAL MODULE: ./src/run/records.ts
var records = __webpack_require__(5247);
;// CONCATENATED MODULE: ./src/draft/board/pulls.ts

















const MOST_PULLS = 100;
/** A review outlasts a browser's patience, so the page asks again after so long. */
const POLL_MS = 15_000;
const pulls_check = (0,schema/* checker */.w1)(type/* Type */.ZU.Object({ pull: type/* Type */.ZU.Integer({ minimum: 1 }), start: type/* Type */.ZU.Boolean() }));
const pulls_assets = (0,lazy/* once */.Oo)(() => ({
    ...view_assets(),
    script: (0,assets/* pageAsset */.aX)('draft/board/pulls.browser.js'),
}));
const VERDICTS = {
    success: ['good', 'Pass'],
    failure: ['bad', 'Fail'],
    error: ['doubt', 'Incomplete'],
    pending: ['plain', 'Pending'],
};
/** The open pull requests with their verdicts. Each one's draft has a board below this page. */
class PullList {
    github;
    folder;
    local;
    policy = (0,page/* policyOf */.US)(pulls_assets());
    boards = new Map();
    /** Each stays until the page has been told how it ended. */
    drafting = new Map();
    constructor(github, folder, local) {
        this.github = github;
        this.folder = folder;
        this.local = local;
    }
    below(name) {
        if (!/^[1-9]\d{0,8}$/.test(name))
            return null;
        return (0,lazy/* cached */.PO)(this.boards, name, () => new Board((0,external_node_path_.join)(this.folder, name), this.local));
    }
    async page(path) {
        const { repository } = this.github;
        const pulls = await this.github.openPulls(MOST_PULLS);
        const limit = (0,p_limit/* default */.A)(8);
        const rows = await Promise.all(pulls.map((pull) => limit(() => this.row(pull, path))));
        const rest = pulls.length === MOST_PULLS && `The ${MOST_PULLS} that were updated last`;
        return (0,page/* wholePage */.PM)(`Pull requests · ${repository}`, pulls_assets(), {
            top: (0,markup.h) `<span>${repository}</span>`,
            main: (0,markup.h) `<section><header><h1>Open pull requests</h1><p>${rest}</p></header>${rows.length === 0
                ? (0,markup.h) `<p class="empty">None is open.</p>`
                : (0,markup.h) `<ul class="panel pulls">${rows}</ul>`}<p class="aside">A draft is made on this machine, with your keys, and nothing is posted until you say so.</p></section>`,
            after: null,
        });
    }
    async act(json) {
        const checked = pulls_check(json);
        if (!checked.ok)
            throw new errors/* CouldNotRun */.o(`The board cannot read that: ${checked.problem}.`);
        const { pull, start } = checked.value;
        const work = start
            ? (0,lazy/* cached */.PO)(this.drafting, pull, () => this.draft(pull))
            : this.drafting.get(pull);
        const ended = Promise.allSettled([work]).then(() => true);
        const done = await Promise.race([ended, (0,external_node_timers_promises_.setTimeout)(POLL_MS, false, { ref: false })]);
        if (done) {
            this.drafting.delete(pull);
            await work;
        }
        return { done };
    }
    async draft(pull) {
        const folder = await (0,records/* makeOutFolder */.ZO)((0,external_node_path_.join)(this.folder, String(pull)));
        // Going on from the last draft costs less, and keeps the wording that a person decided on.
        const resume = (await this.draftOf(pull)) && folder;
        const request = { pr: String(pull), base: null, head: null, panel: null, resume };
        await (0,records/* save */.UN)(folder, (await (0,run_local/* reviewLocal */.QJ)({ ...this.local, ...request })).record);
    }
    draftOf(pull) {
        return (0,folder/* readDraft */.kF)((0,external_node_path_.join)(this.folder, String(pull))).catch(() => null);
    }
    async verdictOf(pull) {
        const status = await this.github.status(pull.head, this.local.statusContext);
        const seen = status && (0,pull_status/* readStatus */.rk)(status);
        if (!seen || (seen.state === 'success' && !(0,pull_status/* isGreenFor */.zi)(seen, (0,pull_status/* scopeOf */.Od)(pull)))) {
            return ['plain', 'Not reviewed', ''];
        }
        return seen.by ? ['doubt', 'Overridden', seen.text] : [...VERDICTS[seen.state], seen.text];
    }
    async row(pull, path) {
        const { number, title, author, baseRef } = pull;
        const { serverUrl, repository } = this.github;
        const [[tone, word, why], draft] = await Promise.all([
            this.verdictOf(pull),
            this.draftOf(number),
        ]);
        const fresh = draft?.record.provenance.head === pull.head;
        const about = [`#${number} by ${author} into ${baseRef}`, pull.fromFork && 'from a fork', why];
        const open = draft?.decisions.posted
            ? 'Open posted draft'
            : fresh
                ? 'Open draft'
                : 'Open old draft';
        return (0,markup.h) `<li class="${tone}" data-pull="${number}"${this.drafting.has(number) && (0,markup.h) ` data-drafting`}><b>${(0,markup/* mark */.Gy)(tone)}${word}</b><div><h2 id="pull-${number}">${(0,markup/* link */.nf)((0,links/* safeUrl */.Pl)(`${serverUrl}/${repository}/pull/${number}`), title)}</h2><small>${about.filter(Boolean).join(' · ')}</small><p class="problem" role="alert"></p></div><div class="buttons">${[
            draft && (0,markup.h) `<a href="${path}/${number}" aria-describedby="pull-${number}">${open}</a>`,
            (0,markup.h) `<button class="primary" aria-describedby="pull-${number}">${draft ? 'Draft again' : 'Draft a review'}</button>`,
        ]}</div></li>`;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/util/hash.ts
var hash = __webpack_require__(95138);
;// CONCATENATED MODULE: ./src/draft/board/server.ts





const ADDRESS = '127.0.0.1';
const MOST_BYTES = 1024 * 1024;
const newSecret = () => `/${(0,external_node_crypto_.randomBytes)(24).toString('base64url')}`;
const same = (a, b) => (0,external_node_crypto_.timingSafeEqual)(Buffer.from((0,hash/* sha256 */.s)(a)), Buffer.from((0,hash/* sha256 */.s)(b)));
/**
 * Serves a site at a secret path. `ticket` leads there once: it is for a browser's command line,
 * which other users of the machine can read.
 */
async function serve(root, port, explain) {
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
        const [, first = '', name] = /^(\/[^/]*)(?:\/(.*))?$/.exec(url) ?? [];
        const site = same(first, secret) && (name === undefined ? root : root.below?.(name));
        if (!site)
            return { status: 404, body: 'Use the address that was printed.' };
        if (method === 'GET')
            return typed('text/html', await site.page(url), site.policy);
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
            body: explain(error),
        }))
            .then(({ status, body, headers, policy = "default-src 'none'" }) => {
            response.writeHead(status, {
                'content-type': 'text/plain; charset=utf-8',
                'content-security-policy': `${policy}; frame-ancestors 'none'`,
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
const typed = (type, body, policy) => ({
    status: 200,
    policy,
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

;// CONCATENATED MODULE: ./src/draft/board/command.ts













/** Returns once the board is up. The server keeps the process alive until it is stopped. */
async function board(given, options, io) {
    const { cwd, env } = io;
    const { port = '0', manifest = null, statusContext } = options;
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
        throw new errors/* CouldNotRun */.o(`"${port}" is no port. Give a number up to 65535, or leave --port out.`);
    }
    // A wrong path should show now, not at the first question.
    if (manifest !== null && !options.extends)
        await (0,run_manifest/* manifestOnDisk */.kF)(cwd, manifest, null);
    const masker = (0,mask.maskerFor)(env);
    const local = {
        ...{ cwd, env, statusContext, manifestFile: manifest, extends: options.extends ?? null },
        onProgress: (progress) => {
            if ('text' in progress)
                io.err(`${(0,report_escape/* logText */.kc)(masker.mask(progress.text))}\n`);
        },
    };
    const site = await (given === undefined ? pullList(local, masker) : oneDraft(given, local));
    const { url, ticket } = await serve(site, Number(port), (error) => explain(error, masker));
    io.out(`${url}\n`);
    io.err('The board is at that address; keep it to yourself. Ctrl-C stops it.\n');
    if (io.live && env.BROWSER !== 'none')
        openBrowser(ticket);
    return 0;
}
async function oneDraft(given, local) {
    const draft = await (0,folder/* readDraft */.kF)((0,external_node_path_.resolve)(local.cwd, given));
    const addressee = (0,folder/* addresseeOf */.Ep)(draft);
    if (!addressee.ok)
        local.onProgress({ kind: 'note', text: addressee.problem });
    return new Board(draft.folder, local);
}
async function pullList(local, masker) {
    const { cwd, env } = local;
    const github = await (0,run_local/* connectLocal */.q2)(cwd, null, { ...local, masker });
    // A missing token or a wrong repository should show here, and not in the browser.
    await github.openPulls(1);
    const state = env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state');
    const folder = (0,external_node_path_.join)(state, 'rollcall', new URL(github.serverUrl).hostname, github.repository);
    await (0,promises_.mkdir)(folder, { recursive: true, mode: 0o700 }).catch((cause) => {
        throw new errors/* CouldNotRun */.o(`Cannot keep drafts in ${folder}: ${(0,errors/* messageOf */.b)(cause)}. Set XDG_STATE_HOME.`);
    });
    local.onProgress({ kind: 'note', text: `Drafts are kept in ${folder}` });
    return new PullList(github, folder, local);
}
function openBrowser(url) {
    const opener = { darwin: 'open', win32: 'explorer' }[process.platform] ?? 'xdg-open';
    // The browser is the person's own and outlives us. If none opens, they have the address.
    (0,external_node_child_process_.spawn)(opener, [url], { detached: true, stdio: 'ignore' })
        .on('error', () => undefined)
        .unref();
}


/***/ })

};
