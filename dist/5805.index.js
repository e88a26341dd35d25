export const id = 5805;
export const ids = [5805];
export const modules = {

/***/ 36552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ onLine),
/* harmony export */   K3: () => (/* binding */ claimAt),
/* harmony export */   zl: () => (/* binding */ withinLimit)
/* harmony export */ });
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30662);


/** A minified line is no use as a quote, and a part of one could cut a secret in two. */
const LONGEST_QUOTE = 4000;
/** With no place, the claim is about the whole file. */
function claimAt(path, place, wording) {
    return {
        path,
        startLine: place?.startLine ?? null,
        endLine: place?.endLine ?? null,
        side: 'head',
        quote: place && place.quote.length <= LONGEST_QUOTE ? place.quote : '',
        ...wording,
        suggestion: null,
        witness: null,
        reference: null,
    };
}
const onLine = (line, quote) => ({
    startLine: line,
    endLine: line,
    quote,
});
/**
 * Holds an answer to the limit on findings without losing a blocker. The gravest are kept, in
 * their order; the rest become one claim a file, as grave as the worst that it stands for.
 */
function withinLimit(items, category) {
    const ranked = _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => items.filter((i) => i.severity === severity));
    const gravest = new Set(ranked.slice(0, _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.answerFindings));
    const rest = new Map();
    for (const item of ranked.slice(_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.answerFindings)) {
        const { worst, count } = rest.get(item.path) ?? { worst: item, count: 0 };
        rest.set(item.path, { worst, count: count + 1 });
    }
    return {
        kept: items.filter((item) => gravest.has(item)),
        folded: [...rest].map(([path, { worst, count }]) => claimAt(path, null, {
            severity: worst.severity,
            category,
            title: `${count} more ${count === 1 ? 'finding' : 'findings'} in this file`,
            body: `One reviewer lists at most ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.answerFindings} findings. ` +
                'Fix those that are listed, and the next review will show these.',
        })),
    };
}


/***/ }),

/***/ 75238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ countBelow),
/* harmony export */   Ol: () => (/* binding */ headLines),
/* harmony export */   RQ: () => (/* binding */ addedFinder),
/* harmony export */   u4: () => (/* binding */ addedLines),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
const withoutReturn = (text) => (text.endsWith('\r') ? text.slice(0, -1) : text);
/** What a hunk shows of the head: its added lines and their context. */
function headLines(hunk) {
    return hunk.lines
        .filter((line) => !line.startsWith('-'))
        .map((line, index) => ({
        number: hunk.headStart + index,
        text: withoutReturn(line.slice(1)),
        added: line.startsWith('+'),
    }));
}
const addedLines = (file) => file.hunks.flatMap(headLines).filter((line) => line.added);
/** Only a line feed ends a line, as in git. */
const splitLines = (text) => text.split('\n').map(withoutReturn);
/** How many of the ascending `values` are less than `bound`. */
function countBelow(values, bound) {
    let [low, high] = [0, values.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((values[middle] ?? bound) < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** Maps an offset in `text` to its line, counted from 1. */
function lineFinder(text) {
    const ends = [];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        ends.push(at);
    return (offset) => countBelow(ends, offset) + 1;
}
/** Finds the first line that the change adds within a range of lines. */
function addedFinder(file) {
    const added = addedLines(file).map((line) => line.number);
    return (start, end) => {
        const first = added[countBelow(added, start)];
        return first !== undefined && first <= end ? first : null;
    };
}


/***/ }),

/***/ 109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ secrets),
  V: () => (/* binding */ secretsIn)
});

