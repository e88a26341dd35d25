import { dirname } from 'node:path';
import { silence } from '../../domain/provider.js';
import { at, numberAt, textAt, valuesAt } from '../../util/json.js';
import { type Outcome, type AgentCli, type LaunchOptions, ofType, reasonOf } from './agent-cli.js';

const OAUTH = 'CLAUDE_CODE_OAUTH_TOKEN';
/** Variables with which it signs in to a gateway or a cloud by itself. */
const OTHER_SIGN_IN = /^(?:ANTHROPIC_AUTH_TOKEN$|CLAUDE_CODE_USE_)/;

export const claudeCode: AgentCli = {
  program: 'claude',
  baseUrlVariable: 'ANTHROPIC_BASE_URL',
  // The subscription's token first: an API key may be set only for another provider's sake.
  keys: (spec) => ({
    variables: [OAUTH, 'ANTHROPIC_API_KEY'],
    required: !spec.env.some((name) => OTHER_SIGN_IN.test(name)),
  }),
  enforcesSchema: true,

  launch: ({ model, effort, baseUrl, key, schema, root, scratch }) =>
    Promise.resolve({
      args: [
        ...['-p', '--output-format', 'json', '--json-schema', JSON.stringify(schema)],
        ...['--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--restricted'],
        // Plain `-p` runs the hooks and MCP servers of the folder that it starts in.
        ...['--safe-mode', '--setting-sources', '', '--strict-mcp-config'],
        ...['--disable-slash-commands', '--no-session-persistence', '--max-turns', '60'],
        ...['--add-dir', dirname(scratch.diffPath)],
        ...(model === null ? [] : ['--model', model]),
        ...(effort ? ['--effort', effort] : []),
      ],
      cwd: root,
      env: {
        ...(key && { [variableFor(key)]: key.value }),
        // It adds the version to the address itself.
        ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl.replace(/\/v1\/?$/, '') }),
        // By default it retries a refused key for minutes.
        CLAUDE_CODE_MAX_RETRIES: '2',
        // Or `@file` in a pull request's description would pull that file into the prompt.
        CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),

  read(events, scratch) {
    const result = ofType(events, 'result').at(-1);
    const count = (name: string) => numberAt(result, `usage.${name}_tokens`) ?? 0;
    const guessed = valuesAt(result, 'modelUsage').some((m) => at(m, 'costBasis') === 'unknown');
    const usd = guessed ? null : numberAt(result, 'total_cost_usd');
    const [cacheRead, cacheWrite] = [count('cache_read_input'), count('cache_creation_input')];
    const tokens = { input: count('input'), cacheRead, cacheWrite, output: count('output') };
    return {
      outcome: result === undefined ? null : outcomeOf(result),
      blind: valuesAt(result, 'permission_denials').some(
        (denial) => at(denial, 'tool_input.file_path') === scratch.diffPath,
      ),
      usage: { tokens: at(result, 'usage') ? tokens : null, usd },
    };
  },
};

function variableFor({ variable, value }: NonNullable<LaunchOptions['key']>): string {
  return variable === OAUTH || value.startsWith('sk-ant-oat') ? OAUTH : 'ANTHROPIC_API_KEY';
}

function outcomeOf(result: unknown): Outcome | null {
  const subtype = textAt(result, 'subtype');
  const said = textAt(result, 'result') || valuesAt(result, 'errors').join('; ') || subtype;
  if (at(result, 'stop_reason') === 'refusal') return silence('refused', said);
  if (subtype.startsWith('error_max_')) return silence('invalid-answer', said);
  // `subtype` is "success" after an API error too.
  if (at(result, 'is_error') === true || subtype.startsWith('error')) {
    const codes = ['api_error', 'api_error_code', 'api_error_type', 'terminal_reason'];
    const words = [said, ...codes.map((code) => textAt(result, code))].join(' ');
    return silence(reasonOf(numberAt(result, 'api_error_status'), words), said);
  }
  const answer = at(result, 'structured_output');
  return { kind: 'reply', text: answer ? JSON.stringify(answer) : textAt(result, 'result') };
}
