import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ChangedFile, Range, Tree } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import type { Linter } from '../domain/manifest.js';
import { silence, type Reply, type Silence } from '../domain/provider.js';
import { claimAt, withinLimit, type Wording } from './claims.js';
import { findReports, type Report, type ReportPlaces } from './reports.js';
import { invalid, LONGEST_TEXT, parseLog } from './sarif-log.js';
import type { Entry, Run } from './sarif-log.js';
import { tieToRepository } from './sarif-paths.js';
import { LONGEST_REGION, newResults, onOwnLines, textReader } from './sarif-results.js';
import type { Result, TextReader } from './sarif-results.js';

export interface ReportRequest {
  linter: Linter;
  places: ReportPlaces;
  /** The whole change. */
  files: readonly ChangedFile[];
  /** The reviewer's `paths`. */
  covers: (path: string) => boolean;
  range: Range;
  redact: (text: string) => string;
}

/** Reads a linter's SARIF 2.1.0 report as a reviewer's answer. */
export async function readReport(
  request: ReportRequest,
): Promise<Reply<{ findings: Claim[]; older: number }>> {
  const { linter, range, covers } = request;
  const found = await findReports(linter, request.places, request.files, range);
  if ('reason' in found) {
    return silence(found.reason, shown(found.detail, 600, request).replace(/\s+/g, ' '));
  }

  const changed = new Set(request.files.map(({ path }) => path));
  const isChanged = (path: string) => changed.has(path) && covers(path);
  const head = await readRuns(found.report, range.trees.head, range.head, isChanged, request);
  if ('reason' in head) return head;
  const { mergeBase } = range.trees;
  const base =
    found.baseline &&
    (await readRuns(found.baseline, mergeBase, range.mergeBase, () => false, request));
  if (base && 'reason' in base) return base;

  const textAt = textReader(range.trees.head);
  const hits = await newResults(head.results, base && base.results, textAt, request);
  const { kept, folded } = withinLimit(
    hits.map((hit) => ({ ...hit, path: hit.path ?? linter.report })),
    'lint',
  );
  const findings: Claim[] = [];
  for (const hit of kept) findings.push(await claimOf(hit, base !== null, textAt, request));
  const caveat = [found.caveat, head.warning].filter(Boolean).join(' ');
  const answer = { findings: findings.concat(folded), older: head.results.length - hits.length };
  return { kind: 'answered', answer, ...(caveat && { caveat }) };
}

/** Each result of a report, at each of its places; or why the report is no evidence. */
async function readRuns(
  { title, name, bytes, workspace }: Report,
  tree: Tree,
  commit: string,
  isChanged: (path: string) => boolean,
  request: ReportRequest,
): Promise<{ results: Result[][]; warning: string | null } | Silence> {
  const refuse = ({ reason, detail }: Silence) => silence(reason, `${title} ${detail}`);
  const runs = parseLog(bytes);
  if (!Array.isArray(runs)) return refuse(runs);

  const byRun = runs.map((run) =>
    run.artifacts.concat(urisOf(run.results), urisOf(run.notifications)),
  );
  const paths = byRun.flat().length > 0 ? await tree.paths() : [];
  const tied = tieToRepository(byRun, { paths, workspace, reportFolder: dirname(name) });
  const meanings = (uri: string) => tied.get(uri) ?? [];
  const mayBeChanged = (uri: string) => meanings(uri).some(isChanged);
  const show = (text: string) => shown(text, 300, request).replace(/\s+/g, ' ');
  const refusal = runs.map((run) => refusalOf(run, commit, { meanings, mayBeChanged, show }));
  const first = refusal.find(Boolean);
  if (first) return refuse(first);

  const results = runs.flatMap((run) =>
    run.results.map((entry) =>
      (entry.locations.length > 0 ? entry.locations : [{ uri: '', lines: null }]).map(
        ({ uri, ...place }) => ({ ...entry, ...place, path: meanings(uri)[0] ?? null }),
      ),
    ),
  );
  const [warning, ...more] = runs
    .flatMap((run) => run.notifications)
    .filter((it) => it.locations.length === 0 || urisOf([it]).some(mayBeChanged));
  const others = more.length > 0 ? ` (and ${more.length} more)` : '';
  const said = warning && `${show(warning.tool)} warned: ${show(warning.message())}${others}`;
  return { results, warning: said ?? null };
}

