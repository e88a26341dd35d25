import { BUILT_IN } from './builtin.js';
import { type Definition, layOver } from './definition.js';
import { faultsOf } from './faults.js';
import { readLayer, type Layer } from './layer.js';
import { breaches, reviewersLocked, unknownLocks } from './locks.js';
import { BadManifest, LISTED, nearest, type Fault, type Problem } from './problems.js';

export interface Source {
  source: string;
  bytes: Buffer;
}

/** Lays the parent over the built-in default and the repository over both, or lists all problems. */
export function stack(
  parentFile: Source | null,
  ownFile: Source | null,
): { definition: Definition; notes: string[]; own: Layer | null } {
  const parent = parentFile && readLayer(parentFile.source, parentFile.bytes);
  const own = ownFile && readLayer(ownFile.source, ownFile.bytes);
  const before = parent ? layOver(BUILT_IN, parent.content) : BUILT_IN;
  const after = own ? layOver(before, own.content) : before;
  const layers = [own, parent].filter((layer) => layer !== null);

  const problems = layers.flatMap((layer) => {
    const locks = unknownLocks(layer.content.locked ?? [], layer === own ? after : before);
    return [...layer.faults, ...locks].map((fault) => trace(fault, [layer]));
  });
  const damaged = new Set(layers.flatMap(({ faults }) => faults.map(entryOf)));
  for (const fault of faultsOf(after)) {
    if (!damaged.has(entryOf(fault))) problems.push(trace(fault, layers));
    if (problems.length > LISTED) break;
  }
  if (parent && isEmpty(parent)) {
    const message = 'the file is empty, and a parent must hold at least "version: 1".';
    problems.push({ file: parent.file, line: null, message });
  }
  if (parent && own && damaged.size === 0) {
    const locked = parent.content.locked ?? [];
    const found = breaches(parent.file, locked, before, after);
    problems.push(...Array.from(found, (fault) => trace(fault, [own])));
  }
  if (problems.length > 0) throw new BadManifest(problems);
  const lockedReviewers = reviewersLocked(parent?.content.locked ?? [], before);
  return {
    definition: { ...after, lockedReviewers },
    own,
    notes: own ? [...notesOn(own, before, after)] : [],
  };
}

const entryOf = ({ path }: Fault) => JSON.stringify(path.slice(0, 2));
const isEmpty = ({ content, faults }: Layer) => Object.keys(content).length + faults.length === 0;

/** The line that comes closest to a fault's key, in the topmost layer that has one. */
function trace({ path, message }: Fault, layers: readonly Layer[]): Problem {
  for (let length = path.length; length >= Math.min(path.length, 1); length--) {
    for (const layer of layers) {
      const line = layer.lineOf(path.slice(0, length));
      if (line !== null) return { file: layer.file, line, message };
    }
  }
  return { file: layers[0]?.file ?? '', line: null, message };
}

/** What is allowed, and may not be what its writer meant. */
function* notesOn(own: Layer, before: Definition, after: Definition): Generator<string> {
  const { file, content } = own;
  if (isEmpty(own)) yield `${file} is empty, so it changes nothing.`;
  if (before.escalate !== BUILT_IN.escalate && !content.escalate) {
    const lost = before.escalate.filter((rule) => !after.escalate.includes(rule));
    for (const panel of new Set(lost.map(({ to }) => to))) {
      yield `${file} has no panel "${panel}", so the inherited escalation to it does not apply.`;
    }
  }
  for (const [name, entry] of Object.entries(content.reviewers ?? {})) {
    if (before.reviewers.has(name) || (entry.prompt ?? entry.check ?? entry.sarif)) continue;
    // With its own panels, a manifest has named the reviewer twice and so means it.
    const meant = content.panels ? null : nearest(name, [...before.reviewers.keys()]);
    if (meant) yield `"${name}" is a new reviewer with the general lens. Did you mean "${meant}"?`;
  }
}