// EXTERNAL MODULE: ./src/checks/claims.ts
var claims = __webpack_require__(36552);
// EXTERNAL MODULE: ./src/checks/lines.ts
var checks_lines = __webpack_require__(75238);
;// CONCATENATED MODULE: ./src/checks/secrets/placeholders.ts
const WORDS = 'example placeholder your dummy fake mock sample test redacted changeme'.split(' ');
// Only as people write them: in any mix of cases, a real token would spell one too often.
const SPELLINGS = WORDS.flatMap((word) => [
    word,
    word.toUpperCase(),
    word.charAt(0).toUpperCase() + word.slice(1),
]);
const MADE_UP = new RegExp(`${SPELLINGS.join('|')}|xxxxx|XXXXX|00000000|1234567|abcdefg|ABCDEFG`);
/** Whether a value in the format of a token was typed by a person rather than generated. */
function isMadeUpToken(value) {
    return (value.length < 20 || new Set(value).size < 9 || !/[A-Z\d]/.test(value) || MADE_UP.test(value));
}
const VARIABLE = /^[$%#:@*[]|[<>{}]|\.\.\.|%[sv]|['"`]/;
const STOCK_PASSWORD = /pass|pwd|secret|token|admin|guest|postgres|mysql|mongo|root|user/i;
const UNREACHABLE_HOST = /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost|docker\.internal)$/i;
/** Whether the password in a URL is a stand-in, or opens nothing but a developer's own machine. */
function isMadeUpPassword(password, host) {
    if (password.length < 6 || VARIABLE.test(password) || MADE_UP.test(password))
        return true;
    const plain = password.replace(/%(?:25)?[\da-f]{2}/gi, '-');
    const looksGenerated = plain.length >= 12 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(plain));
    return !looksGenerated && (STOCK_PASSWORD.test(password) || UNREACHABLE_HOST.test(host));
}

;// CONCATENATED MODULE: ./src/checks/secrets/secret.ts
const secretAt = (name, start, value) => ({
    name,
    start,
    end: start + value.length,
    values: [value],
});

;// CONCATENATED MODULE: ./src/checks/secrets/formats.ts


