import { secretsIn } from '../checks/secrets.js';
import type { Act } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import { RunRecord } from '../domain/record.js';
import { place, type Surface } from '../findings/anchor.js';
import { withDismissals } from '../findings/standing.js';
import type { Masker } from '../report/mask.js';
import { cached } from '../util/lazy.js';
import { mapText } from '../util/schema.js';
import { clip } from '../util/text.js';
import type { Run } from './context.js';
import { decide } from './verdict.js';

const LONGEST_CODE_LINE = 400;

interface Finishing {
  dismissals: ReadonlyMap<string, Act>;
  surface: Surface;
  mask: (text: string, isPath: boolean) => string;
}

/**
 * The last step of every record, for the action, the command line and drafts: dismiss, place,
 * decide, mask. Only free text is masked. An author chooses what looks like a secret, and must not
 * be able to blot out a word that the verdict rests on.
 */
export function finalise(record: RunRecord, { dismissals, surface, mask }: Finishing): RunRecord {
  const findings = place(withDismissals(record.findings, dismissals), surface, record.rules.failOn);
  const masked = mapText(RunRecord, { ...record, findings }, mask);
  // Lines of code are shortened only now, so that no piece of a secret is left.
  const short = <T extends { text: string }>(item: T): T => ({
    ...item,
    text: clip(item.text, LONGEST_CODE_LINE),
  });
  return {
    ...masked,
    ...decide(masked),
    findings: masked.findings.map((finding) => ({
      ...finding,
      excerpt: finding.excerpt.map(short),
      evidence: finding.evidence.map(short),
    })),
  };
}

/** Finalises a record once the masker knows the secrets in it, and in the files that it is about. */
export async function finaliseRun(
  record: RunRecord,
  run: Run,
  surface: Surface,
): Promise<RunRecord> {
  const { change, masker } = run;
  const texts = new Set<string>();
  const files = new Set(change.files.flatMap(({ path, previousPath }) => [path, previousPath]));
  const places = new Map(record.findings.map((finding) => [finding.side + finding.path, finding]));
  for (const { side, path } of places.values()) {
    const text = (await change.code(side, path))?.lines.join('\n');
    if (text !== undefined) files.add(path);
    if (text !== undefined && text.length <= LIMITS.patchBytes) texts.add(text);
  }
  mapText(RunRecord, record, (text) => (texts.add(text), text));
  await learnSecrets(masker, [...texts].join('\n\n'));

  const masked = new Map<string, string>();
  return finalise(record, {
    surface,
    dismissals: run.pull?.timeline.dismissals ?? new Map(),
    mask: (text, isPath) =>
      isPath && files.has(text) ? text : cached(masked, text, () => masker.mask(text)),
  });
}

export async function learnSecrets(masker: Masker, text: string): Promise<void> {
  for (const secret of await secretsIn(text)) masker.add(secret);
}
