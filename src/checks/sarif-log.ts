import { textOf } from '../util/text.js';
import { DEEPEST, finalDepth, isRecord, parseJson } from '../util/json.js';
import { silence, type Silence } from '../domain/provider.js';
import type { Severity } from '../domain/finding.js';

/** The runs in a report. The detail of a refusal follows the report's name in a sentence. */
export function parseLog(bytes: Buffer): Run[] | Silence {
  const text = textOf(bytes).trim();
  if (text === '') return invalid('is empty.');
  if (text.slice(0, 2).includes('\0')) return invalid(NO_MARK);
  if (!text.startsWith('{')) return invalid('is not SARIF: it does not begin with a JSON object.');
  const depth = finalDepth(text);
  if (depth > DEEPEST) return invalid('is not SARIF: it is nested too deeply.');
  if (depth > 0) return silence('truncated', 'is cut off: its JSON does not end.');
  // The parser's own message quotes a piece of the file, which could be half of a secret.
  const log = parseJson(text);
  if (!isRecord(log)) return invalid('is not valid JSON. Is other output mixed into it?');
  if (log.version !== '2.1.0') return invalid('is not SARIF 2.1.0.');
  const runs = listOf(log.runs).map(objectOf);
  if (runs.length === 0) return invalid('holds no run of any tool.');
  return runs.map(incompleteness).find(Boolean) ?? runs.map(readRun);
}

const NO_MARK = 'looks like UTF-16 with no byte order mark. Write it as UTF-8.';
export const invalid = (detail: string) => silence('invalid-answer', detail);

/** Only a list of results, even an empty one, says that the tool looked. */
function incompleteness({ results, externalPropertyFileReferences }: Json): Silence | null {
  if (results === null) return silence('crashed', 'has null for results: the tool did not start.');
  if (listOf(objectOf(externalPropertyFileReferences).results).length > 0) {
    return invalid('keeps its results in other files, which are not read.');
  }
  const isList = Array.isArray(results) && results.every(isRecord);
  return isList ? null : invalid('has a run with no list of results.');
}

export interface Location {
  uri: string;
  /** Null for the whole file. */
  lines: { start: number; end: number } | null;
  /** The code that the tool saw there, if it says. */
  snippet?: string | undefined;
}

/** A result that stands, or a notification of the tool's. Its text is worked out only if wanted. */
export interface Entry {
  severity: Severity;
  locations: Location[];
  ruleId: string | undefined;
  helpUri: string | undefined;
  message: () => string;
  tool: string;
  /** The tool's own comparison with a baseline, if it made one. */
  state: unknown;
  /** The tool may have read no further in this file. */
  isFatal: boolean;
}

export interface Run {
  tool: string;
  results: Entry[];
  /** Errors and warnings about the run, or about a file as a whole. */
  notifications: Entry[];
  /** The tool says that it did not succeed, and blames no line of code for it. */
  failed: boolean;
  /** The files that it lists, with results or without. */
  artifacts: string[];
  commits: string[];
  /** A level that SARIF does not have. Taking it for a warning could let an error through. */
  strangeLevel: string | undefined;
}

const SEVERITY = new Map<string, Severity | null>([
  ['error', 'red'],
  ['warning', 'amber'],
  ['note', 'nit'],
  ['none', null],
]);
const NO_PROBLEM = new Set<unknown>(['pass', 'notApplicable', 'informational']);
const SAYS_NO = new Set<unknown>([false, 'false']);
const UNDECIDED = new Set<unknown>(['review', 'open']);
/** Far more than is shown, so that a secret is masked before any cut that could be seen. */
export const LONGEST_TEXT = 32_000;

