import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseJson, at, numberAt, textAt, valuesAt } from '../../util/json.js';
import { silence, type Silence } from '../../domain/provider.js';
import type { Tokens } from '../../domain/seat.js';
import type { Scratch } from './child.js';
import { type Outcome, type AgentCli, ofType, reasonOf } from './agent-cli.js';

export const copilot: AgentCli = {
  program: 'copilot',
  baseUrlVariable: 'COPILOT_PROVIDER_BASE_URL',
  // With a model server of your own it never signs in to GitHub, and that server gets no token.
  keys: (_, baseUrl) =>
    baseUrl === null
      ? { variables: ['COPILOT_GITHUB_TOKEN'], required: true }
      : { variables: ['COPILOT_PROVIDER_API_KEY'], required: false },
  enforcesSchema: false,

  launch: async ({ model, effort, baseUrl, key, root, scratch, workFolder }) => ({
    args: [
      ...['--output-format', 'json', '--usage-output-file', await usageFile(scratch)],
      ...['--available-tools=view,grep,rg,glob', '--disallow-temp-dir', '--no-ask-user'],
      ...['--no-custom-instructions', '--disable-builtin-mcps'],
      ...['--no-auto-update', '--no-remote-export'],
      // It trusts the skills and agents of an added folder, so the reviewed copy is never one.
      ...['--add-dir', dirname(scratch.diffPath)],
      ...(effort ? ['--reasoning-effort', effort] : []),
    ],
    cwd: root,
    env: {
      ...(model && { COPILOT_MODEL: model }),
      ...(key && { [baseUrl ? 'COPILOT_PROVIDER_API_KEY' : 'COPILOT_GITHUB_TOKEN']: key.value }),
      ...(baseUrl && { COPILOT_PROVIDER_BASE_URL: baseUrl, COPILOT_OFFLINE: 'true' }),
      // True would run the folder's hooks and MCP servers, whatever the flags say.
      COPILOT_ALLOW_ALL: 'false',
      // It unpacks itself on first use: once for the run is enough.
      XDG_CACHE_HOME: join(workFolder, 'copilot-cache'),
    },
  }),

  isHopeless: (event) =>
    at(event, 'type') === 'model.call_failure' && failureOf([event]).reason === 'quota',

  async read(events, scratch) {
    const calls = ofType(events, 'tool.execution_complete');
    return {
      outcome: outcomeOf(events),
      blind: calls.length > 0 && calls.every((call) => at(call, 'data.success') !== true),
      usage: { tokens: await takeTokens(await usageFile(scratch)), usd: null },
    };
  },
};

const usageFile = async (scratch: Scratch) => join(await scratch.folder('copilot'), 'usage.json');

function outcomeOf(events: unknown[]): Outcome | null {
  const replied = events.findLastIndex((event) => at(event, 'type') === 'assistant.message');
  const failures = events
    .slice(replied + 1)
    .filter((event) => ['model.call_failure', 'session.error'].includes(textAt(event, 'type')));
  if (failures.length > 0) return failureOf(failures.slice(-2));
  if (replied < 0 || ofType(events, 'result').length === 0) return null;
  if (wasContinued(events)) return silence('truncated', "the reply hit the model's output limit");
  // A message that asks for tools is a remark on the way.
  if (valuesAt(events[replied], 'data.toolRequests').length > 0) return null;
  return { kind: 'reply', text: textAt(events[replied], 'data.content') };
}

/** A failed call has the server's own words, which the session's error after it leaves out. */
function failureOf(failures: unknown[]): Silence {
  const last = failures.at(-1);
  const words = failures.flatMap((failure) =>
    ['errorType', 'errorMessage', 'message'].map((field) => textAt(failure, `data.${field}`)),
  );
  const raw = textAt(last, 'data.errorMessage');
  const said = textAt(last, 'data.message') || textAt(parseJson(raw), 'message') || raw;
  return silence(reasonOf(numberAt(last, 'data.statusCode'), words.join(' ')), said);
}

/**
 * At the output limit it asks the model to go on, reports only the last piece and exits with 0.
 * The one trace is that the turn before the last began a message and never gave it.
 */
function wasContinued(events: unknown[]): boolean {
  const turnOf = (event: unknown) => at(event, 'type') === 'assistant.turn_start';
  const starts = events.flatMap((event, index) => (turnOf(event) ? [index] : []));
  if (starts.length < 2) return false;
  const turn = events.slice(starts.at(-2), starts.at(-1));
  const has = (type: string) => ofType(turn, type).length > 0;
  return has('assistant.message_start') && !has('assistant.message');
}

/** Removes the file, so that a repair that writes none is not billed for the first try again. */
async function takeTokens(file: string): Promise<Tokens | null> {
  const text = await readFile(file, 'utf8').catch(() => '');
  await rm(file, { force: true });
  const report = parseJson(text);
  if (!at(report, 'modelMetrics')) return null;
  const models = valuesAt(report, 'modelMetrics');
  const counts = (name: string) => models.map((model) => numberAt(model, `usage.${name}Tokens`));
  const sum = (name: string) => counts(name).reduce<number>((all, one) => all + (one ?? 0), 0);
  const [cacheRead, cacheWrite] = [sum('cacheRead'), sum('cacheWrite')];
  const input = Math.max(0, sum('input') - cacheRead - cacheWrite);
  return { input, cacheRead, cacheWrite, output: sum('output') };
}
