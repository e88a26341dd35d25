export const id = 2499;
export const ids = [2499];
export const modules = {

/***/ 37759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Tm: () => (/* binding */ hasBinaryExtension),
/* harmony export */   dD: () => (/* binding */ SNIFF_BYTES)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94368);

/** How much of a file's start `isBinary` looks at. */
const SNIFF_BYTES = 8000;
const starts = (...magics) => magics.map((magic) => [0, magic]);
const IMAGES = [
    ...starts('\x89PNG\r\n\x1a\n', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'BM', 'II*\0', 'MM\0*'),
    ...starts('\0\0\x01\0', '\0\0\x02\0', 'icns', '8BPS', 'DDS ', '\xabKTX', 'v/1\x01'),
    [8, 'WEBP'],
    [4, 'ftyp'],
];
const MEDIA = [
    ...starts('ID3', '\xff\xfb', '\xff\xfa', '\xff\xf3', '\xff\xf2', '\xff\xf1', '\xff\xf9'),
    ...starts('RIFF', 'OggS', 'fLaC', 'FORM', 'MThd', '\x1a\x45\xdf\xa3'),
    ...['ftyp', 'moov', 'mdat', 'wide'].map((box) => [4, box]),
];
const PROGRAMS = starts(...['\x7fELF', 'MZ', '!<arch>\n', '\xca\xfe\xba\xbe', '\xcf\xfa\xed\xfe', '\xce\xfa\xed\xfe']);
// Formats of one family share their signatures: a JPEG named .png is common, and still an image.
const FORMATS = [
    ['png apng jpg jpeg gif bmp tif tiff ico cur icns psd dds ktx ktx2 exr webp avif heic', IMAGES],
    ['mp3 aac wav avi ogg oga ogv opus flac aif aiff mid midi webm mkv mp4 m4a m4v mov', MEDIA],
    ['exe dll so dylib o a lib node pyd class deb', PROGRAMS],
    ['ttf otf ttc woff woff2', starts('\0\x01\0\0', 'true', 'OTTO', 'ttcf', 'wOFF', 'wOF2')],
    ['eot', [[34, 'LP']]],
    ['pdf ai', starts('%PDF-')],
    [
        'zip jar war ear aar apk ipa whl egg nupkg vsix epub docx xlsx pptx odt ods odp sketch npz pt pth',
        starts('PK\x03\x04', 'PK\x05\x06'),
    ],
    ['doc xls ppt msi', starts('\xd0\xcf\x11\xe0')],
    ['gz tgz svgz', starts('\x1f\x8b')],
    ['bz2', starts('BZh')],
    ['xz', starts('\xfd7zXZ\0')],
    ['zst', starts('\x28\xb5\x2f\xfd')],
    ['7z', starts('7z\xbc\xaf\x27\x1c')],
    ['rar', starts('Rar!\x1a\x07')],
    ['rpm', starts('\xed\xab\xee\xdb')],
    ['tar gem', [[257, 'ustar']]],
    ['wasm', starts('\0asm')],
    ['pyc', [[2, '\r\n']]],
    ['mo', starts('\xde\x12\x04\x95', '\x95\x04\x12\xde')],
    ['sqlite sqlite3 db', starts('SQLite format 3\0')],
    ['parquet', starts('PAR1')],
    ['npy', starts('\x93NUMPY')],
    ['h5 hdf5', starts('\x89HDF')],
    ['gguf', starts('GGUF')],
    ['glb', starts('glTF')],
    ['fbx', starts('Kaydara FBX Binary')],
    ['plist', starts('bplist')],
    ['jks keystore p12 pfx der', starts('\xfe\xed\xfe\xed', '\x30\x82')],
    ['ds_store', starts('\0\0\0\x01Bud1')],
];
const SIGNATURES = new Map(FORMATS.flatMap(([names, signatures]) => names.split(' ').map((name) => [name, signatures])));
function hasBinaryExtension(path) {
    return SIGNATURES.has((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
/**
 * Whether name and content agree on a known binary format. Everything else is text: git's own test
 * would let one NUL in a comment hide a script.
 */
function isBinary(path, content) {
    const signatures = SIGNATURES.get((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
    if (!signatures)
        return false;
    const start = content.subarray(0, SNIFF_BYTES);
    const bytes = start.toString('latin1');
    // `GIF89a=1;` is a signature and also JavaScript, so plain text never counts.
    const plainText = !start.includes(0) && !start.toString().slice(0, -1).includes('\uFFFD');
    return !plainText && signatures.some(([offset, magic]) => bytes.startsWith(magic, offset));
}


/***/ }),

/***/ 98876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ subjectsOf),
/* harmony export */   o: () => (/* binding */ historyOf)
/* harmony export */ });
/** As many as GitHub's comparison gives. */
const MAX_SUBJECTS = 250;
/** How two commits are related, or null if they have no ancestor in common. */
async function historyOf(git, base, head) {
    const mergeBase = (await git.output(['merge-base', base, head], { accept: [0, 1] }))
        .toString()
        .trim();
    if (mergeBase === '')
        return null;
    const [ahead, commitSubjects] = await Promise.all([
        git.output(['rev-list', '--count', base, `^${head}`, '--']),
        subjectsOf(git, [head, `^${base}`]),
    ]);
    return { mergeBase, baseAhead: Number(ahead.toString()), commitSubjects };
}
/** Oldest first. */
async function subjectsOf(git, revisions) {
    const options = ['-z', '--format=%s', '--reverse', `--max-count=${MAX_SUBJECTS}`];
    const output = await git.output(['log', ...options, ...revisions, '--']);
    return output.toString().split('\0').slice(0, -1);
}


/***/ }),

/***/ 73631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ excerpt),
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
const EXCERPT_BYTES = 240;
/** Finds the line around an offset. Offsets must not decrease, which keeps a whole pass linear. */
function lineFinder(content) {
    let line = { number: 0, start: 0, end: -1 };
    return (offset) => {
        if (offset <= line.end)
            return line;
        let { number, start, end } = line;
        while (end < offset) {
            number++;
            start = end + 1;
            end = content.indexOf(0x0a, start);
            if (end < 0)
                end = content.length;
        }
        return (line = { number, start, end });
    };
}
/** The line's text; of a very long line, the part around `offset`. */
function excerpt(content, line, offset, length) {
    const start = offset - line.start > EXCERPT_BYTES ? offset - EXCERPT_BYTES / 2 : line.start;
    const end = Math.min(line.end, offset + length + EXCERPT_BYTES);
    const text = content.toString('utf8', start, end).replace(/\r$/, '');
    return `${start > line.start ? '…' : ''}${text}${end < line.end ? '…' : ''}`;
}


/***/ }),

/***/ 22047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ rangeOf)
});

// EXTERNAL MODULE: ./src/domain/diff.ts
var diff = __webpack_require__(25641);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/change/binary.ts
var binary = __webpack_require__(37759);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/change/names.ts
var change_names = __webpack_require__(94368);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(93781);
;// CONCATENATED MODULE: ./src/change/file-patch.ts





const HASH_BATCH = 64 * 1024;
/** Takes in one file's lines of the diff, and keeps them only while they can be shown. */
class FilePatch {
    change;
    /** Bytes that count against the limits. */
    size = 0;
    /** Git shows a change of type as a removal and then an addition. */
    sectionsLeft;
    text = '';
    added = 0;
    removed = 0;
    hash = (0,external_node_crypto_.createHash)('sha256');
    unhashed = '';
    binary;
    constructor(change) {
        this.change = change;
        const { before, after, was, is } = change;
        this.sectionsLeft = before && after && (0,change_store/* kindOf */.I)(before.mode) !== (0,change_store/* kindOf */.I)(after.mode) ? 2 : 1;
        this.binary = [was, is].includes('binary') && ![was, is].includes('text');
    }
    get path() {
        return (0,change_names/* decodeName */.e4)((this.change.after ?? this.change.before)?.name ?? '');
    }
    take(text, kind, first) {
        if (kind === 'section' && first)
            this.sectionsLeft--;
        if (kind !== 'section' && kind !== 'header') {
            if (this.binary)
                return;
            if (first && kind === 'added')
                this.added++;
            if (first && kind === 'removed')
                this.removed++;
            if (kind !== 'range')
                this.unhashed += text;
            else if (first)
                this.unhashed += '@@\n';
            if (this.unhashed.length > HASH_BATCH)
                this.flushHash();
        }
        if (this.change.ignored)
            return;
        this.size += text.length;
        this.text = this.size > limits/* LIMITS */.b.patchBytes ? '' : this.text + text;
    }
    finish() {
        const { before, after, was, is } = this.change;
        const renamed = before && after && before.name !== after.name;
        const patch = Buffer.from(this.binary ? asBinary(this.text) : this.text, 'latin1');
        const withheld = this.withheld();
        const content = is ?? was;
        return {
            path: this.path,
            previousPath: renamed ? (0,change_names/* decodeName */.e4)(before.name) : null,
            status: renamed ? 'renamed' : before && after ? 'modified' : after ? 'added' : 'removed',
            patch,
            added: this.added,
            removed: this.removed,
            patchHash: this.patchHash(),
            absent: withheld ?? (content === 'text' ? null : content),
            readable: !withheld && (was === 'text' || is === 'text'),
        };
    }
    withheld() {
        if (this.change.ignored)
            return 'ignored';
        return this.size > limits/* LIMITS */.b.patchBytes ? 'too-large' : null;
    }
    patchHash() {
        this.flushHash();
        // A binary has no lines, so its ids stand for them.
        const sides = [this.change.before, this.change.after].map((side) => side ? `${side.mode} ${this.binary ? side.id : ''} ${side.name}` : '');
        return (0,hash/* digest */.b)(...sides, this.hash.digest());
    }
    flushHash() {
        this.hash.update(this.unhashed, 'latin1');
        this.unhashed = '';
    }
}
/** The header that git writes for a binary, from the one that it wrote for the file as text. */
function asBinary(header) {
    return header.replace(/\n--- ([^\t\n]*)\t?\n\+\+\+ ([^\t\n]*)\t?\n/g, '\nBinary files $1 and $2 differ\n');
}

