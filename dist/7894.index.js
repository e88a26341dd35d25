export const id = 7894;
export const ids = [7894];
export const modules = {

/***/ 16776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   Q4: () => (/* binding */ findCallers),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10241);
/* harmony import */ var _manifest_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69719);
/* harmony import */ var _manifest_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87034);
/* harmony import */ var _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13358);







const WORKFLOWS = '.github/workflows';
const REUSABLE = /\/\.github\/workflows\/review\.yml(@|$)/;
const ACTION = /^[^./][^/]*\/[^/@]*rollcall[^/@]*@/i;
const mappingOf = (value) => ((0,_manifest_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u)(value) ? value : {});
const textOf = (value) => (typeof value === 'string' ? value.trim() : '');
const hasPlaceholder = ({ uses }) => uses.startsWith('OWNER/');
async function findCallers(root) {
    const found = { callers: [], broken: [] };
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, WORKFLOWS)).catch(() => []);
    for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
        const file = `${WORKFLOWS}/${name}`;
        let text = '';
        try {
            text = (0,_manifest_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D)((await (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .readManifestFile */ .oe)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file))) ?? Buffer.alloc(0));
            found.callers.push(...callersIn(file, mappingOf((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { logLevel: 'error' }))));
        }
        catch (error) {
            const why = (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error).replace(/:?\n[^]*/, '');
            if (/rollcall/i.test(name + text))
                found.broken.push({ file, why });
        }
    }
    return found;
}
function callersIn(file, workflow) {
    return Object.entries(mappingOf(workflow.jobs)).flatMap(([jobId, given]) => {
        const job = mappingOf(given);
        const caller = (kind, call) => {
            const inputs = mappingOf(call.with);
            const statusContext = textOf(inputs['status-context']) || 'rollcall';
            const env = { ...mappingOf(workflow.env), ...mappingOf(job.env), ...mappingOf(call.env) };
            const uses = textOf(call.uses);
            return { kind, file, uses, workflow, job, jobId, inputs, env, statusContext };
        };
        // Other projects have a review.yml too, and a copy of Rollcall may have any name.
        const uses = textOf(job.uses);
        if (REUSABLE.test(uses) && /rollcall/i.test(`${uses} ${file} ${textOf(workflow.name)}`)) {
            return [caller('workflow', job)];
        }
        const steps = Array.isArray(job.steps) ? job.steps.map(mappingOf) : [];
        return steps.filter((step) => ACTION.test(textOf(step.uses))).map((s) => caller('action', s));
    });
}


/***/ }),

/***/ 77894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/change/clone.ts
var clone = __webpack_require__(33169);
// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/pipeline/manifest.ts + 1 modules
var pipeline_manifest = __webpack_require__(13358);
// EXTERNAL MODULE: ./src/report/secret-values.ts
var secret_values = __webpack_require__(91299);
// EXTERNAL MODULE: ./src/cli/doctor/callers.ts
var doctor_callers = __webpack_require__(16776);
// EXTERNAL MODULE: ./src/manifest/providers.ts
var providers = __webpack_require__(38527);
// EXTERNAL MODULE: ./src/providers/http/failure.ts
var failure = __webpack_require__(30505);
// EXTERNAL MODULE: ./src/providers/http/setup.ts
var setup = __webpack_require__(82558);
// EXTERNAL MODULE: ./src/providers/http/vendors.ts
var vendors = __webpack_require__(60800);
// EXTERNAL MODULE: ./src/providers/process/agent.ts + 6 modules
var agent = __webpack_require__(98124);
;// CONCATENATED MODULE: ./src/cli/doctor/result.ts
const ok = (text) => ({ kind: 'ok', text });
/** `remedy` is null when the text already names it. */
const problem = (text, remedy) => ({
    kind: 'problem',
    text,
    remedy,
});
const unchecked = (text, remedy) => ({
    kind: 'unchecked',
    text,
    remedy,
});
const orElse = (results, sound) => results.length > 0 ? results : [ok(sound)];

;// CONCATENATED MODULE: ./src/cli/doctor/keys.ts







const VENDOR_KEYS = providers/* VENDORS */.cL.map(({ key }) => key);
/** The reusable workflow takes every other variable in PROVIDER_ENV. */
const OWN_SECRETS = [...VENDOR_KEYS, 'CLAUDE_CODE_OAUTH_TOKEN', 'COPILOT_GITHUB_TOKEN'];
const SET_IT = 'Set it in this shell for local reviews, and as a secret of the repository.';
/** What a provider lacks in this environment. It sends nothing. */
async function missingKeys(seated, context) {
    const { spec } = seated;
    if ('headersEnv' in spec)
        return missingSettings(spec, context);
    const remedy = spec.type === 'none'
        ? `${SET_IT} To do without models, write "default-panel: offline" in the manifest.`
        : SET_IT;
    return needsOf(seated)
        .filter((names) => !names.some((name) => context.env[name]?.trim()))
        .map((names) => problem(`The provider "${spec.name}" needs ${names.join(' or ')}, which is not set.`, remedy));
}
async function missingSettings(spec, context) {
    try {
        (await vendors/* VENDORS */.c[spec.type]()).connect((0,setup/* readSetup */.W)(spec, context));
        return [];
    }
    catch (error) {
        if (!(error instanceof failure/* Failed */.cV))
            throw error;
        const remedy = error.reason === 'no-credentials' ? SET_IT : 'Correct it.';
        return [problem(`The provider "${spec.name}" cannot be used: ${error.message}.`, remedy)];
    }
}
/** Secrets that a provider needs and that a caller does not hand on. */
function unpassedSecrets(seated, { kind, file, job, env }) {
    if (kind === 'action') {
        // An earlier step may set it, as a cloud's sign-in does, so this is no certain fault.
        return needsOf(seated)
            .filter((names) => !names.some((name) => name in env || name === 'PROVIDER_ENV'))
            .map(([name = '']) => unchecked(`${file} does not set ${name}, which the provider "${seated.spec.name}" needs.`, `Unless an earlier step sets it, add ${name}: \${{ secrets.${name} }} under the step's "env".`));
    }
    if (job.secrets === 'inherit')
        return [];
    const passed = new Set(Object.keys((0,doctor_callers/* mappingOf */.GS)(job.secrets)).map((name) => name.toUpperCase()));
    return needsOf(seated)
        .map((names) => names.map((name) => (OWN_SECRETS.includes(name) ? name : 'PROVIDER_ENV')))
        .filter((secrets) => !secrets.some((secret) => passed.has(secret)))
        .map((secrets) => {
        const secret = secrets.find((name) => name !== 'PROVIDER_ENV') ?? 'PROVIDER_ENV';
        return problem(`${file} does not pass ${secret}, which the provider "${seated.spec.name}" needs.`, `Under "secrets", add ${secret}: \${{ secrets.${secret} }}.`);
    });
}
/** The variables that a provider reads: one from each list is enough. */
function needsOf({ spec, anyVendor }) {
    const each = (names) => names.map((name) => [name]);
    if (spec.type === 'none')
        return [VENDOR_KEYS];
    if (spec.type === 'command')
        return each(spec.env);
    const others = each('env' in spec ? spec.env : Object.values(spec.headersEnv));
    if (spec.apiKeyEnv !== null)
        return [[spec.apiKeyEnv], ...others];
    if (anyVendor)
        return [VENDOR_KEYS, ...others];
    return [...('env' in spec ? agentKeys(spec) : httpKeys(spec)), ...others];
}
function agentKeys(spec) {
    const { variables, required } = agent.PRESETS[spec.type].keys(spec, spec.baseUrl);
    return required ? [variables] : [];
}
function httpKeys({ type }) {
    if (type === 'openai-compatible')
        return [];
    // A cloud has many ways to sign in, and none has a secret of its own.
    return [[providers/* VENDORS */.cL.find((vendor) => vendor.type === type)?.key ?? 'PROVIDER_ENV']];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/manifest/builtin.ts
var builtin = __webpack_require__(50546);
// EXTERNAL MODULE: ./src/manifest/choose.ts + 1 modules
var choose = __webpack_require__(27282);
;// CONCATENATED MODULE: ./src/cli/doctor/manifest.ts






async function checkManifest(choice, { root, env, github }) {
    const read = (path) => (0,pipeline_manifest/* readManifestFile */.oe)((0,external_node_path_.join)(root, path));
    let reached = choice.extends === null;
    try {
        const connected = choice.extends === null ? null : await github();
        reached = true;
        const parent = connected && (await (0,pipeline_manifest/* readParent */.bX)(connected, choice.extends));
        const manifest = await (0,pipeline_manifest/* manifestAt */.ZG)(choice.path, '', read, parent);
        const panels = await panelsInUse(manifest, choice.panel, env);
        const results = [
            ok(`${manifest.provenance.source} loads. Panels: ${manifest.panelNames.join(', ')}.`),
            ...manifest.notes.map(ok),
        ];
        for (const path of promptFiles(manifest, panels)) {
            if ((await read(path))?.toString().trim())
                continue;
            results.push(problem(`The prompt ${path} is missing or empty.`, 'Write it, or correct the path.'));
        }
        return { results, loaded: { manifest, seated: seatedOn(panels, manifest) } };
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        const result = reached
            ? problem(error.message, null)
            : unchecked(`It extends ${choice.extends ?? ''}, which cannot be read from here.`, error.message);
        return { results: [result], loaded: null };
    }
}
/** A built-in panel that nothing leads to is left out: a team on `offline` needs no key. */
function panelsInUse(manifest, asked, env) {
    const { panels, escalate, authors, 'default-panel': start } = manifest.definition;
    const rules = start === builtin/* OFFLINE */.GS && escalate === builtin/* BUILT_IN */.$A.escalate ? [] : escalate;
    const own = [...panels].filter(([name]) => panels.get(name)?.tier === undefined);
    const names = new Set([
        start,
        ...(asked === null ? [] : [asked]),
        ...authors.values(),
        ...rules.map(({ to }) => to),
        ...own.map(([name]) => name),
    ]);
    const change = { files: [], author: null, referencingFiles: () => Promise.resolve(0) };
    return Promise.all([...names].map((name) => (0,choose/* choosePanel */.k)(manifest, { ...change, asked: [name], exact: true, env })));
}
const lensesOf = (panels) => panels.flatMap(({ reviewers }) => reviewers.filter((reviewer) => reviewer.kind === 'provider'));
function promptFiles({ settings }, panels) {
    const prompts = [settings.style, ...lensesOf(panels).map(({ prompt }) => prompt)];
    return new Set(prompts.flatMap((prompt) => ('path' in prompt ? prompt.path : [])));
}
function seatedOn(panels, { definition }) {
    const seated = new Map();
    const seat = (spec, task) => {
        const key = JSON.stringify(spec);
        if (spec === null || seated.has(key))
            return;
        const anyVendor = definition.providers.get(spec.name)?.type === undefined;
        seated.set(key, { spec, task, anyVendor });
    };
    for (const { provider, fallback } of lensesOf(panels)) {
        seat(provider, 'review');
        seat(fallback, 'review');
    }
    for (const { validator } of panels)
        seat(validator, 'rule');
    return [...seated.values()];
}

// EXTERNAL MODULE: ./src/domain/answer.ts
var answer = __webpack_require__(98436);
// EXTERNAL MODULE: ./src/providers/process/command.ts
var command = __webpack_require__(66449);
// EXTERNAL MODULE: ./src/providers/provider.ts
var provider = __webpack_require__(49545);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
;// CONCATENATED MODULE: ./src/cli/doctor/probe.ts






const TASKS = {
    review: { format: answer.reviewFormat, fields: {} },
    rule: { format: answer.rulingsFormat, fields: { candidates: [] } },
};
/** Asks one real question, about an empty change: no code of the repository is sent. */
async function probe({ spec, task }, root, context) {
    const reply = await (0,provider/* createProvider */.Q)(spec, context).ask({
        ...TASKS[task],
        task,
        seat: 'doctor#1',
        rules: 'This is a test of the connection. There is no change to read.',
        brief: '',
        diff: Buffer.alloc(0),
        instruction: 'Use no tool. Give an answer in which every list is empty.',
        files: [],
        trees: spec.type === 'command' ? (0,command.treesStartingIn)(root) : null,
        onReplyBegun: () => undefined,
        onUsage: () => true,
    });
    const who = `The provider "${spec.name}"${'model' in spec && spec.model ? ` (${spec.model})` : ''}`;
    if (reply.kind === 'answered')
        return ok(`${who} answered.`);
    return problem(`${who} could not answer (${reply.reason}): ${(0,words/* sentence */.em)(reply.detail)}`, seat_text/* REASON_WORDS */.J$[reply.reason].remedy);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/providers/process/agent-packages.ts
var agent_packages = __webpack_require__(75107);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
;// CONCATENATED MODULE: ./src/cli/doctor/programs.ts






const SCRIPT = /^[\w./-]+\.(?:[cm]?[jt]s|py|rb|sh)$/;
/** What an agent or a command would fail to start. Nothing is run. */
function missingPrograms(spec, root, env) {
    if (!('env' in spec))
        return [];
    const missing = (what, remedy) => [
        problem(`The provider "${spec.name}" runs ${what}.`, remedy),
    ];
    if (spec.type !== 'command') {
        const { program } = agent.PRESETS[spec.type];
        if (canRun(program, root, env))
            return [];
        return missing(`\`${program}\`, which is not on PATH`, `For local reviews: npm install -g ${agent_packages/* AGENT_PACKAGES */.y[spec.type]}. The reusable workflow installs its own.`);
    }
    const [program = '', script = ''] = spec.command;
    if (!canRun(program, root, env)) {
        return missing(`\`${program}\`, which is not ${isPath(program) ? 'an executable file' : 'on PATH'}`, 'Install it, here and on the runner, or correct "command".');
    }
    return SCRIPT.test(script) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, script))
        ? missing(`${script}, which does not exist`, "Give its path from the repository's root.")
        : [];
}
const isPath = (program) => /[/\\]/.test(program);
function canRun(program, root, env) {
    const folders = isPath(program) ? [''] : (env.PATH ?? '').split(external_node_path_.delimiter).filter(Boolean);
    const endings = process.platform === 'win32' ? ['', '.exe'] : [''];
    return folders.some((folder) => endings.some((ending) => (0,programs/* isProgram */.V)((0,external_node_path_.resolve)(root, folder, program + ending))));
}

