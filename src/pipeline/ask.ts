import { askFormat } from '../domain/answer.js';
import type { Finding } from '../domain/finding.js';
import { silence, type Reply } from '../domain/provider.js';
import { reviewerOf } from '../domain/seat.js';
import type { ChangeView } from '../findings/view.js';
import { renderBrief } from '../panel/brief.js';
import { diffAround } from '../panel/excerpts.js';
import { briefRoom, diffRoom } from '../panel/parts.js';
import { builtinPrompt } from '../prompts/prompts.js';
import type { Host, Request, Subject } from './job.js';
import { prepare } from './prepare.js';
import { openRoom } from './room.js';

/** Puts a person's question about one finding to a model. The answer is masked, and binds nobody. */
export async function askAbout(
  finding: Finding,
  question: string,
  {
    subject,
    view,
    request,
    host,
  }: { subject: Subject; view: ChangeView; request: Request; host: Host },
): Promise<Reply<string>> {
  const prepared = await prepare(subject, view, request, host);
  const finders = new Set(finding.foundBy.map(reviewerOf));
  const models = prepared.panel.reviewers.filter((reviewer) => reviewer.kind === 'provider');
  const spec =
    models.find(({ name }) => finders.has(name))?.provider ??
    prepared.panel.validator ??
    models[0]?.provider;
  if (!spec)
    return silence('not-installed', `the ${prepared.panel.name} panel has no model to ask`);

  const room = openRoom(subject, prepared, request, host);
  const { id, path, startLine, endLine, side, quote, severity, title, body, witness } = finding;
  const fields = {
    finding: { id, path, startLine, endLine, side, quote, severity, title, body, witness },
    question,
  };
  const rules = builtinPrompt('ask');
  const brief = renderBrief(await room.brief(), briefRoom(spec));
  const asked = `Answer this question about this finding.\n\n${JSON.stringify(fields)}`;
  const bytes = diffRoom(spec, Buffer.byteLength(rules + brief + asked));
  const { diff, caveat } = diffAround([finding], prepared.files, bytes);
  const instruction = `${caveat}\n\n${asked}`.trimStart();
  const { reply } = await room.dispatcher.ask(
    spec,
    {
      ...{ task: 'ask', seat: 'ask#1', rules, brief, instruction, fields, files: [path] },
      diff,
      format: askFormat,
      trees: subject.range.trees,
    },
    () => undefined,
  );
  const said = reply.kind === 'answered' ? reply.answer.answer : reply.detail;
  await room.learnSecrets(said);
  const masked = host.masker.mask(said);
  return reply.kind === 'answered' ? { ...reply, answer: masked } : { ...reply, detail: masked };
}