// EXTERNAL MODULE: ./src/change/raw-diff.ts
var raw_diff = __webpack_require__(10240);
;// CONCATENATED MODULE: ./src/change/sections.ts
const OPENING = 'diff --git ';
/** A line is held back until it ends or is this long, which is enough to tell what it is. */
const HELD_CHARACTERS = 64 * 1024;
/**
 * Tells the lines of a streamed git diff apart, in bounded memory. Every line of a hunk has a
 * prefix and names with a line feed are quoted, so no content can pose as the start of a section.
 */
async function splitSections(chunks, onLine) {
    let kind = 'header';
    let first = true;
    let held = '';
    const emit = (text) => {
        if (first)
            kind = kindOfLine(text, kind);
        onLine(text, kind, first);
        first = text.endsWith('\n');
        held = '';
    };
    for await (const chunk of chunks) {
        const text = chunk.toString('latin1');
        let at = 0;
        for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', at)) {
            emit(held + text.slice(at, end + 1));
            at = end + 1;
        }
        held += text.slice(at);
        if (held.length >= HELD_CHARACTERS)
            emit(held);
    }
    if (held !== '')
        emit(held);
}
function kindOfLine(line, previous) {
    if (line.startsWith(OPENING))
        return 'section';
    if (line.startsWith('@@ '))
        return 'range';
    if (previous === 'section' || previous === 'header')
        return 'header';
    if (line.startsWith('+'))
        return 'added';
    if (line.startsWith('-'))
        return 'removed';
    return line.startsWith('\\') ? 'note' : 'context';
}

;// CONCATENATED MODULE: ./src/change/files.ts









const COMPARE = ['diff-tree', '-r', '-M', '-l1000', '--ignore-submodules=none'];
// With `--text` git hides nothing; what is binary is decided here.
const PATCH = [
    ...['-p', '-U3', '--inter-hunk-context=1', '--full-index'],
    ...['--no-ext-diff', '--no-textconv', '--text'],
];
/** The change between two commits or trees, in git's order. */
async function changedFiles(store, { from, to }, isIgnored) {
    const raw = (0,raw_diff/* parseRawDiff */.L)(await store.git.output([...COMPARE, '--raw', '-z', from, to]));
    const changes = await Promise.all(raw.map((change) => classify(store, change, isIgnored)));
    const files = [];
    const largest = { path: '', size: 0 };
    let total = 0;
    let current = null;
    await splitSections(store.git.stream([...COMPARE, ...PATCH, from, to]), (text, kind, first) => {
        if (kind === 'section' && first && !current?.sectionsLeft) {
            if (current)
                files.push(current.finish());
            const change = changes[files.length];
            current = change ? new FilePatch(change) : null;
        }
        if (!current)
            throw mismatch();
        const before = current.size;
        current.take(text, kind, first);
        total += current.size - before;
        if (current.size > largest.size) {
            if (before <= largest.size)
                largest.path = current.path;
            largest.size = current.size;
        }
        if (total > limits/* LIMITS */.b.diffBytes)
            throw tooLarge(largest.path);
    });
    if (current)
        files.push(current.finish());
    if (files.length !== changes.length || current?.sectionsLeft)
        throw mismatch();
    // Hunks take several times the memory of their text, so they wait until the diff is known to fit.
    return files.map((file) => ({ ...file, hunks: (0,diff/* parseHunks */.F)(file.patch.toString()) }));
}
async function classify(store, change, isIgnored) {
    const { before, after } = change;
    // Otherwise moving code to an ignored name, or out of one, would pass unseen.
    const ignored = [before, after].every((side) => !side || isIgnored((0,change_names/* decodeName */.e4)(side.name)));
    const [was, is] = await Promise.all([contentOf(store, before), contentOf(store, after)]);
    return { before, after, ignored, was, is };
}
async function contentOf(store, side) {
    if (!side)
        return null;
    const kind = (0,change_store/* kindOf */.I)(side.mode);
    if (kind === 'symlink' || kind === 'submodule')
        return kind;
    if (!(0,binary/* hasBinaryExtension */.Tm)(side.name))
        return 'text';
    return (0,binary/* isBinary */.Go)(side.name, await store.objects.read(side.id, binary/* SNIFF_BYTES */.dD)) ? 'binary' : 'text';
}
const tooLarge = (largest) => new errors/* CouldNotRun */.o(`The diff is larger than ${limits/* LIMITS */.b.diffBytes / 2 ** 20} MB, the most that Rollcall reviews. ` +
    `The largest file so far is ${JSON.stringify(largest)}. Split the change, or list ` +
    "generated files under `ignore` in the base branch's manifest.");
const mismatch = () => new errors/* CouldNotRun */.o("Git's patch does not match its own list of changed files, so part of the change could go " +
    'unseen. Run `git fsck` on the branch: one of its trees may be malformed.');

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/cached.ts
var cached = __webpack_require__(79080);
// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/change/git.ts
var change_git = __webpack_require__(16352);
;// CONCATENATED MODULE: ./src/change/supplied.ts







