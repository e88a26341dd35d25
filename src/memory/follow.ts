import type { Finding } from '../domain/finding.js';
import { overlap, spanAtHead, spanOf, spanOfHunk, touches, type Span } from '../findings/code.js';
import { UNCHANGED, type ChangeView } from '../findings/view.js';
import type { Revisions, Since } from './owed.js';

type Place = Span & { path: string };

/** A finding with neither a usable quote nor lines is tied to its file instead. */
export const isTiedToCode = ({ origin, tracking }: Finding): boolean =>
  origin === 'tool' || tracking.fingerprint !== null;

/** Moves earlier findings to where their code is now, and notes whose code has gone. */
export async function follow(
  findings: readonly Finding[],
  change: ChangeView,
  revisions: Revisions,
): Promise<Finding[]> {
  const traced = [];
  for (const stored of findings) {
    const finding = { ...stored, path: await change.realName(stored.path) };
    const since = await revisions.since(finding.tracking.at);
    const path = await pathNow(finding, change, since);
    const line = since && (await sameLines(finding, path, change, since));
    traced.push({ finding, path, since, line });
  }

  // A copy that has a finding of its own is not where this one has moved to.
  const keyOf = ({ title }: Finding, place: Place) => `${place.startLine} ${place.path} ${title}`;
  const taken = new Set(traced.flatMap(({ finding, line }) => (line ? keyOf(finding, line) : [])));
  const followed: Finding[] = [];
  for (const { finding, path, since, line } of traced) {
    const copies = line ? [line] : await copiesOf(finding, path, change, since);
    const place = line ?? copies.find((copy) => !taken.has(keyOf(finding, copy)));
    if (place) taken.add(keyOf(finding, place));
    const suggestion =
      finding.suggestion !== null && (await stillFits(finding, place, change, since))
        ? finding.suggestion
        : null;
    followed.push(
      await movedTo({ ...finding, suggestion }, place ?? { path }, change, revisions.now),
    );
  }
  return followed;
}

/** Whether its suggestion would replace the very text that it was written for, indentation and all. */
async function stillFits(
  finding: Finding,
  place: Place | undefined,
  change: ChangeView,
  since: Since | null,
) {
  const was = spanOf(finding);
  if (!was || !place || (since && !since.paths.has(finding.path))) return true;
  const then = await since?.lines.read('mergeBase', finding.path);
  const now = await change.code('head', place.path);
  return now?.isPlain(place) === true && then?.textOf(was) === now.textOf(place);
}

async function movedTo(
  finding: Finding,
  place: Place | { path: string },
  change: ChangeView,
  at: string,
): Promise<Finding> {
  const { side, tracking } = finding;
  const { path } = place;
  const was = spanOf(finding);
  const is = was && 'startLine' in place ? place : was;
  const sameFile = tracking.fileHash === (await change.fileHash(path));
  const present = isTiedToCode(finding)
    ? 'startLine' in place || (sameFile && (side === 'base' || tracking.fingerprint === null))
    : sameFile;
  return {
    ...finding,
    ...is,
    path,
    excerpt: present ? await change.excerpt(side, path, is) : [],
    tracking: { ...tracking, at, basePath: change.basePath(path), gone: !present },
  };
}

export async function pathNow(finding: Finding, change: ChangeView, since: Since | null) {
  const { path, side, tracking } = finding;
  const { basePath } = tracking;
  const renamed =
    since?.lines.renamedFrom(path) ??
    (basePath === null ? undefined : change.renamedFrom(basePath));
  if (renamed) return renamed.path;
  if (await change.code(side, path)) return path;
  return basePath !== null && (await change.code(side, basePath)) ? basePath : path;
}

/** The very lines that a finding was about, if they are still there, at most indented anew. */
export async function sameLines(
  finding: Finding,
  path: string,
  change: ChangeView,
  since: Since,
): Promise<Place | null> {
  const { side, tracking } = finding;
  const was = spanOf(finding);
  if (!was || tracking.gone || side === 'base') return null;
  if (!since.paths.has(finding.path)) return { ...was, path: finding.path };

  const hunks = since.lines.file(path)?.hunks;
  const code = await change.code('head', path);
  if (!hunks || !code || tracking.fingerprint === null) return null;
  const found = code.find(tracking.fingerprint);
  const kept = spanAtHead(hunks, was);
  if (kept) return found.some((span) => overlap(span, kept) > 0) ? { ...kept, path } : null;

  const added = since.lines.changedLines('head', path);
  const rewritten = hunks
    .filter((hunk) => overlap(was, spanOfHunk(hunk, 'base')) > 0)
    .map((hunk) => spanOfHunk(hunk, 'head'));
  const [only, another] = found.filter(
    (span) => touches(span, added) && rewritten.some((bounds) => overlap(span, bounds) > 0),
  );
  return only && !another ? { ...only, path } : null;
}

/** Where else its code stands, likeliest first: moving code does not fix it. */
async function copiesOf(
  finding: Finding,
  path: string,
  change: ChangeView,
  since: Since | null,
): Promise<Place[]> {
  const { side, tracking, dismissed } = finding;
  const { fingerprint } = tracking;
  if (fingerprint === null) return [];
  const traceable = since !== null && (!since.paths.has(path) || since.lines.file(path));
  // A dismissal is of the instance that a person saw.
  if (dismissed && side === 'head' && finding.startLine !== null && (traceable || tracking.gone)) {
    return [];
  }

  const changed = change.changedLines(side, path);
  // Where its lines could be traced, the copies that the base has are known to be other code.
  const anywhere =
    side === 'head' &&
    (finding.startLine === null || !traceable || tracking.fileHash === UNCHANGED);
  const distance = (span: Span) => Math.abs(span.startLine - (finding.startLine ?? 0));
  const near = ((await change.code(side, path))?.find(fingerprint) ?? [])
    .filter((span) => anywhere || touches(span, changed))
    .sort((a, b) => distance(a) - distance(b))
    .map((span) => ({ ...span, path }));
  const travels =
    side === 'head' && !dismissed && finding.origin === 'model' && isTiedToCode(finding);
  return near.length > 0 || !travels ? near : change.findAdded(fingerprint);
}
