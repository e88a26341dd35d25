export const id = 2770;
export const ids = [2770,4031,9488];
export const modules = {

/***/ 9376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Te: () => (/* binding */ findDefaultBranch),
  qE: () => (/* binding */ openLocal),
  hd: () => (/* binding */ resolve),
  NC: () => (/* binding */ workingTreeState)
});

// EXTERNAL MODULE: ./src/system/work-folder.ts
var work_folder = __webpack_require__(2905);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/hash.ts
var hash = __webpack_require__(95138);
// EXTERNAL MODULE: ./src/change/checkout.ts
var checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/change/files.ts + 2 modules
var change_files = __webpack_require__(23969);
// EXTERNAL MODULE: ./src/change/history.ts
var change_history = __webpack_require__(98876);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
;// CONCATENATED MODULE: ./src/change/overlay.ts
// Work that is neither committed nor the working tree as it stands: what is staged, and a plan.







const MOST_PLAN_KB = 256;
/** The tree that `git commit` would record, or null if nothing is staged. */
async function stagedTree(clone, store, env) {
    // In a hook, `git commit -a` and `git commit FILE` stage into an index of their own.
    const index = env.GIT_INDEX_FILE;
    const git = index ? clone.git.with({ env: { GIT_INDEX_FILE: index } }) : clone.git;
    if ((await git.run('ls-files', '--unmerged')) !== '') {
        throw new errors/* CouldNotRun */.o('Some files have conflicts. Resolve and stage them first.');
    }
    const head = clone.head ?? store.emptyTree;
    const args = ['diff-index', '--cached', '--ita-invisible-in-index', '-z', '--raw', head, '--'];
    const entries = (0,change_files/* parseRawDiff */.LP)(await git.output(args)).flatMap(({ before, after }) => {
        if (after)
            return `${after.mode.toString(8)} ${after.id}\t${after.name}`;
        return before ? `0 ${before.id}\t${before.name}` : [];
    });
    return entries.length === 0 ? null : treeWith(clone, store, head, () => Promise.resolve(entries));
}
/** `onto` with the plan in it, wherever its file lies and whether or not git ignores it. */
async function planTree(clone, store, onto, file) {
    const input = await readPlan(file);
    const within = await (0,checkout/* pathWithin */.RY)(clone.root, file);
    const name = (0,external_node_path_.basename)(file);
    const free = (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(clone.root, name)) ? (0,external_node_path_.join)('outside', name) : name;
    const path = (within ?? free).split(external_node_path_.sep).join('/');
    const tree = await treeWith(clone, store, onto, async () => {
        const id = await store.git.output(['hash-object', '-w', '--stdin'], { input });
        return [`100644 ${id.toString().trim()}\t${Buffer.from(path).toString('latin1')}`];
    });
    return { tree, path };
}
async function readPlan(file) {
    const refuse = (why) => new errors/* CouldNotRun */.o(`The plan ${file} ${why}.`);
    const found = await (0,promises_.stat)(file).catch((error) => {
        throw refuse(`cannot be read (${(0,errors/* messageOf */.b)(error)})`);
    });
    if (!found.isFile())
        throw refuse('is not a file');
    if (found.size > MOST_PLAN_KB * 1024)
        throw refuse(`is over ${MOST_PLAN_KB} KB. Split it`);
    const text = (0,util_text/* textOf */.b6)(await (0,promises_.readFile)(file)).replace(/\r\n?/g, '\n');
    if (text.trim() === '')
        throw refuse('is empty');
    if (text.includes('\0'))
        throw refuse('is not text. Save it as UTF-8');
    return text;
}
async function treeWith(clone, store, onto, make) {
    await store.git.output(['read-tree', onto]);
    // Writing an object that a lender already has would touch the lender's file.
    await store.stopBorrowing();
    const input = Buffer.from((await make()).map((entry) => `${entry}\0`).join(''), 'latin1');
    await store.git.output(['update-index', '-z', '--index-info'], { input });
    const tree = await store.git.output(['write-tree', '--missing-ok']);
    await store.borrow(clone);
    return tree.toString().trim();
}

// EXTERNAL MODULE: ./src/change/range.ts + 1 modules
var change_range = __webpack_require__(22711);
// EXTERNAL MODULE: ./src/change/remote.ts
var remote = __webpack_require__(2632);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(93781);
// EXTERNAL MODULE: ./src/change/working-tree.ts
var working_tree = __webpack_require__(31964);
;// CONCATENATED MODULE: ./src/change/local.ts











