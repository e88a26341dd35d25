export const id = 6404;
export const ids = [6404];
export const modules = {

/***/ 66404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReport: () => (/* binding */ readReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/domain/provider.ts
var provider = __webpack_require__(82995);
// EXTERNAL MODULE: ./src/checks/claims.ts
var claims = __webpack_require__(36552);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var process = __webpack_require__(87988);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
;// CONCATENATED MODULE: ./src/checks/reports.ts






const missing = (detail) => (0,provider/* silence */.a)('missing-report', detail);
const TOO_LARGE = (0,provider/* silence */.a)('too-large', `is larger than ${limits/* LIMITS */.b.reportBytes / 2 ** 20} MB.`);
const FROM_FORK = "The report is from the fork's own run, which its author controls.";
/** A linter's report on the reviewed tree, and its baseline from the same place. */
async function findReports(linter, places, files, range) {
    const { folder, artifact, local } = places;
    const isElsewhere = artifact && !(await statOf((0,external_node_path_.resolve)(folder, linter.report)));
    const read = isElsewhere
        ? fromArtifact(artifact, range)
        : local
            ? fromWorkingTree(linter, places, local, files, range)
            : fromFolder(places, range);
    const named = async (name, isBaseline) => {
        const title = `The ${isBaseline ? 'baseline' : 'report'} ${name}`;
        const got = await read(name, isBaseline);
        return 'reason' in got
            ? (0,provider/* silence */.a)(got.reason, `${title} ${got.detail}`)
            : { ...got, name, title };
    };
    const report = await named(linter.report, false);
    if ('reason' in report)
        return report;
    const baseline = linter.baseline === null ? null : await named(linter.baseline, true);
    if (baseline && 'reason' in baseline)
        return baseline;
    return { report, baseline, caveat: isElsewhere && artifact.fromFork ? FROM_FORK : null };
}
const statOf = (path) => (0,promises_.lstat)(path).catch(() => null);
const fromFolder = ({ folder, workspace }, range) => async (name) => {
    const path = (0,external_node_path_.resolve)(folder, name);
    return (await refusalOf(path, range)) ?? fromFile(path, workspace);
};
async function refusalOf(path, range) {
    const cause = (await range.supplied(path))?.replace(/\.$/, '');
    return cause ? missing(`is refused, as the repository itself supplied it: ${cause}.`) : null;
}
async function fromFile(path, workspace) {
    try {
        const stats = await (0,promises_.stat)(path);
        if (!stats.isFile())
            return missing('is not a regular file.');
        return stats.size > limits/* LIMITS */.b.reportBytes ? TOO_LARGE : { bytes: await (0,promises_.readFile)(path), workspace };
    }
    catch (error) {
        const { code = (0,errors/* messageOf */.b)(error) } = error;
        const isAbsent = code === 'ENOENT' || code === 'ENOTDIR';
        return missing(isAbsent ? 'does not exist.' : `cannot be read (${code}).`);
    }
}
/** Nothing of the archive is written to disk, and only the entries that the manifest names are read. */
const fromArtifact = (artifact, { head }) => async (name) => {
    const { default: Zip } = await __webpack_require__.e(/* import() */ 1316).then(__webpack_require__.t.bind(__webpack_require__, 71316, 23));
    try {
        const zip = await artifact.download();
        if (!zip) {
            return missing(`is not there: no run of ${head.slice(0, 7)} has an artifact ${artifact.name}. ` +
                'Let the lint job finish, or approve or re-run it, and then ask again.');
        }
        const entry = new Zip(zip).getEntry(external_node_path_.posix.join(name));
        if (!entry)
            return missing(`is not in the artifact ${artifact.name}.`);
        if (entry.header.size > limits/* LIMITS */.b.reportBytes)
            return TOO_LARGE;
        return { bytes: entry.getData(), workspace: null };
    }
    catch (error) {
        if (error instanceof errors/* CouldNotRun */.o)
            return missing(`could not be fetched. ${error.message}`);
        return (0,provider/* silence */.a)('invalid-answer', `is in ${artifact.name}, which is no sound ZIP file.`);
    }
};
function fromWorkingTree({ run, report }, places, local, files, range) {
    const root = places.folder;
    const remedy = run
        ? 'Add --run-linters to make it.'
        : 'Run the linter, or give the reviewer a "run" command and add --run-linters.';
    return async (name, isBaseline) => {
        const path = (0,external_node_path_.resolve)(root, name);
        const refusal = await refusalOf(path, range);
        if (refusal)
            return refusal;
        const lacking = await local.lacks();
        if (lacking)
            return missing(`needs ${lacking}.`);
        if (run !== null && local.runLinters) {
            const cwd = isBaseline ? await copyOfMergeBase(root, report, local, range) : root;
            return fromCommand(run, cwd, report, local.env);
        }
        const made = await statOf(path);
        if (!made)
            return missing(`does not exist. ${remedy}`);
        const newer = isBaseline ? null : await changedSince(made.mtimeMs, root, files, range);
        return newer ? missing(`is older than ${newer}. ${remedy}`) : fromFile(path, root);
    };
}
/** A file that was written, moved or removed after that time. A checkout or a revert counts too. */
async function changedSince(ms, root, files, range) {
    const gone = files.flatMap((it) => (it.status === 'removed' ? it.path : []));
    for (const name of [...gone, ...(await range.trees.head.paths())]) {
        // A removal shows in the time of the nearest folder that is left.
        let [path, stats] = [(0,external_node_path_.join)(root, name), await statOf((0,external_node_path_.join)(root, name))];
        while (!stats)
            stats = await statOf((path = (0,external_node_path_.dirname)(path)));
        if (stats.ctimeMs > ms)
            return `the last change to ${name}`;
    }
    return null;
}
/** The merge base's files, with links to the packages that are installed in the working tree. */
async function copyOfMergeBase(root, report, local, range) {
    const copy = await (0,promises_.mkdtemp)((0,external_node_path_.join)(local.workFolder, 'baseline-'));
    await (0,promises_.cp)(await range.trees.mergeBase.snapshot(), copy, { recursive: true });
    const output = (0,external_node_path_.resolve)(root, report) + external_node_path_.sep;
    for (const name of await local.ignored()) {
        const target = (0,external_node_path_.resolve)(root, name);
        if (output.startsWith(target + external_node_path_.sep))
            continue;
        // Its folder may be new in the change, and the base then has no use for it.
        await (0,promises_.symlink)(target, (0,external_node_path_.resolve)(copy, name), 'junction').catch(() => undefined);
    }
    return copy;
}
const MOST_MINUTES = 10;
/** The report that the command writes, or else prints. Linters exit 1 on a finding, so no code is a failure. */
async function fromCommand(run, cwd, name, env) {
    const path = (0,external_node_path_.resolve)(cwd, name);
    const before = await statOf(path);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    const { ending, stdout, stderr } = await (0,process/* runProcess */.R3)({
        ...{ command: { shell: run }, cwd, env, stdin: '' },
        timeoutMs: MOST_MINUTES * 60_000,
        stdoutBytes: limits/* LIMITS */.b.reportBytes,
    });
    const after = await statOf(path);
    const written = after && after.ctimeMs !== before?.ctimeMs ? await fromFile(path, cwd) : null;
    // Left there, it would be committed by the next `git add -A`.
    if (!before)
        await (0,promises_.rm)(path, { force: true });
    if (ending.kind === 'overflow')
        return TOO_LARGE;
    if (ending.kind === 'timeout')
        return (0,provider/* silence */.a)('timeout', `took over ${MOST_MINUTES} minutes.`);
    const code = ending.kind === 'exited' ? ending.code : null;
    const printed = stdout.trimStart().startsWith('{') && {
        bytes: Buffer.from(stdout),
        workspace: cwd,
    };
    const isEmpty = after?.size === 0;
    const report = code !== null && ((!isEmpty && written) || printed);
    if (report)
        return report;
    const said = stderr || stdout;
    const how = code === null ? 'did not finish' : `ended with code ${code}`;
    // 127 is a POSIX shell's "not found".
    return (0,provider/* silence */.a)(code === 127 ? 'not-installed' : 'crashed', `was not made: "run" ${how}. ${said}`);
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/util/json.ts
var json = __webpack_require__(74976);
;// CONCATENATED MODULE: ./src/checks/sarif-log.ts



/** The runs in a report. The detail of a refusal follows the report's name in a sentence. */
function parseLog(bytes) {
    const text = (0,util_text/* textOf */.b6)(bytes).trim();
    if (text === '')
        return invalid('is empty.');
    if (text.slice(0, 2).includes('\0'))
        return invalid(NO_MARK);
    if (!text.startsWith('{'))
        return invalid('is not SARIF: it does not begin with a JSON object.');
    const depth = (0,json/* finalDepth */.aG)(text);
    if (depth > json/* DEEPEST */.FI)
        return invalid('is not SARIF: it is nested too deeply.');
    if (depth > 0)
        return (0,provider/* silence */.a)('truncated', 'is cut off: its JSON does not end.');
    // The parser's own message quotes a piece of the file, which could be half of a secret.
    const log = (0,json/* parseJson */.qF)(text);
    if (!(0,json/* isRecord */.u4)(log))
        return invalid('is not valid JSON. Is other output mixed into it?');
    if (log.version !== '2.1.0')
        return invalid('is not SARIF 2.1.0.');
    const runs = listOf(log.runs).map(objectOf);
    if (runs.length === 0)
        return invalid('holds no run of any tool.');
    return runs.map(incompleteness).find(Boolean) ?? runs.map(readRun);
}
const NO_MARK = 'looks like UTF-16 with no byte order mark. Write it as UTF-8.';
const invalid = (detail) => (0,provider/* silence */.a)('invalid-answer', detail);
/** Only a list of results, even an empty one, says that the tool looked. */
function incompleteness({ results, externalPropertyFileReferences }) {
    if (results === null)
        return (0,provider/* silence */.a)('crashed', 'has null for results: the tool did not start.');
    if (listOf(objectOf(externalPropertyFileReferences).results).length > 0) {
        return invalid('keeps its results in other files, which are not read.');
    }
    const isList = Array.isArray(results) && results.every(json/* isRecord */.u4);
    return isList ? null : invalid('has a run with no list of results.');
}
const SEVERITY = new Map([
    ['error', 'red'],
    ['warning', 'amber'],
    ['note', 'nit'],
    ['none', null],
]);
const NO_PROBLEM = new Set(['pass', 'notApplicable', 'informational']);
const SAYS_NO = new Set([false, 'false']);
const UNDECIDED = new Set(['review', 'open']);
/** Far more than is shown, so that a secret is masked before any cut that could be seen. */
const LONGEST_TEXT = 32_000;
function readRun(run) {
    const tool = objectOf(run.tool);
    const invocations = listOf(run.invocations).map(objectOf);
    const ruleOf = ruleFinder(tool);
    const name = stringOf(objectOf(tool.driver).name) ?? 'The tool';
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
        helpUri: stringOf(rule.helpUri),
        message: () => wordsOf(objectOf(source.message), rule, component),
        ...{ tool: name, state: source.baselineState, isFatal: false },
    });
    const strangeLevels = [];
    const severityOf = (given) => {
        const level = stringOf(given) ?? 'warning';
        const severity = SEVERITY.get(level.trim().toLowerCase());
        if (severity === undefined)
            strangeLevels.push(level);
        return severity;
    };
    const results = listOf(run.results)
        .map(objectOf)
        .filter(stands)
        .flatMap((result) => {
        const found = ruleOf(result);
        const configured = UNDECIDED.has(result.kind)
            ? 'none'
            : (levels.get(found.id) ?? objectOf(found.rule.defaultConfiguration).level);
        const severity = severityOf(result.level ?? configured);
        return severity ? entry(result, severity, found) : [];
    });
    const notified = (key) => invocations
        .flatMap((it) => listOf(it[key]).map(objectOf))
        .flatMap((it) => {
        const severity = severityOf(it.level);
        if (severity !== 'red' && severity !== 'amber')
            return [];
        return { ...entry(it, severity, ruleOf({})), isFatal: severity === 'red' };
    });
    // ESLint puts syntax errors and stale directives here, and then calls its whole run a failure.
    const configuration = notified('toolConfigurationNotifications');
    const isOnLine = ({ locations }) => locations.some(({ lines }) => lines !== null);
    const onLines = configuration.filter(isOnLine);
    const others = configuration.filter((it) => !isOnLine(it));
    const notifications = notified('toolExecutionNotifications').concat(others);
    const isExplained = onLines.some((it) => it.isFatal) && !notifications.some((it) => it.isFatal);
    return {
        tool: name,
        results: results.concat(onLines),
        strangeLevel: strangeLevels[0],
        notifications,
        failed: !isExplained && invocations.some((it) => SAYS_NO.has(it.executionSuccessful)),
        artifacts: listOf(run.artifacts).flatMap((it) => uriOf(run, objectOf(it).location) ?? []),
        commits: listOf(run.versionControlProvenance)
            .map((it) => stringOf(objectOf(it).revisionId)?.toLowerCase() ?? '')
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
            const id = stringOf(rule.id);
            if (id !== undefined)
                byId.set(id, { id, rule, component });
        }
    }
    return (result) => {
        const reference = objectOf(result.rule);
        const { index } = objectOf(reference.toolComponent);
        const component = index === undefined ? driver : itemOf(tool.extensions, index);
        const rule = itemOf(component.rules, result.ruleIndex ?? reference.index);
        const id = stringOf(result.ruleId) ?? stringOf(reference.id) ?? stringOf(rule.id);
        return (rule.id === undefined && byId.get(id ?? '')) || { id, rule, component };
    };
}
function locationOf(run, location) {
    const { artifactLocation, region } = objectOf(objectOf(location).physicalLocation);
    const uri = uriOf(run, artifactLocation);
    if (uri === null)
        return null;
    const { startLine, endLine, endColumn, snippet } = objectOf(region);
    const start = countOf(startLine);
    if (!start)
        return { uri, lines: null };
    // The end column is excluded, so a region that ends in column 1 holds nothing of that line.
    const end = (countOf(endLine) ?? start) - (countOf(endColumn) === 1 ? 1 : 0);
    // ruff and Trivy say "this file" with the empty region at its very start.
    if (end === 0)
        return { uri, lines: null };
    const lines = { start, end: Math.max(start, end) };
    return { uri, lines, snippet: stringOf(objectOf(snippet).text) };
}
const LONGEST_URI = 4096;
const MOST_BASES = 8;
const ABSOLUTE = /^(?:[/\\]|[a-z][a-z\d+.-]*:)/i;
/** The URI of an artifact location, with its index looked up and its bases put in front. */
function uriOf(run, artifactLocation) {
    const given = objectOf(artifactLocation);
    let location = stringOf(given.uri)
        ? given
        : objectOf(itemOf(run.artifacts, given.index).location);
    let uri = stringOf(location.uri);
    if (uri === undefined)
        return null;
    // A base that the report does not define, such as %SRCROOT%, is left for the reader to know.
    for (let bases = 0; uri.length <= LONGEST_URI; bases++) {
        if (bases === MOST_BASES || ABSOLUTE.test(uri))
            return uri;
        location = entryOf(run.originalUriBaseIds, stringOf(location.uriBaseId));
        const base = stringOf(location.uri);
        if (base !== undefined)
            uri = base.endsWith('/') ? base + uri : `${base}/${uri}`;
    }
    return null;
}
function wordsOf(message, rule, component) {
    const id = stringOf(message.id);
    const template = [
        message.text,
        entryOf(rule.messageStrings, id).text,
        entryOf(component.globalMessageStrings, id).text,
        message.markdown,
        objectOf(rule.shortDescription).text,
    ]
        .map(stringOf)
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
const objectOf = (value) => ((0,json/* isRecord */.u4)(value) ? value : {});
const listOf = (value) => (Array.isArray(value) ? value : []);
const stringOf = (value) => (typeof value === 'string' && value ? value : undefined);
const countOf = (value) => /^\d{1,15}$/.test(typeof value === 'number' ? String(value) : (stringOf(value) ?? ''))
    ? Number(value)
    : undefined;
const itemOf = (list, index) => objectOf(listOf(list)[countOf(index) ?? -1]);
/** The object under a name that the report gives, never one that every object inherits. */
const entryOf = (map, name) => name !== undefined && (0,json/* isRecord */.u4)(map) && Object.hasOwn(map, name) ? objectOf(map[name]) : {};

// EXTERNAL MODULE: ./src/util/lazy.ts
var lazy = __webpack_require__(52424);
;// CONCATENATED MODULE: ./src/checks/sarif-paths.ts


const DEEPEST_PATH = 40;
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
    const byTail = (0,lazy/* once */.Oo)(() => indexByTail(repository.paths));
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
        const root = (0,lazy/* once */.Oo)(() => voteForRoot(all, files));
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
        for (const { tail } of cutsOf(path))
            (0,lazy/* cached */.PO)(index, tail, () => []).push(path);
    }
    return index;
}