function readRun(run: Json): Run {
  const tool = objectOf(run.tool);
  const invocations = listOf(run.invocations).map(objectOf);
  const ruleOf = ruleFinder(tool);
  const name = stringOf(objectOf(tool.driver).name) ?? 'The tool';

  const levels = new Map<unknown, unknown>();
  for (const override of invocations.flatMap((it) => listOf(it.ruleConfigurationOverrides))) {
    const { descriptor, configuration } = objectOf(override);
    const { id } = ruleOf({ rule: descriptor });
    if (id !== undefined) levels.set(id, objectOf(configuration).level);
  }

  const entry = (source: Json, severity: Severity, { id, rule, component }: Rule): Entry => ({
    severity,
    locations: listOf(source.locations).flatMap((location) => locationOf(run, location) ?? []),
    ruleId: id,
    helpUri: stringOf(rule.helpUri),
    message: () => wordsOf(objectOf(source.message), rule, component),
    ...{ tool: name, state: source.baselineState, isFatal: false },
  });

  const strangeLevels: string[] = [];
  const severityOf = (given: unknown) => {
    const level = stringOf(given) ?? 'warning';
    const severity = SEVERITY.get(level.trim().toLowerCase());
    if (severity === undefined) strangeLevels.push(level);
    return severity;
  };
  const results = listOf(run.results)
    .map(objectOf)
    .filter(stands)
    .flatMap((result) => {
      const found = ruleOf(result);
      const configured = UNDECIDED.has(result.kind)
        ? 'none'
        : (levels.get(found.id) ?? objectOf(found.rule.defaultConfiguration).level);
      const severity = severityOf(result.level ?? configured);
      return severity ? entry(result, severity, found) : [];
    });

  const notified = (key: string) =>
    invocations
      .flatMap((it) => listOf(it[key]).map(objectOf))
      .flatMap((it) => {
        const severity = severityOf(it.level);
        if (severity !== 'red' && severity !== 'amber') return [];
        return { ...entry(it, severity, ruleOf({})), isFatal: severity === 'red' };
      });
  // ESLint puts syntax errors and stale directives here, and then calls its whole run a failure.
  const configuration = notified('toolConfigurationNotifications');
  const isOnLine = ({ locations }: Entry) => locations.some(({ lines }) => lines !== null);
  const onLines = configuration.filter(isOnLine);
  const others = configuration.filter((it) => !isOnLine(it));
  const notifications = notified('toolExecutionNotifications').concat(others);
  const isExplained = onLines.some((it) => it.isFatal) && !notifications.some((it) => it.isFatal);

  return {
    tool: name,
    results: results.concat(onLines),
    strangeLevel: strangeLevels[0],
    notifications,
    failed: !isExplained && invocations.some((it) => SAYS_NO.has(it.executionSuccessful)),
    artifacts: listOf(run.artifacts).flatMap((it) => uriOf(run, objectOf(it).location) ?? []),
    commits: listOf(run.versionControlProvenance)
      .map((it) => stringOf(objectOf(it).revisionId)?.toLowerCase() ?? '')
      .filter((revision) => /^[\da-f]{7,64}$/.test(revision)),
  };
}

function stands(result: Json): boolean {
  const statuses = listOf(result.suppressions).map((it) => objectOf(it).status ?? 'accepted');
  const suppressed = statuses.length > 0 && statuses.every((status) => status === 'accepted');
  return !suppressed && !NO_PROBLEM.has(result.kind) && result.baselineState !== 'absent';
}

interface Rule {
  id: string | undefined;
  rule: Json;
  component: Json;
}

/** A result names its rule by index or by id, in the driver or in an extension. */
function ruleFinder(tool: Json): (result: Json) => Rule {
  const driver = objectOf(tool.driver);
  const byId = new Map<string, Rule>();
  for (const component of listOf(tool.extensions).map(objectOf).concat(driver)) {
    for (const rule of listOf(component.rules).map(objectOf)) {
      const id = stringOf(rule.id);
      if (id !== undefined) byId.set(id, { id, rule, component });
    }
  }
  return (result) => {
    const reference = objectOf(result.rule);
    const { index } = objectOf(reference.toolComponent);
    const component = index === undefined ? driver : itemOf(tool.extensions, index);
    const rule = itemOf(component.rules, result.ruleIndex ?? reference.index);
    const id = stringOf(result.ruleId) ?? stringOf(reference.id) ?? stringOf(rule.id);
    return (rule.id === undefined && byId.get(id ?? '')) || { id, rule, component };
  };
}

