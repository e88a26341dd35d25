import { familyOf, isComment } from '../change/census/definitions.js';
import type { Argument, Finding } from '../domain/finding.js';
import type { Usage } from '../domain/provider.js';
import type { RunRecord } from '../domain/record.js';
import { spanOf } from '../findings/code.js';
import { applyRulings, type Ruled } from '../findings/rulings.js';
import { isSameArgument } from '../findings/likeness.js';
import { isGraver, stands } from '../findings/standing.js';
import { waitingIn, type Waiting } from '../pull/replies.js';
import { isSettled } from '../report/groups.js';
import { REASON_WORDS } from '../report/seat-text.js';
import type { Plan, Run } from './context.js';
import { clip } from '../util/text.js';
import { askAbout } from '../panel/question.js';
import { hearArgument } from '../panel/validator.js';

const MOST = { threads: 10, argumentsOnOneRevision: 3, argumentCharacters: 1000 };

type Replies = NonNullable<RunRecord['replies']>;

/** Answers what people have written under findings, and has the validator hear their objections. */
export async function converse(run: Run, plan: Plan, found: readonly Finding[]) {
  const { pull } = run;
  const usages: Usage[] = [];
  const replies: Replies = [];
  if (!pull || run.converses === 'none') return { findings: [...found], replies, usages };

  // A review leaves settled threads in peace; a run that a reply started answers anywhere.
  const open = found.filter((finding) => run.converses === 'all' || !isSettled(finding));
  const waiting = (await waitingIn(pull, open, run.manifest.settings)).slice(0, MOST.threads);
  const heard = new Map<string, Finding>();
  await Promise.all(
    waiting.map(async (turn) => {
      const { finding, text, awaits } = await hear(turn, run, plan, usages);
      heard.set(finding.id, awaits ? finding : { ...finding, heardUpTo: turn.last });
      if (text) replies.push({ thread: turn.thread, to: turn.last, text, awaits });
    }),
  );
  return { findings: found.map((finding) => heard.get(finding.id) ?? finding), replies, usages };
}

/** While it `awaits` something, the next run takes it up again. */
async function hear(turn: Waiting, run: Run, plan: Plan, usages: Usage[]) {
  const { finding, words, by, earlier } = turn;
  const say = (text: string, awaits: Replies[number]['awaits'] = null) => ({
    finding,
    text,
    awaits,
  });
  let answer = '';
  let disputes: boolean | undefined = true;
  if (!turn.answered) {
    const { reply, usage } = await askAbout(finding, { question: words, earlier }, run, plan);
    usages.push(usage);
    if (reply.kind !== 'answered') {
      return say(`No model could answer: ${REASON_WORDS[reply.reason].cause}.`, 'answer');
    }
    ({ answer, disputes } = reply.answer);
  }
  // A command need not say whether it was an objection, and then all but a question may be one.
  const objects = disputes ?? !words.trimEnd().endsWith('?');
  const { validator } = plan.panel;
  if (!objects || !validator || finding.origin !== 'model' || !stands(finding)) return say(answer);

  const { now } = run.revisions;
  const before = finding.arguments?.filter(({ at }) => at === now) ?? [];
  const repeated = before.find(({ text }) => isSameArgument(text, words));
  if (repeated) return say(`That was looked at already. ${repeated.found} ${WAY_OUT}`);
  if (before.length >= MOST.argumentsOnOneRevision) {
    return say(`This finding has been ruled on ${before.length} times on this code. ${WAY_OUT}`);
  }

  // A ruling needs a summary of this head to be kept in.
  const reviewed =
    run.ask !== 'no-model' || plan.memories.some(({ head }) => head === run.range.head);
  const heard = reviewed ? await hearArgument(validator, finding, words, run, plan) : null;
  if (heard) usages.push(heard.usage);
  if (!heard?.ruling) {
    return say(
      turn.answered ? '' : `${answer}\n\nThe next review rules on your objection.`,
      'ruling',
    );
  }

  const ruled = await weigh(finding, heard.ruling, run);
  const text = clip(words, MOST.argumentCharacters);
  const argument: Argument = { by, at: now, text, outcome: ruled.outcome, found: ruled.found };
  const outcome = `**${OUTCOME_WORDS[ruled.outcome]}** ${ruled.found}`;
  return {
    finding: { ...ruled.finding, arguments: [...(finding.arguments ?? []), argument] },
    text: disputes === undefined && ruled.outcome === 'stands' ? answer : outcome,
    awaits: null,
  };
}

/** Whether a reply says that its finding was withdrawn or lowered, which a summary must then keep. */
export const concedes = ({ to }: Replies[number], findings: readonly Finding[]): boolean =>
  findings.some(
    (f) => f.heardUpTo === to && (f.arguments?.at(-1)?.outcome ?? 'stands') !== 'stands',
  );

const WAY_OUT = 'Point to other code, push a fix, or ask for `/review dismiss <reason>`.';
const OUTCOME_WORDS = { withdrawn: 'Withdrawn.', lowered: 'Lowered.', stands: 'It stands.' };

/** A finding gives way only to a line of code that the validator quotes, and that is really there. */
async function weigh(finding: Finding, given: Ruled, run: Run) {
  const [ruled = finding] = applyRulings([{ ...finding, ruling: 'unruled' }], [given]);
  const found = given.reason ?? '';
  const withdrawn = given.ruling === 'reject';
  const lowered = stands(ruled) && isGraver(finding.severity, ruled.severity);
  if (!withdrawn && !lowered) return { finding, found, outcome: 'stands' } as const;
  if (await quotesCode(found, finding, run)) {
    return { finding: ruled, found, outcome: withdrawn ? 'withdrawn' : 'lowered' } as const;
  }
  const none = 'No line of code was found that bears the objection out.';
  return { finding, found: none, outcome: 'stands' } as const;
}

const MOST_QUOTES = 8;
const squeezed = (text: string) => text.replace(/\s+/g, '');

/** A mere name, a comment, a document and the finding's own lines are no proof. */
async function quotesCode(reason: string, finding: Finding, { range }: Run): Promise<boolean> {
  const { quote } = finding;
  const span = finding.side === 'head' ? spanOf(finding) : null;
  const quoted = [...reason.matchAll(/(`+)(.+?)(?<!`)\1(?!`)/gs)]
    .flatMap(([, , code = '']) => code.split('\n').map((line) => line.trim()))
    .filter(
      (line) =>
        line.length >= 8 && /[^\w./-]/.test(line) && !squeezed(quote).includes(squeezed(line)),
    );
  for (const line of quoted.slice(0, MOST_QUOTES)) {
    const matches = await range.trees.reviewed.search(line, { under: '', limit: 20 });
    const proves = ({ path, line: at, text }: (typeof matches)[number]) => {
      if (span && path === finding.path && at >= span.startLine && at <= span.endLine) return false;
      const before = text.slice(0, text.indexOf(line));
      const remark = isComment(text.trim()) || /\/\/|\/\*|(^|\s)#\s/.test(before);
      const isProse = !familyOf(path) && /\.(md|mdx|rst|txt|adoc)$/i.test(path);
      return !remark && !isProse && squeezed(line).length * 3 >= squeezed(text).length;
    };
    if (matches.some(proves)) return true;
  }
  return false;
}
