import { runCheck } from '../checks/checks.js';
import { checkManifest } from '../checks/manifest.js';
import { reviewFormat, type ReviewAnswer } from '../domain/answer.js';
import type { Claim, Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import { AGENT_TYPES, type ProviderSpec } from '../domain/manifest.js';
import { silence, type Answered, type Silence, type Usage } from '../domain/provider.js';
import type { Seat } from '../domain/seat.js';
import type { Debt } from '../memory/owed.js';
import { detailOf } from '../providers/detail.js';
import type { Plan, Run } from '../run/context.js';
import { messageOf } from '../util/errors.js';
import { clip } from '../util/text.js';
import { newsItems, renderBrief, type BriefItem } from './brief.js';
import { sumUsage } from './budget.js';
import { SeatClock } from './dispatcher.js';
import { withFallbacks } from './fallback.js';
import { lessonsForReviewer } from './lessons.js';
import { briefRoom, diffRoom, estimateTokens, newPartOf, splitIntoParts } from './parts.js';
import { covers, type SeatPlan } from './seats.js';

/** What came of asking one seat. What it did answer is kept, whatever else failed. */
export interface Heard {
  asked: string[];
  unread: string[];
  silence: Silence | null;
  replies: Answered<ReviewAnswer & { older?: number }>[];
  provider: ProviderSpec | null;
  fallback: Seat['fallback'];
  usage: Usage;
}

const MOST_FILES_NAMED = 40;
const MOST_FINDINGS_NAMED = 40;

/** `open` are the findings that it gave before, and that are not settled. */
export async function askSeat(
  seat: SeatPlan,
  open: readonly Finding[],
  { run, plan, onStart }: { run: Run; plan: Plan; onStart: () => void },
): Promise<Heard> {
  const { reviewer, debt } = seat;
  if (reviewer.kind !== 'provider') {
    onStart();
    return askTool(seat, run);
  }

  const askProvider = async (spec: ProviderSpec, owed: Debt): Promise<Heard> => {
    const { brief, parts, tooLarge } = await requestsOf(spec, seat, owed, run, plan, open);
    const common = { task: 'review', seat: seat.id, rules: plan.rules, brief, fields: {} };
    const means = { format: reviewFormat, trees: run.range.trees, clock: new SeatClock() };
    const results = await Promise.all(
      parts.map(async ({ paths: files, ...part }) => ({
        files,
        ...(await plan.dispatcher.ask(spec, { ...common, ...means, ...part, files }, onStart)),
      })),
    );
    const failures = [
      ...results.flatMap(({ files, reply }) =>
        reply.kind === 'answered' ? [] : { paths: files, reply },
      ),
      ...(tooLarge ? [tooLarge] : []),
    ];
    return {
      asked: owed.files.map(({ path }) => path),
      unread: [...new Set(failures.flatMap(({ paths }) => paths))],
      silence: failures[0]?.reply ?? null,
      replies: results.flatMap(({ reply }) => (reply.kind === 'answered' ? reply : [])),
      provider: spec,
      fallback: null,
      usage: sumUsage(results.map(({ usage }) => usage)),
    };
  };

  const { tries, ...heard } = await withFallbacks<Heard>(
    reviewer.provider,
    reviewer.fallback,
    (spec, earlier) => {
      const unread = new Set(earlier.at(-1)?.unread ?? debt.files.map(({ path }) => path));
      return askProvider(spec, {
        ...debt,
        files: debt.files.filter(({ path }) => unread.has(path)),
      });
    },
  );
  return {
    ...heard,
    asked: debt.files.map(({ path }) => path),
    replies: tries.flatMap(({ replies }) => replies),
  };
}

async function askTool({ reviewer, files }: SeatPlan, run: Run): Promise<Heard> {
  const { range, change, reports } = run;
  const redact = run.masker.mask;
  const asked = files.map(({ path }) => path);
  const heard = { asked, provider: null, fallback: null, usage: sumUsage([]) };
  const silent = (reply: Silence) => ({ ...heard, unread: asked, silence: reply, replies: [] });
  const answered = (answer: { findings: Claim[]; older?: number }, caveat = ''): Heard => ({
    ...{ ...heard, unread: [], silence: null },
    replies: [{ kind: 'answered', answer: { ...answer, good: [] }, caveat }],
  });
  try {
    if (reviewer.kind === 'check') {
      if (reviewer.check === 'manifest') {
        const findings = await checkManifest(run.manifest, change.files, range, run.env);
        return answered({ findings });
      }
      const whole = answered({
        findings: await runCheck(reviewer.check, { files, head: range.trees.head }),
      });
      const unread = files.filter((file) => file.unchecked).map(({ path }) => path);
      if (unread.length === 0) return whole;
      const detail =
        `the change's lines pass ${LIMITS.checkedBytes / 2 ** 20} MB, the most that checks read. ` +
        "Split the change, or take the largest files out of this check's `paths`";
      return { ...whole, unread, silence: silence('too-large', detail) };
    }
    if (reviewer.kind !== 'sarif' || !reports) {
      return silent(silence('missing-report', 'this run has no report of this commit'));
    }
    const { readReport } = await import('../checks/sarif.js');
    const about = { files: change.files, covers: covers(reviewer), range, redact };
    const reply = await readReport({ linter: reviewer, places: reports, ...about });
    return reply.kind === 'answered' ? answered(reply.answer, reply.caveat) : silent(reply);
  } catch (error) {
    return silent(silence('crashed', detailOf(messageOf(error), redact)));
  }
}

/** The requests that one seat makes of one provider. */
export async function requestsOf(
  spec: ProviderSpec,
  seat: SeatPlan,
  debt: Debt,
  { change }: Run,
  plan: Plan,
  open: readonly Finding[] = [],
) {
  // With no key there is nobody to brief, and the census can be spared.
  const length = needsWholeRules(seat, spec) ? 'whole' : 'abridged';
  const items =
    spec.type === 'none' ? [] : [...(await plan.brief(length)), ...(await newsItems(debt))];
  const again = debt.since && debt.news.length > 0;
  const brief = renderBrief([...items, ...(again ? earlierItems(open) : [])], briefRoom(spec));
  // Parts are cut for the longest lens, so that every seat gets the same ones.
  const longestLens = Math.max(...plan.seats.map(({ lens }) => Buffer.byteLength(lens)));
  const lessons = lessonsForReviewer(plan.lessons).join('');
  const prose = Buffer.byteLength(plan.rules + brief + lessons) + longestLens;

  // A reading of all its files shows the whole diff, the same for every seat.
  const whole = debt.known.size === 0 && debt.files.length >= seat.files.length;
  const shown = whole
    ? change.files
    : debt.files.map((file) =>
        debt.known.has(file.path) ? newPartOf(file, debt.since?.lines.file(file.path)) : file,
      );
  const { parts, tooLarge } = splitIntoParts(
    shown,
    diffRoom(spec, prose),
    builtinLens(seat) === null ? null : plan.panel.partBytes,
  );

  const wanted = new Set(debt.files.map(({ path }) => path));
  const isOthers = (path: string) => change.file(path)?.readable && !wanted.has(path);
  const own = parts.flatMap(({ diff, paths: all }) => {
    const paths = all.filter((path) => wanted.has(path));
    const notes = [
      ...lessonsForReviewer(seat.lessons.filter(({ appliesTo }) => paths.some(appliesTo))),
      ...(again ? [SECOND_LOOK] : []),
      ...(parts.length > 1 || (!whole && !again) ? [PARTIAL] : []),
      ...(all.some(isOthers) ? [scopeOf(seat, paths)] : []),
    ];
    return paths.length > 0 ? { diff, paths, instruction: [seat.lens, ...notes].join('\n\n') } : [];
  });
  const paths = tooLarge.filter((path) => wanted.has(path));
  const detail =
    `a line of the diff does not fit in ${spec.contextTokens ?? 0} context tokens, ` +
    `of which the instructions take about ${estimateTokens(prose, 0)}`;
  const reply = silence('too-large', detail);
  return { brief, parts: own, tooLarge: paths.length > 0 ? { paths, reply } : null };
}

const builtinLens = ({ reviewer }: SeatPlan) =>
  reviewer.kind === 'provider' && 'builtin' in reviewer.prompt ? reviewer.prompt.builtin : null;

/** The lens that is about them does, and so does an agent, which cannot read the base. */
const needsWholeRules = (seat: SeatPlan, { type }: ProviderSpec) =>
  builtinLens(seat) === 'conventions' || AGENT_TYPES.some((agent) => agent === type);

const PARTIAL =
  'The diff above is one part of the change; the rest is reviewed separately. ' +
  'Report the faults that lie in this part, also where it does not fit the rest, which you can read.';

const SECOND_LOOK =
  'An earlier state of this change has been reviewed. The brief says what has changed since, in ' +
  'the change or in the code under it, and the diff may hold only the parts concerned. Report what ' +
  'is wrong in the new code, and whatever it breaks anywhere else in the change, which you can ' +
  'read. Quote code as it is now.';

const scopeOf = ({ reviewer }: SeatPlan, paths: string[]) =>
  paths.length <= MOST_FILES_NAMED
    ? `Answer only for these files: ${JSON.stringify(paths)}`
    : `Answer only for files that match: ${JSON.stringify(reviewer.paths)}`;

/** Told of its own findings, a reviewer neither says them again in new words nor lets a rewrite pass. */
function earlierItems(open: readonly Finding[]): BriefItem[] {
  const item = (label: string, gone: boolean) => {
    const lines = open
      .filter(({ tracking }) => Boolean(tracking.gone) === gone)
      .slice(0, MOST_FINDINGS_NAMED)
      .map(({ path, startLine, title }) => `- ${path}:${startLine ?? 0} ${clip(title, 200)}`);
    return lines.length > 0 ? [{ label, trusted: false, text: lines.join('\n') }] : [];
  };
  return [
    ...item('earlier findings that are on record (do not repeat them)', false),
    ...item(
      'earlier findings whose code was rewritten (if the fault remains, report it under the same title)',
      true,
    ),
  ];
}
