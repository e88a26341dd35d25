export const id = 6114;
export const ids = [6114,4031];
export const modules = {

/***/ 94430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   NC: () => (/* binding */ workingTreeState),
/* harmony export */   pi: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70114);
/* harmony import */ var _system_work_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2905);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33169);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16352);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6493);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93781);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31964);








/** The top of the working tree around `cwd`, or null if there is none. */
async function rootOf(cwd, env) {
    const top = await _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.asUser(cwd, env).ask('rev-parse', '--show-toplevel');
    return top ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(top) : null;
}
/** Whether git ignores every one of these paths. */
async function isIgnored(root, paths, env) {
    // check-ignore refuses literal pathspecs; the leading dot keeps a name from being read as magic.
    const git = _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.asUser(root, env).with({ env: { GIT_LITERAL_PATHSPECS: '0' } });
    const listed = await git.ask('check-ignore', '--', ...paths.map((path) => `./${path}`));
    return listed?.split('\n').length === paths.length;
}
async function findCheckout(cwd, env) {
    const root = await rootOf(cwd, env);
    if (root === null)
        return null;
    const git = _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.asUser(cwd, env);
    for (const name of await (0,_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .remotesOf */ .xY)(git)) {
        const remote = parseRemote((await git.ask('remote', 'get-url', '--', name)) ?? '');
        if (remote)
            return { root, remote };
    }
    return { root, remote: null };
}
/** A hash of HEAD and the working tree's content: it changes when there is new work to review. */
async function workingTreeState(cwd, env) {
    const clone = await (0,_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .openClone */ .ok)(cwd, env);
    return (0,_system_work_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .withWorkFolder */ .K)(env, async (workFolder) => {
        const store = await _store_js__WEBPACK_IMPORTED_MODULE_6__/* .Store */ .il.create(workFolder, env, clone.format);
        await store.borrow(clone);
        if (clone.head !== null)
            await (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_5__/* .fillPartialClone */ .G)(clone, store, [clone.head]);
        const { tree } = await (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .captureWorkingTree */ .o)(clone, store);
        return (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(clone.head ?? '', tree ?? '');
    });
}
function parseRemote(address) {
    // `git@host:owner/repo` is short for an SSH URL; one letter before the colon is a Windows drive.
    const written = address.includes('://')
        ? address
        : address.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
    if (!URL.canParse(written))
        return null;
    const url = new URL(written);
    const names = url.pathname.split('/').filter((name) => name !== '');
    if (url.hostname === '' || names.length < 2)
        return null;
    const web = url.protocol === 'http:' || url.protocol === 'https:';
    const host = url.hostname === 'ssh.github.com' ? 'github.com' : url.hostname;
    return {
        repository: names
            .slice(-2)
            .join('/')
            .replace(/\.git$/, ''),
        serverUrl: web ? [url.origin, ...names.slice(0, -2)].join('/') : `https://${host}`,
    };
}


/***/ }),

/***/ 6493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fillPartialClone)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33169);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2632);





/**
 * Fetches the files of these commits that a partial clone lacks. It does so with the clone's remote
 * and credentials, as git itself would, but into the store.
 */
async function fillPartialClone(clone, store, commits) {
    if (!(await (0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .isPartial */ .mt)(clone)))
        return;
    const settings = [...(await (0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone))];
    const promisor = settings.find(([key]) => /^remote\..+\.promisor$/.test(key))?.[0];
    const remote = promisor?.slice('remote.'.length, -'.promisor'.length) ?? 'origin';
    const git = clone.git.with({
        env: { GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(store.gitDir, 'objects') },
        config: [['fetch.negotiationAlgorithm', 'noop']],
    });
    // Missing files can be named only once the missing folders are here.
    for (let round = 0; round < 2; round++) {
        const list = ['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print'];
        const missing = await store.git.output([...list, ...commits, '--']);
        if (missing.length === 0)
            return;
        try {
            await git.output([..._remote_js__WEBPACK_IMPORTED_MODULE_3__/* .FETCH */ .tH, '--filter=blob:none', '--stdin', '--', remote], {
                input: missing.toString().replaceAll('?', ''),
                seconds: _remote_js__WEBPACK_IMPORTED_MODULE_3__/* .FETCH_SECONDS */ .XF,
            });
        }
        catch (cause) {
            if (!(cause instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailed */ .SX))
                throw cause;
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`This partial clone lacks files that the review needs, and ${remote} did not send them ` +
                `(${cause.said}). Check that \`git fetch\` works here, or use a full clone.`, { cause });
        }
    }
}


