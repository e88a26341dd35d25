import { NO_TOKENS, dollarsOf, isFree, totalTokens } from '../panel/cost.js';
import { estimateTokens } from '../panel/parts.js';
import { debtsOf } from '../panel/roll.js';
import { modelOf } from '../panel/seats.js';
import { requestsOf } from '../panel/sit.js';
import { digest } from '../util/hash.js';
import { HTTP_TYPES, type ProviderSpec } from '../domain/manifest.js';
import { signalsOf } from '../manifest/signals.js';
import type { Opened } from './local.js';
import { prepare } from './prepare.js';
import { limitsOf } from './spending.js';

/** A guess at one answer with its thinking. Tool calls and the validator come on top. */
export const ASSUMED_OUTPUT_TOKENS = 2000;

export type Explanation = Awaited<ReturnType<typeof explain>>;

const describe = (spec: ProviderSpec) =>
  spec.type === 'none' ? 'no model key is set' : `${spec.name}: ${modelOf(spec) ?? spec.type}`;

/** What a review would do and cost, from the very requests that it would make. Nobody is asked. */
export async function explain({ subject, view, request, host }: Opened) {
  const prepared = await prepare(subject, view, request, host);
  const { panel, plans, hashes, reusable, absent } = prepared;
  const debts = debtsOf({ hashes, memories: reusable });
  const cached = new Set<string>();

  const seats = [];
  for (const plan of plans) {
    const { reviewer } = plan;
    const spec = reviewer.kind === 'provider' ? reviewer.provider : null;
    const asked = spec ? debts(plan).owed : plan.files;
    const tokens = { ...NO_TOKENS };
    const made = spec && asked.length > 0 ? await requestsOf(spec, plan, asked, prepared) : null;
    for (const { diff, instruction } of spec && made && !isFree(spec) ? made.parts : []) {
      const prefix = digest(JSON.stringify(spec), diff);
      const caches = (HTTP_TYPES as readonly unknown[]).includes(spec?.type);
      const shared = estimateTokens(
        Buffer.byteLength(prepared.rules + (made?.brief ?? '')),
        diff.length,
      );
      tokens[!caches ? 'input' : cached.has(prefix) ? 'cacheRead' : 'cacheWrite'] += shared;
      tokens.input += Math.ceil(instruction.length / 4);
      tokens.output += ASSUMED_OUTPUT_TOKENS;
      cached.add(prefix);
    }
    seats.push({
      id: plan.id,
      by: spec ? describe(spec) : reviewer.kind === 'check' ? 'built-in check' : 'SARIF report',
      leftOut: plan.excused,
      files: asked.length,
      requests: made?.parts.length ?? 0,
      tooLarge: made?.tooLarge?.paths ?? [],
      tokens,
      costUsd: spec && made && !isFree(spec) ? dollarsOf(spec, { tokens, usd: null }) : 0,
    });
  }

  const { base, baseRef, mergeBase, head, workingTree, notes } = subject.range;
  const reasons = new Map(absent.map(({ path, reason }) => [path, reason]));
  const unknown = seats.some(({ costUsd }) => costUsd === null);
  const usd = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
  const tokens = seats.reduce((sum, seat) => sum + totalTokens(seat.tokens), 0);
  const limits = limitsOf(subject.manifest.settings, subject.past, request);
  return {
    range: { base, baseRef, mergeBase, head, workingTree },
    manifest: subject.manifest.provenance,
    files: hashes.map(({ path, status, added, removed }) => ({
      ...{ path, status, added, removed },
      absent: reasons.get(path) ?? null,
    })),
    signals: Object.fromEntries(signalsOf(prepared.files.filter((f) => f.absent !== 'ignored'))),
    panel: panel.name,
    panelWhy: panel.why,
    validator: panel.validator && describe(panel.validator),
    seats,
    conventions: prepared.conventions.map(({ path }) => path),
    costUsd: unknown ? null : usd,
    overBudget: usd > limits.usd || tokens > limits.tokens,
    notes: [...notes, ...subject.manifest.notes, ...subject.notes],
  };
}
