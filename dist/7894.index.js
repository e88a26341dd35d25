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
    review: { format: answer/* reviewFormat */.kG, fields: {} },
    rule: { format: answer/* rulingsFormat */.aj, fields: { candidates: [] } },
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

// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
;// CONCATENATED MODULE: ./src/cli/doctor/status.ts



/** Throws `CouldNotRun`, with the remedy, when there is nobody to ask or nothing to ask with. */
async function reachGitHub(root, host) {
    const { env } = host;
    if ((0,local/* tokenOf */.B9)(env) === null && !env.ROLLCALL_APP_ID) {
        throw new errors/* CouldNotRun */.o('Set GITHUB_TOKEN, for instance to $(gh auth token).');
    }
    return (0,local/* connectLocal */.q2)(root, null, host);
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

/***/ 69719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   Z: () => (/* binding */ strayIn)
/* harmony export */ });
/** The text of a file however an editor saved it, with line feeds for line ends. */
function decode(bytes) {
    return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}
// As in the YAML specification: the first character is a byte order mark, or else ASCII.
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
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
/* harmony export */   nY: () => (/* binding */ failureOfResponse),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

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
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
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
    const json = parseJson(body);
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
    if (error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o)
        return new Failed('request-rejected', error.message);
    const name = field(error, 'name');
    const body = field(error, 'responseBody');
    if (name === undefined || (typeof body === 'string' && wordsOf(parseJson(body)))) {
        const text = typeof body === 'string' ? body : JSON.stringify(error);
        const json = parseJson(text);
        const words = `an error in the reply: ${wordsOf(json) ?? text}`;
        return new Failed(reasonOf(statusIn(json), text), words, waitOf(new Headers(), text));
    }
    // These quote the reply in pieces, too short for the masker to know a secret by.
    if (causes.some((cause) => /JSONParse|TypeValidation/.test(String(field(cause, 'name'))))) {
        return new Failed('unavailable', "the reply is not in this API's format; check base-url");
    }
    const last = causes.at(-1);
    const code = field(last, 'code');
    const words = (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(last) || String(code);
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


/***/ })

};
