export const id = 5628;
export const ids = [5628];
export const modules = {

/***/ 95628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtest: () => (/* binding */ backtest)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/change/checkout.ts
var checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/change/local.ts + 1 modules
var local = __webpack_require__(9376);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(93781);
;// CONCATENATED MODULE: ./src/change/merged.ts




/** GitHub puts a pull request's title below a merge's subject, and its number after a squash's. */
function titleOf(message) {
    const [subject = '', next] = message.split(/\s*\n\s*/).filter(Boolean);
    const merge = /^Merge pull request #(\d{1,9}) from (?:[^/]*\/)?(.+)/.exec(subject);
    if (merge)
        return { title: next ?? merge[2] ?? '', pullRequest: Number(merge[1]) };
    const squash = / \(#(\d{1,9})\)$/.exec(subject);
    return { title: subject.slice(0, squash?.index), pullRequest: squash && Number(squash[1]) };
}
/** The last changes of a branch, newest first. With no name it is the default branch, or HEAD. */
async function openBranch(name, last, { cwd, env, workFolder }) {
    const clone = await (0,checkout/* openClone */.ok)(cwd, env);
    const tip = name === null
        ? ((await (0,local/* findDefaultBranch */.Te)(clone)) ?? (clone.head && { name: 'HEAD', commit: clone.head }))
        : await (0,local/* resolve */.hd)(clone, name, '--branch');
    if (!tip)
        throw new errors/* CouldNotRun */.o('There is no history to review: this repository has no commits.');
    const store = await change_store/* Store */.il.create(workFolder, env, clone.format);
    await store.borrow(clone);
    const options = ['--first-parent', '-z', `--max-count=${last}`, '--format=%H %P%n%cs%n%an%n%B'];
    const listed = await store.git.output(['log', ...options, tip.commit, '--']);
    const commits = listed
        .toString()
        .split('\0')
        .slice(0, -1)
        .map((entry) => {
        const [ids = '', date = '', author = '', ...rest] = entry.split('\n');
        const [commit = '', parent = ''] = ids.split(' ');
        const message = rest.join('\n');
        return { commit, parent, date, author, message, ...titleOf(message) };
    });
    const changes = commits.filter(({ parent }) => parent !== '');
    const byParent = new Map(changes.map((change) => [change.parent, change]));
    return {
        ...tip,
        changes,
        root: clone.root,
        gitFolder: () => clone.git.run('rev-parse', '--absolute-git-dir'),
        /** A shallow clone ends before `last` changes. */
        isCut: (await store.cuts()).has(commits.find(({ parent }) => parent === '')?.commit ?? ''),
        /** The later changes that first rewrote or removed some of these lines, oldest first. */
        async rewritersOf({ commit }, { path, startLine, endLine }) {
            if (commit === tip.commit)
                return [];
            // In reverse, blame names the last commit that still had each line.
            const blame = ['blame', '--reverse', '--first-parent', '--incremental', '-w'];
            const range = [`-L${startLine},${endLine}`, `${commit}..${tip.commit}`, '--', path];
            const output = (await store.git.output([...blame, ...range])).toString();
            const lastSeen = output.match(/^[0-9a-f]{40,64}(?= )/gm) ?? [];
            const next = new Set(lastSeen.map((id) => byParent.get(id)));
            return changes.filter((change) => next.has(change)).reverse();
        },
    };
}

// EXTERNAL MODULE: ./src/cli/io.ts
var cli_io = __webpack_require__(71604);
// EXTERNAL MODULE: ./src/eval/files.ts
var files = __webpack_require__(55573);
// EXTERNAL MODULE: ./src/eval/output.ts
var output = __webpack_require__(70145);
// EXTERNAL MODULE: ./src/manifest/choose.ts
var choose = __webpack_require__(93404);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/run/local.ts + 1 modules
var run_local = __webpack_require__(27556);
// EXTERNAL MODULE: ./src/run/records.ts
var records = __webpack_require__(5247);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
// EXTERNAL MODULE: ./src/system/work-folder.ts
var work_folder = __webpack_require__(2905);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
// EXTERNAL MODULE: ./src/domain/version.ts
var version = __webpack_require__(43356);
// EXTERNAL MODULE: ./src/panel/validator.ts + 1 modules
var validator = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/run/explain.ts
var explain = __webpack_require__(49266);
// EXTERNAL MODULE: ./src/run/open.ts + 1 modules
var run_open = __webpack_require__(16545);
// EXTERNAL MODULE: ./src/run/plan.ts + 1 modules
var run_plan = __webpack_require__(63579);
// EXTERNAL MODULE: ./src/run/run.ts
var run_run = __webpack_require__(19240);
// EXTERNAL MODULE: ./src/util/hash.ts
var hash = __webpack_require__(95138);
// EXTERNAL MODULE: ./src/util/schema.ts
var schema = __webpack_require__(94573);
;// CONCATENATED MODULE: ./src/backtest/replay.ts

















/** The change as it was on the day: the run's range ends at its commit. */
function withChange({ parent, commit }, { today, cwd }, use) {
    const { env, manifest, readTrusted } = today;
    const options = { ...today, masker: (0,mask.maskerFor)(env), reports: null, withoutLinters: true };
    return (0,run_open/* withWorkspace */.A2)(options, async (lent) => {
        const { workFolder } = lent;
        const range = await (0,local/* openLocal */.qE)({ cwd, base: parent, head: commit, env, workFolder });
        const run = await (0,run_open/* openRun */.Iy)(lent, { ...range, baseRef: null }, manifest);
        return use({ ...run, readTrusted });
    });
}
const prepare = (change, setting) => withChange(change, setting, async (run) => {
    const plan = await (0,run_plan/* planOf */.X)(run);
    const key = (0,hash/* digest */.b)(...[version/* VERSION */.x, plan.panel.name], ...[run.manifest.provenance.sha256, run.manifest.provenance.extends?.sha256 ?? ''], ...[(await (0,validator/* judgeOf */.Pb)(run, plan)).key, ...plan.seats.map((seat) => seat.key)]);
    const folder = `reviews/${change.commit.slice(0, 12)}-${key.slice(0, 8)}`;
    const read = await (0,records/* readRecord */.aE)((0,external_node_path_.join)(setting.out, folder, records/* RECORD_FILE */.lt));
    if (read.ok && (0,records/* gapIn */.mW)(read.value) === null) {
        return { folder, saved: read.value, requests: 0, costUsd: 0, lacksKey: false };
    }
    const { seats, costUsd } = await (0,explain/* explain */.W)(run, plan);
    return {
        ...{ folder, saved: null, costUsd },
        requests: seats.reduce((sum, { requests }) => sum + requests, 0),
        lacksKey: plan.seats.some(({ reviewer: it, excused }) => excused === null &&
            it.required &&
            it.kind === 'provider' &&
            [it.provider, it.fallback ?? it.provider].every(({ type }) => type === 'none')),
    };
});
/** Reviews a change unless that has been done, and saves its record and reports. */
async function replay(change, { folder, saved }, setting) {
    const place = await (0,records/* makeOutFolder */.ZO)((0,external_node_path_.join)(setting.out, folder));
    const answers = (0,external_node_path_.join)(place, 'answers');
    const made = saved ??
        (await withChange(change, setting, (run) => (0,run_run/* review */.N)({ ...run, outside: keepingAnswers(run, answers) })));
    const record = { ...made, provenance: { ...made.provenance, ...setting.remote } };
    await (0,records/* save */.UN)(place, record);
    if ((0,records/* gapIn */.mW)(record) === null)
        await (0,promises_.rm)(answers, { recursive: true, force: true });
    return record;
}
const checkKept = (0,schema/* checker */.w1)(type/* Type */.ZU.Object({
    reply: type/* Type */.ZU.Object({ kind: type/* Type */.ZU.Literal('answered'), answer: type/* Type */.ZU.Unknown() }),
    usages: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ tokens: (0,schema/* Nullable */.UX)(seat/* Tokens */.DQ), usd: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Number()) })),
}));
/**
 * Writes each answer down as it comes, and gives it again for the same question. So a review that
 * was interrupted, or had a silent seat, goes on from there, and still shows its whole cost.
 */
