export const id = 7293;
export const ids = [7293];
export const modules = {

/***/ 47293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./src/github/access.ts + 5 modules
var access = __webpack_require__(43938);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/github/patience.ts
var github_patience = __webpack_require__(95412);
// EXTERNAL MODULE: ./src/github/wire.ts
var wire = __webpack_require__(4054);
;// CONCATENATED MODULE: ./src/github/conversation.ts



function listReviewComments(api, pull) {
    return api.list({
        doing: `list the review comments of pull request #${pull}`,
        needs: 'pull-requests: read',
        route: 'GET /pulls/{pull}/comments',
        params: { pull },
        read: (comments) => comments.map(({ id, html_url, user, path, line, body, in_reply_to_id }) => ({
            replyTo: in_reply_to_id ?? null,
            comment: { id, url: html_url, ...(0,wire/* authorOf */.rM)(user), path, line: line ?? null, body },
        })),
    });
}
async function listThreads(api, isOwn, pull) {
    const threads = [];
    for (const { replyTo, comment } of await listReviewComments(api, pull)) {
        if (replyTo === null)
            threads.push({ ...comment, own: await isOwn(comment) });
    }
    return threads;
}
function listComments(api, pull) {
    return api.list({
        doing: `list the comments of pull request #${pull}`,
        needs: 'pull-requests: read',
        route: 'GET /issues/{pull}/comments',
        params: { pull },
        read: (comments) => comments.map(({ id, user, body, created_at, updated_at = created_at }) => ({
            id,
            ...(0,wire/* authorOf */.rM)(user),
            body: body ?? '',
            edited: updated_at !== created_at,
        })),
    });
}
async function reply(api, pull, body, thread) {
    const patience = new github_patience/* Patience */.i('full', api.log);
    for (;;) {
        const outcome = await api.rest({
            doing: `reply on pull request #${pull}`,
            needs: 'pull-requests: write',
            ...(thread === null
                ? { route: 'POST /issues/{pull}/comments', params: { pull, body } }
                : {
                    route: 'POST /pulls/{pull}/comments/{thread}/replies',
                    params: { pull, thread, body },
                }),
            read: () => null,
            persistence: 'none',
        });
        if (outcome.ok)
            return;
        if (thread !== null && (outcome.kind === 'missing' || outcome.kind === 'invalid')) {
            // The thread has been deleted or takes no reply, but the person still waits for an answer.
            thread = null;
            continue;
        }
        const again = await patience.outlasts(outcome);
        if (outcome.kind === 'transient' && (await lastWord(api, pull, thread)) === body.trim())
            return;
        if (!again)
            throw new errors/* CouldNotRun */.o(outcome.message);
    }
}
async function lastWord(api, pull, thread) {
    const last = thread === null
        ? (await listComments(api, pull)).at(-1)
        : (await listReviewComments(api, pull)).findLast((each) => each.replyTo === thread)?.comment;
    return last?.body.trim();
}

// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
;// CONCATENATED MODULE: ./src/github/courtesies.ts



const WRITE = { needs: 'pull-requests: write', persistence: 'brief', read: () => null };
const FOLD = `mutation($id: ID!) {
  minimizeComment(input: { subjectId: $id, classifier: OUTDATED }) {
    minimizedComment { isMinimized }
  }
}`;
const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;
/** What makes a pull request pleasant to read. A failure is logged and costs no verdict. */
function courtesies(api) {
    async function worked(act) {
        try {
            return (await act()) !== false;
        }
        catch (error) {
            if (!(error instanceof errors/* CouldNotRun */.o))
                throw error;
            api.log(`Going on without it: ${error.message}`);
            return false;
        }
    }
    const rest = (doing, route, params) => worked(() => api.rest({ ...WRITE, doing, route, params }).then(failure/* must */.sb));
    return {
        react: (id, content) => rest('react to the comment', 'POST /issues/comments/{id}/reactions', { id, content }),
        editThread: (id, body) => rest('mark a thread', 'PATCH /pulls/comments/{id}', { id, body }),
        foldReview: ({ nodeId: id }) => worked(() => api.graphql({ ...WRITE, doing: 'fold a review', query: FOLD, params: { id } }).then(failure/* must */.sb)),
        setResolved: (pull, threads, resolved) => worked(() => setResolved(api, pull, new Set(threads), resolved)),
    };
}
async function setResolved(api, pull, wanted, resolved) {
    const field = resolved ? 'resolveReviewThread' : 'unresolveReviewThread';
    let after = null;
    // REST knows a thread by its first comment, and GraphQL by an id that only this list gives.
    while (wanted.size > 0) {
        const { threads, next } = await threadPage(api, pull, after);
        for (const { id, first, isResolved } of threads) {
            if (!wanted.delete(first) || isResolved === resolved)
                continue;
            const outcome = await api.graphql({
                ...WRITE,
                doing: `${resolved ? 'resolve' : 'reopen'} a thread`,
                needs: 'contents: write',
                query: `mutation($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`,
                params: { id },
                // A refusal can come as `thread: null`, with no error.
                read: (data) => Boolean(data[field]?.thread),
            });
            if (!(0,failure/* must */.sb)(outcome))
                return false;
        }
        if (next === null)
            break;
        after = next;
    }
    return wanted.size === 0;
}
async function threadPage(api, number, after) {
    const outcome = await api.graphql({
        doing: 'list the threads',
        needs: 'pull-requests: read',
        persistence: 'brief',
        query: THREADS,
        params: { ...api.name, number, after },
        read: (data) => {
            const { nodes, pageInfo } = data.repository.pullRequest.reviewThreads;
            const threads = nodes.map(({ id, isResolved, comments }) => ({
                id,
                isResolved,
                first: Number(comments.nodes[0]?.fullDatabaseId),
            }));
            return { threads, next: pageInfo.hasNextPage ? (0,wire/* text */.Qq)(pageInfo.endCursor) : null };
        },
    });
    return (0,failure/* must */.sb)(outcome);
}

// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/github/reviews.ts



const reviewOf = (review) => ({
    id: review.id,
    nodeId: review.node_id,
    url: (0,wire/* text */.Qq)(review.html_url),
    body: review.body ?? '',
    commit: review.commit_id ?? '',
});
const listReviews = (api, pull) => api.list({
    doing: `list the reviews of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/reviews',
    params: { pull },
    read: (reviews) => reviews.map((each) => ({ ...each, ...(0,wire/* authorOf */.rM)(each.user) })),
});
async function listSummaries(api, pull) {
    return (await listReviews(api, pull))
        .filter(({ state, body }) => state !== 'PENDING' && (0,identity/* isMarked */.rZ)(body ?? ''))
        .map((review) => ({ ...reviewOf(review), author: review.author, bot: review.bot }));
}
/** Rollcall's own reviews, oldest first. */
async function listOwnReviews(api, isOwn, pull) {
    const all = await listReviews(api, pull);
    const own = { submitted: [], pending: [] };
    for (const review of all) {
        if (!(await isOwn({ author: review.author, body: review.body ?? '' })))
            continue;
        own[review.state === 'PENDING' ? 'pending' : 'submitted'].push(reviewOf(review));
    }
    return own;
}
async function editReview(api, pull, id, body) {
    const outcome = await api.rest({
        doing: `edit the review of pull request #${pull}`,
        needs: 'pull-requests: write',
        route: 'PUT /pulls/{pull}/reviews/{id}',
        params: { pull, id, body },
        read: () => true,
    });
    return (0,failure.or)(outcome, ['forbidden', 'missing', 'invalid'], false);
}