/** Pins a range of the repository around `cwd`, which is left exactly as it was. */
async function openLocal(source) {
    const { cwd, env } = source;
    const clone = await (0,checkout/* openClone */.ok)(cwd, env);
    const base = source.base === null ? null : await resolve(clone, source.base, '--base');
    const head = source.head === null ? clone.head : (await resolve(clone, source.head, '--head')).commit;
    const store = await storeFor(clone, head, source);
    const { staged = false } = source;
    const work = source.head === null && !staged ? await (0,working_tree/* captureWorkingTree */.oP)(clone, store, source.leftOut) : null;
    const onto = work?.tree ?? head ?? store.emptyTree;
    const plan = source.plan === undefined ? null : await planTree(clone, store, onto, source.plan);
    const uncommitted = staged
        ? await stagedTree(clone, store, env)
        : (plan?.tree ?? work?.tree ?? null);
    const pins = await choose(clone, store, { base, head, dirty: staged || uncommitted !== null });
    // The rules still come from the base, since the branch may be a stranger's.
    if (plan || (staged && !base)) {
        const notes = uncommitted ? [] : ['Nothing is staged.'];
        if (plan)
            notes.push(`This reviews the plan ${plan.path}, and no code.`);
        Object.assign(pins, { mergeBase: pins.head, baseAhead: null, commitSubjects: [], notes });
    }
    const fetch = (commits) => (0,remote/* fillPartialClone */.GJ)(clone, store, commits);
    const deepen = (cuts) => (0,remote/* deepenClone */.Tx)(clone, store, cuts);
    await fetch([pins.base, pins.mergeBase]);
    const range = (0,change_range/* rangeOf */.b)({ ...pins, notes: [...pins.notes, ...(work?.notes ?? [])] }, { store, uncommitted, checkout: clone.root, env, fetch, deepen });
    if (!plan)
        return range;
    const selection = { only: (path) => path === plan.path, isIgnored: () => false };
    const files = () => (0,change_files/* changedFiles */.Y_)(store, { from: store.emptyTree, to: plan.tree }, selection);
    return { ...range, isPlan: true, files };
}
/** A hash of HEAD and the working tree's content: it changes when there is new work to review. */
async function workingTreeState(cwd, env) {
    const clone = await (0,checkout/* openClone */.ok)(cwd, env);
    return (0,work_folder/* withWorkFolder */.K)(env, async (workFolder) => {
        const store = await storeFor(clone, clone.head, { env, workFolder });
        const { tree } = await (0,working_tree/* captureWorkingTree */.oP)(clone, store);
        return (0,hash/* digest */.b)(clone.head ?? '', tree ?? '');
    });
}
async function storeFor(clone, head, at) {
    const store = await change_store/* Store */.il.create(at.workFolder, at.env, clone.format);
    await store.borrow(clone);
    if (head !== null)
        await (0,remote/* fillPartialClone */.GJ)(clone, store, [head]);
    return store;
}
async function resolve(clone, name, option) {
    const commit = name.includes('\0') ? null : await (0,checkout/* commitOf */.D3)(clone.git, name);
    if (commit)
        return { name, commit };
    const remote = name.includes('\0') ? null : await (0,checkout/* commitOf */.D3)(clone.git, `origin/${name}`);
    throw new errors/* CouldNotRun */.o(`${option} ${JSON.stringify(name)} names no commit in this repository. ` +
        (remote ? `Did you mean origin/${name}?` : 'Check the spelling, or `git fetch` it first.'));
}
async function choose(clone, store, { base, head, dirty }) {
    if (head === null) {
        if (base)
            throw await unrelated(store, base);
        return beforeFirstCommit(store, dirty);
    }
    const target = base ?? (await findDefaultBranch(clone));
    const pins = await compare(store, target ?? { name: 'HEAD', commit: head }, head);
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
async function compare(store, base, head) {
    const history = await (0,change_history/* relationOf */.Ke)(store.git, base.commit, head);
    if (!history)
        throw await unrelated(store, base);
    const pins = { ...history, base: base.commit, head, baseRef: base.name, notes: [] };
    const cuts = await store.cuts();
    if (cuts.size === 0 || [base.commit, head].includes(history.mergeBase))
        return pins;
    // A nearer common ancestor may lie behind a cut in either side's own commits.
    const own = await store.git.run('rev-list', base.commit, head, `^${history.mergeBase}`, '--');
    if (!own.split('\n').some((commit) => cuts.has(commit)))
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
    const commitSubjects = await (0,change_history/* subjectsOf */.Z6)(store.git, parent ? [head, `^${parent}`] : [head]);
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
async function unrelated(store, base) {
    const remedy = (await store.cuts()).size > 0
        ? 'This clone is shallow: run `git fetch --unshallow`.'
        : 'Name a base that it branched from with --base.';
    return new errors/* CouldNotRun */.o(`The head has no merge base with ${base.name}. ${remedy}`);
}
const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];
/** The branch that a pull request from here would most likely target, or null. */
async function findDefaultBranch({ git }) {
    const [remotes, configured] = await Promise.all([
        (0,checkout/* remotesOf */.xY)(git),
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


/***/ }),

/***/ 31964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GP: () => (/* binding */ isAllStaged),
/* harmony export */   _b: () => (/* binding */ ignoredIn),
/* harmony export */   kU: () => (/* binding */ isCheckedOut),
/* harmony export */   oP: () => (/* binding */ captureWorkingTree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94430);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94368);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23969);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93781);






