import type { ChangedFile } from '../domain/change.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import type { Panel, ProviderSpec, Reviewer, Signal } from '../domain/manifest.js';
import { cached, once } from '../util/lazy.js';
import { BUILT_IN, LEAD, OFFLINE } from './builtin.js';
import { type Definition, membersOf, promptRef, withDefaults } from './definition.js';
import type { Manifest } from './load.js';
import { unknown } from './problems.js';
import { specOf } from './providers.js';
import { isPlainProse, signalsOf } from './signals.js';
import { matcher } from '../util/glob.js';
import type { Escalation } from './schema.js';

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

/** What rules are judged on. The costly parts are worked out when a rule first needs them. */
interface Facts {
  files: readonly ChangedFile[];
  signals: () => ReadonlyMap<Signal, string>;
  referencingFiles: () => Promise<number>;
}

type Choice = Pick<Panel, 'name' | 'why'>;
type Counter = () => number | Promise<number>;

export async function choosePanel(manifest: Manifest, request: PanelRequest): Promise<Panel> {
  const facts: Facts = {
    files: request.files,
    signals: once(() => signalsOf(request.files)),
    referencingFiles: once(request.referencingFiles),
  };
  const choice = await choose(manifest, request, facts);
  const shows = (signal: Signal) => facts.signals().has(signal);
  const panel = { ...choice, ...seat(manifest.definition, choice.name, shows, request.env) };
  const unpriced = unpricedIn(manifest, [panel]);
  if (unpriced) throw new CouldNotRun(unpriced);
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
  let choice = needsOneQuestion(definition, start, facts)
    ? { name: 'quick', why: 'only prose has changed' }
    : start;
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

/** Prose gets the lead alone, on the cheap model, unless the manifest has seated more for it. */
function needsOneQuestion(definition: Definition, { name }: Choice, { files }: Facts): boolean {
  if (definition.panels !== BUILT_IN.panels || name !== 'standard') return false;
  const others = [...membersOf(definition, name)].filter(
    ([member, entry]) => member !== LEAD && !entry.check && !entry.sarif,
  );
  return others.length === 0 && files.length > 0 && files.every(isPlainProse);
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

function seat(definition: Definition, name: string, shows: (signal: Signal) => boolean, env: Env) {
  const { runs = 1, quorum = 1, tier = 'standard', validator } = definition.panels.get(name) ?? {};
  const specs = new Map<string, ProviderSpec>();
  const provider = (name: string) =>
    cached(specs, name, () => specOf(name, definition.providers.get(name) ?? {}, tier, env));

  const reviewers = [...membersOf(definition, name)].map(([name, given]): Reviewer => {
    const entry = withDefaults(name, given);
    const { signals, baseline = null, run = null } = entry;
    const sits = signals?.some(shows) ?? true;
    const base = {
      name,
      required: entry.required,
      paths: entry.paths ?? null,
      leftOut: sits ? null : `the change shows no ${either(signals)} signal`,
    };
    if (entry.check) return { ...base, kind: 'check', check: entry.check };
    if (entry.sarif) return { ...base, kind: 'sarif', report: entry.sarif, baseline, run };
    return {
      ...base,
      kind: 'provider',
      provider: provider(entry.provider),
      fallback: entry.fallback ? provider(entry.fallback) : null,
      prompt: promptRef(entry.prompt),
    };
  });
  const partKb = definition.panels.get(name)?.['part-kb'];
  const partBytes = partKb === undefined ? null : partKb * 1024;
  return {
    ...{ reviewers, runs, quorum, partBytes, locked: definition.lockedReviewers },
    validator: validator ? provider(validator) : null,
  };
}

const either = (words: readonly string[] = []) => words.join(', ').replace(/, (?=[^,]*$)/, ' or ');

/** The trouble with a dollar budget that some change could run into, or null. */
export const unpricedOnAnyPanel = (manifest: Manifest, env: Env) =>
  unpricedIn(
    manifest,
    manifest.panelNames.map((name) => seat(manifest.definition, name, () => true, env)),
  );

function unpricedIn({ settings }: Manifest, panels: Pick<Panel, 'reviewers' | 'validator'>[]) {
  const seated = panels.flatMap(({ reviewers, validator }) => [
    ...reviewers.flatMap((it) =>
      it.kind === 'provider' && it.leftOut === null ? [it.provider, it.fallback] : [],
    ),
    validator,
  ]);
  const names = seated.flatMap((spec) =>
    spec && spec.price === null && spec.type !== 'none' ? [`"providers.${spec.name}"`] : [],
  );
  if (names.length === 0 || (settings.budget.usd ?? settings.budget.prUsd) === null) return null;
  return (
    "The manifest's dollar budget cannot be kept without a price. " +
    `Give ${[...new Set(names)].join(' and ')} a "price: { input: N, output: N }" in dollars ` +
    'for a million tokens, or use "budget.tokens".'
  );
}

/** Why a rule holds, in words that follow a panel's name; null when any condition fails. */
async function reasonFor(rule: Escalation, facts: Facts): Promise<string | null> {
  const { files } = facts;
  const reasons: string[] = [];
  const reaches = async (least: number | undefined, count: Counter, noun: string) => {
    if (least === undefined) return true;
    const found = await count();
    reasons.push(`${found} ${noun}${found === 1 ? '' : 's'} (at least ${least})`);
    return found >= least;
  };
  const lines = () => files.reduce((sum, { added, removed }) => sum + added + removed, 0);
  // Cheapest first, so that a rule which fails anyway never starts the census.
  if (!(await reaches(rule['changed-files'], () => files.length, 'changed file'))) return null;
  if (!(await reaches(rule['changed-lines'], lines, 'changed line'))) return null;
  if (rule.touches) {
    // The old name counts too: moving a file out of a guarded folder touches that folder.
    const names = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
    const name = names.find(matcher(rule.touches));
    if (name === undefined) return null;
    const pattern = rule.touches.find((glob) => !glob.startsWith('!') && matcher([glob])(name));
    reasons.push(`touches ${pattern ?? name}`);
  }
  if (rule.signals) {
    const signal = rule.signals.find((name) => facts.signals().has(name));
    if (!signal) return null;
    reasons.push(`${signal} signal: ${facts.signals().get(signal) ?? ''}`);
  }
  const isWide = reaches(rule['referencing-files'], facts.referencingFiles, 'referencing file');
  return (await isWide) ? reasons.join(' and ') : null;
}
