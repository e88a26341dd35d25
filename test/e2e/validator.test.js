import { afterEach, expect, test } from '@jest/globals';
import { crashes } from '../support/desk.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST, ruleAll } from '../support/world.js';

afterEach(endWorlds);

const panel = { validator: 'desk' };
const rulingRequests = ({ desk }) => desk.requests.filter(({ task }) => task === 'rule');
const byTitle = ({ findings }, key) =>
  Object.fromEntries(findings.map((finding) => [finding.title, finding[key]]));
const titled = (...titles) =>
  titles.map((title, n) => ({ path: 'b.js', startLine: n + 1, severity: 'red', title }));
const pull = { files: { 'b.js': lines(50) } };

test('the validator is blind, and joins what it knows to be one fault', async () => {
  const world = await aWorld({ reviewers: ['zebra', 'quokka'], panel });
  const reworded = {
    title: 'An empty cart divides by zero',
    body: 'The average of no items is NaN and is stored.',
  };
  world.desk.answer = (request) =>
    request.task === 'rule'
      ? {
          rulings: request.candidates.map(({ id }) => ({
            id,
            ruling: 'admit',
            duplicateOf: request.candidates[0].id,
          })),
        }
      : [
          aBlocker({
            category: request.reviewer,
            ...(request.reviewer === 'quokka' && { ...reworded, severity: 'amber' }),
          }),
        ];
  const { record } = await world.label();

  const [request] = rulingRequests(world);
  expect(request.text + request.diff).not.toMatch(/zebra|quokka/);
  expect(request.candidates).toHaveLength(2);
  expect(record.findings).toMatchObject([
    { title: aBlocker().title, severity: 'red', agreement: 2 },
  ]);
  expect(world.pull.threads).toMatchObject([{ body: expect.stringContaining(reworded.body) }]);
});

test('F4: only an admitted finding blocks, an unruled one forbids a pass, and a retry asks about those alone', async () => {
  const world = await aWorld({ panel, pull });
  const titles = ['demote', 'lead', 'reject', 'skipped', 'doubled', 'early'];
  const GIVEN = { skipped: [], doubled: ['reject', 'reject'], early: ['fixed'] };
  const invented = { id: 'deadbeef', ruling: 'admit' };
  world.desk.answer = ({ task, candidates }) => {
    if (task !== 'rule') return titled(...titles);
    const rulings = candidates.flatMap(({ id, title }) =>
      (GIVEN[title] ?? [title]).map((ruling) => ({ id, ruling, reason: `Because ${title}.` })),
    );
    return { rulings: [...rulings, invented] };
  };
  const { record } = await world.label();
  expect(byTitle(record, 'ruling')).toEqual({
    ...{ demote: 'demote', lead: 'lead', reject: 'reject' },
    ...{ skipped: 'unruled', doubled: 'unruled', early: 'unruled' },
  });
  expect(byTitle(record, 'severity')).toMatchObject({ demote: 'nit', lead: 'red' });
  expect([world.state(), world.pull.threads]).toEqual(['error', []]);
  for (const words of [...titles, 'Because reject']) expect(world.summary()).toContain(words);

  world.desk.take();
  world.desk.answer = (request) => ruleAll(request, 'reject');
  await world.comment('/review');
  expect(world.desk.requests).toMatchObject([{ task: 'rule', candidates: { length: 3 } }]);
  expect([world.state(), world.pull.threads]).toEqual(['success', []]);
});

test('many candidates are ruled in batches, each once, and the inline cap comes after', async () => {
  const world = await aWorld({ panel, pull });
  const titles = Array.from({ length: 45 }, (_, n) => `Fault ${n}`);
  world.desk.answer = ({ task, candidates }) =>
    task === 'rule'
      ? {
          rulings: candidates.map(({ id, startLine }) => ({
            id,
            ruling: startLine > 25 ? 'admit' : 'reject',
          })),
        }
      : titled(...titles);
  await world.label();
  expect(rulingRequests(world)).toHaveLength(3);
  expect(
    rulingRequests(world)
      .flatMap(({ candidates }) => candidates.map(({ title }) => title))
      .sort(),
  ).toEqual(titles.sort());
  expect(world.pull.threads).toHaveLength(20);
});

