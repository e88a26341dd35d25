import { LIMITS } from '../domain/limits.js';
import { decode } from './decode.js';
import { refusal, type Fault, type KeyPath } from './problems.js';
import { ManifestFile } from './schema.js';
import { shapeFaults } from './shape.js';
import { isRecord, parseYaml } from './yaml.js';

/** One manifest file: an organisation's or a repository's. */
export interface Layer {
  file: string;
  /** What fits the schema. The rest is in `faults`. */
  content: ManifestFile;
  faults: Fault[];
  lineOf(path: KeyPath): number | null;
}

export function readLayer(file: string, bytes: Buffer): Layer {
  if (bytes.length > LIMITS.manifestBytes) {
    const message = `the file is too large: a manifest may have ${LIMITS.manifestBytes / 1024} KB.`;
    throw refusal([{ file, line: null, message }]);
  }
  const parsed = parseYaml(decode(bytes));
  if (!parsed.ok) throw refusal(parsed.problems.map((problem) => ({ file, ...problem })));
  const value = withoutEmptySections(parsed.value ?? {});
  const faults = shapeFaults(value);
  return { file, content: soundPart(value, faults), faults, lineOf: parsed.lineOf };
}

const SECTIONS = Object.entries(ManifestFile.properties)
  .filter(([, schema]) => schema.type === 'object' || schema.type === 'array')
  .map(([key]) => key);

// `providers:` with every line under it commented out says nothing, and is no mistake.
function withoutEmptySections(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key, inner]) => inner !== null || !SECTIONS.includes(key)),
  );
}

const BLANK_ENTRY = new Map<string, object>([
  ['providers', {}],
  ['reviewers', {}],
  ['panels', { reviewers: [] }],
]);

/**
 * Leaves out what is at fault, so that the names in the rest can be checked in the same pass. A
 * faulty entry keeps its name, or everything that refers to it would be reported too.
 */
function soundPart(value: unknown, faults: readonly Fault[]): ManifestFile {
  const known = Object.entries(isRecord(value) ? value : {}).filter(([key]) =>
    Object.hasOwn(ManifestFile.properties, key),
  );
  const sections = known.flatMap(([key, section]) => {
    const names = faults.filter(({ path }) => path[0] === key).map(({ path }) => path[1]);
    if (names.length === 0) return [[key, section]];
    const blank = BLANK_ENTRY.get(key);
    if (!blank || names.includes(undefined)) return [];
    const blanks = Object.fromEntries(names.map((name = '') => [name, blank]));
    return [[key, { ...(section as object), ...blanks }]];
  });
  return Object.fromEntries(sections) as ManifestFile;
}
