export const id = 5529;
export const ids = [5529];
export const modules = {

/***/ 51753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evalReview: () => (/* binding */ evalReview)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/manifest/choose.ts + 1 modules
var choose = __webpack_require__(27282);
// EXTERNAL MODULE: ./src/pipeline/manifest.ts + 1 modules
var pipeline_manifest = __webpack_require__(13358);
// EXTERNAL MODULE: ./src/cli/eval/files.ts
var files = __webpack_require__(98434);
// EXTERNAL MODULE: ./src/cli/eval/output.ts
var output = __webpack_require__(78280);
// EXTERNAL MODULE: ./src/cli/eval/providers.ts
var providers = __webpack_require__(64807);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/domain/schema.ts
var schema = __webpack_require__(60109);
;// CONCATENATED MODULE: ./src/cli/eval/review/cases.ts







const Text = type/* Type */.ZU.String({ pattern: '\\S' });
const Line = type/* Type */.ZU.Optional((0,schema/* Nullable */.UX)(type/* Type */.ZU.Integer({ minimum: 1 })));
// A branch would move, and neither a saved record nor an earlier result would hold for it.
const Commit = type/* Type */.ZU.String({ pattern: '^[0-9a-f]{7,64}$' });
const CasesFile = type/* Type */.ZU.Array(type/* Type */.ZU.Object({
    repo: Text,
    pr: type/* Type */.ZU.Optional(type/* Type */.ZU.Integer()),
    base: Commit,
    head: Commit,
    expected: type/* Type */.ZU.Array(type/* Type */.ZU.Object({
        path: Text,
        side: type/* Type */.ZU.Optional((0,schema/* Enum */.gp)(['RIGHT', 'LEFT', 'head', 'base'])),
        startLine: Line,
        endLine: Line,
        text: Text,
    })),
}), { minItems: 1 });
function readCases(path) {
    const cases = (0,files/* readJson */.Vh)(path, CasesFile, 'the cases').map(({ repo, pr, base, head, expected }) => ({
        name: pr === undefined ? `${repo}@${head.slice(0, 7)}` : `${repo}#${pr}`,
        repo,
        base,
        head,
        expected: expected.map(({ path, side, startLine, endLine, text }) => {
            const lines = [startLine, endLine].filter((line) => typeof line === 'number');
            return {
                path,
                side: side === 'LEFT' || side === 'base' ? 'base' : 'head',
                startLine: lines.length > 0 ? Math.min(...lines) : null,
                endLine: lines.length > 0 ? Math.max(...lines) : null,
                text,
            };
        }),
    }));
    if (cases.every(({ expected }) => expected.length === 0)) {
        throw (0,files/* invalid */.Gq)('the cases', 'none has an expected finding, so there is nothing to miss');
    }
    return { cases, sha256: (0,hash/* sha256 */.s)(JSON.stringify(cases)) };
}
/** Every case with the folder of its repository. All that are missing are named at once. */
function withClones(cases, options, cwd) {
    const missing = new Set();
    const located = cases.flatMap((item) => {
        const clone = placesOf(item.repo, options)
            .map((place) => (0,external_node_path_.resolve)(cwd, place))
            .find(isFolder);
        if (clone === undefined)
            missing.add(item.repo);
        return clone === undefined ? [] : [{ ...item, clone }];
    });
    if (missing.size === 0)
        return located;
    throw new errors/* CouldNotRun */.o(`No clone of ${[...missing].join(', ')} was found. ` +
        'Give --repos DIR with clones at DIR/OWNER/NAME, or --repo OWNER/NAME=DIR.');
}
function placesOf(repo, { repos, repo: named }) {
    const place = named?.get(repo);
    if (place !== undefined)
        return [place];
    if (repos === undefined)
        return [];
    return [repo, (0,external_node_path_.basename)(repo)].flatMap((name) => [`${repos}/${name}`, `${repos}/${name}.git`]);
}
function isFolder(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/cli/eval/review/result.ts


const Count = type/* Type */.ZU.Integer({ minimum: 0 });
/** What one reviewer gave to one case, or to all. */
const Share = type/* Type */.ZU.Object({
    reviewer: type/* Type */.ZU.String(),
    reported: Count,
    matched: Count,
    matchedAlone: Count,
    unmatchedAlone: Count,
    costUsd: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Number()),
});
const Score = type/* Type */.ZU.Object({
    matched: type/* Type */.ZU.Array(type/* Type */.ZU.String(), { description: 'Expected findings that were reported.' }),
    missed: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    unmatched: type/* Type */.ZU.Array(type/* Type */.ZU.String(), { description: 'Reported findings that match none.' }),
    reviewers: type/* Type */.ZU.Array(Share),
});
const CaseResult = type/* Type */.ZU.Object({
    name: type/* Type */.ZU.String(),
    record: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String({ description: 'Its path under `--out`.' })),
    costUsd: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Number()),
    score: (0,schema/* Nullable */.UX)(Score),
    gap: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String({ description: 'Why there is no score.' })),
});
/** One manifest's run over all the cases. */
const Trial = type/* Type */.ZU.Object({
    manifest: type/* Type */.ZU.String(),
    manifestSha256: type/* Type */.ZU.String(),
    cases: type/* Type */.ZU.Array(CaseResult),
});
const Judge = (0,schema/* Nullable */.UX)(type/* Type */.ZU.Object({ provider: type/* Type */.ZU.String(), model: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String()) }));
/** What `--against` reads. Totals are always made afresh. */
const EarlierResult = type/* Type */.ZU.Object({
    kind: type/* Type */.ZU.Literal('review'),
    version: type/* Type */.ZU.Literal(1),
    casesSha256: type/* Type */.ZU.String(),
    judge: Judge,
    candidate: Trial,
});
const METRICS = ['precision', 'recall', 'f1'];