// EXTERNAL MODULE: ./src/report/colour.ts
var report_colour = __webpack_require__(7508);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/cli/doctor/render.ts



const MARKS = { ok: ['green', '✓'], problem: ['red', '✗'], unchecked: ['yellow', '?'] };
function render(sections, colour, mask) {
    const paint = (0,report_colour/* painter */.C)(colour);
    const lines = [];
    const counts = { ok: 0, problem: 0, unchecked: 0 };
    for (const [title, results] of Object.entries(sections)) {
        lines.push(paint('bold', title));
        // Several callers, or several models of one provider, can lead to the same result.
        for (const result of new Map(results.map((each) => [each.text, each])).values()) {
            const [style, mark] = MARKS[result.kind];
            const remedy = result.kind !== 'ok' && result.remedy ? `\n${result.remedy}` : '';
            const text = (0,report_escape/* logText */.kc)(mask(result.text + remedy)).replaceAll('\n', '\n    ');
            lines.push(`  ${paint(style, mark)} ${text}`);
            counts[result.kind]++;
        }
    }
    const found = counts.problem === 0 ? 'No problem found' : (0,words/* countOf */.pq)(counts.problem, 'problem');
    const gaps = counts.unchecked > 0 ? `; ${(0,words/* countOf */.pq)(counts.unchecked, 'thing')} not checked` : '';
    return `${lines.join('\n')}\n\n${found}${gaps}.\n`;
}

// EXTERNAL MODULE: ./src/pipeline/connect.ts
var connect = __webpack_require__(96788);
;// CONCATENATED MODULE: ./src/cli/doctor/status.ts



/** Throws `CouldNotRun`, with the remedy, when there is nobody to ask or nothing to ask with. */
async function reachGitHub(root, host) {
    const { env } = host;
    if ((0,connect/* tokenOf */.B)(env) === null && !env.ROLLCALL_APP_ID) {
        throw new errors/* CouldNotRun */.o('Set GITHUB_TOKEN, for instance to $(gh auth token).');
    }
    return (0,connect/* connectLocal */.q)(root, null, host);
}
async function checkRequired(contexts, github) {
    const cannot = (remedy) => [
        unchecked('Whether the status is required cannot be checked.', remedy),
    ];
    try {
        const required = await (await github()).requiredContexts(null);
        if (required === null) {
            return cannot("This token may not read the default branch's rules. Use one that may.");
        }
        return contexts.map((context) => required.some((name) => name.toLowerCase() === context.toLowerCase())
            ? ok(`The default branch requires "${context}".`)
            : problem(`The default branch does not require "${context}", so no verdict blocks a merge.`, 'Add it under Settings > Rules > Rulesets > Require status checks to pass.'));
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        return cannot(error.message);
    }
}

// EXTERNAL MODULE: ./src/report/groups.ts
var report_groups = __webpack_require__(56900);
;// CONCATENATED MODULE: ./src/cli/doctor/workflow.ts



const PULL_TYPES = ['opened', 'reopened', 'synchronize', 'ready_for_review', 'labeled', 'edited'];
/** What GitHub takes when `types` is left out. */
const USUAL_PULL_TYPES = ['opened', 'reopened', 'synchronize'];
const PERMISSIONS = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
function checkWorkflows({ callers, broken }) {
    const unreadable = broken.map(({ file, why }) => problem(`${file} cannot be read: ${why}`, 'Correct its YAML.'));
    if (callers.length + broken.length === 0) {
        return [problem('No workflow in .github/workflows calls Rollcall.', 'Run `rollcall init`.')];
    }
    // The events of one status may be spread over several workflows.
    const groups = (0,report_groups/* groupBy */.$z)(callers, ({ statusContext }) => statusContext.toLowerCase());
    return [
        ...unreadable,
        ...[...groups.values()].flatMap((group) => {
            const files = [...new Set(group.map(({ file }) => file))].join(' with ');
            return orElse([...missingTriggers(group, files), ...group.flatMap(faultsOf)], `${files} has the triggers and permissions that Rollcall needs.`);
        }),
    ];
}
const listOf = (value) => [value].flat().map(doctor_callers/* textOf */.b6);
/** `on` may be a name, a list of names or a mapping. */
function eventsOf({ workflow: { on } }) {
    const entries = typeof on === 'string' || Array.isArray(on)
        ? listOf(on).map((name) => [name, null])
        : Object.entries((0,doctor_callers/* mappingOf */.GS)(on));
    return entries.map(([name, settings]) => ({ name, settings: (0,doctor_callers/* mappingOf */.GS)(settings) }));
}
const isPullEvent = ({ name }) => /^pull_request(_target)?$/.test(name);
function missingTriggers(callers, files) {
    const events = callers.flatMap(eventsOf);
    const pulls = events.filter(isPullEvent);
    const types = pulls.flatMap(({ settings }) => listOf(settings.types ?? USUAL_PULL_TYPES));
    const lacking = PULL_TYPES.filter((type) => !types.includes(type));
    const hearsComments = events.some(({ name, settings }) => name === 'issue_comment' && listOf(settings.types ?? 'created').includes('created'));
    const which = pulls.length > 0 ? ` of type ${lacking.join(', ')}` : '';
    return [
        lacking.length > 0 &&
            problem(`${files} does not run on pull_request events${which}, so a status can be missing or stale.`, `Under "on", write pull_request: { types: [${PULL_TYPES.join(', ')}] }.`),
        !hearsComments &&
            problem(`${files} does not run on new comments, so /review does nothing and no fork can be reviewed.`, 'Under "on", write issue_comment: { types: [created] }.'),
        !events.some(({ name }) => name === 'merge_group') &&
            problem(`${files} does not run on merge_group, so a merge queue would wait for the status for ever.`, 'Under "on", add merge_group. Without a queue it does nothing.'),
    ].filter((result) => result !== false);
}
function faultsOf(caller) {
    const { kind, file, workflow, job, jobId, inputs, statusContext } = caller;
    const events = eventsOf(caller);
    const has = (event) => events.some(({ name }) => name === event);
    const filtered = events.some((event) => isPullEvent(event) && (event.settings.paths ?? event.settings['paths-ignore']));
    const lacking = lackingPermissions(job.permissions ?? workflow.permissions);
    // On a job that uses the action, the job's own `if` can keep stray events out of the group.
    const grouped = workflow.concurrency ?? (kind === 'workflow' ? job.concurrency : null);
    const jobName = (0,doctor_callers/* textOf */.b6)(job.name) || jobId;
    return [
        (0,doctor_callers/* hasPlaceholder */.Kc)(caller) &&
            problem(`${file} still has the placeholder OWNER in "uses".`, 'Replace it with the account that hosts Rollcall on GitHub.'),
        lacking.length > 0 &&
            problem(`${file} does not grant ${lacking.join(', ')}.`, `Add that to "permissions" of the ${job.permissions === undefined ? 'workflow' : `job "${jobId}"`}.`),
        filtered &&
            problem(`${file} filters pull requests by path, so the others never get the status.`, 'Remove the filter, and list those paths under "ignore" in the manifest.'),
        has('workflow_dispatch') &&
            inputs.pr === undefined &&
            problem(`${file} can be dispatched, but passes no pull request on.`, 'Give workflow_dispatch an input "pr", and add pr: ${{ inputs.pr }} under "with".'),
        Boolean(grouped) &&
            problem(`${file} sets "concurrency", so a comment or a label can cancel or displace a review.`, 'Remove it. Rollcall copes with runs that overlap.'),
        kind === 'action' &&
            jobName.toLowerCase() === statusContext.toLowerCase() &&
            problem(`The job "${jobName}" in ${file} has the name of the status, so GitHub would require both.`, 'Rename the job.'),
    ].filter((result) => result !== false);
}
function lackingPermissions(given) {
    if (given === 'write-all')
        return [];
    const granted = given === 'read-all' ? { contents: 'read' } : (0,doctor_callers/* mappingOf */.GS)(given);
    return Object.entries(PERMISSIONS)
        .filter(([scope, level]) => ![level, 'write'].includes((0,doctor_callers/* textOf */.b6)(granted[scope])))
        .map(([scope, level]) => `${scope}: ${level}`);
}

