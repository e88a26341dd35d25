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

test('the validator is blind, and sees agreeing findings as one candidate', async () => {
  const world = await aWorld({ reviewers: ['zebra', 'quokka'], panel });
  const reworded = {
    title: 'An empty cart divides by zero',
    body: 'The average of no items is NaN and is stored.',
  };
  world.desk.answer = (request) =>
    request.task === 'rule'
      ? ruleAll(request)
      : [
          aBlocker({
            category: request.reviewer,
            ...(request.reviewer === 'quokka' && { ...reworded, severity: 'amber' }),
          }),
        ];
  const { record } = await world.label();

  const [request] = rulingRequests(world);
  expect(request.text + request.diff).not.toMatch(/zebra|quokka/);
  expect(request.candidates).toMatchObject([{ agreement: 2, severity: 'red', carried: false }]);
  expect(record.findings[0].sources).toMatchObject([
    { seat: 'zebra#1' },
    { seat: 'quokka#1', ...reworded },
  ]);
});

test('only an admitted finding blocks, and the others are still listed', async () => {
  const world = await aWorld({ panel, pull });
  world.desk.answer = ({ task, candidates }) =>
    task === 'rule'
      ? {
          rulings: candidates.map(({ id, title }) => ({
            id,
            ruling: title,
            reason: `Because ${title}.`,
          })),
        }
      : titled('demote', 'lead', 'reject');
  const { record } = await world.label();
  expect(byTitle(record, 'severity')).toEqual({ demote: 'nit', lead: 'red', reject: 'red' });
  expect([world.state(), world.pull.threads]).toEqual(['success', []]);
  expect(world.summary()).toMatch(/Minor[^]*Leads[^]*Rejected by the validator[^]*Because reject/);

  world.desk.take();
  await world.comment('/review');
  expect([world.called(), world.state()]).toEqual([[], 'success']);
});

test('a skipped or doubled id stays unruled, an invented one adds nothing, and "fixed" needs new code', async () => {
  const world = await aWorld({ panel, pull });
  world.desk.answer = ({ task, candidates }) => {
    if (task !== 'rule') return titled('skipped', 'doubled', 'early', 'ruled');
    const id = (title) => candidates.find((candidate) => candidate.title === title).id;
    const rulings = [id('doubled'), id('doubled'), 'deadbeef', id('ruled')].map((id) => ({
      id,
      ruling: 'reject',
    }));
    return { rulings: [...rulings, { id: id('early'), ruling: 'fixed' }] };
  };
  const { record } = await world.label();
  expect(byTitle(record, 'ruling')).toEqual({
    skipped: 'unruled',
    doubled: 'unruled',
    early: 'unruled',
    ruled: 'reject',
  });
  expect(world.state()).toBe('error');
});

test('F4: a dead validator never passes a blocker, and a retry asks it alone', async () => {
  const world = await aWorld({ panel });
  world.desk.answer = ({ task }) => (task === 'rule' ? crashes() : [aBlocker()]);
  await world.label();
  expect(world.state()).toBe('error');
  expect(world.summary()).toMatch(
    /`validator#1` ran and did not answer[^]*Unverified[^]*Divides by zero/,
  );

  world.desk.take();
  world.desk.answer = ruleAll;
  await world.comment('/review');
  expect([world.called(), world.state()]).toEqual([['validator#1'], 'failure']);
  expect(world.pull.threads).toMatchObject([
    { line: 10, body: expect.stringContaining('average is NaN') },
  ]);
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

test('an admitted finding survives a later "reject", and falls when new code is ruled to fix it', async () => {
  const world = await aWorld({ panel });
  world.desk.answer = (request) => (request.task === 'rule' ? ruleAll(request) : [aBlocker()]);
  await world.label();

  for (const [ruling, state] of [
    ['reject', 'failure'],
    ['fixed', 'success'],
  ]) {
    world.desk.answer = (request) => (request.task === 'rule' ? ruleAll(request, ruling) : []);
    world.pull.push({ 'a.js': lines(60, { 9: `// ${ruling}`, 10: BUG }) });
    await world.pushed();
    expect(rulingRequests(world).at(-1).candidates).toMatchObject([{ carried: true }]);
    expect(world.state()).toBe(state);
  }
});

// test/manifest/choose.test.js has every kind of rule; these two need the real change.
test.each([
  { rule: { touches: ['auth/**'] }, files: { 'auth/x.txt': 'x\n' } },
  {
    rule: { 'referencing-files': 2 },
    files: { 'lib.js': 'export function totalOf(cart, tax) {}\n' },
  },
])(
  'escalation on $rule raises the panel, and asking for less does not lower it',
  async ({ rule, files }) => {
    const caller = 'totalOf(cart);\n';
    const world = await aWorld({
      reviewers: ['logic', 'extra'],
      files: { 'lib.js': 'export function totalOf(cart) {}\n', 'one.js': caller, 'two.js': caller },
      manifest: {
        panels: { small: { reviewers: ['logic'] }, big: { reviewers: ['logic', 'extra'] } },
        escalate: [{ to: 'big', ...rule }],
      },
      pull: { files },
    });
    const run = await world.label({ inputs: { panel: 'small' } });
    expect([run.outputs.panel, world.called()]).toEqual(['big', ['extra#1', 'logic#1']]);
  },
);

test('a ruling of "fixed" is looked at again when the fix is taken back', async () => {
  const world = await aWorld({ panel });
  world.desk.answer = (request) => {
    if (request.task !== 'rule') return request.files.includes('a.js') ? [aBlocker()] : [];
    return ruleAll(request, request.diff.includes('guard') ? 'fixed' : 'admit');
  };
  await world.label();
  for (const [content, state] of [
    ['guard();\n', 'success'],
    [null, 'failure'],
  ]) {
    world.pull.push({ 'check.js': content });
    await world.pushed();
    expect(world.state()).toBe(state);
  }
  expect(world.pull.threads).toHaveLength(1);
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
