// A repository's past, written with Rollcall's own marker code and no run.
import { readFileSync } from 'node:fs';
import { writeMarker } from '../../src/memory/marker.js';
import { memoryOf, runsOf } from '../../src/memory/memory.js';
import { describe, overriding } from '../../src/pull/status.js';
import { findingTag, spentTag, summaryTag } from '../../src/pull/tags.js';
import { planter } from '../secrets/planted.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';

export const BOT = 'github-actions[bot]';
export const HOSTILE = '<img src=x onerror=alert(1)> | [x](https://evil.test) \x1b[2J ##[error]';

const released = (name) =>
  readFileSync(new URL(`../record/fixtures/v1/${name}`, import.meta.url), 'utf8');
const OLD_REVIEW = released('review.md');
const OLD_HEAD = JSON.parse(released('record.json')).provenance.head;
const OLD_OVERRIDE = JSON.parse(released('scene/overridden.json'));

const SEATS = [aSeat({ id: 'logic#1', costUsd: 0.1 }), aSeat({ id: 'echo#1', costUsd: 0.2 })];
const finding = (fields) => aFinding({ foundBy: ['logic#1'], ...fields });

/** Each review costs $0.30 with the usual seats. With `edit`, it rewrites the last summary. */
function reviewed(pull, verdict, options = {}) {
  const { findings = [], seats = SEATS, ms = 10_000, head = pull.head, edit } = options;
  const { author = BOT, context = 'rollcall' } = options;
  const spent = seats.reduce((usd, { costUsd }) => usd + costUsd, pull.memory?.spentUsd ?? 0);
  const provenance = { head, startedAt: pull.github.now(), durationMs: ms };
  const record = aRecord({ verdict, findings, seats, provenance, cost: { pullRequestUsd: spent } });
  pull.memory = { ...memoryOf(record), runs: runsOf([pull.memory ?? {}], record, []) };
  const tag = summaryTag(context, { head, runUrl: null, replaces: [] });
  const body = `## Rollcall: ${verdict}\n\n${tag}\n${writeMarker(pull.memory, 'red')}`;
  if (edit) pull.reviews.at(-1).body = body;
  else pull.addReview({ author, body });
}

const override = (pull, number, reason) =>
  pull.repo.addStatus(pull.head, {
    state: 'success',
    description: describe({ ...overriding({ by: 'admin', reason }), scopes: [`#${number}:main`] }),
  });

const EARLIER = 'e'.repeat(40);
const dismissed = { by: 'writer', reason: 'Carts are never empty' };
const withdrawn = { by: 'author', at: '', text: 'No', outcome: 'withdrawn', found: 'True.' };

/** Ten kinds of pull request. */
const KINDS = [
  function fixedAndThenShed(pull) {
    const both = { id: 'bbbbbbbb', foundBy: ['logic#1', 'echo#1'] };
    reviewed(pull, 'fail', { head: EARLIER, findings: [finding(), finding(both)] });
    const findings = [finding({ ruling: 'fixed' }), finding({ ...both, ruling: 'fixed' })];
    reviewed(pull, 'pass', { head: EARLIER, findings });
    reviewed(pull, 'pass', { ms: 60_000 });
    pull.merge();
  },
  function refuted(pull) {
    const findings = [
      finding({ dismissed, foundBy: ['echo#1'] }),
      finding({ id: 'bbbbbbbb', title: 'Leaks', ruling: 'reject', arguments: [withdrawn] }),
      finding({ id: 'cccccccc', ruling: 'reject' }),
    ];
    reviewed(pull, 'pass', { findings });
    const thread = pull.addThread({ author: BOT, path: 'a.js', body: findingTag('a1b2c3d4') });
    pull.addReply(thread, `An answer.\n\n${spentTag('rollcall', 0.05)}`, { author: BOT });
    pull.merge();
  },
  function overridden(pull) {
    reviewed(pull, 'fail', { findings: [finding()] });
    pull.title = HOSTILE;
    override(pull, pull.number, HOSTILE);
    pull.merge();
  },
  function outageAndThenAnEdit(pull) {
    const silent = (reason) => [SEATS[0], aSeat({ id: 'echo#1', reason })];
    reviewed(pull, 'incomplete', { seats: silent('rate-limit') });
    reviewed(pull, 'incomplete', { seats: silent('timeout'), edit: true });
    override(pull, pull.number + 1, 'For another pull request on this commit');
  },
  function mergedAfterAnUnreviewedPush(pull) {
    reviewed(pull, 'fail', { head: EARLIER, findings: [finding()] });
    pull.merge();
  },
  function forged(pull) {
    reviewed(pull, 'fail', { findings: [finding()] });
    // The second is a person, whom GraphQL spells as it spells the bot.
    for (const author of ['stranger', 'github-actions', 'other[bot]']) {
      reviewed(pull, 'pass', { author, findings: [finding({ dismissed })] });
      pull.addComment(spentTag('rollcall', 99), { author });
    }
  },
  function notReviewedByThisGate(pull) {
    reviewed(pull, 'fail', { context: 'another', findings: [finding()] });
    pull.addComment(spentTag('another', 99), { author: BOT });
    pull.addComment(`Cancelled.\n\n${spentTag('rollcall', 0.5)}`, { author: BOT });
  },
  function byVersion1(pull) {
    pull.head = OLD_HEAD;
    pull.addReview({ author: BOT, body: OLD_REVIEW });
  },
  function overriddenInVersion1(pull) {
    pull.title = `Rotate ${planter(1).token()}`;
    pull.head = OLD_OVERRIDE.head;
    pull.addReview({ author: BOT, body: OLD_OVERRIDE.reviews[0].body });
    pull.repo.addStatus(pull.head, OLD_OVERRIDE.statuses.at(-1));
    pull.merge();
  },
  function cleanAfterLongTalk(pull) {
    // Now and then, what counts lies past the second page of each list.
    const talk = (write) => Array.from({ length: pull.number % 100 === 0 ? 160 : 1 }, write).at(-1);
    const thread = talk(() => pull.addThread({ path: 'a.js', body: 'Why?' }));
    talk(() => pull.addReply(thread, 'Because.'));
    pull.addReply(thread, spentTag('rollcall', 0.01), { author: BOT });
    talk(() => pull.addComment('Hm.'));
    pull.addComment(spentTag('rollcall', 0.02), { author: BOT });
    pull.addReview({ author: BOT, body: OLD_REVIEW.replace('state 1 6', 'state 1 7') });
    reviewed(pull, 'pass');
    pull.merge();
  },
];

/** One every two hours, the kinds in turn. The first 100 are opened before 2026-03-02, a Monday. */
export function writeHistory(repo, count) {
  for (let index = 0; index < 100 + count; index++) {
    const created_at = new Date(Date.UTC(2026, 2, 2, 2 * (index - 100))).toISOString();
    const pull = repo.openPull({ created_at, unborn: String(index).padStart(40, '0') });
    KINDS[index % KINDS.length](pull);
  }
}