;// CONCATENATED MODULE: ./src/cli/doctor/command.ts














async function doctor(options, io) {
    const { root } = await (0,clone/* openClone */.ok)(io.cwd, io.env);
    return (0,host.withHost)({ env: io.env, onProgress: () => undefined }, async (host) => {
        const sections = await examine(root, options, host);
        io.out(render(sections, io.colour, (text) => host.masker.mask(text)));
        const results = Object.values(sections).flat();
        return results.some(({ kind }) => kind === 'problem') ? 1 : 0;
    });
}
async function examine(root, options, host) {
    const { env, workFolder, masker } = host;
    const context = {
        ...{ env, workFolder, redact: (text) => masker.mask(text) },
        addSecret: (value) => {
            masker.add(value);
        },
    };
    const github = (0,once/* once */.O)(() => reachGitHub(root, host));
    const found = await (0,doctor_callers/* findCallers */.Q4)(root);
    const callers = found.callers.length > 0 ? found.callers : [null];
    const manifests = [];
    const keys = [];
    const providers = new Map();
    let whole = true;
    for (const caller of callers) {
        const { results, loaded } = await checkManifest(choiceOf(caller), { root, env, github });
        manifests.push(...results);
        whole &&= loaded !== null;
        (0,secret_values/* secretsOfEnv */.U)(env, loaded?.manifest.secretVariables ?? []).forEach(context.addSecret);
        for (const seated of loaded?.seated ?? []) {
            providers.set(JSON.stringify(seated.spec), seated);
            if (caller)
                keys.push(...unpassedSecrets(seated, caller));
        }
    }
    const checked = await Promise.all([...providers.values()].map((seated) => checkProvider(seated, root, options, context)));
    keys.push(...checked.flatMap(({ lacking }) => lacking));
    const states = checked.flatMap(({ state }) => state);
    const unknown = unchecked('That depends on the manifest.', null);
    const contexts = callers.map((caller) => caller?.statusContext ?? 'rollcall');
    const byExpression = unchecked('An input of the caller is an expression, which only GitHub can work out.', null);
    const named = ['manifest', 'extends', 'panel'];
    if (found.callers.some(({ inputs }) => named.some((name) => isExpression(inputs[name])))) {
        manifests.push(byExpression);
    }
    return {
        Manifest: manifests,
        Keys: whole
            ? orElse(keys, "No key is missing here. The repository's own secrets cannot be seen.")
            : [...keys, unknown],
        Providers: whole ? orElse(states, 'The panels in use seat no provider.') : [...states, unknown],
        Workflow: checkWorkflows(found),
        Status: contexts.some(isExpression) ? [byExpression] : await checkRequired(contexts, github),
    };
}
async function checkProvider(seated, root, options, context) {
    const { name, type } = seated.spec;
    const lacking = await missingKeys(seated, context);
    const missing = missingPrograms(seated.spec, root, context.env);
    if (missing.length > 0)
        return { lacking, state: missing };
    const state = lacking.length > 0
        ? unchecked(`The provider "${name}" needs its key first.`, null)
        : options.probe
            ? await probe(seated, root, context)
            : ok(`The provider "${name}" (${type}) is set up. To ask it a question, add --probe.`);
    return { lacking, state: [state] };
}
const isExpression = (value) => (0,doctor_callers/* textOf */.b6)(value).includes('${{');
function choiceOf(caller) {
    const input = (name) => isExpression(caller?.inputs[name]) ? null : (0,doctor_callers/* textOf */.b6)(caller?.inputs[name]) || null;
    return {
        path: input('manifest') ?? pipeline_manifest/* DEFAULT_MANIFEST */.mj,
        extends: input('extends'),
        panel: input('panel'),
    };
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


/***/ }),

/***/ 47916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** One meaning for every list of patterns in a manifest. A leading `!` takes paths back out. */
function matcher(patterns) {
    const anyOf = (globs) => picomatch__WEBPACK_IMPORTED_MODULE_0___default()(globs.map(normalise).flatMap(readingsOf), { dot: true, flags: 's' });
    const negated = patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const plain = patterns.filter((glob) => !glob.startsWith('!'));
    const included = plain.length === 0 && negated.length > 0 ? () => true : anyOf(plain);
    const excluded = anyOf(negated);
    return (path) => included(path) && !excluded(path);
}
// People write `/docs/` from .gitignore habit; taken literally it would match nothing.
const normalise = (glob) => glob.replace(/^\.?\//, '').replace(/\/$/, '/**') || '**';
/** `app/(auth)/**` names a folder, not a group, and a bare `db` what is under it too. */
function readingsOf(glob) {
    const literal = glob.replace(/(?<![\\?*+@!])\(([^()|]*)\)/g, '\\($1\\)');
    return /[*?]/.test(glob) ? [literal] : [literal, `${literal}/**`];
}


/***/ }),

/***/ 13675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ Seat),
/* harmony export */   DQ: () => (/* binding */ Tokens),
/* harmony export */   L6: () => (/* binding */ reviewerOf),
/* harmony export */   dD: () => (/* binding */ NEVER_STARTED),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   f$: () => (/* binding */ NO_VENDOR),
/* harmony export */   nP: () => (/* binding */ VALIDATOR)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);


const NEVER_STARTED = [
    'not-installed',
    'no-credentials',
    'missing-report',
    'budget',
];
const REASONS = [
    ...NEVER_STARTED,
    'auth',
    'quota',
    'rate-limit',
    'unavailable',
    'request-rejected',
    'too-large',
    'timeout',
    'crashed',
    'truncated',
    'refused',
    'invalid-answer',
    'cancelled',
];
/** The detail of a seat on the default provider, when there is no vendor to choose. */
const NO_VENDOR = 'no model key is set: none of ANTHROPIC_API_KEY, OPENAI_API_KEY and GEMINI_API_KEY';
const VALIDATOR = 'validator';
const reviewerOf = (seatId) => seatId.replace(/#\d+$/, '');
const Tokens = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    input: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Input that was neither read from nor written to a cache.' }),
    cacheRead: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    cacheWrite: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    output: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
});
const Paths = (description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { description });
const Seat = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    reviewer: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    outcome: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['answered', 'could-not-answer', 'not-applicable']),
    reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REASONS)),
    detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({
        description: 'What went wrong, why the seat does not apply, or what its answer had to do without.',
    }),
    reused: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'Its whole answer comes from an earlier run.' }),
    files: Paths('The files that it answers for.'),
    asked: Paths('Those of them that it was asked about in this run.'),
    unread: Paths('Those of them that it has not answered on.'),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ description: 'How many findings it gave in this run.' }),
    older: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ description: "A report's results on lines that the change left alone." }),
    provider: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    model: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    fallback: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ from: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REASONS) }, { description: 'The provider that failed first; `provider` is then the fallback.' })),
    promptSha256: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    key: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'Answers are reused only under the same key.' }),
    startMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Since the run began.' }),
    durationMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    tokens: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Tokens),
    costUsd: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Null when unknown, which is not zero.' })),
});


/***/ }),

/***/ 19106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   Gi: () => (/* binding */ graver),
/* harmony export */   O5: () => (/* binding */ byRank),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   ZH: () => (/* binding */ mayBlock),
/* harmony export */   nD: () => (/* binding */ isRuledFixed)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);

const WEIGHT = { red: 2, amber: 1, nit: 0 };
const graver = (a, b) => (WEIGHT[b] > WEIGHT[a] ? b : a);
const reaches = (severity, failOn) => failOn !== 'never' && WEIGHT[severity] >= WEIGHT[failOn];
/** It counts: upheld, not fixed and not dismissed. Placement has no say in this. */
const stands = ({ ruling, dismissed }) => (ruling === 'admit' || ruling === 'demote') && dismissed === null;
const blocks = (finding, failOn) => finding.ruling === 'admit' && finding.dismissed === null && reaches(finding.severity, failOn);
/** It would block if the validator admitted it, and the validator has not said. */
const mayBlock = (finding, failOn) => finding.ruling === 'unruled' && finding.dismissed === null && reaches(finding.severity, failOn);
/** The validator called it fixed, though the code that it is about is still there. */
const isRuledFixed = ({ ruling, origin, rulingReason }) => ruling === 'fixed' && origin === 'model' && rulingReason !== _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_GONE */ .SB;
/** Gravest first, then most agreed on, then in reading order. */
function byRank(a, b) {
    return (WEIGHT[b.severity] - WEIGHT[a.severity] ||
        b.agreement - a.agreement ||
        Number(a.path > b.path) - Number(a.path < b.path) ||
        (a.startLine ?? 0) - (b.startLine ?? 0));
}


