import {
  type Answered,
  type Looked,
  type Question,
  type Sources,
  silence,
  type Provider,
} from '../../domain/provider.js';
import { CUT_OFF, readAnswer, withoutThinking } from '../answer.js';
import {
  droppedInput,
  roomAfter,
  NO_MORE_TOOLS,
  opening,
  repairNote,
  withNote,
} from './messages.js';
import { sendRequest, type Connection } from './request.js';
import { Failed } from './failure.js';
import { type Retry, startDeadline, createRetry } from './retry.js';
import type { Call, Message, ToolCall, Turn } from './sdk.js';
import { runTool, TOOL_DEFINITIONS } from '../../tools/tools.js';
import type { HttpSpec } from '../../domain/manifest.js';
import { once } from '../../util/lazy.js';
import type { ProviderContext } from '../provider.js';
import { readSetup } from './setup.js';
import { VENDORS } from './vendors.js';

const TOOL_STEPS = 16;
const RESULT_BYTES = 24 * 1024;
const ALL_RESULTS_BYTES = 256 * 1024;
const USEFUL_BYTES = 1024;

const holdsFinding = (text: string) => /"findings"\s*:\s*\[\s*\{/.test(withoutThinking(text));
const WITHDRAWN = 'it left out the findings that it was asked to mend';
const WITHOUT_TOOLS = 'from the diff alone, since its server takes no tools';

const ABOUT_TOOLS = /\btool|function[ _]call/i;
const A_LACK =
  /support|requires?\b|jinja|unknown|unrecogni|not (allowed|permitted|enabled|available)/i;
const NO_SCHEMA_HERE =
  /response_format|json_schema|structured output|grammar|requested parameters/i;

/** A model behind an HTTP API. The seats that ask one instance share its back-off. */
export function modelProvider(spec: HttpSpec, context: ProviderContext): Provider {
  const shared = { retry: createRetry(), contextTokens: spec.contextTokens };
  const connect = once(async () => {
    const setup = readSetup(spec, context);
    return { ...shared, vendor: await VENDORS[spec.type](setup), fetch: setup.fetch };
  });
  return {
    async ask(question) {
      const deadline = startDeadline(spec.timeout, question.spentMs);
      const own = { deadline, onReplyBegun: once(question.onReplyBegun) };
      try {
        return await new Conversation(question, { ...(await connect()), ...own }).run();
      } catch (error) {
        if (error instanceof Failed) return silence(error.reason, error.message);
        throw error;
      } finally {
        deadline.end();
      }
    },
  };
}

/** One question, from its first request to an answer or the reason for none. */
class Conversation<T> {
  private messages: Message[];
  private readonly prefix: string;
  /** The tree while the model may read it; null once it may not. */
  private tree: Sources | null;
  private schema: Connection['vendor']['enforcesSchema'];
  private readonly looked: Looked = { paths: [], searches: [] };
  private steps = 0;
  private resultBytes = 0;
  private withinBudget = true;
  private toolsRejected = false;

  constructor(
    private readonly question: Question<T>,
    private readonly connection: Connection & { retry: Retry; contextTokens: number | null },
  ) {
    ({ messages: this.messages, prefix: this.prefix } = opening(question, connection.vendor));
    this.tree = question.trees;
    this.schema = connection.vendor.enforcesSchema;
  }

  /** Throws `Failed` if there is no answer. */
  async run(): Promise<Answered<T>> {
    let repaired = false;
    let reported = false;
    for (;;) {
      const turn = await this.connection.retry(() => this.send(), this.connection.deadline);
      if (turn instanceof Failed) throw turn;

      const calls = turn.content.filter((part) => part.type === 'tool-call');
      if (calls.length > 0 && this.tree) {
        this.remember(turn);
        await this.connection.deadline.within(this.runTools(calls, this.tree));
        continue;
      }

      const text = finalText(turn);
      const read =
        calls.length > 0
          ? ({ ok: false, problem: 'it calls a tool, and none is on offer' } as const)
          : readAnswer(text, this.question.format, 'model');
      if (read.ok) {
        const withdrawn = reported && !holdsFinding(text);
        if (withdrawn) throw unusable(WITHDRAWN, '');
        return {
          kind: 'answered',
          answer: read.value,
          looked: this.looked,
          ...(this.toolsRejected && { caveat: WITHOUT_TOOLS }),
        };
      }
      reported ||= holdsFinding(text);

      if (this.tree && this.schema === 'without-tools') {
        // Only now can the schema be enforced. After tool calls that is a phase, and no repair.
        this.tree = null;
        repaired = this.steps === 0;
      } else if (repaired) {
        throw unusable(read.problem, text);
      } else {
        repaired = true;
      }
      const content = turn.content.filter((part) => part.type !== 'tool-call');
      if (text.trim()) this.remember({ ...turn, content });
      this.messages = withNote(this.messages, repairNote(read.problem));
    }
  }

  private async send(): Promise<Turn | Failed> {
    if (!this.withinBudget)
      return new Failed('budget', 'the budget ran out before it had answered');
    const { vendor } = this.connection;
    const call = this.call();
    const { outcome, paid, tokens } = await sendRequest(
      vendor.prepare?.(call, this.prefix) ?? call,
      this.connection,
    );
    if (paid) this.withinBudget = this.question.onUsage({ tokens, usd: null });

    if (!vendor.unknownServer) return outcome;
    if (outcome instanceof Failed && this.doWithout(call, outcome)) return this.send();
    return droppedInput(call.prompt, tokens) ?? outcome;
  }

  private call(): Call {
    const call: Call = { prompt: this.prompt() };
    // Tools that were called stay declared, or the vendor would refuse the history.
    if (this.tree || this.steps > 0) {
      call.tools = TOOL_DEFINITIONS;
      call.toolChoice = { type: this.tree ? 'auto' : 'none' };
    }
    if (this.schema === 'always' || (this.schema === 'without-tools' && !this.tree)) {
      call.responseFormat = { type: 'json', name: 'answer', schema: this.question.format.schema };
    }
    return call;
  }

  /** A second breakpoint follows the newest tool results, so that each is paid for in full once. */
  private prompt(): Message[] {
    const { breakpoint } = this.connection.vendor;
    return this.messages.map((message, index, all) =>
      breakpoint && message.role === 'tool' && index === all.length - 1
        ? { ...message, providerOptions: breakpoint }
        : message,
    );
  }

  /** Gives up the feature that a server says it lacks. llama.cpp says so with a 500. */
  private doWithout(call: Call, { reason, message }: Failed): boolean {
    if (reason !== 'request-rejected' && reason !== 'unavailable') return false;
    if (this.tree && ABOUT_TOOLS.test(message) && A_LACK.test(message)) {
      this.tree = null;
      this.toolsRejected = true;
    } else if (call.responseFormat && NO_SCHEMA_HERE.test(message)) this.schema = 'never';
    else return false;
    return true;
  }

  private remember(turn: Turn): void {
    const content = turn.content.filter((part) => part.type !== 'text' || part.text.trim() !== '');
    this.messages = [...this.messages, { ...turn, role: 'assistant', content }];
  }

  private async runTools(calls: ToolCall[], tree: Sources): Promise<void> {
    let room = Math.min(
      ALL_RESULTS_BYTES - this.resultBytes,
      roomAfter(this.messages, this.connection.contextTokens),
    );
    const content: Extract<Message, { role: 'tool' }>['content'] = [];
    for (const call of calls) {
      const value = await runTool(call, tree, Math.min(RESULT_BYTES, room), this.looked);
      room -= Buffer.byteLength(value);
      this.resultBytes += Buffer.byteLength(value);
      const { toolCallId, toolName } = call;
      content.push({ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value } });
    }
    this.messages = [...this.messages, { role: 'tool', content }];

    if (++this.steps === TOOL_STEPS || room < USEFUL_BYTES) {
      this.tree = null;
      this.messages = withNote(this.messages, NO_MORE_TOOLS);
    }
  }
}

/** OpenAI marks remarks on the way as commentary, and holds them to the answer's schema too. */
const finalText = ({ content }: Turn): string =>
  content
    .filter((part) => part.providerOptions?.openai?.phase !== 'commentary')
    .map((part) => (part.type === 'text' ? part.text : ''))
    .join('');

function unusable(problem: string, text: string): Failed {
  return new Failed(
    problem === CUT_OFF ? 'truncated' : 'invalid-answer',
    `the reply is no answer, even after a repair: ${problem}${text.trim() && `. It reads: ${text}`}`,
  );
}
