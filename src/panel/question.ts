import { askFormat } from '../domain/answer.js';
import type { Finding } from '../domain/finding.js';
import { silence } from '../domain/provider.js';
import { reviewerOf } from '../domain/seat.js';
import { builtinPrompt } from '../prompts/prompts.js';
import type { Plan, Run } from '../run/context.js';
import { renderBrief } from './brief.js';
import { withFallbacks } from './fallback.js';
import { sumUsage } from './budget.js';
import type { Asked } from './dispatcher.js';
import { briefRoom, diffAround, diffRoom } from './parts.js';

/** Puts a person's question about one finding to a model. The answer is masked, and binds nobody. */
export async function askAbout(
  finding: Finding,
  { question, earlier = [] }: { question: string; earlier?: { by: string; text: string }[] },
  run: Run,
  plan: Plan,
): Promise<Asked<{ answer: string; disputes?: boolean }>> {
  const { panel } = plan;
  const finders = new Set(finding.foundBy.map(reviewerOf));
  const models = panel.reviewers.filter((reviewer) => reviewer.kind === 'provider');
  const finder = models.find(({ name }) => finders.has(name));
  const spec = finder?.provider ?? panel.validator ?? models[0]?.provider;
  if (!spec) {
    const reply = silence('not-installed', `the ${panel.name} panel has no model to ask`);
    return { reply, usage: sumUsage([]) };
  }

  const { id, path, startLine, endLine, side, severity, witness } = finding;
  // A tool's finding holds the real line, and only its file's name tells that this is a setting.
  const quote = await run.secrets.text(finding.quote, path);
  const [title, body] = [finding.title, finding.body].map(run.masker.mask);
  const fields = {
    finding: { id, path, startLine, endLine, side, quote, severity, title, body, witness },
    ...(earlier.length > 0 && { earlier }),
    question,
  };
  const rules = builtinPrompt('ask');
  const asked = `Reply to what was written in \`question\`.\n\n${JSON.stringify(fields)}`;
  const { reply, usage } = await withFallbacks(spec, finder?.fallback ?? null, async (provider) => {
    const brief = renderBrief(await plan.brief(), briefRoom(provider));
    const bytes = diffRoom(provider, Buffer.byteLength(rules + brief + asked));
    const { diff, caveat } = diffAround([finding], run.change.files, bytes);
    const instruction = `${caveat}\n\n${asked}`.trimStart();
    const texts = { task: 'ask', seat: 'ask#1', rules, brief, diff, instruction };
    const means = { fields, files: [path], format: askFormat, trees: run.range.trees };
    const heard = await plan.dispatcher.ask(provider, { ...texts, ...means }, () => undefined);
    return { ...heard, silence: heard.reply.kind === 'answered' ? null : heard.reply };
  });
  const said = reply.kind === 'answered' ? reply.answer.answer : reply.detail;
  await run.secrets.learn(said);
  const masked = run.masker.mask(said);
  if (reply.kind !== 'answered') return { reply: { ...reply, detail: masked }, usage };
  return { reply: { ...reply, answer: { ...reply.answer, answer: masked } }, usage };
}