test("with no candidates it is not asked, and a check's finding needs no ruling", async () => {
  const world = await aWorld({
    reviewers: { logic: {}, markers: { check: 'conflict-markers' } },
    panel,
    pull: {
      files: {
        'b.js': ['<'.repeat(7) + ' HEAD', 'a', '='.repeat(7), 'b', '>'.repeat(7) + ' x\n'].join(
          '\n',
        ),
      },
    },
  });
  const { record } = await world.label();
  expect(world.called()).toEqual(['logic#1']);
  expect(record.seats.at(-1)).toMatchObject({ id: 'validator#1', outcome: 'not-applicable' });
  expect(world.state()).toBe('failure');
});

test('code looks up witnesses and references, and tells the validator what is invented', async () => {
  const world = await aWorld({
    panel,
    files: { 'AGENTS.md': '# Rules\nNever divide\nunchecked.\n' },
  });
  const witness = (subject, path, line) => ({
    kind: 'quoted-authority',
    subject,
    detail: '',
    anchors: [{ path, line }],
  });
  world.desk.answer = (request) =>
    request.task === 'rule'
      ? ruleAll(request)
      : [
          aBlocker({
            title: 'true',
            reference: '3',
            witness: witness('Never divide unchecked.', 'AGENTS.md', 2),
          }),
          aBlocker({
            title: 'made up',
            body: '',
            startLine: 40,
            quote: '',
            reference: '99',
            witness: witness('Always multiply.', 'RULES.md', 1),
          }),
        ];
  await world.label();
  const evidence = byTitle({ findings: rulingRequests(world)[0].candidates }, 'evidence');
  expect(evidence.true).toEqual([
    { holds: true, text: 'AGENTS.md:2 reads: Never divide' },
    { holds: true, text: 'The rule is written at AGENTS.md:2.' },
    { holds: true, text: 'Item 3 of the brief is the convention "AGENTS.md".' },
  ]);
  expect(evidence['made up'].map(({ holds }) => holds)).toEqual([false, false, false]);
});

test('a blocker waits out a dead validator, and once admitted survives a later "reject"', async () => {
  const world = await aWorld({ panel });
  world.desk.answer = ({ task }) => (task === 'rule' ? crashes() : [aBlocker()]);
  const { record } = await world.label();
  expect([world.state(), record.seats.at(-1).reason]).toEqual(['error', 'crashed']);

  world.desk.answer = ruleAll;
  await world.comment('/review');
  expect(world.pull.threads).toMatchObject([
    { line: 10, body: expect.stringContaining('average is NaN') },
  ]);

  world.desk.answer = (request) => (request.task === 'rule' ? ruleAll(request, 'reject') : []);
  world.pull.push({ 'a.js': lines(60, { 9: '// It is fine.', 10: BUG }) });
  await world.pushed();
  expect(rulingRequests(world).at(-1).candidates).toMatchObject([{ carried: true }]);
  expect(world.state()).toBe('failure');
});

test('when a file does not fit, the validator still gets the hunk of each finding', async () => {
  const world = await aWorld({ panel, pull: { files: { 'b.js': lines(3000, { 2990: BUG }) } } });
  world.settings.providers.desk['context-tokens'] = 12_000;
  world.repo.commit({ [MANIFEST]: JSON.stringify(world.settings) });
  world.desk.answer = (request) => {
    if (request.task === 'rule') return ruleAll(request);
    return request.diff.includes(BUG) ? [aBlocker({ path: 'b.js', startLine: 2990 })] : [];
  };
  await world.label();
  const [{ diff, prompt }] = rulingRequests(world);
  expect([diff.includes(`+${BUG}`), diff.length < 5000]).toEqual([true, true]);
  expect(prompt).toContain('only the part of the change');
});
