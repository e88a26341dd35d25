import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { decided } from '../../src/draft/decisions.js';
import { readDraft } from '../../src/draft/folder.js';
import { previewOf } from '../../src/draft/preview.js';
import { renderComment } from '../../src/report/comment.js';
import { aFinding, aRecord } from '../support/records.js';
import { aFolder, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

const [ONE, TWO, GONE] = ['00000001', '00000002', '00000003'];
const record = aRecord({
  verdict: 'fail',
  findings: [aFinding({ id: ONE }), aFinding({ id: TWO, body: 'Ask @octocat.' })],
});

/** The draft in a folder whose decisions.json has these fields, and by default is its own. */
async function opened(fields, encode = (text) => text) {
  const folder = aFolder();
  writeFileSync(join(folder, 'record.json'), JSON.stringify(record));
  const { id } = await readDraft(folder);
  const saved = { draft: id, dropped: [], edits: [], answers: [], posted: null, ...fields };
  writeFileSync(join(folder, 'decisions.json'), encode(JSON.stringify(saved)));
  const draft = await readDraft(folder);
  return { ...draft, findings: decided(draft.record, draft.decisions) };
}

test.each([
  ['as it was written', (text) => text],
  ['saved by Notepad', (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le')],
])('a decisions.json with no version opens whole, %s', async (_, encode) => {
  const saved = {
    dropped: [TWO],
    edits: [{ id: ONE, edit: { title: 'Mine', body: '[A](b)', suggestion: 'x', witness: null } }],
    answers: [{ id: ONE, question: 'Why?', answer: 'Because.' }],
    posted: 'https://github.com/o/r/pull/7#pullrequestreview-1',
  };
  const { decisions, notes } = await opened(saved, encode);
  expect([decisions, notes]).toMatchObject([saved, []]);
});

test("an edit with no version cannot bring a reviewer's mention to life", async () => {
  const edits = [{ id: TWO, edit: { body: 'Do **ask** @octocat.' } }];
  const { findings } = await opened({ edits });
  expect(renderComment(findings[1], record)).toContain('Do **ask** `@octocat`.');
});

test('E10: a new review keeps every decision, and is not taken for posted', async () => {
  const { decisions, findings, notes } = await opened({
    ...{ version: 2, draft: 'an earlier one', posted: 'https://github.com/o/r/pull/7' },
    dropped: [TWO, GONE],
    edits: [{ id: ONE, edit: { title: 'Mine', suggestion: 'x' }, lines: 'what stood there then' }],
  });
  expect(decisions).toMatchObject({ posted: null, dropped: [TWO, GONE] });
  expect(findings).toMatchObject([{ title: 'Mine', suggestion: null }, { placement: 'withheld' }]);
  expect(notes).toEqual([expect.stringMatching(/3 findings.* the 2 /)]);
});

test('E7: edits that cannot all be sent are refused, and none is cut', () => {
  const findings = ['a', 'b', 'c', 'd'].map((digit) =>
    aFinding({ id: digit.repeat(8), severity: 'nit' }),
  );
  const edits = findings.map(({ id }) => ({ id, edit: { body: id.repeat(2000) } }));
  const pullNow = {
    ...{ pull: { head: record.provenance.head, baseRef: 'main' }, baseMoved: false },
    ...{ surface: { hunksOf: () => null, threads: new Map() }, reanchored: null },
    dismissals: new Map(),
  };
  const preview = (dropped) =>
    previewOf({ id: '1', record: aRecord({ findings }), decisions: { dropped, edits } }, pullNow);
  expect(() => preview([])).toThrow('Shorten or drop');
  const { body } = preview([findings[3].id]).review;
  expect(edits.map(({ edit }) => body.includes(edit.body))).toEqual([true, true, true, false]);
});
