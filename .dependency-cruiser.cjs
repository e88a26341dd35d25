// A layer may import only those after it. docs/architecture.md says what each one is for.
const LAYERS = [
  'action',
  'cli',
  'backtest',
  'handoff',
  'eval',
  'stats',
  'draft',
  'run',
  'pull',
  'github',
  'panel',
  'memory',
  'providers',
  'tools',
  'secrets',
  'checks',
  'change',
  'prompts',
  'system',
  'manifest',
  'report',
  'findings',
  'domain',
  'util',
];
const PURE = ['memory', ...LAYERS.slice(LAYERS.indexOf('manifest'))];
const within = (layers) => `^src/(${layers.join('|')})/`;
// Any layer may name a run's context, a command's terminal, the hidden tags and the comment commands.
const SHARED = '^src/(run/context|cli/io|pull/tags|pull/commands)\\.ts$';

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-point-down`,
      from: { path: within([layer]) },
      to: { path: within(LAYERS.slice(0, index + 1)), pathNot: SHARED },
    })),
    {
      name: 'pure-layers-do-no-io',
      from: { path: within(PURE) },
      to: { path: '^((node:)?(fs|child_process|net|https?|os)(/|$))' },
    },
    {
      name: 'only-github-uses-octokit',
      from: { path: '^src/', pathNot: within(['github']) },
      to: { path: 'node_modules/(@octokit|@actions/github)/' },
    },
    {
      name: 'only-change-runs-git',
      from: { path: '^src/', pathNot: within(['change']) },
      to: { path: 'node_modules/@actions/exec/' },
    },
    {
      name: 'no-cycles',
      from: { path: '^src/' },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