/** Settings that decide what a commit of the working tree would hold. */
const CARRIED = ['core.autocrlf', 'core.eol', 'core.filemode', 'core.symlinks'];
const NAMED_IN_A_NOTE = 10;
/**
 * Records uncommitted and untracked work in the store. The user's repository only lists it: adding
 * it there, even to another index, would write objects and run their filters and hooks.
 */
async function captureWorkingTree(clone, store, leftOut = []) {
    const settings = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone);
    const git = clone.git.with({ config: withoutFilters(settings) });
    const head = clone.head ?? store.emptyTree;
    const [tracked, others] = await Promise.all([
        git.output(['diff-index', '-z', '--raw', '--ignore-submodules=dirty', head, '--']),
        git.output(['ls-files', '-z', '--others', '--exclude-standard']),
    ]);
    const changes = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRawDiff */ .LP)(tracked);
    // The work folder itself may lie in the working tree.
    const ours = bytesOf(`${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(clone.root, store.workFolder).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/')}/`);
    const unwanted = new Set(leftOut.map(bytesOf));
    const untracked = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(others).filter((name) => !name.startsWith(ours) && !unwanted.has(name));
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
/** Whether the tracked files of the working tree are just those of that commit. */
async function isCheckedOut(clone, commit) {
    if (clone.head !== commit)
        return false;
    const git = clone.git.with({ config: withoutFilters(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone)) });
    return (await git.run('status', '--porcelain', '--untracked-files=no')) === '';
}
/** Whether every tracked file is as it is staged. In a hook, the index may be one of its own. */
async function isAllStaged(clone, index) {
    const config = withoutFilters(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone));
    const git = clone.git.with({ config, env: index ? { GIT_INDEX_FILE: index } : {} });
    const status = await git.output(['status', '--porcelain', '--untracked-files=no']);
    return !/^.[^ ]/m.test(status.toString());
}
/** The files and whole folders that git ignores there. */
async function ignoredIn({ git }) {
    const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(await git.output(args)).map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeName */ .e4);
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

/***/ 35345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ panelIn),
/* harmony export */   Ko: () => (/* binding */ COMMAND_WORDS),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   UF: () => (/* binding */ parsePullReference),
/* harmony export */   _$: () => (/* binding */ HELP),
/* harmony export */   fP: () => (/* binding */ barred),
/* harmony export */   jI: () => (/* binding */ assertOpen),
/* harmony export */   jZ: () => (/* binding */ atLeast)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
// What people type to Rollcall on a pull request, and who may.


const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;
const MOST_WORDS = 100;
const help = (problem) => ({ kind: 'help', problem });
const NO_ID = help('That names no finding: an id is 8 hex digits.');
/** The one table of commands: their parsing, the help, and the names that no panel may take. */
const COMMANDS = {
    full: { usage: 'full', parse: ({ line }) => parseReview(['full', ...line]) },
    dismiss: {
        usage: 'dismiss <id> <reason>',
        parse({ all, inThread }) {
            const count = [...all, ''].findIndex((word) => idOf(word) === null);
            const ids = [...new Set(all.slice(0, count).flatMap((word) => idOf(word) ?? []))];
            const reason = reasonOf(all.slice(count));
            if (ids.length === 0 && !inThread)
                return NO_ID;
            return reason ? { kind: 'dismiss', ids, reason } : help('A dismissal needs a reason.');
        },
    },
    override: {
        usage: 'override <reason>',
        parse: ({ all }) => reasonOf(all)
            ? { kind: 'override', reason: reasonOf(all) }
            : help('An override needs a reason.'),
    },
    ask: {
        usage: 'ask <id> <question>',
        parse({ all, inThread }) {
            const id = idOf(all[0] ?? '');
            if (id === null && !inThread)
                return NO_ID;
            const question = all
                .slice(Number(id !== null))
                .join(' ')
                .slice(0, LONGEST_QUESTION);
            return question ? { kind: 'ask', id, question } : help('The question is missing.');
        },
    },
    help: { usage: 'help', parse: () => help(null) },
};
const COMMAND_WORDS = Object.keys(COMMANDS);
const USAGES = ['[panel] [sha]', ...Object.values(COMMANDS).map(({ usage }) => usage)];
const HELP = `Commands: ${USAGES.map((usage) => `\`/review ${usage}\``).join(', ')}.`;
const bare = (word) => word
    .toLowerCase()
    .replaceAll('`', '')
    .replace(/[,.:;!?]$/, '');