/***/ }),

/***/ 27282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ assertPanel),
  k: () => (/* binding */ choosePanel)
});

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/manifest/builtin.ts
var builtin = __webpack_require__(50546);
// EXTERNAL MODULE: ./src/domain/glob.ts
var domain_glob = __webpack_require__(47916);
;// CONCATENATED MODULE: ./src/manifest/escalate.ts

/** Why a rule holds, in words that follow a panel's name; null when any condition fails. */
async function reasonFor(rule, facts) {
    const { files } = facts;
    const lines = () => files.reduce((sum, { added, removed }) => sum + added + removed, 0);
    const { touches, signals } = rule;
    // Cheapest first, so that a rule which fails anyway never starts the census.
    const conditions = [
        atLeast(rule['changed-files'], () => files.length, 'changed file'),
        atLeast(rule['changed-lines'], lines, 'changed line'),
        touches && (() => touched(touches, files)),
        signals && (() => signalled(signals, facts.signals())),
        atLeast(rule['referencing-files'], facts.referencingFiles, 'referencing file'),
    ].filter((condition) => condition !== undefined);
    const reasons = [];
    for (const condition of conditions) {
        const reason = await condition();
        if (reason === null)
            return null;
        reasons.push(reason);
    }
    return reasons.join(' and ');
}
function atLeast(least, count, noun) {
    if (least === undefined)
        return undefined;
    return async () => {
        const found = await count();
        return found >= least ? `${found} ${noun}${found === 1 ? '' : 's'} (at least ${least})` : null;
    };
}
function touched(patterns, files) {
    // The old name counts too: moving a file out of a guarded folder touches that folder.
    const names = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
    const name = names.find((0,domain_glob/* matcher */.j)(patterns));
    if (name === undefined)
        return null;
    const pattern = patterns.find((glob) => !glob.startsWith('!') && (0,domain_glob/* matcher */.j)([glob])(name));
    return `touches ${pattern ?? name}`;
}
function signalled(wanted, found) {
    const signal = wanted.find((name) => found.has(name));
    return signal ? `${signal} signal: ${found.get(signal) ?? ''}` : null;
}

// EXTERNAL MODULE: ./src/manifest/problems.ts
var problems = __webpack_require__(81905);
// EXTERNAL MODULE: ./src/manifest/providers.ts
var providers = __webpack_require__(38527);
// EXTERNAL MODULE: ./src/manifest/reviewers.ts
var manifest_reviewers = __webpack_require__(16533);
// EXTERNAL MODULE: ./src/manifest/signals.ts + 1 modules
var signals = __webpack_require__(65148);
;// CONCATENATED MODULE: ./src/manifest/choose.ts








async function choosePanel(manifest, request) {
    const facts = {
        files: request.files,
        signals: (0,once/* once */.O)(() => (0,signals/* signalsOf */.B)(request.files)),
        referencingFiles: (0,once/* once */.O)(request.referencingFiles),
    };
    const choice = await choose(manifest, request, facts);
    const panel = { ...choice, ...seat(manifest.definition, choice.name, facts, request.env) };
    if ((manifest.settings.budget.usd ?? manifest.settings.budget.prUsd) !== null)
        assertPriced(panel);
    return panel;
}
/** Gives the panel's name as the manifest spells it: letter case does not matter in a request. */
function assertPanel({ panelNames }, name) {
    const found = panelNames.find((known) => known.toLowerCase() === name.toLowerCase());
    if (found !== undefined)
        return found;
    throw new errors/* CouldNotRun */.o((0,problems/* unknown */.L5)('panel', name, panelNames).replace(/^u/, 'U'));
}
async function choose(manifest, request, facts) {
    const { definition, panelNames } = manifest;
    const asked = request.asked.map((name) => assertPanel(manifest, name));
    if (request.exact && asked[0] !== undefined)
        return { name: asked[0], why: 'asked for' };
    const start = startingPanel(definition, request.author);
    const strength = (name) => panelNames.indexOf(name);
    let choice = start;
    for (const name of asked) {
        if (strength(name) > strength(choice.name))
            choice = { name, why: 'asked for' };
    }
    // Whoever starts from `offline` may have no key, so only their own rules raise it.
    const keyless = start.name === builtin/* OFFLINE */.GS && definition.escalate === builtin/* BUILT_IN */.$A.escalate;
    const needsCensus = (rule) => Number('referencing-files' in rule);
    const rules = (keyless ? [] : definition.escalate)
        .filter(({ to }) => strength(to) > strength(choice.name))
        .sort((a, b) => strength(b.to) - strength(a.to) || needsCensus(a) - needsCensus(b));
    for (const rule of rules) {
        const why = await reasonFor(rule, facts);
        if (why !== null)
            return { name: rule.to, why };
    }
    return choice;
}
function startingPanel(definition, author) {
    // GitHub's logins ignore letter case. The last entry is from the topmost manifest.
    const own = [...definition.authors].findLast(([login]) => login.toLowerCase() === author?.toLowerCase());
    return own
        ? { name: own[1], why: `written by ${own[0]}` }
        : { name: definition['default-panel'], why: 'the default' };
}
function seat(definition, panelName, facts, env) {
    const { runs = 1, quorum = 1, tier, validator } = definition.panels.get(panelName) ?? {};
    const specs = new Map();
    const provider = (name) => {
        const spec = specs.get(name) ??
            (0,providers/* specOf */.rI)(name, definition.providers.get(name) ?? {}, tier ?? 'standard', env);
        specs.set(name, spec);
        return spec;
    };
    const reviewers = [...(0,manifest_reviewers/* membersOf */.lS)(definition, panelName)].map(([name, given]) => {
        const entry = (0,manifest_reviewers/* withDefaults */.rO)(name, given);
        const { signals } = entry;
        const sits = signals?.some((signal) => facts.signals().has(signal)) ?? true;
        const base = {
            name,
            required: entry.required,
            paths: entry.paths ?? null,
            leftOut: sits ? null : `the change shows no ${either(signals)} signal`,
        };
        if (entry.check)
            return { ...base, kind: 'check', check: entry.check };
        if (entry.sarif)
            return { ...base, kind: 'sarif', report: entry.sarif };
        return {
            ...base,
            kind: 'provider',
            provider: provider(entry.provider),
            fallback: entry.fallback ? provider(entry.fallback) : null,
            prompt: (0,manifest_reviewers/* promptRef */.kB)(entry.prompt),
        };
    });
    return { reviewers, runs, quorum, validator: validator ? provider(validator) : null };
}
const either = (words = []) => words.join(', ').replace(/, (?=[^,]*$)/, ' or ');
function assertPriced({ reviewers, validator }) {
    const seated = reviewers.flatMap((reviewer) => reviewer.kind === 'provider' && reviewer.leftOut === null
        ? [reviewer.provider, reviewer.fallback]
        : []);
    const unpriced = [...new Set([...seated, validator])].flatMap((spec) => spec && spec.price === null && spec.type !== 'none' ? [`"providers.${spec.name}"`] : []);
    if (unpriced.length === 0)
        return;
    throw new errors/* CouldNotRun */.o(`The manifest's dollar budget cannot be kept without a price. Give ${unpriced.join(' and ')} ` +
        'a "price: { input: N, output: N }" in dollars for a million tokens, or use "budget.tokens".');
}


/***/ }),

/***/ 69719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   Z: () => (/* binding */ strayIn)
/* harmony export */ });
/* harmony import */ var _domain_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3315);

