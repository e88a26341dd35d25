export const id = 9179;
export const ids = [9179];
export const modules = {

/***/ 7664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ handOver),
/* harmony export */   Y: () => (/* binding */ withRun),
/* harmony export */   runReview: () => (/* binding */ runReview)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _providers_process_agent_cli_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40258);
/* harmony import */ var _pull_post_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5157);
/* harmony import */ var _pull_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13821);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(14031);
/* harmony import */ var _report_roll_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82404);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36393);
/* harmony import */ var _report_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16934);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57994);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87496);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72691);
/* harmony import */ var _run_manifest_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(40328);
/* harmony import */ var _run_open_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16545);
/* harmony import */ var _run_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(63579);
/* harmony import */ var _run_publish_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(91614);
/* harmony import */ var _run_records_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5247);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(19240);
/* harmony import */ var _run_spending_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(83453);
/* harmony import */ var _system_work_folder_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(2905);
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(52424);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(70017);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(92262);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(76866);























const PANEL = /^[\w.-]{1,64}$/;
/** The runner drops a job summary of more than 1 MiB whole. */
const MOST_SUMMARY_BYTES = 1_000_000;
const headOf = ({ pull, head }, { inputs }) => inputs.head ?? head ?? pull.head;
const inWorkspace = ({ env }, path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(env.GITHUB_WORKSPACE ?? '', path);
/** Fetches the change and reads the manifest, for as long as `use` needs them. */
function withRun(asked, step, use) {
    const { env, inputs, masker, runner, github, runUrl } = step;
    const checkout = env.GITHUB_WORKSPACE || null;
    const folder = inWorkspace(step, inputs.reports ?? '');
    const options = {
        ...{ env, masker, runUrl, requestedBy: asked.requestedBy, shard: inputs.shard },
        ...{ exactPanel: false, records: [] },
        outside: { ..._run_open_js__WEBPACK_IMPORTED_MODULE_11__/* .OUTSIDE */ .ov, ...step.outside },
        onProgress: logProgress(runner),
        panels: inputs.panel === null ? [] : [inputs.panel],
        reports: { folder, workspace: checkout, artifact: artifactOf(asked, step) },
        ask: asked.work ? 'no-model' : asked.full ? 'everything' : 'owed',
        converses: !inputs.post || asked.work === 'dismiss' ? 'none' : asked.work ? 'all' : 'open',
        unasked: asked.unasked ?? false,
    };
    return (0,_run_open_js__WEBPACK_IMPORTED_MODULE_11__/* .withWorkspace */ .A2)(options, async (lent) => {
        const run = await (0,_run_open_js__WEBPACK_IMPORTED_MODULE_11__/* .openPull */ .Q_)(lent, {
            ...{ github, checkout, pull: asked.pull, statusContext: inputs.statusContext },
            head: headOf(asked, step),
            manifestOf: async (range) => (0,_run_manifest_js__WEBPACK_IMPORTED_MODULE_10__/* .manifestOfBase */ .o3)(range, inputs.manifest, await (0,_run_manifest_js__WEBPACK_IMPORTED_MODULE_10__/* .readParent */ .bX)(github, inputs.extends)),
        });
        const { timeline } = run.pull;
        timeline.dismissals = new Map([...(asked.dismissals ?? []), ...timeline.dismissals]);
        if (!inputs.post || (0,_run_spending_js__WEBPACK_IMPORTED_MODULE_16__/* .pullLimitOf */ ._k)(run) === Infinity)
            return use(run);
        const onSpend = (usd) => {
            runner.oweSpending({ number: asked.pull.number, usd });
        };
        return use({ ...run, onSpend });
    });
}
/** On a comment, `reports-${{ github.event.pull_request.head.sha }}` comes to `reports-`. */
function artifactOf(asked, step) {
    const given = step.inputs.reportsArtifact;
    if (given === null)
        return undefined;
    const [{ pull }, head] = [asked, headOf(asked, step)];
    const name = given.endsWith('-') ? given + head : given;
    const download = (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_20__/* .once */ .Oo)(() => step.github.artifact(name, pull, head));
    return { name, fromFork: pull.fromFork, download };
}
/** One review, from `pending` to the verdict. Every way out of it settles the status. */
async function runReview(asked, step) {
    const { inputs, runner, masker } = step;
    const gate = (0,_step_js__WEBPACK_IMPORTED_MODULE_18__.gateOn)(step, headOf(asked, step), asked.pull);
    // Only a review sets `pending`: other work would take the status from a review that is under way.
    let owed = inputs.post && !asked.work;
    // In a workflow of several jobs, only the first sets a stale success aside.
    const renewed = inputs.head === null ? asked.renewed : null;
    const open = async (panel) => {
        const wanted = [inputs.panel ?? '', panel ?? '', asked.full ? _pull_status_js__WEBPACK_IMPORTED_MODULE_3__/* .FULL */ .eW : ''];
        const panels = wanted.filter((name) => PANEL.test(name));
        if (owed) {
            await gate.open(renewed, panels, () => {
                runner.owe(gate.commit);
            });
        }
        else if (asked.work || inputs.head !== null)
            await gate.look({ inherit: true });
    };
    const settled = () => {
        owed = false;
        runner.owe('');
    };
    try {
        // A typo must not disturb the status, so it is looked for before `pending` is set.
        if (!asked.vet)
            await open(null);
        return await withRun(asked, step, async (opened) => {
            const vetted = (await asked.vet?.(opened)) ?? { panel: null };
            if ('reply' in vetted)
                return vetted.reply;
            if (asked.vet)
                await open(vetted.panel);
            const more = opened.manifest.panelNames.filter((name) => name === vetted.panel || gate.panels.has(name.toLowerCase()));
            const ask = opened.ask === 'owed' && gate.panels.has(_pull_status_js__WEBPACK_IMPORTED_MODULE_3__/* .FULL */ .eW) ? 'everything' : opened.ask;
            const run = { ...opened, ask, panels: [...opened.panels, ...more] };
            if (inputs.stage !== 'triage')
                return deliver(await recordOf(run, step), run, gate, step, settled);
            const { panel } = await (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .planOf */ .X)(run);
            runner.owe('');
            return handOver(asked.work ?? 'review', run, panel);
        });
    }
    catch (error) {
        if (owed) {
            await gate
                .fail(`Could not run: ${masker.mask((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_21__/* .messageOf */ .b)(error))}`, renewed)
                .then(settled, (second) => {
                runner.log(`Settling the status is left to the post step: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_21__/* .messageOf */ .b)(second)}`);
            });
        }
        throw error;
    }
}
async function recordOf(run, step) {
    const { resume, draft } = step.inputs;
    const folder = draft ?? resume;
    const records = folder === null ? [] : await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_14__/* .resumable */ .P6)(inWorkspace(step, folder), run);
    if (draft === null)
        return forDependabot(await (0,_run_run_js__WEBPACK_IMPORTED_MODULE_15__/* .review */ .N)({ ...run, records }), step);
    const approved = records.filter(({ provenance }) => provenance.shard === null && provenance.head === run.range.head);
    if (approved.length === 1 && approved[0])
        return approved[0];
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_21__/* .CouldNotRun */ .o(`The "draft" folder holds ${approved.length} usable records of this commit, not one; the log says why. Comment /review for a new draft.`);
}
/** Its own runs get no Actions secrets, so the usual advice, to set one, would not help. */
function forDependabot(record, { env }) {
    if (env.GITHUB_ACTOR !== _trigger_js__WEBPACK_IMPORTED_MODULE_19__/* .DEPENDABOT */ .Bx || env.GITHUB_EVENT_NAME !== 'pull_request')
        return record;
    const remedy = "Dependabot's runs get no Actions secrets. Comment `/review`; for good, add the `workflow_run` caller that `rollcall init` writes, or the key as a Dependabot secret.";
    const seats = record.seats.map((seat) => seat.reason === 'no-credentials' ? { ...seat, remedy } : seat);
    return { ...record, seats };
}
/** Saves, posts, sets the status, and saves again. The findings outlive any failure here. */
async function deliver(reviewed, run, gate, step, settled) {
    const { env, inputs, runner } = step;
    runner.group('Findings');
    runner.log((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .renderTerminal */ .bF)(reviewed, { colour: false, width: 120 }));
    const folder = (0,_system_work_folder_js__WEBPACK_IMPORTED_MODULE_17__/* .makeTempFolder */ .P)(env, 'rollcall-');
    const keep = async (record) => {
        runner.output({ record: await run.outside.save(folder, record), ...factsOf(record) });
        await runner.summarise(jobSummary(record, inputs.post));
        return record;
    };
    await keep(reviewed);
    if (inputs.shard) {
        runner.oweSpending(null);
        return { verdict: reviewed.verdict };
    }
    runner.group(inputs.post ? 'Posting' : 'Drafting');
    const record = inputs.post
        ? await (0,_run_publish_js__WEBPACK_IMPORTED_MODULE_13__/* .publish */ .m)(run, reviewed, gate, {
            onCounted: () => {
                runner.oweSpending(null);
            },
            onPosted: ({ url }) => {
                runner.output({ 'review-url': url });
            },
            onSettled: (final) => (settled(), keep(final)),
        })
        : await keep((await (0,_run_publish_js__WEBPACK_IMPORTED_MODULE_13__/* .placeOnPull */ .Q)(run, reviewed)).record);
    runner.group(null);
    for (const seat of (0,_report_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .silentSeats */ .Kd)(record)) {
        runner.warn(`${seat.id} ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .describeSeat */ .hM)(seat)}. ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .remedyOf */ .SM)(seat)}`);
    }
    runner.log(`Verdict: ${record.verdict}. ${(0,_report_status_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c)(record).description}`);
    return { verdict: record.verdict };
}
const factsOf = (record) => ({
    panel: record.provenance.panel,
    pr: String(record.provenance.pullRequest),
    head: record.provenance.head,
    'could-not-answer': String((0,_report_roll_call_js__WEBPACK_IMPORTED_MODULE_4__/* .silentSeats */ .Kd)(record).length),
    'cost-usd': record.cost.usd === null ? '' : String(Number(record.cost.usd.toFixed(6))),
});
/** The review as it is, or would be, posted: whoever approves a draft reads it here. */
function jobSummary(record, posted) {
    let text = (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .renderSummary */ .B)(record, {});
    for (const comment of posted ? [] : (0,_pull_post_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineComments */ .Uw)(record)) {
        const section = `\n\n---\n\n#### Comment on ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_22__/* .markdownCode */ .D9)((0,_report_words_js__WEBPACK_IMPORTED_MODULE_9__/* .placeText */ .Z9)(comment))}\n\n${comment.body}\n`;
        if (Buffer.byteLength(text + section) > MOST_SUMMARY_BYTES) {
            return `${text}\n\nThe other comments do not fit here. They are in the run's record.`;
        }
        text += section;
    }
    return text;
}
/** What the first job of a workflow tells the jobs that do the work. */
function handOver(work, run, panel) {
    const specs = panel.reviewers.flatMap((reviewer) => reviewer.kind === 'provider' && reviewer.leftOut === null
        ? [reviewer.provider, reviewer.fallback]
        : []);
    const types = new Set([...specs, panel.validator].map((spec) => spec?.type));
    const needed = Object.entries(_providers_process_agent_cli_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_PACKAGES */ .yl).filter(([type]) => types.has(type));
    return {
        verdict: 'skipped',
        work,
        pr: String(run.pull.number),
        head: run.range.head,
        panel: panel.name,
        agents: work === 'dismiss' ? '' : needed.map(([, name]) => name).join(' '),
    };
}
const logProgress = (runner) => (progress) => {
    if (progress.kind === 'stage')
        runner.group(progress.text);
    else if (progress.kind === 'note')
        runner.log(progress.text);
    else if (progress.kind === 'seat-start') {
        runner.log(`${progress.seat} started on ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_9__/* .countOf */ .pq)(progress.files, 'file')}`);
    }
    else {
        const { seat } = progress;
        const ended = seat.durationMs > 0 ? `ended after ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_9__/* .durationText */ .S5)(seat.durationMs)}` : 'ended';
        runner.log(`${seat.id} ${ended}: ${(0,_report_seat_text_js__WEBPACK_IMPORTED_MODULE_5__/* .describeSeat */ .hM)(seat)}`);
    }
};


