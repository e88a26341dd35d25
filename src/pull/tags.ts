// Every hidden tag that Rollcall puts in a review or a comment, but the state marker.

import { randomBytes } from 'node:crypto';
import type { RunRecord } from '../domain/record.js';
import { oldSummaryLinksTo, refusedInOldReply } from '../memory/migrations.js';
import { digest } from '../util/hash.js';

// Two gates on one pull request, under different status names, each keep their own memory.
const gateOf = (context: string) => digest(context.toLowerCase()).slice(0, 8);
const runOf = (url: string | null) => digest(url ?? '').slice(0, 8);

const SUMMARY = /<!-- rollcall:run (\w{8}) (\w+) \w+(?: run=(\w+) replaces=([\d,]*))? -->/;

/** Marks a review as a summary of this gate, and tells it from every other. */
export function summaryTag(
  context: string,
  { head, runUrl, replaces }: { head: string; runUrl: string | null; replaces: readonly number[] },
): string {
  const unique = randomBytes(8).toString('hex');
  return `<!-- rollcall:run ${gateOf(context)} ${head} ${unique} run=${runOf(runUrl)} replaces=${replaces.join()} -->`;
}

/**
 * Null unless a review is a summary of this gate. `replaces` lists the summaries whose memory it
 * took in, and is null for all before it. One that has lost its tag counts too: passing over it
 * would bring an older marker back.
 */
export function readSummaryTag(
  body: string,
  context: string,
): { replaces: number[] | null } | null {
  const [, gate, , , replaces] = SUMMARY.exec(body) ?? [];
  const ours = gate === undefined ? !body.includes(DRAFT) : gate === gateOf(context);
  if (!ours || !body.startsWith('## Rollcall')) return null;
  return { replaces: replaces?.split(',').filter(Boolean).map(Number) ?? null };
}

/** Whether a review is the summary that the action posted for this record's run. */
export function isSummaryOf(body: string, { provenance: { head, runUrl } }: RunRecord): boolean {
  const [, , tagged, run] = SUMMARY.exec(body) ?? [];
  if (runUrl === null || tagged !== head) return false;
  return run === undefined ? oldSummaryLinksTo(body, runUrl) : run === runOf(runUrl);
}

const DRAFT = '<!-- rollcall:draft ';

/** Marks a draft's review. It is no gate's summary, so no run takes its memory from it. */
export const draftTag = (id: string): string => `${DRAFT}${id} -->`;

export const findingTag = (id: string): string => `<!-- rollcall:finding ${id} -->`;

/** Ends the first line of a thread while that line says what has become of the finding. */
export const NOTE_TAG = '<!-- rollcall:note -->';

/** Only a comment's last line counts: no reviewer wrote that. */
const lastLine = (body: string) => body.trimEnd().split('\n').at(-1) ?? '';

/** The finding that a comment of ours is about. */
export const threadIdOf = (body: string): string | null =>
  /^<!-- rollcall:finding ([0-9a-f]{8}) -->$/.exec(lastLine(body))?.[1] ?? null;

/** Ends the reply to a dismissal of ids that this gate did not know, so that it never counts. */
export const refusalTag = (context: string, ids: readonly string[]): string =>
  `<!-- rollcall:refused ${gateOf(context)} ${ids.join()} -->`;

export function refusedIn(body: string, context: string): string[] {
  const [, gate, ids = ''] =
    /^<!-- rollcall:refused (\w{8}) ([\w,]+) -->$/.exec(lastLine(body)) ?? [];
  if (gate !== undefined) return gate === gateOf(context) ? ids.split(',') : [];
  return [refusedInOldReply(body, context) ?? []].flat();
}

type Answering = Pick<NonNullable<RunRecord['replies']>[number], 'to' | 'awaits'>;

export const answerTag = ({ to, awaits }: Answering): string =>
  `<!-- rollcall:answer ${to}${awaits ? ` awaits=${awaits}` : ''} -->`;

export function answerIn(body: string): Answering | null {
  const [, to, word] =
    /^<!-- rollcall:answer (\d+)(?: awaits=(\w+))? -->$/.exec(lastLine(body)) ?? [];
  const awaits = word === 'answer' || word === 'ruling' ? word : null;
  return to === undefined ? null : { to: Number(to), awaits };
}

/** In the last paragraph of a comment: dollars that were spent, and that no summary counts. */
export const spentTag = (context: string, usd: number): string =>
  `<!-- rollcall:spent ${gateOf(context)} ${usd.toFixed(6)} -->`;

export function spentIn(body: string, context: string): number {
  const last =
    body
      .trimEnd()
      .split(/\r?\n\r?\n/)
      .at(-1) ?? '';
  const [, gate, usd] = /^<!-- rollcall:spent (\w{8}) (\d{1,6}\.\d{6}) -->/.exec(last) ?? [];
  return gate === gateOf(context) ? Number(usd) : 0;
}
