import { CouldNotRun } from '../util/errors.js';
import { sha256 } from '../util/hash.js';
import type { Settings } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import { BUILT_IN } from './builtin.js';
import { type Definition, fileRef } from './definition.js';
import { variablesOf } from './providers.js';
import type { Source } from './stack.js';
import { quoted, type KeyPath } from './problems.js';

export interface Manifest {
  settings: Settings;
  provenance: RunRecord['provenance']['manifest'];
  /** Weakest first. */
  panelNames: string[];
  /** Every environment variable that it names, for the masker. */
  secretVariables: string[];
  notes: string[];
  definition: Definition;
  /** Where the repository keeps its manifest, and what that extends. */
  home: Pick<ManifestRequest, 'path' | 'required' | 'parent'>;
  /** The line of a key in the repository's own file. */
  lineOf: (key: KeyPath) => number | null;
}

export interface ManifestRequest {
  path: string;
  read: (path: string) => Promise<Buffer | null>;
  /** The commit that `read` reads from; '' for a local file. */
  origin: string;
  /** A missing file is an error, and not the built-in default. */
  required: boolean;
  parent: Source | null;
}

export async function loadManifest(request: ManifestRequest): Promise<Manifest> {
  const { path, required, parent } = request;
  const { own, notes } = await find(request);
  // A repository with no manifest need not load the YAML parser.
  const stacked =
    own || parent
      ? (await import('./stack.js')).stack(parent, own)
      : { definition: BUILT_IN, own: null, notes: [] };
  const { definition } = stacked;
  return {
    settings: settingsOf(definition),
    provenance: {
      ...originOf(own ?? { source: 'built-in default', bytes: Buffer.alloc(0) }),
      extends: parent && originOf(parent),
    },
    panelNames: [...definition.panels.keys()],
    secretVariables: [...new Set([...definition.providers.values()].flatMap(variablesOf))],
    notes: [...notes, ...stacked.notes],
    definition,
    home: { path, required, parent },
    lineOf: (key) => stacked.own?.lineOf(key) ?? null,
  };
}

/** The path as given, and then with the other of `.yml` and `.yaml`. */
export function spellingsOf(path: string): string[] {
  const other = path.replace(/\.ya?ml$/, (ending) => (ending === '.yml' ? '.yaml' : '.yml'));
  return other === path ? [path] : [path, other];
}

async function find({ path, read, origin, required }: ManifestRequest) {
  const found: Source[] = [];
  for (const name of spellingsOf(path)) {
    const bytes = await read(name);
    if (bytes) found.push({ source: origin ? `${name}@${origin}` : name, bytes });
  }
  const [own = null, unused] = found;
  if (!own && required) {
    throw new CouldNotRun(
      origin
        ? `There is no manifest at ${path} in the base commit ${origin}. Correct the path, or merge the file first.`
        : `There is no manifest at ${path}. Correct the path.`,
    );
  }
  const notes = own && unused ? [`${unused.source} is not used, since ${path} exists too.`] : [];
  return { own, notes };
}

const originOf = ({ source, bytes }: Source) => ({ source, sha256: sha256(bytes) });

function settingsOf(definition: Definition): Settings {
  const { ignore, conventions, decisions, style, census, forks, budget, overrides } = definition;
  return {
    ignore: selecting(ignore),
    generated: selecting([
      ...definition.generated,
      ...ignore.filter((glob) => glob.startsWith('!')),
    ]),
    conventions: selecting(conventions),
    decisions: selecting(decisions),
    style: style === null ? { builtin: 'style' } : fileRef(style),
    census,
    forks,
    failOn: definition['fail-on'],
    budget: {
      usd: budget.usd ?? null,
      tokens: budget.tokens ?? null,
      prUsd: budget['pr-usd'] ?? null,
    },
    overrides: { role: overrides.role, allowAuthor: overrides['allow-author'] },
  };
}

// Exceptions alone would select every other file: here, ignore it or take it for a house rule.
const selecting = (patterns: string[]) =>
  patterns.every((pattern) => pattern.startsWith('!')) ? [] : patterns;

/** Reads the `extends` input: `owner/repo[/path][@ref]`. A null `ref` is the default branch. */
export function parseExtends(input: string) {
  const [location = '', ...afterAt] = input.trim().split('@');
  const [owner = '', name = '', ...folders] = location.split('/');
  const ref = afterAt.length > 0 ? afterAt.join('@') : null;
  const sound =
    /^[\w-]+$/.test(owner) &&
    /^[\w.-]+$/.test(name) &&
    [name, ...folders].every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part)) &&
    (ref === null || !/^$|\.\.|[\s~^:?*[\\\p{Cc}]/u.test(ref));
  if (!sound) {
    throw new CouldNotRun(
      `The "extends" input ${quoted(input)} is not of the form owner/repo[/path][@ref], such as acme/.github/rollcall.yml@main.`,
    );
  }
  return { repository: `${owner}/${name}`, path: folders.join('/') || '.github/rollcall.yml', ref };
}