;// CONCATENATED MODULE: ./src/github/post-review.ts





const NEEDS = 'pull-requests: write';
const SIDES = { head: 'RIGHT', base: 'LEFT' };
/**
 * A post that failed may have stored the review, and a submitted review cannot be deleted. So
 * nothing is sent again until the list has been read and the review is not in it.
 */
function reviewPoster(api, isOwn) {
    // The caller posts again after `positions-refused`, and the first post may have shown by then.
    const failures = new Map();
    async function readBack(pull, tag, failure, pauses) {
        let pending = [];
        for (const pause of pauses) {
            await (0,promises_.setTimeout)(pause);
            const own = await listOwnReviews(api, isOwn, pull).catch((cause) => {
                const doubt = 'The review may be there all the same, so it was not sent again.';
                const unread = failure.kind === 'transient' || failure.kind === 'invalid';
                const message = unread
                    ? `${failure.message} ${doubt} ${(0,errors/* messageOf */.b)(cause)}`
                    : failure.message;
                throw new errors/* CouldNotRun */.o(message, { cause });
            });
            const stored = own.submitted.find(({ body }) => body.includes(tag));
            if (stored)
                return { stored, pending: [] };
            pending = own.pending;
        }
        return { stored: null, pending };
    }
    return async (pull, review) => {
        const { tag } = review;
        if (!tag || !review.body.includes(tag))
            throw new Error('A review must contain its tag.');
        const found = (stored) => ({ kind: 'posted', review: stored, doubtful: true });
        const earlier = failures.get(tag);
        const late = earlier && (await readBack(pull, tag, earlier, [0])).stored;
        if (late)
            return found(late);
        const patience = new github_patience/* Patience */.i('full', api.log);
        let cleared = false;
        for (;;) {
            const outcome = await create(api, pull, review);
            if (outcome.ok)
                return { kind: 'posted', review: outcome.value, doubtful: false };
            failures.set(tag, outcome);
            const again = await patience.outlasts(outcome);
            const { stored, pending } = await readBack(pull, tag, outcome, pausesAfter(outcome));
            if (stored)
                return found(stored);
            if (pending.length > 0) {
                for (const draft of pending)
                    await deleteDraft(api, pull, draft.id);
                // GitHub drafts a review and then submits it, so this one may just have gone out.
                const submitted = (await readBack(pull, tag, outcome, [0])).stored;
                if (submitted)
                    return found(submitted);
            }
            if (/one pending review/i.test(outcome.detail)) {
                if (cleared)
                    throw blockedByDraft(pull);
                // Even with no draft of ours, the one in the way may have been submitted by now.
                cleared = true;
            }
            else if (outcome.kind === 'invalid' && review.comments.length > 0) {
                api.log(`GitHub refused the review with its inline comments (${outcome.detail}).`);
                return { kind: 'positions-refused' };
            }
            else if (!again) {
                throw new errors/* CouldNotRun */.o(outcome.message);
            }
        }
    };
}
/** The list can lag behind the post. The likelier it is that the post landed, the longer we look. */
function pausesAfter({ kind, detail }) {
    if (kind === 'transient' || /internal error/i.test(detail))
        return [200, 400, 800, 1600];
    return kind === 'invalid' ? [200, 400] : [0];
}
function create(api, pull, { commit, body, comments }) {
    return api.rest({
        doing: `post the review on pull request #${pull}`,
        needs: NEEDS,
        route: 'POST /pulls/{pull}/reviews',
        params: { pull, commit_id: commit, event: 'COMMENT', body, comments: comments.map(position) },
        read: reviewOf,
        persistence: 'none',
    });
}
function position({ path, body, side, startLine, endLine }) {
    const start = startLine < endLine && { start_line: startLine, start_side: SIDES[side] };
    return { path, body, line: endLine, side: SIDES[side], ...start };
}
async function deleteDraft(api, pull, id) {
    const outcome = await api.rest({
        doing: `delete Rollcall's unfinished review on pull request #${pull}`,
        needs: NEEDS,
        route: 'DELETE /pulls/{pull}/reviews/{id}',
        params: { pull, id },
        read: () => null,
    });
    (0,failure.or)(outcome, ['missing', 'invalid'], null);
}
const blockedByDraft = (pull) => new errors/* CouldNotRun */.o(`Could not post the review: this identity has a pending review on pull request #${pull} that ` +
    'Rollcall did not write, and GitHub allows only one. Submit or delete it, or give Rollcall ' +
    'an App identity of its own, and run again.');

