import { runCheck } from '../checks/checks.js';
import { reviewFormat } from '../domain/answer.js';
import type { ChangedFile } from '../domain/change.js';
import { messageOf } from '../util/errors.js';
import type { Claim } from '../domain/finding.js';
import type { ProviderSpec } from '../domain/manifest.js';
import { silence, type Reply, type Silence, type Usage } from '../domain/provider.js';
import type { Seat } from '../domain/seat.js';
import { detailOf } from '../providers/detail.js';
import { renderBrief } from './brief.js';
import { sumUsage } from './cost.js';
import { briefRoom, diffRoom, estimateTokens, splitIntoParts, type Part } from './parts.js';
import type { Room } from './room.js';
import { SeatClock } from './seat-clock.js';
import type { SeatPlan } from './seats.js';

/** What came of asking one seat. What it did answer is kept, whatever else failed. */
export interface Sitting {
  asked: string[];
  unread: string[];
  silence: Silence | null;
  caveat?: string | undefined;
  claims: Claim[];
  good: string[];
  older: number;
  provider: ProviderSpec | null;
  fallback: Seat['fallback'];
  usage: Usage;
}

const MOST_FILES_NAMED = 40;

export async function sit(
  plan: SeatPlan,
  asked: readonly ChangedFile[],
  room: Room,
  onStart: () => void,
): Promise<Sitting> {
  const { reviewer } = plan;
  if (reviewer.kind !== 'provider') {
    onStart();
    return sitTool(plan, room);
  }

  const first = await sitProvider(reviewer.provider, plan, asked, room, onStart);
  if (!first.silence || !reviewer.fallback) return first;
  const unread = new Set(first.unread);
  const left = asked.filter(({ path }) => unread.has(path));
  const second = await sitProvider(reviewer.fallback, plan, left, room, onStart);
  return {
    ...second,
    asked: first.asked,
    claims: [...first.claims, ...second.claims],
    good: [...first.good, ...second.good],
    fallback: { from: reviewer.provider.name, reason: first.silence.reason },
    usage: sumUsage([first.usage, second.usage]),
  };
}

async function sitTool({ reviewer, files }: SeatPlan, room: Room): Promise<Sitting> {
  const { range, reports, redact } = room;
  let reply: Reply<{ findings: Claim[]; older: number }>;
  try {
    if (reviewer.kind === 'sarif') {
      await room.learnSecrets();
      const { readReport } = await import('../checks/sarif.js');
      reply = await readReport({ report: reviewer.report, ...reports, files, range, redact });
    } else if (reviewer.kind === 'check') {
      const findings = await runCheck(reviewer.check, { files, head: range.trees.head });
      reply = { kind: 'answered', answer: { findings, older: 0 } };
    } else throw new Error(`${reviewer.name} is not a tool`);
  } catch (error) {
    reply = silence('crashed', detailOf(messageOf(error), redact));
  }
  const asked = files.map(({ path }) => path);
  const common = { asked, good: [], provider: null, fallback: null, usage: sumUsage([]) };
  return reply.kind === 'answered'
    ? {
        ...common,
        unread: [],
        silence: null,
        claims: reply.answer.findings,
        older: reply.answer.older,
      }
    : { ...common, unread: asked, silence: reply, claims: [], older: 0 };
}

/** The requests that one seat makes of one provider. */
export async function requestsOf(
  spec: ProviderSpec,
  plan: SeatPlan,
  asked: readonly ChangedFile[],
  room: Pick<Room, 'files' | 'rules' | 'brief' | 'longestLensBytes'>,
): Promise<{
  brief: string;
  parts: (Part & { instruction: string })[];
  tooLarge: { paths: string[]; reply: Silence } | null;
}> {
  // With no key there is nobody to brief, and the census can be spared.
  const brief = spec.type === 'none' ? '' : renderBrief(await room.brief(), briefRoom(spec));
  const prose = Buffer.byteLength(room.rules + brief) + room.longestLensBytes;
  // A first reading shows the whole diff, the same for every seat; a later one, only what is new.
  const shown = asked.length === plan.files.length ? room.files : asked;
  const { parts, tooLarge } = splitIntoParts(shown, diffRoom(spec, prose));

  const wanted = new Set(asked.map(({ path }) => path));
  const others = new Set(
    room.files.filter((f) => f.readable && !wanted.has(f.path)).map((f) => f.path),
  );
  const own = parts.flatMap(({ diff, paths: all }) => {
    const paths = all.filter((path) => wanted.has(path));
    const notes = [
      ...(parts.length > 1 || shown !== room.files ? [PARTIAL] : []),
      ...(all.some((path) => others.has(path)) ? [scopeOf(plan, paths)] : []),
    ];
    const instruction = [plan.lens, ...notes].join('\n\n');
    return paths.length > 0 ? [{ diff, paths, instruction }] : [];
  });
  const paths = tooLarge.filter((path) => wanted.has(path));
  const detail =
    `a line of the diff does not fit in ${spec.contextTokens ?? 0} context tokens, ` +
    `of which the instructions take about ${estimateTokens(prose, 0)}`;
  const reply = silence('too-large', detail);
  return { brief, parts: own, tooLarge: paths.length > 0 ? { paths, reply } : null };
}

const PARTIAL =
  'The diff above is one part of the change; the rest is reviewed separately. ' +
  'Report only on this part, and read other files where you need them.';

const scopeOf = ({ reviewer }: SeatPlan, paths: string[]) =>
  paths.length <= MOST_FILES_NAMED
    ? `Answer only for these files: ${JSON.stringify(paths)}`
    : `Answer only for files that match: ${JSON.stringify(reviewer.paths)}`;

async function sitProvider(
  spec: ProviderSpec,
  plan: SeatPlan,
  asked: readonly ChangedFile[],
  room: Room,
  onStart: () => void,
): Promise<Sitting> {
  const { brief, parts, tooLarge } = await requestsOf(spec, plan, asked, room);
  const clock = new SeatClock();
  const results = await Promise.all(
    parts.map(async ({ diff, paths, instruction }) => {
      const { rules, range } = room;
      const asking = { task: 'review', seat: plan.id, rules, brief, diff, instruction, clock };
      const shape = { files: paths, format: reviewFormat, fields: {}, trees: range.trees };
      return { paths, ...(await room.dispatcher.ask(spec, { ...asking, ...shape }, onStart)) };
    }),
  );

  const failures = results.flatMap(({ paths, reply }) =>
    reply.kind === 'answered' ? [] : [{ paths, reply }],
  );
  if (tooLarge) failures.push(tooLarge);
  const answers = results.flatMap(({ reply }) => (reply.kind === 'answered' ? [reply.answer] : []));
  return {
    asked: asked.map(({ path }) => path),
    unread: [...new Set(failures.flatMap(({ paths }) => paths))],
    silence: failures[0]?.reply ?? null,
    caveat: results.flatMap(({ reply }) => ('caveat' in reply ? reply.caveat : []))[0],
    claims: answers.flatMap(({ findings }) => findings),
    good: answers.flatMap(({ good }) => good),
    older: 0,
    provider: spec,
    fallback: null,
    usage: sumUsage(results.map(({ usage }) => usage)),
  };
}
