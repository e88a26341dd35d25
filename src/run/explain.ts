import { HTTP_TYPES, type ProviderSpec } from '../domain/manifest.js';
import type { Usage } from '../domain/provider.js';
import { signalsOf } from '../manifest/signals.js';
import { requestsOf } from '../panel/ask.js';
import { dollarsOf, isFree, NO_TOKENS, sumUsage, totalTokens } from '../panel/budget.js';
import { estimateTokens } from '../panel/parts.js';
import { modelOf } from '../panel/seats.js';
import { digest } from '../util/hash.js';
import { mapStrings } from '../util/json.js';
import type { Plan, Run } from './context.js';
import { absentOf, planOf } from './plan.js';
import { limitsOf } from './spending.js';

/** A guess at one answer with its thinking. Tool calls and the validator come on top. */
export const ASSUMED_OUTPUT_TOKENS = 2000;

export type Explanation = Awaited<ReturnType<typeof explain>>;

const describe = (spec: ProviderSpec) =>
  spec.type === 'none' ? 'no model key is set' : `${spec.name}: ${modelOf(spec) ?? spec.type}`;

/** What a review would do and cost, from the very requests that it would make. Nobody is asked. */
export async function explain(run: Run, planned?: Plan) {
  const plan = planned ?? (await planOf(run));
  const { panel } = plan;
  const { files } = run.change;
  const cached = new Set<string>();

  const seats = [];
  for (const seat of plan.seats) {
    const { reviewer, debt } = seat;
    const spec = reviewer.kind === 'provider' ? reviewer.provider : null;
    const asked = spec ? debt.files : seat.files;
    const usages: Usage[] = [];
    const made = spec && asked.length > 0 ? await requestsOf(spec, seat, debt, run, plan) : null;
    for (const { diff, instruction } of spec && made && !isFree(spec) ? made.parts : []) {
      const prefix = digest(JSON.stringify(spec), diff);
      const caches = (HTTP_TYPES as readonly unknown[]).includes(spec?.type);
      const shared = estimateTokens(
        Buffer.byteLength(plan.rules + (made?.brief ?? '')),
        diff.length,
      );
      const tokens = { ...NO_TOKENS, output: ASSUMED_OUTPUT_TOKENS };
      tokens[!caches ? 'input' : cached.has(prefix) ? 'cacheRead' : 'cacheWrite'] += shared;
      tokens.input += Math.ceil(instruction.length / 4);
      usages.push({ tokens, usd: spec && dollarsOf(spec, { tokens, usd: null }) });
      cached.add(prefix);
    }
    const { tokens, usd } = sumUsage(usages);
    seats.push({
      id: seat.id,
      by: spec ? describe(spec) : reviewer.kind === 'check' ? 'built-in check' : 'SARIF report',
      leftOut: seat.excused,
      files: asked.length,
      requests: made?.parts.length ?? 0,
      tooLarge: made?.tooLarge?.paths ?? [],
      tokens: tokens ?? NO_TOKENS,
      costUsd: usd,
    });
  }

  const { base, baseRef, mergeBase, head, workingTree } = run.range;
  const reasons = new Map(absentOf(files, panel).map(({ path, reason }) => [path, reason]));
  const unknown = seats.some(({ costUsd }) => costUsd === null);
  const usd = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
  const tokens = seats.reduce((sum, seat) => sum + totalTokens(seat.tokens), 0);
  const limits = limitsOf(run);
  const names = await run.secrets.storedNames(files.map(({ path }) => path));
  const explanation = {
    range: { base, baseRef, mergeBase, head, workingTree },
    manifest: run.manifest.provenance,
    files: files.map(({ path, status, added, removed }) => ({
      ...{ path, status, added, removed },
      absent: reasons.get(path) ?? null,
    })),
    signals: Object.fromEntries(signalsOf(files.filter((f) => f.absent !== 'ignored'))),
    panel: panel.name,
    panelWhy: panel.why,
    validator: panel.validator && describe(panel.validator),
    seats,
    conventions: plan.conventions.map(({ path }) => path),
    costUsd: unknown ? null : usd,
    overBudget: usd > limits.usd || tokens > limits.tokens,
    notes: run.notes,
  };
  return mapStrings(explanation, (text) => names.get(text) ?? text);
}
