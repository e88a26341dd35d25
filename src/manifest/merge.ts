import { BUILT_IN } from './builtin.js';
import { kindOf, kindsOf, type Definition } from './definition.js';
import type { ManifestFile } from './schema.js';

export function layOver(under: Definition, over: ManifestFile): Definition {
  const base = over.panels ? withPanels(under, new Map(Object.entries(over.panels))) : under;
  return {
    providers: mergeByName(
      base.providers,
      over.providers,
      (old, given) => (given.type ?? old.type) === old.type,
    ),
    reviewers: mergeByName(base.reviewers, over.reviewers, (old, given) =>
      kindsOf(given).every((kind) => kind === kindOf(old)),
    ),
    panels: base.panels,
    'default-panel': over['default-panel'] ?? base['default-panel'],
    namesDefault: base.namesDefault || over['default-panel'] !== undefined,
    escalate: over.escalate ?? base.escalate,
    authors: new Map([...base.authors, ...Object.entries(over.authors ?? {})]),
    ignore: over.ignore?.length === 0 ? [] : [...new Set([...base.ignore, ...(over.ignore ?? [])])],
    conventions: over.conventions ?? base.conventions,
    decisions: over.decisions ?? base.decisions,
    style: over.style ?? base.style,
    census: over.census ?? base.census,
    'fail-on': over['fail-on'] ?? base['fail-on'],
    budget: { ...base.budget, ...over.budget },
    overrides: { ...base.overrides, ...over.overrides },
    always: [...new Set([...base.always, ...(over.always ?? [])])],
  };
}

function mergeByName<T extends object>(
  under: ReadonlyMap<string, T>,
  over: Record<string, T> = {},
  sameKind: (old: T, given: T) => boolean,
): Map<string, T> {
  const merged = new Map(under);
  for (const [name, given] of Object.entries(over)) {
    const old = under.get(name);
    merged.set(name, old && sameKind(old, given) ? { ...old, ...given } : given);
  }
  return merged;
}

/** The built-in choice of panel goes with the built-in panels; a parent's stays where it can. */
function withPanels(under: Definition, panels: Definition['panels']): Definition {
  const [first = ''] = panels.keys();
  const inherited = under.namesDefault && panels.has(under['default-panel']);
  const rules = under.escalate === BUILT_IN.escalate ? [] : under.escalate;
  return {
    ...under,
    panels,
    'default-panel': inherited ? under['default-panel'] : first,
    escalate: rules.filter(({ to }) => panels.has(to)),
    authors: new Map([...under.authors].filter(([, panel]) => panels.has(panel))),
  };
}
