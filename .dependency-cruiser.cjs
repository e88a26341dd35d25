// A layer may import only those after it. docs/architecture.md says what each one is for.
const LAYERS = [
  'action',
  'cli',
  'pipeline',
  'github',
  'change',
  'panel',
  'providers',
  'checks',
  'prompts',
  'system',
  'manifest',
  'findings',
  'record',
  'report',
  'domain',
];
const PURE = LAYERS.slice(LAYERS.indexOf('manifest'));
const within = (layers) => `^src/(${layers.join('|')})/`;

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-point-down`,
      from: { path: within([layer]) },
      to: { path: within(LAYERS.slice(0, index + 1)) },
    })),
    {
      name: 'pure-layers-do-no-io',
      from: { path: within(PURE) },
      to: { path: '^((node:)?(fs|child_process|net|https?|os)(/|$)|src/assets)' },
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
    { name: 'no-cycles', from: { path: '^src/' }, to: { circular: true } },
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
