export const id = 202;
export const ids = [202,7821,8445];
export const modules = {

/***/ 70202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskerFor: () => (/* binding */ maskerFor),
/* harmony export */   withHost: () => (/* binding */ withHost)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69488);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91299);
/* harmony import */ var _system_work_folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2905);



function maskerFor(env) {
    const masker = (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .createMasker */ .aD)();
    for (const secret of (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOfEnv */ .U)(env, ['INPUT_GITHUB-TOKEN']))
        masker.add(secret);
    return masker;
}
/** Lends a work folder. Whatever leaves the run as progress or as an error is masked on the way. */
function withHost({ env, masker = maskerFor(env), onProgress, }, use) {
    const masked = (progress) => {
        if ('text' in progress)
            return { ...progress, text: masker.mask(progress.text) };
        if (progress.kind === 'seat-start')
            return progress;
        return { ...progress, seat: { ...progress.seat, detail: masker.mask(progress.seat.detail) } };
    };
    const report = (progress) => {
        onProgress(masked(progress));
    };
    return (0,_system_work_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .withWorkFolder */ .K)(env, async (workFolder) => {
        try {
            return await use({ env, workFolder, masker, onProgress: report });
        }
        catch (error) {
            throw error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o ? new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(masker.mask(error.message)) : error;
        }
    });
}


/***/ }),

/***/ 69488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aD: () => (/* binding */ createMasker),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _secret_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91299);


const MASK = '***';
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
        const credentials = (0,_secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialsIn */ .W)(given).filter(({ length }) => length >= SHORTEST_VALUE);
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
    function maskJson(json) {
        if (typeof json === 'string')
            return mask(json);
        if (Array.isArray(json))
            return json.map(maskJson);
        if (typeof json !== 'object' || json === null)
            return json;
        return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, maskJson(value)]));
    }
    return { add, mask, maskAll: (json) => maskJson(json) };
}


/***/ }),

/***/ 91299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ secretsOfEnv),
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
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


/***/ }),

/***/ 18445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   atExit: () => (/* binding */ atExit),
/* harmony export */   exitOnSignals: () => (/* binding */ exitOnSignals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

const pending = new Set();
/**
 * Runs a synchronous clean-up when the process ends, however it ends, newest first: children are
 * gone before the folder that they work in. Returns a function that withdraws it.
 */
function atExit(cleanUp) {
    if (!process.listeners('exit').includes(runPending))
        process.on('exit', runPending);
    pending.add(cleanUp);
    return () => pending.delete(cleanUp);
}
function runPending() {
    for (const cleanUp of [...pending].reverse()) {
        try {
            cleanUp();
        }
        catch {
            // One failed clean-up must not keep the others from running.
        }
    }
}
/** Without a handler, a signal ends Node before any `exit` listener runs. */
function exitOnSignals() {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[signal]));
    }
}


/***/ }),

/***/ 2905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withWorkFolder),
/* harmony export */   P: () => (/* binding */ makeTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18445);





/** A new private folder under `RUNNER_TEMP`, or the system's temporary folder. */
function makeTempFolder(env, prefix) {
    const parent = env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, prefix)));
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot make a work folder in ${parent}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. ` +
            'Free some space there, or point RUNNER_TEMP at a folder that can be written.', { cause });
    }
}
/** Lends a folder that is removed afterwards, or at exit if that comes first. */
async function withWorkFolder(env, use) {
    const folder = makeTempFolder(env, 'rollcall-work-');
    const remove = () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 5 });
    };
    const withdraw = (0,_exit_js__WEBPACK_IMPORTED_MODULE_3__.atExit)(remove);
    try {
        return await use(folder);
    }
    finally {
        try {
            remove();
            withdraw();
        }
        catch {
            // Something still holds it. That must not cost the result; it is tried again at exit.
        }
    }
}


/***/ })

};
