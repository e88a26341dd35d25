export const id = 2262;
export const ids = [2262];
export const modules = {

/***/ 92262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectStep: () => (/* binding */ connectStep),
  gateOn: () => (/* binding */ gateOn),
  noteSpending: () => (/* binding */ noteSpending)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/github/client.ts + 11 modules
var client = __webpack_require__(89673);
// EXTERNAL MODULE: ./src/pull/tags.ts
var tags = __webpack_require__(28002);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/pull/status.ts
var pull_status = __webpack_require__(13821);
// EXTERNAL MODULE: ./src/pull/timeline.ts
var timeline = __webpack_require__(34016);
;// CONCATENATED MODULE: ./src/pull/gate.ts


/** In rounds of a second: how long a run waits for another's review, and for another's post. */
const WAIT = { ms: 1000, forReview: 5, forPost: 30 };
/**
 * The required status on one commit, as one run may touch it. GitHub has no compare-and-set, so
 * each write follows a read, and the run's address in `target_url` says whose status it is.
 */
class Gate {
    options;
    commit;
    pull;
    panels = new Set();
    role = 'guest';
    /** This run has set `pending`, or tried to. */
    owed = false;
    seen = null;
    /** Another run's `pending`, which this one has borrowed in order to post. */
    borrowed = null;
    constructor(options, commit, 
    /** Null where the pull request is unknown, or could not be read. */
    pull) {
        this.options = options;
        this.commit = commit;
        this.pull = pull;
    }
    get writer() {
        return {
            url: this.options.runUrl,
            scope: this.pull && (0,pull_status/* scopeOf */.Od)(this.pull),
            panels: this.panels,
        };
    }
    get override() {
        return (0,pull_status/* overrideIn */.Qm)(this.seen, this.writer);
    }
    get overtaken() {
        return (0,pull_status/* isOvertaken */.iN)(this.borrowed ?? this.seen, this.writer);
    }
    /** The gate on a pull request's head, for a run on another commit: it can only object. */
    onlyAgainst(pull) {
        const gate = new Gate(this.options, pull.head, pull);
        gate.role = 'objector';
        return gate;
    }
    /** Reads the status, and takes on the panels that it is still waiting for. */
    async look({ inherit = false } = {}) {
        const { github, statusContext } = this.options;
        const status = await github.status(this.commit, statusContext);
        this.seen = status && (0,pull_status/* readStatus */.rk)(status);
        for (const name of inherit ? (this.seen?.panels ?? []) : [])
            this.panels.add(name);
        return this.seen;
    }
    async write(tagged, targetUrl = this.options.runUrl) {
        const status = { state: tagged.state, description: (0,pull_status/* describe */.q0)(tagged), targetUrl };
        await this.options.github.setStatus(this.commit, this.options.statusContext, status);
        this.seen = (0,pull_status/* readStatus */.rk)(status);
    }
    allows(intent) {
        return (0,pull_status/* mayWrite */.J)(this.seen, this.writer, intent);
    }
    /** Without this, a required check shows only "Expected", and nobody knows what to do. */
    async awaitRequest(text, renewed) {
        await this.look();
        const writes = this.allows({ kind: 'await', renewed });
        if (writes)
            await this.write({ state: 'pending', text, phase: 'ended' });
        return writes;
    }
    /** Sets `pending`, unless a person has overridden the verdict. */
    async open(renewed, panels, onOwed) {
        this.role = 'owner';
        await this.look({ inherit: true });
        if (!this.allows({ kind: 'open', renewed }))
            return;
        this.owed = true;
        onOwed();
        for (const name of panels)
            this.panels.add(name.toLowerCase());
        const text = 'A review of this commit is under way.';
        await this.write({ state: 'pending', text, panels: [...this.panels] });
    }
    /**
     * Two runs that post at one moment would not see each other. So only the run that holds `pending`
     * posts, and one that tires of waiting borrows it: of several that do, the last to write wins.
     */
    async takeTurn() {
        const { sleep, runUrl } = this.options;
        for (let round = 0; round < WAIT.forPost; round++) {
            const seen = await this.look();
            if (seen?.state === 'pending' && seen.url === runUrl)
                return;
            this.borrowed = null;
            if (seen?.state !== 'pending' || seen.phase === 'ended')
                return;
            if (round >= WAIT.forReview && seen.phase !== 'posting') {
                if (this.role !== 'owner')
                    return;
                await this.write({ ...seen, phase: 'posting' });
                this.borrowed = seen;
            }
            await sleep(WAIT.ms);
        }
    }
    /** Writes a verdict, if it is this run's to write. */
    async settle(verdict) {
        const { state, description: text } = verdict;
        const outcome = state === 'success' ? await this.successFor(text) : { state, text };
        const before = this.seen;
        const { borrowed } = this;
        await this.look();
        const owesBack = borrowed !== null && this.allows({ kind: 'close' });
        if (owesBack)
            this.seen = borrowed;
        if (this.allows({ kind: 'verdict', ...verdict, role: this.role, before })) {
            await this.write(outcome);
            if (outcome.state === 'success')
                await this.confirm(text);
        }
        else if (owesBack)
            await this.write(borrowed, borrowed.url);
    }
    /**
     * A new base or a second pull request may have come just before our write, and its run have found
     * no success to take back. Whatever comes after this reading does find it.
     */
    async confirm(text) {
        const outcome = await this.successFor(text);
        if (outcome.state === 'success')
            return;
        const seen = await this.look();
        if (seen?.url === this.options.runUrl)
            await this.write(outcome);
    }
    /** A commit has one status, so it is a success only if that holds for each of its pull requests. */
    async successFor(text) {
        const { github, statusContext } = this.options;
        const sharing = await this.sharing();
        for (const other of sharing.slice(1)) {
            if (await (0,timeline/* hasPassed */.Pc)({ ...other, github, statusContext }))
                continue;
            const remedy = other.number === this.pull?.number
                ? 'The base changed during the review. Comment /review to start again.'
                : `#${other.number} has this commit too, and has not passed. Comment /review there, or close it and /review here.`;
            return { state: 'error', text: remedy, phase: 'ended' };
        }
        return { state: 'success', text, scopes: sharing.map(pull_status/* scopeOf */.Od) };
    }
    async sharing() {
        const { pull, commit } = this;
        return pull ? [pull, ...(await this.options.github.sharingHead(pull, commit))] : [];
    }
    /** A person's word is for the commit, whichever pull requests have it now. */
    async setOverride(act) {
        // It must work on the day when little else does.
        const sharing = await this.sharing().catch(() => (this.pull ? [this.pull] : []));
        await this.write({ state: 'success', ...(0,pull_status/* overriding */.S5)(act), scopes: sharing.map(pull_status/* scopeOf */.Od) });
    }
    /** This commit's status, if it is one that lets its pull request through the merge queue. */
    async passForQueue() {
        const { github, statusContext } = this.options;
        const seen = await this.look();
        if (!this.pull || !(0,pull_status/* isGreenFor */.zi)(seen, this.writer.scope))
            return null;
        // No run can take a fork's success back when its author returns to an older commit.
        return this.override || (await (0,timeline/* hasPassed */.Pc)({ ...this.pull, github, statusContext }))
            ? seen
            : null;
    }
    /** The run broke. */
    async fail(text, renewed) {
        await this.writeError(text, { kind: 'fail', renewed: this.owed ? null : renewed }, this.owed, null);
    }
    /** After the run, however it ended: only its own `pending` is touched. */
    close({ owed }) {
        const text = 'Incomplete: the run ended before its verdict. Comment /review to try again.';
        return this.writeError(text, { kind: 'close' }, owed, 'ended');
    }
    /** Only a run that owes a `pending` writes without reading: any other could erase an override. */
    async writeError(text, intent, owed, phase) {
        try {
            await this.look({ inherit: true });
            if (!this.allows(intent))
                return false;
        }
        catch (error) {
            if (!owed)
                throw error;
        }
        await this.write({ state: 'error', text, panels: [...this.panels], phase });
        return true;
    }
}

;// CONCATENATED MODULE: ./src/action/step.ts






function connectStep(given) {
    const { env, inputs, masker, runner } = given;
    const log = (text) => {
        runner.log(text);
    };
    const repository = env.GITHUB_REPOSITORY ?? '';
    const connected = (0,client.connect)({ env, token: inputs.token, repository, addSecret: masker.add, log });
    const github = inputs.post ? connected : withoutWrites(connected, log);
    const runUrl = `${github.serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`;
    return { ...given, github, runUrl, outside: {} };
}
function gateOn(step, commit, pull) {
    const { github, runUrl, inputs, outside } = step;
    const options = {
        github,
        runUrl,
        statusContext: inputs.statusContext,
        sleep: outside.sleep ?? promises_.setTimeout,
    };
    return new Gate(options, commit, pull);
}
/** Otherwise pushing in the middle of each review would spend without limit. */
async function noteSpending({ github, inputs, runner }, number, usd) {
    const line = `A run spent ${(0,words/* costText */.rs)(usd)} and posted no review. That counts toward this pull request's budget.`;
    try {
        await github.reply(number, `${line}\n\n${(0,tags/* spentTag */.dG)(inputs.statusContext, usd)}`, null);
    }
    catch (error) {
        runner.warn(`${(0,words/* costText */.rs)(usd)} could not be counted toward the budget: ${(0,errors/* messageOf */.b)(error)}`);
    }
}
const READS = [
    'token',
    'pull',
    'sharingHead',
    'pullsFrom',
    'role',
    'compare',
    'patches',
    'file',
    'issue',
    'artifact',
    'status',
    'ownReviews',
    'threads',
    'comments',
];
/** `post: false` is kept in one place, by naming what is allowed, so that no new write slips by. */
function withoutWrites(github, log) {
    return new Proxy(github, {
        get(target, name) {
            const member = Reflect.get(target, name);
            if (typeof member !== 'function' || READS.includes(name))
                return member;
            return (...given) => {
                if (name === 'reply')
                    log(`Not posted: ${String(given[1])}`);
                return Promise.resolve(false);
            };
        },
    });
}


/***/ })

};
