import { COMMAND_WORDS } from '../pull/commands.js';
import { posix } from 'node:path';
import { VALIDATOR } from '../domain/seat.js';
import { DEFAULT_PROVIDER } from './builtin.js';
import { kindsOf, type Definition } from './definition.js';
import { BUILTIN, LENSES } from './lenses.js';
import { quoted, unknown, type Fault, type KeyPath } from './problems.js';
import { TRAITS, VENDORS } from './providers.js';
import type { ProviderEntry } from './schema.js';

const PATTERN_LISTS = ['ignore', 'conventions', 'decisions'] as const;

/** What the schema cannot see: names that refer to nothing, and keys that do not go together. */
export function* faultsOf(definition: Definition): Generator<Fault> {
  for (const [name, entry] of definition.providers) yield* providerFaults(name, entry);
  yield* reviewerFaults(definition);
  yield* panelFaults(definition);
  yield* choiceFaults(definition);
  for (const key of PATTERN_LISTS) yield* patternFaults([key], definition[key]);
  if (definition.style !== null) yield* fileFaults(['style'], definition.style);
  for (const name of definition.always) {
    yield* refer(['always'], 'reviewer', name, definition.reviewers);
  }
}

type Names = ReadonlyMap<string, unknown>;

function refer(path: KeyPath, what: string, name: string | undefined, known: Names): Fault[] {
  if (name === undefined || known.has(name)) return [];
  return [{ path, message: unknown(what, name, [...known.keys()]) }];
}

function* providerFaults(name: string, entry: ProviderEntry): Generator<Fault> {
  const path = ['providers', name];
  const subject = `provider ${quoted(name)}`;
  const { type } = entry;
  const keys = Object.keys(entry) as (keyof ProviderEntry)[];
  if (type === undefined) {
    // The built-in `default` takes what any of its vendors would, but a key does not say whose.
    const fits = keys.every((key) => key !== 'api-key-env' && TRAITS.openai.takes.includes(key));
    if (name !== DEFAULT_PROVIDER || !fits) {
      yield { path, message: `${subject} needs a "type": ${Object.keys(TRAITS).join(', ')}.` };
    }
    return;
  }
  const { takes, needs } = TRAITS[type];
  for (const key of keys.filter((key) => !takes.includes(key))) {
    const message = `"${key}" does not apply to type ${type}, which takes: ${takes.join(', ')}.`;
    yield { path: [...path, key], message };
  }
  const hasTiers = name === DEFAULT_PROVIDER && VENDORS.some((vendor) => vendor.type === type);
  for (const key of hasTiers ? [] : needs.filter((key) => !keys.includes(key))) {
    yield { path, message: `${subject} is of type ${type}, so it needs "${key}".` };
  }
  if (entry.command?.[0]?.trim() === '') {
    yield { path: [...path, 'command'], message: '"command" must start with a program.' };
  }
  if (entry['base-url'] !== undefined && !URL.canParse(entry['base-url'])) {
    yield { path: [...path, 'base-url'], message: '"base-url" is not a valid URL.' };
  }
}

function* reviewerFaults({ reviewers, providers }: Definition): Generator<Fault> {
  const builtins = new Map(LENSES.map((lens) => [BUILTIN + lens, lens]));
  for (const [name, entry] of reviewers) {
    const path = ['reviewers', name];
    if (name.toLowerCase() === VALIDATOR) {
      const message = `"${VALIDATOR}" is not a reviewer's name. A panel's "validator" names a provider.`;
      yield { path, message };
    }
    const kinds = kindsOf(entry);
    if (kinds.length > 1) {
      const message = `reviewer ${quoted(name)} mixes keys for ${kinds.join(' and ')}. Keep one kind.`;
      yield { path, message };
    }
    if (kinds.join() === 'sarif' && entry.sarif === undefined) {
      yield { path, message: `reviewer ${quoted(name)} needs "sarif", the path of its report.` };
    } else if (entry.baseline && posix.join(entry.baseline) === posix.join(entry.sarif ?? '')) {
      const message = '"baseline" is the report itself, so no result would be new.';
      yield { path: [...path, 'baseline'], message };
    }
    yield* refer([...path, 'provider'], 'provider', entry.provider, providers);
    yield* refer([...path, 'fallback'], 'provider', entry.fallback, providers);
    yield* patternFaults([...path, 'paths'], entry.paths);
    const { prompt } = entry;
    if (prompt === undefined) continue;
    yield* /^built-?in:/i.test(prompt)
      ? refer([...path, 'prompt'], 'lens', prompt, builtins)
      : fileFaults([...path, 'prompt'], prompt);
  }
}

function* panelFaults({ panels, reviewers, providers }: Definition): Generator<Fault> {
  const seen = new Set<string>();
  for (const [name, { runs = 1, quorum = 1, ...panel }] of panels) {
    const path = ['panels', name];
    const clash = clashOf(name.toLowerCase(), seen);
    if (clash) yield { path, message: `a panel cannot be called ${quoted(name)}: ${clash}.` };
    seen.add(name.toLowerCase());
    for (const [index, reviewer] of panel.reviewers.entries()) {
      yield* refer([...path, 'reviewers', String(index)], 'reviewer', reviewer, reviewers);
    }
    yield* refer([...path, 'validator'], 'provider', panel.validator, providers);
    if (quorum > runs) {
      const message = `"quorum" is ${quorum} but "runs" is ${runs}, so it could never be reached.`;
      yield { path: [...path, 'quorum'], message };
    }
  }
}

function clashOf(name: string, others: ReadonlySet<string>): string | null {
  if (COMMAND_WORDS.includes(name)) return `"/review ${name}" is a command`;
  if (/^[0-9a-f]{7,}$/.test(name)) return '"/review" would take it for a commit SHA';
  // Objects put such keys first, which would change the order of strength.
  if (/^\d+$/.test(name)) return 'the name needs a letter';
  return others.has(name) ? 'another differs from it only in letter case' : null;
}

function* choiceFaults(definition: Definition): Generator<Fault> {
  const { panels } = definition;
  yield* refer(['default-panel'], 'panel', definition['default-panel'], panels);
  for (const [login, panel] of definition.authors) {
    yield* refer(['authors', login], 'panel', panel, panels);
  }
  for (const [index, rule] of definition.escalate.entries()) {
    const path = ['escalate', String(index)];
    yield* refer([...path, 'to'], 'panel', rule.to, panels);
    yield* patternFaults([...path, 'touches'], rule.touches);
    if (Object.keys(rule).length === 1) {
      const conditions = 'touches, signals, changed-files, changed-lines or referencing-files';
      yield { path, message: `this rule needs a condition: ${conditions}.` };
    }
  }
}

// A pattern that can match nothing would switch a reviewer or a rule off without a word.
function* patternFaults(path: KeyPath, patterns: readonly string[] = []): Generator<Fault> {
  for (const pattern of patterns) {
    if (/\\[\w*]/.test(pattern)) {
      yield { path, message: `write ${quoted(pattern)} with "/" between folders, on Windows too.` };
    } else if (/, /.test(pattern) && !pattern.includes('{')) {
      yield { path, message: `${quoted(pattern)} is one pattern. Give each its own list item.` };
    }
  }
}

function fileFaults(path: KeyPath, file: string): Fault[] {
  if (!/[\n\\]|^[A-Za-z]+:|(^|\/)\.\.(\/|$)/.test(file)) return [];
  const message = `"${path.at(-1) ?? ''}" must be the path of a file from the repository's root, with "/" between folders.`;
  return [{ path, message }];
}
