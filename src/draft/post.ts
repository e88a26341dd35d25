import { join } from 'node:path';
import type { Finding } from '../domain/finding.js';
import type { Review } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { send } from '../pull/post.js';
import { defused } from '../report/escape.js';
import { countOf } from '../report/words.js';
import { save } from '../run/records.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { saveDecisions, type Draft } from './folder.js';
import { whileLocked } from '../system/lock.js';
import { previewOf, reviewOf, withPlacements } from './preview.js';
import {
  connected,
  stateOf,
  type Connection,
  type DraftState,
  type PullNow,
  type Shell,
} from './pull-now.js';

export const lookAt = (draft: Draft, shell: Shell, earlier: PullNow | null): Promise<DraftState> =>
  connected(draft, shell, (connection) => stateOf(draft, connection, earlier));

/** `open` means that the preview no longer holds, and nothing was sent. */
export type Posting = DraftState | { kind: 'posted'; url: string; notes: string[] };

/** Looks again, and sends the review only if it is still, to the byte, the one that was sealed. */
export function postDraft(
  draft: Draft,
  {
    seal,
    earlier,
    event = 'COMMENT',
  }: Pick<Review, 'event'> & { seal: string; earlier: PullNow | null },
  shell: Shell,
): Promise<Posting> {
  const post = async (connection: Connection): Promise<Posting> => {
    const state = await stateOf(draft, connection, earlier);
    if (state.kind !== 'open') return state;
    const { current } = state;
    const preview = previewOf(draft, current);
    if (preview.seal !== seal) return state;
    if (event === 'APPROVE' && preview.record.supersededBy !== null) {
      throw new CouldNotRun(
        'That would approve commits that this draft did not read. Review again.',
      );
    }

    const { record, review } = await send(connection.github, connection.number, preview.record, {
      reviewOf: (placed) => ({ ...reviewOf(placed, draft, current), event }),
      remedy: 'The draft is as it was; try again.',
    });
    const refused = inlineCount(preview.record) - inlineCount(record);
    const notes = [
      refused > 0 &&
        `GitHub did not take ${countOf(refused, 'inline comment')}, so the summary lists ${refused === 1 ? 'it' : 'them'} instead.`,
      await saveBack(draft, record, review.url),
    ];
    return { kind: 'posted', url: review.url, notes: notes.filter((note) => note !== false) };
  };
  // Two commands that post one folder at once would each find that the review is not there yet.
  const busy = 'Another command is posting this draft. Try again in ten seconds.';
  return connected(draft, shell, (connection) =>
    whileLocked(join(draft.folder, '.posting'), busy, () => post(connection)),
  );
}

export const replyOnDraft = (draft: Draft, { threadUrl }: Finding, text: string, shell: Shell) =>
  connected(draft, shell, async ({ github, number }) => {
    const thread = (await github.threads(number)).find(({ url }) => url === threadUrl);
    if (!thread) throw new CouldNotRun('This finding has no thread on GitHub any more.');
    await github.reply(number, defused(text), thread.id);
  });

const inlineCount = ({ findings }: RunRecord) =>
  findings.filter(({ placement }) => placement === 'inline').length;

/** The review is out, so a folder that cannot be written is a note and no failure. */
async function saveBack(draft: Draft, sent: RunRecord, url: string): Promise<string | false> {
  const { folder, record, decisions } = draft;
  const findings = withPlacements(record.findings, sent.findings);
  try {
    await saveDecisions(folder, { ...decisions, posted: url });
    await save(folder, { ...record, findings, supersededBy: sent.supersededBy });
    return false;
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    return `The folder was not brought up to date. ${messageOf(error)}`;
  }
}
