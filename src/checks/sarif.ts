import { dirname, resolve } from 'node:path';
import type { ChangedFile, Range } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { silence, type Reply, type Silence } from '../domain/provider.js';
import { cached, once } from '../util/lazy.js';
import { claimAt, withinLimit, type Wording } from './claims.js';
import { addedFinder, linesOf } from './lines.js';
import { invalid, LONGEST_TEXT, readLog, type Entry, type Run } from './sarif-log.js';
import { tieToRepository } from './sarif-paths.js';

export interface ReportRequest {
  /** The path that the manifest gives. */
  report: string;
  /** What that path is relative to. */
  folder: string;
  /** The checkout that the tool ran in, if it is on this machine. */
  workspace: string | null;
  files: readonly ChangedFile[];
  range: Range;
  redact: (text: string) => string;
}

interface Context extends ReportRequest {
  /** The files of the head that a URI may mean. */
  meanings: (uri: string) => string[];
  isChanged: (uri: string) => boolean;
}

type ReportReply = Reply<{ findings: Claim[]; older: number }>;

/** Reads a SARIF 2.1.0 report as a reviewer's answer. */
export async function readReport(request: ReportRequest): Promise<ReportReply> {
  const reply = await answerOf(request);
  if (reply.kind === 'answered') return reply;
  return silence(reply.reason, request.redact(`The report ${request.report} ${reply.detail}`));
}

async function answerOf(request: ReportRequest): Promise<ReportReply> {
  const { report, folder, workspace, files, range } = request;
  const path = resolve(folder, report);
  const cause = (await range.supplied(path))?.replace(/\.$/, '');
  if (cause) {
    return silence('missing-report', `is refused, as the repository itself supplied it: ${cause}.`);
  }
  const runs = await readLog(path);
  if (!Array.isArray(runs)) return runs;

  const byRun = runs.map((run) => run.artifacts.concat(urisOf(run.results.concat(run.errors))));
  const paths = byRun.flat().length > 0 ? await range.trees.head.paths() : [];
  const tied = tieToRepository(byRun, { paths, workspace, reportFolder: dirname(report) });
  const changed = new Set(files.map((file) => file.path));
  const meanings = (uri: string) => tied.get(uri) ?? [];
  const isChanged = (uri: string) => meanings(uri).some((it) => changed.has(it));
  const context = { ...request, meanings, isChanged };
  const refusal = runs.map((run) => refusalOf(run, context)).find(Boolean);
  return refusal ?? { kind: 'answered', answer: await findingsOf(runs, context) };
}

const urisOf = (entries: readonly Entry[]): string[] =>
  entries.flatMap((entry) => entry.locations.map((location) => location.uri));

/** Why a run is no evidence about this change. */
function refusalOf(run: Run, context: Context): Silence | null {
  const { meanings, isChanged } = context;
  const show = (text: string) => shown(text, 300, context).replace(/\s+/g, ' ');
  const { head } = context.range;
  // Submodules are listed beside the repository, so one match is enough.
  const [commit] = run.commits;
  if (commit && !run.commits.some((it) => head.startsWith(it))) {
    const detail = `was made from commit ${commit.slice(0, 7)}, not from the reviewed head ${head.slice(0, 7)}.`;
    return silence('missing-report', detail);
  }
  // An error in a file that the change leaves alone takes nothing from the answer.
  const fatal = run.errors.find(
    (error) => run.failed || error.locations.length === 0 || urisOf([error]).some(isChanged),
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
  const unclear = uris.find((uri) => isChanged(uri) && meanings(uri).length > 1);
  if (unclear) return invalid(`names ${show(unclear)}, which could be several files. ${FROM_ROOT}`);
  const named = uris.concat(run.artifacts);
  const isSilent = run.results.length === 0 && named.length === 0;
  if (isSilent || named.some((uri) => meanings(uri).length > 0)) return null;
  const example = named[0] === undefined ? '' : ` (the first is ${show(named[0])})`;
  return invalid(`names no file of this repository${example}. ${FROM_ROOT}`);
}

const FROM_ROOT = "Run the tool from the root of the head's checkout.";
/** A result about a whole function or job is shown at its first added line. */
const LONGEST_REGION = 20;

/** Results on added lines become findings; the others are counted. */
async function findingsOf(runs: readonly Run[], context: Context) {
  const changed = new Map(context.files.map((file) => [file.path, once(() => addedFinder(file))]));
  const placeOf = ({ uri, lines }: Entry['locations'][number]) => {
    const [path = ''] = context.meanings(uri);
    const firstAdded = changed.get(path)?.();
    if (!firstAdded || !lines) return firstAdded && { path, lines };
    const first = firstAdded(lines.start, lines.end);
    const isLong = lines.end - lines.start >= LONGEST_REGION;
    return first ? { path, lines: isLong ? { start: first, end: first } : lines } : undefined;
  };
  const results = runs.flatMap(({ tool, results }) => results.map((it) => ({ ...it, tool })));
  const hits = results.flatMap((result) => {
    const place = result.locations.map(placeOf).find(Boolean);
    return place ? { ...result, ...place } : [];
  });

  const { kept, folded } = withinLimit(hits, 'lint');
  const texts = new Map<string, Promise<string[]>>();
  const findings: Claim[] = [];
  for (const { path, lines, ...result } of kept) {
    const text = await cached(texts, path, () => linesOf(context.range.trees.head, path));
    const quote = lines ? text.slice(lines.start - 1, lines.end) : [];
    findings.push(claimAt(path, wordingOf(result, context), lines?.start, quote));
  }
  return { findings: findings.concat(folded), older: results.length - hits.length };
}

function wordingOf(result: Entry & { tool: string }, context: Context): Wording {
  const message = shown(result.message(), 2000, context);
  const rule = shown(result.ruleId ?? '', 100, context);
  const headline = shorten(message.split(/[\r\n]/, 1)[0] ?? '', 160);
  const source = `Reported by ${shown(result.tool, 60, context)}${rule && ` under the rule ${rule}`}.`;
  const help = result.helpUri ? ` See ${shown(result.helpUri, 300, context)}` : '';
  const title = [rule, headline].filter(Boolean).join(': ') || 'A result with no message';
  const body = (message === headline ? '' : `${message}\n\n`) + source + help;
  return { severity: result.severity, category: 'lint', title, body };
}

/** Text from a report, masked before it is shortened so that no part of a secret is left. */
const shown = (text: string, length: number, { redact }: Context): string =>
  shorten(redact(text.slice(0, LONGEST_TEXT)).trim(), length);

/** Cuts between words. A secret that is masked only later is then whole or gone, never in part. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', length)))}\u2026`;
}
