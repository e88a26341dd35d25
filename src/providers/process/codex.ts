import { realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { silence } from '../../domain/provider.js';
import { at, numberAt, textAt } from '../../util/json.js';
import { type Outcome, type AgentCli, ofType, reasonOf } from './agent-cli.js';

const OPENAI = 'https://api.openai.com/v1';
const READ_BOTH = 'ls "$0" >/dev/null && head -c 1 "$1" >/dev/null';

export const codex: AgentCli = {
  program: 'codex',
  baseUrlVariable: 'OPENAI_BASE_URL',
  keys: () => ({ variables: ['CODEX_API_KEY', 'OPENAI_API_KEY'], required: true }),
  enforcesSchema: true,

  async launch({ program, model, effort, baseUrl, key, schema, root, scratch }) {
    const home = await scratch.folder('codex');
    const schemaFile = join(home, 'answer.schema.json');
    const readable = [root, dirname(scratch.diffPath), installFolder(await realpath(program))];
    await writeFile(schemaFile, JSON.stringify(schema));
    await writeFile(join(home, 'config.toml'), config(baseUrl ?? OPENAI, readable, effort));
    return {
      args: [
        ...['exec', '--strict-config', '--json', '--output-schema', schemaFile],
        ...['--skip-git-repo-check', '--ephemeral', '--ignore-rules'],
        ...(model === null ? [] : ['--model', model]),
        '-',
      ],
      // In the reviewed copy, `$name` in the prompt would load the pull request's skill.
      cwd: await scratch.folder('empty'),
      env: { CODEX_HOME: home, CODEX_API_KEY: key?.value ?? '' },
      // Where its sandbox cannot start, every command fails and the run still ends well.
      probe: ['sandbox', '-P', 'review', '--', 'sh', '-c', READ_BOTH, root, scratch.diffPath],
    };
  },

  read(events) {
    const items = ofType(events, 'item.completed').map((event) => at(event, 'item'));
    const commands = ofType(items, 'command_execution');
    const usage = at(ofType(events, 'turn.completed').at(-1), 'usage');
    const count = (name: string) => numberAt(usage, `${name}_tokens`) ?? 0;
    const [cacheRead, cacheWrite] = [count('cached_input'), count('cache_write_input')];
    const input = Math.max(0, count('input') - cacheRead - cacheWrite);
    const tokens = usage ? { input, cacheRead, cacheWrite, output: count('output') } : null;
    return {
      outcome: outcomeOf(events, items),
      blind: commands.length > 0 && commands.every((item) => at(item, 'exit_code') !== 0),
      usage: { tokens, usd: null },
    };
  },
};

/** Its sandbox starts its own binary again, which npm keeps in a package beside the launcher. */
function installFolder(program: string): string {
  return /^.*?node_modules[\\/]@openai(?=[\\/])/.exec(program)?.[0] ?? dirname(program);
}

// The plain read-only mode would let commands read the whole machine, and the key.
const config = (baseUrl: string, readable: string[], effort: string | null) => `
${effort ? `model_reasoning_effort = "${effort}"` : ''}
model_provider = "rollcall"
approval_policy = "never"
default_permissions = "review"
project_doc_max_bytes = 0
web_search = "disabled"
skills.include_instructions = false
agents.enabled = false
shell_environment_policy.inherit = "core"

[features]
hooks = false
plugins = false
apps = false
view_image = false
unbounded_connection_retries = false

[model_providers.rollcall]
name = "rollcall"
base_url = ${JSON.stringify(baseUrl)}
env_key = "CODEX_API_KEY"
wire_api = "responses"
request_max_retries = 2
stream_max_retries = 2

[permissions.review.filesystem]
":minimal" = "read"
${readable.map((folder) => `${JSON.stringify(folder)} = "read"`).join('\n')}
`;

// Events of the type `error` say nothing: a run that recovers has them too.
function outcomeOf(events: unknown[], items: unknown[]): Outcome | null {
  const failed = ofType(events, 'turn.failed').at(-1);
  if (failed) {
    const message = textAt(failed, 'error.message');
    const status = /status:? (\d{3})/.exec(message)?.[1];
    return silence(reasonOf(status ? Number(status) : null, message), message);
  }
  if (ofType(events, 'turn.completed').length === 0) return null;
  // Commentary, or a message before its last command, is a remark on the way, even in the answer's shape.
  const last = items.findLast((item) =>
    ['agent_message', 'command_execution'].includes(textAt(item, 'type')),
  );
  return at(last, 'type') === 'agent_message' && at(last, 'phase') !== 'commentary'
    ? { kind: 'reply', text: textAt(last, 'text') }
    : silence('refused', 'it ended without a final message, as it does when the model refuses');
}