/***/ }),

/***/ 43356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';


/***/ }),

/***/ 30505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   cV: () => (/* binding */ Failed),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   kh: () => (/* binding */ failureOfStop),
/* harmony export */   nY: () => (/* binding */ failureOfResponse)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74976);


/** Why a request gave no reply. It is an error only so that it can be thrown through the SDK. */
class Failed extends Error {
    reason;
    waitMs;
    status;
    name = 'Failed';
    /** `message` is not masked yet. `waitMs` is how long the server asked us to wait. */
    constructor(reason, message, waitMs = null, status = null) {
        super(message);
        this.reason = reason;
        this.waitMs = waitMs;
        this.status = status;
    }
}
const CUT_STREAM = 'the reply broke off before its end';
const anyOf = (...patterns) => new RegExp(patterns.join('|'), 'i');
const QUOTA = anyOf('insufficient[_ ](quota|credit|balance)', 'credit[_ ]balance', 'spend(ing)?[_ ](limit|cap)', 'usage[_ ]limit', 'billing_(error|hard_limit|not_active)', 'budget[_ ](has been )?exceeded', '(key|credit) limit exceeded', 'blocked_api_access', 'per[ -]?day');
const TOO_LARGE = anyOf('(prompt|input) is too long', 'context[_ ](length|window|size|limit)', 'input token count', 'maximum model length', 'max_new_tokens` must be', 'request[_ ]too[_ ]large');
const REFUSED = anyOf('content_filter', 'content_policy', 'ResponsibleAIPolicy', 'invalid_prompt');
const AUTH = anyOf('api[_ -]key[_ ](invalid|not valid|expired|has expired)', '(invalid|incorrect|expired)[_ ](x-)?api[_ -]key', 'authentication_error', 'permission_error', 'invalid_grant');
const BRIEF_LIMIT = /usage[_ ]limit[^.]{0,80} per (minute|second)/i;
const RATE_LIMIT = anyOf('rate[_ -]?limit', 'slow_down', 'too many (requests|tokens)', 'throttl');
/** `status` is null for an error inside a reply, which has only its words to go by. */
function reasonOf(status, text) {
    // Groq's words for a model that garbled its reply.
    if (/(tool_use|json_validate|output_parse)_failed/.test(text))
        return 'invalid-answer';
    if (text.includes('in_flight_budget_exhausted'))
        return 'rate-limit';
    if (status === 429 && BRIEF_LIMIT.test(text) && !/per[ -]?day/i.test(text))
        return 'rate-limit';
    if (status === 402 || QUOTA.test(text))
        return 'quota';
    if (status === 413 || TOO_LARGE.test(text))
        return 'too-large';
    if (status === 401 || status === 403 || AUTH.test(text))
        return 'auth';
    // Google says "quota" of a limit for the minute too.
    if (/current quota/i.test(text) && !text.includes('RESOURCE_EXHAUSTED'))
        return 'quota';
    if (status === 429 || (status === null && RATE_LIMIT.test(text)))
        return 'rate-limit';
    if (status === null && /quota/i.test(text))
        return 'quota';
    if (REFUSED.test(text))
        return 'refused';
    if (status === null)
        return text.includes('invalid_request') ? 'request-rejected' : null;
    return status >= 500 || [408, 409, 424].includes(status) ? 'unavailable' : 'request-rejected';
}
/** The error in a body or an event. Gemini's compatible endpoint wraps it in a list. */
const errorIn = (json) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(json, 'error') ??
    (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(json, '0.error') ??
    (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(json, 'choices.0.error') ??
    ((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(json, 'object') === 'error' ? json : undefined);
/** Where vendors say what went wrong, the most telling first. A gateway quotes its vendor's body. */
const WORDS = [
    'metadata.raw',
    'error_description',
    'error.metadata.raw',
    'error.message',
    'response.error',
    'choices.0.error',
    'message',
    'detail',
    'error',
];
function wordsOf(json) {
    if (typeof json === 'string') {
        return (/^\s*[[{]/.test(json) && wordsOf((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(json))) || json;
    }
    if (Array.isArray(json))
        return json.map(wordsOf).filter(Boolean).join('; ');
    if (!(0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(json))
        return '';
    // How servers that are built on Pydantic name a field.
    if (json.msg)
        return `${(0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesAt */ .I0)(json, 'loc').join('.')}: ${(0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(json, 'msg')}`;
    return WORDS.reduce((words, path) => words || wordsOf((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(json, path)), '');
}
/** The text of an element in one of AWS's flat XML replies. */
const elementOf = (xml, name) => new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1]?.trim();
/** A 200 can carry an error, whose `code` is then often the status that it should have had. */
function statusIn(json) {
    const code = Number((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(errorIn(json) ?? json, 'code'));
    return code >= 400 && code < 600 ? code : null;
}
/** `status` is null for an error inside a reply. */
function reasonOfBody(status, body) {
    const json = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body);
    // Some errors quote the request or the reply, whose words say nothing about the error.
    const own = (key, value) => key === 'input' || key === 'failed_generation' ? undefined : value;
    const text = json === undefined ? body : JSON.stringify(json, own);
    return reasonOf(status ?? statusIn(json), text) ?? 'unavailable';
}
function failureOfResponse({ ok, status, headers }, body) {
    const moved = status < 400 && headers.get('location');
    const words = moved
        ? `a redirect to ${moved}, which is not followed`
        : wordsOf((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)) || (elementOf(body, 'Message') ?? body);
    return new Failed(reasonOfBody(ok ? null : status, body), `HTTP ${status}${ok ? ' with an error' : ''}${words.trim() && `: ${words}`}`, waitOf(headers, body), status);
}
function waitOf(headers, body) {
    const after = headers.get('retry-after') || 'none';
    const waits = [
        Number(headers.get('retry-after-ms') || 'none'),
        Number(after) * 1000,
        Date.parse(after) - Date.now(),
        Number(/"retryDelay": ?"([\d.]{1,20})s"/.exec(body)?.[1]) * 1000,
    ];
    const wait = waits.find(Number.isFinite);
    return wait === undefined ? null : Math.max(wait, 0);
}
/** Sorts whatever the SDK threw or streamed as an error. */
function failureOf(error) {
    const causes = causesOf(error);
    const ours = causes.find((cause) => cause instanceof Failed);
    if (ours)
        return ours;
    if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o)
        return new Failed('request-rejected', error.message);
    const name = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(error, 'name');
    const body = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(error, 'responseBody');
    if (name === undefined || (typeof body === 'string' && wordsOf((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(body)))) {
        const text = typeof body === 'string' ? body : JSON.stringify(error);
        const words = `an error in the reply: ${wordsOf((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text)) || text}`;
        return new Failed(reasonOfBody(null, text), words, waitOf(new Headers(), text));
    }
    // These quote the reply in pieces, too short for the masker to know a secret by.
    if (causes.some((cause) => /JSONParse|TypeValidation/.test(String((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(cause, 'name'))))) {
        return new Failed('unavailable', "the reply is not in this API's format; check base-url");
    }
    const last = causes.at(-1);
    const code = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(last, 'code');
    const words = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(last) || String(code);
    return typeof code === 'string' && /CERT|SIGNATURE/.test(code)
        ? new Failed('request-rejected', `${words}; name a private authority in SSL_CERT_FILE`)
        : new Failed('unavailable', `the request failed: ${words}`);
}
const causesOf = (error, most = 8) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(error, 'cause') && most > 1 ? [error, ...causesOf((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__.at)(error, 'cause'), most - 1)] : [error];
/** The ways in which a reply ends early, by the words that servers have for them. */
const EARLY_STOPS = [
    [/context|model_length/i, 'too-large', "the model's context window is full"],
    [
        /length|max.*tokens|limit|truncat|incomplete/i,
        'truncated',
        "the reply was cut off at the model's output limit",
    ],
    [
        /filter|refus|safety|sensitive|prohibit|block|guardrail|moderat|recitation/i,
        'refused',
        'the model or its filter declined to answer',
    ],
    [/error|abort|cancel|interrupt|time.?out|insufficient|overload/i, 'unavailable', CUT_STREAM],
    [
        /malformed|unexpected|fail|invalid|missing|too_many|repeti|pause|compact|other|language|unspecified/i,
        'invalid-answer',
        'the model did not end its reply normally',
    ],
];
/**
 * Null for a normal stop. Servers have many names for one (`eos`, `end`, `COMPLETE`), so a name
 * counts as normal unless it says otherwise; the reply must still hold a whole answer.
 */
function failureOfStop(stop, { namesOnlyEarlyStops } = {}) {
    if (!stop || (!stop.raw && ['other', 'error'].includes(stop.unified))) {
        return new Failed('unavailable', CUT_STREAM);
    }
    const { unified, raw = '' } = stop;
    const known = unified === 'length' || unified === 'content-filter' ? unified : '';
    const words = `${known} ${raw} ${raw && namesOnlyEarlyStops ? 'unexpected' : ''}`;
    const [, reason, what = ''] = EARLY_STOPS.find(([pattern]) => pattern.test(words)) ?? [];
    return reason ? new Failed(reason, raw ? `${what} (${raw})` : what) : null;
}


/***/ }),

/***/ 40258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   gp: () => (/* binding */ ofType),
/* harmony export */   yl: () => (/* binding */ AGENT_PACKAGES)
/* harmony export */ });
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74976);
/* harmony import */ var _http_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30505);


/** The versions whose flags and output are recorded in our tests. */
const AGENT_PACKAGES = {
    'claude-code': '@anthropic-ai/claude-code@2.1.358',
    codex: '@openai/codex@0.177.3',
    copilot: '@github/copilot@1.0.102',
};
/** How the CLIs reword a vendor's errors. The first that fits wins. */
const OWN_WORDS = [
    ['quota', /no.quota|quota.exceeded|hit your (?:\w{1,20} )?limit/i],
    ['too-large', /prompt.{1,12}too.long|ran out of room|exceeds the maximum length/i],
    ['refused', /content.filter|refusal|No response was returned/i],
    ['truncated', /max_output_tokens|Incomplete response/i],
    ['no-credentials', /no_credential|No authentication information/],
    ['auth', /authentication/i],
];
const OUTAGE = /overloaded|at capacity|high demand|connect|error sending request|Failed to get/i;
/** Sorts a failure that a CLI reported, by the HTTP status if it gave one and by its words. */
const reasonOf = (status, words) => OWN_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ??
    (0,_http_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(status, words) ??
    (OUTAGE.test(words) ? 'unavailable' : 'crashed');
const ofType = (events, type) => events.filter((event) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_1__.at)(event, 'type') === type);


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


/***/ })

};