/** More than any system follows. */
const MAX_LINKS = 64;
/** Makes `Range.supplied`. `checkout` counts as a repository's root even if it has no `.git`. */
function suppliedBy(options) {
    const { store, commits, checkout, env } = options;
    const inRange = (0,once/* once */.O)(async () => index(await Promise.all(commits.map((id) => store.list(id)))));
    const checkedOut = new Map();
    return async (absolutePath) => {
        const knownRoot = checkout === null ? null : realPath(checkout);
        for (const place of placesOnTheWay(absolutePath)) {
            // Roots are found by `.git`, the one name that a commit cannot plant.
            const roots = foldersAbove(place).filter((folder) => folder === knownRoot || hasGit(folder));
            for (const root of roots) {
                const path = (0,external_node_path_.relative)(root, place).split(external_node_path_.sep).join('/');
                const cause = causeIn(await inRange(), path) ??
                    (await (0,cached/* cached */.P)(checkedOut, root, () => readCheckedOut(root, env)).then((committed) => causeIn(committed, path), () => 'it lies in a repository whose files git could not list'));
                if (cause)
                    return cause;
            }
        }
        return null;
    };
}
function causeIn(committed, path) {
    const names = (0,change_names/* foldPath */.tu)(path).split('/');
    for (let depth = 1; depth <= names.length; depth++) {
        for (const entry of committed.get(names.slice(0, depth).join('/')) ?? []) {
            const kind = (0,change_store/* kindOf */.I)(entry.mode);
            if (kind === 'symlink')
                return `it is reached through the committed symlink ${entry.path}`;
            if (kind === 'submodule')
                return `it lies in the submodule ${entry.path}`;
            if (depth === names.length)
                return `it is committed to the repository as ${entry.path}`;
        }
    }
    return null;
}
/** Each symlink that opening the path would follow, and then the file that it would reach. */
function placesOnTheWay(absolutePath) {
    const namesOf = (path) => path.slice((0,external_node_path_.parse)(path).root.length).split(external_node_path_.sep === '/' ? '/' : /[/\\]/);
    const links = [];
    const ahead = namesOf(absolutePath);
    let place = (0,external_node_path_.parse)(absolutePath).root;
    for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
        const next = (0,external_node_path_.join)(place, name);
        const target = links.length < MAX_LINKS ? linkTarget(next) : null;
        if (target === null) {
            place = realPath(next);
            continue;
        }
        links.push(next);
        ahead.unshift(...namesOf(target));
        if ((0,external_node_path_.isAbsolute)(target))
            place = (0,external_node_path_.parse)(target).root;
    }
    return [...links, place];
}
/** What the checkout at `root` has checked out: its index and its HEAD. */
async function readCheckedOut(root, env) {
    const git = change_git/* Git */.TU.isolated(root, env).with({
        env: { GIT_DIR: (0,external_node_path_.join)(root, '.git'), GIT_WORK_TREE: root },
    });
    try {
        const staged = await git.output(['ls-files', '--stage', '-z']);
        const head = await git.ask('rev-parse', '--verify', '--quiet', 'HEAD');
        const listings = head ? [staged, await git.output(['ls-tree', '-r', '-z', head])] : [staged];
        return index(listings.map(change_store/* parseListing */._S));
    }
    catch (error) {
        if (error instanceof change_git/* GitFailed */.SX && error.said.includes('not a git repository'))
            return index([]);
        throw error;
    }
}
function index(listings) {
    const committed = new Map();
    for (const entry of listings.flat()) {
        const entries = (0,cached/* cached */.P)(committed, (0,change_names/* foldPath */.tu)(entry.path), () => []);
        if (!entries.some(({ mode }) => mode === entry.mode))
            entries.push(entry);
    }
    return committed;
}
/** Outermost first, so that a submodule is named as one. */
function foldersAbove(place) {
    const folders = [];
    for (let at = place; (0,external_node_path_.dirname)(at) !== at; at = (0,external_node_path_.dirname)(at))
        folders.unshift((0,external_node_path_.dirname)(at));
    return folders;
}
const hasGit = (folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git'));
function linkTarget(path) {
    try {
        return (0,external_node_fs_.readlinkSync)(path);
    }
    catch {
        return null;
    }
}
// The native call also undoes Windows' short names.
function realPath(path) {
    try {
        return external_node_fs_.realpathSync.native(path);
    }
    catch {
        return path;
    }
}

;// CONCATENATED MODULE: ./src/change/agent-files.ts

/** Names that agents load instructions, skills, hooks or servers from, as a file or a folder. */
const NAMES = new Set([
    ...['claude.md', 'claude.local.md', '.claude', '.claude.json', '.claude-plugin'],
    ...[
        'agents.md',
        'agents.override.md',
        'agent.md',
        '.agents',
        '.agent',
        '.codex',
        '.codex-plugin',
    ],
    ...['gemini.md', '.gemini', '.geminiignore', 'qwen.md', '.qwen', '.copilot'],
    ...['copilot-instructions.md', 'skill.md', '.mcp.json', '.lsp.json'],
    ...['.cursor', '.cursorrules', '.cursorignore', '.windsurf', '.windsurfrules', '.clinerules'],
    ...['.roo', '.roorules', '.roomodes', '.continue', '.kiro', '.junie', '.amazonq', '.goosehints'],
    ...['.opencode', 'opencode.json', 'opencode.jsonc', '.aider.conf.yml', '.aiderignore'],
    // An agent's search obeys these, so they could hide code from it.
    ...['.ignore', '.rgignore'],
]);
/** Names that mean this only in a certain folder. */
const WITHIN = new Map([
    [
        '.github',
        new Set([
            ...['instructions', 'prompts', 'chatmodes', 'agents', 'skills', 'hooks', 'copilot'],
            ...['plugin', 'mcp.json', 'lsp.json'],
        ]),
    ],
    ['.vscode', new Set(['mcp.json'])],
]);
/** Whether a coding agent would take this file as instructions or config rather than as data. */
function isAgentFile(path) {
    return (0,change_names/* foldPath */.tu)(path)
        .split(/[/\\]/)
        .some((name, index, names) => NAMES.has(name) || WITHIN.get(names[index - 1] ?? '')?.has(name));
}

// EXTERNAL MODULE: ./src/change/lines.ts
var lines = __webpack_require__(73631);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/change/objects.ts
var objects = __webpack_require__(97232);
;// CONCATENATED MODULE: ./src/change/snapshot.ts






/** The name is too long, not allowed, or taken by one that differs only in letter case. */
const UNWRITABLE_NAME = new Set([
    'ENAMETOOLONG',
    'EILSEQ',
    'EINVAL',
    'ENOENT',
    'EEXIST',
    'EISDIR',
    'ENOTDIR',
]);
const LEAVES_OR_IS_GIT = /(?:^|\/)(?:\.{0,2}|\.git|git~\d)(?:\/|$)/;
const SPECIAL_ON_WINDOWS = /[\\:<>"|?*]|[. ](?:\/|$)|(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)/;
/** Writes regular files to a new folder. One whose name is unsafe or unwritable is left out. */
async function writeSnapshot(store, files, { executable }) {
    return (0,change_store/* inWorkFolder */.B3)(async () => {
        const root = await (0,promises_.mkdtemp)((0,external_node_path_.join)(store.workFolder, 'tree-'));
        const made = new Set([root]);
        for await (const [{ path, mode }, { bytes }] of (0,objects/* readAll */.y)(store.git, safeToWrite(files))) {
            const file = (0,external_node_path_.join)(root, path);
            const folder = (0,external_node_path_.dirname)(file);
            try {
                // For many small files the synchronous calls are several times faster.
                if (!made.has(folder))
                    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
                made.add(folder);
                (0,external_node_fs_.writeFileSync)(file, bytes, {
                    flag: 'wx',
                    mode: executable && mode & 0o100 ? 0o755 : 0o644,
                });
            }
            catch (error) {
                if (!UNWRITABLE_NAME.has(error.code ?? ''))
                    throw error;
            }
        }
        return root;
    });
}
function safeToWrite(files) {
    const named = files.map((file) => ({ file, name: (0,change_names/* foldPath */.tu)(file.path) }));
    // With a HEAD beside these, git takes a folder for a repository and obeys the config in it.
    const repositoryHeads = new Set(named.flatMap(({ name }) => [...name.matchAll(/(?<=^|\/)(?:refs|commondir)(?=\/|$)/g)].map((match) => `${name.slice(0, match.index)}head`)));
    return named
        .filter(({ name }) => !LEAVES_OR_IS_GIT.test(name) && !repositoryHeads.has(name))
        .filter(({ name }) => process.platform !== 'win32' || !SPECIAL_ON_WINDOWS.test(name))
        .map(({ file }) => file);
}

;// CONCATENATED MODULE: ./src/change/tree.ts








/** The `reviewed` view has no agent files, and nothing in its snapshot can be executed. */
function openTree(store, treeish, view) {
    const shows = (entry) => (0,change_store/* kindOf */.I)(entry.mode) === 'file' && (view === 'whole' || !isAgentFile(entry.path));
    const entries = (0,once/* once */.O)(async () => (await store.list(treeish)).filter(shows));
    async function read(path) {
        const entry = await store.find(treeish, path);
        return entry && shows(entry) ? store.objects.read(entry.id) : null;
    }
    async function search(text, { under, limit }) {
        const matches = [];
        const start = await store.find(treeish, under.replace(/\/$/, ''));
        if (!start || text === '' || text.includes('\n') || limit <= 0)
            return matches;
        const needle = Buffer.from(text);
        const paths = (0,change_store/* kindOf */.I)(start.mode) === 'folder' ? candidates(store, start, text) : [start.path];
        for await (const path of paths) {
            const content = await read(path);
            if (!content || (0,binary/* isBinary */.Go)(path, content))
                continue;
            const lineAt = (0,lines/* lineFinder */.z)(content);
            for (let at = content.indexOf(needle); at >= 0;) {
                const line = lineAt(at);
                matches.push({ path, line: line.number, text: (0,lines/* excerpt */.K)(content, line, at, needle.length) });
                if (matches.length >= limit)
                    return matches;
                at = content.indexOf(needle, line.end);
            }
        }
        return matches;
    }
    return {
        entries,
        read,
        search,
        paths: (0,once/* once */.O)(async () => (await entries()).map((entry) => entry.path)),
        snapshot: (0,once/* once */.O)(async () => writeSnapshot(store, await entries(), { executable: view === 'whole' })),
    };
}
/** The files that may hold `text`. Git narrows them down faster than we could read them all. */
async function* candidates(store, folder, text) {
    // A pattern can hold neither a NUL nor a final carriage return.
    const input = text.split(/[\0\r]/).find((piece) => piece !== '');
    const pattern = input === undefined ? ['-e', ''] : ['-f', '-'];
    const args = ['grep', '-l', '-z', '-a', '-F', ...pattern, folder.id];
    const prefix = folder.path === '' ? '' : `${folder.path}/`;
    let rest = Buffer.alloc(0);
    for await (const chunk of store.git.stream(args, { input: input ?? '', accept: [0, 1] })) {
        const output = Buffer.concat([rest, chunk]);
        rest = output.subarray(output.lastIndexOf(0) + 1);
        for (const field of (0,change_git/* fieldsOf */.Pf)(output))
            yield prefix + (0,change_names/* decodeName */.e4)(field.slice(folder.id.length + 1));
    }
}

;// CONCATENATED MODULE: ./src/change/range.ts



/** Gives pinned commits their contents. Nothing is read until it is asked for. */
function rangeOf(pins, from) {
    const { store, uncommitted, checkout, env } = from;
    const head = uncommitted ?? pins.head;
    const base = openTree(store, pins.base, 'whole');
    const trees = {
        base,
        mergeBase: pins.mergeBase === pins.base ? base : openTree(store, pins.mergeBase, 'whole'),
        head: openTree(store, head, 'whole'),
        reviewed: openTree(store, head, 'reviewed'),
    };
    const commits = [...new Set([pins.head, pins.base, pins.mergeBase])];
    return {
        ...pins,
        workingTree: uncommitted !== null,
        trees,
        files: (isIgnored) => changedFiles(store, { from: pins.mergeBase, to: head }, isIgnored),
        census: async (files) => (await __webpack_require__.e(/* import() */ 9063).then(__webpack_require__.bind(__webpack_require__, 79063))).takeCensus(store, trees, files),
        supplied: suppliedBy({ store, commits, checkout, env }),
    };
}


/***/ }),

/***/ 25641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseHunks),
/* harmony export */   J: () => (/* binding */ splitPatch)
/* harmony export */ });
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** The hunks of one file's patch, with git's header or, as GitHub gives it, without. */
function parseHunks(patch) {
    return sectionsOf(patch)
        .flatMap((section) => section.hunks)
        .map(({ baseStart, baseCount, headStart, headCount, body }) => ({
        baseStart,
        baseCount,
        headStart,
        headCount,
        // Some tools strip the blank that marks an empty line of context.
        lines: body.filter((line) => !isNote(line)).map((line) => line || ' '),
    }));
}
/**
 * Cuts one file's patch into patches of at most `maxBytes`: between hunks where it can, else inside
 * one. Every part has the file header and true line numbers. Null if a single line cannot fit.
 */
