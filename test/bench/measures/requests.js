// GitHub API requests, REST and GraphQL together, for a first review of 100 files.
import { judged } from '../rows.js';
import { aScene } from '../scene.js';

const MOST = 15;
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
  const rows = [];
  for (const [name, { pull, event, inputs }] of Object.entries(TRIGGERS)) {
    const scene = await aScene({ change: { files: 100, lines: 1000 }, pull });
    await scene.review(event(scene.pull), { inputs });
    const { length } = scene.github.calls();
    const what = `API requests for a first review of 100 files, by ${name}`;
    rows.push(judged(what, String(length), `at most ${MOST}`, length <= MOST));
  }
  return rows;
}