/** What secretlint's preset lacks, has only in an older form, or finds only in certain files. */
const FORMATS = [
    {
        name: 'An AWS access key id',
        pattern: /\b(?:AKIA|ASIA)[A-Z0-9]{16}(?![\w+/])/g,
        publicNear: /X-Amz-Credential=|AWSAccessKeyId=/,
        partner: /(?<![\w+/])[A-Za-z0-9+/]{40}(?![\w+/=])/g,
    },
    { name: 'An Amazon Bedrock API key', pattern: /\bABSKQmVkcm9ja0FQSUtleS[\w+/]{60,250}={0,2}/g },
    { name: 'An Anthropic key', pattern: /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{80,200}/g },
    { name: 'An OpenAI key', pattern: /\bsk-[\w-]{20,100}T3BlbkFJ[\w-]{20,100}/g },
    {
        name: 'A Google API key',
        pattern: /\bAIza[\w-]{35}(?![\w-])/g,
        publicNear: /firebase|authDomain|"current_key"|maps\.googleapis\.com/i,
    },
    { name: 'An OpenRouter key', pattern: /\bsk-or-v1-[0-9a-f]{64}\b/g },
    { name: 'A Perplexity key', pattern: /\bpplx-[A-Za-z0-9]{48}\b/g },
    { name: 'A Replicate token', pattern: /\br8_[A-Za-z0-9]{37}\b/g },
    { name: 'An xAI key', pattern: /\bxai-[A-Za-z0-9]{80}\b/g },
    { name: 'A registry token', pattern: /(?<=:_authToken=["']?)[\w+/=.-]{20,2000}/g },
];
const NEAR = 200;
function findOwnFormats(text) {
    return FORMATS.flatMap(({ name, pattern, publicNear, partner }) => Array.from(text.matchAll(pattern)).flatMap(({ 0: value, index }) => {
        const around = text.slice(Math.max(0, index - NEAR), index + value.length + NEAR);
        if (isMadeUpToken(value) || publicNear?.test(around))
            return [];
        const values = [value, ...((partner && around.match(partner)) ?? [])];
        return { ...secretAt(name, index, value), values };
    }));
}

;// CONCATENATED MODULE: ./src/checks/secrets/private-keys.ts
const HEADER = /-----BEGIN (?:[A-Z0-9]{2,10} )?PRIVATE KEY(?: BLOCK)?-----/g;
// An escaped line break is matched first, so that its letter is not taken for part of the key.
const PIECE = /\\[nr]|([A-Za-z0-9+/]+={0,2})/g;
const LONGEST_KEY = 20_000;
/** Room for quotes and indentation, or for the fields that head an encrypted key. */
const WIDEST_GAP = 160;
const FULL_LINE = 60;
const SHORTEST_PIECE = 8;
/**
 * PEM, OpenSSH and PGP keys, however the code around them is quoted. secretlint's rule misses keys
 * that are joined from strings, encrypted, short (Ed25519), or whose last line is out of sight.
 */
function findPrivateKeys(text) {
    return Array.from(text.matchAll(HEADER)).flatMap((header) => {
        const from = header.index + header[0].length;
        const footer = text.indexOf('-----', from);
        const body = text.slice(from, Math.min(footer < 0 ? text.length : footer, from + LONGEST_KEY));
        const values = [];
        let end = 0;
        for (const { 1: piece, index } of body.matchAll(PIECE)) {
            if (index - end > WIDEST_GAP)
                break;
            if (piece === undefined)
                continue;
            // After the last full line comes at most one short one; other words are not the key's.
            const isLastLine = footer >= 0 && (values.at(-1)?.length ?? 0) >= FULL_LINE;
            if (piece.length < (isLastLine ? SHORTEST_PIECE : FULL_LINE))
                continue;
            values.push(piece);
            end = index + piece.length;
        }
        // Documentation shows the start of a key and trails off, or fills it with one letter.
        const isExample = /\.\.\.|\u2026/.test(body.slice(0, end + 12)) || new Set(values.join('')).size < 24;
        if (isExample)
            return [];
        return { name: 'A private key', start: header.index, end: from + end, values };
    });
}

// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
;// CONCATENATED MODULE: ./src/checks/secrets/secretlint.ts



/**
 * The preset's rules that run, with the name of what each finds. Left out: `filter-comments`, by
 * which a comment in the change could switch the scan off; `gcp`, which opens files on disk; and
 * `privatekey`. Keys of both kinds are found by private-keys.ts.
 */
const NAMES = new Map([
    ['1password', 'A 1Password token'],
    ['anthropic', 'An Anthropic key'],
    ['aws', 'An AWS secret access key'],
    ['basicauth', 'A password in a URL'],
    ['cloudflare', 'A Cloudflare token'],
    ['database-connection-string', 'A database password'],
    ['databricks', 'A Databricks token'],
    ['docker', 'A Docker token'],
    ['figma', 'A Figma token'],
    ['github', 'A GitHub token'],
    ['gitlab', 'A GitLab token'],
    ['grafana', 'A Grafana token'],
    ['groq', 'A Groq key'],
    ['hashicorp-vault', 'A Vault token'],
    ['huggingface', 'A Hugging Face token'],
    ['linear', 'A Linear key'],
    ['notion', 'A Notion token'],
    ['npm', 'An npm token'],
    ['openai', 'An OpenAI key'],
    ['sendgrid', 'A SendGrid key'],
    ['shopify', 'A Shopify token'],
    ['slack', 'A Slack token or webhook'],
    ['stripe', 'A Stripe key'],
    ['tailscale', 'A Tailscale key'],
    ['vercel', 'A Vercel token'],
]);
const load = (0,once/* once */.O)(async () => {
    const [{ lintSource }, preset, { secretLintProfiler }] = await Promise.all([
        __webpack_require__.e(/* import() */ 6707).then(__webpack_require__.bind(__webpack_require__, 86707)),
        __webpack_require__.e(/* import() */ 1577).then(__webpack_require__.bind(__webpack_require__, 31577)),
        __webpack_require__.e(/* import() */ 806).then(__webpack_require__.bind(__webpack_require__, 806)),
    ]);
    // It would keep a hundred marks of every scan for as long as the process lives.
    secretLintProfiler.setEnabled(false);
    const rules = preset.rules.flatMap((rule) => {
        const name = NAMES.get(rule.meta.id.replace('@secretlint/secretlint-rule-', ''));
        return name === undefined ? [] : [{ name, rule }];
    });
    return { lintSource, rules };
});
async function findWithSecretlint(text) {
    const { lintSource, rules } = await load();
    const secrets = [];
    // Reports are taken straight from the rules: the core compares every pair of those it is given.
    const listening = rules.map(({ name, rule }) => {
        const create = (context, options) => rule.create({
            ...context,
            report({ message, range }) {
                const secret = secretOf(name, text, range[0], message.data);
                if (secret)
                    secrets.push(secret);
            },
        }, options);
        return { id: rule.meta.id, rule: { ...rule, create } };
    });
    await lintSource({
        // The core would drop a leading BOM, and every offset would be one short.
        source: { content: text.replace(/^\uFEFF/, ' '), filePath: 'text', contentType: 'text' },
        options: { config: { rules: listening }, noPhysicFilePath: true },
    });
    return secrets;
}
const URL_PASSWORD = /^(?<before>[\w+:]+:\/\/[^:/]+:)(?<password>[^@/]+)@(?<host>[\w.-]*)/;
function secretOf(name, text, from, data) {
    const { KEY, TOKEN, ID, URL, URI, CREDENTIAL } = data;
    const match = KEY ?? TOKEN ?? ID ?? URL ?? URI ?? CREDENTIAL;
    if (match === undefined)
        throw new Error(`secretlint gave no value for: ${name}`);
    // Some rules begin their range at the variable's name.
    const start = text.indexOf(match, from);
    const { before = '', password, host = '' } = URL_PASSWORD.exec(match)?.groups ?? {};
    if (password === undefined)
        return isMadeUpToken(match) ? null : secretAt(name, start, match);
    return isMadeUpPassword(password, host) ? null : secretAt(name, start + before.length, password);
}

;// CONCATENATED MODULE: ./src/checks/secrets.ts





/** UTF-16, as PowerShell writes it, reaches us with a NUL beside each letter. */
const withoutNuls = (text) => text.replaceAll('\0', '');
/** In order of place, none overlapping another. A file's name plays no part, so any text will do. */
async function findSecrets(text) {
    const all = findPrivateKeys(text)
        .concat(await findWithSecretlint(text), findOwnFormats(text))
        .sort((a, b) => a.start - b.start);
    const secrets = [];
    for (const secret of all) {
        const last = secrets.at(-1);
        if (last === undefined || secret.start >= last.end)
            secrets.push(secret);
        else
            for (const value of secret.values)
                last.values.push(value);
    }
    return secrets;
}
/** The raw values, for the masker. A private key gives each line of its body. */
async function secretsIn(text) {
    return [...new Set((await findSecrets(withoutNuls(text))).flatMap((secret) => secret.values))];
}
/** Stands between hunks, so that nothing matches across the lines that they skip. */
const GAP = { number: 0, text: '@@', added: false };
const secrets = {
    async run(file) {
        // With the context, because a replaced key keeps its first and last lines.
        const lines = file.hunks.flatMap((hunk) => [GAP].concat((0,checks_lines/* headLines */.Ol)(hunk)));
        const added = lines.flatMap((line, index) => (line.added ? [index] : []));
        if (added.length === 0)
            return [];
        const text = withoutNuls(lines.map((line) => line.text).join('\n'));
        const lineAt = (0,checks_lines/* lineFinder */.ze)(text);
        const seen = new Set();
        return (await findSecrets(text)).flatMap(({ name, start, end }) => {
            const within = added.slice((0,checks_lines/* countBelow */.BC)(added, lineAt(start) - 1), (0,checks_lines/* countBelow */.BC)(added, lineAt(end - 1)));
            const [first, last] = [lines[within[0] ?? -1], lines[within.at(-1) ?? -1]];
            if (!first || !last || seen.has(`${first.number} ${name}`))
                return [];
            seen.add(`${first.number} ${name}`);
            return (0,claims/* claimAt */.K3)(file.path, { startLine: first.number, endLine: last.number, quote: '' }, {
                severity: 'red',
                category: 'secret',
                title: `${name} is committed`,
                body: 'Anyone who can read the repository can use it, and deleting it leaves it in the ' +
                    'history. Revoke it, then read the new one from the environment or a secret store.',
            });
        });
    },
};


/***/ }),

/***/ 98434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fc: () => (/* binding */ makeFolder),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60109);




