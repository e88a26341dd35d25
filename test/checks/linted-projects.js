// A change for each real linter, and what should count. test/manual/linters.js runs the linters on
// them and records their reports in fixtures/.
const python = (imports) =>
  `${imports}import sys\n\n\ndef home():\n    return os.environ["HOME"]\n`;
const notebook = {
  cells: [{ cell_type: 'code', execution_count: null, metadata: {}, outputs: [], source: ['y'] }],
  metadata: { language_info: { name: 'python' } },
  nbformat: 4,
  nbformat_minor: 4,
};
const workflow = (...steps) =>
  'on: issues\npermissions: {}\njobs:\n  greet:\n    runs-on: ubuntu-latest\n    steps:\n' +
  steps.map((step) => `      - run: ${step}\n`).join('');
const OLD_STEP = 'echo "${{ github.event.issue.body }}"';

export const PROJECTS = {
  ruff: {
    run: 'ruff check --select F --output-format sarif --output-file lint.sarif .',
    before: { 'tools/größe 1.py': python('import os\n') },
    after: { 'tools/größe 1.py': python(''), 'n.ipynb': JSON.stringify(notebook, null, 1) },
    findings: ['red n.ipynb:null', 'red tools/größe 1.py:5'],
    older: 1,
  },
  semgrep: {
    run: 'semgrep scan --quiet --metrics off --disable-version-check --config rules.yml --sarif .',
    before: {
      'rules.yml':
        'rules:\n  - { id: no-eval, languages: [python], severity: ERROR, message: No eval, pattern: eval(...) }\n',
      'a.py': 'eval(old)\n',
    },
    after: { 'a.py': 'eval(new)\neval(old)\n', 'broken.py': 'def f(:\n eval(1\n' },
    findings: ['red a.py:1'],
    older: 1,
    warning: 'Syntax error',
  },
  zizmor: {
    run: 'zizmor --offline --format sarif . > lint.sarif',
    before: { '.github/workflows/greet.yml': workflow(OLD_STEP) },
    after: {
      '.github/workflows/greet.yml': workflow('echo "${{ github.event.issue.title }}"', OLD_STEP),
    },
    findings: ['red .github/workflows/greet.yml:7'],
    older: 1,
  },
};

export const placesOf = (findings) =>
  findings.map(({ severity, path, startLine }) => `${severity} ${path}:${startLine}`).sort();