// EXTERNAL MODULE: ./src/domain/finding.ts
var finding = __webpack_require__(35457);
// EXTERNAL MODULE: ./src/checks/lines.ts
var lines = __webpack_require__(75238);
;// CONCATENATED MODULE: ./src/checks/sarif-results.ts



/** The results that the change may have caused. Each comes at all its places, and leaves at one. */
async function newResults(all, baseline, textAt, change) {
    const finders = new Map(change.files.map((file) => [file.path, (0,lazy/* once */.Oo)(() => (0,lines/* addedFinder */.RQ)(file))]));
    const results = [];
    for (const places of all) {
        const covered = places.filter(({ path }) => path === null || change.covers(path));
        const inChange = [];
        for (const place of covered) {
            const firstAdded = finders.get(place.path ?? '')?.();
            if (!firstAdded)
                continue;
            const { lines } = await onOwnLines(place, textAt);
            inChange.push({ ...place, lines, added: lines && firstAdded(lines.start, lines.end) });
        }
        const result = inChange.find(({ added }) => added) ?? inChange[0] ?? covered[0];
        if (result)
            results.push(result);
    }
    return baseline ? withoutOlder(results, baseline, textAt, change) : results.filter(mayBeNew);
}
function textReader(tree) {
    const texts = new Map();
    return (path) => (0,lazy/* cached */.PO)(texts, path, () => (0,lines/* linesOf */.Dx)(tree, path));
}
/** Of a longer region, or line, only the start is compared: a bundle can have thousands of results. */
const LONGEST_REGION = 20;
const startOf = (line = '') => line.trim().slice(0, 200);
/** Lines of a notebook's cell, or of generated code, are not the file's: it is then all of it. */
async function onOwnLines(result, textAt) {
    const { path, lines, snippet } = result;
    const code = path === null || lines === null || path.endsWith('.ipynb')
        ? []
        : (await textAt(path)).slice(lines.start - 1, Math.min(lines.end, lines.start + LONGEST_REGION));
    const seen = startOf(snippet?.trim().split('\n', 1)[0]);
    const isOwn = code.some((line) => line.includes(seen));
    return isOwn ? { ...result, code } : { ...result, lines: null, code: [] };
}
/** With no baseline. A change can break a line that it does not touch, as by removing an import. */
function mayBeNew({ added, lines, severity, state, isFatal }) {
    if (added === undefined)
        return state === 'new';
    if (added !== null || state === 'new' || isFatal)
        return true;
    return state !== 'unchanged' && (lines === null || severity === 'red');
}
/** Each result of the baseline excuses one that says the same of the same code, and is no graver. */
async function withoutOlder(results, baseline, textAt, { files, range }) {
    const changed = new Set(files.map(({ path }) => path));
    const renamed = new Map(files.map(({ path, previousPath }) => [previousPath, path]));
    const keyOf = async (result, path, read) => {
        // Lines move only in a changed file. Messages name lines and counts too, hence no numbers.
        const mayMove = path !== null && changed.has(path);
        const place = mayMove ? startOf((await onOwnLines(result, read)).code[0]) : result.lines?.start;
        return JSON.stringify([path, place, result.ruleId, result.message().replace(/\b\d+\b/g, '')]);
    };
    const rank = ({ severity }) => finding/* SEVERITIES */.oC.indexOf(severity);
    const older = new Map();
    const used = new Set();
    const baseTextAt = textReader(range.trees.mergeBase);
    for (const places of baseline) {
        for (const place of places) {
            const key = await keyOf(place, place.path && (renamed.get(place.path) ?? place.path), baseTextAt);
            (0,lazy/* cached */.PO)(older, `${rank(place)}${key}`, () => []).push(places);
        }
    }
    const excuses = (key) => {
        const waiting = older.get(key) ?? [];
        for (let places = waiting.pop(); places; places = waiting.pop()) {
            if (!used.has(places))
                return Boolean(used.add(places));
        }
        return false;
    };
    // Of two that look alike, the one on an added line is the new one.
    const fresh = new Set(results);
    for (const result of results.toSorted((a, b) => Number(!!a.added) - Number(!!b.added))) {
        if (result.isFatal && result.added !== undefined)
            continue;
        const key = await keyOf(result, result.path, textAt);
        const asGrave = finding/* SEVERITIES */.oC.slice(0, rank(result) + 1).map((_, grade) => `${grade}${key}`);
        if (asGrave.toReversed().some(excuses))
            fresh.delete(result);
    }
    return [...fresh];
}