;// CONCATENATED MODULE: ./src/github/pulls.ts



async function readPull(api, number) {
    const outcome = await api.rest({
        doing: `read pull request #${number} of ${api.name.owner}/${api.name.repo}`,
        needs: 'pull-requests: read',
        route: 'GET /pulls/{number}',
        params: { number },
        read: ({ head, base, ...pull }) => ({
            number,
            open: (0,wire/* text */.Qq)(pull.state) === 'open',
            draft: pull.draft ?? false,
            title: pull.title,
            body: pull.body ?? '',
            author: (0,wire/* authorOf */.rM)(pull.user).author,
            labels: pull.labels.map((label) => label.name),
            head: (0,wire/* text */.Qq)(head.sha),
            fromFork: !head.repo || !(0,wire/* sameName */.q)(head.repo.full_name, base.repo.full_name),
            baseRef: (0,wire/* text */.Qq)(base.ref),
            baseSha: (0,wire/* text */.Qq)(base.sha),
            changedFiles: pull.changed_files,
        }),
    });
    return (0,failure/* must */.sb)(outcome);
}
async function compare(api, base, head) {
    const outcome = await api.rest({
        doing: 'compare the head with its base',
        needs: 'contents: read',
        route: 'GET /compare/{basehead}',
        params: { basehead: `${base}...${head}` },
        read: ({ commits = [], ...data }) => ({
            mergeBase: (0,wire/* text */.Qq)(data.merge_base_commit.sha),
            baseAhead: data.behind_by ?? 0,
            commitSubjects: commits.map(({ commit }) => commit.message.split(/\r?\n/, 1).join('')),
            // The list stops at 250 commits, and those beyond it could be anyone's.
            soleAuthor: commits.length < (data.total_commits ?? 0) ? null : soleAuthor(commits),
        }),
    });
    return (0,failure.or)(outcome, ['missing', 'invalid', 'transient'], null);
}
/**
 * GitHub finds author and committer by e-mail address, which anyone can type. Only a signature
 * binds the committer, and only the committer, or GitHub as `web-flow`, vouches for the author.
 */