// EXTERNAL MODULE: ./src/domain/seat.ts
var domain_seat = __webpack_require__(13675);
// EXTERNAL MODULE: ./src/domain/standing.ts
var standing = __webpack_require__(19106);
// EXTERNAL MODULE: ./src/assets.ts
var assets = __webpack_require__(25462);
// EXTERNAL MODULE: ./src/domain/answer.ts
var answer = __webpack_require__(98436);
// EXTERNAL MODULE: ./src/findings/merge.ts + 6 modules
var merge = __webpack_require__(11641);
// EXTERNAL MODULE: ./src/cli/eval/ask.ts
var ask = __webpack_require__(82716);
;// CONCATENATED MODULE: ./src/cli/eval/review/match.ts







function overlappingPairs(all, findings) {
    return all.flatMap((expected) => findings.filter((found) => overlap(expected, found)).map((finding) => ({ expected, finding })));
}
// Whole-file claims stand on line 0, where they meet only each other.
const overlap = (a, b) => a.path === b.path &&
    a.side === b.side &&
    Math.max(a.startLine ?? 0, b.startLine ?? 0) <= Math.min(a.endLine ?? 0, b.endLine ?? 0);
const byMergeRule = (pairs) => {
    const value = pairs.filter(({ expected, finding }) => {
        const found = { ...finding, seat: 'found', origin: 'model' };
        const known = { ...found, seat: 'expected', title: expected.text, body: '' };
        return (0,merge/* groupDuplicates */.A)([known, found]).length === 1;
    });
    return Promise.resolve({ kind: 'given', value });
};
const Match = (0,answer.Closed)({ id: type/* Type */.ZU.String(), same: type/* Type */.ZU.Boolean() });
const matchFormat = (0,answer.formatOf)((0,answer.Closed)({ matches: type/* Type */.ZU.Array(Match) }));
const checkMatch = (0,schema/* checker */.w1)(Match);
/** A judge that fails is not replaced by the merge rule: the two would not give one score. */
function byJudge(judge, store) {
    const prompt = (0,assets/* readAsset */.f)('cli/eval/review/matcher.md');
    return async (pairs) => {
        const questions = pairs.map((pair, index) => {
            const { title, body } = pair.finding;
            const texts = { expected: pair.expected.text, found: `${title}\n\n${body}`.trim() };
            const file = `matches/${(0,hash/* digest */.b)(judge.key, prompt, texts.expected, texts.found)}.json`;
            return { id: `p${index + 1}`, pair, texts, file, saved: store.read(file, checkMatch) };
        });
        const unsaved = questions.filter(({ saved }) => saved === null);
        const answers = await (0,ask/* askAboutEach */.U)(unsaved, async (batch) => {
            const reply = await judge.ask({
                task: 'match',
                seat: 'judge#1',
                prompt,
                fields: { pairs: batch.map(({ id, texts }) => ({ id, ...texts })) },
                format: matchFormat,
            });
            return (0,ask/* mapReply */.l)(reply, (answer) => answer.matches);
        });
        let missing;
        for (const question of unsaved) {
            const answer = answers.get(question.id);
            if (answer?.kind === 'given')
                store.write(question.file, (question.saved = answer.value));
            else
                missing ??= answer;
        }
        const value = questions.filter(({ saved }) => saved?.same).map(({ pair }) => pair);
        return missing ?? { kind: 'given', value };
    };
}
/**
 * The most pairs that use no finding and no expectation twice, so that neither a repeated finding
 * nor a catch-all one scores more than once. Found by augmenting paths.
 */
