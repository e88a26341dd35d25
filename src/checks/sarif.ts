import { dirname, resolve } from 'node:path';
import type { ChangedFile, Range } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { silence, type Reply, type Silence } from '../domain/provider.js';
import { readJson } from './sarif/file.js';
import { findingsOf, shown, type Redact } from './sarif/findings.js';
import { isObject, listOf, objectOf, type Json } from './sarif/json.js';
import { tieToRepository } from './sarif/paths.js';
import { readRun, type Entry, type Run } from './sarif/run.js';

export interface ReportRequest {
  /** The path that the manifest gives. */
  report: string;
  /** What that path is relative to. */
  folder: string;
  /** The checkout that the tool ran in, if it is on this machine. */
  workspace: string | null;
  files: readonly ChangedFile[];
  range: Range;
  redact: Redact;
}

type ReportReply = Reply<{ findings: Claim[]; older: number }>;

/** Reads a SARIF 2.1.0 report as a reviewer's answer. */
export async function readReport(request: ReportRequest): Promise<ReportReply> {
  const reply = await answerOf(request);
  if (reply.kind === 'answered') return reply;
  return silence(reply.reason, request.redact(`The report ${request.report} ${reply.detail}`));
}

async function answerOf(request: ReportRequest): Promise<ReportReply> {
  const { report, folder, workspace, files, range, redact } = request;
  const path = resolve(folder, report);
  const supplied = await range.supplied(path);
  if (supplied !== null) {
    const cause = supplied.replace(/\.$/, '');
    return silence('missing-report', `is refused, as the repository itself supplied it: ${cause}.`);
  }

  const json = await readJson(path);
  if (json.kind !== 'answered') return json;
  const log = objectOf(json.answer);
  if (log.version !== '2.1.0') return silence('invalid-answer', 'is not SARIF 2.1.0.');
  const given = listOf(log.runs).map(objectOf);
  if (given.length === 0) return silence('invalid-answer', 'holds no run of any tool.');

  const runs = given.map(readRun);
  const byRun = runs.map((run) => run.artifacts.concat(urisOf(run.results.concat(run.errors))));
  const uris = new Set(byRun.flat());
  const paths = uris.size > 0 ? await range.trees.head.paths() : [];
  const tied = tieToRepository(byRun, { paths, workspace, reportFolder: dirname(report) });
  const meanings = (uri: string) => tied.get(uri) ?? [];
  const changed = new Set(files.map((file) => file.path));
  const inChange = new Set([...uris].filter((uri) => meanings(uri).some((it) => changed.has(it))));
  const places = { meanings, inChange, redact };

  const refusal = [
    runs.map((run) => staleness(run, range.head) ?? failure(run, places)),
    given.map(incompleteness),
    runs.map((run) => unknownLevel(run, redact)),
    runs.map((run) => strangeness(run, places)),
  ]
    .flat()
    .find(Boolean);
  if (refusal) return refusal;

  const pathOf = (uri: string) => meanings(uri)[0];
  const answer = await findingsOf(runs, { files, head: range.trees.head, pathOf, redact });
  return { kind: 'answered', answer };
}

const urisOf = (entries: readonly Entry[]): string[] =>
  entries.flatMap((entry) => entry.locations.map((location) => location.uri));

interface Places {
  meanings: (uri: string) => string[];
  /** The URIs that may mean a changed file. */
  inChange: ReadonlySet<string>;
  redact: Redact;
}

/** Submodules are listed beside the repository, so one match is enough. */
function staleness({ commits }: Run, head: string): Silence | null {
  const [first] = commits;
  if (first === undefined || commits.some((commit) => head.startsWith(commit))) return null;
  return silence(
    'missing-report',
    `was made from commit ${first.slice(0, 7)}, not from the reviewed head ${head.slice(0, 7)}.`,
  );
}

/** An error in a file that the change leaves alone takes nothing from the answer. */
function failure({ failed, errors, tool }: Run, { inChange, redact }: Places): Silence | null {
  const fatal = errors.find(
    ({ locations }) =>
      failed || locations.length === 0 || locations.some(({ uri }) => inChange.has(uri)),
  );
  if (!failed && !fatal) return null;
  const said = shown(fatal?.message() ?? '', 300, redact).replace(/\s+/g, ' ');
  return silence(
    'crashed',
    `says that ${shown(tool, 60, redact)} failed${said ? `: ${said}` : '.'}`,
  );
}

function unknownLevel({ strangeLevel }: Run, redact: Redact): Silence | null {
  if (strangeLevel === undefined) return null;
  const level = shown(strangeLevel, 40, redact);
  return silence('invalid-answer', `has the level "${level}", not error, warning, note or none.`);
}

/** Only a list of results, even an empty one, says that the tool looked. */
function incompleteness({ results, externalPropertyFileReferences }: Json): Silence | null {
  if (results === null) return silence('crashed', 'has null for results: the tool did not start.');
  if (listOf(objectOf(externalPropertyFileReferences).results).length > 0) {
    return silence('invalid-answer', 'keeps its results in other files, which are not read.');
  }
  if (Array.isArray(results) && results.every(isObject)) return null;
  return silence('invalid-answer', 'has a run with no list of results.');
}

/** Results that cannot be placed would all be counted as older, and the report would read as clean. */
function strangeness(run: Run, { meanings, inChange, redact }: Places): Silence | null {
  const uris = urisOf(run.results);
  const unclear = uris.find((uri) => inChange.has(uri) && meanings(uri).length > 1);
  if (unclear !== undefined) {
    return silence(
      'invalid-answer',
      `names ${shown(unclear, 300, redact)}, which could be several files. ` +
        'Run the tool from the root of the repository, and keep its report there or in a folder of its own.',
    );
  }
  const named = uris.concat(run.artifacts);
  const isSilent = run.results.length === 0 && named.length === 0;
  if (isSilent || named.some((uri) => meanings(uri).length > 0)) return null;
  const example = named[0] === undefined ? '' : ` (the first is ${shown(named[0], 300, redact)})`;
  return silence(
    'invalid-answer',
    `names no file of this repository${example}. Run the tool from the root of a checkout of the head.`,
  );
}