/** The text of a file however an editor saved it, with line feeds for line ends. */
function decode(bytes) {
    return (0,_domain_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b)(bytes).replace(/\r\n?/g, '\n');
}
const STRAYS = [
    [/\0|\uFFFD/, 'this is not UTF-8 text. Save the file as UTF-8.'],
    [/^[“”„‘’‚«]/, 'curly quotes are not quotes in YAML. Type straight ones.'],
    [/\u00A0|\u202F/, 'there is a non-breaking space here. Type an ordinary space.'],
    [/(?! )\p{Zs}/u, 'there is a wide or narrow space here. Type an ordinary space.'],
    [/(?![\t\n])[\p{Cc}\p{Cf}]/u, 'there is an invisible character here. Type the line again.'],
    [/^```|^~~~/, 'this is a Markdown code fence. Keep only the lines inside it.'],
    [/^[–—−]/, 'there is a long dash here. Type a plain "-".'],
];
/** What a word processor or web page left in unquoted text, where YAML would take it literally. */
function strayIn(text) {
    for (const [pattern, message] of STRAYS) {
        const index = text.search(pattern);
        if (index >= 0)
            return { index, message };
    }
    return null;
}


/***/ }),

/***/ 65148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ signalsOf)
});

// EXTERNAL MODULE: ./src/domain/manifest.ts
var manifest = __webpack_require__(52359);
;// CONCATENATED MODULE: ./src/manifest/signs.ts
// Each list below is alternatives of a regular expression, with white space between them.
const anyOf = (list) => `(?:${list.trim().split(/\s+/).join('|')})`;
const { raw } = String;
const named = (list) => new RegExp(`(?:^|/)${anyOf(list)}$`);
const ending = (list) => new RegExp(`\\.${anyOf(list)}$`, 'i');
const words = (list, flags = '') => new RegExp(`\\b${anyOf(list)}`, flags);
/** A whole word of a path, in snake, kebab or camel case: `auth` but not `author`. */
function pathWord(list) {
    const capitalised = list.replace(/(?<=^|\s)[a-z]/g, (letter) => letter.toUpperCase());
    return new RegExp(`(?:(?<![A-Za-z])${anyOf(list)}|${anyOf(capitalised)})(?![a-z])`);
}
const CODE = ending(`[cm]?[jt]sx? vue svelte py rb go rs java kts? scala groovy cs fs swift mm?
  c h cc cpp cxx hpp php exs? erl dart lua pl sh sql zig`);
const SIGNS = {
    auth: [
        {
            path: pathWord(`auth[nz]? authenticat(?:e|ion|or) authori[sz](?:e|ation|er) oauth2? oidc saml
        sso jwt login signin rbac acl permissions? passwords? csrf`),
        },
        {
            path: CODE,
            line: words(raw `jwt\.(?:sign|verify|decode|encode|parse) (?:is_?)?authenticated?\( authori[sz]e!?\(
        (?:check|verify|validate|hash|reset)_?password (?:has|check|require)_?(?:permission|role)s?\b
        (?:login|permission)_required is_?(?:admin|superuser|authenticated|authori[sz]ed)\b
        require_?(?:auth|login|admin)\b PreAuthorize\b AllowAnonymous\b csrf_?(?:token|exempt)
        verify_?(?:id_?|access_?)?token\b`, 'i'),
        },
    ],
    crypto: [
        { path: pathWord('crypto cryptography (?:en|de)crypt(?:ion|or)? ciphers? tls x509 hmac') },
        {
            path: CODE,
            line: words(raw `create(?:Cipher|Decipher|Hmac|Sign|Verify)(?:iv)?\( subtle\.(?:en|de)crypt timingSafeEqual
        [bs]crypt\b argon2 pbkdf2 hmac\.(?:new|compare_digest|equal) (?:en|de)crypt\( Fernet\(
        crypto/(?:aes|cipher|rsa|ecdsa|ed25519|hmac|tls|x509|subtle)\b javax\.crypto cryptography\.hazmat
        Cipher\.getInstance Security\.Cryptography OpenSSL:: openssl_(?:en|de)crypt EVP_(?:En|De)crypt
        InsecureSkipVerify rejectUnauthorized danger_accept_invalid_certs CERT_NONE`, 'i'),
        },
    ],
    concurrency: [
        {
            path: CODE,
            // `async` and `await` alone are in nearly every change, and say nothing.
            line: words(raw `[Mm]utex\b RWMutex\b RwLock\b [Ss]emaphore(?:Slim)?\b Condvar\b WaitGroup\b
        sync\.(?:Once|Map|Cond)\b errgroup\. ^go\s[\w.]+\( make\(chan\b \.R?(?:Lock|Unlock)\(\)
        atomic\.(?:Add|Load|Store|Swap|Compare) Atomic(?:Bool|Int|Long|Ref|Usize|[IU]\d) Atomics\.
        std::(?:j?thread|atomic|lock_guard|unique_lock) pthread_ (?:thread|tokio)::spawn
        threading\. multiprocessing\. asyncio\.(?:gather|create_task|Lock|Queue|TaskGroup)
        (?:Thread|Process)PoolExecutor ExecutorService CompletableFuture Concurrent(?:HashMap|Dictionary)
        ReentrantLock synchronized\s?\( (?:public|private|static)\ssynchronized ^lock\s?\( Interlocked\.
        Task\.(?:Run|WhenAll|WhenAny) Parallel\.For new\s(?:Thread|Worker)\( Thread\.new DispatchQueue
        Dispatchers\. Promise\.(?:all|allSettled|race|any)\( worker_threads SharedArrayBuffer
        FOR\sUPDATE\b select_for_update`),
        },
    ],
    migration: [
        { path: /(?:^|\/)(?:[Mm]igrations?|db\/migrate|db\/changelog|alembic\/versions)\// },
        { path: named(raw `schema\.(?:prisma|rb|sql) structure\.sql V\d[\d._]*__[^/]*\.sql`) },
        { path: /\.sql$/i, line: /\b(?:alter|create|drop) (?:table|(?:unique )?index|type)\b/i },
        { path: CODE, line: /\b(?:ALTER|CREATE|DROP) (?:TABLE|(?:UNIQUE )?INDEX)\b/ },
    ],
    ci: [
        { path: /^\.(?:github\/(?:workflows|actions)|circleci|buildkite|woodpecker|ci)\// },
        {
            path: named(raw `action\.ya?ml \.gitlab-ci\.yml \.travis\.yml \.drone\.yml Jenkinsfile
        (?:azure|bitbucket)-pipelines\.ya?ml cloudbuild\.ya?ml \.?appveyor\.yml`),
        },
    ],
    dependency: [
        {
            path: named(raw `go\.mod requirements[\w.-]{0,40}\.(?:txt|in) Pipfile Gemfile Podfile \.gitmodules
        libs\.versions\.toml Directory\.Packages\.props packages\.config vcpkg\.json conanfile\.\w+`),
        },
        // These hold much else, such as the package's own version.
        {
            path: named(raw `package\.json composer\.json deno\.jsonc?`),
            line: /^"(?!version"|node"|npm")[^"]+"(?=: ?"(?:[~^<>=*]|v?\d+\.|latest"|(?:npm|jsr|git\S*|file|workspace):))/,
        },
        {
            path: named(raw `Cargo\.toml pyproject\.toml setup\.(?:py|cfg) pubspec\.yaml`),
            line: /^(?![\w-]*version\b|edition\b|requires-python\b)[\w-]+(?=(?: ?= ?"|: )[~^<>=]*\d+\.| ?= ?\{.*\b(?:version|git)\b)|(?<=^|["'])[\w.-]+(?=(?:\[[\w,-]+\])?(?: ?[=~>]=|[<>]) ?\d)/,
        },
        {
            path: named(raw `pom\.xml build\.(?:gradle|gradle\.kts|sbt) mix\.exs Package\.swift
        [^/]*\.(?:[cf]sproj|gemspec)`),
            line: /<(?:dependency>|artifactId>|PackageReference)|^(?:implementation|api|compileOnly|runtimeOnly|classpath)\b|libraryDependencies|add_(?:runtime_)?dependency|\.package\(|^\{:\w+(?=, "[~>=\d])/,
        },
        { path: named(raw `Dockerfile[\w.-]{0,40}`), line: /^FROM \S+/ },
    ],
    'public-api': [
        { path: ending(raw `proto graphqls? thrift avsc wsdl smithy d\.ts pyi`) },
        { path: named(raw `(?:openapi|swagger|asyncapi)[\w.-]{0,40}\.(?:ya?ml|json)`) },
        ...[
            ['[cm]?[jt]sx?', /^export (?:[\w*]+ ){0,3}[\w${*]+|^(?:module\.)?exports\b/],
            ['go', /^(?:func (?:\([^)]*\) )?|type )[A-Z]\w*/],
            ['rs', /^pub (?:async |unsafe )?(?:fn|struct|enum|trait|type|const|mod|use) \w+/],
            ['java cs kt swift php scala', /^(?:public|open) [^=({;]+/],
            ['py', /^(?:async def|def|class) [A-Za-z]\w*|^__all__/],
            ['rb exs?', /^(?:def|class|module|defmodule) [\w.:]+/],
            ['h hpp', /^(?:typedef|struct|class|enum) \w+|^(?!return )\w[\w:<>*& ]*(?=\(.*\);$)/],
        ].map(([endings, line]) => ({ path: ending(endings), line, removedOnly: true })),
        {
            path: CODE,
            line: /\b(?:app|router|api)\.(?:get|post|put|patch|delete|route)\(["'`]\/|@(?:Get|Post|Put|Patch|Delete|Request)Mapping|\.HandleFunc\(/,
            removedOnly: true,
        },
    ],
};

;// CONCATENATED MODULE: ./src/manifest/signals.ts


// Text about locks or passwords, and tests of them, are not the thing itself.
const PROSE = /\.(?:md|mdx|markdown|rst|adoc|html?|s?css|less|svg|png|jpe?g|gif|ico|pot?|snap)$/i;
const TEST = /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|testdata|fixtures|examples?)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$|[a-z]Tests?\.(?:java|kt|cs|swift|php|scala)$/;
const COMMENT = /^(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|--\s|<!--)/;
/** Nobody writes a longer line by hand, and the bound keeps every pattern's cost flat. */
const LINE_LENGTH = 300;
/** What a change is about, each signal with the first place that shows it. */
function signalsOf(files) {
    const found = new Map();
    for (const file of files) {
        const names = [file.path, file.previousPath ?? file.path].filter(isProduct);
        const [name] = names;
        if (name === undefined)
            continue;
        let lines;
        for (const signal of manifest/* SIGNALS */._z.filter((signal) => !found.has(signal))) {
            for (const sign of SIGNS[signal]) {
                const evidence = sign.line
                    ? sign.path.test(name) && inLines(sign, file, (lines ??= changedLines(file)))
                    : names.find((path) => sign.path.test(path));
                if (evidence && !found.has(signal))
                    found.set(signal, evidence);
            }
        }
    }
    return found;
}
// `.github/workflows/e2e-test.yml` runs tests, and is not one.
const isProduct = (path) => !PROSE.test(path) && (path.startsWith('.') || !TEST.test(path));
/** Each with its `+` or `-`, and without its indentation. */
function changedLines({ hunks }) {
    return hunks
        .flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')))
        .map((line) => line.charAt(0) + line.slice(1, LINE_LENGTH).trim())
        .filter((line) => !COMMENT.test(line.slice(1)));
}
function inLines({ line, removedOnly }, file, lines) {
    // A line that only moved or was indented again took nothing away.
    const kept = new Set(removedOnly ? lines.filter((text) => text.startsWith('+')) : []);
    for (const marked of lines) {
        const text = marked.slice(1);
        if (removedOnly && (marked.startsWith('+') || kept.has(`+${text}`)))
            continue;
        const words = line?.exec(text)?.[0];
        if (words)
            return `${words.replace(/[\s(.<{]+$/, '').slice(0, 60)} in ${file.path}`;
    }
    return null;
}


/***/ }),

/***/ 87034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69719);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81905);



const MAX_DEPTH = 32;
const MAX_TOKENS = 20_000;
const MAX_VALUES = 25_000;
/** Long text weighs as several values, or aliases of one long string would be a bomb too. */
const CHARACTERS_PER_VALUE = 16;
/** Reads one YAML document in time and memory that its length bounds. */
function parseYaml(text) {
    const counter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    counter.addNewLine(0);
    const problems = [];
    const report = (offset, message) => problems.push({ line: counter.linePos(offset).line, message });
    const tokens = scan(text, counter, report);
    if (problems.length > 0)
        return { ok: false, problems };
    // The library's own search for repeated keys is quadratic; `convert` finds them.
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false }).compose(tokens)];
    // Later syntax errors are mostly echoes of the first.
    const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
    const [root = null, second] = documents
        .map(({ contents }) => contents)
        .filter((node) => !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.value === null));
    if (error)
        report(error.pos[0], explain(error));
    else if (second)
        report(second.range[0], 'a second document starts here. Remove the "---".');
    if (problems.length > 0)
        return { ok: false, problems };
    const { value, offsets } = convert(root, report);
    if (problems.length > 0)
        return { ok: false, problems };
    const lineOf = (path) => {
        const offset = path.reduce((at, key) => at?.inner.get(key), offsets)?.offset;
        return offset === undefined ? null : counter.linePos(offset).line;
    };
    return { ok: true, value, lineOf };
}
/** Parses token by token, so that deep nesting is refused before anything recurses into it. */
function scan(text, counter, report) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(counter.addNewLine);
    const tokens = [];
    let count = 0;
    let plain = false;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        const { offset } = parser;
        tokens.push(...parser.next(lexeme));
        const stray = plain ? (0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .strayIn */ .Z)(lexeme) : null;
        if (stray)
            report(offset + stray.index, stray.message);
        if (!plain && lexeme.startsWith('!'))
            report(offset, needsQuotes(lexeme));
        plain = !plain && lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR;
        // Each token, and each escape in one, can cost the library an error object.
        if (!/^(?:\s*$|#)/.test(lexeme))
            count += lexeme.split('\\').length;
        if (parser.stack.length > MAX_DEPTH || count > MAX_TOKENS) {
            report(offset, count > MAX_TOKENS ? TOO_MANY : TOO_DEEP);
            return [];
        }
    }
    return [...tokens, ...parser.end()];
}
const TOO_DEEP = `this is nested more than ${MAX_DEPTH} levels deep, which no manifest needs.`;
const TOO_MANY = 'the file holds too many values, aliases expanded, to be a manifest.';
const needsQuotes = (text) => `YAML gives a leading "${text.charAt(0)}" a meaning of its own. Put ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} in quotes.`;
function explain({ code, message }) {
    if (code === 'TAB_AS_INDENT')
        return 'YAML does not allow tabs for indentation. Use spaces.';
    if (code === 'BAD_ALIAS')
        return needsQuotes('*');
    // Some messages go on to quote the text, which could be a pasted key.
    return `this is not valid YAML (${message.replace(/: ".*/s, '').slice(0, 120)}).`;
}
/** Expands aliases and merge keys within a budget, and notes where each key stands. */
function convert(root, report) {
    const anchors = new Map();
    let size = 0;
    function valueOf(node, place) {
        if (node === null || size > MAX_VALUES)
            return null;
        const before = size;
        const target = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? anchors.get(node.source) : undefined;
        const length = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? node.source.length : 0;
        size += target?.size ?? 1 + length / CHARACTERS_PER_VALUE;
        if (size > MAX_VALUES)
            report(node.range[0], TOO_MANY);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (!target)
                report(node.range[0], needsQuotes(`*${node.source}`));
            return target?.value ?? null;
        }
        const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)
            ? mapOf(node, place)
            : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)
                ? node.items.map((item, index) => valueOf(item, enter(place, String(index), item)))
                : node.value;
        // Known only once it is whole, so an alias cannot hold itself.
        if (node.anchor)
            anchors.set(node.anchor, { value, size: size - before });
        return value;
    }
    function mapOf(node, place) {
        const entries = new Map();
        for (const { key, value } of node.items) {
            const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.source : null;
            size += (name?.length ?? 0) / CHARACTERS_PER_VALUE;
            if (name === null)
                report(key.range[0], 'a key must be a plain name. Put this in quotes.');
            else if (entries.has(name))
                report(key.range[0], `duplicate key ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}. Keep one.`);
            else
                entries.set(name, valueOf(value, enter(place, name, key)));
        }
        const merged = [entries.get('<<')].flat();
        if (!merged.every(isRecord))
            return Object.fromEntries(entries);
        entries.delete('<<');
        // `fromEntries` makes `__proto__` a key like any other.
        return Object.fromEntries([...merged.toReversed().flatMap(Object.entries), ...entries]);
    }
    const offsets = { offset: root?.range[0] ?? 0, inner: new Map() };
    return { value: valueOf(root, offsets), offsets };
}
function enter(parent, key, node) {
    const place = { offset: node.range[0], inner: new Map() };
    parent.inner.set(key, place);
    return place;
}
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);