/** `what` names the file in errors: "the corpus". */
function readText(path, what) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8').replace(/^\uFEFF/, '');
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot read ${what}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Check the path.`, { cause });
    }
}
function parseJson(text, schema, what) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (cause) {
        throw invalid(what, `it is not JSON (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)})`);
    }
    const checked = (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .checker */ .w1)(schema)(json);
    if (!checked.ok)
        throw invalid(what, checked.problem);
    return checked.value;
}
const readJson = (path, schema, what) => parseJson(readText(path, what), schema, what);
const invalid = (what, problem) => new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot use ${what}: ${problem}. docs/eval.md describes the format.`);
const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
/** Called before anything is paid for, so that a bad `--out` costs nothing. */
function makeFolder(path) {
    writing(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true }));
}
/** An interruption leaves the old file or the new one, never half of one. */
function writeJson(path, value) {
    makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    const partial = `${path}.${process.pid}.partial`;
    writing(path, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(partial, toJson(value));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(partial, path);
    });
}
function writing(path, write) {
    try {
        write();
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot write ${path}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Choose another place.`, {
            cause,
        });
    }
}


/***/ }),

/***/ 78280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   cK: () => (/* binding */ deliver),
/* harmony export */   cv: () => (/* binding */ totalCost),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98434);



const EXIT_CODE = { pass: 0, fail: 1, incomplete: 2 };
/** Saves and prints a result, and gives its exit code. `render` gives lines. */
function deliver(result, render, { folder, format }, io) {
    // Printed first: a disk that has filled up must not cost the result.
    io.out(format === 'json' ? safeJson(result) : render(result).map(line).join(''));
    if (folder !== null)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'result.json'), result);
    return EXIT_CODE[result.verdict];
}
/** One line of the terminal, whatever outside text is in it. */
const line = (text) => `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(text.replace(/[\r\n\t]+/g, ' '))}\n`;
// JSON leaves C1 controls and bidirectional marks as they are, and a terminal obeys them.
const safeJson = (value) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
const section = (title, items) => items.length === 0 ? [] : ['', `${title} (${items.length})`, ...items.map((item) => `- ${item}`)];
function table(rows) {
    const widths = [];
    for (const row of rows) {
        row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, String(cell).length)));
    }
    const padded = rows.map((row) => row.map((cell, at) => String(cell).padEnd(widths[at] ?? 0)));
    return ['', ...padded.map((cells) => cells.join('  ').trimEnd())];
}
const dollars = (usd) => usd === null ? 'unknown' : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
/** One unknown cost makes the total unknown. */
const totalCost = (costs) => costs.reduce((sum, usd) => (sum === null || usd === null ? null : sum + usd), 0);


/***/ }),

/***/ 50367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parseCorpus)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98434);



const Comment = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ minLength: 1 }),
    text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ pattern: '\\S' }),
    baseline: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean()),
});
const CorpusFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Literal(1),
    comments: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Comment, { minItems: 1 }),
});
function parseCorpus(json) {
    const comments = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(json, CorpusFile, 'the corpus').comments.map(({ id, text, baseline = false }) => ({ id, text, baseline }));
    const seen = new Set();
    for (const { id } of comments) {
        if (seen.has(id))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .invalid */ .Gq)('the corpus', `two comments have the id "${id}"`);
        seen.add(id);
    }
    return { sha256: (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(JSON.stringify(comments)), comments };
}


/***/ }),

/***/ 75805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  freeze: () => (/* binding */ freeze)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/checks/secrets.ts + 5 modules
var secrets = __webpack_require__(109);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/github/access.ts + 5 modules
var access = __webpack_require__(43938);
// EXTERNAL MODULE: ./src/github/wire.ts
var wire = __webpack_require__(4054);
;// CONCATENATED MODULE: ./src/github/review-comments.ts


/** A repository's latest review comments that open a thread, newest first. */
async function listReviewComments({ limit, ...options }) {
    const ignore = () => undefined;
    const { api } = (0,access/* openAccess */.b)({ ...options, addSecret: ignore, log: ignore });
    const comments = await api.list({
        doing: `list the review comments of ${options.repository}`,
        needs: 'pull-requests: read',
        route: 'GET /pulls/comments',
        params: { sort: 'created', direction: 'desc' },
        read: (page) => page
            .filter((comment) => !comment.in_reply_to_id)
            .map(({ id, user, path, body, html_url: url }) => ({
            id,
            ...(0,wire/* authorOf */.rM)(user),
            path,
            body,
            url,
        })),
        enough: (found) => found.length >= limit,
    });
    return comments.slice(0, limit);
}

// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/pipeline/connect.ts
var connect = __webpack_require__(96788);
// EXTERNAL MODULE: ./src/cli/eval/files.ts
var files = __webpack_require__(98434);
// EXTERNAL MODULE: ./src/cli/eval/output.ts
var output = __webpack_require__(78280);
// EXTERNAL MODULE: ./src/cli/eval/style/corpus.ts
var style_corpus = __webpack_require__(50367);
// EXTERNAL MODULE: ./src/cli/eval/style/words.ts
var words = __webpack_require__(92382);
;// CONCATENATED MODULE: ./src/cli/eval/style/freeze.ts











async function freeze(repository, file, { limit, baseline }, io) {
    const { env } = io;
    const path = (0,external_node_path_.resolve)(io.cwd, file);
    if (!/^[\w-]+\/[\w.-]+$/.test(repository)) {
        throw new errors/* CouldNotRun */.o(`"${repository}" is not a repository. Give OWNER/NAME.`);
    }
    // Criteria and earlier results are tied to the corpus that is there.
    if ((0,external_node_fs_.existsSync)(path))
        throw new errors/* CouldNotRun */.o(`${file} exists and stays frozen. Name a new file.`);
    const listed = await listReviewComments({ env, token: (0,connect/* tokenOf */.B)(env), repository, limit });
    const comments = listed
        .map(({ id, body, url }) => ({ id: String(id), url, text: withoutMarkers(body) }))
        .filter(({ text }) => (0,words/* countWords */.r)(text) > 0)
        .map((comment, index) => ({ ...comment, baseline: index < baseline }));
    if (comments.length === 0) {
        throw new errors/* CouldNotRun */.o(`${repository} has no review comments to freeze. Name another.`);
    }
    // A corpus is committed and sent to models, and comments do quote leaked keys.
    const masker = (0,host.maskerFor)(env);
    const quoted = await (0,secrets/* secretsIn */.V)(comments.map(({ text }) => text).join('\n'));
    for (const secret of quoted)
        masker.add(secret);
    const corpus = masker.maskAll({ version: 1, source: repository, comments });
    (0,files/* writeJson */.GF)(path, corpus);
    const hash = (0,style_corpus/* parseCorpus */.i)((0,files/* toJson */.aB)(corpus)).sha256.slice(0, 12);
    io.out((0,output/* line */.n8)(`Froze ${comments.length} comments in ${file} (corpus ${hash}).`));
    io.err((0,output/* line */.n8)('Read it and write its criteria before the first `rollcall eval style --corpus`.'));
    return 0;
}
/** Bots keep their state in HTML comments on lines of their own, which no reader sees. */
function withoutMarkers(body) {
    const lines = body.split(/\r?\n/).filter((text) => !/^<!--(?:(?!-->).)*-->\s*$/.test(text));
    return lines.join('\n').trim();
}


/***/ }),

/***/ 92382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ countFolds),
/* harmony export */   r: () => (/* binding */ countWords)
/* harmony export */ });
const FENCE = /^[\s>]*(`{3,}|~{3,})(.*)$/s;
const LEADING_MARK = /^\s*(?:nit:|super nit:|\(not blocking\))/i;
/** The words that a reader must get through. Folded text counts: it is still there to be read. */
function countWords(comment) {
    return withoutFences(comment).replace(LEADING_MARK, '').split(/\s+/).filter(Boolean).length;
}
const countFolds = (comment) => withoutFences(comment).match(/<details\b/gi)?.length ?? 0;
function withoutFences(text) {
    const prose = [];
    let open = null;
    for (const line of text.split('\n')) {
        const [, fence = '', rest = ''] = FENCE.exec(line) ?? [];
        if (open !== null) {
            if (fence.startsWith(open) && rest.trim() === '')
                open = null;
        }
        else if (fence.startsWith('~') || (fence !== '' && !rest.includes('`'))) {
            open = fence;
        }
        else {
            prose.push(line);
        }
    }
    return prose.join('\n');
}


/***/ })

};
