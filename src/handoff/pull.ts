// What a handoff needs of GitHub: its predecessor, and its own pull request.
import { findCheckout } from '../change/checkout.js';
import type { Workbench } from '../change/workbench.js';
import type { Io } from '../cli/io.js';
import { LIMITS } from '../domain/limits.js';
import { logText, markdownLine, markdownText } from '../report/escape.js';
import { maskerFor } from '../report/mask.js';
import { connectLocal } from '../run/local.js';
import { CouldNotRun } from '../util/errors.js';
import { clip } from '../util/text.js';
import type { Place } from './branch.js';
import type { Handoff } from './parse.js';

const LONGEST_TITLE = 256;

/** As the user, even where an App's key is set: a bot's comment asks for no review. */
const connect = (io: Io, named: NonNullable<Handoff['after']>['named'] = null) =>
  connectLocal(io.cwd, named, {
    env: { ...io.env, ROLLCALL_APP_ID: undefined, ROLLCALL_APP_PRIVATE_KEY: undefined },
    masker: maskerFor(io.env),
    onProgress: (event) => {
      if (event.kind === 'note') io.err(`${logText(event.text)}\n`);
    },
  });

/** `commit` is the one that the branch must hold. Another repository's pull request has none. */
export async function predecessorOf({ after }: Handoff, io: Io) {
  if (!after) return { waits: null, commit: null };
  const github = await connect(io, after.named);
  const { open, url, mergedAs } = await github.pullState(after.number);
  if (!open && !mergedAs) {
    throw new CouldNotRun(
      `${url} had to merge first, and was closed. Reopen it, or change "After:".`,
    );
  }
  const own = after.named ? (await connect(io)).repository : github.repository;
  const here = own.toLowerCase() === github.repository.toLowerCase();
  return { waits: open ? url : null, commit: here ? mergedAs : null };
}

/** Fails now if GitHub cannot be reached. What it returns is safe to run again after any failure. */
export async function prepareToOpen(bench: Workbench, place: Place, handoff: Handoff, io: Io) {
  const { branch, base, remote } = place;
  if (!remote) throw new CouldNotRun('--open needs a remote to push to. Add one, or leave it out.');
  const github = await connect(io);
  const source = (await findCheckout(io.cwd, io.env))?.remote?.repository ?? github.repository;
  const label = `${source.replace(/\/.*/, '')}:${branch}`;
  await github.pullsOfBranch(label);

  return async (head: string): Promise<string> => {
    const known = await github.pullsOfBranch(label);
    const earlier = known.find(({ open }) => open) ?? known.find((pull) => pull.head === head);
    if (earlier?.mergedAs) return earlier.url;
    if (earlier && !earlier.open) {
      throw new CouldNotRun(
        `${earlier.url} holds this work, and was closed. Reopen it, or leave out --open.`,
      );
    }
    const ref = `refs/heads/${branch}`;
    await bench.run('push', '--quiet', '--set-upstream', '--', remote, `${ref}:${ref}`);

    const masker = maskerFor(io.env);
    const tasks = handoff.tasks.map(({ title }) => `- ${markdownLine(masker.mask(title))}`);
    const goal = markdownText(masker.mask(handoff.goal));
    const body = clip(
      [goal, '', ...(tasks.length > 1 ? tasks : [])].join('\n').trim(),
      LIMITS.bodyCharacters,
    );
    const title = clip(masker.mask(handoff.title), LONGEST_TITLE);
    const { number, url } =
      earlier ?? (await github.createPull({ head: label, base, title, body }));

    const request = `/review ${head}`;
    const requests = async () =>
      (await github.comments(number)).filter(({ body }) => body.trim() === request);
    if ((await requests()).length === 0) await github.reply(number, request, null);
    const made = await requests();
    if (made.length === 0 || made.some(({ bot }) => !bot)) return url;
    throw new CouldNotRun(
      `${url} is open, but a bot's token cannot ask for its review. Comment "${request}" there, and run this again.`,
    );
  };
}
