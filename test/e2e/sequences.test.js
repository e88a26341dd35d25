import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { crashes } from '../support/desk.js';
import { aWorld, endWorlds, lines, ruleAll } from '../support/world.js';

afterEach(endWorlds);

// SEQUENCES=100 SEED=5 npm test -- sequences runs a longer or another search.
const SEQUENCES = Number(process.env.SEQUENCES ?? 2);
const SEED = Number(process.env.SEED ?? 20261225);

const REVIEWERS = ['one', 'two'];
const FILES = ['x.js', 'y.js'];
const bugOf = (file) => `explode(${file[0]});`;

const step = fc.record({
  act: fc.constantFrom(
    'edit',
    'edit',
    'edit',
    'empty',
    'rebase',
    'review',
    'full',
    'dismiss',
    'override',
  ),
  file: fc.constantFrom(...FILES),
  buggy: fc.boolean(),
  padding: fc.nat(3),
  person: fc.constantFrom('writer', 'writer', 'stranger'),
  // A blind reviewer answers and misses the bug, as a second roll of the dice may.
  moods: fc.tuple(
    ...[...REVIEWERS, 'validator'].map(() => fc.constantFrom('sharp', 'sharp', 'blind', 'down')),
  ),
});

/** What a careful observer knows, from the reviewers' side alone. It shares nothing with src/. */
class Observer {
  contents = new Map([['x.js', lines(3)]]);
  answered = new Set();
  reported = new Set();
  dismissed = new Set();
  overridden = new Set();

  hear(request, moods) {
    const mood = moods[[...REVIEWERS, 'validator'].indexOf(request.reviewer)];
    if (mood === 'down') return crashes();
    if (request.task === 'rule') return ruleAll(request);
    return request.files.flatMap((path) => {
      const content = this.contents.get(path);
      this.answered.add(`${request.reviewer} ${path} ${content}`);
      const startLine = content.split('\n').indexOf(bugOf(path)) + 1;
      if (mood === 'blind' || startLine === 0) return [];
      this.reported.add(path);
      return [{ path, startLine, quote: bugOf(path), severity: 'red', title: `${path} explodes` }];
    });
  }

  get allRead() {
    return [...this.contents].every(([path, content]) =>
      REVIEWERS.every((reviewer) => this.answered.has(`${reviewer} ${path} ${content}`)),
    );
  }

  get blocked() {
    const stands = (path) =>
      !this.dismissed.has(path) && this.contents.get(path).includes(bugOf(path));
    return [...this.reported].some(stands);
  }
}

async function play(steps, seen) {
  const observer = new Observer();
  const files = Object.fromEntries(observer.contents);
  const world = await aWorld({
    reviewers: REVIEWERS,
    panel: { validator: 'desk' },
    pull: { files },
  });
  const { pull, repo } = world;
  const ids = new Map();

  for (const [count, { act, file, buggy, padding, person, moods }] of steps.entries()) {
    world.desk.answer = (request) => observer.hear(request, moods);
    const mayAct = person === 'writer';
    if (act === 'edit') {
      observer.contents.set(file, `${lines(padding + 1)}${buggy ? `${bugOf(file)}\n` : ''}`);
      pull.push({ [file]: observer.contents.get(file) });
    }
    if (act === 'empty') pull.emptyCommit();
    if (act === 'rebase') {
      repo.commit({ 'base.txt': `${count}\n` });
      pull.rebase();
    }
    if (act === 'dismiss' && mayAct && ids.has(file)) observer.dismissed.add(file);
    if (act === 'override' && mayAct) observer.overridden.add(pull.head);

    const words = {
      review: '',
      full: 'full',
      dismiss: `dismiss ${ids.get(file) ?? '00000000'} ok`,
      override: 'override ok',
    };
    const run = await (act in words
      ? world.comment(`/review ${words[act]}`, person)
      : world.pushed());
    for (const { path, id } of run.record?.findings ?? []) ids.set(path, id);

    const status = pull.status();
    expect(run.code).toBe(0);
    expect(status?.state).not.toBe('pending');
    if (observer.overridden.has(pull.head)) {
      expect(status).toMatchObject({
        state: 'success',
        description: expect.stringContaining('writer'),
      });
    } else if (status?.state === 'success') {
      expect({ allRead: observer.allRead, blocked: observer.blocked }).toEqual({
        allRead: true,
        blocked: false,
      });
    } else if (run.record && !moods.includes('down') && act !== 'dismiss') {
      // The gate must open too, or never passing would satisfy this test.
      expect(observer.blocked).toBe(true);
    }
    const threads = pull.threads.map(({ path }) => path);
    expect(threads).toEqual([...new Set(threads)]);
    seen.add(status?.state);
  }
}

test(
  'success needs complete evidence or a named act, and no finding has two threads',
  async () => {
    const seen = new Set();
    const sequence = fc.array(step, { minLength: 10, maxLength: 10 });
    await fc.assert(
      fc.asyncProperty(sequence, (steps) => play(steps, seen).finally(endWorlds)),
      { seed: SEED, numRuns: SEQUENCES, endOnFailure: true },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['success', 'failure', 'error']));
  },
  SEQUENCES * 90_000,
);