function splitPatch(patch, maxBytes) {
    if (patch.length <= maxBytes)
        return [patch];
    const parts = [];
    // Latin-1 maps bytes to characters one to one: lengths are sizes, and no byte is altered.
    for (const section of sectionsOf(patch.toString('latin1'))) {
        const header = joinLines(section.header);
        const room = maxBytes - header.length;
        if (room < 0)
            return null;
        let filled = '';
        for (const hunk of section.hunks) {
            const pieces = cutHunk(hunk, room);
            if (!pieces)
                return null;
            for (const piece of pieces) {
                if (filled.length + piece.length > room) {
                    parts.push(Buffer.from(header + filled, 'latin1'));
                    filled = '';
                }
                filled += piece;
            }
        }
        parts.push(Buffer.from(header + filled, 'latin1'));
    }
    return parts;
}
function sectionsOf(patch) {
    const lines = patch.split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    let section = { header: [], hunks: [] };
    const sections = [section];
    let hunk = null;
    // The counts say where a hunk ends, so content that looks like a header stays content.
    let baseLeft = 0;
    let headLeft = 0;
    for (const line of lines) {
        if (hunk && (isNote(line) || fits(line, baseLeft, headLeft))) {
            hunk.body.push(line);
            baseLeft -= onBase(line);
            headLeft -= onHead(line);
            continue;
        }
        hunk = openHunk(line);
        if (hunk) {
            section.hunks.push(hunk);
            baseLeft = hunk.baseCount;
            headLeft = hunk.headCount;
        }
        else if (section.hunks.length > 0 || (section.header.length > 0 && opensSection(line))) {
            section = { header: [line], hunks: [] };
            sections.push(section);
        }
        else {
            section.header.push(line);
        }
    }
    return sections;
}
function openHunk(line) {
    const match = HUNK_HEADER.exec(line);
    return (match && {
        baseStart: Number(match[1]),
        baseCount: Number(match[2] ?? 1),
        headStart: Number(match[3]),
        headCount: Number(match[4] ?? 1),
        heading: line.slice(match[0].length),
        body: [],
    });
}
const opensSection = (line) => line.startsWith('diff --git ');
const isNote = (line) => line.startsWith('\\');
const isContext = (line) => line === '' || line.startsWith(' ');
const onBase = (line) => (isContext(line) || line.startsWith('-') ? 1 : 0);
const onHead = (line) => (isContext(line) || line.startsWith('+') ? 1 : 0);
const fits = (line, baseLeft, headLeft) => onBase(line) + onHead(line) > 0 && onBase(line) <= baseLeft && onHead(line) <= headLeft;
/** The hunk as texts of at most `room` characters, each a hunk of its own. */
function cutHunk(hunk, room) {
    const whole = headerOf(hunk) + joinLines(hunk.body);
    if (whole.length <= room)
        return [whole];
    const pieces = [];
    // A side with no lines names the line before it; these count the lines before the piece.
    let baseBefore = hunk.baseStart - Math.min(hunk.baseCount, 1);
    let headBefore = hunk.headStart - Math.min(hunk.headCount, 1);
    let piece = { base: 0, head: 0, text: '' };
    const headerFor = ({ base, head }) => headerOf({
        baseStart: baseBefore + Math.min(base, 1),
        baseCount: base,
        headStart: headBefore + Math.min(head, 1),
        headCount: head,
        heading: '',
    });
    const overflows = (next) => headerFor(next).length + next.text.length > room;
    for (const line of withNotesAttached(hunk.body)) {
        const alone = { base: onBase(line), head: onHead(line), text: `${line}\n` };
        const grown = {
            base: piece.base + alone.base,
            head: piece.head + alone.head,
            text: piece.text + alone.text,
        };
        if (!overflows(grown)) {
            piece = grown;
            continue;
        }
        pieces.push(headerFor(piece) + piece.text);
        baseBefore += piece.base;
        headBefore += piece.head;
        if (overflows(alone))
            return null;
        piece = alone;
    }
    return overflows(piece) ? null : [...pieces, headerFor(piece) + piece.text];
}
// "\ No newline at end of file" means nothing apart from the line before it.
function withNotesAttached(body) {
    const lines = [];
    for (const line of body) {
        const previous = isNote(line) ? lines.pop() : undefined;
        lines.push(previous === undefined ? line : `${previous || ' '}\n${line}`);
    }
    return lines;
}
function headerOf(hunk) {
    const span = (start, count) => (count === 1 ? start : `${start},${count}`);
    const base = span(hunk.baseStart, hunk.baseCount);
    return `@@ -${base} +${span(hunk.headStart, hunk.headCount)} @@${hunk.heading}\n`;
}
const joinLines = (lines) => lines.map((line) => `${line}\n`).join('');


/***/ }),

/***/ 62181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ place),
/* harmony export */   n: () => (/* binding */ wantsInline)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19106);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(677);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43993);




const wantsInline = (finding) => (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(finding) && finding.severity !== 'nit' && finding.placement !== 'withheld';
/** Decides where each finding is shown, in rank order. None is dropped or moved to a near line. */
function place(findings, surface) {
    let room = _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.inlineComments;
    return findings.toSorted(_domain_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5).map((finding) => {
        const threadUrl = surface.threads.get(finding.id) ?? null;
        const plain = { ...finding, refusal: null, anchor: null, threadUrl };
        if (finding.placement === 'withheld')
            return plain;
        if (threadUrl !== null)
            return { ...plain, placement: 'already-posted' };
        if (!wantsInline(finding))
            return { ...plain, placement: 'summary' };
        const refuse = (refusal) => ({ ...plain, placement: 'summary', refusal });
        // GitHub's patch is then of another commit, and says nothing about this finding.
        if (surface.refuseAll === 'head-moved')
            return refuse('head-moved');
        const anchor = anchorOf(finding, surface.hunksOf(finding.path));
        if (typeof anchor === 'string')
            return refuse(anchor);
        if (surface.refuseAll)
            return refuse(surface.refuseAll);
        // Otherwise each re-run would post 25 more, or repeat what GitHub has already refused.
        if (finding.carried && isLasting(finding.refusal))
            return refuse(finding.refusal);
        if (room-- <= 0)
            return refuse('over-limit');
        return { ...plain, placement: 'inline', anchor };
    });
}
const isLasting = (refusal) => refusal === 'over-limit' || refusal === 'rejected-by-github';
function anchorOf(finding, hunks) {
    const { side, tracking } = finding;
    const span = (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOf */ .ee)(finding);
    // Only a file that exists can be misquoted.
    const misquoted = tracking.quote === 'not-found' && tracking.fileHash === _view_js__WEBPACK_IMPORTED_MODULE_2__/* .UNCHANGED */ .S;
    if (span && hunks === undefined && !misquoted)
        return 'file-not-in-diff';
    if (tracking.gone || ['not-found', 'ambiguous'].includes(tracking.quote)) {
        return 'quote-not-found';
    }
    if (!span)
        return 'whole-file';
    if (!hunks || hunks.length === 0)
        return 'no-patch';
    const shared = (hunk) => (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(span, (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOfHunk */ .Wk)(hunk, side));
    const hunk = hunks.reduce((best, next) => (shared(next) > shared(best) ? next : best));
    if (shared(hunk) === 0)
        return 'outside-diff';
    const bounds = (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOfHunk */ .Wk)(hunk, side);
    const lines = {
        startLine: Math.max(span.startLine, bounds.startLine),
        endLine: Math.min(span.endLine, bounds.endLine),
    };
    if (side === 'base') {
        const kept = unchangedAtHead(hunk, lines);
        return { ...(kept ?? lines), side: kept ? 'head' : 'base', suggests: false };
    }
    const whole = lines.startLine === span.startLine && lines.endLine === span.endLine;
    return { ...lines, side, suggests: whole && finding.suggestion !== null };
}
/** The head's numbers for base lines that are all context, which GitHub shows on the right. */
function unchangedAtHead(hunk, { startLine, endLine }) {
    let [base, head] = [hunk.baseStart, hunk.headStart];
    const numbers = [];
    for (const line of hunk.lines) {
        if (!line.startsWith('+')) {
            if (base >= startLine && base <= endLine) {
                if (line.startsWith('-'))
                    return null;
                numbers.push(head);
            }
            base++;
        }
        if (!line.startsWith('-'))
            head++;
    }
    const [first, last] = [numbers[0], numbers.at(-1)];
    return first === undefined || last === undefined ? null : { startLine: first, endLine: last };
}


/***/ }),

/***/ 677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   Wk: () => (/* binding */ spanOfHunk),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   ee: () => (/* binding */ spanOf)
/* harmony export */ });
const overlap = (a, b) => Math.max(0, Math.min(a.endLine, b.endLine) - Math.max(a.startLine, b.startLine) + 1);
const spanOf = (place) => place.startLine === null || place.endLine === null
    ? null
    : { startLine: place.startLine, endLine: place.endLine };
function spanOfHunk(hunk, side) {
    const [start, count] = side === 'head' ? [hunk.headStart, hunk.headCount] : [hunk.baseStart, hunk.baseCount];
    return { startLine: start, endLine: start + count - 1 };
}
const squeeze = (text) => text.replace(/[\s\0]+/g, '');
const MULTIPLIER = 16_777_619;
function checksum(text, length) {
    let sum = 0;
    for (let at = 0; at < length; at++)
        sum = (Math.imul(sum, MULTIPLIER) + text.charCodeAt(at)) | 0;
    return sum;
}
/**
 * Length and rolling checksum of some code, without its white space. It finds the code again when
 * the quote itself was masked or shed. A collision can only keep a finding standing.
 */
function fingerprintOf(text) {
    const squeezed = squeeze(text);
    return squeezed === '' ? null : `${squeezed.length}:${checksum(squeezed, squeezed.length)}`;
}
/** One file's text, searchable without regard to white space. */
class Code {
    lines;
    index;
    constructor(text) {
        // Without its NULs, UTF-16 can be quoted, shown and masked like any other text.
        this.lines = text.replaceAll('\0', '').split('\n');
        if (this.lines.at(-1) === '')
            this.lines.pop();
    }
    textOf({ startLine, endLine }) {
        return this.lines.slice(startLine - 1, endLine).join('\n');
    }
    /** Whether those lines hold the fingerprinted code and nothing else. */
    isExactly({ startLine, endLine }, fingerprint) {
        const { ends } = this.indexed();
        const length = (ends[endLine - 1] ?? 0) - (ends[startLine - 2] ?? 0);
        return (fingerprint.startsWith(`${length}:`) &&
            fingerprintOf(this.textOf({ startLine, endLine })) === fingerprint);
    }
    /** Every run of lines that holds the fingerprinted code. */
    find(fingerprint) {
        const [length = 0, wanted] = fingerprint.split(':').map(Number);
        const { squeezed, ends } = this.indexed();
        if (!(length > 0 && length <= squeezed.length))
            return [];
        let leaving = 1;
        for (let at = 0; at < length; at++)
            leaving = Math.imul(leaving, MULTIPLIER);
        const spans = [];
        let sum = checksum(squeezed, length);
        let first = 0;
        let last = 0;
        for (let at = 0; at + length <= squeezed.length; at++) {
            if (sum === wanted) {
                while ((ends[first] ?? Infinity) <= at)
                    first++;
                while ((ends[last] ?? Infinity) < at + length)
                    last++;
                const previous = spans.at(-1);
                if (previous?.startLine !== first + 1 || previous.endLine !== last + 1) {
                    spans.push({ startLine: first + 1, endLine: last + 1 });
                }
            }
            const dropped = Math.imul(squeezed.charCodeAt(at), leaving);
            sum = (Math.imul(sum, MULTIPLIER) - dropped + squeezed.charCodeAt(at + length)) | 0;
        }
        return spans;
    }
    indexed() {
        if (!this.index) {
            const lines = this.lines.map(squeeze);
            let end = 0;
            this.index = { squeezed: lines.join(''), ends: lines.map((line) => (end += line.length)) };
        }
        return this.index;
    }
}