function keepingAnswers({ outside, masker, secrets }, folder) {
    const store = (0,files/* openStore */.Ch)(folder, '.');
    return {
        ...outside,
        createProvider(spec, context) {
            const provider = outside.createProvider(spec, context);
            return {
                async ask(question) {
                    const { task, seat, rules, brief, diff, instruction, fields } = question;
                    const asked = JSON.stringify([spec.name, task, seat, fields]);
                    const name = `${(0,hash/* digest */.b)(asked, rules, brief, diff, instruction)}.json`;
                    const kept = store.read(name, checkKept);
                    if (kept) {
                        for (const usage of kept.usages)
                            question.onUsage(usage);
                        return kept.reply;
                    }
                    const usages = [];
                    const onUsage = (usage) => (usages.push(usage), question.onUsage(usage));
                    const reply = await provider.ask({ ...question, onUsage });
                    if (reply.kind !== 'answered')
                        return reply;
                    try {
                        store.write(name, masker.maskAll({ reply: await secrets.json(reply), usages }));
                    }
                    catch (error) {
                        // A full disk must not cost the answer itself.
                        if (!(error instanceof errors/* CouldNotRun */.o))
                            throw error;
                    }
                    return reply;
                },
            };
        },
    };
}

// EXTERNAL MODULE: ./src/domain/finding.ts
var finding = __webpack_require__(35457);
// EXTERNAL MODULE: ./src/report/groups.ts
var groups = __webpack_require__(56900);
// EXTERNAL MODULE: ./src/report/html/charts.ts
var charts = __webpack_require__(26641);
// EXTERNAL MODULE: ./src/report/html/code.ts
var code = __webpack_require__(21357);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/findings/standing.ts
var standing = __webpack_require__(51228);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
;// CONCATENATED MODULE: ./src/backtest/result.ts







