import { secretsIn } from '../checks/secrets.js';
import type { Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import type { ChangeView } from '../findings/view.js';
import type { Masker } from '../report/mask.js';

const LONGEST_CODE_LINE = 400;

export async function learnSecrets(masker: Masker, text: string): Promise<void> {
  for (const secret of await secretsIn(text)) masker.add(secret);
}

/** A reviewer may repeat a secret without the context that gives it away, so the code is read too. */
export async function learnSecretsOfChange(masker: Masker, view: ChangeView): Promise<void> {
  // Without its diff marks, a key that spans lines is whole again.
  const lines = view.files.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  await learnSecrets(masker, lines.map((line) => line.slice(1)).join('\n'));
}

/**
 * Masks all free text. Hashes, names and outcomes are left alone: an author chooses what counts
 * as a secret, and must not be able to blot out a word that the verdict rests on.
 */
export async function maskRecord(
  record: RunRecord,
  masker: Masker,
  view: ChangeView,
): Promise<RunRecord> {
  const texts = new Set<string>();
  const invented = new Set<string>();
  for (const [side, path] of new Map(
    record.findings.map(({ side, path }) => [side + path, [side, path] as const]),
  ).values()) {
    const text = (await view.code(side, path))?.lines.join('\n');
    if (text === undefined && !view.file(path)) invented.add(path);
    if (text !== undefined && text.length <= LIMITS.patchBytes) texts.add(text);
  }
  mapText(record, invented, (text) => (texts.add(text), text));
  await learnSecrets(masker, [...texts].join('\n\n'));

  const masked = new Map<string, string>();
  const mask = (text: string) => masked.get(text) ?? masked.set(text, masker.mask(text)).get(text);
  return shorten(mapText(record, invented, (text) => mask(text) ?? ''));
}

function mapText(
  record: RunRecord,
  invented: ReadonlySet<string>,
  map: (text: string) => string,
): RunRecord {
  const fields = <T extends Record<K, string>, K extends string>(value: T, ...keys: K[]): T => ({
    ...value,
    ...Object.fromEntries(keys.map((key) => [key, map(value[key])])),
  });
  const finding = (given: Finding): Finding => ({
    ...fields(given, 'title', 'body', 'quote', 'category', 'rulingReason'),
    ...(invented.has(given.path) && {
      path: map(given.path),
      tracking: { ...given.tracking, basePath: null },
    }),
    suggestion: given.suggestion && map(given.suggestion),
    reference: given.reference && map(given.reference),
    witness: given.witness && {
      ...fields(given.witness, 'subject', 'detail'),
      anchors: given.witness.anchors.map((anchor) => fields(anchor, 'path')),
    },
    sources: given.sources.map((source) => fields(source, 'title', 'body')),
    evidence: given.evidence.map((item) => fields(item, 'text')),
    excerpt: given.excerpt.map((line) => fields(line, 'text')),
    dismissed: given.dismissed && fields(given.dismissed, 'reason'),
  });
  return {
    ...record,
    findings: record.findings.map(finding),
    seats: record.seats.map((seat) => fields(seat, 'detail')),
    good: record.good.map((praise) => fields(praise, 'text')),
    notes: record.notes.map(map),
    override: record.override && fields(record.override, 'reason'),
  };
}

/** Lines of code are shortened only after masking, so that no piece of a secret is left. */
function shorten(record: RunRecord): RunRecord {
  const clip = <T extends { text: string }>(item: T): T =>
    item.text.length > LONGEST_CODE_LINE
      ? { ...item, text: `${item.text.slice(0, LONGEST_CODE_LINE - 1)}…` }
      : item;
  return {
    ...record,
    findings: record.findings.map((finding) => ({
      ...finding,
      excerpt: finding.excerpt.map(clip),
      evidence: finding.evidence.map(clip),
    })),
  };
}
