import { DEEPEST, finalDepth } from '../util/json.js';
import { RunRecord } from '../domain/record.js';
import { checker, type Checked } from '../util/schema.js';
import { graver } from '../findings/standing.js';
import { decide } from './verdict.js';

const check = checker(RunRecord);

export function parseRecord(text: string): Checked<RunRecord> {
  if (finalDepth(text) > DEEPEST) return { ok: false, problem: 'it is nested too deeply' };
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return { ok: false, problem: 'it is not JSON, or is cut off' };
  }
  const version = typeof json === 'object' && json !== null && 'version' in json && json.version;
  if (typeof version === 'number' && version > 1) {
    return { ok: false, problem: `it has version ${version}, which needs a later Rollcall` };
  }
  return check(json);
}

/** Every way in which a record contradicts itself. It shows consistency, not who wrote it. */
export function contradictions(record: RunRecord): string[] {
  const { seats, findings, rules } = record;
  const found: string[] = [];
  const { verdict, reasons } = decide(record);
  if (verdict !== record.verdict) {
    const why = reasons.length > 0 ? ` (${reasons.join('; ')})` : '';
    found.push(`it says ${record.verdict}, but its seats and findings give ${verdict}${why}`);
  }

  const kept = new Set(findings.flatMap((f) => f.sources.map((s) => `${s.seat} ${s.index}`)));
  const reviewers = new Set(rules.reviewers.map(({ name }) => name));
  for (const seat of seats) {
    for (let index = 0; index < seat.findings; index++) {
      if (kept.has(`${seat.id} ${index}`)) continue;
      found.push(`finding ${index} of ${seat.id} is missing`);
      break;
    }
    if (seat.outcome === 'answered' && (seat.unread.length > 0 || seat.reason !== null)) {
      found.push(`${seat.id} is marked as answered, but has a reason or unread files`);
    }
    if (seat.outcome === 'not-applicable' && seat.files.length > 0) {
      found.push(`${seat.id} is marked as not applicable, but has files to answer for`);
    }
    if (seat.files.length > 0 && !reviewers.has(seat.reviewer)) {
      found.push(`${seat.id} belongs to no reviewer in the rules`);
    }
  }

  for (const { id, severity, sources, ruling, origin, carried } of findings) {
    const gravest = sources.reduce((a, b) => graver(a, b.severity), severity);
    // Only a validator lowers or refutes a finding, and only a model's.
    const judged = origin === 'model' && (rules.validator || carried);
    if (!judged && gravest !== severity) found.push(`${id} is milder than its source`);
    if (!judged && ruling !== 'admit' && !(carried && ruling === 'fixed')) {
      found.push(`${id} is ruled ${ruling}, though no validator could rule on it`);
    }
  }
  return found;
}
