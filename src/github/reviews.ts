import { setTimeout as sleep } from 'node:timers/promises';
import type { GitHub, InlineComment, OwnReview, Review, Summary } from '../domain/github.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { isMarked, type IsOwn } from './access.js';
import type { Api } from './api.js';
import { asFailure, nullIf, pausesAfter, RequestFailed, RetryBudget } from './failure.js';
import { authorOf, text, type WireUser } from './wire.js';

const WRITE = 'pull-requests: write';
const SIDES = { head: 'RIGHT', base: 'LEFT' } as const;

interface WireReview {
  id: number;
  node_id: string;
  html_url: string;
  user: WireUser;
  body: string | null;
  state: string;
  commit_id: string | null;
}

const reviewOf = (review: WireReview): OwnReview => ({
  id: review.id,
  nodeId: review.node_id,
  url: text(review.html_url),
  body: review.body ?? '',
  commit: review.commit_id ?? '',
});

const listMarked = (api: Api, pull: number) =>
  api.list({
    doing: `list the reviews of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/reviews',
    params: { pull },
    read: (page: WireReview[]) =>
      page
        .filter(({ body }) => isMarked(body ?? ''))
        .map((each) => ({
          review: reviewOf(each),
          by: authorOf(each.user),
          pending: each.state === 'PENDING',
        })),
  });

export async function listSummaries(api: Api, pull: number): Promise<Summary[]> {
  const marked = await listMarked(api, pull);
  return marked.filter(({ pending }) => !pending).map(({ review, by }) => ({ ...review, ...by }));
}

export async function listOwnReviews(api: Api, isOwn: IsOwn, pull: number) {
  const own = { submitted: [] as OwnReview[], pending: [] as OwnReview[] };
  for (const { review, by, pending } of await listMarked(api, pull)) {
    if (await isOwn({ ...review, ...by })) own[pending ? 'pending' : 'submitted'].push(review);
  }
  return own;
}

/**
 * A post that failed may have stored the review, and a submitted review cannot be deleted. So
 * nothing is sent again until the list has been read and the review is not in it.
 */
export function reviewPoster(
  api: Api,
  isOwn: IsOwn,
  postedAs: (author: string) => void,
): GitHub['postReview'] {
  // The caller posts again after `positions-refused`, and the first post may have shown by then.
  const failures = new Map<string, RequestFailed>();

  /** Looks after each pause for the review with this tag, and for drafts of ours, which block a post. */
  async function findStored(pull: number, tag: string, failure: RequestFailed, pauses: number[]) {
    let drafts: OwnReview[] = [];
    for (const pause of pauses) {
      await sleep(pause);
      const own = await listOwnReviews(api, isOwn, pull).catch((cause: unknown) => {
        if (failure.kind !== 'transient' && failure.kind !== 'invalid') throw failure;
        const doubt = 'The review may be there all the same, so it was not sent again.';
        throw new CouldNotRun(`${failure.message} ${doubt} ${messageOf(cause)}`, { cause });
      });
      const stored = own.submitted.find(({ body }) => body.includes(tag));
      if (stored) return { stored, drafts: [] };
      drafts = own.pending;
    }
    return { stored: null, drafts };
  }

  return async (pull, review) => {
    const { tag } = review;
    if (!tag || !review.body.includes(tag)) throw new Error('A review must contain its tag.');
    const found = (stored: OwnReview) =>
      ({ kind: 'posted', review: stored, doubtful: true }) as const;

    const earlier = failures.get(tag);
    const late = earlier && (await findStored(pull, tag, earlier, [0])).stored;
    if (late) return found(late);

    const budget = new RetryBudget('full', api.log);
    let metDraft = false;
    for (;;) {
      const result = await create(api, pull, review).catch(asFailure);
      if (!(result instanceof RequestFailed)) {
        if (result.author) postedAs(result.author);
        return { kind: 'posted', review: result.review, doubtful: false };
      }
      failures.set(tag, result);

      const again = await budget.waitToRetry(result);
      const { stored, drafts } = await findStored(pull, tag, result, pausesAfter(result));
      if (stored) return found(stored);
      if (drafts.length > 0) {
        for (const { id } of drafts) await deleteDraft(api, pull, id);
        // GitHub drafts a review and then submits it, so this one may just have gone out.
        const submitted = (await findStored(pull, tag, result, [0])).stored;
        if (submitted) return found(submitted);
      }

      if (/one pending review/i.test(result.detail)) {
        if (metDraft) throw blockedByDraft(pull);
        // Even with no draft of ours, the one in the way may have been submitted by now.
        metDraft = true;
      } else if (result.kind === 'invalid' && review.comments.length > 0) {
        api.log(`GitHub refused the review with its inline comments (${result.detail}).`);
        return { kind: 'positions-refused' };
      } else if (!again) {
        throw result;
      }
    }
  };
}

const create = (api: Api, pull: number, { event = 'COMMENT', commit, body, comments }: Review) =>
  api.rest({
    doing: `post the review on pull request #${pull}`,
    needs: WRITE,
    route: 'POST /pulls/{pull}/reviews',
    params: { pull, commit_id: commit, event, body, comments: comments.map(position) },
    read: (posted: WireReview) => ({ review: reviewOf(posted), author: posted.user?.login }),
    retries: 'none',
  });

function position({ path, body, side, startLine, endLine }: InlineComment) {
  const start = startLine < endLine && { start_line: startLine, start_side: SIDES[side] };
  return { path, body, line: endLine, side: SIDES[side], ...start };
}

const deleteDraft = (api: Api, pull: number, id: number) =>
  api
    .rest({
      doing: `delete Rollcall's unfinished review on pull request #${pull}`,
      needs: WRITE,
      route: 'DELETE /pulls/{pull}/reviews/{id}',
      params: { pull, id },
      read: () => null,
    })
    .catch(nullIf('missing', 'invalid'));

const blockedByDraft = (pull: number) =>
  new CouldNotRun(
    `Could not post the review: this identity has a pending review on pull request #${pull} that ` +
      'Rollcall did not write, and GitHub allows only one. Submit or delete it, or give Rollcall ' +
      'an App identity of its own, and run again.',
  );

export const editReview = (api: Api, pull: number, id: number, body: string) =>
  api
    .rest({
      doing: `edit the review of pull request #${pull}`,
      needs: WRITE,
      route: 'PUT /pulls/{pull}/reviews/{id}',
      params: { pull, id, body },
      read: () => true,
    })
    .catch(nullIf('forbidden', 'missing', 'invalid'))
    .then(Boolean);

export const foldReview = (api: Api, { nodeId }: OwnReview) =>
  api.graphql({
    doing: 'fold a review',
    needs: WRITE,
    query: `mutation($id: ID!) {
      minimizeComment(input: { subjectId: $id, classifier: OUTDATED }) { minimizedComment { isMinimized } }
    }`,
    params: { id: nodeId },
    read: () => null,
    retries: 'few',
  });
