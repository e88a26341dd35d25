import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CouldNotRun } from '../../src/util/errors.js';
import { faults } from '../support/github/index.js';
import { aComment, aReview, BOT, expireOn, pauses, setUp, TAG } from './setup.js';

const POST = 'POST /pulls/{n}/reviews';
const LIST = 'GET /pulls/{n}/reviews';
const DELETE = 'DELETE /pulls/{n}/reviews/{id}';
const always = { times: Infinity };
const OUTAGES = [
  ['502', faults.status(502)],
  ['504 as HTML', faults.html(504)],
  ['dropped connection', faults.drop()],
  ['200 as HTML', faults.html()],
];
const REFUSALS = [
  ['422 on a line', faults.unprocessable()],
  ['422 with joined texts', faults.unprocessable(['Path could not be resolved', 'same hunk'])],
  ['422 with objects', faults.unprocessable('must be part of the diff', 'objects')],
  ['422 without errors', faults.unprocessable('diff too large', 'missing')],
  ['422 with no text', faults.unprocessable('')],
  ['422 internal error', faults.internalError()],
];
const ALL = [
  ...OUTAGES,
  ...REFUSALS,
  ['rate limit', faults.rateLimit()],
  ['422 too quickly', faults.tooQuickly()],
];

test('a review is one request, with lines and ranges on either side', async () => {
  const { github, pull, client } = await setUp();
  const comments = [aComment(), aComment({ side: 'base', startLine: 39, endLine: 40 })];
  const posted = await client.postReview(1, aReview(pull, { comments }));
  expect(github.calls()).toHaveLength(1);
  expect(pull.reviews).toMatchObject([{ state: 'COMMENTED', commit_id: pull.head }]);
  expect(pull.threads).toMatchObject([
    { side: 'RIGHT', line: 10, start_line: null },
    { side: 'LEFT', line: 40, start_side: 'LEFT', start_line: 39 },
  ]);
  expect(posted).toEqual({
    kind: 'posted',
    doubtful: false,
    review: (await client.ownReviews(1))[0],
  });
});

describe('a review that was stored is found, not posted again', () => {
  test.each([...ALL, ['cut-off reply', faults.cutJson()]])('after a %s', async (_, fault) => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.stored(fault, { comments: 1 }));
    expect(await client.postReview(1, aReview(pull))).toMatchObject({
      kind: 'posted',
      doubtful: true,
      review: { id: pull.reviews[0].id },
    });
    expect(github.calls(POST)).toHaveLength(1);
  });

  test('after a hang', async () => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.stored(faults.hang()));
    expireOn(github, POST);
    expect((await client.postReview(1, aReview(pull))).doubtful).toBe(true);
    expect(pull.reviews).toHaveLength(1);
  });

  test('when it shows late, on a later page', async () => {
    const { github, pull, client } = await setUp();
    for (let at = 0; at < 100; at++) pull.addReview({ body: 'Fine by me' });
    github.inject(POST, faults.stored(faults.status(502), { lateBy: 3 }));
    expect((await client.postReview(1, aReview(pull))).doubtful).toBe(true);
    expect(pull.reviews).toHaveLength(101);
  });

  test.each([
    [6, faults.status(502)],
    [25, faults.drop()],
    [6, faults.internalError()],
  ])('A14: when it shows %i s late (%#)', async (lateSeconds, fault) => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.stored(fault, { lateSeconds }));
    expect((await client.postReview(1, aReview(pull))).doubtful).toBe(true);
    expect([github.calls(LIST)[0].reply, pull.reviews.length]).toEqual([[], 1]);
  });

  test('when it shows only after its positions were reported refused', async () => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.stored(faults.unprocessable(), { lateBy: 2 }));
    expect(await client.postReview(1, aReview(pull))).toEqual({ kind: 'positions-refused' });
    expect((await client.postReview(1, aReview(pull, { comments: [] }))).doubtful).toBe(true);
    expect(pull.reviews).toHaveLength(1);
  });
});

