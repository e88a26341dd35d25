export const id = 5971;
export const ids = [5971];
export const modules = {

/***/ 11189:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const { isexe, sync: isexeSync } = __webpack_require__(45289)
const { join, delimiter, sep, posix } = __webpack_require__(16928)

const isWindows = process.platform === 'win32'

// used to check for slashed in commands passed in. always checks for the posix
// seperator on all platforms, and checks for the current separator when not on
// a posix platform. don't use the isWindows check for this since that is mocked
// in tests but we still need the code to actually work when called. that is also
// why it is ignored from coverage.
/* istanbul ignore next */
const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? '' : sep}]`.replace(/(\\)/g, '\\$1'))
const rRel = new RegExp(`^\\.${rSlash.source}`)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, {
  path: optPath = process.env.PATH,
  pathExt: optPathExt = process.env.PATHEXT,
  delimiter: optDelimiter = delimiter,
}) => {
  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(rSlash) ? [''] : [
    // windows always checks the cwd first
    ...(isWindows ? [process.cwd()] : []),
    ...(optPath || /* istanbul ignore next: very unusual */ '').split(optDelimiter),
  ]

  if (isWindows) {
    const pathExtExe = optPathExt ||
      ['.EXE', '.CMD', '.BAT', '.COM'].join(optDelimiter)
    const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()])
    if (cmd.includes('.') && pathExt[0] !== '') {
      pathExt.unshift('')
    }
    return { pathEnv, pathExt, pathExtExe }
  }

  return { pathEnv, pathExt: [''] }
}

const getPathPart = (raw, cmd) => {
  const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw
  const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : ''
  return prefix + join(pathPart, cmd)
}

const which = async (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const envPart of pathEnv) {
    const p = getPathPart(envPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

const whichSync = (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const pathEnvPart of pathEnv) {
    const p = getPathPart(pathEnvPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 45971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/change/checkout.ts
var checkout = __webpack_require__(94430);
// EXTERNAL MODULE: ./src/run/local.ts + 1 modules
var local = __webpack_require__(27556);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/run/open.ts + 1 modules
var run_open = __webpack_require__(16545);
// EXTERNAL MODULE: ./src/run/manifest.ts
var run_manifest = __webpack_require__(40328);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/lazy.ts
var lazy = __webpack_require__(52424);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/manifest/builtin.ts
var builtin = __webpack_require__(50546);
// EXTERNAL MODULE: ./src/manifest/choose.ts
var choose = __webpack_require__(93404);
// EXTERNAL MODULE: ./src/cli/doctor/result.ts
var doctor_result = __webpack_require__(13627);
;// CONCATENATED MODULE: ./src/cli/doctor/manifest.ts






async function checkManifest(choice, { root, env, github }) {
    const read = (path) => (0,run_manifest/* readManifestFile */.oe)((0,external_node_path_.join)(root, path));
    let reached = choice.extends === null;
    try {
        const connected = choice.extends === null ? null : await github();
        reached = true;
        const parent = connected && (await (0,run_manifest/* readParent */.bX)(connected, choice.extends));
        const manifest = await (0,run_manifest/* manifestAt */.ZG)(choice.path, '', read, parent);
        const panels = await panelsInUse(manifest, choice.panel, env);
        const results = [
            (0,doctor_result.ok)(`${manifest.provenance.source} loads. Panels: ${manifest.panelNames.join(', ')}.`),
            ...manifest.notes.map(doctor_result.ok),
        ];
        for (const path of promptFiles(manifest, panels)) {
            if ((await read(path))?.toString().trim())
                continue;
            results.push((0,doctor_result/* problem */.CC)(`The prompt ${path} is missing or empty.`, 'Write it, or correct the path.'));
        }
        return { results, loaded: { manifest, seated: seatedOn(panels, manifest) } };
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        const result = reached
            ? (0,doctor_result/* problem */.CC)(error.message, null)
            : (0,doctor_result/* unchecked */.VJ)(`It extends ${choice.extends ?? ''}, which cannot be read from here.`, error.message);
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
    return Promise.all([...names].map((name) => (0,choose/* choosePanel */.kO)(manifest, { ...change, asked: [name], exact: true, env })));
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
        if ('next' in spec)
            seat(spec.next, task);
    };
    for (const { provider, fallback } of lensesOf(panels)) {
        seat(provider, 'review');
        seat(fallback, 'review');
    }
    for (const { validator } of panels)
        seat(validator, 'rule');
    return [...seated.values()];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/domain/answer.ts
var answer = __webpack_require__(98436);
// EXTERNAL MODULE: ./src/manifest/providers.ts + 1 modules
var providers = __webpack_require__(51028);
// EXTERNAL MODULE: ./src/providers/http/failure.ts
var failure = __webpack_require__(30505);
// EXTERNAL MODULE: ./src/providers/http/setup.ts
var setup = __webpack_require__(82558);
// EXTERNAL MODULE: ./src/providers/http/vendors.ts
var vendors = __webpack_require__(60800);
// EXTERNAL MODULE: ./src/providers/process/agent-cli.ts
var agent_cli = __webpack_require__(40258);
// EXTERNAL MODULE: ./src/providers/process/agent.ts + 3 modules
var agent = __webpack_require__(44718);
// EXTERNAL MODULE: ./src/providers/process/command.ts
var command = __webpack_require__(66449);
// EXTERNAL MODULE: ./src/providers/provider.ts
var provider = __webpack_require__(49545);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/cli/doctor/workflow.ts
var doctor_workflow = __webpack_require__(42795);
;// CONCATENATED MODULE: ./src/cli/doctor/providers.ts
















const VENDOR_KEYS = providers/* VENDORS */.cL.map(({ key }) => key);
/** The reusable workflow takes every other variable in PROVIDER_ENV. */
const OWN_SECRETS = [...VENDOR_KEYS, 'CLAUDE_CODE_OAUTH_TOKEN', 'COPILOT_GITHUB_TOKEN'];
const SET_IT = 'Set it in this shell for local reviews, and as a secret of the repository.';
async function checkProvider(seated, root, options, context) {
    const { name, type } = seated.spec;
    const lacking = await missingKeys(seated, context);
    const missing = missingPrograms(seated.spec, root, context.env);
    if (missing.length > 0)
        return { lacking, state: missing };
    const state = lacking.length > 0
        ? (0,doctor_result/* unchecked */.VJ)(`The provider "${name}" needs its key first.`, null)
        : options.probe
            ? await probe(seated, root, context)
            : (0,doctor_result.ok)(`The provider "${name}" (${type}) is set up. To ask it a question, add --probe.`);
    return { lacking, state: [state] };
}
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
        .map((names) => (0,doctor_result/* problem */.CC)(`The provider "${spec.name}" needs ${names.join(' or ')}, which is not set.`, remedy));
}
async function missingSettings(spec, context) {
    try {
        await vendors/* VENDORS */.c[spec.type]((0,setup/* readSetup */.W)(spec, context));
        return [];
    }
    catch (error) {
        if (!(error instanceof failure/* Failed */.cV))
            throw error;
        const remedy = error.reason === 'no-credentials' ? SET_IT : 'Correct it.';
        return [(0,doctor_result/* problem */.CC)(`The provider "${spec.name}" cannot be used: ${error.message}.`, remedy)];
    }
}
/** Secrets that a provider needs and that a caller does not hand on. */
function unpassedSecrets(seated, { kind, file, job, workflow, env }) {
    if (kind === 'action') {
        // An earlier step may set it, as a cloud's sign-in does, so this is no certain fault.
        return needsOf(seated)
            .filter((names) => !names.some((name) => name in env || name === 'PROVIDER_ENV'))
            .map(([name = '']) => (0,doctor_result/* unchecked */.VJ)(`${file} does not set ${name}, which the provider "${seated.spec.name}" needs.`, `Unless an earlier step sets it, add ${name}: \${{ secrets.${name} }} under the step's "env".`));
    }
    if (job.secrets === 'inherit')
        return [];
    const passed = new Set(Object.keys((0,doctor_workflow/* mappingOf */.GS)(job.secrets)).map((name) => name.toUpperCase()));
    // A job that may ask for an OIDC token can sign in with the ids in PROVIDER_ENV.
    const keyless = (0,doctor_workflow/* mappingOf */.GS)(job.permissions ?? workflow.permissions)['id-token'] === 'write';
    if (keyless && passed.has('PROVIDER_ENV') && !('env' in seated.spec))
        return [];
    return needsOf(seated)
        .map((names) => names.map((name) => (OWN_SECRETS.includes(name) ? name : 'PROVIDER_ENV')))
        .filter((secrets) => !secrets.some((secret) => passed.has(secret)))
        .map((secrets) => {
        const secret = secrets.find((name) => name !== 'PROVIDER_ENV') ?? 'PROVIDER_ENV';
        return (0,doctor_result/* problem */.CC)(`${file} does not pass ${secret}, which the provider "${seated.spec.name}" needs.`, `Under "secrets", add ${secret}: \${{ secrets.${secret} }}.`);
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
    const { variables, required } = agent.AGENTS[spec.type].keys(spec, spec.baseUrl);
    return required ? [variables] : [];
}
function httpKeys({ type }) {
    if (type === 'openai-compatible')
        return [];
    // A cloud has many ways to sign in, and none has a secret of its own.
    return [[providers/* VENDORS */.cL.find((vendor) => vendor.type === type)?.key ?? 'PROVIDER_ENV']];
}
const SCRIPT = /^[\w./-]+\.(?:[cm]?[jt]s|py|rb|sh)$/;
/** What an agent or a command would fail to start. Nothing is run. */
function missingPrograms(spec, root, env) {
    if (!('env' in spec))
        return [];
    const missing = (what, remedy) => [
        (0,doctor_result/* problem */.CC)(`The provider "${spec.name}" runs ${what}.`, remedy),
    ];
    if (spec.type !== 'command') {
        const { program } = agent.AGENTS[spec.type];
        if (canRun(program, root, env))
            return [];
        return missing(`\`${program}\`, which is not on PATH`, `For local reviews: npm install -g ${agent_cli/* AGENT_PACKAGES */.yl[spec.type]}. The reusable workflow installs its own.`);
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
const canRun = (program, root, { PATH = '' }) => lib_default().sync(isPath(program) ? (0,external_node_path_.resolve)(root, program) : program, { path: PATH, nothrow: true });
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
        return (0,doctor_result.ok)(`${who} answered.`);
    return (0,doctor_result/* problem */.CC)(`${who} could not answer (${reply.reason}): ${(0,words/* sentence */.em)(reply.detail)}`, seat_text/* REASON_WORDS */.J$[reply.reason].remedy);
}

;// CONCATENATED MODULE: ./src/cli/doctor/command.ts












async function doctor(options, io) {
    const { root } = await (0,checkout/* openClone */.ok)(io.cwd, io.env);
    return (0,run_open/* withWorkspace */.A2)({ masker: (0,mask.maskerFor)(io.env), env: io.env, onProgress: () => undefined }, async (host) => {
        const sections = await examine(root, options, host);
        io.out((0,doctor_result/* render */.XX)(sections, io.colour, (text) => host.masker.mask(text)));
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
    const github = (0,lazy/* once */.Oo)(() => reachGitHub(root, host));
    const found = await (0,doctor_workflow/* findCallers */.Q4)(root);
    const callers = found.callers.length > 0 ? found.callers : [null];
    const manifests = [];
    const keys = [];
    const providers = new Map();
    let whole = true;
    for (const caller of callers) {
        const { results, loaded } = await checkManifest(choiceOf(caller), { root, env, github });
        manifests.push(...results);
        whole &&= loaded !== null;
        (0,mask/* secretsOfEnv */.UO)(env, loaded?.manifest.secretVariables ?? []).forEach(context.addSecret);
        for (const seated of loaded?.seated ?? []) {
            providers.set(JSON.stringify(seated.spec), seated);
            if (caller)
                keys.push(...unpassedSecrets(seated, caller));
        }
    }
    const checked = await Promise.all([...providers.values()].map((seated) => checkProvider(seated, root, options, context)));
    keys.push(...checked.flatMap(({ lacking }) => lacking));
    const states = checked.flatMap(({ state }) => state);
    const unknown = (0,doctor_result/* unchecked */.VJ)('That depends on the manifest.', null);
    const contexts = callers.map((caller) => caller?.statusContext ?? 'rollcall');
    const byExpression = (0,doctor_result/* unchecked */.VJ)('An input of the caller is an expression, which only GitHub can work out.', null);
    const named = ['manifest', 'extends', 'panel'];
    if (found.callers.some(({ inputs }) => named.some((name) => isExpression(inputs[name])))) {
        manifests.push(byExpression);
    }
    return {
        Manifest: manifests,
        Keys: whole
            ? (0,doctor_result/* orElse */.NW)(keys, "No key is missing here. The repository's own secrets cannot be seen.")
            : [...keys, unknown],
        Providers: whole ? (0,doctor_result/* orElse */.NW)(states, 'The panels in use seat no provider.') : [...states, unknown],
        Workflow: (0,doctor_workflow/* checkWorkflows */.Li)(found),
        Status: contexts.some(isExpression) ? [byExpression] : await checkRequired(contexts, github),
    };
}
const isExpression = (value) => (0,doctor_workflow/* textOf */.b6)(value).includes('${{');
function choiceOf(caller) {
    const input = (name) => isExpression(caller?.inputs[name]) ? null : (0,doctor_workflow/* textOf */.b6)(caller?.inputs[name]) || null;
    return {
        path: input('manifest') ?? run_manifest/* DEFAULT_MANIFEST */.mj,
        extends: input('extends'),
        panel: input('panel'),
    };
}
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
        (0,doctor_result/* unchecked */.VJ)('Whether the status is required cannot be checked.', remedy),
    ];
    try {
        const required = await (await github()).requiredContexts(null);
        if (required === null) {
            return cannot("This token may not read the default branch's rules. Use one that may.");
        }
        return contexts.map((context) => required.some((name) => name.toLowerCase() === context.toLowerCase())
            ? (0,doctor_result.ok)(`The default branch requires "${context}".`)
            : (0,doctor_result/* problem */.CC)(`The default branch does not require "${context}", so no verdict blocks a merge.`, 'Add it under Settings > Rules > Rulesets > Require status checks to pass.'));
    }
    catch (error) {
        if (!(error instanceof errors/* CouldNotRun */.o))
            throw error;
        return cannot(error.message);
    }
}


/***/ }),

