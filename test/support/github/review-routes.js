import { refusalOf } from './anchors.js';
import { checkedBody, created, found, NOT_ACCESSIBLE, ok, page } from './replies.js';
import { Refusal, TOO_LONG, tooLong } from './replies.js';
import { reviewCommentShape, reviewShape } from './shapes.js';

const READ = 'pull-requests: read';
const WRITE = 'pull-requests: write';
const STATES = { COMMENT: 'COMMENTED', APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED' };

export const reviewRoutes = {
  'POST /pulls/{n}/reviews': [WRITE, createReview],
  'GET /pulls/{n}/reviews': [READ, listReviews],
  'PUT /pulls/{n}/reviews/{id}': [WRITE, editReview],
  'DELETE /pulls/{n}/reviews/{id}': [WRITE, deleteReview],
  'GET /pulls/{n}/comments': [READ, (call) => listComments(call, [call.pull])],
  'GET /pulls/comments': [READ, (call) => listComments(call, [...call.repo.pulls.values()])],
  'PATCH /pulls/comments/{id}': [WRITE, editComment],
  'POST /pulls/{n}/comments/{id}/replies': [WRITE, reply],
};

const unprocessable = (...texts) =>
  new Refusal(422, 'Unprocessable Entity', [[...new Set(texts)].join(' and ')]);

function createReview({ pull, repo, login, body: request, fault }) {
  const { body = '', comments = [], event, commit_id = pull.head } = request;
  if (pull.allReviews.some((review) => review.state === 'PENDING' && review.author === login)) {
    throw unprocessable('User can only have one pending review per pull request');
  }
  // Any commit that GitHub knows will do, even one that a force-push has replaced.
  if (repo.store.resolve(commit_id) !== commit_id) {
    throw unprocessable('The commitOID is not part of the pull request');
  }
  if (event && body.trim() === '' && comments.length === 0) throw unprocessable('');
  if (event && !STATES[event]) throw unprocessable('Variable $event was provided invalid value');
  if ([{ body }, ...comments].some((item) => tooLong(item.body ?? '')))
    throw unprocessable(TOO_LONG);
  if (comments.some((comment) => !comment.body?.trim())) throw unprocessable("Body can't be blank");
  const files = pull.files(commit_id);
  const refusals = comments.map((comment) => refusalOf(files, comment)).filter(Boolean);
  if (refusals.length > 0) throw unprocessable(...refusals);

  const state = STATES[event] ?? 'PENDING';
  const review = pull.addReview({ author: login, body, comments, state, commit_id });
  if (fault.lateBy) review.lateBy = fault.lateBy;
  if (fault.lateSeconds) {
    const showsAt = pull.github.clock() + 1000 * fault.lateSeconds;
    for (const item of [review, ...review.comments]) item.showsAt = showsAt;
  }
  return ok(reviewShape(pull, review));
}

const shownBy =
  ({ github }) =>
  ({ showsAt }) =>
    !showsAt || showsAt <= github.clock();

function listReviews(call) {
  const { pull, login, query } = call;
  if (Number(query.page ?? 1) === 1) {
    for (const review of pull.allReviews) {
      if ('lateBy' in review && review.lateBy-- === 0) delete review.lateBy;
    }
  }
  // Only its author sees a pending review.
  const shown = pull.allReviews.filter(
    (review) => !('lateBy' in review) && (review.state !== 'PENDING' || review.author === login),
  );
  return page(call, shown.filter(shownBy(call)), (review) => reviewShape(pull, review));
}

function own(items, { params, login }) {
  const item = found(items.find(({ id }) => id === Number(params.id)));
  if (item.author !== login) throw new Refusal(403, NOT_ACCESSIBLE);
  return item;
}

function editReview(call) {
  const review = own(call.pull.allReviews, call);
  Object.assign(review, { body: checkedBody(call.body.body), edits: review.edits + 1 });
  return ok(reviewShape(call.pull, review));
}

function deleteReview(call) {
  const { pull } = call;
  const review = own(pull.allReviews, call);
  if (review.state !== 'PENDING') throw unprocessable('Can not delete a non-pending review');
  pull.allReviews.splice(pull.allReviews.indexOf(review), 1);
  return ok(reviewShape(pull, review));
}

function listComments(call, pulls) {
  const order = call.query.sort && call.query.direction === 'desc' ? -1 : 1;
  const all = pulls
    .flatMap((pull) =>
      pull.threads
        .filter(shownBy(call))
        .flatMap((thread) =>
          [thread, ...thread.replies].map((comment) => ({ pull, thread, comment })),
        ),
    )
    .sort((one, other) => order * (one.comment.id - other.comment.id));
  return page(call, all, ({ pull, thread, comment }) => reviewCommentShape(pull, thread, comment));
}

function editComment(call) {
  const holdsIt = ({ threads }) => threads.some(({ id }) => id === Number(call.params.id));
  const pull = found([...call.repo.pulls.values()].find(holdsIt));
  const thread = own(pull.threads, call);
  pull.editComment(thread, checkedBody(call.body.body));
  return ok(reviewCommentShape(pull, thread));
}

function reply({ pull, params, body, login }) {
  const thread = found(pull.threads.find(({ id }) => id === Number(params.id)));
  const comment = pull.addReply(thread, checkedBody(body.body), { author: login });
  return created(reviewCommentShape(pull, thread, comment));
}