;// CONCATENATED MODULE: ./src/checks/sarif.ts








/** Reads a linter's SARIF 2.1.0 report as a reviewer's answer. */
async function readReport(request) {
    const { linter, range, covers } = request;
    const found = await findReports(linter, request.places, request.files, range);
    if ('reason' in found) {
        return (0,provider/* silence */.a)(found.reason, shown(found.detail, 600, request).replace(/\s+/g, ' '));
    }
    const changed = new Set(request.files.map(({ path }) => path));
    const isChanged = (path) => changed.has(path) && covers(path);
    const head = await readRuns(found.report, range.trees.head, range.head, isChanged, request);
    if ('reason' in head)
        return head;
    const { mergeBase } = range.trees;
    const base = found.baseline &&
        (await readRuns(found.baseline, mergeBase, range.mergeBase, () => false, request));
    if (base && 'reason' in base)
        return base;
    const textAt = textReader(range.trees.head);
    const hits = await newResults(head.results, base && base.results, textAt, request);
    const { kept, folded } = (0,claims/* withinLimit */.z)(hits.map((hit) => ({ ...hit, path: hit.path ?? linter.report })), 'lint');
    const findings = [];
    for (const hit of kept)
        findings.push(await claimOf(hit, base !== null, textAt, request));
    const caveat = [found.caveat, head.warning].filter(Boolean).join(' ');
    const answer = { findings: findings.concat(folded), older: head.results.length - hits.length };
    return { kind: 'answered', answer, ...(caveat && { caveat }) };
}
/** Each result of a report, at each of its places; or why the report is no evidence. */
async function readRuns({ title, name, bytes, workspace }, tree, commit, isChanged, request) {
    const refuse = ({ reason, detail }) => (0,provider/* silence */.a)(reason, `${title} ${detail}`);
    const runs = parseLog(bytes);
    if (!Array.isArray(runs))
        return refuse(runs);
    const byRun = runs.map((run) => run.artifacts.concat(urisOf(run.results), urisOf(run.notifications)));
    const paths = byRun.flat().length > 0 ? await tree.paths() : [];
    const tied = tieToRepository(byRun, { paths, workspace, reportFolder: (0,external_node_path_.dirname)(name) });
    const meanings = (uri) => tied.get(uri) ?? [];
    const mayBeChanged = (uri) => meanings(uri).some(isChanged);
    const show = (text) => shown(text, 300, request).replace(/\s+/g, ' ');
    const refusal = runs.map((run) => sarif_refusalOf(run, commit, { meanings, mayBeChanged, show }));
    const first = refusal.find(Boolean);
    if (first)
        return refuse(first);
    const results = runs.flatMap((run) => run.results.map((entry) => (entry.locations.length > 0 ? entry.locations : [{ uri: '', lines: null }]).map(({ uri, ...place }) => ({ ...entry, ...place, path: meanings(uri)[0] ?? null }))));
    const [warning, ...more] = runs
        .flatMap((run) => run.notifications)
        .filter((it) => it.locations.length === 0 || urisOf([it]).some(mayBeChanged));
    const others = more.length > 0 ? ` (and ${more.length} more)` : '';
    const said = warning && `${show(warning.tool)} warned: ${show(warning.message())}${others}`;
    return { results, warning: said ?? null };
}
const urisOf = (entries) => entries.flatMap((entry) => entry.locations.map((location) => location.uri));
const FROM_ROOT = 'Run the tool from the root of the repository.';
function sarif_refusalOf(run, commit, { meanings, mayBeChanged, show }) {
    // Submodules are listed beside the repository, so one match is enough.
    const [named] = run.commits;
    if (named && !run.commits.some((it) => commit.startsWith(it))) {
        const detail = `was made from commit ${named.slice(0, 7)}, not from ${commit.slice(0, 7)}.`;
        return (0,provider/* silence */.a)('missing-report', detail);
    }
    // An error in a file that the change leaves alone takes nothing from the answer.
    const fatal = run.notifications.find((it) => it.isFatal && (run.failed || !it.locations[0] || urisOf([it]).some(mayBeChanged)));
    if (run.failed || fatal) {
        const said = show(fatal?.message() ?? '');
        return (0,provider/* silence */.a)('crashed', `says that ${show(run.tool)} failed${said ? `: ${said}` : '.'}`);
    }
    if (run.strangeLevel !== undefined) {
        return invalid(`has the level "${show(run.strangeLevel)}", not error, warning, note or none.`);
    }
    // Results that cannot be placed would all be counted as older, and the report would read as clean.
    const uris = urisOf(run.results);
    const unclear = uris.find((uri) => mayBeChanged(uri) && meanings(uri).length > 1);
    if (unclear)
        return invalid(`names ${show(unclear)}, which could be several files. ${FROM_ROOT}`);
    const files = uris.concat(run.artifacts);
    const isSilent = run.results.length === 0 && files.length === 0;
    if (isSilent || files.some((uri) => meanings(uri).length > 0))
        return null;
    const example = files[0] === undefined ? '' : ` (the first is ${show(files[0])})`;
    return invalid(`names no file of this repository${example}. ${FROM_ROOT}`);
}
const UNSURE = '\n\nThe change does not touch this line, but may be the cause. ' +
    'Give this reviewer a `baseline` to tell older errors apart.';
