import type { ChangedFile } from '../domain/change.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import type { Panel, ProviderSpec, Reviewer } from '../domain/manifest.js';
import { once } from '../util/lazy.js';
import { BUILT_IN, OFFLINE } from './builtin.js';
import type { Definition } from './definition.js';
import { reasonFor, type Facts } from './escalate.js';
import type { Manifest } from './load.js';
import { unknown } from './problems.js';
import { specOf } from './providers.js';
import { membersOf, promptRef, withDefaults } from './reviewers.js';
import { signalsOf } from './signals.js';

export interface PanelRequest {
  /** The changed files that are not ignored. */
  files: readonly ChangedFile[];
  /** Null unless one person wrote the pull request and all its commits. */
  author: string | null;
  asked: readonly string[];
  /** Take `asked[0]` whatever its strength. */
  exact: boolean;
  referencingFiles: () => Promise<number>;
  env: Env;
}

type Choice = Pick<Panel, 'name' | 'why'>;

export async function choosePanel(manifest: Manifest, request: PanelRequest): Promise<Panel> {
  const facts: Facts = {
    files: request.files,
    signals: once(() => signalsOf(request.files)),
    referencingFiles: once(request.referencingFiles),
  };
  const choice = await choose(manifest, request, facts);
  const panel = { ...choice, ...seat(manifest.definition, choice.name, facts, request.env) };
  if ((manifest.settings.budget.usd ?? manifest.settings.budget.prUsd) !== null)
    assertPriced(panel);
  return panel;
}

/** Gives the panel's name as the manifest spells it: letter case does not matter in a request. */
export function assertPanel({ panelNames }: Manifest, name: string): string {
  const found = panelNames.find((known) => known.toLowerCase() === name.toLowerCase());
  if (found !== undefined) return found;
  throw new CouldNotRun(unknown('panel', name, panelNames).replace(/^u/, 'U'));
}

async function choose(manifest: Manifest, request: PanelRequest, facts: Facts): Promise<Choice> {
  const { definition, panelNames } = manifest;
  const asked = request.asked.map((name) => assertPanel(manifest, name));
  if (request.exact && asked[0] !== undefined) return { name: asked[0], why: 'asked for' };

  const start = startingPanel(definition, request.author);
  const strength = (name: string) => panelNames.indexOf(name);
  let choice = start;
  for (const name of asked) {
    if (strength(name) > strength(choice.name)) choice = { name, why: 'asked for' };
  }
  // Whoever starts from `offline` may have no key, so only their own rules raise it.
  const keyless = start.name === OFFLINE && definition.escalate === BUILT_IN.escalate;
  const needsCensus = (rule: object) => Number('referencing-files' in rule);
  const rules = (keyless ? [] : definition.escalate)
    .filter(({ to }) => strength(to) > strength(choice.name))
    .sort((a, b) => strength(b.to) - strength(a.to) || needsCensus(a) - needsCensus(b));
  for (const rule of rules) {
    const why = await reasonFor(rule, facts);
    if (why !== null) return { name: rule.to, why };
  }
  return choice;
}

function startingPanel(definition: Definition, author: string | null): Choice {
  // GitHub's logins ignore letter case. The last entry is from the topmost manifest.
  const own = [...definition.authors].findLast(
    ([login]) => login.toLowerCase() === author?.toLowerCase(),
  );
  return own
    ? { name: own[1], why: `written by ${own[0]}` }
    : { name: definition['default-panel'], why: 'the default' };
}

function seat(definition: Definition, panelName: string, facts: Facts, env: Env) {
  const { runs = 1, quorum = 1, tier, validator } = definition.panels.get(panelName) ?? {};
  const specs = new Map<string, ProviderSpec>();
  const provider = (name: string) => {
    const spec =
      specs.get(name) ??
      specOf(name, definition.providers.get(name) ?? {}, tier ?? 'standard', env);
    specs.set(name, spec);
    return spec;
  };

  const reviewers = [...membersOf(definition, panelName)].map(([name, given]): Reviewer => {
    const entry = withDefaults(name, given);
    const { signals } = entry;
    const sits = signals?.some((signal) => facts.signals().has(signal)) ?? true;
    const base = {
      name,
      required: entry.required,
      paths: entry.paths ?? null,
      leftOut: sits ? null : `the change shows no ${either(signals)} signal`,
    };
    if (entry.check) return { ...base, kind: 'check', check: entry.check };
    if (entry.sarif) return { ...base, kind: 'sarif', report: entry.sarif };
    return {
      ...base,
      kind: 'provider',
      provider: provider(entry.provider),
      fallback: entry.fallback ? provider(entry.fallback) : null,
      prompt: promptRef(entry.prompt),
    };
  });
  return { reviewers, runs, quorum, validator: validator ? provider(validator) : null };
}

const either = (words: readonly string[] = []) => words.join(', ').replace(/, (?=[^,]*$)/, ' or ');

function assertPriced({ reviewers, validator }: Panel): void {
  const seated = reviewers.flatMap((reviewer) =>
    reviewer.kind === 'provider' && reviewer.leftOut === null
      ? [reviewer.provider, reviewer.fallback]
      : [],
  );
  const unpriced = [...new Set([...seated, validator])].flatMap((spec) =>
    spec && spec.price === null && spec.type !== 'none' ? [`"providers.${spec.name}"`] : [],
  );
  if (unpriced.length === 0) return;
  throw new CouldNotRun(
    `The manifest's dollar budget cannot be kept without a price. Give ${unpriced.join(' and ')} ` +
      'a "price: { input: N, output: N }" in dollars for a million tokens, or use "budget.tokens".',
  );
}
