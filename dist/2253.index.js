export const id = 2253;
export const ids = [2253];
export const modules = {

/***/ 72253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evalReview: () => (/* binding */ evalReview)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/manifest/choose.ts
var choose = __webpack_require__(93404);
// EXTERNAL MODULE: ./src/run/manifest.ts
var run_manifest = __webpack_require__(40328);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/eval/ask.ts
var ask = __webpack_require__(90263);
// EXTERNAL MODULE: ./src/eval/files.ts
var files = __webpack_require__(55573);
// EXTERNAL MODULE: ./src/eval/output.ts
var output = __webpack_require__(70145);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./src/change/local.ts + 1 modules
var local = __webpack_require__(9376);
// EXTERNAL MODULE: ./src/panel/parts.ts
var parts = __webpack_require__(89748);
// EXTERNAL MODULE: ./src/system/work-folder.ts
var work_folder = __webpack_require__(2905);
// EXTERNAL MODULE: ./src/util/glob.ts
var glob = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/util/hash.ts
var hash = __webpack_require__(95138);
// EXTERNAL MODULE: ./src/util/schema.ts
var schema = __webpack_require__(94573);
;// CONCATENATED MODULE: ./src/eval/review/cases.ts











const Text = type/* Type */.ZU.String({ pattern: '\\S' });
const Line = type/* Type */.ZU.Optional((0,schema/* Nullable */.UX)(type/* Type */.ZU.Integer({ minimum: 1 })));
// A branch would move, and neither a saved record nor an earlier result would hold for it.
const Commit = type/* Type */.ZU.String({ pattern: '^[0-9a-f]{7,64}$' });
const CasesFile = type/* Type */.ZU.Array(type/* Type */.ZU.Object({
    repo: Text,
    pr: type/* Type */.ZU.Optional(type/* Type */.ZU.Integer()),
    kind: type/* Type */.ZU.Optional(type/* Type */.ZU.Unknown()),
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
    const cases = (0,files/* readJson */.Vh)(path, CasesFile, 'the cases').map(({ repo, pr, kind, base, head, expected }) => ({
        name: pr === undefined ? `${repo}@${head.slice(0, 7)}` : `${repo}#${pr}`,
        ...{ repo, base, head, kind: typeof kind === 'string' ? kind : 'other' },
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
    // A kind only groups figures, so an earlier result holds when it changes.
    const scored = cases.map((item) => ({ ...item, kind: undefined }));
    return { cases, sha256: (0,hash/* sha256 */.s)(JSON.stringify(scored)) };
}
/** Every case with the folder of its repository. All that are missing are named at once. */
function withClones(cases, options, cwd) {
    const isFolder = (place) => (0,external_node_fs_.existsSync)(`${(0,external_node_path_.resolve)(cwd, place)}/.`);
    const cloneOf = (repo) => placesOf(repo, options).find(isFolder) ?? '';
    const missing = new Set(cases.map(({ repo }) => repo).filter((repo) => !cloneOf(repo)));
    if (missing.size === 0)
        return cases.map((it) => ({ ...it, clone: (0,external_node_path_.resolve)(cwd, cloneOf(it.repo)) }));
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
/** Lends a case's change as reviewers get it: its own commits, and nothing that came later. */
const withChange = ({ clone, base, head }, ignore, env, use) => withWorkingTree(clone, env, (cwd) => (0,work_folder/* withWorkFolder */.K)(env, async (workFolder) => use(await changeOf(await (0,local/* openLocal */.qE)({ cwd, base, head, env, workFolder }), ignore))));
async function changeOf(range, ignore) {
    const files = await range.files((0,glob/* matcher */.j)(ignore));
    const paths = files.filter(({ readable }) => readable).map(({ path }) => path);
    return { range, files, about: { diff: (0,parts/* diffOf */.n_)(files), files: paths, trees: range.trees } };
}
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

// EXTERNAL MODULE: ./src/findings/standing.ts
var standing = __webpack_require__(51228);
// EXTERNAL MODULE: ./src/assets.ts
var assets = __webpack_require__(25462);
// EXTERNAL MODULE: ./src/domain/answer.ts
var answer = __webpack_require__(98436);
// EXTERNAL MODULE: ./src/domain/finding.ts
var finding = __webpack_require__(35457);
// EXTERNAL MODULE: ./src/manifest/builtin.ts
var builtin = __webpack_require__(50546);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/domain/record.ts
var record = __webpack_require__(26403);
// EXTERNAL MODULE: ./src/domain/version.ts
var version = __webpack_require__(43356);
// EXTERNAL MODULE: ./src/providers/provider.ts
var provider = __webpack_require__(49545);
// EXTERNAL MODULE: ./src/run/local.ts + 1 modules
var run_local = __webpack_require__(27556);
// EXTERNAL MODULE: ./src/run/records.ts
var records = __webpack_require__(5247);
// EXTERNAL MODULE: ./src/domain/seat.ts
var domain_seat = __webpack_require__(13675);
;// CONCATENATED MODULE: ./src/eval/review/match.ts









function commentOf(finding) {
    const { path, side, startLine, endLine, title, body } = finding;
    return { path, side, startLine, endLine, text: `${title}\n\n${body}`.trim() };
}
/** Scores the findings that count. Leads and rejected ones are neither hits nor false alarms. */
async function scoreCase(expected, record, matcher) {
    const findings = record.findings.filter(standing/* stands */.Ed);
    const same = await matcher(expected, findings);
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
const overlapping = (known, findings) => known.flatMap((expected) => findings.filter((found) => overlap(expected, found)).map((finding) => ({ expected, finding })));
// Whole-file claims stand on line 0, where they meet only each other.
const overlap = (a, b) => a.path === b.path &&
    a.side === b.side &&
    Math.max(a.startLine ?? 0, b.startLine ?? 0) <= Math.min(a.endLine ?? 0, b.endLine ?? 0);
/** The share of their words that two texts about one fault nearly always have in common. */
const ALIKE = 0.12;
const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu));
const byMergeRule = (all, findings) => {
    const value = overlapping(all, findings).filter(({ expected, finding }) => {
        const [known, found] = [wordsOf(expected.text), wordsOf(`${finding.title} ${finding.body}`)];
        const shared = [...known].filter((word) => found.has(word)).length;
        return shared > 0 && shared >= ALIKE * (known.size + found.size - shared);
    });
    return Promise.resolve({ kind: 'given', value });
};
const Match = (0,answer/* Closed */.hS)({ id: type/* Type */.ZU.String(), same: type/* Type */.ZU.Boolean() });
const matchFormat = (0,answer/* formatOf */.be)((0,answer/* Closed */.hS)({ matches: type/* Type */.ZU.Array(Match) }));
const checkMatch = (0,schema/* checker */.w1)(Match);
/** A judge that fails is not replaced by word overlap: the two would not give one score. */
function byJudge(judge, store) {
    const prompt = (0,assets/* readAsset */.f)('eval/review/matcher.md');
    return async (known, findings) => {
        const questions = overlapping(known, findings).map((pair, index) => {
            const texts = { expected: pair.expected.text, found: commentOf(pair.finding).text };
            const file = `matches/${(0,hash/* digest */.b)(judge.key, prompt, texts.expected, texts.found)}.json`;
            return { id: `p${index + 1}`, pair, texts, file, saved: store.read(file, checkMatch) };
        });
        const unsaved = questions.filter(({ saved }) => saved === null);
        const seat = { task: 'match', seat: 'judge#1', rules: prompt, format: matchFormat };
        const answerTo = await (0,ask/* askAboutEach */.U)(unsaved, (batch) => judge.ask({ ...seat, fields: { pairs: batch.map(({ id, texts }) => ({ id, ...texts })) } }), ({ matches }) => matches);
        let missing;
        for (const question of unsaved) {
            const answer = answerTo(question.id);
            if (answer.kind === 'given')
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
    const matched = new Map();
    const seat = (known, tried) => pairs.some(({ expected, finding }) => {
        if (expected !== known || tried.has(finding))
            return false;
        const holder = matched.get(finding);
        tried.add(finding);
        return (!holder || seat(holder, tried)) && matched.set(finding, known);
    });
    for (const known of new Set(pairs.map(({ expected }) => expected)))
        seat(known, new Set());
    return matched;
}

;// CONCATENATED MODULE: ./src/eval/review/trial.ts














/** What a review asked of models: their first requests, without what tools returned. */
const Input = type/* Type */.ZU.Object({ questions: type/* Type */.ZU.Integer(), bytes: type/* Type */.ZU.Integer() });
const checkRecord = (0,schema/* checker */.w1)(record.RunRecord);
const checkInput = (0,schema/* checker */.w1)(Input);
async function counting(work) {
    const input = { questions: 0, bytes: 0 };
    const value = await provider/* questionListener */.D.run(({ rules, brief, instruction, diff }) => {
        input.questions++;
        input.bytes += Buffer.byteLength(rules + brief + instruction) + diff.length;
    }, work);
    return { value, input };
}
/** Reviews each case with one manifest, and has `measure` make a result of it. */
async function runTrial(entrant, bench, measure) {
    const key = await keyOf(entrant, bench.io);
    const run = async (item, index) => {
        const progress = `${entrant.file}, case ${index + 1} of ${bench.cases.length}`;
        const say = (text) => {
            bench.io.err((0,output/* line */.n8)(`${progress}: ${item.name}: ${text}`));
        };
        const result = await measure(item, reviewCase(item, { ...entrant, key }, bench, say));
        say(result.gap ?? 'done');
        return result;
    };
    const limit = (0,p_limit/* default */.A)(bench.jobs);
    const cases = await Promise.all(bench.cases.map((item, index) => limit(run, item, index)));
    return { manifest: entrant.file, manifestSha256: entrant.manifest.provenance.sha256, cases };
}
/** Two manifests with one text still differ if the prompts beside them do. */
async function keyOf({ file, manifest }, { cwd, env }) {
    const { reviewers, style } = manifest.definition;
    const read = await (0,run_local/* filesBeside */.Gr)((0,external_node_path_.resolve)(cwd, file), env);
    const paths = [...[...reviewers.values()].map(({ prompt }) => prompt), style];
    const prompts = await Promise.all(paths.map(async (path) => (path && (await read(path))) ?? ''));
    return (0,hash/* digest */.b)(version/* VERSION */.x, manifest.provenance.sha256, ...prompts);
}
async function reviewCase({ repo, base, head, clone }, { file, key }, { panel, store, io }, say) {
    const name = `${(0,hash/* digest */.b)(key, panel ?? '', repo, base, head)}.json`;
    const path = `records/${name}`;
    const reviewed = (record, input) => {
        const [gap, saved] = [(0,records/* gapIn */.mW)(record), { path, costUsd: record.cost.usd }];
        return gap === null ? { ...saved, gap, record, input } : { ...saved, gap };
    };
    const [record, input] = [store.read(path, checkRecord), store.read(`inputs/${name}`, checkInput)];
    if (record && input && (0,records/* gapIn */.mW)(record) === null) {
        say('reusing its saved review');
        return reviewed(record, input);
    }
    say('reviewing');
    const manifestFile = (0,external_node_path_.resolve)(io.cwd, file);
    const request = { base, head, panel, manifestFile, env: io.env, onProgress: () => undefined };
    const review = () => withWorkingTree(clone, io.env, (cwd) => (0,run_local/* reviewLocal */.QJ)({ ...request, cwd }));
    const made = await counting(review).catch((error) => {
        if (error instanceof errors/* CouldNotRun */.o)
            return error.message;
        throw error;
    });
    if (typeof made === 'string')
        return { path: null, costUsd: 0, gap: made };
    store.write(`inputs/${name}`, made.input);
    store.write(path, made.value.record);
    return reviewed(made.value.record, made.input);
}
const unscored = ({ name }, { path, costUsd }, gap) => ({
    ...{ name, record: path, costUsd, score: null, gap },
});
async function scored(item, reviewed, matcher) {
    if (reviewed.gap !== null)
        return unscored(item, reviewed, reviewed.gap);
    const score = await scoreCase(item.expected, reviewed.record, matcher);
    if (score.kind === 'missing')
        return unscored(item, reviewed, `the judge ${score.why}`);
    const { path, costUsd } = reviewed;
    return { name: item.name, record: path, costUsd, score: score.value, gap: null };
}

;// CONCATENATED MODULE: ./src/eval/review/baseline.ts









const Findings = type/* Type */.ZU.Array((0,answer/* Closed */.hS)({
    path: type/* Type */.ZU.String({ description: 'From the root of the repository.' }),
    startLine: type/* Type */.ZU.Integer({ description: 'In the file as the change leaves it.' }),
    endLine: type/* Type */.ZU.Integer(),
    severity: (0,schema/* Enum */.gp)(finding/* SEVERITIES */.oC),
    title: type/* Type */.ZU.String(),
    body: type/* Type */.ZU.String(),
}));
const format = (0,answer/* formatOf */.be)((0,answer/* Closed */.hS)({ findings: Findings }));
const PlainReview = type/* Type */.ZU.Object({
    findings: Findings,
    input: Input,
    costUsd: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Number()),
});
const checkReview = (0,schema/* checker */.w1)(PlainReview);
/** One question, with the model and tools of the manifest's reviewers and nothing else of theirs. */
async function reviewPlainly(change, providers, bench) {
    const reviewer = providers.asker(await providerFor(change, providers, bench));
    const { commitSubjects, mergeBase, head } = change.range;
    const rules = (0,assets/* readAsset */.f)('eval/review/plain.md');
    const path = `baseline/${(0,hash/* digest */.b)(reviewer.key, rules, mergeBase, head, change.about.diff)}.json`;
    const saved = bench.store.read(path, checkReview);
    if (saved)
        return { kind: 'given', value: saved };
    const { value: answer, input } = await counting(() => reviewer.ask({
        ...{ task: 'review', seat: 'plain#1', rules, format, ...change.about },
        fields: { title: commitSubjects.at(-1) ?? '', commitSubjects },
    }));
    if (answer.kind === 'missing')
        return answer;
    const value = providers.masker.maskAll({ ...answer.value, input, costUsd: reviewer.costUsd() });
    bench.store.write(path, value);
    return { kind: 'given', value };
}
/** Each change may get another panel, and each panel another model. */
async function providerFor({ range, files }, { manifest }, { panel, io }) {
    const { reviewers } = await (0,choose/* choosePanel */.kO)(manifest, {
        files: files.filter(({ absent }) => absent !== 'ignored'),
        ...{ author: null, asked: panel === null ? [] : [panel], exact: true, env: io.env },
        referencingFiles: async () => (await range.census(files.filter(({ readable }) => readable))).referencingFiles,
    });
    return reviewers.find((reviewer) => reviewer.kind === 'provider')?.provider ?? builtin/* DEFAULT_PROVIDER */.Gr;
}

// EXTERNAL MODULE: ./src/eval/style/criteria.ts
var criteria = __webpack_require__(71643);
;// CONCATENATED MODULE: ./src/eval/review/judge.ts







const Label = (0,answer/* Closed */.hS)({
    id: type/* Type */.ZU.String(),
    reason: type/* Type */.ZU.String({ description: 'What the code shows, and who would meet the fault.' }),
    label: (0,schema/* Enum */.gp)(['blocker', 'worth-fixing', 'minor', 'noise']),
    shows: type/* Type */.ZU.Array(type/* Type */.ZU.String(), { description: 'Ids of known faults. Often none.' }),
});
const judge_format = (0,answer/* formatOf */.be)((0,answer/* Closed */.hS)({ labels: type/* Type */.ZU.Array(Label) }));
const checkLabel = (0,schema/* checker */.w1)(Label);
const knownId = (index) => `k${index + 1}`;
/** All that the judge sees of a comment: neither whose it is, nor how grave they thought it. */
function blind({ path, side, startLine, endLine, text }) {
    const lines = startLine ? `:${startLine}-${endLine ?? startLine}` : '';
    const place = `${path}${lines}${side === 'base' ? ' (before the change)' : ''}`;
    const shown = { place, text: text.replace(criteria/* LEADING_MARK */.h$, '').trim() };
    return { id: (0,hash/* digest */.b)(place, shown.text).slice(0, 8), ...shown };
}
/**
 * Labels comments on one change, with one question about those that have no saved label. The known
 * faults go among them, so that a blocker which every reviewer missed still counts as one.
 */
async function labelComments(comments, { repo, base, head, expected, about }, judge, store) {
    const rules = (0,assets/* readAsset */.f)('eval/review/judge.md');
    const known = expected.map((fault, index) => ({ ...blind(fault), id: knownId(index) }));
    const folder = `labels/${(0,hash/* digest */.b)(judge.key, rules, repo, base, head, JSON.stringify(known))}`;
    // Ids are hashes, so their order is a shuffle, and the same one after a restart.
    const all = [
        ...new Map([...comments, ...expected].map(blind).map((it) => [it.id, it])).values(),
    ].sort((a, b) => (a.id < b.id ? -1 : 1));
    const labels = new Map(all.map(({ id }) => [id, store.read(`${folder}/${id}.json`, checkLabel)]));
    const unsaved = all.filter(({ id }) => !labels.get(id));
    // Without these, one fault could be a blocker for one reviewer and minor for a later one.
    const labelled = all.flatMap(({ id, ...shown }) => {
        const label = labels.get(id)?.label;
        return label ? [{ ...shown, label }] : [];
    });
    const seat = { task: 'label', seat: 'judge#1', rules, format: judge_format, ...about };
    const answerTo = await (0,ask/* askAboutEach */.U)(unsaved, (batch) => judge.ask({ ...seat, fields: { comments: batch, labelled, known } }), (answer) => answer.labels, unsaved.length);
    let missing;
    for (const { id } of unsaved) {
        const answer = answerTo(id);
        if (answer.kind === 'missing')
            missing ??= answer;
        else {
            labels.set(id, answer.value);
            store.write(`${folder}/${id}.json`, answer.value);
        }
    }
    return missing ?? { kind: 'given', value: (comment) => labels.get(blind(comment).id) ?? null };
}

;// CONCATENATED MODULE: ./src/eval/review/result.ts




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
/** What `--against` reads. Totals are always made afresh. */
const Earlier = type/* Type */.ZU.Object({
    kind: type/* Type */.ZU.Literal('review'),
    version: type/* Type */.ZU.Literal(1),
    casesSha256: type/* Type */.ZU.String(),
    judge: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Object({ provider: type/* Type */.ZU.String(), model: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String()) })),
    candidate: Trial,
    gate: type/* Type */.ZU.Optional(type/* Type */.ZU.Unknown()),
});
const METRICS = [
    ['Precision', 'precision', 'minPrecision'],
    ['Recall', 'recall', 'minRecall'],
    ['F1', 'f1', 'minF1'],
];
const figure = (value) => value?.toFixed(1) ?? 'n/a';
function readEarlier(path, now) {
    const what = 'the earlier result';
    const { casesSha256, judge, candidate, gate } = (0,files/* readJson */.Vh)(path, Earlier, what);
    if (casesSha256 !== now.casesSha256) {
        throw (0,files/* invalid */.Gq)(what, 'it is of other cases. Use --compare to run its manifest on these');
    }
    if (judge?.provider !== now.judge?.provider || judge?.model !== now.judge?.model) {
        throw (0,files/* invalid */.Gq)(what, `it was judged by ${judge?.provider ?? 'word overlap'}. Use that judge`);
    }
    if (judge && gate)
        throw (0,files/* invalid */.Gq)(what, 'its judge labelled, and did not match. Run it without --baseline');
    if (candidate.cases.some(({ score }) => score === null)) {
        throw (0,files/* invalid */.Gq)(what, 'it is incomplete. Run it again with its --out to finish it');
    }
    return candidate;
}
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
        verdict: (0,output/* verdictOf */.Vj)(failures, gaps),
        failures,
        gaps,
        candidate: ours,
        reference: theirs,
        lost: reference ? foundOnlyBy(reference, candidate) : [],
        gained: reference ? foundOnlyBy(candidate, reference) : [],
    };
}
function shortfalls(ours, theirs, bar) {
    return METRICS.flatMap(([label, metric, least]) => {
        const [value, minimum = 0, other] = [ours[metric], bar[least], theirs?.[metric] ?? 0];
        const is = `${label} is ${figure(value)}`;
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

;// CONCATENATED MODULE: ./src/eval/review/gate.ts









/** Measures one case beside the baseline. The two reviews are made at once, and then judged. */
async function besideBaseline(item, reviewing, { judge, ...providers }, bench) {
    const incomplete = async (gap) => unscored(item, await reviewing, gap);
    async function measure(change) {
        const [reviewed, plain] = await Promise.all([
            reviewing,
            reviewPlainly(change, providers, bench),
        ]);
        if (plain.kind === 'missing')
            return incomplete(`the baseline ${plain.why}`);
        if (reviewed.gap !== null)
            return incomplete(reviewed.gap);
        const { findings, rules, cost } = reviewed.record;
        const ours = findings
            .filter((finding) => (0,standing/* stands */.Ed)(finding) && finding.placement !== 'withheld')
            .map((finding) => ({
            ...commentOf(finding),
            ...{ severity: finding.severity, blocking: (0,standing/* blocks */.Bv)(finding, rules.failOn) },
            foundBy: finding.foundBy,
        }));
        const theirs = plain.value.findings.map(({ severity, ...finding }) => ({
            ...commentOf({ ...finding, side: 'head' }),
            ...{ severity, blocking: severity === 'red' },
        }));
        const labels = judge &&
            (await labelComments([...ours, ...theirs], { ...item, ...change }, judge, bench.store));
        if (labels?.kind === 'missing')
            return incomplete(`the judge ${labels.why}`);
        const judged = (all) => all.map((comment) => ({ ...comment, judged: labels?.value(comment) ?? null }));
        const gate = {
            ...{ name: item.name, kind: item.kind, known: judged(item.expected) },
            manifest: { ...reviewed.input, costUsd: cost.usd, comments: judged(ours) },
            baseline: { ...plain.value.input, costUsd: plain.value.costUsd, comments: judged(theirs) },
        };
        return {
            ...(await scored(item, reviewed, labels ? byLabels(labels.value) : byMergeRule)),
            gate,
        };
    }
    // Opening the change takes a while, and a failure of the review meanwhile is met below.
    reviewing.catch(() => undefined);
    try {
        return await withChange(item, providers.manifest.settings.ignore, bench.io.env, measure);
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        return incomplete(error.message);
    }
}
const byLabels = (labelOf) => (known, findings) => {
    const value = known.flatMap((expected, index) => findings
        .filter((finding) => labelOf(commentOf(finding))?.shows.includes(knownId(index)))
        .map((finding) => ({ expected, finding })));
    return Promise.resolve({ kind: 'given', value });
};
const isBlocker = ({ judged }) => judged?.label === 'blocker';
const isMinor = ({ judged }) => judged?.label === 'minor' || judged?.label === 'noise';
const isBlocking = ({ blocking }) => blocking;
/** `count` of `of`. */
const share = (all, counts) => ({
    count: all.filter(counts).length,
    of: all.length,
});
function figuresOf(cases, side, judged) {
    const reviews = cases.map((item) => item[side]);
    const comments = reviews.flatMap((review) => review.comments);
    const isBlocked = (review) => review.comments.some(isBlocking);
    const hasBlocker = ({ known, manifest, baseline }) => [...known, ...manifest.comments, ...baseline.comments].some(isBlocker);
    const shown = cases.flatMap((item) => item.known.map((_, index) => item[side].comments.some(({ judged }) => judged?.shows.includes(knownId(index)))));
    const ifJudged = (figure) => (judged ? figure : null);
    return {
        defectsShown: ifJudged(share(shown, Boolean)),
        realBlockers: ifJudged(share(comments.filter(isBlocking), isBlocker)),
        passedWithBlocker: ifJudged(share(cases.filter(hasBlocker), (item) => !isBlocked(item[side]))),
        blocked: share(reviews, isBlocked),
        blockedRightly: ifJudged(share(reviews.filter(isBlocked), (review) => review.comments.filter(isBlocking).some(isBlocker))),
        minorOrNoise: ifJudged(share(comments.filter(({ severity }) => severity !== 'nit'), isMinor)),
        questions: sum(reviews, ({ questions }) => questions),
        bytes: sum(reviews, ({ bytes }) => bytes),
        costUsd: (0,output/* totalCost */.cv)(reviews.map(({ costUsd }) => costUsd)),
    };
}
/** The figures for each kind of case, and in all. A few large changes would swamp the total. */
function gateOf(cases, judged) {
    const group = (title, members) => ({
        ...{ title, cases: members.length },
        manifest: figuresOf(members, 'manifest', judged),
        baseline: figuresOf(members, 'baseline', judged),
    });
    const kinds = [...new Set(cases.map(({ kind }) => kind))];
    const groups = kinds.map((kind) => group(kind, cases.filter((item) => item.kind === kind)));
    const pooled = kinds.filter((kind) => kind !== 'large');
    if (pooled.length > 1) {
        groups.push(group(pooled.join(' + '), cases.filter(({ kind }) => pooled.includes(kind))));
    }
    return { groups, cases };
}
const SHARES = [
    ['defectsShown', 'Known defects shown'],
    ['realBlockers', 'Blocking findings that are real blockers'],
    ['passedWithBlocker', 'Changes with a real blocker that passed'],
    ['blocked', 'Changes blocked'],
    ['blockedRightly', 'Of those, for a real blocker'],
    ['minorOrNoise', 'Minor or noise among red and amber'],
];
const renderGate = ({ groups }) => groups.flatMap(({ title, cases, manifest, baseline }) => {
    const sides = [manifest, baseline];
    return (0,output/* table */.tp)([
        [`${title} (${cases})`, 'Manifest', 'Plain prompt'],
        ...SHARES.map(([key, label]) => [
            label,
            ...sides.map(({ [key]: it }) => (it ? `${it.count} of ${it.of}` : 'needs --judge')),
        ]),
        ['Questions', ...sides.map(({ questions }) => questions)],
        ['Bytes of first requests', ...sides.map(({ bytes }) => bytes)],
        ['Cost', ...sides.map(({ costUsd }) => (0,output/* dollars */.E9)(costUsd))],
    ]);
});

;// CONCATENATED MODULE: ./src/eval/review/command.ts













async function evalReview(file, options, io) {
    const { against, compare: rivalFile, panel = null } = options;
    if (options.tolerance !== undefined && (against ?? rivalFile) === undefined) {
        throw new errors/* CouldNotRun */.o('--tolerance needs a reference. Add --compare or --against.');
    }
    const { cases, sha256: casesSha256 } = readCases((0,external_node_path_.resolve)(io.cwd, file));
    const located = withClones(cases, options, io.cwd);
    return (0,ask/* withProviders */.R)(options.manifest, io, async (providers) => {
        const { manifest, masker, asker } = providers;
        const ours = { file: options.manifest, manifest };
        const rival = rivalFile === undefined
            ? null
            : { file: rivalFile, manifest: await (0,run_manifest/* manifestOnDisk */.kF)(io.cwd, rivalFile, null) };
        for (const entrant of [ours, rival]) {
            if (entrant && panel !== null)
                (0,choose/* assertPanel */.ji)(entrant.manifest, panel);
        }
        const judge = options.judge === undefined ? null : asker(options.judge);
        const basis = { casesSha256, judge: judge?.who ?? null };
        const earlier = against === undefined ? null : readEarlier((0,external_node_path_.resolve)(io.cwd, against), basis);
        const store = (0,files/* openStore */.Ch)(io.cwd, options.out);
        const matcher = judge ? byJudge(judge, store) : byMergeRule;
        const bench = { cases: located, panel, jobs: options.jobs, store, io };
        const alone = async (item, reviewing) => scored(item, await reviewing, matcher);
        const gated = new Map();
        const beside = async (item, reviewing) => {
            const { gate, ...result } = await besideBaseline(item, reviewing, { ...providers, judge }, bench);
            if (gate)
                gated.set(item, gate);
            return result;
        };
        const candidate = await runTrial(ours, bench, options.baseline ? beside : alone);
        const reference = rival ? await runTrial(rival, bench, alone) : earlier;
        const result = {
            ...{ kind: 'review', version: 1, ...basis },
            judgeCostUsd: judge ? judge.costUsd() : 0,
            ...compare(candidate, reference, options),
            gate: options.baseline
                ? gateOf(located.flatMap((item) => gated.get(item) ?? []), judge !== null)
                : null,
        };
        return (0,output/* deliver */.cK)(masker.maskAll(result), renderReview, { ...options, store, io });
    });
}
function renderReview(result) {
    const { candidate, reference, judge } = result;
    const trials = reference ? [candidate, reference] : [candidate];
    const row = (label, of) => [
        label,
        ...trials.map(({ totals }) => of(totals)),
    ];
    const matchedBy = judge
        ? `${judge.provider}, which cost ${(0,output/* dollars */.E9)(result.judgeCostUsd)} in this run`
        : 'word overlap';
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
            ...METRICS.map(([label, metric]) => row(label, (totals) => figure(totals[metric]))),
            row('Cost', ({ costUsd }) => (0,output/* dollars */.E9)(costUsd)),
        ]),
        ...trials.flatMap(({ manifest, totals }) => reviewerTable(manifest, totals)),
        ...(result.gate ? renderGate(result.gate) : []),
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
const shorten = (text) => (0,util_text/* clip */.$Q)(text, 160);


/***/ })

};
