import type { ChangedFile } from '../domain/change.js';
import { matcher } from '../util/glob.js';
import type { Signal } from '../domain/manifest.js';
import type { Escalation } from './schema.js';

/** What rules are judged on. The costly parts are worked out when a rule first needs them. */
export interface Facts {
  files: readonly ChangedFile[];
  signals: () => ReadonlyMap<Signal, string>;
  referencingFiles: () => Promise<number>;
}

/** Why a rule holds, in words that follow a panel's name; null when any condition fails. */
export async function reasonFor(rule: Escalation, facts: Facts): Promise<string | null> {
  const { files } = facts;
  const lines = () => files.reduce((sum, { added, removed }) => sum + added + removed, 0);
  const { touches, signals } = rule;
  // Cheapest first, so that a rule which fails anyway never starts the census.
  const conditions = [
    atLeast(rule['changed-files'], () => files.length, 'changed file'),
    atLeast(rule['changed-lines'], lines, 'changed line'),
    touches && (() => touched(touches, files)),
    signals && (() => signalled(signals, facts.signals())),
    atLeast(rule['referencing-files'], facts.referencingFiles, 'referencing file'),
  ].filter((condition) => condition !== undefined);

  const reasons: string[] = [];
  for (const condition of conditions) {
    const reason = await condition();
    if (reason === null) return null;
    reasons.push(reason);
  }
  return reasons.join(' and ');
}

function atLeast(least: number | undefined, count: () => number | Promise<number>, noun: string) {
  if (least === undefined) return undefined;
  return async () => {
    const found = await count();
    return found >= least ? `${found} ${noun}${found === 1 ? '' : 's'} (at least ${least})` : null;
  };
}

function touched(patterns: readonly string[], files: readonly ChangedFile[]): string | null {
  // The old name counts too: moving a file out of a guarded folder touches that folder.
  const names = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
  const name = names.find(matcher(patterns));
  if (name === undefined) return null;
  const pattern = patterns.find((glob) => !glob.startsWith('!') && matcher([glob])(name));
  return `touches ${pattern ?? name}`;
}

function signalled(wanted: readonly Signal[], found: ReadonlyMap<Signal, string>): string | null {
  const signal = wanted.find((name) => found.has(name));
  return signal ? `${signal} signal: ${found.get(signal) ?? ''}` : null;
}
