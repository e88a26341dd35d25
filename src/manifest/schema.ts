import { Type, type Static, type TProperties, type TSchema } from '@sinclair/typebox';
import { AGENT_TYPES, CHECKS, EFFORTS, HTTP_TYPES, SIGNALS } from '../domain/manifest.js';
import { Enum } from '../util/schema.js';

const needed = <T extends TSchema>(schema: T, description: string): T => ({
  ...schema,
  description,
});
const optional = <T extends TSchema>(schema: T, description: string) =>
  Type.Optional(needed(schema, description));
const Keys = <T extends TProperties>(properties: T) =>
  Type.Object(properties, { additionalProperties: false });
const ByName = <T extends TSchema>(name: TSchema, value: T, bounds = {}) =>
  Type.Unsafe<Record<string, Static<T>>>({
    type: 'object',
    propertyNames: name,
    additionalProperties: value,
    maxProperties: 200,
    ...bounds,
  });
// The title finishes the sentence "... must be", for a value that does not fit the pattern.
const Matching = (pattern: string, title: string) => Type.String({ pattern, title });

const Text = Type.String({ minLength: 1, maxLength: 1000 });
const Name = Matching(
  '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$',
  'a name of up to 64 letters, digits, "-", "_" and ".", starting with a letter or digit',
);
const Variable = Matching(
  '^[A-Za-z_][A-Za-z0-9_]*$',
  'the name of an environment variable, such as MY_KEY, not its value',
);
const Header = Matching("^[A-Za-z0-9][A-Za-z0-9!#$%&'*+.^_`|~-]*$", 'the name of an HTTP header');
const Url = Matching(
  '^https?://[^\\s/@]+(/\\S*)?$',
  'a URL that starts with http:// or https:// and holds no password',
);
const Patterns = (minItems = 0) => Type.Array(Text, { minItems, maxItems: 1000 });
const Signals = Type.Array(Enum(SIGNALS), { minItems: 1 });
const Dollars = Type.Number({ minimum: 0 });
const Count = Type.Integer({ minimum: 1 });
const Runs = Type.Integer({ minimum: 1, maximum: 10 });

export const ProviderEntry = Keys({
  type: optional(Enum([...HTTP_TYPES, ...AGENT_TYPES, 'command']), 'What answers.'),
  model: optional(Text, "The model's id; for azure, the deployment's name."),
  effort: optional(Enum(EFFORTS), 'How hard the model thinks.'),
  'base-url': optional(Url, 'Where requests go.'),
  'api-key-env': optional(Variable, 'The variable that holds the key.'),
  'headers-env': optional(
    ByName(Header, Variable),
    'More HTTP headers, each with the variable that holds its value.',
  ),
  region: optional(Name, 'The cloud region, for bedrock and vertex.'),
  project: optional(Text, 'The Google Cloud project, for vertex.'),
  command: optional(
    Type.Array(Type.String(), { minItems: 1 }),
    'The program and its arguments, as a list.',
  ),
  env: optional(Type.Array(Variable), 'Variables to pass to a command or agent.'),
  timeout: optional(
    Type.Number({ exclusiveMinimum: 0, maximum: 86_400 }),
    'Seconds for one seat, with all its parts and retries. Default 600, and 1200 for Gemini 4.',
  ),
  concurrency: optional(Count, 'Requests under way at once. Default 8.'),
  'context-tokens': optional(Count, 'How much it can read at once.'),
  price: optional(
    Keys({
      input: needed(Dollars, 'For input.'),
      output: needed(Dollars, 'For output.'),
      'cache-read': optional(
        Dollars,
        'Default 0.1 of `input`; all of it for openai-compatible and copilot.',
      ),
      'cache-write': optional(Dollars, 'Default 1.25 of `input`, with the same exceptions.'),
    }),
    'Dollars for a million tokens.',
  ),
});
export type ProviderEntry = Static<typeof ProviderEntry>;

