import { resolve } from 'node:path';
import { keepingOnly } from '../draft/decisions.js';
import { readDraft, type Draft } from '../draft/folder.js';
import { lookAt, postDraft, type Posting } from '../draft/post.js';
import { contentsOf, movesOf, previewOf, type Preview } from '../draft/preview.js';
import type { Shell } from '../draft/pull-now.js';
import { logText, terminalText } from '../report/escape.js';
import { warnings } from '../report/headline.js';
import { painter } from '../report/terminal.js';
import { placeText, shortSha, subjectOf } from '../report/words.js';
import { confirm, type Io } from './io.js';

export interface PostOptions {
  only?: string;
  yes?: boolean;
}

const NOT_POSTED = 1;

export async function post(given: string, options: PostOptions, io: Io): Promise<number> {
  const say = (text: string) => {
    io.err(`${logText(text)}\n`);
  };
  const shell: Shell = {
    ...{ cwd: io.cwd, env: io.env },
    onProgress: (progress) => {
      if ('text' in progress) say(progress.text);
    },
  };
  const read = () => readPruned(resolve(io.cwd, given), options);

  let draft = await read();
  draft.notes.forEach(say);
  let outcome: Posting = await lookAt(draft, shell, null);
  for (let stale = false; outcome.kind === 'open'; stale = true) {
    const { current } = outcome;
    const preview = previewOf(draft, current);
    if (stale) say('Nothing was posted: that preview no longer holds. This is the new one.');
    io.out(previewText(preview, io));
    [...warnings(preview.record), ...movesOf(draft.record, current)].forEach(say);

    // Consent in advance does not cover a review that changed while it was being sent.
    const question = `Post ${contentsOf(preview.record)} to ${subjectOf(draft.record)}?`;
    if (options.yes ? stale : !(await confirm(logText(question), io))) {
      say(options.yes ? 'Run the command again to post it.' : 'Nothing was posted.');
      return NOT_POSTED;
    }
    // A board may be open on the same folder.
    const { id } = draft;
    draft = await read();
    const earlier = draft.id === id ? current : null;
    outcome = await postDraft(draft, { seal: preview.seal, earlier }, shell);
  }
  if (outcome.kind === 'already-there') {
    say(`This review is already there, so nothing was posted: ${outcome.url}`);
  } else {
    [`Posted ${outcome.url}`, ...outcome.notes].forEach(say);
  }
  return 0;
}

async function readPruned(folder: string, { only }: PostOptions): Promise<Draft> {
  const draft = await readDraft(folder);
  if (only === undefined) return draft;
  const ids = only
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return { ...draft, decisions: keepingOnly(ids, draft.record, draft.decisions) };
}

function previewText({ review }: Preview, io: Io): string {
  const paint = painter(io.colour);
  // A body is already safe for a terminal; a runner's log also needs its commands broken.
  const shown = io.env.GITHUB_ACTIONS ? logText : terminalText;
  const part = (title: string, body: string) =>
    `${paint('bold', `──── ${logText(title).replaceAll('\n', '\\n')} ────`)}\n${shown(body)}\n\n`;
  return [
    part(`Summary, on ${shortSha(review.commit)}`, review.body),
    ...review.comments.map((comment) =>
      part(`Comment on ${placeText(comment)} (${comment.side})`, comment.body),
    ),
  ].join('');
}