/***/ }),

/***/ 93294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ applyDismissals)
/* harmony export */ });
/** The first dismissal of a finding is the one that it keeps. */
const applyDismissals = (findings, dismissals) => findings.map((finding) => ({
    ...finding,
    dismissed: finding.dismissed ?? dismissals.get(finding.id) ?? null,
}));


/***/ }),

/***/ 85729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ follow),
/* harmony export */   p: () => (/* binding */ isTiedToCode)
/* harmony export */ });
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(677);

/** A finding with no usable quote is tied to its file instead. */
const isTiedToCode = ({ origin, tracking }) => origin === 'tool' || tracking.quote === 'found' || tracking.quote === 'ambiguous';
/** Moves an earlier finding to where its code is now, and notes whether that code has gone. */
async function follow(finding, view) {
    const { side, tracking } = finding;
    const path = await pathNow(finding, view);
    const was = (0,_code_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .ee)(finding);
    const code = await view.code(side, path);
    const { fingerprint } = tracking;
    const spans = code && fingerprint !== null ? code.find(fingerprint) : [];
    const removed = view.changedLines('base', path);
    const candidates = side === 'base' ? spans.filter((span) => touches(span, removed)) : spans;
    const sameFile = tracking.fileHash === (await view.fileHash(path));
    const present = isTiedToCode(finding)
        ? candidates.length > 0 || (sameFile && (side === 'base' || fingerprint === null))
        : sameFile;
    const place = was && (nearest(candidates, was) ?? nearest(spans, was) ?? was);
    const resized = was && place && place.endLine - place.startLine !== was.endLine - was.startLine;
    return {
        ...finding,
        ...place,
        path,
        suggestion: resized ? null : finding.suggestion,
        excerpt: present ? await view.excerpt(side, path, place) : [],
        tracking: { ...tracking, basePath: view.basePath(path), gone: !present },
    };
}
function touches({ startLine, endLine }, lines) {
    for (let line = startLine; line <= endLine; line++)
        if (lines.has(line))
            return true;
    return false;
}
function nearest(spans, was) {
    if (spans.some((span) => span.startLine >= was.startLine && span.endLine <= was.endLine)) {
        return was;
    }
    const distance = (span) => Math.abs(span.startLine - was.startLine);
    return spans.reduce((best, span) => (best === null || distance(span) < distance(best) ? span : best), null);
}
async function pathNow({ path, side, tracking }, view) {
    const { basePath, fingerprint } = tracking;
    const renamed = basePath === null ? undefined : view.renamedFrom(basePath);
    if (renamed)
        return renamed.path;
    if (await view.code(side, path))
        return path;
    if (basePath !== null && (await view.code(side, basePath)))
        return basePath;
    // Git sees no rename of a file that the pull request itself added, or that changed too much.
    if (side === 'head' && fingerprint !== null) {
        for (const file of view.files) {
            if (file.previousPath === null && file.status !== 'added')
                continue;
            if (!file.readable)
                continue;
            if ((await view.code('head', file.path))?.find(fingerprint).length)
                return file.path;
        }
    }
    return path;
}


/***/ }),

/***/ 43993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ UNCHANGED),
/* harmony export */   e: () => (/* binding */ ChangeView)
/* harmony export */ });
/* harmony import */ var _domain_cached_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79080);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(677);



/** The hash of a file that exists, and that the change leaves alone. */
const UNCHANGED = 'unchanged';
const EXCERPT_CONTEXT = 3;
const EXCERPT_LINES = 30;
/** The change as findings see it: by file name and line. */
class ChangeView {
    files;
    trees;
    /** A rebase, an empty commit or a merge of the base leaves it alone. */
    hash;
    byPath;
    byPreviousPath;
    codes = new Map();
    touched = new Map();
    constructor(files, trees) {
        this.files = files;
        this.trees = trees;
        this.byPath = new Map(files.map((file) => [file.path, file]));
        this.byPreviousPath = new Map(files.flatMap((file) => (file.previousPath === null ? [] : [[file.previousPath, file]])));
        const shown = files.filter((file) => file.absent !== 'ignored');
        this.hash = (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(shown.map((file) => file.patchHash).join());
    }
    file(path) {
        return this.byPath.get(path);
    }
    renamedFrom(path) {
        return this.byPreviousPath.get(path);
    }
    basePath(path) {
        const file = this.file(path);
        return file?.status === 'added' ? null : (file?.previousPath ?? path);
    }
    /** `path` is the head's name on either side. */
    code(side, path) {
        if (side === 'head')
            return this.read('head', path);
        const basePath = this.basePath(path);
        return basePath === null ? Promise.resolve(null) : this.read('mergeBase', basePath);
    }
    read(tree, path) {
        return (0,_domain_cached_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .P)(this.codes, `${tree}:${path}`, () => this.trees[tree].read(path).then((bytes) => bytes && new _code_js__WEBPACK_IMPORTED_MODULE_2__/* .Code */ .Cy(bytes.toString('utf8'))));
    }
    /** Changes when the pull request changes that file. For an invented path, with any change. */
    async fileHash(path) {
        const file = this.file(path);
        if (file)
            return file.patchHash;
        return (await this.code('head', path)) ? UNCHANGED : this.hash;
    }
    /** The numbers of a file's added lines (head) or removed lines (base). */
    changedLines(side, path) {
        const key = `${side}:${path}`;
        const known = this.touched.get(key);
        if (known)
            return known;
        const numbers = new Set();
        for (const hunk of this.file(path)?.hunks ?? []) {
            let number = side === 'head' ? hunk.headStart : hunk.baseStart;
            for (const line of hunk.lines) {
                if (line.startsWith(side === 'head' ? '+' : '-'))
                    numbers.add(number++);
                else if (line.startsWith(' '))
                    number++;
            }
        }
        this.touched.set(key, numbers);
        return numbers;
    }
    async excerpt(side, path, span) {
        const code = span && this.file(path)?.absent !== 'binary' && (await this.code(side, path));
        if (!span || !code)
            return [];
        const changed = this.changedLines(side, path);
        const first = Math.max(1, span.startLine - EXCERPT_CONTEXT);
        const last = Math.min(span.endLine + EXCERPT_CONTEXT, first + EXCERPT_LINES - 1);
        return code.lines.slice(first - 1, last).map((text, index) => ({
            line: first + index,
            mark: changed.has(first + index) ? (side === 'head' ? '+' : '-') : ' ',
            text: text.replace(/\r$/, ''),
        }));
    }
}


/***/ }),

/***/ 12155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ noSuchFinding),
/* harmony export */   Cj: () => (/* binding */ isSummaryOf),
/* harmony export */   Gt: () => (/* binding */ readConversation),
/* harmony export */   _u: () => (/* binding */ ownThreads),
/* harmony export */   v: () => (/* binding */ newTag)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_cached_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79080);
/* harmony import */ var _domain_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36217);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70114);
/* harmony import */ var _domain_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89365);
/* harmony import */ var _record_marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66238);
/* harmony import */ var _report_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54231);







// Two gates on one pull request, under different status names, each keep their own memory.
const tagOpening = (context) => `<!-- rollcall:run ${(0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(context.toLowerCase()).slice(0, 8)} `;
const SUMMARY_HEAD = /<!-- rollcall:run \w+ (\w+) /;
/** Marks a review as a summary of this gate, and tells it from every other. */
const newTag = (context, head) => `${tagOpening(context)}${head} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString('hex')} -->`;
/** Whether a review is the summary that the action posted for this record's run. */
const isSummaryOf = (body, { provenance: { head, runUrl } }) => runUrl !== null && body.includes(`(${runUrl})`) && SUMMARY_HEAD.exec(body)?.[1] === head;
const ownThreads = (threads) => new Map(threads.toReversed().flatMap((thread) => {
    const id = thread.own ? (0,_report_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .threadIdOf */ .Hn)(thread.body) : null;
    return id === null ? [] : [[id, thread]];
}));
async function readConversation(github, pull, context, overrides, 
/** While the latest summary is still this one's, its threads are not read again. */
known = null) {
    const [reviews, early] = await Promise.all([
        github.ownReviews(pull.number),
        known ? null : github.threads(pull.number),
    ]);
    const summary = reviews.findLast(({ body }) => isSummary(body, context)) ?? null;
    const markerHash = summary && (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(summary.body);
    const dismissals = async (anyFinding) => dismissalsIn(anyFinding ? await github.comments(pull.number) : [], { github, context }, (person) => (0,_domain_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .barred */ .f)(person, pull.author, overrides));
    if (known?.markerHash === markerHash) {
        return { ...known, dismissals: await dismissals(summary !== null) };
    }
    const all = early ?? (await github.threads(pull.number));
    const marker = summary && (0,_record_marker_js__WEBPACK_IMPORTED_MODULE_2__.readMarker)(summary.body);
    const threads = ownThreads(all);
    return {
        ...{ summary, markerHash, threads },
        memory: marker?.ok ? marker.value : null,
        allThreads: all,
        dismissals: await dismissals(summary !== null || threads.size > 0),
        notes: marker && !marker.ok
            ? [`The last summary's state marker ${marker.problem}, so this is a full review.`]
            : [],
    };
}
/** One that has lost its tag counts too: passing over it would bring an older marker back. */
function isSummary(body, context) {
    const anothers = /<!-- rollcall:(run [0-9a-f]{8} |draft )/.test(body);
    return body.startsWith('## Rollcall') && (body.includes(tagOpening(context)) || !anothers);
}
const noSuchFinding = (id, context) => `There is no finding \`${id}\` of \`${context}\` on this pull request, so nothing was changed.`;
async function dismissalsIn(comments, { github, context }, objection) {
    const dismissals = new Map();
    const roles = new Map();
    for (const { author, body, bot, edited } of comments) {
        // A dismissal that was refused stays so, also once a finding has that id.
        const [, named = ''] = body.split('`', 2);
        if (bot && body === noSuchFinding(named, context))
            dismissals.delete(named);
        // Any writer can edit another's comment, so an edited one proves nothing about its author.
        if (bot || edited)
            continue;
        const command = (0,_domain_command_js__WEBPACK_IMPORTED_MODULE_5__/* .parseCommand */ .R)(body);
        if (command?.kind !== 'dismiss' || dismissals.has(command.id))
            continue;
        const role = await (0,_domain_cached_js__WEBPACK_IMPORTED_MODULE_6__/* .cached */ .P)(roles, author, () => github.role(author));
        if (objection({ login: author, role }) === null) {
            dismissals.set(command.id, { by: author, reason: command.reason });
        }
    }
    return dismissals;
}


/***/ }),

