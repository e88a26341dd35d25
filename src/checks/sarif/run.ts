import type { Severity } from '../../domain/finding.js';
import { countOf, entryOf, itemOf, listOf, objectOf, textOf, type Json } from './json.js';
import { uriOf } from './paths.js';

export interface Location {
  uri: string;
  /** Null for the whole file. */
  lines: { start: number; end: number } | null;
}

/** A result that stands, or an error that the tool met. Its text is worked out only if wanted. */
export interface Entry {
  severity: Severity;
  locations: Location[];
  ruleId: string | undefined;
  helpUri: string | undefined;
  message: () => string;
}

export interface Run {
  tool: string;
  results: Entry[];
  errors: Entry[];
  /** The tool says that it did not succeed. */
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
const UNDECIDED = new Set<unknown>(['review', 'open']);
/** Far more than is shown, so that a secret is masked before any cut that could be seen. */
export const LONGEST_TEXT = 32_000;

export function readRun(run: Json): Run {
  const tool = objectOf(run.tool);
  const invocations = listOf(run.invocations).map(objectOf);
  const ruleOf = ruleFinder(tool);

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
    helpUri: textOf(rule.helpUri),
    message: () => messageOf(objectOf(source.message), rule, component),
  });

  const strangeLevels: string[] = [];
  const results = listOf(run.results)
    .map(objectOf)
    .filter(stands)
    .flatMap((result) => {
      const found = ruleOf(result);
      const configured = UNDECIDED.has(result.kind)
        ? 'none'
        : (levels.get(found.id) ?? objectOf(found.rule.defaultConfiguration).level);
      const level = textOf(result.level ?? configured) ?? 'warning';
      const severity = SEVERITY.get(level.trim().toLowerCase());
      if (severity === undefined) strangeLevels.push(level);
      return severity ? entry(result, severity, found) : [];
    });

  return {
    tool: textOf(objectOf(tool.driver).name) ?? 'The tool',
    results,
    strangeLevel: strangeLevels[0],
    errors: invocations
      .flatMap((it) =>
        listOf(it.toolExecutionNotifications).concat(listOf(it.toolConfigurationNotifications)),
      )
      .map(objectOf)
      .filter((notification) => notification.level === 'error')
      .map((notification) => entry(notification, 'red', ruleOf({}))),
    failed: invocations.some((it) => it.executionSuccessful === false),
    artifacts: listOf(run.artifacts).flatMap((it) => uriOf(run, objectOf(it).location) ?? []),
    commits: listOf(run.versionControlProvenance)
      .map((it) => textOf(objectOf(it).revisionId)?.toLowerCase() ?? '')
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
      const id = textOf(rule.id);
      if (id !== undefined) byId.set(id, { id, rule, component });
    }
  }
  return (result) => {
    const reference = objectOf(result.rule);
    const { index } = objectOf(reference.toolComponent);
    const component = index === undefined ? driver : itemOf(tool.extensions, index);
    const rule = itemOf(component.rules, result.ruleIndex ?? reference.index);
    const id = textOf(result.ruleId) ?? textOf(reference.id) ?? textOf(rule.id);
    return (rule.id === undefined && byId.get(id ?? '')) || { id, rule, component };
  };
}

function locationOf(run: Json, location: unknown): Location | null {
  const { artifactLocation, region } = objectOf(objectOf(location).physicalLocation);
  const uri = uriOf(run, artifactLocation);
  if (uri === null) return null;
  const { startLine, endLine, endColumn } = objectOf(region);
  const start = countOf(startLine);
  if (!start) return { uri, lines: null };
  // The end column is excluded, so a region that ends in column 1 holds nothing of that line.
  const end = (countOf(endLine) ?? start) - (endColumn === 1 ? 1 : 0);
  return { uri, lines: { start, end: Math.max(start, end) } };
}

function messageOf(message: Json, rule: Json, component: Json): string {
  const id = textOf(message.id);
  const template =
    [
      message.text,
      entryOf(rule.messageStrings, id).text,
      entryOf(component.globalMessageStrings, id).text,
      message.markdown,
      objectOf(rule.shortDescription).text,
    ]
      .map(textOf)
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
