export const id = 1151;
export const ids = [1151];
export const modules = {

/***/ 51151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   onComment: () => (/* binding */ onComment),
/* harmony export */   onReply: () => (/* binding */ onReply)
/* harmony export */ });
/* harmony import */ var _memory_carry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40700);
/* harmony import */ var _run_conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83738);
/* harmony import */ var _panel_question_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94100);
/* harmony import */ var _pull_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35345);
/* harmony import */ var _pull_replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92991);
/* harmony import */ var _pull_tags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28002);
/* harmony import */ var _pull_timeline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34016);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(14031);
/* harmony import */ var _report_seat_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36393);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72691);
/* harmony import */ var _run_finalise_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55434);
/* harmony import */ var _run_manifest_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(40328);
/* harmony import */ var _run_plan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(63579);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(70017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(49997);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7664);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(75242);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(92262);


















/** Escaping can make text several times longer, and GitHub takes 65,536 characters. */
const LONGEST_ANSWER = 8000;
async function onComment(trigger, step) {
    const { number, command, sender, thread } = trigger;
    const { github, runner, inputs } = step;
    const threads = thread === null ? [] : (0,_pull_timeline_js__WEBPACK_IMPORTED_MODULE_6__/* .ownThreads */ ._u)(await github.threads(number));
    const under = [...threads].find(([, { id }]) => id === thread)?.[0];
    if (thread !== null && under === undefined) {
        runner.log('That thread is not about a finding of Rollcall.');
        return _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$;
    }
    const person = { login: sender, role: await github.role(sender) };
    if (!(0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(person.role, 'write')) {
        runner.log('Only someone with write access can give a command, or have an answer.');
        return _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$;
    }
    // A later job of the same workflow has its `head` from the one that has already reacted.
    const reaction = inputs.head === null && github.react(trigger.id, 'eyes', thread !== null);
    const [pull] = await Promise.all([github.pull(number), reaction]);
    const say = async (line, tag) => {
        runner.log(line);
        const text = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_15__/* .markdownLine */ .iB)(step.masker.mask(line));
        await github.reply(number, tag ? `${text}\n\n${tag}` : text, thread);
        return _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$;
    };
    const asked = { pull, head: null, renewed: null, requestedBy: sender };
    if (command === null)
        return onReply(asked, step);
    if (!pull.open)
        return say('This pull request is closed. Reopen it to have it reviewed.');
    switch (command.kind) {
        case 'help':
            return say([command.problem, _pull_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .HELP */ ._$].filter(Boolean).join(' '));
        case 'override':
            return say(await override(person, command.reason, pull, step));
        case 'ask':
            return answer({ ...command, id: command.id ?? under ?? '' }, asked, say, step);
        case 'dismiss': {
            const ids = command.ids.length > 0 ? command.ids : [under ?? ''];
            return dismiss({ ...command, ids }, person, asked, say, step);
        }
        case 'review': {
            const { words, sha, full } = command;
            const stale = sha !== null && !(inputs.head ?? pull.head).startsWith(sha);
            const moved = `Not reviewed: the head is now \`${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_8__/* .shortSha */ .Fu)(pull.head)}\`, not \`${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_8__/* .shortSha */ .Fu)(sha ?? '')}\`. Read what is new, then ask again.`;
            if (words.length === 0)
                return stale ? say(moved) : (0,_review_js__WEBPACK_IMPORTED_MODULE_12__.runReview)({ ...asked, full }, step);
            const vet = async ({ manifest }) => {
                const meant = (0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .panelIn */ .AO)(words, manifest.panelNames);
                if ('problem' in meant)
                    return { reply: await say(`${meant.problem} ${_pull_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .HELP */ ._$}`) };
                return stale ? { reply: await say(moved) } : meant;
            };
            return (0,_review_js__WEBPACK_IMPORTED_MODULE_12__.runReview)({ ...asked, full, vet }, step);
        }
    }
}
/** Deals with every reply that waits, so it need not be told which one has started it. */
async function onReply(asked, step) {
    if (!asked.pull.open)
        return _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$;
    const vet = async (run) => {
        const { memories, dismissals } = run.pull.timeline;
        const known = memories.flatMap(({ findings }) => findings);
        const waiting = await (0,_pull_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .waitingIn */ .zQ)(run.pull, known, run.manifest.settings);
        const dismissing = known.some(({ id, dismissed }) => !dismissed && dismissals.has(id));
        const reviewed = memories.some(({ head }) => head === run.range.head);
        if (waiting.length === 0 && !(dismissing && reviewed)) {
            step.runner.log('No reply waits for an answer.');
            return { reply: _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$ };
        }
        if (reviewed || step.inputs.stage === 'triage')
            return { panel: null };
        // This head has no summary to bring up to date, but a question can be answered all the same.
        const plan = await (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .planOf */ .X)(run);
        const replied = await (0,_run_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .converse */ .i)(run, plan, await (0,_memory_carry_js__WEBPACK_IMPORTED_MODULE_0__/* .recall */ .I9)(memories, run));
        if (await (0,_pull_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .postReplies */ .Dp)(run.pull, replied, spentOn(plan, step)))
            step.runner.oweSpending(null);
        return { reply: _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$ };
    };
    return (0,_review_js__WEBPACK_IMPORTED_MODULE_12__.runReview)({ ...asked, work: 'reply', vet }, step);
}
function dismiss({ ids, reason }, person, asked, say, step) {
    const { statusContext } = step.inputs;
    const named = (some) => some.map((id) => `\`${id}\``).join(', ');
    const vet = async ({ pull, manifest, range }) => {
        const { memories, threads } = pull.timeline;
        const bar = (0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .barred */ .fP)(person, pull.author, manifest.settings.overrides);
        if (bar !== null)
            return { reply: await say(`${person.login} cannot dismiss a finding: ${bar}.`) };
        const known = new Set(memories.flatMap(({ findings }) => findings.map(({ id }) => id)));
        const unknown = ids.filter((id) => !known.has(id) && !threads.has(id));
        // A later job of the same workflow need not say it again.
        if (unknown.length > 0 && (step.inputs.head === null || unknown.length === ids.length)) {
            const line = `There is no finding ${named(unknown)} of \`${statusContext}\` on this pull request.`;
            const reply = await say(line, (0,_pull_tags_js__WEBPACK_IMPORTED_MODULE_5__/* .refusalTag */ .vF)(statusContext, unknown));
            if (unknown.length === ids.length)
                return { reply };
        }
        if (memories.some(({ head }) => head === range.head))
            return { panel: null };
        const done = named(ids.filter((id) => !unknown.includes(id)));
        const line = `${person.login} dismissed ${done}. That counts from the next review: this head has had none.`;
        return { reply: await say(line) };
    };
    const dismissals = new Map(ids.map((id) => [id, { by: person.login, reason }]));
    return (0,_review_js__WEBPACK_IMPORTED_MODULE_12__.runReview)({ ...asked, work: 'dismiss', dismissals, vet }, step);
}
function answer({ id, question }, asked, say, step) {
    return (0,_review_js__WEBPACK_IMPORTED_MODULE_12__/* .withRun */ .Y)(asked, step, async (run) => {
        const { github, number, timeline } = run.pull;
        const finding = (await (0,_memory_carry_js__WEBPACK_IMPORTED_MODULE_0__/* .recall */ .I9)(timeline.memories, run)).find((each) => each.id === id);
        if (!finding)
            return say(`There is no finding \`${id}\` on this pull request to ask about.`);
        const plan = await (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .planOf */ .X)(run);
        if (step.inputs.stage === 'triage')
            return (0,_review_js__WEBPACK_IMPORTED_MODULE_12__/* .handOver */ .C)('ask', run, plan.panel);
        const { reply } = await (0,_panel_question_js__WEBPACK_IMPORTED_MODULE_2__/* .askAbout */ .D)(finding, { question }, run, plan);
        if (reply.kind !== 'answered') {
            const { cause } = _report_seat_text_js__WEBPACK_IMPORTED_MODULE_7__/* .REASON_WORDS */ .J$[reply.reason];
            return say(`No model could answer about \`${id}\`: ${cause}. ${reply.detail}`);
        }
        const text = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_15__/* .markdownText */ .p7)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_16__/* .clip */ .$Q)(reply.answer.answer, LONGEST_ANSWER));
        const footer = `A model's answer to ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_15__/* .markdownText */ .p7)(asked.requestedBy ?? '')} about \`${id}\`. It changes no verdict.`;
        const body = `**Answer**\n\n${text}\n\n<sub>${footer}</sub>`;
        const thread = timeline.threads.get(id)?.id ?? null;
        await github.reply(number, `${body}\n\n${spentOn(plan, step)}`.trimEnd(), thread);
        step.runner.oweSpending(null);
        return _runner_js__WEBPACK_IMPORTED_MODULE_13__/* .SKIPPED */ .$;
    });
}
/** No summary follows an answer, so the answer itself says what it cost. */
function spentOn({ dispatcher }, { inputs }) {
    const { usd } = dispatcher.budget.spent;
    return usd > 0 ? (0,_pull_tags_js__WEBPACK_IMPORTED_MODULE_5__/* .spentTag */ .dG)(inputs.statusContext, usd) : '';
}
/** Needs neither git nor a model, so that it works on the day when nothing else does. */
async function override(person, given, pull, step) {
    const { github, inputs, masker } = step;
    let bar;
    try {
        const { settings } = await (0,_run_manifest_js__WEBPACK_IMPORTED_MODULE_10__/* .manifestOnGitHub */ .iX)(github, pull, inputs);
        bar = (0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .barred */ .fP)(person, pull.author, settings.overrides);
    }
    catch (error) {
        if (!(error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .CouldNotRun */ .o))
            throw error;
        bar = person.role === 'admin' ? null : 'while the manifest cannot be read, that takes an admin';
    }
    if (bar !== null)
        return `${person.login} cannot override: ${bar}.`;
    await (0,_run_finalise_js__WEBPACK_IMPORTED_MODULE_9__/* .learnSecrets */ .un)(masker, given);
    const reason = masker.mask(given);
    await (0,_step_js__WEBPACK_IMPORTED_MODULE_14__.gateOn)(step, pull.head, pull).setOverride({ by: person.login, reason });
    return `${person.login} overrode the verdict on \`${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_8__/* .shortSha */ .Fu)(pull.head)}\`: ${reason}`;
}


/***/ })

};
