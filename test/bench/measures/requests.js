// GitHub API requests, REST and GraphQL together, for a first review of 100 files.
import { judged } from '../rows.js';
import { aScene } from '../scene.js';

const MOST = 18;
const labelled = { labels: ['review'] };

const TRIGGERS = {
  'the label': { event: (pull) => pull.labeled() },
  'a push with the label': { pull: labelled, event: (pull) => pull.event('synchronize') },
  '`opened` with `auto`': { event: (pull) => pull.event('opened'), inputs: { auto: 'true' } },
  'a new base': { pull: labelled, event: (pull) => pull.retargeted(pull.base) },
  'the label on a fork': {
    pull: { fork: true },
    event: (pull) => pull.labeled('review', { name: 'pull_request_target' }),
  },
  '`workflow_dispatch`': { event: (pull) => pull.dispatched(), inputs: { pr: '1' } },
  '`/review`': { event: (pull) => pull.commented('/review') },
};

export async function measure() {
  const counts = [];
  for (const [name, { pull, event, inputs }] of Object.entries(TRIGGERS)) {
    const scene = await aScene({ change: { files: 100, lines: 1000 }, pull });
    await scene.review(event(scene.pull), { inputs });
    counts.push({ name, requests: scene.github.calls().length });
  }
  counts.sort((a, b) => a.requests - b.requests);
  const [fewest, most] = [counts[0], counts.at(-1)];
  const what = `API requests for a first review of 100 files, over ${counts.length} triggers`;
  const figure = `${fewest.requests} to ${most.requests} (by ${most.name})`;
  return [judged(what, figure, `at most ${MOST}`, most.requests <= MOST)];
}