/***/ 66449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandProvider: () => (/* binding */ commandProvider),
/* harmony export */   treesStartingIn: () => (/* binding */ treesStartingIn)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87988);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39722);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96594);





/** The user's own program: one JSON request on stdin, one JSON answer on stdout. */
function commandProvider(spec, context) {
    return {
        ask(question) {
            // There is no prompt cache to warm, so no other seat should wait for this one.
            question.onReplyBegun();
            return (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratch */ .hM)(context.workFolder, question.diff, async (scratch) => {
                const [root, cwd] = await Promise.all([
                    question.trees?.reviewed.snapshot() ?? scratch.folder('head'),
                    question.trees?.base.snapshot() ?? scratch.folder('base'),
                ]);
                const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)({
                    command: spec.command,
                    cwd,
                    env: (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerEnv */ .$t)(context.env, ['HOME', ...spec.env]),
                    stdin: `${JSON.stringify(requestOf(question, root, scratch))}\n`,
                    timeoutMs: spec.timeout * 1000 - (question.spentMs ?? 0),
                    stdoutBytes: _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes,
                });
                const reply = replyOf(result, question, spec, context);
                if (reply.kind === 'answered')
                    return reply;
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)(reply.reason, (await unmergedScript(spec, question)) + reply.detail);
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
function requestOf(question, root, scratch) {
    const { task, seat, rules, brief, instruction, format, files, fields } = question;
    return {
        ...fields,
        version: 1,
        task,
        seat,
        prompt: [rules, brief, instruction].filter(Boolean).join('\n\n'),
        schema: format.schema,
        root,
        diffPath: scratch.diffPath,
        files,
    };
}
function replyOf(result, question, { command, timeout }, { redact }) {
    const name = `\`${command[0] ?? ''}\``;
    const failure = (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .silenceOfEnding */ ._j)(result, { name, timeout, redact });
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
            : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${failure.detail}; ${problem}`);
    }
    const reason = answer.problem === _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .CUT_OFF */ .Vk ? 'truncated' : 'invalid-answer';
    return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)(reason, `${name} ended normally, but ${problem}`);
}


/***/ }),

/***/ 45289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};