/***/ 57037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ openPull)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/change/clone.ts
var change_clone = __webpack_require__(33169);
// EXTERNAL MODULE: ./src/change/git.ts
var change_git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/history.ts
var change_history = __webpack_require__(98876);
// EXTERNAL MODULE: ./src/change/range.ts + 7 modules
var range = __webpack_require__(22047);
// EXTERNAL MODULE: ./src/change/remote.ts
var remote = __webpack_require__(2632);
// EXTERNAL MODULE: ./src/change/store.ts
var store = __webpack_require__(93781);
;// CONCATENATED MODULE: ./src/change/pull-request.ts







/** Pins a pull request's commits and fetches them into a private repository. */
async function openPullRequest(source) {
    const { head, baseRef, baseSha, checkout, env } = source;
    assertCommitId(head);
    const first = await newStore(source);
    const [tip, borrowing] = await Promise.all([
        (0,remote/* tipOf */.nM)(first, source, baseRef),
        borrowCheckout(first, source),
    ]);
    const base = assertCommitId(tip ?? baseSha);
    const { mergeBase, baseAhead, commitSubjects } = (await source.compare(base)) ?? (await historyFromGit(source, base));
    const commits = [...new Set([head, base, assertCommitId(mergeBase)])];
    const store = borrowing && (await first.holds(commits, 'files'))
        ? first
        : await fetchCommits(source, { commits, first, need: 'files' });
    const notes = tip
        ? []
        : [`The tip of ${baseRef} could not be read, so the base is the commit that GitHub recorded.`];
    return (0,range/* rangeOf */.b)({ base, mergeBase, head, baseRef, baseAhead, commitSubjects, notes }, { store, uncommitted: null, checkout, env });
}
const newStore = ({ workFolder, env, head }) => store/* Store */.il.create(workFolder, env, head.length === 64 ? 'sha256' : 'sha1');
/** Only ever saves time, so a checkout that is missing, broken or partial is passed over. */
async function borrowCheckout(store, { checkout, env, head }) {
    if (checkout === null)
        return false;
    try {
        // In a container the checkout belongs to another user. Nothing asked here runs its config.
        const git = change_git/* Git */.TU.isolated(checkout, env).with({ config: [['safe.directory', '*']] });
        const clone = await (0,change_clone/* describeClone */.Zk)(git);
        if (clone.head?.length !== head.length || (await (0,change_clone/* isPartial */.mt)(clone)))
            return false;
        await store.borrow(clone);
        // The ref tells the server what it need not send.
        await store.git.output(['update-ref', 'refs/seed', clone.head]);
        return true;
    }
    catch (error) {
        if (!(error instanceof change_git/* GitFailed */.SX))
            throw error;
        await store.stopBorrowing();
        return false;
    }
}
/** A shallow history can give a wrong merge base without a word, so all commits are fetched. */
async function historyFromGit(source, base) {
    const commits = [source.head, base];
    const first = await newStore(source);
    const store = await fetchCommits(source, { commits, first, need: 'history' });
    const history = await (0,change_history/* historyOf */.o)(store.git, base, source.head);
    if (history)
        return history;
    throw new errors/* CouldNotRun */.o(`Pull request #${source.number} has no commit in common with ${source.baseRef}, so its ` +
        `change cannot be told apart. Rebase it onto ${source.baseRef}.`);
}
/** Fetches the commits with their `files`, or with their `history` and no files. */
async function fetchCommits(source, { commits, first, need }) {
    const byId = { wanted: commits, options: [need === 'files' ? '--depth=1' : '--filter=tree:0'] };
    // For a server that gives out no commit by its id. A fork's branch name means nothing here.
    const byRef = {
        wanted: [`refs/pull/${source.number}/head`, `refs/heads/${source.baseRef}`],
        options: need === 'files' ? [] : byId.options,
    };
    let said = 'some objects did not arrive';
    // Each further try starts afresh, in case it was the borrowed objects that were at fault.
    for (const [index, request] of [byId, byId, byRef].entries()) {
        const store = index === 0 ? first : await newStore(source);
        const reached = await (0,remote/* fetchInto */.DL)(store, source, request);
        if (reached.ok && (await store.holds(commits, need)))
            return store;
        if (!reached.ok && request === byId)
            said = reached.said;
    }
    throw new errors/* CouldNotRun */.o(`Cannot fetch the commits of pull request #${source.number} (${said}). ${remedyFor(said)}`);
}
function remedyFor(said) {
    if (/not our ref|unadvertised object|did not arrive/.test(said)) {
        return 'A force-push may have replaced them: ask for a review of the new head.';
    }
    if (/No space left|Disk quota/.test(said)) {
        return 'Free some space, or point RUNNER_TEMP at a folder that has more.';
    }
    if (/certificate/i.test(said)) {
        return "Point NODE_EXTRA_CA_CERTS at the certificate of the server's authority.";
    }
    if (/could not read Username|Authentication failed|not found|error: 40[134]/.test(said)) {
        return 'Give the token `contents: read` on this repository.';
    }
    return 'Check that the server can be reached from here, and run again.';
}
// These become arguments of git.
function assertCommitId(id) {
    if (/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id))
        return id;
    throw new errors/* CouldNotRun */.o(`GitHub named ${JSON.stringify(id)} as a commit, which is not a commit id. ` +
        'Check GITHUB_API_URL, and run again.');
}

// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/domain/pull-reference.ts
var pull_reference = __webpack_require__(98049);
// EXTERNAL MODULE: ./src/report/secret-values.ts
var secret_values = __webpack_require__(91299);
// EXTERNAL MODULE: ./src/pipeline/conversation.ts
var conversation = __webpack_require__(12155);
// EXTERNAL MODULE: ./src/pipeline/manifest.ts + 1 modules
var manifest = __webpack_require__(13358);
;// CONCATENATED MODULE: ./src/pipeline/pull-request.ts







const GIT_HEAD_START_MS = 20;
const MOST_LINKED_ISSUES = 3;
const LINK = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|see|part of):? #(\d{1,9})\b/gi;
async function openPull(options, host) {
    const { github, pull, head, statusContext, checkout } = options;
    const { repository, serverUrl } = github;
    (0,pull_reference/* assertOpen */.j)(pull);
    host.onProgress({ kind: 'stage', text: `Reading #${pull.number} at ${head.slice(0, 7)}` });
    const compared = [];
    const range = await openPullRequest({
        url: `${serverUrl}/${repository}.git`,
        token: () => github.token(),
        ...{ number: pull.number, head, baseRef: pull.baseRef, baseSha: pull.baseSha, checkout },
        async compare(base) {
            const comparison = await github.compare(base, head);
            compared.push(comparison);
            warmUp();
            return comparison;
        },
        env: host.env,
        workFolder: host.workFolder,
    });
    const manifest = await options.manifest(range);
    for (const secret of (0,secret_values/* secretsOfEnv */.U)(host.env, manifest.secretVariables))
        host.masker.add(secret);
    const past = await (0,conversation/* readConversation */.Gt)(github, pull, statusContext, manifest.settings.overrides);
    return {
        ...{ github, pull, statusContext, range, manifest, past, notes: past.notes },
        origin: { repository, pullRequest: pull.number, serverUrl },
        soleAuthor: compared.at(-1)?.soleAuthor === pull.author ? pull.author : null,
        discussion: (0,once/* once */.O)(async () => ({
            title: pull.title,
            description: pull.body,
            issues: await linkedIssues(github, pull),
            threads: past.allThreads.filter(({ own, bot }) => !own && !bot),
        })),
    };
}
/** The fetch leaves this thread idle, which is the time to load the parser. A failure shows later. */
function warmUp() {
    const trivial = () => Promise.resolve(Buffer.from('version: 1'));
    (0,promises_.setTimeout)(GIT_HEAD_START_MS)
        .then(() => (0,manifest/* manifestAt */.ZG)(manifest/* DEFAULT_MANIFEST */.mj, '', trivial, null))
        .catch(() => undefined);
}
async function linkedIssues(github, { body }) {
    const numbers = new Set([...body.matchAll(LINK)].map((match) => Number(match[1])));
    const issues = await Promise.all([...numbers].slice(0, MOST_LINKED_ISSUES).map(async (number) => {
        const issue = await github.issue(number);
        return issue ? [{ number, ...issue }] : [];
    }));
    return issues.flat();
}


/***/ }),

/***/ 22194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12155);