async function claimOf(hit, hasBaseline, textAt, request) {
    const { lines, code } = await onOwnLines(hit, textAt);
    const wording = wordingOf(hit, request);
    if (lines === null)
        return (0,claims/* claimAt */.K)(hit.path, wording);
    if (hit.added === null && !hasBaseline && hit.state !== 'new')
        wording.body += UNSURE;
    if (code.length <= LONGEST_REGION)
        return (0,claims/* claimAt */.K)(hit.path, wording, lines.start, code);
    // A result about a whole function or job is shown at one line: the first that is added.
    const line = hit.added ?? lines.start;
    return (0,claims/* claimAt */.K)(hit.path, wording, line, (await textAt(hit.path)).slice(line - 1, line));
}
function wordingOf(result, request) {
    const message = shown(result.message(), 2000, request);
    const rule = shown(result.ruleId ?? '', 100, request);
    const headline = shorten(message.split(/[\r\n]/, 1)[0] ?? '', 160);
    const source = `Reported by ${shown(result.tool, 60, request)}${rule && ` under the rule ${rule}`}.`;
    const help = result.helpUri ? ` See ${shown(result.helpUri, 300, request)}` : '';
    const title = [rule, headline].filter(Boolean).join(': ') || 'A result with no message';
    const body = (message === headline ? '' : `${message}\n\n`) + source + help;
    return { severity: result.severity, category: 'lint', title, body };
}
/** Text from a report, masked before it is shortened so that no part of a secret is left. */
const shown = (text, length, { redact }) => shorten(redact((0,external_node_util_.stripVTControlCharacters)(text.slice(0, LONGEST_TEXT))).trim(), length);
/** Cuts between words. A secret that is masked only later is then whole or gone, never in part. */
function shorten(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', length)))}\u2026`;
}


/***/ })

};
