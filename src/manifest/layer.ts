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
  const sections = new Map(isRecord(value) ? Object.entries(value) : []);
  for (const { path } of faults.toSorted((a, b) => a.path.length - b.path.length)) {
    const [key = '', name] = path;
    const [section, blank] = [sections.get(key), BLANK_ENTRY.get(key)];
    if (name !== undefined && blank && isRecord(section)) {
      sections.set(key, { ...section, [name]: blank });
    } else sections.delete(key);
  }
  return Object.fromEntries(sections);
}