function oneToOne(pairs) {
    const candidates = new Map();
    for (const { expected, finding } of pairs) {
        candidates.set(expected, [...(candidates.get(expected) ?? []), finding]);
    }
    const matched = new Map();
    function seat(expected, tried) {
        for (const finding of candidates.get(expected) ?? []) {
            if (tried.has(finding))
                continue;
            tried.add(finding);
            const holder = matched.get(finding);
            if (holder && !seat(holder, tried))
                continue;
            matched.set(finding, expected);
            return true;
        }
        return false;
    }
    for (const expected of candidates.keys())
        seat(expected, new Set());
    return matched;
}

;// CONCATENATED MODULE: ./src/cli/eval/review/score.ts




/** Scores the findings that count. Leads and rejected ones are neither hits nor false alarms. */
async function scoreCase(expected, record, matcher) {
    const findings = record.findings.filter(standing/* stands */.Ed);
    const same = await matcher(overlappingPairs(expected, findings));
    if (same.kind === 'missing')
        return same;
    const matches = oneToOne(same.value);
    const hits = new Set(matches.values());
    const shareOf = (reviewer) => {
        const isOwn = (seat) => (0,domain_seat/* reviewerOf */.L6)(seat) === reviewer;
        const own = new Set(findings.filter(({ foundBy }) => foundBy.some(isOwn)));
        const alone = new Set([...own].filter(({ foundBy }) => foundBy.every(isOwn)));
        const matchesAmong = (keep) => oneToOne(same.value.filter(({ finding }) => keep(finding))).size;
        // Matched again without it: another reviewer may have said the same in other words.
        const matchedAlone = matches.size - matchesAmong((finding) => !alone.has(finding));
        const seats = record.seats.filter(({ id, outcome }) => isOwn(id) && outcome === 'answered');
        return {
            reviewer,
            reported: own.size,
            matched: matchesAmong((finding) => own.has(finding)),
            matchedAlone,
            unmatchedAlone: alone.size - matchedAlone,
            costUsd: (0,output/* totalCost */.cv)(seats.map(({ costUsd }) => costUsd)),
        };
    };
    const value = {
        matched: expected.filter((item) => hits.has(item)).map(describe),
        missed: expected.filter((item) => !hits.has(item)).map(describe),
        unmatched: findings
            .filter((finding) => !matches.has(finding))
            .map((finding) => describe({ ...finding, text: finding.title })),
        reviewers: record.rules.reviewers.map(({ name }) => shareOf(name)),
    };
    return { kind: 'given', value };
}
const describe = ({ path, startLine, text }) => `${path}${startLine === null ? '' : `:${startLine}`} ${text}`;
/** Pools the findings of the cases that `counts` allows. The cost is that of all the cases. */
function totalsOf(cases, counts) {
    const scores = cases.flatMap(({ score }, index) => (score && counts(index) ? [score] : []));
    const matched = sum(scores, (score) => score.matched.length);
    const expected = matched + sum(scores, (score) => score.missed.length);
    const reported = matched + sum(scores, (score) => score.unmatched.length);
    const shares = scores.flatMap((score) => score.reviewers);
    const reviewers = [...new Set(shares.map(({ reviewer }) => reviewer))].map((reviewer) => {
        const own = shares.filter((share) => share.reviewer === reviewer);
        return {
            reviewer,
            reported: sum(own, (share) => share.reported),
            matched: sum(own, (share) => share.matched),
            matchedAlone: sum(own, (share) => share.matchedAlone),
            unmatchedAlone: sum(own, (share) => share.unmatchedAlone),
            costUsd: (0,output/* totalCost */.cv)(own.map(({ costUsd }) => costUsd)),
        };
    });
    return {
        cases: scores.length,
        expected,
        reported,
        matched,
        precision: percent(matched, reported),
        recall: percent(matched, expected),
        f1: percent(2 * matched, expected + reported),
        costUsd: (0,output/* totalCost */.cv)(cases.map(({ costUsd }) => costUsd)),
        reviewers,
    };
}
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
// Rounded here, so that a threshold is held against the figure that is printed.
const percent = (part, whole) => whole === 0 ? null : Math.round((1000 * part) / whole) / 10;