const idOf = (word) => (/^[0-9a-f]{8}$/.test(bare(word)) ? bare(word) : null);
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
// The placeholder comes along when the command is pasted from a review.
const reasonOf = (words) => words.join(' ') === '<reason>' ? '' : words.join(' ').slice(0, LONGEST_REASON);
/** Null for a comment that is no command. The command opens the comment, in any letter case. */
function parseCommand(comment, { inThread = false } = {}) {
    const text = comment.trim();
    if (!/^\/review(\s|$)/i.test(text))
        return null;
    const rest = text.slice('/review'.length);
    // A panel or a SHA is on the first line; whatever follows is conversation.
    const line = wordsOf(rest.split(/[\r\n]/, 1)[0] ?? '').slice(0, MOST_WORDS);
    const verb = bare(line[0] ?? '');
    const command = Object.hasOwn(COMMANDS, verb) ? COMMANDS[verb] : undefined;
    return (command?.parse({ line: line.slice(1), all: wordsOf(rest).slice(1), inThread }) ??
        parseReview(line));
}
function parseReview(given) {
    const isSha = (word) => /^[0-9a-f]{7,64}$/.test(word);
    const all = given.map(bare);
    const [sha = null, another] = all.filter(isSha);
    if (another)
        return help('A review takes at most one commit.');
    const words = all.filter((word) => !isSha(word) && word !== 'full');
    return { kind: 'review', words, sha, full: all.includes('full') };
}
/** The panel among a review's words. Other words are courtesy, unless one looks like a slip. */
function panelIn(words, panels) {
    const panel = panels.findLast((name) => words.includes(name.toLowerCase()));
    if (panel !== undefined)
        return { panel };
    const [first = ''] = words;
    const isNear = (name) => first.length > 2 && name[0] === first[0] && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(first.slice(0, 80), name) <= 2;
    if (![...panels.map((name) => name.toLowerCase()), ...COMMAND_WORDS].some(isNear))
        return { panel: null };
    return { problem: `There is no panel "${first}". Panels: ${panels.join(', ')}.` };
}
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
/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
function parsePullReference(text) {
    const trimmed = text.trim();
    const bare = /^#?(\d{1,9})$/.exec(trimmed);
    const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
    const number = Number(bare?.[1] ?? address?.[3]);
    const [, serverUrl = '', repository = ''] = address ?? [];
    if (number > 0)
        return { number, named: address && { repository, serverUrl } };
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`);
}
function assertOpen({ number, open }) {
    if (open)
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ EMPHASIS),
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
// Outside text stays text. For Markdown we parse a small subset ourselves (code, emphasis,
// paragraphs, simple lists) and write it out again in a form that every renderer reads alike; the
// rest is literal.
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
/** Stands for a code span while the text around it is escaped. No defused text holds one. */
const SPAN = '\0';
/** Only where it is plainly meant: `*args`, `src/*.ts` and `__init__` are not emphasis. */
const EMPHASIS = /(?<=^|[\s(])(\*{1,3}|_)(?=[\p{L}\p{N}\0`"'])([^*\n]{1,300}?)(?<![\s_])\1(?=[.,;:!?)'"]*(?:\s|$))/gu;
function emphasised(text) {
    let written = '';
    let done = 0;
    for (const { 0: whole, 1: mark = '', 2: marked = '', index } of text.matchAll(EMPHASIS)) {
        written += literal(text.slice(done, index)) + mark + literal(marked) + mark;
        done = index + whole.length;
    }
    return written + literal(text.slice(done));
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
    const spans = pieces.filter(({ code }) => code).reverse();
    return emphasised(pieces.map(({ code, text }) => (code ? SPAN : text)).join(''))
        .replaceAll(SPAN, () => markdownCode(spans.pop()?.text ?? ''))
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

/***/ 69488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   UO: () => (/* binding */ secretsOfEnv),
/* harmony export */   aD: () => (/* binding */ createMasker),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   maskerFor: () => (/* binding */ maskerFor),
/* harmony export */   v5: () => (/* binding */ MASK),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74976);

const MASK = '***';
/** Reviewers see a secret as this and a tag, which tells one secret from another. */
const PLACEHOLDER = 'MASKED_SECRET_';
const PLACEHOLDERS = new RegExp(`${PLACEHOLDER}[\\da-f]{8}`, 'g');
const isPlaceholder = (text) => text.includes(PLACEHOLDER);
/** Shorter values occur in ordinary text by chance. */
const SHORTEST_VALUE = 8;
/** Longer than the prefixes that all of a vendor's keys share. */
const SHORTEST_FRAGMENT = 16;
/** The value as it reads inside longer base64, such as a Basic header, at each of three offsets. */
function base64Forms(value) {
    const embedded = [0, 1, 2].map((offset) => {
        const bytes = Buffer.from(' '.repeat(offset) + value);
        const end = Math.floor((bytes.length * 4) / 3);
        return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), end);
    });
    return [Buffer.from(value).toString('base64'), ...embedded].flatMap((form) => [
        form,
        form.replaceAll('+', '-').replaceAll('/', '_'),
    ]);
}
function formsOf(value) {
    const json = JSON.stringify(value).slice(1, -1);
    return [
        value,
        json,
        json.replaceAll('/', '\\/'),
        // The round trip mends half a surrogate pair, on which the encoder would throw.
        encodeURIComponent(Buffer.from(value).toString()),
        new URLSearchParams({ '': value }).toString().slice(1),
        ...base64Forms(value),
        ...value.split(/[\r\n]|\\n/).map((line) => line.trim()),
    ];
}
const reversed = (text) => Buffer.from(text, 'utf16le').reverse().swap16().toString('utf16le');
/** A rolling hash: each character is shifted out after eight more. */
const roll = (hash, code) => ((hash << 4) ^ code) & 0x3fffffff;
/** Finds where a text holds a whole form or a long start of one, in one pass for all forms. */
function startFinder(forms) {
    const sorted = [...forms].sort();
    const openings = new Set();
    for (const form of sorted) {
        let hash = 0;
        for (let at = 0; at < SHORTEST_VALUE; at++)
            hash = roll(hash, form.charCodeAt(at));
        openings.add(hash);
    }
    function matchLength(rest) {
        // The form that shares the longest start with `rest` is next to it in sorted order.
        let low = 0;
        for (let high = sorted.length; low < high;) {
            const middle = (low + high) >> 1;
            if ((sorted[middle] ?? '') < rest)
                low = middle + 1;
            else
                high = middle;
        }
        let length = 0;
        for (const form of [sorted[low - 1] ?? '', sorted[low] ?? '']) {
            let shared = 0;
            while (shared < form.length && form[shared] === rest[shared])
                shared++;
            if (shared > length)
                length = shared;
        }
        if (length >= SHORTEST_FRAGMENT)
            return length;
        while (length >= SHORTEST_VALUE && !forms.has(rest.slice(0, length)))
            length--;
        return length >= SHORTEST_VALUE ? length : 0;
    }
    return (text) => {
        const spans = [];
        let hash = 0;
        let next = 0;
        for (let at = 0; at < text.length; at++) {
            hash = roll(hash, text.charCodeAt(at));
            const start = at + 1 - SHORTEST_VALUE;
            if (start < next || !openings.has(hash))
                continue;
            const length = matchLength(text.slice(start));
            if (length > 0)
                spans.push([start, start + length]);
            // A value that overlaps this one by more is found from its end.
            next = start + length - SHORTEST_FRAGMENT;
            if (next < 0)
                next = 0;
        }
        return spans;
    };
}
function spanFinder(forms) {
    const findStarts = startFinder(forms);
    const findEnds = startFinder(new Set([...forms].map(reversed)));
    return (text) => findEnds(reversed(text))
        .map(([start, end]) => [text.length - end, text.length - start])
        .concat(findStarts(text))
        .sort((a, b) => a[0] - b[0]);
}
/** Replaces known values, their usual encodings, and what a truncation left of them. */
function createMasker() {
    const forms = new Set();
    let findSpans = null;
    function add(given) {
        // Of an address only the credentials are secret; its host also stands in ordinary text.
        const credentials = credentialsIn(given).filter(({ length }) => length >= SHORTEST_VALUE);
        for (const value of credentials.length > 0 ? credentials : [given.trim()]) {
            if (value.length < SHORTEST_VALUE)
                continue;
            for (const form of formsOf(value)) {
                if (form.length < SHORTEST_VALUE || forms.has(form))
                    continue;
                forms.add(form);
                findSpans = null;
            }
        }
    }
    function mask(text) {
        if (forms.size === 0 || text.length < SHORTEST_VALUE)
            return text;
        findSpans ??= spanFinder(forms);
        let masked = '';
        let done = 0;
        for (const [start, end] of findSpans(text)) {
            if (start >= done)
                masked += text.slice(done, start) + MASK;
            if (end > done)
                done = end;
        }
        return masked + text.slice(done);
    }
    return { add, mask, maskAll: (json) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapStrings */ .to)(json, mask) };
}
const SECRET_NAME = /(?:^|[_-])(?:TOKEN|SECRET|PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|(?:API|ACCESS|PRIVATE|SECRET)[_-]?KEY|ACCESS_KEY_ID|TOKEN_BEDROCK)$/i;
/** Variables that hold a secret or, as often, the path or address of one. */
const MAYBE_SECRET_NAME = /(?:_CREDENTIALS|_CONNECTION_STRING|_AUTH)$/i;
/** The `user:password` of an address, as written and decoded, and the password alone. */
function credentialsIn(address) {
    const userInfo = /^[a-z][a-z\d+.-]{0,30}:\/\/([^/\s]+)@/i.exec(address)?.[1];
    if (userInfo === undefined)
        return [];
    return [userInfo, decoded(userInfo)].flatMap((both) => {
        const password = both.slice(both.indexOf(':') + 1);
        // A password such as "postgres" must not blot out the word.
        return isShortWord(password) ? [both] : [both, password];
    });
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
const isShortWord = (value) => /^[A-Za-z][a-z]{0,11}$/.test(value);
const isMadeOfWords = (value) => value
    .split(/[-_./\\ ]/)
    .every((part) => isShortWord(part) || /^(?:\d{1,12}|\w{0,4})$/.test(part));
const looksRandom = (text) => text.length >= 20 &&
    /^[\w+/=-]+$/.test(text) &&
    [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text));
function isPlainlyNoSecret(value) {
    if (/^https?:\/\//i.test(value)) {
        // A webhook or a signed address carries its secret in the path or the query.
        return !/[@?]/.test(value) && !value.split('/').some(looksRandom);
    }
    // Base64 may begin with a slash too.
    if (/^(?:~|\.{1,2}|[A-Za-z]:)?[/\\]/.test(value))
        return /[-_.]/.test(value) || !looksRandom(value);
    return (value.length < 16 || value.includes('/')) && isMadeOfWords(value);
}
function secretsOfVariable(name, value, isNamed) {
    if (/proxy$/i.test(name))
        return credentialsIn(value.includes('://') ? value : `http://${value}`);
    if (name === 'PROVIDER_ENV') {
        return value.split('\n').flatMap((line) => {
            const at = line.indexOf('=');
            return secretsOfVariable(line.slice(0, Math.max(at, 0)).trim(), line.slice(at + 1).trim(), true);
        });
    }
    const isSecret = SECRET_NAME.test(name) || (isNamed && /KEY$/i.test(name))
        ? /PASS/i.test(name) || !isShortWord(value)
        : (isNamed || MAYBE_SECRET_NAME.test(name)) && !isPlainlyNoSecret(value);
    if (!isSecret)
        return [];
    return [value, value.replace(/^(?:Bearer|Basic|Token) +/i, ''), ...credentialsIn(value)];
}
/** The values to mask: of variables whose names say "secret", and of those that a manifest names. */
function secretsOfEnv(env, named) {
    // Windows ignores the letter case of a variable's name.
    const names = new Set(named.map((name) => name.toUpperCase()));
    const secrets = Object.entries(env).flatMap(([name, value = '']) => secretsOfVariable(name, value.trim(), names.has(name.toUpperCase())));
    return [...new Set(secrets)].filter((secret) => secret !== '');
}
/** A masker that knows the secrets of a process's environment. */
function maskerFor(env) {
    const masker = createMasker();
    for (const secret of secretsOfEnv(env, ['INPUT_GITHUB-TOKEN']))
        masker.add(secret);
    return masker;
}


/***/ }),

/***/ 27556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q2: () => (/* binding */ connectLocal),
  Gr: () => (/* binding */ filesBeside),
  QJ: () => (/* binding */ reviewLocal),
  B9: () => (/* binding */ tokenOf),
  eG: () => (/* binding */ withLocal)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/checkout.ts
var checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/change/local.ts + 1 modules
var change_local = __webpack_require__(9376);
// EXTERNAL MODULE: ./src/change/working-tree.ts
var working_tree = __webpack_require__(31964);
// EXTERNAL MODULE: ./src/manifest/definition.ts
var definition = __webpack_require__(43060);
// EXTERNAL MODULE: ./src/manifest/load.ts
var load = __webpack_require__(30521);
// EXTERNAL MODULE: ./src/pull/commands.ts
var commands = __webpack_require__(35345);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/lazy.ts
var lazy = __webpack_require__(52424);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
// EXTERNAL MODULE: ./src/panel/validator.ts + 1 modules
var validator = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/util/hash.ts
var hash = __webpack_require__(95138);
// EXTERNAL MODULE: ./src/run/plan.ts + 1 modules
var run_plan = __webpack_require__(63579);
// EXTERNAL MODULE: ./src/run/records.ts
var records = __webpack_require__(5247);
// EXTERNAL MODULE: ./src/run/run.ts
var run_run = __webpack_require__(19240);
;// CONCATENATED MODULE: ./src/run/cache.ts








/**
 * A local review that reuses the last one's answers if the code, the panel and every setting are
 * the same. The user's cache holds one record for each `place`, such as a checkout.
 */
async function reviewCached(run, place, fresh) {
    const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = run.env;
    const home = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && (0,external_node_path_.join)(HOME, '.cache'));
    if (!home)
        return (0,run_run/* review */.N)(run);
    const folder = (0,external_node_path_.join)(home, 'rollcall');
    const name = `${(0,hash/* digest */.b)(place, ...run.panels)}.json`;
    const last = fresh ? null : await usable((0,external_node_path_.join)(folder, name), run);
    if (last)
        run.onProgress({ kind: 'note', text: REUSED });
    const record = await (0,run_run/* review */.N)(last ? { ...run, records: [last] } : run);
    if (record.rules.reviewers.some(({ kind }) => kind === 'provider')) {
        // A review that cannot be cached is as good as any.
        await keep(folder, name, record).catch(() => undefined);
    }
    return record;
}
const REUSED = 'Nothing has changed, so the last answers are reused. --fresh asks again.';
async function usable(path, run) {
    const read = await (0,records/* readRecord */.aE)(path);
    if (!read.ok || (await run.range.supplied(path)) !== null)
        return null;
    const { provenance, seats, findings } = read.value;
    if (provenance.revision !== run.revisions.now || provenance.changeHash !== run.change.hash) {
        return null;
    }
    const plan = await (0,run_plan/* planOf */.X)({ ...run, notes: [] });
    const models = plan.seats.filter(({ reviewer }) => reviewer.kind === 'provider');
    const kept = seats.filter(({ id }) => models.some((seat) => seat.id === id));
    const judge = seats.find(({ reviewer }) => reviewer === seat/* VALIDATOR */.nP)?.key ?? '';
    const same = provenance.panel === plan.panel.name &&
        provenance.manifest.sha256 === run.manifest.provenance.sha256 &&
        judge === (await (0,validator/* judgeOf */.Pb)(run, plan)).key &&
        models.every(({ id, key }) => kept.some((seat) => seat.id === id && seat.key === key));
    // Checks and linters cost nothing, and a linter's report may be new.
    const byModels = findings.filter(({ origin }) => origin === 'model');
    const cost = { ...read.value.cost, pullRequestUsd: 0 };
    return same ? { ...read.value, seats: kept, findings: byModels, cost } : null;
}
async function keep(folder, name, record) {
    await (0,promises_.mkdir)(folder, { recursive: true, mode: 0o700 });
    // A home folder can be a checkout, whose next review would read this.
    await (0,records/* writeWhole */.f8)(folder, '.gitignore', '*\n');
    await (0,records/* writeWhole */.f8)(folder, name, (0,records/* recordJson */.ki)(record));
}