/** What a later change did to a finding's lines, going by its message. Strongest first. */
const FATES = ['reverted', 'fixed', 'changed'];
const REVERT = /^revert\b/i;
const FIX = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regression|repair(?:s|ed)?)\b/i;
const fateOf = (title) => REVERT.test(title) ? 'reverted' : FIX.test(title) ? 'fixed' : 'changed';
/** The words of `git revert`, and the body and the branch that GitHub's button makes. */
const UNDOES = /^(?:This reverts commit ([0-9a-f]{7,64})|(?:Reverts \S*#|Merge pull request #\d+ from [^/\s]+\/revert-(?=\d+-))(\d+))/gm;
const reverts = ({ message }, change) => [...message.matchAll(UNDOES)].some(([, commit, number]) => commit ? change.commit.startsWith(commit) : Number(number) === change.pullRequest);
function named({ commit, title, pullRequest, date }, { remote, today }) {
    const page = pullRequest === null ? `commit/${commit}` : `pull/${pullRequest}`;
    const url = remote && (0,links/* safeUrl */.Pl)(`${remote.serverUrl ?? ''}/${(0,links/* encodePath */.O0)(remote.repository ?? '')}/${page}`);
    return { commit, title: (0,util_text/* clip */.$Q)(today.masker.mask(title), 200), pullRequest, date, url };
}
async function changeOf(merged, outcome, branch, setting) {
    const about = { ...named(merged, setting), base: merged.parent, author: merged.author };
    if ('problem' in outcome) {
        const none = { verdict: null, panel: null, costUsd: 0, durationMs: 0, report: null };
        return { ...about, ...none, gap: outcome.problem, findings: [] };
    }
    const { record, folder } = outcome;
    const findings = [];
    for (const finding of record.findings.filter(standing/* stands */.Ed).sort(standing/* byRank */.O5)) {
        findings.push({
            ...finding,
            blocks: (0,standing/* blocks */.Bv)(finding, record.rules.failOn),
            url: (0,links/* permalink */.eL)(finding, record),
            later: await laterOf(finding, merged, branch, setting),
        });
    }
    const { panel, durationMs } = record.provenance;
    return {
        ...{ ...about, verdict: record.verdict, gap: (0,records/* gapIn */.mW)(record), panel },
        ...{ costUsd: record.cost.usd, durationMs, report: `${folder}/report.html`, findings },
    };
}
async function laterOf({ path, side, startLine, endLine, tracking }, merged, branch, setting) {
    const revert = branch.changes.findLast((later) => reverts(later, merged));
    if (revert)
        return { ...named(revert, setting), kind: 'reverted' };
    if (side === 'base' || startLine === null || tracking.quote === 'not-found')
        return null;
    const rewriters = await branch
        .rewritersOf(merged, { path, startLine, endLine: endLine ?? startLine })
        .catch((error) => {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        const note = 'Git could not follow some findings into later commits. A partial clone lacks the files for that.';
        if (!setting.today.notes.includes(note))
            setting.today.notes.push(note);
        return [];
    });
    const fates = rewriters.map((later) => ({ ...named(later, setting), kind: fateOf(later.title) }));
    return fates.sort((a, b) => FATES.indexOf(a.kind) - FATES.indexOf(b.kind))[0] ?? null;
}
const wasFixed = ({ later }) => later !== null && later.kind !== 'changed';
function totalsOf(changes) {
    const findings = changes.flatMap((change) => change.findings);
    const having = (verdict) => changes.filter((it) => it.verdict === verdict).length;
    const reviewed = changes.filter(({ verdict }) => verdict !== null);
    const times = reviewed.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
    const costUsd = (0,output/* totalCost */.cv)(changes.map((change) => change.costUsd));
    const [blocked, passed] = [having('fail'), having('pass')];
    return {
        ...{ changes: changes.length, blocked, passed },
        withoutVerdict: changes.length - blocked - passed,
        findings: findings.length,
        blocking: findings.filter((finding) => finding.blocks).length,
        laterFixed: findings.filter(wasFixed).length,
        costUsd,
        costPerChangeUsd: costUsd === null ? null : costUsd / Math.max(1, reviewed.length),
        medianMs: times[Math.floor(times.length / 2)] ?? 0,
    };
}
/** Each change with a finding that was later fixed, as a case for `eval review`. */
const casesOf = ({ repository, changes }) => changes
    .filter(({ findings }) => findings.some(wasFixed))
    .map(({ pullRequest, base, commit, findings }) => ({
    ...{ repo: repository, ...(pullRequest !== null && { pr: pullRequest }) },
    ...{ kind: 'later-fixed', base, head: commit },
    expected: findings
        .filter(wasFixed)
        .map(({ path, side, startLine, endLine, title, body }) => ({
        ...{ path, side, startLine, endLine, text: `${title}\n\n${body}`.trim() },
    })),
}));
const HINT = 'A hint, not proof: the later commit may have had another reason.';
function headlineOf({ changes, blocked, withoutVerdict }) {
    if (withoutVerdict === changes)
        return 'No change got a verdict';
    const of = (0,words/* countOf */.pq)(changes - withoutVerdict, 'change');
    return `Rollcall would have blocked ${blocked || 'none'} of ${of}${withoutVerdict > 0 ? `; ${withoutVerdict} more got no verdict` : ''}`;
}

;// CONCATENATED MODULE: ./src/backtest/report.ts











/** Of one change's findings. Its own report has them all. */
const MOST_FINDINGS = 5;
const STATES = {
    fail: { word: 'Blocked', tone: 'bad', style: 'red' },
    pass: { word: 'Passed', tone: 'good', style: 'green' },
    incomplete: { word: 'No verdict', tone: 'doubt', style: 'yellow' },
};
const stateOf = ({ verdict }) => STATES[verdict ?? 'incomplete'];
const LATER_WORDS = {
    reverted: 'Later reverted by',
    fixed: 'Later fixed by',
    changed: 'Lines later changed by',
};
const nameOf = ({ pullRequest, commit }) => pullRequest === null ? (0,words/* shortSha */.Fu)(commit) : `#${pullRequest}`;
const labelOf = (change) => `${nameOf(change)} ${change.title}`;
const spanOf = ({ branch, changes, manifest }) => `The last ${(0,words/* countOf */.pq)(changes.length, 'change')} on ${branch}, ${changes.at(-1)?.date ?? ''} to ${changes[0]?.date ?? ''}. Manifest: ${manifest}.`;
/** "$0.00" would read as free, though a command may have spent money out of our sight. */
function costOf({ costUsd, costPerChangeUsd }) {
    if (costUsd === 0)
        return { value: 'unmetered', about: 'no priced model asked' };
    const about = costUsd === null ? 'a provider has no price' : `${(0,words/* costText */.rs)(costPerChangeUsd)} a change`;
    return { value: (0,words/* costText */.rs)(costUsd), about };
}
const fixedIn = ({ findings }) => findings.filter(wasFixed).length;
/** The parts of both reports. Blockers that were later fixed come first. */
function partsOf({ changes }) {
    const having = (among, shown) => among
        .map((change) => ({ change, findings: change.findings.filter(shown) }))
        .filter(({ findings }) => findings.length > 0)
        .map((it) => ({
        ...it,
        findings: it.findings.sort((a, b) => Number(wasFixed(b)) - Number(wasFixed(a))),
    }))
        .sort((a, b) => Number(b.findings.some(wasFixed)) - Number(a.findings.some(wasFixed)));
    return {
        blocked: having(changes, ({ blocks }) => blocks),
        warned: having(changes, (finding) => !finding.blocks && wasFixed(finding)),
        gaps: changes.filter(({ gap }) => gap !== null),
    };
}
const TITLES = {
    blocked: 'Would have been blocked',
    warned: 'Did not block, and later fixed',
    gaps: 'Not fully reviewed',
};
function renderText(result, io) {
    const paint = (0,terminal/* painter */.C2)(io.colour);
    const say = (text, indent = 0, style) => (0,terminal/* wrap */.LV)((0,output/* line */.n8)(text).trimEnd(), Math.max(20, io.width - indent)).map((piece) => ' '.repeat(indent) + (style ? paint(style, piece) : piece));
    const titled = (title, lines) => lines.length === 0 ? [] : ['', ...say(title, 0, 'bold'), ...lines];
    const listed = (part) => part.flatMap(({ change, findings }) => [
        ...say(labelOf(change), 2, stateOf(change).style),
        ...findings
            .slice(0, MOST_FINDINGS)
            .flatMap(({ later, ...finding }) => [
            ...say(`${finding.severity} ${(0,words/* placeText */.Z9)(finding)} ${(0,util_text/* clip */.$Q)(finding.title, 300)}`, 4),
            ...(later ? say(`${LATER_WORDS[later.kind]} ${labelOf(later)}`, 6, 'cyan') : []),
        ]),
        ...(findings.length > MOST_FINDINGS
            ? say(`and ${findings.length - MOST_FINDINGS} more`, 4, 'dim')
            : []),
    ]);
    const { totals, notes } = result;
    const cost = costOf(totals);
    const { blocked, warned, gaps } = partsOf(result);
    const lines = [
        ...titled(TITLES.blocked, listed(blocked)),
        ...titled(TITLES.warned, listed(warned)),
        ...titled(TITLES.gaps, gaps.flatMap((it) => [...say(labelOf(it), 2, 'yellow'), ...say((0,util_text/* clip */.$Q)(it.gap ?? '', 400), 4)])),
        ...titled('Notes', notes.flatMap((note) => say(note, 2))),
        // Last, where a terminal leaves the reader.
        ...titled(`${headlineOf(totals)}.`, [
            ...say(spanOf(result), 0, 'dim'),
            ...say(`${(0,words/* countOf */.pq)(totals.findings, 'finding')}, ${totals.blocking} blocking, ${totals.laterFixed} on lines that a later commit fixed or reverted.${totals.laterFixed > 0 ? ` ${HINT}` : ''}`),
            ...say(`Cost ${cost.value}: ${cost.about}. A review took ${(0,words/* durationText */.S5)(totals.medianMs)} (median).`),
        ]),
    ];
    return `${lines.join('\n')}\n`;
}
const linked = (change) => (0,markup.h) `${(0,markup/* link */.nf)(change.url, nameOf(change))} ${(0,markup/* words */.aL)(change.title)}`;
const reportLink = ({ report }, text) => report === null ? text : (0,markup.h) `<a href="${report}">${text}</a>`;
function findingItem(finding) {
    const { severity, title, body, url, later } = finding;
    return (0,markup.h) `<li class="${severity}"><details><summary><span class="severity">${severity}</span> <b>${(0,markup/* words */.aL)((0,util_text/* clip */.$Q)(title, 300))}</b></summary>
<div class="details"><div class="prose">${(0,markup/* prose */.CS)((0,util_text/* clip */.$Q)(body, 3000))}</div>${(0,code/* hunk */.N)(finding)}</div></details>
<p><span class="path">${(0,markup/* link */.nf)(url, (0,util_text/* clip */.$Q)((0,words/* placeText */.Z9)(finding), 300))}</span></p>${later &&
        (0,markup.h) `<p class="later ${wasFixed(finding) ? 'accent' : 'plain'}"><b>${LATER_WORDS[later.kind]}</b> ${linked(later)} <small>${later.date}</small></p>`}</li>`;
}
const cards = (part) => part.map(({ change, findings }) => {
    const rest = findings.length - MOST_FINDINGS;
    return (0,markup.h) `<article class="card change"><header><h3>${linked(change)}</h3><small>${change.date} · ${reportLink(change, rest > 0 ? `${rest} more in the full review` : 'full review')}</small></header>
<ul>${findings.slice(0, MOST_FINDINGS).map(findingItem)}</ul></article>`;
});
const SEVERITY_SERIES = [
    { name: 'Red', colour: 'bad' },
    { name: 'Amber', colour: 'doubt' },
    { name: 'Nit', colour: 'plain' },
];
const bySeverity = (findings) => finding/* SEVERITIES */.oC.map((severity) => findings.filter((it) => it.severity === severity).length);
/** A square for each change, oldest first, which leads to its row. */
function strip(changes) {
    const squares = changes.toReversed().map((change) => {
        const { word, tone } = stateOf(change);
        const fixed = fixedIn(change) > 0;
        const label = `${word}${fixed ? ', later fixed' : ''}: ${labelOf(change)}`;
        return (0,markup.h) `<a href="#c-${change.commit}" tabindex="-1" title="${label}" class="${tone}${fixed && ' fixed'}">${(0,markup/* mark */.Gy)(tone)}</a>`;
    });
    const keys = Object.values(STATES).map(({ word, tone }) => (0,markup.h) `<span>${(0,markup/* mark */.Gy)(tone)}${word}</span>`);
    // The table of every change says the same to a keyboard and a screen reader.
    return (0,markup.h) `<div class="panel chart" aria-hidden="true"><div class="strip">${squares}</div><p class="legend">${keys}<span><i class="accent"></i>A finding was later fixed</span></p></div>`;
}
function everyChange(changes) {
    const rows = changes.map((change) => {
        const { word, tone } = stateOf(change);
        const fixed = fixedIn(change);
        return (0,markup.h) `<tr id="c-${change.commit}"><td><span>${(0,markup/* mark */.Gy)(tone)}${reportLink(change, word)}</span></td><th scope="row">${linked(change)}${change.gap !== null && (0,markup.h) `<small>${(0,markup/* words */.aL)((0,util_text/* clip */.$Q)(change.gap, 400))}</small>`}</th><td>${(0,words/* severityCounts */.ur)(change.findings)}${fixed > 0 && (0,markup.h) `<small>${fixed} later fixed</small>`}</td><td>${change.costUsd === 0 ? '–' : (0,words/* costText */.rs)(change.costUsd)}</td></tr>`;
    });
    const heads = ['Verdict', 'Change', 'Findings', 'Cost'];
    return (0,markup.h) `<div class="panel"><table class="changes"><thead><tr>${heads.map((head) => (0,markup.h) `<th scope="col">${head}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
function report_charts({ changes, totals }) {
    const credits = changes
        .flatMap(({ findings }) => findings)
        .flatMap((it) => [...new Set(it.foundBy.map(seat/* reviewerOf */.L6))].map((name) => ({ name, it })));
    const reviewers = [...(0,groups/* groupBy */.$z)(credits, ({ name }) => name)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([label, own]) => {
        const findings = own.map(({ it }) => it);
        const text = `${(0,words/* severityCounts */.ur)(findings)} · ${findings.filter(wasFixed).length} later fixed`;
        return { label, values: bySeverity(findings), text };
    });
    const costs = changes.toReversed().map((change) => ({
        ...{ label: nameOf(change), values: [change.costUsd ?? 0], text: (0,words/* costText */.rs)(change.costUsd) },
    }));
    const dearest = costs.reduce((most, { values: [usd = 0] }) => Math.max(most, usd), 0);
    return [
        reviewers.length > 0 &&
            (0,charts/* section */.uW)('reviewers', 'Findings by reviewer', null, (0,charts/* barChart */.S9)(SEVERITY_SERIES, reviewers)),
        (totals.costUsd ?? 0) > 0 &&
            (0,charts/* section */.uW)('cost', 'Cost of each change', `Oldest first. The dearest cost ${(0,words/* costText */.rs)(dearest)}.`, (0,charts/* columnChart */.P$)([{ name: 'Cost', colour: 'accent' }], costs)),
    ];
}
function renderPage(result) {
    const { totals, changes, repository, notes } = result;
    const { blocked, warned } = partsOf(result);
    const hinted = (part) => part.some(({ findings }) => findings.some(wasFixed)) &&
        `“Later fixed” goes by the lines and the commit's title. ${HINT}`;
    return (0,charts/* chartPage */.Ks)(`Backtest · ${repository}`, (0,markup.h) `<span>Backtest of ${repository}</span><nav aria-label="Sections"><a href="#changes">Every change</a></nav>`, [
        (0,charts/* overview */.M0)(headlineOf(totals), spanOf(result), [
            {
                ...{ label: 'Blocked', value: (0,words/* numberText */.$4)(totals.blocked) },
                about: `${totals.passed} passed`,
                ...(totals.blocked > 0 && { tone: 'bad' }),
            },
            {
                ...{ label: 'Later fixed', value: (0,words/* numberText */.$4)(totals.laterFixed) },
                about: `of ${(0,words/* countOf */.pq)(totals.findings, 'finding')} (a hint)`,
            },
            { label: 'Cost', ...costOf(totals) },
            { label: 'Time to a verdict', value: (0,words/* durationText */.S5)(totals.medianMs), about: 'median' },
        ]),
        strip(changes),
        notes.map((note) => (0,markup/* notice */.lm)('doubt', (0,markup/* words */.aL)(note))),
        blocked.length > 0 && (0,charts/* section */.uW)('blocked', TITLES.blocked, hinted(blocked), cards(blocked)),
        warned.length > 0 && (0,charts/* section */.uW)('warned', TITLES.warned, hinted(warned), cards(warned)),
        report_charts(result),
        (0,charts/* section */.uW)('changes', 'Every change', 'Newest first', everyChange(changes)),
        (0,markup.h) `<footer class="provenance">Reviewers saw the code and history of each change's own day, and nothing later. Nothing was posted.</footer>`,
    ]);
}

;// CONCATENATED MODULE: ./src/backtest/command.ts



















const [DECLINED, NOT_ALL_REVIEWED] = [1, 2];
const PAGE = 'backtest.html';
function backtest(options, io) {
    const { cwd, env } = io;
    return (0,work_folder/* withWorkFolder */.K)(env, async (workFolder) => {
        const branch = await openBranch(options.branch ?? null, options.last, { cwd, env, workFolder });
        const shortfall = shortfallOf(branch, options.last);
        const request = {
            ...{ cwd, env, base: branch.commit, head: branch.commit, onProgress: () => undefined },
            ...{ panel: options.panel ?? null, manifestFile: options.manifest ?? null },
            extends: options.extends ?? null,
        };
        return (0,run_local/* withLocal */.eG)(request, async (today) => {
            // What the tip's own range has to say is not about any of the changes.
            today.notes.splice(0, today.range.notes.length, ...shortfall);
            // Before any refusal: that an edited manifest is not in use may be its cause.
            for (const note of today.notes)
                io.err((0,output/* line */.n8)(note));
            if (options.panel !== undefined)
                (0,choose/* assertPanel */.ji)(today.manifest, options.panel);
            await today.secrets.learn(branch.changes.map(({ title }) => title).join('\n'));
            const remote = (await (0,checkout/* findCheckout */.I8)(cwd, env))?.remote ?? null;
            const setting = { today, cwd, remote, out: await outFolder(options.out, branch, io) };
            const result = await reviewAll(branch, setting, options, io);
            return result ? deliver(result, setting.out, options, io) : DECLINED;
        });
    });
}
function shortfallOf({ name, changes, isCut }, last) {
    const held = (0,words/* countOf */.pq)(changes.length, 'change');
    const cut = `This clone is shallow, and holds ${held} of the ${last} asked for. Run \`git fetch --deepen=${last}\`, or \`git fetch --unshallow\`.`;
    if (changes.length > 0)
        return isCut ? [cut] : [];
    throw new errors/* CouldNotRun */.o(isCut ? cut : `There is no history to review: ${name} has only its first commit.`);
}
/** By default in git's own folder, where it outlasts an interruption and is nobody's work. */
async function outFolder(given, branch, { cwd }) {
    const folder = await (0,records/* makeOutFolder */.ZO)(given === undefined ? (0,external_node_path_.join)(await branch.gitFolder(), 'rollcall-backtest') : (0,external_node_path_.resolve)(cwd, given));
    if ((await (0,promises_.readdir)(folder)).length === 0)
        await (0,records/* writeWhole */.f8)(folder, '.gitignore', '*\n');
    return folder;
}
/** One change that cannot be reviewed must not cost the others. */
function asProblem(error) {
    if (error instanceof errors/* CouldNotRun */.o)
        return { problem: error.message };
    throw error;
}
/** Null if the person declines the cost. */
async function reviewAll(branch, setting, { jobs, yes }, io) {
    const { today, out, remote } = setting;
    const say = (text) => {
        io.err((0,output/* line */.n8)(text));
    };
    const count = branch.changes.length;
    const limit = (0,p_limit/* default */.A)(jobs);
    const each = (items, work) => Promise.all(items.map((item) => limit(work, item)));
    say(`Reading the last ${(0,words/* countOf */.pq)(count, 'change')} on ${branch.name}.`);
    const all = await each(branch.changes, async (merged) => ({
        merged,
        pending: await prepare(merged, setting).catch(asProblem),
    }));
    const ready = all.flatMap(({ pending }) => ('problem' in pending ? [] : pending));
    if (ready.some(({ lacksKey }) => lacksKey)) {
        const offline = today.manifest.panelNames.includes('offline');
        throw new errors/* CouldNotRun */.o(`No model key is set. Set ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or name a provider in the manifest.${offline ? ' To try it with no model, add --panel offline.' : ''}`);
    }
    estimateOf(ready).forEach(say);
    if (!yes && ready.some(({ requests }) => requests > 0) && !(await (0,cli_io/* confirm */.l)('Go on?', io))) {
        say('Nothing was spent. Answer y, or add --yes, to go on.');
        return null;
    }
    let done = 0;
    const scopes = new Set();
    const withdraw = (0,exit/* atExit */.s)(() => {
        say(`Stopped after ${done} of ${(0,words/* countOf */.pq)(count, 'change')}. Every answer so far is kept in ${out}: run the same command to go on.`);
    });
    const changes = await each(all, async ({ merged, pending }) => {
        const outcome = 'problem' in pending
            ? pending
            : await replay(merged, pending, setting).then((record) => ({ record, folder: pending.folder }), asProblem);
        if ('record' in outcome)
            scopes.add((0,headline/* headlineOf */.gD)(outcome.record).scope);
        const change = await changeOf(merged, outcome, branch, setting);
        const place = `${++done}/${count}`.padStart(2 * String(count).length + 1);
        say(`${place} ${stateOf(change).word.padEnd(10)} ${labelOf(change)}`);
        return change;
    });
    withdraw();
    const hasLinter = [...today.manifest.definition.reviewers.values()].some(({ sarif }) => sarif);
    return {
        version: 1,
        repository: remote?.repository ?? (0,external_node_path_.basename)(branch.root),
        branch: branch.name,
        manifest: (0,external_node_path_.basename)(today.manifest.provenance.source),
        totals: totalsOf(changes),
        notes: [
            ...today.notes,
            ...(scopes.size > 0 && !scopes.has(null) ? ['No model reviewed any of these changes.'] : []),
            ...(hasLinter ? ['Linters were left out: past changes have no reports.'] : []),
        ],
        changes,
    };
}
function estimateOf(all) {
    const saved = all.filter((pending) => pending.saved).length;
    const requests = all.reduce((sum, pending) => sum + pending.requests, 0);
    const usd = (0,output/* totalCost */.cv)(all.map(({ costUsd }) => costUsd));
    const cost = usd === null
        ? 'at an unknown cost, since a provider has no `price`'
        : usd === 0
            ? 'at no cost that Rollcall can see'
            : `about ${(0,words/* costText */.rs)(usd)}`;
    return [
        ...(saved > 0 ? [`${(0,words/* countOf */.pq)(saved, 'change was', 'changes were')} reviewed before.`] : []),
        requests === 0
            ? 'Estimate: no model is asked, so it costs nothing.'
            : `Estimate: ${(0,words/* countOf */.pq)(requests, 'question')} on ${(0,words/* countOf */.pq)(all.length - saved, 'change')}, ${cost}. Tool calls and the validator come on top.`,
    ];
}
async function deliver(result, out, options, io) {
    // Printed first: a disk that has filled up must not cost the result.
    io.out(options.format === 'json' ? (0,output/* safeJson */.oi)(result) : renderText(result, io));
    await (0,records/* writeWhole */.f8)(out, 'backtest.json', (0,files/* toJson */.aB)(result));
    await (0,records/* writeWhole */.f8)(out, PAGE, renderPage(result));
    io.err((0,output/* line */.n8)(`Saved ${(0,external_node_path_.join)(out, PAGE)}`));
    if (options.cases !== undefined) {
        const cases = casesOf(result);
        if (cases.length > 0)
            (0,files/* writeJson */.GF)((0,external_node_path_.resolve)(io.cwd, options.cases), cases);
        io.err((0,output/* line */.n8)(cases.length > 0
            ? `Saved ${(0,words/* countOf */.pq)(cases.length, 'case')} in ${options.cases}`
            : 'No cases were written: no finding was later fixed or reverted.'));
    }
    const lacking = result.changes.filter(({ gap }) => gap !== null);
    if (lacking.length === 0)
        return 0;
    io.err((0,output/* line */.n8)('Run the same command to ask again for what is missing; the rest is kept.'));
    // A pass has all the evidence that the manifest requires.
    return lacking.every(({ verdict }) => verdict === 'pass') ? 0 : NOT_ALL_REVIEWED;
}


/***/ }),

/***/ 55573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49997);





