// `npm run docs` writes docs/reference.md from the schemas, the workflow, the action and `--help`.
import { readFileSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const isMain = process.argv[1] === fileURLToPath(import.meta.url);
if (isMain) register('../test/support/source-hooks.js', import.meta.url);
const { program } = await import('../src/cli/main.js');
const { REFUSALS } = await import('../src/domain/finding.js');
const { LIMITS } = await import('../src/domain/limits.js');
const { REASONS } = await import('../src/domain/seat.js');
const { BUILT_IN } = await import('../src/manifest/builtin.js');
const { listPrice } = await import('../src/manifest/prices.js');
const { TRAITS, VENDORS } = await import('../src/manifest/providers.js');
const { ManifestFile } = await import('../src/manifest/schema.js');
const { AGENT_PACKAGES } = await import('../src/providers/process/agent-cli.js');

const fileOf = (path) => new URL(`../${path}`, import.meta.url);
const action = parse(readFileSync(fileOf('action.yml'), 'utf8'));
const call = parse(readFileSync(fileOf('.github/workflows/review.yml'), 'utf8')).on.workflow_call;

const code = (text) => `\`${text}\``;
const codes = (texts) => texts.map(code).join(', ');
const patterns = (globs) => codes(globs.map((glob) => glob.replace(/^\*\*\//, '')));
const number = (value) => value.toLocaleString('en');

/** The commands that do something, by their whole name. */
export const commands = (parent = program(), above = 'rollcall') =>
  parent.commands.flatMap((command) => {
    const name = `${above} ${command.name()}`;
    const onlyGroups = command.commands.length > 0 && command.options.length === 0;
    return [...(onlyGroups ? [] : [[name, command]]), ...commands(command, name)];
  });

const optionsOf = (command) => command.options.filter(({ hidden }) => !hidden);

function commandLine([name, command]) {
  const operands = command.registeredArguments.map((it) =>
    it.required ? `<${it.name()}>` : `[${it.name()}]`,
  );
  const flags = optionsOf(command).map(({ long }) => long);
  const options = name === 'rollcall review' || flags.length === 0 ? '' : ` (${codes(flags)})`;
  return `- ${code([name, ...operands].join(' '))}: ${command.description()}${options}.`;
}

const optionLine = ({ flags, description, argChoices }) =>
  `- ${code(flags)}: ${description}${argChoices ? ` (${codes(argChoices)})` : ''}.`;

function keyLines({ properties = {} }, indent = '') {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const values = schema.type === 'string' && schema.enum ? ` (${codes(schema.enum)})` : '';
    const inner = schema.items ?? (schema.additionalProperties || schema);
    return [
      `${indent}- ${code(key)}${values}: ${schema.description}`,
      ...keyLines(inner, `${indent}  `),
    ];
  });
}

const entryLines = (entries, wanted = () => true) =>
  Object.entries(entries)
    .filter(([name]) => wanted(name))
    .map(([name, { description, default: value }]) => {
      const usual = value === undefined ? '' : ` Default ${code(value)}.`;
      return `- ${code(name)}: ${description}${usual}`;
    });

/** What both have is said once, in the action's words. */
function portLines(kind) {
  const [ofAction, ofWorkflow] = [action[kind], call[kind]];
  return [
    `Both have these ${kind}:`,
    entryLines(ofAction, (name) => name in ofWorkflow),
    'Only the workflow has:',
    entryLines(ofWorkflow, (name) => !(name in ofAction)),
    'Only the action has:',
    entryLines(ofAction, (name) => !(name in ofWorkflow)),
  ];
}

const modelLine = ({ type, models }) =>
  `- ${code(type)}: ${Object.values(models)
    .map((model) => [model, listPrice(type, model)])
    .map(([model, { input, output }]) => `${code(model)} (${input}/${output})`)
    .join(', ')}.`;

function contextSizes() {
  const sized = Object.entries(TRAITS).filter(([, { contextTokens }]) => contextTokens);
  const sizes = [...new Set(sized.map(([, { contextTokens }]) => contextTokens))];
  const typesOf = (size) => sized.flatMap(([type, it]) => (it.contextTokens === size ? type : []));
  return sizes.map((size) => `${number(size)} for ${codes(typesOf(size))}`).join('; ');
}

const BEYOND = {
  manifestBytes: 'A manifest over % stops the run.',
  patchBytes: "One file's patch over % prevents a pass.",
  diffBytes: 'A diff over %, without ignored files, stops the run.',
  checkedBytes: 'Checks cannot answer beyond % of diff.',
  runBytes: 'Over % of removed lines or lines of data in a row are described to models, not shown.',
  dataBytes: 'So is over % of data within a line.',
  answerBytes: 'An answer over % is invalid.',
  answerFindings: 'So is one with over % findings.',
  reportBytes: 'A SARIF report over % is refused.',
  recordBytes: 'So is a record over %.',
  inlineComments: 'Findings past % inline comments go in the summary.',
  bodyCharacters: 'A summary or comment sheds detail past % characters.',
  markerCharacters: 'The state marker does so past %.',
};

function limitLine([name, most]) {
  if (!BEYOND[name]) throw new Error(`Say in .ci/docs.js what happens beyond ${name}.`);
  const size = most >= 2 ** 20 ? `${most / 2 ** 20} MB` : `${most / 2 ** 10} KB`;
  return `- ${BEYOND[name].replace('%', name.endsWith('Bytes') ? size : number(most))}`;
}

const blocks = [
  '<!-- Written by `npm run docs`. -->',
  '# Reference',
  '## Commands',
  "Each command's `--help` explains its options.",
  commands().map(commandLine),
  '`review` takes:',
  optionsOf(new Map(commands()).get('rollcall review')).map(optionLine),
  '## Manifest keys',
  keyLines(ManifestFile),
  '## Default patterns',
  [
    `- Ignored in any folder: ${patterns(BUILT_IN.ignore)}.`,
    `- Ignored if their content looks generated: ${patterns(BUILT_IN.generated)}.`,
    `- Conventions: ${codes(BUILT_IN.conventions)}.`,
    `- Decisions, in any folder: ${patterns(BUILT_IN.decisions)}.`,
  ],
  '## Default models',
  'These sit on `quick`, `standard` and `deep`. [Prices](../src/manifest/prices.ts) are dollars for a million tokens in/out.',
  VENDORS.map(modelLine),
  `\`context-tokens\` defaults to ${contextSizes()}.`,
  `Agent CLIs are pinned to ${codes(Object.values(AGENT_PACKAGES))}.`,
  '## The workflow and the action',
  ...portLines('inputs'),
  ...portLines('outputs'),
  `The workflow's secrets are ${codes(Object.keys(call.secrets))}.`,
  entryLines(call.secrets, (name) => name === 'PROVIDER_ENV'),
  '## Reasons',
  `A seat that could not answer gives one of ${codes(REASONS)}.`,
  `A finding's \`refusal\` says why it is not inline: ${codes(REFUSALS)}.`,
  '## Limits',
  Object.entries(LIMITS).map(limitLine),
  'A request to GitHub may take 20 s, and its rate limit is waited out for two minutes.',
];

export const reference = `${blocks.map((block) => [block].flat().join('\n')).join('\n\n')}\n`;
if (isMain) writeFileSync(fileOf('docs/reference.md'), reference);