;// CONCATENATED MODULE: ./src/cli/eval/review/compare.ts


const LABEL = { precision: 'Precision', recall: 'Recall', f1: 'F1' };
const figure = (value) => value?.toFixed(1) ?? 'n/a';
/** Holds a trial against the bar and the reference, on the cases that both completed. */
function compare(candidate, reference, bar) {
    const trials = reference ? [candidate, reference] : [candidate];
    const counts = (at) => trials.every(({ cases }) => cases[at]?.score);
    const withTotals = (trial) => ({ ...trial, totals: totalsOf(trial.cases, counts) });
    const [ours, theirs] = [withTotals(candidate), reference && withTotals(reference)];
    const gaps = trials.flatMap(({ manifest, cases }) => cases.flatMap(({ name, gap }) => gap === null ? [] : [`${name}${reference ? ` with ${manifest}` : ''}: ${gap}`]));
    // A score over some of the cases proves nothing either way.
    const failures = gaps.length > 0 ? [] : shortfalls(ours.totals, theirs?.totals ?? null, bar);
    return {
        verdict: gaps.length > 0 ? 'incomplete' : failures.length > 0 ? 'fail' : 'pass',
        failures,
        gaps,
        candidate: ours,
        reference: theirs,
        lost: reference ? foundOnlyBy(reference, candidate) : [],
        gained: reference ? foundOnlyBy(candidate, reference) : [],
    };
}
function shortfalls(ours, theirs, bar) {
    const least = { precision: bar.minPrecision, recall: bar.minRecall, f1: bar.minF1 };
    return METRICS.flatMap((metric) => {
        const [value, minimum = 0, other] = [ours[metric], least[metric], theirs?.[metric] ?? 0];
        const is = `${LABEL[metric]} is ${figure(value)}`;
        // With nothing reported there is no precision, and that must not clear a bar.
        const drop = Math.round((other - (value ?? 0)) * 10) / 10;
        return [
            ...((value ?? 0) < minimum ? [`${is}, below the minimum of ${minimum}.`] : []),
            ...(drop > (bar.tolerance ?? 0) ? [`${is}, down from ${figure(other)}.`] : []),
        ];
    });
}
function foundOnlyBy(finder, other) {
    return finder.cases.flatMap(({ name, score }, at) => {
        const missed = new Set(other.cases[at]?.score?.missed);
        return (score?.matched ?? [])
            .filter((text) => missed.has(text))
            .map((text) => `${name} ${text}`);
    });
}

;// CONCATENATED MODULE: ./src/cli/eval/review/render.ts



const EXCERPT = 160;
function renderReview(result) {
    const { candidate, reference, judge } = result;
    const trials = reference ? [candidate, reference] : [candidate];
    const row = (label, of) => [
        label,
        ...trials.map(({ totals }) => of(totals)),
    ];
    const matchedBy = judge
        ? `${judge.provider}, which cost ${(0,output/* dollars */.E9)(result.judgeCostUsd)} in this run`
        : 'the merge rule';
    return [
        `Review: ${result.verdict}`,
        `${candidate.totals.cases} of ${candidate.cases.length} cases scored. Claims matched by ${matchedBy}.`,
        ...(0,output/* table */.tp)([
            ['Case', 'Expected', 'Reported', 'Matched', 'Cost'],
            ...candidate.cases.map(({ name, score, costUsd }) => {
                if (score === null)
                    return [name, 'incomplete', '', '', (0,output/* dollars */.E9)(costUsd)];
                const hits = score.matched.length;
                const [expected, reported] = [hits + score.missed.length, hits + score.unmatched.length];
                return [name, expected, reported, hits, (0,output/* dollars */.E9)(costUsd)];
            }),
        ]),
        ...(0,output/* table */.tp)([
            ['Manifest', candidate.manifest, ...(reference ? [`${reference.manifest} (reference)`] : [])],
            row('Expected', ({ expected }) => expected),
            row('Reported', ({ reported }) => reported),
            row('Matched', ({ matched }) => matched),
            ...METRICS.map((metric) => row(LABEL[metric], (totals) => figure(totals[metric]))),
            row('Cost', ({ costUsd }) => (0,output/* dollars */.E9)(costUsd)),
        ]),
        ...trials.flatMap(({ manifest, totals }) => reviewerTable(manifest, totals)),
        ...(0,output/* section */.uW)('Found only by the reference', result.lost.map(shorten)),
        ...(0,output/* section */.uW)('Missed only by the reference', result.gained.map(shorten)),
        ...(0,output/* section */.uW)('Incomplete, and left out of the scores', result.gaps),
        ...(0,output/* section */.uW)('Failed', result.failures),
    ];
}
function reviewerTable(manifest, { reviewers }) {
    if (reviewers.length === 0)
        return [];
    return (0,output/* table */.tp)([
        [`Reviewer in ${manifest}`, 'Reported', 'Matched', 'Matched alone', 'Unmatched alone', 'Cost'],
        ...reviewers.map(({ reviewer, reported, matched, matchedAlone, unmatchedAlone, costUsd }) => [
            reviewer,
            reported,
            matched,
            matchedAlone,
            unmatchedAlone,
            (0,output/* dollars */.E9)(costUsd),
        ]),
    ]);
}
const shorten = (text) => (text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text);