/***/ }),

/***/ 30505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   Qp: () => (/* binding */ CUT_STREAM),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   cV: () => (/* binding */ Failed),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   kh: () => (/* binding */ failureOfStop),
/* harmony export */   nY: () => (/* binding */ failureOfResponse)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);
/* harmony import */ var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97504);


/** Why a request gave no reply. It is an error only so that it can be thrown through the SDK. */
class Failed extends Error {
    reason;
    waitMs;
    name = 'Failed';
    /** `message` is not masked yet. `waitMs` is how long the server asked us to wait. */
    constructor(reason, message, waitMs = null) {
        super(message);
        this.reason = reason;
        this.waitMs = waitMs;
    }
}
const CUT_STREAM = 'the reply broke off before its end';
const anyOf = (...patterns) => new RegExp(patterns.join('|'), 'i');
const QUOTA = anyOf('insufficient[_ ](quota|credit|balance)', 'credit[_ ]balance', 'spend(ing)?[_ ](limit|cap)', 'usage[_ ]limit', 'billing_(error|hard_limit|not_active)', 'budget[_ ](has been )?exceeded', 'key limit exceeded', 'per[ -]?day');
const TOO_LARGE = anyOf('(prompt|input) is too long', 'context[_ ](length|window|size|limit)', 'input token count', 'request[_ ]too[_ ]large');
const REFUSED = anyOf('content_filter', 'content_policy', 'ResponsibleAIPolicy', 'invalid_prompt');
const AUTH = anyOf('api[_ -]key[_ ](invalid|not valid|expired|has expired)', '(invalid|incorrect|expired)[_ ](x-)?api[_ -]key', 'authentication_error', 'permission_error', 'invalid_grant');
const BRIEF_LIMIT = /usage[_ ]limit[^.]{0,80} per (minute|second)/i;
const RATE_LIMIT = anyOf('rate[_ -]?limit', 'slow_down', 'too many (requests|tokens)', 'throttl');
/** `status` is null for an error inside a reply, which has only its words to go by. */
function reasonOf(status, text) {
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
        return text.includes('invalid_request') ? 'request-rejected' : 'unavailable';
    return status >= 500 || [408, 409, 424].includes(status) ? 'unavailable' : 'request-rejected';
}
const field = (value, name) => typeof value === 'object' && value !== null
    ? value[name]
    : undefined;
/** The error in a response's body. Gemini's compatible endpoint wraps it in a list. */
const errorIn = (json) => field(Array.isArray(json) ? json[0] : json, 'error');
function wordsOf(json) {
    const error = errorIn(json) ?? errorIn(field(json, 'response'));
    return [
        field(error, 'message'),
        field(json, 'error_description'),
        error,
        field(json, 'message'),
        field(json, 'detail'),
    ].find((words) => typeof words === 'string');
}
/** A 200 can carry an error, whose `code` is then often the status that it should have had. */
function statusIn(json) {
    const code = Number(field(errorIn(json) ?? json, 'code'));
    return code >= 400 && code < 600 ? code : null;
}
function failureOfResponse({ ok, status, headers }, body) {
    const json = (0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(body);
    const moved = status < 400 && headers.get('location');
    const words = moved ? `a redirect to ${moved}, which is not followed` : (wordsOf(json) ?? body);
    return new Failed(reasonOf(ok ? statusIn(json) : status, body), `HTTP ${status}${ok ? ' with an error' : ''}${words.trim() && `: ${words}`}`, waitOf(headers, body));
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
    if (error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o)
        return new Failed('request-rejected', error.message);
    const name = field(error, 'name');
    const body = field(error, 'responseBody');
    if (name === undefined || (typeof body === 'string' && wordsOf((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(body)))) {
        const text = typeof body === 'string' ? body : JSON.stringify(error);
        const json = (0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(text);
        const words = `an error in the reply: ${wordsOf(json) ?? text}`;
        return new Failed(reasonOf(statusIn(json), text), words, waitOf(new Headers(), text));
    }
    // These quote the reply in pieces, too short for the masker to know a secret by.
    if (causes.some((cause) => /JSONParse|TypeValidation/.test(String(field(cause, 'name'))))) {
        return new Failed('unavailable', "the reply is not in this API's format; check base-url");
    }
    const last = causes.at(-1);
    const code = field(last, 'code');
    const words = (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(last) || String(code);
    return typeof code === 'string' && /CERT|SIGNATURE/.test(code)
        ? new Failed('request-rejected', `${words}; name a private authority in SSL_CERT_FILE`)
        : new Failed('unavailable', `the request failed: ${words}`);
}
function causesOf(error) {
    const causes = [error];
    for (let cause = field(error, 'cause'); cause && causes.length < 8;) {
        causes.push(cause);
        cause = field(cause, 'cause');
    }
    return causes;
}
/** Null only for a normal stop. A reason that we do not know is a failure. */
function failureOfStop({ unified, raw }) {
    const why = raw === undefined ? '' : ` (${raw})`;
    if (/context_window|model_length/.test(raw ?? '')) {
        return new Failed('too-large', `the model's context window is full${why}`);
    }
    if (unified === 'length') {
        return new Failed('truncated', `the reply was cut off at the model's output limit${why}`);
    }
    if (unified === 'content-filter' || raw === 'refusal') {
        return new Failed('refused', `the model or its filter declined to answer${why}`);
    }
    if ((unified === 'stop' || unified === 'tool-calls') && raw !== 'pause_turn')
        return null;
    return raw === undefined || raw === 'error'
        ? new Failed('unavailable', CUT_STREAM)
        : new Failed('invalid-answer', `the model did not end its reply normally${why}`);
}


/***/ }),

/***/ 82558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readSetup)
/* harmony export */ });
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76523);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30505);