// EXTERNAL MODULE: ./src/run/manifest.ts
var manifest = __webpack_require__(40328);
// EXTERNAL MODULE: ./src/run/open.ts + 1 modules
var run_open = __webpack_require__(16545);
// EXTERNAL MODULE: ./src/run/publish.ts
var publish = __webpack_require__(91614);
;// CONCATENATED MODULE: ./src/run/local.ts

















function reviewLocal(local) {
    return withLocal(local, async (run) => {
        const cached = local.cache && !run.pull && run.records.length === 0;
        const place = JSON.stringify([local.cwd, local.staged, local.plan]);
        const record = await (cached ? reviewCached(run, place, local.cache === 'renew') : (0,run_run/* review */.N)(run));
        return run.pull ? (0,publish/* placeOnPull */.Q)({ ...run, pull: run.pull }, record) : { record };
    });
}
async function withLocal(local, use) {
    const { cwd, env, onProgress, manifestFile } = local;
    const root = (await (0,checkout/* rootOf */.I5)(cwd, env)) ?? cwd;
    const options = {
        ...{ env, onProgress, masker: (0,mask.maskerFor)(env), outside: run_open/* OUTSIDE */.ov },
        ...{ requestedBy: null, runUrl: null, shard: null, ask: 'owed', exactPanel: true },
        ...{ converses: 'none', unasked: false },
        panels: local.panel === null ? [] : [local.panel],
        records: local.records ?? [],
        reports: null,
    };
    return (0,run_open/* withWorkspace */.A2)(options, async (lent) => {
        const run = await local_open(local, lent);
        if (manifestFile === null)
            run.notes.push(...(await unusedManifestNotes(root, run.range)));
        else
            run.readTrusted = baseOr(await filesBeside((0,external_node_path_.resolve)(cwd, manifestFile), env), run);
        const resumed = local.resume ? await (0,records/* resumable */.P6)((0,external_node_path_.resolve)(cwd, local.resume), run) : [];
        const reports = reportsIn(root, local, run);
        return use({ ...run, reports, records: [...resumed, ...run.records] });
    });
}
function reportsIn(root, request, { env, workFolder, range }) {
    const clone = (0,lazy/* once */.Oo)(() => (0,checkout/* openClone */.ok)(root, env));
    const lacks = (0,lazy/* once */.Oo)(async () => {
        if (request.staged) {
            const same = await (0,working_tree/* isAllStaged */.GP)(await clone(), env.GIT_INDEX_FILE);
            return same ? null : 'a working tree with no unstaged edits. Stage or stash them';
        }
        if (!request.pr && request.head === null)
            return null;
        const same = await clone().then((it) => (0,working_tree/* isCheckedOut */.kU)(it, range.head), () => false);
        return same ? null : `${range.head.slice(0, 7)} checked out, with no uncommitted work`;
    });
    const ignored = async () => (0,working_tree/* ignoredIn */._b)(await clone());
    const local = { runLinters: request.runLinters ?? false, env, workFolder, lacks, ignored };
    return { folder: root, workspace: root, local };
}
async function local_open(local, lent) {
    const { cwd, base, head, manifestFile, statusContext = 'rollcall' } = local;
    const manifestOf = async (range, github) => {
        const parent = local.extends
            ? await (0,manifest/* readParent */.bX)(github ?? (await connectLocal(cwd, null, lent)), local.extends)
            : null;
        return manifestFile === null
            ? (0,manifest/* manifestOfBase */.o3)(range, manifest/* DEFAULT_MANIFEST */.mj, parent)
            : (0,manifest/* manifestOnDisk */.kF)(cwd, manifestFile, parent);
    };
    if (!local.pr) {
        const plan = local.plan === undefined ? undefined : (0,external_node_path_.resolve)(cwd, local.plan);
        const { env, workFolder } = lent;
        const source = { cwd, base, head, staged: local.staged, plan, env, workFolder };
        const range = await (0,change_local/* openLocal */.qE)(source);
        const manifest = await manifestOf(range);
        // A linter's report is no part of the work, but only the manifest knows its name.
        const leftOut = (0,definition/* reportFilesOf */.Vh)(manifest.definition);
        const { uncommitted } = leftOut.length > 0 ? await range.revision() : { uncommitted: null };
        if (!leftOut.some((path) => uncommitted?.[path]))
            return (0,run_open/* openRun */.Iy)(lent, range, manifest);
        const without = await (0,change_local/* openLocal */.qE)({ ...source, leftOut });
        return (0,run_open/* openRun */.Iy)(lent, without, without.base === range.base ? manifest : await manifestOf(without));
    }
    const { number, named } = (0,commands/* parsePullReference */.UF)(local.pr);
    const github = await connectLocal(cwd, named, lent);
    const pull = await github.pull(number);
    return (0,run_open/* openPull */.Q_)(lent, {
        ...{ github, pull, head: head ?? pull.head, statusContext },
        checkout: await (0,checkout/* rootOf */.I5)(cwd, lent.env),
        manifestOf: (range) => manifestOf(range, github),
    });
}
const unixText = (bytes) => bytes?.toString().replaceAll('\r\n', '\n');
/** Reads from the checkout that a local manifest lies in, or else from its folder. */
async function filesBeside(manifest, env) {
    const folder = (0,external_node_path_.dirname)(manifest);
    const home = (await (0,checkout/* rootOf */.I5)(folder, env)) ?? folder;
    return (path) => (0,promises_.readFile)((0,external_node_path_.join)(home, path)).catch(() => null);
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
    for (const path of (0,load/* spellingsOf */.Hz)(manifest/* DEFAULT_MANIFEST */.mj)) {
        const local = await (0,manifest/* readManifestFile */.oe)((0,external_node_path_.join)(root, path)).catch(() => Buffer.alloc(0));
        if (local && unixText(local) !== unixText(await range.trees.base.read(path))) {
            return [
                `The working tree's ${path} was not used, since the manifest comes from the base. ` +
                    `To use it, add --manifest ${path}.`,
            ];
        }
    }
    return [];
}
/** GitHub as the command line reaches it: by `GITHUB_TOKEN` or the App, and the checkout's remote. */
async function connectLocal(cwd, named, { env, masker, onProgress }) {
    const place = named ?? (await (0,checkout/* findCheckout */.I8)(cwd, env))?.remote;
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
    const { connect } = await __webpack_require__.e(/* import() */ 9673).then(__webpack_require__.bind(__webpack_require__, 89673));
    return connect({
        env,
        repository,
        token: tokenOf(env),
        addSecret: masker.add,
        log: (text) => {
            onProgress({ kind: 'note', text });
        },
        trustActionsBot: true,
    });
}
const tokenOf = (env) => env.GITHUB_TOKEN || env.GH_TOKEN || null;


