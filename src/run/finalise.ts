import type { Act, Finding } from '../domain/finding.js';
import { RunRecord } from '../domain/record.js';
import { place, type Surface } from '../findings/anchor.js';
import { spanOf } from '../findings/code.js';
import { withDismissals } from '../findings/standing.js';
import { MASK, PLACEHOLDERS, type Masker } from '../report/mask.js';
import { Secrets } from '../secrets/secrets.js';
import { mapStrings } from '../util/json.js';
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
    findings: masked.findings.map((finding, at) => ({
      ...finding,
      // Whoever applied it, a person or the loop's agent, would commit the mask.
      suggestion: finding.suggestion === findings[at]?.suggestion ? finding.suggestion : null,
      excerpt: finding.excerpt.map(short),
      evidence: finding.evidence.map(short),
    })),
  };
}

/** Finalises a record once the masker knows the secrets in it, and in the files that it is about. */
export async function finaliseRun(
  given: RunRecord,
  run: Run,
  surface: Surface,
): Promise<RunRecord> {
  const { change, masker, secrets } = run;
  const files = new Set(
    change.files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]),
  );
  const findings: Finding[] = [];
  for (const finding of given.findings) {
    const path = await change.realName(finding.path);
    if (await change.code(finding.side, path)) files.add(path);
    findings.push(await withMaskedCode({ ...finding, path }, run));
  }
  const texts = new Set<string>();
  mapText(RunRecord, { ...given, findings }, (text) => (texts.add(text), text));
  await secrets.learn([...texts].join('\n\n'));

  const { uncommitted } = given.provenance;
  const names = await secrets.storedNames([...files, ...Object.keys(uncommitted ?? {})]);
  const record = names.size > 0 ? renamed({ ...given, findings }, names) : { ...given, findings };
  for (const name of names.values()) files.add(name);

  const masked = new Map<string, string>();
  return finalise(record, {
    surface,
    dismissals: run.pull?.timeline.dismissals ?? new Map(),
    mask: (text, isPath) =>
      isPath && files.has(text)
        ? text
        : cached(masked, text, () => masker.mask(text).replace(PLACEHOLDERS, MASK)),
  });
}

/** Its quote and excerpt as reviewers see them. What stands around a secret is often another. */
async function withMaskedCode(finding: Finding, { shown, secrets }: Run): Promise<Finding> {
  const { side, path, origin, category } = finding;
  const code = await shown.code(side, path);
  const own = origin === 'tool' && category === 'secret' ? spanOf(finding) : null;
  const excerpt = finding.excerpt
    .filter(({ line }) => !own || (line >= own.startLine && line <= own.endLine))
    .map((row) => ({ ...row, text: code?.lines[row.line - 1]?.replace(/\r$/, '') ?? row.text }));
  return { ...finding, excerpt, quote: await secrets.text(finding.quote, path) };
}

/** With the files whose names hold a secret renamed. No comment can then be placed on them. */
function renamed(record: RunRecord, names: ReadonlyMap<string, string>): RunRecord {
  const rename = (text: string) => names.get(text) ?? text;
  const copy = mapStrings(record, rename);
  const { uncommitted } = copy.provenance;
  if (uncommitted) {
    const entries = Object.entries(uncommitted).map(
      ([path, entry]) => [rename(path), entry] as const,
    );
    copy.provenance.uncommitted = Object.fromEntries(entries);
  }
  return copy;
}

/** For a text that belongs to no run. */
export const learnSecrets = (masker: Masker, text: string): Promise<void> =>
  new Secrets(masker).learn(text);