function soleAuthor(commits) {
    const login = commits[0]?.author?.login;
    if (!login)
        return null;
    const theirs = ({ author, committer, commit }) => author?.login === login &&
        (committer?.login === login || committer?.login === 'web-flow') &&
        commit.verification?.verified !== false;
    return commits.every(theirs) ? login : null;
}
async function readPatches(api, pull) {
    const { items, failure } = await api.pages({
        doing: `list the files of pull request #${pull}`,
        needs: 'pull-requests: read',
        route: 'GET /pulls/{pull}/files',
        params: { pull },
        read: (files) => files.map(({ filename, patch }) => ({ path: (0,wire/* text */.Qq)(filename), patch: patch ?? null })),
    });
    if (failure) {
        // GitHub gives up on very large changes. That costs inline comments, not the verdict.
        if (!['invalid', 'transient'].includes(failure.kind))
            throw new errors/* CouldNotRun */.o(failure.message);
        api.log(`GitHub listed only ${items.length} of the changed files (${failure.detail}).`);
    }
    const patches = new Map();
    // A path that is listed twice has changed its type, and neither patch is the whole of it.
    for (const { path, patch } of items)
        patches.set(path, patches.has(path) ? null : patch);
    return patches;
}

;// CONCATENATED MODULE: ./src/github/repository.ts



const HIDDEN = ['missing', 'forbidden'];
async function readRole(api, login) {
    const outcome = await api.rest({
        doing: `read the role of ${login}`,
        needs: 'metadata: read',
        route: 'GET /collaborators/{login}/permission',
        params: { login },
        // `permission` is the base of any role, custom ones too, but hides maintain and triage.
        read: ({ permission, role_name }) => {
            switch ((0,wire/* text */.Qq)(permission)) {
                case 'admin':
                    return 'admin';
                case 'write':
                    return role_name === 'maintain' ? 'maintain' : 'write';
                case 'read':
                    return role_name === 'triage' ? 'triage' : 'read';
                default:
                    return 'none';
            }
        },
    });
    return (0,failure.or)(outcome, ['missing'], 'none');
}
async function readFile(api, path, ref) {
    const place = `${path} in ${api.name.owner}/${api.name.repo}`;
    const purpose = { doing: `read ${place}`, needs: 'contents: read' };
    const pin = async () => {
        const outcome = await api.rest({
            ...purpose,
            route: 'GET /commits/{ref}',
            params: { ref: ref ?? 'HEAD', per_page: 1 },
            read: (data) => (0,wire/* text */.Qq)(data.sha),
        });
        // An unknown ref is a 422, and an empty repository a 409.
        return (0,failure.or)(outcome, ['missing', 'invalid'], null);
    };
    const commit = ref !== null && /^[0-9a-f]{40}$/.test(ref) ? ref : await pin();
    // A ref that could not be pinned is still asked for: "no such file" must come from this route.
    const outcome = await api.rest({
        ...purpose,
        route: 'GET /contents/{path}',
        params: { path, ...((commit ?? ref) !== null && { ref: commit ?? ref }) },
        read: (data) => data,
    });
    const entry = (0,failure.or)(outcome, ['missing'], null);
    if (entry === null)
        return null;
    if (entry.type !== 'file')
        throw new errors/* CouldNotRun */.o(`${place} is not a file. Name a regular file.`);
    // Above 1 MB the content comes back empty, which must not pass for an empty file.
    if (entry.encoding !== 'base64' || entry.content === undefined) {
        throw new errors/* CouldNotRun */.o(`${place} is larger than 1 MB. Make it smaller.`);
    }
    return { bytes: Buffer.from(entry.content, 'base64'), commit: commit ?? `blob:${entry.sha}` };
}
async function readIssue(api, number) {
    const outcome = await api.rest({
        doing: `read issue #${number}`,
        needs: 'issues: read',
        route: 'GET /issues/{number}',
        params: { number },
        read: (data) => ({
            title: (0,wire/* text */.Qq)(data.title),
            body: data.body ?? '',
        }),
    });
    return (0,failure.or)(outcome, HIDDEN, null);
}
async function readRequiredContexts(api, named) {
    const purpose = { doing: 'read the branch rules', needs: 'contents: read' };
    const defaultBranch = async () => {
        const read = (data) => (0,wire/* text */.Qq)(data.default_branch);
        return (0,failure.or)(await api.rest({ ...purpose, route: 'GET /', read }), HIDDEN, null);
    };
    const branch = named ?? (await defaultBranch());
    if (branch === null)
        return null;
    const [rules, protection] = await Promise.all([
        api.pages({
            ...purpose,
            route: 'GET /rules/branches/{branch}',
            params: { branch },
            read: (list) => list.flatMap((rule) => rule.parameters?.required_status_checks ?? []),
        }),
        // Unlike the protection route, this one needs no admin.
        api.rest({
            ...purpose,
            route: 'GET /branches/{branch}',
            params: { branch },
            read: (data) => {
                const checks = data.protection?.required_status_checks;
                return checks && checks.enforcement_level !== 'off' ? checks.contexts : [];
            },
        }),
    ]);
    const sources = [
        rules.failure
            ? (0,failure.or)(rules.failure, HIDDEN, null)
            : rules.items.map((check) => check.context),
        (0,failure.or)(protection, HIDDEN, null),
    ];
    const contexts = [...new Set(sources.flatMap((source) => source ?? []))];
    // "None" can be said only when both kinds of rule were seen.
    return contexts.length === 0 && sources.includes(null) ? null : contexts;
}