export const ReviewerEntry = Keys({
  provider: optional(Name, 'Who reads the change. Default `default`.'),
  prompt: optional(
    Text,
    '`builtin:NAME`, or a Markdown file. Default: the lens of its name, or `general`.',
  ),
  fallback: optional(Name, 'The provider to ask when the first could not answer.'),
  check: optional(Enum(CHECKS), 'A built-in check.'),
  sarif: optional(Text, "The path of a linter's SARIF report."),
  baseline: optional(Text, "The path of that linter's report on the merge base."),
  run: optional(Text, 'The shell command that makes the report, for --run-linters.'),
  required: optional(Type.Boolean(), 'Whether its silence blocks a pass. Default true.'),
  paths: optional(Patterns(1), 'It reads only the changed files that match.'),
  signals: optional(Signals, 'It sits only when the change shows one of these.'),
});
export type ReviewerEntry = Static<typeof ReviewerEntry>;

export const PanelEntry = Keys({
  reviewers: needed(Type.Array(Name, { minItems: 1 }), 'Who sits on it.'),
  runs: optional(Runs, 'Seats for each provider reviewer, up to 10. Default 1.'),
  'part-kb': optional(
    Type.Integer({ minimum: 4 }),
    'Built-in lenses read a diff in up to eight parts of about this size.',
  ),
  quorum: optional(Runs, 'How many of those seats must answer. Default 1.'),
  validator: optional(Name, 'The provider that rules on findings.'),
});
export type PanelEntry = Static<typeof PanelEntry>;

const Escalation = Keys({
  to: needed(Name, 'The panel, if every condition holds.'),
  touches: optional(Patterns(1), "A changed file's old or new name matches."),
  signals: optional(Signals, 'The change shows one of these.'),
  'changed-files': optional(Count, 'At least this many files changed.'),
  'changed-lines': optional(Count, 'At least this many lines were added or removed.'),
  'referencing-files': optional(Count, 'At least this many other files use a changed symbol.'),
});
export type Escalation = Static<typeof Escalation>;

/** A manifest as it is written. What depends on other keys is checked after merging. */
export const ManifestFile = Type.Object(
  {
    version: optional(Type.Unsafe<1 | '1'>({ enum: [1, '1'] }), 'The format of this file: 1.'),
    providers: optional(ByName(Name, ProviderEntry), 'Models, agents and commands, by name.'),
    reviewers: optional(ByName(Name, ReviewerEntry), 'Lenses, checks and reports, by name.'),
    panels: optional(
      ByName(Name, PanelEntry, { minProperties: 1 }),
      'Panels by name, weakest first.',
    ),
    'default-panel': optional(Name, 'The panel that sits unless something raises it.'),
    escalate: optional(
      Type.Array(Escalation, { maxItems: 200 }),
      'Rules that raise the panel, in place of the built-in one.',
    ),
    authors: optional(
      ByName(Text, Name),
      'A login, and the panel to start from when a pull request and all its commits are theirs.',
    ),
    ignore: optional(Patterns(), 'Files that no model is sent, besides the default ones.'),
    conventions: optional(
      Patterns(),
      'Documents that hold the house rules, in place of the default ones.',
    ),
    decisions: optional(Patterns(), 'Decision records, shown when they name a changed path.'),
    style: optional(Text, 'A Markdown file that replaces the comment style.'),
    forks: optional(
      Enum(['never', 'returning', 'always']),
      'Whose forks are reviewed unasked. Default never.',
    ),
    census: optional(Type.Boolean(), 'Whether to count who uses changed symbols. Default true.'),
    'fail-on': optional(
      Enum(['red', 'amber', 'never']),
      'The least severity that fails the check. Default red.',
    ),
    budget: optional(
      Keys({
        usd: optional(Dollars, 'Dollars for one run.'),
        tokens: optional(Type.Integer({ minimum: 0 }), 'Tokens for one run.'),
        'pr-usd': optional(Dollars, 'Dollars for all runs on one pull request.'),
      }),
      'Where spending stops.',
    ),
    overrides: optional(
      Keys({
        role: optional(Enum(['write', 'maintain', 'admin']), 'The least role. Default write.'),
        'allow-author': optional(
          Type.Boolean(),
          "Whether the pull request's own author may. Default true.",
        ),
      }),
      'Who may dismiss and override. Without a readable manifest, only admins override.',
    ),
    locked: optional(
      Type.Array(Text, { maxItems: 200 }),
      'Keys that an extending repository cannot change. An unset one keeps its default.',
    ),
    always: optional(
      Type.Array(Name, { maxItems: 200 }),
      'Reviewers that join every panel, and that an extending repository cannot change.',
    ),
  },
  {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Rollcall manifest',
    additionalProperties: false,
  },
);
export type ManifestFile = Static<typeof ManifestFile>;
