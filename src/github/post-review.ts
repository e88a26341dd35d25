import { setTimeout as sleep } from 'node:timers/promises';
import { CouldNotRun, messageOf } from '../util/errors.js';
import type { GitHub, InlineComment, OwnReview, Review } from '../domain/github.js';
import type { Api } from './api.js';
import { or, type Failure } from './failure.js';
import type { IsOwn } from './identity.js';
import { Patience } from './patience.js';
import { listOwnReviews, reviewOf } from './reviews.js';

const NEEDS = 'pull-requests: write';
const SIDES = { head: 'RIGHT', base: 'LEFT' } as const;

/**
 * A post that failed may have stored the review, and a submitted review cannot be deleted. So
 * nothing is sent again until the list has been read and the review is not in it.
 */
export function reviewPoster(api: Api, isOwn: IsOwn): GitHub['postReview'] {
  // The caller posts again after `positions-refused`, and the first post may have shown by then.
  const failures = new Map<string, Failure>();

  async function readBack(pull: number, tag: string, failure: Failure, pauses: readonly number[]) {
    let pending: OwnReview[] = [];
    for (const pause of pauses) {
      await sleep(pause);
      const own = await listOwnReviews(api, isOwn, pull).catch((cause: unknown) => {
        const doubt = 'The review may be there all the same, so it was not sent again.';
        const unread = failure.kind === 'transient' || failure.kind === 'invalid';
        const message = unread
          ? `${failure.message} ${doubt} ${messageOf(cause)}`
          : failure.message;
        throw new CouldNotRun(message, { cause });
      });
      const stored = own.submitted.find(({ body }) => body.includes(tag));
      if (stored) return { stored, pending: [] };
      pending = own.pending;
    }
    return { stored: null, pending };
  }

  return async (pull, review) => {
    const { tag } = review;
    if (!tag || !review.body.includes(tag)) throw new Error('A review must contain its tag.');
    const found = (stored: OwnReview) =>
      ({ kind: 'posted', review: stored, doubtful: true }) as const;

    const earlier = failures.get(tag);
    const late = earlier && (await readBack(pull, tag, earlier, [0])).stored;
    if (late) return found(late);

    const patience = new Patience('full', api.log);
    let cleared = false;
    for (;;) {
      const outcome = await create(api, pull, review);
      if (outcome.ok) return { kind: 'posted', review: outcome.value, doubtful: false };
      failures.set(tag, outcome);

      const again = await patience.outlasts(outcome);
      const { stored, pending } = await readBack(pull, tag, outcome, pausesAfter(outcome));
      if (stored) return found(stored);
      if (pending.length > 0) {
        for (const draft of pending) await deleteDraft(api, pull, draft.id);
        // GitHub drafts a review and then submits it, so this one may just have gone out.
        const submitted = (await readBack(pull, tag, outcome, [0])).stored;
        if (submitted) return found(submitted);
      }

      if (/one pending review/i.test(outcome.detail)) {
        if (cleared) throw blockedByDraft(pull);
        // Even with no draft of ours, the one in the way may have been submitted by now.
        cleared = true;
      } else if (outcome.kind === 'invalid' && review.comments.length > 0) {
        api.log(`GitHub refused the review with its inline comments (${outcome.detail}).`);
        return { kind: 'positions-refused' };
      } else if (!again) {
        throw new CouldNotRun(outcome.message);
      }
    }
  };
}

/** The list can lag behind the post. The likelier it is that the post landed, the longer we look. */
function pausesAfter({ kind, detail }: Failure): number[] {
  if (kind === 'transient' || /internal error/i.test(detail)) return [200, 400, 800, 1600];
  return kind === 'invalid' ? [200, 400] : [0];
}

function create(api: Api, pull: number, { commit, body, comments }: Review) {
  return api.rest({
    doing: `post the review on pull request #${pull}`,
    needs: NEEDS,
    route: 'POST /pulls/{pull}/reviews',
    params: { pull, commit_id: commit, event: 'COMMENT', body, comments: comments.map(position) },
    read: reviewOf,
    persistence: 'none',
  });
}

function position({ path, body, side, startLine, endLine }: InlineComment) {
  const start = startLine < endLine && { start_line: startLine, start_side: SIDES[side] };
  return { path, body, line: endLine, side: SIDES[side], ...start };
}

async function deleteDraft(api: Api, pull: number, id: number): Promise<void> {
  const outcome = await api.rest({
    doing: `delete Rollcall's unfinished review on pull request #${pull}`,
    needs: NEEDS,
    route: 'DELETE /pulls/{pull}/reviews/{id}',
    params: { pull, id },
    read: () => null,
  });
  or(outcome, ['missing', 'invalid'], null);
}

const blockedByDraft = (pull: number) =>
  new CouldNotRun(
    `Could not post the review: this identity has a pending review on pull request #${pull} that ` +
      'Rollcall did not write, and GitHub allows only one. Submit or delete it, or give Rollcall ' +
      'an App identity of its own, and run again.',
  );