;// CONCATENATED MODULE: ./src/github/statuses.ts


/** The combined route lists only the latest status of each context. */
async function readStatus(api, sha, context) {
    const [status] = await api.list({
        doing: `read the status of ${sha.slice(0, 7)}`,
        needs: 'statuses: write',
        route: 'GET /commits/{sha}/status',
        params: { sha },
        read: (data) => data.statuses.filter((each) => (0,wire/* sameName */.q)(each.context, context)),
        enough: (found) => found.length > 0,
    });
    if (!status)
        return null;
    const { state, description, target_url } = status;
    return { state, description: description ?? '', targetUrl: target_url ?? null };
}
/** Setting the same status twice changes nothing, so this write is retried like a read. */
async function setStatus(api, sha, context, status) {
    const { state, description, targetUrl } = status;
    const outcome = await api.rest({
        doing: `set the status of ${sha.slice(0, 7)}`,
        needs: 'statuses: write',
        route: 'POST /statuses/{sha}',
        params: { sha, context, state, description, ...(targetUrl && { target_url: targetUrl }) },
        read: () => null,
    });
    (0,failure/* must */.sb)(outcome);
}

;// CONCATENATED MODULE: ./src/github/client.ts









/** Makes no request, and loads neither Octokit nor the App's library, until one is needed. */
function connect(options) {
    const { serverUrl, api, apiFor, token, login } = (0,access/* openAccess */.b)(options);
    const isOwn = (0,identity/* ownership */.kG)(login, options.trustActionsBot ?? false);
    return {
        repository: options.repository,
        serverUrl,
        token,
        pull: (number) => readPull(api, number),
        role: (name) => readRole(api, name),
        compare: (base, head) => compare(api, base, head),
        patches: (pull) => readPatches(api, pull.number),
        file: async (repository, path, ref) => readFile(apiFor(repository), path, ref),
        issue: (number) => readIssue(api, number),
        requiredContexts: (branch) => readRequiredContexts(api, branch),
        status: (sha, context) => readStatus(api, sha, context),
        setStatus: (sha, context, status) => setStatus(api, sha, context, status),
        ownReviews: async (pull) => (await listOwnReviews(api, isOwn, pull)).submitted,
        summaries: (pull) => listSummaries(api, pull),
        threads: (pull) => listThreads(api, isOwn, pull),
        comments: (pull) => listComments(api, pull),
        postReview: reviewPoster(api, isOwn),
        editReview: (pull, id, body) => editReview(api, pull, id, body),
        reply: (pull, body, thread) => reply(api, pull, body, thread),
        ...courtesies(api),
    };
}


/***/ })

};