;// CONCATENATED MODULE: ./src/cli/eval/review/store.ts



function openStore(folder) {
    if (folder === null)
        return { read: () => null, write: () => undefined };
    return {
        read(name, check) {
            try {
                const checked = check(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), 'utf8')));
                return checked.ok ? checked.value : null;
            }
            catch {
                return null;
            }
        },
        write(name, value) {
            (0,files/* writeJson */.GF)((0,external_node_path_.join)(folder, name), value);
        },
    };
}

// EXTERNAL MODULE: ./src/domain/record.ts
var record = __webpack_require__(26403);
// EXTERNAL MODULE: ./src/domain/version.ts
var version = __webpack_require__(43356);
// EXTERNAL MODULE: ./src/pipeline/local-files.ts
var local_files = __webpack_require__(74707);
// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/system/work-folder.ts
var work_folder = __webpack_require__(2905);
;// CONCATENATED MODULE: ./src/cli/eval/review/bare.ts



/**
 * A local review starts from a working tree. A bare clone is lent an empty one, laid out as
 * `git worktree` would lay it out, except that nothing is written to the clone.
 */
function withWorkingTree(clone, env, use) {
    const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(clone, name));
    if (has('.git') || !has('HEAD') || !has('objects'))
        return use(clone);
    return (0,work_folder/* withWorkFolder */.K)(env, (folder) => {
        const gitFolder = (0,external_node_path_.join)(folder, '.git');
        (0,external_node_fs_.mkdirSync)(gitFolder);
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(clone, 'HEAD'), (0,external_node_path_.join)(gitFolder, 'HEAD'));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitFolder, 'commondir'), `${clone}\n`);
        return use(folder);
    });
}

;// CONCATENATED MODULE: ./src/cli/eval/review/trial.ts












const checkRecord = (0,schema/* checker */.w1)(record/* RunRecord */.d);
/** One case at a time: each review already runs its seats as wide as its providers allow. */
async function runTrial(entrant, bench) {
    const cases = [];
    const key = await keyOf(entrant, bench.io);
    for (const item of bench.cases) {
        const progress = `${entrant.file}, case ${cases.length + 1} of ${bench.cases.length}`;
        const say = (text) => {
            bench.io.err((0,output/* line */.n8)(`${progress}: ${item.name}: ${text}`));
        };
        cases.push(await runCase(item, { ...entrant, key }, bench, say));
    }
    return { manifest: entrant.file, manifestSha256: entrant.manifest.provenance.sha256, cases };
}
/** Two manifests with one text still differ if the prompts beside them do. */
async function keyOf({ file, manifest }, { cwd, env }) {
    const { reviewers, style } = manifest.definition;
    const read = await (0,local_files/* filesBeside */.Gr)((0,external_node_path_.resolve)(cwd, file), env);
    const paths = [...[...reviewers.values()].map(({ prompt }) => prompt), style];
    const prompts = await Promise.all(paths.map(async (path) => (path && (await read(path))) ?? ''));
    return (0,hash/* digest */.b)(version/* VERSION */.x, manifest.provenance.sha256, ...prompts);
}
async function runCase({ name, repo, base, head, clone, expected }, { file, key }, { panel, matcher, store, io }, say) {
    const path = `records/${(0,hash/* digest */.b)(key, panel ?? '', repo, base, head)}.json`;
    let record = store.read(path, checkRecord);
    if (record !== null && gapIn(record) === null) {
        say('reusing its saved review');
    }
    else {
        say('reviewing');
        try {
            const manifestFile = (0,external_node_path_.resolve)(io.cwd, file);
            const request = { base, head, panel, manifestFile, env: io.env, onProgress: () => undefined };
            ({ record } = await withWorkingTree(clone, io.env, (cwd) => (0,local/* reviewLocal */.Q)({ ...request, cwd })));
        }
        catch (error) {
            if (!(error instanceof errors/* CouldNotRun */.o))
                throw error;
            return { name, record: null, costUsd: 0, score: null, gap: error.message };
        }
        store.write(path, record);
    }
    const reviewed = { name, record: path, costUsd: record.cost.usd };
    const gap = gapIn(record);
    if (gap !== null)
        return { ...reviewed, score: null, gap };
    const score = await scoreCase(expected, record, matcher);
    return score.kind === 'given'
        ? { ...reviewed, score: score.value, gap: null }
        : { ...reviewed, score: null, gap: `the judge ${score.why}` };
}
/**
 * Stricter than the verdict, which may be `fail` or `pass` with a seat missing. What that seat
 * would have found is unknown, and must not be scored as missed.
 */