/** A provider's settings, from the manifest and the environment. What is missing throws `Failed`. */
function readSetup(spec, { env, addSecret }) {
    const nameSet = (names) => names.find((name) => env[name]?.trim());
    /** The first of these variables that is set. A pasted value often ends in a line break. */
    function variable(...names) {
        const name = nameSet(names);
        return name === undefined ? null : (env[name]?.trim() ?? null);
    }
    function optionalSecret(...names) {
        const value = variable(...names);
        if (value === null)
            return null;
        // An error may echo the token of a header such as `Bearer TOKEN` without its first word.
        addSecret(value.replace(/^(Bearer|Basic|Token) +/i, ''));
        if (/[^\t -~]/.test(value)) {
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('no-credentials', `${nameSet(names) ?? ''} holds a line break or another character that no header can carry`);
        }
        return value;
    }
    function secret(...names) {
        const value = optionalSecret(...names);
        if (value === null)
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('no-credentials', `${names[0]} is not set`);
        return value;
    }
    return {
        spec,
        addSecret,
        variable,
        optionalSecret,
        secret,
        // A server on a CPU sends nothing until it has read the whole prompt.
        fetch: (0,_system_network_js__WEBPACK_IMPORTED_MODULE_0__/* .createFetch */ .Hy)(env, { patient: true }),
        headers: Object.fromEntries(Object.entries(spec.headersEnv).map(([header, name]) => [header.toLowerCase(), secret(name)])),
        /** The key from `api-key-env`, or else from the vendor's usual variable. */
        key: (...usual) => spec.apiKeyEnv === null ? secret(...usual) : secret(spec.apiKeyEnv),
        /** `base-url`, or else the first of these variables, with no slash at its end. */
        baseUrl(...usual) {
            const given = spec.baseUrl ?? variable(...usual);
            if (given === null)
                return null;
            const url = URL.canParse(given) ? new URL(given) : null;
            if (!url || !/^https?:$/.test(url.protocol) || url.password || url.username || url.search) {
                const source = spec.baseUrl === null ? nameSet(usual) : 'base-url';
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('request-rejected', `${source ?? ''} must be an http or https address with no login and no query`);
            }
            return url.origin + url.pathname.replace(/\/$/, '');
        },
        /** A name that becomes part of an address, from the manifest or else from a variable. */
        place(key, usual, otherwise) {
            const value = spec[key] ?? variable(...usual) ?? otherwise;
            if (value === undefined) {
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('no-credentials', `the provider has no ${key} and ${usual[0]} is not set`);
            }
            if (!(key === 'region' ? /^[a-z\d-]+$/ : /^[\w.:-]+$/).test(value)) {
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('request-rejected', `"${value}" is not the name of a ${key}`);
            }
            return value;
        },
    };
}


/***/ }),

/***/ 60800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ VENDORS)
/* harmony export */ });
const VENDORS = {
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(1836), __webpack_require__.e(963)]).then(__webpack_require__.bind(__webpack_require__, 963)),
    openai: () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(393), __webpack_require__.e(9865)]).then(__webpack_require__.bind(__webpack_require__, 9865)),
    gemini: () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(4383), __webpack_require__.e(1152)]).then(__webpack_require__.bind(__webpack_require__, 31152)),
    'openai-compatible': () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(8905), __webpack_require__.e(9192)]).then(__webpack_require__.bind(__webpack_require__, 79192)),
    bedrock: () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(5542), __webpack_require__.e(4044), __webpack_require__.e(1209)]).then(__webpack_require__.bind(__webpack_require__, 81209)),
    vertex: () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(4383), __webpack_require__.e(5542), __webpack_require__.e(3090), __webpack_require__.e(7461)]).then(__webpack_require__.bind(__webpack_require__, 97461)),
    azure: () => Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(393), __webpack_require__.e(9308)]).then(__webpack_require__.bind(__webpack_require__, 79308)),
};


/***/ }),

/***/ 66449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandProvider: () => (/* binding */ commandProvider),
/* harmony export */   treesStartingIn: () => (/* binding */ treesStartingIn)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87988);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39722);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83137);
/* harmony import */ var _desk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6175);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69065);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5197);








/** The user's own program: one JSON request on stdin, one JSON answer on stdout. */
function commandProvider(spec, context) {
    return {
        ask(question) {
            // There is no prompt cache to warm, so no other seat should wait for this one.
            question.onReplyBegun();
            return (0,_desk_js__WEBPACK_IMPORTED_MODULE_3__/* .withDesk */ .c)(context.workFolder, question.diff, async (desk) => {
                const [root, cwd] = await Promise.all([
                    question.trees?.reviewed.snapshot() ?? desk.folder('head'),
                    question.trees?.base.snapshot() ?? desk.folder('base'),
                ]);
                const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)({
                    command: spec.command,
                    cwd,
                    env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewerEnv */ .$)(context.env, ['HOME', ...spec.env]),
                    stdin: `${JSON.stringify(requestOf(question, root, desk))}\n`,
                    timeoutMs: spec.timeout * 1000 - (question.spentMs ?? 0),
                    stdoutBytes: _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes,
                });
                const reply = replyOf(result, question, spec, context);
                if (reply.kind === 'answered')
                    return reply;
                const detail = (await unmergedScript(spec, question)) + reply.detail;
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)(reply.reason, (0,_detail_js__WEBPACK_IMPORTED_MODULE_6__/* .detailOf */ .R)(detail, context.redact));
            });
        },
    };
}
/** The usual first try of a new reviewer, whose own error would not say why its file is missing. */
async function unmergedScript({ command }, { trees }) {
    for (const argument of command) {
        const path = argument.replace(/^\.\//, '');
        if ((await trees?.reviewed.read(path)) && !(await trees?.base.read(path))) {
            return `\`${path}\` is not in the base commit, where commands run: merge it first. `;
        }
    }
    return '';
}
/** For a question with no repository, whose command is to start in `folder` all the same. */
function treesStartingIn(folder) {
    const tree = {
        paths: () => Promise.resolve([]),
        read: () => Promise.resolve(null),
        search: () => Promise.resolve([]),
        snapshot: () => Promise.resolve(folder),
    };
    return { reviewed: tree, base: tree };
}
function requestOf(question, root, desk) {
    const { task, seat, rules, brief, instruction, format, files, fields } = question;
    return {
        ...fields,
        version: 1,
        task,
        seat,
        prompt: [rules, brief, instruction].filter(Boolean).join('\n\n'),
        schema: format.schema,
        root,
        diffPath: desk.diffPath,
        files,
    };
}
function replyOf(result, question, { command, timeout }, { redact }) {
    const name = `\`${command[0] ?? ''}\``;
    const failure = (0,_ending_js__WEBPACK_IMPORTED_MODULE_7__/* .silenceOfEnding */ ._)(result, { name, timeout }, redact);
    // What a process printed before we ended it may not be its last word.
    if (failure && result.ending.kind !== 'exited')
        return failure;
    // The exit code comes second: it is how most linters say that they found something.
    const answer = (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnswer */ .JN)(result.stdout, question.format, 'command');
    if (answer.ok)
        return { kind: 'answered', answer: answer.value };
    const problem = `its output is not an answer: ${answer.problem}`;
    if (failure) {
        return result.stdout.trim() === ''
            ? failure
            : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)('crashed', `${failure.detail}; ${problem}`);
    }
    const reason = answer.problem === _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .CUT_OFF */ .Vk ? 'truncated' : 'invalid-answer';
    return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)(reason, `${name} ended normally, but ${problem}`);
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

/***/ 7508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter)
/* harmony export */ });
const CODES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
const painter = (colour) => (style, text) => colour && text !== '' ? `\x1b[${CODES[style][0]}m${text}\x1b[${CODES[style][1]}m` : text;


/***/ }),

/***/ 56900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   kG: () => (/* binding */ groupFindings)
/* harmony export */ });
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19106);

/** In the order shown. A `minor` group is folded when long, and is the first to be left out. */
const GROUPS = [
    { key: 'unanchored', title: 'Could not be anchored', minor: false },
    { key: 'whole-file', title: 'About a whole file', minor: false },
    { key: 'unruled', title: 'Unverified', minor: false },
    { key: 'inline', title: 'Commented inline', minor: false },
    { key: 'already-posted', title: 'Already on this pull request', minor: false },
    { key: 'fixed', title: 'Fixed', minor: true },
    { key: 'dismissed', title: 'Dismissed', minor: true },
    { key: 'nit', title: 'Minor', minor: true },
    { key: 'lead', title: 'Leads', minor: true },
    { key: 'reject', title: 'Rejected by the validator', minor: true },
];
function groupOf(finding) {
    const { ruling, placement } = finding;
    if (ruling === 'fixed')
        return ruling;
    if (finding.dismissed !== null)
        return 'dismissed';
    if (ruling !== 'admit' && ruling !== 'demote')
        return ruling;
    if (placement === 'inline')
        return placement;
    if (finding.severity === 'nit')
        return 'nit';
    if (placement === 'already-posted')
        return placement;
    return finding.refusal === 'whole-file' ? 'whole-file' : 'unanchored';
}
/** The groups that have content, each ranked. Withheld findings are in none. */
function groupFindings(findings) {
    const shown = findings.filter(({ placement }) => placement !== 'withheld').sort(_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .byRank */ .O5);
    return GROUPS.map((group) => ({
        ...group,
        findings: shown.filter((finding) => groupOf(finding) === group.key),
    })).filter((group) => group.findings.length > 0);
}
/** Like `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 36393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   J$: () => (/* binding */ REASON_WORDS),
/* harmony export */   KO: () => (/* binding */ fallbackText),
/* harmony export */   SM: () => (/* binding */ remedyOf),
/* harmony export */   Tj: () => (/* binding */ partialText),
/* harmony export */   Zf: () => (/* binding */ silenceText),
/* harmony export */   hM: () => (/* binding */ describeSeat),
/* harmony export */   qr: () => (/* binding */ olderText)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62050);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);



