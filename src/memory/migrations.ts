// What version 1.0 stored, read as today's data. No other module knows its formats or its sentences.

import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { FILE_HASH_LENGTH } from '../findings/view.js';

const CODE_GONE = 'The code that it was about has gone.';

/** A finding of 1.0, which tied neither its place nor its ruling to a revision. */
function findingOf(old: Finding, head: string): Finding {
  const at = `${head}..`;
  const { quote, gone, fingerprint, basePath, fileHash } = old.tracking;
  const ruled = old.origin === 'model' ? 'ruled' : 'not-reported';
  return {
    ...old,
    reference: old.reference ?? null,
    claimed: old.severity,
    alsoSaid: [],
    cause: old.ruling !== 'fixed' ? null : old.rulingReason === CODE_GONE ? 'code-gone' : ruled,
    basis: { at, key: '', looked: null },
    lapsed: false,
    tracking: {
      ...{ at, quote, fingerprint, basePath },
      ...(gone !== undefined && { gone }),
      fileHash: fileHash.slice(0, FILE_HASH_LENGTH),
    },
  };
}

/** Its answers were tied to patches, which says too little, so its seats are asked again. */
export function fromMarker1(json: unknown): unknown {
  const old = json as {
    head: string;
    findings: Finding[];
    seats: { id: string; silence: { reason: string } | null }[];
  };
  const findings = old.findings.map((finding) => findingOf(finding, old.head));
  const at = `${old.head}..`;
  const silent = old.seats.flatMap(({ id, silence }) =>
    silence ? { id, usd: 0, outage: silence.reason, silent: true } : [],
  );
  const runs = [{ id: old.head, ms: null, seats: silent }];
  return { ...old, at, lostAt: at, changeHash: '', scope: '', seats: [], findings, runs };
}

/** Any other value is left as it is, for the schema to judge. */
export function upgradeRecord(json: unknown): unknown {
  try {
    const old = json as RunRecord;
    const { head } = old.provenance;
    if (Object.hasOwn(old.provenance, 'revision')) return json;
    return {
      ...old,
      provenance: { ...old.provenance, revision: `${head}..` },
      seats: old.seats.map((seat) => ({ ...seat, answer: null })),
      findings: old.findings.map((finding) => findingOf(finding, head)),
    };
  } catch {
    return json;
  }
}

/** A status with no tag, in the words of one. Its passes named no pull request, and stay so. */
export function tagOfOldStatus(description: string): string[] {
  const by = /^Overridden by (\S+):/.exec(description)?.[1];
  if (by !== undefined) return [`by:${by}`];
  const panels = / \(panel ([\w.+-]+)\)$/.exec(description)?.[1]?.split('+') ?? [];
  const ended = description.startsWith('Incomplete: the run ended before its verdict.');
  return [...panels.map((name) => `panel:${name}`), ...(ended ? ['ended'] : [])];
}

/** The id in the reply with which 1.0 refused a dismissal. */
export function refusedInOldReply(body: string, context: string): string | null {
  const [, id = '', gate] =
    /^There is no finding `(\w{8})` of `(.*)` on this pull/.exec(body) ?? [];
  return gate === context ? id : null;
}

/** A summary of 1.0 named its run only by a link. */
export const oldSummaryLinksTo = (body: string, runUrl: string): boolean =>
  body.includes(`(${runUrl})`);
