import { CHECKS, type Signal } from '../domain/manifest.js';
import type { Definition, PanelDefinition } from './definition.js';
import { REVIEWER_LENSES } from './lenses.js';
import type { ReviewerEntry } from './schema.js';

export const DEFAULT_PROVIDER = 'default';
export const OFFLINE = 'offline';
/** The reviewer that reads a change for everything that matters. */
export const LEAD = 'correctness';

type Lens = (typeof REVIEWER_LENSES)[number];

function modelPanel(
  tier: NonNullable<PanelDefinition['tier']>,
  always: Lens[],
  bySignal: [Lens, Signal[]][],
): PanelDefinition {
  return {
    reviewers: [...CHECKS, ...always, ...bySignal.map(([lens]) => lens)],
    ...(tier !== 'cheap' && { validator: DEFAULT_PROVIDER }),
    tier,
    gates: new Map(bySignal),
  };
}

const PANELS = new Map<string, PanelDefinition>([
  [OFFLINE, { reviewers: [...CHECKS] }],
  ['quick', modelPanel('cheap', [LEAD], [['security', ['auth', 'crypto', 'ci', 'dependency']]])],
  [
    'standard',
    {
      ...modelPanel(
        'standard',
        [LEAD, 'security', 'tests'],
        [
          ['silent-failures', ['auth', 'concurrency', 'migration', 'ci']],
          ['concurrency', ['concurrency']],
          ['api-compatibility', ['public-api', 'migration']],
          ['performance', ['migration']],
        ],
      ),
      leadAlone: true,
      'part-kb': 40,
    },
  ],
  [
    'deep',
    modelPanel(
      'deep',
      REVIEWER_LENSES.filter((lens) => lens !== 'concurrency'),
      [['concurrency', ['concurrency', 'migration']]],
    ),
  ],
]);

const anywhere = (names: string) => names.split(/\s+/).map((name) => `**/${name}`);

// Only names that tools fix. Folders such as dist/ and vendor/ can hold code that people wrote.
const LOCK_FILES = anywhere(
  `package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock
   Cargo.lock go.sum go.work.sum poetry.lock uv.lock pdm.lock Pipfile.lock pixi.lock Gemfile.lock
   composer.lock packages.lock.json gradle.lockfile Podfile.lock Package.resolved pubspec.lock
   mix.lock flake.lock .terraform.lock.hcl`,
);
// An author picks these names, so the content has to bear them out.
const GENERATED = anywhere(
  `*.min.js *.min.mjs *.min.css *.js.map *.mjs.map *.cjs.map *.css.map *.d.ts.map
   *.pb.go *.pb.cc *.pb.h *_pb2.py *_pb2.pyi *_pb2_grpc.py zz_generated.*.go *.g.dart *.freezed.dart`,
);

/** What holds with no manifest, and what every manifest is laid over. */
export const BUILT_IN: Definition = {
  providers: new Map([[DEFAULT_PROVIDER, {}]]),
  reviewers: new Map<string, ReviewerEntry>([
    ...CHECKS.map((check) => [check, { check }] as const),
    ...REVIEWER_LENSES.map((lens) => [lens, { provider: DEFAULT_PROVIDER }] as const),
  ]),
  panels: PANELS,
  'default-panel': 'standard',
  namesDefault: false,
  escalate: [{ to: 'standard', signals: ['auth', 'crypto', 'migration'] }],
  authors: new Map(),
  ignore: LOCK_FILES,
  generated: GENERATED,
  lockedReviewers: [],
  conventions: [
    'CONTRIBUTING.md',
    '.github/CONTRIBUTING.md',
    'docs/CONTRIBUTING.md',
    '.github/copilot-instructions.md',
    ...anywhere('AGENTS.md CLAUDE.md GEMINI.md'),
  ],
  decisions: anywhere('adr/**/*.md adrs/**/*.md decisions/**/*.md decision-records/**/*.md'),
  style: null,
  census: true,
  forks: 'never',
  'fail-on': 'red',
  budget: {},
  overrides: { role: 'write', 'allow-author': true },
  always: [],
};