/** `cause` stands in when a seat gives no detail. Each remedy holds on a runner and on a laptop. */
const REASON_WORDS = {
    'not-installed': {
        cause: 'its program is not installed',
        remedy: 'Install it, or give the reviewer a `fallback`.',
    },
    'no-credentials': {
        cause: 'it has no credentials',
        remedy: "Set its provider's key, or give the reviewer a `fallback`.",
    },
    'missing-report': {
        cause: 'it has no report that can be used',
        remedy: 'Run the tool first, and have it write to the path in `sarif`.',
    },
    budget: {
        cause: 'the budget is spent',
        remedy: 'Raise `budget` in the manifest, or make the change smaller.',
    },
    auth: {
        cause: 'its credentials were refused',
        remedy: 'Renew the key, and check that it may use this model.',
    },
    quota: {
        cause: "the account's quota is used up",
        remedy: 'Add credit, or give the reviewer a `fallback`.',
    },
    'rate-limit': {
        cause: "the provider's rate limit did not lift in time",
        remedy: "Try again later, or lower the provider's `concurrency`.",
    },
    unavailable: {
        cause: 'the provider is unavailable',
        remedy: 'Try again later, or give the reviewer a `fallback`.',
    },
    'request-rejected': {
        cause: 'the provider rejected the request',
        remedy: "Check the provider's `model` and `base-url`.",
    },
    'too-large': {
        cause: 'its input is too large',
        remedy: "Check the provider's `context-tokens`, `ignore` generated files, or split the change.",
    },
    timeout: {
        cause: 'it ran out of time',
        remedy: "Try again, or raise the provider's `timeout`.",
    },
    crashed: {
        cause: 'it crashed',
        remedy: 'Fix the cause of the error, then try again.',
    },
    truncated: {
        cause: 'its answer was cut off',
        remedy: 'Try again; if it recurs, give the reviewer fewer files or another provider.',
    },
    refused: {
        cause: 'the model declined to answer',
        remedy: 'Give the reviewer another model, or a `fallback`.',
    },
    'invalid-answer': {
        cause: 'what it gave is not a valid answer',
        remedy: 'Try again; if it recurs, use a stronger model or correct what the tool writes.',
    },
    cancelled: {
        cause: 'it was cancelled',
        remedy: 'Run the review again.',
    },
};
const reasonOf = (seat) => seat.reason ?? 'crashed';
function remedyOf(seat) {
    if (seat.detail === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_VENDOR */ .f$)
        return 'Set one, or use the `offline` panel, which needs none.';
    // The validator is no reviewer, and takes no fallback.
    return REASON_WORDS[reasonOf(seat)].remedy.replace(/(, or give|Give) the reviewer .*/, (advice, verb) => seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP ? `${verb} the panel another \`validator\`.` : advice);
}
const oneLine = (text, most) => (0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(text, most).replace(/\s+/g, ' ').trim();
/** "never started: `codex` is not installed." With `most` at 0, the cause alone. */
function silenceText(seat, most = 1000) {
    const reason = reasonOf(seat);
    const { cause } = REASON_WORDS[reason];
    const detail = most > 0 ? oneLine(seat.detail, most) : '';
    if (_domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .NEVER_STARTED */ .dD.some((never) => never === reason)) {
        // These details are our own words and name the cause better than the table can.
        const started = partialText(seat) !== null || (seat.tokens?.output ?? 0) > 0;
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(`${started ? 'stopped early' : 'never started'}: ${detail || cause}`);
    }
    const said = detail.toLowerCase().includes(cause) ? detail : cause + (detail && ` (${detail})`);
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(`ran and did not answer: ${said}`);
}
/** "answered by the fallback `b`, after `a` failed: it crashed"; null without a fallback. */
function fallbackText({ fallback, provider, outcome }) {
    if (fallback === null)
        return null;
    const second = provider === null ? 'its fallback' : `its fallback \`${provider}\``;
    const verb = outcome === 'answered' ? 'answered through' : 'also tried';
    return `${verb} ${second}, after \`${fallback.from}\` could not answer: ${REASON_WORDS[fallback.reason].cause}`;
}
/** "read only 2 of its 3 files"; null if it read all or none. */
function partialText({ files, unread }) {
    const read = files.length - unread.length;
    return unread.length > 0 && read > 0
        ? `read only ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .numberText */ .$4)(read)} of its ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(files.length, 'file')}`
        : null;
}
const olderText = (older) => `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(older, 'older result')} on unchanged lines`;
function answerText(seat) {
    if (seat.reused)
        return 'answer reused from an earlier run';
    if (seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP)
        return 'answered';
    const found = seat.findings === 0
        ? 'ran and reported nothing'
        : `answered with ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(seat.findings, 'finding')}`;
    const reused = seat.files.length - seat.asked.length;
    return reused > 0 ? `${found} (earlier answers reused for ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(reused, 'file')})` : found;
}
/** One plain line on how a seat ended, to follow its id. It is not escaped. */
function describeSeat(seat) {
    if (seat.outcome === 'not-applicable') {
        return ['not applicable', oneLine(seat.detail, 1000)].filter(Boolean).join(': ');
    }
    return [
        seat.outcome === 'answered' ? answerText(seat) : silenceText(seat).replace(/\.$/, ''),
        partialText(seat),
        fallbackText(seat),
        seat.older > 0 && olderText(seat.older),
    ]
        .filter(Boolean)
        .join('; ');
}


/***/ }),

/***/ 72691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ numberText),
/* harmony export */   E7: () => (/* binding */ dismissCommand),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Gk: () => (/* binding */ decisionText),
/* harmony export */   IC: () => (/* binding */ WITNESS_WORDS),
/* harmony export */   K$: () => (/* binding */ ABSENT_WORDS),
/* harmony export */   Ns: () => (/* binding */ foundByText),
/* harmony export */   S5: () => (/* binding */ durationText),
/* harmony export */   Z: () => (/* binding */ provenanceFacts),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   c$: () => (/* binding */ tokensText),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eZ: () => (/* binding */ PLACEMENT_WORDS),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   ku: () => (/* binding */ RULING_WORDS),
/* harmony export */   l: () => (/* binding */ REFUSAL_WORDS),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   ur: () => (/* binding */ severityCounts)
/* harmony export */ });
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62050);
// The words that every report shares. They are plain text, with backticks around what a person
// would type; each format escapes them as it would any other text.


/** Each follows "Not inline:". */
const REFUSAL_WORDS = {
    'whole-file': 'it is about the whole file',
    'file-not-in-diff': 'this pull request does not change that file',
    'outside-diff': 'those lines are outside the diff',
    'quote-not-found': 'the code that it quotes was not found in the file',
    'no-patch': 'GitHub shows no diff for that file',
    'head-moved': 'the pull request has newer commits',
    'over-limit': 'the review has reached its limit of inline comments',
    'rejected-by-github': 'GitHub rejected the inline comments',
};
/** Each follows a count. */
const PLACEMENT_WORDS = {
    inline: 'inline',
    summary: 'in the summary',
    'already-posted': 'already on this pull request',
    withheld: 'withheld',
};
const ABSENT_WORDS = {
    'too-large': 'too large to show',
    uncovered: "in no reviewer's paths",
    symlink: 'symlink',
    submodule: 'submodule',
    binary: 'binary',
    ignored: 'ignored by the manifest',
};
const WITNESS_WORDS = {
    trace: 'Trace',
    'caller-census': 'Callers',
    'adapter-count': 'Implementations',
    'test-reach': 'Test reach',
    'quoted-authority': 'Rule',
};
const RULING_WORDS = {
    admit: 'Admitted',
    demote: 'Demoted',
    lead: 'Could not be checked',
    reject: 'Rejected',
    fixed: 'Fixed',
    unruled: 'Unverified',
};
const numberText = (count) => String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ',');
/** "1 file", "2 files"; with `many` also "1 finding blocks", "2 findings block". */
const countOf = (count, one, many = `${one}s`) => `${numberText(count)} ${count === 1 ? one : many}`;
const shortSha = (sha) => sha.slice(0, 7);
/** Ends with a full stop, unless it is empty or has an ending already. */
function sentence(text) {
    const trimmed = text.trim();
    return trimmed === '' || '.!?…。'.includes(trimmed.slice(-1)) ? trimmed : `${trimmed}.`;
}
/** "a, b and 3 more". Only the items that are shown are written. */
function listOf(items, most, write) {
    const shown = items.slice(0, most).map(write).join(', ');
    return items.length > most ? `${shown} and ${numberText(items.length - most)} more` : shown;
}
function costText(usd) {
    if (usd === null)
        return 'unknown';
    return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}
function tokensText({ input, cacheRead, cacheWrite, output }) {
    const cached = cacheRead > 0 ? ` (${numberText(cacheRead)} cached)` : '';
    return `${numberText(input + cacheRead + cacheWrite)} tokens in${cached}, ${numberText(output)} out`;
}
function durationText(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds >= 60)
        return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
    return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
/** "src/a.ts", "src/a.ts:3" or "src/a.ts:3-4". */
function placeText({ path, startLine, endLine }) {
    if (startLine === null)
        return path;
    return `${path}:${startLine}${endLine !== null && endLine > startLine ? `-${endLine}` : ''}`;
}
/** "1 red, 2 nits"; empty for none. */
function severityCounts(findings) {
    return _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count === 0 ? [] : countOf(count, severity, severity === 'nit' ? 'nits' : severity);
    }).join(', ');
}
const dismissCommand = (id) => `/review dismiss ${id} <reason>`;
/** "found by `a#1`, `b#1` (2 agree)". */
function foundByText({ foundBy, agreement, carried }) {
    const seats = listOf(foundBy, 6, (seat) => `\`${(0,_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(seat, 80)}\``);
    return [
        'found',
        seats && `by ${seats}`,
        (carried || seats === '') && 'in an earlier run',
        agreement > 1 && `(${agreement} agree)`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** What a person or the validator decided about it; empty when it simply stands. */
function decisionText({ dismissed, ruling, rulingReason }) {
    if (dismissed !== null)
        return sentence(`Dismissed by ${dismissed.by}: ${dismissed.reason}`);
    if (ruling === 'admit')
        return '';
    return sentence([RULING_WORDS[ruling], rulingReason.trim()].filter(Boolean).join(': '));
}
/** Where the verdict came from, a phrase each. No time is among them, so a preview stays exact. */
function provenanceFacts({ provenance, seats, cost }) {
    const { panel, panelWhy, baseAhead, baseRef, manifest, conventions, requestedBy } = provenance;
    const range = `\`${shortSha(provenance.mergeBase)}..${shortSha(provenance.head)}\``;
    const sitting = seats.filter(({ outcome }) => outcome !== 'not-applicable').length;
    const earlier = cost.pullRequestUsd - (cost.usd ?? 0) >= 0.005;
    return [
        `Panel ${panel}${panelWhy && ` (${panelWhy})`}`,
        countOf(sitting, 'seat'),
        provenance.shard !== null && `shard ${provenance.shard}`,
        provenance.workingTree ? `${range} and uncommitted work` : range,
        baseAhead !== null &&
            baseAhead > 0 &&
            `${baseRef ?? 'the base'} has moved on by ${countOf(baseAhead, 'commit')}`,
        `manifest ${manifest.source}${manifest.extends ? `, extending ${manifest.extends.source}` : ''}`,
        conventions.length > 0 && `conventions ${listOf(conventions, 5, String)}`,
        `cost ${costText(cost.usd)}`,
        earlier && `at least ${costText(cost.pullRequestUsd)} for this pull request`,
        requestedBy !== null && `asked by ${requestedBy}`,
        `Rollcall ${provenance.tool}`,
    ].filter((fact) => fact !== false);
}


/***/ })

};
