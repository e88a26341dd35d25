export const id = 3322;
export const ids = [3322];
export const modules = {

/***/ 33322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain_explain)
});

// EXTERNAL MODULE: ./src/panel/cost.ts
var cost = __webpack_require__(71041);
// EXTERNAL MODULE: ./src/panel/parts.ts
var parts = __webpack_require__(89748);
// EXTERNAL MODULE: ./src/panel/roll.ts
var roll = __webpack_require__(87071);
// EXTERNAL MODULE: ./src/panel/seats.ts
var seats = __webpack_require__(55648);
// EXTERNAL MODULE: ./src/panel/sit.ts
var sit = __webpack_require__(36398);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/domain/manifest.ts
var manifest = __webpack_require__(52359);
// EXTERNAL MODULE: ./src/manifest/signals.ts + 1 modules
var signals = __webpack_require__(65148);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(23695);
// EXTERNAL MODULE: ./src/pipeline/spending.ts
var spending = __webpack_require__(12712);
;// CONCATENATED MODULE: ./src/pipeline/explain.ts










/** A guess at one answer with its thinking. Tool calls and the validator come on top. */
const ASSUMED_OUTPUT_TOKENS = 2000;
const describe = (spec) => spec.type === 'none' ? 'no model key is set' : `${spec.name}: ${(0,seats/* modelOf */.DM)(spec) ?? spec.type}`;
/** What a review would do and cost, from the very requests that it would make. Nobody is asked. */
async function explain({ subject, view, request, host }) {
    const prepared = await (0,prepare/* prepare */.i)(subject, view, request, host);
    const { panel, plans, hashes, reusable, absent } = prepared;
    const debts = (0,roll/* debtsOf */.gN)({ hashes, memories: reusable });
    const cached = new Set();
    const seats = [];
    for (const plan of plans) {
        const { reviewer } = plan;
        const spec = reviewer.kind === 'provider' ? reviewer.provider : null;
        const asked = spec ? debts(plan).owed : plan.files;
        const tokens = { ...cost/* NO_TOKENS */.jz };
        const made = spec && asked.length > 0 ? await (0,sit/* requestsOf */.u)(spec, plan, asked, prepared) : null;
        for (const { diff, instruction } of spec && made && !(0,cost/* isFree */.xp)(spec) ? made.parts : []) {
            const prefix = (0,hash/* digest */.b)(JSON.stringify(spec), diff);
            const caches = manifest/* HTTP_TYPES */.$q.includes(spec?.type);
            const shared = (0,parts/* estimateTokens */.bP)(Buffer.byteLength(prepared.rules + (made?.brief ?? '')), diff.length);
            tokens[!caches ? 'input' : cached.has(prefix) ? 'cacheRead' : 'cacheWrite'] += shared;
            tokens.input += Math.ceil(instruction.length / 4);
            tokens.output += ASSUMED_OUTPUT_TOKENS;
            cached.add(prefix);
        }
        seats.push({
            id: plan.id,
            by: spec ? describe(spec) : reviewer.kind === 'check' ? 'built-in check' : 'SARIF report',
            leftOut: plan.excused,
            files: asked.length,
            requests: made?.parts.length ?? 0,
            tooLarge: made?.tooLarge?.paths ?? [],
            tokens,
            costUsd: spec && made && !(0,cost/* isFree */.xp)(spec) ? (0,cost/* dollarsOf */.Bg)(spec, { tokens, usd: null }) : 0,
        });
    }
    const { base, baseRef, mergeBase, head, workingTree, notes } = subject.range;
    const reasons = new Map(absent.map(({ path, reason }) => [path, reason]));
    const unknown = seats.some(({ costUsd }) => costUsd === null);
    const usd = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
    const tokens = seats.reduce((sum, seat) => sum + (0,cost/* totalTokens */.RP)(seat.tokens), 0);
    const limits = (0,spending/* limitsOf */.A)(subject.manifest.settings, subject.past, request);
    return {
        range: { base, baseRef, mergeBase, head, workingTree },
        manifest: subject.manifest.provenance,
        files: hashes.map(({ path, status, added, removed }) => ({
            ...{ path, status, added, removed },
            absent: reasons.get(path) ?? null,
        })),
        signals: Object.fromEntries((0,signals/* signalsOf */.B)(prepared.files.filter((f) => f.absent !== 'ignored'))),
        panel: panel.name,
        panelWhy: panel.why,
        validator: panel.validator && describe(panel.validator),
        seats,
        conventions: prepared.conventions.map(({ path }) => path),
        costUsd: unknown ? null : usd,
        overBudget: usd > limits.usd || tokens > limits.tokens,
        notes: [...notes, ...subject.manifest.notes, ...subject.notes],
    };
}

// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
// EXTERNAL MODULE: ./src/pipeline/save.ts
var save = __webpack_require__(68989);
// EXTERNAL MODULE: ./src/report/colour.ts
var colour = __webpack_require__(7508);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/out-folder.ts
var out_folder = __webpack_require__(57227);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/explain.ts









const MOST_FILES = 100;
async function explain_explain(options, io) {
    const out = await (0,out_folder/* outFolder */.N)(options.out, io);
    const explanation = await (0,progress/* withProgress */.E)(io, (onProgress) => (0,local/* withLocal */.e)({ ...(0,cli_options/* localRequest */.r)(options, io), onProgress }, explain));
    const json = `${JSON.stringify(explanation, null, 2)}\n`;
    const paint = (0,colour/* painter */.C)(io.colour);
    const sections = sectionsOf(explanation).map(([title, lines]) => options.format === 'markdown'
        ? [`### ${title}`, ...lines.map((line) => `- ${(0,report_escape/* markdownLine */.iB)(line)}`)]
        : [
            paint('bold', title),
            ...lines.map((line) => `  ${(0,report_escape/* logText */.kc)(line.replaceAll('\n', '\\n'))}`),
        ]);
    io.out(options.format === 'json' ? json : `${sections.map((s) => s.join('\n')).join('\n\n')}\n`);
    if (out !== null)
        await (0,save/* writeWhole */.f8)(out, out_folder/* EXPLANATION_FILE */.t, json);
    return 0;
}
function sectionsOf(explanation) {
    const { range, manifest, files, seats, signals, conventions, validator } = explanation;
    const seated = seats.filter(({ leftOut }) => leftOut === null);
    const input = seats.reduce((sum, { tokens }) => sum + tokens.input + tokens.cacheRead + tokens.cacheWrite, 0);
    const sections = [
        [
            'Range',
            [
                `${(0,words/* shortSha */.Fu)(range.mergeBase)}..${(0,words/* shortSha */.Fu)(range.head)}` +
                    `${range.workingTree ? ' and uncommitted work' : ''}, against ${range.baseRef?.replace(range.base, words/* shortSha */.Fu) ?? (0,words/* shortSha */.Fu)(range.base)}`,
                ...explanation.notes,
            ],
        ],
        [
            `Files (${files.length})`,
            [
                ...files.slice(0, MOST_FILES).map(({ path, status, added, removed, absent }) => {
                    const size = absent === null ? `+${added} -${removed}` : words/* ABSENT_WORDS */.K$[absent];
                    return `${path} (${status}, ${size})`;
                }),
                ...(files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more`] : []),
            ],
        ],
        ['Signals', Object.entries(signals).map(([signal, evidence]) => `${signal}: ${evidence}`)],
        [
            'Panel',
            [
                `${explanation.panel}: ${explanation.panelWhy}`,
                `manifest ${manifest.source}${manifest.extends ? `, extending ${manifest.extends.source}` : ''}`,
            ],
        ],
        [
            'Seats',
            [
                ...seated.map(({ id, by, files: count, requests, tooLarge }) => {
                    const unfit = tooLarge.length > 0 ? `; ${tooLarge.length} will not fit its context-tokens` : '';
                    const parts = requests > 1 ? ` in ${requests} parts` : '';
                    return `${id} (${by}): ${count === 0 ? 'answer reused' : (0,words/* countOf */.pq)(count, 'file') + parts}${unfit}`;
                }),
                ...(validator === null ? [] : [`validator#1 (${validator}): if there are findings`]),
            ],
        ],
        ['Left out', seats.flatMap(({ id, leftOut }) => (leftOut === null ? [] : `${id}: ${leftOut}`))],
        ['Conventions', conventions.length > 0 ? conventions : ['none apply']],
        [
            'Estimated cost',
            [
                (0,words/* costText */.rs)(explanation.costUsd) +
                    (explanation.costUsd === null ? ': a provider has no `price`' : ''),
                ...(explanation.overBudget
                    ? ['That is more than `budget` allows, so some seats may not start.']
                    : []),
                ...(input === 0
                    ? []
                    : [
                        `About ${(0,words/* numberText */.$4)(input)} input tokens, and ${(0,words/* numberText */.$4)(ASSUMED_OUTPUT_TOKENS)} ` +
                            'assumed for each answer. Tool calls and the validator come on top.',
                    ]),
            ],
        ],
    ];
    return sections.filter(([, lines]) => lines.length > 0);
}


/***/ })

};
