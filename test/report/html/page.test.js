import { expect, test } from '@jest/globals';
import { parse } from 'parse5';
import { reportPage } from '../../../src/report/html/assets.js';
import { aFinding, aRecord, aSeat } from '../../support/records.js';
import { aBusyRecord, aRecordSaying } from '../busy-record.js';

const elementsOf = (node) =>
  (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elementsOf(child)] : []));
const textOf = (node) =>
  node.tagName === 'style' ? '' : (node.value ?? (node.childNodes ?? []).map(textOf).join(''));
const attribute = (element, name) => element.attrs.find((each) => each.name === name)?.value;

function open(record) {
  const source = reportPage(record);
  const elements = elementsOf(parse(source));
  const part = (id) => elements.find((element) => attribute(element, 'id') === id);
  const within = (id, tag) => elementsOf(part(id)).filter(({ tagName }) => tagName === tag);
  return { source, elements, part, within, text: textOf(elements[0]) };
}

test.each([
  '<script>alert(1)</script>',
  '"><img src=x onerror=alert(1)>',
  "' onmouseover='alert(1)",
  '</style></title></pre></code><h1>Pass</h1><!--',
  '&lt;b&gt;',
])('%s stays text in a finding, a file name and code', (hostile) => {
  const shapeOf = ({ elements }) =>
    elements
      .filter(({ tagName }) => tagName !== 'a')
      .map(({ tagName, attrs }) => [tagName, ...attrs.map(({ name }) => name)].join());
  const page = open(aRecordSaying(hostile, hostile));

  expect(shapeOf(page)).toEqual(shapeOf(open(aRecordSaying('word', 'word'))));
  expect(textOf(page.within('findings', 'h4')[0])).toBe(hostile);
  expect(page.within('findings', 'code').map(textOf)).toContain(hostile);
  expect(textOf(page.part('files'))).toContain(hostile);
});

test('colouring code changes none of its characters', () => {
  const text = `const a = "</i>\\"" + '<b>' /* <u> */ + \`<s> // 1e3`;
  const excerpt = [{ line: 3, mark: '+', text }];
  const page = open(aRecord({ findings: [aFinding({ excerpt })] }));
  expect(page.within('findings', 'code').map(textOf)).toContain(text);
  expect(page.within('findings', 'span').map(textOf)).toContain('const');
});

test("E11: a model's emphasis renders, but not inside code", () => {
  const body = 'It is **never `closed`**, *ever*: `a *b* c`.';
  const page = open(aRecord({ findings: [aFinding({ body })] }));
  const texts = (tag) => page.within('findings', tag).map(textOf);
  expect([texts('strong'), texts('em')]).toEqual([['never closed'], ['ever']]);
  expect(texts('code')).toContain('a *b* c');
});

test('characters that reorder or hide text are spelled out', () => {
  const page = open(aRecord({ findings: [aFinding({ title: 'a\u202eb' })] }));
  expect(textOf(page.within('findings', 'h4')[0])).toBe('a\\u202eb');
});

test('the report has no script, loads nothing, and links only to web addresses', () => {
  const record = aBusyRecord();
  record.provenance.runUrl = 'javascript:alert(1)';
  record.findings[4].threadUrl = 'javascript:alert(2)';
  const { elements, source } = open(record);

  expect(elements.filter((e) => /script|link/.test(e.tagName) || attribute(e, 'src'))).toEqual([]);
  expect(source).not.toMatch(/url\(|@import/);
  for (const target of elements.flatMap((element) => attribute(element, 'href') ?? [])) {
    expect(target).toMatch(/^(#|https:\/\/github\.com\/)/);
  }
});

test('findings fall into four groups, and each says where it goes and why', () => {
  const page = open(aBusyRecord());
  const ids = (pile) => page.within(pile, 'article').map((e) => attribute(e, 'data-id').slice(-2));
  const badge = (index) => textOf(page.part(`badge-a00000${index}`));

  expect(['recommended', 'discuss', 'covered', 'discarded'].map((p) => ids(p).sort())).toEqual([
    ['00', '01', '02', '10'],
    ['03', '07', '08'],
    ['04'],
    ['05', '06', '09'],
  ]);
  expect(['00', '01', '04', '10'].map(badge)).toEqual([
    'Inline on line 3 of the diff',
    'Summary this pull request does not change that file',
    'Already posted it has a thread',
    'Withheld counted, but its text is not sent',
  ]);
});

test('the grid tells a file that was read from one that was owed or never asked for', () => {
  const seats = [
    aSeat({ id: 'one#1', files: ['a'] }),
    aSeat({ id: 'two#1', files: ['a', 'b'], unread: ['b'], reason: 'timeout' }),
  ];
  const rows = open(aRecord({ verdict: 'incomplete', seats }))
    .within('files', 'tr')
    .slice(1);
  expect(
    rows.map((row) => elementsOf(row).flatMap((e) => attribute(e, 'aria-label') ?? [])),
  ).toEqual([
    ['not asked', 'owed, and not read'],
    ['read', 'read'],
  ]);
  expect(textOf(rows[0])).toContain('read by nobody');
});

test('the timeline shows an unknown cost as unknown, never as zero', () => {
  const seats = [aSeat({ id: 'one#1', costUsd: 0.25 }), aSeat({ id: 'two#1', costUsd: null })];
  const rows = open(aRecord({ seats, cost: { usd: null } })).within('timeline', 'tr');
  expect(rows.map((row) => textOf(row.childNodes.at(-1)))).toEqual([
    'Cost',
    '$0.25',
    'unknown',
    'unknown',
  ]);
});

test('only a run in which every seat answered says that there are no findings', () => {
  expect(open(aRecord()).text).toContain('No findings.');
  const seats = [aSeat(), aSeat({ id: 'tests#1', reason: 'quota' })];
  for (const verdict of ['incomplete', 'pass']) {
    const page = open(aRecord({ verdict, seats }));
    expect(page.text).not.toMatch(/no findings/i);
    expect(textOf(page.part('findings'))).toContain('this is not a clean review');
    expect(textOf(page.part('roll-call'))).toContain("the account's quota is used up");
  }
});

test('3,000 files and 5,000 findings make a bounded page that keeps the gaps and the gravest', () => {
  const files = Array.from({ length: 3000 }, (_, index) => `src/file-${index}.ts`);
  const seats = [aSeat({ files, reason: 'timeout', unread: files.slice(-250) })];
  const findings = Array.from({ length: 5000 }, (_, index) =>
    aFinding({
      id: index.toString(16).padStart(8, '0'),
      severity: index === 4999 ? 'red' : 'amber',
      body: 'Long. '.repeat(index < 100 ? 20_000 : 20),
    }),
  );
  const page = open(aRecord({ verdict: 'fail', seats, findings }));

  expect(page.source.length).toBeLessThan(3_000_000);
  expect(attribute(page.within('findings', 'article')[0], 'data-id')).toBe('00001387');
  expect(page.text).toContain('And 3,000 more findings');
  expect(textOf(page.within('files', 'tr')[1])).toContain('read by nobody');
  expect(page.text).toContain('And 2,800 more files, in record.json: 50 of them not read');
});