function gapIn({ seats, findings, verdict, reasons }) {
    const silent = seats.filter(({ outcome }) => outcome === 'could-not-answer');
    if (silent.length > 0)
        return silent.map((seat) => `${seat.id} ${(0,seat_text/* describeSeat */.hM)(seat)}`).join('. ');
    if (findings.some(({ ruling }) => ruling === 'unruled'))
        return 'a finding was left unruled';
    return verdict === 'incomplete' ? reasons.join('; ') : null;
}

;// CONCATENATED MODULE: ./src/cli/eval/review/command.ts














async function evalReview(file, options, io) {
    const { against, compare: rivalFile, panel = null } = options;
    if (options.tolerance !== undefined && (against ?? rivalFile) === undefined) {
        throw new errors/* CouldNotRun */.o('--tolerance needs a reference. Add --compare or --against.');
    }
    const { cases, sha256: casesSha256 } = readCases((0,external_node_path_.resolve)(io.cwd, file));
    const located = withClones(cases, options, io.cwd);
    const folder = options.out === undefined ? null : (0,external_node_path_.resolve)(io.cwd, options.out);
    return (0,providers/* withProviders */.R)(options.manifest, io, async ({ manifest, masker, askerOf }) => {
        const ours = { file: options.manifest, manifest };
        const rival = rivalFile === undefined
            ? null
            : { file: rivalFile, manifest: await (0,pipeline_manifest/* manifestOnDisk */.kF)(io.cwd, rivalFile, null) };
        for (const entrant of [ours, rival]) {
            if (entrant && panel !== null)
                (0,choose/* assertPanel */.j)(entrant.manifest, panel);
        }
        const asker = options.judge === undefined ? null : askerOf(options.judge);
        const basis = { casesSha256, judge: asker && { provider: asker.name, model: asker.model } };
        const earlier = against === undefined ? null : readEarlier((0,external_node_path_.resolve)(io.cwd, against), basis);
        if (folder !== null)
            (0,files/* makeFolder */.fc)(folder);
        const store = openStore(folder);
        const matcher = asker ? byJudge(asker, store) : byMergeRule;
        const bench = { cases: located, panel, matcher, store, io };
        const candidate = await runTrial(ours, bench);
        const reference = rival ? await runTrial(rival, bench) : earlier;
        const result = {
            kind: 'review',
            version: 1,
            ...basis,
            judgeCostUsd: asker ? asker.costUsd() : 0,
            ...compare(candidate, reference, options),
        };
        return (0,output/* deliver */.cK)(masker.maskAll(result), renderReview, { folder, format: options.format }, io);
    });
}
function readEarlier(path, now) {
    const what = 'the earlier result';
    const { casesSha256, judge, candidate } = (0,files/* readJson */.Vh)(path, EarlierResult, what);
    if (casesSha256 !== now.casesSha256) {
        throw (0,files/* invalid */.Gq)(what, 'it is of other cases. Use --compare to run its manifest on these');
    }
    if (judge?.provider !== now.judge?.provider || judge?.model !== now.judge?.model) {
        throw (0,files/* invalid */.Gq)(what, `it was judged by ${judge?.provider ?? 'the merge rule'}. Use that judge`);
    }
    if (candidate.cases.some(({ score }) => score === null)) {
        throw (0,files/* invalid */.Gq)(what, 'it is incomplete. Run it again with its --out to finish it');
    }
    return candidate;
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