function locationOf(run: Json, location: unknown): Location | null {
  const { artifactLocation, region } = objectOf(objectOf(location).physicalLocation);
  const uri = uriOf(run, artifactLocation);
  if (uri === null) return null;
  const { startLine, endLine, endColumn, snippet } = objectOf(region);
  const start = countOf(startLine);
  if (!start) return { uri, lines: null };
  // The end column is excluded, so a region that ends in column 1 holds nothing of that line.
  const end = (countOf(endLine) ?? start) - (countOf(endColumn) === 1 ? 1 : 0);
  // ruff and Trivy say "this file" with the empty region at its very start.
  if (end === 0) return { uri, lines: null };
  const lines = { start, end: Math.max(start, end) };
  return { uri, lines, snippet: stringOf(objectOf(snippet).text) };
}

const LONGEST_URI = 4096;
const MOST_BASES = 8;
const ABSOLUTE = /^(?:[/\\]|[a-z][a-z\d+.-]*:)/i;

/** The URI of an artifact location, with its index looked up and its bases put in front. */
function uriOf(run: Json, artifactLocation: unknown): string | null {
  const given = objectOf(artifactLocation);
  let location = stringOf(given.uri)
    ? given
    : objectOf(itemOf(run.artifacts, given.index).location);
  let uri = stringOf(location.uri);
  if (uri === undefined) return null;
  // A base that the report does not define, such as %SRCROOT%, is left for the reader to know.
  for (let bases = 0; uri.length <= LONGEST_URI; bases++) {
    if (bases === MOST_BASES || ABSOLUTE.test(uri)) return uri;
    location = entryOf(run.originalUriBaseIds, stringOf(location.uriBaseId));
    const base = stringOf(location.uri);
    if (base !== undefined) uri = base.endsWith('/') ? base + uri : `${base}/${uri}`;
  }
  return null;
}

function wordsOf(message: Json, rule: Json, component: Json): string {
  const id = stringOf(message.id);
  const template =
    [
      message.text,
      entryOf(rule.messageStrings, id).text,
      entryOf(component.globalMessageStrings, id).text,
      message.markdown,
      objectOf(rule.shortDescription).text,
    ]
      .map(stringOf)
      .find(Boolean)
      ?.slice(0, LONGEST_TEXT) ?? '';
  // Without arguments, tools leave their braces as they are: `${{ x }}` must stay so.
  const values = listOf(message.arguments);
  if (values.length === 0) return template;

  let room = LONGEST_TEXT;
  return template.replace(/\{\{|\}\}|\{(\d{1,4})\}/g, (whole, index: string | undefined) => {
    if (index === undefined) return whole.charAt(0);
    const given = values[Number(index)];
    const value = typeof given === 'string' || typeof given === 'number' ? String(given) : whole;
    room -= value.length;
    return room < 0 ? whole : value;
  });
}

// Reports are read loosely: a tool's slip in a field that we do not need must not void its results.
type Json = Record<string, unknown>;
const objectOf = (value: unknown): Json => (isRecord(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const stringOf = (value: unknown) => (typeof value === 'string' && value ? value : undefined);
const countOf = (value: unknown) =>
  /^\d{1,15}$/.test(typeof value === 'number' ? String(value) : (stringOf(value) ?? ''))
    ? Number(value)
    : undefined;
const itemOf = (list: unknown, index: unknown) => objectOf(listOf(list)[countOf(index) ?? -1]);
/** The object under a name that the report gives, never one that every object inherits. */
const entryOf = (map: unknown, name: string | undefined): Json =>
  name !== undefined && isRecord(map) && Object.hasOwn(map, name) ? objectOf(map[name]) : {};
