import { Type, type Static } from '@sinclair/typebox';
import { Act, Finding } from './finding.js';
import { Enum, Exact, Nullable } from '../util/schema.js';
import { Seat, Tokens } from './seat.js';

const Text = Type.String();
const Origin = { source: Text, sha256: Text };

const Provenance = Type.Object({
  tool: Text,
  toolUrl: Type.Optional(Type.String({ description: "Where this version's files can be read." })),
  repository: Nullable(Text),
  pullRequest: Nullable(Type.Integer()),
  requestedBy: Nullable(Text),
  serverUrl: Nullable(Text),
  runUrl: Nullable(Text),
  startedAt: Text,
  durationMs: Type.Number(),
  base: Text,
  baseRef: Nullable(Text),
  baseAhead: Nullable(Type.Integer({ description: 'Commits on the base since the merge base.' })),
  mergeBase: Text,
  head: Text,
  workingTree: Type.Boolean({ description: 'Uncommitted work on top of `head` was reviewed.' }),
  revision: Type.String({ description: 'Names the head, merge base and uncommitted work.' }),
  uncommitted: Type.Optional(
    Type.Record(Text, Text, { description: "Git's entry for each path." }),
  ),
  diffSha256: Type.String({ description: 'Of the diff that reviewers get on a first run.' }),
  changeHash: Type.String({ description: 'Like `diffSha256`, but a rebase leaves it alone.' }),
  panel: Text,
  panelWhy: Text,
  askedPanel: Nullable(Text),
  shard: Nullable(Text),
  manifest: Type.Object({ ...Origin, extends: Nullable(Type.Object(Origin)) }),
  conventions: Type.Array(Text),
  startedFrom: Nullable(Type.String({ description: 'Hash of the summaries that it read.' })),
});

const Rules = Type.Object({
  failOn: Enum(['red', 'amber', 'never']),
  reviewers: Type.Array(
    Type.Object({
      name: Text,
      kind: Enum(['provider', 'check', 'sarif']),
      required: Type.Boolean(),
      quorum: Type.Integer({ minimum: 1 }),
    }),
  ),
  validator: Type.Boolean(),
});

/** All of a run. The verdict and every report are pure functions of it. */
export const RunRecord = Type.Object(
  {
    version: Type.Literal(1),
    verdict: Enum(['pass', 'fail', 'incomplete']),
    reasons: Type.Array(Text, { description: 'What stands in the way of a pass.' }),
    provenance: Exact(Provenance),
    rules: Exact(Rules),
    files: Exact(
      Type.Array(
        Type.Object({
          path: Text,
          previousPath: Nullable(Text),
          status: Enum(['added', 'modified', 'removed', 'renamed']),
          added: Type.Integer(),
          removed: Type.Integer(),
          hash: Type.String({ description: 'Of its patch, without line numbers.' }),
        }),
      ),
    ),
    seats: Type.Array(Seat),
    findings: Type.Array(Finding),
    absent: Exact(
      Type.Array(
        Type.Object({
          path: Text,
          reason: Enum([
            'symlink',
            'submodule',
            'binary',
            'lfs',
            'data',
            'too-large',
            'ignored',
            'uncovered',
          ]),
        }),
        { description: "Changed files that went unread. `uncovered` is in no reviewer's `paths`." },
      ),
    ),
    good: Type.Array(Type.Object({ seat: Exact(Text), text: Text }), {
      description: "Reviewers' praise.",
    }),
    notes: Type.Array(Text, { description: 'What a reader should know about the run itself.' }),
    lostBlockers: Type.Integer({
      description: 'Blocking findings that an earlier state marker had no room for.',
    }),
    lostAt: Type.Optional(Exact(Type.String({ description: 'The revision that they were on.' }))),
    replies: Type.Optional(
      Type.Array(
        Type.Object({
          thread: Type.Integer(),
          to: Type.Integer({ description: 'The comment that it answers.' }),
          text: Text,
          awaits: Nullable({
            ...Enum(['answer', 'ruling'] as const),
            description: 'What that comment has yet to get, from a later run.',
          }),
        }),
        { description: 'What this run has to say in threads.' },
      ),
    ),
    unaskedRuns: Type.Optional(
      Type.Integer({ description: "Runs that a fork's author has started." }),
    ),
    override: Nullable({ ...Act, description: 'It changes the status, and not `verdict`.' }),
    openBefore: Type.Optional(
      Exact(Type.Array(Text, { description: 'The findings that the last review left open.' })),
    ),
    postedByHand: Type.Optional(
      Type.Boolean({ description: 'It sets no status, and no comment command knows of it.' }),
    ),
    supersededBy: Exact(
      Nullable(Type.String({ description: 'The head, if it moved during the run.' })),
    ),
    cost: Type.Object({
      usd: Nullable(Type.Number({ description: 'Null when a price is unknown.' })),
      tokens: Tokens,
      pullRequestUsd: Type.Number({ description: 'Known spending of all runs, this one too.' }),
      asideUsd: Type.Optional(
        Type.Number({ description: 'Its part for questions, and runs that posted no summary.' }),
      ),
    }),
  },
  { title: 'Rollcall record', description: 'All of a run. A later release may add fields.' },
);
export type RunRecord = Static<typeof RunRecord>;
export type Verdict = RunRecord['verdict'];
export type Absent = RunRecord['absent'][number];