/***/ }),

/***/ 74976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   FI: () => (/* binding */ DEEPEST),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   aG: () => (/* binding */ finalDepth),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tk: () => (/* binding */ numberAt),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/** The value that a text holds, or `otherwise` if it is not JSON. */
function parseJson(text, otherwise) {
    try {
        return JSON.parse(text);
    }
    catch {
        return otherwise;
    }
}
/** Real reports and records nest about fifteen levels deep. Parsing millions exhausts the heap. */
const DEEPEST = 500;
/** How many brackets are open at the end. It stops early once there are too many. */
function finalDepth(text) {
    let depth = 0;
    let quoted = false;
    for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{' || character === '[')
            depth++;
        else if (character === '}' || character === ']')
            depth--;
    }
    return depth;
}
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** The value under a dotted path of JSON whose shape is not known, or undefined. */
const at = (json, path) => path.split('.').reduce((inner, key) => (isContainer(inner) ? inner[key] : undefined), json);
function textAt(json, path) {
    const found = at(json, path);
    return typeof found === 'string' ? found : '';
}
function numberAt(json, path) {
    const found = at(json, path);
    return typeof found === 'number' && Number.isFinite(found) && found >= 0 ? found : null;
}
/** The items of a list, or the values of an object. */
function valuesAt(json, path) {
    const found = at(json, path);
    return isContainer(found) ? Object.values(found) : [];
}
const isContainer = (json) => typeof json === 'object' && json !== null;
/** A copy with every string mapped. Keys are left alone. */
function mapStrings(json, map) {
    if (typeof json === 'string')
        return map(json);
    if (Array.isArray(json))
        return json.map((item) => mapStrings(item, map));
    if (!isRecord(json))
        return json;
    const entries = Object.entries(json).map(([key, value]) => [key, mapStrings(value, map)]);
    return Object.fromEntries(entries);
}


/***/ })

};