/***/ }),

/***/ 31964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ captureWorkingTree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33169);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94368);
/* harmony import */ var _raw_diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10240);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93781);






/** Settings that decide what a commit of the working tree would hold. */
const CARRIED = ['core.autocrlf', 'core.eol', 'core.filemode', 'core.symlinks'];
const NAMED_IN_A_NOTE = 10;
/**
 * Records uncommitted and untracked work in the store. The user's repository only lists it: adding
 * it there, even to another index, would write objects and run their filters and hooks.
 */
async function captureWorkingTree(clone, store) {
    const settings = await (0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone);
    const git = clone.git.with({ config: withoutFilters(settings) });
    const head = clone.head ?? store.emptyTree;
    const [tracked, others] = await Promise.all([
        git.output(['diff-index', '-z', '--raw', '--ignore-submodules=dirty', head, '--']),
        git.output(['ls-files', '-z', '--others', '--exclude-standard']),
    ]);
    const changes = (0,_raw_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRawDiff */ .L)(tracked);
    // The work folder itself may lie in the working tree.
    const ours = bytesOf(`${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(clone.root, store.workFolder).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/')}/`);
    const untracked = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(others).filter((name) => !name.startsWith(ours));
    const nested = untracked.filter((name) => name.endsWith('/'));
    const present = new Set([
        ...changes.flatMap(({ after }) => (after ? [after.name] : [])),
        ...untracked.filter((name) => !name.endsWith('/')),
    ]);
    const gone = changes.flatMap(({ before }) => before && !present.has(before.name) ? [before.name] : []);
    const filtered = await withFilter(git, [...present]);
    for (const name of filtered)
        present.delete(name);
    const notes = [
        ...note('Uncommitted work in files with a git filter, such as LFS, is not reviewed', filtered),
        ...note('Nested repositories are not reviewed', nested),
    ];
    if (present.size + gone.length === 0)
        return { tree: null, notes };
    const earlier = changes.flatMap(({ before, after }) => before && after && (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(before.mode) === 'file' ? [before.id] : []);
    const tree = await writeTree(clone, store, { settings, earlier, gone, present: [...present] });
    const unchanged = tree === (await store.git.run('rev-parse', `${head}^{tree}`));
    return { tree: unchanged ? null : tree, notes };
}
async function writeTree(clone, store, work) {
    const git = store.git.with({
        cwd: clone.root,
        env: { GIT_WORK_TREE: clone.root },
        config: [...work.settings].filter(([key]) => CARRIED.includes(key)),
    });
    await git.output(['read-tree', clone.head ?? '--empty']);
    if (work.earlier.length > 0) {
        // Git converts line endings only if the committed version had none to keep, so it needs that.
        const input = `${work.earlier.join('\n')}\n`;
        const pack = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(store.gitDir, 'objects', 'pack', 'pack');
        await store.git.output(['pack-objects', '--quiet', '--window=0', pack], { input });
    }
    // Writing an object that a lender already has would touch the lender's file.
    await store.stopBorrowing();
    const update = (options, names) => git.output(['update-index', ...options, '-z', '--stdin'], { input: listOf(names) });
    await update(['--force-remove'], work.gone);
    await update(['--add', '--remove', '--replace'], work.present);
    const tree = await git.output(['write-tree', '--missing-ok']);
    await store.borrow(clone);
    return tree.toString().trim();
}
/** Even listing changes would run a filter, on files whose time stamps leave doubt. */
function withoutFilters(settings) {
    return [...settings.keys()]
        .filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key))
        .map((key) => [key, key.endsWith('.required') ? 'false' : '']);
}
/** Without its filter such a file is not what would be committed, and may be a secret in clear. */
async function withFilter(git, names) {
    if (names.length === 0)
        return [];
    const args = ['check-attr', '-z', '--stdin', 'filter'];
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(await git.output(args, { input: listOf(names) }));
    // Each name is answered by three fields: itself, the attribute and its value.
    return names.filter((_, at) => !['unspecified', 'unset'].includes(fields[3 * at + 2] ?? ''));
}
function note(what, names) {
    if (names.length === 0)
        return [];
    const shown = names.slice(0, NAMED_IN_A_NOTE).map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeName */ .e4).join(', ');
    const more = names.length - NAMED_IN_A_NOTE;
    return [`${what}: ${shown}${more > 0 ? ` and ${more} more` : ''}.`];
}
const bytesOf = (text) => Buffer.from(text).toString('latin1');
const listOf = (names) => Buffer.from(names.map((name) => `${name}\0`).join(''), 'latin1');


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

