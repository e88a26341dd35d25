// One change in a large repository and in a small one, and what the census adds.
import assert from 'node:assert/strict';
import { GIT_ENV } from '../../support/github/git.js';
import { duration, memory, stated, timeRatio } from '../rows.js';
import { aScene } from '../scene.js';
import { race, timed } from '../timing.js';

const NO_CENSUS = 'no-census.yml';
const SYMBOLS = 200;
/** On one line only, so that git has little to print. */
const RARE_WORD = 'average';

async function inRepository(files) {
  const scene = await aScene({ files, others: { [NO_CENSUS]: { census: false } } });
  const { github, model, pull } = scene;
  const workspace = pull.checkout();
  const review = async (inputs, symbols) => {
    const run = await scene.review(pull.labeled(), { workspace, inputs });
    const counted = model.requests[0].text.match(/^- \w+ \(.*\): references \d/gm) ?? [];
    assert.equal(counted.length, symbols, 'symbols in the census');
    return run;
  };
  const grep = ['git', 'grep', RARE_WORD, pull.mergeCommit()];
  return {
    without: () => review({ manifest: NO_CENSUS }, 0),
    with: () => review({}, SYMBOLS),
    grep: () => timed(grep, { folder: github.folder, cwd: workspace, env: GIT_ENV }),
  };
}

export async function measure() {
  const [few, many] = [await inRepository(300), await inRepository(30_000)];
  const { small, large, counted, grep } = await race(
    { small: few.without, large: many.without, counted: many.with, grep: many.grep },
    { rounds: 5 },
  );
  const census = { seconds: counted.seconds - large.seconds };
  return [
    timeRatio('A 20-file change among 30,000 files / among 300, no census', [large, small], 3),
    stated(
      'The same among 30,000 files, with the census',
      `${duration(counted)}, ${memory(counted)}`,
    ),
    timeRatio('The census of 200 symbols in 30,000 files / one `git grep`', [census, grep], 6),
  ];
}
