// Judges a replayed pull request from git's own diff and from what the stand-in received. It shares
// no code with the product.
import assert from 'node:assert/strict';

const INLINE_LIMIT = 25;

/** The head's line ranges in a patch that git printed. */
export const hunksIn = (patch) =>
  [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, start, count = 1]) => ({
    startLine: Number(start),
    endLine: Number(start) + Number(count) - 1,
  }));

const overlaps = (one, other) => one.startLine <= other.endLine && other.startLine <= one.endLine;
const holds = (outer, inner) =>
  outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;

/**
 * `given` is the reviewer's answer, and `hunksOf(path)` is null for a file outside the change.
 * Throws at the first broken rule. Gives each finding's fate: `inline`, `narrowed`, `merged` or the
 * reason why it was refused.
 */
export function checkReplay({ given, hunksOf, run, github, pull }) {
  assert.equal(run.code, 0, run.log);
  const { record } = run;
  assert.equal(record.provenance.head, pull.head);
  assert.deepEqual(
    github.requests.filter(({ status }) => status === 422).map(({ route }) => route),
    [],
  );
  assert.equal(github.calls('POST /pulls/{n}/reviews').length, 1);
  assert.equal(pull.reviews[0].commit_id, pull.head);
  assert.equal(pull.status().state, 'success');
  assert.deepEqual(
    record.findings.flatMap(({ sources }) => sources.map(({ index }) => index)).sort(byNumber),
    [...given.keys()],
  );
  const inline = record.findings.filter(({ placement }) => placement === 'inline');
  assert.equal(pull.threads.length, inline.length);
  assert.ok(inline.length <= INLINE_LIMIT);

  const fates = [];
  for (const finding of record.findings) {
    const members = finding.sources.map(({ index }) => index);
    const lead = members.find((index) =>
      ['path', 'startLine', 'endLine', 'body'].every((key) => given[index][key] === finding[key]),
    );
    assert.ok(lead !== undefined, `${finding.id} was moved or reworded`);
    const hunks = hunksOf(finding.path);
    const inHunk = members.some((index) => hunks?.some((hunk) => overlaps(hunk, given[index])));
    for (const index of members) fates[index] = 'merged';
    fates[lead] =
      inHunk && finding.refusal !== 'over-limit'
        ? checkThread(finding, hunks, pull)
        : checkRefusal(finding, inHunk ? 'over-limit' : reasonFor(hunks), pull);
  }
  if (fates.includes('over-limit')) assert.equal(inline.length, INLINE_LIMIT);
  return fates;
}

const byNumber = (one, other) => one - other;
const reasonFor = (hunks) => (hunks ? 'outside-diff' : 'file-not-in-diff');

function checkThread(finding, hunks, pull) {
  const threads = pull.threads.filter(({ body }) => body.includes(finding.id));
  assert.equal(threads.length, 1, `${finding.id} is in a hunk, but ${finding.refusal}`);
  const [{ path, side, start_line, line }] = threads;
  assert.deepEqual([finding.placement, path, side], ['inline', finding.path, 'RIGHT']);
  const posted = { startLine: start_line ?? line, endLine: line };
  assert.ok(holds(finding, posted), `${finding.id} was posted on other lines`);
  if (!hunks.some((hunk) => holds(hunk, finding))) return 'narrowed';
  assert.ok(holds(posted, finding), `${finding.id} was narrowed without cause`);
  return 'inline';
}

function checkRefusal(finding, reason, pull) {
  assert.deepEqual([finding.placement, finding.refusal], ['summary', reason]);
  const visible = pull.reviews[0].body.split('<!--')[0];
  assert.ok(visible.includes(finding.id), `${finding.id} is not in the summary`);
  return reason;
}
