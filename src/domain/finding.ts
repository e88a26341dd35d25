import { Type, type Static } from '@sinclair/typebox';
import { Enum, Nullable } from '../util/schema.js';

/** Gravest first. */
export const SEVERITIES = ['red', 'amber', 'nit'] as const;
export const SIDES = ['head', 'base'] as const;
export const WITNESS_KINDS = [
  'trace',
  'caller-census',
  'adapter-count',
  'test-reach',
  'quoted-authority',
] as const;
export const RULINGS = ['admit', 'demote', 'lead', 'reject', 'fixed', 'unruled'] as const;
export const PLACEMENTS = ['inline', 'summary', 'already-posted', 'withheld'] as const;
export const REFUSALS = [
  'whole-file',
  'file-not-in-diff',
  'outside-diff',
  'quote-not-found',
  'no-patch',
  'head-moved',
  'over-limit',
  'rejected-by-github',
] as const;

/** The reason of a `fixed` ruling that code made. State markers store it, so it cannot be reworded. */
export const CODE_GONE = 'The code that it was about has gone.';

export type Severity = (typeof SEVERITIES)[number];
export type Ruling = (typeof RULINGS)[number];
export type Refusal = (typeof REFUSALS)[number];

const Line = Type.Integer({ minimum: 1 });

export const Witness = Type.Object({
  kind: Enum(WITNESS_KINDS),
  subject: Type.String(),
  detail: Type.String(),
  anchors: Type.Array(Type.Object({ path: Type.String(), line: Type.Integer() })),
});
export type Witness = Static<typeof Witness>;

/** A finding as one seat gave it, with everything optional filled in. */
export const Claim = Type.Object({
  path: Type.String(),
  startLine: Nullable(Line),
  endLine: Nullable(Line),
  side: Enum(SIDES),
  quote: Type.String(),
  severity: Enum(SEVERITIES),
  category: Type.String(),
  title: Type.String(),
  body: Type.String(),
  suggestion: Nullable(Type.String()),
  witness: Nullable(Witness),
  reference: Nullable(Type.String({ description: 'An item of the brief, by its number.' })),
});
export type Claim = Static<typeof Claim>;

export const Source = Type.Object({
  seat: Type.String(),
  index: Type.Integer({ minimum: 0, description: "The finding's place in that seat's answer." }),
  // A wrong merge would hide a finding, so each source keeps its own words.
  severity: Enum(SEVERITIES),
  title: Type.String(),
  body: Type.String(),
});
export type Source = Static<typeof Source>;

/** A person's act: a dismissal or an override. */
export const Act = Type.Object({ by: Type.String(), reason: Type.String() });
export type Act = Static<typeof Act>;

/** What lets a later run find this finding again and tell whether its code has changed. */
export const Tracking = Type.Object({
  quote: Enum(['found', 'ambiguous', 'not-found', 'none']),
  gone: Type.Optional(Type.Boolean({ description: 'The code that it is about has since gone.' })),
  fingerprint: Nullable(Type.String({ description: 'Of the code, ignoring white space.' })),
  basePath: Nullable(Type.String({ description: "The file's name at the merge base." })),
  fileHash: Type.String(),
  changeHash: Type.String({ description: 'The change on which it was found or last ruled.' }),
});
export type Tracking = Static<typeof Tracking>;

export const Finding = Type.Object({
  id: Type.String({ pattern: '^[0-9a-f]{8}$' }),
  ...Claim.properties,
  origin: Enum(['model', 'tool'], 'Checks and SARIF reports are tools, admitted as they are.'),
  sources: Type.Array(Source),
  foundBy: Type.Array(Type.String(), { description: 'Seats, in this run or an earlier one.' }),
  agreement: Type.Integer({ minimum: 1 }),
  carried: Type.Boolean({ description: 'An earlier run found it first.' }),
  evidence: Type.Array(Type.Object({ holds: Type.Boolean(), text: Type.String() }), {
    description: 'What code found when it looked up the witness and the reference.',
  }),
  ruling: Enum(RULINGS),
  rulingReason: Type.String(),
  dismissed: Nullable(Act),
  placement: Enum(PLACEMENTS),
  refusal: Nullable(Enum(REFUSALS)),
  anchor: Nullable(
    Type.Object(
      { startLine: Line, endLine: Line, side: Enum(SIDES), suggests: Type.Boolean() },
      { description: 'Where the inline comment goes, and whether it may offer the suggestion.' },
    ),
  ),
  threadUrl: Nullable(Type.String()),
  excerpt: Type.Array(
    Type.Object({ line: Line, mark: Enum([' ', '+', '-']), text: Type.String() }),
    { description: 'Its lines and a few around them, from its side of the change.' },
  ),
  tracking: Tracking,
});
export type Finding = Static<typeof Finding>;