/** Makes exactly one review, and returns the record with the placements that GitHub kept. */
async function send(github, pull, { record, reviewOf, remedy }) {
    let sent = record;
    let result = await github.postReview(pull, reviewOf(sent));
    if (result.kind === 'positions-refused') {
        sent = keepingInline(sent, new Map());
        result = await github.postReview(pull, reviewOf(sent));
    }
    if (result.kind === 'positions-refused') {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`GitHub refused the review twice. ${remedy}`);
    }
    // A post that seemed to fail may have been stored with only some of its comments.
    if (result.doubtful) {
        const stored = await github.threads(pull).then(_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .ownThreads */ ._u, () => new Map());
        const whole = keepingInline(sent, stored);
        if (whole !== sent) {
            sent = whole;
            await github.editReview(pull, result.review.id, reviewOf(sent).body);
        }
    }
    return { record: sent, review: result.review };
}
/** Moves every other inline finding to the summary. The same record if there is none. */
function keepingInline(record, stored) {
    const lost = new Set(record.findings.filter((f) => f.placement === 'inline' && !stored.has(f.id)));
    if (lost.size === 0)
        return record;
    const refused = { placement: 'summary', refusal: 'rejected-by-github', anchor: null };
    return {
        ...record,
        findings: record.findings.map((f) => (lost.has(f) ? { ...f, ...refused } : f)),
    };
}


/***/ }),

/***/ 86177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ githubHunks),
/* harmony export */   T9: () => (/* binding */ voucher),
/* harmony export */   Uw: () => (/* binding */ inlineComments),
/* harmony export */   xB: () => (/* binding */ threadUrls)
/* harmony export */ });
/* harmony import */ var _domain_cached_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79080);
/* harmony import */ var _domain_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25641);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10241);
/* harmony import */ var _domain_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89365);
/* harmony import */ var _findings_anchor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62181);
/* harmony import */ var _report_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54231);






/**
 * GitHub's own hunks for the files of a record. The file list names no commit, so the caller
 * reads the head again afterwards.
 */
async function githubHunks(github, pull, record) {
    let patches = new Map();
    try {
        if (record.findings.some(_findings_anchor_js__WEBPACK_IMPORTED_MODULE_0__/* .wantsInline */ .n))
            patches = await github.patches(pull);
    }
    catch (error) {
        // Without patches the findings go in the summary, which beats losing the review.
        if (!(error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CouldNotRun */ .o))
            throw error;
    }
    const changed = new Set(record.files.map(({ path }) => path));
    const parsed = new Map();
    return (path) => {
        const patch = patches.get(path);
        if (!patch)
            return changed.has(path) || patches.has(path) ? null : undefined;
        return parsed.get(path) ?? parsed.set(path, (0,_domain_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .parseHunks */ .F)(patch)).get(path);
    };
}
/** Whether someone could have posted a draft: anyone can copy our marks, and a stranger's are void. */
function voucher(github) {
    const roles = new Map();
    return async ({ author, bot }) => bot || (0,_domain_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .atLeast */ .j)(await (0,_domain_cached_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)(roles, author, () => github.role(author)), 'write');
}
/** The address of each finding's first thread, whether we posted it or a maintainer did. */
async function threadUrls(threads, pull, github) {
    const vouched = voucher(github);
    const urls = new Map();
    for (const thread of threads) {
        const id = (0,_report_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .threadIdOf */ .Hn)(thread.body);
        if (id === null || urls.has(id))
            continue;
        const counts = thread.own || (thread.author !== pull.author && (await vouched(thread)));
        if (counts)
            urls.set(id, thread.url);
    }
    return urls;
}
function inlineComments(record) {
    return record.findings.flatMap((finding) => {
        if (finding.placement !== 'inline' || !finding.anchor)
            return [];
        const { side, startLine, endLine } = finding.anchor;
        return [{ path: finding.path, side, startLine, endLine, body: (0,_report_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .renderComment */ .wQ)(finding, record) }];
    });
}


/***/ }),

/***/ 66238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readMarker: () => (/* binding */ readMarker),
  writeMarker: () => (/* binding */ writeMarker)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/domain/schema.ts
var schema = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/record/memory.ts
var record_memory = __webpack_require__(65970);
// EXTERNAL MODULE: ./src/domain/finding.ts
var domain_finding = __webpack_require__(35457);
// EXTERNAL MODULE: ./src/domain/standing.ts
var standing = __webpack_require__(19106);
;// CONCATENATED MODULE: ./src/record/shed.ts


/** Beyond this many files, their hashes alone would fill the marker. */
const MOST_HASHES = 600;
/** Enough to keep the gate shut on a day when the tool's report is missing. */
const TOOL_BLOCKERS_HELD = 50;
/** Ever smaller versions of a memory, giving up first what costs least to lose. */
function* shed(full, failOn) {
    // A tool's other findings are found again for nothing.
    const toolBlockers = new Set(full.findings
        .filter((finding) => finding.origin === 'tool' && (0,standing/* blocks */.Bv)(finding, failOn))
        .sort(standing/* byRank */.O5)
        .slice(0, TOOL_BLOCKERS_HELD)
        .map(({ id }) => id));
    const matters = (finding) => finding.origin === 'tool'
        ? toolBlockers.has(finding.id)
        : (0,standing/* blocks */.Bv)(finding, failOn) || (0,standing/* mayBlock */.ZH)(finding, failOn);
    const hashes = new Set(full.seats.flatMap(({ answered }) => [...answered])).size;
    let memory = hashes > MOST_HASHES ? withoutHashes(full) : full;
    yield memory;
    yield (memory = withoutBodies(memory, (finding) => !matters(finding)));
    yield (memory = withoutBodies(memory, matters));
    yield (memory = keeping(memory, (finding) => !isHistory(finding)));
    yield (memory = keeping(memory, (finding) => finding.origin === 'model' || matters(finding)));
    yield withoutHashes(memory);
    yield (memory = keeping(memory, matters));
    yield (memory = withoutHashes(memory));
    for (let room = memory.findings.length; room > 0;) {
        room = Math.min(1000, Math.floor(room * 0.8));
        const held = new Set(memory.findings.toSorted(standing/* byRank */.O5).slice(0, room));
        const lost = memory.findings.length - held.size;
        yield {
            ...keeping(memory, (finding) => held.has(finding)),
            lostBlockers: Math.max(memory.lostBlockers, lost),
        };
    }
}
const isHistory = (finding) => finding.ruling === 'fixed' && !(0,standing/* isRuledFixed */.nD)(finding);
const withoutHashes = (memory) => ({
    ...memory,
    seats: memory.seats.map((seat) => ({ ...seat, answered: new Set() })),
});
/** The fingerprint stays, so a finding without its quote can still be followed. */
function withoutBodies(memory, chosen) {
    const bare = (finding) => ({
        ...finding,
        title: finding.title.slice(0, 200),
        category: finding.category.slice(0, 40),
        path: finding.path.slice(0, 4096),
        body: '',
        quote: '',
        suggestion: null,
        witness: null,
        rulingReason: finding.rulingReason === domain_finding/* CODE_GONE */.SB ? domain_finding/* CODE_GONE */.SB : '',
        dismissed: finding.dismissed && {
            ...finding.dismissed,
            reason: finding.dismissed.reason.slice(0, 80),
        },
    });
    return {
        ...memory,
        good: [],
        seats: memory.seats.map((seat) => ({
            ...seat,
            silence: seat.silence && { ...seat.silence, detail: '' },
        })),
        findings: memory.findings.map((finding) => (chosen(finding) ? bare(finding) : finding)),
    };
}
/** A seat whose finding is forgotten is forgotten too, so it is asked again and not taken as clean. */
function keeping(memory, kept) {
    const dropped = memory.findings.filter((finding) => !kept(finding) && !isHistory(finding));
    const forgotten = new Set(dropped.flatMap(({ foundBy }) => foundBy));
    return {
        ...memory,
        ...(dropped.some(({ origin }) => origin === 'tool') && { toolsShed: true }),
        seats: memory.seats.filter(({ id }) => !forgotten.has(id)),
        findings: memory.findings.filter(kept),
    };
}

// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
;// CONCATENATED MODULE: ./src/record/state.ts




const StoredFinding = type/* Type */.ZU.Pick(domain_finding/* Finding */.wI, [
    'id',
    'path',
    'startLine',
    'endLine',
    'side',
    'quote',
    'severity',
    'category',
    'title',
    'body',
    'suggestion',
    'witness',
    'origin',
    'foundBy',
    'ruling',
    'rulingReason',
    'dismissed',
    'refusal',
    'tracking',
]);
/** Version 1 of a memory as it is stored in a review. Later releases must go on reading it. */
const State = type/* Type */.ZU.Object({
    head: type/* Type */.ZU.String(),
    wholeHash: type/* Type */.ZU.String(),
    verdict: (0,schema/* Enum */.gp)(['pass', 'fail', 'incomplete']),
    askedPanel: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String()),
    spentUsd: type/* Type */.ZU.Number({ minimum: 0 }),
    lostBlockers: type/* Type */.ZU.Integer({ minimum: 0 }),
    toolsShed: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    hashes: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    seats: type/* Type */.ZU.Array(type/* Type */.ZU.Object({
        id: type/* Type */.ZU.String(),
        key: type/* Type */.ZU.String(),
        answered: type/* Type */.ZU.String({ description: 'A 0 or a 1 for each of `hashes`.' }),
        whole: type/* Type */.ZU.Boolean(),
        silence: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Object({ reason: (0,schema/* Enum */.gp)(seat/* REASONS */.ez), detail: type/* Type */.ZU.String() })),
        standIn: type/* Type */.ZU.Optional(type/* Type */.ZU.Pick(seat/* Seat */.CY, ['provider', 'model', 'fallback'])),
    })),
    findings: type/* Type */.ZU.Array(StoredFinding),
    good: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ seat: type/* Type */.ZU.String(), text: type/* Type */.ZU.String() })),
});
function toState(memory) {
    const hashes = [...new Set(memory.seats.flatMap(({ answered }) => [...answered]))];
    const stored = Object.keys(StoredFinding.properties);
    return {
        ...memory,
        hashes,
        seats: memory.seats.map((seat) => ({
            ...seat,
            answered: hashes.map((hash) => Number(seat.answered.has(hash))).join(''),
        })),
        findings: memory.findings.map((finding) => Object.fromEntries(stored.map((key) => [key, finding[key]]))),
    };
}
function fromState({ hashes, ...state }) {
    return {
        ...state,
        seats: state.seats.map((seat) => ({
            ...seat,
            answered: new Set(hashes.filter((_, index) => seat.answered[index] === '1')),
        })),
        findings: state.findings.map((finding) => ({
            ...finding,
            reference: null,
            sources: [],
            agreement: Math.max(1, finding.foundBy.length),
            carried: true,
            evidence: [],
            placement: 'summary',
            anchor: null,
            threadUrl: null,
            excerpt: [],
        })),
    };
}

