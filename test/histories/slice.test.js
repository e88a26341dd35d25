import { expect, test } from '@jest/globals';
import { bundledStage } from './bundled.js';
import { historyOf } from './history.js';
import { inProcessStage } from './in-process.js';
import { play } from './play.js';

async function expectSound(seeds, stageOf) {
  const totals = {};
  for (const seed of seeds) {
    const { breaches, counts } = await play(historyOf(seed), stageOf);
    expect({ seed, breaches }).toEqual({ seed, breaches: [] });
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  }
  return totals;
}

test('the oracle objects to none of the first histories, and has had something to judge', async () => {
  const seeds = Array.from({ length: 10 }, (_, at) => at + 1);
  const totals = await expectSound(seeds, inProcessStage);
  expect(Object.keys(totals).filter((name) => totals[name] === 0)).toEqual([]);
});

test('nor to a run that is overtaken just after it has posted', async () => {
  await expectSound([9149], inProcessStage);
});

test('nor through the bundle, to a rebase over a callee', async () => {
  const { green, blocked } = await expectSound([1], bundledStage);
  expect(Math.min(green, blocked)).toBeGreaterThan(0);
});

const PLANTED = {
  'a rebase seems to change nothing'({ outside }) {
    const open = outside.openPullRequest;
    outside.openPullRequest = async (source) => {
      const range = await open(source);
      const since = async (earlier) => ({ ...(await range.since(earlier)), files: [] });
      return { ...range, since };
    };
  },
  'a second pull request is overlooked'({ github }) {
    github.sharingHead = async () => [];
  },
  'nothing passes'({ github }) {
    const { setStatus } = github;
    github.setStatus = (sha, context, status) =>
      setStatus(sha, context, { ...status, state: status.state.replace('success', 'error') });
  },
  'no summary is folded'({ github }) {
    github.foldReview = async () => true;
  },
  'what is posted loses a claim'({ github }) {
    const { postReview } = github;
    github.postReview = (number, review) =>
      postReview(number, JSON.parse(JSON.stringify(review).replaceAll('Wrong unit', '')));
  },
};

test.each([
  ['false pass', 'a rebase seems to change nothing', 1],
  ['false pass', 'a second pull request is overlooked', 9],
  ['no pass', 'nothing passes', 2],
  ['summaries', 'no summary is folded', 1],
  ['hidden claim', 'what is posted loses a claim', 1],
])('the oracle reports "%s" when %s', async (kind, bug, seed) => {
  const stageOf = (history, trace) => inProcessStage(history, trace, PLANTED[bug]);
  const { breaches } = await play(historyOf(seed), stageOf);
  expect(breaches.map((breach) => breach.kind)).toContain(kind);
});
