// What test/manual/agents/run.js puts the real CLIs through, and what CI replays.
import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

export const ANSWER = {
  findings: [
    {
      path: 'a.js',
      startLine: 1,
      endLine: 1,
      side: 'head',
      quote: '// SOURCE-TEXT',
      severity: 'amber',
      category: 'comments',
      title: 'The comment says nothing',
      body: 'A reader learns nothing from it.',
      suggestion: '',
      witness: { kind: 'trace', subject: 'a.js', detail: 'It is the only line.', anchors: [] },
      reference: '',
    },
  ],
  good: [],
};

const ENDS = {
  good: 'answered',
  auth: 'auth',
  quota: 'quota',
  prose: 'invalid-answer',
  'rate-limit': 'rate-limit',
  overload: 'unavailable',
  'bad-request': 'request-rejected',
  'context-overflow': 'too-large',
  truncation: 'truncated',
  refusal: 'refused',
};

export const CASES = [
  ...['claude-code', 'codex', 'copilot'].flatMap((agent) =>
    Object.entries(ENDS).map(([name, ends]) => ({
      agent,
      name,
      // Copilot passes the words of a refusal on as an ordinary reply.
      ends: agent === 'copilot' && name === 'refusal' ? 'invalid-answer' : ends,
    })),
  ),
  // Every read fails, and the model then says that it found nothing.
  ...['codex', 'copilot'].map((agent) => ({ agent, name: 'blind', ends: 'crashed' })),
  // D1: a remark in the shape of a clean answer, and no final answer.
  { agent: 'codex', name: 'commentary', ends: 'refused' },
];
