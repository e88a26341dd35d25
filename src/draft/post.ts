import { CouldNotRun, messageOf } from '../util/errors.js';
import type { RunRecord } from '../domain/record.js';
import { countOf } from '../report/words.js';
import { save } from '../run/records.js';
import { send } from '../pull/post.js';
import { saveDecisions, type Draft } from './folder.js';
import { whileLocked } from './lock.js';
import { previewOf, reviewOf, withPlacements } from './preview.js';
import {
  standingOf,
  visiting,
  type Access,
  type Standing,
  type Survey,
  type Visit,
} from './survey.js';

export const lookAt = (draft: Draft, access: Access, earlier: Survey | null): Promise<Standing> =>
  visiting(draft, access, (visit) => standingOf(draft, visit, earlier));

/** `open` means that the preview no longer holds, and nothing was sent. */
export type Posting = Standing | { kind: 'posted'; url: string; notes: string[] };

/** Looks again, and sends the review only if it is still, to the byte, the one that was sealed. */
export function postDraft(
  draft: Draft,
  { seal, earlier }: { seal: string; earlier: Survey | null },
  access: Access,
): Promise<Posting> {
  const post = async (visit: Visit): Promise<Posting> => {
    const standing = await standingOf(draft, visit, earlier);
    if (standing.kind !== 'open') return standing;
    const { survey } = standing;
    const preview = previewOf(draft, survey);
    if (preview.seal !== seal) return standing;

    const { record, review } = await send(visit.github, visit.number, preview.record, {
      reviewOf: (placed) => reviewOf(placed, draft, survey),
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
  return visiting(draft, access, (visit) => whileLocked(draft.folder, () => post(visit)));
}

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