/** `what` names the file in errors: "the corpus". */
function readText(path, what) {
    try {
        return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot read ${what}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. Check the path.`, { cause });
    }
}
function parseJson(text, schema, what) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (cause) {
        throw invalid(what, `it is not JSON (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)})`);
    }
    const checked = (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .checker */ .w1)(schema)(json);
    if (!checked.ok)
        throw invalid(what, checked.problem);
    return checked.value;
}
const readJson = (path, schema, what) => parseJson(readText(path, what), schema, what);
const invalid = (what, problem) => new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot use ${what}: ${problem}. The command's --help describes the format.`);
const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
/** An interruption leaves the old file or the new one, never half of one. */
function writeJson(path, value) {
    const partial = `${path}.${process.pid}.partial`;
    writing(path, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(partial, toJson(value));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(partial, path);
    });
}
function writing(path, write) {
    try {
        write();
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot write ${path}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. Choose another place.`);
    }
}
/** The folder of `--out`, if any. Open it before anything is paid for, so a bad one costs nothing. */
function openStore(cwd, out) {
    if (out !== undefined)
        writing(out, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, out), { recursive: true }));
    return {
        /** Null when there is none, or it is damaged: it is then simply made again. */
        read(name, check) {
            if (out === undefined)
                return null;
            try {
                const checked = check(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, out, name), 'utf8')));
                return checked.ok ? checked.value : null;
            }
            catch {
                return null;
            }
        },
        write(name, value) {
            if (out !== undefined)
                writeJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, out, name), value);
        },
    };
}


/***/ }),

/***/ 70145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   cK: () => (/* binding */ deliver),
/* harmony export */   cv: () => (/* binding */ totalCost),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   oi: () => (/* binding */ safeJson),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55573);


/** `failures` fell short of the bar, and `gaps` could not be measured. */
const verdictOf = (failures, gaps) => failures.length > 0 ? 'fail' : gaps.length > 0 ? 'incomplete' : 'pass';
/** Prints and saves a result, and gives its exit code. */
function deliver(result, linesOf, { format, store, io }) {
    // Printed first: a disk that has filled up must not cost the result.
    io.out(format === 'json' ? safeJson(result) : linesOf(result).map(line).join(''));
    store.write('result.json', result);
    return { pass: 0, fail: 1, incomplete: 2 }[result.verdict];
}
/** One line of the terminal, whatever outside text is in it. */
const line = (text) => `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .logText */ .kc)(text.replace(/[\r\n\t]+/g, ' '))}\n`;
// JSON leaves C1 controls and bidirectional marks as they are, and a terminal obeys them.
const safeJson = (value) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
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

/***/ 26641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ chartPage),
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   P$: () => (/* binding */ columnChart),
/* harmony export */   S9: () => (/* binding */ barChart),
/* harmony export */   jq: () => (/* binding */ figureTable),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49997);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35601);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18268);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63159);




// Pages of figures. A chart is SVG placed by attributes, so it needs no script or inline style.
/** One file, with nothing to fetch. `top` follows the product's name in the header. */
const chartPage = (title, top, main) => (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .wholePage */ .PM)(title, { style: (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .pageStyle */ .x3)() + (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .pageAsset */ .aX)('report/html/charts.css') }, { top, main, after: null });
const section = (id, title, about, content) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<section id="${id}"><header><h2>${title}</h2><p>${about}</p></header>${content}</section>`;
/** What a reader takes in first: a sentence, and a row of large figures. */
const overview = (headline, about, tiles) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<section class="overview"><h1>${headline}</h1><p>${about}</p><dl class="tiles">${tiles.map((tile) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel ${tile.tone ?? 'ink'}"><dt>${tile.label}</dt><dd><b>${tile.value}</b>${tile.about ?? null}</dd></div>`)}</dl></section>`;
const totalOf = (values) => values.reduce((sum, value) => sum + value, 0);
/** Where each value of a bar starts and how long it is, in hundredths of the longest bar. */
function stacker(series, bars) {
    const longest = bars.reduce((most, { values }) => Math.max(most, totalOf(values)), 0);
    return ({ values }) => series.flatMap(({ colour }, index) => {
        const value = values[index] ?? 0;
        const before = totalOf(values.slice(0, index));
        return value > 0
            ? { colour, start: (100 * before) / longest, size: (100 * value) / longest }
            : [];
    });
}
const percent = (share) => `${share.toFixed(2)}%`;
const legend = (series) => series.length > 1 &&
    (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<p class="legend">${series.map(({ name, colour }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<span><i class="${colour}"></i>${name}</span>`)}</p>`;
/** A labelled row for each bar, with its figure beside it. */
function barChart(series, bars) {
    const stack = stacker(series, bars);
    const rows = bars.map((bar) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div><dt>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(bar.label, 80)}</dt><dd><svg aria-hidden="true">${stack(bar).map(({ colour, start, size }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<rect class="${colour}" x="${percent(start)}" width="${percent(size)}" height="100%"/>`)}</svg><span>${bar.text}</span></dd></div>`);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel chart"><dl class="bars">${rows}</dl>${legend(series)}</div>`;
}
/** Upright bars in order of time. The first and last labels are the axis. */
function columnChart(series, bars) {
    const stack = stacker(series, bars);
    const slot = 100 / bars.length;
    const columns = bars.map((bar, index) => {
        const place = (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `x="${percent(slot * (index + 0.1))}" width="${percent(slot * 0.8)}"`;
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<g role="img"><title>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(bar.label, 200)}: ${bar.text}</title><rect ${place} height="100%"/>${stack(bar).map(({ colour, start, size }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<rect class="${colour}" ${place} y="${percent(100 - start - size)}" height="${percent(size)}"/>`)}</g>`;
    });
    const ends = [bars[0], bars.length > 1 ? bars.at(-1) : undefined];
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel chart"><svg class="columns">${columns}</svg><p class="axis" aria-hidden="true">${ends.map((bar) => (bar ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<span>${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(bar.label, 40)}</span>` : null))}</p>${legend(series)}</div>`;
}
/** The first cell of each row names it. On a phone the table scrolls, by keyboard too. */
const figureTable = (label, heads, rows) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<div class="panel sideways" tabindex="0" role="group" aria-label="${label}"><table class="figures">
<thead><tr>${heads.map((head) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows.map(([name = null, ...cells]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<tr><th scope="row">${name}</th>${cells.map((cell) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__.h) `<td>${cell}</td>`)}</tr>`)}</tbody></table></div>`;


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   bF: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74292);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58692);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51228);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14031);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56900);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14512);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72691);










/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
const painter = (colour) => (style, text) => colour && text !== '' ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
/** One line in pieces of at most `width` columns: between words, or anywhere if it is `code`. */
const wrap = (line, width, code = false) => (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(line) <= width
    ? [line]
    : (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(line, width, { hard: true, wordWrap: !code, trim: !code }).split('\n');
const VERDICT_STYLES = {
    pass: 'green',
    fail: 'red',
    incomplete: 'yellow',
};
const SEVERITY_STYLES = { red: 'red', amber: 'yellow', nit: 'cyan' };
const MARK_STYLES = { '+': 'green', '-': 'red', ' ': 'dim' };
const MOST_FILES = 30;
const NARROWEST = 20;
/** Outside text as lines that fit. All of it comes through here. */
function lines({ paint, width }, text, layout = {}) {
    const { indent = 0, lead, style, code } = layout;
    const margin = ' '.repeat(indent);
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__.terminalText)(text)
        .replaceAll('\t', '    ')
        .split('\n')
        .flatMap((line) => wrap(line, Math.max(width - indent, 2), code))
        .map((line, at) => (at === 0 ? (lead ?? margin) : margin) + (style ? paint(style, line) : line))
        .map((line) => line.trimEnd());
}
/** A name or a title cannot start a line of its own, which could pass for one of ours. */
const flat = (text) => text.replaceAll('\n', '\\n');
const bullet = (screen, text) => lines(screen, flat(text), { indent: 4, lead: '  - ' });
function section(screen, title, count, body) {
    if (count === 0)
        return [];
    return [...lines(screen, `${title} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .numberText */ .$4)(count)})`, { style: 'bold' }), ...body];
}
function fileList(screen, title, files) {
    const shown = files.slice(0, MOST_FILES);
    if (files.length > shown.length) {
        shown.push(`and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .numberText */ .$4)(files.length - shown.length)} more in the record`);
    }
    return section(screen, title, files.length, shown.flatMap((file) => bullet(screen, file)));
}
function rollCallLines(screen, record) {
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .rollCall */ .ut)(record).map((row) => ({
        ...row,
        name: (0,_escape_js__WEBPACK_IMPORTED_MODULE_9__.terminalText)(flat(row.reviewer)) + (row.optional ? ' (optional)' : ''),
    }));
    const widest = rows.reduce((most, { name }) => Math.max(most, (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(name)), 0);
    return rows.flatMap(({ name, answered, seats, findings }) => {
        const [style, sign] = answered === seats ? ['green', '✓'] : ['yellow', '?'];
        const mark = `  ${screen.paint(style, sign)} `;
        const count = `${answered} of ${seats}`;
        const label = `${name}${' '.repeat(widest - (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(name))}  ${count}  `;
        const indent = 4 + (0,string_width__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(label);
        return screen.width - indent >= NARROWEST
            ? lines(screen, findings, { indent, lead: mark + label })
            : lines(screen, `${name} ${count}: ${findings}`, { indent: 4, lead: mark });
    });
}
/** Seats that failed alike, as all do without a key, share one entry. */
function silentLines(screen, seats) {
    const told = seats.map((seat) => {
        const unread = (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_6__/* .partialText */ .Tj)(seat) && ` Not read: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(seat.unread, MOST_FILES, String)}.`;
        const what = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_6__/* .describeSeat */ .hM)(seat)) + (unread ?? '');
        return { id: seat.id, what, remedy: (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_6__/* .remedyOf */ .SM)(seat) };
    });
    return [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(told, ({ what, remedy }) => what + remedy).values()].flatMap((same) => [
        ...bullet(screen, `${same.map(({ id }) => id).join(', ')} ${same[0]?.what ?? ''}`),
        ...lines(screen, same[0]?.remedy ?? '', { indent: 4, style: 'cyan' }),
    ]);
}
function excerptLines(screen, { excerpt, quote, startLine, endLine }) {
    if (excerpt.length === 0) {
        return quote === '' ? [] : lines(screen, quote, { indent: 6, style: 'dim', code: true });
    }
    const digits = String(excerpt.at(-1)?.line).length;
    return excerpt.flatMap(({ line, mark, text }) => {
        const meant = startLine !== null && line >= startLine && line <= (endLine ?? startLine);
        const gutter = `  ${meant ? '>' : ' '} ${String(line).padStart(digits)} │${mark} `;
        return lines(screen, flat(text.replace(/\r$/, '')), {
            indent: gutter.length,
            lead: screen.paint(meant ? 'bold' : 'dim', gutter),
            style: meant && mark === ' ' ? 'bold' : MARK_STYLES[mark],
            code: true,
        });
    });
}
function detailLines(screen, finding) {
    const { body, witness, evidence, suggestion, refusal } = finding;
    const prose = [
        body.trim(),
        ...finding.alsoSaid.map((said) => `Also reported as: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(said.title)} ${said.body}`),
        witness &&
            [
                `${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .WITNESS_WORDS */ .IC[witness.kind]}:`,
                (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(witness.subject),
                (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(witness.detail),
                witness.anchors.length > 0 &&
                    `See ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(witness.anchors, 5, ({ path, line }) => `${path}:${line}`)}.`,
            ]
                .filter(Boolean)
                .join(' '),
        ...evidence.map(({ holds, text }) => !holds && `Not confirmed: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .sentence */ .em)(text)}`),
        refusal === 'quote-not-found' && `Note: ${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .REFUSAL_WORDS */ .l[refusal]}.`,
        suggestion !== null && 'Suggested:',
    ];
    return [
        ...excerptLines(screen, finding),
        ...prose.flatMap((text) => (text ? lines(screen, text, { indent: 4 }) : [])),
        ...(suggestion === null
            ? []
            : lines(screen, suggestion.trimEnd(), { indent: 6, style: 'green', code: true })),
    ];
}
function findingLines(screen, finding, record) {
    const { severity, side, title, id } = finding;
    const place = flat((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .placeText */ .Z9)(finding)) + (side === 'base' ? ' (removed code)' : '');
    const decision = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .decisionText */ .Gk)(finding);
    const blocking = (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, record.rules.failOn) ? ' · blocks the merge' : '';
    const signature = `${id} · ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .foundByText */ .Ns)(finding).replaceAll('`', '')}${blocking}`;
    return [
        '',
        ...lines(screen, place, {
            indent: severity.length + 3,
            lead: `  ${screen.paint(SEVERITY_STYLES[severity], severity)} `,
        }),
        ...lines(screen, flat(title), { indent: 4, style: 'bold' }),
        ...((0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .isSettled */ .Is)(finding) ? [] : detailLines(screen, finding)),
        ...(decision === '' ? [] : lines(screen, decision, { indent: 4 })),
        ...lines(screen, signature, { indent: 4, style: 'dim' }),
    ];
}
function findingSections(screen, record) {
    const shown = record.findings.filter(({ placement }) => placement !== 'withheld').sort(_findings_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .byRank */ .O5);
    return Object.entries(_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_TITLES */ .Cx).map(([group, title]) => {
        const findings = shown.filter((finding) => (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(finding) === group);
        const body = findings.flatMap((finding) => findingLines(screen, finding, record));
        return section(screen, title, findings.length, body);
    });
}
function footer(screen, record) {
    const { tokens } = record.cost;
    const facts = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .provenanceFacts */ .Z)(record).map((fact) => flat(fact).replaceAll('`', ''));
    if (Object.values(tokens).some((count) => count > 0))
        facts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .tokensText */ .c$)(tokens));
    facts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .durationText */ .S5)(record.provenance.durationMs));
    return lines(screen, facts.join(' · '), { style: 'dim' });
}
function renderTerminal(record, { colour, width }) {
    const screen = { paint: painter(colour), width: Math.max(width, NARROWEST) };
    const { verdict, notes } = record;
    const silent = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .silentSeats */ .Kd)(record);
    const good = [...new Set(record.good.map(({ text }) => text))];
    const opening = [...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictSentences */ .qW)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .countSentences */ .EM)(record)].join(' ');
    const text = [
        [
            screen.paint('bold', screen.paint(VERDICT_STYLES[verdict], `Rollcall: ${verdict}`)),
            ...lines(screen, flat(opening)),
            ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .warnings */ .AR)(record).flatMap((warning) => lines(screen, flat(warning), { style: 'yellow' })),
        ],
        [
            ...rollCallLines(screen, record),
            ...(0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .rollCallRemarks */ .XO)(record).flatMap((remark) => lines(screen, flat(remark), { indent: 2, style: 'dim' })),
        ],
        section(screen, 'Could not answer', silent.length, silentLines(screen, silent)),
        fileList(screen, 'Read by nobody', (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadFiles */ .jH)(record)),
        ...findingSections(screen, record),
        section(screen, "What's good", good.length, good.flatMap((praise) => bullet(screen, praise))),
        fileList(screen, 'Absent from the reviewed copy', (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_5__/* .absentInOrder */ .rF)(record).map(({ path, reason }) => `${path}: ${_words_js__WEBPACK_IMPORTED_MODULE_7__/* .ABSENT_WORDS */ .K$[reason]}`)),
        section(screen, 'Notes', notes.length, notes.flatMap((note) => bullet(screen, note))),
        footer(screen, record),
    ]
        .filter((block) => block.length > 0)
        .map((block) => block.join('\n'))
        .join('\n\n');
    // The command line also runs inside workflows, and wrapping can bring `::` to a line's start.
    return `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutCommands */ .Df)(text)}\n`;
}


