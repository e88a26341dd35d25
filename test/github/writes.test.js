import { describe, expect, test } from '@jest/globals';
import { faults } from '../support/github/index.js';
import { aReview, setUp } from './setup.js';

const always = { times: Infinity };
const bodies = (items) => items.map(({ body }) => body);

async function reviewed() {
  const context = await setUp();
  const { review } = await context.client.postReview(1, aReview(context.pull));
  return { ...context, review, ids: context.pull.threads.map(({ id }) => id) };
}

test('our review can be edited; another’s, or one that is gone, cannot', async () => {
  const { github, pull, client, review } = await reviewed();
  const theirs = pull.addReview({ body: 'Theirs' });
  expect(await client.editReview(1, review.id, 'New')).toBe(true);
  expect(await client.editReview(1, theirs.id, 'New')).toBe(false);
  expect(await client.editReview(1, 5, 'New')).toBe(false);
  expect(bodies(pull.reviews)).toEqual(['New', 'Theirs']);
  github.inject('*', faults.status(502), always);
  await expect(client.editReview(1, review.id, 'Newer')).rejects.toThrow(/edit the review/);
});

describe('a reply', () => {
  test.each([
    ['no fault', {}],
    ['a lost request', faults.status(502)],
    ['a lost answer', faults.stored(faults.drop())],
    ['a rate limit', faults.rateLimit()],
    ['"submitted too quickly"', faults.tooQuickly()],
  ])('lands once, after %s', async (_, fault) => {
    const { github, pull, client, ids } = await reviewed();
    github.inject('POST /issues/{n}/comments', fault);
    github.inject('POST /pulls/{n}/comments/{id}/replies', fault);
    await client.reply(1, 'To all', null);
    await client.reply(1, 'In the thread', ids[0]);
    expect(bodies(pull.comments)).toEqual(['To all']);
    expect(bodies(pull.threads[0].replies)).toEqual(['In the thread']);
  });

  test('goes to the conversation when its thread is gone', async () => {
    const { pull, client } = await setUp();
    await client.reply(1, 'Answer', 5);
    expect(bodies(pull.comments)).toEqual(['Answer']);
  });
});

describe('courtesies', () => {
  test('react, fold and mark', async () => {
    const { pull, client, review, ids } = await reviewed();
    const comment = pull.addComment('/review');
    expect(await client.react(comment.id, 'eyes')).toBe(true);
    expect(await client.foldReview(review)).toBe(true);
    expect(await client.editThread(ids[0], 'Fixed')).toBe(true);
    const reply = pull.addReply(pull.threads[0], 'Why?');
    expect(await client.react(reply.id, '+1', true)).toBe(true);
    expect([comment.reactions, reply.reactions]).toEqual([['eyes'], ['+1']]);
    expect([pull.reviews[0].minimized, pull.threads[0].body]).toEqual([true, 'Fixed']);
  });

  test.each([
    ['a refusal', faults.forbidden()],
    ['an outage', faults.drop()],
    ['a limit of a minute', faults.rateLimit({ retryAfter: 60 })],
  ])('say false after %s, and log why', async (_, fault) => {
    const { github, client, review, ids, logs } = await reviewed();
    github.inject('*', fault, always);
    const acts = [client.react(1, '+1'), client.foldReview(review), client.editThread(ids[0], 'x')];
    acts.push(client.setResolved(1, ids, true));
    expect(await Promise.all(acts)).toEqual([false, false, false, false]);
    expect(logs).toHaveLength(4);
  });

  test('resolving stops at the first refusal', async () => {
    const { github, client, ids } = await reviewed();
    expect(await client.setResolved(1, ids, true)).toBe(false);
    expect(github.calls('GraphQL resolveReviewThread')).toHaveLength(1);
  });

  test('threads on any page are resolved and reopened, each only if it has to be', async () => {
    const { github, pull, client, ids } = await reviewed();
    github.grant({ contents: 'write' });
    for (let at = 0; at < 100; at++) pull.addThread({ path: 'a.js', line: 10, body: 'More' });
    const last = pull.threads.at(-1).id;
    const resolved = () => pull.threads.filter((thread) => thread.resolved).map(({ id }) => id);
    expect(await client.setResolved(1, [ids[0], last], true)).toBe(true);
    expect(resolved()).toEqual([ids[0], last]);
    expect(await client.setResolved(1, ids, false)).toBe(true);
    expect(resolved()).toEqual([last]);
    expect(github.calls('GraphQL unresolveReviewThread')).toHaveLength(1);
  });

  test('an unknown thread, or `thread: null`, is no success', async () => {
    const { github, client, ids } = await reviewed();
    const body = { data: { resolveReviewThread: { thread: null } } };
    github.inject('GraphQL resolveReviewThread', { status: 200, body });
    expect(await client.setResolved(1, ids, true)).toBe(false);
    expect(await client.setResolved(1, [5], true)).toBe(false);
  });
});
