import type { DefinedError } from 'ajv';
import { LIMITS } from '../domain/limits.js';
import { isRecord } from '../util/json.js';
import { validatorOf } from '../util/schema.js';
import { lineFinder, textOf } from '../util/text.js';
import { BadYaml, needsQuotes, parseYaml, type YamlNode } from '../util/yaml.js';
import { BadManifest, quoted, shown, unknown, type Fault, type KeyPath } from './problems.js';
import { ManifestFile } from './schema.js';

/** One manifest file: an organisation's or a repository's. */
export interface Layer {
  file: string;
  /** What fits the schema. The rest is in `faults`. */
  content: ManifestFile;
  faults: Fault[];
  lineOf(path: KeyPath): number | null;
}

export function readLayer(file: string, bytes: Buffer): Layer {
  const refusal = (line: number | null, message: string) =>
    new BadManifest([{ file, line, message }]);
  if (bytes.length > LIMITS.manifestBytes) {
    throw refusal(null, `a manifest may have at most ${LIMITS.manifestBytes / 1024} KB.`);
  }
  const text = textOf(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw refusal(null, NO_MARK);
  const lineAt = lineFinder(text);
  const root = parseYaml(text, { mostTokens: 30_000, strayIn });
  if (root instanceof BadYaml) throw refusal(lineAt(root.offset), shown(root.message, 200));

  const value = withoutEmptySections(root.data ?? {});
  const faults = shapeFaults(value);
  const lineOf = (path: KeyPath) => {
    const offset = offsetOf(root, path);
    return offset === undefined ? null : lineAt(offset);
  };
  return { file, content: soundPart(value, faults), faults, lineOf };
}

function offsetOf(node: YamlNode, [name, ...rest]: KeyPath): number | undefined {
  if (name === undefined) return node.start;
  const field = node.fields.get(name);
  const inner = field?.value ?? node.items[Number(name)];
  if (rest.length === 0) return (field?.key ?? inner?.alias ?? inner)?.start;
  return inner && offsetOf(inner, rest);
}

const NO_MARK = 'this looks like UTF-16 with no byte order mark. Save the file as UTF-8.';
const STRAYS: [RegExp, string][] = [
  [/\uFFFD/, 'this is not UTF-8 text. Save the file as UTF-8.'],
  [/^[“”„‘’‚«]/, 'curly quotes are not quotes in YAML. Type straight ones.'],
  [/\u00A0|\u202F/, 'there is a non-breaking space here. Type an ordinary space.'],
  [/(?! )\p{Zs}/u, 'there is a wide or narrow space here. Type an ordinary space.'],
  [
    /(?![\t\n]|\u200D\p{Extended_Pictographic})[\p{Cc}\p{Cf}]/u,
    'there is an invisible character here. Type the line again.',
  ],
  [/^```|^~~~/, 'this is a Markdown code fence. Keep only the lines inside it.'],
  [/^[–—−]/, 'there is a long dash here. Type a plain "-".'],
];

/** What a word processor or web page left in unquoted text, where YAML would take it literally. */
function strayIn(lexeme: string, isPlainText: boolean) {
  if (!isPlainText) return lexeme[0] === '!' ? { index: 0, message: needsQuotes(lexeme) } : null;
  const found = STRAYS.find(([pattern]) => pattern.test(lexeme));
  return found ? { index: lexeme.search(found[0]), message: found[1] } : null;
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

const BLANK: Record<string, object> = { providers: {}, reviewers: {}, panels: { reviewers: [] } };

/**
 * Leaves out what is at fault, so that the names in the rest can be checked in the same pass. A
 * faulty entry keeps its name, or everything that refers to it would be reported too.
 */
function soundPart(value: unknown, faults: readonly Fault[]): ManifestFile {
  const sections = Object.entries(isRecord(value) ? value : {}).flatMap(([key, section]) => {
    if (!Object.hasOwn(ManifestFile.properties, key)) return [];
    const names = faults.filter(({ path }) => path[0] === key).map(({ path }) => path[1]);
    if (names.length === 0) return [[key, section]];
    if (!BLANK[key] || names.includes(undefined)) return [];
    const blanks = Object.fromEntries(names.map((name = '') => [name, BLANK[key]]));
    return [[key, { ...(section as object), ...blanks }]];
  });
  return Object.fromEntries(sections) as ManifestFile;
}

const compiled = validatorOf(ManifestFile, { allErrors: true, verbose: true });
const LATER_VERSION = '"version" must be 1. Another version needs a later release of Rollcall.';
const EXTENDS = 'unknown key "extends". Give it to the action, as an input in the workflow.';

/** Every way in which a value departs from the schema, in a manifest writer's words. */
function shapeFaults(value: unknown): Fault[] {
  const validate = compiled();
  if (validate(value)) return [];
  return (validate.errors as DefinedError[]).flatMap((error) => {
    const { keyword, params, propertyName, parentSchema, data } = error;
    const path = error.instancePath.split('/').slice(1).map(unescapePointer);
    // Another error says more: the one with the list of values, or the name's own.
    if ((keyword === 'type' && parentSchema?.enum) || keyword === 'propertyNames') return [];
    if (keyword === 'additionalProperties') {
      const key = params.additionalProperty;
      const message = unknown('key', key, Object.keys(parentSchema?.properties as object));
      return { path: [...path, key], message: !path[0] && key === 'extends' ? EXTENDS : message };
    }
    if (path.join() === 'version') return { path, message: LATER_VERSION };
    if (keyword === 'enum' && typeof data === 'string') {
      const known = params.allowedValues.map(String);
      return { path, message: unknown(`${nameOf(path)} value`, data, known) };
    }
    if (propertyName === undefined) return { path, message: `${nameOf(path)} ${demand(error)}.` };
    return { path: [...path, propertyName], message: `${quoted(propertyName)} ${demand(error)}.` };
  });
}

const unescapePointer = (part: string) => part.replaceAll('~1', '/').replaceAll('~0', '~');

function nameOf(path: KeyPath): string {
  const dotted = path.map((key) => shown(key)).join('.');
  return dotted ? `"${dotted.replace(/\.(\d+)(?=\.|$)/g, '[$1]')}"` : 'the file';
}

const BOUNDS = { '>=': 'at least', '>': 'more than', '<=': 'at most', '<': 'less than' };

// No message here repeats the value: a key pasted in the wrong place must stay out of the log.
function demand({ keyword, params, parentSchema, data, message }: DefinedError): string {
  if (keyword === 'type') return typeDemand(params.type, data);
  if (keyword === 'enum') return `must be one of ${params.allowedValues.join(', ')}`;
  if (keyword === 'required') return `needs "${params.missingProperty}"`;
  if (keyword === 'pattern') return `must be ${String(parentSchema?.title)}`;
  if ('comparison' in params) return `must be ${BOUNDS[params.comparison]} ${params.limit}`;
  if (!('limit' in params)) return message ?? 'is not valid';
  if (keyword.startsWith('min')) return 'must not be empty';
  return `may have at most ${params.limit} ${keyword === 'maxLength' ? 'characters' : 'entries'}`;
}

function typeDemand(type: string, given: unknown): string {
  if (given === null) {
    return `has no value. ${type === 'object' ? 'Indent its keys under it' : 'Give one'}, or remove it`;
  }
  const bare = typeof given === 'string' ? ', with no quotes, unit or separator' : '';
  const demands: Record<string, string> = {
    array: 'must be a list, such as [one] or [one, two]',
    object: 'must hold "key: value" pairs, with a space after each colon',
    boolean: 'must be true or false, with no quotes',
    integer: `must be a whole number${bare}`,
    number: `must be a number${bare}`,
  };
  return demands[type] ?? `must be text${typeof given === 'object' ? '' : '. Put it in quotes'}`;
}
