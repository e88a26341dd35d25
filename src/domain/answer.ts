import { Type, type Static, type TObject, type TProperties } from '@sinclair/typebox';
import { SEVERITIES, SIDES, WITNESS_KINDS, type Claim } from './finding.js';
import { LIMITS } from './limits.js';
import type { Format } from './provider.js';
import { checker, Enum, type Checked } from '../util/schema.js';

/** Vendors enforce a schema only if every object is closed and every property required. */
export const Closed = <T extends TProperties>(properties: T) =>
  Type.Object(properties, { additionalProperties: false });

const Text = (description: string) => Type.String({ description });

const GivenFinding = Closed({
  path: Text('From the root of the repository.'),
  startLine: Type.Integer({ description: '0 for a finding about the whole file.' }),
  endLine: Type.Integer(),
  side: Enum(SIDES, '"base" only for removed code.'),
  quote: Text('The exact text of those lines, without diff marks.'),
  severity: Enum(SEVERITIES),
  category: Text('One or two words.'),
  title: Text('One line.'),
  body: Text('What goes wrong, and for whom.'),
  suggestion: Text('New text for exactly those lines, or empty.'),
  witness: Closed({
    kind: Enum(WITNESS_KINDS),
    subject: Type.String(),
    detail: Type.String(),
    anchors: Type.Array(Closed({ path: Type.String(), line: Type.Integer() })),
  }),
  reference: Text('The number of the item of the brief that this rests on, or empty.'),
});
const GivenReview = Closed({
  findings: Type.Array(GivenFinding),
  good: Type.Array(Type.String(), { description: 'What the change does well. May be empty.' }),
});

const GivenRuling = Closed({
  id: Type.String(),
  ruling: Enum(['admit', 'demote', 'lead', 'reject', 'fixed']),
  severity: Enum(SEVERITIES, 'What it deserves, if it is admitted.'),
  reason: Text('A short explanation.'),
  duplicateOf: Text('The id of a finding that makes the same claim, or empty.'),
  lesson: Text('The id of the lesson that sets it aside, or empty.'),
});

type Json = Record<string, unknown>;
const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Forgives what changes no meaning before a value is checked: unknown keys, null for "absent",
 * and an enum in another letter case. It follows the schema, so deep input cannot make it recurse.
 */
function tidy(value: unknown, schema: Json): unknown {
  const { items, properties } = schema;
  if (Array.isArray(value) && isObject(items)) return value.map((item) => tidy(item, items));
  if (isObject(value) && isObject(properties)) {
    return Object.fromEntries(
      Object.entries(properties).flatMap(([key, inner]) =>
        (value[key] ?? null) === null ? [] : [[key, tidy(value[key], inner as Json)]],
      ),
    );
  }
  return typeof value === 'string' && 'enum' in schema ? value.trim().toLowerCase() : value;
}

/** A format that asks for `asked`, and accepts `accepted`, which may require less. */
export function formatOf<T extends TObject>(accepted: T, asked: TObject = accepted) {
  const check = checker(accepted);
  return {
    schema: JSON.parse(JSON.stringify(asked)) as Json,
    read(json: unknown): Checked<Static<T>> {
      // An empty list beside an error message is a failure dressed as a clean answer.
      if (isObject(json) && (json.error || json.is_error)) {
        return { ok: false, problem: `it reports an error: ${errorText(json.error)}` };
      }
      return check(tidy(json, accepted));
    },
  };
}

function errorText(error: unknown): string {
  const message = isObject(error) ? error.message : error;
  return typeof message === 'string' ? message : 'no message given';
}

/** The files that a command read besides the diff. Without it, it has looked at everything. */
const Read = Type.Optional(Type.Array(Type.String()));

const Loose = Type.Partial(GivenFinding);
const WITNESS = GivenFinding.properties.witness;
const SKETCHED_WITNESS = { ...WITNESS, required: ['kind'] };
const ESSENTIAL = ['path', 'severity', 'title'] as const;
const OPTIONAL = ['suggestion', 'reference'];

function reviewRequiring(required: readonly string[], witness: object) {
  const properties = { ...Loose.properties, witness };
  type Given = Static<typeof Loose> & Pick<Static<typeof GivenFinding>, (typeof ESSENTIAL)[number]>;
  return formatOf(
    Type.Object({
      findings: Type.Array(Type.Unsafe<Given>({ ...Loose, properties, required }), {
        maxItems: LIMITS.answerFindings,
      }),
      good: Type.Optional(GivenReview.properties.good),
      read: Read,
    }),
    GivenReview,
  );
}

const REVIEW = {
  command: reviewRequiring(ESSENTIAL, SKETCHED_WITNESS),
  model: reviewRequiring(
    Object.keys(GivenFinding.properties).filter((key) => !OPTIONAL.includes(key)),
    WITNESS,
  ),
};

const NO_WITNESS = { subject: '', detail: '', anchors: [] };

export interface ReviewAnswer {
  findings: Claim[];
  good: string[];
  read?: string[];
}

export const reviewFormat: Format<ReviewAnswer> = {
  schema: REVIEW.model.schema,
  read(json, from) {
    const checked = REVIEW[from].read(json);
    if (!checked.ok) return checked;
    const findings = checked.value.findings.map((given): Claim => {
      const lines = [given.startLine, given.endLine].filter(isLine);
      return {
        path: given.path,
        startLine: lines.length > 0 ? Math.min(...lines) : null,
        endLine: lines.length > 0 ? Math.max(...lines) : null,
        side: given.side ?? 'head',
        quote: given.quote ?? '',
        severity: given.severity,
        category: given.category ?? '',
        title: given.title,
        body: given.body ?? '',
        suggestion: given.suggestion || null,
        witness: given.witness ? { ...NO_WITNESS, ...given.witness } : null,
        reference: given.reference || null,
      };
    });
    const blank = findings.findIndex(({ path, title }) => path === '' || title.trim() === '');
    if (blank >= 0) return { ok: false, problem: `/findings/${blank} needs a path and a title` };
    return { ok: true, value: { ...checked.value, findings, good: checked.value.good ?? [] } };
  },
};

const isLine = (line: number | undefined): line is number =>
  line !== undefined && line > 0 && Number.isSafeInteger(line);

const { id, ruling, severity, reason, duplicateOf, lesson } = GivenRuling.properties;
const AcceptedRuling = Type.Object({
  id,
  ruling,
  severity: Type.Optional(severity),
  reason: Type.Optional(reason),
  duplicateOf: Type.Optional(duplicateOf),
  lesson: Type.Optional(lesson),
});
export type GivenRuling = Static<typeof AcceptedRuling>;

export const rulingsFormat: Format<{ rulings: GivenRuling[]; read?: string[] }> = formatOf(
  Type.Object({ rulings: Type.Array(AcceptedRuling), read: Read }),
  Closed({ rulings: Type.Array(GivenRuling) }),
);

const GivenReply = Closed({
  answer: Text('The reply, in plain words.'),
  disputes: Type.Boolean({ description: 'They give a new reason why the finding is wrong.' }),
});
const { answer, disputes } = GivenReply.properties;

export const askFormat: Format<{ answer: string; disputes?: boolean }> = formatOf(
  Type.Object({ answer, disputes: Type.Optional(disputes) }),
  GivenReply,
);