/***/ }),

/***/ 49266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain),
/* harmony export */   m: () => (/* binding */ ASSUMED_OUTPUT_TOKENS)
/* harmony export */ });
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52359);
/* harmony import */ var _manifest_signals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98048);
/* harmony import */ var _panel_ask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59523);
/* harmony import */ var _panel_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76737);
/* harmony import */ var _panel_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89748);
/* harmony import */ var _panel_seats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55648);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95138);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74976);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63579);
/* harmony import */ var _spending_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83453);










/** A guess at one answer with its thinking. Tool calls and the validator come on top. */
const ASSUMED_OUTPUT_TOKENS = 2000;
const describe = (spec) => spec.type === 'none' ? 'no model key is set' : `${spec.name}: ${(0,_panel_seats_js__WEBPACK_IMPORTED_MODULE_4__/* .modelOf */ .DM)(spec) ?? spec.type}`;
/** What a review would do and cost, from the very requests that it would make. Nobody is asked. */
async function explain(run, planned) {
    const plan = planned ?? (await (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .planOf */ .X)(run));
    const { panel } = plan;
    const { files } = run.change;
    const cached = new Set();
    const seats = [];
    for (const seat of plan.seats) {
        const { reviewer, debt } = seat;
        const spec = reviewer.kind === 'provider' ? reviewer.provider : null;
        const asked = spec ? debt.files : seat.files;
        const usages = [];
        const made = spec && asked.length > 0 ? await (0,_panel_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .requestsOf */ .u)(spec, seat, debt, run, plan) : null;
        for (const { diff, instruction } of spec && made && !(0,_panel_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .isFree */ .xp)(spec) ? made.parts : []) {
            const prefix = (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(JSON.stringify(spec), diff);
            const caches = _domain_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .HTTP_TYPES */ .$q.includes(spec?.type);
            const shared = (0,_panel_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .estimateTokens */ .bP)(Buffer.byteLength(plan.rules + (made?.brief ?? '')), diff.length);
            const tokens = { ..._panel_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TOKENS */ .jz, output: ASSUMED_OUTPUT_TOKENS };
            tokens[!caches ? 'input' : cached.has(prefix) ? 'cacheRead' : 'cacheWrite'] += shared;
            tokens.input += Math.ceil(instruction.length / 4);
            usages.push({ tokens, usd: spec && (0,_panel_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .dollarsOf */ .Bg)(spec, { tokens, usd: null }) });
            cached.add(prefix);
        }
        const { tokens, usd } = (0,_panel_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .sumUsage */ .Rl)(usages);
        seats.push({
            id: seat.id,
            by: spec ? describe(spec) : reviewer.kind === 'check' ? 'built-in check' : 'SARIF report',
            leftOut: seat.excused,
            files: asked.length,
            requests: made?.parts.length ?? 0,
            tooLarge: made?.tooLarge?.paths ?? [],
            tokens: tokens ?? _panel_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TOKENS */ .jz,
            costUsd: usd,
        });
    }
    const { base, baseRef, mergeBase, head, workingTree } = run.range;
    const reasons = new Map((0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .absentOf */ .V)(files, panel).map(({ path, reason }) => [path, reason]));
    const unknown = seats.some(({ costUsd }) => costUsd === null);
    const usd = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
    const tokens = seats.reduce((sum, seat) => sum + (0,_panel_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .totalTokens */ .RP)(seat.tokens), 0);
    const limits = (0,_spending_js__WEBPACK_IMPORTED_MODULE_7__/* .limitsOf */ .Af)(run);
    const names = await run.secrets.storedNames(files.map(({ path }) => path));
    const explanation = {
        range: { base, baseRef, mergeBase, head, workingTree },
        manifest: run.manifest.provenance,
        files: files.map(({ path, status, added, removed }) => ({
            ...{ path, status, added, removed },
            absent: reasons.get(path) ?? null,
        })),
        signals: Object.fromEntries((0,_manifest_signals_js__WEBPACK_IMPORTED_MODULE_0__/* .signalsOf */ .B)(files.filter((f) => f.absent !== 'ignored'))),
        panel: panel.name,
        panelWhy: panel.why,
        validator: panel.validator && describe(panel.validator),
        seats,
        conventions: plan.conventions.map(({ path }) => path),
        costUsd: unknown ? null : usd,
        overBudget: usd > limits.usd || tokens > limits.tokens,
        notes: run.notes,
    };
    return (0,_util_json_js__WEBPACK_IMPORTED_MODULE_9__/* .mapStrings */ .to)(explanation, (text) => names.get(text) ?? text);
}


/***/ })

};
