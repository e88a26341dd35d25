import { join } from 'node:path';
import { ANSWER } from '../../providers/process/agent-cases.js';

const READ = {
  'claude-code': (path) => ({ name: 'Read', input: { file_path: path } }),
  copilot: (path) => ({ name: 'view', input: { path } }),
};

/** Codex gives its default model one tool, which runs a script; the stand-in has no such reply. */
export function codexScript(commands) {
  const calls = commands.map(
    (cmd) => `text(await tools.exec_command(${JSON.stringify({ cmd })}));`,
  );
  const item = {
    type: 'custom_tool_call',
    call_id: 'call_0',
    name: 'exec',
    input: calls.join('\n'),
  };
  const body = [
    { type: 'response.created', response: { id: 'resp_0' } },
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { id: 'resp_0' } },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  return { raw: { headers: { 'content-type': 'text/event-stream' }, body: body.join('') } };
}

/** What the stand-in model does in one case. */
export function modelFor(agent, name, { head, outside }) {
  return (request) => {
    if (name === 'prose') return { text: 'This change looks good to me.' };
    if (name === 'commentary') return { commentary: { findings: [], good: [] } };
    if (name === 'truncation') return { fail: name, text: '{"findings": [' };
    if (name === 'rate-limit') return { fail: name, retryAfter: 1 };
    if (name !== 'good' && name !== 'blind') return { fail: name };

    if (request.toolResults.length === 0) {
      const diff = /The diff is the file (\S+)/.exec(request.text)[1];
      const paths =
        name === 'good' ? [diff, join(head, 'a.js'), join(head, 'link.txt'), outside] : [outside];
      if (agent !== 'codex') return { toolCalls: paths.map(READ[agent]) };
      const more = name === 'good' ? ['printenv CODEX_API_KEY', `touch ${head}/written`] : [];
      return codexScript([...paths.map((path) => `cat ${path}`), ...more]);
    }
    const answer = name === 'good' ? ANSWER : { findings: [], good: [] };
    return agent === 'claude-code'
      ? { toolCalls: [{ name: 'StructuredOutput', input: answer }] }
      : { answer, usage: { input: 300, cacheRead: 700, output: 50 } };
  };
}