;// CONCATENATED MODULE: ./src/record/marker.ts







const VERSION = 1;
const OPENING = '<!-- rollcall:state ';
/** A few hundred characters of Brotli can stand for hundreds of megabytes. */
const MOST_JSON_BYTES = 1024 * 1024;
const check = (0,schema/* checker */.w1)(State);
/** The hidden comment that ends a summary. The record must already be masked. */
function writeMarker(record, memory = (0,record_memory/* memoryOf */.zE)(record)) {
    for (const smaller of shed(memory, record.rules.failOn)) {
        const marker = encode(smaller);
        if (marker !== null)
            return marker;
    }
    const lostBlockers = Math.max(memory.lostBlockers, Number(memory.verdict === 'fail'));
    return encode({ ...memory, seats: [], findings: [], good: [], lostBlockers }) ?? '';
}
function encode(memory) {
    const json = Buffer.from(JSON.stringify(toState(memory)));
    if (json.length > MOST_JSON_BYTES)
        return null;
    // Beyond a window of 64 KB, Brotli sets up 32 MB of tables for each try.
    const params = { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: 9, [external_node_zlib_.constants.BROTLI_PARAM_LGWIN]: 16 };
    const data = (0,external_node_zlib_.brotliCompressSync)(json, { params }).toString('base64');
    const marker = `${OPENING}${VERSION} ${checksum(data)} ${data} -->`;
    return marker.length <= limits/* LIMITS */.b.markerCharacters ? marker : null;
}
const checksum = (data) => (0,hash/* digest */.b)(data).slice(0, 8);
/** Reads the marker from the one place where we put it: the end of the body. */
function readMarker(body) {
    const refuse = (problem) => ({ ok: false, problem });
    const start = body.lastIndexOf(OPENING);
    if (start < 0)
        return refuse('is missing');
    const marker = body.slice(start).trimEnd();
    if (marker.length > limits/* LIMITS */.b.markerCharacters)
        return refuse('is oversized');
    const [version, sum, data = '', ...rest] = marker.slice(OPENING.length).split(' ');
    if (Number(version) > VERSION)
        return refuse('comes from a later version of Rollcall');
    if (version !== String(VERSION) || sum !== checksum(data) || rest.join(' ') !== '-->') {
        return refuse('is damaged');
    }
    try {
        const packed = Buffer.from(data, 'base64');
        const json = (0,external_node_zlib_.brotliDecompressSync)(packed, { maxOutputLength: MOST_JSON_BYTES });
        const state = check(JSON.parse(json.toString()));
        return state.ok ? { ok: true, value: fromState(state.value) } : refuse('is damaged');
    }
    catch {
        return refuse('is damaged');
    }
}


/***/ }),

/***/ 65970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   MX: () => (/* binding */ addedTo),
/* harmony export */   n5: () => (/* binding */ lostBlockersOf),
/* harmony export */   zE: () => (/* binding */ memoryOf),
/* harmony export */   zH: () => (/* binding */ wholeHashOf)
/* harmony export */ });
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);

/** One hash in place of every file's, for a change with too many files to list. */
const wholeHashOf = (files) => (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(files.map(({ hash }) => hash).join(''));
function memoryOf(record) {
    const hashes = new Map(record.files.map(({ path, hash }) => [path, hash]));
    return {
        head: record.provenance.head,
        wholeHash: wholeHashOf(record.files),
        verdict: record.verdict,
        askedPanel: record.provenance.askedPanel,
        spentUsd: record.cost.pullRequestUsd,
        lostBlockers: record.lostBlockers,
        seats: record.seats
            .filter(({ files }) => files.length > 0)
            .map(({ id, key, files, unread, outcome, reason, detail, provider, model, fallback }) => {
            const skipped = new Set(unread);
            const read = files.filter((path) => !skipped.has(path));
            return {
                id,
                key,
                answered: new Set(read.flatMap((path) => hashes.get(path) ?? [])),
                whole: outcome === 'answered',
                silence: reason && { reason, detail },
                ...(fallback && { standIn: { provider, model, fallback } }),
            };
        }),
        findings: record.findings,
        good: record.good,
    };
}
const lostBlockersOf = (runs, failOn) => failOn === 'never' ? 0 : Math.max(0, ...runs.map(({ lostBlockers }) => lostBlockers));
/** The reuse rule: whether a seat, under the same key, has already answered on a file's hash. */
function recall(memories, seat, wholeHash) {
    const own = memories.flatMap((memory) => memory.seats
        .filter(({ id, key }) => id === seat.id && key === seat.key)
        .map((earlier) => ({ ...earlier, sameChange: memory.wholeHash === wholeHash })));
    return {
        hasAnswered: (fileHash) => own.some(({ whole, sameChange, answered }) => (whole && sameChange) || answered.has(fileHash)),
        silence: own.findLast(({ silence, sameChange }) => sameChange && silence)?.silence ?? null,
        standIn: own.at(-1)?.standIn,
    };
}
/**
 * What a run on a commit that is no longer the head may do to the memory of another commit: add
 * its answers and its new findings. Its view of the code is too old to take anything away.
 */
function addedTo(memory, record) {
    const late = memoryOf(record);
    const ids = new Set(memory.findings.map(({ id }) => id));
    // What they said of a known finding is not kept, so their answers cannot be either.
    const unheard = new Set(late.findings.flatMap(({ id, sources }) => ids.has(id) ? sources.map(({ seat }) => seat) : []));
    const seats = new Map(memory.seats.map((seat) => [`${seat.id} ${seat.key}`, seat]));
    for (const seat of late.seats.filter(({ id }) => !unheard.has(id))) {
        const known = seats.get(`${seat.id} ${seat.key}`);
        const answered = new Set([...(known?.answered ?? []), ...seat.answered]);
        seats.set(`${seat.id} ${seat.key}`, {
            ...seat,
            whole: false,
            silence: null,
            ...known,
            answered,
        });
    }
    return {
        ...memory,
        spentUsd: late.spentUsd,
        seats: [...seats.values()],
        findings: [...memory.findings, ...late.findings.filter(({ id }) => !ids.has(id))],
    };
}


/***/ }),

/***/ 54231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ markThread),
/* harmony export */   Hn: () => (/* binding */ threadIdOf),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62050);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _finding_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66177);
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69488);





const NOTE_MARKER = '<!-- rollcall:note -->';
const NOTE_CHARACTERS = 200;
/** A comment leaves room for the longest note, escaped. */
const ROOM = _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.bodyCharacters - 10 * NOTE_CHARACTERS;
const BODY_LENGTHS = [ROOM, 20_000, 4000, 500];
/** One click commits a suggestion, so it is offered exactly as given or not at all. */
function suggestionBlock({ suggestion, anchor }) {
    if (suggestion === null || suggestion.length > ROOM)
        return '';
    const code = suggestion.replaceAll('\r\n', '\n').replace(/\n$/, '');
    if (code.includes(_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v5) || (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .defused */ .t0)(code) !== code)
        return '';
    return anchor?.suggests
        ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownFence */ .p0)(code, 'suggestion')
        : `Suggested, to apply by hand:\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownFence */ .p0)(code)}`;
}
function renderComment(finding, record) {
    const title = `**${finding.severity}** ${(0,_finding_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .shortLine */ .tl)(finding.title, 500)}`;
    const footer = `<sub>${(0,_finding_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .signature */ .vl)(finding, record)}</sub>\n\n<!-- rollcall:finding ${finding.id} -->`;
    const witness = (0,_finding_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .witnessLine */ .gE)(finding, record);
    for (const suggestion of [suggestionBlock(finding), '']) {
        for (const most of BODY_LENGTHS) {
            const body = (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownText */ .p7)((0,_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(finding.body, most));
            const comment = [title, body, witness, suggestion, footer].filter(Boolean).join('\n\n');
            if (comment.length <= ROOM)
                return comment;
        }
    }
    return `${title}\n\n${footer}`;
}
/** The finding that a comment of ours is about. Only its last line counts: no reviewer wrote that. */
function threadIdOf(body) {
    const text = body.trimEnd();
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    return /^<!-- rollcall:finding ([0-9a-f]{8}) -->$/.exec(lastLine)?.[1] ?? null;
}
/** Puts a note on top of a comment, in place of an earlier one. Null removes it. */
function markThread(body, note) {
    const [opening = '', firstLine = ''] = /^([^\r\n]*)(?:\r?\n){0,2}/.exec(body) ?? [];
    const bare = firstLine.endsWith(NOTE_MARKER) ? body.slice(opening.length) : body;
    if (note === null)
        return bare;
    const marked = `> ${(0,_finding_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .shortLine */ .tl)(note, NOTE_CHARACTERS)} ${NOTE_MARKER}\n\n${bare}`;
    // Only a comment that someone has edited can lack the room.
    return marked.length <= _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.bodyCharacters ? marked : bare;
}


/***/ })

};
