import type { ChangedFile, Tree } from '../../domain/change.js';
import type { Claim, Severity } from '../../domain/finding.js';
import { once } from '../../util/lazy.js';
import { claimAt, withinLimit, type Wording } from '../claims.js';
import { addedFinder, splitLines } from '../lines.js';
import { LONGEST_TEXT, type Entry, type Location, type Run } from './run.js';

export type Redact = (text: string) => string;

interface Context {
  files: readonly ChangedFile[];
  head: Tree;
  pathOf: (uri: string) => string | undefined;
  redact: Redact;
}

interface Hit extends Pick<Location, 'lines'> {
  path: string;
  severity: Severity;
  tool: string;
  result: Entry;
}

/** A result about a whole function or job is shown at its first added line. */
const LONGEST_REGION = 20;

/** Results on added lines become findings; the others are counted. */
export async function findingsOf(
  runs: readonly Run[],
  { files, head, pathOf, redact }: Context,
): Promise<{ findings: Claim[]; older: number }> {
  const changed = new Map(files.map((file) => [file.path, once(() => addedFinder(file))]));

  function inChange({ uri, lines }: Location): Pick<Hit, 'path' | 'lines'> | null {
    const path = pathOf(uri) ?? '';
    const firstAdded = changed.get(path)?.();
    if (!firstAdded) return null;
    if (!lines) return { path, lines };
    const first = firstAdded(lines.start, lines.end);
    if (first === null) return null;
    const isLong = lines.end - lines.start >= LONGEST_REGION;
    return { path, lines: isLong ? { start: first, end: first } : lines };
  }

  const hits = runs.flatMap(({ tool, results }) =>
    results.flatMap((result): Hit[] => {
      const place = result.locations.map(inChange).find(Boolean);
      return place ? [{ ...place, severity: result.severity, tool, result }] : [];
    }),
  );

  const { kept, folded } = withinLimit(hits, 'lint');
  const texts = new Map<string, string[]>();
  for (const path of new Set(kept.map((hit) => hit.path))) {
    texts.set(path, splitLines((await head.read(path))?.toString().replace(/\n$/, '') ?? ''));
  }
  const findings = kept.map((hit) => {
    const { path, lines } = hit;
    const quoted = (lines && texts.get(path)?.slice(lines.start - 1, lines.end)) ?? [];
    const place = lines && {
      startLine: lines.start,
      endLine: lines.start + Math.max(quoted.length, 1) - 1,
      quote: quoted.join('\n'),
    };
    return claimAt(path, place, wordingOf(hit, redact));
  });
  const total = runs.reduce((sum, run) => sum + run.results.length, 0);
  return { findings: findings.concat(folded), older: total - hits.length };
}

function wordingOf({ severity, tool, result }: Hit, redact: Redact): Wording {
  const message = shown(result.message(), 2000, redact);
  const rule = shown(result.ruleId ?? '', 100, redact);
  const headline = shorten(message.split(/[\r\n]/, 1)[0] ?? '', 160);
  const source = `Reported by ${shown(tool, 60, redact)}${rule && ` under the rule ${rule}`}.`;
  const help = result.helpUri ? ` See ${shown(result.helpUri, 300, redact)}` : '';
  return {
    severity,
    category: 'lint',
    title: [rule, headline].filter(Boolean).join(': ') || 'A result with no message',
    body: (message === headline ? '' : `${message}\n\n`) + source + help,
  };
}

/** Text from a report, masked before it is shortened so that no part of a secret is left. */
export const shown = (text: string, length: number, redact: Redact): string =>
  shorten(redact(text.slice(0, LONGEST_TEXT)).trim(), length);

/** Cuts between words. A secret that is masked only later is then whole or gone, never in part. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', length)))}\u2026`;
}
