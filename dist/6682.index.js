export const id = 6682;
export const ids = [6682];
export const modules = {

/***/ 66682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReport: () => (/* binding */ readReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/provider.ts
var provider = __webpack_require__(82995);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/domain/encoding.ts
var encoding = __webpack_require__(3315);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/json-depth.ts
var json_depth = __webpack_require__(89192);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
;// CONCATENATED MODULE: ./src/checks/sarif/file.ts







/** A report's JSON. The detail of a refusal follows the report's name in a sentence. */
async function readJson(path) {
    const bytes = await readBytes(path);
    return Buffer.isBuffer(bytes) ? parseJson((0,encoding/* textOf */.b)(bytes)) : bytes;
}
async function readBytes(path) {
    try {
        // Opening a FIFO would otherwise wait for a writer.
        const handle = await (0,promises_.open)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        try {
            const stats = await handle.stat();
            if (!stats.isFile())
                return (0,provider/* silence */.a)('missing-report', 'is not a regular file.');
            if (stats.size > limits/* LIMITS */.b.reportBytes) {
                return (0,provider/* silence */.a)('too-large', `is larger than ${limits/* LIMITS */.b.reportBytes / 2 ** 20} MB.`);
            }
            return await handle.readFile();
        }
        finally {
            await handle.close();
        }
    }
    catch (error) {
        const { code = (0,errors/* messageOf */.b)(error) } = error;
        const isAbsent = code === 'ENOENT' || code === 'ENOTDIR';
        return (0,provider/* silence */.a)('missing-report', isAbsent ? 'does not exist.' : `cannot be read (${code}).`);
    }
}
function parseJson(decoded) {
    // This takes a BOM off too.
    const text = decoded.trim();
    if (text === '')
        return (0,provider/* silence */.a)('invalid-answer', 'is empty.');
    if (!text.startsWith('{')) {
        return (0,provider/* silence */.a)('invalid-answer', 'is not SARIF: it does not begin with a JSON object.');
    }
    const depth = (0,json_depth/* finalDepth */.a)(text);
    if (depth > json_depth/* DEEPEST */.F)
        return (0,provider/* silence */.a)('invalid-answer', 'is not SARIF: it is nested too deeply.');
    if (depth > 0)
        return (0,provider/* silence */.a)('truncated', 'is cut off: its JSON does not end.');
    try {
        return { kind: 'answered', answer: JSON.parse(text) };
    }
    catch {
        // The parser's message quotes a piece of the file, which could be half of a secret.
        return (0,provider/* silence */.a)('invalid-answer', 'is not valid JSON. Is other output mixed into it?');
    }
}

// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/checks/claims.ts
var claims = __webpack_require__(36552);
// EXTERNAL MODULE: ./src/checks/lines.ts
var lines = __webpack_require__(75238);
;// CONCATENATED MODULE: ./src/checks/sarif/json.ts
// Reports are read loosely: a tool's slip in a field that we do not need must not void its results.
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const objectOf = (value) => (isObject(value) ? value : {});
const listOf = (value) => (Array.isArray(value) ? value : []);
const textOf = (value) => typeof value === 'string' && value !== '' ? value : undefined;
const countOf = (value) => typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
/** The object at an index that the report gives; an empty one if there is none. */
const itemOf = (list, index) => objectOf(listOf(list)[countOf(index) ?? -1]);
/** The object under a name that the report gives, never one that every object inherits. */
const entryOf = (map, name) => name !== undefined && isObject(map) && Object.hasOwn(map, name) ? objectOf(map[name]) : {};

;// CONCATENATED MODULE: ./src/checks/sarif/paths.ts



const LONGEST_URI = 4096;
const MOST_BASES = 8;
const DEEPEST_PATH = 40;
const ABSOLUTE = /^(?:[/\\]|[a-z][a-z\d+.-]*:)/i;
/** The URI of an artifact location, with its index looked up and its bases put in front. */
function uriOf(run, artifactLocation) {
    const given = objectOf(artifactLocation);
    let location = textOf(given.uri) ? given : objectOf(itemOf(run.artifacts, given.index).location);
    let uri = textOf(location.uri);
    if (uri === undefined)
        return null;
    // A base that the report does not define, such as %SRCROOT%, is left for the reader to know.
    for (let bases = 0; uri.length <= LONGEST_URI; bases++) {
        if (bases === MOST_BASES || ABSOLUTE.test(uri))
            return uri;
        location = entryOf(run.originalUriBaseIds, textOf(location.uriBaseId));
        const base = textOf(location.uri);
        if (base !== undefined)
            uri = base.endsWith('/') ? base + uri : `${base}/${uri}`;
    }
    return null;
}
/** One spelling for all systems: forward slashes, and `/c:/` for a drive. */
const normalise = (path) => external_node_path_.posix.normalize(path
    .replaceAll('\\', '/')
    .replace(/^\/?([a-z]):\//i, (_, drive) => `/${drive.toLowerCase()}:/`));
/** What a URI may mean. Some tools do not encode, so `a%20b` may be the file's real name. */
function spellingsOf(uri) {
    const raw = uri.replace(/^file:(?:\/\/(?:localhost(?=\/))?)?/i, '');
    const decoded = raw.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
    // macOS may hand a tool a name with its accents taken apart.
    return [...new Set([decoded, raw, decoded.normalize('NFC')].map(normalise))];
}
/** Each way to cut a path in two after a slash, the longest tail first. */
function cutsOf(path) {
    return Array.from(path.matchAll(/\//g))
        .slice(-DEEPEST_PATH)
        .map(({ index }) => ({ front: path.slice(0, index + 1), tail: path.slice(index + 1) }));
}
/** Where Actions puts a checkout: on hosted and own runners, in a job's container, in an action's. */
const RUNNER_ROOT = /^.*?\/(?:work|_work|__w|a)\/([^/]{1,100})\/\1\/|^\/github\/workspace\//;
const DEPENDENCIES = /\/(?:node_modules|site-packages|vendor)\//;
/**
 * For each URI, the files of the repository that it may mean: one, none, or several if it cannot be
 * told. The report may come from another machine, or from a tool that was run in a subfolder.
 */
function tieToRepository(urisByRun, repository) {
    const files = new Set(repository.paths);
    const workspace = repository.workspace === null ? null : normalise(`${repository.workspace}/`);
    const byTail = (0,once/* once */.O)(() => indexByTail(repository.paths));
    function absolute(path, likeliestRoot) {
        const under = (root) => root && path.startsWith(root) && files.has(path.slice(root.length))
            ? [path.slice(root.length)]
            : undefined;
        const roots = [workspace, RUNNER_ROOT.exec(path)?.[0]];
        const found = under(roots[0]) ?? under(roots[1]) ?? under(likeliestRoot());
        if (found)
            return found;
        if ([...roots, likeliestRoot()].some((root) => root && path.startsWith(root)))
            return [];
        // Under some other root it may be a file of ours, or a stranger of the same name.
        const cut = cutsOf(path).find(({ front, tail }) => files.has(tail) && !DEPENDENCIES.test(front));
        return cut ? [cut.tail, path] : [];
    }
    function relative(path) {
        const readings = new Set([path, external_node_path_.posix.join(normalise(repository.reportFolder), path)]);
        const exact = [...readings].filter((it) => files.has(it));
        return exact.length > 0 ? exact : (byTail().get(path) ?? []);
    }
    // Each run may have been made on a machine of its own.
    return new Map(urisByRun.flatMap((uris) => {
        const spelled = [...new Set(uris)].map((uri) => ({ uri, spellings: spellingsOf(uri) }));
        const all = spelled.flatMap(({ spellings }) => spellings);
        const root = (0,once/* once */.O)(() => voteForRoot(all, files));
        return spelled.map(({ uri, spellings }) => {
            const meanings = spellings.map((path) => path.startsWith('/') ? absolute(path, root) : relative(path));
            return [uri, meanings.find((paths) => paths.length > 0) ?? []];
        });
    }));
}
/** The folder under which most of the absolute paths are files of the repository. */
function voteForRoot(paths, files) {
    const votes = new Map();
    for (const path of paths.filter((it) => it.startsWith('/'))) {
        for (const { front, tail } of cutsOf(path)) {
            // A dependency's index.js is not the repository's.
            if (files.has(tail) && !DEPENDENCIES.test(front))
                votes.set(front, (votes.get(front) ?? 0) + 1);
        }
    }
    const ranked = [...votes].sort(([a, forA], [b, forB]) => forB - forA || a.length - b.length);
    return ranked[0]?.[0] ?? null;
}
function indexByTail(paths) {
    const index = new Map();
    for (const path of paths) {
        for (const { tail } of cutsOf(path)) {
            const sharing = index.get(tail);
            if (sharing)
                sharing.push(path);
            else
                index.set(tail, [path]);
        }
    }
    return index;
}

;// CONCATENATED MODULE: ./src/checks/sarif/run.ts


const SEVERITY = new Map([
    ['error', 'red'],
    ['warning', 'amber'],
    ['note', 'nit'],
    ['none', null],
]);
const NO_PROBLEM = new Set(['pass', 'notApplicable', 'informational']);
const UNDECIDED = new Set(['review', 'open']);
/** Far more than is shown, so that a secret is masked before any cut that could be seen. */
const LONGEST_TEXT = 32_000;
function readRun(run) {
    const tool = objectOf(run.tool);
    const invocations = listOf(run.invocations).map(objectOf);
    const ruleOf = ruleFinder(tool);
    const levels = new Map();
    for (const override of invocations.flatMap((it) => listOf(it.ruleConfigurationOverrides))) {
        const { descriptor, configuration } = objectOf(override);
        const { id } = ruleOf({ rule: descriptor });
        if (id !== undefined)
            levels.set(id, objectOf(configuration).level);
    }
    const entry = (source, severity, { id, rule, component }) => ({
        severity,
        locations: listOf(source.locations).flatMap((location) => locationOf(run, location) ?? []),
        ruleId: id,
        helpUri: textOf(rule.helpUri),
        message: () => messageOf(objectOf(source.message), rule, component),
    });
    const strangeLevels = [];
    const results = listOf(run.results)
        .map(objectOf)
        .filter(stands)
        .flatMap((result) => {
        const found = ruleOf(result);
        const configured = UNDECIDED.has(result.kind)
            ? 'none'
            : (levels.get(found.id) ?? objectOf(found.rule.defaultConfiguration).level);
        const level = textOf(result.level ?? configured) ?? 'warning';
        const severity = SEVERITY.get(level.trim().toLowerCase());
        if (severity === undefined)
            strangeLevels.push(level);
        return severity ? entry(result, severity, found) : [];
    });
    return {
        tool: textOf(objectOf(tool.driver).name) ?? 'The tool',
        results,
        strangeLevel: strangeLevels[0],
        errors: invocations
            .flatMap((it) => listOf(it.toolExecutionNotifications).concat(listOf(it.toolConfigurationNotifications)))
            .map(objectOf)
            .filter((notification) => notification.level === 'error')
            .map((notification) => entry(notification, 'red', ruleOf({}))),
        failed: invocations.some((it) => it.executionSuccessful === false),
        artifacts: listOf(run.artifacts).flatMap((it) => uriOf(run, objectOf(it).location) ?? []),
        commits: listOf(run.versionControlProvenance)
            .map((it) => textOf(objectOf(it).revisionId)?.toLowerCase() ?? '')
            .filter((revision) => /^[\da-f]{7,64}$/.test(revision)),
    };
}
function stands(result) {
    const statuses = listOf(result.suppressions).map((it) => objectOf(it).status ?? 'accepted');
    const suppressed = statuses.length > 0 && statuses.every((status) => status === 'accepted');
    return !suppressed && !NO_PROBLEM.has(result.kind) && result.baselineState !== 'absent';
}
/** A result names its rule by index or by id, in the driver or in an extension. */
function ruleFinder(tool) {
    const driver = objectOf(tool.driver);
    const byId = new Map();
    for (const component of listOf(tool.extensions).map(objectOf).concat(driver)) {
        for (const rule of listOf(component.rules).map(objectOf)) {
            const id = textOf(rule.id);
            if (id !== undefined)
                byId.set(id, { id, rule, component });
        }
    }
    return (result) => {
        const reference = objectOf(result.rule);
        const { index } = objectOf(reference.toolComponent);
        const component = index === undefined ? driver : itemOf(tool.extensions, index);
        const rule = itemOf(component.rules, result.ruleIndex ?? reference.index);
        const id = textOf(result.ruleId) ?? textOf(reference.id) ?? textOf(rule.id);
        return (rule.id === undefined && byId.get(id ?? '')) || { id, rule, component };
    };
}
function locationOf(run, location) {
    const { artifactLocation, region } = objectOf(objectOf(location).physicalLocation);
    const uri = uriOf(run, artifactLocation);
    if (uri === null)
        return null;
    const { startLine, endLine, endColumn } = objectOf(region);
    const start = countOf(startLine);
    if (!start)
        return { uri, lines: null };
    // The end column is excluded, so a region that ends in column 1 holds nothing of that line.
    const end = (countOf(endLine) ?? start) - (endColumn === 1 ? 1 : 0);
    return { uri, lines: { start, end: Math.max(start, end) } };
}
function messageOf(message, rule, component) {
    const id = textOf(message.id);
    const template = [
        message.text,
        entryOf(rule.messageStrings, id).text,
        entryOf(component.globalMessageStrings, id).text,
        message.markdown,
        objectOf(rule.shortDescription).text,
    ]
        .map(textOf)
        .find(Boolean)
        ?.slice(0, LONGEST_TEXT) ?? '';
    // Without arguments, tools leave their braces as they are: `${{ x }}` must stay so.
    const values = listOf(message.arguments);
    if (values.length === 0)
        return template;
    let room = LONGEST_TEXT;
    return template.replace(/\{\{|\}\}|\{(\d{1,4})\}/g, (whole, index) => {
        if (index === undefined)
            return whole.charAt(0);
        const given = values[Number(index)];
        const value = typeof given === 'string' || typeof given === 'number' ? String(given) : whole;
        room -= value.length;
        return room < 0 ? whole : value;
    });
}

;// CONCATENATED MODULE: ./src/checks/sarif/findings.ts




/** A result about a whole function or job is shown at its first added line. */
const LONGEST_REGION = 20;
/** Results on added lines become findings; the others are counted. */
async function findingsOf(runs, { files, head, pathOf, redact }) {
    const changed = new Map(files.map((file) => [file.path, (0,once/* once */.O)(() => (0,lines/* addedFinder */.RQ)(file))]));
    function inChange({ uri, lines }) {
        const path = pathOf(uri) ?? '';
        const firstAdded = changed.get(path)?.();
        if (!firstAdded)
            return null;
        if (!lines)
            return { path, lines };
        const first = firstAdded(lines.start, lines.end);
        if (first === null)
            return null;
        const isLong = lines.end - lines.start >= LONGEST_REGION;
        return { path, lines: isLong ? { start: first, end: first } : lines };
    }
    const hits = runs.flatMap(({ tool, results }) => results.flatMap((result) => {
        const place = result.locations.map(inChange).find(Boolean);
        return place ? [{ ...place, severity: result.severity, tool, result }] : [];
    }));
    const { kept, folded } = (0,claims/* withinLimit */.zl)(hits, 'lint');
    const texts = new Map();
    for (const path of new Set(kept.map((hit) => hit.path))) {
        texts.set(path, (0,lines/* splitLines */.uz)((await head.read(path))?.toString().replace(/\n$/, '') ?? ''));
    }
    const findings = kept.map((hit) => {
        const { path, lines } = hit;
        const quoted = (lines && texts.get(path)?.slice(lines.start - 1, lines.end)) ?? [];
        const place = lines && {
            startLine: lines.start,
            endLine: lines.start + Math.max(quoted.length, 1) - 1,
            quote: quoted.join('\n'),
        };
        return (0,claims/* claimAt */.K3)(path, place, wordingOf(hit, redact));
    });
    const total = runs.reduce((sum, run) => sum + run.results.length, 0);
    return { findings: findings.concat(folded), older: total - hits.length };
}
function wordingOf({ severity, tool, result }, redact) {
    const message = shown(result.message(), 2000, redact);
    const rule = shown(result.ruleId ?? '', 100, redact);
    const headline = shorten(message.split(/[\r\n]/, 1)[0] ?? '', 160);
    const source = `Reported by ${shown(tool, 60, redact)}${rule && ` under the rule ${rule}`}.`;
    const help = result.helpUri ? ` See ${shown(result.helpUri, 300, redact)}` : '';
    return {
        severity,
        category: 'lint',
        title: [rule, headline].filter(Boolean).join(': ') || 'A result with no message',
        body: (message === headline ? '' : `${message}\n\n`) + source + help,
    };
}
/** Text from a report, masked before it is shortened so that no part of a secret is left. */
const shown = (text, length, redact) => shorten(redact(text.slice(0, LONGEST_TEXT)).trim(), length);
/** Cuts between words. A secret that is masked only later is then whole or gone, never in part. */
function shorten(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', length)))}\u2026`;
}

;// CONCATENATED MODULE: ./src/checks/sarif.ts







/** Reads a SARIF 2.1.0 report as a reviewer's answer. */
async function readReport(request) {
    const reply = await answerOf(request);
    if (reply.kind === 'answered')
        return reply;
    return (0,provider/* silence */.a)(reply.reason, request.redact(`The report ${request.report} ${reply.detail}`));
}
async function answerOf(request) {
    const { report, folder, workspace, files, range, redact } = request;
    const path = (0,external_node_path_.resolve)(folder, report);
    const supplied = await range.supplied(path);
    if (supplied !== null) {
        const cause = supplied.replace(/\.$/, '');
        return (0,provider/* silence */.a)('missing-report', `is refused, as the repository itself supplied it: ${cause}.`);
    }
    const json = await readJson(path);
    if (json.kind !== 'answered')
        return json;
    const log = objectOf(json.answer);
    if (log.version !== '2.1.0')
        return (0,provider/* silence */.a)('invalid-answer', 'is not SARIF 2.1.0.');
    const given = listOf(log.runs).map(objectOf);
    if (given.length === 0)
        return (0,provider/* silence */.a)('invalid-answer', 'holds no run of any tool.');
    const runs = given.map(readRun);
    const byRun = runs.map((run) => run.artifacts.concat(urisOf(run.results.concat(run.errors))));
    const uris = new Set(byRun.flat());
    const paths = uris.size > 0 ? await range.trees.head.paths() : [];
    const tied = tieToRepository(byRun, { paths, workspace, reportFolder: (0,external_node_path_.dirname)(report) });
    const meanings = (uri) => tied.get(uri) ?? [];
    const changed = new Set(files.map((file) => file.path));
    const inChange = new Set([...uris].filter((uri) => meanings(uri).some((it) => changed.has(it))));
    const places = { meanings, inChange, redact };
    const refusal = [
        runs.map((run) => staleness(run, range.head) ?? failure(run, places)),
        given.map(incompleteness),
        runs.map((run) => unknownLevel(run, redact)),
        runs.map((run) => strangeness(run, places)),
    ]
        .flat()
        .find(Boolean);
    if (refusal)
        return refusal;
    const pathOf = (uri) => meanings(uri)[0];
    const answer = await findingsOf(runs, { files, head: range.trees.head, pathOf, redact });
    return { kind: 'answered', answer };
}
const urisOf = (entries) => entries.flatMap((entry) => entry.locations.map((location) => location.uri));
/** Submodules are listed beside the repository, so one match is enough. */
function staleness({ commits }, head) {
    const [first] = commits;
    if (first === undefined || commits.some((commit) => head.startsWith(commit)))
        return null;
    return (0,provider/* silence */.a)('missing-report', `was made from commit ${first.slice(0, 7)}, not from the reviewed head ${head.slice(0, 7)}.`);
}
/** An error in a file that the change leaves alone takes nothing from the answer. */
function failure({ failed, errors, tool }, { inChange, redact }) {
    const fatal = errors.find(({ locations }) => failed || locations.length === 0 || locations.some(({ uri }) => inChange.has(uri)));
    if (!failed && !fatal)
        return null;
    const said = shown(fatal?.message() ?? '', 300, redact).replace(/\s+/g, ' ');
    return (0,provider/* silence */.a)('crashed', `says that ${shown(tool, 60, redact)} failed${said ? `: ${said}` : '.'}`);
}
function unknownLevel({ strangeLevel }, redact) {
    if (strangeLevel === undefined)
        return null;
    const level = shown(strangeLevel, 40, redact);
    return (0,provider/* silence */.a)('invalid-answer', `has the level "${level}", not error, warning, note or none.`);
}
/** Only a list of results, even an empty one, says that the tool looked. */
function incompleteness({ results, externalPropertyFileReferences }) {
    if (results === null)
        return (0,provider/* silence */.a)('crashed', 'has null for results: the tool did not start.');
    if (listOf(objectOf(externalPropertyFileReferences).results).length > 0) {
        return (0,provider/* silence */.a)('invalid-answer', 'keeps its results in other files, which are not read.');
    }
    if (Array.isArray(results) && results.every(isObject))
        return null;
    return (0,provider/* silence */.a)('invalid-answer', 'has a run with no list of results.');
}
/** Results that cannot be placed would all be counted as older, and the report would read as clean. */
function strangeness(run, { meanings, inChange, redact }) {
    const uris = urisOf(run.results);
    const unclear = uris.find((uri) => inChange.has(uri) && meanings(uri).length > 1);
    if (unclear !== undefined) {
        return (0,provider/* silence */.a)('invalid-answer', `names ${shown(unclear, 300, redact)}, which could be several files. ` +
            'Run the tool from the root of the repository, and keep its report there or in a folder of its own.');
    }
    const named = uris.concat(run.artifacts);
    const isSilent = run.results.length === 0 && named.length === 0;
    if (isSilent || named.some((uri) => meanings(uri).length > 0))
        return null;
    const example = named[0] === undefined ? '' : ` (the first is ${shown(named[0], 300, redact)})`;
    return (0,provider/* silence */.a)('invalid-answer', `names no file of this repository${example}. Run the tool from the root of a checkout of the head.`);
}


/***/ }),

/***/ 3315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/** YAML or JSON in UTF-8, or in the UTF-16 that Notepad and PowerShell write. */
const textOf = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);
// As in the YAML specification: the first character is a byte order mark, or else ASCII.
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
}


/***/ })

};
