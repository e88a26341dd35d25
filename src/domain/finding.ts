import { Type, type Static } from '@sinclair/typebox';
import { Enum, Exact, Nullable, Path } from '../util/schema.js';
import { Basis } from './seat.js';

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
const PLACEMENTS = ['inline', 'summary', 'already-posted', 'withheld'] as const;
export const REFUSALS = [
  'whole-file',
  'file-not-in-diff',
  'outside-diff',
  'quote-not-found',
  'no-patch',
  'head-moved',
  'over-limit',
  'already-read',
  'same-comment',
  'rejected-by-github',
] as const;

/** Why a finding is `fixed`: its code has gone, its tool no longer reports it, or a ruling. */
export const CAUSES = ['code-gone', 'not-reported', 'ruled'] as const;

export type Severity = (typeof SEVERITIES)[number];
export type Ruling = (typeof RULINGS)[number];
export type Refusal = (typeof REFUSALS)[number];

const Line = Type.Integer({ minimum: 1 });

export const Witness = Type.Object({
  kind: Enum(WITNESS_KINDS),
  subject: Type.String(),
  detail: Type.String(),
  anchors: Type.Array(Type.Object({ path: Path, line: Type.Integer() })),
});
export type Witness = Static<typeof Witness>;

/** A finding as one seat gave it, with everything optional filled in. */
export const Claim = Type.Object({
  path: Path,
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

const Words = Type.Object({ title: Type.String(), body: Type.String() });

export const Source = Type.Object({
  seat: Exact(Type.String()),
  index: Type.Integer({ minimum: 0, description: "The finding's place in that seat's answer." }),
  severity: Enum(SEVERITIES),
  ...Words.properties,
});
export type Source = Static<typeof Source>;

/** A person's act: a dismissal or an override. */
export const Act = Type.Object({ by: Exact(Type.String()), reason: Type.String() });
export type Act = Static<typeof Act>;

/** A person's objection to a finding, and what the validator found when it looked. */
const Argument = Type.Object({
  by: Exact(Type.String()),
  at: Exact(Type.String({ description: 'The revision that it was heard on.' })),
  text: Type.String(),
  outcome: Enum(['withdrawn', 'lowered', 'stands']),
  found: Type.String(),
});
export type Argument = Static<typeof Argument>;

/** What lets a later run find this finding again and tell whether its code has changed. */
export const Tracking = Type.Object({
  at: Exact(Type.String({ description: 'The revision whose lines it names.' })),
  quote: Enum(['found', 'ambiguous', 'not-found', 'none']),
  gone: Type.Optional(Type.Boolean({ description: 'The code that it is about has since gone.' })),
  byHand: Type.Optional(
    Type.Boolean({ description: 'A click could not apply its suggestion rightly.' }),
  ),
  fingerprint: Exact(Nullable(Type.String({ description: 'Of the code, ignoring white space.' }))),
  basePath: Nullable(Path),
  fileHash: Exact(Type.String()),
});
export type Tracking = Static<typeof Tracking>;

/** The part of a finding that one run leaves to the next. */
export const StoredFinding = Type.Object({
  id: Type.String({ pattern: '^[0-9a-f]{8}$' }),
  ...Claim.properties,
  claimed: Enum(SEVERITIES, 'The gravest that a reviewer called it. A ruling may differ.'),
  alsoSaid: Type.Array(Words, { description: 'Other wordings that were joined to it.' }),
  origin: Enum(['model', 'tool'], 'Checks and SARIF reports are tools, admitted as they are.'),
  foundBy: Exact(
    Type.Array(Type.String(), { description: 'Seats, in this run or an earlier one.' }),
  ),
  ruling: Enum(RULINGS),
  rulingReason: Type.String(),
  lesson: Type.Optional(Type.String({ description: 'The lesson that set it aside.' })),
  cause: Nullable(Enum(CAUSES)),
  basis: Basis,
  lapsed: Type.Boolean({ description: 'What its ruling rests on has changed since.' }),
  arguments: Type.Optional(Type.Array(Argument)),
  heardUpTo: Type.Optional(
    Type.Integer({ description: 'The last reply in its thread that was dealt with.' }),
  ),
  dismissed: Nullable(Act),
  refusal: Nullable(Enum(REFUSALS, 'Why it is in the summary, and not inline.')),
  tracking: Tracking,
});
export type StoredFinding = Static<typeof StoredFinding>;

/** The stored part, and what each run works out anew in order to show it. */
export const Finding = Type.Object({
  ...StoredFinding.properties,
  sources: Type.Array(Source, { description: 'Each claim of this run is in exactly one.' }),
  agreement: Type.Integer({ minimum: 1 }),
  carried: Type.Boolean({ description: 'An earlier run found it first.' }),
  evidence: Type.Array(Type.Object({ holds: Type.Boolean(), text: Type.String() }), {
    description: 'What code found when it looked up the witness and the reference.',
  }),
  placement: Enum(PLACEMENTS),
  anchor: Nullable(
    Type.Object(
      { startLine: Line, endLine: Line, side: Enum(SIDES), suggests: Type.Boolean() },
      { description: 'Where the inline comment goes, and whether it may offer the suggestion.' },
    ),
  ),
  threadUrl: Exact(Nullable(Type.String())),
  excerpt: Type.Array(
    Type.Object({ line: Line, mark: Enum([' ', '+', '-']), text: Type.String() }),
    { description: 'Its lines and a few around them, from its side of the change.' },
  ),
  edited: Type.Optional(
    Exact(Type.Array(Type.String(), { description: 'What a person rewrote in a draft.' })),
  ),
});
export type Finding = Static<typeof Finding>;
