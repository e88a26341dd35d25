import type { OwnReview, Summary } from '../domain/github.js';
import type { Api } from './api.js';
import { or } from './failure.js';
import { isMarked, type IsOwn } from './identity.js';
import { authorOf, text, type WireUser } from './wire.js';

export interface WireReview {
  id: number;
  node_id: string;
  html_url: string;
  user: WireUser;
  body: string | null;
  state: string;
  commit_id: string | null;
}

export const reviewOf = (review: WireReview): OwnReview => ({
  id: review.id,
  nodeId: review.node_id,
  url: text(review.html_url),
  body: review.body ?? '',
  commit: review.commit_id ?? '',
});

const listReviews = (api: Api, pull: number) =>
  api.list({
    doing: `list the reviews of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/reviews',
    params: { pull },
    read: (reviews: WireReview[]) => reviews.map((each) => ({ ...each, ...authorOf(each.user) })),
  });

export async function listSummaries(api: Api, pull: number): Promise<Summary[]> {
  return (await listReviews(api, pull))
    .filter(({ state, body }) => state !== 'PENDING' && isMarked(body ?? ''))
    .map((review) => ({ ...reviewOf(review), author: review.author, bot: review.bot }));
}

/** Rollcall's own reviews, oldest first. */
export async function listOwnReviews(api: Api, isOwn: IsOwn, pull: number) {
  const all = await listReviews(api, pull);
  const own = { submitted: [] as OwnReview[], pending: [] as OwnReview[] };
  for (const review of all) {
    if (!(await isOwn({ author: review.author, body: review.body ?? '' }))) continue;
    own[review.state === 'PENDING' ? 'pending' : 'submitted'].push(reviewOf(review));
  }
  return own;
}

export async function editReview(api: Api, pull: number, id: number, body: string) {
  const outcome = await api.rest({
    doing: `edit the review of pull request #${pull}`,
    needs: 'pull-requests: write',
    route: 'PUT /pulls/{pull}/reviews/{id}',
    params: { pull, id, body },
    read: () => true,
  });
  return or(outcome, ['forbidden', 'missing', 'invalid'], false);
}
