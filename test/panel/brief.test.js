import { expect, test } from '@jest/globals';
import { briefItems, renderBrief } from '../../src/panel/brief.js';
import { abridge, readConventions } from '../../src/panel/conventions.js';

const documents = {
  'CONTRIBUTING.md': 'All.',
  'docs/STYLE.md': 'All too.',
  'web/AGENTS.md': 'The web.',
  'adr/1.md': 'Keep `db/schema/` append-only.',
  'adr/2.md': 'See [the client](../web/client.ts).',
};
const base = {
  paths: async () => Object.keys(documents),
  read: async (path) => Buffer.from(documents[path]),
};
const settings = {
  conventions: ['CONTRIBUTING.md', 'docs/STYLE.md', '**/AGENTS.md'],
  decisions: ['adr/*.md'],
};

test.each([
  ['website/a.ts', []],
  ['web/deep/a.ts', ['web/AGENTS.md']],
  ['web/client.ts', ['web/AGENTS.md', 'adr/2.md']],
  ['db/schema/1.sql', ['adr/1.md']],
])('%s is under the top-level conventions and %j', async (path, own) => {
  const found = await readConventions(settings, base, [{ path }]);
  expect(found.map((document) => document.path)).toEqual([
    'CONTRIBUTING.md',
    'docs/STYLE.md',
    ...own,
  ]);
});

test('a brief that is too long shortens its longest items, says so, and keeps every number', () => {
  const item = (text) => ({ label: 'x', trusted: false, text });
  const brief = renderBrief([item('a'.repeat(5000)), item('short'), item('b'.repeat(9000))], 1005);
  expect(brief).toMatch(
    /Item 1[^]*\na{500}\n\[4500 more[^]*Item 2[^]*\nshort\n[^]*Item 3[^]*\nb{500}\n\[8500 more/,
  );
});

test('a count whose control failed is never shown as "no callers"', () => {
  const counts = { references: 0, implementations: 0, tests: 0 };
  const symbol = {
    name: 'run',
    path: 'a.ts',
    controlled: false,
    counts,
    references: [],
    implementations: [],
    tests: [],
  };
  const items = briefItems({
    discussion: { title: '', description: '', issues: [], threads: [] },
    ...{ commitSubjects: [], conventions: [], files: [] },
    census: { symbols: [symbol], shortfall: null },
  });
  expect(items.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^- run \(a\.ts\): not counted/),
  ]);
});

test('long conventions give the rules that bear on the change, and an index of the rest', () => {
  const prose = 'Some words about the project. '.repeat(40);
  const text = [
    ...Array.from({ length: 6 }, (_, n) => `# Chapter ${n}\n${prose}`),
    '# Database\nMigrations in `db/` are append-only.',
    '# Errors\nNever swallow an error.',
  ].join('\n');
  const documents = [{ kind: 'convention', path: 'AGENTS.md', text, appliesTo: () => true }];
  const [{ text: shown }] = abridge(documents, [{ path: 'db/1.sql', hunks: [] }]);
  expect(shown).toMatch(/^# Database[^]*Never swallow[^]*1 Chapter 0; 3 Chapter 1;/);
  expect(shown).not.toContain('Some words');
  const short = [{ ...documents[0], text: prose }];
  expect(abridge(short, [])).toEqual(short);
});
