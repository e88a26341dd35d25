export const id = 4724;
export const ids = [4724];
export const modules = {

/***/ 60776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ localRequest)
/* harmony export */ });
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
});


/***/ }),

/***/ 57227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ outFolder),
/* harmony export */   t: () => (/* binding */ EXPLANATION_FILE)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94430);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68989);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14031);






const EXPLANATION_FILE = 'explanation.json';
const OURS = [..._pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .SAVED_FILES */ .ob, _pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISIONS_FILE */ .z0, EXPLANATION_FILE, '.gitignore'];
const REMEDY = 'Give --out a new folder, one that git ignores, or one outside the repository.';
/** Made before any model is paid, so that a bad path costs nothing. */
async function outFolder(out, io, ifReviewed = 'warn') {
    if (out === undefined)
        return null;
    const folder = await (0,_pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .makeOutFolder */ .ZO)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(io.cwd, out));
    if (await keepOutOfReview(folder, io))
        return folder;
    const problem = `The next review would read what is saved in ${folder}. ${REMEDY}`;
    if (ifReviewed === 'refuse')
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(problem);
    io.err(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .logText */ .kc)(problem)}\n`);
    return folder;
}
/** Otherwise the next run would take our own files for the work to review, and pass them. */
async function keepOutOfReview(out, { cwd, env }) {
    const root = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)(cwd, env);
    if (root === null)
        return true;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root), await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(out));
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || ['..', '.git'].includes(path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] ?? ''))
        return true;
    const files = _pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .SAVED_FILES */ .ob.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
    if (await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .isIgnored */ .pi)(root, files, env))
        return true;
    // In a folder that holds anything else, this would hide somebody's work from the review.
    const held = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(out);
    if (held.some((name) => !OURS.includes(name) || name === '.gitignore'))
        return false;
    await (0,_pipeline_save_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(out, '.gitignore', `${OURS.join('\n')}\n`);
    return (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .isIgnored */ .pi)(root, files, env);
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withProgress)
/* harmony export */ });
/* harmony import */ var _report_colour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7508);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14031);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36393);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72691);
/* harmony import */ var _report_wrap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8748);





const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const MOST_LIVE_LINES = 12;
/** Shows each seat start and end on stderr: redrawn in place on a terminal, line by line elsewhere. */
async function withProgress(io, work) {
    const { live } = io;
    const paint = (0,_report_colour_js__WEBPACK_IMPORTED_MODULE_0__/* .painter */ .C)(live?.colour ?? false);
    const running = new Map();
    let drawn = 0;
    const fit = (line) => (live ? ((0,_report_wrap_js__WEBPACK_IMPORTED_MODULE_3__/* .cut */ .Jj)(line, live.width - 3)[0] ?? '') : line);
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
        return `${mark} ${fit((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)(`${seat.id} ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSeat */ .hM)(seat)}${time}`))}\n`;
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
                draw(`${paint('dim', (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .logText */ .kc)(progress.text))}\n`);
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


/***/ }),

/***/ 7508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter)
/* harmony export */ });
const CODES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
const painter = (colour) => (style, text) => colour && text !== '' ? `\x1b[${CODES[style][0]}m${text}\x1b[${CODES[style][1]}m` : text;


/***/ }),

/***/ 8748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   YB: () => (/* binding */ columns)
/* harmony export */ });
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;
/** The terminal columns that a line takes, near enough for wrapping. */
function columns(text) {
    if (!/[^ -~]/.test(text))
        return text.length;
    let count = 0;
    for (const character of text)
        count += WIDE.test(character) ? 2 : /\p{M}/u.test(character) ? 0 : 1;
    return count;
}
/** One line in pieces of at most `width` columns, cut anywhere: for code. */
function cut(line, width) {
    if (columns(line) <= width)
        return [line];
    const pieces = [];
    let piece = '';
    let used = 0;
    for (const character of line) {
        const needs = columns(character);
        if (used + needs > width && piece !== '') {
            pieces.push(piece);
            [piece, used] = ['', 0];
        }
        piece += character;
        used += needs;
    }
    return [...pieces, piece];
}
/** One line in pieces of at most `width` columns, cut between words where it can be. */
function wrap(line, width) {
    const lines = [];
    let used = Infinity;
    for (const word of line.split(' ').flatMap((whole) => cut(whole, width))) {
        const needs = columns(word);
        if (used + 1 + needs <= width) {
            lines.push(`${lines.pop() ?? ''} ${word}`);
            used += 1 + needs;
        }
        else {
            lines.push(word);
            used = needs;
        }
    }
    return lines;
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ stemmer)
/* harmony export */ });
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}


/***/ })

};