const urisOf = (entries: readonly Entry[]): string[] =>
  entries.flatMap((entry) => entry.locations.map((location) => location.uri));

interface Reading {
  /** The files that a URI may mean. */
  meanings: (uri: string) => string[];
  mayBeChanged: (uri: string) => boolean;
  show: (text: string) => string;
}

const FROM_ROOT = 'Run the tool from the root of the repository.';

function refusalOf(run: Run, commit: string, { meanings, mayBeChanged, show }: Reading) {
  // Submodules are listed beside the repository, so one match is enough.
  const [named] = run.commits;
  if (named && !run.commits.some((it) => commit.startsWith(it))) {
    const detail = `was made from commit ${named.slice(0, 7)}, not from ${commit.slice(0, 7)}.`;
    return silence('missing-report', detail);
  }
  // An error in a file that the change leaves alone takes nothing from the answer.
  const fatal = run.notifications.find(
    (it) => it.isFatal && (run.failed || !it.locations[0] || urisOf([it]).some(mayBeChanged)),
  );
  if (run.failed || fatal) {
    const said = show(fatal?.message() ?? '');
    return silence('crashed', `says that ${show(run.tool)} failed${said ? `: ${said}` : '.'}`);
  }
  if (run.strangeLevel !== undefined) {
    return invalid(`has the level "${show(run.strangeLevel)}", not error, warning, note or none.`);
  }
  // Results that cannot be placed would all be counted as older, and the report would read as clean.
  const uris = urisOf(run.results);
  const unclear = uris.find((uri) => mayBeChanged(uri) && meanings(uri).length > 1);
  if (unclear) return invalid(`names ${show(unclear)}, which could be several files. ${FROM_ROOT}`);
  const files = uris.concat(run.artifacts);
  const isSilent = run.results.length === 0 && files.length === 0;
  if (isSilent || files.some((uri) => meanings(uri).length > 0)) return null;
  const example = files[0] === undefined ? '' : ` (the first is ${show(files[0])})`;
  return invalid(`names no file of this repository${example}. ${FROM_ROOT}`);
}

const UNSURE =
  '\n\nThe change does not touch this line, but may be the cause. ' +
  'Give this reviewer a `baseline` to tell older errors apart.';

async function claimOf(
  hit: Result & { path: string },
  hasBaseline: boolean,
  textAt: TextReader,
  request: ReportRequest,
): Promise<Claim> {
  const { lines, code } = await onOwnLines(hit, textAt);
  const wording = wordingOf(hit, request);
  if (lines === null) return claimAt(hit.path, wording);
  if (hit.added === null && !hasBaseline && hit.state !== 'new') wording.body += UNSURE;
  if (code.length <= LONGEST_REGION) return claimAt(hit.path, wording, lines.start, code);
  // A result about a whole function or job is shown at one line: the first that is added.
  const line = hit.added ?? lines.start;
  return claimAt(hit.path, wording, line, (await textAt(hit.path)).slice(line - 1, line));
}

function wordingOf(result: Entry, request: ReportRequest): Wording {
  const message = shown(result.message(), 2000, request);
  const rule = shown(result.ruleId ?? '', 100, request);
  const headline = shorten(message.split(/[\r\n]/, 1)[0] ?? '', 160);
  const source = `Reported by ${shown(result.tool, 60, request)}${rule && ` under the rule ${rule}`}.`;
  const help = result.helpUri ? ` See ${shown(result.helpUri, 300, request)}` : '';
  const title = [rule, headline].filter(Boolean).join(': ') || 'A result with no message';
  const body = (message === headline ? '' : `${message}\n\n`) + source + help;
  return { severity: result.severity, category: 'lint', title, body };
}

/** Text from a report, masked before it is shortened so that no part of a secret is left. */
const shown = (text: string, length: number, { redact }: ReportRequest): string =>
  shorten(redact(stripVTControlCharacters(text.slice(0, LONGEST_TEXT))).trim(), length);

/** Cuts between words. A secret that is masked only later is then whole or gone, never in part. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', length)))}\u2026`;
}
