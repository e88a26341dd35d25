import type { Tree } from '../../domain/change.js';
import { LIMITS } from '../../domain/limits.js';
import type { CommandSpec } from '../../domain/manifest.js';
import { silence, type Provider, type Question, type Reply } from '../../domain/provider.js';
import { runProcess, type ProcessResult } from '../../system/process.js';
import { CUT_OFF, readAnswer } from '../answer.js';
import type { ProviderContext } from '../provider.js';
import { withScratch, type Scratch, silenceOfEnding, reviewerEnv } from './child.js';

/** The user's own program: one JSON request on stdin, one JSON answer on stdout. */
export function commandProvider(spec: CommandSpec, context: ProviderContext): Provider {
  return {
    ask(question) {
      // There is no prompt cache to warm, so no other seat should wait for this one.
      question.onReplyBegun();
      return withScratch(context.workFolder, question.diff, async (scratch) => {
        const [root, cwd] = await Promise.all([
          question.trees?.reviewed.snapshot() ?? scratch.folder('head'),
          question.trees?.base.snapshot() ?? scratch.folder('base'),
        ]);
        const result = await runProcess({
          command: spec.command,
          cwd,
          env: reviewerEnv(context.env, ['HOME', ...spec.env]),
          stdin: `${JSON.stringify(requestOf(question, root, scratch))}\n`,
          timeoutMs: spec.timeout * 1000 - (question.spentMs ?? 0),
          stdoutBytes: LIMITS.answerBytes,
        });
        const reply = replyOf(result, question, spec, context);
        if (reply.kind === 'answered') return reply;
        return silence(reply.reason, (await unmergedScript(spec, question)) + reply.detail);
      });
    },
  };
}

/** The usual first try of a new reviewer, whose own error would not say why its file is missing. */
async function unmergedScript({ command }: CommandSpec, { trees }: Question<unknown>) {
  for (const argument of command) {
    const path = argument.replace(/^\.\//, '');
    if ((await trees?.reviewed.read(path)) && !(await trees?.base.read(path))) {
      return `\`${path}\` is not in the base commit, where commands run: merge it first. `;
    }
  }
  return '';
}

/** For a question with no repository, whose command is to start in `folder` all the same. */
export function treesStartingIn(folder: string): Question<unknown>['trees'] {
  const tree: Tree = {
    paths: () => Promise.resolve([]),
    read: () => Promise.resolve(null),
    search: () => Promise.resolve([]),
    snapshot: () => Promise.resolve(folder),
  };
  return { reviewed: tree, base: tree };
}

function requestOf(question: Question<unknown>, root: string, scratch: Scratch) {
  const { task, seat, rules, brief, instruction, format, files, fields } = question;
  return {
    ...fields,
    version: 1,
    task,
    seat,
    prompt: [rules, brief, instruction].filter(Boolean).join('\n\n'),
    schema: format.schema,
    root,
    diffPath: scratch.diffPath,
    files,
  };
}

function replyOf<T>(
  result: ProcessResult,
  question: Question<T>,
  { command, timeout }: CommandSpec,
  { redact }: ProviderContext,
): Reply<T> {
  const name = `\`${command[0] ?? ''}\``;
  const failure = silenceOfEnding(result, { name, timeout, redact });
  // What a process printed before we ended it may not be its last word.
  if (failure && result.ending.kind !== 'exited') return failure;

  // The exit code comes second: it is how most linters say that they found something.
  const answer = readAnswer(result.stdout, question.format, 'command');
  if (answer.ok) return { kind: 'answered', answer: answer.value };

  const problem = `its output is not an answer: ${answer.problem}`;
  if (failure) {
    return result.stdout.trim() === ''
      ? failure
      : silence('crashed', `${failure.detail}; ${problem}`);
  }
  const reason = answer.problem === CUT_OFF ? 'truncated' : 'invalid-answer';
  return silence(reason, `${name} ended normally, but ${problem}`);
}