describe('when nothing was stored', () => {
  test.each(OUTAGES)('a %s leads to one more post', async (_, fault) => {
    const { github, pull, client } = await setUp();
    github.inject(POST, fault);
    expect((await client.postReview(1, aReview(pull))).doubtful).toBe(false);
    expect([pull.reviews.length, pull.threads.length]).toEqual([1, 2]);
  });

  test.each(REFUSALS)(
    'a %s refuses the positions, or fails if there are none',
    async (_, fault) => {
      const { github, pull, client } = await setUp();
      github.inject(POST, fault, { times: 2 });
      expect(await client.postReview(1, aReview(pull))).toEqual({ kind: 'positions-refused' });
      await expect(client.postReview(1, aReview(pull, { comments: [] }))).rejects.toThrow(
        /HTTP 422/,
      );
      expect(github.calls(POST)).toHaveLength(2);
    },
  );

  test('F12: a line outside the diff refuses the positions, and the summary can follow', async () => {
    const { pull, client } = await setUp();
    const comments = [aComment(), aComment({ startLine: 20, endLine: 20 })];
    expect((await client.postReview(1, aReview(pull, { comments }))).kind).toBe(
      'positions-refused',
    );
    expect((await client.postReview(1, aReview(pull, { comments: [] }))).kind).toBe('posted');
    expect([pull.reviews.length, pull.threads.length]).toEqual([1, 0]);
  });

  test.each([403, 429])('F15: a %i is waited out, and the list read first', async (status) => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.rateLimit({ status, retryAfter: 2 }));
    await client.postReview(1, aReview(pull));
    expect(pauses[0]).toBe(2000);
    expect(github.calls().map(({ route }) => route)).toEqual([POST, LIST, POST]);
  });

  test.each(['strings', 'objects', 'missing'])(
    'A22: "submitted too quickly" (errors: %s) is waited out, and the review sent whole',
    async (shape) => {
      const { github, pull, client } = await setUp();
      github.inject(POST, faults.tooQuickly(shape));
      expect((await client.postReview(1, aReview(pull))).kind).toBe('posted');
      expect([pauses[0], pull.reviews.length, pull.threads.length]).toEqual([60_000, 1, 2]);
    },
  );

  test.each([faults.status(502), faults.rateLimit()])('the attempts end (%#)', async (fault) => {
    const { github, pull, client } = await setUp();
    github.inject(POST, fault, always);
    await expect(client.postReview(1, aReview(pull))).rejects.toThrow(/post the review/);
    expect(github.calls(POST)).toHaveLength(4);
  });

  test('our tag under another author is not our review', async () => {
    const { github, pull, client } = await setUp();
    pull.addReview({ author: 'stranger', body: TAG });
    github.inject(POST, faults.status(502));
    await client.postReview(1, aReview(pull));
    expect(pull.reviews.map(({ author }) => author)).toEqual(['stranger', BOT]);
  });
});

test.each([LIST, 'GET /user'])('nothing is sent again while %s fails', async (route) => {
  const { github, pull, client } = await setUp();
  github.inject(POST, faults.stored(faults.status(502)));
  github.inject(route, faults.status(500), always);
  await expect(client.postReview(1, aReview(pull))).rejects.toThrow(/not sent again/);
  expect(github.calls(POST)).toHaveLength(1);
});

describe('a pending review', () => {
  test('of an earlier run is deleted', async () => {
    const { pull, client } = await setUp();
    pull.addReview({ author: BOT, state: 'PENDING', body: '<!-- rollcall:run 0 -->' });
    expect(await client.ownReviews(1)).toEqual([]);
    await client.postReview(1, aReview(pull));
    expect(pull.allReviews).toMatchObject([{ state: 'COMMENTED' }]);
  });

  test('that our own failed post left is deleted', async () => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.stored(faults.status(502), { pending: true }));
    await client.postReview(1, aReview(pull));
    expect(pull.allReviews).toMatchObject([{ state: 'COMMENTED' }]);
  });

  test('that GitHub submits while we delete it is the review', async () => {
    const { github, pull, client } = await setUp();
    github.inject(POST, faults.stored(faults.status(504), { pending: true }));
    github.on(DELETE, () => (pull.allReviews[0].state = 'COMMENTED'));
    expect((await client.postReview(1, aReview(pull))).doubtful).toBe(true);
    expect(pull.allReviews).toHaveLength(1);
  });

  test('of another workflow is left alone, and named as the cause', async () => {
    const { github, pull, client } = await setUp();
    pull.addReview({ author: BOT, state: 'PENDING', body: 'Lint results' });
    await expect(client.postReview(1, aReview(pull))).rejects.toThrow(/Submit or delete it/);
    expect(github.calls(DELETE)).toEqual([]);
  });
});

test('F23: a review names the commit that was read, although the head has moved', async () => {
  const { github, pull, client } = await setUp();
  const review = aReview(pull);
  github.on(POST, () => pull.forcePush({ 'b.js': 'b\n' }));
  expect((await client.postReview(1, review)).review.commit).toBe(review.commit);
  expect((await client.threads(1)).map(({ line }) => line)).toEqual([null, null]);
});

test('no series of faults gives two reviews, or reports one that is not there', async () => {
  const { github, pull, connectWith } = await setUp();
  const fault = fc.constantFrom(...ALL.map(([, each]) => each));
  const stored = fc
    .tuple(fault, fc.record({ pending: fc.boolean() }))
    .map(([each, how]) => faults.stored(each, how));
  const posts = fc.array(fc.oneof(fault, stored), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(posts, fc.nat(5), async (series, listFailures) => {
    pull.allReviews.length = 0;
    github.injections.clear();
    for (const each of series) github.inject(POST, each);
    github.inject(LIST, faults.status(503), { times: listFailures });
    const client = connectWith();
    try {
      const { kind } = await client.postReview(1, aReview(pull));
      if (kind !== 'posted') await client.postReview(1, aReview(pull, { comments: [] }));
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      return pull.reviews.length <= 1;
    }
    return pull.reviews.length === 1;
  });
  expect((await fc.check(property, { seed: 5, numRuns: 20 })).counterexample).toBeNull();
});