/***/ 45079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Defers work until its result is first wanted, and never repeats it. */
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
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
  q2: () => (/* binding */ connectLocal),
  QJ: () => (/* binding */ reviewLocal),
  B9: () => (/* binding */ tokenOf),
  eG: () => (/* binding */ withLocal)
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
            ? await pipeline_manifest/* readParent */.bX(github ?? (await connectLocal(cwd, null, host)), local.extends)
            : null;
        return manifestFile === null
            ? pipeline_manifest/* manifestOfBase */.o3(range, pipeline_manifest/* DEFAULT_MANIFEST */.mj, parent)
            : pipeline_manifest/* manifestOnDisk */.kF(cwd, manifestFile, parent);
    };
    if (local.pr) {
        const { number, named } = (0,pull_reference/* parsePullReference */.U)(local.pr);
        const github = await connectLocal(cwd, named, host);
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
/** GitHub as the command line reaches it: by `GITHUB_TOKEN` or the App, and the checkout's remote. */
async function connectLocal(cwd, named, { env, masker, onProgress }) {
    const place = named ?? (await (0,change_checkout/* findCheckout */.I8)(cwd, env))?.remote;
    const repository = named?.repository ?? (env.GITHUB_REPOSITORY || place?.repository);
    if (!repository) {
        throw new errors/* CouldNotRun */.o('Cannot tell which repository is meant: there is no GitHub remote here. Set GITHUB_REPOSITORY to owner/name.');
    }
    // An address must not choose where a token goes, nor may another server's token go to github.com.
    const serverUrl = place?.serverUrl ?? null;
    const elsewhere = serverUrl !== null && serverUrl !== 'https://github.com';
    if (elsewhere && !env.GITHUB_SERVER_URL && !env.GITHUB_API_URL) {
        throw new errors/* CouldNotRun */.o(`${repository} is on ${serverUrl}. If that is a GitHub that you trust with your token, set GITHUB_SERVER_URL to it.`);
    }
    const { connect } = await Promise.all(/* import() */[__webpack_require__.e(3938), __webpack_require__.e(7293)]).then(__webpack_require__.bind(__webpack_require__, 47293));
    return connect({
        env,
        repository,
        token: tokenOf(env),
        addSecret: (value) => {
            masker.add(value);
        },
        log: (text) => {
            onProgress({ kind: 'note', text });
        },
        trustActionsBot: true,
    });
}
const tokenOf = (env) => env.GITHUB_TOKEN || env.GH_TOKEN || null;


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   UZ: () => (/* binding */ markdownCell),
/* harmony export */   iB: () => (/* binding */ markdownLine),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   p0: () => (/* binding */ markdownFence),
/* harmony export */   p7: () => (/* binding */ markdownText),
/* harmony export */   t0: () => (/* binding */ defused),
/* harmony export */   terminalText: () => (/* binding */ terminalText)
/* harmony export */ });
// Outside text stays text. For Markdown we parse a small subset ourselves (code, paragraphs, simple
// lists) and write it out again in a form that every renderer reads alike; the rest is literal.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Emoji and some scripts need a joiner or a selector. After anything else it can only deceive. */
const NEEDED = /(?<=(?![ -~]|\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{S}]\ufe0f?)(?:\u200c|\u200d|\ufe0e|\ufe0f)/uy;
/** Control, bidirectional and invisible characters are spelled out; line feeds and tabs stay. */
function terminalText(text) {
    return text.replace(/\r\n/g, '\n').replace(UNSEEN, (character, at, whole) => {
        NEEDED.lastIndex = at;
        if (NEEDED.test(whole))
            return character;
        const code = (character.codePointAt(0) ?? 0).toString(16);
        return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`;
    });
}
/** Breaks both forms of workflow command, and touches nothing else. */
const withoutCommands = (text) => text.replace(/^([^\S\r\n\u2028\u2029]*)::/gm, '$1: :').replaceAll('##[', '## [');
const logText = (text) => withoutCommands(terminalText(text));
/** What must not stand even inside code: our marker, and more backticks than GitHub can count. */
const defused = (text) => terminalText(text)
    .replace(/<!--(?=\s*rollcall)/gi, '<! --')
    .replace(/`{40}(?=`)/g, '$& ');
const backtickRuns = (text) => new Set(text.match(/`+/g)?.map((run) => run.length));
/** One code span, on one line, with its backticks. */
function markdownCode(text) {
    const code = defused(text).replaceAll('\n', '\\n') || ' ';
    const taken = backtickRuns(code);
    let length = 1;
    while (taken.has(length))
        length++;
    const ticks = '`'.repeat(length);
    const pad = /^[` ]|[` ]$/.test(code) && /[^ ]/.test(code) ? ' ' : '';
    return ticks + pad + code + pad + ticks;
}
/** A fenced block that nothing in `code` can close. `info` is trusted. */
function markdownFence(code, info = '') {
    const safe = defused(code);
    const fence = '`'.repeat(Math.max(2, ...backtickRuns(safe)) + 1);
    return `${fence}${info}\n${safe}\n${fence}`;
}
function splitAtCodeSpans(line) {
    const runs = [...line.matchAll(/`+/g)];
    const closers = new Map();
    const nextOfLength = new Map();
    for (const { 0: ticks, index } of runs.toReversed()) {
        const closer = nextOfLength.get(ticks.length);
        if (closer !== undefined)
            closers.set(index, closer);
        nextOfLength.set(ticks.length, index);
    }
    const pieces = [];
    let done = 0;
    for (const { 0: ticks, index } of runs) {
        const closer = closers.get(index);
        if (index < done || closer === undefined)
            continue;
        const inner = line.slice(index + ticks.length, closer);
        const padded = inner.startsWith(' ') && inner.endsWith(' ') && /[^ ]/.test(inner);
        pieces.push({ code: false, text: line.slice(done, index) }, { code: true, text: padded ? inner.slice(1, -1) : inner });
        done = closer + ticks.length;
    }
    pieces.push({ code: false, text: line.slice(done) });
    return pieces;
}
// GitHub finds mentions, references, addresses and mathematics after it has rendered the Markdown,
// so a backslash does not stop them. It leaves code alone.
const LIVE_WORD = /@.|#\d|\bgh-\d|_gh-\d|:\/\/|www\.|\$(?!\d)|^\/review\b/i;
function splitAtLiveWords(text) {
    const pieces = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(/[^\s()[\]<>"'*,;]+/g)) {
        if (!LIVE_WORD.test(word))
            continue;
        let end = index + word.length;
        while ('.:!?'.includes(text.charAt(end - 1)))
            end--;
        pieces.push({ code: false, text: text.slice(done, index) }, { code: true, text: text.slice(index, end) });
        done = end;
    }
    pieces.push({ code: false, text: text.slice(done) });
    return pieces;
}
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const SPECIAL = /\*+|_+|~+|[`|]|\\(?![ \p{L}\p{N}])|(?<=\])\(|(?<=!)\[|<(?!=? )|&(?=#?\w{1,32};)/gu;
/** Escapes only what could take effect where it stands. */
function literal(text) {
    return text.replace(SPECIAL, (found, at) => {
        if (found === '<')
            return '&lt;';
        if (found === '&')
            return '&amp;';
        const before = text.charAt(at - 1);
        const after = text.charAt(at + found.length);
        const inert = (found.startsWith('_') && WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after)) ||
            (found.startsWith('*') && before === ' ' && after === ' ') ||
            (found.startsWith('~') && before === ' ');
        return inert ? found : found.replace(/./g, '\\$&');
    });
}
/** One trimmed, defused line, which opens no block even at the start of a line. */
function inline(line) {
    const pieces = [];
    for (const outer of splitAtCodeSpans(line)) {
        for (const piece of outer.code ? [outer] : splitAtLiveWords(outer.text)) {
            const last = pieces.at(-1);
            // Two spans side by side would run their backticks together.
            if (last?.code && piece.code)
                last.text += piece.text;
            else if (piece.text !== '')
                pieces.push(piece);
        }
    }
    return pieces
        .map(({ code, text }) => (code ? markdownCode(text) : literal(text)))
        .join('')
        .replace(/^(?=[>[]|#{1,6}(?:\s|$)|[-+]\s|[-+=:][-=:\s]*$)/, '\\')
        .replace(/^(\d{1,9})(?=[.)](?:\s|$))/, '$1\\');
}
/** Outside text on one line. Keep a space between it and any code span or bracket of ours. */
const markdownLine = (text) => inline(defused(text.replace(/[ \t\r\n]+/g, ' ')).trim());
/** For a table, where a bar ends the cell even inside code. */
const markdownCell = (text) => markdownLine(text).replace(/(?<!\\)\|/g, '\\|');
/** GitHub draws these, or offers to commit them, instead of showing them. */
const ACTIVE_LANGUAGE = /^(?:suggestion|mermaid|mmd|math|geojson|topojson|stl)/i;
function openingFence(line) {
    const [whole, indent = '', fence = ''] = /^([ \t]*)(`{3,}|~{3,})/.exec(line) ?? [];
    if (whole === undefined)
        return null;
    const info = line.slice(whole.length).trim();
    if (info.includes('`'))
        return null;
    const language = /^[\w+#-]{1,20}$/.test(info) && !ACTIVE_LANGUAGE.test(info) ? info : '';
    return { indent, fence, language, lines: [] };
}
function proseLine(line) {
    const [item, indent = '', bullet = ''] = /^([ \t]*)([-*+]|\d{1,9}[.)]) +(?=\S)/.exec(line) ?? [];
    if (item === undefined)
        return inline(line.trim());
    // Four spaces would make it a code block.
    return `${' '.repeat(Math.min(indent.length, 3))}${bullet} ${inline(line.slice(item.length).trim())}`;
}
/** Outside text as whole blocks. Keep a blank line on both sides of it. */
function markdownText(text) {
    const written = [];
    let open = null;
    for (const line of defused(text).trim().split('\n')) {
        if (open === null) {
            open = openingFence(line);
            if (open === null)
                written.push(proseLine(line));
        }
        else if (line.trim().startsWith(open.fence) && /^(?:`+|~+)$/.test(line.trim())) {
            written.push(markdownFence(open.lines.join('\n'), open.language));
            open = null;
        }
        else {
            open.lines.push(line.startsWith(open.indent) ? line.slice(open.indent.length) : line);
        }
    }
    if (open !== null)
        written.push(markdownFence(open.lines.join('\n'), open.language));
    return written.join('\n');
}


/***/ }),

/***/ 76523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ createFetch),
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   kL: () => (/* binding */ connectsDirectly)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _domain_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45079);




const PROXY = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];
const NETWORK = [
    ...PROXY,
    ...PROXY.map((name) => name.toLowerCase()),
    'NODE_EXTRA_CA_CERTS',
    'SSL_CERT_FILE',
    'SSL_CERT_DIR',
    'GIT_SSL_CAINFO',
    'CURL_CA_BUNDLE',
    'REQUESTS_CA_BUNDLE',
];
// Windows cannot start a program, or open a socket, without these.
const PLATFORM = process.platform === 'win32' ? ['SystemRoot', 'PATHEXT', 'ComSpec', 'TEMP'] : [];
/** A child's environment is an allowlist: `PATH`, proxy and CA variables, and those named. */
function childEnv(env, names = []) {
    return Object.fromEntries(['PATH', ...PLATFORM, ...NETWORK, ...names].flatMap((name) => {
        const value = env[name];
        return value ? [[name, value]] : [];
    }));
}
/**
 * A `fetch` that honours the proxy and CA variables, which Node's own does not. It gives up after
 * 300 s of silence, unless it is `patient` and leaves that to the caller's own deadline. It is the
 * bundled client even with nothing to honour: the toolkit has loaded that already.
 */
function createFetch(env, { patient = false } = {}) {
    const configured = (0,_domain_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1117)]).then(__webpack_require__.bind(__webpack_require__, 71117))).fetchOver({
        proxies: proxiesOf(env),
        authorities: env.SSL_CERT_FILE ? authorities(env) : null,
        patient,
    }));
    return async (input, init) => (await configured())(input, init);
}
/** Whether Node's own client, which reads `NODE_EXTRA_CA_CERTS` and nothing else, would do. */
const connectsDirectly = (env) => !proxiesOf(env) && !env.SSL_CERT_FILE;
function proxiesOf(env) {
    const read = (name) => env[name.toLowerCase()] || env[name] || '';
    const httpProxy = withScheme(read('HTTP_PROXY') || read('ALL_PROXY'));
    const httpsProxy = withScheme(read('HTTPS_PROXY')) || httpProxy;
    return httpsProxy ? { httpProxy, httpsProxy, noProxy: read('NO_PROXY') } : null;
}
// curl and git take `proxy:3128`, so runners are set up that way.
const withScheme = (url) => (url === '' || url.includes('://') ? url : `http://${url}`);
// Naming any authority replaces Node's own list, and the extra ones with it.
function authorities(env) {
    const files = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].flatMap((name) => {
        const file = env[name];
        try {
            return file ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')] : [];
        }
        catch (cause) {
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot read ${name}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Correct or unset it.`);
        }
    });
    return [...node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates, ...files];
}


/***/ })

};
