import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { triggerOf } from '../../src/action/trigger.js';
import { commentEvent, handsOver, HEAD, NEW, OLD, pullEvent, says, simulate } from './support.js';

const REVIEW = commentEvent('/review');
const APPROVAL = { 'approval-environment': 'reviews' };
const starts = (event, inputs) => simulate({ event, inputs }).ran.length > 0;

describe('which events start a runner', () => {
  test.each([
    ['F20: a thank-you', commentEvent('thanks')],
    ["F21: the bot's own hint", commentEvent('Comment /review to retry.', { type: 'Bot' })],
    ['a command on an issue', commentEvent('/review', { onPull: false })],
    ['an edited command', commentEvent('/review', { action: 'edited' })],
    ['another label', pullEvent('labeled', { label: { name: 'bug' } })],
    ['a new title', pullEvent('edited', { changes: { title: { from: 'x' } } })],
    ['closing', pullEvent('closed')],
    ['a push to a branch', { name: 'push', payload: {} }],
  ])('%s starts none, and is skipped', (_, event) => {
    expect(simulate({ event })).toMatchObject({ ran: [], outputs: { verdict: 'skipped' } });
  });

  test('the condition is never stricter than the action', () => {
    const blanks = fc.constantFrom('', ' ', '\n\t', '\u00a0', '\ufeff', '> ');
    const comments = fc
      .tuple(
        blanks,
        fc.mixedCase(fc.constant('/review')),
        fc.constantFrom('', ' deep', '\r\nx', 'ers'),
      )
      .map((parts) => commentEvent(parts.join('')));
    const labels = fc.mixedCase(fc.constantFrom('review', 'ai review', 'bug'));
    const pulls = fc
      .tuple(
        fc.constantFrom(
          'opened',
          'reopened',
          'synchronize',
          'ready_for_review',
          'labeled',
          'edited',
        ),
        fc.record({
          label: fc.record({ name: labels }),
          changes: fc.constantFrom({}, { base: { ref: { from: 'x' } } }),
        }),
        fc.constantFrom('pull_request', 'pull_request_target'),
      )
      .map((parts) => pullEvent(...parts));
    const others = fc.constantFrom(
      { name: 'workflow_dispatch', payload: {} },
      { name: 'merge_group', payload: { merge_group: { head_sha: HEAD, head_ref: 'q/pr-7-ab' } } },
    );
    const origin = fc.record({ full_name: fc.constantFrom('o/r', 'fork/r') });
    const replies = fc
      .record({ repo: origin, in_reply_to_id: fc.constantFrom(1, undefined) })
      .map(({ repo, ...comment }) => ({
        name: 'pull_request_review_comment',
        payload: {
          action: 'created',
          pull_request: { head: { repo } },
          comment: { ...comment, user: { type: 'User' } },
        },
      }));
    const followers = fc
      .record({
        event: fc.constantFrom('pull_request', 'pull_request_review_comment', 'push'),
        ...{ head_repository: origin, head_branch: fc.constant('b') },
        actor: fc.record({ login: fc.constantFrom('someone', 'dependabot[bot]') }),
      })
      .map((run) => ({ name: 'workflow_run', payload: { workflow_run: run } }));
    const asked = fc.constantFrom('review', '', ' AI Review ');
    const property = fc.property(
      fc.oneof(comments, pulls, others, replies, followers),
      asked,
      (event, label) => {
        const inputs = { label: label.trim() || 'review', auto: true, pr: '7' };
        fc.pre(triggerOf(event.name, event.payload, inputs, 'o/r').kind !== 'nothing');
        expect(starts(event, { label })).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test.each(['> /review', 'try /review later', '/reviewers'])(
    'F21: "%s" gets no further than triage, which is in no group',
    (body) => {
      const event = commentEvent(body);
      expect(triggerOf(event.name, event.payload, {}, 'o/r').kind).toBe('nothing');
      expect(simulate({ event, plays: { triage: says('skipped') } })).toMatchObject({
        ran: ['triage'],
        groups: [],
        outputs: { verdict: 'skipped' },
      });
    },
  );
});

describe('concurrency', () => {
  const inputs = { shards: 3, ...APPROVAL };
  const groupsOf = (work, { event = REVIEW, handed, ...more } = {}) =>
    simulate({ event, inputs, plays: { triage: handsOver(work, handed) }, ...more }).groups;
  const names = (groups) => groups.map(({ group }) => group);
  const running = names(groupsOf('review'));
  const shared = (groups) => names(groups).filter((group) => running.includes(group));
  const push = (before, work, more) =>
    groupsOf(work, { event: pullEvent('synchronize', { before }), ...more }).filter(
      (g) => g.cancels,
    );

  test('the jobs of one run cannot replace each other', () => {
    expect(new Set(running).size).toBe(5);
  });

  test.each(['review', ''])(
    'a push cancels all jobs of the old head (its own work: "%s")',
    (work) => {
      expect(names(push(HEAD, work, { handed: { head: NEW } })).sort()).toEqual(
        [...running].sort(),
      );
    },
  );

  test('a late or repeated run for an earlier push cancels nothing of a newer head', () => {
    expect(shared(push(OLD, 'review'))).toEqual([]);
    expect(push(HEAD, 'review', { attempt: 2 })).toEqual([]);
  });

  test.each([
    ['a command', REVIEW],
    ['the label', pullEvent('labeled', { label: { name: 'review' } })],
    ['reopening', pullEvent('reopened')],
    ['a new base', pullEvent('edited', { changes: { base: { ref: {} } } })],
    ['a dispatch', { name: 'workflow_dispatch', payload: {} }],
  ])('F20: %s waits for the running review and does not cancel it', (_, event) => {
    const groups = groupsOf('review', { event, runId: 2 });
    expect(names(groups)).toEqual(running);
    expect(groups.filter(({ cancels }) => cancels)).toEqual([]);
  });

  test.each(['ask', 'dismiss', ''])('F20: work "%s" cannot displace a waiting review', (work) => {
    expect(shared(groupsOf(work, { runId: 2 }))).toEqual([]);
  });

  test('one question does not displace another', () => {
    expect(groupsOf('ask', { runId: 2 })).not.toEqual(groupsOf('ask', { runId: 3 }));
  });

  test('another status or pull request shares no group', () => {
    expect(shared(groupsOf('review', { inputs: { ...inputs, 'status-context': 'x' } }))).toEqual(
      [],
    );
    expect(shared(groupsOf('review', { handed: { pr: '8' } }))).toEqual([]);
  });
});

describe('every way that a run ends', () => {
  const lost = (result) => ({ result, lost: true });
  const drafted = { review: says('pass') };

  test.each(
    [
      ['a pass', { plays: { review: says('pass') } }, 'review', 'pass'],
      ['a blocker', { plays: { review: says('fail') } }, 'review', 'fail'],
      ['a delivered gap', { plays: { review: says('incomplete') } }, 'review', 'incomplete'],
      ['F22: a crash', { plays: { review: says('pass', { result: 'failure' }) } }, 'review settle'],
      ['F22: a lost runner', { plays: { review: lost('failure') } }, 'review settle'],
      ['F22: a cancelled run', { cancelAt: 'review' }, 'review settle'],
      ['F22: a run cancelled as triage ends', { cancelAt: 'triage' }, 'settle'],
      [
        'F22: a job replaced in its queue',
        { plays: { review: lost('cancelled') } },
        'review settle',
      ],
      ['a pull request closed meanwhile', { plays: { review: says('skipped') } }, 'review settle'],
      [
        'a lost shard',
        { inputs: { shards: 2 }, plays: { shard: lost('failure'), review: says('pass') } },
        'shard review',
        'pass',
      ],
      [
        'F22: shards that a push cancelled',
        { inputs: { shards: 2 }, plays: { shard: lost('cancelled') } },
        'shard settle',
      ],
      [
        'an approval',
        { inputs: APPROVAL, plays: { ...drafted, post: says('pass') } },
        'review post',
        'pass',
      ],
      [
        'F22: a rejected approval',
        { inputs: APPROVAL, plays: { ...drafted, post: lost('failure') } },
        'review post settle',
      ],
      [
        'F22: a draft that could not be kept',
        { inputs: APPROVAL, plays: { review: says('pass', { unkept: true }) } },
        'review settle',
      ],
      [
        'a record that could not be kept',
        { plays: { review: says('pass', { unkept: true }) } },
        'review',
        'pass',
      ],
      [
        'a dismissal, which needs neither shards nor approval',
        { inputs: { shards: 2, ...APPROVAL }, plays: { triage: handsOver('dismiss'), ...drafted } },
        'review',
        'pass',
      ],
      [
        'F22: a lost dismissal',
        { plays: { triage: handsOver('dismiss'), review: lost('failure') } },
        'review settle',
      ],
      [
        'a failed question, which has no status to settle',
        { plays: { triage: handsOver('ask'), review: lost('failure') } },
        'review',
        'skipped',
      ],
      ['a broken triage', { plays: { triage: says('incomplete', { result: 'failure' }) } }, ''],
      ['a lost triage', { plays: { triage: lost('failure') } }, ''],
    ].map(([name, run, jobs, verdict = 'incomplete']) => ({ name, run, jobs, verdict })),
  )('$name: after triage runs "$jobs", and gives $verdict', ({ run, jobs, verdict }) => {
    const plays = { triage: handsOver('review'), ...run.plays };
    const { ran, outputs } = simulate({ event: REVIEW, ...run, plays });
    expect([ran.slice(1).join(' '), outputs.verdict]).toEqual([jobs, verdict]);
  });

  test('a draft, its record and the record of a re-run have different artifact names', () => {
    const plays = { triage: handsOver('review') };
    const names = [1, 2].flatMap((attempt) => {
      const { jobs } = simulate({ event: REVIEW, inputs: APPROVAL, plays, attempt });
      return [jobs.review.outputs.artifact, jobs.post.outputs.artifact];
    });
    expect(names).toEqual(['p-draft-1', 'p-record-1', 'p-draft-2', 'p-record-2']);
  });
});
